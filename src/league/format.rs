//! The kinds of season.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    /// Team games in which everyone partners everyone once and opposes everyone twice.
    Whist,
    /// Team games between fixed pairs, all against all. Entrants 0 and 1 are a pair, 2 and 3 the next.
    Pairs,
    RoundRobin,
    /// Everyone meets everyone twice, once in each seat.
    DoubleRoundRobin,
    /// Four-way games in which everyone meets everyone three times.
    Tables,
    /// Two teams, board against board, with a game in each colour. The first team's entrants come first.
    Match,
    MatchPairs,
    // People know these three by one name, since only one of them suits any game.
    KnockOut,
    KnockOutPairs,
    KnockOutTables,
}

impl Format {
    const ALL: [Format; 6] = [
        Self::Whist,
        Self::Pairs,
        Self::RoundRobin,
        Self::DoubleRoundRobin,
        Self::Tables,
        Self::KnockOut,
    ];

    /// The formats in which such a game can be played, the usual one first.
    pub fn suiting(seats: usize, has_teams: bool) -> &'static [Format] {
        match (seats, has_teams) {
            (4, true) => &[Self::Whist, Self::Pairs, Self::KnockOutPairs],
            (4, false) => &[Self::Tables, Self::KnockOutTables],
            (2, false) => &[Self::RoundRobin, Self::DoubleRoundRobin, Self::KnockOut],
            _ => &[],
        }
    }

    /// Whether the players in two seats of one game play against each other.
    pub fn opposes(self, seat: usize, other: usize) -> bool {
        seat % self.sides_a_game() != other % self.sides_a_game()
    }

    pub fn sides_a_game(self) -> usize {
        if matches!(self, Self::Tables | Self::KnockOutTables) { 4 } else { 2 }
    }

    pub fn is_cup(self) -> bool {
        matches!(self, Self::KnockOut | Self::KnockOutPairs | Self::KnockOutTables)
    }

    pub fn is_match(self) -> bool {
        matches!(self, Self::Match | Self::MatchPairs)
    }

    pub fn seats(self) -> usize {
        match self {
            Self::RoundRobin | Self::DoubleRoundRobin | Self::KnockOut | Self::Match => 2,
            _ => 4,
        }
    }

    /// How many entrants share one row of the table.
    pub fn entrants_a_row(self) -> usize {
        if matches!(self, Self::Pairs | Self::KnockOutPairs | Self::MatchPairs) { 2 } else { 1 }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Whist => "whist",
            Self::Pairs => "pairs",
            Self::RoundRobin => "round-robin",
            Self::DoubleRoundRobin => "double-round-robin",
            Self::Tables => "tables",
            Self::Match | Self::MatchPairs => "match",
            Self::KnockOut | Self::KnockOutPairs | Self::KnockOutTables => "knock-out",
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownFormat(pub String);

impl FromStr for Format {
    type Err = UnknownFormat;

    fn from_str(text: &str) -> Result<Self, UnknownFormat> {
        let name =
            text.trim().to_lowercase().replace([' ', '_'], "-").replace("knockout", "knock-out");
        let known = Self::ALL.into_iter().find(|known| known.to_string() == name);
        known.ok_or_else(|| UnknownFormat(text.into()))
    }
}
