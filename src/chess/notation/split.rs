//! Cutting a typed list of moves into its items.

use super::syntax::undecorated;
use super::tokens::{self, normalise};
use super::{Alphabet, Notation, looks_like_move};

/// What a word does in a list.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    /// A move, or anything unknown.
    Whole,
    Number,
    /// `K` of `K a8`, or `Q` of `e8 Q`.
    Piece,
    /// `place`, `h2-`.
    Opens,
    /// `-`, `to`.
    Joins,
    /// `ep`, `!`, `=Q`, `kingside`.
    Follows,
    /// `*`, `p3-out`.
    Alone,
}

/// The items of a list separated by spaces or commas. `K a8`, `12. e4`, `h2 - h3` and `exd6 ep` each stay whole,
/// but `e4 e5` is two moves. Dots that only stand for other players' moves are dropped.
pub fn split(text: &str) -> Vec<String> {
    text.split([',', ';']).flat_map(split_at_spaces).collect()
}

fn split_at_spaces(text: &str) -> Vec<String> {
    let words: Vec<&str> = text
        .split_whitespace()
        .filter(|word| !word.chars().all(|c| ".\u{2026}".contains(c)))
        .collect();
    let roles: Vec<Role> = words.iter().map(|word| role(word)).collect();
    let mut items: Vec<String> = Vec::new();
    let mut is_open = false;
    for (index, (&word, &role)) in words.iter().zip(&roles).enumerate() {
        let next = roles.get(index + 1).filter(|&&next| next != Role::Alone);
        if role == Role::Number && next.is_none() && word.ends_with(|c: char| !c.is_ascii_digit()) {
            continue;
        }
        let goes_on = |next: &&str| {
            roles[index + 1] == Role::Joins
                || !is_a_piece_move(next)
                    && looks_like_move(&format!("{word} {next}"), Alphabet::usual())
        };
        let follows_equals = index > 0 && words[index - 1].ends_with('=');
        let promotes =
            role == Role::Piece && (follows_equals || !words.get(index + 1).is_some_and(goes_on));
        let after_a_move = index > 0 && roles[index - 1] != Role::Alone;
        let attaches = role != Role::Alone
            && (is_open
                || after_a_move && (promotes || matches!(role, Role::Joins | Role::Follows)));
        match items.last_mut().filter(|_| attaches) {
            Some(item) => item.extend([" ", word]),
            None => items.push(word.into()),
        }
        is_open =
            !promotes && matches!(role, Role::Number | Role::Piece | Role::Opens | Role::Joins);
    }
    items
}

/// Like `Kh7`, so that a piece before it belongs to the move before.
fn is_a_piece_move(word: &str) -> bool {
    word.strip_prefix(['K', 'Q', 'R', 'N'])
        .is_some_and(|rest| rest.starts_with(char::is_alphabetic))
}

fn role(word: &str) -> Role {
    let Some(word) = normalise(word).map(|word| word.to_ascii_lowercase()) else {
        return Role::Whole;
    };
    let is_number = |text: &str| {
        tokens::number(text, 4).is_some_and(|(number, rest)| {
            if rest.is_empty() {
                (1..1000).contains(&number)
            } else {
                rest.chars().all(|c| ".)".contains(c))
            }
        })
    };
    let is_piece = |text| {
        tokens::kinds(text, tokens::Letters::usual(Notation::German))
            .iter()
            .any(|(_, _, rest)| rest.is_empty())
    };
    // A number may be typed close up against the piece: `12.K a8`.
    let unnumbered = word.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
    match word.as_str() {
        "*" => Role::Alone,
        _ if word.ends_with("-out") => Role::Alone,
        "-" | "x" | "@" | "=" | ":" | ">" => Role::Joins,
        _ if tokens::sign_for(&word).is_some() => Role::Joins,
        "place" | "put" => Role::Opens,
        "en" | "passant" | "kingside" | "queenside" | "short" | "long" => Role::Follows,
        _ if is_number(&word) => Role::Number,
        _ if is_piece(&word) => Role::Piece,
        _ if is_piece(unnumbered) || word.ends_with(['-', '@']) => Role::Opens,
        _ if undecorated(&word).0.is_empty() || word.starts_with(['=', '(', '-']) => Role::Follows,
        _ => Role::Whole,
    }
}
