//! The club's decisions: who may do what, what follows from it, and who must be told.
//!
//! Everything here is values. A function returns its result or a [`Refusal`], and leaves a [`Notice`] in the
//! [`Transaction`] for each person who must be told. The layers above put those into words and queue them as letters.

pub mod arbiters;
pub mod commands;
pub mod computer;
pub mod delivery;
pub mod due;
pub mod evidence;
pub mod games;
pub mod members;
mod model;
pub mod restore;
pub mod seasons;
pub mod secretary;
#[cfg(test)]
mod tests;

pub use model::*;
