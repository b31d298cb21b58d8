//! A list of members, as a spreadsheet saves it.

use std::collections::HashMap;

use crate::text::address::address;
use crate::text::fold::{Phrases, clip};
use crate::text::{decode, tidy};

const WHOLE_NAME: Phrases = Phrases(
    "name|fullname|displayname|player|playername|member|membername|nom|nombre|nome|naam|namn|navn|spieler|mitglied",
);
const FIRST_NAME: Phrases = Phrases(
    "first|firstname|firstnames|forename|forenames|givenname|christianname|vorname|prénom|prenom|voornaam|förnamn",
);
const LAST_NAME: Phrases = Phrases(
    "last|lastname|surname|familyname|nachname|familienname|nomdefamille|apellido|apellidos|cognome|achternaam|efternamn",
);
const MAIL: Phrases = Phrases(
    "email|mail|courriel|correo|epost|emailadres|adressemail|adresseemail|playeremail|memberemail|contactemail|primaryemail",
);

#[derive(Clone, Debug, PartialEq)]
pub struct ListedMember {
    /// Where the row starts in the file, counted from 1.
    pub line: usize,
    pub name: String,
    pub address: String,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum MembersError {
    #[error("this is a workbook, not a text file: save it as CSV")]
    Workbook,
    #[error("no members found: each row needs a name and a mail address")]
    Empty,
    /// Each bad row's line, and what is wrong with it.
    #[error("{}", .0.iter().map(|(line, fault)| format!("line {line}: {fault}")).collect::<Vec<_>>().join("\n"))]
    Rows(Vec<(usize, String)>),
}

struct Row {
    line: usize,
    cells: Vec<String>,
}

impl Row {
    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    fn address_column(&self) -> Option<usize> {
        self.cells.iter().position(|cell| address(cell).is_some())
    }
}

struct Columns {
    name: Vec<usize>,
    address: usize,
}

/// Every member, or else every bad row.
pub fn members(bytes: &[u8]) -> Result<Vec<ListedMember>, MembersError> {
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return Err(MembersError::Workbook);
    }
    let rows = table(&decode(bytes).replace("\r\n", "\n").replace('\r', "\n"));
    let (start, columns) = layout(&rows).ok_or(MembersError::Empty)?;
    let (mut found, mut faults) = (Vec::new(), Vec::new());
    let mut lines_by_address = HashMap::new();
    for row in &rows[start..] {
        match member(row, &columns) {
            Ok(member) => {
                match *lines_by_address.entry(member.address.clone()).or_insert(row.line) {
                    line if line == row.line => found.push(member),
                    line => faults
                        .push((row.line, format!("{} is also on line {line}", member.address))),
                }
            }
            Err(fault) => faults.push((row.line, fault)),
        }
    }
    match (faults.is_empty(), found.is_empty()) {
        (false, _) => Err(MembersError::Rows(faults)),
        (true, true) => Err(MembersError::Empty),
        (true, false) => Ok(found),
    }
}

fn member(row: &Row, columns: &Columns) -> Result<ListedMember, String> {
    let typed = row.cell(columns.address);
    let mut name =
        tidy(&columns.name.iter().map(|&column| row.cell(column)).collect::<Vec<_>>().join(" "));
    if let Some((before, _)) =
        typed.split_once('<').filter(|(before, _)| name.is_empty() && !before.contains('@'))
    {
        name = before.trim_matches([' ', '"']).to_owned();
    }
    match address(typed) {
        None if typed.is_empty() => Err("there is no mail address".into()),
        None => Err(format!("\"{}\" is not a mail address", clip(typed, 80))),
        Some(address) if name.is_empty() => Err(format!("there is no name for {address}")),
        Some(address) => Ok(ListedMember { line: row.line, name, address }),
    }
}

