//! The commands that start with a keyword and have a fixed form.

use super::arguments::{self, is_plain, topic};
use super::{Found, MAX_COMMAND, meta, moves};
use crate::mail::parse::commands::Command;
use crate::text::fold::Phrases;
use crate::time::dates::speaks_of_days;

/// The words that a slip is compared with.
pub const ALL: Phrases = Phrases(
    "board|moves|games|help|resign|draw|decline|accept|confirm|history|record|rules|undo|conditions|cancel|join|challenge|\
     seek|tables|addresses|address|settings|stop|unsubscribe|forget|leave|back|give|ratings|standings|propose|pass|vote|\
     assign|usual|offer|claim",
);

pub fn read(text: &str) -> Found {
    if text.len() > MAX_COMMAND {
        return Found::Prose;
    }
    let lower = text.to_lowercase();
    if let Some(command) = alone(&lower).or_else(|| question(lower.trim_end_matches(['?', ' ']))) {
        return Found::Command(command);
    }
    let mut words = text.split(' ');
    let keyword = words.next().unwrap_or_default().trim_end_matches(':').to_lowercase();
    let words: Vec<&str> = words.collect();
    if text.ends_with('?') && keyword != "try" {
        return Found::Prose;
    }
    with_arguments(&keyword, &words)
}

/// Commands that change nothing, and so may be put as a question.
fn question(text: &str) -> Option<Command> {
    Some(match text {
        "board" | "show board" | "show the board" => Command::Board,
        "moves" | "legal moves" => Command::Moves(None),
        "games" | "my games" => Command::Games,
        "help" | "help me" | "commands" => Command::Help(None),
        "history" => Command::History,
        "record" | "pgn" => Command::Record,
        "rules" => Command::Rules(None),
        "conditions" => Command::Conditions,
        "tables" => Command::Tables,
        "addresses" => Command::Addresses,
        "set" | "settings" => Command::Settings,
        "ratings" | "rating" => Command::Ratings(None),
        "standings" => Command::Standings(None),
        _ => return None,
    })
}

/// Only these may follow a yes, a no or a resignation. Any other words make a sentence, which consents to nothing.
const PLEASANTRIES: Phrases = Phrases(
    "please|sorry|gladly|count me in|i'd love to|i'd love to play|i will play|i'll play|i \
     accept|i agree|i confirm|not this time|well played|good game|gg",
);

fn alone(text: &str) -> Option<Command> {
    let mut clauses = text.split([',', '.', '!']).map(str::trim);
    let first = clauses.next().unwrap_or_default().trim_end_matches(" please");
    let is_pleasant = Phrases("yes|no|resign|i resign").has(first)
        && clauses.all(|clause| PLEASANTRIES.has(clause));
    let text = if is_pleasant { first } else { text };
    let without_article = text.replacen(" a ", " ", 1).replacen(" the ", " ", 1);
    Some(match without_article.as_str() {
        "resign" | "i resign" | "resigns" | "resign game" | "yes, i resign" => Command::Resign,
        "draw" | "offer draw" | "draw offer" | "i offer draw" => Command::Draw,
        "accept draw" | "i accept draw" => Command::AcceptDraw,
        "claim draw" | "i claim draw" => Command::ClaimDraw,
        "decline" | "i decline" | "decline offer" => Command::Decline,
        "decline draw" | "i decline draw" => Command::DeclineDraw,
        "decline undo" | "decline takeback" | "decline take-back" => Command::DeclineUndo,
        "yes" | "accept" | "confirm" | "i accept" | "i confirm" => Command::Yes,
        "no" => Command::No,
        "undo" | "takeback" | "take back" => Command::Undo(None),
        "cancel" | "cancel conditions" => Command::Cancel,
        "stop" | "unsubscribe" | "unsubscribe me" => Command::Stop,
        "forget me" => Command::ForgetMe,
        "back" | "i'm back" | "i am back" => Command::Back,
        "pass" | "i pass" => Command::Pass,
        "usual" => Command::Usual,
        _ => return None,
    })
}

fn with_arguments(keyword: &str, words: &[&str]) -> Found {
    let rest = words.join(" ");
    match keyword {
        "moves" => square(words).map(|square| Command::Moves(Some(square))).into(),
        "help" => topic(words).map(|topic| Command::Help(Some(topic))).into(),
        "rules" => topic(words).map(|game| Command::Rules(Some(game))).into(),
        "ratings" => topic(words).map(|game| Command::Ratings(Some(game))).into(),
        "standings" => topic(words).map(|name| Command::Standings(Some(name))).into(),
        "undo" | "takeback" => moves::one(&rest).map(|taken| Command::Undo(Some(taken))).into(),
        "try" => match moves::list(rest.trim_end_matches('?'), false) {
            Some(list) => Found::Command(Command::Try(list)),
            None if words.is_empty() || moves::mostly_moves(words) => Found::Malformed("try MOVES"),
            None => Found::Prose,
        },
        "if" => moves::conditional(words),
        "join" if words.is_empty() => Found::Malformed("join NAME"),
        "join" => (words.len() <= 4 && is_name(words))
            .then(|| Command::Join(rest.trim_matches('"').to_owned()))
            .into(),
        "challenge" => arguments::table(words, Command::Challenge, "challenge GAME NAME..."),
        "seek" => arguments::table(words, Command::Seek, "seek GAME"),
        "sit" => sit(words),
        "address" => arguments::address_change(words),
        "add" | "remove" | "use"
            if words.first().is_some_and(|word| word.eq_ignore_ascii_case("address")) =>
        {
            arguments::address_change(&[&[keyword], &words[1..]].concat())
        }
        "set" => arguments::setting(words),
        "confirm" if Phrases("on|off").has(&rest.to_lowercase()) => {
            arguments::setting(&["confirm", &rest])
        }
        "leave" if words.is_empty() => Found::Malformed("leave FIRST-DAY to LAST-DAY"),
        "leave" => speaks_of_days(&rest).then_some(Command::Leave(rest)).into(),
        "give" => arguments::gift(words),
        "propose" => meta::propose(&rest),
        "vote" => meta::vote(&rest),
        "assign" => meta::assign(&rest),
        _ => Found::Prose,
    }
}

/// A name may hold a word such as "An" or "Will", but not start with one in lower case.
fn is_name(words: &[&str]) -> bool {
    let capitalised = words
        .iter()
        .all(|word| word.starts_with(char::is_uppercase) && word.contains(char::is_lowercase));
    let pronoun = words
        .first()
        .is_some_and(|first| Phrases("us|me|the|our|now|today").has(&first.to_lowercase()));
    !pronoun && (capitalised || is_plain(words))
}

fn square(words: &[&str]) -> Option<String> {
    let ([square] | ["from" | "for" | "of", square]) = words else { return None };
    let shaped = square.len() <= 6
        && square.starts_with(char::is_alphabetic)
        && square.ends_with(|c: char| c.is_ascii_digit());
    shaped.then(|| (*square).to_owned())
}

fn sit(words: &[&str]) -> Found {
    let mut rest = words.iter().filter(|word| !Phrases("at|table").has(&word.to_lowercase()));
    match (rest.next(), rest.next()) {
        (None, _) => Found::Malformed("sit NUMBER"),
        (Some(number), None) => {
            number.trim_start_matches('#').parse().ok().map(Command::Sit).into()
        }
        _ => Found::Prose,
    }
}
