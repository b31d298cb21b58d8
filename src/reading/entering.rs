//! `enter` and `withdraw`. In a game these words play a move and take one back, so whether such a line
//! is about a season depends on the mail around it.

use super::grammar;
use super::lines::Line;
use super::meaning::Knowledge;
use crate::club::{AccountAction, Command, Doubt, EntryRequest, EntryWish, ParsedCommand};
use crate::language::{CommandTable, Language};
use crate::text::fold::fold;
use crate::text::names::has_words;

/// The longest name of a season and of a partner, with the words around them.
const LONGEST_LINE: usize = 130;

/// What a line starts by asking for, and the words after that.
fn split<'a>(line: &'a str, lang: &'a Language) -> Option<(EntryWish, &'a str)> {
    let text = grammar::undecorated(line, lang);
    let own = lang.lexicon().leading(CommandTable::Commands, text);
    let (word, rest) = match own {
        Some((word, rest)) => (word, rest.trim_start_matches([' ', ':', ','])),
        None => text.split_once(' ').unwrap_or((text, "")),
    };
    let wish = match word.trim_end_matches([':', ',']).to_lowercase().as_str() {
        _ if text.chars().count() > LONGEST_LINE || text.ends_with('?') => return None,
        "enter" => EntryWish::Enter,
        "withdraw" => EntryWish::Withdraw,
        _ => return None,
    };
    (!grammar::command(rest, lang).is_some_and(|it| it.is_move())).then_some((wish, rest))
}

/// The words as they stand, or as a name and a partner, or either without a leading "me for the".
fn readings<'a>(mut words: &'a str, lang: &Language) -> Vec<(&'a str, Option<&'a str>)> {
    let (mut all, lists) = (Vec::new(), lang.lexicon());
    loop {
        all.push((words.trim_matches('"'), None));
        let lower = format!(" {}", words.to_ascii_lowercase());
        all.extend(lists.line_list("before_partner").iter().filter_map(|with| {
            let at = lower.rfind(&format!(" {with} "))?;
            let name = words.get(..at)?.trim_end_matches([' ', ',']).trim_matches('"');
            Some((name, words.get(at + with.len() + 1..)))
        }));
        match words.split_once(' ') {
            Some((first, rest)) if lists.line_list("before_season").has(&first.to_lowercase()) => {
                words = rest
            }
            _ => return all,
        }
    }
}

fn request(wish: EntryWish, name: &str, partner: Option<&str>) -> Command {
    let name = Some(name.to_owned()).filter(|name| !name.is_empty());
    let partner = partner.map(Into::into);
    AccountAction::Entry(EntryRequest { name, partner, ..EntryRequest::bare(wish) }).into()
}

/// What the line would ask for in reply to a season's letter, whatever the seasons are called.
pub fn command(line: &str, lang: &Language) -> Option<Command> {
    let line = fold(line);
    let (wish, words) = split(&line, lang)?;
    let (name, partner) = readings(words, lang).pop()?;
    let name_words: Vec<&str> = name.split(' ').collect();
    let is_prose = name_words.iter().any(|word| grammar::is_sentence_word(word, lang));
    (grammar::is_plain(&name_words) && !is_prose).then(|| request(wish, name, partner))
}

/// `is_in_game` if the mail has a move, or answers a letter about a game or a request.
pub fn read(line: &Line, known: &Knowledge, is_in_game: bool) -> Option<ParsedCommand> {
    let (lang, lists) = (&line.lang, line.lang.lexicon());
    let is_invited = known.answers_season && !is_in_game;
    let clauses = grammar::undecorated(&line.lower, lang).split([',', '.', '!']).map(str::trim);
    let clauses = clauses.filter(|it| !it.is_empty() && !lists.line_list("greetings").has(it));
    let phrase = &clauses.collect::<Vec<_>>().join(", ");
    let command = match split(&line.folded, lang) {
        _ if line.is_aside && !is_invited => None,
        _ if is_invited && lists.line_list("entering").has(phrase) => {
            Some(request(EntryWish::Enter, "", None))
        }
        _ if is_invited && lists.line_list("withdrawing").has(phrase) => {
            Some(request(EntryWish::Withdraw, "", None))
        }
        Some((wish, words)) => {
            let names = known.season_names.map(|load| load()).unwrap_or_default();
            let plain = |name: &str| grammar::undecorated(&fold(name), lang).to_lowercase();
            let named = readings(words, lang).into_iter().find_map(|(said, partner)| {
                Some(request(wish, names.iter().find(|name| plain(name) == plain(said))?, partner))
            });
            // Outside a reply to a season's letter, "Enter code" is a robot's prose.
            let said = plain(readings(words, lang).pop().unwrap_or_default().0);
            let is_part = |name: &String| has_words(&plain(name), &said);
            let fits = names.iter().any(is_part) || (said.is_empty() && wish == EntryWish::Enter);
            named.or_else(|| {
                command(&line.folded, lang).filter(|_| is_invited || (fits && !is_in_game))
            })
        }
        None => None,
    };
    let doubt = line.is_aside.then_some(Doubt::NotOwnWords);
    Some(ParsedCommand { game: None, line: line.folded.clone(), command: command?, doubt })
}
