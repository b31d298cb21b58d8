//! The commands, as a secretary runs them.
#![cfg(test)]

mod club;
mod computer;
mod games;
mod languages;
mod manual;
mod members;
mod positions;
mod records;
mod released;
mod seasons;
mod setting_up;
mod variants;
