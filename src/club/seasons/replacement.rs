//! Giving a withdrawn entrant's games to another player.

use anyhow::Result;

use crate::club::{Decision, Refusal, Transaction, members};
use crate::game::GameStatus;
use crate::league::Progress;
use crate::store::seasons::{Fixture, Season, Withdrawal};
use crate::store::{Player, Store};

/// Returns how many games he takes. He has a row of his own, unless he joins a fixed pair, whose results stand.
pub fn replace(tx: &Transaction, season: &Season, old: &Player, new: &Player) -> Decision<usize> {
    let (store, entrants) = (tx.store, tx.store.entrants(season.id)?);
    let refusal = || Refusal::NothingToTakeOver(old.name.clone());
    let gone = store.withdrawals(season.id)?;
    let place = entrants.iter().position(|&id| id == old.id).filter(|it| gone.contains_key(it));
    let place = place.filter(|_| !season.is_closed && !season.is_cup()).ok_or_else(refusal)?;
    let his = inherited(store, season, place, gone[&place])?;
    // A partner who has withdrawn too can be replaced next.
    let row = |place: usize| place / season.charter.format.entrants_a_row();
    let is_there = |it: &usize| row(*it) == row(place) || !gone.contains_key(it);
    // A pair's games in play stay its own.
    let mut playing = store.fixtures(season.id)?;
    playing.retain(|it| {
        season.has_pairs() && it.progress == Progress::Playing && it.places.contains(&place)
    });
    let count = his.iter().chain(&playing).filter(|it| it.places.iter().all(is_there)).count();
    if count == 0 {
        return Err(refusal().into());
    } else if entrants.contains(&members::active(new.clone())?) {
        return Err(Refusal::EnteredTwice(new.name.clone()).into());
    }
    let new_place = if season.has_pairs() {
        store.give_place(season.id, place, new.id).map(|()| place)?
    } else {
        store.add_entrant(season.id, new.id, store.sections(season.id)?[place])?;
        entrants.len()
    };
    for mut fixture in his {
        fixture.places.iter_mut().filter(|it| **it == place).for_each(|it| *it = new_place);
        store.put_fixture(season.id, &fixture)?;
    }

    let notice = super::opening::entry_notice(tx, season)?;
    tx.tell_each([new], &notice);
    super::resume(tx, season).map(|_| count)
}

/// His unstarted games. In a league, also a new one for each that counts for nobody, since its other
/// players would otherwise have a game less than their rivals.
fn inherited(
    store: &Store,
    season: &Season,
    place: usize,
    results: Withdrawal,
) -> Result<Vec<Fixture>> {
    let (all, mut his) = (store.fixtures(season.id)?, Vec::new());
    let plays_again = !season.charter.format.is_match();
    let is_struck = results == Withdrawal::ResultsVoid && !season.has_pairs();
    for fixture in all.iter().filter(|it| it.places.contains(&place)) {
        let number = fixture.number_of_repeat();
        match fixture.game {
            None => his.push(fixture.clone()),
            Some(game) if plays_again && all.iter().all(|it| it.number != number) => {
                let is_annulled = store.game(game)?.state.status() == GameStatus::Annulled;
                let again =
                    Fixture { number, game: None, progress: Progress::Waiting, ..fixture.clone() };
                his.extend((is_annulled || is_struck).then_some(again));
            }
            Some(_) => {}
        }
    }
    Ok(his)
}
