//! Text to move.

use super::pattern::{Form, Meanings, Pattern, meanings};
use super::tokens::Fit;
use super::{Misread, Notation, long, out, plain, reasons, syntax, tokens, write};
use crate::chess::rules::{Man, Move, Rules, Seat, Squares, State};

/// One item in a list of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Move(Move),
    /// A player leaves, and the others play on.
    Out(Seat),
}

impl Step {
    pub fn plain(self, rules: &Rules) -> String {
        match self {
            Self::Move(mv) => plain(rules, mv),
            Self::Out(seat) => out(rules, seat),
        }
    }

    pub fn play(self, rules: &Rules, state: &mut State) {
        match self {
            Self::Move(mv) => state.play(rules, mv),
            Self::Out(seat) => state.withdraw(rules, seat),
        };
    }
}

/// The one legal move that the text means, in any notation.
pub fn read(rules: &Rules, state: &State, text: &str, setting: Notation) -> Result<Move, Misread> {
    still_playing(state)?;
    let (position, unreadable) = (state.position(), || unreadable(rules, state, text));
    let syntax = syntax::parse(text, tokens::Letters { men: rules.men(), setting })
        .ok_or_else(unreadable)?;
    let Meanings { mut patterns, missing } = meanings(rules, position, &syntax);
    if let Some(number) =
        syntax.number.filter(|&number| number != state.round() as usize && !patterns.is_empty())
    {
        return Err(Misread::WrongNumber { round: state.round(), given: number });
    }
    let movers = patterns.iter().map(|pattern| match pattern.kind {
        Some(kind) => position.squares_of(Man { seat: position.turn(), kind }),
        None => pattern.from.unwrap_or(Squares::ALL),
    });
    let legal = state.legal_among(rules, movers.collect());
    patterns.iter_mut().for_each(|pattern| doubt_needless_rank(rules, state, &legal, pattern));
    let matching = |fit, moves: &[Move]| -> Vec<Move> {
        let fits = |mv| patterns.iter().any(|it| it.fit == fit && it.matches(rules, position, mv));
        moves.iter().copied().filter(|&mv| fits(mv)).collect()
    };
    let attempts = |fit| matching(fit, &rules.candidates(position));
    let (mut fit, mut found) = (Fit::Exact, matching(Fit::Exact, &legal));
    // If the pawn of `bxc3` is pinned, the player wants to hear that, and not to see his bishop take.
    if found.is_empty() && attempts(Fit::Exact).is_empty() {
        (fit, found) = (Fit::Loose, matching(Fit::Loose, &legal));
    }
    // `Nf3` is a drop only if no knight could go there, not even a pinned one.
    let is_on_board = |mv: &Move| mv.from().is_some();
    if !found.iter().all(is_on_board) && attempts(fit).iter().any(is_on_board) {
        found.retain(is_on_board);
    }
    if syntax.says_en_passant && !found.is_empty() {
        found.retain(|mv| mv.en_passant().is_some());
        found.first().ok_or(Misread::NotEnPassant)?;
    }
    // In descriptive notation, "ch" is a way of saying which move is meant.
    let checks = |mv: &Move| !write::check_sign(rules, position, *mv).is_empty();
    if syntax.says_check
        && patterns.iter().all(|pattern| pattern.described)
        && found.iter().any(checks)
    {
        found.retain(checks);
    }
    match (found.as_slice(), matching(Fit::Foreign, &legal).first()) {
        (&[mv], _) => Ok(mv),
        ([_, _, ..], _) => Err(unclear(rules, state, text, &found)),
        ([], Some(&mv)) if patterns.iter().all(|pattern| pattern.fit != Fit::Exact) => {
            Err(Misread::GermanLetter { text: text.into(), in_english: long(rules, state, mv) })
        }
        ([], _) => {
            let best = patterns.iter().map(|pattern| pattern.fit).min().unwrap_or(Fit::Foreign);
            patterns.retain(|pattern| pattern.fit == best && best != Fit::Foreign);
            let missing = missing.filter(|(fit, _)| *fit < best).map(|(_, misread)| misread);
            let reason = missing.or_else(|| reasons::why_not(rules, state, &patterns));
            Err(reason.unwrap_or_else(unreadable))
        }
    }
}

/// Whether the text says that a man is brought on, as `N@f3` does and `Nf3` does not.
pub fn says_placement(rules: &Rules, state: &State, text: &str, setting: Notation) -> bool {
    let syntax = syntax::parse(text, tokens::Letters { men: rules.men(), setting });
    let mut patterns = syntax.iter().flat_map(|it| meanings(rules, state.position(), it).patterns);
    patterns.any(|pattern| pattern.form == Form::Placement)
}

/// Reads a move, or a withdrawal such as `p3-out`.
pub fn read_step(
    rules: &Rules,
    state: &State,
    text: &str,
    setting: Notation,
) -> Result<Step, Misread> {
    let Some(seat) = tokens::before(text.trim(), "-out").and_then(|name| rules.seat_named(name))
    else {
        return read(rules, state, text, setting).map(Step::Move);
    };
    still_playing(state)?;
    if !rules.plays_on_without_a_seat() {
        Err(Misread::NoWithdrawal(out(rules, seat)))
    } else if state.has_left(seat) {
        Err(Misread::AlreadyLeft(rules.seat_title(seat).into()))
    } else {
        Ok(Step::Out(seat))
    }
}

fn still_playing(state: &State) -> Result<(), Misread> {
    state.outcome().map_or(Ok(()), |outcome| Err(Misread::GameOver(outcome.ending)))
}

fn doubt_needless_rank(rules: &Rules, state: &State, legal: &[Move], pattern: &mut Pattern) {
    let from_anywhere = Pattern { from: None, ..*pattern };
    let rivals = legal.iter().filter(|&&mv| from_anywhere.matches(rules, state.position(), mv));
    if pattern.exact_only_if_origin_is_needed && rivals.count() < 2 {
        pattern.fit = pattern.fit.max(Fit::Loose);
    }
}

fn unreadable(rules: &Rules, state: &State, text: &str) -> Misread {
    let legal = state.legal(rules);
    Misread::Unreadable {
        text: text.into(),
        example: legal.first().map(|&mv| plain(rules, mv)),
        is_placing: legal.first().is_some_and(|mv| mv.from().is_none()),
    }
}

fn unclear(rules: &Rules, state: &State, text: &str, found: &[Move]) -> Misread {
    let moves = reasons::listed(rules, state, found);
    if found.windows(2).all(|pair| (pair[0].from(), pair[0].to()) == (pair[1].from(), pair[1].to()))
    {
        Misread::WhichPromotion(moves)
    } else {
        Misread::Unclear { text: text.into(), moves }
    }
}
