//! `fourpost season`

mod bracket;
mod sheet;
mod terms;
mod view;

use anyhow::{Result, ensure};
use clap::Subcommand;
use serde_json::{Value, json};

use self::terms::SeasonFlags;
use super::context::Context;
use super::player::SeatFlags;
use super::terminal::{columns_or, counted, print};
use crate::club::seasons::{self, SeasonProposal, Team};
use crate::club::{Club, Decision, Transaction, members};
use crate::language::english;
use crate::server::{self, Mailroom};
use crate::store::seasons::Withdrawal;
use crate::wording::entries;
use crate::wording::markup::bullets;
use crate::wording::seasons::{progress, withdrawal};

pub(super) use self::view::SeasonReport;

#[derive(Subcommand)]
pub enum SeasonCommand {
    /// Schedule a season, write to its players and start its games
    New {
        #[command(flatten)]
        flags: SeasonFlags,
        /// The entrants; for fixed pairs, each next to his partner
        #[arg(value_name = "PLAYER", required_unless_present = "teams")]
        players: Vec<String>,
        /// For a match, give this twice, with the players in board order and partners next to each other
        #[arg(long = "team", value_name = "\"NAME: PLAYER, PLAYER\"", value_parser = terms::team)]
        #[arg(conflicts_with_all = ["players", "format", "sections", "tie_breaks"])]
        teams: Vec<Team>,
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
    /// Take one entrant out; his games that have not started are never played
    ///
    /// His finished games stand, unless he has played less than half of his games in a league.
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
    /// Give a withdrawn entrant's unplayed games to another player, and in a league those that were struck too
    Replace { name: String, player: String, replacement: String },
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

impl SeasonCommand {
    pub fn run(self, context: &Context) -> Result<()> {
        let is_dry_run = match &self {
            Self::New { flags, .. } | Self::Open { flags, .. } => flags.dry_run,
            Self::Start { dry_run, .. }
            | Self::Close { dry_run, .. }
            | Self::Withdraw { dry_run, .. } => *dry_run,
            _ => false,
        };
        let mailroom = context.mailroom()?;
        let club = &mailroom.club;
        let change = SeasonChange { context, mailroom: &mailroom, dry_run: is_dry_run };
        match self {
            Self::New { flags, players, teams } => {
                let proposal = SeasonProposal { teams, ..flags.proposal(club, players)? };
                let open = |tx: &Transaction| seasons::open(tx, &proposal);
                change.of(&flags.name, open, |it| it.opening(is_dry_run))
            }
            Self::Open { flags, note } => {
                let proposal = flags.proposal(club, Vec::new())?;
                let words = note.filter(|it| !it.trim().is_empty());
                let invite = |tx: &Transaction| seasons::invite(tx, &proposal, words);
                change.of(&flags.name, invite, |it| it.invited(is_dry_run))
            }
            Self::Enter { name, player, partner } => {
                let enter = |tx: &Transaction| {
                    seasons::enter_in_person(tx, &name, &player, partner.as_deref())
                };
                change.of(&name, enter, |it| it.standings(false))
            }
            Self::Start { name, dry_run } => {
                let start = |tx: &Transaction| seasons::start(tx, seasons::named(tx.store, &name)?);
                change.with_result(&name, start, |report, left_out, value| {
                    value["left_out"] = json!(left_out);
                    let lines =
                        (!left_out.is_empty()).then(|| entries::lines(english(), &left_out));
                    let list = lines.map(|lines| format!("\n\n{}", bullets("Left out:", lines)));
                    report.opening(dry_run) + &list.unwrap_or_default()
                })
            }
            Self::Rename { name, new_name } => {
                let text =
                    |it: &SeasonReport| format!("The season is now called {}.", it.table.name);
                change.of(&new_name, |tx| seasons::rename(tx.store, &name, &new_name), text)
            }
            Self::Show { name, games, csv } => {
                ensure!(!(csv && context.json), "choose one of --csv and --json");
                let report = club.store.snapshot(|| SeasonReport::named(&club.tx(), &name))?;
                match csv {
                    true => print(&sheet::csv(&report.table)?),
                    false => context.show(&report.json(), || report.standings(games)),
                }
            }
            Self::List => list(context, club),
            Self::Resume { name, as_played } => {
                let resume = if as_played { seasons::uphold } else { seasons::resume };
                let mut ids =
                    mailroom.decide(|tx| resume(tx, &seasons::named(tx.store, &name)?))?;
                ids.extend(server::start_waiting_games(&mailroom)?.0);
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
            Self::Withdraw { name, player, seats, void, dry_run } => {
                let results = if void { Withdrawal::ResultsVoid } else { Withdrawal::ResultsStand };
                let withdraw =
                    |tx: &Transaction| seasons::withdraw(tx, &name, &player, results, seats.fate());
                change.with_result(&name, withdraw, |season, report, _| {
                    let Some(report) = report else { return season.standings(false) };
                    let lead = if dry_run { "Here is what would happen.\n\n" } else { "" };
                    let games = withdrawal(english(), &report, false);
                    format!("{lead}{games}\n\n{}", season.standings(false))
                })
            }
            Self::Replace { name, player, replacement } => {
                let replace = |tx: &Transaction| {
                    let old = members::named(tx.store, &player)?;
                    let new = members::named(tx.store, &replacement)?;
                    let season = seasons::named(tx.store, &name)?;
                    Ok((seasons::replace(tx, &season, &old, &new)?, new.name))
                };
                change.with_result(&name, replace, |season, (games, new), _| {
                    let games = counted(games, "game");
                    format!("{new} takes {games}.\n\n{}", season.standings(false))
                })
            }
            Self::Close { name, dry_run } => {
                change.of(&name, |tx| seasons::close(tx, &name), |report| report.closing(dry_run))
            }
        }
    }
}

/// Changes a season, and says how many letters that writes, since a mailbox may send only so many a day.
struct SeasonChange<'a> {
    context: &'a Context,
    mailroom: &'a Mailroom,
    dry_run: bool,
}

impl SeasonChange<'_> {
    fn of(
        &self,
        name: &str,
        work: impl FnOnce(&Transaction) -> Decision<()>,
        text: impl FnOnce(&SeasonReport) -> String,
    ) -> Result<()> {
        self.with_result(name, work, |report, (), _| text(report))
    }

    /// `text` may add to the JSON as well.
    fn with_result<T>(
        &self,
        name: &str,
        work: impl FnOnce(&Transaction) -> Decision<T>,
        text: impl FnOnce(&SeasonReport, T, &mut Value) -> String,
    ) -> Result<()> {
        let Self { mailroom, dry_run, .. } = *self;
        let (club, store) = (&mailroom.club, &mailroom.club.store);
        let change = || store.noting_letters(|| mailroom.decide(work));
        let report = || SeasonReport::named(&club.tx(), name);
        let ((result, first_letters), later_letters, report) = match dry_run {
            true => store
                .dry_run(|| Ok((change()?, letters_of_waiting_games(&club.tx())?, report()?)))?,
            false => (
                store.write(change)?,
                server::start_waiting_games(mailroom)?.1,
                store.snapshot(report)?,
            ),
        };
        let letters = first_letters.len() + later_letters;
        let mut value = report.json();
        (value["letters"], value["dry_run"]) = (letters.into(), dry_run.into());
        let text = text(&report, result, &mut value);
        let queued = counted(letters, "letter");
        let outcome = match (dry_run, letters) {
            (true, _) => format!("Nothing was changed. Without --dry-run, this queues {queued}."),
            (false, 0) => String::new(),
            (false, _) => format!("Queued {queued}."),
        };
        self.context.show(&value, || format!("{text}\n\n{outcome}"))
    }
}

/// For a dry run, which starts them all in one transaction, and so does not spend time on writing the letters.
fn letters_of_waiting_games(tx: &Transaction) -> Result<usize> {
    let mut letters = 0;
    while seasons::start_more(tx)?.is_some() {
        letters += tx.notices.take().len();
    }
    Ok(letters)
}

fn list(context: &Context, club: &Club) -> Result<()> {
    let tx = club.tx();
    let reports: Vec<_> = tx.store.snapshot(|| {
        tx.store.seasons()?.iter().map(|season| SeasonReport::new(&tx, season)).collect()
    })?;
    let row = |SeasonReport { table, .. }: &SeasonReport| {
        let state = if table.closed { "closed" } else { "open" };
        [
            table.name.clone(),
            table.game.clone(),
            table.format.to_string(),
            table.players().to_string(),
            format!("{state}: {}", progress(english(), table)),
        ]
    };
    let none = "There are no seasons; `fourpost season new` starts one, and `season open` \
                invites entries.";
    let heading = ["Name", "Game", "Format", "Players", "State"];
    let values: Vec<_> = reports.iter().map(SeasonReport::json).collect();
    context.show(&values, || columns_or(none, heading, reports.iter().map(row)))
}
