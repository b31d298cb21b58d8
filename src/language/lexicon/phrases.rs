//! The everyday phrases of words.toml, and what each can do in a sentence.

use std::collections::{BTreeMap, HashMap};

use serde::Deserialize;

use super::{ENGLISH, english, files, placed, spelt_out};
use crate::chess::rules::Kind;
use crate::language::Lexicon;
use crate::language::tokens::{Token, tokens};
use crate::text::fold::fold;

/// Stands for a language's code on the phrases that only its own readers' mail is read with.
pub const OWN: &str = "own";

/// What a phrase can do in a sentence. templates/en/words.toml explains each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sense {
    // Harmless.
    Plays,
    Follows,
    Filler,
    Chat,
    Wishes,
    Opens,
    Enquires,
    Asks,
    Joins,
    Small,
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
    // Within a move, or a conditional one.
    From,
    To,
    On,
    Takes,
    EnPassant,
    With,
    Promotes,
    Places,
    If,
    Then,
    Any,
    Game,
    // Answers and requests.
    Yes,
    Agrees,
    PlaysOn,
    No,
    Resign,
    FirstSeatLost,
    SecondSeatLost,
    Draw,
    AcceptDraw,
    DeclineDraw,
    Undo,
    Stop,
    StopAlone,
    Away,
    BackOn,
    Returned,
    Board,
    Moves,
    History,
    Record,
    Rules,
    Help,
    Games,
    Rematch,
    Secretary,
    /// Found by its place, and in no list.
    #[serde(skip)]
    Name,
    /// A club's own files may still have these lists, which are ignored.
    #[serde(rename = "life", alias = "topic", alias = "dangles", alias = "continues")]
    Unused,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Senses(u64);

impl Senses {
    pub fn of(sense: Sense) -> Self {
        Self::default().with(sense)
    }

    pub fn with(self, sense: Sense) -> Self {
        Self(self.0 | 1 << sense as u32)
    }

    pub fn has(self, sense: Sense) -> bool {
        self.0 & 1 << sense as u32 != 0
    }

