//! The shapes of arguments, by which a command is told from a sentence.

use super::Found;
use crate::chess::variants::{all_seats, canonical_name};
use crate::mail::parse::commands::Command;
use crate::text::address::address;
use crate::text::fold::Phrases;

const SETTINGS: Phrases = Phrases("notify|timezone|view|format|notation|confirm|publish");

/// Words that make a sentence of what would otherwise be arguments.
const SENTENCE: Phrases = Phrases(
    "a|an|the|i|i'm|me|my|we|us|our|you|your|yourself|he|him|his|she|her|it|its|they|them|their|this|that|these|those|is|are|\
     was|were|be|has|have|had|will|would|not|at|in|on|of|to|for|from|by|up|out|off|if|but|so|as|soon|now|again|later|today|\
     anyone|someone|everyone|here|there|accepted|wanted|needed|appreciated|changed|apply|matter",
);

pub fn is_plain(words: &[&str]) -> bool {
    !words.iter().any(|word| SENTENCE.has(&word.trim_matches(',').to_lowercase()))
}

/// The game that the words start with, and how many words name it.
fn game(words: &[&str]) -> Option<(&'static str, usize)> {
    (1..=words.len().min(3))
        .rev()
        .find_map(|count| Some((canonical_name(&words[..count].join(" "))?, count)))
}

/// A game's name, or a word or two that may be a subject of help.
pub fn topic(words: &[&str]) -> Option<String> {
    let named = match words {
        ["on" | "of" | "for" | "with", rest @ ..] => rest,
        _ => words,
    };
    match (game(named), named) {
        (Some((game, count)), _) if count == named.len() => Some(game.to_owned()),
        (_, ["if"] | ["forget", "me"]) => Some(named.join(" ")),
        (_, [_] | [_, _]) if is_plain(named) => Some(named.join(" ").to_lowercase())
            .filter(|topic| topic.starts_with(char::is_alphanumeric)),
        _ => None,
    }
}

/// The arguments of `challenge` and `seek`.
pub fn table(words: &[&str], command: fn(Vec<String>) -> Command, usage: &'static str) -> Found {
    // "challenge Ben to chess"
    if let Some(at) = words.iter().position(|word| matches!(*word, "to" | "at"))
        && let Some((_, count)) =
            game(&words[at + 1..]).filter(|_| is_plain(&words[..at]) && game(words).is_none())
    {
        let (named, options) = words[at + 1..].split_at(count);
        return table(&[named, &words[..at], options].concat(), command, usage);
    }
    let Some((game, count)) = game(words) else {
        let meant =
            words.len() <= 8 && is_plain(words) && (usage.contains("NAME") || words.len() <= 1);
        return if meant { Found::Malformed(usage) } else { Found::Prose };
    };
    let rest = words[count..].iter().map(|word| word.trim_matches([',', ';']));
    let rest: Vec<&str> = rest
        .filter(|word| !word.is_empty() && !Phrases("and|&|with|against|vs").has(word))
        .collect();
    if rest.iter().filter(|word| SENTENCE.has(word)).count() > 1 {
        return Found::Prose;
    }
    Found::Command(command(std::iter::once(game).chain(rest).map(str::to_owned).collect()))
}

/// The seat that the words start with, and how many words name it.
fn seat(words: &[&str]) -> Option<(String, usize)> {
    let mut words = words.iter().map(|word| word.trim_end_matches([':', ',']));
    let (first, second) = (words.next()?.to_lowercase(), words.next());
    // A title's second word must be in its own case: "tell white a joke" is not for White A.
    let is_titled = |title: &str| {
        title
            .split_once(' ')
            .is_some_and(|(one, two)| one.to_lowercase() == first && Some(two) == second)
    };
    if let Some((name, _)) = all_seats().iter().find(|(_, title)| is_titled(title)) {
        return Some((name.clone(), 2));
    }
    let is_seat = first == "partner" || all_seats().iter().any(|(name, _)| *name == first);
    is_seat.then_some((first, 1))
}

