//! Seasons, their entrants and their fixtures.

use std::collections::HashMap;

use anyhow::{Context, Result};
use rusqlite::{Params, params};
use serde::{Deserialize, Serialize};

use super::{Store, json, variant, variant_name};
use crate::game::{Start, TimeControl};
use crate::ids::GameId;
use crate::ids::PlayerId;
use crate::ids::SeasonId;
use crate::league::{self, Format, Progress, Schedule, Shortfall, TieBreak};
use crate::time::Time;

/// What is declared at the start. Stored as JSON for good: add defaulted fields, and change none.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Charter {
    pub variant: String,
    pub options: Vec<String>,
    pub control: TimeControl,
    #[serde(default, skip_serializing_if = "Start::is_usual")]
    pub start: Start,
    pub format: Format,
    pub tie_breaks: Vec<TieBreak>,
    /// The most games of the season that an entrant has at once.
    pub limit: Option<usize>,
}

#[derive(Clone, Debug)]
pub struct Season {
    pub id: SeasonId,
    pub uid: u32,
    pub name: String,
    pub charter: Charter,

    pub is_closed: bool,
}

#[derive(Clone, Debug)]
pub struct Fixture {
    pub number: u32,
    /// From 1.
    pub round: u32,
    /// Places in the list of entrants, in seat order.
    pub places: Vec<usize>,
    pub game: Option<GameId>,
    pub progress: Progress,
}

/// What becomes of a withdrawn entrant's finished games in the table.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Withdrawal {
    ResultsStand,
    ResultsVoid,
}

/// How the fixtures fall short of what their format promises, if they do.
pub fn shortfall(format: Format, entrants: usize, fixtures: &[Fixture]) -> Option<Shortfall> {
    league::shortfall(
        format,
        entrants,
        &fixtures.iter().map(|fixture| fixture.places.clone()).collect::<Vec<_>>(),
    )
}

impl Store {
    fn seasons_where(&self, condition: &str, params: impl Params) -> Result<Vec<Season>> {
        let sql = format!(
            "SELECT id, uid, name, charter, closed_at IS NOT NULL FROM seasons WHERE \
             {condition}"
        );
        self.all(&sql, params, |row| {
            Ok(Season {
                id: row.get(0)?,
                uid: row.get(1)?,
                name: row.get(2)?,
                charter: json(row, 3)?,
                is_closed: row.get(4)?,
            })
        })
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

    pub fn add_season(
        &self,
        uid: u32,
        name: &str,
        charter: &Charter,
        entrants: &[PlayerId],
        schedule: &Schedule,
    ) -> Result<Season> {
        let (uid, charter) = (self.free_uid("seasons", uid)?, serde_json::to_string(charter)?);
        let id: SeasonId = self.insert(
            "INSERT INTO seasons (uid, name, folded_name, charter) VALUES (?, ?, ?, ?)",
            params![uid, name, name.to_lowercase(), charter],
        )?;
        for (place, player) in (0..).zip(entrants) {
            self.run("INSERT INTO entrants VALUES (?, ?, ?, NULL)", params![id, place, player])?;
        }
        let games = (1..)
            .zip(&schedule.rounds)
            .flat_map(|(round, games)| games.iter().map(move |places| (round, places)));
        for (number, (round, places)) in (1..).zip(games) {
            self.run(
                "INSERT INTO fixtures VALUES (?, ?, ?, ?, NULL)",
                params![id, number, round, serde_json::to_string(places)?],
            )?;
        }
        self.seasons_where("id = ?", [id])?.pop().context("the new season cannot be read back")
    }

    pub fn close_season(&self, season: SeasonId, now: Time) -> Result<()> {
        self.run("UPDATE seasons SET closed_at = ? WHERE id = ?", params![now, season]).map(drop)
    }

    /// In order of entry.
    pub fn entrants(&self, season: SeasonId) -> Result<Vec<PlayerId>> {
        let sql = "SELECT player FROM entrants WHERE season = ? ORDER BY place";
        self.all(sql, [season], |row| row.get(0))
    }

    /// By the entrant's place.
    pub fn withdrawals(&self, season: SeasonId) -> Result<HashMap<usize, Withdrawal>> {
        let sql =
            "SELECT place, withdrawal FROM entrants WHERE season = ? AND withdrawal IS NOT NULL";
        let read = |row: &rusqlite::Row| Ok((row.get::<_, u32>(0)? as usize, variant(row, 1)?));
        Ok(self.all(sql, [season], read)?.into_iter().collect())
    }

    /// False if he has withdrawn already, or never entered.
    pub fn withdraw(&self, season: SeasonId, player: PlayerId, how: Withdrawal) -> Result<bool> {
        let sql = "UPDATE entrants SET withdrawal = ?
                   WHERE season = ? AND player = ? AND withdrawal IS NULL";
        Ok(self.run(sql, params![variant_name(how), season, player])? > 0)
    }

    /// In round order.
    pub fn fixtures(&self, season: SeasonId) -> Result<Vec<Fixture>> {
        let withdrawn = self.withdrawals(season)?;
        let sql = "SELECT number, round, places, game, ended_at IS NOT NULL
                   FROM fixtures LEFT JOIN games ON games.id = game WHERE season = ? ORDER BY \
                   number";
        self.all(sql, [season], |row| {
            let game: Option<GameId> = row.get(3)?;
            let (number, round, places): (_, _, Vec<usize>) =
                (row.get(0)?, row.get(1)?, json(row, 2)?);
            let progress = match (game, row.get(4)?) {
                (None, _) if places.iter().any(|it| withdrawn.contains_key(it)) => {
                    Progress::Cancelled
                }
                (None, _) => Progress::Waiting,
                (Some(_), false) => Progress::Playing,
                (Some(_), true) => Progress::Over,
            };
            Ok(Fixture { number, round, places, game, progress })
        })
    }

    pub fn set_fixture_game(&self, season: SeasonId, number: u32, game: GameId) -> Result<()> {
        let sql = "UPDATE fixtures SET game = ? WHERE season = ? AND number = ?";
        self.run(sql, params![game, season, number]).map(drop)
    }
}
