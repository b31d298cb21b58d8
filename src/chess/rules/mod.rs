//! The rules: any board of up to four axes, two to four seats, and movement per seat.
//!
//! It knows no game by name. A game is a [`Spec`], compiled once into a [`Rules`]. A [`State`] is a game in play; a
//! search works on the bare [`Position`], through [`Rules::each_move`] and [`Rules::advance`].

mod army;
mod attack_lines;
mod attacks;
mod betza;
mod board;
mod castling;
mod compiled;
mod draws;
mod fen;
mod for_search;
mod generate;
mod goals;
mod laws;
mod man;
mod movement;
mod moves;
mod outcome;
mod perft;
mod play;
mod position;
mod position_text;
mod rays;
mod referee;
mod safety;
mod seat;
mod settings;
mod spec;
mod square;
mod state;

pub use army::{ArmyColour, ArmySpec, ArmyStyle, Powers, Promotion, TableSide};
pub use attacks::Attacked;
pub use betza::{Betza, BetzaTerm, deltas};
pub use board::{Board, Delta};
pub use castling::Castle;
pub use compiled::Rules;
pub use fen::{FenError, FenField, Impossibility};
pub use generate::Generator;
pub use laws::{Kings, Laws, Worth};
pub use man::{Kind, Man};
pub use movement::{Movement, MovementError, MovementPart, MovementRange, MovementUse};
pub use moves::Move;
pub use outcome::{BoardResult, Ending};
pub use perft::perft;
pub use play::Advance;
pub use position::{Position, scramble};
pub use rays::{Passage, Ray, Stride};
pub use safety::{Objection, Threat};
pub use seat::Seat;
pub use spec::{Castling, Definition, Figure, ManSpec, Meta, Provenance, Spec, Talk};
pub use square::{GRID, Square, Squares};
#[cfg(test)]
pub use state::MoveEffects;
pub use state::{Shift, State};

#[cfg(test)]
mod tests;
