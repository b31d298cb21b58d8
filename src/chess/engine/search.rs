//! One thread's search: its budget, the way to the present node, and the steps that both kinds of search take.

use super::history::{Corrections, MoveCredit, MoveSettings};
use super::node::Node;
use super::pawns::PawnCache;
use super::table::{PositionTable, TableEntry};
use super::terrain::Terrain;
use crate::chess::rules::{Advance, Move, Position, Rules, Seat, State};

/// The score of a win, less one for each ply on the way to it.
pub const WIN: i32 = 32_000;
pub const DECISIVE: i32 = WIN - 1000;
pub const MOST_PLIES: usize = 96;
/// A position with a frozen army counts as this many, since every move there must be tested for releasing it.
const FROZEN_NODES: u64 = 3;
/// How many nodes go by between two askings whether the time is up.
const ASK_EVERY: u64 = 1024;
/// What it costs to repeat a position by checking, in a game whose arbiter punishes that.
const FORBIDDEN: i32 = 3000;

/// The budget ran out.
pub struct Spent;

pub struct Search<'a> {
    pub rules: &'a Rules,
    pub terrain: &'a Terrain<'a>,
    pub table: &'a PositionTable,
    pub credit: MoveCredit,
    pub corrections: Corrections,
    pawns: PawnCache,
    pub nodes: u64,
    /// Whether it must stop, having visited so many nodes.
    is_spent: &'a dyn Fn(u64) -> bool,
    /// It asks again when it has visited this many.
    pub next_asking: u64,
    /// The positions that could be repeated: the game's, then those on the way to the present node.
    path: Vec<Visit>,
    root: usize,
    /// By ply, the best play found from there.
    lines: Vec<Vec<Move>>,
}

#[derive(Clone, Copy, Default)]
pub struct Visit {
    pub key: u64,
    quiet_turns: usize,
    /// The number of the move that led here, or 0.
    pub by: u32,
    pub standing: Option<i32>,
    /// Whether some move here is expected to refute the last.
    pub should_cut: bool,
    /// A move that is not to be searched.
    pub left_out: Option<Move>,
}

/// The scores that still matter at a node: above `alpha` and below `beta`.
#[derive(Clone, Copy)]
pub struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    pub const OPEN: Window = Window { alpha: -WIN, beta: WIN };

    /// Asks only whether a score is above this one.
    pub fn above(alpha: i32) -> Window {
        Window { alpha, beta: alpha + 1 }
    }

    pub fn is_scouting(self) -> bool {
        self.beta - self.alpha == 1
    }

    /// For a score to which this will be added.
    pub fn before(self, bonus: i32) -> Window {
        Window { alpha: plus(self.alpha, -bonus), beta: plus(self.beta, -bonus) }
    }
}

/// A won or lost game stays just that.
pub fn plus(score: i32, bonus: i32) -> i32 {
    if score.abs() < DECISIVE { score + bonus } else { score }
}

/// Where a turn leads.
#[derive(Clone, Copy)]
pub struct Sequel {
    pub mover: Seat,
    /// The score for the mover's side, if the game is over.
    pub end: Option<i32>,
    progress: bool,
    by: u32,
}

