//! Time in which the server could not read or send, and how it is given back to the clocks.

use anyhow::Result;

use crate::club::evidence::round_trip;
use crate::club::{Alert, LoadedGame, Transaction, games};
use crate::game::{ClockPause, Event, PauseReason};
use crate::ids::GameId;
use crate::store::{Checkpoint, OutageCause, passing_over_faults};
use crate::time::{HOUR, Seconds, Time, later};

fn is_outage(tx: &Transaction, from: Time, until: Time) -> bool {
    (until - from).num_seconds() > i64::from(tx.config.outage_hours) * HOUR
}

/// Since when the mailbox has gone unread, if that is long enough to be an outage.
fn unread_since(tx: &Transaction, until: Time) -> Result<Option<Time>> {
    Ok(tx.store.read_until()?.filter(|&last| is_outage(tx, last, until)))
}

pub fn alert_if_unread(tx: &Transaction) -> Result<()> {
    if let Some(since) = unread_since(tx, tx.now)?.filter(|_| tx.config.operator.is_some()) {
        Alert::UnreadSince(since).raise(tx);
    }
    Ok(())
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

/// Whatever had come since the last reading is gone. A restore has already allowed for that.
pub fn note_mailbox_lost(tx: &Transaction) -> Result<()> {
    match (tx.store.read_until()?, tx.store.checkpoint(Checkpoint::Restored)?) {
        (Some(read), None) => give_back(tx, OutageCause::Unread, read, tx.now, true),
        _ => Ok(()),
    }
}

/// Less than `least` is not given back, so that readings which keep failing part-way do not fill the logs.
fn give_back_unread(tx: &Transaction, until: Time, least: Seconds) -> Result<()> {
    let Some(since) = unread_since(tx, until)? else { return Ok(()) };
    // A restore has given back the time from the same reading on.
    let [unread, restored] =
        [OutageCause::Unread, OutageCause::Restore].map(|it| tx.store.last_outage_end(it));
    let from = unread?.max(restored?).map_or(since, |end| end.max(since));
    if until > later(from, least) {
        give_back(tx, OutageCause::Unread, from, until, false)
    } else {
        Ok(())
    }
}

/// The mail server can be reached. That does not end a pause for a refused account.
pub fn note_sending_works(tx: &Transaction) -> Result<()> {
    match tx.store.checkpoint(Checkpoint::SendingDown)? {
        Some(from) if tx.store.sending_pause()?.is_none() => {
            sending_resumed(tx, from, is_outage(tx, from, tx.now))
        }
        _ => Ok(()),
    }
}

/// Clocks stand still for the whole of a pause, unless it was only the moment that it takes to try another address.
pub fn note_account_works(tx: &Transaction) -> Result<()> {
    let from = tx.store.checkpoint(Checkpoint::SendingDown)?.unwrap_or(tx.now);
    sending_resumed(tx, from, tx.now > later(from, 300))
}

/// The operator cannot be written to while sending is down, so he hears of it when it ends.
fn sending_resumed(tx: &Transaction, from: Time, is_given_back: bool) -> Result<()> {
    tx.store.clear_checkpoint(Checkpoint::SendingDown)?;
    round_trip::stop_waiting_for_probe(tx)?;
    if !is_given_back {
        return Ok(());
    }
    give_back(tx, OutageCause::Unsent, from, tx.now, false)?;
    Alert::SendingWasDown { from, until: tx.now }.raise(tx);
    Ok(())
}

/// `was_mail_lost` also has the awaited players called again.
pub fn give_back(
    tx: &Transaction,
    cause: OutageCause,
    from: Time,
    until: Time,
    was_mail_lost: bool,
) -> Result<()> {
    tx.store.add_outage(cause, from, until)?;
    for game in tx.store.live_games()? {
        give_back_in_game(tx, game, from, until, was_mail_lost)?;
    }
    Ok(())
}

pub fn give_back_in_game(
    tx: &Transaction,
    id: GameId,
    from: Time,
    until: Time,
    was_mail_lost: bool,
) -> Result<()> {
    let Some(mut game) = passing_over_faults(LoadedGame::load(tx, id))? else { return Ok(()) };
    if game.state().next_lapse().is_some() || game.state().is_paused() {
        let pause = ClockPause { seat: None, from, until, why: PauseReason::Outage };
        game.update.record(Event::Excused(pause));
    }
    if was_mail_lost && game.state().turn.since.is_some() && !game.state().awaited().is_empty() {
        game.update.record(Event::LetterOwed);
    }
    if game.update.events.is_empty() { Ok(()) } else { games::save_quietly(tx, game) }
}
