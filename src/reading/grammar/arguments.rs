//! The shapes of arguments, by which a command is told from a sentence.

use super::{Found, game_number, start};
use crate::club::members::settings::SETTING_NAMES;
use crate::club::{AccountAction, Command, GameAction, Question};
use crate::ids::GameId;
use crate::language::{CommandTable, Language, word_list};
use crate::text::address::address;
use crate::time::dates;

/// Whether none of the words shows that they are an English sentence.
pub fn is_plain(words: &[&str]) -> bool {
    let shows_prose = word_list("english_sentence");
    !words.iter().any(|word| shows_prose.has(&word.trim_matches(',').to_lowercase()))
}

/// The game that the words start with, and how many words name it.
fn game<'a>(words: &[&str], lang: &'a Language) -> Option<(&'a str, usize)> {
    lang.library.named_by(words).ok().map(|(game, count)| (game.name.as_str(), count))
}

/// A game's name, or a word or two that may be a subject of help.
pub fn topic(words: &[&str], lang: &Language) -> Option<String> {
    let named = match words {
        ["on" | "of" | "for" | "with", rest @ ..] => rest,
        _ => words,
    };
    match (game(named, lang), named) {
        (Some((game, count)), _) if count == named.len() => Some(game.to_owned()),
        (_, ["if"] | ["forget", "me"]) => Some(named.join(" ")),
        (_, [_] | [_, _]) if is_plain(named) => Some(named.join(" ").to_lowercase())
            .filter(|topic| topic.starts_with(char::is_alphanumeric)),
        _ => None,
    }
}

/// The arguments of `challenge` and `seek`.
pub fn table(
    words: &[&str],
    command: fn(Vec<String>) -> AccountAction,
    keyword: &'static str,
    lang: &Language,
) -> Found {
    // "challenge Ben to chess"
    if let Some(at) = words.iter().position(|word| matches!(*word, "to" | "at"))
        && let Some((_, count)) = game(&words[at + 1..], lang)
            .filter(|_| is_plain(&words[..at]) && game(words, lang).is_none())
    {
        let (named, options) = words[at + 1..].split_at(count);
        return table(&[named, &words[..at], options].concat(), command, keyword, lang);
    }
    let Some((game, count)) = game(words, lang) else {
        // "challenge Ben to shogi"
        let is_shaped = words.splitn(2, |word| *word == "to").all(is_plain);
        let meant = words.len() <= 8 && is_shaped && (keyword == "challenge" || words.len() <= 1);
        return if meant { Found::Malformed(keyword) } else { Found::Prose };
    };
    let (rest, start) = start::split_off(&words[count..]);
    let mut rest: Vec<&str> = rest.iter().map(|word| word.trim_matches([',', ';'])).collect();
    rest.retain(|word| !matches!(*word, "" | "and" | "&" | "with" | "against" | "vs"));
    if rest.iter().filter(|word| word_list("english_sentence").has(word)).count() > 1 {
        return Found::Prose;
    }
    Found::of(command(std::iter::once(game).chain(rest).chain(start).map(str::to_owned).collect()))
}

/// The seat that the words start with, and how many words name it.
fn seat(words: &[&str], lang: &Language) -> Option<(String, usize)> {
    let mut words = words.iter().map(|word| word.trim_end_matches([':', ',']));
    let (first, second) = (words.next()?.to_lowercase(), words.next());
    // A title's second word must be in its own case: "tell white a joke" is not for White A.
    let is_titled = |title: &str| {
        title
            .split_once(' ')
            .is_some_and(|(one, two)| one.to_lowercase() == first && Some(two) == second)
    };
    if let Some((name, _)) = lang.alphabet().seats.iter().find(|(_, title)| is_titled(title)) {
        return Some((name.clone(), 2));
    }
    let is_seat =
        first == "partner" || lang.alphabet().seats.iter().any(|(name, _)| *name == first);
    is_seat.then_some((first, 1))
}

