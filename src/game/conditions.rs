//! Conditional moves: "if they play this, I play that".

use serde::{Deserialize, Serialize};

use super::refusal::read_for_turn;
use super::{Aside, BoardVersion, ConditionRefusal, GameRefusal, GameUpdate, PlayedLine, Source};
use crate::chess::notation::{self, Illegality, Misread, MoveAim, Notation, Step};
use crate::chess::rules::{Move, Seat, State};
use crate::chess::variants::Rules;
use crate::ids::PlayerId;

const ANY: &str = "*";
const MOST_PLANS: usize = 20;
const MOST_MOVES_IN_A_PLAN: usize = 60;
/// How many positions are tried in looking for a way that a line with `*` in it could come about.
/// The lines of one mail share them, since the search holds the write lock.
const SEARCH_BUDGET: u32 = 5000;
/// What a line gets however much the others have spent: enough to follow the longest one straight through.
const LEAST_SEARCH_BUDGET: u32 = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ConditionStep {
    pub when: Vec<String>,
    pub then: String,
}

/// As the command is typed.
pub fn condition_line(steps: &[ConditionStep]) -> String {
    let typed = |step: &ConditionStep| ["if", &step.when.join(" "), "then", &step.then].join(" ");
    steps.iter().map(typed).collect::<Vec<_>>().join(", ")
}

/// Moves stay as the player typed them, since after a `*` only the board on the day can say what they mean.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct ConditionalMove {
    owner: PlayerId,
    notation: Notation,
    /// What is still to come.
    links: Vec<ConditionStep>,
    /// How many moves have matched only by `*`. Of two plans that match, the more exact one is played.
    guesses: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ConditionalMoves(Vec<ConditionalMove>);

impl ConditionalMove {
    /// The move to play, once all that it waits for has been played.
    fn due(&self) -> Option<&String> {
        self.links.first().filter(|link| link.when.is_empty()).map(|link| &link.then)
    }

    /// After a star, `Nh4` is no drop: the star may have stood for the capture of the knight that was meant.
    fn read(&self, rules: &Rules, board: &State, text: &str) -> Result<Move, Misread> {
        let chosen = notation::read(rules, board, text, self.notation)?;
        let is_drop = rules.laws().drops && chosen.from().is_none();
        if is_drop
            && self.guesses > 0
            && !notation::says_placement(rules, board, text, self.notation)
        {
            let aim = MoveAim::MoveTo(rules.square_name(chosen.to()));
            let why = Illegality::NoneInReach(Some(chosen.kind()), aim);
            return Err(Misread::Illegal(why.into(), None));
        }
        Ok(chosen)
    }

    /// Whether it answers the same moves otherwise than the older line, or says all that that one does.
    fn replaces(&self, old: &Self, rules: &Rules, board: &State) -> bool {
        // After a star there is no board, and the moves can be compared only as they were typed.
        let mut board = Some(board.clone());
        let mut is_same = |(ours, theirs): (&String, &String)| {
            let read = |text, notation| notation::read(rules, board.as_ref()?, text, notation).ok();
            let (one, other) = (read(ours, self.notation), read(theirs, old.notation));
            match board.as_mut().zip(one) {
                Some((board, chosen)) => drop(board.play(rules, chosen)),
                None => board = None,
            }
            one.zip(other).map_or(ours == theirs, |(one, other)| one == other)
        };
        for (ours, theirs) in self.links.iter().zip(&old.links) {
            if ours.when.len() != theirs.when.len()
                || !ours.when.iter().zip(&theirs.when).all(&mut is_same)
            {
                return false;
            } else if !is_same((&ours.then, &theirs.then)) {
                return true;
            }
        }
        old.links.len() <= self.links.len()
    }

    /// Moves past a step, and says whether the plan still stands.
    fn follow(
        &mut self,
        rules: &Rules,
        before: &State,
        step: Step,
        mover: Option<PlayerId>,
    ) -> bool {
        let (Step::Move(played), Some(link)) = (step, self.links.first_mut()) else { return false };
        let notation = self.notation;
        let names = |text: &str| {
            notation::read(rules, before, text, notation).is_ok_and(|named| named == played)
        };
        if mover == Some(self.owner) {
            let goes_on = link.when.is_empty() && names(&link.then);
            self.links.remove(0);
            self.guesses = 0;
            return goes_on && !self.links.is_empty();
        }
        if link.when.is_empty() {
            return false;
        }
        let expected = link.when.remove(0);
        self.guesses += u32::from(expected == ANY);
        expected == ANY || names(&expected)
    }
}

