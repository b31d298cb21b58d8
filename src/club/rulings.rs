//! An arbiter's ruling: who may make it, and what is recorded with it.

use super::{Audience, Decision, LoadedGame, Notices, Refusal, Transaction, cases, games};
use crate::config::Arbiter;
use crate::game::{GameState, Ruling, RulingRecord};
use crate::ids::GameId;
use crate::store::{CaseKind, PrivateNote};
use crate::text::address::same_address;
use crate::text::one_line;

pub struct RulingRequest {
    pub game: GameId,
    pub ruling: Ruling,
    pub reason: String,
    /// The ruling is refused unless the game stands at this ply.
    pub expect_ply: Option<u32>,
}

pub struct RulingResult {
    pub before: LoadedGame,
    pub after: LoadedGame,
}

pub fn rule(
    tx: &Transaction,
    name: Option<&str>,
    force: bool,
    request: &RulingRequest,
) -> Decision<(RulingResult, Notices)> {
    let RulingRequest { game: id, ruling, reason, expect_ply } = request;
    let before = LoadedGame::load(tx, *id)?;
    let (state, case) = (before.state(), tx.store.open_case(*id)?);
    if let Some(expected) = expect_ply.filter(|&expected| expected != state.ply) {
        return Err(Refusal::UnexpectedPly { game: *id, ply: state.ply, expected }.into());
    }
    if one_line(reason).is_empty() {
        return Err(Refusal::NoReason.into());
    }
    if case.is_none() && matches!(ruling, Ruling::Dismiss) {
        return Err(Refusal::NoCase(*id).into());
    }
    let is_final =
        ruling.settles_a_case() && case.is_some_and(|case| case.kind == CaseKind::Appeal);
    let arbiter = presiding(tx, name)?;
    let conflict = arbiter
        .as_ref()
        .map_or(Ok(None), |arbiter| conflict_of_interest(tx, arbiter, state, is_final))?;
    let forced = conflict.is_some();
    if let Some(refusal) = conflict.filter(|_| !force) {
        return Err(refusal.into());
    }
    // If the arbiter is known only by an address, the players are not shown all of it.
    let by = arbiter.as_ref().and_then(|arbiter| arbiter.name.split('@').next());
    let record = RulingRecord {
        number: state.last_ruling.as_ref().map_or(1, |(last, _)| last.number + 1),
        kind: ruling.kind(),
        reason: tx.store.add_words(None, reason)?,
        by: by.map(|name| tx.store.add_words(None, name)).transpose()?,
        forced,
        is_final,
        span: 0,
    };
    let mut after = before.clone();
    after.update.rule(ruling, record, &tx.store.log(*id)?)?;
    if ruling.settles_a_case() {
        tx.store.close_case(*id, tx.now)?;
    }
    let notices = games::commit(tx, after.clone(), Audience::Table)?;
    Ok((RulingResult { before, after }, notices))
}

/// A note changes nothing in the game, so an arbiter who sits in it may keep one too.
pub fn keep_note(tx: &Transaction, name: Option<&str>, game: GameId, text: String) -> Decision<()> {
    tx.store.game(game)?;
    if one_line(&text).is_empty() {
        return Err(Refusal::EmptyNote.into());
    }
    let by = presiding(tx, name)?.map(|arbiter| arbiter.name).unwrap_or_default();
    Ok(tx.store.add_private_note(game, &PrivateNote { at: tx.now, by, text })?)
}

/// The arbiter who is named, or else the club's only one.
fn presiding(tx: &Transaction, name: Option<&str>) -> Decision<Option<Arbiter>> {
    let mut arbiters = tx.config.arbiters_or_operator();
    match name.map(one_line) {
        Some(name) => {
            let is_named = |known: &Arbiter| {
                known.name.eq_ignore_ascii_case(&name) || same_address(&known.address, &name)
            };
            Ok(Some(
                arbiters
                    .into_iter()
                    .find(is_named)
                    .unwrap_or(Arbiter { address: name.clone(), name }),
            ))
        }
        None if arbiters.len() > 1 => Err(Refusal::WhichArbiter.into()),
        None => Ok(arbiters.pop()),
    }
}

fn conflict_of_interest(
    tx: &Transaction,
    arbiter: &Arbiter,
    state: &GameState,
    is_appeal: bool,
) -> anyhow::Result<Option<Refusal>> {
    if cases::sits_in(tx.store, arbiter, state)? {
        return Ok(Some(Refusal::ArbiterSitsInGame(arbiter.name.clone())));
    }
    let another_can_hear_it = is_appeal && !cases::impartial(tx, state, true)?.is_empty();
    let is_his_own = another_can_hear_it && cases::made_last_ruling(tx.store, arbiter, state)?;
    Ok(is_his_own.then(|| Refusal::ArbiterMadeRuling(arbiter.name.clone())))
}
