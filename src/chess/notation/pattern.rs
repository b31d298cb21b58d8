//! What a reading asks of a move, in terms of one game's board.

use super::Misread;
use super::algebraic::Misfit;
use super::descriptive::{has_descriptive_notation, has_numeric_notation};
use super::syntax::{Interpretation, Syntax};
use super::tokens::Fit;
use crate::chess::rules::{Kind, Move, Position, Rules, Squares};

/// `None` in a field allows anything.
#[derive(Clone, Copy, Default)]
pub struct Pattern {
    pub fit: Fit,
    pub form: Form,
    pub kind: Option<Kind>,
    pub from: Option<Squares>,
    pub to: Option<Squares>,
    /// Where the captured man may stand.
    pub victims: Option<Squares>,
    pub captures: Option<bool>,
    pub promotion: Option<Kind>,
    /// It comes from descriptive notation.
    pub described: bool,
    /// Its piece and rank spell a square too, so it is the exact spelling only of a move that needs the rank.
    pub exact_only_if_origin_is_needed: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Form {
    #[default]
    Any,
    Placement,
    /// Short or long, if the text says which.
    Castling(Option<bool>),
}

impl Pattern {
    /// Whether the right man goes to the right place, whatever was said of capture and promotion.
    pub fn traces(&self, rules: &Rules, position: &Position, mv: Move) -> bool {
        let form = match self.form {
            Form::Any => true,
            Form::Placement => mv.from().is_none(),
            Form::Castling(short) => is_short_castling(rules, position, mv)
                .is_some_and(|is| short.is_none_or(|short| short == is)),
        };
        self.kind.is_none_or(|kind| kind == mv.kind())
            && self.to.is_none_or(|to| to.contains(mv.to()))
            && self.from.is_none_or(|from| mv.from().is_some_and(|square| from.contains(square)))
            && self.victims.is_none_or(|victims| victims.contains(mv.strikes()))
            && form
    }

    pub fn agrees_on_capture(&self, position: &Position, mv: Move) -> bool {
        self.captures.is_none_or(|captures| captures == position.victim(mv).is_some())
    }

    /// With no piece named, every compulsory promotion matches, so that the player is asked which he wants.
    pub fn matches(&self, rules: &Rules, position: &Position, mv: Move) -> bool {
        let is_compulsory = || rules.powers(position.mover(mv)).promotion.must_on.contains(mv.to());
        let promotes_as_asked =
            mv.promotion() == self.promotion || self.promotion.is_none() && is_compulsory();
        self.traces(rules, position, mv)
            && self.agrees_on_capture(position, mv)
            && promotes_as_asked
    }
}

/// `None` for a move that is not castling.
pub fn is_short_castling(rules: &Rules, position: &Position, mv: Move) -> Option<bool> {
    let rook = mv.castling()?;
    let castle = rules.castles(position.turn()).iter().find(|castle| castle.rook == rook)?;
    Some(castle.is_short)
}

/// What a text can mean in one position.
pub struct Meanings {
    pub patterns: Vec<Pattern>,
    /// The best of the readings that name a square or a file which the board lacks.
    pub missing: Option<(Fit, Misread)>,
}

pub fn meanings(rules: &Rules, position: &Position, syntax: &Syntax) -> Meanings {
    let (mut patterns, mut missing) = (Vec::new(), Vec::new());
    for (reading, fit) in &syntax.readings {
        let pattern = match reading {
            Interpretation::Algebraic(reading) => reading.pattern(rules),
            Interpretation::Numeric(reading) if has_numeric_notation(rules) => {
                reading.pattern(rules)
            }
            Interpretation::Descriptive(reading) if has_descriptive_notation(rules) => {
                Ok(reading.pattern(rules, position))
            }
            &Interpretation::Castling(short) => {
                Ok(Pattern { form: Form::Castling(short), ..Pattern::default() })
            }
            Interpretation::Numeric(_) | Interpretation::Descriptive(_) => Err(Misfit::OtherBoard),
        };
        match pattern {
            Ok(pattern) => patterns.push(Pattern { fit: *fit, ..pattern }),
            Err(Misfit::Missing(misread)) => missing.push((*fit, misread)),
            Err(Misfit::OtherBoard) => {}
        }
    }
    // `R-B1` is descriptive and `R-b1` algebraic. If the one is illegal, the player did not mean the other.
    // Nor did he in a game that has no descriptive notation.
    let exact = patterns.iter().find(|it| it.fit == Fit::Exact).map(|it| it.described);
    let is_described = |it: &(_, _)| matches!(it, (Interpretation::Descriptive(_), Fit::Exact));
    if let Some(described) = exact.or(syntax.readings.iter().any(is_described).then_some(true)) {
        patterns.retain(|pattern| pattern.fit == Fit::Exact || pattern.described == described);
    }
    Meanings { patterns, missing: missing.into_iter().min_by_key(|(fit, _)| *fit) }
}
