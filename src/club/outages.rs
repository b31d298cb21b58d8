//! Time in which the server could not read or send, and how it is given back to the clocks.

use anyhow::Result;

use super::{Alert, LoadedGame, Notices, Transaction, games};
use crate::game::{ClockPause, Event, PauseReason};
use crate::store::{Checkpoint, OutageCause};
use crate::time::{HOUR, Seconds, Time, later};

fn is_outage(tx: &Transaction, from: Time, until: Time) -> bool {
    (until - from).num_seconds() > i64::from(tx.config.outage_hours) * HOUR
}

/// Since when the mailbox has gone unread, if that is long enough to be an outage.
fn unread_since(tx: &Transaction, until: Time) -> Result<Option<Time>> {
    let last =
        tx.store.checkpoint(Checkpoint::Read)?.or(tx.store.checkpoint(Checkpoint::Founded)?);
    Ok(last.filter(|&last| is_outage(tx, last, until)))
}

pub fn alert_if_unread(tx: &Transaction) -> Result<Notices> {
    let since = unread_since(tx, tx.now)?.filter(|_| tx.config.operator.is_some());
    Ok(since.map(|since| Alert::UnreadSince(since).raise(tx)).unwrap_or_default())
}

/// Gives back an outage that has just ended. This must come before any of its mail is handled, or
/// the outage would be charged to the sender's clock.
pub fn note_mail_flowing(tx: &Transaction) -> Result<()> {
    give_back_unread(tx, tx.now, HOUR)
}

/// All mail that had arrived by `up_to` was in the inbox at `known`.
pub fn note_reading(tx: &Transaction, up_to: Time, known: Time) -> Result<()> {
    give_back_unread(tx, known, 60)?;
    let last = tx.store.checkpoint(Checkpoint::Read)?;
    tx.store.set_checkpoint(Checkpoint::Read, last.map_or(up_to, |last| last.max(up_to)))
}

/// Less than `least` is not given back, so that readings which keep failing part-way do not fill the logs.
fn give_back_unread(tx: &Transaction, until: Time, least: Seconds) -> Result<()> {
    let Some(since) = unread_since(tx, until)? else { return Ok(()) };
    let from = tx.store.last_outage_end(OutageCause::Unread)?.map_or(since, |end| end.max(since));
    if until > later(from, least) {
        give_back(tx, OutageCause::Unread, from, until)
    } else {
        Ok(())
    }
}

/// The operator cannot be written to while sending is down, so he hears of a long outage when it ends.
pub fn note_sending_works(tx: &Transaction) -> Result<Notices> {
    let Some(from) = tx.store.checkpoint(Checkpoint::SendingDown)? else {
        return Ok(Notices::none());
    };
    tx.store.clear_checkpoint(Checkpoint::SendingDown)?;
    if !is_outage(tx, from, tx.now) {
        return Ok(Notices::none());
    }
    give_back(tx, OutageCause::Unsent, from, tx.now)?;
    Ok(Alert::SendingWasDown { from, until: tx.now }.raise(tx))
}

pub(super) fn give_back(
    tx: &Transaction,
    cause: OutageCause,
    from: Time,
    until: Time,
) -> Result<()> {
    tx.store.add_outage(cause, from, until)?;
    for id in tx.store.live_games()? {
        // One broken game must not keep the rest from their time; `check` and the next mail report it.
        let Ok(mut game) = LoadedGame::load(tx, id) else { continue };
        if game.state().next_lapse().is_some() || game.state().is_paused() {
            game.update.record(Event::Excused(ClockPause {
                seat: None,
                from,
                until,
                why: PauseReason::Outage,
            }));
            games::commit_quietly(tx, game)?;
        }
    }
    Ok(())
}
