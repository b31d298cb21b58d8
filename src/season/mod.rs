//! Who plays whom in a season, and how they stand. Entrants are numbered from 0.

mod schedule;
mod seating;
mod shortfall;
mod standings;
mod starter;

pub use schedule::{Format, Schedule, ScheduleError, schedule};
pub use standings::{Finished, Standing, TieBreak, UnknownTieBreak, standings};

#[cfg(test)]
mod tests;
