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
    /// How many positions it may visit for one move.
    pub(super) fn budget(self) -> u64 {
        match self {
            Level::Easy => 500,
            Level::Normal => 40_000,
            Level::Hard => 500_000,
        }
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
