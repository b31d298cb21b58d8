//! Measuring a schedule against what its format promises.

use std::collections::BTreeMap;

use super::Format;

/// The promises of its format that a schedule does not keep. Never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shortfall(pub Vec<BrokenPromise>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BrokenPromise {
    pub meeting: Meeting,
    /// How often any two entrants should meet so.
    pub times: usize,
    /// For each number of such meetings, how many pairs of entrants have it.
    pub spread: BTreeMap<usize, usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meeting {
    AsPartners,
    AsOpponents,
    AtTable,
}

/// `tables` has the entrants of every game, in seat order. `None` if every promise is kept.
pub fn shortfall(format: Format, entrants: usize, tables: &[Vec<usize>]) -> Option<Shortfall> {
    let promises: &[(Meeting, usize)] = match format {
        Format::Whist => &[(Meeting::AsPartners, 1), (Meeting::AsOpponents, 2)],
        Format::Tables => &[(Meeting::AtTable, 3)],
        _ => &[],
    };
    let broken = promises.iter().filter_map(|&(meeting, times)| {
        let opposed = meeting != Meeting::AsPartners;
        let spread = spread(entrants, tables, |seat, other| format.opposes(seat, other) == opposed);
        spread.keys().ne([&times]).then_some(BrokenPromise { meeting, times, spread })
    });
    Some(Shortfall(broken.collect())).filter(|shortfall| !shortfall.0.is_empty())
}

fn spread(
    entrants: usize,
    tables: &[Vec<usize>],
    counts: impl Fn(usize, usize) -> bool,
) -> BTreeMap<usize, usize> {
    let pairs = |count: usize| (0..count).flat_map(|one| (0..one).map(move |other| (one, other)));
    let mut meetings: BTreeMap<_, usize> = pairs(entrants).map(|pair| (pair, 0)).collect();
    for table in tables {
        for (seat, other) in pairs(table.len()).filter(|&(seat, other)| counts(seat, other)) {
            let (one, other) = (table[seat], table[other]);
            *meetings.entry((one.max(other), one.min(other))).or_default() += 1;
        }
    }
    let mut spread = BTreeMap::new();
    meetings.into_values().for_each(|count| *spread.entry(count).or_default() += 1);
    spread
}
