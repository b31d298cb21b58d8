//! Algebraic notation, short and long, with placements and the ICCF's numbers.

use super::pattern::{Form, Pattern};
use super::tokens::{self, Fit, Letters, ParsedPrefix, first_letter};
use super::{Alphabet, Misread};
use crate::chess::rules::{Kind, Rules, Square, Squares};

/// `[piece] [origin] [link] square [promotion]`.
pub struct Algebraic {
    kind: Option<Kind>,
    /// The piece's letter as typed, since on a wide board it may be a file too.
    letter: Option<char>,
    origin: Origin,
    link: MoveSeparator,
    to: WrittenSquare,
    promotion: Option<Kind>,
}

/// A square as written, which the board may not have. Letters are in lower case.
#[derive(Clone, PartialEq, Eq)]
enum WrittenSquare {
    Flat(char, usize),
    Nested(String),
}

#[derive(Clone, PartialEq, Eq)]
enum Origin {
    Unsaid,
    Square(WrittenSquare),
    File(char),
    Rank(usize),
    /// With four axes: a big column, and perhaps a small one.
    Column(char, Option<char>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum MoveSeparator {
    None,
    Dash,
    Capture,
    Placement,
}

pub fn parse(text: &str, letters: Letters) -> Vec<(Algebraic, Fit)> {
    let placing = ["place ", "put ", "drop "].iter().find_map(|verb| tokens::after(text, verb));
    let text = placing.map_or(text, |(_, rest)| rest);
    let pieces =
        tokens::kinds(text, letters).into_iter().map(|(kind, fit, rest)| (Some(kind), fit, rest));
    let mut found = Vec::new();
    // A pawn is dropped without his letter too: `@e4`.
    let unlettered = (text.starts_with('@').then_some(Kind::PAWN), Fit::Exact, text);
    // Where a man has the letter X, it is no sign of a pawn's capture.
    let is_man_x = text.starts_with('X') && letters.men.iter().any(|it| it.kind.letter() == 'X');
    for (kind, kind_fit, rest) in pieces.chain((!is_man_x).then_some(unlettered)) {
        let letter = text.chars().next().filter(|_| rest.len() + 1 == text.len());
        for (origin, origin_fit, rest) in origins(rest.trim_start()) {
            let (mut link, tail) = link(rest.trim_start());
            let is_whole = matches!(origin, Origin::Unsaid | Origin::Square(_));
            if placing.is_some() {
                link = MoveSeparator::Placement;
            }
            let makes_sense = match (kind, &origin, link) {
                (_, _, MoveSeparator::Placement) => kind.is_some() && origin == Origin::Unsaid,
                (None, Origin::Rank(_) | Origin::Column(_, None), _)
                | (None, Origin::Unsaid, MoveSeparator::Dash) => false,
                // `B-b4` is a bishop's move, even if only a pawn can go there.
                (None, Origin::File(_), MoveSeparator::Dash) if origin_fit == Fit::Loose => false,
                (_, _, link) => is_whole || link != MoveSeparator::None || !rest.starts_with(' '),
            };
            let Some((to, to_fit, rest)) = spot(tail.trim_start()).filter(|_| makes_sense) else {
                continue;
            };
            if let Some((promotion, promotion_fit)) = tokens::promotion(rest, letters) {
                let fit = kind_fit.max(origin_fit).max(to_fit).max(promotion_fit);
                found.push((Algebraic { kind, letter, origin, link, to, promotion }, fit));
            }
        }
    }
    found
}

/// Four digits for two squares, and a fifth for a promotion.
pub fn numeric(text: &str) -> Option<Algebraic> {
    let digits: Vec<usize> =
        text.chars().map(|digit| "12345678".find(digit)).collect::<Option<_>>()?;
    let spot =
        |file: usize, rank: usize| WrittenSquare::Flat(char::from(b'a' + file as u8), rank + 1);
    let &[file, rank, to_file, to_rank, ref rest @ ..] = digits.as_slice() else { return None };
    let promotion = match rest {
        [] => None,
        &[piece] => Some(*Kind::PROMOTIONS.get(piece)?),
        _ => return None,
    };
    let (origin, to) = (Origin::Square(spot(file, rank)), spot(to_file, to_rank));
    Some(Algebraic { kind: None, letter: None, origin, link: MoveSeparator::None, to, promotion })
}

fn link(text: &str) -> (MoveSeparator, &str) {
    match text.split_at_checked(1) {
        Some(("-" | ">", rest)) => (MoveSeparator::Dash, rest),
        Some(("x" | "X" | ":", rest)) => (MoveSeparator::Capture, rest),
        Some(("@", rest)) => (MoveSeparator::Placement, rest),
        _ => (MoveSeparator::None, text),
    }
}

fn origins(text: &str) -> Vec<ParsedPrefix<'_, Origin>> {
    let mut found = vec![(Origin::Unsaid, Fit::Exact, text)];
    let squares = [flat_spot(text), nested_spot(text)].into_iter().flatten();
    found.extend(squares.map(|(spot, fit, rest)| (Origin::Square(spot), fit, rest)));
    found
        .extend(tokens::number(text, 2).map(|(rank, rest)| (Origin::Rank(rank), Fit::Exact, rest)));
    if let Some((first, rest)) = first_letter(text) {
        let (lower, is_lower) = (first.to_ascii_lowercase(), first.is_ascii_lowercase());
        if lower <= 'p' {
            found.push((Origin::File(lower), Fit::exact_if(is_lower), rest));
        }
        if lower <= 'd' {
            found.push((Origin::Column(lower, None), Fit::exact_if(!is_lower), rest));
        }
        if let Some((small, rest)) =
            first_letter(rest).filter(|(small, _)| lower.max(small.to_ascii_lowercase()) <= 'd')
        {
            let fit = Fit::exact_if(!is_lower && small.is_ascii_lowercase());
            found.push((Origin::Column(lower, Some(small.to_ascii_lowercase())), fit, rest));
        }
    }
    found
}

/// A move's last square. `B2c2` is one square here: as two, it is read through [`origins`].
fn spot(text: &str) -> Option<ParsedPrefix<'_, WrittenSquare>> {
    nested_spot(text).or_else(|| flat_spot(text))
}