impl ConditionalMoves {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Returns how many there were.
    pub fn cancel(&mut self, owner: PlayerId) -> usize {
        let before = self.0.len();
        self.0.retain(|plan| plan.owner != owner);
        before - self.0.len()
    }

    /// A player's standing conditions, from the present board on.
    pub fn of(&self, owner: PlayerId) -> Vec<Vec<ConditionStep>> {
        self.0.iter().filter(|plan| plan.owner == owner).map(|plan| plan.links.clone()).collect()
    }

    pub(super) fn follow(
        &mut self,
        rules: &Rules,
        before: &State,
        step: Step,
        mover: Option<PlayerId>,
        source: Source,
    ) {
        // A move that a player makes in person overrules whatever he had planned.
        let overruled = mover.filter(|_| source != Source::Condition);
        self.0.retain_mut(|plan| {
            Some(plan.owner) != overruled && plan.follow(rules, before, step, mover)
        });
    }
}

impl GameUpdate {
    /// Takes a conditional line that answers the board `answered`, and returns it as it now stands.
    /// Returns None if its moves had all been made already, so that it was played at once.
    pub fn plan(
        &mut self,
        owner: PlayerId,
        links: Vec<ConditionStep>,
        notation: Notation,
        answered: BoardVersion,
        line: &PlayedLine,
    ) -> Result<Option<Vec<ConditionStep>>, GameRefusal> {
        let seats = self.state.seats_of(owner);
        self.in_play(*seats.first().ok_or(GameRefusal::HasLeft)?)?;
        self.state.seat_on_move()?;

        if self.plans.of(owner).len() >= MOST_PLANS {
            return Err(ConditionRefusal::TooMany(MOST_PLANS).into());
        }
        if links.iter().map(|link| link.when.len() + 1).sum::<usize>() > MOST_MOVES_IN_A_PLAN {
            return Err(ConditionRefusal::TooLong(MOST_MOVES_IN_A_PLAN).into());
        }
        let from = self.plan_starts_at(&seats, answered, line)?;
        let budget = SEARCH_BUDGET.saturating_sub(self.positions_searched).max(LEAST_SEARCH_BUDGET);
        let mut search =
            LineSearch { rules: &self.rules, seats: &seats, notation, budget, deepest: None };
        let moves: Vec<_> = links
            .iter()
            .flat_map(|link| link.when.iter().map(|text| (text, false)).chain([(&link.then, true)]))
            .collect();
        let can_happen = search.can_happen(line.board_at(from), &moves);
        self.positions_searched += budget - search.budget;
        if !can_happen && search.budget == 0 && budget < SEARCH_BUDGET / 2 {
            return Err(ConditionRefusal::NotChecked.into());
        } else if !can_happen {
            let why = search.deepest.map_or(ConditionRefusal::Unreachable, |(_, why)| why);
            return Err(why.into());
        }

        let mut plan = ConditionalMove { owner, notation, links, guesses: 0 };
        for (ply, record) in (0..).zip(line.records()).skip(from as usize) {
            let before = line.board_at(ply);
            let step = notation::read_step(&self.rules, before, &record.plain, Notation::Long)?;
            if !plan.follow(&self.rules, before, step, self.state.player(record.seat)) {
                let mover = self.rules.seat_title(record.seat).into();
                let played = record.long().into();
                return Err(ConditionRefusal::Overtaken { mover, played }.into());
            }
        }
        let (rules, board) = (&self.rules, &self.state.board);
        self.plans.0.retain(|old| old.owner != owner || !plan.replaces(old, rules, board));
        let standing = plan.due().is_none().then(|| plan.links.clone());
        self.plans.0.push(plan);
        Ok(standing)
    }

