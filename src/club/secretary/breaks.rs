//! Breaks, in which every clock in the club stands still.

use anyhow::Result;
use chrono::NaiveDate;

use crate::club::games::tell_table::resend_board;
use crate::club::games::{self, leave};
use crate::club::{Decision, Lead, LoadedGame, Notice, Refusal, Transaction, members};
use crate::game::{ClockPause, Event, PauseReason};
use crate::ids::AbsenceId;
use crate::store::{Absence, AbsenceKind};

pub fn declare(
    tx: &Transaction,
    first: NaiveDate,
    last: NaiveDate,
    reason: String,
) -> Decision<()> {
    let (from, until) = tx.zone.whole_days(first, last);
    if last < first || until <= tx.now {
        return Err(Refusal::BadBreak.into());
    }
    tx.store.add_absence(AbsenceKind::Break, None, from, until, &reason)?;
    members::tell_every_member(tx, &Notice::Break { from, until, reason })?;
    Ok(set_clocks(tx, None)?)
}

/// One that has begun ends now. Players were told that their clocks stood still, so that time is
/// not charged.
pub fn cancel(tx: &Transaction, id: AbsenceId) -> Decision<()> {
    let booked = tx.store.absences(AbsenceKind::Break, None, tx.now)?;
    let Absence { from, until, .. } =
        booked.into_iter().find(|it| it.id == id).ok_or(Refusal::NoSuchBreak(id))?;
    tx.store.end_absence(id, tx.now)?;
    members::tell_every_member(tx, &Notice::BreakCancelled { from, until })?;
    let pause = ClockPause { seat: None, from, until, why: PauseReason::Break };
    Ok(set_clocks(tx, Some(pause))?)
}

/// A player whose deadline comes forward is sent the new one.
fn set_clocks(tx: &Transaction, cancelled: Option<ClockPause>) -> Result<()> {
    for id in tx.store.live_games()? {
        let mut game = LoadedGame::load(tx, id)?;
        let told = game.state().deadline();
        if let Some(pause) = cancelled.filter(|pause| game.state().stops.contains(pause)) {
            game.update.record(Event::Unexcused(pause));
        }
        leave::stop_clocks_for_absences(tx.store, &mut game)?;
        let (state, mut awaited) = (game.state(), game.state().players_in_turn());
        awaited.retain(|&player| state.deadline() < told && state.awaits(player));
        games::save_quietly(tx, game)?;
        for player in awaited {
            resend_board(tx, id, &tx.store.player(player)?, Lead::BreakCancelled)?;
        }
    }
    Ok(())
}
