//! A season, for the secretary and for scripts.

use anyhow::Result;
use itertools::Itertools;
use serde::Serialize;
use serde_json::{Value, json};

use super::bracket::BracketView;
use crate::cli::terminal::{columns, counted};
use crate::club::seasons::{self, is_passed_over, seated};
use crate::club::{GameView, SeasonRow, SeasonTable, Transaction};
use crate::ids::GameId;
use crate::language::{Worded, english};
use crate::league::Progress;
use crate::store::seasons::{Fixture, Season};
use crate::store::{Membership, Player, variant_name};
use crate::wording::seasons::{progress, remarks, section_title};
use crate::wording::{Narrator, cups, entries, in_english, markup};

pub struct SeasonReport {
    pub table: SeasonTable,
    games: Vec<GameLine>,
}

#[derive(Serialize)]
struct GameLine {
    round: u32,
    /// None until it starts.
    id: Option<GameId>,
    /// The entrants, in seat order.
    players: Vec<String>,
    /// The game's own, or `unstarted`.
    status: String,
    state: String,
    #[serde(skip)]
    progress: Progress,
}

impl GameLine {
    fn new(
        tx: &Transaction,
        season: &Season,
        fixture: &Fixture,
        entrants: &[Player],
    ) -> Result<Self> {
        let (round, id, progress) = (fixture.round, fixture.game, fixture.progress);
        let (players, status, state) = match id.map(|id| GameView::load(tx, id)).transpose()? {
            Some(game) => {
                (starters(tx, &game)?, variant_name(game.state.status()), state_of(tx, &game))
            }
            None => {
                let names = seated(fixture, entrants).into_iter().map(|it| it.name.clone());
                (names.collect(), "unstarted".into(), why_unstarted(season, fixture, entrants))
            }
        };
        Ok(Self { round, id, players, status, state, progress })
    }

    fn cells(&self) -> [String; 4] {
        let id = self.id.map_or("-".into(), |id| format!("#{id}"));
        [self.round.to_string(), id, self.players.join(", "), self.state.clone()]
    }
}

/// The members who began a game. Another may since have taken the place of one in the season.
fn starters(tx: &Transaction, game: &GameView) -> Result<Vec<String>> {
    let players = game.state.chairs.iter().filter_map(|chair| chair.starter?.player());
    players.map(|id| Ok(tx.store.player(id)?.name)).collect()
}

/// In words, a game's result or whose turn it is, with any substitutes.
fn state_of(tx: &Transaction, game: &GameView) -> String {
    let narrator = Narrator::new(game, tx.zone);
    let mut state = narrator.whose_turn();
    for (seat, chair) in game.state.seats().zip(&game.state.chairs) {
        if chair.holder != chair.starter {
            let title = game.rules.seat_title(seat);
            state += &format!(" Substitute for {title}: {}.", narrator.name(chair.holder));
        }
    }
    state
}

fn why_unstarted(season: &Season, fixture: &Fixture, entrants: &[Player]) -> String {
    match seated(fixture, entrants).iter().find(|it| it.membership == Membership::Suspended) {
        _ if fixture.progress == Progress::Cancelled => "Not played, after a withdrawal.".into(),
        _ if season.is_closed => "Never started.".into(),
        Some(player) => format!("Waits while {} is suspended.", player.name),
        None if is_passed_over(fixture, entrants) => "Its players have left the club.".into(),
        None => "Waits for earlier games.".into(),
    }
}

fn game_list<'a>(games: impl Iterator<Item = &'a GameLine>) -> String {
    columns(["Round", "Game", "Players in turn order", "State"], games.map(GameLine::cells))
}

pub fn row_name(row: &SeasonRow) -> String {
    english().list(&row.names)
}

impl SeasonReport {
    pub fn named(tx: &Transaction, name: &str) -> Result<Self> {
        Self::new(tx, &seasons::named(tx.store, name).map_err(|error| in_english(error, tx.zone))?)
    }

    fn shortfall(&self) -> Option<String> {
        self.table.shortfall().map(|shortfall| shortfall.words(english()))
    }

    pub fn new(tx: &Transaction, season: &Season) -> Result<Self> {
        let table = SeasonTable::load(tx, season)?;
        let entrants = seasons::entrants(tx.store, season)?;

        let fixtures = tx.store.fixtures(season.id)?;
        let games = fixtures.iter().map(|fixture| GameLine::new(tx, season, fixture, &entrants));
        Ok(Self { table, games: games.collect::<Result<_>>()? })
    }

    pub fn json(&self) -> Value {
        let named = |row: &SeasonRow| {
            let mut value = json!(row);
            value["name"] = json!(row_name(row));
            value
        };
        let mut value = json!(self.table);
        value["shortfall"] = json!(self.shortfall());
        value["final"] = json!(self.table.is_final());
        value["rows"] = self.table.rows.iter().map(named).collect();
        value["format"] = json!(self.table.format.to_string());
        value["bracket"] =
            json!(self.table.bracket.as_ref().map(|it| BracketView::new(&self.table, it)));
        value["games"] = json!(self.games);
        value
    }

    fn heading(&self) -> String {
        let SeasonTable { name, title, options, format, limit, .. } = &self.table;
        let options = options.iter().map(|option| format!(", {option}")).collect::<String>();
        let limit = limit.map(|limit| format!(", {} at a time", counted(limit, "game")));
        format!("{name}: {title}{options}, {format}{}", limit.unwrap_or_default())
    }

