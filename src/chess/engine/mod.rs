//! The computer player. It knows no game by name, reads no clock and draws no lots, so a state and a level always
//! give the same move.

mod analysis;
mod evaluate;
mod four_way;
mod kings;
mod level;
mod memory;
mod search;
mod survey;
mod terrain;
mod two_sides;

pub use analysis::{Analysis, Prospect, accepts_draw, analyse};
pub use level::{Level, UnknownLevel};

#[cfg(test)]
mod tests;
