//! What falls due by itself: time-outs, reminders and digests.

use anyhow::Result;

use super::{GameView, LoadedGame, Notice, Recipient, Transaction, seasons};
use crate::club::evidence::timeouts;
use crate::club::games::Audience;
use crate::game::Event;
use crate::ids::{GameId, PlayerId};

/// The games with a deadline to judge, then those with a reminder to send. Each is found when it is asked for.
pub fn games<'a>(tx: &Transaction<'a>) -> Result<impl Iterator<Item = Result<GameId>> + use<'a>> {
    let store = tx.store;
    let horizon = store.snapshot(|| timeouts::server_record(tx))?.horizon();
    let lapsed = horizon.map(|horizon| store.games_lapsed(horizon));
    Ok(lapsed.into_iter().flatten().chain(store.games_to_remind(tx.now)))
}

/// Returns whether anything happened in the game after all.
pub fn in_game(tx: &Transaction, id: GameId) -> Result<bool> {
    let mut game = LoadedGame::load(tx, id)?;
    timeouts::judge(tx, &mut game, &timeouts::server_record(tx)?)?;
    if game.update.events.is_empty() && game.state().next_reminder().is_some_and(|at| at <= tx.now)
    {
        if let Some(since) = game.state().turn.owed_since {
            game.update.record(Event::CalledAgain { since });
        } else if game.state().deadline().is_some_and(|deadline| deadline > tx.now) {
            game.update.record(Event::Reminded);
        } else {
            // It is too late to remind the player, and too soon to judge: his move may be waiting unread.
            tx.store.skip_reminder(id)?;
        }
    }
    if game.update.events.is_empty() {
        return Ok(false);
    }
    seasons::save_and_advance(tx, game, Audience::Table)?;
    Ok(true)
}

pub fn digest(tx: &Transaction, player: PlayerId) -> Result<()> {
    let games = tx.store.take_digest(player)?.into_iter().map(|game| GameView::load(tx, game));
    let (games, player) = (games.collect::<Result<Vec<_>>>()?, tx.store.player(player)?);
    if !games.is_empty() && player.is_member() {
        tx.tell(Recipient::member(&player), Notice::Digest(games));
    }
    Ok(())
}
