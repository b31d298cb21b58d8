//! Men, endings, games and refused moves in words.

mod fen;
mod files;
mod movements;
mod moves;
mod pgn;

pub(super) use moves::misread_of;
#[cfg(test)]
mod tests;

use crate::chess::engine::UnknownLevel;
use crate::chess::rules::{Ending, Kind};
use crate::chess::variants::{GameError, ORIGINALS};
use crate::language::{Language, Worded, escaped, say};
use crate::store::variant_name;

pub use files::{file_fault, import_error};

impl Worded for Kind {
    fn words(&self, lang: &Language) -> String {
        lang.man(*self)
    }
}

/// A phrase that can follow "won by" or "drawn by".
impl Worded for Ending {
    fn words(&self, lang: &Language) -> String {
        say!(lang, "board-ending", ending = variant_name(self))
    }
}

impl Worded for GameError {
    fn words(&self, lang: &Language) -> String {
        match self {
            Self::Unknown(name, games) => {
                let games = super::typed::games(lang, games).join(", ");
                say!(lang, "variant-unknown", name = escaped(name), games)
            }
            Self::Option { game, option, known }
                if known.is_empty() || ORIGINALS.contains(&&**game) =>
            {
                say!(lang, "variant-option-unknown", game, option = escaped(option))
            }
            Self::Option { game, option, known } => {
                let (option, known) = (escaped(option), lang.list(known));
                say!(lang, "variant-option-not-among", game, option, known)
            }
            Self::Unplayable(faults) => {
                let keys = lang.list(faults.iter().map(|fault| fault.path.join(".")));
                say!(lang, "variant-options-unplayable", keys)
            }
            Self::Conflict(one, other) => {
                say!(lang, "variant-options-conflict", one = escaped(one), other = escaped(other))
            }
            Self::NeedsMeta(option) => {
                say!(lang, "variant-option-needs-meta", option = escaped(option))
            }
            Self::Way(option, error) => {
                let reason = error.words(lang);
                say!(lang, "variant-option-bad-way", option = escaped(option), reason)
            }
        }
    }
}

impl Worded for UnknownLevel {
    fn words(&self, lang: &Language) -> String {
        say!(lang, "computer-level-unknown", name = escaped(&self.0))
    }
}
