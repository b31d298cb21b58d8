//! What the computer makes of a position.

use super::Level;
use super::search::{DECISIVE, Search, WIN};
use crate::chess::rules::{Move, Rules, Seat, State};

/// Before this round a level game is still worth playing.
const MIDDLE_GAME: u32 = 30;
/// The rounds in which its play varies from game to game.
const OPENING: u32 = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    pub best: Move,
    /// The play that it expects, as legal moves starting with `best`.
    pub line: Vec<Move>,
    /// In single moves; in a four-way game, the three opponents' replies count as one.
    pub depth: u32,
    pub nodes: u64,
    /// The seat on move, for whose side `prospect` speaks.
    pub seat: Seat,
    pub prospect: Prospect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prospect {
    /// In this many moves of the winning side.
    Wins(u32),
    Loses(u32),
    /// In hundredths of a pawn; negative when behind.
    Ahead(i32),
}

/// `None` if the game is over. A move that wins at once is always found.
pub fn analyse(rules: &Rules, state: &State, level: Level) -> Option<Analysis> {
    analyse_with(rules, state, level, None)
}

/// The move that it plays in the game with this seed. In the opening, that is one of those that it
/// finds nearly as good as the best.
pub fn choose(rules: &Rules, state: &State, level: Level, seed: u32) -> Option<Move> {
    let seed = (state.round() <= OPENING && !is_thinned(rules, state)).then_some(seed);
    analyse_with(rules, state, level, seed).map(|analysis| analysis.best)
}

/// Whether half the men are gone. A set ending may be numbered from move 1, and is no opening.
fn is_thinned(rules: &Rules, state: &State) -> bool {
    2 * state.position().men().count() <= rules.start().position().men().count()
}

fn analyse_with(rules: &Rules, state: &State, level: Level, seed: Option<u32>) -> Option<Analysis> {
    let seat = state.to_move()?;
    let mut search = Search::new(rules, state, seat);
    search.seed = seed;
    let found = search.deepen(state.position(), level.budget());
    let best = found.line.first().copied().or_else(|| state.legal(rules).first().copied())?;
    let line = if found.line.is_empty() { vec![best] } else { found.line };
    Some(Analysis {
        best,
        line,
        depth: found.depth,
        nodes: search.nodes,
        seat,
        prospect: prospect(&search, found.score),
    })
}

/// Whether the computer, in this seat, agrees to a draw. It does when it stands worse, and when it stands no better
/// in a game that is past its opening or could be claimed as drawn.
pub fn accepts_draw(rules: &Rules, state: &State, seat: Seat, level: Level) -> bool {
    if state.to_move().is_none() || state.has_left(seat) {
        return true;
    }
    let mut search = Search::new(rules, state, seat);
    let score = search.deepen(state.position(), level.budget()).score;
    let is_played_out =
        state.round() >= MIDDLE_GAME || is_thinned(rules, state) || state.claim(rules).is_some();
    match prospect(&search, score) {
        Prospect::Wins(_) => false,
        Prospect::Loses(_) => true,
        Prospect::Ahead(lead) => lead <= if is_played_out { 50 } else { -200 },
    }
}

fn prospect(search: &Search, score: i32) -> Prospect {
    if score.abs() < DECISIVE {
        return Prospect::Ahead(score * 100 / search.terrain.pawn_value(search.me));
    }
    let turns = (WIN - score.abs()).unsigned_abs();
    let turns_per_move =
        if search.rules.plays_on_without_a_seat() { search.rules.seat_count() as u32 } else { 2 };
    let moves = turns.div_ceil(turns_per_move);
    if score > 0 { Prospect::Wins(moves) } else { Prospect::Loses(moves) }
}
