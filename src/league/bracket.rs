//! A cup's ties, worked out from its games. A side is an entrant or a pair, and side 0 is the top seed.

use super::{Format, seeding};
use crate::ids::GameId;

/// After so many games with no winner, the best seed who is left goes through.
const MOST_GAMES_IN_A_TIE: usize = 2;

/// A game that has started.
#[derive(Clone, Debug, PartialEq)]
pub struct TieGame {
    pub id: GameId,
    pub tie: usize,
    /// The best seed first, here and below.
    pub sides: Vec<usize>,
    /// The winner, those who drew, or nobody. None until the game has a result that is not before the arbiter.
    pub survivors: Option<Vec<usize>>,
    /// It counts even if an earlier result now says that others should have played.
    pub is_upheld: bool,
    pub is_annulled: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tie {
    /// From 1, through all the rounds. A bye is no tie.
    pub number: usize,
    /// From 1.
    pub round: usize,
    /// Those who are known so far.
    pub sides: Vec<usize>,
    /// The ties whose winners are still to join them.
    pub awaits: Vec<usize>,
    pub games: Vec<GameId>,
    pub state: TieState,
}

#[derive(Clone, Debug, PartialEq)]
pub enum TieState {
    Waiting,
    /// These sides should start a game.
    Due(Vec<usize>),
    Playing,
    /// It has begun, but an earlier tie is undecided again.
    Held,
    /// These games would not have been played, had an earlier result been then what it is now.
    Contested(Vec<GameId>),
    Decided(usize, Advancement),
    /// Nobody goes through.
    Empty,
}

/// How a side came through a tie.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Advancement {
    Won,
    Seeding,
    Walkover,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Bracket {
    /// The sides before this one have a bye.
    pub byes: usize,
    /// In order of number, so that the final is last.
    pub ties: Vec<Tie>,
}

/// What fills one place in a tie.
#[derive(Clone, Copy)]
enum Feeder {
    Side(usize),
    Nobody,
    WinnerOf(usize),
}

impl Tie {
    /// Once it is decided: who goes through, if anyone does.
    pub fn outcome(&self) -> Option<Option<usize>> {
        match self.state {
            TieState::Decided(winner, _) => Some(Some(winner)),
            TieState::Empty => Some(None),
            _ => None,
        }
    }

    fn new(number: usize, round: usize, fed: &[Feeder], games: &[TieGame], gone: &[usize]) -> Self {
        let all = games.iter().filter(|game| game.tie == number);
        // Those whose game was upheld keep their places, even if it is annulled later.
        let first = all.clone().find(|game| game.is_upheld || !game.is_annulled);
        let games: Vec<_> = all.filter(|game| !game.is_annulled).collect();
        let (mut sides, mut awaits) = (Vec::new(), Vec::new());
        for feeder in fed {
            match *feeder {
                Feeder::Side(side) => sides.push(side),
                Feeder::WinnerOf(tie) => awaits.push(tie),
                Feeder::Nobody => {}
            }
        }
        sides.sort_unstable();
        let state = match first {
            Some(first) if first.is_upheld => settle(&first.sides, &games, gone),
            _ if awaits.is_empty() => settle(&sides, &games, gone),
            Some(_) => TieState::Held,
            None => TieState::Waiting,
        };
        // A tie that has begun shows those who began it.
        if let Some(first) = first
            && (!awaits.is_empty() || first.sides.iter().any(|side| !sides.contains(side)))
        {
            (sides, awaits) = (first.sides.clone(), Vec::new());
        }
        let games = games.iter().map(|game| game.id).collect();
        Self { number, round, sides, awaits, games, state }
    }
}

fn settle(sides: &[usize], games: &[&TieGame], gone: &[usize]) -> TieState {
    let mut left = sides.to_vec();
    for (at, game) in games.iter().enumerate() {
        let is_theirs = game.sides.iter().all(|side| left.contains(side))
            && left.iter().all(|side| game.sides.contains(side) || gone.contains(side));
        if !(is_theirs || game.is_upheld) {
            return TieState::Contested(games[at..].iter().map(|game| game.id).collect());
        }
        let Some(survivors) = &game.survivors else { return TieState::Playing };
        left = survivors.clone();
    }
    let present: Vec<_> = left.iter().copied().filter(|side| !gone.contains(side)).collect();
    // The last to withdraw had his walkover by then, and may have played on.
    let last_to_go = gone.iter().rfind(|side| left.contains(side));
    match (left.as_slice(), present.first().or(last_to_go)) {
        ([], _) | (_, None) => TieState::Empty,
        (&[winner], _) if !games.is_empty() => TieState::Decided(winner, Advancement::Won),
        (&[best, ..], _) if games.len() >= MOST_GAMES_IN_A_TIE => {
            TieState::Decided(best, Advancement::Seeding)
        }
        _ if present.len() > 1 => TieState::Due(present),
        (_, Some(&last)) => TieState::Decided(last, Advancement::Walkover),
    }
}

impl Bracket {
    /// `games` are in the order in which they started, and `gone` has the sides that have withdrawn, the earliest first.
    pub fn new(format: Format, entrants: usize, games: &[TieGame], gone: &[usize]) -> Self {
        let (width, mut ties) = (format.sides_a_game(), Vec::new());
        let mut add = |round: usize, fed: &[Feeder]| {
            let tie = Tie::new(ties.len() + 1, round, fed, games, gone);
            let feeder = match tie.outcome() {
                Some(winner) => winner.map_or(Feeder::Nobody, Feeder::Side),
                None => Feeder::WinnerOf(tie.number),
            };
            ties.push(tie);
            feeder
        };
        let first_round = seeding::first_round(entrants / format.entrants_a_row(), width);
        let mut feeders: Vec<_> = (first_round.iter())
            .map(|sides| match sides[..] {
                [bye] => Feeder::Side(bye),
                _ => add(1, &sides.iter().copied().map(Feeder::Side).collect::<Vec<_>>()),
            })
            .collect();
        let mut round = 1;
        while feeders.len() > 1 {
            round += 1;
            feeders = feeders.chunks(width).map(|fed| add(round, fed)).collect();
        }
        Self { byes: first_round.iter().filter(|sides| sides.len() == 1).count(), ties }
    }

    pub fn rounds(&self) -> usize {
        self.ties.last().map_or(0, |last| last.round)
    }

    pub fn winner(&self) -> Option<usize> {
        self.ties.last()?.outcome()?
    }

    pub fn is_decided(&self) -> bool {
        self.ties.last().is_some_and(|last| last.outcome().is_some())
    }

    pub fn last_tie_of(&self, side: usize) -> Option<&Tie> {
        self.ties.iter().rfind(|tie| tie.sides.contains(&side))
    }

    /// From 1. Those who went out in the same round share a rank.
    pub fn rank(&self, side: usize, sides: usize) -> usize {
        let reach = |side| {
            let is_in = |tie: &Tie| tie.outcome().is_none_or(|winner| winner == Some(side));
            self.last_tie_of(side).map(|tie| (tie.round, is_in(tie)))
        };
        1 + (0..sides).filter(|&other| reach(other) > reach(side)).count()
    }
}
