//! Text to move.

use super::pattern::{Meanings, Pattern, meanings};
use super::phrases::{listed, quoted};
use super::tokens::Fit;
use super::{Notation, long, out, plain, reasons, syntax, tokens, write};
use crate::chess::rules::{Game, Move, Seat, State};

/// Why a text was not taken as a move. Each holds a sentence or two for the player, on one line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Misread {
    /// It is no move in any notation of this game.
    #[error("{0}")]
    Unreadable(String),
    #[error("{0}")]
    Illegal(String),
    /// It could be any of several legal moves.
    #[error("{0}")]
    Unclear(String),
}

/// One item in a list of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Move(Move),
    /// A player leaves, and the others play on.
    Out(Seat),
}

/// The one legal move that the text means, in any notation.
pub fn read(game: &Game, state: &State, text: &str, setting: Notation) -> Result<Move, Misread> {
    still_playing(state)?;
    let (position, legal) = (state.position(), state.legal(game));
    let syntax = syntax::parse(text, setting).ok_or_else(|| unreadable(game, &legal, text))?;
    let Meanings { mut patterns, missing } = meanings(game, position, &syntax);
    if let Some(number) =
        syntax.number.filter(|&number| number != state.round() as usize && !patterns.is_empty())
    {
        let round = state.round();
        return Err(Misread::Illegal(format!(
            "This is move {round}, not move {number}. Please check the board, then send your move with the right number or none."
        )));
    }
    patterns.iter_mut().for_each(|pattern| doubt_needless_rank(game, state, &legal, pattern));
    let matching = |fit, moves: &[Move]| -> Vec<Move> {
        let fitting = || patterns.iter().filter(move |pattern| pattern.fit == fit);
        moves
            .iter()
            .copied()
            .filter(|&mv| fitting().any(|pattern| pattern.matches(game, position, mv)))
            .collect()
    };
    let mut found = matching(Fit::Exact, &legal);
    // If the pawn of `bxc3` is pinned, the player wants to hear that, and not to see his bishop take.
    if found.is_empty() && matching(Fit::Exact, &game.candidates(position)).is_empty() {
        found = matching(Fit::Loose, &legal);
    }
    // In descriptive notation, "ch" is a way of saying which move is meant.
    let checks = |mv: &Move| !write::check_sign(game, position, *mv).is_empty();
    if syntax.says_check
        && patterns.iter().all(|pattern| pattern.described)
        && found.iter().any(checks)
    {
        found.retain(checks);
    }
    match (found.as_slice(), matching(Fit::Foreign, &legal).first()) {
        (&[mv], _) => Ok(mv),
        ([_, _, ..], _) => Err(unclear(game, state, text, &found)),
        ([], Some(&mv)) if patterns.iter().all(|pattern| pattern.fit != Fit::Exact) => {
            Err(Misread::Unreadable(format!(
                "{} seems to use a German piece letter, and your notation is not set to German. In English letters it would be {}.",
                quoted(text),
                long(game, state, mv)
            )))
        }
        ([], _) => {
            let best = patterns.iter().map(|pattern| pattern.fit).min().unwrap_or(Fit::Foreign);
            patterns.retain(|pattern| pattern.fit == best && best != Fit::Foreign);
            let missing = missing.filter(|(fit, _)| *fit < best).map(|(_, sentence)| sentence);
            let reason = missing.or_else(|| reasons::why_not(game, state, &legal, &patterns));
            Err(reason.map_or_else(|| unreadable(game, &legal, text), Misread::Illegal))
        }
    }
}

/// Reads a move, or a withdrawal such as `p3-out`.
pub fn read_step(
    game: &Game,
    state: &State,
    text: &str,
    setting: Notation,
) -> Result<Step, Misread> {
    let Some(seat) = tokens::before(text.trim(), "-out").and_then(|name| game.seat_named(name))
    else {
        return read(game, state, text, setting).map(Step::Move);
    };
    still_playing(state)?;
    if !game.plays_on_without_a_seat() {
        Err(Misread::Illegal(format!(
            "This game cannot go on without a player, so it has no {}.",
            out(game, seat)
        )))
    } else if state.has_left(seat) {
        Err(Misread::Illegal(format!("{} has already left the game.", game.seat_title(seat))))
    } else {
        Ok(Step::Out(seat))
    }
}

fn still_playing(state: &State) -> Result<(), Misread> {
    let over = |ending| Misread::Illegal(format!("The game is over: it ended with {ending}."));
    state.outcome().map_or(Ok(()), |outcome| Err(over(outcome.ending)))
}

fn doubt_needless_rank(game: &Game, state: &State, legal: &[Move], pattern: &mut Pattern) {
    let from_anywhere = Pattern { from: None, ..*pattern };
    let rivals = legal.iter().filter(|&&mv| from_anywhere.matches(game, state.position(), mv));
    if pattern.exact_only_if_origin_is_needed && rivals.count() < 2 {
        pattern.fit = pattern.fit.max(Fit::Loose);
    }
}

fn unreadable(game: &Game, legal: &[Move], text: &str) -> Misread {
    let how = match legal.first() {
        Some(&mv) if mv.from().is_none() => {
            format!("the piece and the square to place it on, like {}", plain(game, mv))
        }
        Some(&mv) => format!(
            "the square that your man leaves and the one he goes to, like {}",
            plain(game, mv)
        ),
        None => "it in algebraic notation".into(),
    };
    Misread::Unreadable(format!(
        "{} does not read as a move in this game. Please write {how}.",
        quoted(text)
    ))
}

fn unclear(game: &Game, state: &State, text: &str, found: &[Move]) -> Misread {
    let choices = listed(game, state, found);
    Misread::Unclear(
        if found
            .windows(2)
            .all(|pair| (pair[0].from(), pair[0].to()) == (pair[1].from(), pair[1].to()))
        {
            format!("That pawn promotes, so please say which piece it becomes: {choices}.")
        } else {
            format!(
                "{} could be more than one move. Please say which you mean: {choices}.",
                quoted(text)
            )
        },
    )
}
