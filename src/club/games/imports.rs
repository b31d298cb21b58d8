//! The people in imported games, and their wish not to be named.

use anyhow::Result;

use crate::chess::pgn::Details;
use crate::game::{GameState, Holder};
use crate::ids::PlayerId;
use crate::store::{Player, Store};

/// Takes out the names and tags of these players. If there is one, all free text goes too, since it may tell of him
/// without naming him.
pub fn hide_players(
    details: &mut Details,
    state: &GameState,
    is_hidden: impl Fn(PlayerId) -> bool,
) {
    for (seat, chair) in state.seats().zip(&state.chairs) {
        if chair.starter.and_then(Holder::player).is_some_and(&is_hidden) {
            details.remove_player(seat);
            details.leave_out(|_| true);
        }
    }
}

/// From now on the records of his games give the name that the club has for him, and not the one in their file.
pub fn drop_name(store: &Store, player: PlayerId) -> Result<()> {
    for id in store.all_games_of(player)? {
        if let Some(mut imported) = store.imported_game(id)? {
            for seat in store.game(id)?.state.seats_of(player) {
                imported.details.players.get_mut(seat.index()).and_then(Option::take);
            }
            store.set_import_details(id, &imported.details)?;
        }
    }
    Ok(())
}

/// Erases him from the records of his games. A guest who may be he is kept, but no longer published.
pub fn forget(store: &Store, player: &Player) -> Result<()> {
    for id in store.all_games_of(player.id)? {
        if let Some(mut imported) = store.imported_game(id)? {
            hide_players(&mut imported.details, &store.game(id)?.state, |it| it == player.id);
            imported.details.leave_out(|_| true);
            store.set_import_details(id, &imported.details)?;
        }
    }
    let names = player.names();
    for mut guest in store.players()?.into_iter().filter(Player::is_only_a_name) {
        if names.iter().any(|name| name.may_be_in(&guest.name)) {
            guest.settings.unpublished = true;
            store.update_player(&guest)?;
        }
    }
    Ok(())
}