impl<'a> Search<'a> {
    pub fn new(
        terrain: &'a Terrain,
        table: &'a PositionTable,
        state: &State,
        is_spent: &'a dyn Fn(u64) -> bool,
    ) -> Search<'a> {
        let visit = |key| Visit { key, quiet_turns: state.quiet_turns(), ..Visit::default() };
        let mut path: Vec<Visit> = state.keys().iter().copied().map(visit).collect();
        path.pop();
        path.push(visit(state.position().key()));
        Search {
            rules: terrain.rules,
            terrain,
            table,
            credit: MoveCredit::new(),
            corrections: Corrections::new(),
            pawns: PawnCache::new(),
            nodes: 0,
            is_spent,
            next_asking: 0,
            root: path.len() - 1,
            path,
            lines: vec![Vec::new(); MOST_PLIES + 2],
        }
    }

    pub fn ply(&self) -> usize {
        self.path.len() - 1 - self.root
    }

    /// The node so many plies before the present one.
    pub fn back(&self, plies: usize) -> Visit {
        self.path[self.path.len().saturating_sub(plies + 1)]
    }

    pub fn here(&mut self) -> &mut Visit {
        let last = self.path.len() - 1;
        &mut self.path[last]
    }

    pub fn settings(&self, position: &Position) -> MoveSettings {
        MoveSettings([position.turn().index() as u32, self.back(0).by, self.back(1).by])
    }

    /// The evaluation for the side on move, and the standing that this search makes of it.
    pub fn size_up(&mut self, node: &Node, known: Option<TableEntry>) -> (i32, i32) {
        let evaluation = (known.and_then(|known| known.evaluation))
            .unwrap_or_else(|| self.terrain.evaluate(node, &mut self.pawns, node.position.turn()));
        // A lead fades as the quiet rounds mount towards a draw, which makes the side that is ahead get on with it.
        let faded = evaluation * (512 - self.back(0).quiet_turns.min(256) as i32) / 512;
        (evaluation, faded + self.corrections.of(node, self.settings(&node.position)))
    }

    pub fn play(&mut self, node: &mut Node, mv: Move) -> Result<Sequel, Spent> {
        self.spend(&node.position)?;
        let mover = node.position.turn();
        Ok(self.sequel(mover, node.play(self.terrain, mv), mv.number()))
    }

    /// Lets the turn go by.
    pub fn pass(&mut self, node: &mut Node) -> Result<Sequel, Spent> {
        self.spend(&node.position)?;
        let mover = node.position.turn();
        self.rules.pass(&mut node.position);
        Ok(Sequel { mover, end: None, progress: true, by: 0 })
    }

    /// The score of a node at which the seat on move has no move.
    pub fn stuck(
        &mut self,
        node: &Node,
        window: Window,
        search: impl FnOnce(&mut Self, &Node, Window) -> Result<i32, Spent>,
    ) -> Result<i32, Spent> {
        self.spend(&node.position)?;
        let mut after = node.clone();
        let advance = self.rules.settle_turn(&mut after.position);
        let sequel = self.sequel(node.position.turn(), advance, 0);
        // The game ended with the move that led here.
        let end = sequel.end.map(|score| score + score.signum());
        let score = self.follow(&after, Sequel { end, ..sequel }, window, search)?;
        let ply = self.ply();
        self.lines[ply] = std::mem::take(&mut self.lines[ply + 1]);
        Ok(score)
    }

    fn sequel(&self, mover: Seat, advance: Advance, by: u32) -> Sequel {
        let end = advance.outcome.map(|outcome| {
            let sign =
                outcome.winners.first().map_or(0, |&winner| self.terrain.sign(winner, mover));
            sign * (WIN - 1 - self.ply() as i32)
        });
        Sequel { mover, end, progress: advance.progress, by }
    }

    pub fn spend(&mut self, position: &Position) -> Result<(), Spent> {
        if self.nodes >= self.next_asking {
            if (self.is_spent)(self.nodes) {
                return Err(Spent);
            }
            self.next_asking = self.nodes + (self.nodes / 64).min(ASK_EVERY);
        }
        self.nodes += if position.has_frozen() { FROZEN_NODES } else { 1 };
        Ok(())
    }

    /// Scores what follows a turn, for its mover's side. `search` is given the window, and gives its score, for the
    /// side that is then on move, which after a lost turn can be the same one.
    pub fn follow(
        &mut self,
        after: &Node,
        Sequel { mover, end, progress, by }: Sequel,
        window: Window,
        search: impl FnOnce(&mut Self, &Node, Window) -> Result<i32, Spent>,
    ) -> Result<i32, Spent> {
        let (ply, laws) = (self.ply(), self.rules.laws());
        self.lines[ply + 1].clear();
        if let Some(score) = end {
            return Ok(score);
        }
        let key = after.position.key();
        let quiet_turns = if progress { 0 } else { self.back(0).quiet_turns + 1 };
        // One repetition is scored as a draw, since a player who chose it once would choose it again.
        if self.has_seen(key, if laws.captures_to_hand { 16 } else { quiet_turns }) {
            let checks = || self.rules.in_check(&after.position, after.position.turn());
            return Ok(if laws.arbiter_judges_repetition && checks() { -FORBIDDEN } else { 0 });
        }
        if laws.quiet_rounds > 0 && quiet_turns > laws.quiet_rounds * self.rules.seat_count() {
            return Ok(0);
        }
        let sign = self.terrain.sign(mover, after.position.turn());
        let window =
            if sign > 0 { window } else { Window { alpha: -window.beta, beta: -window.alpha } };
        self.path.push(Visit { key, quiet_turns, by, ..Visit::default() });
        let score = if ply + 1 < MOST_PLIES {
            search(self, after, window)
        } else {
            Ok(self.size_up(after, None).1)
        };
        self.path.pop();
        Ok(sign * score?)
    }

    /// Whether the position is among so many of the latest on the way here.
    pub fn has_seen(&self, key: u64, latest: usize) -> bool {
        self.path.iter().rev().take(latest).any(|visit| visit.key == key)
    }

    /// Takes the move just followed as the best so far at this node, and gives the play that it begins.
    pub fn prefer(&mut self, mv: Move) -> &[Move] {
        let ply = self.ply();
        let (here, beyond) = self.lines.split_at_mut(ply + 1);
        here[ply].clear();
        here[ply].push(mv);
        here[ply].extend(&beyond[0]);
        &here[ply]
    }
}
