//! `fourpost game import` and `fourpost game withdraw`

use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Context as _, Result, ensure};
use clap::Args;
use encoding_rs::Encoding;
use serde::Serialize;
use serde_json::json;

use super::context::{Context, print, print_json, read_input};
use super::game::{TermFlags, game_number};
use super::player_import::encoding;
use super::remark;
use crate::admin::game_import::{self, Import, ImportOptions, Importer, NameMatch};
use crate::chess::pgn;
use crate::club::{GameView, Transaction};
use crate::ids::GameId;
use crate::language::english;
use crate::server::Mailroom;
use crate::store::{is_damage, is_machine_fault};
use crate::text::likely_encoding;
use crate::wording::{Narrator, game_heading};

#[derive(Args)]
pub struct ImportArguments {
    /// The file, or - for standard input
    file: PathBuf,
    /// Go on with unfinished games at once, and write to their players
    #[arg(long)]
    live: bool,
    /// Keep unfinished games as annulled records, whoever played them
    #[arg(long, conflicts_with = "live")]
    annul_unfinished: bool,
    /// The players in turn order, in place of those that the file names
    #[arg(long, value_name = "NAME", num_args = 1.., value_delimiter = ',')]
    players: Vec<String>,
    /// Which member a name in the file means, as in "Müller, F.=Fritz Müller"; with nothing after the =, none
    #[arg(long = "name", value_name = "NAME=MEMBER", value_parser = name_and_member)]
    names: Vec<(String, String)>,
    /// The game, for a file that does not say; otherwise chess is assumed
    #[arg(long, value_name = "GAME")]
    game: Option<String>,
    /// An option of that game
    #[arg(long = "option", value_name = "OPT", requires = "game")]
    options: Vec<String>,
    /// The file's encoding, such as windows-1250, if names come out wrong
    #[arg(long, value_name = "NAME", value_parser = encoding)]
    encoding: Option<&'static Encoding>,
    /// The language of the file's piece letters, if a game can be read in two
    #[arg(long, value_name = "CODE", value_parser = pgn::PIECE_LETTERS.map(|(code, _)| code))]
    letters: Option<String>,
    /// Leave out the games that have a fault, list them, and take the rest
    #[arg(long)]
    skip_bad: bool,
    /// Add a game even if it has been imported before
    #[arg(long)]
    again: bool,
    /// Say what the file holds and who its players are, and import nothing
    #[arg(long)]
    pub dry_run: bool,
    #[command(flatten)]
    terms: TermFlags,
}

fn name_and_member(text: &str) -> Result<(String, String), String> {
    let (name, member) =
        text.rsplit_once('=').ok_or("write the name in the file, =, and the member")?;
    Ok((name.trim().into(), member.trim().into()))
}

/// Games are counted by their place in the file.
#[derive(Default, Serialize)]
struct ImportReport {
    ids: Vec<GameId>,
    dry_run: bool,
    encoding: &'static str,
    already_here: Vec<RepeatedGame>,
    skipped: Vec<SkippedGame>,
    names: Vec<NameMatch>,
}

#[derive(Serialize)]
struct RepeatedGame {
    game: usize,
    id: GameId,
}

#[derive(Serialize)]
struct SkippedGame {
    game: usize,
    reason: String,
}

impl ImportArguments {
    pub fn run(&self, context: &Context, mailroom: &Mailroom) -> Result<()> {
        let tx = &mailroom.club.tx();
        let report = self
            .import(mailroom)
            .with_context(|| format!("nothing was imported from {}", self.file.display()))?;
        for (name, _) in &self.names {
            if !report.names.iter().any(|found| found.name.to_lowercase() == name.to_lowercase()) {
                remark(format_args!(
                    "No new game has a player \"{name}\", so that --name was not used."
                ));
            }
        }
        let mut lines = Vec::new();
        for &id in &report.ids {
            let game = GameView::load(tx, id)?;
            if self.dry_run {
                let names = Narrator::new(&game, tx.zone).player_names().join(", ");
                lines.push(format!("{}: {names}", game_heading(english(), &game)));
                continue;
            } else if game.state.is_paused() {
                remark(format_args!(
                    "Game {id} is unfinished, and waits until `fourpost arbiter resume {id} --reason TEXT`."
                ));
            }
            lines.push(id.to_string());
        }
        if context.json {
            return print_json(&report);
        }
        lines.iter().try_for_each(|line| print(line))?;
        // Scripts read the numbers of a real import, so the rest goes to standard error.
        if self.dry_run {
            return print(&report.in_words());
        }
        remark(report.in_words());
        Ok(())
    }

