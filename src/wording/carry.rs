//! When a later board takes the place of letters that were still waiting, it says what they had to say.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::Draft;
use crate::language::{Language, say};

/// So that a player who offers and withdraws all day cannot make a letter grow without end.
const MOST_PARAGRAPHS: usize = 200;

/// Waiting letters hold these as JSON: add defaulted fields, and change none.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Carry {
    pub(super) paragraphs: Vec<String>,
    /// The short rules and the terms, from a player's first letter about the game.
    pub(super) introduction: Vec<String>,
}

impl Draft {
    /// `earlier` is in the order of writing. It goes into facts that every template for a board already shows.
    pub fn take_place_of(&mut self, lang: &Language, earlier: impl IntoIterator<Item = Carry>) {
        let mut all = Carry::default();
        for carry in earlier {
            all.paragraphs.extend(carry.paragraphs);
            all.introduction =
                if carry.introduction.is_empty() { all.introduction } else { carry.introduction };
        }
        all.paragraphs.dedup();
        if all.paragraphs.len() > MOST_PARAGRAPHS {
            let oldest = ..=all.paragraphs.len() - MOST_PARAGRAPHS;
            all.paragraphs.splice(oldest, [say!(lang, "carried-cut")]);
        }
        if let Some(news) = self.facts["news"].as_array_mut().filter(|_| !all.paragraphs.is_empty())
        {
            news.push(json!(say!(lang, "carried")));
            news.extend(all.paragraphs.iter().map(|paragraph| json!(paragraph)));
        }
        if self.facts["introduction"] == json!([]) {
            self.facts["introduction"] = json!(all.introduction);
        }
        if let Some(own) = &mut self.carry {
            own.paragraphs.splice(..0, all.paragraphs);
            own.introduction = if own.introduction.is_empty() {
                all.introduction
            } else {
                own.introduction.clone()
            };
        }
    }
}