    fn small_print(&self) -> String {
        if self.table.format.is_cup() {
            return markup::plain(&cups::rules(english(), self.table.format));
        }
        if self.table.format.is_match() {
            return self.table.format.words(english());
        }
        let tie_breaks = self.table.tie_breaks.iter().join(", ");
        let shortfall = self.shortfall().map(|it| format!("The schedule is not quite even. {it}"));
        let shortfall = shortfall.map(|text| format!("\n{}", textwrap::fill(&text, 80)));
        format!("Tie-breaks: {tie_breaks}.{}", shortfall.unwrap_or_default())
    }

    fn ranking(&self) -> String {
        if let Some(bracket) = &self.table.bracket {
            return markup::plain(&cups::with_verdict(english(), &self.table, bracket));
        }
        let row = |row: &SeasonRow| {
            let figures = row.tie_breaks.iter().join(" / ");
            [
                row.rank.to_string(),
                row_name(row),
                row.points.to_string(),
                row.played.to_string(),
                row.won.to_string(),
                row.drawn.to_string(),
                row.lost.to_string(),
                if self.table.is_level(row) { figures } else { String::new() },
                remarks(english(), row),
            ]
        };
        let heading =
            ["No.", "Name", "Points", "Played", "Won", "Drawn", "Lost", "Tie-breaks", "Notes"];
        self.by_section(|rows| columns(heading, rows.iter().map(row)))
    }

    fn by_section(&self, shown: impl Fn(&[SeasonRow]) -> String) -> String {
        let part = |(section, rows)| match section_title(english(), &self.table, section) {
            Some(title) => format!("{title}\n{}", shown(rows)),
            None => shown(rows),
        };
        self.table.parts().map(part).join("\n\n")
    }

    /// Without tie-breaks, so that it fits the width of a letter.
    pub fn in_short(&self) -> String {
        if self.table.entries.is_some() || self.table.bracket.is_some() {
            return markup::plain(&crate::wording::seasons::ranking(english(), &self.table));
        }
        let row = |row: &SeasonRow| {
            let name = row_name(row) + if row.withdrawn { " (withdrawn)" } else { "" };
            [row.rank.to_string(), name, row.points.to_string(), row.played.to_string()]
        };
        let rows = self
            .by_section(|rows| columns(["No.", "Name", "Points", "Played"], rows.iter().map(row)));
        let table = &self.table;
        format!("{} ({}), with {}:\n\n{rows}", table.name, table.title, progress(english(), table))
    }

    pub fn standings(&self, with_games: bool) -> String {
        if let Some(entered) = &self.table.entries {
            let list = markup::plain(&entries::listed(english(), &self.table, entered));
            return format!("{}\n{list}", self.heading());
        }
        let state = match () {
            () if self.table.is_final() => "Final",
            () if self.table.closed => "Closed",
            () => "Open",
        };
        let mut parts = vec![
            format!("{}\n{state}: {}.", self.heading(), progress(english(), &self.table)),
            self.ranking(),
            self.small_print(),
        ];
        parts.extend(with_games.then(|| game_list(self.games.iter())));
        parts.join("\n\n")
    }

    pub fn invited(&self, dry_run: bool) -> String {
        format!(
            "{}\nEvery active member {} invited.\n`fourpost season show {:?}` lists the entries,\nand `season start` with that name draws the schedule.",
            self.heading(),
            if dry_run { "would be" } else { "is" },
            self.table.name
        )
    }

    pub fn opening(&self, dry_run: bool) -> String {
        let (table, heading, small_print) = (&self.table, self.heading(), self.small_print());
        if let Some(bracket) = &table.bracket {
            let (players, ties) = (table.players(), counted(bracket.ties.len(), "tie"));
            let size =
                format!("{players} players, {ties} in {}.", counted(bracket.rounds(), "round"));
            return format!("{heading}\n{size}\n\n{}\n\n{small_print}", self.ranking());
        }
        let divided = (table.sections.len() > 1 && !table.format.is_match())
            .then(|| format!(" in {} sections", table.sections.len()));
        let size = format!(
            "{} players{}, {} in {}.",
            table.players(),
            divided.unwrap_or_default(),
            counted(self.games.len(), "game"),
            counted(table.rounds.len(), "round")
        );
        let line = |game: &GameLine| {
            let [round, id, players, _] = game.cells();
            let start = match game.id {
                None => "later".into(),
                Some(_) if dry_run => "at once".into(),
                Some(_) => format!("now, as {id}"),
            };
            [round, players, start]
        };
        let schedule =
            columns(["Round", "Players in turn order", "Starts"], self.games.iter().map(line));
        format!("{heading}\n{size}\n\n{schedule}\n\n{small_print}")
    }

    pub fn closing(&self, dry_run: bool) -> String {
        let (table, is) = (&self.table, if dry_run { "would be" } else { "is" });
        if table.entries.is_some() {
            return format!("{} {is} called off.", table.name);
        }
        let closed = format!("{} {is} closed, with {}.", table.name, progress(english(), table));
        if table.is_final() {
            return format!("{closed} The final table:\n\n{}", self.ranking());
        }
        let unfinished = self.games.iter().filter(|game| game.progress == Progress::Playing);
        format!(
            "{closed}\n\n{}\n\nThese games go on, and count when they end. To settle one, \
             `fourpost arbiter analyse ID` assesses it,\nand `arbiter result` or `arbiter annul` \
             ends it. The final table is sent after the last.",
            game_list(unfinished)
        )
    }
}
