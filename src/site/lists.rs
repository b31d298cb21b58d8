//! The lists of games: the latest, each year's, and each player's.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use chrono::{Datelike, NaiveDate};
use serde::Serialize;
use serde_json::{Value, json};

use super::game::game_path;
use super::page::{PER_PAGE, stand_in};
use super::roll::Person;
use super::{Page, RatingList, Roll};
use crate::chess::rules::{Game, Seat};
use crate::game::{EndReason, GameState, Holder};
use crate::ids::GameId;
use crate::ids::PlayerId;
use crate::time::Zone;

const LATEST: usize = 30;

/// A game as one entry in a list.
#[derive(Hash, Serialize)]
pub struct Listing {
    number: GameId,
    path: String,
    game: &'static str,
    ended: Option<NaiveDate>,
    state: String,
    sides: Vec<ListedSide>,
    /// Everyone who has had a seat in play.
    #[serde(skip)]
    players: BTreeSet<PlayerId>,
}

#[derive(Hash, Serialize)]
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

/// What is kept in memory of every published game: enough to order the lists, and to tell when one has changed.
#[derive(Default)]
pub struct Catalogue {
    /// In order of number.
    games: Vec<ListedGame>,
    /// A player, and where in `games` one of his is.
    seats: Vec<(PlayerId, usize)>,
}

struct ListedGame {
    number: GameId,
    ended: Option<NaiveDate>,
    /// Of its listing.
    hash: u64,
}

impl Catalogue {
    /// Games are added in order of number.
    pub fn add(&mut self, listing: &Listing) {
        let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(listing);
        self.seats.extend(listing.players.iter().map(|&player| (player, self.games.len())));
        self.games.push(ListedGame { number: listing.number, ended: listing.ended, hash });
    }

    /// Makes it ready to look up a player's games.
    pub fn sorted(mut self) -> Self {
        self.seats.sort_unstable_by_key(|&(player, at)| (player, self.games[at].newest_first()));
        self
    }

    pub fn count(&self) -> usize {
        self.games.len()
    }

    /// None if the game is not published.
    pub(super) fn stand_in(&self, number: GameId) -> Option<Value> {
        let at = self.games.binary_search_by_key(&number, |game| game.number).ok()?;
        Some(stand_in(number, self.games[at].hash))
    }

    fn games_of(&self, player: PlayerId) -> impl ExactSizeIterator<Item = &ListedGame> + Clone {
        let start = self.seats.partition_point(|&(other, _)| other < player);
        let end = self.seats.partition_point(|&(other, _)| other <= player);
        self.seats[start..end].iter().map(|&(_, at)| &self.games[at])
    }
}

impl ListedGame {
    /// Sorts games in play first, and then the others from the last to end.
    fn newest_first(&self) -> Reverse<(NaiveDate, GameId)> {
        Reverse((self.ended.unwrap_or(NaiveDate::MAX), self.number))
    }
}

fn stand_ins<'a>(games: impl Iterator<Item = &'a ListedGame>, skip: usize) -> Vec<Value> {
    games.skip(skip).take(PER_PAGE).map(|game| stand_in(game.number, game.hash)).collect()
}

/// The pages for each year, and the front page.
pub fn front_pages(catalogue: &Catalogue) -> impl Iterator<Item = Page> {
    let mut games: Vec<_> = catalogue.games.iter().collect();
    games.sort_unstable_by_key(|game| game.newest_first());
    let (finished, in_play): (Vec<_>, Vec<_>) = games.iter().partition(|game| game.ended.is_some());
    let latest = stand_ins(finished.iter().copied().take(LATEST), 0);
    let year = |game: &ListedGame| game.ended.map_or(0, |day| day.year());
    let years: Vec<_> = (finished.chunk_by(|one, next| year(one) == year(next)))
        .map(|games| (games.first().map_or(0, |game| year(game)), games.to_vec()))
        .collect();

    let path = |year| format!("years/{year}.html");
    let index: Vec<_> = (years.iter())
        .map(|(year, games)| json!({"year": year, "path": path(*year), "games": games.len()}))
        .collect();
    let front = Page::series(
        "index.html".into(),
        "front",
        "Games".into(),
        in_play.len(),
        move |skip| json!({"in_play": stand_ins(in_play.iter().copied(), skip), "latest": latest, "years": index}),
    );
    let years = years.into_iter().flat_map(move |(year, games)| {
        let title = format!("Games finished in {year}");
        Page::series(
            path(year),
            "listings",
            title,
            games.len(),
            move |skip| json!({"games": stand_ins(games.iter().copied(), skip)}),
        )
    });
    years.chain(front)
}

