//! Why something that was asked is not done. Each is a whole sentence, for a player or an arbiter.

use crate::chess::notation::Misread;
use crate::language::{Worded, english};

impl From<Misread> for Refusal {
    fn from(misread: Misread) -> Self {
        Self::Misread(misread)
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("{}", .0.words(english()))]
    Misread(Misread),
    #[error("This game is over.")]
    Over,
    #[error("Play has not begun in this game.")]
    NotBegun,
    #[error("This game has already begun.")]
    AlreadyBegun,
    #[error("It is {0}'s turn, not yours.")]
    OutOfTurn(String),
    #[error("Your men have left this game.")]
    HasLeft,
    #[error("There is no offer or request to answer in this game.")]
    NothingAsked,
    #[error(
        "Both a draw and a take-back are on offer: say which you mean with \"draw\" or \"undo\"."
    )]
    TwoQuestions,
    #[error("You have already agreed; the others have yet to answer.")]
    AlreadyAgreed,
    #[error("You have already resigned; your partner has yet to.")]
    AlreadyResigned,
    #[error("No draw is on offer. To offer one, send \"draw\".")]
    NoDrawOffered,
    #[error(
        "A claim needs the third repetition of a position, or 50 quiet rounds. To offer a draw, \
         send \"draw\"."
    )]
    NoClaim,
    #[error("You have no move to take back.")]
    NoMoveToUndo,
    #[error("Only your own last move can be asked back, and that is {0}.")]
    NotLastMove(String),
    #[error(
        "The take-back now asked for is of {0}: agree with \"undo\", or refuse it with \
         \"decline\"."
    )]
    OtherUndo(String),
    #[error(
        "The rules of this game (rule 16) allow no talk until it is over, so your words were not \
         passed on."
    )]
    TalkBanned,
    #[error("Only Corner Chess allows private words; \"say\" speaks to the whole table.")]
    NoPrivateTalk,
    #[error("There is no seat {0:?} here: the seats are {1}.")]
    NoSuchSeat(String, String),
    #[error("Time can be given to an opponent only.")]
    NotAnOpponent,
    #[error("Say which opponent is to have the time, as in \"give {0} 2 days\".")]
    WhichOpponent(String),
    #[error("You can give from 1 to 30 days at once.")]
    GiftSize,
    #[error("This game has no clock.")]
    NoClock,
    #[error("There is no free seat at this table.")]
    NoFreeSeat,
    #[error("{0} already sits at this table.")]
    AlreadySeated(String),
    #[error("{rules} is for {seats} players, not {given}.")]
    SeatCount { rules: String, seats: usize, given: usize },
    #[error("Nobody can have two seats in a new game.")]
    SeatedTwice,
    #[error("There are no partners in {0}, so a partner cannot take over on a time-out.")]
    NoPartners(String),
    #[error("{0}")]
    Condition(String),
    #[error("{0}")]
    Negotiation(String),
    #[error("{0}")]
    Ruling(String),
}
