//! What a text could mean, before any game or position is consulted.

use super::algebraic::{self, Algebraic};
use super::descriptive::{self, Descriptive};
use super::tokens::{self, Fit, Letters};
use super::{Alphabet, Notation};
use crate::chess::rules::Kind;

/// A written move, with its decorations taken off.
pub struct Syntax {
    pub number: Option<usize>,
    pub says_check: bool,
    pub says_en_passant: bool,
    pub readings: Vec<(Interpretation, Fit)>,
    /// What was left to read.
    body: String,
}

pub enum Interpretation {
    Algebraic(Algebraic),
    Numeric(Algebraic),
    Descriptive(Descriptive),
    /// Short or long, if the text says which.
    Castling(Option<bool>),
}

const CHECKS: [&str; 6] = ["+", "#", "checkmate", "mate", "check", "ch"];
const EN_PASSANT: [&str; 4] = ["e.p", "e. p", "ep", "en passant"];
const REMARKS: [&str; 9] = ["!", "?", ".", ",", ";", "=", ":", "dis", "dbl"];

pub fn parse(text: &str, letters: Letters) -> Option<Syntax> {
    let text = tokens::normalise(text)?;
    let (number, body) = move_number(&text);
    let whole = body.trim_start_matches(['.', ' ']);
    let (body, says_check) = undecorated(whole);
    let remarks = whole[body.len()..].to_ascii_lowercase();
    let says_en_passant = EN_PASSANT.iter().any(|it| remarks.contains(it));
    let exact = [
        castling(body).map(Interpretation::Castling),
        algebraic::numeric(body).map(Interpretation::Numeric),
    ];
    let mut readings = Vec::from_iter(exact.into_iter().flatten().map(|it| (it, Fit::Exact)));
    for (reading, fit) in algebraic::parse(body, letters) {
        readings.push((Interpretation::Algebraic(reading), fit));
    }
    // Someone who writes "Bishop to B4" is as likely to mean the square b4.
    let is_spelt = Kind::ORDINARY
        .iter()
        .filter_map(|it| it.keyword())
        .any(|it| tokens::after(body, it).is_some());
    let best = Fit::exact_if(!is_spelt || letters.setting == Notation::Descriptive);
    for (reading, fit) in descriptive::parse(body) {
        readings.push((Interpretation::Descriptive(reading), fit.max(best)));
    }
    Some(Syntax { number, says_check, says_en_passant, readings, body: body.into() })
}

/// Whether any one word of the text looks like a move.
pub fn mentions_a_move(text: &str, alphabet: &Alphabet) -> bool {
    let mut words =
        text.split_whitespace().map(|it| it.trim_matches(|c: char| !c.is_alphanumeric()));
    words.any(|word| looks_like_move(word, alphabet))
}

/// Whether the whole text is one move in that alphabet, in any notation, with or without its number. It is
/// stricter than [`read`](super::read), so that words, times and postcodes are not taken for moves.
pub fn looks_like_move(text: &str, alphabet: &Alphabet) -> bool {
    let Some(syntax) = parse(text, Letters { men: &alphabet.men, setting: Notation::Long }) else {
        return false;
    };
    syntax.readings.iter().any(|(reading, _)| match reading {
        Interpretation::Algebraic(reading) => reading.is_plausible(alphabet),
        // "555 1234" and "555.1234" are telephone numbers.
        Interpretation::Numeric(reading) => {
            let number_is_plain = syntax
                .number
                .is_none_or(|number| text.contains('.') && (number < 100 || text.contains(". ")));
            number_is_plain && reading.could_be_a_chess_move()
        }
        Interpretation::Descriptive(_) => true,
        // "OOO" is out of office, and "Castle" a surname.
        Interpretation::Castling(_) => {
            syntax.body.contains(['-', ' ']) || syntax.body.eq_ignore_ascii_case("castles")
        }
    })
}

/// `12.`, `12...`, `12)` or `12 `, and what follows it.
fn move_number(text: &str) -> (Option<usize>, &str) {
    match tokens::number(text, 4) {
        // A 0 starts `0 - 0`, and a number with only a full stop after it is an ICCF move.
        Some((number, rest))
            if number > 0
                && rest.starts_with(['.', ')', ' '])
                && rest.contains(char::is_alphanumeric) =>
        {
            (Some(number), rest.trim_start_matches(')'))
        }
        _ => (None, text),
    }
}

/// The move without its marks and remarks, and whether they said that it gives check.
pub fn undecorated(mut text: &str) -> (&str, bool) {
    let mut says_check = false;
    loop {
        text = text.trim_end();
        let without = |marks: &[&str]| marks.iter().find_map(|mark| tokens::before(text, mark));
        match (without(&CHECKS), without(&REMARKS).or(without(&EN_PASSANT))) {
            (Some(rest), _) => (text, says_check) = (rest, true),
            (None, Some(rest)) => text = rest,
            (None, None) => return (text, says_check),
        }
    }
}

fn castling(text: &str) -> Option<Option<bool>> {
    let bare = text.to_ascii_lowercase().replace([' ', '-', '\''], "").replace('0', "o");
    let verbs = ["castles", "castle", "castling"];
    let side =
        verbs.iter().find_map(|verb| bare.strip_prefix(verb).or_else(|| bare.strip_suffix(verb)));
    match (bare.as_str(), side) {
        ("oo", _) | (_, Some("short" | "kingside" | "kingsside" | "k" | "kr")) => Some(Some(true)),
        ("ooo", _) | (_, Some("long" | "queenside" | "queensside" | "q" | "qr")) => {
            Some(Some(false))
        }
        (_, Some("")) => Some(None),
        _ => None,
    }
}
