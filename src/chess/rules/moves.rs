//! A move, as the generator makes it.

use super::{Kind, Square};

/// A move in some position. Only the generator makes them: text becomes a move by matching the legal ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub(super) kind: Kind,
    /// The same as `to` for a placement or a drop.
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
    Castling { rook: Square, rook_to: Square, king_to: Square },
}

impl Move {
    /// The kind of man that moves or is placed.
    pub fn kind(self) -> Kind {
        self.kind
    }

    /// The kind that he is afterwards.
    pub fn becomes(self) -> Kind {
        self.promotion.unwrap_or(self.kind)
    }

    /// `None` for a placement.
    pub fn from(self) -> Option<Square> {
        (self.manner != Manner::Placement).then_some(self.from)
    }

    /// As it is written, so for some castling the rook's square.
    pub fn to(self) -> Square {
        self.to
    }

    /// Where the man ends up.
    pub fn lands(self) -> Square {
        if let Manner::Castling { king_to, .. } = self.manner { king_to } else { self.to }
    }

    pub(super) fn moves_two_men(self) -> bool {
        matches!(self.manner, Manner::EnPassant { .. } | Manner::Castling { .. })
    }

    /// Tells it from the other moves of its position. It is never 0, and fits in 21 bits.
    pub fn number(self) -> u32 {
        let kind = self.becomes().index() + 1;
        (self.from.index() | self.to.index() << 8 | kind << 16) as u32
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
