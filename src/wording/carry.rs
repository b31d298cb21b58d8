//! When a later board takes the place of letters that were still waiting, it says what they had to say.

use serde::{Deserialize, Serialize};

use crate::language::{Language, say};

/// So that a player who offers and withdraws all day cannot make a letter grow without end.
const MOST_PARAGRAPHS: usize = 200;

/// Waiting letters hold these as JSON: add defaulted fields, and change none.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Carry {
    pub(super) paragraphs: Vec<String>,
    /// The short rules and the terms, from a player's first letter about the game.
    pub(super) introduction: Vec<String>,
    #[serde(default)]
    pub(super) is_full: bool,
}

impl Carry {
    /// `earlier` is in the order of writing. None if there are none.
    pub fn of_all(lang: &Language, earlier: impl IntoIterator<Item = Self>) -> Option<Self> {
        let mut all = earlier.into_iter().reduce(|mut all, next| {
            all.paragraphs.extend(next.paragraphs);
            all.is_full |= next.is_full;
            if !next.introduction.is_empty() {
                all.introduction = next.introduction;
            }
            all
        })?;
        all.paragraphs.dedup();
        if all.paragraphs.len() > MOST_PARAGRAPHS {
            let oldest = ..=all.paragraphs.len() - MOST_PARAGRAPHS;
            all.paragraphs.splice(oldest, [say!(lang, "carried-cut")]);
        }
        Some(all)
    }
}
