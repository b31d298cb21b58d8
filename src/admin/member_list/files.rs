//! Workbooks and address books, as rows.

use std::io::Cursor;

use calamine::{Data, DataType, Font, Reader, SheetVisible, Sheets};

use super::MembersError;
use super::table::{Row, cleaned};
use crate::reading::decode;

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0")
}

/// The rows of the sheet that is named, or else of the only one with addresses, if that is not hidden.
pub fn workbook(bytes: &[u8], wanted: Option<&str>) -> Result<Vec<Row>, MembersError> {
    let unreadable = |error: calamine::Error| MembersError::Workbook(error.to_string());
    let mut book = calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(unreadable)?;
    let mut lists = Vec::new();
    for sheet in book.sheets_metadata().to_vec() {
        let mut rows = sheet_rows(&mut book, &sheet.name).map_err(unreadable)?;
        rows.retain(|row| row.filled().next().is_some());
        // Every row is as wide as the sheet, so that a column may lack its heading.
        let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        rows.iter_mut().for_each(|row| row.cells.resize(width, String::new()));
        lists.extend(rows.iter().any(Row::has_address).then_some((sheet, rows)));
    }
    let names =
        lists.iter().map(|(it, _)| format!("\"{}\"", it.name)).collect::<Vec<_>>().join(", ");
    lists.retain(|(sheet, _)| match wanted {
        Some(name) => name.to_lowercase() == sheet.name.to_lowercase(),
        None => sheet.visible == SheetVisible::Visible,
    });
    match lists.pop() {
        Some((_, rows)) if lists.is_empty() => Ok(rows),
        None if names.is_empty() => Err(MembersError::Empty),
        _ => Err(MembersError::WhichSheet(names)),
    }
}

/// Only an .xlsx file tells us what is struck out.
fn sheet_rows(book: &mut Sheets<Cursor<&[u8]>>, sheet: &str) -> Result<Vec<Row>, calamine::Error> {
    let mut rows: Vec<Row> = Vec::new();
    let mut add = |index: usize, column: usize, cell: &Data, is_struck: bool| {
        let text = cell.to_string();
        if cell.is_error() || text.trim().is_empty() {
            return;
        }
        let row = match rows.last_mut() {
            Some(row) if row.line == index + 1 => row,
            _ => rows.push_mut(Row::new(index + 1, [""])),
        };
        // Columns keep the letters that the spreadsheet shows.
        row.cells.resize(row.cells.len().max(column + 1), String::new());
        row.cells[column] = cleaned(&text);
        row.struck.extend(is_struck.then_some(column));
    };
    // A range holds a whole grid, which one stray cell in a sheet's far corner would make too large for memory.
    if let Sheets::Xlsx(book) = book
        && let Ok(mut reader) = book.worksheet_cells_reader(sheet)
    {
        while let Some((cell, style)) = reader.next_cell_with_style_id()? {
            let (row, column) = cell.get_position();
            let font = reader.styles().get(style).and_then(|style| style.font.as_ref());
            let is_struck = font.is_some_and(Font::has_strikethrough);
            add(row as usize, column as usize, &cell.get_value().clone().into(), is_struck);
        }
    } else {
        let range = book.worksheet_range(sheet)?;
        let (top, left) = range.start().unwrap_or_default();
        range
            .used_cells()
            .for_each(|(y, x, it)| add(top as usize + y, left as usize + x, it, false));
    }
    Ok(rows)
}

pub fn is_vcard(text: &str) -> bool {
    text.trim_start().get(..11).is_some_and(|start| start.eq_ignore_ascii_case("BEGIN:VCARD"))
}

/// A row for each card, with its name and its addresses, the preferred one first.
pub fn vcards(text: &str) -> Vec<Row> {
    let mut properties: Vec<(usize, String)> = Vec::new();
    // Files that were joined keep their byte order marks, and may have had no last line end.
    let text = text.replace('\u{feff}', "").replace("END:VCARDBEGIN:", "BEGIN:");
    for (number, line) in (1..).zip(text.lines()) {
        match (properties.last_mut(), line.strip_prefix([' ', '\t'])) {
            (Some((_, last)), _) if last.ends_with('=') && is_quoted_printable(last) => {
                last.extend(["\n", line])
            }
            (Some((_, last)), Some(rest)) => last.push_str(rest),
            _ => properties.push((number, line.into())),
        }
    }
    let cards =
        properties.chunk_by(|_, (_, next)| !is_vcard(next)).filter(|card| is_vcard(&card[0].1));
    let row = |card: &[(usize, String)]| {
        let values = |name| card.iter().filter_map(move |(_, line)| value(line, name));
        let in_parts = values("N").map(|(_, name)| {
            let mut parts: Vec<&str> = name.split(';').take(3).collect();
            parts.rotate_left(1);
            parts.join(" ")
        });
        // An address book gives a card without a name its address instead.
        let mut names = values("FN").map(|it| it.1).chain(in_parts);
        let name = names.find(|it| !it.trim().is_empty() && !it.contains('@'));
        let mut addresses: Vec<_> = values("EMAIL").collect();
        addresses.sort_by_key(|(rank, _)| *rank);
        let addresses: Vec<String> = addresses.into_iter().map(|it| it.1).collect();
        let death = values("DEATHDATE").map(|it| format!("died {}", it.1));
        let remarks: Vec<String> =
            values("CATEGORIES").chain(values("NOTE")).map(|it| it.1).chain(death).collect();
        Row::new(card[0].0, [name.unwrap_or_default(), addresses.join(" "), remarks.join(" ")])
    };
    [Row::new(0, ["Name", "Email", "Note"])].into_iter().chain(cards.map(row)).collect()
}

fn is_quoted_printable(line: &str) -> bool {
    line.split(':').next().is_some_and(|it| it.to_uppercase().contains("QUOTED-PRINTABLE"))
}

/// The value of a line such as `item1.EMAIL;TYPE=pref:a@b`, if it has that name, and its rank, from 1 for the
/// most preferred.
fn value(line: &str, name: &str) -> Option<(u8, String)> {
    let (head, value) = line.split_once(':')?;
    let head = head.to_uppercase();
    head.split(';').next()?.rsplit('.').next().filter(|own| *own == name)?;
    let charset = head.split(';').find_map(|it| it.strip_prefix("CHARSET="));
    let value = match is_quoted_printable(line) {
        true => decode::charset(&decode::transfer(value.as_bytes(), "quoted-printable"), charset),
        false => value.into(),
    };
    let rank = head.split(';').find_map(|it| it.strip_prefix("PREF=")?.parse().ok());
    let rank = rank.unwrap_or(if head.contains("PREF") { 1 } else { u8::MAX });
    Some((rank, value.replace("\\n", " ").replace('\\', "")))
}
