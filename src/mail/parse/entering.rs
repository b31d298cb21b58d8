//! `enter` and `withdraw`. In a game these words play a move and take one back, so whether such a line
//! is about a season depends on the mail around it.

use super::grammar;
use super::lines::Line;
use super::meaning::Knowledge;
use crate::club::{AccountAction, Command, Doubt, EntryRequest, EntryWish, ParsedCommand};
use crate::text::fold::{Phrases, fold};

/// The longest name of a season and of a partner, with the words around them.
const LONGEST_LINE: usize = 130;
const ENTERING: Phrases = Phrases(
    "enter me|i enter|count me in|i'm in|i am in|sign me up|put me down|i'll play|i will play|\
     i'd like to enter|i would like to enter|i'd like to play|i would like to play|i'd love to play",
);
const WITHDRAWING: Phrases = Phrases(
    "withdraw me|i withdraw|withdraw my entry|count me out|i'd like to withdraw|i would like to withdraw",
);
const COURTESIES: Phrases = Phrases("|please|thanks|thank you|many thanks|hi|hello|sorry");

/// What a line starts by asking for, and the words after that.
fn split(line: &str) -> Option<(EntryWish, &str)> {
    let text = grammar::undecorated(line);
    let (word, rest) = text.split_once(' ').unwrap_or((text, ""));
    let wish = match word.trim_end_matches([':', ',']).to_lowercase().as_str() {
        _ if text.chars().count() > LONGEST_LINE || text.ends_with('?') => return None,
        "enter" => EntryWish::Enter,
        "withdraw" => EntryWish::Withdraw,
        _ => return None,
    };
    (!grammar::command(rest).is_some_and(|it| it.is_move())).then_some((wish, rest))
}

/// The words as they stand, or as a name and a partner, or either without a leading "me for the".
fn readings(mut words: &str) -> Vec<(&str, Option<&str>)> {
    let mut all = Vec::new();
    loop {
        all.push((words, None));
        let lower = format!(" {}", words.to_ascii_lowercase());
        all.extend(lower.rfind(" with ").and_then(|at| {
            Some((words.get(..at)?.trim_end_matches([' ', ',']), words.get(at + "with ".len()..)))
        }));
        match words.split_once(' ') {
            Some((first, rest)) if Phrases("me|in|for|from|the").has(&first.to_lowercase()) => {
                words = rest
            }
            _ => {
                return all
                    .into_iter()
                    .map(|(name, with)| (name.trim_matches('"'), with))
                    .collect();
            }
        }
    }
}

fn request(wish: EntryWish, name: &str, partner: Option<&str>) -> Command {
    let name = Some(name.to_owned()).filter(|name| !name.is_empty());
    let partner = partner.map(Into::into);
    AccountAction::Entry(EntryRequest { name, partner, ..EntryRequest::bare(wish) }).into()
}

/// What the line would ask for in reply to a season's letter, whatever the seasons are called.
pub fn command(line: &str) -> Option<Command> {
    let line = fold(line);
    let (wish, words) = split(&line)?;
    let (name, partner) = readings(words).pop()?;
    grammar::is_plain(&name.split(' ').collect::<Vec<_>>()).then(|| request(wish, name, partner))
}

/// `is_in_game` if the mail has a move, or answers a letter about a game or a request.
pub fn read(line: &Line, known: &Knowledge, is_in_game: bool) -> Option<ParsedCommand> {
    let is_invited = known.answers_season && !is_in_game;
    let clauses = grammar::undecorated(&line.lower).split([',', '.', '!']).map(str::trim);
    let phrase = &clauses.filter(|clause| !COURTESIES.has(clause)).collect::<Vec<_>>().join(", ");
    let command = match split(&line.folded) {
        _ if line.is_aside && !is_invited => None,
        _ if is_invited && ENTERING.has(phrase) => Some(request(EntryWish::Enter, "", None)),
        _ if is_invited && WITHDRAWING.has(phrase) => Some(request(EntryWish::Withdraw, "", None)),
        Some((wish, words)) => {
            let names = known.season_names.map(|load| load()).unwrap_or_default();
            let plain = |name: &str| grammar::undecorated(&fold(name)).to_lowercase();
            let named = readings(words).into_iter().find_map(|(said, partner)| {
                Some(request(wish, names.iter().find(|name| plain(name) == plain(said))?, partner))
            });
            // Outside a reply to a season's letter, "Enter code" is a robot's prose.
            let said = plain(readings(words).pop().unwrap_or_default().0);
            let is_part = |name: &String| said.split(' ').all(|it| plain(name).contains(it));
            let fits = names.iter().any(is_part) || (said.is_empty() && wish == EntryWish::Enter);
            named.or_else(|| command(&line.folded).filter(|_| is_invited || (fits && !is_in_game)))
        }
        None => None,
    };
    let doubt = line.is_aside.then_some(Doubt::NotOwnWords);
    Some(ParsedCommand { game: None, line: line.folded.clone(), command: command?, doubt })
}
