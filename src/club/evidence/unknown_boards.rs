//! A ticket that we signed, for a board that we never reached. Either a second server is using the
//! mailbox, or this database has lost its latest part. Either way the player's moves may be going astray.

use anyhow::Result;

use crate::club::arbiters::cases;
use crate::club::games::Audience;
use crate::club::{Alert, LoadedGame, Transaction, seasons};
use crate::game::{BoardVersion, GameState};
use crate::store::{CaseKind, Grounds};
use crate::time::{DAY, Seconds, later};

/// Players go on answering such letters for a while after the arbiter has dealt with the matter.
const AFTER_A_RULING: Seconds = 14 * DAY;

/// Pauses the game and tells the operator, unless the game with this uid has stood at `version`.
pub fn check(tx: &Transaction, uid: u32, version: BoardVersion) -> Result<()> {
    let Some(id) = tx.store.game_with_uid(uid)? else {
        Alert::UnknownBoard(None).raise(tx);
        return Ok(());
    };
    let mut game = LoadedGame::load(tx, id)?;
    if game.state().version() == version || GameState::has_stood_at(&tx.store.log(id)?, version) {
        return Ok(());
    }
    Alert::UnknownBoard(Some(id)).raise(tx);
    let since = later(tx.now, -AFTER_A_RULING);
    let is_settled = tx.store.cases_of(id)?.iter().any(|case| {
        matches!(case.kind, CaseKind::Restore | CaseKind::UnknownBoard)
            && case.closed.is_none_or(|closed| closed > since)
    });
    if !is_settled {
        cases::open(tx, &mut game, None, Grounds::UnknownBoard, "", None)?;
        seasons::save_and_advance(tx, game, Audience::Table)?;
    }
    Ok(())
}
