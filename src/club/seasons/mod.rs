//! Seasons: starting their games as their turn comes, and closing them.

mod cup;
pub mod entries;
mod opening;
mod replacement;
mod table;
mod withdrawal;

use std::sync::Arc;

use anyhow::Result;

use super::{
    Alert, Decision, LoadedGame, Note, Notice, Refusal, SeasonTable, Transaction, refusal_of,
};
use crate::chess::rules::Rules;
use crate::club::games::{self, Audience, Terms};
use crate::game::{Event, Holder};
use crate::ids::GameId;
use crate::league::{self, Progress};
use crate::store::seasons::{Fixture, Season};
use crate::store::{Membership, Player, Store};
use crate::text::one_line;

pub use entries::enter_in_person;
pub use opening::{SeasonProposal, Team, invite, open, rename, start};
pub use replacement::replace;
pub(super) use table::{answering_to, standings};
pub use withdrawal::withdraw;
pub(super) use withdrawal::{Withdrawing, take_out};

/// A transaction starts no more of a league's games than this, since their letters are written under the write lock.
const MOST_STARTED_AT_ONCE: usize = 40;

pub fn named(store: &Store, name: &str) -> Decision<Season> {
    Ok(store.season_named(&one_line(name))?.ok_or_else(|| Refusal::NoSuchSeason(name.into()))?)
}

fn rules(tx: &Transaction, Season { charter, .. }: &Season) -> Result<Arc<Rules>> {
    tx.stored_rules(&charter.variant, charter.rules_version, &charter.options)
}

/// In order of entry, or in a cup of seeding.
pub fn entrants(store: &Store, season: &Season) -> Result<Vec<Player>> {
    store.entrants(season.id)?.into_iter().map(|id| store.player(id)).collect()
}

/// Saves a game, and lets its season go on if it has a new result.
pub fn save_and_advance(tx: &Transaction, mut game: LoadedGame, audience: Audience) -> Result<()> {
    games::save(tx, &mut game, audience)?;
    let is_ruled = game.update.events.iter().any(|it| matches!(it, Event::Ruled(_)));
    let is_decided = is_ruled && !game.state().is_live();
    if !(game.has_new_result() || is_decided) {
        return Ok(());
    }
    match tx.store.season_of_game(game.id)? {
        // A cup also waits for the cases of a finished game, though they may leave its result as it was.
        Some(season) if game.has_new_result() || (season.is_cup() && !season.is_closed) => {
            after_result(tx, season, game.id)
        }
        _ => Ok(()),
    }
}

/// For a game that has ended, been reopened or had its result changed.
fn after_result(tx: &Transaction, season: Season, game: GameId) -> Result<()> {
    if !season.is_closed {
        // The season's rules and seats were accepted when it was opened, so nothing can be refused now.
        return refusal_of(resume(tx, &season)).map(drop);
    }
    if season.is_cup() {
        cup::contested_alerts(tx, &season, &cup::bracket(tx.store, &season)?);
    }
    if tx.store.fixtures(season.id)?.iter().all(|fixture| fixture.progress != Progress::Playing) {
        send_table(tx, &season, Some(game))?;
    }
    Ok(())
}

/// Lets a cup's contested games stand. An appeal can be decided after the close, so this works then too.
pub fn uphold(tx: &Transaction, season: &Season) -> Decision<Vec<GameId>> {
    cup::uphold(tx.store, season)?;
    if season.is_closed {
        send_table(tx, season, None)?;
        Ok(Vec::new())
    } else {
        resume(tx, season)
    }
}

/// Goes on with a season that had more games ready than [`resume`] starts at once. None if there is no such season.
pub fn start_more(tx: &Transaction) -> Result<Option<Vec<GameId>>> {
    let Some(season) = tx.store.season_with_games_to_start()? else { return Ok(None) };
    tx.store.set_has_games_to_start(season.id, false)?;
    Ok(Some(refusal_of(resume(tx, &season))?.unwrap_or_default()))
}

