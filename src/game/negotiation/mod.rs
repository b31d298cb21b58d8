//! Meta Corner Chess: agreeing, before play, how each player's men move.

mod acts;
mod answers;

use serde::{Deserialize, Serialize};

pub use answers::MetaCommand;

use crate::chess::rules::{Kind, Seat};
use crate::chess::variants::{Meta, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MetaStage {
    Propose,
    Vote,
    Assign(Seat),
    /// One vote on the assignments, with the `veto` option.
    Veto,
    /// One vote in place of assignment, with the `uniform` option.
    Ballot,
    Done,
}

/// A way of moving on the list, in Betza notation. The usual ways have no proposer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ListedMovement {
    pub way: String,
    pub by: Vec<Seat>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assignment {
    pub seat: Seat,
    pub kind: Kind,
    pub way: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MetaAnswer {
    Proposes(Vec<String>),
    /// The numbers voted for, as the letter showed them.
    Favours(Vec<usize>),
    Chooses(Vec<(Kind, String)>),
    /// One of four has resigned or forfeited. The others go on, and his men leave the board when play begins.
    Leaves,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Negotiation {
    pub stage: MetaStage,
    /// Rises whenever a new question is put.
    pub step: u32,
    /// Those still in the game.
    pub seats: Vec<Seat>,
    pub usual: Vec<(Kind, String)>,
    pub list: Vec<ListedMovement>,
    pub answers: Vec<(Seat, MetaAnswer)>,
    pub assigned: Vec<Assignment>,
}

impl Negotiation {
    /// None unless the game has ways still to agree.
    pub(super) fn open(rules: &Rules) -> Option<Self> {
        let meta = rules.meta().filter(|_| !rules.options().iter().any(|it| it.contains('.')))?;
        let seats = Vec::from_iter(rules.seats());
        let first = *seats.first()?;
        let usual: Vec<_> = Kind::ORDINARY
            .iter()
            .filter_map(|&kind| Some((kind, rules.way(first, kind)?.to_string())))
            .collect();
        let mut list = Vec::<ListedMovement>::new();
        for (_, way) in &usual {
            if list.iter().all(|listed| listed.way != *way) {
                list.push(ListedMovement { way: way.clone(), by: Vec::new() });
            }
        }
        let mut opened = Self {
            stage: MetaStage::Propose,
            step: 0,
            seats,
            usual,
            list,
            answers: Vec::new(),
            assigned: Vec::new(),
        };
        if meta.proposals == 0 {
            opened.stage = opened.assignment(meta);
        }
        Some(opened)
    }

    pub fn awaited(&self) -> Vec<Seat> {
        let has_a_say = |seat: Seat| match self.stage {
            MetaStage::Propose | MetaStage::Ballot => true,
            MetaStage::Vote | MetaStage::Veto => {
                self.motions().iter().any(|(_, backers)| !backers.contains(&seat))
            }
            MetaStage::Assign(on_turn) => seat == on_turn,
            MetaStage::Done => false,
        };
        let has_answered = |seat: Seat| self.answers.iter().any(|(answered, _)| *answered == seat);
        self.seats.iter().copied().filter(|&seat| has_a_say(seat) && !has_answered(seat)).collect()
    }

    /// What a vote is on: each motion's number, and the seats counted in its favour unasked.
    pub fn motions(&self) -> Vec<(usize, Vec<Seat>)> {
        if self.stage == MetaStage::Veto {
            return (1..).zip(self.unusual().map(|assigned| vec![assigned.seat])).collect();
        }
        (1..)
            .zip(self.list.iter().map(|listed| listed.by.clone()))
            .filter(|(_, by)| !by.is_empty())
            .collect()
    }

    fn motion_numbers(&self) -> Vec<usize> {
        self.motions().into_iter().map(|(number, _)| number).collect()
    }

    /// The assignments that differ from the usual ways.
    pub fn unusual(&self) -> impl Iterator<Item = &Assignment> {
        self.assigned
            .iter()
            .filter(|assigned| !self.usual.contains(&(assigned.kind, assigned.way.clone())))
    }

    /// The kinds that a seat has yet to give a way, each with its usual one.
    pub fn unassigned(&self, seat: Seat) -> Vec<(Kind, String)> {
        let is_given = |kind| {
            self.assigned.iter().any(|assigned| assigned.seat == seat && assigned.kind == kind)
        };
        self.usual.iter().filter(|(kind, _)| !is_given(*kind)).cloned().collect()
    }

    /// A pass, a no, or `usual`.
    fn silence(&self, seat: Seat) -> MetaAnswer {
        match self.stage {
            MetaStage::Propose | MetaStage::Done => MetaAnswer::Proposes(Vec::new()),
            MetaStage::Vote | MetaStage::Veto => MetaAnswer::Favours(Vec::new()),
            MetaStage::Assign(_) | MetaStage::Ballot => MetaAnswer::Chooses(self.unassigned(seat)),
        }
    }

    /// A later answer replaces an earlier one until everyone has spoken.
    fn with(&self, seat: Seat, answer: MetaAnswer, rules: Meta) -> Self {
        let mut after = self.clone();
        after.answers.retain(|(answered, _)| *answered != seat);
        if answer == MetaAnswer::Leaves {
            after.seats.retain(|&staying| staying != seat);
        } else {
            after.answers.push((seat, answer));
        }
        if after.seats.len() < 2 {
            after.stage = MetaStage::Done;
        }
        while after.stage != MetaStage::Done && after.awaited().is_empty() {
            after.close_stage(rules);
        }
        after
    }

    fn close_stage(&mut self, rules: Meta) {
        self.answers.sort_by_key(|(seat, _)| *seat);
        self.stage = match self.stage {
            MetaStage::Propose => {
                self.merge_proposals();
                if rules.admit_all { self.assignment(rules) } else { MetaStage::Vote }
            }
            MetaStage::Vote => {
                let rejected = self.rejected();
                let kept = (1..).zip(&self.list).filter(|(number, _)| !rejected.contains(number));
                self.list = kept.map(|(_, listed)| listed.clone()).collect();
                self.assignment(rules)
            }
            MetaStage::Assign(seat) => {
                let chosen =
                    self.choices().cloned().map(|(kind, way)| Assignment { seat, kind, way });
                self.assigned.extend(chosen.collect::<Vec<_>>());
                let mut following =
                    self.seats.iter().filter(|&&next| next > seat).chain(&self.seats);
                let next = following.find(|&&next| !self.unassigned(next).is_empty());
                next.map_or(if rules.veto { MetaStage::Veto } else { MetaStage::Done }, |&next| {
                    MetaStage::Assign(next)
                })
            }
            MetaStage::Veto => {
                let rejected = self.rejected();
                let kept =
                    (1..).zip(self.unusual()).filter(|(number, _)| !rejected.contains(number));
                self.assigned = kept.map(|(_, assigned)| assigned.clone()).collect();
                MetaStage::Done
            }
            MetaStage::Ballot => {
                self.assigned = self.count_ballot();
                MetaStage::Done
            }
            MetaStage::Done => MetaStage::Done,
        };
        self.answers.clear();
        self.step += 1;
    }

    fn assignment(&self, rules: Meta) -> MetaStage {
        match self.seats.first() {
            Some(&first) if !rules.uniform => MetaStage::Assign(first),
            _ => MetaStage::Ballot,
        }
    }

    fn merge_proposals(&mut self) {
        for (seat, answer) in &self.answers {
            let MetaAnswer::Proposes(ways) = answer else { continue };
            for way in ways {
                match self.list.iter_mut().find(|listed| listed.way == *way) {
                    Some(listed) if listed.by.is_empty() => {}
                    Some(listed) => listed.by.push(*seat),
                    None => self.list.push(ListedMovement { way: way.clone(), by: vec![*seat] }),
                }
            }
        }
    }

    /// The motions that lack more than half of the players.
    fn rejected(&self) -> Vec<usize> {
        let votes_for = |seat: Seat, number: usize| {
            let favours = |answer: &MetaAnswer| matches!(answer, MetaAnswer::Favours(numbers) if numbers.contains(&number));
            self.answers.iter().any(|(voter, answer)| *voter == seat && favours(answer))
        };
        let is_rejected = |(number, backers): &(usize, Vec<Seat>)| {
            let is_for = |&&seat: &&Seat| backers.contains(&seat) || votes_for(seat, *number);
            2 * self.seats.iter().filter(is_for).count() <= self.seats.len()
        };
        self.motions().into_iter().filter(is_rejected).map(|(number, _)| number).collect()
    }

    fn choices(&self) -> impl Iterator<Item = &(Kind, String)> {
        self.answers.iter().flat_map(|(_, answer)| match answer {
            MetaAnswer::Chooses(chosen) => chosen.as_slice(),
            _ => &[],
        })
    }

    fn count_ballot(&self) -> Vec<Assignment> {
        let votes =
            |choice: &(Kind, String)| self.choices().filter(|&other| other == choice).count();
        let mut assigned = Vec::new();
        for &(kind, _) in &self.usual {
            let of_kind = || self.choices().filter(|(chosen, _)| *chosen == kind);
            let winner = of_kind().find(|&choice| {
                of_kind().all(|other| other == choice || votes(other) < votes(choice))
            });
            if let Some((_, way)) = winner {
                let give = |&seat| Assignment { seat, kind, way: way.clone() };
                assigned.extend(self.seats.iter().map(give));
            }
        }
        assigned
    }
}
