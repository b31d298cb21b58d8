//! Why a set position or its moves are refused, in words.

use crate::chess::rules::{FenError, FenField, Impossibility};
use crate::game::StartError;
use crate::language::{Language, Worded, escaped, say};

impl Worded for FenError {
    fn words(&self, lang: &Language) -> String {
        let reason = match self {
            Self::Impossible(why) => return say!(lang, "fen-impossible", reason = why.words(lang)),
            Self::NoTurn(seats) => say!(lang, "fen-no-turn", seats = lang.choices(seats)),
            Self::RowCount { given, wanted } => say!(lang, "fen-row-count", given, wanted),
            Self::RowLength { row, given, wanted } => {
                say!(lang, "fen-row-length", row, given, wanted)
            }
            Self::NotAMan { text, kings } => {
                say!(lang, "fen-not-a-man", text = escaped(text), kings = lang.list(kings))
            }
            Self::OffTheBoard { row } => say!(lang, "fen-off-the-board", row),
            Self::NoSuchSquare(text) => say!(lang, "fen-no-such-square", text = escaped(text)),
            Self::SquareTwice(square) => say!(lang, "fen-square-twice", square),
            Self::ExtraField(text) => say!(lang, "fen-extra-field", text = escaped(text)),
            Self::NoReserve(example) => say!(lang, "fen-no-reserve", example),
            Self::BadField(field, text) => bad_field(lang, *field, escaped(text)),
        };
        say!(lang, "fen-unreadable", reason)
    }
}

fn bad_field(lang: &Language, field: FenField, text: String) -> String {
    match field {
        FenField::Castling => say!(lang, "fen-bad-castling", text),
        FenField::EnPassant => say!(lang, "fen-bad-en-passant", text),
        FenField::QuietTurns => say!(lang, "fen-bad-quiet-turns", text),
        FenField::Round => say!(lang, "fen-bad-round", text),
        FenField::Reserve => say!(lang, "fen-bad-reserve", text),
        FenField::Place => say!(lang, "fen-bad-place", text),
        FenField::Checks => say!(lang, "fen-bad-checks", text),
        FenField::Seats => say!(lang, "fen-bad-seats", text),
    }
}

impl Worded for Impossibility {
    fn words(&self, lang: &Language) -> String {
        match self {
            Self::MissingKing(seat) => say!(lang, "fen-missing-king", seat = lang.seat(seat)),
            Self::TooMany { seat, kind, most } => {
                say!(lang, "fen-too-many", seat = lang.seat(seat), kind = lang.man_key(*kind), most)
            }
            Self::TooManyPromoted(seat) => {
                say!(lang, "fen-too-many-promoted", seat = lang.seat(seat))
            }
            Self::StrayPawn { seat, square } => {
                say!(lang, "fen-stray-pawn", seat = lang.seat(seat), square)
            }
            Self::CheckIgnored { seat, king } => {
                say!(lang, "fen-check-ignored", seat = lang.seat(seat), king)
            }
            Self::TooManyCheckers(king) => say!(lang, "fen-too-many-checkers", king),
            Self::Castling { seat, king, rook } => {
                say!(lang, "fen-castling", seat = lang.seat(seat), king, rook)
            }
            Self::EnPassant(square) => say!(lang, "fen-en-passant", square),
            Self::CannotPlace(seat) => say!(lang, "fen-cannot-place", seat = lang.seat(seat)),
            Self::MenOfAbsentSeat(seat) => {
                say!(lang, "fen-men-of-absent-seat", seat = lang.seat(seat))
            }
            Self::NobodyLeft => say!(lang, "fen-nobody-left"),
        }
    }
}

impl Worded for StartError {
    fn words(&self, lang: &Language) -> String {
        match self {
            Self::Position(error) => error.words(lang),
            Self::Move { number, seat, text, misread } => {
                let reason = super::misread_of(lang, seat, misread);
                say!(lang, "start-bad-move", number, text, reason)
            }
            Self::TooManyMoves(most) => say!(lang, "start-too-many-moves", most),
            Self::Over(outcome) => say!(lang, "start-over", ending = outcome.ending.words(lang)),
        }
    }
}
