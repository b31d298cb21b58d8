//! Writing down what a courier has reported.

use anyhow::Result;

use crate::club::Transaction;
use crate::club::delivery::{self, blame};
use crate::ids::LetterId;
use crate::server::back_off;
use crate::store::{Checkpoint, LetterStatus, ServerRole};
use crate::transport::{RetryAdvice, SendError};

pub fn note_sending(tx: &Transaction, id: LetterId, result: &Result<(), SendError>) -> Result<()> {
    let Some(letter) = tx.store.letter(id)? else { return Ok(()) };
    if !matches!(result, Err(SendError::Down(why)) if matches!(why.retry, RetryAdvice::OtherLogin(_)))
    {
        tx.store.clear_back_off(ServerRole::Smtp)?;
    }
    match result {
        Ok(()) => blame::accepted(tx, &letter),
        Err(SendError::Down(why)) => {
            tracing::warn!("letters must wait: {why}");
            back_off::note_error(tx.store, ServerRole::Smtp, why, tx.now)?;
            tx.store.set_checkpoint_once(Checkpoint::SendingDown, tx.now)
        }
        // It was dropped while it was on its way.
        Err(_) if letter.status != LetterStatus::Waiting => Ok(()),
        Err(SendError::Later(why) | SendError::Slow(why)) => {
            tracing::info!("letter {id} must wait: {why}");
            blame::refused(tx, &letter, why, false)
        }
        Err(SendError::Never(why)) => {
            tracing::warn!("letter {id} was refused: {why}");
            blame::refused(tx, &letter, why, true)
        }
        Err(SendError::Unknown(why)) => {
            tracing::info!("letter {id} must wait: {why}");
            blame::unanswered(tx, &letter, why)
        }
    }
}

/// For a letter that cannot be made from what is stored.
pub fn note_unsendable(tx: &Transaction, id: LetterId, why: &str) -> Result<()> {
    let Some(letter) = tx.store.letter(id)?.filter(|it| it.status == LetterStatus::Waiting) else {
        return Ok(());
    };
    tx.store.mark_failed(id, why)?;
    delivery::letter_is_done(tx, &letter)
}
