//! The lists of games: the latest, each year's, and each player's.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use chrono::{Datelike, NaiveDate};
use serde::Serialize;
use serde_json::json;

use super::game::game_path;
use super::roll::Person;
use super::{Page, RatingList, Roll};
use crate::chess::rules::{Game, Seat};
use crate::game::{EndReason, GameState, Holder};
use crate::ids::GameId;
use crate::ids::PlayerId;
use crate::time::Zone;

const LATEST: usize = 30;

/// A game as one entry in a list.
#[derive(Serialize)]
pub struct Listing {
    pub(super) number: GameId,
    path: String,
    game: &'static str,
    ended: Option<NaiveDate>,
    state: String,
    sides: Vec<ListedSide>,
    /// Everyone who has had a seat in play.
    #[serde(skip)]
    players: BTreeSet<PlayerId>,
}

#[derive(Serialize)]
struct ListedSide {
    people: Vec<Person>,
    won: bool,
}

impl Listing {
    pub fn new(number: GameId, game: &Game, table: &GameState, zone: &Zone, roll: &Roll) -> Self {
        let verdict = table.verdict.as_ref();
        let leads = |seat: &Seat| game.partner(*seat).is_none_or(|partner| *seat < partner);
        let side = |seat: Seat| {
            let seats = [Some(seat), game.partner(seat)].into_iter().flatten();
            ListedSide {
                people: seats.map(|seat| roll.holder(table.holder(seat))).collect(),
                won: verdict.is_some_and(|verdict| verdict.winners.contains(&seat)),
            }
        };
        let state = match verdict {
            None => format!("round {}", table.board.round()),
            Some(verdict) if verdict.how == EndReason::Annulled => "annulled".into(),
            Some(verdict) if verdict.winners.is_empty() => "drawn".into(),
            Some(_) => String::new(),
        };
        let holders = table.chairs.iter().flat_map(|chair| [chair.starter, chair.holder]);
        Self {
            number,
            path: game_path(number),
            game: game.title(),
            ended: verdict.map(|verdict| zone.day(verdict.at)),
            state,
            sides: game.seats().into_iter().filter(leads).map(side).collect(),
            players: holders.flatten().filter_map(Holder::player).collect(),
        }
    }
}

/// Games in play, and then the others from the last to end.
fn newest_first(listings: &[Listing]) -> Vec<&Listing> {
    let mut sorted: Vec<_> = listings.iter().collect();
    sorted
        .sort_by_key(|listing| Reverse((listing.ended.unwrap_or(NaiveDate::MAX), listing.number)));
    sorted
}

/// The front page, and a page for each year.
pub fn front_pages(listings: &[Listing]) -> Vec<Page> {
    let (finished, in_play): (Vec<_>, Vec<_>) =
        newest_first(listings).into_iter().partition(|listing| listing.ended.is_some());
    let year = |listing: &Listing| listing.ended.map_or(0, |day| day.year());
    let (mut pages, mut years) = (Vec::new(), Vec::new());
    for games in finished.chunk_by(|one, next| year(one) == year(next)) {
        let year = games.first().map_or(0, |listing| year(listing));
        let path = format!("years/{year}.html");
        years.push(json!({"year": year, "path": path, "games": games.len()}));
        let title = format!("Games finished in {year}");
        pages.push(Page::new(path, "listings", title, json!({ "games": games })));
    }
    let latest: Vec<_> = finished.iter().take(LATEST).collect();
    let facts = json!({"in_play": in_play, "latest": latest, "years": years});
    pages.push(Page::new("index.html", "front", "Games", facts));
    pages
}

/// A page for everyone who is in a game or list, or among the `entrants` of a season, and an index of them.
pub fn player_pages(
    listings: &[Listing],
    ratings: &[RatingList],
    entrants: impl IntoIterator<Item = PlayerId>,
    roll: &Roll,
) -> Vec<Page> {
    let rated = ratings.iter().flat_map(|list| &list.rows).map(|row| row.player);
    let mut games: BTreeMap<PlayerId, Vec<&Listing>> =
        rated.chain(entrants).map(|player| (player, Vec::new())).collect();
    for listing in newest_first(listings) {
        for &player in &listing.players {
            games.entry(player).or_default().push(listing);
        }
    }
    let mut people: Vec<_> =
        games.into_iter().map(|(player, games)| (roll.person(player), player, games)).collect();
    people.sort_by_cached_key(|(person, ..)| person.sort_key());

    let index: Vec<_> =
        people.iter().map(|(who, _, games)| json!({"who": who, "games": games.len()})).collect();
    let mut pages =
        vec![Page::new("players.html", "players", "Players", json!({ "players": index }))];
    for (Person { name, path }, player, games) in people {
        let his: Vec<_> = ratings.iter().filter_map(|list| list.entry_of(player)).collect();
        let facts = json!({"games": games, "ratings": his});
        pages.extend(path.map(|path| Page::new(path, "player", name, facts)));
    }
    pages
}
