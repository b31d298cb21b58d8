//! The entries of a season that has not started, and the pairs among them.

use anyhow::Result;
use serde::Serialize;

use crate::club::{Decision, Notice, Notices, Refusal, Transaction, members};
use crate::ids::PlayerId;
use crate::league::MOST_ENTRANTS;
use crate::store::seasons::Season;
use crate::store::{Membership, Player, Store};

#[derive(Clone, Debug, Serialize)]
pub struct Entry {
    pub player: PlayerId,
    pub name: String,
    /// The name of his partner, or of the member whom he has asked.
    pub partner: Option<String>,
    #[serde(skip)]
    pub partner_id: Option<PlayerId>,
    pub status: EntryStatus,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum EntryStatus {
    /// Only such an entry is in the draw.
    Complete,
    NoPartner,
    AwaitsPartner,
    /// He or his partner is.
    Suspended,
}

/// What one member is told about his entry.
#[derive(Clone)]
pub enum EntryNews {
    Stands(Entry),
    /// This member, who has this uid, wants him as a partner.
    Asked {
        name: String,
        uid: u32,
    },
    /// He is still entered, but the member of this name will not play with him.
    PartnerLost(String),
    /// He has said no to the member of this name.
    Declined(String),
    NotEntered,
    LeftOut(EntryStatus),
    CalledOff,
}

/// In order of entry.
pub fn list(store: &Store, season: &Season) -> Result<Vec<Entry>> {
    let all = store.entries(season.id)?;
    let entry = |&(id, partner_id): &(PlayerId, Option<PlayerId>)| {
        let (player, partner) =
            (store.player(id)?, partner_id.map(|it| store.player(it)).transpose()?);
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

pub fn tell(store: &Store, season: &Season, player: PlayerId, news: EntryNews) -> Result<Notices> {
    let notice = Notice::AboutEntry { season: season.clone(), news };
    Ok(Notices::to_each(Some(&store.player(player)?).filter(|it| it.is_member()), &notice))
}

pub fn check_taking_entries(season: &Season) -> Result<(), Refusal> {
    match season {
        Season { is_closed: true, name, .. } => Err(Refusal::SeasonClosed(name.clone())),
        Season { is_undrawn: false, name, .. } => Err(Refusal::SeasonStarted(name.clone())),
        _ => Ok(()),
    }
}

/// Enters a member, and asks or tells the partner whom he names. None if that changes nothing.
pub fn enter(
    store: &Store,
    season: &Season,
    player: &Player,
    partner: Option<&Player>,
) -> Decision<Option<Notices>> {
    check_taking_entries(season)?;
    let (me, all) = (player.id, store.entries(season.id)?);
    let named_by = |id| all.iter().find(|(player, _)| *player == id).map(|(_, named)| *named);
    let partner_of = |id| named_by(id).flatten().filter(|&other| named_by(other) == Some(Some(id)));
    members::active(player.clone())?;
    if named_by(me).is_some_and(|named| partner.is_none_or(|it| named == Some(it.id))) {
        return Ok(None);
    }
    let taken = all.iter().filter(|(id, _)| !season.has_pairs() || partner_of(*id).is_some());
    if taken.count() >= MOST_ENTRANTS {
        return Err(Refusal::SeasonFull { season: season.name.clone(), most: MOST_ENTRANTS }.into());
    }
    let Some(partner) = partner else {
        store.put_entry(season.id, me, None)?;
        return Ok(Some(Notices::none()));
    };
    if !season.has_pairs() {
        return Err(Refusal::NoPairsIn(season.name.clone()).into());
    } else if members::active(partner.clone())? == me {
        return Err(Refusal::OwnPartner.into());
    } else if let Some(paired) = [player, partner].iter().find(|it| partner_of(it.id).is_some()) {
        let (name, season) = (paired.name.clone(), season.name.clone());
        return Err(Refusal::HasPartner { name, season }.into());
    }
    store.put_entry(season.id, me, Some(partner.id))?;
    if named_by(partner.id) != Some(Some(me)) {
        let asked = EntryNews::Asked { name: player.name.clone(), uid: player.uid };
        return Ok(Some(tell(store, season, partner.id, asked)?));
    }
    let mut notices = tell(store, season, partner.id, news_of(store, season, partner.id)?)?;
    notices.add(turn_down(store, season, player, |asker| asker != partner.id)?);
    notices.add(turn_down(store, season, partner, |asker| asker != me)?);
    Ok(Some(notices))
}

/// Those of the members who have named him for whom `test` holds are left with no partner, and told.
pub fn turn_down(
    store: &Store,
    season: &Season,
    player: &Player,
    test: impl Fn(PlayerId) -> bool,
) -> Result<Notices> {
    let mut askers = store.entries(season.id)?;
    askers.retain(|&(asker, named)| named == Some(player.id) && test(asker));
    let part = |(asker, _)| {
        store.put_entry(season.id, asker, None)?;
        tell(store, season, asker, EntryNews::PartnerLost(player.name.clone()))
    };
    askers.into_iter().map(part).collect()
}

/// Takes back his entry. None if he had none, and nobody had named him.
pub fn remove(store: &Store, season: &Season, player: &Player) -> Result<Option<Notices>> {
    let had_entered = store.remove_entry(season.id, player.id)?;
    let notices = turn_down(store, season, player, |_| true)?;
    Ok((had_entered || !notices.0.is_empty()).then_some(notices))
}

/// For a member who is leaving the club.
pub fn remove_everywhere(store: &Store, player: PlayerId) -> Result<Notices> {
    let (player, seasons) = (store.player(player)?, store.seasons()?);
    let undrawn = seasons.iter().filter(|season| season.is_undrawn);
    undrawn.map(|season| Ok(remove(store, season, &player)?.unwrap_or_default())).collect()
}

/// The secretary speaks for both partners, so neither is asked.
pub fn enter_in_person(
    tx: &Transaction,
    season: &str,
    player: &str,
    partner: Option<&str>,
) -> Decision<Notices> {
    let store = tx.store;
    let (season, player) = (&super::named(store, season)?, &members::named(store, player)?);
    let partner = partner.map(|name| members::named(store, name)).transpose()?;
    let partner = partner.as_ref();
    let (mut notices, mut has_changed) = (Notices::none(), false);
    let both = [(player, partner)].into_iter().chain(partner.map(|it| (it, Some(player))));
    for (one, other) in both.clone() {
        let told = enter(store, season, one, other)?;
        has_changed |= told.is_some();
        notices.add(told.unwrap_or_default());
    }
    if !has_changed {
        return Err(Refusal::EnteredAlready(player.name.clone()).into());
    }
    for (one, _) in both {
        notices.0.retain(|(to, _)| to.player.as_ref().is_none_or(|it| it.id != one.id));
        notices.add(tell(store, season, one.id, news_of(store, season, one.id)?)?);
    }
    Ok(notices)
}

pub fn remove_in_person(store: &Store, season: &Season, player: &Player) -> Decision<Notices> {
    check_taking_entries(season)?;
    let (name, season_name) = (player.name.clone(), season.name.clone());
    let mut notices = remove(store, season, player)?
        .ok_or(Refusal::NotAnEntrant { name, season: season_name })?;
    notices.add(tell(store, season, player.id, EntryNews::NotEntered)?);
    Ok(notices)
}

/// For a season that is closed before it has started.
pub(super) fn call_off(store: &Store, season: &Season) -> Result<Notices> {
    let entries = store.entries(season.id)?;
    store.clear_entries(season.id)?;
    entries.into_iter().map(|(id, _)| tell(store, season, id, EntryNews::CalledOff)).collect()
}

/// Whether the two have both entered, or one has named the other.
pub fn has_both(store: &Store, season: &Season, both: [PlayerId; 2]) -> Result<bool> {
    let mut theirs = store.entries(season.id)?;
    theirs.retain(|(player, _)| both.contains(player));
    Ok(theirs.len() > 1
        || theirs.iter().any(|(_, named)| named.is_some_and(|it| both.contains(&it))))
}
