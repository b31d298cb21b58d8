//! Members whom the secretary retires, erases or merges.

use anyhow::Result;

use crate::club::games::tell_table::resend_board;
use crate::club::games::{self, Audience, imports, leave, ratings};
use crate::club::seasons::{self, Withdrawing, entries};
use crate::club::{
    Decision, Erasure, Lead, LoadedGame, Notice, PendingRequest, Refusal, Retirement, Transaction,
    members, random,
};
use crate::game::{Event, SeatFate};
use crate::store::seasons::Withdrawal;
use crate::store::{Membership, Player};
use crate::text::one_line;
use crate::time::{DAY, Seconds, later};

/// The news of a death can take this long to reach the club.
const LATELY: Seconds = 120 * DAY;

pub fn retire(
    tx: &Transaction,
    name: &str,
    fate: SeatFate,
    is_quiet: bool,
) -> Decision<Retirement> {
    let player = members::named(tx.store, name)?;
    let (store, id) = (tx.store, player.id);
    if matches!(player.membership, Membership::Retired | Membership::Forgotten) {
        return Err(Refusal::NotAMember(player.name).into());
    }
    let gets_a_letter = player.is_member() && !is_quiet;
    let player = Player { membership: Membership::Retired, ..player };
    store.update_player(&player)?;
    store.close_requests_of(id)?;
    store.drop_letters_of(id, "retired")?;
    let mut seasons = Vec::new();
    for season in store.seasons()?.into_iter().filter(|season| !season.is_closed) {
        seasons.extend(Withdrawing::begin(tx, season, &player, Withdrawal::ResultsStand)?);
    }

    entries::remove_everywhere(tx, id)?;
    let mut report = Retirement::default();
    for game in store.all_games_of(id)? {
        let before = store.game(game)?.state;
        if let Some(verdict) = &before.verdict {
            let is_his =
                verdict.how.forfeited().is_some_and(|seat| before.player(seat) == Some(id));
            report.forfeited.extend((is_his && later(verdict.at, LATELY) > tx.now).then_some(game));
            continue;
        }
        seasons::take_out(tx, game, id, fate)?;
        let after = store.game(game)?.state;
        report.annulled.extend(after.verdict.is_some().then_some(game));
        report.offered.extend(
            after.free_seats().iter().any(|&it| after.player(it) == Some(id)).then_some(game),
        );
    }
    for season in seasons {
        report.seasons.push(season.finish(tx)?);
    }
    tx.tell_each(gets_a_letter.then_some(&player), &Notice::Retired);
    Ok(report)
}

/// Takes his name away and ends his tickets. [`erase`] must follow, once his seats are given up.
pub fn disguise(tx: &Transaction, player: &Player) -> Result<Player> {
    let (epoch, settings) = (player.epoch.wrapping_add(1), Default::default());
    let membership = Membership::Forgotten;
    tx.store.update_player(&Player { membership, epoch, settings, ..player.clone() })?;
    tx.store.player(player.id)
}

/// `player` is as he was before his disguise.
pub fn erase(tx: &Transaction, player: &Player) -> Result<Erasure> {
    let store = tx.store;
    let addresses = store.every_address_of(player.id)?;
    imports::forget(store, player)?;
    let mentions = store.forget(player, tx.now)?;
    let pseudonym = store.player(player.id)?.name;
    let set_aside = store.set_aside(&tx.config.database, tx.now)?;
    Ok(Erasure { name: player.name.clone(), addresses, pseudonym, mentions, set_aside })
}

/// The invitations of someone who has been invited under just this name, and has not joined.
pub fn invitations(tx: &Transaction, name: &str) -> Result<Vec<PendingRequest>> {
    let (name, mut found) = (one_line(name).to_lowercase(), Vec::new());
    if tx.store.player_named(&name)?.is_some() {
        return Ok(found);
    }
    let requests: Vec<PendingRequest> = tx.store.requests_of_strangers()?;
    for request in requests {
        if request.invited().is_some_and(|it| it.to_lowercase() == name)
            && tx.store.player_at(&request.address)?.is_none()
        {
            found.push(request);
        }
    }
    Ok(found)
}