/// Starts the games that the limit allows, and returns their numbers. It may leave some to [`start_more`].
pub fn resume(tx: &Transaction, season: &Season) -> Decision<Vec<GameId>> {
    if season.is_closed {
        return Err(Refusal::SeasonClosed(season.name.clone()).into());
    } else if season.is_undrawn {
        return Err(Refusal::SeasonNotStarted(season.name.clone()).into());
    } else if season.is_cup() {
        return cup::advance(tx, season);
    }
    let (entrants, mut started) = (entrants(tx.store, season)?, Vec::new());
    // A game can end as it starts, by the forfeit of someone who has left, and so make room for another.
    loop {
        let mut fixtures = tx.store.fixtures(season.id)?;
        let passed_over =
            fixtures.extract_if(.., |fixture| is_passed_over(fixture, &entrants)).count();
        if fixtures.iter().all(|it| matches!(it.progress, Progress::Over | Progress::Cancelled)) {
            Alert::SeasonOver { season: season.id, name: season.name.clone(), passed_over }
                .raise(tx);
        }
        let games: Vec<_> =
            fixtures.iter().map(|fixture| (&*fixture.places, fixture.progress)).collect();
        let ready = league::ready(&games, season.charter.limit);
        if ready.is_empty() {
            return Ok(started);
        }
        for fixture in ready.into_iter().filter_map(|place| fixtures.get(place)) {
            if started.len() == MOST_STARTED_AT_ONCE {
                return Ok(tx.store.set_has_games_to_start(season.id, true).map(|()| started)?);
            }
            let mut game = begin_fixture(tx, season, fixture, &entrants)?;
            games::save(tx, &mut game, Audience::Table)?;
            tx.store.set_fixture_game(season.id, fixture.number, game.id)?;
            started.push(game.id);
        }
    }
}

fn begin_fixture(
    tx: &Transaction,
    season: &Season,
    fixture: &Fixture,
    entrants: &[Player],
) -> Decision<LoadedGame> {
    let (charter, players) = (&season.charter, seated(fixture, entrants));
    let mut holders: Vec<_> =
        players.iter().map(|player| Some(Holder::Player(player.id))).collect();
    // Only a short table of a four-way cup has seats to fill.
    holders.resize(charter.format.seats(), Some(Holder::Computer(Default::default())));
    let rules = rules(tx, season)?;
    let terms = Terms::fixed(charter.control, charter.start.clone(), false);

    // After a restore that loses a ruling, others may play this game of a cup. Its old tickets must not serve them.
    let uids: Vec<_> = players.iter().map(|player| player.uid).collect();
    let seats = if season.is_cup() { format!(" {uids:?}") } else { String::new() };
    let uid =
        tx.secret.derive(&season.uid.to_be_bytes(), &format!("fixture {}{seats}", fixture.number));
    let mut game = games::open(tx, rules, terms, holders, None, uid as u32)?;
    for player in players {
        if player.is_member() {
            let note = Note::SeasonGame { season: season.name.clone(), round: fixture.round };
            game.notes.push((player.id, note));
        } else {
            // A player who has left the club gives up this game as he did those that had begun.
            game.update.give_up(player.id);
        }
    }
    Ok(game)
}

/// No more of its games start, and the entrants are sent the table. Closing it again does nothing.
pub fn close(tx: &Transaction, name: &str) -> Decision<()> {
    let season = named(tx.store, name)?;
    if season.is_closed {
        return Ok(());
    }
    tx.store.close_season(season.id, tx.now)?;
    if season.is_undrawn {
        return Ok(entries::call_off(tx, &season)?);
    }
    Ok(send_table(tx, &Season { is_closed: true, ..season }, None)?)
}

fn send_table(tx: &Transaction, season: &Season, changed_by: Option<GameId>) -> Result<()> {
    let notice =
        Notice::SeasonTable { table: Arc::new(SeasonTable::load(tx, season)?), changed_by };
    tx.tell_each(entrants(tx.store, season)?.iter().filter(|player| player.is_member()), &notice);
    Ok(())
}

/// In seat order.
pub fn seated<'a>(fixture: &Fixture, entrants: &'a [Player]) -> Vec<&'a Player> {
    fixture.places.iter().filter_map(|&place| entrants.get(place)).collect()
}

/// A suspended member is given no new game, and a game that all its players have left cannot be
/// played. Such a game waits, and holds up no other.
pub fn is_passed_over(fixture: &Fixture, entrants: &[Player]) -> bool {
    let players = seated(fixture, entrants);
    fixture.progress == Progress::Waiting
        && (players.iter().any(|player| player.membership == Membership::Suspended)
            || !players.iter().any(|player| player.is_member()))
}
