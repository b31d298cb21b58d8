//! Starting a game, and saving a change to one.

pub mod challenge;
pub mod imports;
pub mod leave;
pub mod ratings;
mod save;
pub mod tell_table;
pub mod watching;

pub use save::{Audience, free_seats_of_former_members, save, save_quietly};

use std::sync::Arc;

use anyhow::Result;

use super::{Decision, LoadedGame, Transaction};
use crate::chess::rules::Rules;
use crate::chess::variants;
use crate::game::{Clock, GameState, GameUpdate, Holder, OnTimeout, Start, TimeControl};
use crate::ids::{GameId, PlayerId};
use crate::store::Store;
use crate::time::Seconds;

/// What is asked for beyond the game's usual clock, time-out and start.
#[derive(Clone, Debug, Default)]
pub struct Terms {
    pub clock: Option<Clock>,
    pub grace: Option<Seconds>,
    pub on_timeout: Option<OnTimeout>,
    pub start: Start,
    pub is_unrated: bool,
}

impl Terms {
    pub fn control(&self, rules: &Rules) -> TimeControl {
        let usual = TimeControl::usual(rules.seat_count());
        TimeControl {
            clock: self.clock.unwrap_or(usual.clock),
            grace: self.grace.unwrap_or(usual.grace),
            on_timeout: self.on_timeout.unwrap_or(usual.on_timeout),
        }
    }

    /// Those of a game or a season that has been agreed on already.
    pub fn fixed(control: TimeControl, start: Start, is_unrated: bool) -> Terms {
        let TimeControl { clock, grace, on_timeout } = control;
        Terms {
            clock: Some(clock),
            grace: Some(grace),
            on_timeout: Some(on_timeout),
            start,
            is_unrated,
        }
    }
}

/// A new game, which is still to be saved. With a host, the other players must accept it.
pub fn open(
    tx: &Transaction,
    rules: Arc<Rules>,
    terms: Terms,
    holders: Vec<Option<Holder>>,
    host: Option<PlayerId>,
    uid: u32,
) -> Decision<LoadedGame> {
    // The uid draws a shuffled game's array, so a mail that is handled again after a restore gets the same one.
    // A set start was read on the array that the rules have.
    let shuffled = terms.start.is_usual().then(|| variants::by_lot(&rules, uid.into())).flatten();
    let rules = shuffled.map_or(rules, Arc::new);
    Ok(LoadedGame::create(tx.store, lay_table(tx, rules, terms, holders, host)?, uid)?)
}

/// A game on the very array that the rules have. It has no number yet, and nothing is written.
pub fn lay_table(
    tx: &Transaction,
    rules: Arc<Rules>,
    terms: Terms,
    holders: Vec<Option<Holder>>,
    host: Option<PlayerId>,
) -> Decision<GameUpdate> {
    let mut is_unrated = terms.is_unrated;
    for player in holders.iter().flatten().filter_map(|holder| holder.player()) {
        is_unrated |= tx.store.player(player)?.is_guest;
    }
    let control = terms.control(&rules);
    Ok(GameUpdate::open(rules, control, terms.start, is_unrated, holders, host, tx.now)?)
}

/// Those who may not take a seat in a season's game: the other entrants of its season or section, and in a match every
/// member of the club, if the seat is a visitor's.
pub(super) fn rivals(store: &Store, game: GameId) -> Result<Vec<PlayerId>> {
    let Some(season) = store.season_of_game(game)? else { return Ok(Vec::new()) };
    let (entrants, sections) = (store.entrants(season.id)?, store.sections(season.id)?);
    let fixture = store.fixtures(season.id)?.into_iter().find(|it| it.game == Some(game));
    let places = fixture.map(|it| it.places).unwrap_or_default();
    let is_here = |place: &usize| places.iter().any(|&it| sections[it] == sections[*place]);
    let others = (0..entrants.len()).filter(is_here).filter(|place| !places.contains(place));
    let mut rivals: Vec<_> = others.map(|place| entrants[place]).collect();
    let state = store.game(game)?.state;
    let free = state.free_seats();
    if season.charter.format.is_match() && is_a_guests_seat_free(store, &state)? {
        rivals.extend(store.players()?.iter().filter(|it| !it.is_guest).map(|it| it.id));
    }
    let sitters = store.sitters(game)?;
    rivals.retain(|rival| !sitters.contains(rival));
    // Whoever began in another seat still gets that seat's result.
    let others = state.seats().filter(|seat| !free.is_empty() && !free.contains(seat));
    let starters = others.filter_map(|seat| state.chairs[seat.index()].starter?.player());
    rivals.extend(starters.filter(|&it| state.seat_of(it).is_none()));
    Ok(rivals)
}

fn is_a_guests_seat_free(store: &Store, state: &GameState) -> Result<bool> {
    for player in state.free_seats().into_iter().filter_map(|seat| state.player(seat)) {
        if store.player(player)?.is_guest {
            return Ok(true);
        }
    }
    Ok(false)
}
