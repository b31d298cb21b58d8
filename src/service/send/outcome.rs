//! What follows when a letter has gone, or has been refused.

use anyhow::Result;

use crate::game::{DAY, Event, HOUR, Seconds, later};
use crate::mail::transport::SendError;
use crate::service::Desk;
use crate::store::{Checkpoint, LetterId, LetterRow, Membership, is_machine_fault};
use crate::wording::one_line;

const FIRST_WAIT: Seconds = 60;
const GIVE_UP_AFTER: Seconds = 5 * DAY;

impl Desk<'_> {
    pub(super) fn note_sending(&self, id: LetterId, result: &Result<(), SendError>) -> Result<()> {
        let Some(letter) = self.store.letter(id)? else { return Ok(()) };
        let is_hopeless =
            letter.refused.is_some_and(|first| self.now >= later(first, GIVE_UP_AFTER));
        match result {
            Err(SendError::Down(why)) => {
                tracing::warn!("letters must wait: {why}");
                return self.store.mark_once(Checkpoint::SendingDown, self.now);
            }
            Ok(()) => self.store.mark_sent(id, self.now)?,
            Err(SendError::Later(why) | SendError::Unknown(why)) if !is_hopeless => {
                tracing::info!("letter {id} must wait: {why}");
                let wait = (FIRST_WAIT << letter.tries.min(6)).min(HOUR);
                self.store.put_off(&letter, why, self.now, later(self.now, wait))?;
                return self.note_outage_over();
            }
            Err(SendError::Later(why) | SendError::Unknown(why) | SendError::Never(why)) => {
                tracing::warn!("letter {id} has failed: {why}");
                self.store.mark_failed(id, why)?;
                self.report_failure(&letter, &one_line(why))?;
            }
        }
        self.note_outage_over()?;
        self.letter_is_done(&letter)
    }

    pub(super) fn note_text_lost(&self, id: LetterId) -> Result<()> {
        let Some(letter) = self.store.letter(id)?.filter(|it| it.status == "waiting") else {
            return Ok(());
        };
        self.store.mark_failed(id, "its text is no longer kept")?;
        self.letter_is_done(&letter)
    }

    fn report_failure(&self, letter: &LetterRow, why: &str) -> Result<()> {
        let (address, operator) = (&letter.recipient, self.club.config.operator.as_deref());
        if self.store.player_at(address)?.is_some() {
            return self.note_bad_address(address, why);
        }
        if operator.is_some_and(|operator| operator.eq_ignore_ascii_case(address)) {
            return Ok(());
        }
        // One topic for them all, since answers to spam fail by the dozen.
        let note = format!("Letter {}, to someone who is not a member, has failed.", letter.id);
        let how = "\"fourpost queue list\" shows why, and any others.";
        self.alert("failed letter", "A letter failed", &[note, how.into()])
    }

    /// The operator cannot be written to while sending is down, so he hears of a long outage when it ends.
    pub(super) fn note_outage_over(&self) -> Result<()> {
        let Some(since) = self.store.mark(Checkpoint::SendingDown)? else { return Ok(()) };
        self.note_sending_works()?;
        if !self.is_outage(since, self.now) {
            return Ok(());
        }
        let [from, until] = [since, self.now].map(|at| self.club.zone.in_words(at));
        let note = format!(
            "No letter could be sent from {from} to {until}. That time has been given back to \
             every running clock."
        );
        self.alert("unsent", "Sending was down", &[note])
    }

    /// The letter has gone, or never will. Even then its turn's clock starts: the time-out goes to the arbiter.
    pub(in crate::service) fn letter_is_done(&self, letter: &LetterRow) -> Result<()> {
        let Some(player) = letter.player else { return Ok(()) };
        if let (Some(game), Some(serial)) = (letter.game, letter.calls_turn) {
            let mut open = match self.open(game) {
                Err(error) if !is_machine_fault(&error) => return Ok(()),
                opened => opened?,
            };
            let turn = open.state().turn.clone();
            for seat in turn.uncalled.into_iter().filter(|_| turn.serial == serial) {
                if open.state().player(seat) == Some(player) {
                    open.sitting.record(Event::Called { seat });
                }
            }
            if !open.sitting.events.is_empty() {
                self.store.save_game(game, &open.sitting)?;
            }
        } else if letter.game.is_none()
            && self.store.player(player)?.standing == Membership::Forgotten
        {
            self.store.forget_letter(letter.id)?;
        }
        Ok(())
    }
}
