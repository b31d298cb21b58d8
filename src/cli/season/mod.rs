//! `fourpost season`

mod sheet;
mod view;

use anyhow::{Result, ensure};
use clap::{Args, Subcommand};
use serde_json::json;

pub(super) use self::view::{SeasonReport, counted};
use super::context::{Context, columns, print};
use super::game::TermFlags;
use super::position::{StartFlags, Variant};
use super::retiring::SeatFlags;
use crate::club::seasons::SeasonProposal;
use crate::club::{Club, Reply, SecretaryAction, Terms};
use crate::language::english;
use crate::league::{Format, TieBreak};
use crate::mail::Mailroom;
use crate::store::seasons::Withdrawal;
use crate::wording::seasons::{progress, withdrawal};

#[derive(Subcommand)]
pub enum LeagueCommand {
    /// Run a league: schedule its games, and show its table
    #[command(subcommand)]
    Season(SeasonCommand),
}

#[derive(Subcommand)]
pub enum SeasonCommand {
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
    /// Take one entrant out; his finished games stand, and those not started are never played
    Withdraw {
        name: String,
        player: String,
        #[command(flatten)]
        seats: SeatFlags,
        /// Strike all his games from the table; the ratings keep them
        #[arg(long)]
        void: bool,
        /// Say what would become of his games, and change nothing
        #[arg(long)]
        dry_run: bool,
    },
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
    #[command(flatten)]
    start: StartFlags,
}

impl LeagueCommand {
    pub fn run(self, context: &Context) -> Result<()> {
        let Self::Season(action) = self;
        let is_dry_run = match &action {
            SeasonCommand::New(arguments) => arguments.dry_run,
            other => matches!(
                other,
                SeasonCommand::Close { dry_run: true, .. }
                    | SeasonCommand::Withdraw { dry_run: true, .. }
            ),
        };
        let mailroom = context.mailroom_or_copy(is_dry_run)?;
        let club = &mailroom.club;
        match action {
            SeasonCommand::New(arguments) => arguments.run(context, &mailroom),
            SeasonCommand::Show { name, games, csv } => {
                ensure!(!(csv && context.json), "choose one of --csv and --json");
                let report = club.store.snapshot(|| SeasonReport::named(&club.tx(), &name))?;
                match csv {
                    true => print(&sheet::csv(&report.table.tie_breaks, &report.rows)?),
                    false => context.show(&report.json(), || report.standings(games)),
                }
            }
            SeasonCommand::List => list(context, club),
            SeasonCommand::Resume { name } => {
                let started = mailroom.manage(SecretaryAction::ResumeSeason { name })?;
                let ids = started.games();
                context.show(&json!({ "ids": ids }), || match ids.len() {
                    0 => "No game can start now; `fourpost season show NAME --games` says why."
                        .into(),
                    count => {
                        let numbers = english().list(ids.iter().map(|id| format!("#{id}")));
                        format!("Started {}: {numbers}.", counted(count, "game"))
                    }
                })
            }
            SeasonCommand::Withdraw { name, player, seats, void, dry_run } => {
                let results = if void { Withdrawal::ResultsVoid } else { Withdrawal::ResultsStand };
                let (season, fate) = (name.clone(), seats.fate());
                let withdraw = SecretaryAction::Withdraw { season, name: player, results, fate };
                change(context, &mailroom, &name, dry_run, withdraw, |season, reply| match reply {
                    Reply::Withdrawn(report) => {
                        format!(
                            "{}\n\n{}",
                            withdrawal(english(), report, false),
                            season.standings(false)
                        )
                    }
                    _ => season.standings(false),
                })
            }
            SeasonCommand::Close { name, dry_run } => {
                let close = SecretaryAction::CloseSeason { name: name.clone() };
                change(context, &mailroom, &name, dry_run, close, |report, _| {
                    report.closing(dry_run)
                })
            }
        }
    }
}

impl NewArguments {
    fn run(self, context: &Context, mailroom: &Mailroom) -> Result<()> {
        let rules = mailroom.club.tx().rules(&self.variant.game, &self.variant.options)?;
        let proposal = SeasonProposal {
            name: self.name.clone(),
            terms: Terms { start: self.start.read(&rules)?, ..self.terms.terms() },
            rules,
            players: self.players,
            format: self.format,
            tie_breaks: self.tie_breaks,
            limit: self.limit,
        };
        let open = SecretaryAction::OpenSeason(proposal);
        change(context, mailroom, &self.name, self.dry_run, open, |report, _| {
            report.opening(self.dry_run)
        })
    }
}

/// Does `action`, and says how many letters it writes: a mailbox may send only so many a day.
/// For a dry run, `mailroom` is a copy.
fn change(
    context: &Context,
    mailroom: &Mailroom,
    name: &str,
    dry_run: bool,
    action: SecretaryAction,
    text: impl FnOnce(&SeasonReport, &Reply) -> String,
) -> Result<()> {
    let club = &mailroom.club;
    let counting = || {
        let (reply, letters) = club.store.noting_letters(|| mailroom.manage(action))?;
        Ok((SeasonReport::named(&club.tx(), name)?, reply, letters.len()))
    };
    let (report, reply, letters) = club.store.write(counting)?;
    let mut value = report.json();
    (value["letters"], value["dry_run"]) = (letters.into(), dry_run.into());
    let outcome = match (dry_run, counted(letters, "letter")) {
        (true, letters) => {
            format!("Nothing was changed. Without --dry-run, this queues {letters}.")
        }
        (false, _) if letters == 0 => String::new(),
        (false, letters) => format!("Queued {letters}."),
    };
    context.show(&value, || format!("{}\n\n{outcome}", text(&report, &reply)))
}

fn list(context: &Context, club: &Club) -> Result<()> {
    let tx = club.tx();
    let reports = club.store.snapshot(|| {
        club.store
            .seasons()?
            .iter()
            .map(|season| SeasonReport::new(&tx, season))
            .collect::<Result<Vec<_>>>()
    })?;
    let row = |SeasonReport { table, .. }: &SeasonReport| {
        [
            table.name.clone(),
            table.game.clone(),
            table.format.to_string(),
            (table.rows.len() * table.format.entrants_a_row()).to_string(),
            format!(
                "{}: {}",
                if table.closed { "closed" } else { "open" },
                progress(english(), table)
            ),
        ]
    };
    context.show(&reports.iter().map(SeasonReport::json).collect::<Vec<_>>(), || {
        match reports.is_empty() {
            true => "There are no seasons; `fourpost season new` starts one.".into(),
            false => {
                columns(["Name", "Game", "Format", "Players", "State"], reports.iter().map(row))
            }
        }
    })
}