    /// Clears everyone's conditions, and tells those who had any.
    pub(super) fn clear_plans(&mut self, why: &Aside) {
        for player in self.state.players_in_turn() {
            if self.plans.cancel(player) > 0 {
                self.asides.push((player, why.clone()));
            }
        }
    }

    /// Plays any condition that is already met. Called after all the lines of a mail, so that the most exact one wins.
    pub fn play_plans(&mut self) {
        self.go_on();
    }

    /// The ply of the board that the player answers, or the next ply if he has since moved on that board.
    fn plan_starts_at(
        &self,
        seats: &[Seat],
        answered: BoardVersion,
        line: &PlayedLine,
    ) -> Result<u32, GameRefusal> {
        let mut from = u32::from(answered.ply);

        if from > self.state.ply
            || BoardVersion::new(from, self.state.era, line.board_at(from)) != answered
        {
            return Err(ConditionRefusal::OldBoard.into());
        }
        if line.board_at(from).to_move().is_some_and(|seat| seats.contains(&seat)) {
            if from == self.state.ply {
                return Err(match self.state.held {
                    Some(_) => ConditionRefusal::MoveHeld.into(),
                    None => ConditionRefusal::MoveFirst.into(),
                });
            }
            from += 1;
        }
        if line.records().skip(from as usize).any(|record| seats.contains(&record.seat)) {
            Err(ConditionRefusal::OldBoard.into())
        } else {
            Ok(from)
        }
    }

    /// The conditional move of the player now on move, if one is met and is still legal.
    pub(super) fn fire_plan(&mut self) -> Option<Move> {
        let owner = self.state.player(self.state.to_move()?)?;
        let his = self.plans.0.iter().filter(|plan| plan.owner == owner);
        let met = his.filter_map(|plan| Some((plan, plan.due()?)));
        if let Some((plan, text)) = met.min_by_key(|(plan, _)| plan.guesses) {
            let misread = match plan.read(&self.rules, &self.state.board, text) {
                Ok(chosen) => return Some(chosen),
                Err(misread) => misread,
            };
            self.asides.push((owner, Aside::ConditionFailed { text: text.clone(), misread }));
        }
        self.plans.cancel(owner);
        None
    }
}

/// Looks for one way in which a conditional line could be played out.
struct LineSearch<'a> {
    rules: &'a Rules,
    seats: &'a [Seat],
    notation: Notation,
    budget: u32,
    /// The complaint that came furthest along the line, with the number of moves that were left.
    deepest: Option<(usize, ConditionRefusal)>,
}

impl LineSearch<'_> {
    /// `moves` pairs each text with whether it is the player's own.
    fn can_happen(&mut self, board: &State, moves: &[(&String, bool)]) -> bool {
        let Some((&(text, is_own), rest)) = moves.split_first() else { return true };
        match self.candidates(board, text, is_own) {
            Ok(candidates) => candidates.into_iter().any(|chosen| {
                let Some(budget) = self.budget.checked_sub(1) else { return false };
                self.budget = budget;
                let mut next = board.clone();
                next.play(self.rules, chosen);
                self.can_happen(&next, rest)
            }),
            Err(why) => {
                if self.deepest.as_ref().is_none_or(|(left, _)| rest.len() < *left) {
                    self.deepest = Some((rest.len(), why));
                }
                false
            }
        }
    }

    fn candidates(
        &self,
        board: &State,
        text: &str,
        is_own: bool,
    ) -> Result<Vec<Move>, ConditionRefusal> {
        let seat = board.to_move().ok_or_else(|| ConditionRefusal::OverBefore(text.into()))?;
        let mover = || self.rules.seat_title(seat).to_owned();
        match (is_own, self.seats.contains(&seat)) {
            (true, false) => {
                Err(ConditionRefusal::MoveLeftOut { mover: mover(), text: text.into() })
            }
            (false, true) => Err(ConditionRefusal::OwnTurn(text.into())),
            (false, false) if text == ANY => Ok(board.legal(self.rules)),
            _ => read_for_turn(self.rules, board, self.seats, text, self.notation)
                .map(|chosen| vec![chosen])
                .map_err(ConditionRefusal::Illegal),
        }
    }
}
