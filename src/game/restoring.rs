//! The clocks that logs hold from restores made with formats 4 and 5.

use serde::{Deserialize, Serialize};

use super::{ClockPause, GameState, Turn};
use crate::time::{Seconds, Time};

/// How all the clocks at a table stand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableClocks {
    banks: Vec<Seconds>,
    turn: Turn,
    stops: Vec<ClockPause>,
    paused_since: Option<Time>,
}

impl GameState {
    /// The turn goes on where it stood, under a new serial, since its player is sent a new letter.
    pub(super) fn go_on_after_restore(&mut self, clocks: Option<&TableClocks>) {
        let serial = self.turn.serial + 1;
        if let Some(TableClocks { banks, turn, stops, paused_since }) = clocks.cloned() {
            self.chairs.iter_mut().zip(banks).for_each(|(chair, bank)| chair.bank = bank);
            (self.turn, self.stops, self.paused_since) = (turn, stops, paused_since);
        }
        self.turn.serial = serial;
    }
}
