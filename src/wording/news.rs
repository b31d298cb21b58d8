//! Each event as a sentence, and who needs to hear it.

use super::markup::quoted;
use super::narrator::Narrator;
use crate::chess::rules::Seat;
use crate::game::{Answer, Event, Hold, Holder, PauseReason, Seating, Time, span_in_words};
use crate::text::capitalised;

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Eq, Ord)]
pub enum Interest {
    /// Not this reader's to know, or not worth a line.
    None,
    /// Worth a line, if he is being written to anyway.
    Passing,
    /// Worth a letter, unless he has asked for fewer.
    Routine,
    Important,
}

fn what_was_ruled(kind: &str) -> &'static str {
    match kind {
        "takeback" => "ordered a take-back",
        "move" => "made a move",
        "time" => "changed a clock",
        "leave" => "gave leave",
        "pause" => "stopped play",
        "resume" => "let play go on",
        "substitute" => "changed a player",
        "result" => "set the result",
        "annul" => "annulled the game",
        "reopen" => "reopened the game",
        "dismiss" => "closed the case with no change",
        "reverse" => "reversed an earlier ruling",
        _ => "made a ruling",
    }
}

impl Narrator<'_> {
    pub fn interest(&self, event: &Event) -> Interest {
        let only_if =
            |concerned: bool| if concerned { Interest::Important } else { Interest::None };
        let is_his_team = |seat: Seat| {
            self.is_reader(seat)
                || self.game.partner(seat).is_some_and(|partner| self.is_reader(partner))
        };
        match event {
            Event::Called { .. }
            | Event::LateMove { .. }
            | Event::HeldMoveDropped
            | Event::Unexcused(_) => Interest::None,
            Event::Excused(stop) if stop.why != PauseReason::Granted => Interest::None,
            Event::Opened { .. } => only_if(!self.state.has_begun()),
            Event::Accepted { .. }
            | Event::UndoAgreed { .. }
            | Event::DrawAgreed { first: false, .. } => Interest::Passing,
            // The answer to his own mail has said it.
            Event::LeaveSet { seat, .. } if self.is_reader(*seat) => Interest::None,
            Event::Negotiated { answer: Answer::Leaves, .. } => Interest::Important,
            Event::Negotiated { silent: true, .. } => Interest::Routine,
            // Nobody learns an answer until all have given theirs.
            Event::Negotiated { after, .. } if after.answers.is_empty() => Interest::Routine,
            Event::Negotiated { seat, .. }
            | Event::MoveHeld { seat, .. }
            | Event::Overdue { seat } => only_if(self.is_reader(*seat)),
            Event::Moved(_) | Event::Seated { why: Seating::BeforePlay, .. } => Interest::Routine,
            Event::TimeGiven { seat, by: Some(_), .. } if !self.is_reader(*seat) => {
                Interest::Routine
            }
            Event::Resigned { seat } | Event::ResignationWithdrawn { seat } => only_if(
                is_his_team(*seat) || !self.state.is_live() || self.state.board.has_left(*seat),
            ),
            Event::Said { seat, to: Some(to), .. } => {
                only_if(self.is_reader(*to) || self.is_reader(*seat))
            }
            Event::Reminded => {
                only_if(self.state.awaited().into_iter().any(|seat| self.is_reader(seat)))
            }
            _ => Interest::Important,
        }
    }

    fn days(&self, from: Time, until: Time) -> String {
        self.zone.days_in_words(from, until)
    }

    /// In the markup of letters.
    pub fn event(&self, event: &Event) -> String {
        match event {
            Event::Opened { holders, accepted, .. } => {
                let host = accepted.iter().find(|seat| {
                    matches!(holders.get(seat.index()), Some(Some(Holder::Player(_))))
                });
                match host.filter(|_| accepted.len() < holders.len()) {
                    Some(&host) if holders.contains(&None) => {
                        self.did(host, &format!("opened a table for {}.", self.game.title()))
                    }
                    Some(&host) => {
                        self.did(host, &format!("sent a challenge to {}.", self.game.title()))
                    }
                    None => "The table was laid.".into(),
                }
            }
            Event::Accepted { seat } => self.did(*seat, "accepted."),
            Event::Seated { seat, from, to, why } => capitalised(&match (to, why) {
                (None, _) => format!("{} left the table.", self.name(*from)),
                (_, Seating::BeforePlay) => {
                    format!("{} sat down as {}.", self.name(*to), self.title(*seat))
                }
                (_, Seating::Substitute) => {
                    format!(
                        "{} took over {} from {}.",
                        self.name(*to),
                        self.title(*seat),
                        self.name(*from)
                    )
                }
            }),
            Event::Cancelled { by: Some(seat) } => self.did(*seat, "declined, so the game is off."),
            Event::Cancelled { by: None } => {
                "The time to gather its players has run out, so the game is off.".into()
            }
            Event::Started { .. } => format!("A game of {} has begun.", self.game.title()),
            Event::Negotiated { seat, answer, silent, .. } => {
                self.negotiated(*seat, answer, *silent)
            }
            Event::Agreed { ways, .. } if ways.is_empty() => {
                "All the men keep their usual ways, and play begins.".into()
            }
            Event::Agreed { .. } => "The ways of moving are agreed, and play begins.".into(),
            Event::Called { seat } => {
                format!("{}'s letter left the queue, and the clock started.", self.title(*seat))
            }
            Event::Moved(ply) => self.recounted(&ply.record),
            Event::MoveHeld { seat, plain } => self.did(
                *seat,
                &format!(
                    "sent {plain} during the pause. It is held, and will be played if the game \
                     goes on from this board."
                ),
            ),
            Event::HeldMoveDropped => {
                "The held move was dropped, since its sender's tickets were ended.".into()
            }
            Event::LateMove { seat } => self.did(*seat, "sent a move after the forfeit."),
            Event::TakenBack { undone, .. } => match undone.as_slice() {
                [] => "The moves that had been taken back were put back.".into(),
                [only] => format!("The move {only} was taken back."),
                several => format!("These moves were taken back: {}.", several.join(", ")),
            },
            Event::DrawAgreed { seat, first: true } => self.did(*seat, "offered a draw."),
            Event::DrawAgreed { seat, .. } => self.did(*seat, "agreed to a draw."),
            Event::DrawDeclined { seat, was_his: true } => {
                self.did(*seat, "withdrew the offer of a draw.")
            }
            Event::DrawDeclined { seat, .. } => self.did(*seat, "said no to the draw."),
            Event::UndoAsked { seat, long, .. } => {
                self.did(*seat, &format!("asked to take back {long} and any moves since."))
            }
            Event::UndoAgreed { seat } => self.did(*seat, "agreed to the take-back."),
            Event::UndoDeclined { seat, was_his: true } => {
                self.did(*seat, "withdrew the request for a take-back.")
            }
            Event::UndoDeclined { seat, .. } => self.did(*seat, "said no to the take-back."),
            Event::Resigned { seat } => self.did(*seat, "resigned."),
            Event::ResignationWithdrawn { seat } => {
                format!("{}'s resignation no longer stands.", self.title(*seat))
            }
            Event::Said { seat, to, words } => {
                let to = to.map_or("the table".into(), |to| format!("{} alone", self.who(to)));
                format!(
                    "{}\n{}",
                    self.did(*seat, &format!("wrote to {to}:")),
                    quoted(self.words(*words))
                )
            }
            Event::Reminded if self.reader.is_some() => {
                "A friendly reminder: this game is waiting for you.".into()
            }
            Event::Reminded => "A reminder was written.".into(),
            Event::Overdue { seat } => {
                self.says(*seat, ["are", "is"], "past the deadline, and into the days of grace.")
            }
            Event::Vanished { seat, player, timed_out } => {
                let what = if *timed_out { "ran out of time" } else { "left the club" };
                format!("{} ({}) {what}.", self.title(*seat), self.name(player.map(Holder::Player)))
            }
            Event::Returned { seat } => self.says(*seat, ["keep", "keeps"], "the seat."),
            Event::TimeGiven { seat, seconds, by } => match (by, span_in_words(*seconds)) {
                (Some(by), span) => {
                    self.did(*by, &format!("gave {} another {span}.", self.who(*seat)))
                }
                (None, span) if *seconds < 0 => {
                    self.did(*seat, &format!("had {span} taken off the clock."))
                }
                (None, span) => self.did(*seat, &format!("had {span} added to the clock.")),
            },
            Event::Excused(stop) => match (stop.seat, stop.why) {
                (Some(seat), _) => self.says(
                    seat,
                    ["have", "has"],
                    &format!("leave {}.", self.days(stop.from, stop.until)),
                ),
                (None, PauseReason::Break) => {
                    format!("The club takes a break {}.", self.days(stop.from, stop.until))
                }
                (None, _) => format!(
                    "The server was out from {} to {}, and that time was given back.",
                    self.zone.in_figures(stop.from),
                    self.zone.in_figures(stop.until)
                ),
            },
            Event::Unexcused(stop) => {
                format!("The leave {} was withdrawn.", self.days(stop.from, stop.until))
            }
            Event::LeaveSet { seat, periods } => {
                let to_come =
                    periods.iter().filter(|(_, until)| self.now.is_none_or(|now| *until > now));
                let days: Vec<_> = to_come.map(|&(from, until)| self.days(from, until)).collect();
                match days.is_empty() {
                    true => self.says(*seat, ["have", "has"], "no more leave booked."),
                    false => self.says(
                        *seat,
                        ["are", "is"],
                        &format!("on leave {}.", days.join(", and ")),
                    ),
                }
            }
            Event::Paused(Hold::Vacancy { seat, .. }) => {
                format!("{}'s seat is offered to the club.", self.title(*seat))
            }
            Event::Paused(_) => "The game was paused, with all clocks stopped.".into(),
            Event::Resumed(_) if self.state.is_paused() => {
                "One reason for pausing the game was lifted.".into()
            }
            Event::Resumed(_) => "The pause is over.".into(),
            Event::Ruled(ruled) => {
                let by = ruled.by.map(|by| format!(", by {}", self.words(by))).unwrap_or_default();
                let forced = if ruled.forced {
                    "\nThe arbiter has an interest in this game, and chose to rule nonetheless."
                } else {
                    ""
                };
                let is_final =
                    if ruled.is_final { "\nThis decides the appeal, and is final." } else { "" };
                let reason = quoted(self.words(ruled.reason));
                format!(
                    "The arbiter {} (ruling {}{by}).\nThe reason \
                     given:\n{reason}{forced}{is_final}",
                    what_was_ruled(&ruled.kind),
                    ruled.number
                )
            }
            Event::Ended(verdict) => self.verdict(verdict),
            Event::Reopened => "The game was reopened.".into(),
            Event::Recovered => "The server was restored from a backup. Please check that this is \
                                 the board you expect."
                .into(),
        }
    }
}
