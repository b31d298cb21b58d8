//! The games of a season, round by round.

use super::{Format, seating, sections, starter};

pub const MOST_ENTRANTS: usize = 64;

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
        Format::Match | Format::MatchPairs => sections::team_match(format, entrants),
        Format::Pairs => as_pairs(round_robin(entrants / 2), entrants / 2),
        Format::RoundRobin => round_robin(entrants),
        Format::DoubleRoundRobin => double_round_robin(entrants),
        Format::Whist | Format::Tables => {
            seating::balance(format, entrants, starter::rounds(format, entrants))
        }
    })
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
pub(super) fn as_pairs(mut rounds: Rounds, pairs: usize) -> Rounds {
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
