//! The entries of a season that has not started, and the pairs among them.

use anyhow::Result;

use crate::club::{Decision, Entry, EntryNews, EntryStatus, Notice, Refusal, Transaction, members};
use crate::ids::PlayerId;
use crate::league::MOST_ENTRANTS;
use crate::store::seasons::Season;
use crate::store::{Membership, Player, Store};

/// In order of entry.
pub fn list(store: &Store, season: &Season) -> Result<Vec<Entry>> {
    let all = store.entries(season.id)?;
    let entry = |&(id, partner_id): &(PlayerId, Option<PlayerId>)| {
        let player = store.player(id)?;
        let partner = partner_id.map(|it| store.player(it)).transpose()?;
        let is_active = |player: &Player| player.membership == Membership::Active;
        let status = match &partner {
            None if season.has_pairs() => EntryStatus::NoPartner,
            Some(partner) if !all.contains(&(partner.id, Some(id))) => EntryStatus::AwaitsPartner,
            _ if is_active(&player) && partner.iter().all(is_active) => EntryStatus::Complete,
            _ => EntryStatus::Suspended,
        };
        let partner = partner.map(|partner| partner.name);
        Ok(Entry { player: id, name: player.name, partner, partner_id, status })
    };
    all.iter().map(entry).collect()
}

pub fn news_of(store: &Store, season: &Season, player: PlayerId) -> Result<EntryNews> {
    let his = list(store, season)?.into_iter().find(|entry| entry.player == player);
    Ok(his.map_or(EntryNews::NotEntered, EntryNews::Stands))
}

pub fn tell(tx: &Transaction, season: &Season, player: PlayerId, news: EntryNews) -> Result<()> {
    let notice = Notice::AboutEntry { season: season.clone(), news };
    tx.tell_each(Some(&tx.store.player(player)?).filter(|it| it.is_member()), &notice);
    Ok(())
}

pub fn check_taking_entries(season: &Season) -> Result<(), Refusal> {
    match season {
        Season { is_closed: true, name, .. } => Err(Refusal::SeasonClosed(name.clone())),
        Season { is_undrawn: false, name, .. } => Err(Refusal::SeasonStarted(name.clone())),
        _ => Ok(()),
    }
}

/// Enters a member, and asks or tells the partner whom he names. Returns whether anything changed.
pub fn enter(
    tx: &Transaction,
    season: &Season,
    player: &Player,
    partner: Option<&Player>,
) -> Decision<bool> {
    check_taking_entries(season)?;
    let store = tx.store;
    let (me, all) = (player.id, store.entries(season.id)?);
    let named_by = |id| all.iter().find(|(player, _)| *player == id).map(|(_, named)| *named);
    let partner_of = |id| named_by(id).flatten().filter(|&other| named_by(other) == Some(Some(id)));
    members::active(player.clone())?;
    if named_by(me).is_some_and(|named| partner.is_none_or(|it| named == Some(it.id))) {
        return Ok(false);
    }
    let taken = all.iter().filter(|(id, _)| !season.has_pairs() || partner_of(*id).is_some());
    if taken.count() >= MOST_ENTRANTS {
        return Err(Refusal::SeasonFull { season: season.name.clone(), most: MOST_ENTRANTS }.into());
    }
    let Some(partner) = partner else {
        store.put_entry(season.id, me, None)?;
        return Ok(true);
    };
    if !season.has_pairs() {
        return Err(Refusal::NoPairsIn(season.name.clone()).into());
    } else if members::to_challenge(partner.clone())? == me {
        return Err(Refusal::OwnPartner.into());
    } else if let Some(paired) = [player, partner].iter().find(|it| partner_of(it.id).is_some()) {
        let (name, season) = (paired.name.clone(), season.name.clone());
        return Err(Refusal::HasPartner { name, season }.into());
    }
    store.put_entry(season.id, me, Some(partner.id))?;
    if named_by(partner.id) != Some(Some(me)) {
        let asked = EntryNews::Asked { name: player.name.clone(), uid: player.uid };
        tell(tx, season, partner.id, asked)?;
        return Ok(true);
    }
    tell(tx, season, partner.id, news_of(store, season, partner.id)?)?;
    turn_down(tx, season, player, |asker| asker != partner.id)?;
    turn_down(tx, season, partner, |asker| asker != me)?;
    Ok(true)
}

/// Those of the members who have named him for whom `test` holds are left with no partner, and told. Returns whether
/// there were any.
pub fn turn_down(
    tx: &Transaction,
    season: &Season,
    player: &Player,
    test: impl Fn(PlayerId) -> bool,
) -> Result<bool> {
    let mut askers = tx.store.entries(season.id)?;
    askers.retain(|&(asker, named)| named == Some(player.id) && test(asker));
    for &(asker, _) in &askers {
        tx.store.put_entry(season.id, asker, None)?;
        tell(tx, season, asker, EntryNews::PartnerLost(player.name.clone()))?;
    }
    Ok(!askers.is_empty())
}

/// Takes back his entry. False if he had none, and nobody had named him.
pub fn remove(tx: &Transaction, season: &Season, player: &Player) -> Result<bool> {
    Ok(tx.store.remove_entry(season.id, player.id)? | turn_down(tx, season, player, |_| true)?)
}

/// For a member who is leaving the club.
pub fn remove_everywhere(tx: &Transaction, player: PlayerId) -> Result<()> {
    let (player, seasons) = (tx.store.player(player)?, tx.store.seasons()?);
    seasons.iter().filter(|it| it.is_undrawn).try_for_each(|it| remove(tx, it, &player).map(drop))
}

/// The secretary speaks for both partners, so neither is asked.
pub fn enter_in_person(
    tx: &Transaction,
    season: &str,
    player: &str,
    partner: Option<&str>,
) -> Decision<()> {
    let store = tx.store;
    let (season, player) = (&super::named(store, season)?, &members::named(store, player)?);
    let partner = partner.map(|name| members::named(store, name)).transpose()?;
    let partner = partner.as_ref();
    let mut has_changed = false;
    let both = [(player, partner)].into_iter().chain(partner.map(|it| (it, Some(player))));
    for (one, other) in both.clone() {
        has_changed |= enter(tx, season, one, other)?;
    }
    if !has_changed {
        return Err(Refusal::EnteredAlready(player.name.clone()).into());
    }
    for (one, _) in both {
        tx.untell(one.id);
        tell(tx, season, one.id, news_of(store, season, one.id)?)?;
    }
    Ok(())
}

pub fn remove_in_person(tx: &Transaction, season: &Season, player: &Player) -> Decision<()> {
    check_taking_entries(season)?;
    if !remove(tx, season, player)? {
        let (name, season) = (player.name.clone(), season.name.clone());
        return Err(Refusal::NotAnEntrant { name, season }.into());
    }
    Ok(tell(tx, season, player.id, EntryNews::NotEntered)?)
}

/// For a season that is closed before it has started.
pub(super) fn call_off(tx: &Transaction, season: &Season) -> Result<()> {
    for (id, _) in tx.store.entries(season.id)? {
        tell(tx, season, id, EntryNews::CalledOff)?;
    }
    tx.store.clear_entries(season.id)
}

/// Whether the two have both entered, or one has named the other.
pub fn has_both(store: &Store, season: &Season, both: [PlayerId; 2]) -> Result<bool> {
    let mut theirs = store.entries(season.id)?;
    theirs.retain(|(player, _)| both.contains(player));
    Ok(theirs.len() > 1
        || theirs.iter().any(|(_, named)| named.is_some_and(|it| both.contains(&it))))
}
