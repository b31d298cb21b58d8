//! Seasons: opening one, starting its games as their turn comes, and closing it.

mod opening;
mod table;
#[cfg(test)]
mod tests;
mod words;

use anyhow::Result;

pub use opening::Proposal;
pub use table::{SeasonRow, SeasonTable};
pub use words::counted;

use super::correspondence::To;
use super::{Desk, LoadedGame, decline};
use crate::game::Holder;
use crate::league::{self, Progress};
use crate::store::seasons::{Fixture, Season};
use crate::store::{GameId, Membership, Player};
use crate::wording::one_line;

impl Desk<'_> {
    pub fn season_named(&self, name: &str) -> Result<Season> {
        let unknown = || {
            decline(format!("There is no season {name:?}; `fourpost season list` shows the names."))
        };
        self.store.season_named(&one_line(name))?.map_or_else(unknown, Ok)
    }

    /// In order of entry.
    pub fn entrants(&self, season: &Season) -> Result<Vec<Player>> {
        self.store.entrants(season.id)?.into_iter().map(|id| self.store.player(id)).collect()
    }

    /// Called when a game has ended, been reopened or had its result changed, after its letters are queued.
    pub(super) fn advance_season(&self, open: &LoadedGame) -> Result<()> {
        let Some(season) = self.store.season_of_game(open.id)? else { return Ok(()) };
        if !season.is_closed {
            return self.start_ready_games(&season).map(drop);
        }
        let fixtures = self.store.fixtures(season.id)?;
        if fixtures.iter().any(|fixture| fixture.progress == Progress::Playing) {
            return Ok(());
        }
        self.send_table(&season, &format!("This table takes in the result of game {}.", open.id))
    }

    /// Starts every game that the limit allows, and returns their numbers.
    pub fn start_ready_games(&self, season: &Season) -> Result<Vec<GameId>> {
        if season.is_closed {
            return decline(format!("The season {:?} is closed.", season.name));
        }
        let (entrants, mut started) = (self.entrants(season)?, Vec::new());
        // A game can end as it starts, by the forfeit of someone who has left, and so make room for another.
        loop {
            let mut fixtures = self.store.fixtures(season.id)?;
            let scheduled = fixtures.len();
            fixtures.retain(|fixture| !is_passed_over(fixture, &entrants));
            if fixtures.iter().all(|fixture| fixture.progress == Progress::Over) {
                self.tell_secretary_of_end(season, scheduled - fixtures.len())?;
                return Ok(started);
            }
            let games: Vec<_> =
                fixtures.iter().map(|fixture| (&*fixture.places, fixture.progress)).collect();
            let ready = league::ready(&games, season.charter.limit);
            if ready.is_empty() {
                return Ok(started);
            }
            for fixture in ready.into_iter().filter_map(|place| fixtures.get(place)) {
                started.push(self.start_fixture(season, fixture, &entrants)?);
            }
        }
    }

    fn start_fixture(
        &self,
        season: &Season,
        fixture: &Fixture,
        entrants: &[Player],
    ) -> Result<GameId> {
        let (charter, players) = (&season.charter, seated(fixture, entrants));
        let game = self.club.rules(&charter.variant, &charter.options)?;
        let holders = players.iter().map(|player| Some(Holder::Player(player.id))).collect();
        let purpose = format!("fixture {}", fixture.number);
        let uid = self.club.signet.derive(&season.uid.to_be_bytes(), &purpose) as u32;
        let mut open = self.lay_table(game, charter.control, holders, None, uid)?;
        for player in players {
            if player.is_member() {
                open.sitting.asides.push((player.id, words::aside(season, fixture)));
            } else {
                // As he would have on leaving, had there been no limit.
                open.sitting.give_up(player.id);
            }
        }
        // It joins the season only after this, so that a game that is already over does not call back here.
        let id = open.id;
        self.commit(open)?;
        self.store.set_fixture_game(season.id, fixture.number, id).map(|()| id)
    }

    fn tell_secretary_of_end(&self, season: &Season, passed_over: usize) -> Result<()> {
        let mut notes = vec![format!("No game of the season \"{}\" is left to play.", season.name)];
        notes.extend((passed_over > 0).then(|| {
            format!(
                "It is short of {} whose players are suspended or have left. Once they are back, \
                 `fourpost season resume` goes on with it.",
                counted(passed_over, "game")
            )
        }));
        notes.push(
            "When no appeal is left to hear, `fourpost season close` sends its players the final \
             table."
                .into(),
        );
        let topic = format!("season {} short of {passed_over}", season.id);
        self.alert(&topic, "A season has no game left to play", &notes)
    }

    /// No more of its games start, and the entrants are sent the table. Closing it again does nothing.
    pub fn close_season(&self, season: Season) -> Result<Season> {
        if season.is_closed {
            return Ok(season);
        }
        self.store.close_season(season.id, self.now)?;
        let season = Season { is_closed: true, ..season };
        self.send_table(&season, "The secretary has closed a season that you entered.")?;
        Ok(season)
    }

    fn send_table(&self, season: &Season, lead: &str) -> Result<()> {
        let table = self.season_table(season)?;
        let subject = match table.is_final() {
            true => format!("The final table of a season of {}", table.title),
            false => format!("A season of {} is closed", table.title),
        };
        let notes = [lead.to_owned(), self.table_in_words(&table)?];
        let members = self.entrants(season)?.into_iter().filter(Player::is_member);
        members.into_iter().try_for_each(|him| self.write_notes(To::member(&him), &subject, &notes))
    }
}

/// In seat order.
pub fn seated<'a>(fixture: &Fixture, entrants: &'a [Player]) -> Vec<&'a Player> {
    fixture.places.iter().filter_map(|&place| entrants.get(place)).collect()
}

/// A suspended member is given no new game, and a table that everyone has left has nobody to play it. Such a game
/// waits, and holds up no other.
pub fn is_passed_over(fixture: &Fixture, entrants: &[Player]) -> bool {
    let players = seated(fixture, entrants);
    fixture.progress == Progress::Waiting
        && (players.iter().any(|player| player.standing == Membership::Suspended)
            || !players.iter().any(|player| player.is_member()))
}