    fn import(&self, mailroom: &Mailroom) -> Result<ImportReport> {
        let library = mailroom.club.tx().library()?;
        let fallback =
            self.game.as_deref().map(|name| library.load(name, &self.options)).transpose()?;
        let bytes = read_input(&self.file)?;
        let (text, encoding, _) =
            self.encoding.unwrap_or_else(|| likely_encoding(&bytes)).decode(&bytes);
        let records = pgn::read_each(&text, &library, fallback.as_ref(), self.letters.as_deref())?;
        ensure!(
            self.players.is_empty() || records.len() == 1,
            "--players needs a file of one game, and this has {}",
            records.len()
        );
        let options = ImportOptions {
            players: &self.players,
            names: &self.names,
            live: self.live,
            annul_unfinished: self.annul_unfinished,
            again: self.again,
            terms: self.terms.terms(),
        };
        let has_more = records.len() > 1;
        mailroom.check_clock()?;
        mailroom.write(|tx| {
            let mut importer = Importer::new(tx, &options)?;
            let mut report = ImportReport { dry_run: self.dry_run, ..ImportReport::default() };
            for (game, record) in (1..).zip(records) {
                let add = |record| importer.add(record).with_context(|| format!("game {game}"));
                match record.map_err(anyhow::Error::from).and_then(add) {
                    Ok(Import::Added(id)) => report.ids.push(id),
                    Ok(Import::AlreadyHere(id)) => {
                        report.already_here.push(RepeatedGame { game, id })
                    }
                    Err(error) if is_machine_fault(&error) || is_damage(&error) => {
                        return Err(error);
                    }
                    Err(error) if self.skip_bad => {
                        report.skipped.push(SkippedGame { game, reason: format!("{error:#}") });
                    }
                    Err(error) if has_more => {
                        anyhow::bail!("{error:#}\nWith --skip-bad, the other games are imported.")
                    }
                    Err(error) => return Err(error),
                }
            }
            Ok(ImportReport { names: importer.names(), encoding: encoding.name(), ..report })
        })
    }
}

impl ImportReport {
    fn in_words(&self) -> String {
        let mut lines = vec![format!("Read as {}.", self.encoding)];
        lines.extend(self.names.iter().map(name_in_words));
        lines.extend(self.already_here.iter().map(|RepeatedGame { game, id }| {
            format!("Game {game} of the file is already here as game {id}, and adds nothing.")
        }));
        lines.extend(self.skipped.iter().map(|skipped| format!("Left out: {}", skipped.reason)));
        lines.push(format!(
            "{}: {}. Already here: {}. Left out: {}.",
            if self.dry_run { "Nothing was imported. Games to add" } else { "Games added" },
            self.ids.len(),
            self.already_here.len(),
            self.skipped.len()
        ));
        lines.join("\n")
    }
}

fn name_in_words(NameMatch { name, member, is_new, perhaps }: &NameMatch) -> String {
    let guest = if *is_new { "is new, and is kept as a guest" } else { "is a guest already" };
    match member {
        Some(member) => format!("\"{name}\" is the member {member}."),
        None if perhaps.is_empty() => format!("\"{name}\" {guest}."),
        None => format!(
            "\"{name}\" {guest}. If it means {}, say so with --name \"{name}=MEMBER\", or later with `player merge`.",
            perhaps.join(" or ")
        ),
    }
}

#[derive(Args)]
pub struct WithdrawArguments {
    /// The games' numbers, or a run of them such as 12-40
    #[arg(value_name = "ID", value_parser = game_numbers, required = true)]
    ids: Vec<RangeInclusive<i64>>,
    /// List and publish them again
    #[arg(long)]
    undo: bool,
}

fn game_numbers(text: &str) -> Result<RangeInclusive<i64>, String> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let (first, last) = (game_number(first)?.0, game_number(last)?.0);
    (first <= last).then_some(first..=last).ok_or_else(|| "put the lower number first".into())
}

impl WithdrawArguments {
    pub fn run(self, context: &Context, tx: &Transaction) -> Result<()> {
        let change = |id| {
            if !self.undo {
                return game_import::withdraw(tx, id);
            }
            ensure!(tx.store.is_withdrawn(id)?, "game {id} is not withdrawn");
            tx.store.set_withdrawn(id, false)
        };
        let ids = self.ids.into_iter().flatten().map(GameId);
        let changed = tx.store.write(|| ids.map(change).collect::<Result<Vec<_>>>());
        let count = changed.context("nothing was changed")?.len();
        let state = if self.undo {
            "listed and published again"
        } else {
            "withdrawn from the lists and the archive"
        };
        context.show(&json!({"games": count, "withdrawn": !self.undo}), || match count {
            1 => format!("The game is {state}."),
            _ => format!("{count} games are {state}."),
        })
    }
}
