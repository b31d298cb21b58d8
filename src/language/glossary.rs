//! A language's words for the commands, from its commands.toml.
//!
//! The grammar knows only English. A line in another language is put into English word for word
//! before it is read, and a command that a letter shows is put back the same way.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::PieceLetters;

pub const FILE: &str = "commands.toml";

/// The tables of the file. templates/de/commands.toml explains each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum WordList {
    Commands,
    Topics,
    Games,
    Options,
    Seats,
    Dates,
    Links,
    Settings,
    Meta,
    Rulings,
    RulingWords,
}

type GlossaryFile = BTreeMap<WordList, BTreeMap<String, String>>;

/// The lists whose words may follow a command. Names and people's own words are left as they are.
fn lists_after(keyword: &str) -> &'static [WordList] {
    use WordList::*;
    match keyword {
        "help" => &[Topics, Games, Commands, Links],
        "rules" | "ratings" => &[Games, Links],
        "moves" | "sit" | "if" | "try" | "undo" => &[Links],
        "challenge" | "seek" => &[Games, Options],
        "leave" => &[Dates],
        "give" => &[Seats, Dates],
        "tell" => &[Seats],
        "set" => &[Settings],
        "propose" | "vote" | "assign" => &[Meta],
        _ => &[],
    }
}

/// Phrases by the keys of their words, each with what it stands for.
type Phrasebook = BTreeMap<WordList, Vec<(Vec<String>, String)>>;

#[derive(Default)]
pub struct Glossary {
    into_english: Phrasebook,
    from_english: Phrasebook,
    letters: PieceLetters,
}

/// Runs of letters and digits, in lower case and without accents, and where each is.
fn words_of(text: &str) -> Vec<(String, Range<usize>)> {
    let mut words: Vec<(String, Range<usize>)> = Vec::new();
    for (at, c) in text.char_indices().filter(|(_, c)| c.is_alphanumeric()) {
        let bare = c.to_lowercase().nfd().filter(|&c| !is_combining_mark(c));
        let (key, end) = (bare.collect::<String>().replace('ß', "ss"), at + c.len_utf8());
        match words.last_mut() {
            Some((word, span)) if span.end == at => {
                (*word, span.end) = (format!("{word}{key}"), end)
            }
            _ => words.push((key, at..end)),
        }
    }
    words
}

fn keys_of(phrase: &str) -> Vec<String> {
    words_of(phrase).into_iter().map(|(key, _)| key).collect()
}

/// What the longest phrase at the start of `words` stands for, and how many words it has.
fn longest<'a>(
    book: &'a Phrasebook,
    lists: &[WordList],
    text: &str,
    words: &[(String, Range<usize>)],
) -> Option<(&'a str, usize)> {
    let is_joined = |pair: &[(String, Range<usize>)]| {
        matches!(&text[pair[0].1.end..pair[1].1.start], " " | "-" | "'" | "=")
    };
    let fits = |keys: &[String]| {
        words.get(..keys.len()).is_some_and(|start| {
            start.iter().map(|(key, _)| key).eq(keys) && start.windows(2).all(is_joined)
        })
    };
    let phrases = lists.iter().filter_map(|list| book.get(list)).flatten();
    // Of two as long, the first in the file and in `lists` counts.
    let found = phrases
        .filter(|(keys, _)| !keys.is_empty() && fits(keys))
        .rev()
        .max_by_key(|(keys, _)| keys.len());
    found.map(|(keys, meant)| (meant.as_str(), keys.len()))
}

/// The text with up to `most` of its leading words looked up.
fn replaced(book: &Phrasebook, lists: &[WordList], text: &str, most: usize) -> String {
    let (words, mut out, mut copied, mut at) = (words_of(text), String::new(), 0, 0);
    while at < words.len().min(most) {
        let Some((meant, count)) = longest(book, lists, text, &words[at..]) else {
            at += 1;
            continue;
        };
        out.extend([&text[copied..words[at].1.start], meant]);
        (copied, at) = (words[at + count - 1].1.end, at + count);
    }
    out + &text[copied..]
}

impl Glossary {
    /// A later file adds to an earlier one, and its words are the ones that letters show.
    pub(super) fn new<'a>(files: impl Iterator<Item = &'a str>, letters: PieceLetters) -> Self {
        let mut glossary = Self { letters, ..Self::default() };
        let files: Vec<GlossaryFile> = files.filter_map(|text| toml::from_str(text).ok()).collect();
        for (list, entries) in files.into_iter().rev().flatten() {
            for (english, phrases) in entries {
                let phrases = phrases.split([',', '\n']).map(str::trim).filter(|it| !it.is_empty());
                for phrase in phrases {
                    // A keyboard without umlauts spells them out.
                    let spelt = phrase
                        .to_lowercase()
                        .replace('ä', "ae")
                        .replace('ö', "oe")
                        .replace('ü', "ue");
                    let into_english = [phrase, &spelt].map(|it| (keys_of(it), english.clone()));
                    glossary.into_english.entry(list).or_default().extend(into_english);
                    glossary
                        .from_english
                        .entry(list)
                        .or_default()
                        .push((keys_of(&english), phrase.into()));
                }
            }
        }
        glossary
    }

    /// Why a file cannot be used.
    pub(super) fn fault_in(text: &str) -> Option<String> {
        let error = toml::from_str::<GlossaryFile>(text).err()?;
        let line = text.bytes().take(error.span()?.start).filter(|&it| it == b'\n').count() + 1;
        Some(format!("line {line}: {}", crate::text::one_line(error.message())))
    }

    /// The English for a line, if it starts with one of this language's commands.
    pub fn in_english(&self, line: &str) -> Option<String> {
        let (command, rest) = Self::opening(&self.into_english, line)?;
        let rest =
            Self::arguments(&self.into_english, command, rest, |it| self.letters.in_english(it));
        Some(format!("{command}{rest}"))
    }

    /// An English command in this language, as far as it has the words.
    pub fn translated(&self, line: &str) -> String {
        let keyword = line.split(' ').next().unwrap_or_default();
        let (command, rest) =
            Self::opening(&self.from_english, line).unwrap_or(line.split_at(keyword.len()));
        let rest =
            Self::arguments(&self.from_english, keyword, rest, |it| self.letters.translated(it));
        format!("{command}{rest}")
    }

    /// English words of these lists, such as a game's options, in this language.
    pub fn words(&self, lists: &[WordList], text: &str) -> String {
        replaced(&self.from_english, lists, text, usize::MAX)
    }

    fn opening<'a>(book: &'a Phrasebook, line: &'a str) -> Option<(&'a str, &'a str)> {
        // No command has more words than fit in this.
        let start = crate::text::fold::clip(line, 60);
        let words = book.contains_key(&WordList::Commands).then(|| words_of(start))?;
        let (meant, count) = longest(book, &[WordList::Commands], start, &words)?;
        let rest = &line[words[count - 1].1.end..];
        (words[0].1.start == 0 && !rest.starts_with('-')).then_some((meant, rest))
    }

    fn arguments(
        book: &Phrasebook,
        command: &str,
        text: &str,
        reletter: impl Fn(&str) -> String,
    ) -> String {
        let keyword = command.split(' ').next().unwrap_or_default();
        let most = if keyword == "tell" { 1 } else { usize::MAX };
        let text = replaced(book, lists_after(keyword), text, most);
        match keyword {
            "if" | "try" | "undo" => text.split(' ').map(reletter).collect::<Vec<_>>().join(" "),
            _ => text,
        }
    }
}
