//! Which games start when each entrant may have only so many at once.

use std::collections::{HashMap, HashSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Waiting,
    Playing,
    Over,
    /// It will never start, since one of its entrants has withdrawn.
    Cancelled,
}

/// Of these games, given in round order with their entrants, the places of those that can start now.
///
/// Nobody's game overtakes an earlier one of his. So the games that have started depend only on which have ended, and
/// not on the order in which they did.
pub fn ready(games: &[(&[usize], Progress)], limit: Option<usize>) -> Vec<usize> {
    let mut in_hand: HashMap<usize, usize> = HashMap::new();
    for (entrants, _) in games.iter().filter(|(_, progress)| *progress == Progress::Playing) {
        entrants.iter().for_each(|&entrant| *in_hand.entry(entrant).or_default() += 1);
    }
    let (mut queueing, mut ready) = (HashSet::new(), Vec::new());
    for (place, &(entrants, progress)) in games.iter().enumerate() {
        let is_free = |entrant: &usize| {
            let has_room = |limit| in_hand.get(entrant).is_none_or(|&games| games < limit);
            !queueing.contains(entrant) && limit.is_none_or(has_room)
        };
        match progress {
            Progress::Waiting if entrants.iter().all(is_free) => {
                entrants.iter().for_each(|&entrant| *in_hand.entry(entrant).or_default() += 1);
                ready.push(place);
            }
            Progress::Waiting => queueing.extend(entrants.iter().copied()),
            Progress::Playing | Progress::Over | Progress::Cancelled => {}
        }
    }
    ready
}
