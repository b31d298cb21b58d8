//! `fourpost season`

mod bracket;
mod sheet;
mod terms;
mod view;

use anyhow::{Result, ensure};
use clap::Subcommand;
use serde_json::json;

use self::terms::SeasonFlags;
pub(super) use self::view::{SeasonReport, counted};
use super::context::{Context, columns, print};
use super::retiring::SeatFlags;
use crate::club::{Club, Reply, SecretaryAction};
use crate::language::english;
use crate::mail::Mailroom;
use crate::store::seasons::Withdrawal;
use crate::wording::entries;
use crate::wording::markup::bullets;
use crate::wording::seasons::{progress, withdrawal};

#[derive(Subcommand)]
pub enum LeagueCommand {
    /// Run a league or a knock-out: take entries, schedule its games, and show how it stands
    #[command(subcommand)]
    Season(SeasonCommand),
}

#[derive(Subcommand)]
pub enum SeasonCommand {
    /// Schedule a season, write to its players and start its games
    New {
        #[command(flatten)]
        flags: SeasonFlags,
        /// The entrants; for fixed pairs, each next to his partner
        #[arg(value_name = "PLAYER", required = true)]
        players: Vec<String>,
    },
    /// Invite every member to enter a season, which `season start` then begins
    Open {
        #[command(flatten)]
        flags: SeasonFlags,
        /// Words of your own for the invitation, such as when entries close
        #[arg(long, value_name = "TEXT")]
        note: Option<String>,
    },
    /// Enter a member who has asked you to, in a season that takes entries
    Enter {
        name: String,
        player: String,
        /// For fixed pairs, his partner, who is entered too and is not asked
        #[arg(long, value_name = "PLAYER")]
        partner: Option<String>,
    },
    /// Close the entries, draw the schedule, write to the players and start the games
    Start {
        name: String,
        /// Print the schedule, and change nothing
        #[arg(long)]
        dry_run: bool,
    },
    /// Give a season another name; nobody is written to
    Rename { name: String, new_name: String },
    /// Show a season's table, bracket or entries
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
    Resume {
        name: String,
        /// In a knock-out, let the games stand that began before an earlier result was changed
        #[arg(long)]
        as_played: bool,
    },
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

impl LeagueCommand {
    pub fn run(self, context: &Context) -> Result<()> {
        let Self::Season(action) = self;
        let is_dry_run = match &action {
            SeasonCommand::New { flags, .. } | SeasonCommand::Open { flags, .. } => flags.dry_run,
            SeasonCommand::Start { dry_run, .. }
            | SeasonCommand::Close { dry_run, .. }
            | SeasonCommand::Withdraw { dry_run, .. } => *dry_run,
            _ => false,
        };
        let mailroom = context.mailroom_or_copy(is_dry_run)?;
        let club = &mailroom.club;
        match action {
            SeasonCommand::New { flags, players } => {
                let open = SecretaryAction::OpenSeason(flags.proposal(club, players)?);
                change(context, &mailroom, &flags.name, is_dry_run, open, |report, _| {
                    report.opening(is_dry_run)
                })
            }
            SeasonCommand::Open { flags, note } => {
                let (proposal, words) =
                    (flags.proposal(club, Vec::new())?, note.filter(|it| !it.trim().is_empty()));
                let invite = SecretaryAction::InviteEntries { proposal, words };
                change(context, &mailroom, &flags.name, is_dry_run, invite, |report, _| {
                    report.invited(is_dry_run)
                })
            }
            SeasonCommand::Enter { name, player, partner } => {
                let enter = SecretaryAction::Enter { season: name.clone(), name: player, partner };
                change(context, &mailroom, &name, false, enter, |report, _| report.standings(false))
            }
            SeasonCommand::Start { name, dry_run } => {
                let start = SecretaryAction::StartSeason { name: name.clone() };
                change(context, &mailroom, &name, dry_run, start, |report, reply| match reply {
                    Reply::Drawn(left_out) if !left_out.is_empty() => {
                        let left_out = bullets("Left out:", entries::lines(english(), left_out));
                        format!("{}\n\n{left_out}", report.opening(dry_run))
                    }
                    _ => report.opening(dry_run),
                })
            }
            SeasonCommand::Rename { name, new_name } => {
                let rename = SecretaryAction::RenameSeason { name, new_name: new_name.clone() };
                change(context, &mailroom, &new_name, false, rename, |report, _| {
                    format!("The season is now called {}.", report.table.name)
                })
            }
            SeasonCommand::Show { name, games, csv } => {
                ensure!(!(csv && context.json), "choose one of --csv and --json");
                let report = club.store.snapshot(|| SeasonReport::named(&club.tx(), &name))?;
                match csv {
                    true => print(&sheet::csv(&report)?),
                    false => context.show(&report.json(), || report.standings(games)),
                }
            }
            SeasonCommand::List => list(context, club),
            SeasonCommand::Resume { name, as_played } => {
                let started = mailroom.manage(match as_played {
                    true => SecretaryAction::UpholdTies { name },
                    false => SecretaryAction::ResumeSeason { name },
                })?;
                let ids = started.games();
                context.show(&json!({ "ids": ids }), || match ids.len() {
                    0 if as_played => "The games stand as they were played.".into(),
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
                            "{}{}\n\n{}",
                            if dry_run { "Here is what would happen.\n\n" } else { "" },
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
    if let Reply::Drawn(left_out) = &reply {
        value["left_out"] = json!(left_out);
    }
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
            table.players().to_string(),
            format!(
                "{}: {}",
                if table.closed { "closed" } else { "open" },
                progress(english(), table)
            ),
        ]
    };
    context.show(&reports.iter().map(SeasonReport::json).collect::<Vec<_>>(), || {
        match reports.is_empty() {
            true => "There are no seasons; `fourpost season new` starts one, and `season open` invites entries.".into(),
            false => {
                columns(["Name", "Game", "Format", "Players", "State"], reports.iter().map(row))
            }
        }
    })
}
