//! Measuring a schedule against what its format promises.

use std::collections::BTreeMap;

use super::Format;
use super::schedule::Rounds;
use crate::wording::listed;

/// `None` if every promise is kept.
pub fn describe(format: Format, entrants: usize, rounds: &Rounds) -> Option<String> {
    let promises: &[(&str, bool, usize)] = match format {
        Format::Whist => &[("are partners", false, 1), ("are opponents", true, 2)],
        Format::Tables => &[("meet", true, 3)],
        Format::Pairs | Format::RoundRobin | Format::DoubleRoundRobin => &[],
    };
    let broken = promises.iter().filter_map(|&(verb, opposed, promised)| {
        let spread = spread(entrants, rounds, |seat, other| format.opposes(seat, other) == opposed);
        let part = |(&count, pairs): (&usize, &usize)| format!("{} for {pairs}", times(count));
        let parts: Vec<String> = spread.iter().rev().map(part).collect();
        let pairs: usize = spread.values().sum();
        let is_kept = spread.keys().eq([&promised]);
        (!is_kept).then(|| {
            format!(
                "Ideally any two players {verb} {}; here it is {} of the {pairs} pairs.",
                times(promised),
                listed(parts)
            )
        })
    });
    Some(broken.collect::<Vec<_>>().join(" ")).filter(|text| !text.is_empty())
}

/// For each number of meetings in such seats, how many pairs of entrants have it.
fn spread(
    entrants: usize,
    rounds: &Rounds,
    counts: impl Fn(usize, usize) -> bool,
) -> BTreeMap<usize, usize> {
    let mut meetings: Vec<Vec<usize>> = (0..entrants).map(|entrant| vec![0; entrant]).collect();
    for table in rounds.iter().flatten() {
        for (seat, &entrant) in table.iter().enumerate() {
            for (_, &other) in
                table[..seat].iter().enumerate().filter(|&(other, _)| counts(seat, other))
            {
                meetings[entrant.max(other)][entrant.min(other)] += 1;
            }
        }
    }
    let mut spread = BTreeMap::new();
    meetings.into_iter().flatten().for_each(|count| *spread.entry(count).or_default() += 1);
    spread
}

fn times(count: usize) -> String {
    match count {
        0 => "never".into(),
        1 => "once".into(),
        2 => "twice".into(),
        3 => "three times".into(),
        4 => "four times".into(),
        _ => format!("{count} times"),
    }
}
