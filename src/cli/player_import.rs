//! `fourpost player import`

use anyhow::{Context as _, Result};
use clap::Args;
use encoding_rs::Encoding;
use itertools::Itertools;
use serde_json::json;

use super::context::Context;
use super::files::Input;
use super::remark;
use super::terminal::{columns, confirm};
use crate::admin::member_import::{self, ImportedMember, MemberImport};
use crate::admin::member_list::{self, ListLayout, ListOptions};
use crate::club::Transaction;
use crate::language::english;
use crate::server::Mailroom;

#[derive(Args)]
pub struct ListArguments {
    /// A workbook, CSV, vCard or text file, or - for standard input
    file: Input,
    /// Say what the file holds, and import nobody
    #[arg(long)]
    dry_run: bool,
    /// Import the good rows, and list the others
    #[arg(long)]
    skip_bad: bool,
    /// The file's encoding, such as windows-1250 or koi8-r, if names come out wrong
    #[arg(long, value_name = "NAME", value_parser = encoding)]
    encoding: Option<&'static Encoding>,
    /// The column of names, by its heading, number or letter; give it twice for first names and surnames
    #[arg(long, value_name = "COLUMN")]
    name_column: Vec<String>,
    /// The column of mail addresses
    #[arg(long, value_name = "COLUMN")]
    address_column: Option<String>,
    /// Take the list's ratings as each member's starting rating in this game
    #[arg(long, value_name = "GAME")]
    ratings: Option<String>,
    /// The column of ratings
    #[arg(long, value_name = "COLUMN", requires = "ratings")]
    rating_column: Option<String>,
    /// Take no status, language or time zone from this column
    #[arg(long, value_name = "COLUMN")]
    ignore_column: Vec<String>,
    /// The sheet of a workbook that has several lists
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
    /// Send the new members the welcome letter
    #[arg(long)]
    welcome: bool,
}

pub fn encoding(name: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(name.as_bytes())
        .ok_or("encodings have names like utf-8, utf-16le, windows-1250, koi8-r or macintosh")
}

impl ListArguments {
    pub fn run(self, context: &Context, mailroom: &Mailroom) -> Result<()> {
        let game = self.ratings.map(|name| mailroom.club.tx().rules(&name, &[])).transpose()?;
        let options = ListOptions {
            encoding: self.encoding,
            name: self.name_column,
            address: self.address_column,
            rating: self.rating_column,
            wants_ratings: game.is_some(),
            sheet: self.sheet,
            ignored: self.ignore_column,
        };
        let in_file = || self.file.path.display().to_string();
        let list = member_list::members(&self.file.read()?, &options).with_context(in_file)?;
        let reading = reading(&list.layout);
        let rated_game = game.as_ref().map(|game| game.name());
        let names = list.members.iter().map(|it| &it.name);
        let accented = names.filter(|it| !it.is_ascii()).join("\n");
        let is_guessed = self.encoding.is_none() && !list.layout.encoding.starts_with("UTF");
        if is_guessed && !accented.is_empty() && !self.dry_run {
            confirm(&format!(
                "This list is not Unicode, so its names may be misread:\n{accented}\n\
                 If any is wrong, save the list as .xlsx, or give its --encoding. Are they right?"
            ))?;
        }
        mailroom.check_clock()?;
        let import = |tx: &Transaction| {
            let done = member_import::import(tx, &list, rated_game, self.skip_bad)?;
            if self.welcome {
                done.welcome_letters(tx)?;
            }
            Ok(done)
        };
        let MemberImport { members, skipped } =
            (mailroom.club.store.write_unless(self.dry_run, || mailroom.write(import)))
                .inspect_err(|_| remark(format_args!("{reading}\n")))
                .with_context(in_file)?;

        let added = members.iter().filter(|member| member.is_new).count();
        let rated = members.iter().filter(|member| member.listed.rating.is_some()).count();
        let verb = if self.dry_run { "To add" } else { "Added" };
        let mut done = format!("{verb}: {added}. Members already: {}.", members.len() - added);
        done.extend(game.map(|game| format!(" Starting ratings in {}: {rated}.", game.title())));
        done.extend((!skipped.is_empty()).then(|| format!(" Left out: {}.", skipped.len())));
        done.extend(self.welcome.then(|| format!(" Welcome letters: {added}.")));
        done.extend(self.dry_run.then_some(" This was a dry run: nothing was changed."));
        let value = json!({
            "done": done, "dry_run": self.dry_run, "read": list.layout, "members": members, "skipped": skipped,
        });
        context.show(&value, || {
            let table = columns(["Line", "Name", "Address", "Remarks"], members.iter().map(row));
            let left_out = skipped.iter().map(|fault| format!("Left out {fault}\n"));
            format!("{reading}\n\n{table}\n\n{}{done}", left_out.collect::<String>())
        })
    }
}

fn row(ImportedMember { listed, is_new, old_games, unset }: &ImportedMember) -> [String; 4] {
    let mut remarks = vec![if *is_new { "new" } else { "a member already" }.to_owned()];
    remarks.extend((*old_games > 0).then(|| format!("old games under this name: {old_games}")));
    remarks.extend(listed.rating.map(|rating| format!("starts at {rating}")));
    remarks.extend(listed.ignored_addresses.iter().map(|address| format!("{address} is ignored")));
    remarks.extend(unset.iter().cloned());
    [listed.line.to_string(), listed.name.clone(), listed.address.clone(), remarks.join("; ")]
}

/// How the list was read, so that the secretary can see a wrong choice.
fn reading(layout: &ListLayout) -> String {
    let (lang, encoding) = (english(), layout.encoding);
    let mut lines = vec![match layout.headings_line {
        Some(line) => format!("Read as {encoding}, with the headings on line {line}."),
        None => format!("Read as {encoding}, with no headings."),
    }];
    lines.push(format!("Names: {}.", lang.list(&layout.name_columns)));
    lines.push(format!("Addresses: {}.", layout.address_column));
    lines.extend(layout.rating_column.iter().map(|column| format!("Ratings: {column}.")));
    let above = layout.ignored_lines.iter().map(|line| format!("line {line}"));
    let ignored: Vec<String> = layout.ignored_columns.iter().cloned().chain(above).collect();
    lines.extend((!ignored.is_empty()).then(|| format!("Ignored: {}.", lang.list(&ignored))));
    if layout.rating_column.is_none() && !layout.ignored_ratings.is_empty() {
        lines.push(format!(
            "The ratings in {} were not taken; --ratings GAME makes them starting ratings.",
            lang.list(&layout.ignored_ratings)
        ));
    }
    lines.join("\n")
}
