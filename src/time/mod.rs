//! Instants, lengths of time and time zones.

pub mod dates;
pub mod jumps;
mod zone;

use chrono::{DateTime, TimeDelta, Utc};

pub use zone::{UnknownZone, Zone};

pub type Time = DateTime<Utc>;
pub type Seconds = i64;

pub const HOUR: Seconds = 3600;
pub const DAY: Seconds = 24 * HOUR;

/// Earlier, if `seconds` is below zero.
pub fn later(time: Time, seconds: Seconds) -> Time {
    TimeDelta::try_seconds(seconds).and_then(|span| time.checked_add_signed(span)).unwrap_or(time)
}
