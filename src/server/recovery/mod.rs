//! After a restore: the mailbox is read again, and each mail since the backup is handled as of its own time.
//!
//! This works because tickets are signed and need no table, ids come from the mail that made them, and the computer
//! repeats itself. The database that was replaced, if it can be read, adds the time-outs and checks the result.
//! Rulings are lost, so a game that one changed is put to the arbiter.

mod replay;
mod survey;

use anyhow::Result;

use self::replay::{Ahead, MailReplay, SET_ASIDE};
use self::survey::MailboxSurvey;
use crate::club::recovery::{self, RecoveryFacts, RestoreReport};
use crate::club::{Notice, Notices, Recipient, Transaction};
use crate::config::Incoming;
use crate::game::PastLapse;
use crate::ids::MailId;
use crate::mail::Mailroom;
use crate::store::{Checkpoint, Store};
use crate::time::Time;

enum PastStep {
    Mail(MailId),
    /// In the game with this uid.
    Lapse(u32, PastLapse),
}

/// Whether a restore is waiting to be finished, and the mailbox has been read again.
fn is_ready(tx: &Transaction) -> Result<bool> {
    let is_read = tx.config.incoming == Incoming::Deliver
        || tx.store.checkpoint(Checkpoint::Recollected)?.is_some();
    Ok(tx.store.checkpoint(Checkpoint::Recovering)?.is_some() && is_read)
}

/// If this is cut short, the next call takes it up again.
pub fn recover(mailroom: &Mailroom) -> Result<()> {
    let (club, store) = (&mailroom.club, &mailroom.club.store);
    if !is_ready(&club.tx())? {
        return Ok(());
    }
    // An earlier release kept none.
    let facts = store.recovery_facts()?.map_or_else(|| RecoveryFacts::new(store, None), Ok)?;
    let mut steps = steps_in_order(store, &facts, club.now())?;
    let survey = MailboxSurvey::take(mailroom, facts.witness.is_none())?;
    let mut replay = MailReplay::new(mailroom, &facts, survey);
    // Mail of one second, or from two folders, can come before the mail that it follows: hence the passes.
    loop {
        let (count, mut waiting) = (steps.len(), Vec::new());
        replay.ahead.clear();
        for (at, step) in steps {
            let is_done = match &step {
                PastStep::Mail(mail) => replay.mail(*mail, at)?,
                PastStep::Lapse(uid, lapse) => replay.lapse(*uid, lapse, at).map(|()| true)?,
            };
            waiting.extend((!is_done).then_some((at, step)));
        }
        if waiting.len() == count {
            break;
        }
        steps = waiting;
    }
    replay.let_the_computer_answer()?;
    club.write(|tx| if is_ready(tx)? { finish(mailroom, tx, &facts, &replay) } else { Ok(()) })
}

/// Mail that the replaced database never dealt with is left for afterwards, and so gets its answer.
fn steps_in_order(
    store: &Store,
    facts: &RecoveryFacts,
    now: Time,
) -> Result<Vec<(Time, PastStep)>> {
    let mut steps = Vec::new();
    for (mail, arrived) in store.pending_mail(u32::MAX)? {
        let handled = match (&facts.witness, store.mail_digest(mail)?) {
            (Some(witness), Some(digest)) => witness.fate_of(&digest).map(|fate| fate.handled),
            _ => Some(arrived),
        };
        steps.extend(handled.map(|at| (at, arrived, PastStep::Mail(mail))));
    }
    for (&uid, game) in facts.witness.iter().flat_map(|witness| &witness.games) {
        let step = |past: &PastLapse| (past.judged.min(now), past.due, PastStep::Lapse(uid, *past));
        steps.extend(game.lapses.iter().map(step));
    }
    steps.sort_by_key(|&(at, cause, _)| (at, cause));
    Ok(steps.into_iter().map(|(at, _, step)| (at, step)).collect())
}

fn finish(
    mailroom: &Mailroom,
    tx: &Transaction,
    facts: &RecoveryFacts,
    replay: &MailReplay,
) -> Result<()> {
    let (mut report, mut notices) = (RestoreReport::default(), Notices::none());
    for (mail, what) in &replay.ahead {
        let game = if let Ahead::Board(game, _) = what { Some(*game) } else { None };
        if let Ahead::Unknown(name) = what {
            report.unknown_writers.insert(name.clone());
        }
        replay::set_aside(tx, *mail, game, None)?;
    }
    let restored = tx.store.checkpoint(Checkpoint::Recovering)?.unwrap_or(tx.now);
    for mail in tx.store.mail_handled_as(SET_ASIDE, restored)? {
        report.mail_set_aside.insert(mail.id);
        report.broken_games.extend(mail.handling.game);
        let sender = mail.handling.player.map(|id| tx.store.player(id)).transpose()?;
        if let Some(sender) = sender.filter(|sender| sender.is_member()) {
            notices
                .add(Notices::one(Recipient::member(&sender), Notice::MailDropped(mail.arrived)));
        }
    }
    recovery::finish(tx, facts, report, |notices| mailroom.queue(tx, notices))?;
    mailroom.queue(tx, notices)
}
