//! Move to text.

use serde::{Deserialize, Serialize};

use super::descriptive::{has_descriptive_notation, has_numeric_notation};
use super::pattern::is_short_castling;
use super::tokens::GERMAN_LETTERS;
use super::{Notation, write_descriptive};
use crate::chess::rules::{BoardResult, Ending, Kind, Move, Position, Rules, Seat, Square, State};

/// A move in every form that it may be shown in, so that a log can be read without running the rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveForms {
    /// `h2-h4`, `e7-e8=Q`, `K@a8`.
    pub plain: String,
    /// `b7-c7`, `Qg8xg2+`, `O-O`.
    pub long: String,
    /// In chess, standard algebraic notation exactly.
    pub short: String,
    /// In the games that have descriptive notation.
    pub descriptive: Option<String>,
    /// In the games that have ICCF numeric notation.
    pub numeric: Option<String>,
    /// The man that moved or was placed.
    pub kind: Kind,
    pub from: Option<Square>,
    pub to: Square,
    /// The pawn stayed a pawn where it might have promoted.
    pub could_promote: bool,
}

impl MoveForms {
    /// In long algebraic, if the game lacks the notation.
    pub fn shown(&self, notation: Notation) -> String {
        match notation {
            Notation::Long => None,
            Notation::Short => Some(self.short.clone()),
            Notation::Descriptive => self.descriptive.clone(),
            Notation::Iccf => self.numeric.clone(),
            Notation::German => Some(self.in_german()),
        }
        .unwrap_or_else(|| self.long.clone())
    }

    fn in_german(&self) -> String {
        let translate = |letter| {
            let pair = GERMAN_LETTERS.iter().find(|(_, kind)| kind.letter() == letter);
            pair.map_or(letter, |pair| pair.0)
        };
        // Other capitals are columns of a board with four axes.
        let mut is_piece = self.kind != Kind::PAWN;
        self.long
            .chars()
            .map(|c| if std::mem::replace(&mut is_piece, c == '=') { translate(c) } else { c })
            .collect()
    }
}

/// Writes a legal move, given the state before it.
pub fn write(rules: &Rules, state: &State, mv: Move) -> MoveForms {
    let position = state.position();
    // Only a move by a man of the same kind could be taken for it.
    let legal = state.legal_among(rules, position.squares_of(position.mover(mv)));
    let sign = check_sign(rules, position, mv);
    let castling = castling(rules, position, &legal, mv);
    let descriptive = || {
        castling.map_or_else(|| write_descriptive::write(rules, position, &legal, mv), String::from)
            + sign
    };
    let promotes_instead = |other: &Move| {
        (other.from(), other.to()) == (mv.from(), mv.to()) && other.promotion().is_some()
    };
    MoveForms {
        plain: plain(rules, mv),
        long: long_unsigned(rules, position, mv) + sign,
        short: short_unsigned(rules, position, &legal, mv) + sign,
        descriptive: has_descriptive_notation(rules).then(descriptive),
        numeric: has_numeric_notation(rules).then(|| numeric(mv)),
        kind: mv.kind(),
        from: mv.from(),
        to: mv.to(),
        could_promote: mv.promotion().is_none() && legal.iter().any(promotes_instead),
    }
}

/// The form that scripts use: `h2-h4`, `e7-e8=Q`, `K@a8`. Castling is the king's move.
pub fn plain(rules: &Rules, mv: Move) -> String {
    match mv.from() {
        Some(from) => format!("{}-{}", rules.square_name(from), arrival(rules, mv)),
        None => format!("{}@{}", mv.kind().letter(), arrival(rules, mv)),
    }
}

/// A legal move in long algebraic, given the state before it.
pub fn long(rules: &Rules, state: &State, mv: Move) -> String {
    long_unsigned(rules, state.position(), mv) + check_sign(rules, state.position(), mv)
}

/// Where `O-O` could mean two things, castling is the king's move.
fn long_unsigned(rules: &Rules, position: &Position, mv: Move) -> String {
    let alike =
        |short| rules.castles(position.turn()).iter().filter(|it| it.is_short == short).count();
    let castling = castling(rules, position, &[], mv)
        .filter(|_| is_short_castling(rules, position, mv).map(alike) == Some(1));
    castling.map_or_else(|| in_full(rules, position, mv), String::from)
}

