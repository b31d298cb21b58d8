//! Mail that the mailbox lists and will not hand over.
//!
//! While it has had only a few tries, no reading counts as complete, so no time-out is judged. Then
//! it is parked: the operator is told, and time-outs that it could bear on go to the arbiter.

use std::time::Duration;

use anyhow::Result;

use crate::club::{Alert, Transaction};
use crate::store::{Handling, MailPlace, Outcome, Store, WithheldMail};
use crate::time::{HOUR, Time, later};

const TRIES_BEFORE_PARKING: u32 = 3;
const PARKED_TRIED_AT_ONCE: usize = 10;

/// What to try in this reading: all that is not yet parked, and a few parked mails that are due.
pub fn due(store: &Store, now: Time) -> Result<Vec<WithheldMail>> {
    let (mut due, parked): (Vec<_>, Vec<_>) =
        store.withheld_mail()?.into_iter().partition(|mail| mail.parked_as.is_none());
    due.extend(parked.into_iter().filter(|mail| is_due(mail, now)).take(PARKED_TRIED_AT_ONCE));
    Ok(due)
}

/// The longer it has been withheld, the less often it is asked for.
fn is_due(mail: &WithheldMail, now: Time) -> bool {
    mail.tried.is_none_or(|tried| {
        let rest = ((tried - mail.noticed).num_seconds() / 2).clamp(5 * 60, 6 * HOUR);
        !(tried..later(tried, rest)).contains(&now)
    })
}

/// How soon to read again, if some mail is failing and not yet parked.
pub fn next_try_in(store: &Store) -> Result<Option<Duration>> {
    let failing = store.withheld_mail()?.into_iter().filter(|mail| mail.parked_as.is_none());
    Ok(failing.map(|mail| Duration::from_secs(if mail.tries < 2 { 15 } else { 120 })).min())
}

pub fn note_first_failure(tx: &Transaction, place: MailPlace, why: &str) -> Result<()> {
    let mail = WithheldMail { place, noticed: tx.now, tries: 0, tried: None, parked_as: None };
    note_failure(tx, mail, why)
}

pub fn note_failure(tx: &Transaction, mut mail: WithheldMail, why: &str) -> Result<()> {
    let why = format!("the mailbox will not hand over {}: {why}", described(&mail.place));
    (mail.tries, mail.tried) = (mail.tries.saturating_add(1), Some(tx.now));
    if mail.parked_as.is_none() {
        tracing::warn!("{why}");
        if mail.tries >= TRIES_BEFORE_PARKING {
            let id = tx.store.add_parked_stand_in(mail.noticed, &why)?;
            mail.parked_as = Some(id);
            Alert::MailWithheld { mail: id, why }.raise(tx);
        }
    }
    tx.store.save_withheld_mail(&mail)
}

pub fn note_handed_over(tx: &Transaction, mail: &WithheldMail) -> Result<()> {
    if let Some(id) = mail.parked_as {
        tx.store.mark_handled(id, &Handling::new(Outcome::HandedOverLater), tx.now)?;
    }
    tx.store.remove_withheld_mail(&mail.place)
}

/// A parked mail that has been deleted may still have held a move, so its record stays.
pub fn note_gone(tx: &Transaction, mail: &WithheldMail) -> Result<()> {
    match mail.parked_as {
        Some(id) => tx.store.drop_mail(id, None, tx.now),
        None => tx.store.remove_withheld_mail(&mail.place),
    }
}

pub fn described(place: &MailPlace) -> String {
    match place {
        MailPlace::Imap { folder, uid, .. } => format!("the mail with UID {uid} in {folder}"),
        MailPlace::Maildir { name } => format!("the file {name}"),
    }
}
