//! The tables of seasons.

use serde::Serialize;
use serde_json::{Value, json};

use super::{Catalogue, Page, Roll};
use crate::ids::{GameId, PlayerId, SeasonId};
use crate::language::say;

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
    /// Empty unless it is a cup.
    pub bracket: Vec<PublishedRound>,
    /// Who has won a cup, and its rule for drawn games.
    pub remarks: Vec<String>,
}

pub struct PublishedRound {
    pub title: String,
    pub ties: Vec<PublishedTie>,
    pub byes: Vec<Vec<PlayerId>>,
}

pub struct PublishedTie {
    pub number: usize,
    /// Each with whether it won. No seed is shown, since it could betray a pseudonym.
    pub sides: Vec<(Vec<PlayerId>, bool)>,
    pub awaited: Vec<String>,
    pub state: String,
}

impl PublishedRound {
    fn facts(&self, roll: &Roll) -> Value {
        let people = |players: &Vec<PlayerId>| {
            json!(players.iter().map(|&id| roll.person(id)).collect::<Vec<_>>())
        };
        let tie = |PublishedTie { number, sides, awaited, state }: &PublishedTie| {
            let sides: Vec<_> = sides
                .iter()
                .map(|(side, won)| json!({"people": people(side), "won": won}))
                .collect();
            json!({"number": number, "sides": sides, "awaited": awaited, "state": state})
        };
        let (ties, byes): (Vec<_>, Vec<_>) =
            (self.ties.iter().map(tie).collect(), self.byes.iter().map(people).collect());
        json!({"title": self.title, "ties": ties, "byes": byes})
    }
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
    /// Whether another has the same points, so that the tie-breaks matter.
    pub is_level: bool,
    /// Forfeits and substitutions, in words.
    pub marks: String,
}

impl PublishedSeason {
    pub fn entrants(&self) -> impl Iterator<Item = PlayerId> {
        self.placings.iter().flat_map(|placing| placing.players.iter().copied())
    }
}

/// A page for each season, and an index of them.
pub fn season_pages(
    seasons: &[PublishedSeason],
    catalogue: &Catalogue,
    roll: &Roll,
) -> impl Iterator<Item = Page> {
    let path = |season: &PublishedSeason| format!("seasons/{}.html", season.number);
    let entry = |season: &PublishedSeason| json!({"path": path(season), "name": season.name, "game": season.game, "progress": season.progress});
    let index = json!({"seasons": seasons.iter().map(entry).collect::<Vec<_>>()});
    let tables = seasons.iter().map(move |season| {
        let people = |placing: &Placing| roll.in_order(&placing.players);
        let mut rows: Vec<_> = season.placings.iter().map(|row| (row, people(row))).collect();
        rows.sort_by(|(one, ones), (other, others)| {
            one.rank.cmp(&other.rank).then_with(|| roll.tie_order(ones, others))
        });
        let rows = rows.into_iter().map(|(row, players)| {
            let people: Vec<_> = players.into_iter().map(|id| roll.person(id)).collect();
            let figures = season.tie_breaks.iter().zip(&row.tie_breaks).filter(|_| row.is_level);
            let figures = figures.map(|(title, figure)| json!({"title": title, "figure": figure}));
            json!({"placing": row, "people": people, "figures": figures.collect::<Vec<_>>()})
        });
        let rounds = (1..).zip(&season.rounds).map(|(number, games)| {
            let games: Vec<_> = games.iter().filter_map(|&game| catalogue.stand_in(game)).collect();
            json!({"number": number, "games": games})
        });
        let facts = json!({
            "game": season.game,
            "format": season.format,
            "progress": season.progress,
            "shortfall": season.shortfall,
            "tie_break_list": season.tie_breaks.join("; "),
            "bracket": season.bracket.iter().map(|round| round.facts(roll)).collect::<Vec<_>>(),
            "remarks": season.remarks,
            "rows": rows.collect::<Vec<_>>(),
            "rounds": rounds.collect::<Vec<_>>(),
        });
        Page::new(path(season), "season", season.name.clone(), facts)
    });
    tables.chain([Page::new("seasons.html", "seasons", say!(roll.lang, "archive-seasons"), index)])
}
