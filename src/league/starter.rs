//! Schedules for tables of four, grown from their first round.
//!
//! The entrants stand in a circle, and each round is the one before with everybody moved on by one place. Two
//! entrants then meet as often as their distance round the circle occurs in the first round, so only that round has
//! to be found.

use super::Format;
use super::schedule::Rounds;

/// First rounds of exact whist schedules for 4, 5, 8, 9, 12, ... entrants, found by backtracking, which takes up to
/// a minute for the largest. The tests count every meeting.
#[rustfmt::skip]
const EXACT: &[&[[usize; 4]]] = &[
    &[[0, 1, 2, 3]], // 4
    &[[2, 3, 1, 0]], // 5
    &[[0, 7, 5, 1], [3, 2, 4, 6]], // 8
    &[[1, 7, 3, 6], [4, 2, 0, 5]], // 9
    &[[11, 4, 9, 5], [10, 1, 8, 7], [6, 0, 2, 3]], // 12
    &[[4, 7, 0, 9], [6, 8, 11, 5], [1, 10, 2, 3]], // 13
    &[[0, 15, 5, 7], [13, 3, 12, 1], [10, 11, 14, 4], [6, 2, 9, 8]], // 16
    &[[0, 8, 6, 3], [7, 9, 14, 13], [2, 15, 11, 1], [12, 4, 10, 5]], // 17
    &[[7, 10, 6, 16], [5, 18, 0, 2], [11, 17, 3, 15], [13, 8, 9, 1], [19, 4, 12, 14]], // 20
    &[[3, 8, 19, 0], [9, 15, 7, 16], [4, 2, 11, 5], [18, 13, 12, 1], [17, 10, 6, 14]], // 21
    &[[16, 6, 2, 4], [23, 17, 8, 13], [0, 5, 12, 15], [3, 9, 20, 10], [7, 21, 22, 1],
      [18, 14, 11, 19]], // 24
    &[[16, 22, 0, 10], [1, 9, 6, 11], [17, 21, 20, 13], [15, 2, 19, 8], [18, 4, 3, 5],
      [14, 23, 7, 12]], // 25
    &[[11, 25, 21, 22], [8, 10, 7, 12], [18, 6, 14, 1], [20, 15, 9, 0], [13, 2, 5, 23],
      [17, 27, 26, 19], [3, 4, 16, 24]], // 28
    &[[12, 0, 9, 7], [10, 14, 20, 8], [13, 27, 1, 22], [16, 17, 2, 6], [3, 4, 11, 24],
      [23, 18, 21, 5], [15, 25, 19, 26]], // 29
    &[[15, 6, 27, 11], [28, 12, 29, 19], [14, 22, 3, 20], [10, 30, 23, 16], [17, 18, 21, 31],
      [4, 24, 1, 2], [26, 8, 5, 0], [25, 13, 9, 7]], // 32
    &[[20, 0, 1, 13], [2, 10, 8, 31], [22, 3, 17, 4], [29, 28, 11, 6], [24, 18, 16, 27],
      [26, 21, 30, 5], [25, 7, 23, 14], [19, 12, 9, 15]], // 33
    &[[29, 8, 5, 9], [28, 11, 24, 18], [13, 33, 26, 10], [16, 35, 22, 17], [25, 32, 6, 30],
      [31, 21, 23, 0], [4, 3, 14, 12], [19, 7, 1, 27], [2, 20, 34, 15]], // 36
    &[[25, 2, 17, 14], [20, 3, 6, 18], [32, 16, 12, 27], [21, 29, 5, 22], [7, 8, 13, 26],
      [10, 4, 11, 1], [35, 9, 30, 0], [31, 19, 33, 23], [34, 28, 24, 15]], // 37
    &[[38, 7, 9, 39], [33, 18, 27, 20], [24, 14, 11, 13], [12, 26, 3, 2], [34, 4, 23, 16],
      [8, 31, 30, 35], [37, 29, 17, 32], [21, 10, 28, 15], [6, 0, 22, 25], [19, 5, 1, 36]], // 40
    &[[6, 21, 3, 27], [23, 0, 34, 2], [39, 38, 7, 14], [33, 29, 19, 30], [10, 9, 25, 22],
      [31, 1, 36, 17], [18, 13, 11, 5], [32, 37, 28, 15], [35, 8, 12, 20], [24, 16, 4, 26]], // 41
];