/// How a list of moves shows that a player has left: `p3-out`.
pub fn out(rules: &Rules, seat: Seat) -> String {
    format!("{}-out", rules.seat_name(seat))
}

/// `#` if the move wins by mate, and `+` if it gives an opponent a check that he did not have.
pub fn check_sign(rules: &Rules, before: &Position, mv: Move) -> &'static str {
    let (mover, mut after) = (before.turn(), before.clone());
    let outcome = rules.advance(&mut after, mv).outcome;
    let is_newly_checked = |seat| {
        let stays_frozen = before.is_frozen(seat) && after.is_frozen(seat);
        let is_new = |checker| !rules.checkers(before, seat).contains(checker);
        !stays_frozen && rules.checkers(&after, seat).iter().any(is_new)
    };
    let is_mate = |it: BoardResult| it.ending == Ending::Checkmate && it.winners.contains(&mover);
    if outcome.is_some_and(is_mate) {
        "#"
    } else if rules.opponents(mover).any(is_newly_checked) {
        "+"
    } else {
        ""
    }
}

/// `O-O` or `O-O-O`, unless that would fit another of these moves too.
fn castling(rules: &Rules, position: &Position, legal: &[Move], mv: Move) -> Option<&'static str> {
    let short = is_short_castling(rules, position, mv)?;
    let is_alone = legal
        .iter()
        .all(|&other| other == mv || is_short_castling(rules, position, other) != Some(short));
    is_alone.then_some(if short { "O-O" } else { "O-O-O" })
}

fn in_full(rules: &Rules, position: &Position, mv: Move) -> String {
    let Some(from) = mv.from() else { return plain(rules, mv) };
    let link = if position.victim(mv).is_some() { 'x' } else { '-' };
    format!("{}{}{link}{}", piece(mv), rules.square_name(from), arrival(rules, mv))
}

fn short_unsigned(rules: &Rules, position: &Position, legal: &[Move], mv: Move) -> String {
    let Some(from) = mv.from().filter(|_| mv.castling().is_none()) else {
        let castling = castling(rules, position, legal, mv);
        return castling.map_or_else(|| in_full(rules, position, mv), String::from);
    };
    let (is_pawn, captures) = (mv.kind() == Kind::PAWN, position.victim(mv).is_some());
    let is_alike = |other: &&Move| {
        (other.kind(), other.to()) == (mv.kind(), mv.to())
            && position.victim(**other).is_some() == captures
    };
    let origins = legal.iter().filter(is_alike).filter_map(|other| other.from());
    let rivals: Vec<Square> = origins.filter(|&other| other != from).collect();
    let name = rules.square_name(from);
    let (file, rank) = name.split_at_checked(1).unwrap_or_default();
    let origin = match (is_pawn, captures) {
        (true, false) | (false, _) if rivals.is_empty() => "",
        _ if !rules.board().is_flat() => return in_full(rules, position, mv),
        (true, true) | (false, _) if rivals.iter().all(|rival| rival.column() != from.column()) => {
            file
        }
        (true, _) => return in_full(rules, position, mv),
        (false, _) if rivals.iter().all(|rival| rival.row() != from.row()) => rank,
        (false, _) => &name,
    };
    format!("{}{origin}{}{}", piece(mv), if captures { "x" } else { "" }, arrival(rules, mv))
}

fn numeric(mv: Move) -> String {
    let squares =
        mv.from().into_iter().chain([mv.to()]).flat_map(|square| [square.column(), square.row()]);
    let promotion = Kind::PROMOTIONS.iter().position(|&kind| Some(kind) == mv.promotion());
    squares.chain(promotion).map(|index| (index + 1).to_string()).collect()
}

fn piece(mv: Move) -> String {
    if mv.kind() == Kind::PAWN { String::new() } else { mv.kind().letter().into() }
}

/// The last square, and the promotion.
fn arrival(rules: &Rules, mv: Move) -> String {
    rules.square_name(mv.to()) + &promotion(mv)
}

pub fn promotion(mv: Move) -> String {
    mv.promotion().map(|kind| format!("={}", kind.letter())).unwrap_or_default()
}
