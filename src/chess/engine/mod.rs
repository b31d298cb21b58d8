//! The computer player. It knows no game by name and reads no clock, so a state, a level and a seed always give the
//! same move.

mod analysis;
mod evaluate;
mod four_way;
mod kings;
mod level;
mod search;
mod survey;
mod tables;
mod terrain;
mod two_sides;

pub use analysis::{Analysis, Prospect, accepts_draw, analyse, choose};
pub use level::{Level, UnknownLevel};

#[cfg(test)]
mod tests;