const EXCHANGES: usize = 60_000;

pub fn rounds(format: Format, entrants: usize) -> Rounds {
    let circle = Circle::of(entrants);
    let exact = EXACT.get(entrants / 4 * 2 - 2 + entrants % 4).filter(|_| entrants % 4 < 2);
    let first =
        exact.map_or_else(|| nearest(format, circle), |tables| tables.as_flattened().to_vec());
    let table =
        |table: &[usize], turn| table.iter().map(|&entrant| circle.moved(entrant, turn)).collect();
    (0..circle.places)
        .map(|turn| first.chunks_exact(4).map(|seats| table(seats, turn)).collect())
        .collect()
}

#[derive(Clone, Copy)]
struct Circle {
    entrants: usize,
    /// When nobody has to rest, the last entrant stands in the middle and does not move.
    places: usize,
}

impl Circle {
    fn of(entrants: usize) -> Circle {
        Circle { entrants, places: entrants - usize::from(entrants.is_multiple_of(4)) }
    }

    fn moved(self, entrant: usize, turn: usize) -> usize {
        match self.places {
            places if entrant == places => entrant,
            // No circle of nine gives an exact schedule, but a 3 x 3 square that wraps both ways does.
            9 => (entrant / 3 + turn / 3) % 3 * 3 + (entrant + turn) % 3,
            places => (entrant + turn) % places,
        }
    }

    /// How far on `to` stands from `from`; 0 if either is in the middle.
    fn distance(self, from: usize, to: usize) -> usize {
        if from.max(to) == self.places { 0 } else { (to + self.places - from) % self.places }
    }

    /// The sum of the squared numbers of meetings, which is least when they are most even. A repeated partner
    /// weighs more than a repeated opponent, and never being opponents weighs extra.
    fn unevenness(self, format: Format, order: &[usize]) -> usize {
        let mut meetings = vec![[0; 2]; self.places];
        for table in order.chunks_exact(4) {
            for (seat, other) in [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)] {
                let role = usize::from(format.opposes(seat, other));
                let distance = self.distance(table[seat], table[other]);
                meetings[distance][role] += 1;
                if distance > 0 {
                    meetings[self.places - distance][role] += 1;
                }
            }
        }
        let cost = |&[partners, opponents]: &[usize; 2]| {
            3 * partners * partners + opponents * opponents + 2 * usize::from(opponents == 0)
        };
        meetings.iter().map(cost).sum()
    }
}

/// The most even first round met with while exchanging entrants at random. Those left over at the end rest.
fn nearest(format: Format, circle: Circle) -> Vec<usize> {
    let mut random = fastrand::Rng::with_seed(1);
    let mut pick = |below: usize| random.u32(..below as u32) as usize;
    let mut order: Vec<usize> = (0..circle.entrants).collect();
    let mut cost = circle.unevenness(format, &order);
    let mut best = (cost, order.clone());
    for _ in 0..EXCHANGES {
        let (one, other) = (pick(circle.entrants), pick(circle.entrants));
        order.swap(one, other);
        let new_cost = circle.unevenness(format, &order);
        // A step for the worse, now and then, leads out of a dead end.
        if new_cost <= cost || new_cost <= cost + 8 && pick(40) == 0 {
            cost = new_cost;
        } else {
            order.swap(one, other);
        }
        if cost < best.0 {
            best = (cost, order.clone());
        }
    }
    best.1
}
