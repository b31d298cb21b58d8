//! What follows when a letter has gone, or has been refused.

use anyhow::Result;

use crate::club::{Alert, Notices, Transaction, delivery, outages};
use crate::ids::LetterId;
use crate::mail::transport::SendError;
use crate::store::{Checkpoint, LetterRow, LetterStatus};
use crate::text::one_line;
use crate::time::{DAY, HOUR, Seconds, later};

const FIRST_WAIT: Seconds = 60;
const GIVE_UP_AFTER: Seconds = 5 * DAY;

pub fn note_sending(
    tx: &Transaction,
    id: LetterId,
    result: &Result<(), SendError>,
) -> Result<Notices> {
    let mut notices = Notices::none();
    let Some(letter) = tx.store.letter(id)? else { return Ok(notices) };
    let is_hopeless = letter.refused.is_some_and(|first| tx.now >= later(first, GIVE_UP_AFTER));
    match result {
        Err(SendError::Down(why)) => {
            tracing::warn!("letters must wait: {why}");
            return tx.store.set_checkpoint_once(Checkpoint::SendingDown, tx.now).map(|()| notices);
        }
        Ok(()) => tx.store.mark_sent(id, tx.now)?,
        Err(SendError::Later(why) | SendError::Unknown(why)) if !is_hopeless => {
            tracing::info!("letter {id} must wait: {why}");
            let wait = (FIRST_WAIT << letter.tries.min(6)).min(HOUR);
            tx.store.put_off(&letter, why, tx.now, later(tx.now, wait))?;
            return outages::note_sending_works(tx);
        }
        Err(SendError::Later(why) | SendError::Unknown(why) | SendError::Never(why)) => {
            tracing::warn!("letter {id} has failed: {why}");
            tx.store.mark_failed(id, why)?;
            notices = report_failure(tx, &letter, &one_line(why))?;
        }
    }
    notices.add(outages::note_sending_works(tx)?);
    delivery::letter_is_done(tx, &letter).map(|()| notices)
}

pub fn note_text_lost(tx: &Transaction, id: LetterId) -> Result<()> {
    let Some(letter) = tx.store.letter(id)?.filter(|it| it.status == LetterStatus::Waiting) else {
        return Ok(());
    };
    tx.store.mark_failed(id, "its text is no longer kept")?;
    delivery::letter_is_done(tx, &letter)
}

fn report_failure(tx: &Transaction, letter: &LetterRow, why: &str) -> Result<Notices> {
    match &letter.recipient {
        address if tx.store.player_at(address)?.is_some() => {
            delivery::note_bad_address(tx, address, why)
        }
        address if tx.config.is_operator(address) => Ok(Notices::none()),
        _ => Ok(Alert::LetterFailed(letter.id).raise(tx)),
    }
}
