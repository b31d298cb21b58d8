//! An arbiter's line in his own language, put into English. His reason, question or note stays as he wrote it.

use crate::language::tokens::tokens;
use crate::language::vocabulary::{OWN, Sense};
use crate::language::{Language, WordList};
use crate::mail::parse::undecorated;

/// The words before its reason, and the reason if a word of the language brings one in.
pub fn split_at_reason<'a>(line: &'a str, lang: &'a Language) -> (&'a str, Option<&'a str>) {
    let starts = std::iter::once(0).chain(line.match_indices(' ').map(|(at, _)| at + 1));
    for at in starts.take(40) {
        let word = line[at..].split(' ').next().unwrap_or_default();
        let english = word.trim_matches(['-', ':', ',']).to_lowercase();
        let reason = match lang
            .glossary()
            .leading(WordList::RulingWords, line[at..].trim_start_matches('-'))
        {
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
    let glossary = lang.glossary();
    if glossary.keys(WordList::Rulings).is_empty() {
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
    let own = glossary.leading(WordList::Rulings, line);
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
    let (keyword, rest) = glossary.leading(WordList::Rulings, head).unwrap_or(("", head));
    let rest = rest.trim_start_matches([':', ' ']);
    let words = |lists: &[WordList], text| glossary.words_in_english(lists, text);
    let rest = match keyword {
        "move" => rest.into(),
        "substitute" => {
            let (seat, name) = seat(rest, lang);
            let computer =
                glossary.leading(WordList::RulingWords, name).filter(|it| *it == ("computer", ""));
            format!("{seat} {}", computer.map_or(name, |(computer, _)| computer))
        }
        "leave" | "time" => words(&[WordList::Seats, WordList::Dates], rest),
        "analyse" => words(&[WordList::Options], rest),
        "yes" | "no" => words(&[WordList::Rulings, WordList::RulingWords], rest),
        _ => words(&[WordList::Seats, WordList::RulingWords], rest),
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
    let own = lang.glossary().leading(WordList::Seats, text);
    let (seat, rest) = own.or(text.split_once(' ')).unwrap_or((text, ""));
    (seat, rest.trim_start_matches([':', ',', ' ']))
}

/// A flag may stand anywhere, even after the reason.
fn flag(word: &str, lang: &Language) -> String {
    let name = word.strip_prefix('-').map(|name| name.trim_start_matches('-'));
    match name.and_then(|name| lang.glossary().leading(WordList::RulingWords, name)) {
        Some((name @ ("force" | "case" | "note"), _)) => format!("--{name}"),
        _ => word.into(),
    }
}

/// Whether the line has a word of his language beside which a yes is no plain yes.
pub fn is_hedged(line: &str, lang: &Language) -> bool {
    use Sense::*;
    let (all, mut at) = (tokens(line), 0);
    while at < all.len() {
        let found = lang.vocabulary().longest(&all[at..]);
        if let Some((phrase, _)) =
            found.filter(|(it, _)| it.languages.contains(&OWN) && !it.senses.has(Chat))
            && [Negates, Hedges, Retracts, Aborts, Corrects, If, No]
                .iter()
                .any(|&it| phrase.senses.has(it))
        {
            return true;
        }
        at += found.map_or(1, |(_, length)| length);
    }
    false
}
