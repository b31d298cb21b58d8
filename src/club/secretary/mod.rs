//! What the secretary can do, and the words that reach him. Members are given by name.

pub mod announcements;
pub mod breaks;
pub mod departures;
pub mod orders;
pub mod stray_words;
pub mod weekly;

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::chess::rules::Rules;
use crate::club::games::tell_table::resend_board;
use crate::club::games::{self, Audience, Terms, imports};
use crate::club::members::{self, new_address, settings};
use crate::club::{
    Decision, Lead, LoadedGame, Notice, PendingAction, Recipient, Refusal, Transaction, delivery,
    random, seasons,
};
use crate::ids::{GameId, RequestId};
use crate::store::{Membership, Player};
use crate::text::one_line;

pub use members::add_sharing;

/// A guest becomes a member, and someone known only from an imported game keeps his games.
pub fn add_player(tx: &Transaction, name: &str, address: &str) -> Decision<()> {
    let at_address = tx.store.players_at(address)?;
    if let Some(guest) =
        at_address.iter().find(|it| it.is_guest && it.is_member() && it.name == one_line(name))
    {
        return Ok(tx.store.set_guest(guest.id, false)?);
    }
    if let Some(known) = tx.store.player_named(&one_line(name))?.filter(Player::is_only_a_name) {
        tx.store.add_address(known.id, &members::free_address(tx, address, None)?)?;
    }
    members::enrol(tx, name, address, random() as u32).map(drop)
}

pub fn make_guest(tx: &Transaction, name: &str) -> Decision<()> {
    Ok(tx.store.set_guest(members::named(tx.store, name)?.id, true)?)
}

pub fn invite(
    tx: &Transaction,
    name: &str,
    address: &str,
    language: Option<String>,
) -> Decision<()> {
    let (name, address, _) = members::check_newcomer(tx, name, address)?;
    let language = language.map(|typed| tx.languages.chosen(&typed)).transpose()?;
    let id = RequestId(random() as i64);
    let wanted = PendingAction::Join { name, invited: true, language };
    Ok(new_address::ask_new_address(tx, id, Recipient::address(&address), wanted)?)
}

pub fn rename(tx: &Transaction, name: &str, new_name: &str) -> Decision<()> {
    let mut player = members::named(tx.store, name)?;
    let name = members::free_name(tx.store, new_name, Some(player.id))?;
    if player.is_only_a_name() {
        imports::drop_name(tx.store, player.id)?;
    } else if !player.settings.former_names.contains(&player.name) {
        player.settings.former_names.push(player.name.clone());
    }
    tx.store.update_player(&Player { name, ..player })?;
    Ok(())
}

pub fn set(tx: &Transaction, name: &str, key: &str, value: &str) -> Decision<()> {
    let mut player = members::named(tx.store, name)?;
    settings::change(tx.languages, &mut player.settings, &key.to_lowercase(), value.trim())?;
    tx.store.update_player(&player)?;
    Ok(())
}

pub fn suspend(tx: &Transaction, name: &str, is_suspended: bool) -> Decision<()> {
    let player = members::named(tx.store, name)?;
    if !player.is_member() {
        return Err(Refusal::NotAMember(player.name).into());
    }
    let (membership, notice) = match is_suspended {
        true => (Membership::Suspended, Notice::Suspended),
        false => (Membership::Active, Notice::Reinstated),
    };
    tx.tell_each((player.membership != membership).then_some(&player), &notice);
    tx.store.update_player(&Player { membership, ..player })?;
    Ok(())
}

/// Ends his tickets and whatever waits in his name, and sends him new tickets for his games.
pub fn revoke(tx: &Transaction, name: &str) -> Decision<()> {
    let mut player = members::named(tx.store, name)?;
    player.epoch = player.epoch.wrapping_add(1);
    tx.store.close_requests_of(player.id)?;
    tx.store.update_player(&player)?;
    for id in tx.store.games_of(player.id, true)? {
        let mut game = LoadedGame::load(tx, id)?;
        if game.update.disown(player.id) {
            seasons::save_and_advance(tx, game, Audience::TableExcept(player.id))?;
        }
    }
    for game in tx.store.games_of(player.id, true)?.into_iter().filter(|_| player.is_member()) {
        resend_board(tx, game, &player, Lead::TicketsRevoked)?;
    }
    Ok(())
}

/// The news in his waiting boards goes to the new address. Returns the subjects of the other letters, which are dropped.
pub fn move_address(
    tx: &Transaction,
    name: &str,
    address: &str,
    keep_old: bool,
    is_shared: bool,
) -> Decision<Vec<String>> {
    let player = members::named(tx.store, name)?;
    let address = &match is_shared {
        true => members::address_to_share(tx, address)?,
        false => members::free_address(tx, address, Some(player.id))?,
    };
    if !keep_old {
        tx.store.remove_address(player.id, &player.address)?;
    }
    tx.store.add_address(player.id, address)?;
    tx.store.use_address(player.id, address)?;
    let (mut games, mut dropped) =
        (BTreeSet::from_iter(tx.store.games_of(player.id, true)?), Vec::new());
    for letter in tx.store.letters_waiting_for(player.id, &player.address)? {
        if player.is_member() && tx.store.hold_for(letter.id, address)? {
            games.extend(letter.game);
        } else {
            tx.store.drop_letter_to_old_address(letter.id)?;
            dropped.push(letter.subject.clone());
        }
        // He gets back the time for which he needed it.
        delivery::letter_is_done(tx, &letter)?;
    }
    let player = tx.store.player(player.id)?;
    for game in games.into_iter().filter(|_| player.is_member()) {
        resend_board(tx, game, &player, Lead::AddressMoved)?;
    }
    Ok(dropped)
}

pub fn remove_address(tx: &Transaction, name: &str, address: &str) -> Decision<()> {
    members::remove_address(tx.store, &members::named(tx.store, name)?, address)
}

pub fn start_game(
    tx: &Transaction,
    rules: Arc<Rules>,
    terms: Terms,
    names: &[impl AsRef<str>],
) -> Decision<GameId> {
    let holders = names.iter().map(|name| members::holder_named(tx.store, name.as_ref()).map(Some));
    let holders = holders.collect::<Decision<_>>()?;
    let game = games::open(tx, rules, terms, holders, None, random() as u32)?;
    let id = game.id;
    seasons::save_and_advance(tx, game, Audience::Table)?;
    Ok(id)
}
