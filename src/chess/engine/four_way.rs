//! Search for a game in which everyone plays for himself.
//!
//! Alpha-beta would have to suppose that three rivals combine against one man, though each of them wants to win
//! himself. This is a Monte Carlo tree search with no random games: it walks down the moves that look best to whoever
//! makes them, judges the position that it comes to, and hands everyone's chance of winning back up.

use std::ops::Range;

use super::node::Node;
use super::prospects::{Chances, SURE_LOSS, SURE_WIN, certain, lead};
use super::root::{Lot, RootMove};
use super::search::{MOST_PLIES, Search, Spent};
use crate::chess::rules::{Move, Seat, scramble};

/// A tree of so many takes 32 MB. A longer search grows several, one after another.
const MOST_BRANCHES: usize = 1 << 20;
/// Below the root, only so many of the likeliest moves are tried.
const WIDTH: usize = 16;
/// How much a move that has seldom been tried is preferred for that.
const CURIOSITY: f32 = 0.5;
/// So many moves in a row may be followed at once while a king is attacked.
const MOST_URGENT: u32 = 4;
/// Nobody has to be told that his king is attacked, and this is the chance that he overlooks it.
const OVERSIGHT: f32 = 0.02;

#[derive(Clone)]
struct Branch {
    mv: Move,
    checks: bool,
    /// How likely the move seemed before it was tried.
    prior: f32,
    visits: f32,
    /// The mover's chances, summed over the visits.
    total: f32,
    next: Twigs,
}

#[derive(Clone, PartialEq)]
enum Twigs {
    Unseen,
    Judged,
    Grown(Range<u32>),
    /// More search would change nothing. The chances are at this place in [`Tree::settled`].
    Settled(u32),
}

struct Tree<'s, 'a> {
    search: &'s mut Search<'a>,
    branches: Vec<Branch>,
    settled: Vec<Chances>,
    /// Makes one tree differ from another.
    seed: u64,
    /// How many moves the present visit has made.
    plies: usize,
}

impl Search<'_> {
    /// The moves of the seat on move with the most trusted first, and the chances of every seat.
    pub fn four_way(&mut self, node: &Node, lot: Lot, helper: u64) -> (Vec<RootMove>, Chances) {
        let (mut moves, mut totals) = (Vec::new(), [0.0; 4]);
        for seed in helper << 32.. {
            let mut tree =
                Tree { search: self, branches: Vec::new(), settled: Vec::new(), seed, plies: 0 };
            let root = tree.grow(node, usize::MAX);
            let is_full = loop {
                tree.plies = 0;
                let Ok((chances, is_settled)) = tree.descend(root.clone(), &mut node.clone(), 0)
                else {
                    break false;
                };
                totals = std::array::from_fn(|seat| totals[seat] + f64::from(chances[seat]));
                if is_settled {
                    totals = chances.map(f64::from);
                    break false;
                }
                if tree.branches.len() >= MOST_BRANCHES {
                    break true;
                }
            };
            pool(&mut moves, tree.root_moves(root, node.position.turn(), lot));
            if !is_full {
                break;
            }
        }
        let sum = totals.iter().sum::<f64>().max(f64::MIN_POSITIVE);
        (moves, totals.map(|it| (it / sum) as f32))
    }
}

/// Adds what another tree has found. A move keeps the line and the score of the tree that trusted it most.
pub fn pool(moves: &mut Vec<RootMove>, more: Vec<RootMove>) {
    for found in more {
        match moves.iter_mut().find(|it| it.line[0] == found.line[0]) {
            Some(known) if known.trust >= found.trust => known.trust += found.trust,
            Some(known) => *known = RootMove { trust: known.trust + found.trust, ..found },
            None => moves.push(found),
        }
    }
    moves.sort_by(|one, other| other.trust.total_cmp(&one.trust));
}

impl Tree<'_, '_> {
    fn grow(&mut self, node: &Node, width: usize) -> Range<u32> {
        let mut moves = self.search.terrain.sensible_moves(&node.position);
        moves.sort_by(|one, other| other.appeal.total_cmp(&one.appeal));
        moves.truncate(width);
        let jitter = |mv: Move| match self.seed {
            0 => 0.0,
            seed => (scramble(seed ^ u64::from(mv.number())) % 64) as f32 / 128.0,
        };
        moves.iter_mut().for_each(|it| it.appeal = (it.appeal + jitter(it.mv)).exp());
        let (all, first) = (moves.iter().map(|it| it.appeal).sum::<f32>(), self.branches.len());
        self.branches.extend(moves.iter().map(|it| {
            let (mv, checks, prior) = (it.mv, it.checks, it.appeal / all);
            Branch { mv, checks, prior, visits: 0.0, total: 0.0, next: Twigs::Unseen }
        }));
        first as u32..self.branches.len() as u32
    }

    fn among(&self, twigs: &Range<u32>) -> &[Branch] {
        &self.branches[twigs.start as usize..twigs.end as usize]
    }

    fn certainty(&self, branch: &Branch) -> Option<Chances> {
        if let Twigs::Settled(at) = branch.next { Some(self.settled[at as usize]) } else { None }
    }