/// The rows that are not blank, split at whichever separator sets the most addresses apart.
fn table(text: &str) -> Vec<Row> {
    let first = text.lines().next().unwrap_or_default().trim_matches('"').to_ascii_lowercase();
    if let Some(&[separator, ..]) = first.strip_prefix("sep=").map(str::as_bytes) {
        return rows(text, separator).into_iter().filter(|row| row.line > 1).collect();
    }
    let merit = |rows: &Vec<Row>| {
        let split = || rows.iter().filter(|row| row.cells.len() > 1);
        (split().filter(|row| row.address_column().is_some()).count(), split().count())
    };
    b",;\t".iter().map(|&separator| rows(text, separator)).max_by_key(merit).unwrap_or_default()
}

fn rows(text: &str, separator: u8) -> Vec<Row> {
    let bytes = text.as_bytes();
    let starts: Vec<usize> = text.match_indices('\n').map(|(at, _)| at + 1).collect();
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(bytes);
    let row = |record: csv::ByteRecord| {
        // A record's position is before any empty lines that were skipped to reach it.
        let from = record
            .position()
            .and_then(|position| usize::try_from(position.byte()).ok())
            .unwrap_or(0);
        let from = from + bytes.iter().skip(from).take_while(|&&byte| byte == b'\n').count();
        let cells = record.iter().map(|cell| tidy(&String::from_utf8_lossy(cell))).collect();
        Row { line: 1 + starts.partition_point(|&start| start <= from), cells }
    };
    reader
        .byte_records()
        .flatten()
        .map(row)
        .filter(|row| row.cells.iter().any(|cell| !cell.is_empty()))
        .collect()
}

/// The first row of members, and where their names and addresses are.
fn layout(rows: &[Row]) -> Option<(usize, Columns)> {
    let headed =
        rows.iter().enumerate().take(30).find_map(|(at, row)| Some((at + 1, headings(row)?)));
    if let Some((start, mut columns)) = headed {
        if columns.name.is_empty() {
            columns.name =
                rows.get(start).map(|row| name_columns(row, columns.address)).unwrap_or_default();
        }
        return Some((start, columns));
    }
    let (first, address) =
        rows.iter().enumerate().find_map(|(at, row)| Some((at, row.address_column()?)))?;
    // Above the first address, a row with one cell is a title, and a fuller one is a member with a fault.
    let filled = |row: &Row| row.cells.iter().filter(|cell| !cell.is_empty()).count();
    let start = rows[..first]
        .iter()
        .position(|row| filled(row) > 1 || row.cell(address).contains('@'))
        .unwrap_or(first);
    Some((start, Columns { name: name_columns(&rows[first], address), address }))
}

fn headings(row: &Row) -> Option<Columns> {
    let letters =
        |cell: &String| cell.to_lowercase().chars().filter(|c| c.is_alphabetic()).collect();
    let titles: Vec<String> = row.cells.iter().map(letters).collect();
    let find = |known: Phrases| titles.iter().position(|title| known.has(title));
    if row.cells.iter().any(|cell| cell.contains('@'))
        || titles.iter().filter(|title| !title.is_empty()).count() < 2
    {
        return None;
    }
    let loosely =
        || titles.iter().position(|title| MAIL.begin(title) && !title.starts_with("mailing"));
    let address = find(MAIL).or_else(loosely).or_else(|| find(Phrases("address|adresse")))?;
    let name = match (find(WHOLE_NAME), find(FIRST_NAME), find(LAST_NAME)) {
        // Beside "Vorname" or "Prénom", "Name" and "Nom" are the surname.
        (_, Some(first), Some(last))
        | (Some(last), Some(first), None)
        | (Some(first), None, Some(last)) => vec![first, last],
        (whole, first, last) => whole.or(first).or(last).into_iter().collect(),
    };
    Some(Columns { name, address })
}

/// With no headings: the one or two cells of words before the address, or else the one after it.
fn name_columns(row: &Row, address: usize) -> Vec<usize> {
    let worded = |column: &usize| {
        row.cell(*column).contains(char::is_alphabetic) && !row.cell(*column).contains('@')
    };
    let mut before: Vec<usize> = (0..address).filter(worded).take(2).collect();
    if before.first().is_some_and(|&first| row.cell(first).contains(' ')) {
        before.truncate(1);
    }
    if before.is_empty() {
        (address + 1..row.cells.len()).filter(worded).take(1).collect()
    } else {
        before
    }
}
