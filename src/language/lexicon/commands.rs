//! A language's words for the commands, from its commands.toml.
//!
//! The grammar knows only English. A line in another language is put into English word for word
//! before it is read, and a command that a letter shows is put back the same way.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{placed, spelt_out};
use crate::language::Lexicon;
use crate::text::fold::clip;

/// The tables of the file. templates/de/commands.toml explains each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CommandTable {
    Commands,
    Topics,
    Games,
    Options,
    Seats,
    Dates,
    Links,
    Settings,
    Zones,
    Meta,
    Rulings,
    RulingWords,
    Orders,
    OrderWords,
}

type CommandFile = BTreeMap<CommandTable, BTreeMap<String, String>>;

/// The lists whose words may follow a command. Names and people's own words are left as they are.
fn lists_after(keyword: &str) -> &'static [CommandTable] {
    use CommandTable::*;
    match keyword {
        "help" => &[Topics, Games, Commands, Links],
        "rules" | "ratings" => &[Games, Links],
        "moves" | "sit" | "watch" | "unwatch" | "if" | "try" | "undo" => &[Links],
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
pub(super) type Translations = BTreeMap<CommandTable, Vec<(Vec<String>, String)>>;

/// Runs of letters and digits, in lower case and without accents, and where each is.
fn words_of(text: &str) -> Vec<(String, Range<usize>)> {
    let mut words: Vec<(String, Range<usize>)> = Vec::new();
    for (at, c) in text.char_indices().filter(|(_, c)| c.is_alphanumeric()) {
        let bare = c.to_lowercase().nfd().filter(|&c| !is_combining_mark(c));
        let (key, end) = (bare.collect::<String>().replace('ß', "ss"), at + c.len_utf8());
        match words.last_mut() {
            Some((word, span)) if span.end == at => {
                word.push_str(&key);
                span.end = end;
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
    book: &'a Translations,
    lists: &[CommandTable],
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
fn replaced(book: &Translations, lists: &[CommandTable], text: &str, most: usize) -> String {
    if !lists.iter().any(|list| book.contains_key(list)) {
        return text.into();
    }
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

impl Lexicon {
    /// The English for the phrase of this list that the text starts with, and the text after it.
    pub fn leading<'a>(&'a self, list: CommandTable, text: &'a str) -> Option<(&'a str, &'a str)> {
        opening(&self.into_english, list, text)
    }

    /// What follows an English command, with its words in English. Moves are left as they are.
    pub fn arguments_in_english(&self, command: &str, text: &str) -> String {
        arguments(&self.into_english, command, text)
    }

    pub fn words_in_english(&self, lists: &[CommandTable], text: &str) -> String {
        replaced(&self.into_english, lists, text, usize::MAX)
    }

    /// Each phrase of a list, after the words of its English.
    pub fn translations(&self, list: CommandTable) -> impl Iterator<Item = (&[String], &str)> {
        let all = self.from_english.get(&list).into_iter().flatten();
        all.map(|(english, phrase)| (english.as_slice(), phrase.as_str()))
    }

    /// The English that a list has phrases for.
    pub fn keys(&self, list: CommandTable) -> BTreeSet<&str> {
        self.into_english.get(&list).into_iter().flatten().map(|it| it.1.as_str()).collect()
    }

    /// An English command in this language, as far as it has the words.
    pub fn typed(&self, line: &str) -> String {
        let keyword = line.split(' ').next().unwrap_or_default();
        let (command, rest) = opening(&self.from_english, CommandTable::Commands, line)
            .unwrap_or(line.split_at(keyword.len()));
        let rest = arguments(&self.from_english, line, rest);
        let words = rest.split(' ').map(|word| match keyword {
            "if" | "try" | "undo" => self.played(word),
            _ => word.into(),
        });
        format!("{command}{}", words.collect::<Vec<_>>().join(" "))
    }

    /// English words of these lists, such as a game's options, in this language.
    pub fn words_from_english(&self, lists: &[CommandTable], text: &str) -> String {
        replaced(&self.from_english, lists, text, usize::MAX)
    }
}

/// What the phrase that the line starts with stands for, and the rest of the line.
fn opening<'a>(
    book: &'a Translations,
    list: CommandTable,
    line: &'a str,
) -> Option<(&'a str, &'a str)> {
    // No command has more words than fit in this.
    let start = clip(line, 60);
    let words = book.contains_key(&list).then(|| words_of(start))?;
    let (meant, count) = longest(book, &[list], start, &words)?;
    let rest = &line[words[count - 1].1.end..];
    (words[0].1.start == 0 && !rest.starts_with('-')).then_some((meant, rest))
}

fn arguments(book: &Translations, command: &str, text: &str) -> String {
    // The values of these two are names, which the words of other settings must not change.
    if command.starts_with("set language") {
        return text.into();
    } else if command.starts_with("set timezone") {
        return replaced(book, &[CommandTable::Zones], text, 1);
    }
    let keyword = command.split(' ').next().unwrap_or_default();
    replaced(book, lists_after(keyword), text, if keyword == "tell" { 1 } else { usize::MAX })
}

/// Into English, and from it. A later file adds to an earlier one, and its words are the ones that letters show.
pub(super) fn translations<'a>(
    files: impl Iterator<Item = &'a str>,
) -> (Translations, Translations) {
    let (mut into_english, mut from_english) = (Translations::new(), Translations::new());
    let files: Vec<CommandFile> = files.filter_map(|text| toml::from_str(text).ok()).collect();
    for (table, entries) in files.into_iter().rev().flatten() {
        for (english, phrases) in entries {
            for phrase in phrases.split([',', '\n']).map(str::trim).filter(|it| !it.is_empty()) {
                let spellings = [phrase, &spelt_out(&phrase.to_lowercase())].map(keys_of);
                let known = into_english.entry(table).or_default();
                known.extend(spellings.map(|keys| (keys, english.clone())));
                from_english.entry(table).or_default().push((keys_of(&english), phrase.into()));
            }
        }
    }
    (into_english, from_english)
}

pub(super) fn fault_in(text: &str) -> Option<String> {
    Some(placed(text, &toml::from_str::<CommandFile>(text).err()?))
}
