//! Sharing out the four seats evenly, without changing who meets whom.

use super::Format;
use super::schedule::Rounds;

const ATTEMPTS: usize = 200_000;

/// The ways to reseat a table that keep its partnerships, as the old seat of each new one.
const RESEATINGS: [[usize; 4]; 7] = [
    [2, 1, 0, 3],
    [0, 3, 2, 1],
    [2, 3, 0, 1],
    [1, 0, 3, 2],
    [1, 2, 3, 0],
    [3, 0, 1, 2],
    [3, 2, 1, 0],
];

/// Reseats tables at random until everyone has each seat as often as any other, give or take one.
pub fn balance(format: Format, entrants: usize, mut rounds: Rounds) -> Rounds {
    let mut tally = Tally { times: vec![[0; 4]; entrants], squares: 0 };
    rounds.iter().flatten().for_each(|table| tally.add(table));
    let least = |times: &[usize; 4]| {
        let games: usize = times.iter().sum();
        (0..4).map(|seat| ((games + seat) / 4).pow(2)).sum::<usize>()
    };
    let goal: usize = tally.times.iter().map(least).sum();
    let mut best = (tally.squares, rounds.clone());
    let mut random = fastrand::Rng::with_seed(1);
    let mut pick = |below: usize| random.u32(..below as u32) as usize;
    for _ in 0..ATTEMPTS {
        if best.0 == goal {
            break;
        }
        let (round, game) = (pick(rounds.len()), pick(entrants / 4));
        let table = &mut rounds[round][game];
        let mut reseated = RESEATINGS[pick(RESEATINGS.len())].map(|seat| table[seat]);
        if format == Format::Tables {
            reseated.swap(0, pick(4));
        }
        let before = tally.squares;
        tally.remove(table);
        tally.add(&reseated);
        if tally.squares <= before || tally.squares <= before + 2 && pick(100) == 0 {
            table.copy_from_slice(&reseated);
        } else {
            tally.remove(&reseated);
            tally.add(table);
        }
        if tally.squares < best.0 {
            best = (tally.squares, rounds.clone());
        }
    }
    best.1
}

/// How often each entrant has each seat, and the sum of the squares of those counts.
struct Tally {
    times: Vec<[usize; 4]>,
    squares: usize,
}

impl Tally {
    fn add(&mut self, table: &[usize]) {
        for (seat, &entrant) in table.iter().enumerate() {
            self.squares += 2 * self.times[entrant][seat] + 1;
            self.times[entrant][seat] += 1;
        }
    }

    fn remove(&mut self, table: &[usize]) {
        for (seat, &entrant) in table.iter().enumerate() {
            self.times[entrant][seat] -= 1;
            self.squares -= 2 * self.times[entrant][seat] + 1;
        }
    }
}