/// What follows a keyword that takes the sender's own words.
pub struct FreeText<'a> {
    pub rest: &'a str,
    /// The keyword is in lower case or has a colon, so it does not merely begin a sentence.
    pub is_deliberate: bool,
    pub lang: &'a Language,
    /// Gives back the sender's own characters for an ending of the line.
    pub as_typed: &'a dyn Fn(&str) -> String,
}

impl FreeText<'_> {
    fn first_words(&self) -> Vec<&str> {
        self.rest.split(' ').take(8).collect()
    }

    fn command<C: Into<Command>>(&self, make: fn(String) -> C, keyword: &'static str) -> Found {
        if self.rest.is_empty() {
            Found::Malformed(keyword)
        } else {
            Found::of(make((self.as_typed)(self.rest)))
        }
    }

    pub fn for_arbiter(&self, make: fn(String) -> GameAction, keyword: &'static str) -> Found {
        let is_prose =
            !self.is_deliberate && !self.rest.is_empty() && is_title(&self.first_words());
        if is_prose { Found::Prose } else { self.command(make, keyword) }
    }
}

pub fn say(text: &FreeText) -> Found {
    let is_prose = !text.is_deliberate && word_list("english_not_said").begin(text.rest);
    if is_prose { Found::Prose } else { text.command(GameAction::Say, "say") }
}

/// "Note that I am away" is for the secretary, and "NOTE: This mail is confidential" for nobody.
pub fn note(text: &FreeText) -> Found {
    let clear = text.lang.lexicon().leading(CommandTable::OrderWords, text.rest);
    match text.rest.trim_end_matches('.').to_lowercase().as_str() {
        word if word == "clear" || matches!(clear, Some(("clear", "" | "."))) => {
            Found::of(GameAction::Note(None))
        }
        _ if word_list("english_not_noted").begin(text.rest) => Found::Prose,
        _ => text.command(|text| GameAction::Note(Some(text)), "note"),
    }
}

pub fn secretary(text: &FreeText) -> Found {
    let is_prose = !text.is_deliberate && is_title(&text.first_words());
    if is_prose { Found::Prose } else { text.command(AccountAction::Secretary, "secretary") }
}

pub fn tell(text: &FreeText) -> Found {
    let malformed = Found::Malformed("tell");
    let Some((seat, count)) = seat(&text.first_words(), text.lang) else {
        let names_someone = text.is_deliberate && text.rest.starts_with(char::is_uppercase);
        return if text.rest.is_empty() || names_someone { malformed } else { Found::Prose };
    };
    let said = text.rest.splitn(count + 1, ' ').nth(count);
    said.map_or(malformed, |said| Found::of(GameAction::Tell { seat, text: (text.as_typed)(said) }))
}

/// As in a signature: "Secretary to the Board", "Dispute Resolution Team".
fn is_title(words: &[&str]) -> bool {
    let links = ["", "of", "to", "the", "and", "at", "for", "&", "-", "/", "|"];
    let of_title = |word: &&str| {
        (word.starts_with(char::is_uppercase) && word.len() > 1) || links.contains(word)
    };
    words.iter().all(of_title)
}

pub fn address_change(words: &[&str]) -> Found {
    let malformed = Found::Malformed("address");
    let Some((verb, rest)) = words.split_first() else { return Found::Prose };
    let make = match verb.to_lowercase().as_str() {
        "add" => AccountAction::AddAddress,
        "remove" | "delete" => AccountAction::RemoveAddress,
        "use" => AccountAction::UseAddress,
        "list" if rest.is_empty() => return Found::of(Question::Addresses),
        _ => return Found::Prose,
    };
    address(&rest.join(" ")).map_or(malformed, |address| Found::of(make(address)))
}

