//! Matters that are put to an arbiter, and who may hear them.

use anyhow::Result;

use super::notice::LateMail;
use super::{CaseNotice, Decision, LoadedGame, Notice, Notices, Recipient, Refusal, Transaction};
use crate::config::Arbiter;
use crate::game::{GameRefusal, GameState, Hold};
use crate::ids::PlayerId;
use crate::store::{CaseKind, Grounds, Store};
use crate::time::{DAY, Seconds, Time, later};

const TO_OBJECT: Seconds = 7 * DAY;

pub(super) fn sits_in(store: &Store, arbiter: &Arbiter, state: &GameState) -> Result<bool> {
    let known_as = [store.player_at(&arbiter.address)?, store.player_named(&arbiter.name)?];
    Ok(known_as.into_iter().flatten().any(|player| state.seat_of(player.id).is_some()))
}

pub(super) fn made_last_ruling(
    store: &Store,
    arbiter: &Arbiter,
    state: &GameState,
) -> Result<bool> {
    let by = state.last_ruling.as_ref().and_then(|(ruled, _)| ruled.by);
    Ok(by.map(|by| store.words(by)).transpose()?.is_some_and(|name| name == arbiter.name))
}

/// The arbiters with no interest in a case.
pub(super) fn impartial(
    tx: &Transaction,
    state: &GameState,
    is_appeal: bool,
) -> Result<Vec<Arbiter>> {
    let mut impartial = Vec::new();
    for arbiter in tx.config.arbiters_or_operator() {
        if !(sits_in(tx.store, &arbiter, state)?
            || (is_appeal && made_last_ruling(tx.store, &arbiter, state)?))
        {
            impartial.push(arbiter);
        }
    }
    Ok(impartial)
}

/// Pauses the game, unless the case is only a late move, and tells the arbiters. If a case is open
/// already, this is added to it.
pub(super) fn open(
    tx: &Transaction,
    game: &mut LoadedGame,
    player: Option<PlayerId>,
    grounds: Grounds,
    late_mail: Option<LateMail>,
) -> Result<Notices> {
    let case = tx.store.put_case(game.id, player, &grounds, tx.now)?;
    if grounds.kind() != CaseKind::LateMove {
        game.update.hold(Hold::Case);
    }
    let impartial = impartial(tx, game.state(), grounds.kind() == CaseKind::Appeal)?;
    let told = if impartial.is_empty() { tx.config.arbiters_or_operator() } else { impartial };
    let name = player
        .map(|id| tx.store.player(id))
        .transpose()?
        .map(|player| player.name)
        .unwrap_or_default();
    let notice = Notice::Case(Box::new(CaseNotice {
        case,
        grounds,
        name,
        game: game.view(tx.store)?,
        late_mail,
    }));
    Ok(Notices(
        told.iter().map(|arbiter| (Recipient::address(&arbiter.address), notice.clone())).collect(),
    ))
}

fn may_bring_case(tx: &Transaction, game: &LoadedGame) -> Decision<()> {
    match () {
        () if tx.config.arbiters_or_operator().is_empty() => Err(Refusal::NoArbiter.into()),
        () if !game.state().has_begun() => Err(GameRefusal::NotBegun.into()),
        () if tx.store.open_case(game.id)?.is_some() => Err(Refusal::CaseAlreadyOpen.into()),
        () => Ok(()),
    }
}

pub(super) fn dispute(
    tx: &Transaction,
    game: &mut LoadedGame,
    player: PlayerId,
    reason: &str,
    arrived: Time,
) -> Decision<Notices> {
    may_bring_case(tx, game)?;
    if game.state().verdict.as_ref().is_some_and(|verdict| arrived > later(verdict.at, TO_OBJECT)) {
        return Err(Refusal::TooLateToDispute.into());
    }
    let most = tx.config.disputes_per_year;
    if tx.store.disputes_since(player, later(tx.now, -365 * DAY))? >= most {
        return Err(Refusal::TooManyDisputes(most).into());
    }
    Ok(open(tx, game, Some(player), Grounds::Dispute(reason.into()), None)?)
}

pub(super) fn appeal(
    tx: &Transaction,
    game: &mut LoadedGame,
    player: PlayerId,
    reason: &str,
    arrived: Time,
) -> Decision<Notices> {
    may_bring_case(tx, game)?;
    match &game.state().last_ruling {
        None => Err(Refusal::NoRuling.into()),
        Some((ruled, _)) if ruled.is_final => Err(Refusal::RulingIsFinal.into()),
        Some((_, at)) if arrived > later(*at, TO_OBJECT) => Err(Refusal::TooLateToAppeal.into()),
        Some(_) => Ok(open(tx, game, Some(player), Grounds::Appeal(reason.into()), None)?),
    }
}
