//! Who plays whom in a season, and how they stand. Entrants are numbered from 0.

mod bracket;
mod format;
mod pacing;
mod schedule;
mod seating;
mod seeding;
mod shortfall;
mod standings;
mod starter;

pub use bracket::{Advancement, Bracket, Tie, TieGame, TieState};
pub use format::{Format, UnknownFormat};
pub use pacing::{Progress, ready};
pub use schedule::{
    MOST_ENTRANTS, Rounds, ScheduleError, check_size, in_sections, schedule, section_sizes,
};
pub use seeding::{seats_in_tie, seeded};
pub use shortfall::{BrokenPromise, Meeting, Shortfall, shortfall};
pub use standings::{Finished, StandingsRow, TieBreak, UnknownTieBreak, standings};

#[cfg(test)]
mod tests;
