//! Seasons, their entries, their entrants and their fixtures.

use std::collections::HashMap;

use anyhow::{Context, Result};
use rusqlite::{Params, params};
use serde::{Deserialize, Serialize};

use super::{Store, json, variant, variant_name};
use crate::game::{Start, TimeControl};
use crate::ids::{GameId, PlayerId, SeasonId};
use crate::league::{self, Format, Progress, Rounds, Shortfall, TieBreak};
use crate::time::Time;

/// What is declared at the start. Stored as JSON for good: add defaulted fields, and change none.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Charter {
    pub variant: String,
    /// 0 in a season from before a club could change a game.
    #[serde(default)]
    pub rules_version: u32,
    pub options: Vec<String>,
    pub control: TimeControl,
    #[serde(default, skip_serializing_if = "Start::is_usual")]
    pub start: Start,
    pub format: Format,
    pub tie_breaks: Vec<TieBreak>,
    /// The most games of the season that an entrant has at once.
    pub limit: Option<usize>,
    /// How many sections the secretary asked for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sections: Option<usize>,
    /// The names of the two in a match.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub teams: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct Season {
    pub id: SeasonId,
    pub uid: u32,
    pub name: String,
    pub charter: Charter,
    /// It was opened for entries, and has not started.
    pub is_undrawn: bool,
    pub is_closed: bool,
}

impl Season {
    pub fn is_cup(&self) -> bool {
        self.charter.format.is_cup()
    }

    pub fn has_pairs(&self) -> bool {
        self.charter.format.entrants_a_row() > 1
    }
}

#[derive(Clone, Debug)]
pub struct Fixture {
    pub number: u32,
    /// From 1.
    pub round: u32,
    /// Places in the list of entrants, in seat order. In a cup, the computer has any seats left over.
    pub places: Vec<usize>,
    pub game: Option<GameId>,
    pub progress: Progress,
    /// In a cup, the number of its tie.
    pub tie: Option<usize>,
    pub is_upheld: bool,
}

impl Fixture {
    /// Of the fixture in which a replacement plays this one again. No league has so many games of its own.
    pub fn number_of_repeat(&self) -> u32 {
        self.number + (1 << 16)
    }
}

/// What becomes of a withdrawn entrant's finished games in the table.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Withdrawal {
    ResultsStand,
    ResultsVoid,
}

/// How one section's fixtures fall short of what their format promises, if they do. `sections` has that of each entrant.
pub fn shortfall(
    format: Format,
    sections: &[usize],
    section: usize,
    fixtures: &[Fixture],
) -> Option<Shortfall> {
    let places = Vec::from_iter((0..sections.len()).filter(|&place| sections[place] == section));
    let within =
        |it: &Fixture| it.places.iter().map(|place| places.binary_search(place).ok()).collect();
    league::shortfall(format, places.len(), &Vec::from_iter(fixtures.iter().filter_map(within)))
}

impl Store {
    fn seasons_where(&self, condition: &str, params: impl Params) -> Result<Vec<Season>> {
        let sql = format!(
            "SELECT id, uid, name, charter, closed_at IS NOT NULL, is_undrawn FROM seasons
             WHERE {condition}"
        );
        self.all(
            &sql,
            params,
            from_row!(Season { id, uid, name, charter: json, is_closed, is_undrawn }),
        )
    }

    /// The newest first.
    pub fn seasons(&self) -> Result<Vec<Season>> {
        self.seasons_where("true ORDER BY id DESC", [])
    }

    pub fn season_named(&self, name: &str) -> Result<Option<Season>> {
        Ok(self.seasons_where("folded_name = ?", [name.to_lowercase()])?.pop())
    }

    pub fn season_of_game(&self, game: GameId) -> Result<Option<Season>> {
        Ok(self.seasons_where("id = (SELECT season FROM fixtures WHERE game = ?)", [game])?.pop())
    }

    pub fn season_with_games_to_start(&self) -> Result<Option<Season>> {
        Ok(self.seasons_where("has_games_to_start", [])?.pop())
    }

