//! The lists of games: the latest, each year's, each kind's and each player's.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;

use chrono::Datelike;
use itertools::Itertools;
use serde::Serialize;
use serde_json::{Value, json};

use super::game::game_path;
use super::page::{PER_PAGE, in_figures, stand_in};
use super::roll::Person;
use super::{Page, RatingList, Roll};
use crate::chess::pgn::Details;
use crate::chess::rules::{Rules, Seat};
use crate::game::{EndReason, GameState, Holder};
use crate::ids::{GameId, PlayerId};
use crate::language::{Language, say};
use crate::time::{Time, Zone};

const LATEST: usize = 30;
const UNDATED: i16 = 0;

/// A game as one entry in a list.
#[derive(Clone, Hash, Serialize)]
pub struct Listing {
    number: GameId,
    path: String,
    game: String,
    /// A day, or for an old game perhaps only a month or a year.
    ended: Option<String>,
    /// The year in which it ended; [`UNDATED`] if its record does not say.
    #[serde(skip)]
    year: Option<i16>,
    /// It orders the lists, and is not shown.
    #[serde(skip)]
    ended_at: Option<Time>,
    #[serde(skip)]
    variant: String,
    state: String,
    sides: Vec<ListedSide>,
    /// Everyone who has had a seat in play.
    #[serde(skip)]
    pub players: BTreeSet<PlayerId>,
}

#[derive(Clone, Hash, Serialize)]
struct ListedSide {
    people: Vec<Person>,
    won: bool,
}

impl Listing {
    pub fn new(number: GameId, rules: &Rules, table: &GameState, zone: &Zone, roll: &Roll) -> Self {
        let (lang, verdict) = (&roll.lang, table.verdict.as_ref());
        let leads = |seat: &Seat| rules.partner(*seat).is_none_or(|partner| *seat < partner);
        let side = |seat: Seat| {
            let seats = [Some(seat), rules.partner(seat)].into_iter().flatten();
            ListedSide {
                people: seats.map(|seat| roll.holder(table.holder(seat))).collect(),
                won: verdict.is_some_and(|verdict| verdict.winners.contains(&seat)),
            }
        };
        let state = match verdict {
            None => say!(lang, "archive-state-in-play", round = table.board.round()),
            Some(verdict) if verdict.how == EndReason::Annulled => {
                say!(lang, "archive-state-annulled")
            }
            Some(verdict) if verdict.how == EndReason::BothLost => {
                say!(lang, "archive-state-both-lost")
            }
            Some(verdict) if verdict.winners.is_empty() => say!(lang, "archive-state-drawn"),
            Some(_) => String::new(),
        };
        let holders = table.chairs.iter().flat_map(|chair| [chair.starter, chair.holder]);
        Self {
            number,
            path: game_path(number),
            game: lang.game(rules.title()),
            ended: verdict.map(|verdict| in_figures(lang, zone.day(verdict.at))),
            year: verdict.map(|verdict| zone.day(verdict.at).year() as i16),
            ended_at: verdict.map(|verdict| verdict.at),
            variant: rules.name().into(),
            state,
            sides: rules.seats().filter(leads).map(side).collect(),
            players: holders.flatten().filter_map(Holder::player).collect(),
        }
    }

