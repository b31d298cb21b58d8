//! Time controls, as values.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::time::{DAY, HOUR, Seconds};

const LONGEST: Seconds = 3650 * DAY;
const USUAL_CAP: Seconds = 30 * DAY;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Clock {
    None,
    PerMove(Seconds),
    Bank { start: Seconds, increment: Seconds, cap: Seconds },
    Periods { moves: u32, time: Seconds },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OnTimeout {
    Forfeit,
    Substitute,
    Partner,
    Computer,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TimeControl {
    pub clock: Clock,
    pub grace: Seconds,
    pub on_timeout: OnTimeout,
}

/// Text that could not be read, as it was typed.
#[derive(Clone, Debug, PartialEq)]
pub enum TimeControlError {
    Span(String),
    Clock(String),
    OnTimeout(String),
}

impl TimeControl {
    pub fn usual(seats: usize) -> Self {
        Self {
            clock: Clock::Bank { start: 10 * DAY, increment: DAY, cap: USUAL_CAP },
            grace: 3 * DAY,
            on_timeout: if seats > 2 { OnTimeout::Substitute } else { OnTimeout::Forfeit },
        }
    }
}

impl Clock {
    pub fn at_start(self) -> Seconds {
        match self {
            Self::None => 0,
            Self::PerMove(time) | Self::Bank { start: time, .. } | Self::Periods { time, .. } => {
                time
            }
        }
    }

    /// What that move adds to the time in hand. With a time for each move, nothing is in hand.
    pub(super) fn increment(self, left: Seconds, made: u32) -> Seconds {
        match self {
            Self::None | Self::PerMove(_) => 0,
            Self::Bank { .. } | Self::Periods { .. } => self.after_move(left, made) - left.max(0),
        }
    }

    /// The time for the next turn, after the player's `made`th move left him `left`.
    pub(super) fn after_move(self, left: Seconds, made: u32) -> Seconds {
        let left = left.max(0);
        match self {
            Self::None | Self::PerMove(_) => self.at_start(),
            // The cap stops the increment; it never takes back time that was given.
            Self::Bank { increment, cap, .. } => (left + increment).min(cap.max(left)),
            Self::Periods { moves, time } => {
                (left + if made.is_multiple_of(moves) { time } else { 0 }).min(LONGEST)
            }
        }
    }
}

/// Reads `3d`, `+3d` or `-12h`.
pub fn parse_signed_span(text: &str) -> Result<Seconds, TimeControlError> {
    match text.strip_prefix('-') {
        Some(span) => parse_span(span).map(|seconds| -seconds),
        None => parse_span(text.trim_start_matches('+')),
    }
}

/// Reads `3d`, `12 hours`, `2w` or a bare `0`.
pub fn parse_span(text: &str) -> Result<Seconds, TimeControlError> {
    let lower = text.trim().to_lowercase();
    let unit = lower.trim_start_matches(|c: char| c.is_ascii_digit());
    let count = lower.strip_suffix(unit).and_then(|digits| digits.parse::<Seconds>().ok());
    let unit = match unit.trim() {
        "h" | "hour" | "hours" => Some(HOUR),
        "d" | "day" | "days" => Some(DAY),
        "w" | "week" | "weeks" => Some(7 * DAY),
        "" if count == Some(0) => Some(DAY),
        _ => None,
    };
    let seconds = count.zip(unit).and_then(|(count, unit)| count.checked_mul(unit));
    seconds.filter(|&seconds| seconds <= LONGEST).ok_or_else(|| TimeControlError::Span(text.into()))
}

impl FromStr for Clock {
    type Err = TimeControlError;

    fn from_str(text: &str) -> Result<Self, TimeControlError> {
        let lower = text.trim().to_lowercase().replace("max", "/").replace("cap", "/");
        let positive = |span: &str| parse_span(span).ok().filter(|&seconds| seconds > 0);
        let read = || {
            if lower == "none" {
                return Some(Self::None);
            }
            if let Some((start, rest)) = lower.split_once('+') {
                let start = positive(start)?;
                let mut parts =
                    rest.split(['/', ',', ':', '=']).filter(|part| !part.trim().is_empty());
                let increment = parse_span(parts.next()?).ok()?;
                let cap = parts.next().map_or(Some(USUAL_CAP.max(start)), positive)?;
                return (cap >= start && parts.next().is_none()).then_some(Self::Bank {
                    start,
                    increment,
                    cap,
                });
            }
            match lower.split_once('/') {
                Some((moves, time)) => Some(Self::Periods {
                    moves: moves.trim().parse().ok().filter(|&n| n > 0)?,
                    time: positive(time)?,
                }),
                None => positive(&lower).map(Self::PerMove),
            }
        };
        read().ok_or_else(|| TimeControlError::Clock(text.into()))
    }
}

impl fmt::Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let span = |s: Seconds| {
            if s % DAY == 0 { format!("{}d", s / DAY) } else { format!("{}h", s / HOUR) }
        };
        match *self {
            Self::None => write!(f, "none"),
            Self::PerMove(time) => write!(f, "{}", span(time)),
            Self::Bank { start, increment, cap: USUAL_CAP } => {
                write!(f, "{}+{}", span(start), span(increment))
            }
            Self::Bank { start, increment, cap } => {
                write!(f, "{}+{}/{}", span(start), span(increment), span(cap))
            }
            Self::Periods { moves, time } => write!(f, "{moves}/{}", span(time)),
        }
    }
}

impl FromStr for OnTimeout {
    type Err = TimeControlError;

    fn from_str(text: &str) -> Result<Self, TimeControlError> {
        match text.trim().to_lowercase().as_str() {
            "forfeit" => Ok(Self::Forfeit),
            "substitute" => Ok(Self::Substitute),
            "partner" => Ok(Self::Partner),
            "computer" => Ok(Self::Computer),
            _ => Err(TimeControlError::OnTimeout(text.into())),
        }
    }
}
