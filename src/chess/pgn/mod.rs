//! Game records in Portable Game Notation.
//!
//! Chess is written in the standard export format. The other games have the same shape, with these additions:
//!
//! | What | Example |
//! |---|---|
//! | the game and its options | `[Variant "corner"]`, `[Options "meta p1.R=NN"]` |
//! | a tag for each seat | `[Yellow "Ann"]`, `[WhiteA "Ann"]`, `[P3 "Ann"]` |
//! | a lost turn, a withdrawal | `--`, `p3-out` |
//! | a win for the first seat's team, or for the third of four players | `1-0`, `0-0-1-0` |

mod date;
mod details;
mod letters;
mod read;
mod result;
mod scan;
mod tokens;
mod write;

use crate::chess::notation::{Misread, Step};
use crate::chess::rules::{FenError, Seat, State};
use crate::chess::variants::GameError;

pub use details::{Annotation, Details, RULES_TAG, Tag};
pub use letters::PIECE_LETTERS;
pub use read::{MOST_PLIES, read_each};
pub use result::RecordedResult;
pub use write::write;

/// A game as it is written. One that has been read has [`ReadMove`]s.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record<Move = RecordedMove> {
    pub variant: String,
    /// As [`load`](crate::chess::variants::load) takes them, agreed ways of moving included.
    pub options: Vec<String>,
    /// None for the usual one.
    pub start: Option<State>,
    pub moves: Vec<Move>,
    pub result: RecordedResult,
    pub details: Details,
}

/// A legal step, with its plain form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadMove {
    pub step: Step,
    pub plain: String,
}

/// A move or a withdrawal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordedMove {
    /// Who moved or left.
    pub seat: Seat,
    /// The move number when it was made.
    pub round: u32,
    pub plain: String,
    /// As printed: short algebraic, or `p3-out`.
    pub text: String,
}

/// Games and lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RecordError {
    Empty,
    Malformed { game: usize, line: usize, reason: RecordFlaw },
    Move { game: usize, line: usize, round: u32, seat: String, text: String, reason: Box<Misread> },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RecordFlaw {
    Game(GameError),
    Position(FenError),
    /// A SetUp tag promises a position, and there is none.
    NoPosition,
    /// A closing bracket with nothing to close.
    Stray(char),
    OpenComment,
    OpenVariation,
    NullMove,
    TooManyMoves,
    /// The piece letters of both these languages read the whole game, and give different moves.
    TwoLanguages(&'static str, &'static str),
    /// This move cannot be read, and no one language has all of the game's piece letters.
    NoLanguage(String),
    /// The moves before this number are fewer than it says.
    MovesMissing {
        before: u32,
    },
    NotATag(String),
    NotAResult(String),
    /// The result has too few or too many figures for the game, unlike the example.
    ResultMisfit {
        example: String,
    },
    ResultAgainstMoves {
        declared: String,
        on_board: String,
    },
    ResultAgainstTag {
        line: usize,
    },
}

#[cfg(any(test, feature = "internals"))]
pub mod testing;
#[cfg(any(test, feature = "internals"))]
pub use testing::read;

/// Enough of a text from the file to recognise it by.
fn excerpt(text: &str) -> String {
    text.chars().take(40).collect()
}

#[cfg(test)]
mod tests;
