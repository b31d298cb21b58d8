//! Having each stored mail handled once, whatever crashes, and parking one that cannot be.

use anyhow::{Error, Result, anyhow};

use super::{Mailroom, caught, handle};
use crate::club::{Alert, Transaction};
use crate::ids::MailId;
use crate::store::{PendingMail, is_damage, is_machine_fault};

const MOST_TRIES: u32 = 3;

/// Handles the mail that has waited longest. False if there is none. An error is the machine's, and leaves the mail
/// as it was.
pub fn handle_next(mailroom: &Mailroom) -> Result<bool> {
    let store = &mailroom.club.store;
    let Some((id, _)) = store.oldest_pending_mail()? else { return Ok(false) };
    let Some(pending) = begin_try(mailroom, id)? else { return Ok(true) };
    let Err(error) = caught(|| handle::handle(mailroom, &pending)) else { return Ok(true) };
    if is_machine_fault(&error) {
        // If even this cannot be written, the test in `begin_try` clears the mail later.
        let _ = store.set_attempts(id, pending.attempts);
        return Err(error);
    }
    mailroom.write(|tx| {
        tracing::error!("mail {id}: {error:#}");
        if is_damage(&error) || tx.store.count_fault(id)? >= MOST_TRIES {
            park(tx, id, &error)?;
        }
        Ok(true)
    })
}

/// Counts a try before the mail is read, since reading may not return. None if it is not to be read.
fn begin_try(mailroom: &Mailroom, id: MailId) -> Result<Option<PendingMail>> {
    let store = &mailroom.club.store;
    let Some(pending) = store.load_pending(id)? else { return Ok(None) };
    // Tries that never ended may have been kills, which are not the mail's fault, so it is tested first.
    if pending.attempts >= MOST_TRIES && !(mailroom.host.survives_reading)(&pending.raw) {
        mailroom.write(|tx| park(tx, id, &anyhow!("reading it brings the process down")))?;
        return Ok(None);
    }
    store.write_lightly(|| store.set_attempts(id, pending.attempts + 1))?;
    Ok(Some(pending))
}

fn park(tx: &Transaction, mail: MailId, error: &Error) -> Result<()> {
    let why = format!("{error:#}");
    tx.store.park_mail(mail, &why)?;
    let alert = match is_damage(error) {
        true => Alert::Damaged { mail: Some(mail), error: why },
        false => Alert::MailParked { mail, why },
    };
    alert.raise(tx);
    Ok(())
}
