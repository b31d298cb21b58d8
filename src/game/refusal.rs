//! Why something that was asked of a game is not done. Seats are given by their titles or names.

use super::StartError;
use crate::chess::notation::{self, Misread, Notation};
use crate::chess::rules::{Kind, MovementError};
use crate::chess::rules::{Move, Rules, Seat, State};

#[derive(Clone, Debug, PartialEq, derive_more::From)]
pub enum GameRefusal {
    #[from]
    Misread(Misread),
    Illegal(IllegalMove),
    #[from]
    Condition(ConditionRefusal),
    #[from]
    Meta(MetaRefusal),
    #[from]
    Ruling(RulingRefusal),
    #[from]
    Start(StartError),
    Over,
    NotBegun,
    AlreadyBegun,
    /// With the seat whose turn it is.
    OutOfTurn(String),
    HasLeft,
    NothingAsked,
    /// A bare yes, while both a draw and a take-back are on offer.
    TwoQuestions,
    AlreadyAgreed,
    AlreadyResigned,
    NoDrawOffered,
    NoClaim {
        has_usual_laws: bool,
    },
    NoMoveToUndo,
    /// With the player's real last move.
    NotLastMove(String),
    /// With the move that is already asked back.
    OtherUndo(String),
    TalkBanned,
    NoPrivateTalk,
    NoSuchSeat {
        name: String,
        seats: Vec<String>,
    },
    NotAnOpponent,
    GiftToFreeSeat,
    /// With one opponent, as an example.
    WhichOpponent(String),
    /// With the most days that can be given.
    GiftSize(u32),
    NoClock,
    NoFreeSeat,
    AlreadySeated(String),
    SeatCount {
        game: String,
        seats: usize,
        given: usize,
    },
    SeatedTwice,
    NoPartners(String),
}

/// Why a conditional move is not kept. Moves are as the player typed them.
#[derive(Clone, Debug, PartialEq)]
pub enum ConditionRefusal {
    TooMany(usize),
    TooLong(usize),
    OldBoard,
    MoveFirst,
    MoveHeld,
    /// Another move has been played since the board that it answers.
    Overtaken {
        mover: String,
        played: String,
    },
    OverBefore(String),
    MoveLeftOut {
        mover: String,
        text: String,
    },
    OwnTurn(String),
    Illegal(IllegalMove),
    /// The search for a way that it could come about gave up.
    Unreachable,
    /// The lines before it have used up the search.
    NotChecked,
}

/// One of a line of moves, or one that an arbiter enters.
#[derive(Clone, Debug, PartialEq)]
pub struct IllegalMove {
    pub mover: String,
    /// Whether whoever typed it plays that seat.
    pub is_own: bool,
    pub text: String,
    pub misread: Box<Misread>,
}

/// Reads a move for the seat in turn. `own` are the seats of whoever typed it.
pub(super) fn read_for_turn(
    rules: &Rules,
    board: &State,
    own: &[Seat],
    text: &str,
    notation: Notation,
) -> Result<Move, IllegalMove> {
    notation::read(rules, board, text, notation).map_err(|misread| {
        let seat = board.position().turn();
        let (mover, is_own) = (rules.seat_title(seat).into(), own.contains(&seat));
        IllegalMove { mover, is_own, text: text.into(), misread: Box::new(misread) }
    })
}

/// Why an answer in a Meta negotiation is not taken.
#[derive(Clone, Debug, PartialEq)]
pub enum MetaRefusal {
    NotNegotiating,
    Paused,
    ProposalsAreOpen,
    VoteIsOpen,
    AssignmentIsOpen,
    NotAWay(String, MovementError),
    TooManyWays { most: usize, given: usize },
    NotPutToVote(String),
    NoSuchKind(String),
    AlreadyAssigned(Kind),
    NotListed(String),
    NothingAssigned,
}

#[derive(Clone, Debug, PartialEq)]
pub enum RulingRefusal {
    Over,
    NotOver,
    EndedOnTheBoard,
    TooManyPlies {
        asked: u32,
        standing: u32,
    },
    NoTimeLeft,
    AlreadyPaused,
    NotPaused,
    AlreadySeated,
    AlreadyAnnulled,
    /// With the seats of one side, as an example.
    NotOneSide(Vec<String>),
    NoSuchRuling(u32),
    NothingToReverse(u32),
    LogUnreadable,
}
