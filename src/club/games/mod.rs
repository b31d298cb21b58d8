//! Starting a game, and finishing a change to one.

pub mod announce;
pub mod breaks;
pub mod challenge;
pub mod computer;
pub mod imports;
pub mod leave;
pub mod ratings;
pub mod save;
pub mod timeouts;

use std::sync::Arc;

use anyhow::Result;

use super::{Audience, Decision, LoadedGame, Notices, Transaction, random, seasons};
use crate::chess::rules::Game;
use crate::game::{Clock, Event, GameUpdate, Holder, OnTimeout, Start, TimeControl};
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
    pub fn control(&self, rules: &Game) -> TimeControl {
        let usual = TimeControl::usual(rules.seats().len());
        TimeControl {
            clock: self.clock.unwrap_or(usual.clock),
            grace: self.grace.unwrap_or(usual.grace),
            on_timeout: self.on_timeout.unwrap_or(usual.on_timeout),
        }
    }
}

/// A game with every seat taken, which has begun and is still to be committed.
pub fn begin(
    tx: &Transaction,
    rules: Arc<Game>,
    terms: Terms,
    holders: &[Holder],
) -> Decision<LoadedGame> {
    let (control, holders) = (terms.control(&rules), holders.iter().copied().map(Some).collect());
    let update = GameUpdate::open(rules, control, terms.start, holders, None, tx.now)?;
    Ok(LoadedGame::create(tx.store, update, random() as u32)?)
}

/// Saves the game, and lets its season go on if it has a new result.
pub fn commit(tx: &Transaction, mut game: LoadedGame, audience: Audience) -> Result<Notices> {
    let mut notices = save::save(tx, &mut game, audience)?;
    if game.has_new_result() {
        notices.add(seasons::after_result(tx, game.id)?);
    } else if !game.state().is_live()
        && game.update.events.iter().any(|it| matches!(it, Event::Ruled(_)))
    {
        notices.add(seasons::after_ruling(tx, game.id)?);
    }
    Ok(notices)
}

/// For a change that nobody need be told of, and that gives no game of a season a new result.
pub fn commit_quietly(tx: &Transaction, game: LoadedGame) -> Result<()> {
    commit(tx, game, Audience::Nobody).map(drop)
}

/// The entrants of a game's season who have never sat in it. None of them may take a seat there.
pub(super) fn rivals(store: &Store, game: GameId) -> Result<Vec<PlayerId>> {
    let Some(season) = store.season_of_game(game)? else { return Ok(Vec::new()) };
    let sitters = store.sitters(game)?;
    Ok(store.entrants(season.id)?.into_iter().filter(|it| !sitters.contains(it)).collect())
}