    /// Files an old game under its record's date, in place of the day on which it was imported.
    pub fn date_by(&mut self, details: &Details, zone: &Zone, lang: &Language) {
        let date = details.ended();
        self.ended = date.map(|date| in_figures(lang, date));
        self.year = Some(date.map_or(UNDATED, |date| date.earliest.year() as i16));
        self.ended_at = Some(date.map_or(Time::MIN_UTC, |date| zone.at(date.earliest, 12)));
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
    /// In seconds; the greatest there is, for a game in play.
    ended_at: i64,
    /// None for a game in play.
    year: Option<i16>,
    variant: String,
    /// It changes whenever the game's listing does.
    hash: u64,
}

impl Catalogue {
    /// Games are added in order of number.
    pub fn add(&mut self, listing: &Listing) {
        let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(listing);
        self.seats.extend(listing.players.iter().map(|&player| (player, self.games.len())));
        self.games.push(ListedGame {
            number: listing.number,
            ended_at: listing.ended_at.map_or(i64::MAX, |at| at.timestamp()),
            year: listing.year,
            variant: listing.variant.clone(),
            hash,
        });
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
    fn newest_first(&self) -> Reverse<(i64, GameId)> {
        Reverse((self.ended_at, self.number))
    }
}

fn stand_ins<'a>(games: impl Iterator<Item = &'a ListedGame>, skip: usize) -> Vec<Value> {
    games.skip(skip).take(PER_PAGE).map(|game| stand_in(game.number, game.hash)).collect()
}

/// The pages for each year and for each kind of game, and the front page.
pub fn front_pages(
    lang: &Language,
    catalogue: &Catalogue,
    rules: &[Arc<Rules>],
) -> impl Iterator<Item = Page> {
    let mut games: Vec<_> = catalogue.games.iter().collect();
    games.sort_unstable_by_key(|game| game.newest_first());
    let (finished, in_play): (Vec<&ListedGame>, Vec<_>) =
        games.iter().partition(|game| game.year.is_some());
    let latest = stand_ins(finished.iter().copied().take(LATEST), 0);

    let (mut lists, mut by_year, mut by_kind) = (Vec::new(), Vec::new(), Vec::new());
    for games in finished.chunk_by(|one, next| one.year == next.year) {
        let (year, file, title) = match games[0].year.unwrap_or(UNDATED) {
            UNDATED => (
                json!(say!(lang, "archive-undated")),
                "undated".into(),
                say!(lang, "archive-undated-games"),
            ),
            year => (json!(year), year.to_string(), say!(lang, "archive-games-of-year", year)),
        };
        let path = format!("years/{file}.html");
        by_year.push(json!({"year": year, "path": path, "games": games.len()}));
        lists.push((path, title, games.to_vec()));
    }
    for rules in rules {
        let games: Vec<_> =
            games.iter().copied().filter(|game| game.variant == rules.name()).collect();
        if !games.is_empty() {
            let (path, game) = (format!("kinds/{}.html", rules.name()), lang.game(rules.title()));
            by_kind.push(json!({"game": game, "path": path, "games": games.len()}));
            lists.push((path, say!(lang, "archive-games-of-kind", game), games));
        }
    }
    let title = say!(lang, "archive-games");
    let front = Page::series("index.html".into(), "front", title, in_play.len(), move |skip| {
        let in_play = stand_ins(in_play.iter().copied(), skip);
        json!({"in_play": in_play, "latest": latest, "years": by_year, "kinds": by_kind})
    });
    let lists = lists.into_iter().flat_map(|(path, title, games)| {
        let length = games.len();
        let facts = move |skip| json!({"games": stand_ins(games.iter().copied(), skip)});
        Page::series(path, "listings", title, length, facts)
    });
    lists.chain(front)
}

/// A page for everyone who is in a game or list, or among the `entrants` of a season, and an index of them.
pub fn player_pages(
    catalogue: &Catalogue,
    ratings: &[RatingList],
    entrants: impl IntoIterator<Item = PlayerId>,
    roll: &Roll,
) -> impl Iterator<Item = Page> {
    let seated = catalogue.seats.iter().map(|&(player, _)| player).dedup();
    let rated = ratings.iter().flat_map(RatingList::players);
    let mut players = seated.chain(rated).chain(entrants).sorted().dedup().collect_vec();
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
    let title = say!(roll.lang, "archive-players");
    own_pages.chain(Page::series("players.html".into(), "players", title, length, facts))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::{english, shipped};
    use crate::site::{Printer, Rated, SOURCES, Seal, ratings_pages};
    use crate::store::{Membership, Player};

    const MANY: i64 = 2 * PER_PAGE as i64 + 1;

    /// Player 1 against the player with the game's own number.
    fn listing(number: GameId) -> Listing {
        Listing {
            number,
            path: game_path(number),
            game: "Chess".into(),
            ended: Some("2027-03-01".into()),
            year: Some(2027),
            ended_at: Some(Time::default()),
            variant: "chess".into(),
            state: String::new(),
            sides: Vec::new(),
            players: [PlayerId(1), PlayerId(number.0)].into(),
        }
    }

    #[test]
    fn a_long_list_goes_on_over_pages_that_link_to_each_other() {
        let seal = Seal::new(b"key");
        let mut roll = Roll::new(english().clone(), Default::default());
        let mut catalogue = Catalogue::default();
        for id in 1..=MANY {
            let player = Player {
                id: PlayerId(id),
                uid: 1,
                name: format!("P{id:04}"),
                membership: Membership::Active,
                epoch: 0,
                settings: Default::default(),
                address: String::new(),
                turns_timed: 0,
                turns_late: 0,
                is_guest: false,
            };
            roll.add(player, &seal);
            catalogue.add(&listing(GameId(id)));
        }
        let rated = |player| Rated {
            player: PlayerId(player),
            rating: 3000.0 - (player / 2) as f64,
            games: 1,
            percent_on_time: None,
        };
        let ratings = [RatingList::new("chess", "Chess".into(), (1..=MANY).map(rated).collect())];
        let sources = SOURCES.iter().map(|&(name, text)| (name, text.to_owned())).collect();
        let printer = Printer::new("Club", &seal, shipped(), &Default::default(), sources).unwrap();
        let catalogue = catalogue.sorted();
        let chess = [Arc::new(crate::chess::variants::testing::game("chess"))];
        let pages = front_pages(english(), &catalogue, &chess)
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
        for name in ["years/2027", "kinds/chess", "players/p0001"] {
            assert!(numbers(name, ">Game ").into_iter().eq((1..=MANY).rev()), "{name}");
        }
        for name in ["players", "ratings"] {
            assert!(numbers(name, "<bdi>P").into_iter().eq(1..=MANY), "{name}");
        }
        assert_eq!(numbers("ratings", "<tr><td>")[498..502], [499, 500, 501, 502]);
        assert!(!site["players/p0002.html"].contains("<p>Page"));
    }
}
