//! The games of a season, round by round, and the sections of a large league.

use super::{Format, seating, starter};

pub const MOST_ENTRANTS: usize = 64;
/// A league with more sides than this is divided, unless the secretary says otherwise.
const MOST_UNDIVIDED: usize = 12;
const USUAL_SIDES: usize = 7;

/// By round and game, the entrants in seat order. Seats 0 and 2 are partners, as are 1 and 3. Nobody plays twice in a
/// round, and everyone plays equally often.
pub type Rounds = Vec<Vec<Vec<usize>>>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ScheduleError {
    TooFew { entrants: usize, least: usize },
    TooMany { entrants: usize, most: usize },
    Unpaired(usize),
}

/// Whether the format suits so many entrants.
pub fn check_size(format: Format, entrants: usize) -> Result<(), ScheduleError> {
    if entrants < format.seats() {
        Err(ScheduleError::TooFew { entrants, least: format.seats() })
    } else if entrants > MOST_ENTRANTS {
        Err(ScheduleError::TooMany { entrants, most: MOST_ENTRANTS })
    } else if !entrants.is_multiple_of(format.entrants_a_row()) {
        Err(ScheduleError::Unpaired(entrants))
    } else {
        Ok(())
    }
}

/// The same arguments always give the same schedule. A cup has none, since its games follow from its results.
pub fn schedule(format: Format, entrants: usize) -> Result<Rounds, ScheduleError> {
    check_size(format, entrants)?;
    Ok(match format {
        Format::KnockOut | Format::KnockOutPairs | Format::KnockOutTables => Vec::new(),
        Format::Match | Format::MatchPairs => team_match(format, entrants),
        Format::Pairs => as_pairs(round_robin(entrants / 2), entrants / 2),
        Format::RoundRobin => round_robin(entrants),
        Format::DoubleRoundRobin => double_round_robin(entrants),
        Format::Whist | Format::Tables => {
            seating::balance(format, entrants, starter::rounds(format, entrants))
        }
    })
}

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
fn team_match(format: Format, entrants: usize) -> Rounds {
    let boards = entrants / format.seats();
    let game = |round: usize, board: usize| match (round + board) % 2 {
        0 => vec![board, boards + board],
        _ => vec![boards + board, board],
    };
    let rounds = (0..2).map(|round| (0..boards).map(|it| game(round, it)).collect()).collect();
    if format.entrants_a_row() == 2 { as_pairs(rounds, 2 * boards) } else { rounds }
}

/// The circle method. With an even number one entrant stays put while the others turn; with an odd number his
/// would-be opponent rests.
fn round_robin(entrants: usize) -> Rounds {
    let circle = entrants - 1 + entrants % 2;
    let round = |turn: usize| {
        let fixed = (circle < entrants)
            .then(|| if turn.is_multiple_of(2) { vec![turn, circle] } else { vec![circle, turn] });
        let across = (1..=circle / 2).map(|step| {
            let (ahead, behind) = ((turn + step) % circle, (turn + circle - step) % circle);
            if step % 2 == 1 { vec![ahead, behind] } else { vec![behind, ahead] }
        });
        fixed.into_iter().chain(across).collect()
    };
    (0..circle).map(round).collect()
}

fn double_round_robin(entrants: usize) -> Rounds {
    let mut rounds = round_robin(entrants);
    let mut returns = rounds.clone();
    returns.iter_mut().flatten().for_each(|game| game.reverse());
    // In their first order, the return games would give someone one colour three times running.
    returns.rotate_left(1);
    rounds.extend(returns);
    rounds
}

/// Turns games of two into games of so many pairs. Each time a pair comes back to a side of the board, its partners change places.
fn as_pairs(mut rounds: Rounds, pairs: usize) -> Rounds {
    let mut visits = vec![[0; 2]; pairs];
    for game in rounds.iter_mut().flatten() {
        let mut seats = vec![0; 4];
        for (side, &pair) in game.iter().enumerate() {
            let leader = (visits[pair][side] + side) % 2;
            visits[pair][side] += 1;
            seats[side] = 2 * pair + leader;
            seats[side + 2] = 2 * pair + 1 - leader;
        }
        *game = seats;
    }
    rounds
}
