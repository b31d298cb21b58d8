//! Taking moves back. Their increments go with them, and time that was used stays used.

use super::apply::MOST_RECENT;
use super::{Aside, Clock, Event, GameState, GameUpdate, LogEntry, PlayedLine, Ply};
use crate::chess::rules::Seat;
use crate::time::{DAY, Seconds, Time};

/// Grace included, for a player who would otherwise be out of time before he could read his letter.
const WHEN_NOTHING_IS_LEFT: Seconds = DAY;

impl GameUpdate {
    /// `log` is needed only if the game is over.
    pub(super) fn take_back(&mut self, line: &PlayedLine, to_ply: u32, log: &[LogEntry]) {
        let (kept, undone) = line.plies.split_at((to_ply as usize).min(line.plies.len()));
        let recent =
            kept.iter().skip(kept.len().saturating_sub(self.state.chairs.len().min(MOST_RECENT)));
        let ended = if self.state.is_live() { None } else { last_moment_of_play(log) };
        let (state, at) =
            ended.as_ref().map_or((&self.state, self.now), |(state, at)| (state, *at));
        let clock = |seat| clock_without(state, seat, at, undone);
        let clocks = state.seats().map(clock).collect();
        self.clear_plans(&Aside::ClearedByTakeBack);
        self.record(Event::TakenBack {
            to_ply,
            undone: undone.iter().map(|ply| ply.record.long().to_owned()).collect(),
            board: Box::new(line.board_at(to_ply).clone()),
            recent: recent.map(|ply| ply.record.clone()).collect(),
            clocks,
        });
    }
}

/// A finished game as it stood just before it ended, while its last clock still ran.
fn last_moment_of_play(log: &[LogEntry]) -> Option<(GameState, Time)> {
    let since_reopening =
        log.iter().enumerate().rev().take_while(|(_, entry)| entry.event != Event::Reopened);
    let (index, end) =
        since_reopening.filter(|(_, entry)| matches!(entry.event, Event::Ended(_))).last()?;
    Some((GameState::from_log(log.get(..index)?)?, end.at))
}

/// The seat's time in hand at `at`, and its count of moves, less what these moves brought it.
fn clock_without(state: &GameState, seat: Seat, at: Time, undone: &[Ply]) -> (Seconds, u32) {
    let control = state.setup.control;
    let (bank, mut made) = state.chair(seat).map_or((0, 0), |it| (it.bank, it.moves));
    let mut left = state.time_left(seat, at).unwrap_or(bank);
    for ply in undone.iter().rev().filter(|ply| ply.record.seat == seat && ply.is_counted()) {
        left -= ply.increment.unwrap_or_else(|| control.clock.increment(0, made));
        made = made.saturating_sub(1);
    }
    match control.clock {
        Clock::None | Clock::PerMove(_) => (bank, made),
        _ if left > 0 => (left, made),
        _ => ((WHEN_NOTHING_IS_LEFT - control.grace).max(0), made),
    }
}
