//! Who is an arbiter, and who may hear a case.

pub mod arbiter_mail;
pub mod cases;
pub mod inquiries;
pub mod rulings;
pub mod timeline;

use std::collections::BTreeSet;

use anyhow::Result;

use super::{Decision, Refusal, Transaction};
use crate::config::Arbiter;
use crate::game::GameState;
use crate::ids::{GameId, PlayerId};
use crate::store::{Case, CaseKind, Player, Store};
use crate::text::address::{same_address, same_mailbox};
use crate::text::one_line;

/// The members who read his letters: he himself, and whoever shares his mailbox.
fn as_members(store: &Store, arbiter: &Arbiter) -> Result<Vec<Player>> {
    let at_his_address = store.players_at(&store.listed_spelling(&arbiter.address)?)?;
    Ok(at_his_address.into_iter().chain(store.player_named(&arbiter.name)?).collect())
}

/// Someone who began the game counts too, since its result may still be his.
fn sitters(state: &GameState) -> BTreeSet<PlayerId> {
    let holders = state.chairs.iter().flat_map(|it| [it.holder, it.starter]);
    holders.filter_map(|it| it?.player()).collect()
}

pub(super) fn sits_in(store: &Store, arbiter: &Arbiter, state: &GameState) -> Result<bool> {
    let players = sitters(state);
    Ok(as_members(store, arbiter)?.iter().any(|member| players.contains(&member.id)))
}

/// The names of the writer's fellow players in these games who read this arbiter's letters.
pub(super) fn fellow_players(
    store: &Store,
    arbiter: &Arbiter,
    writer: PlayerId,
    games: &[GameId],
) -> Result<Vec<String>> {
    let sitters =
        games.iter().map(|&game| store.sitters(game)).collect::<Result<Vec<_>>>()?.concat();
    let mut members = as_members(store, arbiter)?;
    members.retain(|member| member.id != writer && sitters.contains(&member.id));
    members.dedup_by_key(|member| member.id);
    Ok(members.into_iter().map(|member| member.name).collect())
}

/// A member's words may be about any of his games in play, whichever letter they answer.
pub(super) fn games_concerned(
    store: &Store,
    writer: PlayerId,
    game: Option<GameId>,
) -> Result<Vec<GameId>> {
    Ok(store.games_of(writer, true)?.into_iter().chain(game).collect())
}

/// Who may read a member's words unasked: the secretary, or else an arbiter, who is no fellow player of his.
pub(super) fn confidant(
    tx: &Transaction,
    writer: PlayerId,
    game: Option<GameId>,
) -> Result<Option<Arbiter>> {
    let Some(secretary) = tx.config.secretary() else { return Ok(None) };
    let games = games_concerned(tx.store, writer, game)?;
    for reader in [secretary].iter().chain(&tx.config.arbiters) {
        if fellow_players(tx.store, reader, writer, &games)?.is_empty() {
            return Ok(Some(reader.clone()));
        }
    }
    Ok(None)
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
    Ok(by.map(|by| store.words(by)).transpose()?.is_some_and(|name| name == arbiter.shown_name()))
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

/// The arbiters who do not sit in the game, or all of them if there are none.
pub(super) fn outside_or_all(tx: &Transaction, state: &GameState) -> Result<Vec<Arbiter>> {
    let (all, mut outside) = (tx.config.arbiters_or_operator(), Vec::new());
    for arbiter in &all {
        outside.extend((!sits_in(tx.store, arbiter, state)?).then(|| arbiter.clone()));
    }
    Ok(if outside.is_empty() { all } else { outside })
}

/// Those whom a case is put to.
pub(super) fn hearing(tx: &Transaction, state: &GameState, case: &Case) -> Result<Vec<Arbiter>> {
    let impartial = impartial(tx, state, case)?;
    if impartial.is_empty() { outside_or_all(tx, state) } else { Ok(impartial) }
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

/// What stands for an arbiter or the secretary in his tickets.
pub fn mark_of(tx: &Transaction, address: &str) -> [u8; 3] {
    tx.secret.hash(&[b"arbiter", crate::text::address::comparable(address).as_bytes()])
}

/// Whether the address is the one in the config, or another that he has confirmed as a member.
pub fn writes_from(store: &Store, arbiter: &Arbiter, from: &str) -> Result<bool> {
    let members = store.player_at(&arbiter.address)?.zip(store.player_at(from)?);
    Ok(same_mailbox(&arbiter.address, from)
        || members.is_some_and(|(one, other)| one.id == other.id))
}
