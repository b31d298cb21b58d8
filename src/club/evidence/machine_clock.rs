//! Watching the machine's clock, and putting the club right after that clock was wrong.

use anyhow::Result;

use crate::club::evidence::round_trip;
use crate::club::games::{self, Audience, leave};
use crate::club::{Alert, Club, LoadedGame, Transaction, seasons};
use crate::game::{Event, TimeOut};
use crate::ids::GameId;
use crate::store::{Checkpoint, passing_over_faults};
use crate::time::jumps::{self, CLOCK_SLACK, ClockBehind, ClockStep, Jump};
use crate::time::{HOUR, Seconds, Time, later};

/// The time is written down this often.
const BETWEEN_NOTES: Seconds = 30;

/// When the club last ran, and what the clock has done since.
pub fn step(tx: &Transaction) -> Result<(Time, ClockStep)> {
    let (last, jumps) = match tx.store.checkpoint(Checkpoint::Ran)? {
        Some(ran) if ran <= tx.now => (ran, Vec::new()),
        Some(ran) => (ran, tx.store.clock_jumps()?),
        // An earlier release did not watch the clock, so it may have leapt at any time.
        None => {
            let from = tx.store.checkpoint(Checkpoint::Founded)?.unwrap_or(tx.now);
            let to = tx.store.checkpoint(Checkpoint::Read)?.unwrap_or(from);
            (to, vec![Jump { from, to }])
        }
    };
    let longest_gap = i64::from(tx.config.outage_hours.max(6)) * HOUR;
    Ok((last, jumps::step(last, tx.now, longest_gap, &jumps)))
}

/// Whether [`note`] has anything to write down. It lets the clock go back, if it has.
pub fn has_moved(club: &Club) -> Result<bool> {
    club.read_clock_afresh();
    let tx = club.tx();
    let (last, step) = step(&tx)?;
    let is_noted = tx.store.checkpoint(Checkpoint::Ran)?.is_some();
    Ok(step != ClockStep::Steady || tx.now >= later(last, BETWEEN_NOTES) || !is_noted)
}

/// Comes before all work that writes a time down.
pub fn note(tx: &Transaction) -> Result<()> {
    let (last, step) = step(tx)?;
    match step {
        ClockStep::Behind => return Err(ClockBehind::new(tx.zone, tx.now, last).into()),
        ClockStep::Steady => {}
        ClockStep::Jumped(jump) => tx.store.add_clock_jump(jump)?,
        ClockStep::Slipped => go_back(tx, later(tx.now, (tx.now - last).num_seconds()), false)?,
        ClockStep::Corrected(last_right) => correct(tx, last, last_right)?,
    }
    tx.store.set_checkpoint(Checkpoint::Ran, tx.now)
}

/// The operator says that the clock is right, however far it has gone back.
pub fn accept(tx: &Transaction) -> Result<()> {
    if let (last, ClockStep::Behind) = step(tx)? {
        correct(tx, last, later(tx.now, -HOUR))?;
    }
    // This still fails if the clock is older than any release.
    note(tx)
}

/// A daemon looks at the clock every few seconds, so it sees leaps that are too short to show between runs.
pub fn note_since(tx: &Transaction, looked: Time) -> Result<()> {
    let is_known = |jump: Option<Jump>| jump.is_some_and(|jump| jump.to > looked);
    if tx.now > later(looked, CLOCK_SLACK) && !is_known(tx.store.last_clock_jump()?) {
        tx.store.add_clock_jump(Jump { from: looked, to: tx.now })?;
    }
    Ok(())
}

/// The time up to which the clock has been watched, unless it has just leapt.
pub fn steady_until(tx: &Transaction) -> Result<Option<Time>> {
    let is_settled =
        !tx.store.last_clock_jump()?.is_some_and(|jump| jumps::is_unsettled(jump, tx.now));
    let ran = tx.store.checkpoint(Checkpoint::Ran)?.filter(|_| is_settled);
    Ok(ran.map(|ran| later(ran, BETWEEN_NOTES).min(tx.now)))
}

/// The time by which old mail is erased. No recent leap counts towards it.
pub fn time_to_erase_by(tx: &Transaction) -> Result<Time> {
    let ran = tx.store.checkpoint(Checkpoint::Ran)?.unwrap_or_default();
    Ok(jumps::at_least(&tx.store.clock_jumps()?, ran.min(tx.now)))
}

fn correct(tx: &Transaction, wrong: Time, last_right: Time) -> Result<()> {
    go_back(tx, last_right, true)?;
    Alert::ClockCorrected { wrong, right: tx.now }.raise(tx);
    Ok(())
}

/// What was read or heard by the wrong clock is known only to be later than `last_right`.
fn go_back(tx: &Transaction, last_right: Time, redates_games: bool) -> Result<()> {
    for id in tx.store.games_to_redate(tx.now)? {
        passing_over_faults(put_right(tx, id, redates_games))?;
    }
    for checkpoint in [Checkpoint::Read, Checkpoint::Heard, Checkpoint::Unheard] {
        if tx.store.checkpoint(checkpoint)? > Some(tx.now) {
            tx.store.set_checkpoint(checkpoint, last_right)?;
        }
    }
    round_trip::stop_waiting_for_probe(tx)?;
    tx.store.redate_the_future(tx.now, last_right)
}

/// The game is saved even if nothing changes, since a reminder may have been passed over as too late.
fn put_right(tx: &Transaction, id: GameId, redates: bool) -> Result<()> {
    let (mut game, log) = (LoadedGame::load(tx, id)?, tx.store.log(id)?);
    let early = TimeOut::last_in(&log).filter(|time_out| time_out.due > tx.now);
    if let Some(time_out) = &early {
        game.update.withdraw_time_out(time_out, &log);
    }
    if redates && log.last().is_some_and(|entry| entry.at > tx.now) {
        game.update.redate(&log);
        leave::stop_clocks_for_absences(tx.store, &mut game)?;
    }
    // A letter that was written by the wrong clock gave a wrong deadline.
    let serial = game.state().turn.serial;
    let letters = if redates { tx.store.letters_about(id)? } else { Vec::new() };
    if letters.iter().any(|letter| letter.calls_turn == Some(serial) && letter.queued > tx.now) {
        game.update.record(Event::LetterOwed);
    }
    match early {
        Some(_) => seasons::save_and_advance(tx, game, Audience::Table),
        None => games::save_quietly(tx, game),
    }
}