/// `say`, `tell`, `secretary`, `dispute` and `appeal`. `as_typed` gives back the sender's characters for an ending.
pub fn free_text(text: &str, as_typed: impl Fn(&str) -> String) -> Found {
    let (keyword, rest) = text.split_at(text.find([' ', ':']).unwrap_or(text.len()));
    let deliberate = rest.starts_with(':') || keyword.starts_with(char::is_lowercase);
    let rest = rest.trim_start_matches([' ', ':']);
    let words: Vec<&str> = rest.split(' ').take(8).collect();
    let (make, usage): (fn(String) -> Command, _) = match keyword.to_lowercase().as_str() {
        "say" if !deliberate && Phrases("hello to|hi to|what you|no more|when").begin(rest) => {
            return Found::Prose;
        }
        "say" => (Command::Say, "say TEXT"),
        "secretary" if !deliberate && is_title(&words) => return Found::Prose,
        "secretary" => (Command::Secretary, "secretary TEXT"),
        "dispute" | "appeal" if !deliberate && !rest.is_empty() && is_title(&words) => {
            return Found::Prose;
        }
        "dispute" => (Command::Dispute, "dispute REASON"),
        "appeal" => (Command::Appeal, "appeal REASON"),
        "tell" => {
            let Some((seat, count)) = seat(&words) else {
                let names_someone = deliberate
                    && words.first().is_some_and(|name| name.starts_with(char::is_uppercase));
                return if rest.is_empty() || names_someone {
                    Found::Malformed("tell SEAT TEXT")
                } else {
                    Found::Prose
                };
            };
            return match rest.splitn(count + 1, ' ').nth(count) {
                Some(said) => Found::Command(Command::Tell { seat, text: as_typed(said) }),
                None => Found::Malformed("tell SEAT TEXT"),
            };
        }
        _ => return Found::Prose,
    };
    if rest.is_empty() { Found::Malformed(usage) } else { Found::Command(make(as_typed(rest))) }
}

/// As in a signature: "Secretary to the Board", "Dispute Resolution Team".
fn is_title(words: &[&str]) -> bool {
    let of_title = |word: &&str| {
        (word.starts_with(char::is_uppercase) && word.len() > 1)
            || Phrases("|of|to|the|and|at|for|&|-|/").has(word)
            || *word == "|"
    };
    words.iter().all(of_title)
}

pub fn address_change(words: &[&str]) -> Found {
    let usage = Found::Malformed("address add|remove|use ADDRESS");
    let Some((verb, rest)) = words.split_first() else { return Found::Prose };
    let make = match verb.to_lowercase().as_str() {
        "add" => Command::AddAddress,
        "remove" | "delete" => Command::RemoveAddress,
        "use" => Command::UseAddress,
        "list" if rest.is_empty() => return Found::Command(Command::Addresses),
        _ => return Found::Prose,
    };
    address(&rest.join(" ")).map_or(usage, |address| Found::Command(make(address)))
}

pub fn setting(words: &[&str]) -> Found {
    let text =
        words.join(" ").replace('=', " ").replace(": ", " ").replacen("time zone", "timezone", 1);
    let mut words = text.split_whitespace();
    let name = words.next().unwrap_or_default().to_lowercase();
    let value: Vec<&str> = words.skip_while(|word| *word == "to").collect();
    if SETTINGS.has(&name) && (1..=3).contains(&value.len()) {
        let value =
            if name == "timezone" { value.join(" ") } else { value.join(" ").to_lowercase() };
        return Found::Command(Command::Set { name, value });
    }
    let near = SETTINGS
        .iter()
        .any(|known| strsim::osa_distance(known, &name) <= 2 && known.get(..1) == name.get(..1));
    let shaped = value.len() == 1
        && is_plain(&[&name])
        && (is_plain(&value) || Phrases("on|off").has(value[0]));
    if near || shaped {
        Found::Malformed("set notify|timezone|view|format|notation|confirm|publish VALUE")
    } else {
        Found::Prose
    }
}

pub fn gift(words: &[&str]) -> Found {
    let (before, rest) =
        seat(words).map_or((None, words), |(seat, count)| (Some(seat), &words[count..]));
    let (after, amount) = match rest.iter().position(|word| word.eq_ignore_ascii_case("to")) {
        Some(at) => match seat(&rest[at + 1..]).filter(|(_, count)| at + 1 + count == rest.len()) {
            Some((seat, _)) => (Some(seat), &rest[..at]),
            None => (None, rest),
        },
        None => (None, rest),
    };
    let amount: Vec<&str> =
        amount.iter().copied().filter(|word| !matches!(*word, "more" | "extra")).collect();
    if let Some(days) = crate::time::dates::length(&amount.join(" ")) {
        return Found::Command(Command::Give { seat: before.or(after), days });
    }
    let counted = words.iter().any(|word| word.starts_with(|c: char| c.is_ascii_digit()));
    let meant =
        words.is_empty() || (words.len() <= 3 && is_plain(words) && (counted || before.is_some()));
    if meant { Found::Malformed("give [SEAT] N days") } else { Found::Prose }
}
