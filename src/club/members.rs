//! The list of members: their names and addresses.

use anyhow::Result;

use super::{Decision, Refusal, Transaction};
use crate::game::Holder;
use crate::ids::PlayerId;
use crate::store::{Membership, Player, Store};
use crate::text::address::{address, same_address};
use crate::text::one_line;

const LONGEST_NAME: usize = 40;
const COMPUTER: &str = "computer";

/// `computer`, or `computer:hard`. None if the word is not about the computer.
pub fn computer_named(word: &str) -> Option<Decision<Holder>> {
    let level = match word.to_lowercase().strip_prefix(COMPUTER)? {
        "" => Ok(Default::default()),
        rest => rest.strip_prefix([':', '-', '='])?.parse(),
    };
    Some(level.map(Holder::Computer).map_err(Into::into))
}

fn checked_address(text: &str) -> Result<String, Refusal> {
    address(text).ok_or_else(|| Refusal::NotAnAddress(text.into()))
}

/// The name tidied, if nobody but `owner` has it.
pub fn free_name(store: &Store, name: &str, owner: Option<PlayerId>) -> Decision<String> {
    let name = one_line(name);
    if !name.chars().any(char::is_alphanumeric)
        || name.chars().count() > LONGEST_NAME
        || name.contains('@')
    {
        return Err(Refusal::BadName { longest: LONGEST_NAME }.into());
    }
    let is_taken = store.player_named(&name)?.is_some_and(|other| Some(other.id) != owner);
    if is_taken || computer_named(&name).is_some() || name.eq_ignore_ascii_case("me") {
        return Err(Refusal::NameTaken(name).into());
    }
    Ok(name)
}

/// The address tidied, if nobody but `owner` has it.
pub(super) fn free_address(
    tx: &Transaction,
    text: &str,
    owner: Option<PlayerId>,
) -> Decision<String> {
    let address = checked_address(text)?;
    if same_address(&address, &tx.config.address) {
        return Err(Refusal::ClubsOwnAddress(address).into());
    }
    match tx.store.player_at(&address)? {
        Some(other) if Some(other.id) != owner => Err(Refusal::AddressTaken(address).into()),
        _ => Ok(address),
    }
}

/// By the whole name, or by a first name that only one member has.
pub(super) fn find(store: &Store, name: &str) -> Result<Option<Player>> {
    let name = one_line(name);
    let mut namesakes = store.players_first_named(&name)?;
    Ok(store.player_named(&name)?.or(namesakes.pop().filter(|_| namesakes.is_empty())))
}

pub fn named(store: &Store, name: &str) -> Decision<Player> {
    Ok(find(store, name)?.ok_or_else(|| Refusal::NoSuchPlayer(name.into()))?)
}

/// An active member, or the computer.
pub fn holder_named(store: &Store, name: &str) -> Decision<Holder> {
    computer_named(name).unwrap_or_else(|| Ok(Holder::Player(active(named(store, name)?)?)))
}

pub(super) fn active(player: Player) -> Result<PlayerId, Refusal> {
    (player.membership == Membership::Active)
        .then_some(player.id)
        .ok_or(Refusal::NotTakingGames(player.name))
}

/// A name and address that can be a new member's, with the record that he left behind, if any.
pub(super) fn check_newcomer(
    tx: &Transaction,
    name: &str,
    address: &str,
) -> Decision<(String, String, Option<Player>)> {
    let former = tx
        .store
        .player_at(&checked_address(address)?)?
        .filter(|former| former.membership == Membership::Left);
    let owner = former.as_ref().map(|former| former.id);
    Ok((free_name(tx.store, name, owner)?, free_address(tx, address, owner)?, former))
}

/// Makes a member. Someone who has left gets his old record back.
pub(super) fn enrol(tx: &Transaction, name: &str, address: &str, uid: u32) -> Decision<Player> {
    let (name, address, former) = check_newcomer(tx, name, address)?;
    let Some(former) = former else {
        return Ok(tx.store.add_player(uid, &name, &address, tx.now)?);
    };
    tx.store.update_player(&Player { name, membership: Membership::Active, ..former.clone() })?;
    tx.store.use_address(former.id, &address)?;
    Ok(tx.store.player(former.id)?)
}

pub(super) fn remove_address(store: &Store, player: &Player, address: &str) -> Decision<()> {
    let address = checked_address(address)?;
    if same_address(&address, &player.address) {
        return Err(Refusal::MainAddress(address).into());
    }
    if store.player_at(&address)?.is_none_or(|owner| owner.id != player.id) {
        return Err(Refusal::NotHisAddress { address, name: player.name.clone() }.into());
    }
    Ok(store.remove_address(&address)?)
}