    pub fn has_any(self, senses: &[Sense]) -> bool {
        senses.iter().any(|&sense| self.has(sense))
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct WordFile {
    /// For the king, queen, rook, bishop and knight.
    #[serde(default)]
    letters: Vec<String>,
    #[serde(default)]
    stands_for: BTreeMap<String, String>,
    #[serde(default)]
    may_stand_for: BTreeMap<String, String>,
    #[serde(default)]
    phrases: BTreeMap<Sense, String>,
    #[serde(default)]
    pub lines: BTreeMap<String, String>,
}

#[derive(Default)]
pub struct Phrase {
    pub senses: Senses,
    /// In notation: a man's English name, a file, a rank or a whole move.
    pub stands_for: Option<String>,
    /// It stands for that only if it was misheard or mistyped.
    pub is_guess: bool,
    /// It is the name that the game gives to this man.
    man: Option<Kind>,
    /// The languages that have it.
    pub languages: Vec<&'static str>,
}

impl Phrase {
    pub fn is_english(&self) -> bool {
        self.languages.contains(&ENGLISH)
    }

    pub fn kind(&self) -> Option<Kind> {
        self.man.or_else(|| {
            self.stands_for.as_deref().filter(|name| name.len() > 1).and_then(Kind::named)
        })
    }
}

pub struct PieceLetter {
    pub letter: String,
    pub kind: Kind,
    pub language: &'static str,
}

#[derive(Default)]
pub(super) struct PhraseIndex {
    /// The reader's language.
    code: String,
    /// By their tokens, joined with spaces. The start of a phrase is here too, as one that no language has.
    phrases: HashMap<String, Phrase>,
    letters: Vec<PieceLetter>,
}

pub(super) fn parsed((language, text): (&'static str, &str)) -> Option<(&'static str, WordFile)> {
    Some((language, toml::from_str(text).ok()?))
}

pub(super) fn fault_in(text: &str) -> Option<String> {
    let file: WordFile = match toml::from_str(text) {
        Ok(file) => file,
        Err(error) => return Some(placed(text, &error)),
    };
    let line_of = |words: &str| text.lines().position(|line| line.contains(words)).unwrap_or(0) + 1;
    if let Some(name) = file.lines.keys().find(|it| !english().lexicon().lists.contains_key(*it)) {
        return Some(format!("line {}: [lines] has no list called {name}", line_of(name)));
    }
    let tables = [&file.stands_for, &file.may_stand_for].into_iter().flat_map(BTreeMap::values);
    let lists = tables.chain(file.phrases.values()).chain(file.lines.values());
    let mut patterns = lists.flat_map(|list| list.split([',', '\n']));
    let broken = patterns.find(|it| expanded(it).concat().contains(['[', ']', '|']))?.trim();
    Some(format!("line {}: the brackets of {broken:?} do not pair", line_of(broken)))
}

/// Folded and in lower case, perhaps also as a keyboard without their accents spells them.
pub(super) fn listed(list: &str, with_respelt: bool) -> Vec<String> {
    let mut all = Vec::new();
    for pattern in list.split([',', '\n']).flat_map(expanded) {
        let phrase = fold(&pattern).to_lowercase();
        if with_respelt && !phrase.is_ascii() {
            let plain = phrase.replace('ß', "ss");
            all.extend([spelt_out(&plain), plain]);
        }
        all.extend((!phrase.is_empty()).then_some(phrase));
    }
    all
}

impl PhraseIndex {
    fn of(lang: &Lexicon) -> Self {
        let mut all = Self { code: lang.code.clone(), ..Self::default() };
        let common: Vec<_> = files::in_folder("common-words").filter_map(parsed).collect();
        // What comes after his own words cannot add to them: to him "Mai" may be a month, and not the Italian "never".
        let (before, after): (Vec<_>, Vec<_>) =
            common.iter().partition(|(code, _)| lang.code == ENGLISH || *code == lang.code);
        for (language, file) in before.into_iter().chain(&lang.files).chain(after) {
            all.add(language, file);
        }
        for man in &lang.men {
            for (code, name) in man.names.iter().filter(|it| *it.0 == ENGLISH || *it.0 == lang.code)
            {
                let named =
                    |phrase: &mut Phrase| (phrase.man, phrase.is_guess) = (Some(man.kind), false);
                all.each(if code == ENGLISH { ENGLISH } else { OWN }, name, named);
            }
        }
        // A game's own letters come first.
        for man in lang.men.iter().filter(|man| man.keyword().is_none()) {
            all.letters
                .retain(|it| it.kind != man.kind && it.letter.parse() != Ok(man.kind.letter()));
        }
        all
    }

    fn add(&mut self, language: &'static str, file: &WordFile) {
        let letters =
            file.letters.iter().cloned().zip(Kind::ORDINARY).filter(|it| !it.0.is_empty());
        self.letters.extend(letters.map(|(letter, kind)| PieceLetter { letter, kind, language }));
        for (&sense, list) in file.phrases.iter().filter(|it| *it.0 != Sense::Unused) {
            let kind =
                if matches!(sense, Sense::Opens | Sense::Enquires) { Sense::Chat } else { sense };
            self.each(language, list, |phrase| {
                phrase.senses = phrase.senses.with(sense).with(kind)
            });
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
        for text in listed(list, language == OWN) {
            let keys: Vec<String> = tokens(&text).into_iter().map(|it| it.key).collect();
            for length in 1..=keys.len() {
                let phrase = self.phrases.entry(keys[..length].join(" ")).or_default();
                let is_his = |it: &str| [ENGLISH, OWN, &self.code].contains(&it);
                let is_taken = !is_his(language) && phrase.languages.iter().any(|it| is_his(it));
                if length == keys.len() && !is_taken {
                    phrase.languages.push(language);
                    change(phrase);
                }
            }
        }
    }
}

impl Lexicon {
    fn index(&self) -> &PhraseIndex {
        self.phrases.get_or_init(|| PhraseIndex::of(self))
    }

    /// The letters that any language has for the men.
    pub fn foreign_letters(&self) -> &[PieceLetter] {
        &self.index().letters
    }

    /// The longest phrase that the tokens start with, and how many of them it takes.
    pub fn longest(&self, tokens: &[Token]) -> Option<(&Phrase, usize)> {
        self.all_at(tokens).last()
    }

    /// Whether the longest phrase that the tokens start with has one of these senses.
    pub fn opens_with(&self, tokens: &[Token], senses: &[Sense]) -> bool {
        self.longest(tokens).is_some_and(|(phrase, _)| phrase.senses.has_any(senses))
    }

    /// Every phrase that the tokens start with, the shortest first.
    pub fn all_at<'v>(&'v self, tokens: &[Token]) -> impl Iterator<Item = (&'v Phrase, usize)> {
        let mut key = String::new();
        let found = tokens.iter().zip(1..).map_while(move |(token, length)| {
            key.extend([if length > 1 { " " } else { "" }, &token.key]);
            Some((self.index().phrases.get(&key)?, length))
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
    fn the_words_that_are_read_for_everyone_have_no_fault() {
        assert!(files::in_folder("common-words").count() >= 6);
        for (language, text) in files::in_folder("common-words") {
            assert_eq!(fault_in(text), None, "{language}");
        }
    }

    #[test]
    fn a_fault_is_given_with_its_line() {
        let fault = |text| fault_in(text).unwrap();
        assert!(fault("[phrases]\nplys = \"x\"").starts_with("line 2: unknown variant `plys`"));
        assert!(fault("[lines]\n\nplease = \"a, [b|c\"").starts_with("line 3: the brackets of"));
    }
}
