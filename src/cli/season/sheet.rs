//! A season's table, bracket or entries as CSV.

use anyhow::Result;
use itertools::Itertools;

use super::bracket::{BracketView, SideView, TieView};
use super::view;
use crate::club::{Entry, SeasonTable};
use crate::store::variant_name;

type Sheet = csv::Writer<Vec<u8>>;

const HEADING: &str =
    "rank,name,points,played,won,drawn,lost,forfeits,won_by_forfeit,substitutions";

/// An apostrophe makes a spreadsheet take for text what could be a formula or a number. Where lists are written
/// with semicolons, a cell can also begin after one of those.
fn as_text(name: &str) -> String {
    let cell = |cell: &str| match cell.trim_start().chars().next() {
        Some(first) if !first.is_alphabetic() => format!("'{cell}"),
        _ => cell.to_owned(),
    };
    name.split(';').map(cell).join(";")
}

pub fn csv(table: &SeasonTable) -> Result<String> {
    let mut sheet = csv::Writer::from_writer(Vec::new());
    match (&table.entries, &table.bracket) {
        (Some(entries), _) => write_entries(&mut sheet, entries)?,
        (_, Some(bracket)) => write_bracket(&mut sheet, &BracketView::new(table, bracket))?,
        _ => write_table(&mut sheet, table)?,
    }
    let text = String::from_utf8(sheet.into_inner()?)?;
    // Without a byte order mark, Excel garbles every letter outside ASCII.
    Ok(if text.is_ascii() { text } else { format!("\u{feff}{text}") })
}

fn write_entries(sheet: &mut Sheet, entries: &[Entry]) -> Result<()> {
    sheet.write_record(["name", "partner", "status"])?;
    for Entry { name, partner, status, .. } in entries {
        let partner = partner.as_deref().map(as_text).unwrap_or_default();
        sheet.write_record([as_text(name), partner, variant_name(status)])?;
    }
    Ok(())
}

/// A row for each bye, and for each place in each tie.
fn write_bracket(sheet: &mut Sheet, bracket: &BracketView) -> Result<()> {
    sheet.write_record(["round", "tie", "seed", "name", "awaits", "status", "winner", "games"])?;
    for side in &bracket.byes {
        sheet.serialize((1, "", side.seed, as_text(&side.name), "", "bye", "", ""))?;
    }
    for TieView { round, number, sides, awaits, games, status, winner } in &bracket.ties {
        let games = games.iter().join(" ");
        for SideView { seed, name, .. } in sides {
            let won = if *winner == Some(*seed) { "yes" } else { "" };
            sheet.serialize((round, number, seed, as_text(name), "", status, won, &games))?;
        }
        for earlier in awaits {
            sheet.serialize((round, number, "", "", earlier, status, "", ""))?;
        }
    }
    Ok(())
}

/// A season with sections or teams has one more column, at the end.
fn write_table(sheet: &mut Sheet, table: &SeasonTable) -> Result<()> {
    let tie_breaks = table.tie_breaks.iter().map(|it| format!("tie_{it}").replace('-', "_"));
    let is_divided = table.sections.len() > 1;
    let last = is_divided.then(|| if table.format.is_match() { "team" } else { "section" }.into());
    sheet.write_record(HEADING.split(',').map(String::from).chain(tie_breaks).chain(last))?;
    for row in &table.rows {
        let counts = [
            row.played,
            row.won,
            row.drawn,
            row.lost,
            row.forfeits,
            row.won_by_forfeit,
            row.substitutions,
        ];
        let cells = [row.rank.to_string(), as_text(&view::row_name(row)), row.points.to_string()]
            .into_iter();
        let section = is_divided.then(|| as_text(&table.sections[row.section].name));
        let figures = row.tie_breaks.iter().map(f64::to_string).chain(section);
        sheet.write_record(cells.chain(counts.map(|count| count.to_string())).chain(figures))?;
    }
    Ok(())
}
