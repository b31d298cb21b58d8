//! Who meets whom in a cup's first round, and in which seats.

use std::cmp::Ordering;

use super::Format;

/// The places of these entrants, with the best rated side first. Equal sides go by `lot`.
pub fn seeded(format: Format, ratings: &[f64], mut lot: impl FnMut() -> i64) -> Vec<usize> {
    let places: Vec<usize> = (0..ratings.len()).collect();
    let strength = |side: &[usize]| side.iter().map(|&place| ratings[place]).sum::<f64>();
    let mut sides: Vec<_> = places.chunks(format.entrants_a_row()).collect();
    sides.sort_by_cached_key(|_| lot());
    sides.sort_by(|a, b| strength(b).partial_cmp(&strength(a)).unwrap_or(Ordering::Equal));
    sides.concat()
}

/// The first round's groups of at most `width` sides, from the top of the bracket. One alone has a bye.
/// As few ties are played as will leave every later round full.
pub(super) fn first_round(sides: usize, width: usize) -> Vec<Vec<usize>> {
    let mut places = vec![0];
    while places.len() * width < sides {
        places = places.iter().flat_map(|&seed| dealt(seed, places.len(), width)).collect();
    }
    let ties = sides.saturating_sub(places.len()).div_ceil(width - 1);
    let byes = places.len() - ties;
    let group = |&seed: &usize| match seed.checked_sub(byes) {
        None => vec![seed],
        Some(tie) => dealt(tie, ties, width).map(|it| byes + it).filter(|&it| it < sides).collect(),
    };
    places.iter().map(group).collect()
}

/// The seeds of one group, when they are dealt to `groups` groups back and forth.
fn dealt(group: usize, groups: usize, width: usize) -> impl Iterator<Item = usize> {
    (0..width).map(move |row| row * groups + if row % 2 == 0 { group } else { groups - 1 - group })
}

/// The entrants in seat order, for sides that are given best first. The worst seed has the first seat,
/// since draws favour the best. A replay turns that round.
pub fn seats_in_tie(format: Format, sides: &[usize], is_replay: bool) -> Vec<usize> {
    let (size, mut sides) = (format.entrants_a_row(), sides.to_vec());
    if !is_replay {
        sides.reverse();
    }
    (0..size).flat_map(|partner| sides.iter().map(move |side| side * size + partner)).collect()
}
