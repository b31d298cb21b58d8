//! `fourpost season`

mod sheet;
mod view;

use anyhow::{Result, ensure};
use clap::{Args, Subcommand};
use serde_json::json;

use self::view::Report;
use super::context::{Context, columns, print};
use super::game::TermFlags;
use super::position::Variant;
use crate::league::{Format, TieBreak};
use crate::service::seasons::{Proposal, counted};
use crate::service::{Club, Desk};
use crate::wording::listed;

#[derive(Subcommand)]
pub enum Command {
    /// Run a league: schedule its games, and show its table
    #[command(subcommand)]
    Season(Action),
}

#[derive(Subcommand)]
pub enum Action {
    /// Schedule a season, write to its players and start its games
    New(NewArguments),
    /// Show a season's table
    Show {
        name: String,
        /// List its games too, round by round
        #[arg(long)]
        games: bool,
        /// Print the table for a spreadsheet
        #[arg(long, conflicts_with = "games")]
        csv: bool,
    },
    /// List the seasons
    List,
    /// Start the games that waited for a player whose suspension has been lifted
    Resume { name: String },
    /// Start no more games, send the players the table, and list the unfinished games for the arbiter
    ///
    /// Unfinished games go on until they end or are ruled on, and still count. A season cannot be opened again.
    Close {
        name: String,
        /// Say what closing would leave unfinished, and change nothing
        #[arg(long)]
        dry_run: bool,
    },
}

#[derive(Args)]
pub struct NewArguments {
    /// What the season is called, such as "Spring 2027"
    name: String,
    #[command(flatten)]
    variant: Variant,
    /// The entrants; for fixed pairs, each next to his partner
    #[arg(value_name = "PLAYER", required = true)]
    players: Vec<String>,
    /// For teams, whist (the default) or pairs; for two players, round-robin (the default) or double-round-robin;
    /// for four-way Corner Chess, tables
    #[arg(long, value_name = "F")]
    format: Option<Format>,
    /// The most games that a player has at once; without it, every round starts now
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
    /// The tie-breaks in order; the default is head-to-head,sonneborn-berger,wins,fewest-forfeits
    #[arg(long, value_name = "T,T", value_delimiter = ',')]
    tie_breaks: Vec<TieBreak>,
    /// Print the schedule, and change nothing
    #[arg(long)]
    dry_run: bool,
    #[command(flatten)]
    terms: TermFlags,
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        let (Self::Season(action), club) = (self, context.club()?);
        match action {
            Action::New(arguments) => arguments.run(context, &club),
            Action::Show { name, games, csv } => {
                ensure!(!(csv && context.json), "choose one of --csv and --json");
                let desk = club.desk();
                let report =
                    club.store.snapshot(|| Report::new(&desk, &desk.season_named(&name)?))?;
                match csv {
                    true => print(&sheet::csv(&report.table.tie_breaks, &report.rows)?),
                    false => context.show(&report.json(), || report.standings(games)),
                }
            }
            Action::List => list(context, &club),
            Action::Resume { name } => {
                let ids = club.write(|desk| desk.start_ready_games(&desk.season_named(&name)?))?;
                context.show(&json!({ "ids": ids }), || match ids.len() {
                    0 => "No game can start now; `fourpost season show NAME --games` says why."
                        .into(),
                    count => {
                        let numbers = listed(ids.iter().map(|id| format!("#{id}")));
                        format!("Started {}: {numbers}.", counted(count, "game"))
                    }
                })
            }
            Action::Close { name, dry_run } => {
                let close =
                    |desk: &Desk| Report::new(desk, &desk.close_season(desk.season_named(&name)?)?);
                change(context, &club, dry_run, close, |report| report.closing(dry_run))
            }
        }
    }
}

impl NewArguments {
    fn run(&self, context: &Context, club: &Club) -> Result<()> {
        let proposal = Proposal {
            name: &self.name,
            game: club.rules(&self.variant.game, &self.variant.options)?,
            players: &self.players,
            terms: self.terms.terms(),
            format: self.format,
            tie_breaks: &self.tie_breaks,
            limit: self.limit,
        };
        let open = |desk: &Desk| Report::new(desk, &desk.open_season(&proposal)?);
        change(context, club, self.dry_run, open, |report| report.opening(self.dry_run))
    }
}

/// Does `work`, or only tries it, and says how many letters it writes: a mailbox may send only so many a day.
fn change(
    context: &Context,
    club: &Club,
    dry_run: bool,
    work: impl FnOnce(&Desk) -> Result<Report>,
    text: impl FnOnce(&Report) -> String,
) -> Result<()> {
    let counting = || {
        let last = club.store.last_letter_id()?;
        Ok((work(&club.desk())?, club.store.letters_after(last)?.len()))
    };
    let (report, letters) =
        if dry_run { club.store.rehearse(counting) } else { club.store.write(counting) }?;
    let mut value = report.json();
    (value["letters"], value["dry_run"]) = (letters.into(), dry_run.into());
    let outcome = match (dry_run, counted(letters, "letter")) {
        (true, letters) => {
            format!("Nothing was changed. Without --dry-run, this queues {letters}.")
        }
        (false, _) if letters == 0 => String::new(),
        (false, letters) => format!("Queued {letters}."),
    };
    context.show(&value, || format!("{}\n\n{outcome}", text(&report)))
}

fn list(context: &Context, club: &Club) -> Result<()> {
    let desk = club.desk();
    let reports = club.store.snapshot(|| {
        club.store
            .seasons()?
            .iter()
            .map(|season| Report::new(&desk, season))
            .collect::<Result<Vec<_>>>()
    })?;
    let row = |Report { table, .. }: &Report| {
        [
            table.name.clone(),
            table.game.clone(),
            table.format.to_string(),
            (table.rows.len() * table.format.entrants_a_row()).to_string(),
            format!(
                "{}: {}",
                if table.closed { "closed" } else { "open" },
                table.progress_in_words()
            ),
        ]
    };
    context.show(&reports.iter().map(Report::json).collect::<Vec<_>>(), || {
        match reports.is_empty() {
            true => "There are no seasons; `fourpost season new` starts one.".into(),
            false => {
                columns(["Name", "Game", "Format", "Players", "State"], reports.iter().map(row))
            }
        }
    })
}
