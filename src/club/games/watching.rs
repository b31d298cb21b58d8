//! Members who follow a game that they do not play in.

use std::sync::Arc;

use anyhow::Result;

use crate::club::{Decision, GameView, LoadedGame, Notice, Recipient, Refusal, Transaction};
use crate::game::{Event, GameState};
use crate::ids::GameId;
use crate::store::{Membership, Player, Store};

/// Each letter counts against the mailbox's daily limit.
const MOST_WATCHED: usize = 10;

fn is_public(store: &Store, state: &GameState) -> Result<bool> {
    let players = state.players_in_turn().into_iter().map(|id| store.player(id));
    Ok(players.collect::<Result<Vec<_>>>()?.iter().all(|it| !it.settings.unpublished))
}

/// Returns the game as it stands.
pub fn begin(tx: &Transaction, player: &Player, id: GameId) -> Decision<GameView> {
    let game = tx.store.find_game(id)?.filter(|it| it.state.is_live() && it.state.has_begun());
    let game = game.ok_or(Refusal::NotInPlay(id))?;
    if game.state.seat_of(player.id).is_some() {
        return Err(Refusal::AlreadyAtTable.into());
    } else if !is_public(tx.store, &game.state)? {
        return Err(Refusal::GameIsPrivate(id).into());
    } else if tx.store.watched_by(player.id)?.iter().filter(|&&it| it != id).count() >= MOST_WATCHED
    {
        return Err(Refusal::TooManyWatched(MOST_WATCHED).into());
    }
    tx.store.watch(id, player.id)?;
    Ok(LoadedGame::of(tx, id, game)?.view(tx.store)?)
}

/// They get the board when a round is complete, and when the game is over.
pub fn tell_watchers(tx: &Transaction, game: &LoadedGame, view: &Arc<GameView>) -> Result<()> {
    let (store, state) = (tx.store, game.state());
    let ends_round =
        |it: &Event| matches!(it, Event::Moved(ply) if ply.board.round() > ply.record.round);
    if state.is_live() && !game.update.events.iter().any(ends_round) {
        return Ok(());
    }
    for id in store.watchers(game.id)? {
        let watcher = store.player(id)?;
        let may_watch = watcher.membership == Membership::Active
            && state.seat_of(id).is_none()
            && is_public(store, state)?;
        if may_watch {
            tx.tell(Recipient::member(&watcher), Notice::Watched(view.clone()));
        }
        if !(may_watch && state.is_live()) {
            store.unwatch(game.id, id)?;
        }
    }
    Ok(())
}
