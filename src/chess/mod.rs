//! The games themselves: their rules, their notations, PGN and the computer player. Pure.

pub mod engine;
pub mod notation;
pub mod pgn;
pub mod rules;
pub mod variants;
