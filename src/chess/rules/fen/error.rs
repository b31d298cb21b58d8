//! Why a typed position is refused. Seats are given by their titles, and squares by their names.

use crate::chess::rules::Kind;

#[derive(Clone, Debug, PartialEq, Eq, derive_more::From)]
pub enum FenError {
    /// With the ways of naming each seat.
    NoTurn(Vec<String>),
    RowCount {
        given: usize,
        wanted: usize,
    },
    /// Rows are counted from 1, as they are written.
    RowLength {
        row: usize,
        given: usize,
        wanted: usize,
    },
    /// With each seat's king, as examples.
    NotAMan {
        text: String,
        kings: Vec<String>,
    },
    /// A man stands where the board has no square.
    OffTheBoard {
        row: usize,
    },
    NoSuchSquare(String),
    SquareTwice(String),
    BadField(FenField, String),
    /// The game has no such field, or it is given twice.
    ExtraField(String),
    /// With the field as it is at the usual start.
    NoReserve(String),
    #[from]
    Impossible(Impossibility),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FenField {
    Castling,
    EnPassant,
    QuietTurns,
    Round,
    Reserve,
    Place,
    Checks,
    Seats,
}

/// Why no game could come to a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Impossibility {
    MissingKing(String),
    TooMany {
        seat: String,
        kind: Kind,
        most: usize,
    },
    TooManyPromoted(String),
    StrayPawn {
        seat: String,
        square: String,
    },
    /// The seat has just had its turn, and left this king attacked.
    CheckIgnored {
        seat: String,
        king: String,
    },
    TooManyCheckers(String),
    Castling {
        seat: String,
        king: String,
        rook: String,
    },
    EnPassant(String),
    CannotPlace(String),
    MenOfAbsentSeat(String),
    NobodyLeft,
}
