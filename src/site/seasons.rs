//! The tables of seasons.

use std::collections::HashMap;

use serde::Serialize;
use serde_json::json;

use super::{Listing, Page, Roll};
use crate::ids::PlayerId;
use crate::ids::{GameId, SeasonId};

pub struct PublishedSeason {
    pub number: SeasonId,
    pub name: String,
    pub game: String,
    pub format: String,
    pub progress: String,
    /// How the schedule falls short of fair.
    pub shortfall: Option<String>,
    pub tie_breaks: Vec<String>,
    /// The games of each round.
    pub rounds: Vec<Vec<GameId>>,
    pub placings: Vec<Placing>,
}

#[derive(Serialize)]
pub struct Placing {
    /// One entrant, or a fixed pair.
    #[serde(skip)]
    pub players: Vec<PlayerId>,
    pub rank: usize,
    pub points: String,
    pub played: usize,
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
    pub tie_breaks: Vec<String>,
    /// Forfeits and substitutions, in words.
    pub marks: String,
}

impl PublishedSeason {
    pub fn entrants(&self) -> impl Iterator<Item = PlayerId> {
        self.placings.iter().flat_map(|placing| placing.players.iter().copied())
    }
}

/// A page for each season, and an index of them.
pub fn season_pages(seasons: &[PublishedSeason], listings: &[Listing], roll: &Roll) -> Vec<Page> {
    let listings: HashMap<GameId, &Listing> =
        listings.iter().map(|game| (game.number, game)).collect();
    let (mut pages, mut index) = (Vec::new(), Vec::new());
    for season in seasons {
        let people = |placing: &Placing| {
            let mut people: Vec<_> = placing.players.iter().map(|&id| roll.person(id)).collect();
            people.sort_by_cached_key(|person| person.sort_key());
            people
        };
        let mut rows: Vec<_> = season.placings.iter().map(|row| (row, people(row))).collect();
        rows.sort_by_cached_key(|(row, people)| {
            (row.rank, people.first().map(|who| who.sort_key()))
        });
        let rows = rows.into_iter().map(|(row, people)| json!({"placing": row, "people": people}));
        let rounds = (1..).zip(&season.rounds).map(|(number, games)| {
            let games: Vec<_> = games.iter().filter_map(|game| listings.get(game)).collect();
            json!({"number": number, "games": games})
        });
        let name = roll.redacted(&season.name, &[]);
        let path = format!("seasons/{}.html", season.number);
        index.push(
            json!({"path": path, "name": name, "game": season.game, "progress": season.progress}),
        );
        let facts = json!({
            "game": season.game,
            "format": season.format,
            "progress": season.progress,
            "shortfall": season.shortfall,
            "tie_breaks": season.tie_breaks,
            "rows": rows.collect::<Vec<_>>(),
            "rounds": rounds.collect::<Vec<_>>(),
        });
        pages.push(Page::new(path, "season", name, facts));
    }
    pages.push(Page::new("seasons.html", "seasons", "Seasons", json!({ "seasons": index })));
    pages
}
