//! Things that wait for a yes. They are stored as JSON, so their serialised names never change.

use anyhow::Result;
use serde::{Deserialize, Serialize};

use crate::club::{LoadedGame, OtherWords, ParsedCommand, SecretaryOrder, Transaction};
use crate::game::{BoardVersion, GameState};
use crate::ids::{GameId, PlayerId};
use crate::store::Request;
use crate::time::{DAY, Seconds, Time, later};

pub const TO_CONFIRM: Seconds = 7 * DAY;
/// A yes within this time counts from the first mail, so a time-out waits for it.
pub const TO_CONFIRM_IN_TIME: Seconds = DAY;

pub type PendingRequest = Request<PendingAction>;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PendingAction {
    /// With the board that they were given on.
    #[serde(rename = "orders")]
    Commands {
        #[serde(rename = "orders")]
        commands: Vec<ParsedCommand>,
        #[serde(rename = "shown")]
        seen: Option<BoardSeen>,
        #[serde(default, skip_serializing_if = "OtherWords::is_empty")]
        words: OtherWords,
    },
    Join {
        name: String,
        invited: bool,
        /// The code of the one that he is written to in, and will have as a member.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        language: Option<String>,
    },
    Address {
        player: PlayerId,
        as_main: bool,
    },
    /// A mail with no ticket from a shared mailbox, which waits for its writer's name.
    Whose {
        commands: Vec<ParsedCommand>,
        words: Vec<String>,
        game: Option<GameId>,
    },
    Secretary(Vec<SecretaryOrder>),
    /// Nothing waits. It is never open, and only keeps what a ticket has no room for.
    Shown(Shown),
}

/// All that a letter showed, if that was more than one real board.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Shown {
    /// The game that the letter was about.
    pub seen: Option<BoardSeen>,
    /// The boards as they stood when his games were listed.
    pub listed: Vec<BoardSeen>,
    /// The moves of its preview.
    pub tried: Vec<String>,
}

/// What the letter that a player answers showed him.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct BoardSeen {
    pub game: GameId,
    #[serde(rename = "stamp")]
    pub version: BoardVersion,
    pub offers: u8,
}

impl BoardSeen {
    pub fn of(game: GameId, state: &GameState) -> Self {
        Self { game, version: state.version(), offers: state.offers }
    }
}

impl PendingAction {
    pub fn is_commands(&self) -> bool {
        matches!(self, Self::Commands { .. })
    }

    pub fn commands(&self) -> &[ParsedCommand] {
        if let Self::Commands { commands, .. } = self { commands } else { &[] }
    }

    /// Whether it holds commands that lack only their writer's name.
    pub fn has_unsigned_commands(&self) -> bool {
        matches!(self, Self::Whose { commands, .. } if !commands.is_empty())
    }

    pub fn is_leave(&self) -> bool {
        self.commands().iter().any(|it| it.command.is_leave())
    }
}

impl PendingRequest {
    /// The last moment at which an answer counts from the first mail.
    pub fn in_time_until(&self) -> Time {
        later(self.asked, TO_CONFIRM_IN_TIME)
    }

    /// After a restore from an old file, a question may be put afresh whose answer has long since come.
    pub fn has_expired(&self, at: Time) -> bool {
        at > later(self.asked, TO_CONFIRM)
            || (at < self.asked && at > later(self.arrived, TO_CONFIRM))
    }

    /// The name of the person whom it invites to the club, if it does.
    pub fn invited(&self) -> Option<&str> {
        let PendingAction::Join { name, invited: true, .. } = &self.wanted else { return None };
        Some(name)
    }

    /// The commands that wait in it, if they were given on the game's present board.
    pub fn commands_on(&self, game: &LoadedGame) -> Option<&[ParsedCommand]> {
        let PendingAction::Commands { commands, seen: Some(seen), .. } = &self.wanted else {
            return None;
        };
        ((seen.game, seen.version) == (game.id, game.state().version())).then_some(commands)
    }

    /// The language of a request to a new address, if one was chosen.
    pub fn language(&self, tx: &Transaction) -> Result<Option<String>> {
        Ok(match &self.wanted {
            PendingAction::Join { language, .. } => language.clone(),
            PendingAction::Address { player, .. } => tx.store.player(*player)?.settings.language,
            _ => None,
        })
    }
}
