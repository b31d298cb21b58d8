//! The club's part in a restore, before and after the mail since the backup is handled again.

use anyhow::Result;

use super::{
    Audience, Lead, LoadedGame, Notices, Transaction, cases, games, outages, resend_board,
};
use crate::game::Event;
use crate::ids::GameId;
use crate::store::{Checkpoint, Grounds, OutageCause};

/// Gives back the time from the backup's last reading of the mailbox until now.
pub fn give_back_lost_time(tx: &Transaction) -> Result<()> {
    let until = tx.store.checkpoint(Checkpoint::Recollected)?.unwrap_or(tx.now);
    if let Some(from) = tx.store.checkpoint(Checkpoint::Read)?.filter(|&from| from < until) {
        outages::give_back(tx, OutageCause::Restore, from, tx.now)?;
        tx.store.set_checkpoint(Checkpoint::Read, until)?;
    }
    Ok(())
}

/// For a game that ended while the mail was handled again, so that nobody may have heard the result.
pub fn send_final_board(tx: &Transaction, game: GameId) -> Result<Notices> {
    let mut notices = Notices::none();
    for id in tx.store.game(game)?.state.players_in_turn() {
        let player = tx.store.player(id)?;
        if player.is_member() {
            notices.add(resend_board(tx, game, &player, Lead::EndedBeforeRestore)?);
        }
    }
    Ok(notices)
}

/// Begins the turn afresh, and puts the game to the arbiter if it could not be rebuilt.
pub fn resume(tx: &Transaction, mut game: LoadedGame, is_broken: bool) -> Result<Notices> {
    game.update.record(Event::Recovered);
    let mut notices = Notices::none();
    if is_broken {
        notices = cases::open(tx, &mut game, None, Grounds::Restore, None)?;
    }
    notices.add(games::commit(tx, game, Audience::Table)?);
    Ok(notices)
}
