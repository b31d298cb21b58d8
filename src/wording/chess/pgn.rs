//! Why a file of game records could not be read, in words.

use crate::chess::pgn::{RecordError, RecordFlaw};
use crate::language::{Language, Worded, escaped, say};

impl Worded for RecordError {
    fn words(&self, lang: &Language) -> String {
        match self {
            Self::Empty => say!(lang, "pgn-empty"),
            Self::Malformed { game, line, reason } => {
                say!(lang, "pgn-malformed", game, line, reason = reason.words(lang))
            }
            Self::Move { game, line, round, seat, text, reason } => {
                let (text, reason) = (escaped(text), super::misread_of(lang, seat, reason));
                say!(lang, "pgn-bad-move", game, line, round, seat, text, reason)
            }
        }
    }
}

impl Worded for RecordFlaw {
    fn words(&self, lang: &Language) -> String {
        match self {
            Self::Game(error) => error.words(lang),
            Self::Position(error) => error.words(lang),
            Self::NoPosition => say!(lang, "pgn-no-position"),
            Self::Stray(bracket) => say!(lang, "pgn-stray-bracket", bracket = bracket.to_string()),
            Self::OpenComment => say!(lang, "pgn-open-comment"),
            Self::OpenVariation => say!(lang, "pgn-open-variation"),
            Self::NullMove => say!(lang, "pgn-null-move"),
            Self::TooManyMoves => {
                say!(lang, "pgn-too-many-moves", most = crate::chess::pgn::MOST_PLIES)
            }
            &Self::TwoLanguages(one, other) => say!(lang, "pgn-two-languages", one, other),
            Self::NoLanguage(text) => say!(lang, "pgn-no-language", text = escaped(text)),
            Self::MovesMissing { before } => say!(lang, "pgn-moves-missing", before),
            Self::NotATag(text) => say!(lang, "pgn-not-a-tag", text = escaped(text)),
            Self::NotAResult(text) => say!(lang, "pgn-not-a-result", text = escaped(text)),
            Self::ResultMisfit { example } => say!(lang, "pgn-result-misfit", example),
            Self::ResultAgainstMoves { declared, on_board } => {
                say!(lang, "pgn-result-against-moves", declared, on_board)
            }
            Self::ResultAgainstTag { line } => say!(lang, "pgn-result-against-tag", line),
        }
    }
}
