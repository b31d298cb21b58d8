//! The words and phrases that the reader knows, from `words.toml` in each language's folder under templates/.

use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use serde::Deserialize;

use super::tokens::{Token, tokens};
use crate::chess::rules::Kind;
use crate::language;
use crate::text::fold::fold;

/// What a phrase can do in a sentence. templates/en/words.toml explains each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sense {
    // Harmless.
    Plays,
    Follows,
    Filler,
    Chat,
    Asks,
    Joins,
    Small,
    Life,
    // Causes for doubt, and what they may point at.
    Retracts,
    Aborts,
    Corrects,
    Negates,
    Hedges,
    Elsewhere,
    Past,
    Regrets,
    Theirs,
    Points,
    Topic,
    Dangles,
    Continues,
    // Within a move, or a conditional one.
    From,
    To,
    On,
    Takes,
    With,
    Promotes,
    If,
    Then,
    Any,
    Game,
    // Answers and requests.
    Yes,
    Agrees,
    No,
    Resign,
    FirstSeatLost,
    SecondSeatLost,
    Draw,
    AcceptDraw,
    DeclineDraw,
    Undo,
    Stop,
    Away,
    BackOn,
    Board,
    Moves,
    History,
    Record,
    Rules,
    Help,
    Games,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Senses(u64);

impl Senses {
    pub fn with(self, sense: Sense) -> Self {
        Self(self.0 | 1 << sense as u32)
    }

    pub fn has(self, sense: Sense) -> bool {
        self.0 & 1 << sense as u32 != 0
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WordFile {
    /// For the king, queen, rook, bishop and knight.
    #[serde(default)]
    letters: Vec<String>,
    #[serde(default)]
    stands_for: BTreeMap<String, String>,
    #[serde(default)]
    may_stand_for: BTreeMap<String, String>,
    #[serde(default)]
    phrases: BTreeMap<Sense, String>,
}

#[derive(Default)]
pub struct Phrase {
    pub senses: Senses,
    /// In notation: a man's English name, a file, a rank or a whole move.
    pub stands_for: Option<String>,
    /// It stands for that only if it was misheard or mistyped.
    pub is_guess: bool,
    /// The languages that have it.
    pub languages: Vec<&'static str>,
}

impl Phrase {
    pub fn kind(&self) -> Option<Kind> {
        self.stands_for.as_deref().filter(|name| name.len() > 1).and_then(Kind::named)
    }
}

pub struct PieceLetter {
    pub letter: String,
    pub kind: Kind,
    pub language: &'static str,
}

#[derive(Default)]
pub struct Vocabulary {
    /// By their tokens, joined with spaces. The start of a phrase is here too, as one that no language has.
    phrases: HashMap<String, Phrase>,
    pub letters: Vec<PieceLetter>,
}

fn word_files() -> impl Iterator<Item = (&'static str, &'static str)> {
    language::common_word_files()
        .chain(language::english().texts_of("words.toml").map(|text| ("en", text)))
}

pub fn vocabulary() -> &'static Vocabulary {
    static ALL: LazyLock<Vocabulary> = LazyLock::new(|| {
        let mut all = Vocabulary::default();
        for (language, text) in word_files() {
            match toml::from_str(text) {
                Ok(file) => all.add(language, &file),
                Err(error) => tracing::error!("templates/{language}/words.toml: {error}"),
            }
        }
        all
    });
    &ALL
}

impl Vocabulary {
    fn add(&mut self, language: &'static str, file: &WordFile) {
        let letters = file.letters.iter().cloned().zip(Kind::ALL).filter(|it| !it.0.is_empty());
        self.letters.extend(letters.map(|(letter, kind)| PieceLetter { letter, kind, language }));
        for (&sense, list) in &file.phrases {
            self.each(language, list, |phrase| phrase.senses = phrase.senses.with(sense));
        }
        for (table, is_guess) in [(&file.may_stand_for, true), (&file.stands_for, false)] {
            for (meant, list) in table {
                self.each(language, list, |phrase| {
                    (phrase.stands_for, phrase.is_guess) = (Some(meant.clone()), is_guess)
                });
            }
        }
    }

    fn each(&mut self, language: &'static str, list: &str, change: impl Fn(&mut Phrase)) {
        for text in list.split([',', '\n']).flat_map(expanded) {
            let keys: Vec<String> = tokens(&fold(&text)).into_iter().map(|it| it.key).collect();
            for length in 1..=keys.len() {
                let phrase = self.phrases.entry(keys[..length].join(" ")).or_default();
                if length == keys.len() {
                    phrase.languages.push(language);
                    change(phrase);
                }
            }
        }
    }

    /// The longest phrase that the tokens start with, and how many of them it takes.
    pub fn longest(&self, tokens: &[Token]) -> Option<(&Phrase, usize)> {
        self.all_at(tokens).last()
    }

    /// Every phrase that the tokens start with, the shortest first.
    pub fn all_at<'v>(&'v self, tokens: &[Token]) -> impl Iterator<Item = (&'v Phrase, usize)> {
        let mut key = String::new();
        let found = tokens.iter().zip(1..).map_while(move |(token, length)| {
            key.extend([if length > 1 { " " } else { "" }, &token.key]);
            Some((self.phrases.get(&key)?, length))
        });
        found.filter(|(phrase, _)| !phrase.languages.is_empty())
    }
}

/// `[a|the|] draw` is three phrases.
fn expanded(pattern: &str) -> Vec<String> {
    let choice =
        pattern.split_once('[').and_then(|(head, rest)| Some((head, rest.split_once(']')?)));
    let Some((head, (choices, tail))) = choice else { return vec![pattern.to_owned()] };
    choices.split('|').flat_map(|choice| expanded(&format!("{head}{choice}{tail}"))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_languages_words_can_be_read() {
        assert!(word_files().count() >= 7);
        for (language, text) in word_files() {
            let file: WordFile = toml::from_str(text).unwrap_or_else(|e| panic!("{language}: {e}"));
            for phrase in file.phrases.values().flat_map(|list| list.split([',', '\n'])) {
                assert!(!expanded(phrase).concat().contains(['[', ']', '|']), "{phrase}");
            }
        }
    }
}
