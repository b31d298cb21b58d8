//! What the computer makes of a position.

use super::Level;
use super::search::{DECISIVE, Search, WIN};
use crate::chess::rules::{Game, Move, Seat, State};

/// Before this round a level game is still worth playing.
const MIDDLE_GAME: u32 = 30;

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
pub fn analyse(game: &Game, state: &State, level: Level) -> Option<Analysis> {
    let seat = state.to_move()?;
    let mut search = Search::new(game, state, seat);
    let found = search.deepen(state.position(), level.budget());
    let best = found.line.first().copied().or_else(|| state.legal(game).first().copied())?;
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
pub fn accepts_draw(game: &Game, state: &State, seat: Seat, level: Level) -> bool {
    if state.to_move().is_none() || state.has_left(seat) {
        return true;
    }
    let mut search = Search::new(game, state, seat);
    let score = search.deepen(state.position(), level.budget()).score;
    let is_played_out = state.round() >= MIDDLE_GAME || state.claim(game).is_some();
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
        if search.game.plays_on_without_a_seat() { search.game.seat_count() as u32 } else { 2 };
    let moves = turns.div_ceil(turns_per_move);
    if score > 0 { Prospect::Wins(moves) } else { Prospect::Loses(moves) }
}

impl Analysis {
    /// One sentence: who stands better and by how many pawns, or who wins and how soon.
    pub fn assessment(&self, game: &Game) -> String {
        if game.plays_on_without_a_seat() {
            return self.four_way_assessment(game.seat_title(self.seat));
        }
        let side = |ours: bool, singular: &str, plural: &str| {
            let seats = game
                .seats()
                .into_iter()
                .filter(|&seat| game.are_opponents(self.seat, seat) != ours);
            let titles: Vec<&str> = seats.map(|seat| game.seat_title(seat)).collect();
            format!(
                "{} {}",
                titles.join(" and "),
                if titles.len() == 1 { singular } else { plural }
            )
        };
        match self.prospect {
            Prospect::Wins(count) => {
                format!("{} a forced win in {}.", side(true, "has", "have"), moves(count))
            }
            Prospect::Loses(count) => {
                format!("{} a forced win in {}.", side(false, "has", "have"), moves(count))
            }
            Prospect::Ahead(lead) if is_level(lead) => "The position is about level.".into(),
            Prospect::Ahead(lead) => {
                format!("{} better by {}.", side(lead > 0, "stands", "stand"), pawns(lead))
            }
        }
    }

    /// The four-way search does not try every combination of replies, so it proves no win beyond the next move.
    fn four_way_assessment(&self, player: &str) -> String {
        match self.prospect {
            Prospect::Wins(1) => format!("{player} has a forced win in 1 move."),
            Prospect::Wins(count) => format!("{player} can expect to win in {}.", moves(count)),
            Prospect::Loses(count) => {
                format!("{player} can expect another player to win within {}.", moves(count))
            }
            Prospect::Ahead(lead) if is_level(lead) => {
                format!("{player} stands about level with the other players.")
            }
            Prospect::Ahead(lead) => {
                let how = if lead > 0 { "better" } else { "worse" };
                format!(
                    "{player} stands {how} than the average of the other players by {}.",
                    pawns(lead)
                )
            }
        }
    }
}

fn is_level(lead: i32) -> bool {
    lead.abs() < 30
}

fn moves(count: u32) -> String {
    format!("{count} {}", if count == 1 { "move" } else { "moves" })
}

fn pawns(lead: i32) -> String {
    format!("{:.1} pawns", f64::from(lead.abs()) / 100.0)
}
