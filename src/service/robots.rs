//! Mail that no person sent. It is never obeyed or answered, but some of it tells us something.

use anyhow::Result;

use super::Desk;
use super::errand::Incoming;
use super::identity::Pass;
use crate::game::Time;
use crate::mail::parse::{Bounce, Command, MailKind};
use crate::mail::tickets::Scope;
use crate::store::{CaseKind, Handling, LetterRow};
use crate::wording::one_line;

impl Desk<'_> {
    pub(super) fn note_robot(&self, incoming: &Incoming, pass: Option<Pass>) -> Result<Handling> {
        let game = match pass.as_ref().map(|pass| pass.scope) {
            Some(Scope::Game { uid, .. }) => self.store.game_with_uid(uid)?,
            _ => None,
        };
        let player = pass.as_ref().and_then(|pass| pass.holder.as_ref()).map(|holder| holder.id);
        let mut handling = Handling { game, player, ..Handling::default() };
        handling.outcome = match (&incoming.mail.kind, &pass) {
            (MailKind::Bounce(bounce), _) => self.note_bounce(bounce, pass.as_ref())?,
            (_, Some(Pass { scope: Scope::Probe(sent), .. })) => {
                let sent = Time::from_timestamp(*sent, 0).unwrap_or_default();
                self.note_reading(sent.min(incoming.arrived), incoming.arrived)?;
                "probe".into()
            }
            (MailKind::Automatic(why), pass) => {
                handling.is_suspect =
                    pass.as_ref().map_or(Ok(false), |pass| self.holds_a_move(incoming, pass))?;
                format!("ignored: taken for automatic ({why})")
            }
            _ => "ignored: our own letter".into(),
        };
        Ok(handling)
    }

    /// If we were wrong to take it for automatic, the player must not lose by it.
    fn holds_a_move(&self, incoming: &Incoming, pass: &Pass) -> Result<bool> {
        let (Some(holder), Scope::Game { uid, stamp, .. }) = (&pass.holder, pass.scope) else {
            return Ok(false);
        };
        let Some(game) = self.store.game_with_uid(uid)? else { return Ok(false) };
        let open = self.open(game)?;
        let Some(seat) = open.state().seat_of(holder.id).filter(|_| open.state().stamp() == stamp)
        else {
            return Ok(false);
        };
        let is_legal =
            |text: &str| open.sitting.read_move(seat, text, holder.settings.notation).is_ok();
        Ok(incoming
            .reading
            .orders
            .iter()
            .any(|order| matches!(&order.command, Command::Move(text) if is_legal(text))))
    }

    fn note_bounce(&self, bounce: &Bounce, pass: Option<&Pass>) -> Result<String> {
        let reason = one_line(&bounce.reason);
        if !bounce.permanent {
            return Ok(format!("delay warning: {reason}"));
        }
        let by_id = bounce
            .letter_id
            .as_deref()
            .map_or(Ok(None), |id| self.store.letter_with_message_id(id))?;
        let letter = match (by_id, pass) {
            (None, Some(pass)) => self.store.last_letter_with_ticket(&pass.text)?,
            (found, _) => found,
        };
        if let Some(letter) = &letter {
            self.store.mark_bounced(letter.id, &reason)?;
            // If the server's reply was lost, the letter was still waiting, and now will never be tried again.
            if letter.status == "waiting" {
                self.letter_is_done(letter)?;
            } else if letter.status == "sent" {
                self.question_forfeit(letter)?;
            }
        }
        let holder =
            pass.and_then(|pass| pass.holder.as_ref()).map(|holder| holder.address.clone());
        if let Some(address) =
            letter.map(|letter| letter.recipient).or(holder).or(bounce.recipient.clone())
        {
            self.note_bad_address(&address, &reason)?;
        }
        Ok(format!("bounce: {reason}"))
    }

    /// Mail servers try for days before they give up, so a turn letter can bounce after its reader has forfeited.
    fn question_forfeit(&self, letter: &LetterRow) -> Result<()> {
        let (Some(game), Some(player)) = (letter.game, letter.player) else { return Ok(()) };
        let mut open = self.open(game)?;
        let was_his_last_call =
            letter.calls_turn == Some(open.state().turn.serial) && !open.state().is_live();
        if was_his_last_call
            && open.sitting.seat_lost_by(player).is_some()
            && self.store.open_case(game)?.is_none()
        {
            let reason = "The letter that called him to move has bounced since he forfeited.";
            self.open_case(&mut open, CaseKind::Timeout, Some(player), reason, &[])?;
        }
        Ok(())
    }

    /// Marks a member's address and tells the operator. Letters still go there, since the fault may pass.
    pub(super) fn note_bad_address(&self, address: &str, reason: &str) -> Result<()> {
        let Some(player) = self.store.player_at(address)? else { return Ok(()) };
        self.store.set_bounced(address, Some(self.now))?;
        if self
            .club
            .config
            .operator
            .as_deref()
            .is_some_and(|operator| operator.eq_ignore_ascii_case(address))
        {
            return Ok(());
        }
        let note =
            format!("A letter to {} at {address} could not be delivered: {reason}", player.name);
        let how = "If the address has changed, \"fourpost player address\" puts it right. A \
                   time-out meanwhile goes to the arbiter.";
        self.alert(address, "A letter bounced", &[note, how.into()])
    }
}
