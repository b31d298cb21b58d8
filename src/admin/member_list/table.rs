//! The text of a list, split into rows and cells.

use unicode_normalization::UnicodeNormalization;

use super::headings::letters;
use crate::language::word_list;
use crate::text::address::address;
use crate::text::fold::clip;
use crate::text::tidy;

pub struct Row {
    /// Where it starts in the file, counted from 1.
    pub line: usize,
    pub cells: Vec<String>,
    /// One of its cells runs on over what look like further members.
    pub swallows_rows: bool,
    /// The columns whose text is struck out.
    pub struck: Vec<usize>,
}

impl Row {
    pub fn new(line: usize, cells: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let cells = cells.into_iter().map(|cell| cleaned(cell.as_ref())).collect();
        Self { line, cells, swallows_rows: false, struck: Vec::new() }
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = &String> {
        self.cells.iter().filter(|cell| !cell.is_empty())
    }

    pub fn has_address(&self) -> bool {
        self.cells.iter().any(|cell| is_addresses(cell))
    }
}

pub fn is_addresses(cell: &str) -> bool {
    !addresses(cell).is_empty()
}

/// The addresses in a cell that holds nothing else. Google Contacts puts `:::` between two.
pub fn addresses(cell: &str) -> Vec<String> {
    if !cell.contains('@') {
        return Vec::new();
    }
    let several = || {
        let pieces = cell.split([' ', ',', ';']).filter(|it| it.contains(char::is_alphanumeric));
        pieces.map(address).collect()
    };
    address(cell).map(|only| vec![only]).or_else(several).unwrap_or_default()
}

/// The rows that are not blank, split at whichever separator sets the most addresses apart.
pub fn table(text: &str) -> Vec<Row> {
    let text = &text.replace("\r\n", "\n").replace('\r', "\n");
    let first = text.lines().next().unwrap_or_default().trim_matches('"').to_ascii_lowercase();
    if let Some(&[separator, ..]) = first.strip_prefix("sep=").map(str::as_bytes) {
        return rows(text, separator).into_iter().filter(|row| row.line > 1).collect();
    }
    let merit = |rows: &Vec<Row>| {
        let split = || rows.iter().filter(|row| row.cells.len() > 1);
        (split().filter(|row| row.has_address()).count(), split().count())
    };
    let tables = b"|,;\t".iter().map(|&separator| rows(text, separator));
    recipients(text).or_else(|| tables.max_by_key(merit)).unwrap_or_default()
}

/// A text with no columns, such as the recipients of a mail: `Anna <a@b>, "Cole, Ben" <b@c>`, `a@b (Anna)`, or
/// `Anna a@b` on each line. Some may have no name.
fn recipients(text: &str) -> Option<Vec<Row>> {
    let named = |piece: &str| {
        let after = piece.strip_suffix(')').and_then(|it| it.split_once('('));
        let (name, rest) = (after.map(|(rest, name)| (name, rest.trim())))
            .or_else(|| piece.rsplit_once('<'))
            .or_else(|| piece.rsplit_once(' ').filter(|(name, _)| !name.contains(',')))?;
        // Outlook repeats the address in brackets.
        let name = name.split_once('(').filter(|it| it.1.contains('@')).map_or(name, |it| it.0);
        let has_columns = name.replace(", ", "").contains([',', ';', '|', '\t', '@']);
        let address = address(rest.trim_end_matches('>')).filter(|_| !has_columns)?;
        Some([name_alone(name), address])
    };
    let bare = |piece: &str| {
        address(piece)
            .filter(|_| !piece.contains([',', ';', '|', '\t']))
            .map(|it| [String::new(), it])
    };
    let mut rows = Vec::new();
    for (line, text) in unfolded(text) {
        // Among several recipients, one with no address is a fault of its own.
        let has_several = text.matches('>').count() > 1;
        for piece in recipients_on(&text) {
            let faulty =
                (has_several && !piece.contains('@')).then(|| [piece.into(), String::new()]);
            rows.push(Row::new(line, named(piece).or_else(|| bare(piece)).or(faulty)?));
        }
    }
    rows.iter().any(|row| !row.cell(0).is_empty()).then_some(rows)
}

/// Without the quotes, numbers and dashes that a mail program or a typed list puts round it.
fn name_alone(text: &str) -> String {
    let text = cleaned(text);
    let text = text.strip_prefix('\'').and_then(|it| it.strip_suffix('\'')).unwrap_or(&text);
    let mut words: Vec<_> = text.trim_end_matches(':').split(' ').collect();
    // Beside a single word, a number may be part of the name: "Chris 1985".
    let is_full = words.iter().filter(|it| it.contains(char::is_alphabetic)).count() > 1;
    let is_extra = |word: &&str| {
        let is_number = word.parse::<u32>().is_ok();
        !word.contains(|c: char| c.is_alphabetic() || "†✝".contains(c)) && (is_full || !is_number)
    };
    while words.pop_if(|last| is_extra(last)).is_some() {}
    words.into_iter().skip_while(is_extra).collect::<Vec<_>>().join(" ")
}

fn is_field(word: &str) -> bool {
    word_list("recipient_fields").has(&letters(word))
}

/// Each line with its number. A mail's field goes on in the indented lines below it.
fn unfolded(text: &str) -> Vec<(usize, String)> {
    let mut lines: Vec<(usize, String)> = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        let is_open = |above: &str| above.split_once(':').is_some_and(|it| is_field(it.0));
        match lines
            .last_mut()
            .filter(|it| line.starts_with([' ', '\t']) && is_open(clip(&it.1, 20)))
        {
            Some((_, above)) => {
                let ends_in_address = above.rsplit(' ').next().is_some_and(|it| it.contains('@'));
                above.extend([if ends_in_address { ", " } else { " " }, line.trim_start()])
            }
            None => lines.push((number, line.into())),
        }
    }
    lines
}

