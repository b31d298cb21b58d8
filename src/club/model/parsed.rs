//! What a mail's lines were read as: commands, with any doubt about them, and warnings. Commands that wait to be
//! confirmed are stored as JSON, so their doubts and fields keep their names.

use serde::{Deserialize, Serialize};

use crate::club::{Command, OtherWords};
use crate::ids::GameId;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ParsedCommand {
    /// The game that the line itself names.
    pub game: Option<GameId>,
    pub line: String,
    pub command: Command,
    /// It is likely what he meant, and he is asked first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub doubt: Option<Doubt>,
}

impl ParsedCommand {
    /// Nothing speaks against it, though it may have words beside it that we do not know.
    pub fn is_clear(&self) -> bool {
        matches!(self.doubt, None | Some(Doubt::UnknownWords))
    }
}

/// Why we are not sure that a command was meant.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Doubt {
    OtherMove,
    /// Something is corrected, denied or taken back.
    Correction,
    /// A hedge or a question.
    Hedge,
    /// Talk of the past, or of another game.
    Elsewhere,
    /// Its own clause has words that we do not know.
    Prose,
    /// The rest of the mail has.
    UnknownWords,
    /// It is an earlier move of this round, with its number.
    Repeats,
    /// It has the dots of a later seat's move.
    Numbering,
    /// It may belong to a signature or a quote.
    NotOwnWords,
    PartsDiffer,
    Preview,
    /// We mended it, or read it in another language.
    Spelling,
    /// He may also be accepting an offer, which a move would turn down.
    Offer,
    /// It is asked for in everyday words.
    Everyday,
    Bulk,
    /// His yes may answer another question of ours.
    OpenQuestion,
}

/// What else a mail's words hold.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Remarks {
    pub words: OtherWords,
    /// By his setting, their talk goes to the table with his move.
    pub is_for_table: bool,
    /// The lines that ask for the secretary, and those that go with them.
    pub for_secretary: Vec<String>,
    /// Words that he may have meant for the other players.
    pub has_chat: bool,
    /// Words of regret or correction.
    pub regrets: bool,
    /// A negation, in a mail that was read in another language than English.
    pub denies: bool,
}

/// A line that may have been meant as a command, and was not taken as one.
#[derive(Clone, Debug, PartialEq)]
pub enum ParseWarning {
    Misspelt {
        line: String,
        suggestion: String,
    },
    /// It could be any of these.
    WhichMove(Vec<String>),
    /// The keyword's arguments are not in its form.
    Malformed {
        line: String,
        keyword: &'static str,
    },
    TooManyCommands,
    /// There are more warnings than one letter gives.
    MoreLeftOut,
}
