//! Workbooks and address books, as rows.

use std::io::Cursor;

use calamine::{Data, DataType, Reader};

use super::MembersError;
use super::table::Row;
use crate::reading::decode;

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0")
}

/// The rows of the sheet that is named, or else of the only one with addresses.
pub fn workbook(bytes: &[u8], wanted: Option<&str>) -> Result<Vec<Row>, MembersError> {
    let unreadable = |error: calamine::Error| MembersError::Workbook(error.to_string());
    let mut book = calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(unreadable)?;
    let shown = |cell: &Data| if cell.is_error() { String::new() } else { cell.to_string() };
    let mut lists = Vec::new();
    for name in book.sheet_names() {
        let range = book.worksheet_range(&name).map_err(unreadable)?;
        let (top, left) = range.start().unwrap_or_default();
        let mut rows = Vec::new();
        for (cells, line) in range.rows().zip(top as usize + 1..) {
            if cells.iter().any(|cell| *cell != Data::Empty) {
                // Columns keep the letters that the spreadsheet shows.
                let margin = (0..left).map(|_| String::new());
                rows.push(Row::new(line, margin.chain(cells.iter().map(shown))));
            }
        }
        rows.retain(|row| row.filled().next().is_some());
        lists.extend(rows.iter().any(Row::has_address).then_some((name, rows)));
    }
    let names = lists.iter().map(|(name, _)| format!("\"{name}\"")).collect::<Vec<_>>().join(", ");
    lists.retain(|(name, _)| wanted.is_none_or(|it| it.to_lowercase() == name.to_lowercase()));
    match lists.pop() {
        Some((_, rows)) if lists.is_empty() => Ok(rows),
        None if names.is_empty() => Err(MembersError::Empty),
        _ => Err(MembersError::WhichSheet(names)),
    }
}

pub fn is_vcard(text: &str) -> bool {
    text.trim_start().get(..11).is_some_and(|start| start.eq_ignore_ascii_case("BEGIN:VCARD"))
}

/// A row for each card, with its name and its addresses, the preferred one first.
pub fn vcards(text: &str) -> Vec<Row> {
    let mut properties: Vec<(usize, String)> = Vec::new();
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
        addresses.sort_by_key(|(is_preferred, _)| !is_preferred);
        let addresses: Vec<String> = addresses.into_iter().map(|it| it.1).collect();
        let remarks: Vec<String> =
            values("CATEGORIES").chain(values("NOTE")).map(|it| it.1).collect();
        Row::new(card[0].0, [name.unwrap_or_default(), addresses.join(" "), remarks.join(" ")])
    };
    [Row::new(0, ["Name", "Email", "Note"])].into_iter().chain(cards.map(row)).collect()
}

fn is_quoted_printable(line: &str) -> bool {
    line.split(':').next().is_some_and(|it| it.to_uppercase().contains("QUOTED-PRINTABLE"))
}

/// The value of a line such as `item1.EMAIL;TYPE=pref:a@b`, if it has that name, and whether it is preferred.
fn value(line: &str, name: &str) -> Option<(bool, String)> {
    let (head, value) = line.split_once(':')?;
    let head = head.to_uppercase();
    head.split(';').next()?.rsplit('.').next().filter(|own| *own == name)?;
    let charset = head.split(';').find_map(|it| it.strip_prefix("CHARSET="));
    let value = match is_quoted_printable(line) {
        true => decode::charset(&decode::transfer(value.as_bytes(), "quoted-printable"), charset),
        false => value.into(),
    };
    Some((head.contains("PREF"), value.replace("\\n", " ").replace('\\', "")))
}
