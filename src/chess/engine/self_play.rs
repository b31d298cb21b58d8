//! The computer against itself.

use super::Engine;
use super::search::DECISIVE;
use crate::chess::rules::{BoardResult, Ending, Position, Seat, State, scramble};

/// A game that goes on for longer is given up as unfinished.
pub const MOST_ROUNDS: u32 = 300;
/// In so many rounds after any placing, it strays by up to `WHIM` from its best, so that the games differ.
const VARIED_ROUNDS: u32 = 6;
const WHIM: i32 = 90;

pub struct SelfGame {
    /// `None` if it was unfinished. A draw is claimed as soon as it can be.
    pub result: Option<BoardResult>,
    pub rounds: u32,
    /// The positions in which nothing was about to be taken, each with its score for the side on move.
    pub calm: Vec<(Position, i32)>,
}

impl SelfGame {
    /// The seat's share of the point. A draw is shared among the sides.
    pub fn share(&self, seat: Seat, sides: usize) -> f64 {
        match self.result.as_ref().map(|it| it.winners.as_slice()) {
            None | Some([]) => 1.0 / sides as f64,
            Some(winners) => f64::from(u8::from(winners.contains(&seat))),
        }
    }
}

impl Engine<'_> {
    pub fn sides(&self) -> usize {
        self.rules().sides()
    }

    pub fn play_itself(&self, nodes: u64, seed: u64) -> SelfGame {
        self.play_against(self, nodes, seed, i32::MAX)
    }

    /// It has the first seat's side, and the other has the rest. One of two sides resigns when it has been behind
    /// by `hopeless` for a few moves.
    pub fn play_against(&self, other: &Engine, nodes: u64, seed: u64, hopeless: i32) -> SelfGame {
        let (mut state, mut despair) = (self.rules().start(), [0; 4]);
        let (rules, mut calm) = (self.rules(), Vec::new());
        let varied = VARIED_ROUNDS + state.position().placements_left(Seat::new(0)) as u32;
        let is_drawn = |it: &State| it.claim(rules).is_some() || it.needs_arbiter(rules);
        while state.round() <= MOST_ROUNDS && !is_drawn(&state) {
            let whim = if state.round() <= varied { WHIM } else { 0 };
            let is_ours = !rules.are_opponents(Seat::new(0), state.position().turn());
            let engine = if is_ours { self } else { other };
            let Some(found) = engine.vary(&state, nodes, scramble(seed) as u32, whim) else {
                break;
            };
            let (position, line) = (state.position(), &found.lines[0]);
            let despair = &mut despair[found.seat.index()];
            *despair = if line.score < -hopeless { *despair + 1 } else { 0 };
            if *despair > 3 && self.sides() == 2 {
                let winners = rules.opponents(found.seat).collect();
                let result = Some(BoardResult { winners, ending: Ending::LastPlayerLeft });
                return SelfGame { result, rounds: state.round(), calm };
            }
            let takes = position.victim(found.best).is_some() || found.best.promotion().is_some();
            if whim == 0
                && !takes
                && !rules.in_check(position, found.seat)
                && line.score.abs() < DECISIVE
            {
                calm.push((position.clone(), line.score));
            }
            state.play(rules, found.best);
        }
        let claimed = state.claim(rules).map(|ending| BoardResult { winners: Vec::new(), ending });
        let result = state.outcome().cloned().or(claimed);
        SelfGame { result, rounds: state.round(), calm }
    }
}
