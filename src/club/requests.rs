//! Things that wait for a yes. They are stored as JSON, so their serialised names never change.

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::{AccountAction, Command, Notice, Notices, ParsedCommand, Recipient, Transaction};
use crate::game::BoardVersion;
use crate::ids::{GameId, PlayerId, RequestId};
use crate::store::Request;
use crate::time::{DAY, Seconds};

pub const TO_CONFIRM: Seconds = 7 * DAY;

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
    },
    Join {
        name: String,
        invited: bool,
    },
    Address {
        player: PlayerId,
        as_main: bool,
    },
}

/// What the letter that a player answers showed him.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct BoardSeen {
    pub game: GameId,
    #[serde(rename = "stamp")]
    pub version: BoardVersion,
    pub offers: u8,
}

impl PendingAction {
    pub fn is_commands(&self) -> bool {
        matches!(self, Self::Commands { .. })
    }

    pub(super) fn is_leave(&self) -> bool {
        let is_leave = |parsed: &ParsedCommand| {
            matches!(parsed.command, Command::Account(AccountAction::Leave(_)))
        };
        matches!(self, Self::Commands { commands, .. } if commands.iter().any(is_leave))
    }
}

/// Asks an address that is not yet a member's to confirm itself.
pub(super) fn ask_new_address(
    tx: &Transaction,
    id: RequestId,
    to: Recipient,
    wanted: PendingAction,
) -> Result<Notices> {
    let (notice, player) = match &wanted {
        PendingAction::Join { name, invited } => {
            (Notice::ConfirmJoining { request: id, name: name.clone(), is_invited: *invited }, None)
        }
        &PendingAction::Address { player, .. } => (
            Notice::ConfirmAddress { request: id, name: tx.store.player(player)?.name },
            Some(player),
        ),
        PendingAction::Commands { .. } => return Ok(Notices::none()),
    };
    let (address, now) = (to.address.clone(), tx.now);
    tx.store.add_request(&Request {
        id,
        player,
        address,
        game: None,
        arrived: now,
        asked: now,
        is_open: true,
        wanted,
    })?;
    Ok(Notices::one(to, notice))
}
