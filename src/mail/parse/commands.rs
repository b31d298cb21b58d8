//! What a player can ask for, and what we could not be sure that he asked for.

use serde::{Deserialize, Serialize};

/// The most commands taken from one mail.
pub const MAX_ORDERS: usize = 20;

/// Moves are as typed: only a board can say what they mean.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    Move(String),
    Board,
    Moves(Option<String>),
    Games,
    Help(Option<String>),
    Resign,
    /// Offers, accepts or claims one.
    Draw,
    AcceptDraw,
    ClaimDraw,
    Decline,
    DeclineDraw,
    DeclineUndo,
    Yes,
    No,
    Try(Vec<String>),
    History,
    Record,
    Rules(Option<String>),
    Undo(Option<String>),
    Say(String),
    Tell {
        seat: String,
        text: String,
    },
    If(Vec<Link>),
    Conditions,
    Cancel,
    Join(String),
    /// A game's name, then players and options.
    Challenge(Vec<String>),
    /// A game's name, then options.
    Seek(Vec<String>),
    Tables,
    Sit(u32),
    Addresses,
    AddAddress(String),
    RemoveAddress(String),
    UseAddress(String),
    Settings,
    Set {
        name: String,
        value: String,
    },
    Secretary(String),
    Stop,
    ForgetMe,
    /// The text of the period, for [`period`](crate::time::dates::period).
    Leave(String),
    Back,
    Give {
        seat: Option<String>,
        days: u32,
    },
    Dispute(String),
    Appeal(String),
    Ratings(Option<String>),
    Standings(Option<String>),
    Propose(Vec<String>),
    Pass,
    Vote(Vec<String>),
    /// Each a kind of man, and a way or its number.
    Assign(Vec<(String, String)>),
    Usual,
}

impl Command {
    /// Whether it ends in words of the player's own choosing.
    pub(super) fn is_free_text(&self) -> bool {
        matches!(
            self,
            Self::Say(_)
                | Self::Tell { .. }
                | Self::Secretary(_)
                | Self::Dispute(_)
                | Self::Appeal(_)
        )
    }

    pub(super) fn is_move(&self) -> bool {
        matches!(self, Self::Move(_))
    }
}

/// One step of a conditional move. `*` in `when` is any one move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Link {
    pub when: Vec<String>,
    pub then: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Order {
    /// The game that the line itself names.
    pub game: Option<u32>,
    pub line: String,
    pub command: Command,
}

/// Displayed as a sentence for the player.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Doubt {
    #[error(
        "We did not act on \"{line}\". If you meant \"{suggestion}\", send just that on a line of \
         its own."
    )]
    Misspelt { line: String, suggestion: String },
    #[error(
        "\"{0}\" reads as a question, so we did not play it. To play a move, send it on a line \
         with no question mark."
    )]
    MoveInQuestion(String),
    #[error(
        "\"{0}\" holds more than one move, so we played none. Send your move on a line of its own."
    )]
    SeveralMoves(String),
    #[error("We could not follow \"{line}\". The form is \"{usage}\".")]
    Malformed { line: String, usage: &'static str },
    #[error(
        "One mail can hold {MAX_ORDERS} commands. We left out the rest: please send them again."
    )]
    TooManyCommands,
}
