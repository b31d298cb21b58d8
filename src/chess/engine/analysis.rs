//! What the computer makes of a position.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;

use super::node::Node;
use super::root::Lot;
use super::search::{DECISIVE, Search, WIN};
use super::table::PositionTable;
use super::terrain::Terrain;
use super::weights::{FITTED, Family, WeightList, Weights};
use super::{Level, four_way};
use crate::chess::rules::{Move, Rules, Seat, State};

/// How many of the best moves an analysis shows.
pub const SHOWN_LINES: usize = 3;
/// Before this round a level game is still worth playing.
const MIDDLE_GAME: u32 = 30;
/// The rounds in which its play varies from game to game.
const OPENING: u32 = 4;
/// In those, it may prefer a move that it finds so much worse than the best. A pawn of chess is about 100.
const OPENING_LOT: i32 = 40;
/// More nodes than one thread visits in a second.
const NODES_A_SECOND: f64 = 3e6;

/// The computer, set up for one game.
pub struct Engine<'a> {
    pub(super) terrain: Terrain<'a>,
}

/// How long it thinks.
#[derive(Clone, Copy)]
pub enum Effort<'a> {
    /// On one thread, so that the result can be repeated.
    Nodes(u64),
    /// The caller keeps the clock. `seconds` only says how much memory will be of use.
    Timed { seconds: f64, threads: usize, is_over: &'a (dyn Fn() -> bool + Sync) },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    pub best: Move,
    /// For the best moves, in order.
    pub lines: Vec<Variation>,
    /// In single moves. In a four-way game, it is the length of the best line.
    pub depth: u32,
    pub nodes: u64,
    /// The seat on move, for whose side the prospects speak.
    pub seat: Seat,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variation {
    /// The play that it expects, as legal moves.
    pub moves: Vec<Move>,
    pub prospect: Prospect,
    /// In the search's own unit.
    pub score: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prospect {
    /// In this many moves of the winning side. A four-way search knows only whether that is one.
    Wins(u32),
    Loses(u32),
    /// In hundredths of a pawn; negative when behind.
    Ahead(i32),
}

impl<'a> Engine<'a> {
    pub fn new(rules: &'a Rules) -> Engine<'a> {
        Engine::weighing(rules, FITTED.get(&Family::of(rules)).unwrap_or(&WeightList::new()))
    }

    pub fn weighing(rules: &'a Rules, weights: &WeightList) -> Engine<'a> {
        Engine { terrain: Terrain::new(rules, Weights::new(weights)) }
    }

    pub fn rules(&self) -> &'a Rules {
        self.terrain.rules
    }

    /// The best `count` moves, or `None` if the game is over. A move that wins at once is always found.
    pub fn analyse(&self, state: &State, effort: Effort, count: usize) -> Option<Analysis> {
        self.think(state, effort, count, Lot::default())
    }

    /// The move that it plays in the game with this seed.
    pub fn choose(&self, state: &State, level: Level, seed: u32) -> Option<Move> {
        Some(self.vary(state, level.nodes(), seed, level.whim())?.best)
    }

    /// It may prefer a move that it finds `whim` worse than the best, and in the opening always varies a little.
    pub fn vary(&self, state: &State, nodes: u64, seed: u32, whim: i32) -> Option<Analysis> {
        let is_opening = state.round() <= OPENING && !self.is_thinned(state);
        let most = whim.max(if is_opening { OPENING_LOT } else { 0 });
        self.think(state, Effort::Nodes(nodes), 1, Lot { seed, most })
    }

    /// Whether half the men are gone. A set ending may be numbered from move 1, and is no opening.
    fn is_thinned(&self, state: &State) -> bool {
        2 * state.position().men().count() <= self.rules().start().position().men().count()
    }

    /// Further threads make the same search, and help by what they leave in the table, or by trees of their own.
    fn think(&self, state: &State, effort: Effort, count: usize, lot: Lot) -> Option<Analysis> {
        let (seat, node) = (state.to_move()?, Node::new(&self.terrain, state.position()));
        let (table, helpers) = match effort {
            Effort::Nodes(nodes) => (PositionTable::new(nodes), 0),
            Effort::Timed { seconds, threads, .. } => {
                let nodes = seconds * threads as f64 * NODES_A_SECOND;
                (PositionTable::new(nodes as u64), threads.saturating_sub(1))
            }
        };
        let is_done = AtomicBool::new(false);
        let is_spent = |visited| match effort {
            Effort::Nodes(nodes) => visited >= nodes,
            Effort::Timed { is_over, .. } => is_done.load(Relaxed) || is_over(),
        };
        let run = |helper| {
            let mut search = Search::new(&self.terrain, &table, state, &is_spent);
            (search.deepen(&node, count.max(1), lot, helper), search.nodes)
        };
        let (moves, depth, nodes) = thread::scope(|scope| {
            let start =
                |it| thread::Builder::new().spawn_scoped(scope, move || run(it as u64)).ok();
            let helpers: Vec<_> = (1..=helpers).filter_map(start).collect();
            let ((mut moves, depth), mut nodes) = run(0);
            is_done.store(true, Relaxed);
            for ((found, _), visited) in helpers.into_iter().flat_map(|helper| helper.join()) {
                nodes += visited;
                if self.rules().plays_on_without_a_seat() {
                    four_way::pool(&mut moves, found);
                }
            }
            (moves, depth, nodes)
        });
        let lines = Vec::from_iter(moves.into_iter().take(count.max(1)).map(|it| Variation {
            prospect: self.prospect(it.score),
            moves: it.line,
            score: it.score,
        }));
        Some(Analysis { best: *lines.first()?.moves.first()?, lines, depth, nodes, seat })
    }

    /// The score for the seat's side, whoever is on move.
    pub(super) fn judge(&self, state: &State, seat: Seat, nodes: u64) -> i32 {
        if let Some(outcome) = state.outcome() {
            return outcome.winners.first().map_or(0, |&it| self.terrain.sign(seat, it) * WIN);
        }
        let (table, is_spent) = (PositionTable::new(nodes), |visited| visited >= nodes);
        Search::new(&self.terrain, &table, state, &is_spent)
            .judge(&Node::new(&self.terrain, state.position()), seat)
    }

    /// Whether the computer, in this seat, agrees to a draw. It does when it stands worse, and when it stands no
    /// better in a game that is past its opening or could be claimed as drawn.
    pub fn accepts_draw(&self, state: &State, seat: Seat, level: Level) -> bool {
        if state.to_move().is_none() || state.has_left(seat) {
            return true;
        }
        let is_played_out = state.round() >= MIDDLE_GAME
            || self.is_thinned(state)
            || state.claim(self.rules()).is_some();
        match self.prospect(self.judge(state, seat, level.nodes())) {
            Prospect::Wins(_) => false,
            Prospect::Loses(_) => true,
            Prospect::Ahead(lead) => lead <= if is_played_out { 50 } else { -200 },
        }
    }

    pub(super) fn prospect(&self, score: i32) -> Prospect {
        if score.abs() < DECISIVE {
            return Prospect::Ahead(score * 100 / self.terrain.pawn_value());
        }
        let moves = (WIN - score.abs()).unsigned_abs().div_ceil(self.sides() as u32);
        if score > 0 { Prospect::Wins(moves) } else { Prospect::Loses(moves) }
    }
}
