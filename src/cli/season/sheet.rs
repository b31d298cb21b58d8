//! A season's table as CSV.

use anyhow::Result;

use crate::club::seasons::SeasonRow;
use crate::league::TieBreak;

const HEADING: &str =
    "rank,name,points,played,won,drawn,lost,forfeits,won_by_forfeit,substitutions";

/// An apostrophe makes a spreadsheet take for text what could be a formula or a number. Where lists are written
/// with semicolons, a cell can also begin after one of those.
fn as_text(name: &str) -> String {
    let cell = |cell: &str| match cell.trim_start().chars().next() {
        Some(first) if !first.is_alphabetic() => format!("'{cell}"),
        _ => cell.to_owned(),
    };
    name.split(';').map(cell).collect::<Vec<_>>().join(";")
}

pub fn csv(tie_breaks: &[TieBreak], rows: &[(String, SeasonRow)]) -> Result<String> {
    let mut sheet = csv::Writer::from_writer(Vec::new());
    let tie_breaks = tie_breaks.iter().map(|tie_break| tie_break.to_string().replace('-', "_"));
    sheet.write_record(
        HEADING.split(',').map(String::from).chain(tie_breaks.map(|name| format!("tie_{name}"))),
    )?;
    for (name, row) in rows {
        let counts = [
            row.played,
            row.won,
            row.drawn,
            row.lost,
            row.forfeits,
            row.won_by_forfeit,
            row.substitutions,
        ];
        let cells = [row.rank.to_string(), as_text(name), row.points.to_string()].into_iter();
        let figures = row.tie_breaks.iter().map(f64::to_string);
        sheet.write_record(cells.chain(counts.map(|count| count.to_string())).chain(figures))?;
    }
    let text = String::from_utf8(sheet.into_inner()?)?;
    // Without a byte order mark, Excel garbles every letter outside ASCII.
    Ok(if text.is_ascii() { text } else { format!("\u{feff}{text}") })
}