fn flat_spot(text: &str) -> Option<ParsedPrefix<'_, WrittenSquare>> {
    let (file, digits) = first_letter(text).filter(|(file, _)| !file.eq_ignore_ascii_case(&'x'))?;
    let (rank, rest) = tokens::number(digits, 2)
        .filter(|&(rank, rest)| !digits.starts_with('0') || rank == 0 && rest.is_empty())?;
    let fit = Fit::exact_if(file.is_ascii_lowercase());
    Some((WrittenSquare::Flat(file.to_ascii_lowercase(), rank), fit, rest))
}

fn nested_spot(text: &str) -> Option<ParsedPrefix<'_, WrittenSquare>> {
    let (name, rest) = text.split_at_checked(4)?;
    let &[big, second, third, small_row] = name.as_bytes() else { return None };
    let (small, big_row) = if second.is_ascii_digit() { (third, second) } else { (second, third) };
    let is_column = |letter: u8| matches!(letter.to_ascii_lowercase(), b'a'..=b'd');
    let fit = Fit::exact_if(big.is_ascii_uppercase() && small.is_ascii_lowercase());
    let name =
        [big.to_ascii_uppercase(), small.to_ascii_lowercase(), big_row, small_row].map(char::from);
    (is_column(big) && is_column(small) && big_row.is_ascii_digit() && small_row.is_ascii_digit())
        .then(|| (WrittenSquare::Nested(String::from_iter(name)), fit, rest))
}

/// Why a reading means nothing on a game's board.
pub enum Misfit {
    /// It is written for a board of another kind.
    OtherBoard,
    /// The game has no such square or file.
    Missing(Misread),
}

impl WrittenSquare {
    fn is_on_some_board(&self, alphabet: &Alphabet) -> bool {
        match self {
            WrittenSquare::Flat(file, rank) => *file <= 'p' && (1..=alphabet.ranks).contains(rank),
            WrittenSquare::Nested(name) => !name.contains(['0', '5', '6', '7', '8', '9']),
        }
    }

    /// The original games promote on an edge of their boards.
    fn is_on_some_edge(&self) -> bool {
        match *self {
            WrittenSquare::Flat(file, rank) => {
                let beside_a_hole = "bcmn".contains(file) && [4, 11].contains(&rank)
                    || "dl".contains(file) && !(4..12).contains(&rank);
                "ahno".contains(file) || [1, 8, 12, 14].contains(&rank) || beside_a_hole
            }
            WrittenSquare::Nested(_) => true,
        }
    }

    fn square(&self, rules: &Rules) -> Result<Square, Misfit> {
        let name = match (self, rules.board().is_flat()) {
            (&WrittenSquare::Flat(file, rank), true) => {
                file_index(rules, file).map(|_| format!("{file}{rank}"))?
            }
            (WrittenSquare::Nested(name), false) => name.clone(),
            _ => return Err(Misfit::OtherBoard),
        };
        rules.square_named(&name).ok_or(Misfit::Missing(Misread::NoSquare(name)))
    }
}

