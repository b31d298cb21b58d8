//! Counting move sequences, to compare the generator with others.

use super::draws::DrawCounters;
use super::{Move, Position, Rules, State};

/// How many sequences of `depth` legal moves there are. A lost turn is not a move, and a finished game has none.
pub fn perft(rules: &Rules, state: &State, depth: u32) -> u64 {
    if depth == 0 || state.outcome().is_some() {
        return u64::from(depth == 0);
    }
    let mut walk = Walk { rules, moves: Vec::new(), keys: state.keys().to_vec() };
    walk.count(state.position(), state.quiet_turns(), depth)
}

/// The moves and keys of the line being followed, as stacks that all its positions share.
struct Walk<'a> {
    rules: &'a Rules,
    moves: Vec<Move>,
    keys: Vec<u64>,
}

impl Walk<'_> {
    fn count(&mut self, position: &Position, quiet_turns: usize, depth: u32) -> u64 {
        let mut count = 0;
        if depth == 1 {
            self.rules.each_move(position, |_| count += 1);
            return count;
        }
        let first = self.moves.len();
        self.rules.each_move(position, |mv| self.moves.push(mv));
        for index in first..self.moves.len() {
            let mut next = position.clone();
            let advance = self.rules.advance(&mut next, self.moves[index]);
            let turns = advance.quiet_turns(quiet_turns);
            // Keys from before the last progress can stay: none of them can come again.
            self.keys.push(next.key());
            if advance.outcome.is_none()
                && (DrawCounters { turns, keys: &self.keys }).automatic(self.rules).is_none()
            {
                count += self.count(&next, turns, depth - 1);
            }
            self.keys.pop();
        }
        self.moves.truncate(first);
        count
    }
}