pub fn setting(words: &[&str]) -> Found {
    let text =
        words.join(" ").replace('=', " ").replace(": ", " ").replacen("time zone", "timezone", 1);
    let mut words = text.split_whitespace();
    let name = words.next().unwrap_or_default().to_lowercase();
    let value: Vec<&str> = words.skip_while(|word| *word == "to").collect();
    if SETTING_NAMES.contains(&name.as_str()) && (1..=3).contains(&value.len()) {
        let value =
            if name == "timezone" { value.join(" ") } else { value.join(" ").to_lowercase() };
        return Found::of(AccountAction::Set { name, value });
    }
    let near = SETTING_NAMES
        .iter()
        .any(|known| strsim::osa_distance(known, &name) <= 2 && known.get(..1) == name.get(..1));
    let shaped = value.len() == 1
        && is_plain(&[&name])
        && (is_plain(&value) || ["on", "off"].contains(&value[0]));
    if near || shaped { Found::Malformed("set") } else { Found::Prose }
}

pub fn gift(words: &[&str], lang: &Language) -> Found {
    let (before, rest) =
        seat(words, lang).map_or((None, words), |(seat, count)| (Some(seat), &words[count..]));
    let to = rest.iter().position(|word| word.eq_ignore_ascii_case("to"));
    let receiver = to.and_then(|at| {
        let (seat, count) = seat(&rest[at + 1..], lang)?;
        (at + 1 + count == rest.len()).then_some((Some(seat), &rest[..at]))
    });
    let (after, amount) = receiver.unwrap_or((None, rest));
    let amount: Vec<&str> =
        amount.iter().copied().filter(|word| !matches!(*word, "more" | "extra")).collect();
    if let Some(days) = dates::length(&amount.join(" ")) {
        return Found::of(GameAction::Give { seat: before.or(after), days });
    }
    let counted = words.iter().any(|word| word.starts_with(|c: char| c.is_ascii_digit()));
    let meant =
        words.is_empty() || (words.len() <= 3 && is_plain(words) && (counted || before.is_some()));
    if meant { Found::Malformed("give") } else { Found::Prose }
}

/// `confirm on` is short for `set confirm on`.
pub fn confirm_setting(words: &[&str]) -> Found {
    match words {
        [value] if ["on", "off"].contains(&value.to_lowercase().as_str()) => {
            setting(&["confirm", value])
        }
        _ => Found::Prose,
    }
}

pub fn leave(words: &[&str]) -> Found {
    if words.is_empty() {
        return Found::Malformed("leave");
    }
    let period = words.join(" ");
    dates::speaks_of_days(&period).then_some(AccountAction::Leave(period)).into()
}

/// A name may hold a word such as "An" or "Will", but not start with one in lower case.
pub fn join(words: &[&str]) -> Found {
    let Some(first) = words.first() else { return Found::Malformed("join") };
    let is_capitalised =
        |word: &&str| word.starts_with(char::is_uppercase) && word.contains(char::is_lowercase);
    let is_pronoun =
        ["us", "me", "the", "our", "now", "today"].contains(&first.to_lowercase().as_str());
    let is_name =
        words.len() <= 4 && !is_pronoun && (words.iter().all(is_capitalised) || is_plain(words));
    is_name.then(|| Question::Join(words.join(" ").trim_matches('"').to_owned())).into()
}

/// The words after `moves`.
pub fn square(words: &[&str]) -> Found {
    let ([square] | ["from" | "for" | "of", square]) = words else { return Found::Prose };
    let is_shaped = square.len() <= 6
        && square.starts_with(char::is_alphabetic)
        && square.ends_with(|c: char| c.is_ascii_digit());
    is_shaped.then(|| Question::Moves(Some((*square).to_owned()))).into()
}

/// The words after a keyword that takes the number of a game.
pub fn numbered(words: &[&str], make: fn(GameId) -> AccountAction, keyword: &'static str) -> Found {
    let mut rest = words
        .iter()
        .filter(|word| !["at", "table", "game"].contains(&word.to_lowercase().as_str()));
    match (rest.next(), rest.next()) {
        (None, _) => Found::Malformed(keyword),
        (Some(number), None) => game_number(number.trim_start_matches('#')).map(make).into(),
        _ => Found::Prose,
    }
}
