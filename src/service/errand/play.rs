//! Commands that act in a game.

use anyhow::Result;

use super::{Errand, Trust};
use crate::chess::rules::{Move, Seat};
use crate::game::{ConditionStep, Event, HOUR, MetaCommand, Offer, Refusal};
use crate::mail::parse::{self, Command};
use crate::mail::tickets::without_tickets;
use crate::service::decline;
use crate::store::{CaseKind, RateLimit};
use crate::wording::{bullets, quoted};

const SAYINGS_AN_HOUR: u32 = 20;
const NOT_PLAYED: &str = "Your move was not played.";

impl Errand<'_> {
    pub(super) fn act_in_game(&mut self, command: &Command) -> Result<()> {
        let (desk, player, stamp) = (self.desk, self.player.clone(), self.stamp());
        let shown_offers = self.shown().map(|shown| shown.offers);
        match command {
            Command::Move(text) => return self.play(text),
            Command::Dispute(_) | Command::Appeal(_) => return self.call_arbiter(command),
            _ => {}
        }
        let (open, seat) = self.seated()?;
        let (is_current, has_seen_offers) =
            (stamp == Some(open.state().stamp()), shown_offers == Some(open.state().offers));
        let mut negotiate = |word: MetaCommand| match open.sitting.negotiation() {
            Some(_) if !is_current => {
                decline("That answers an earlier question. Please answer the one in this letter.")
            }
            _ => Ok(open.sitting.negotiate(seat, &word)?),
        };
        match command {
            Command::Propose(ways) => negotiate(MetaCommand::Propose(ways.clone()))?,
            Command::Pass => negotiate(MetaCommand::Pass)?,
            Command::Vote(words) => negotiate(MetaCommand::Vote(words.clone()))?,
            Command::Assign(pairs) => negotiate(MetaCommand::Assign(pairs.clone()))?,
            Command::Usual => negotiate(MetaCommand::Usual)?,

            Command::Resign => open.sitting.resign(seat)?,
            Command::Draw => open.sitting.draw(seat)?,
            Command::AcceptDraw => open.sitting.accept_draw(seat)?,
            Command::ClaimDraw => open.sitting.claim_draw(seat)?,
            Command::DeclineDraw => open.sitting.decline_offer(seat, Offer::Draw)?,
            Command::DeclineUndo => open.sitting.decline_offer(seat, Offer::Undo)?,
            Command::Decline | Command::No => {
                open.sitting.decline(seat)?;
                if open.state().seat_of(player.id).is_none() {
                    let note = format!("You have left table {}.", open.id);
                    self.note(note);
                }
            }
            // Consent must be to what is asked now, not to something that has since lapsed.
            Command::Yes | Command::Undo(None)
                if !has_seen_offers
                    && (open.state().undo.is_some() || *command == Command::Yes) =>
            {
                return decline(
                    "That answers an earlier letter, and what is on offer has changed since. If \
                     you still mean it, reply to this one.",
                );
            }
            Command::Yes => {
                let line = desk.line(open)?;
                open.sitting.agree(seat, &line)?;
            }
            Command::Undo(named) => {
                let line = desk.line(open)?;
                open.sitting.undo(seat, named.as_deref(), player.settings.notation, &line)?;
            }
            Command::Give { seat: to, days } => {
                open.sitting.give_time(seat, to.as_deref(), *days)?
            }
            Command::Say(text) => self.say(None, text)?,
            Command::Tell { seat: to, text } => self.say(Some(to), text)?,
            Command::If(links) => self.plan(links)?,
            Command::Cancel => match open.sitting.plans.cancel(player.id) {
                0 => return decline("You have no conditional moves in this game."),
                _ => self.done("Your conditional moves are cleared."),
            },
            _ => {}
        }
        Ok(())
    }

    /// Open also to a player who has lost his seat, since that may be just what he objects to.
    fn call_arbiter(&mut self, command: &Command) -> Result<()> {
        let note = match (command, self.open.as_mut()) {
            (Command::Dispute(reason), Some(open)) => {
                self.desk.dispute(open, &self.player, reason, self.arrived)?;
                "Your dispute has gone to the arbiter. The other players are not told of it, or of \
                 what you wrote."
            }
            (Command::Appeal(reason), Some(open)) => {
                self.desk.appeal(open, &self.player, reason, self.arrived)?;
                "Your appeal has gone to the arbiter, whose decision will be final."
            }
            _ => return self.seated().map(drop),
        };
        self.done(note);
        Ok(())
    }

    /// The move, if it is his turn, the ticket is this turn's, and it is legal.
    pub(super) fn checked_move(&mut self, text: &str) -> Result<(Seat, Move)> {
        let (stamp, notation) = (self.stamp(), self.player.settings.notation);
        let (open, seat) = self.seated()?;
        let checked = match stamp {
            Some(stamp) if stamp != open.state().stamp() && open.state().is_live() => decline(
                "It answers an earlier letter, and there has been a move or a ruling since. Here \
                 is the board as it stands.",
            ),
            _ => open.sitting.read_move(seat, text, notation).map_err(Into::into),
        };
        if checked.is_err() {
            self.receipt.lead = Some(NOT_PLAYED.into());
        }
        Ok((seat, checked?))
    }

    fn play(&mut self, text: &str) -> Result<()> {
        let (desk, arrived, me) = (self.desk, self.arrived, self.player.id);
        if let Some(open) = &mut self.open {
            if let Some(seat) = open.state().seat_of(me) {
                desk.forfeit_if_late(open, seat, arrived)?;
            }
            if let Some(seat) = open.sitting.seat_lost_by(me) {
                return self.keep_late_move(seat, text);
            }
        }
        let (seat, chosen) = self.checked_move(text)?;
        self.seated()?.0.sitting.play(seat, chosen, arrived);
        Ok(())
    }

    fn keep_late_move(&mut self, seat: Seat, text: &str) -> Result<()> {
        let (desk, me, incoming, trust) = (self.desk, self.player.id, self.incoming, self.trust);
        if let Some(open) = self.open.as_mut().filter(|open| !open.state().late_move_seen) {
            open.sitting.record(Event::LateMove { seat });
            let zone = &desk.club.zone;
            let claimed = incoming.mail.date.map_or("no date".into(), |date| zone.in_figures(date));
            let kind = if trust == Trust::Confirmed { "confirming mail" } else { "mail" };
            let times = format!(
                "The {kind} claims {claimed}, and reached the mailbox at {}.",
                zone.in_figures(incoming.arrived)
            );
            let trail = format!(
                "Its delivery trail, the latest step first:\n{}",
                quoted(&without_tickets(&incoming.mail.trail.join("\n")))
            );
            let notes = [Some(times), (!incoming.mail.trail.is_empty()).then_some(trail)]
                .into_iter()
                .flatten()
                .collect::<Vec<_>>();
            desk.open_case(
                open,
                CaseKind::LateMove,
                Some(me),
                &format!("The move {text} came after the seat was lost on time."),
                &notes,
            )?;
        }
        self.receipt.lead = Some(NOT_PLAYED.into());
        decline(
            "It came after your time had run out. It has been kept for the arbiter, who can see \
             whether the mail was delayed.",
        )
    }

    fn say(&mut self, to: Option<&str>, text: &str) -> Result<()> {
        let (desk, me) = (self.desk, self.player.id);
        let (open, seat) = self.seated()?;
        open.sitting.may_talk(to.is_some())?;
        let to = to.map(|name| open.sitting.seat_named(name)).transpose()?;
        if !desk.within_cap(RateLimit::Talk, &me.to_string(), SAYINGS_AN_HOUR, HOUR)? {
            return decline(
                "You have said a good deal in the last hour, so these words were not passed on. \
                 Please try later.",
            );
        }
        let words = desk.store.add_words(Some(me), &without_tickets(text))?;
        open.sitting.say(seat, to, words);
        Ok(())
    }

    fn plan(&mut self, links: &[parse::Link]) -> Result<()> {
        let (desk, me, notation, stamp) =
            (self.desk, self.player.id, self.player.settings.notation, self.stamp());
        if self.receipt.lead.as_deref() == Some(NOT_PLAYED) {
            return decline("It follows a move that was not played.");
        }
        let (open, _) = self.seated()?;
        let links = links
            .iter()
            .map(|link| ConditionStep { when: link.when.clone(), then: link.then.clone() })
            .collect();
        let line = desk.line(open)?;
        let note =
            match open.sitting.plan(me, links, notation, stamp.ok_or(Refusal::NotBegun)?, &line)? {
                Some(standing) => bullets(
                    "This condition is kept, and nobody else can see it:",
                    [format!("From this board, {standing}")],
                ),
                None => "The moves that your condition names had already been made.".into(),
            };
        self.done(note);
        Ok(())
    }
}