    pub fn set_has_games_to_start(&self, season: SeasonId, has_games: bool) -> Result<()> {
        let sql = "UPDATE seasons SET has_games_to_start = ? WHERE id = ?";
        self.run(sql, params![has_games, season])
    }

    /// It is undrawn.
    pub fn add_season(&self, uid: u32, name: &str, charter: &Charter) -> Result<Season> {
        let (uid, charter) = (self.free_uid("seasons", uid)?, serde_json::to_string(charter)?);
        let id: SeasonId = self.insert(
            "INSERT INTO seasons (uid, name, folded_name, charter, is_undrawn)
             VALUES (?, ?, ?, ?, true)",
            params![uid, name, name.to_lowercase(), charter],
        )?;
        self.seasons_where("id = ?", [id])?.pop().context("the new season cannot be read back")
    }

    /// He takes the next place.
    pub fn add_entrant(&self, season: SeasonId, player: PlayerId, section: usize) -> Result<()> {
        let sql = "INSERT INTO entrants (season, place, player, section)
                   SELECT ?1, count(*), ?2, ?3 FROM entrants WHERE season = ?1";
        self.run(sql, params![season, player, section])
    }

    /// He takes the place of someone who has withdrawn, with its results.
    pub fn give_place(&self, season: SeasonId, place: usize, player: PlayerId) -> Result<()> {
        let sql = "UPDATE entrants SET player = ?, withdrawal = NULL, withdrawal_number = NULL
                   WHERE season = ? AND place = ?";
        self.run(sql, params![player, season, place])
    }

    /// By place, each entrant's section or team.
    pub fn sections(&self, season: SeasonId) -> Result<Vec<usize>> {
        let sql = "SELECT section FROM entrants WHERE season = ? ORDER BY place";
        self.column(sql, [season])
    }

    /// Its entrants must have been added.
    pub fn draw_season(&self, id: SeasonId, rounds: &Rounds) -> Result<()> {
        let games = (1..)
            .zip(rounds)
            .flat_map(|(round, games)| games.iter().map(move |places| (round, places)));
        for (number, (round, places)) in (1..).zip(games) {
            let sql = "INSERT INTO fixtures (season, number, round, places) VALUES (?, ?, ?, ?)";
            self.run(sql, params![id, number, round, serde_json::to_string(places)?])?;
        }
        self.clear_entries(id)?;
        self.run("UPDATE seasons SET is_undrawn = false WHERE id = ?", [id])
    }

    pub fn rename_season(&self, season: SeasonId, name: &str) -> Result<()> {
        let sql = "UPDATE seasons SET name = ?, folded_name = ? WHERE id = ?";
        self.run(sql, params![name, name.to_lowercase(), season])
    }

    pub fn close_season(&self, season: SeasonId, now: Time) -> Result<()> {
        self.run("UPDATE seasons SET closed_at = ? WHERE id = ?", params![now, season])
    }

    /// In order of entry, or in a cup of seeding.
    pub fn entrants(&self, season: SeasonId) -> Result<Vec<PlayerId>> {
        let sql = "SELECT player FROM entrants WHERE season = ? ORDER BY place";
        self.column(sql, [season])
    }

    /// By the entrant's place.
    pub fn withdrawals(&self, season: SeasonId) -> Result<HashMap<usize, Withdrawal>> {
        let sql =
            "SELECT place, withdrawal FROM entrants WHERE season = ? AND withdrawal IS NOT NULL";
        let read = |row: &rusqlite::Row| Ok((row.get(0)?, variant(row, 1)?));
        Ok(self.all(sql, [season], read)?.into_iter().collect())
    }

    /// The places of those who have withdrawn, the earliest first.
    pub fn withdrawn_in_order(&self, season: SeasonId) -> Result<Vec<usize>> {
        let sql = "SELECT place FROM entrants WHERE season = ? AND withdrawal IS NOT NULL
                   ORDER BY withdrawal_number";
        self.column(sql, [season])
    }

    /// False if he has withdrawn already, or never entered.
    pub fn withdraw(&self, season: SeasonId, player: PlayerId, how: Withdrawal) -> Result<bool> {
        let sql = "UPDATE entrants SET withdrawal = ?1,
                       withdrawal_number = (SELECT count(withdrawal) + 1 FROM entrants WHERE season = ?2)
                   WHERE season = ?2 AND player = ?3 AND withdrawal IS NULL";
        Ok(self.change(sql, params![variant_name(how), season, player])? > 0)
    }

