//! The `[lines]` table of words.toml: the words by which a whole line is told from a sentence.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::Language;
use super::vocabulary::{phrases_in, word_files};

/// templates/en/words.toml explains each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LineList {
    Please,
    Thanks,
    Game,
    BeforeGame,
    Sentence,
    InNames,
    NotSlips,
    SignOffs,
    Footers,
    Entering,
    Withdrawing,
    Greetings,
    BeforeSeason,
    BeforePartner,
}

/// Folded and in lower case.
pub struct LineWords(BTreeMap<LineList, Vec<String>>);

impl LineWords {
    pub(super) fn of(lang: &Language) -> Self {
        let mut all = BTreeMap::<_, Vec<_>>::new();
        for (list, text) in word_files(lang).flat_map(|(_, file)| file.lines) {
            all.entry(list).or_default().extend(phrases_in(&text, true));
        }
        Self(all)
    }

    pub fn all(&self, list: LineList) -> impl Iterator<Item = &str> {
        self.0.get(&list).into_iter().flatten().map(String::as_str)
    }

    pub fn has(&self, list: LineList, text: &str) -> bool {
        self.all(list).any(|phrase| phrase == text)
    }
}
