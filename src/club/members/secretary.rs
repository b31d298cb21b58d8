//! What the secretary can do to the list of members, who are given by name.

use std::sync::Arc;

use anyhow::Result;

use crate::chess::rules::Game;
use crate::club::commands::requests;
use crate::club::members::settings;
use crate::club::{
    Audience, Decision, Lead, LoadedGame, Notice, Notices, PendingAction, Recipient, Refusal,
    Terms, Transaction, games, members, random, resend_board,
};
use crate::ids::{GameId, RequestId};
use crate::store::{Membership, Player};
use crate::text::one_line;

/// Someone known only from an imported game keeps his games.
pub fn add_player(tx: &Transaction, name: &str, address: &str) -> Decision<Notices> {
    if let Some(known) = tx.store.player_named(&one_line(name))?.filter(Player::is_guest) {
        tx.store.add_address(known.id, &members::free_address(tx, address, None)?)?;
    }
    members::enrol(tx, name, address, random() as u32).map(|_| Notices::none())
}

/// At an address that another member may have.
pub fn add_sharing(tx: &Transaction, name: &str, address: &str) -> Decision<Notices> {
    members::enrol_sharing(tx, name, address, random() as u32).map(|_| Notices::none())
}

pub fn invite(
    tx: &Transaction,
    name: &str,
    address: &str,
    language: Option<String>,
) -> Decision<Notices> {
    let (name, address, _) = members::check_newcomer(tx, name, address)?;
    let language = language.map(|typed| tx.languages.chosen(&typed)).transpose()?;
    let (id, wanted) =
        (RequestId(random() as i64), PendingAction::Join { name, invited: true, language });
    Ok(requests::ask_new_address(tx, id, Recipient::address(&address), wanted)?)
}

pub fn rename(tx: &Transaction, name: &str, new_name: &str) -> Decision<Notices> {
    let player = members::named(tx.store, name)?;
    let name = members::free_name(tx.store, new_name, Some(player.id))?;
    tx.store.update_player(&Player { name, ..player })?;
    Ok(Notices::none())
}

pub fn set(tx: &Transaction, name: &str, key: &str, value: &str) -> Decision<Notices> {
    let mut player = members::named(tx.store, name)?;
    settings::change(tx.languages, &mut player.settings, &key.to_lowercase(), value.trim())?;
    tx.store.update_player(&player)?;
    Ok(Notices::none())
}

pub fn suspend(tx: &Transaction, name: &str, is_suspended: bool) -> Decision<Notices> {
    let player = members::named(tx.store, name)?;
    if !player.is_member() {
        return Err(Refusal::NotAMember(player.name).into());
    }
    let (membership, notice) = match is_suspended {
        true => (Membership::Suspended, Notice::Suspended),
        false => (Membership::Active, Notice::Reinstated),
    };
    let notices = Notices::to_each((player.membership != membership).then_some(&player), &notice);
    tx.store.update_player(&Player { membership, ..player })?;
    Ok(notices)
}

/// Ends his tickets and whatever waits in his name, and sends him new tickets for his games.
pub fn revoke(tx: &Transaction, name: &str) -> Decision<Notices> {
    let mut player = members::named(tx.store, name)?;
    player.epoch = player.epoch.wrapping_add(1);
    tx.store.close_requests_of(player.id)?;
    tx.store.update_player(&player)?;
    let mut notices = Notices::none();
    for id in tx.store.games_of(player.id, true)? {
        let mut game = LoadedGame::load(tx, id)?;
        if game.update.disown(player.id) {
            notices.add(games::commit(tx, game, Audience::TableExcept(player.id))?);
        }
    }
    notices.add(resend_boards(tx, &player, &Lead::TicketsRevoked)?);
    Ok(notices)
}

pub fn move_address(
    tx: &Transaction,
    name: &str,
    address: &str,
    keep_old: bool,
    is_shared: bool,
) -> Decision<Notices> {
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
    tx.store.drop_letters_to_old_address(player.id, &player.address)?;
    Ok(resend_boards(tx, &tx.store.player(player.id)?, &Lead::AddressMoved)?)
}

pub fn remove_address(tx: &Transaction, name: &str, address: &str) -> Decision<Notices> {
    members::remove_address(tx.store, &members::named(tx.store, name)?, address)?;
    Ok(Notices::none())
}

fn resend_boards(tx: &Transaction, player: &Player, lead: &Lead) -> Result<Notices> {
    let games = tx.store.games_of(player.id, true)?.into_iter().filter(|_| player.is_member());
    games.map(|game| resend_board(tx, game, player, lead.clone())).collect()
}

pub fn start_game(
    tx: &Transaction,
    rules: Arc<Game>,
    terms: Terms,
    names: &[impl AsRef<str>],
) -> Decision<(GameId, Notices)> {
    let holders = names.iter().map(|name| members::holder_named(tx.store, name.as_ref()));
    let game = games::begin(tx, rules, terms, &holders.collect::<Decision<Vec<_>>>()?)?;
    Ok((game.id, games::commit(tx, game, Audience::Table)?))
}