fn file_index(rules: &Rules, file: char) -> Result<usize, Misfit> {
    let files = rules.board().axes()[0].concat();
    files.find(file).ok_or_else(|| {
        let lower = files.chars().rfind(|&own| own < file);
        let higher = files.chars().find(|&own| own > file);
        Misfit::Missing(match (lower, higher) {
            (Some(lower), Some(higher)) => {
                Misread::SkippedFile { game: rules.title().into(), file, lower, higher }
            }
            _ => Misread::NoFile { file, last: lower.unwrap_or(file) },
        })
    })
}

impl Algebraic {
    /// Whether someone who typed this probably meant a move.
    pub fn is_plausible(&self, alphabet: &Alphabet) -> bool {
        let promotes_properly = self.promotion.is_none_or(|kind| {
            let is_deliberate =
                self.link != MoveSeparator::None || self.to.is_on_some_edge() || !alphabet.is_usual;
            let fits =
                |it: &(Kind, Kind)| it.1 == kind && self.kind.is_none_or(|kind| kind == it.0);
            alphabet.promotions.iter().any(fits) && is_deliberate
        });
        let can_arrive = self.to.is_on_some_board(alphabet);
        let has_sound_squares = match self.origin {
            // A slip in the second square of `h2-h15` deserves an answer.
            Origin::Square(ref from) => {
                from.is_on_some_board(alphabet) && (self.link != MoveSeparator::None || can_arrive)
            }
            Origin::Rank(rank) => (1..=alphabet.ranks).contains(&rank) && can_arrive,
            // A pawn takes onto the next file, unless Meta has changed its ways; then only `x` shows a move.
            Origin::File(file) if self.kind.is_none() && self.link != MoveSeparator::Capture => {
                let is_next = |to: char| {
                    u32::from(to).abs_diff(file.into()) == 1
                        || [(file, to), (to, file)].contains(&('i', 'k'))
                };
                matches!(self.to, WrittenSquare::Flat(to, _) if is_next(to)) && can_arrive
            }
            _ => can_arrive,
        };
        promotes_properly && has_sound_squares
    }

    /// Whether some man of ordinary chess could go from the one square to the other.
    pub fn could_be_a_chess_move(&self) -> bool {
        let Origin::Square(WrittenSquare::Flat(file, rank)) = self.origin else { return false };
        let WrittenSquare::Flat(to_file, to_rank) = self.to else { return false };
        let across = u32::from(file).abs_diff(to_file.into()) as usize;
        let along = rank.abs_diff(to_rank);
        match self.promotion {
            Some(_) => across <= 1 && matches!((rank, to_rank), (7, 8) | (2, 1)),
            None => across + along > 0 && (across == along || matches!(across * along, 0 | 2)),
        }
    }

    pub fn pattern(&self, rules: &Rules) -> Result<Pattern, Misfit> {
        let board = rules.board();
        let along = |axis: usize, index| {
            board.squares().such_that(|it| board.coordinates(it)[axis] == index)
        };
        let column = |letter: char| usize::from(letter as u8 - b'a');
        let mut pattern =
            Pattern { kind: self.kind, promotion: self.promotion, ..Pattern::default() };
        pattern.from = match (&self.origin, board.is_flat()) {
            (Origin::Unsaid, _) => None,
            (Origin::Square(spot), _) => Some(Squares::only(spot.square(rules)?)),
            (&Origin::File(file), true) => Some(along(0, file_index(rules, file)?)),
            (&Origin::Rank(rank), true) => {
                // `b2-b4` and `B2-b4` are never a bishop's move from the second rank, and `B2xc3` may not be.
                let is_file =
                    |letter: &char| rules.square_named(&format!("{letter}{rank}")).is_some();
                if let Some(letter) = self.letter.filter(is_file) {
                    if self.link == MoveSeparator::Dash || letter.is_ascii_lowercase() {
                        return Err(Misfit::OtherBoard);
                    }
                    pattern.exact_only_if_origin_is_needed = true;
                }
                Some(along(1, rank.wrapping_sub(1)))
            }
            (&Origin::Column(big, None), false) => Some(along(2, column(big))),
            (&Origin::Column(big, Some(small)), false) => {
                Some(along(2, column(big)) & along(0, column(small)))
            }
            _ => return Err(Misfit::OtherBoard),
        };
        pattern.to = Some(Squares::only(self.to.square(rules)?));
        if self.kind.is_none() && !matches!(self.origin, Origin::Square(_)) {
            // `d5` is a pawn's step, and `ed5` a pawn's capture.
            pattern.kind = Some(Kind::PAWN);
            pattern.captures =
                (self.link != MoveSeparator::Dash).then_some(self.origin != Origin::Unsaid);
        }
        match self.link {
            MoveSeparator::Capture => pattern.captures = Some(true),
            MoveSeparator::Placement => pattern.form = Form::Placement,
            MoveSeparator::None | MoveSeparator::Dash => {}
        }
        Ok(pattern)
    }
}
