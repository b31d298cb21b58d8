//! Starting a game, and saving a change to one.

pub mod tell_table;

pub mod challenge;

pub mod imports;
pub mod leave;
pub mod ratings;
mod save;

pub use save::{Audience, save, save_quietly};

use std::sync::Arc;

use anyhow::Result;

use super::{Decision, LoadedGame, Transaction, random};
use crate::chess::rules::Rules;
use crate::chess::variants;
use crate::game::{Clock, GameUpdate, Holder, OnTimeout, Start, TimeControl};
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
}

impl Terms {
    pub fn control(&self, rules: &Rules) -> TimeControl {
        let usual = TimeControl::usual(rules.seats().len());
        TimeControl {
            clock: self.clock.unwrap_or(usual.clock),
            grace: self.grace.unwrap_or(usual.grace),
            on_timeout: self.on_timeout.unwrap_or(usual.on_timeout),
        }
    }
}

/// Draws the array of a shuffled game. A set start was read on the array that the rules have.
pub fn with_array(rules: Arc<Rules>, start: &Start) -> Arc<Rules> {
    start.is_usual().then(|| variants::by_lot(&rules, random())).flatten().map_or(rules, Arc::new)
}

/// A game with every seat taken, which has begun and is still to be committed.
pub fn begin(
    tx: &Transaction,
    rules: Arc<Rules>,
    terms: Terms,
    holders: &[Holder],
) -> Decision<LoadedGame> {
    let (control, holders) = (terms.control(&rules), holders.iter().copied().map(Some).collect());
    let update = GameUpdate::open(
        with_array(rules, &terms.start),
        control,
        terms.start,
        holders,
        None,
        tx.now,
    )?;
    Ok(LoadedGame::create(tx.store, update, random() as u32)?)
}

/// The entrants of a game's season who have never sat in it. None of them may take a seat there.
pub(super) fn rivals(store: &Store, game: GameId) -> Result<Vec<PlayerId>> {
    let Some(season) = store.season_of_game(game)? else { return Ok(Vec::new()) };
    let sitters = store.sitters(game)?;
    Ok(store.entrants(season.id)?.into_iter().filter(|it| !sitters.contains(it)).collect())
}
