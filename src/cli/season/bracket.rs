//! A cup's bracket, for scripts and spreadsheets.

use serde::Serialize;

use crate::club::SeasonTable;
use crate::ids::{GameId, PlayerId};
use crate::language::english;
use crate::league::{Advancement, Bracket, Tie, TieState};
use crate::wording::cups;

#[derive(Serialize)]
pub struct BracketView {
    pub byes: Vec<SideView>,
    pub ties: Vec<TieView>,
    winner: Option<SideView>,
}

#[derive(Serialize)]
pub struct SideView {
    pub seed: usize,
    pub name: String,
    players: Vec<PlayerId>,
}

#[derive(Serialize)]
pub struct TieView {
    pub number: usize,
    pub round: usize,
    pub sides: Vec<SideView>,
    pub awaits: Vec<usize>,
    pub games: Vec<GameId>,
    pub status: &'static str,
    /// A seed.
    pub winner: Option<usize>,
}

impl BracketView {
    pub fn new(table: &SeasonTable, bracket: &Bracket) -> Self {
        let side = |side: usize| SideView {
            seed: side + 1,
            name: cups::name(english(), table, side),
            players: table.side(side).map(|row| row.players.clone()).unwrap_or_default(),
        };
        let tie = |tie: &Tie| TieView {
            number: tie.number,
            round: tie.round,
            sides: tie.sides.iter().copied().map(side).collect(),
            awaits: tie.awaits.clone(),
            games: tie.games.clone(),
            status: match tie.state {
                TieState::Waiting => "waiting",
                TieState::Due(_) => "due",
                TieState::Playing => "playing",
                TieState::Held => "held",
                TieState::Contested(_) => "contested",
                TieState::Decided(_, Advancement::Won) => "won",
                TieState::Decided(_, Advancement::Seeding) => "seeding",
                TieState::Decided(_, Advancement::Walkover) => "walkover",
                TieState::Empty => "no-winner",
            },
            winner: tie.outcome().flatten().map(|side| side + 1),
        };
        Self {
            byes: (0..bracket.byes).map(side).collect(),
            ties: bracket.ties.iter().map(tie).collect(),
            winner: bracket.winner().map(side),
        }
    }
}