/// As `forget me`, but with no letter to him.
pub fn forget(tx: &Transaction, name: &str) -> Decision<Erasure> {
    let invitations = invitations(tx, name)?;
    let player = &match invitations.first().and_then(|it| Some((it.invited()?, &it.address))) {
        // An erasure goes by a member's record, so he is given one.
        Some((name, address)) => tx.store.add_player(random() as u32, name, address, tx.now)?,
        None => members::named(tx.store, name)?,
    };
    invitations.iter().try_for_each(|it| tx.store.add_address(player.id, &it.address))?;
    if player.membership == Membership::Forgotten {
        return Err(Refusal::NotAMember(player.name.clone()).into());
    }
    disguise(tx, player)?;
    entries::remove_everywhere(tx, player.id)?;
    for id in tx.store.games_of(player.id, true)? {
        let mut game = LoadedGame::load(tx, id)?;
        game.update.give_up(player.id);
        seasons::save_and_advance(tx, game, Audience::Table)?;
    }
    Ok(erase(tx, player)?)
}

/// `into` keeps his name, settings and main address, and takes all else that `from` has. If either stays out of
/// the archive, he does.
pub fn merge(tx: &Transaction, from: &str, into: &str) -> Decision<()> {
    let store = tx.store;
    let (from, into) = (&members::named(store, from)?, &members::named(store, into)?);
    let games = store.all_games_of(from.id)?;
    let others = store.all_games_of(into.id)?;
    let live = store.games_of(from.id, true)?;
    if from.id == into.id {
        return Err(Refusal::SamePlayer(into.name.clone()).into());
    } else if let Some(&game) = games.iter().find(|game| others.contains(game)) {
        return Err(Refusal::BothInGame(game).into());
    } else if let Some(gone) =
        [from, into].into_iter().find(|it| it.membership == Membership::Forgotten)
    {
        return Err(Refusal::NotAMember(gone.name.clone()).into());
    } else if from.is_member() && !into.is_member() {
        return Err(Refusal::MergeIntoFormer(into.name.clone()).into());
    }
    for season in store.seasons()? {
        let entrants = store.entrants(season.id)?;
        if (entrants.contains(&from.id) && entrants.contains(&into.id))
            || entries::has_both(store, &season, [from.id, into.id])?
        {
            return Err(Refusal::BothInSeason(season.name).into());
        }
    }
    // Their tickets are about to end.
    store.drop_letters_of(from.id, "merged")?;
    for &id in &games {
        let mut game = LoadedGame::load(tx, id)?;
        game.update.plans.cancel(from.id);
        game.update.record(Event::Merged { from: from.id, into: into.id });
        games::save_quietly(tx, game)?;
    }
    store.merge_players(from.id, into.id)?;
    let mut into = store.player(into.id)?;
    into.settings.unpublished |= from.settings.unpublished;
    into.settings.former_names.push(from.name.clone());
    into.settings.former_names.extend_from_slice(&from.settings.former_names);
    if from.membership == Membership::Suspended {
        into.membership = from.membership;
    }
    store.update_player(&into)?;
    store.set_guest(into.id, into.is_guest && (from.is_guest || !from.is_member()))?;
    tx.library()?.names().iter().try_for_each(|variant| ratings::recompute(tx, variant))?;
    for id in store.games_of(into.id, true)? {
        let mut game = LoadedGame::load(tx, id)?;
        leave::stop_clocks_for_absences(store, &mut game)?;
        games::save_quietly(tx, game)?;
        if into.is_member() && live.contains(&id) {
            resend_board(tx, id, &into, Lead::RecordsMerged)?;
        }
    }
    Ok(())
}
