//! Printing text, boards and tables, showing progress, and asking yes or no.

use std::io::{BufReader, IsTerminal, Seek, Write};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use itertools::Itertools;
use serde::Serialize;
use textwrap::core::display_width;

use crate::diagram::{self, Scene};
use crate::text::printable;

pub fn print(text: &str) -> Result<()> {
    Ok(writeln!(std::io::stdout(), "{}", printable(text.trim_end_matches('\n')))?)
}

pub fn print_json(value: &impl Serialize) -> Result<()> {
    Ok(writeln!(std::io::stdout(), "{}", serde_json::to_string(value)?)?)
}

/// In colour at a terminal, unless NO_COLOR is set.
pub fn print_board(scene: &Scene) -> Result<()> {
    let is_plain = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
        || std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    let is_coloured = std::io::stdout().is_terminal() && !is_plain;
    let drawn = if is_coloured { diagram::coloured(scene) } else { diagram::diagram(scene) };
    Ok(std::io::stdout().write_all(drawn.as_bytes())?)
}

/// Asks at a terminal, and fails unless the answer is yes. A script is not asked.
pub fn confirm(question: &str) -> Result<()> {
    if !std::io::stdin().is_terminal() {
        return Ok(());
    }
    write!(std::io::stderr(), "{} [y/N] ", printable(question))?;
    let mut answer = String::new();
    std::io::stdin().read_line(&mut answer)?;
    let is_yes = ["y", "yes"].contains(&answer.trim().to_lowercase().as_str());
    anyhow::ensure!(is_yes, "nothing was changed");
    Ok(())
}

/// "1 game", "2 games"
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Rows under a heading, each column as wide as its widest cell.
pub fn columns<const N: usize>(
    heading: [&str; N],
    rows: impl IntoIterator<Item = [String; N]>,
) -> String {
    let rows: Vec<[String; N]> = [heading.map(String::from)].into_iter().chain(rows).collect();
    let widths = rows.iter().fold([0; N], widened);
    rows.iter().map(|row| table_line(row, widths)).join("\n")
}

/// As [`columns`], or else a sentence that says that there are no rows.
pub fn columns_or<const N: usize>(
    if_none: &str,
    heading: [&str; N],
    rows: impl IntoIterator<Item = [String; N]>,
) -> String {
    let mut rows = rows.into_iter().peekable();
    if rows.peek().is_none() { if_none.into() } else { columns(heading, rows) }
}

/// As [`columns`], for more rows than should be held in memory. They wait in a file until the widths are known.
pub fn print_columns<const N: usize>(
    heading: [&str; N],
    rows: impl Iterator<Item = Result<[String; N]>>,
) -> Result<()> {
    let (mut held, mut widths) = (tempfile::spooled_tempfile(1 << 20), [0; N]);
    for row in [Ok(heading.map(String::from))].into_iter().chain(rows) {
        let row = row?;
        widths = widened(widths, &row);
        held.write_all(&serde_json::to_vec(&row[..])?)?;
    }
    held.rewind()?;
    let mut out = std::io::BufWriter::new(std::io::stdout());
    for row in serde_json::Deserializer::from_reader(BufReader::new(held)).into_iter() {
        let row: Vec<String> = row?;
        writeln!(out, "{}", printable(&table_line(&row, widths)))?;
    }
    Ok(out.flush()?)
}

/// Prints a JSON array, without holding its items.
pub fn print_json_array(items: impl Iterator<Item = Result<impl Serialize>>) -> Result<()> {
    let mut out = std::io::BufWriter::new(std::io::stdout());
    write!(out, "[")?;
    for (index, item) in items.enumerate() {
        write!(out, "{}{}", if index == 0 { "" } else { "," }, serde_json::to_string(&item?)?)?;
    }
    writeln!(out, "]")?;
    Ok(out.flush()?)
}

fn widened<const N: usize>(widths: [usize; N], row: &[String; N]) -> [usize; N] {
    std::array::from_fn(|column| widths[column].max(display_width(&row[column])))
}

fn table_line<const N: usize>(row: &[String], widths: [usize; N]) -> String {
    let padded = |(cell, width): (&String, usize)| {
        format!("{cell}{}", " ".repeat(width.saturating_sub(display_width(cell))))
    };
    row.iter().zip(widths).map(padded).join("  ").trim_end().to_owned()
}

/// Shown only at a terminal.
pub fn progress_bar(what: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {bar:30} {pos}/{len}")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::no_length()
        .with_style(style)
        .with_message(what)
        .with_finish(indicatif::ProgressFinish::AndClear)
}

/// A bar for work that tells how much is done, and how much there is in all. It goes when this is dropped.
pub fn progress(what: &'static str) -> impl Fn(usize, usize) {
    let bar = progress_bar(what);
    move |done, all| {
        bar.set_length(all as u64);
        bar.set_position(done as u64);
    }
}
