//! Who is an arbiter, and who may hear a case.

use anyhow::Result;

use super::{Decision, Refusal, Transaction};
use crate::config::Arbiter;
use crate::game::GameState;
use crate::store::{Case, CaseKind, Store};
use crate::text::address::same_address;
use crate::text::one_line;

/// What the players are told of him. If he is known only by an address, that is not all of it.
pub(super) fn shown_name(arbiter: &Arbiter) -> &str {
    arbiter.name.split('@').next().unwrap_or_default()
}

pub(super) fn sits_in(store: &Store, arbiter: &Arbiter, state: &GameState) -> Result<bool> {
    // Whoever shares his mailbox reads his letters too.
    let known_as = store.players_at(&arbiter.address)?.into_iter();
    Ok(known_as
        .chain(store.player_named(&arbiter.name)?)
        .any(|player| state.seat_of(player.id).is_some()))
}

/// Whether the case is an appeal against a ruling of his.
pub(super) fn is_appealed_against(
    store: &Store,
    arbiter: &Arbiter,
    state: &GameState,
    case: &Case,
) -> Result<bool> {
    let last = state.last_ruling.as_ref().and_then(|(ruled, _)| ruled.by);
    let by = case.ruled_by.or(last).filter(|_| case.kind == CaseKind::Appeal);
    Ok(by.map(|by| store.words(by)).transpose()?.is_some_and(|name| name == shown_name(arbiter)))
}

/// The arbiters with no interest in a case.
pub(super) fn impartial(tx: &Transaction, state: &GameState, case: &Case) -> Result<Vec<Arbiter>> {
    let mut impartial = Vec::new();
    for arbiter in tx.config.arbiters_or_operator() {
        if !(sits_in(tx.store, &arbiter, state)?
            || is_appealed_against(tx.store, &arbiter, state, case)?)
        {
            impartial.push(arbiter);
        }
    }
    Ok(impartial)
}

/// Those whom a case is put to: the impartial ones, or else all.
pub(super) fn hearing(tx: &Transaction, state: &GameState, case: &Case) -> Result<Vec<Arbiter>> {
    let impartial = impartial(tx, state, case)?;
    Ok(if impartial.is_empty() { tx.config.arbiters_or_operator() } else { impartial })
}

/// The arbiter who is named, or else the club's only one. Where the config names none, any name
/// will do.
pub(super) fn presiding(tx: &Transaction, name: Option<&str>) -> Decision<Option<Arbiter>> {
    let mut all = tx.config.arbiters_or_operator();
    let Some(name) = name.map(one_line) else {
        return if all.len() > 1 { Err(Refusal::WhichArbiter.into()) } else { Ok(all.pop()) };
    };
    let lower = name.to_lowercase();
    let is_named =
        |it: &&Arbiter| it.name.to_lowercase() == lower || same_address(&it.address, &name);
    let begins_so = |it: &&Arbiter| it.name.to_lowercase().starts_with(&format!("{lower} "));
    let by_first_name =
        all.iter().find(begins_so).filter(|_| all.iter().filter(begins_so).count() == 1);
    match all.iter().find(is_named).or(by_first_name) {
        Some(known) => Ok(Some(known.clone())),
        None if tx.config.arbiters.is_empty() => Ok(Some(Arbiter { address: name.clone(), name })),
        None => {
            let arbiters = all.into_iter().map(|arbiter| arbiter.name).collect();
            Err(Refusal::NotAnArbiter { name, arbiters }.into())
        }
    }
}

/// What stands for an arbiter in his tickets.
pub(super) fn mark_of(tx: &Transaction, address: &str) -> [u8; 3] {
    tx.secret.hash(&[b"arbiter", crate::text::address::comparable(address).as_bytes()])
}

/// Whether the address is the one in the config, or another that he has confirmed as a member.
pub fn writes_from(store: &Store, arbiter: &Arbiter, from: &str) -> Result<bool> {
    let members = store.player_at(&arbiter.address)?.zip(store.player_at(from)?);
    Ok(same_address(&arbiter.address, from)
        || members.is_some_and(|(one, other)| one.id == other.id))
}
