//! Each event of a game in words.

use super::markup::quoted;
use super::narrator::{Narrator, about};
use super::rulings::arbiter_name;
use super::time::{days, span};
use crate::game::{Event, Hold, Holder, PauseReason, RulingRecord, Seating};
use crate::language::{say, yes_or_no};
use crate::store::variant_name;
use crate::text::capitalised;

impl Narrator<'_> {
    /// In the markup of letters.
    pub fn event(&self, event: &Event) -> String {
        let (lang, game) = (self.lang, self.game_title());
        let days = |from, until| days(lang, self.zone, from, until);
        match *event {
            Event::Opened { ref setup, ref holders, ref accepted, .. } => {
                let host = accepted.iter().find(|seat| {
                    matches!(holders.get(seat.index()), Some(Some(Holder::Player(_))))
                });
                let opened = match host.filter(|_| accepted.len() < holders.len()) {
                    Some(&host) if holders.contains(&None) => {
                        about!(self, host, "event-table-opened", game)
                    }
                    Some(&host) => {
                        let to_you = yes_or_no(self.reader.is_some() && !self.is_reader(host));
                        about!(self, host, "event-challenge", game, to_you)
                    }
                    None => say!(lang, "event-table-laid"),
                };
                match setup.start.is_usual() {
                    true => opened,
                    false => opened + " " + &say!(lang, "start-is-set"),
                }
            }
            Event::Accepted { seat } => about!(self, seat, "event-accepted"),
            Event::Seated { seat, from, to, why } => {
                let (seat, old, new) = (self.title(seat), self.name(from), self.name(to));
                capitalised(&match (to, why) {
                    (None, _) => say!(lang, "event-left-table", old),
                    (_, Seating::BeforePlay) => say!(lang, "event-sat-down", new, seat),
                    (_, Seating::Substitute) => say!(lang, "event-took-over", new, seat, old),
                })
            }
            Event::Cancelled { by: Some(seat) } => about!(self, seat, "event-declined"),
            Event::Cancelled { by: None } => say!(lang, "event-invitation-lapsed"),
            Event::Started { .. } => say!(lang, "event-started", game),
            Event::Negotiated { seat, ref answer, silent, .. } => {
                self.negotiated(seat, answer, silent)
            }
            Event::Agreed { ref ways, .. } => say!(lang, "event-ways-agreed", count = ways.len()),
            Event::Called { seat } => say!(lang, "event-called", seat = self.title(seat)),
            Event::Moved(ref ply) => self.recounted(&ply.record),
            Event::MoveHeld { seat, ref plain } => {
                about!(self, seat, "event-move-held", played = lang.played(plain))
            }
            Event::ClaimHeld { seat } => about!(self, seat, "event-claim-held"),
            Event::HeldMoveDropped => say!(lang, "event-held-move-dropped"),
            Event::LateMove { seat } => about!(self, seat, "event-late-move"),
            Event::TakenBack { ref undone, .. } => {
                let moves = super::typed::moves(lang, undone).join(", ");
                say!(lang, "event-taken-back", count = undone.len(), moves)
            }
            Event::DrawAgreed { seat, first: true } => about!(self, seat, "event-draw-offered"),
            Event::DrawAgreed { seat, .. } => about!(self, seat, "event-draw-agreed"),
            Event::DrawDeclined { seat, was_his: true } => {
                about!(self, seat, "event-draw-withdrawn")
            }
            Event::DrawDeclined { seat, .. } => about!(self, seat, "event-draw-declined"),
            Event::UndoAsked { seat, ref long, .. } => {
                about!(self, seat, "event-undo-asked", played = lang.played(long))
            }
            Event::UndoAgreed { seat } => about!(self, seat, "event-undo-agreed"),
            Event::UndoDeclined { seat, was_his: true } => {
                about!(self, seat, "event-undo-withdrawn")
            }
            Event::UndoDeclined { seat, .. } => about!(self, seat, "event-undo-declined"),
            Event::Resigned { seat } => about!(self, seat, "event-resigned"),
            Event::ResignationWithdrawn { seat } => {
                say!(lang, "event-resignation-withdrawn", seat = self.title(seat))
            }
            Event::Said { words, .. } => {
                format!("{}\n{}", self.speaker(event, ":"), quoted(lang, self.words(words)))
            }
            Event::Reminded if self.reader.is_some() => say!(lang, "event-reminder"),
            Event::Reminded => say!(lang, "event-reminder-written"),
            Event::Overdue { seat } => about!(self, seat, "event-overdue"),
            Event::Vanished { seat, player, timed_out, .. } => {
                let (seat, name) = (self.title(seat), self.name(player.map(Holder::Player)));
                match timed_out {
                    true => say!(lang, "event-timed-out", seat, name),
                    false => say!(lang, "event-left-club", seat, name),
                }
            }
            Event::Retired { seat, player } => {
                let (name, seat) = (self.name(Some(Holder::Player(player))), self.title(seat));
                let you = yes_or_no(self.reader == Some(player));
                say!(lang, "event-retired", you, name, seat)
            }
            Event::Merged { .. } => say!(lang, "event-merged"),
            Event::Returned { seat } => about!(self, seat, "event-returned"),
            Event::TimeGiven { seat, seconds, by } => match (by, span(lang, seconds)) {
                (Some(by), span) => {
                    let (to, to_you) = (self.who(seat), self.you(seat));
                    about!(self, by, "event-time-given", to, to_you, span)
                }
                (None, span) if seconds < 0 => about!(self, seat, "event-time-taken", span),
                (None, span) => about!(self, seat, "event-time-added", span),
            },
            Event::Excused(pause) => {
                let days = days(pause.from, pause.until);
                let [from, until] = [pause.from, pause.until].map(|at| self.zone.in_figures(at));
                match (pause.seat, pause.why) {
                    (Some(seat), PauseReason::Unanswered) => {
                        say!(lang, "event-unanswered", seat = self.title(seat), from, until)
                    }
                    (Some(seat), _) => about!(self, seat, "event-leave-granted", days),
                    (None, PauseReason::Break) => say!(lang, "event-break", days),
                    (None, _) => say!(lang, "event-outage", from, until),
                }
            }
            Event::Unexcused(pause) if pause.why == PauseReason::Break => {
                say!(lang, "event-break-cancelled", days = days(pause.from, pause.until))
            }
            Event::Unexcused(pause) => {
                say!(lang, "event-leave-withdrawn", days = days(pause.from, pause.until))
            }
            Event::LeaveSet { seat, ref periods } => {
                let to_come =
                    periods.iter().filter(|(_, until)| self.now.is_none_or(|now| *until > now));
                let all = to_come.map(|&(from, until)| days(from, until));
                match all.reduce(|earlier, later| say!(lang, "event-leave-periods", earlier, later))
                {
                    None => about!(self, seat, "event-no-leave"),
                    Some(days) => about!(self, seat, "event-on-leave", days),
                }
            }
            Event::Paused(Hold::Vacancy { seat, .. }) => {
                say!(lang, "event-vacancy", seat = self.title(seat))
            }
            Event::Paused(_) => say!(lang, "event-paused"),
            Event::Resumed(_) if self.state.is_paused() => say!(lang, "event-still-paused"),
            Event::Resumed(_) => say!(lang, "event-resumed"),
            Event::Ruled(ref ruled) => {
                format!("{}\n{}", self.ruling(ruled), self.ruling_reason(ruled))
            }
            Event::Ended(ref verdict) => self.verdict(verdict),
            Event::Reopened => say!(lang, "event-reopened"),
            Event::Recovered | Event::Restored { .. } => say!(lang, "event-recovered"),
            Event::LetterOwed => say!(lang, "event-letter-owed"),
            Event::CalledAgain { .. } if self.reader.is_some() => say!(lang, "event-called-again"),
            Event::CalledAgain { .. } => say!(lang, "event-called-again-written"),
            Event::TimeOutWithdrawn { seat, .. } => {
                say!(lang, "event-time-out-withdrawn", seat = self.title(seat))
            }
            Event::Redated => say!(lang, "event-redated"),
        }
    }

    /// Who wrote to whom. `stop` is a colon if the words follow, and otherwise a full stop.
    pub(super) fn speaker(&self, said: &Event, stop: &str) -> String {
        match *said {
            Event::Said { seat, to: None, .. } => about!(self, seat, "event-said", stop),
            Event::Said { seat, to: Some(to), .. } => {
                about!(self, seat, "event-told", to = self.who(to), to_you = self.you(to), stop)
            }
            _ => String::new(),
        }
    }

    pub(super) fn ruling(&self, ruled: &RulingRecord) -> String {
        let (lang, number) = (self.lang, ruled.number);
        let which = match ruled.by {
            Some(by) => {
                say!(lang, "ruling-number-by", number, name = arbiter_name(lang, self.words(by)))
            }
            None => say!(lang, "ruling-number", number),
        };
        say!(lang, "ruling-made", kind = variant_name(ruled.kind), which)
    }

    pub(super) fn ruling_reason(&self, ruled: &RulingRecord) -> String {
        let lang = self.lang;
        let mut lines = vec![say!(lang, "ruling-reason"), quoted(lang, self.words(ruled.reason))];
        lines.extend(ruled.forced.then(|| say!(lang, "ruling-forced")));
        lines.extend(ruled.is_final.then(|| say!(lang, "ruling-final")));
        lines.join("\n")
    }
}
