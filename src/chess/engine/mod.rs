//! The computer player. It knows no game by name and reads no clock, so a state, a level and a seed always give the
//! same move.

mod analysis;
#[cfg(any(test, feature = "internals"))]
mod breakdown;
mod evaluate;
mod exchange;
mod four_way;
mod history;
mod kings;
mod level;
mod men;
mod node;
mod pawns;
mod picker;
mod playtest;
mod prospects;
mod quiescence;
pub mod regression;
mod review;
mod root;
mod search;
mod self_play;
mod survey;
mod table;
mod terrain;
mod threats;
mod two_sides;
pub mod weights;

pub use analysis::{Analysis, Effort, Engine, Prospect, SHOWN_LINES, Variation};
pub use level::{Level, UnknownLevel};
pub use playtest::{ArrayFault, ManWorth};
pub use review::TurningPoint;
pub use self_play::{MOST_ROUNDS, SelfGame};

#[cfg(test)]
mod tests;
