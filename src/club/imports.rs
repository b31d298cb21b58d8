//! The people in imported games, and their wish not to be named.

use anyhow::Result;

use crate::chess::pgn::Details;
use crate::game::{GameState, Holder};
use crate::ids::PlayerId;
use crate::store::{Membership, Player, Store};
use crate::text::names::without_name;
use crate::text::person::PersonName;

/// Someone who is known only as a name in imported games.
pub fn is_guest(player: &Player) -> bool {
    player.membership == Membership::Left && player.address.is_empty()
}

/// Takes out the names and tags of these players. The file's spelling of a name may not be the club's, so it is
/// masked in the rest too.
pub fn hide_players(
    details: &mut Details,
    state: &GameState,
    is_hidden: impl Fn(PlayerId) -> bool,
) {
    for (seat, chair) in state.seats().into_iter().zip(&state.chairs) {
        if chair.starter.and_then(Holder::player).is_some_and(&is_hidden) {
            for name in details.take_player(seat) {
                details.rewrite(|text| without_name(text, &name));
            }
        }
    }
}

/// Erases him from the records of his games. A guest who may be he is kept, but no longer published.
pub(super) fn forget(store: &Store, player: &Player) -> Result<()> {
    for id in store.all_games_of(player.id)? {
        if let Some(mut imported) = store.imported_game(id)? {
            hide_players(&mut imported.details, &store.game(id)?.state, |it| it == player.id);
            imported.details.rewrite(|text| without_name(text, &player.name));
            store.set_import_details(id, &imported.details)?;
        }
    }
    let name = PersonName::new(&player.name);
    for mut guest in store.players()?.into_iter().filter(is_guest) {
        if name.may_be_in(&guest.name) {
            guest.settings.unpublished = true;
            store.update_player(&guest)?;
        }
    }
    Ok(())
}
