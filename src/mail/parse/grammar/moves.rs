//! Lines that hold moves: one to play, a list to try, a conditional.

use super::{Found, without_prefix};
use crate::chess::notation::{looks_like_move, split};
use crate::chess::rules::Kind;
use crate::club::GameAction;
use crate::club::Question;
use crate::game::ConditionStep;
use crate::text::fold::Phrases;

/// No move in any notation is longer.
const LONGEST: usize = 40;

/// What may follow a move with no punctuation between.
const REMARKS: Phrases = Phrases(
    "check|mate|checkmate|please|thanks|thank you|cheers|good luck|gl|your move|your turn|your go|over to you|\
     regards|lol|sorry|oops|instead|i mean",
);

pub fn read(text: &str) -> Found {
    let text = ["my move", "move", "play", "-", "•"]
        .iter()
        .find_map(|lead| without_prefix(text, lead))
        .unwrap_or(text);
    let text = latin(text);
    let Some((played, chat)) = leading_move(&text) else { return Found::Prose };
    let another = |word: &str| {
        !word.eq_ignore_ascii_case(played)
            && word.contains(char::is_alphabetic)
            && looks_like_move(word)
    };
    let chat_words = || {
        chat.split(|c: char| !c.is_ascii_alphanumeric() && !"-=@:'".contains(c))
            .map(|word| word.trim_matches([':', '-', '\'']))
    };
    let set_off = is_set_off(chat);
    // A dash may join a word to the move that follows it.
    let unjoined = chat_words().filter_map(|word| Some(word.split_once('-')?.1));
    if chat_words().chain(unjoined).filter(|word| word.len() <= LONGEST).any(another) {
        let only_moves = chat_words().all(|word| {
            matches!(word, "" | "or" | "and" | "then")
                || word.contains(|c: char| c.is_ascii_digit())
        });
        return if set_off || only_moves { Found::SeveralMoves } else { Found::Prose };
    }
    if !set_off {
        Found::Prose
    } else if is_question(&text, chat) {
        Found::Question
    } else {
        let promotion =
            promotion_in(chat).map(|kind| format!("={}", kind.letter())).unwrap_or_default();
        Found::of(GameAction::Move(format!("{played}{promotion}")))
    }
}

fn is_question(text: &str, chat: &str) -> bool {
    // `!?` praises a move; any other question mark asks about it.
    let marked = text
        .replacen("!?", "", usize::from(!chat.contains(char::is_alphabetic)))
        .contains(['?', '¿', '❓', '❔']);
    // Greek asks with a semicolon, and Japanese and Chinese with a last syllable.
    let is_greek = chat.contains(|c| ('α'..='ω').contains(&c));
    marked
        || (is_greek && chat.ends_with(';'))
        || chat.trim_end_matches('.').ends_with(['か', '吗', '嗎'])
}

/// The piece in ", promote to rook" or " - rook". Where promotion is optional, taking that for chat would lose it.
fn promotion_in(chat: &str) -> Option<Kind> {
    let mut words: Vec<&str> = chat
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !Phrases("|and|to|a|it|please").has(word))
        .collect();
    let promotes = words.first().is_some_and(|word| word.to_lowercase().starts_with("promot"));
    // Otherwise "Bishop" and "R" sign the mail.
    let named =
        words.pop().filter(|word| promotes || Phrases("queen|rook|bishop|knight").has(word));
    Kind::named(named.filter(|_| words.len() == usize::from(promotes))?)
}

/// Cyrillic and Greek letters that look like files and men, from a keyboard left in that layout; and `e2 to e4`.
fn latin(text: &str) -> String {
    let (first, rest) = text.split_at(text.find(' ').unwrap_or(text.len()));
    let alike = |c: char| {
        "асеАСЕхΑΒΕΗΙΚΜΝ"
            .chars()
            .position(|known| known == c)
            .and_then(|at| "aceACExABEHIKMN".chars().nth(at))
    };
    let mut out: String = first.chars().map(|c| alike(c).unwrap_or(c)).collect();
    match rest.strip_prefix(" to ").filter(|_| first.ends_with(|c: char| c.is_ascii_digit())) {
        Some(target) => out.extend(["-", target]),
        None => out.push_str(rest),
    }
    out
}

