//! Where a game begins, if not in the usual way: a set position, set moves, or both.

use serde::{Deserialize, Serialize};

use super::moves::advance;
use super::{GameRefusal, GameUpdate, Source};
use crate::chess::notation::{self, Misread, Notation, Step};
use crate::chess::rules::{BoardResult, FenError, Seat, State};
use crate::chess::variants::Rules;

/// Every snapshot of a game holds its set moves, so their number is bounded.
const MOST_SET_MOVES: usize = 200;

/// The default is the usual start. Stored as JSON for good: add defaulted fields, and change none.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Start {
    /// None for the usual position.
    #[serde(rename = "state")]
    board: Option<Box<State>>,
    /// The seats in check there.
    pub checked: Vec<Seat>,
    /// In plain form. They open the score, but nobody made them and nobody can take them back.
    moves: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, derive_more::From)]
pub enum StartError {
    #[from]
    Position(FenError),
    /// Moves are counted from 1.
    Move {
        number: usize,
        seat: String,
        text: String,
        misread: Box<Misread>,
    },
    TooManyMoves(usize),
    Over(BoardResult),
}

/// Reads a list of moves as typed, and plays them on the board. Gives each with the board before it.
pub fn play_typed(
    rules: &Rules,
    board: &mut State,
    moves: &[String],
) -> Result<Vec<(State, Step)>, StartError> {
    let play = |(number, text): (usize, &String)| {
        let step = notation::read_step(rules, board, text, Notation::Long).map_err(|misread| {
            let seat = rules.seat_title(board.position().turn()).into();
            StartError::Move { number, seat, text: text.clone(), misread: Box::new(misread) }
        })?;
        let before = board.clone();
        advance(rules, board, step, Source::Record);
        Ok((before, step))
    };
    (1..).zip(moves).map(play).collect()
}

impl Start {
    /// A start from this board, with no set moves.
    pub fn at(rules: &Rules, board: State) -> Self {
        let checked = board.checked(rules);
        Self {
            board: (board != rules.start()).then(|| Box::new(board)),
            checked,
            moves: Vec::new(),
        }
    }

    /// From what someone typed: a position or else the usual one, and the moves that follow it.
    pub fn read(rules: &Rules, position: Option<&str>, moves: &str) -> Result<Self, StartError> {
        let mut board = position.map_or_else(|| Ok(rules.start()), |text| rules.read_fen(text))?;
        let (start, moves) = (Self::at(rules, board.clone()), notation::split(moves));
        if moves.len() > MOST_SET_MOVES {
            return Err(StartError::TooManyMoves(MOST_SET_MOVES));
        }
        let plain = |(_, step): (_, Step)| step.plain(rules);
        let moves = play_typed(rules, &mut board, &moves)?.into_iter().map(plain).collect();
        board.outcome().cloned().map_or(Ok(Self { moves, ..start }), |it| Err(StartError::Over(it)))
    }

    pub fn is_usual(&self) -> bool {
        self.board.is_none() && self.moves.is_empty()
    }

    /// The position before any move, unless it is the usual one.
    pub fn set_board(&self) -> Option<&State> {
        self.board.as_deref()
    }

    /// The position before any move.
    pub fn board(&self, rules: &Rules) -> State {
        self.set_board().cloned().unwrap_or_else(|| rules.start())
    }

    pub fn moves(&self) -> &[String] {
        &self.moves
    }
}

impl GameUpdate {
    /// Done as the game is opened, so that those who are invited see the board that they will play on.
    pub(super) fn play_set_moves(&mut self) -> Result<(), GameRefusal> {
        for plain in self.state.setup.start.moves.clone() {
            let step = notation::read_step(&self.rules, &self.state.board, &plain, Notation::Long)?;
            self.append(self.untimed_ply(step).ok_or(GameRefusal::Over)?);
        }
        let outcome = self.state.board.outcome().cloned();
        outcome.map_or(Ok(()), |outcome| Err(StartError::Over(outcome).into()))
    }
}
