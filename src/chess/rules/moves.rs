//! A move, as the generator makes it.

use super::{Kind, Square};

/// A move in some position. Only the generator makes them: text becomes a move by matching the legal ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub(super) kind: Kind,
    /// The same as `to` for a placement.
    pub(super) from: Square,
    pub(super) to: Square,
    pub(super) promotion: Option<Kind>,
    pub(super) manner: Manner,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Manner {
    Ordinary,
    Placement,
    LongStep,
    EnPassant { pawn: Square },
    Castling { rook: Square, crossed: Square },
}

impl Move {
    /// The kind of man that moves or is placed.
    pub fn kind(self) -> Kind {
        self.kind
    }

    /// `None` for a placement.
    pub fn from(self) -> Option<Square> {
        (self.manner != Manner::Placement).then_some(self.from)
    }

    pub fn to(self) -> Square {
        self.to
    }

    pub fn promotion(self) -> Option<Kind> {
        self.promotion
    }

    /// Where the pawn stands that this move takes en passant.
    pub fn en_passant(self) -> Option<Square> {
        match self.manner {
            Manner::EnPassant { pawn } => Some(pawn),
            _ => None,
        }
    }

    /// Where the rook stands that this move castles with.
    pub fn castling(self) -> Option<Square> {
        match self.manner {
            Manner::Castling { rook, .. } => Some(rook),
            _ => None,
        }
    }

    /// Where the man stands that this move captures, if it captures one.
    pub fn strikes(self) -> Square {
        self.en_passant().unwrap_or(self.to)
    }
}
