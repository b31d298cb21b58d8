//! An arbiter's line in his own language, put into English. His reason, question or note stays as he wrote it.

use crate::language::{CommandTable, Language};
use crate::reading::undecorated;

/// The words before its reason, and the reason if a word of the language brings one in.
pub fn split_at_reason<'a>(line: &'a str, lang: &'a Language) -> (&'a str, Option<&'a str>) {
    let starts = std::iter::once(0).chain(line.match_indices(' ').map(|(at, _)| at + 1));
    for at in starts.take(40) {
        let word = line[at..].split(' ').next().unwrap_or_default();
        let english = word.trim_matches(['-', ':', ',']).to_lowercase();
        let own =
            lang.lexicon().leading(CommandTable::RulingWords, line[at..].trim_start_matches('-'));
        let reason = match own {
            Some(("because", reason)) => reason,
            Some(("since", _)) => &line[at..],
            _ if english == "because" || (english == "reason" && word.starts_with('-')) => {
                &line[at + word.len()..]
            }
            _ => continue,
        };
        return (line[..at].trim_end(), Some(reason.trim_start_matches([':', ',', ' '])));
    }
    (line, None)
}

/// A line that is in English already is left so.
pub fn in_english(line: &str, lang: &Language) -> String {
    let lexicon = lang.lexicon();
    if lexicon.keys(CommandTable::Rulings).is_empty() {
        return line.into();
    }
    let line = &line.split(' ').map(|word| flag(word, lang)).collect::<Vec<_>>().join(" ");
    // Only a line with no words of his own can lose the courtesy at its end.
    let plain = undecorated(line, lang);
    let line = line
        .find(plain)
        .filter(|_| !line.starts_with(['"', '*', '_', '\'', '`']))
        .map_or(plain, |at| &line[at..]);
    let (head, reason) = split_at_reason(line, lang);
    let own = lexicon.leading(CommandTable::Rulings, line);
    match own {
        Some(("note", text)) => return format!("note {}", text.trim_start_matches([':', ' '])),
        Some((keyword @ ("ask" | "warn"), rest)) => {
            let (seat, text) = seat(rest, lang);
            return match split_at_reason(text, lang) {
                ("", Some(reason)) if keyword == "warn" => format!("warn {seat} because {reason}"),
                _ => format!("{keyword} {seat} {text}"),
            };
        }
        None if ["note ", "ask ", "warn "].iter().any(|it| line.to_lowercase().starts_with(it)) => {
            return line.into();
        }
        _ => {}
    }
    let head = if reason.is_some() { head } else { plain };
    let (keyword, rest) = lexicon.leading(CommandTable::Rulings, head).unwrap_or(("", head));
    let rest = rest.trim_start_matches([':', ' ']);
    let words = |lists: &[CommandTable], text| lexicon.words_in_english(lists, text);
    let rest = match keyword {
        "move" => rest.into(),
        "substitute" => {
            let (seat, name) = seat(rest, lang);
            let is_computer =
                lexicon.leading(CommandTable::RulingWords, name) == Some(("computer", ""));
            format!("{seat} {}", if is_computer { "computer" } else { name })
        }
        "leave" | "time" => words(&[CommandTable::Seats, CommandTable::Dates], rest),
        "analyse" => words(&[CommandTable::Options], rest),
        _ => words(&[CommandTable::Seats, CommandTable::RulingWords], rest),
    };
    let head = match rest.starts_with(',') {
        true => format!("{keyword}{rest}"),
        false => format!("{keyword} {rest}").trim().into(),
    };
    reason.iter().fold(head, |head, reason| format!("{head} because {reason}").trim().into())
}

/// The seat that the text starts with, in English, and what follows it.
fn seat<'a>(text: &'a str, lang: &'a Language) -> (&'a str, &'a str) {
    let text = text.trim_start_matches([':', ' ']);
    let own = lang.lexicon().leading(CommandTable::Seats, text);
    let (seat, rest) = own.or(text.split_once(' ')).unwrap_or((text, ""));
    (seat, rest.trim_start_matches([':', ',', ' ']))
}

/// A flag may stand anywhere, even after the reason.
fn flag(word: &str, lang: &Language) -> String {
    let name = word.strip_prefix('-').map(|name| name.trim_start_matches('-'));
    match name.and_then(|name| lang.lexicon().leading(CommandTable::RulingWords, name)) {
        Some((name @ ("force" | "case" | "note"), _)) => format!("--{name}"),
        _ => word.into(),
    }
}

/// The line, with the English for a yes or a no that only an arbiter has a word for.
pub fn answer(line: &str, lang: &Language) -> String {
    match lang.lexicon().leading(CommandTable::Rulings, line) {
        Some((answer @ ("yes" | "no"), rest)) => format!("{answer}{rest}"),
        _ => line.into(),
    }
}