/// The longest move that the text starts with, and what follows it.
fn leading_move(text: &str) -> Option<(&str, &str)> {
    let breaks =
        text.char_indices().take(LONGEST).filter(|(_, c)| !c.is_alphanumeric()).map(|(at, _)| at);
    let ends: Vec<usize> =
        breaks.chain(Some(text.len()).filter(|&length| length <= LONGEST)).collect();
    let whole = |end: &usize| {
        !text[..*end].ends_with([' ', '!', '?', '.', ',', ';', ':', '-'])
            && looks_like_move(&text[..*end])
    };
    let (played, chat) = text.split_at(ends.into_iter().rev().find(whole)?);
    // "Castling, I think, would be unwise" is a sentence.
    if played.to_lowercase().contains("castling") && chat.contains(char::is_alphanumeric) {
        return None;
    }
    // A number with words after it is a year, a house or a telephone.
    let numeric = !played.contains(char::is_alphabetic) && !played.contains("0-0");
    (!numeric || !chat.contains(char::is_alphanumeric) || chat.starts_with([',', '!']))
        .then_some((played, chat))
}

/// Whether what follows a move is chat, and not the rest of a sentence or of a mistyped move.
fn is_set_off(chat: &str) -> bool {
    let words = chat.trim_start_matches(|c: char| !c.is_alphanumeric());
    let between = &chat[..chat.len() - words.len()];
    if words.is_empty() {
        return !between.trim_end().ends_with(['-', '=']);
    }
    let first = words.split(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
    match between {
        " " | "-" => REMARKS
            .has(words.trim_end_matches(|c: char| !c.is_alphanumeric()).to_lowercase().as_str()),
        "." => words.starts_with(|c: char| c.is_alphabetic() && !c.is_lowercase()),
        "=" | "/" | "@" | ":" | "'" | "_" | "+" | "&" | " & " | " = " | " \"" | " #" => false,
        " - " | " -" | "- " => first.len() > 1 && !first.contains(|c: char| c.is_ascii_digit()),
        // `e8(X)` is a promotion that we could not read.
        "(" | " (" => first.len() > 1,
        _ => true,
    }
}

pub fn one(text: &str) -> Option<String> {
    looks_like_move(text).then(|| text.to_owned())
}

/// The moves of a list, if it holds nothing else.
pub fn list(text: &str, any_allowed: bool) -> Option<Vec<String>> {
    let moves = split(text);
    let all_moves =
        moves.iter().all(|item| if item == "*" { any_allowed } else { looks_like_move(item) });
    (all_moves && !moves.is_empty()).then_some(moves)
}

/// Whether these words are meant as moves, for all that they do not read as such.
pub fn mostly_moves(words: &[&str]) -> bool {
    let joining = |word: &&&str| Phrases("if|then|and").has(&word.to_lowercase());
    let items: Vec<&str> = words
        .iter()
        .filter(|word| !joining(word))
        .map(|word| word.trim_matches([',', ';']))
        .collect();
    let moves = items
        .iter()
        .filter(|word| {
            **word == "*" || (word.contains(char::is_alphabetic) && looks_like_move(word))
        })
        .count();
    moves > 0 && moves * 2 >= items.len()
}

/// The words after the first `if`.
pub fn conditional(words: &[&str]) -> Found {
    let is = |word: &str, keyword: &str| {
        word.trim_matches([',', ';', ':']).eq_ignore_ascii_case(keyword)
    };
    let link = |words: &[&str]| {
        let at = words.iter().position(|word| is(word, "then"))?;
        let when: Vec<&str> = words[..at].iter().copied().filter(|word| !is(word, "and")).collect();
        let then: Vec<&str> =
            words[at + 1..].iter().copied().filter(|word| !is(word, "and")).collect();
        let then = one(then.join(" ").trim_end_matches([',', ';', '.', ' ']))
            .filter(|then| !then.contains('?'))?;
        Some(ConditionStep { when: list(when.join(" ").trim_end_matches([',', ' ']), true)?, then })
    };
    match words.split(|word| is(word, "if")).map(link).collect::<Option<Vec<ConditionStep>>>() {
        Some(links) => Found::of(GameAction::If(links)),
        None if mostly_moves(words) => Found::Malformed("if MOVES then MOVE"),
        None => Found::Prose,
    }
}

/// The words after `try`.
pub fn preview(words: &[&str]) -> Found {
    match list(words.join(" ").trim_end_matches('?'), false) {
        Some(moves) => Found::of(Question::Try(moves)),
        None if words.is_empty() || mostly_moves(words) => Found::Malformed("try MOVES"),
        None => Found::Prose,
    }
}

/// The words after `undo`.
pub fn taken_back(words: &[&str]) -> Found {
    one(&words.join(" ")).map(|taken| GameAction::Undo(Some(taken))).into()
}
