//! Iterative deepening within a budget, and the steps that the two kinds of search share.

use std::cmp::Reverse;

use super::evaluate::evaluate;
use super::tables::SearchTables;
use super::terrain::Terrain;
use crate::chess::rules::{Kind, Move, Position, Rules, Seat, State, scramble};

/// The score of a win, less one for each ply on the way to it.
pub const WIN: i32 = 1_000_000;
pub const DECISIVE: i32 = WIN - 1000;
pub const MOST_PLIES: usize = 80;
const MOST_DEPTH: i32 = 40;
/// The first pass may overrun a smaller budget, so that every move gets looked at.
const FIRST_PASS_BUDGET: u64 = 40_000;
/// A position with a frozen army counts as this many, since every move there must be tested for releasing it.
const FROZEN_NODES: u64 = 3;
/// The game is drawn after this many quiet rounds.
const QUIET_ROUNDS: usize = 75;
/// Moves ranked from here up win material, or the game.
pub const GAINFUL: i32 = 1 << 20;

/// The budget ran out.
pub struct Spent;

pub struct Search<'a> {
    pub rules: &'a Rules,
    pub terrain: Terrain,
    pub tables: SearchTables,
    pub me: Seat,
    pub nodes: u64,
    /// Gives each of the first moves a small bonus of its own, so that near equals take turns.
    pub seed: Option<u32>,
    budget: u64,
    /// The positions that could be repeated: the game's, then those on the way to the present node.
    path: Vec<Visit>,
    root: usize,
    /// By ply, the best play found from there.
    lines: Vec<Vec<Move>>,
    /// The score that goes with the line at the root, for the side on move there.
    root_score: i32,
}

#[derive(Clone, Copy)]
struct Visit {
    key: u64,
    quiet_turns: usize,
}

/// The scores that still matter at a node: above `alpha` and below `beta`.
#[derive(Clone, Copy)]
pub struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    const OPEN: Window = Window { alpha: -WIN, beta: WIN };

    /// Asks only whether a score is above this one.
    pub fn above(alpha: i32) -> Window {
        Window { alpha, beta: alpha + 1 }
    }
}

#[derive(Default)]
pub struct BestLine {
    pub line: Vec<Move>,
    /// For the side of [`Search::me`].
    pub score: i32,
    pub depth: u32,
}

/// Where a move leads.
pub enum Sequel {
    /// With this score for the mover's side.
    Ends(i32),
    /// Whether it restarts the count of quiet rounds.
    GoesOn { progress: bool },
}