    /// In round order.
    pub fn fixtures(&self, season: SeasonId) -> Result<Vec<Fixture>> {
        let withdrawn = self.withdrawals(season)?;
        let sql = "SELECT number, round, places, game, ended_at IS NOT NULL, tie, is_upheld
                   FROM fixtures LEFT JOIN games ON games.id = game WHERE season = ?
                   ORDER BY round, number";
        self.all(sql, [season], |row| {
            let (game, places): (Option<GameId>, Vec<usize>) = (row.get(3)?, json(row, 2)?);
            let progress = match (game, row.get(4)?) {
                (None, _) if places.iter().any(|it| withdrawn.contains_key(it)) => {
                    Progress::Cancelled
                }
                (None, _) => Progress::Waiting,
                (Some(_), false) => Progress::Playing,
                (Some(_), true) => Progress::Over,
            };
            let (number, round) = (row.get(0)?, row.get(1)?);
            let (tie, is_upheld) = (row.get(5)?, row.get(6)?);
            Ok(Fixture { number, round, places, game, progress, tie, is_upheld })
        })
    }

    /// Adds it, or gives the one with its number these places.
    pub fn put_fixture(&self, season: SeasonId, fixture: &Fixture) -> Result<()> {
        let Fixture { number, round, game, tie, .. } = fixture;
        let places = serde_json::to_string(&fixture.places)?;
        let sql = "INSERT INTO fixtures (season, number, round, places, game, tie)
                   VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT (season, number) DO UPDATE SET places = ?4";
        self.run(sql, params![season, number, round, places, game, tie])
    }

    pub fn uphold_fixture(&self, game: GameId) -> Result<()> {
        self.run("UPDATE fixtures SET is_upheld = true WHERE game = ?", [game])
    }

    /// False if that is what the tie's players were last told.
    pub fn note_tie_announced(
        &self,
        season: SeasonId,
        tie: usize,
        winner: Option<usize>,
    ) -> Result<bool> {
        let sql = "INSERT INTO announced_ties VALUES (?1, ?2, ?3)
                   ON CONFLICT DO UPDATE SET winner = ?3 WHERE winner IS NOT ?3";
        Ok(self.change(sql, params![season, tie, winner])? > 0)
    }

    pub fn unannounce_tie(&self, season: SeasonId, tie: usize) -> Result<()> {
        let sql = "DELETE FROM announced_ties WHERE season = ? AND tie = ?";
        self.run(sql, params![season, tie])
    }

    pub fn set_fixture_game(&self, season: SeasonId, number: u32, game: GameId) -> Result<()> {
        let sql = "UPDATE fixtures SET game = ? WHERE season = ? AND number = ?";
        self.run(sql, params![game, season, number])
    }

    /// Each member with the partner whom he has named, in order of entry.
    pub fn entries(&self, season: SeasonId) -> Result<Vec<(PlayerId, Option<PlayerId>)>> {
        let sql = "SELECT player, partner FROM entries WHERE season = ? ORDER BY id";
        self.all(sql, [season], |row| row.try_into())
    }

    /// An entry that is changed keeps its place.
    pub fn put_entry(
        &self,
        season: SeasonId,
        player: PlayerId,
        partner: Option<PlayerId>,
    ) -> Result<()> {
        let sql = "INSERT INTO entries (season, player, partner) VALUES (?1, ?2, ?3)
                   ON CONFLICT DO UPDATE SET partner = ?3";
        self.run(sql, params![season, player, partner])
    }

    /// False if he had not entered.
    pub fn remove_entry(&self, season: SeasonId, player: PlayerId) -> Result<bool> {
        let sql = "DELETE FROM entries WHERE season = ? AND player = ?";
        Ok(self.change(sql, params![season, player])? > 0)
    }

    pub fn clear_entries(&self, season: SeasonId) -> Result<()> {
        self.run("DELETE FROM entries WHERE season = ?", [season])
    }
}
