//! The table of a season. Points are multiples of a quarter, so they and their products are exact as floats.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Format;

/// A game with a result. Every field but the first lists seats, as places in `entrants`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Finished {
    /// Those whom the schedule seated, in seat order. A substitute's result counts for the entrant he replaced.
    pub entrants: Vec<usize>,
    /// Empty for a draw.
    pub winners: Vec<usize>,
    /// A forfeit is a loss, even if the others went on to draw.
    pub forfeited: Vec<usize>,
    pub substituted: Vec<usize>,
    /// With no share in a draw: out of a four-way game before it ended, or ruled to have lost.
    pub eliminated: Vec<usize>,
}

/// Scripts read these keys.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct StandingsRow {
    /// From 1. Entrants whom nothing separates share a rank, and as many ranks are then skipped.
    pub rank: usize,
    /// With fixed pairs, the number of the pair.
    #[serde(skip)]
    pub entrant: usize,
    /// 1 for a win. A draw is worth a half, or in a four-way game a quarter.
    pub points: f64,
    pub played: usize,
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
    /// Games that he forfeited.
    pub forfeits: usize,
    /// Games won in which an opponent forfeited.
    pub won_by_forfeit: usize,
    /// Games in which someone else took his seat.
    pub substitutions: usize,
    /// His figure for each tie-break, in the declared order.
    pub tie_breaks: Vec<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TieBreak {
    /// Wins less losses against the entrants who are still level with him.
    HeadToHead,
    /// Each opponent's points, times the points scored in the game against him.
    SonnebornBerger,
    Wins,
    FewestForfeits,
}

impl TieBreak {
    /// In the usual order.
    pub const ALL: [TieBreak; 4] =
        [TieBreak::HeadToHead, TieBreak::SonnebornBerger, TieBreak::Wins, TieBreak::FewestForfeits];
}

impl fmt::Display for TieBreak {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            TieBreak::HeadToHead => "head-to-head",
            TieBreak::SonnebornBerger => "sonneborn-berger",
            TieBreak::Wins => "wins",
            TieBreak::FewestForfeits => "fewest-forfeits",
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownTieBreak(pub String);

impl FromStr for TieBreak {
    type Err = UnknownTieBreak;

    fn from_str(text: &str) -> Result<TieBreak, UnknownTieBreak> {
        let name = text.trim().to_lowercase().replace([' ', '_'], "-");
        TieBreak::ALL
            .into_iter()
            .find(|known| known.to_string() == name)
            .ok_or_else(|| UnknownTieBreak(text.into()))
    }
}

/// One row for each entrant, or for each fixed pair, best first. Full ties are listed in order of entry.
pub fn standings(
    format: Format,
    entrants: usize,
    games: &[Finished],
    tie_breaks: &[TieBreak],
) -> Vec<StandingsRow> {
    if format.entrants_a_row() == 2 {
        let games: Vec<Finished> = games.iter().map(Finished::between_pairs).collect();
        return standings(Format::RoundRobin, entrants / 2, &games, tie_breaks);
    }
    let mut rows: Vec<StandingsRow> =
        (0..entrants).map(|entrant| totals(format, games, entrant)).collect();
    let points: Vec<f64> = rows.iter().map(|row| row.points).collect();
    let is_level =
        |a: &StandingsRow, b: &StandingsRow| a.points == b.points && a.tie_breaks == b.tie_breaks;
    rows.sort_by(|a, b| b.points.total_cmp(&a.points));
    for &tie_break in tie_breaks {
        for group in rows.chunk_by_mut(is_level) {
            let level: Vec<usize> = group.iter().map(|row| row.entrant).collect();
            for row in group.iter_mut() {
                let meetings = meetings(format, games, row.entrant);
                row.tie_breaks.push(figure(tie_break, row, meetings, &level, &points));
            }
            let sign = if tie_break == TieBreak::FewestForfeits { -1.0 } else { 1.0 };
            let merit =
                |row: &StandingsRow| row.tie_breaks.last().map_or(0.0, |figure| sign * figure);
            group.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
        }
    }
    let mut rank = 1;
    for group in rows.chunk_by_mut(is_level) {
        group.iter_mut().for_each(|row| row.rank = rank);
        rank += group.len();
    }
    rows
}

impl Finished {
    /// The same game as one of two seats, each held by a pair.
    fn between_pairs(&self) -> Finished {
        let sides = |seats: &[usize]| seats.iter().map(|seat| seat % 2).collect();
        Finished {
            entrants: self.entrants.iter().take(2).map(|entrant| entrant / 2).collect(),
            winners: sides(&self.winners),
            forfeited: sides(&self.forfeited),
            substituted: sides(&self.substituted),
            eliminated: sides(&self.eliminated),
        }
    }

    fn points(&self, format: Format, seat: usize) -> f64 {
        match format {
            _ if self.winners.contains(&seat) => 1.0,
            _ if !self.winners.is_empty() => 0.0,
            _ if self.forfeited.contains(&seat) || self.eliminated.contains(&seat) => 0.0,
            Format::Tables | Format::KnockOutTables => 0.25,
            _ => 0.5,
        }
    }
}

/// Each game that the entrant played, with his seat in it.
fn games_of(games: &[Finished], entrant: usize) -> impl Iterator<Item = (&Finished, usize)> {
    let seat_in = move |game: &Finished| game.entrants.iter().position(|&seated| seated == entrant);
    games.iter().filter_map(move |game| Some((game, seat_in(game)?)))
}

fn totals(format: Format, games: &[Finished], entrant: usize) -> StandingsRow {
    let mut row = StandingsRow { entrant, ..StandingsRow::default() };
    for (game, seat) in games_of(games, entrant) {
        let (points, won) = (game.points(format, seat), game.winners.contains(&seat));
        row.points += points;
        row.played += 1;
        row.won += usize::from(won);
        row.drawn += usize::from(!won && points > 0.0);
        row.lost += usize::from(points == 0.0);
        row.forfeits += usize::from(game.forfeited.contains(&seat));
        row.won_by_forfeit +=
            usize::from(won && game.forfeited.iter().any(|&other| format.opposes(seat, other)));
        row.substitutions += usize::from(game.substituted.contains(&seat));
    }
    row
}

/// One opponent in one game, and what each of the two scored in it.
struct Encounter {
    opponent: usize,
    scored: f64,
    conceded: f64,
}

fn meetings(format: Format, games: &[Finished], entrant: usize) -> impl Iterator<Item = Encounter> {
    games_of(games, entrant).flat_map(move |(game, seat)| {
        let opposing = (0..game.entrants.len()).filter(move |&other| format.opposes(seat, other));
        opposing.map(move |other| Encounter {
            opponent: game.entrants[other],
            scored: game.points(format, seat),
            conceded: game.points(format, other),
        })
    })
}

fn figure(
    tie_break: TieBreak,
    row: &StandingsRow,
    meetings: impl Iterator<Item = Encounter>,
    level: &[usize],
    points: &[f64],
) -> f64 {
    // Folds rather than sums, since an empty sum of floats is -0.
    match tie_break {
        TieBreak::HeadToHead => meetings
            .filter(|met| level.contains(&met.opponent))
            .fold(0.0, |sum, met| sum + met.scored - met.conceded),
        TieBreak::SonnebornBerger => meetings
            .fold(0.0, |sum, met| sum + met.scored * points.get(met.opponent).unwrap_or(&0.0)),
        TieBreak::Wins => row.won as f64,
        TieBreak::FewestForfeits => row.forfeits as f64,
    }
}
