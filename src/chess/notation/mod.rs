//! Moves as text.
//!
//! Text is parsed into every reading that it allows, and those are matched against the legal moves. One match is
//! the move, several are put to the player, and none gets the reason.

mod algebraic;
mod alphabet;
mod descriptive;
mod misread;
mod obstacles;
mod pattern;
mod read;
mod reasons;
mod split;
mod syntax;
mod tokens;
mod write;
mod write_descriptive;

use serde::{Deserialize, Serialize};

pub use alphabet::Alphabet;
pub use misread::{CheckedKing, Hindrance, Illegality, ManOn, Misread, MoveAim, Movers};
pub use read::{Step, read, read_step, says_placement};
pub use split::split;
pub use syntax::{looks_like_move, mentions_a_move};
pub use write::{MoveForms, long, out, plain, write};

/// How a player likes to see moves. Every notation is read whatever he chooses, except that German piece letters
/// are read only from those who choose them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Notation {
    #[default]
    Long,
    Short,
    Descriptive,
    Iccf,
    /// Long algebraic with K, D, T, L and S.
    German,
}

#[cfg(test)]
mod tests;
