//! Men, endings, games and refused moves in words.

mod fen;
mod movements;
mod moves;
mod pgn;
#[cfg(test)]
mod tests;

use crate::chess::engine::UnknownLevel;
use crate::chess::rules::{Ending, Kind};
use crate::chess::variants::GameError;
use crate::language::{Language, Worded, escaped, say};

impl Worded for Kind {
    fn words(&self, lang: &Language) -> String {
        say!(lang, "man-name", kind = self.keyword())
    }
}

/// A phrase that can follow "won by" or "drawn by".
impl Worded for Ending {
    fn words(&self, lang: &Language) -> String {
        say!(lang, "board-ending", ending = ending_key(*self))
    }
}

/// An ending's stored name, which messages select on.
fn ending_key(ending: Ending) -> String {
    serde_json::json!(ending).as_str().unwrap_or_default().into()
}

impl Worded for GameError {
    fn words(&self, lang: &Language) -> String {
        match self {
            Self::Unknown(name) => {
                say!(
                    lang,
                    "variant-unknown",
                    name = escaped(name),
                    games = super::typed::games(lang).join(", ")
                )
            }
            Self::Option { game, option } => {
                say!(lang, "variant-option-unknown", game = *game, option = escaped(option))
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
