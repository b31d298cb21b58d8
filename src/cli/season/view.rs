//! A season, for the secretary and for scripts.

use anyhow::Result;
use serde::Serialize;
use serde_json::{Value, json};

use crate::cli::context::columns;
use crate::league::Progress;
use crate::service::Desk;
use crate::service::seasons::{SeasonRow, SeasonTable, counted, is_passed_over, seated};
use crate::store::seasons::{Fixture, Season};
use crate::store::{GameId, Membership, Player};

pub struct Report {
    pub table: SeasonTable,
    /// The table's rows, each with its name.
    pub rows: Vec<(String, SeasonRow)>,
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
    status: &'static str,
    state: String,
    #[serde(skip)]
    progress: Progress,
}

impl GameLine {
    fn new(desk: &Desk, season: &Season, fixture: &Fixture, entrants: &[Player]) -> Result<Self> {
        let players = seated(fixture, entrants);
        let (status, state) = match fixture.game {
            Some(id) => state_of(desk, id)?,
            None if season.is_closed => ("unstarted", "Never started.".into()),
            None if !is_passed_over(fixture, entrants) => {
                ("unstarted", "Waits for earlier games.".into())
            }
            None => match players.iter().find(|player| player.standing == Membership::Suspended) {
                Some(player) => ("unstarted", format!("Waits while {} is suspended.", player.name)),
                None => ("unstarted", "Its players have left the club.".into()),
            },
        };
        let players = players.iter().map(|player| player.name.clone()).collect();
        let (round, id, progress) = (fixture.round, fixture.game, fixture.progress);
        Ok(Self { round, id, players, status, state, progress })
    }

    fn cells(&self) -> [String; 4] {
        let id = self.id.map_or("-".into(), |id| format!("#{id}"));
        [self.round.to_string(), id, self.players.join(", "), self.state.clone()]
    }
}

/// A game's status, and in words its result or whose turn it is, with any substitutes.
fn state_of(desk: &Desk, id: GameId) -> Result<(&'static str, String)> {
    let open = desk.open(id)?;
    let (table, names) = (open.state(), desk.names(open.state(), [])?);
    let narrator = open.narrator(&names, &desk.club.zone);
    let mut state = narrator.whose_turn();
    for (seat, chair) in table.seats().into_iter().zip(&table.chairs) {
        if chair.holder != chair.starter {
            let title = open.sitting.rules.seat_title(seat);
            state += &format!(" Substitute for {title}: {}.", narrator.name(chair.holder));
        }
    }
    Ok((table.status(), state))
}

fn game_list<'a>(games: impl Iterator<Item = &'a GameLine>) -> String {
    columns(["Round", "Game", "Players in turn order", "State"], games.map(GameLine::cells))
}

impl Report {
    pub fn new(desk: &Desk, season: &Season) -> Result<Self> {
        let (table, entrants) = (desk.season_table(season)?, desk.entrants(season)?);
        let named = |row: &SeasonRow| Ok((desk.row_name(row)?, row.clone()));
        let rows = table.rows.iter().map(named).collect::<Result<_>>()?;
        let fixtures = desk.store.fixtures(season.id)?;
        let games = fixtures.iter().map(|fixture| GameLine::new(desk, season, fixture, &entrants));
        Ok(Self { table, rows, games: games.collect::<Result<_>>()? })
    }

    pub fn json(&self) -> Value {
        let named = |(name, row): &(String, SeasonRow)| {
            let mut value = json!(row);
            value["name"] = json!(name);
            value
        };
        let mut value = json!(self.table);
        value["final"] = json!(self.table.is_final());
        value["rows"] = self.rows.iter().map(named).collect();
        value["games"] = json!(self.games);
        value
    }

    fn heading(&self) -> String {
        let table = &self.table;
        let options = table.options.iter().map(|option| format!(", {option}")).collect::<String>();
        let limit = table.limit.map(|limit| format!(", {} at a time", counted(limit, "game")));
        format!(
            "{}: {}{options}, {}{}",
            table.name,
            table.title,
            table.format,
            limit.unwrap_or_default()
        )
    }

    fn small_print(&self) -> String {
        let tie_breaks: Vec<_> = self.table.tie_breaks.iter().map(ToString::to_string).collect();
        let shortfall = self.table.shortfall.as_ref().map(|shortfall| {
            format!(
                "\n{}",
                textwrap::fill(&format!("The schedule is not quite even. {shortfall}"), 80)
            )
        });
        format!("Tie-breaks: {}.{}", tie_breaks.join(", "), shortfall.unwrap_or_default())
    }

    fn ranking(&self) -> String {
        let row = |(name, row): &(String, SeasonRow)| {
            let is_level =
                self.rows.iter().filter(|(_, other)| other.points == row.points).count() > 1;
            let figures: Vec<_> = row.tie_breaks.iter().map(f64::to_string).collect();
            [
                row.rank.to_string(),
                name.clone(),
                row.points.to_string(),
                row.played.to_string(),
                row.won.to_string(),
                row.drawn.to_string(),
                row.lost.to_string(),
                if is_level && row.played > 0 { figures.join(" / ") } else { String::new() },
                row.marks(),
            ]
        };
        let heading =
            ["No.", "Name", "Points", "Played", "Won", "Drawn", "Lost", "Tie-breaks", "Notes"];
        columns(heading, self.rows.iter().map(row))
    }

    pub fn standings(&self, with_games: bool) -> String {
        let state = match () {
            () if self.table.is_final() => "Final",
            () if self.table.closed => "Closed",
            () => "Open",
        };
        let mut parts = vec![
            format!("{}\n{state}: {}.", self.heading(), self.table.progress_in_words()),
            self.ranking(),
            self.small_print(),
        ];
        parts.extend(with_games.then(|| game_list(self.games.iter())));
        parts.join("\n\n")
    }

    pub fn opening(&self, dry_run: bool) -> String {
        let table = &self.table;
        let size = format!(
            "{} players, {} in {}.",
            table.rows.len() * table.format.entrants_a_row(),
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
        format!("{}\n{size}\n\n{schedule}\n\n{}", self.heading(), self.small_print())
    }

    pub fn closing(&self, dry_run: bool) -> String {
        let (table, is) = (&self.table, if dry_run { "would be" } else { "is" });
        let closed = format!("{} {is} closed, with {}.", table.name, table.progress_in_words());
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
