//! How hard the computer thinks.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Level {
    /// How many positions it may visit for one move. `Hard` is as many as take under two seconds in chess.
    pub fn nodes(self) -> u64 {
        match self {
            Level::Easy => 100,
            Level::Normal => 60_000,
            Level::Hard => 1_400_000,
        }
    }

    /// How much worse than the best a move may seem and still be played. A pawn of chess is about 100.
    pub fn whim(self) -> i32 {
        if self == Level::Easy { 150 } else { 0 }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Level::Easy => "easy",
            Level::Normal => "normal",
            Level::Hard => "hard",
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownLevel(pub String);

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Level, UnknownLevel> {
        let is_named = |level: &Level| level.to_string().eq_ignore_ascii_case(text.trim());
        [Level::Easy, Level::Normal, Level::Hard]
            .into_iter()
            .find(is_named)
            .ok_or_else(|| UnknownLevel(text.into()))
    }
}
