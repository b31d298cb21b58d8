//! Who plays whom in a season, and how they stand. Entrants are numbered from 0.

mod format;
mod pacing;
mod schedule;
mod seating;
mod shortfall;
mod standings;
mod starter;

pub use format::{Format, UnknownFormat};
pub use pacing::{Progress, ready};
pub use schedule::{Schedule, ScheduleError, schedule};
pub use shortfall::{BrokenPromise, Meeting, Shortfall, shortfall};
pub use standings::{Finished, StandingsRow, TieBreak, UnknownTieBreak, standings};

#[cfg(test)]
mod tests;
