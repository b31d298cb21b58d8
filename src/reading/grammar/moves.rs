//! Lines that hold moves: one to play, a list to try, a conditional.

use super::{Found, without_prefix};
use crate::chess::notation::{looks_like_move, split};
use crate::club::{GameAction, Question};
use crate::game::ConditionStep;
use crate::language::Language;
use crate::text::fold::clip;

/// No move in any notation is longer.
pub const LONGEST_MOVE: usize = 40;

/// A line that starts with a move, set off from whatever follows. This only shows where the sender's own words
/// are; whether he means the move is for the reader of meanings to say.
pub fn read(text: &str, lang: &Language) -> Found {
    let text = ["my move", "move", "play", "-", "•"]
        .iter()
        .find_map(|lead| without_prefix(text, lead))
        .unwrap_or(text);
    let Some(played) = leading_move(text, lang) else { return Found::Prose };
    let rest: String = text.chars().skip(played.chars().count()).collect();
    let runs_on = rest
        .strip_prefix([' ', '-', '=', '/', '@', ':', '\'', '_', '&'])
        .is_some_and(|more| more.starts_with(char::is_alphanumeric));
    // A number with words after it is a year, a house or a telephone.
    let is_number = !played.contains(|c: char| c.is_alphabetic() || c == '-');
    let is_prose = runs_on || (is_number && rest.contains(char::is_alphanumeric));
    (!is_prose).then_some(GameAction::Move(played)).into()
}

/// With Latin letters for the Cyrillic and Greek ones that look like them, from a keyboard left in that layout.
pub fn latin(text: &str) -> String {
    let alike = |c: char| {
        let at = "асеАСЕхΑΒΕΗΙΚΜΝ".chars().position(|known| known == c)?;
        "aceACExABEHIKMN".chars().nth(at)
    };
    text.chars().map(|c| if c.is_ascii() { c } else { alike(c).unwrap_or(c) }).collect()
}

/// The longest move that the text starts with, character for character.
pub fn leading_move(text: &str, lang: &Language) -> Option<String> {
    // The notation reads "to" as a dash, and castling with any dashes.
    if without_prefix(text, "to").is_some() {
        return None;
    }
    let text = latin(clip(text, LONGEST_MOVE + 1));
    let breaks = text.char_indices().filter(|(_, c)| !c.is_alphanumeric()).map(|(at, _)| at);
    let end = Some(text.len()).filter(|_| text.chars().count() <= LONGEST_MOVE);
    let mut starts = breaks.chain(end).rev().map(|end| &text[..end]);
    let is_whole = |start: &&str| {
        // In `O-O O-O` and `P-K4 P-K4` a second move begins, and the first does not go on.
        let splits_next = text[start.len()..].starts_with('-')
            && start.rsplit_once(' ').is_some_and(|(_, last)| !last.contains(char::is_numeric));
        !start.ends_with([' ', '!', '?', '.', ',', ';', ':', '-', '='])
            && !splits_next
            && looks_like_move(start, lang.alphabet())
    };
    starts.find(is_whole).map(str::to_owned)
}

fn one(text: &str, lang: &Language) -> Option<String> {
    looks_like_move(text, lang.alphabet()).then(|| text.to_owned())
}

/// The moves of a list, if it holds nothing else.
fn list(text: &str, any_allowed: bool, lang: &Language) -> Option<Vec<String>> {
    let moves = split(text);
    let all_moves = moves
        .iter()
        .all(|item| if item == "*" { any_allowed } else { looks_like_move(item, lang.alphabet()) });
    (all_moves && !moves.is_empty()).then_some(moves)
}

/// Whether these words are meant as moves, for all that they do not read as such.
fn mostly_moves(words: &[&str], lang: &Language) -> bool {
    let is_joining = |word: &str| ["if", "then", "and"].contains(&word.to_lowercase().as_str());
    let is_move = |word: &str| {
        word == "*"
            || (word.contains(char::is_alphabetic) && looks_like_move(word, lang.alphabet()))
    };
    let items: Vec<_> = words.iter().filter(|word| !is_joining(word)).collect();
    let moves = items.iter().filter(|word| is_move(word.trim_matches([',', ';']))).count();
    moves > 0 && moves * 2 >= items.len()
}

/// The words after the first `if`.
pub fn conditional(words: &[&str], lang: &Language) -> Found {
    let is = |word: &str, keyword: &str| {
        word.trim_matches([',', ';', ':']).eq_ignore_ascii_case(keyword)
    };
    let link = |words: &[&str]| {
        let words: Vec<&str> = words.iter().copied().filter(|word| !is(word, "and")).collect();
        let at = words.iter().position(|word| is(word, "then"))?;
        let when = list(words[..at].join(" ").trim_end_matches([',', ' ']), true, lang)?;
        let then = one(words[at + 1..].join(" ").trim_end_matches([',', ';', '.', ' ']), lang)?;
        (!then.contains('?')).then_some(ConditionStep { when, then })
    };
    match words.split(|word| is(word, "if")).map(link).collect::<Option<Vec<ConditionStep>>>() {
        Some(links) => Found::of(GameAction::If(links)),
        None if mostly_moves(words, lang) => Found::Malformed("if"),
        None => Found::Prose,
    }
}

/// The words after `try`.
pub fn preview(words: &[&str], lang: &Language) -> Found {
    match list(words.join(" ").trim_end_matches('?'), false, lang) {
        Some(moves) => Found::of(Question::Try(moves)),
        None if words.is_empty() || mostly_moves(words, lang) => Found::Malformed("try"),
        None => Found::Prose,
    }
}

/// The words after `undo`.
pub fn taken_back(words: &[&str], lang: &Language) -> Found {
    one(&words.join(" "), lang).map(|taken| GameAction::Undo(Some(taken))).into()
}