/// A page for everyone who is in a game or list, or among the `entrants` of a season, and an index of them.
pub fn player_pages(
    catalogue: &Catalogue,
    ratings: &[RatingList],
    entrants: impl IntoIterator<Item = PlayerId>,
    roll: &Roll,
) -> impl Iterator<Item = Page> {
    let seated = catalogue.seats.chunk_by(|one, next| one.0 == next.0).map(|seats| seats[0].0);
    let mut players: Vec<PlayerId> =
        seated.chain(ratings.iter().flat_map(RatingList::players)).chain(entrants).collect();
    players.sort_unstable();
    players.dedup();
    players.sort_unstable_by(|&one, &other| roll.order(one, other));

    let own_pages = players.clone().into_iter().flat_map(move |player| {
        let (Person { name, path }, games) = (roll.person(player), catalogue.games_of(player));
        let his: Vec<_> = ratings.iter().filter_map(|list| list.entry_of(player)).collect();
        let length = games.len();
        let facts = move |skip| json!({"games": stand_ins(games.clone(), skip), "ratings": his});
        path.map(|path| Page::series(path, "player", name, length, facts)).into_iter().flatten()
    });
    let length = players.len();
    let facts = move |skip| {
        let rows = players.iter().skip(skip).take(PER_PAGE).map(|&player| {
            json!({"who": roll.person(player), "games": catalogue.games_of(player).len()})
        });
        json!({"players": rows.collect::<Vec<_>>()})
    };
    own_pages.chain(Page::series("players.html".into(), "players", "Players".into(), length, facts))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::site::{Member, Printer, Privacy, Rated, SOURCES, Seal, ratings_pages};

    const MANY: i64 = 2 * PER_PAGE as i64 + 1;

    /// Player 1 against the player with the game's own number.
    fn listing(number: GameId) -> Listing {
        Listing {
            number,
            path: game_path(number),
            game: "Chess",
            ended: NaiveDate::from_ymd_opt(2027, 3, 1),
            state: String::new(),
            sides: Vec::new(),
            players: [PlayerId(1), PlayerId(number.0)].into(),
        }
    }

    #[test]
    fn a_long_list_goes_on_over_pages_that_link_to_each_other() {
        let (seal, mut roll, mut catalogue) =
            (Seal::new(b"key"), Roll::new(|_| false), Catalogue::default());
        for id in 1..=MANY {
            roll.add(
                Member {
                    id: PlayerId(id),
                    uid: 1,
                    name: format!("P{id:04}"),
                    privacy: Privacy::Named,
                },
                &seal,
            );
            catalogue.add(&listing(GameId(id)));
        }
        // Players 500 and 501 are level, on either side of a break between pages.
        let rated = |player| Rated {
            player: PlayerId(player),
            rating: 3000 - player / 2,
            games: 1,
            percent_on_time: None,
        };
        let ratings = [RatingList::new("chess", "Chess", (1..=MANY).rev().map(rated).collect())];
        let sources = SOURCES.iter().map(|&(name, text)| (name, text.to_owned())).collect();
        let (printer, catalogue) =
            (Printer::new("Club", &seal, sources).unwrap(), catalogue.sorted());
        let pages = front_pages(&catalogue)
            .chain(player_pages(&catalogue, &ratings, [], &roll))
            .chain(ratings_pages(&ratings, &roll));
        let site: std::collections::HashMap<_, _> = pages
            .map(|mut page| {
                page.fill_in(&|number| Ok(listing(number))).unwrap();
                (page.path.clone(), printer.print(page).unwrap())
            })
            .collect();

        let numbers = |name: &str, before: &str| -> Vec<i64> {
            let pages = ["", ".2", ".3"].map(|part| &site[&format!("{name}{part}.html")]);
            assert!(pages[0].contains(&format!("{name}.3.html\">3<")));
            assert!(pages[2].contains(&format!("{name}.html\">1<")));
            let entries = pages.iter().flat_map(|page| page.split(before).skip(1));
            entries.map(|entry| entry.split([':', '<']).next().unwrap().parse().unwrap()).collect()
        };
        for name in ["years/2027", "players/p0001"] {
            assert!(numbers(name, ">Game ").into_iter().eq((1..=MANY).rev()), "{name}");
        }
        for name in ["players", "ratings"] {
            assert!(numbers(name, "<bdi>P").into_iter().eq(1..=MANY), "{name}");
        }
        assert_eq!(numbers("ratings", "<tr><td>")[498..502], [498, 500, 500, 502]);
        assert!(!site["players/p0002.html"].contains("<p>Page"));
    }
}