    /// One visit to the node that has these moves: the chances that it found, and whether they are final.
    fn descend(
        &mut self,
        twigs: Range<u32>,
        node: &mut Node,
        urgent: u32,
    ) -> Result<(Chances, bool), Spent> {
        let seat = node.position.turn().index();
        let (visits, total) = self
            .among(&twigs)
            .iter()
            .fold((0.0, 0.0), |sum, it| (sum.0 + it.visits, sum.1 + it.total));
        let untried = total / f32::max(visits, 1.0);
        let curiosity = CURIOSITY * (visits + 1.0).sqrt();
        let pull = |branch: &Branch| match self.certainty(branch) {
            Some(chances) if chances[seat] == 0.0 => f32::MIN,
            _ if branch.visits == 0.0 => untried + curiosity * branch.prior,
            _ => branch.total / branch.visits + curiosity * branch.prior / (1.0 + branch.visits),
        };
        let pulls = twigs.clone().zip(self.among(&twigs).iter().map(pull));
        let Some((at, _)) = pulls.max_by(|one, other| one.1.total_cmp(&other.1)) else {
            return Ok((self.search.terrain.drawn(&node.position), true));
        };
        let mut chances = self.visit(at as usize, node, urgent)?;
        let branch = &mut self.branches[at as usize];
        let is_settled = matches!(branch.next, Twigs::Settled(_));
        if branch.checks && !is_settled {
            chances = chances.map(|it| it * (1.0 - OVERSIGHT));
            chances[seat] += OVERSIGHT;
        }
        (branch.visits, branch.total) = (branch.visits + 1.0, branch.total + chances[seat]);
        let verdict = is_settled.then(|| self.verdict(&twigs, seat)).flatten();
        Ok((verdict.unwrap_or(chances), verdict.is_some()))
    }

    /// The final chances, once the mover has a sure win or all his moves are settled. Among moves that are equal for
    /// him, he is as likely to favour one rival as another, however few of them do that.
    fn verdict(&self, twigs: &Range<u32>, seat: usize) -> Option<Chances> {
        let all = || self.among(twigs).iter().map(|it| self.certainty(it));
        let best = all().flatten().map(|it| it[seat]).fold(0.0, f32::max);
        if best < 1.0 && all().any(|it| it.is_none()) {
            return None;
        }
        let equals = || all().flatten().filter(|it| it[seat] == best);
        let most: Chances = std::array::from_fn(|of| equals().map(|it| it[of]).fold(0.0, f32::max));
        Some(most.map(|it| it / most.iter().sum::<f32>()))
    }

    /// Makes the branch's move, and goes on from there.
    fn visit(&mut self, at: usize, node: &mut Node, urgent: u32) -> Result<Chances, Spent> {
        let (terrain, Branch { mv, next, .. }) = (self.search.terrain, self.branches[at].clone());
        self.search.spend(&node.position)?;
        if let Some(chances) = self.certainty(&self.branches[at]) {
            return Ok(chances);
        }
        self.plies += 1;
        let mut outcome = node.play(terrain, mv).outcome;
        if outcome.is_none() && !matches!(next, Twigs::Grown(_)) {
            outcome = terrain.rules.settle_turn(&mut node.position).outcome;
        } else if outcome.is_none() && self.is_other_seats(&next, node) {
            terrain.rules.settle_turn(&mut node.position);
        }
        let position = &node.position;
        let (twigs, urgent) = match (next, outcome) {
            (_, Some(outcome)) => {
                let chances =
                    outcome.winners.first().map_or(terrain.drawn(position), |&it| certain(it));
                return Ok(self.settle(at, chances));
            }
            (Twigs::Grown(twigs), _) => (twigs, 0),
            // A line as long as this is an endless chase.
            (Twigs::Unseen, _)
                if self.plies > MOST_PLIES || self.search.has_seen(position.key(), usize::MAX) =>
            {
                return Ok(self.settle(at, terrain.drawn(position)));
            }
            (Twigs::Unseen, _) => {
                let (chances, is_urgent) = terrain.chances(node);
                if chances[position.turn().index()] == 1.0 {
                    return Ok(self.settle(at, chances));
                }
                if !is_urgent || urgent >= MOST_URGENT {
                    self.branches[at].next = Twigs::Judged;
                    return Ok(chances);
                }
                (self.grow(node, WIDTH), urgent + 1)
            }
            _ => (self.grow(node, WIDTH), 0),
        };
        self.branches[at].next = Twigs::Grown(twigs.clone());
        let (chances, is_settled) = self.descend(twigs, node, urgent)?;
        Ok(if is_settled { self.settle(at, chances) } else { chances })
    }

    /// Whether these moves are not those of the seat that the turn has come to, which must then have lost it.
    fn is_other_seats(&self, next: &Twigs, node: &Node) -> bool {
        let Twigs::Grown(twigs) = next else { return false };
        let from = self.among(twigs).first().and_then(|it| it.mv.from());
        from.is_none_or(|it| !node.position.army(node.position.turn()).contains(it))
    }

    fn settle(&mut self, at: usize, chances: Chances) -> Chances {
        self.branches[at].next = Twigs::Settled(self.settled.len() as u32);
        self.settled.push(chances);
        chances
    }

    fn root_moves(&self, root: Range<u32>, seat: Seat, lot: Lot) -> Vec<RootMove> {
        let visits: f32 = self.among(&root).iter().map(|it| it.visits).sum();
        let root_move = |first: &Branch| {
            let line = std::iter::successors(Some(first), |branch| match &branch.next {
                Twigs::Grown(twigs) => {
                    let tried = self.among(twigs).iter().filter(|it| it.visits > 1.0);
                    tried.max_by(|one, other| one.visits.total_cmp(&other.visits))
                }
                _ => None,
            });
            let whim = (lot.bonus(first.mv.number().into()) as f32 / 50.0).exp();
            let (score, trust) = match self.certainty(first).map(|it| it[seat.index()]) {
                Some(1.0) => (SURE_WIN, 2.0 * visits * whim),
                Some(0.0) => (SURE_LOSS, first.visits / visits),
                _ => (lead(first.total / first.visits.max(1.0)), (1.0 + first.visits) * whim),
            };
            RootMove { line: line.map(|it| it.mv).collect(), score, trust }
        };
        self.among(&root).iter().map(root_move).collect()
    }
}
