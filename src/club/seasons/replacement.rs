//! Giving a withdrawn entrant's unstarted games to another player.

use crate::club::{Decision, Refusal, Transaction, members};
use crate::league::Progress;
use crate::store::Player;
use crate::store::seasons::Season;

/// Returns how many games he takes. He has a row of his own, unless he joins a fixed pair, whose results stand.
pub fn replace(tx: &Transaction, season: &Season, old: &Player, new: &Player) -> Decision<usize> {
    let (store, entrants) = (tx.store, tx.store.entrants(season.id)?);
    let refusal = || Refusal::NothingToTakeOver(old.name.clone());
    let gone = store.withdrawals(season.id)?;
    let place = entrants.iter().position(|&id| id == old.id).filter(|it| gone.contains_key(it));
    let place = place.filter(|_| !season.is_closed && !season.is_cup()).ok_or_else(refusal)?;
    let mut unstarted = store.fixtures(season.id)?;
    unstarted.retain(|it| it.progress == Progress::Cancelled && it.places.contains(&place));
    let is_playable =
        |places: &[usize]| places.iter().all(|it| *it == place || !gone.contains_key(it));
    let count = unstarted.iter().filter(|it| is_playable(&it.places)).count();
    if count == 0 {
        return Err(refusal().into());
    } else if entrants.contains(&members::active(new.clone())?) {
        return Err(Refusal::EnteredTwice(new.name.clone()).into());
    }
    if season.has_pairs() {
        store.give_place(season.id, place, new.id)?;
    } else {
        store.add_entrant(season.id, new.id, store.sections(season.id)?[place])?;
        for mut fixture in unstarted {
            fixture
                .places
                .iter_mut()
                .filter(|it| **it == place)
                .for_each(|it| *it = entrants.len());
            store.set_fixture_places(season.id, &fixture)?;
        }
    }

    let notice = super::opening::entry_notice(tx, season)?;
    tx.tell_each([new], &notice);
    super::resume(tx, season).map(|_| count)
}
