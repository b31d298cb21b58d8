//! `fourpost game import` and `fourpost game withdraw`

use std::ops::RangeInclusive;

use anyhow::{Context as _, Result, bail, ensure};
use clap::Args;
use encoding_rs::Encoding;
use serde_json::json;

use super::context::Context;
use super::files::Input;
use super::game::{TermFlags, game_number};
use super::player_import::encoding;
use super::remark;
use super::terminal::{print, print_json, progress};
use crate::admin::game_import::{self, ImportOptions, ImportReport, NameMatch, RepeatedGame};
use crate::chess::pgn;
use crate::club::Transaction;
use crate::ids::GameId;
use crate::server::Mailroom;
use crate::text::likely_encoding;

#[derive(Args)]
pub struct ImportArguments {
    /// The file, or - for standard input
    file: Input,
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
    dry_run: bool,
    #[command(flatten)]
    terms: TermFlags,
}

fn name_and_member(text: &str) -> Result<(String, String), String> {
    let (name, member) =
        text.rsplit_once('=').ok_or("write the name in the file, =, and the member")?;
    Ok((name.trim().into(), member.trim().into()))
}

impl ImportArguments {
    pub fn run(&self, context: &Context, mailroom: &Mailroom) -> Result<()> {
        let (report, encoding) = self
            .import(mailroom)
            .with_context(|| format!("cannot import {}", self.file.path.display()))?;
        for (name, _) in &self.names {
            if !report.names.iter().any(|found| found.name.to_lowercase() == name.to_lowercase()) {
                remark(format_args!(
                    "No new game has a player \"{name}\", so that --name was not used."
                ));
            }
        }
        for id in &report.paused {
            remark(format_args!(
                "Game {id} is unfinished, and waits until `fourpost arbiter resume {id} --reason TEXT`."
            ));
        }
        if context.json {
            let mut value = json!(report);
            (value["dry_run"], value["encoding"]) = (self.dry_run.into(), encoding.into());
            return print_json(&value);
        }
        let summary = format!("Read as {encoding}.\n{}", summary(&report, self.dry_run));
        if self.dry_run {
            return report.headings.iter().chain([&summary]).try_for_each(|line| print(line));
        }
        // Scripts read the numbers of a real import, so the rest goes to standard error.
        report.ids.iter().try_for_each(|id| print(&id.to_string()))?;
        remark(summary);
        Ok(())
    }

    /// Also returns the name of the file's encoding.
    fn import(&self, mailroom: &Mailroom) -> Result<(ImportReport, &'static str)> {
        let library = mailroom.club.tx().library()?;
        let fallback =
            self.game.as_deref().map(|name| library.load(name, &self.options)).transpose()?;
        let bytes = self.file.read()?;
        let (text, encoding, has_errors) =
            self.encoding.unwrap_or_else(|| likely_encoding(&bytes)).decode(&bytes);
        if let Some(at) = text.lines().position(|it| has_errors && it.contains('\u{fffd}')) {
            bail!(
                "line {} is not text in {}; if files were joined, import each by itself",
                at + 1,
                encoding.name()
            );
        }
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
            skip_bad: self.skip_bad,
            dry_run: self.dry_run,
            terms: self.terms.terms(),
        };
        let report = game_import::import(mailroom, records, &options, progress("Importing"))?;
        Ok((report, encoding.name()))
    }
}

fn summary(report: &ImportReport, is_dry_run: bool) -> String {
    let mut lines = Vec::from_iter(report.names.iter().map(name_in_words));
    lines.extend(report.already_here.iter().map(|RepeatedGame { game, id }| {
        format!("Game {game} of the file is already here as game {id}, and adds nothing.")
    }));
    lines.extend(report.skipped.iter().map(|skipped| format!("Left out: {}", skipped.reason)));
    lines.push(format!(
        "{}: {}. Already here: {}. Left out: {}.",
        if is_dry_run { "Nothing was imported. Games to add" } else { "Games added" },
        report.ids.len(),
        report.already_here.len(),
        report.skipped.len()
    ));
    lines.join("\n")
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
