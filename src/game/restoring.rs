//! What a restore takes from a game's lost log that no mail can tell: its lapses and its clocks.

use serde::{Deserialize, Serialize};

use super::{BoardVersion, ClockPause, Event, GameState, Lapse, LogEntry, MetaAnswer, Turn};
use crate::time::{Seconds, Time};

/// A deadline that took effect.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct PastLapse {
    pub lapse: Lapse,
    pub board: BoardVersion,
    pub due: Time,
    pub judged: Time,
}

/// How all the clocks at a table stand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableClocks {
    banks: Vec<Seconds>,
    turn: Turn,
    stops: Vec<ClockPause>,
    paused_since: Option<Time>,
}

/// Those among the entries from `first` on.
pub fn lapses_in(log: &[LogEntry], first: usize) -> Vec<PastLapse> {
    let (known, rest) = log.split_at(first.max(1).min(log.len()));
    let Some(mut state) = GameState::from_log(known) else { return Vec::new() };
    let mut lapses = Vec::new();
    for LogEntry { at, event } in rest {
        let next = state.next_lapse().filter(|&(lapse, due)| due <= *at && begins(lapse, event));
        let board = state.version();
        lapses.extend(next.map(|(lapse, due)| PastLapse { lapse, board, due, judged: *at }));
        state.apply(*at, event);
    }
    lapses
}

/// Whether the event is the first that this lapse records.
fn begins(lapse: Lapse, event: &Event) -> bool {
    match (lapse, event) {
        (Lapse::Invitation, Event::Cancelled { by: None })
        | (Lapse::Negotiation, Event::Negotiated { silent: true, .. })
        | (Lapse::Deadline(_), Event::Overdue { .. })
        | (Lapse::Timeout(_), Event::Vanished { timed_out: true, .. })
        | (Lapse::Vacancy(_), Event::Negotiated { answer: MetaAnswer::Leaves, .. }) => true,
        (Lapse::Vacancy(seat), Event::Ended(verdict)) => verdict.how.forfeited() == Some(seat),
        (Lapse::Vacancy(seat), Event::Moved(ply)) => {
            ply.record.written.is_none() && ply.record.seat == seat
        }
        _ => false,
    }
}

impl GameState {
    pub fn clocks(&self) -> TableClocks {
        TableClocks {
            banks: self.chairs.iter().map(|chair| chair.bank).collect(),
            turn: self.turn.clone(),
            stops: self.stops.clone(),
            paused_since: self.paused_since,
        }
    }

    /// The turn goes on where it stood, under a new serial, since its player is sent a new letter.
    pub(super) fn go_on_after_restore(&mut self, clocks: Option<&TableClocks>) {
        let serial = self.turn.serial + 1;
        if let Some(TableClocks { banks, turn, stops, paused_since }) = clocks.cloned() {
            self.chairs.iter_mut().zip(banks).for_each(|(chair, bank)| chair.bank = bank);
            (self.turn, self.stops, self.paused_since) = (turn, stops, paused_since);
        }
        self.turn.serial = serial;
    }

    /// Whether both have the same board, result, offers and kind of pause. Players are not compared.
    pub fn stands_like(&self, other: &Self) -> bool {
        let standing = |state: &Self| {
            let result = state.verdict.clone().map(|verdict| (verdict.winners, verdict.how));
            let offers = (state.draw.clone(), state.undo.clone(), state.held.clone());
            (state.version(), state.status(), result, state.free_seats(), offers)
        };
        standing(self) == standing(other)
    }
}

impl BoardVersion {
    /// Whether the game came to this board after that one.
    pub fn follows(self, other: Self) -> bool {
        (self.era, self.ply) > (other.era, other.ply)
    }
}
