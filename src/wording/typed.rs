//! Words that a reader may type back to us, as his language's commands.toml has them.

use crate::language::{CommandTable, Language, say};

/// A game's option, a clock or a level of the computer.
pub(super) fn option(lang: &Language, text: &str) -> String {
    lang.lexicon().words_from_english(&[CommandTable::Options], text)
}

pub(super) fn options(lang: &Language, all: &[String]) -> Vec<String> {
    all.iter().map(|it| option(lang, it)).collect()
}

/// A game's title, followed by its options.
pub(super) fn title_and_options(lang: &Language, title: &str, all: &[String]) -> String {
    options(lang, all).iter().fold(lang.game(title), |title, option| title + " " + option)
}

pub(super) fn games(lang: &Language, names: &[String]) -> Vec<String> {
    names
        .iter()
        .map(|name| lang.lexicon().words_from_english(&[CommandTable::Games], name))
        .collect()
}

pub(super) fn seats(lang: &Language, names: &str) -> String {
    lang.lexicon().words_from_english(&[CommandTable::Seats], names)
}

pub(super) fn moves(lang: &Language, all: &[String]) -> Vec<String> {
    all.iter().map(|it| lang.played(it)).collect()
}

pub(super) fn setting(lang: &Language, name: &str) -> String {
    lang.typed(&format!("set {name}")).trim_start_matches("set ").into()
}

pub(super) fn setting_value(lang: &Language, name: &str, value: &str) -> String {
    match name {
        "language" => say!(lang, "language-name", code = value),
        "timezone" => value.into(),
        _ => lang.lexicon().words_from_english(&[CommandTable::Settings], value),
    }
}
