//! Dividing a large league, and pairing the teams of a match.

use super::schedule::{Rounds, as_pairs};
use super::{Format, ScheduleError, schedule};

/// A league with more sides than this is divided, unless the secretary says otherwise.
const MOST_UNDIVIDED: usize = 12;
const USUAL_SIDES: usize = 7;

/// How many sides each section has. They differ by one at most, and the larger come first.
pub fn section_sizes(sides: usize, asked: Option<usize>) -> Vec<usize> {
    let usual = if sides > MOST_UNDIVIDED { (sides + USUAL_SIDES / 2) / USUAL_SIDES } else { 1 };
    let count = asked.unwrap_or(usual).clamp(1, sides.max(1));
    (0..count).map(|section| (sides + count - 1 - section) / count).collect()
}

/// The rounds of all the sections together, given how many entrants each has. They are numbered straight through.
pub fn in_sections(format: Format, sizes: &[usize]) -> Result<Rounds, ScheduleError> {
    let (mut rounds, mut first) = (Rounds::new(), 0);
    for &size in sizes {
        let own = schedule(format, size)?;
        rounds.resize(rounds.len().max(own.len()), Vec::new());
        for (round, games) in rounds.iter_mut().zip(own) {
            round.extend(games.iter().map(|game| game.iter().map(|it| it + first).collect()));
        }
        first += size;
    }
    Ok(rounds)
}

/// The first team's sides are numbered before the second's. It moves first on the odd boards, and in the return
/// games on the even ones.
pub(super) fn team_match(format: Format, entrants: usize) -> Rounds {
    let boards = entrants / format.seats();
    let game = |round: usize, board: usize| match (round + board) % 2 {
        0 => vec![board, boards + board],
        _ => vec![boards + board, board],
    };
    let rounds = (0..2).map(|round| (0..boards).map(|it| game(round, it)).collect()).collect();
    if format.entrants_a_row() == 2 { as_pairs(rounds, 2 * boards) } else { rounds }
}