/// Each ends at the first mark after its address. A heading such as "To:" is no part of the first.
fn recipients_on(line: &str) -> Vec<&str> {
    let is_heading = |&(word, rest): &(&str, &str)| {
        word.chars().all(char::is_alphabetic) && (is_field(word) || !is_addresses(rest))
    };
    let line = line.split_once(": ").filter(is_heading).map_or(line, |(_, rest)| rest);
    let (mut has_address, mut is_in_brackets) = (false, false);
    let marks = if line.contains(") <") { ",;>" } else { ",;>)" };
    let ends = |c: char| {
        has_address |= c == '@';
        is_in_brackets = c == '(' || (is_in_brackets && c != ')');
        !is_in_brackets && marks.contains(c) && std::mem::take(&mut has_address)
    };
    let pieces = line.split_inclusive(ends).map(|piece| piece.trim_matches([' ', ',', ';']));
    pieces.filter(|piece| !piece.is_empty()).collect()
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
        let from = record.position().map_or(0, |position| position.byte() as usize);
        let from = from + bytes.iter().skip(from).take_while(|&&byte| byte == b'\n').count();
        let raw: Vec<_> = record.iter().map(String::from_utf8_lossy).collect();
        let is_member = |line: &str| {
            line.contains(char::from(separator))
                && line.split(char::from(separator)).any(|piece| address(piece).is_some())
        };
        let swallows_rows = raw.iter().any(|cell| cell.lines().skip(1).any(is_member));
        Row { swallows_rows, ..Row::new(1 + starts.partition_point(|&start| start <= from), &raw) }
    };
    reader.byte_records().flatten().map(row).filter(|row| row.filled().next().is_some()).collect()
}

/// Without what cannot be seen or typed again, and without quotation marks that a space before them has kept.
pub fn cleaned(cell: &str) -> String {
    let is_seen =
        |c: &char| !matches!(c, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}');
    // Such a control character is a letter of some other encoding.
    let lost = |c| if ('\u{80}'..'\u{a0}').contains(&c) { '\u{fffd}' } else { c };
    let cell = tidy(&cell.nfc().filter(is_seen).map(lost).collect::<String>());
    let inner = cell.trim_start_matches('=').strip_prefix('"').and_then(|it| it.strip_suffix('"'));
    inner.filter(|inner| !inner.contains('"')).map_or(cell.as_str(), str::trim).into()
}
