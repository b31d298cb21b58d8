//! The list of members: their names and addresses.

pub mod new_address;
pub mod settings;

use anyhow::Result;

use super::{Decision, Notice, Refusal, Transaction, random};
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
    let holders = tx.store.players_at(&address)?;
    match holders.is_empty() || holders.iter().any(|holder| Some(holder.id) == owner) {
        true => Ok(address),
        false => Err(Refusal::AddressTaken(address).into()),
    }
}

/// The address tidied, if it can be given to a member whether or not another has it.
pub(super) fn address_to_share(tx: &Transaction, text: &str) -> Decision<String> {
    let holder = tx.store.player_at(&checked_address(text)?)?;
    free_address(tx, text, holder.map(|holder| holder.id))
}

/// Makes a member at an address that another may have.
pub fn add_sharing(tx: &Transaction, name: &str, address: &str) -> Decision<()> {
    let (uid, address) = (random() as u32, address_to_share(tx, address)?);
    match former_at(tx.store, &address, name)?.filter(|former| is_called(former, name)) {
        Some(_) => enrol(tx, name, &address, uid)?,
        None => tx.store.add_player(uid, &free_name(tx.store, name, None)?, &address, tx.now)?,
    };
    Ok(())
}

fn is_called(player: &Player, name: &str) -> bool {
    player.name.to_lowercase() == one_line(name).to_lowercase()
}

/// The record that someone of this name and address left behind. A mailbox that was shared, or
/// whose owner has died, may now be another's, so there the name must be the same.
pub(super) fn former_at(store: &Store, address: &str, name: &str) -> Result<Option<Player>> {
    let holders = store.players_at(address)?;
    let is_his = |it: &&Player| match it.membership {
        Membership::Left => holders.len() == 1 || is_called(it, name),
        Membership::Retired => is_called(it, name),
        Membership::Active | Membership::Suspended | Membership::Forgotten => false,
    };
    Ok(holders.iter().find(is_his).cloned())
}

/// Someone to play with: by the whole name, or by a first name that only one active member has.
pub(super) fn find(store: &Store, name: &str) -> Result<Option<Player>> {
    let name = one_line(name);
    let mut namesakes = store.players_first_named(&name)?;
    namesakes.retain(|player| player.membership == Membership::Active);
    Ok(store.player_named(&name)?.or(namesakes.pop().filter(|_| namesakes.is_empty())))
}

/// By the whole name, or by a first name that only one member or former member has.
pub fn named(store: &Store, name: &str) -> Decision<Player> {
    let name = one_line(name);
    if let Some(player) = store.player_named(&name)? {
        return Ok(player);
    }
    let mut namesakes = store.players_first_named(&name)?;
    if namesakes.len() > 1 {
        return Err(Refusal::WhichPlayer(namesakes.into_iter().map(|it| it.name).collect()).into());
    }
    Ok(namesakes.pop().ok_or(Refusal::NoSuchPlayer(name))?)
}

/// As [`named`], but a first name that only one active member has is enough.
pub(super) fn to_play_named(store: &Store, name: &str) -> Decision<Player> {
    find(store, name)?.map_or_else(|| named(store, name), Ok)
}

/// An active member, or the computer.
pub fn holder_named(store: &Store, name: &str) -> Decision<Holder> {
    computer_named(name).unwrap_or_else(|| Ok(Holder::Player(active(to_play_named(store, name)?)?)))
}

pub(super) fn active(player: Player) -> Result<PlayerId, Refusal> {
    (player.membership == Membership::Active)
        .then_some(player.id)
        .ok_or(Refusal::NotTakingGames(player.name))
}

/// Someone whom a member may ask to play.
pub(super) fn to_challenge(player: Player) -> Result<PlayerId, Refusal> {
    if player.is_guest { Err(Refusal::IsGuest(player.name)) } else { active(player) }
}

/// A name and address that can be a new member's, with the record that he left behind, if any.
pub(super) fn check_newcomer(
    tx: &Transaction,
    name: &str,
    address: &str,
) -> Decision<(String, String, Option<Player>)> {
    let former = former_at(tx.store, &checked_address(address)?, name)?;
    let owner = former.as_ref().map(|former| former.id);
    Ok((free_name(tx.store, name, owner)?, free_address(tx, address, owner)?, former))
}

/// Makes a member. Someone who has left gets his old record back.
pub(super) fn enrol(tx: &Transaction, name: &str, address: &str, uid: u32) -> Decision<Player> {
    let (name, address, former) = check_newcomer(tx, name, address)?;
    let Some(former) = former else {
        return Ok(tx.store.add_player(uid, &name, &address, tx.now)?);
    };
    let was_suspended = tx.store.take_left_suspended(former.id)?;
    let membership = if was_suspended { Membership::Suspended } else { Membership::Active };
    tx.store.update_player(&Player { name, membership, ..former.clone() })?;
    tx.store.use_address(former.id, &address)?;
    tx.store.set_guest(former.id, false)?;
    Ok(tx.store.player(former.id)?)
}

pub(super) fn remove_address(store: &Store, player: &Player, address: &str) -> Decision<()> {
    let address = checked_address(address)?;
    if same_address(&address, &player.address) {
        return Err(Refusal::MainAddress(address).into());
    }
    if store.players_at(&address)?.iter().all(|owner| owner.id != player.id) {
        return Err(Refusal::NotHisAddress { address, name: player.name.clone() }.into());
    }
    Ok(store.remove_address(player.id, &address)?)
}

pub fn tell_every_member(tx: &Transaction, notice: &Notice) -> Result<()> {
    let players = tx.store.players()?;
    tx.tell_each(players.iter().filter(|it| it.is_full_member()), notice);
    Ok(())
}
