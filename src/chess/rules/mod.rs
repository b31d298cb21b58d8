//! The engine: any board of up to four axes, two to four seats, and movement per seat.
//!
//! It knows no game by name. A game is a [`Spec`], compiled once into a [`Rules`]. A [`State`] is a game in play; a
//! search works on the bare [`Position`], through [`Rules::each_move`] and [`Rules::advance`].

mod attacks;
mod board;
mod compiled;
mod draws;
mod fen;
mod for_search;
mod generate;
mod man;
mod movement;
mod movement_names;
mod moves;
mod outcome;
mod perft;
mod play;
mod position;
mod position_text;
mod rays;
pub mod referee;
mod safety;
mod seat;
mod spec;
mod square;
mod state;

pub use attacks::Attacked;
pub use board::{Board, Delta};
pub use compiled::{Castle, Rules};
pub use draws::Material;
pub use fen::{FenError, FenField, Impossibility};
pub use man::{Kind, Man};
pub use movement::{Movement, MovementError, MovementPart, MovementRange, MovementUse};
pub use moves::Move;
pub use outcome::{BoardResult, Ending};
pub use perft::perft;
pub use play::Advance;
pub use position::{Position, scramble};
pub use rays::{Ray, Stride};
pub use safety::Threat;
pub use seat::Seat;
pub use spec::{ArmyColour, ArmySpec, ArmyStyle, Meta, Promotion, Spec, TableSide, Talk};
pub use square::{Square, Squares};
#[cfg(test)]
pub use state::MoveEffects;
pub use state::State;

#[cfg(test)]
mod tests;