impl<'a> Search<'a> {
    pub fn new(rules: &'a Rules, state: &State, me: Seat) -> Search<'a> {
        let quiet_turns = state.quiet_turns();
        let mut path: Vec<Visit> =
            state.keys().iter().map(|&key| Visit { key, quiet_turns }).collect();
        path.pop();
        path.push(Visit { key: state.position().key(), quiet_turns });
        Search {
            rules,
            terrain: Terrain::new(rules),
            tables: SearchTables::new(MOST_PLIES),
            me,
            nodes: 0,
            seed: None,
            budget: 0,
            root: path.len() - 1,
            path,
            lines: vec![Vec::new(); MOST_PLIES + 2],
            root_score: 0,
        }
    }

    pub fn deepen(&mut self, position: &Position, budget: u64) -> BestLine {
        let sign = self.sign(position.turn(), self.me);
        if let Some(mv) = self.winning_move(position) {
            return BestLine { line: vec![mv], score: sign * (WIN - 1), depth: 1 };
        }
        let mut found = BestLine::default();
        for depth in 1..=MOST_DEPTH {
            self.budget = if depth == 1 { budget.max(FIRST_PASS_BUDGET) } else { budget };
            self.lines[0].clear();
            let result = if self.rules.plays_on_without_a_seat() {
                self.four_way(position, depth, Window::OPEN, true)
            } else {
                self.two_sides(position, depth, Window::OPEN)
            };
            // An unfinished pass began with the best move of the last, so what it prefers is at least as good,
            // unless all that it has seen so far is a loss.
            if !self.lines[0].is_empty() && (result.is_ok() || self.root_score > -DECISIVE) {
                found.line.clone_from(&self.lines[0]);
                found.score = sign * self.root_score;
            }
            let Ok(score) = result else { break };
            (found.score, found.depth) = (sign * score, depth as u32);
            if WIN - score.abs() <= depth {
                break;
            }
        }
        found
    }

    fn winning_move(&self, position: &Position) -> Option<Move> {
        let mut winning = None;
        self.rules.each_move(position, |mv| {
            let outcome = self.rules.advance(&mut position.clone(), mv).outcome;
            if outcome.is_some_and(|outcome| outcome.winners.contains(&position.turn())) {
                winning.get_or_insert(mv);
            }
        });
        winning
    }

    /// 1 if the two seats are on one side, and -1 if not. In a four-way game the sides are `me` and the rest.
    pub fn sign(&self, seat: Seat, other: Seat) -> i32 {
        if self.rules.are_opponents(self.me, seat) == self.rules.are_opponents(self.me, other) {
            1
        } else {
            -1
        }
    }

    pub fn ply(&self) -> usize {
        self.path.len() - 1 - self.root
    }

    /// The key of the present node.
    pub fn key(&self) -> u64 {
        self.here().key
    }

    fn here(&self) -> Visit {
        self.path[self.path.len() - 1]
    }

    /// The worth of the position to the side on move. A lead fades as the quiet rounds mount towards a draw, which
    /// makes the side that is ahead get on with it.
    pub fn static_eval(&self, position: &Position) -> i32 {
        let score = evaluate(self.rules, &self.terrain, position, self.me)
            * self.sign(position.turn(), self.me);
        let span = 4 * QUIET_ROUNDS as i64;
        let rounds = (self.here().quiet_turns / self.rules.seat_count()).min(QUIET_ROUNDS) as i64;
        (i64::from(score) * (span - rounds) / span) as i32
    }

    /// Makes the move on a copy of the position.
    pub fn play(&mut self, position: &Position, mv: Move) -> Result<(Position, Sequel), Spent> {
        self.spend(position)?;
        let mut after = position.clone();
        let advance = self.rules.advance(&mut after, mv);
        let sequel = match advance.outcome {
            None => Sequel::GoesOn { progress: advance.progress },
            Some(outcome) => {
                let sign =
                    outcome.winners.first().map_or(0, |&winner| self.sign(winner, position.turn()));
                Sequel::Ends(sign * (WIN - 1 - self.ply() as i32))
            }
        };
        Ok((after, sequel))
    }

    /// Lets the turn go by on a copy of the position.
    pub fn pass(&mut self, position: &Position) -> Result<(Position, Sequel), Spent> {
        self.spend(position)?;
        let mut after = position.clone();
        self.rules.pass(&mut after);
        Ok((after, Sequel::GoesOn { progress: false }))
    }

    fn spend(&mut self, position: &Position) -> Result<(), Spent> {
        if self.nodes >= self.budget {
            return Err(Spent);
        }
        let has_frozen =
            (0..self.rules.seat_count()).any(|seat| position.is_frozen(Seat::new(seat)));
        self.nodes += if has_frozen { FROZEN_NODES } else { 1 };
        Ok(())
    }

    /// Scores what follows a move, for its mover's side. `search` is given the window, and gives its score, for the
    /// side that is then on move, which after a lost turn can be the same one.
    pub fn follow(
        &mut self,
        mover: Seat,
        (after, sequel): &(Position, Sequel),
        window: Window,
        search: impl FnOnce(&mut Self, &Position, Window) -> Result<i32, Spent>,
    ) -> Result<i32, Spent> {
        let ply = self.ply();
        self.lines[ply + 1].clear();
        let quiet_turns = match *sequel {
            Sequel::Ends(score) => return Ok(score),
            Sequel::GoesOn { progress } => usize::from(!progress) * (self.here().quiet_turns + 1),
        };
        let key = after.key();
        // One repetition is scored as a draw, since a player who chose it once would choose it again.
        if self.has_seen(key, quiet_turns) || quiet_turns >= QUIET_ROUNDS * self.rules.seat_count()
        {
            return Ok(0);
        }
        let (sign, bonus) = (self.sign(mover, after.turn()), self.bonus(key));
        // A win or a loss is worth what it is worth.
        let shifted = |score: i32, by| if score.abs() < DECISIVE { score + by } else { score };
        let window =
            Window { alpha: shifted(window.alpha, -bonus), beta: shifted(window.beta, -bonus) };
        let window =
            if sign > 0 { window } else { Window { alpha: -window.beta, beta: -window.alpha } };
        self.path.push(Visit { key, quiet_turns });
        let score = if ply + 1 < MOST_PLIES {
            search(self, after, window)
        } else {
            Ok(self.static_eval(after))
        };
        self.path.pop();
        Ok(shifted(sign * score?, bonus))
    }

    /// For the move from the root that leads to the position with this key: less than two thirds of a pawn.
    fn bonus(&self, key: u64) -> i32 {
        let Some(seed) = self.seed.filter(|_| self.ply() == 0) else { return 0 };
        let lot = (scramble(key ^ u64::from(seed)) % 100) as i32;
        self.terrain.pawn_value(self.me) * lot / 150
    }

    /// Whether the position is among so many of the latest on the way here.
    pub fn has_seen(&self, key: u64, latest: usize) -> bool {
        self.path.iter().rev().take(latest).any(|visit| visit.key == key)
    }

    /// Takes the move just followed as the best so far at this node.
    pub fn prefer(&mut self, mv: Move, score: i32) {
        let ply = self.ply();
        let (here, beyond) = self.lines.split_at_mut(ply + 1);
        here[ply].clear();
        here[ply].push(mv);
        here[ply].extend(&beyond[0]);
        if ply == 0 {
            self.root_score = score;
        }
    }

    /// The legal moves ranked at `least` or above, each with its rank, the most promising first.
    pub fn ranked(&self, position: &Position, first: Option<Move>, least: i32) -> Vec<(i32, Move)> {
        let mut moves = Vec::with_capacity(if least >= GAINFUL { 0 } else { 64 });
        self.rules.each_move(position, |mv| {
            let rank = if first == Some(mv) { i32::MAX } else { self.rank(position, mv) };
            if rank >= least {
                moves.push((rank, mv));
            }
        });
        moves.sort_by_key(|&(rank, _)| Reverse(rank));
        moves
    }

    fn rank(&self, position: &Position, mv: Move) -> i32 {
        let seat = position.turn();
        let ground = self.terrain.of(seat);
        if mv.kind() == Kind::KING
            && ground.race_distance.as_ref().is_some_and(|left| left[mv.to().index()] == 0)
        {
            return 2 * GAINFUL;
        }
        let gain = self.gain(position, mv);
        if gain <= 0 {
            return self.tables.promise(seat, mv, self.ply());
        }
        let stake = if mv.kind() == Kind::KING { 0 } else { ground.value(mv.kind()) };
        let takes_king = position.victim(mv).is_some_and(|victim| self.rules.is_royal(victim.kind));
        if takes_king {
            2 * GAINFUL
        } else if stake > gain + gain / 4 && self.rules.attacker(position, seat, mv.to()).is_some()
        {
            0
        } else {
            GAINFUL + (16 * gain - stake).max(0)
        }
    }

    /// The material that a move wins if nothing is taken back.
    pub fn gain(&self, position: &Position, mv: Move) -> i32 {
        let ground = self.terrain.of(position.turn());
        let promotion =
            mv.promotion().map_or(0, |kind| ground.value(kind) - ground.value(Kind::PAWN));
        promotion + position.victim(mv).map_or(0, |victim| self.terrain.value(victim))
    }
}
