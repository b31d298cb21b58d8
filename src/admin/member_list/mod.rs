//! A list of members, as a spreadsheet or an address book saves it.

mod cells;
mod columns;
mod files;
mod headings;
mod status;
mod table;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

use encoding_rs::Encoding;

use self::columns::ListSheet;
use self::headings::Heading;
use self::status::Presence;
use self::table::{Row, addresses};
use crate::text::address::{comparable, has_address};
use crate::text::fold::clip;
use crate::text::{likely_encoding, tidy};

/// What the secretary has said about a list. Columns go by their headings, numbers or letters.
#[derive(Default)]
pub struct ListOptions {
    pub encoding: Option<&'static Encoding>,
    /// Their cells are joined in this order.
    pub name: Vec<String>,
    pub address: Option<String>,
    pub rating: Option<String>,
    pub wants_ratings: bool,
    pub sheet: Option<String>,
    /// No status, language or time zone is read from these.
    pub ignored: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct ListedMember {
    /// Where the row starts in the file, counted from 1.
    pub line: usize,
    pub name: String,
    pub address: String,
    pub rating: Option<f64>,
    /// The names and values of the settings that the list gives him.
    pub settings: Vec<(&'static str, String)>,
    /// The addresses that followed the first in its cell.
    pub ignored_addresses: Vec<String>,
}

#[derive(Debug, PartialEq)]
pub struct MemberList {
    pub members: Vec<ListedMember>,
    /// Each bad row's line, and what is wrong with it.
    pub faults: Vec<(usize, String)>,
    /// The same for the rows that the list itself marks as no members.
    pub gone: Vec<(usize, String)>,
    pub layout: ListLayout,
}

/// How a list was read. Columns are given by their headings, or else by their numbers.
#[derive(Debug, PartialEq, serde::Serialize)]
pub struct ListLayout {
    pub encoding: &'static str,
    /// The lines of titles and notes above the list.
    pub ignored_lines: Vec<usize>,
    pub headings_line: Option<usize>,
    pub name_columns: Vec<String>,
    pub address_column: String,
    pub rating_column: Option<String>,
    /// Empty ones are left out.
    pub ignored_columns: Vec<String>,
    /// Those of the ignored columns that hold ratings.
    pub ignored_ratings: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum MembersError {
    #[error("this workbook cannot be read ({0}): save it again as .xlsx, with no password")]
    Workbook(String),
    #[error("it is not clear which sheet lists the members: name one of {0} with --sheet")]
    WhichSheet(String),
    #[error(
        "there are two lists side by side, with addresses in columns {one} and {other}: import \
         each by itself, with --name-column and --address-column"
    )]
    TwoLists { one: usize, other: usize },
    #[error(
        "this is not text in {0}: save it as CSV, or name its encoding, as in --encoding utf-16le"
    )]
    NotText(&'static str),
    #[error("no members found: each row needs a name and a mail address, in columns of their own")]
    Empty,
    #[error("there is no column \"{name}\"; the columns are {columns}")]
    NoSuchColumn { name: String, columns: String },
    #[error(
        "it is not clear where each member's {what} is: name one of {columns} with --{what}-column"
    )]
    WhichColumn { what: &'static str, columns: String },
}

struct Columns {
    name: Vec<usize>,
    whole_name: Option<usize>,
    address: usize,
    rating: Option<usize>,
    settings: Vec<(&'static str, usize)>,
    /// Those that may say that someone is no member.
    others: Vec<usize>,
}

fn rows(
    bytes: &[u8],
    options: &ListOptions,
) -> Result<(Vec<Row>, &'static Encoding), MembersError> {
    if files::is_workbook(bytes) {
        return Ok((files::workbook(bytes, options.sheet.as_deref())?, encoding_rs::UTF_8));
    }
    let (text, encoding, _) =
        options.encoding.unwrap_or_else(|| likely_encoding(bytes)).decode(bytes);
    if text.trim_end_matches('\0').contains('\0') {
        return Err(MembersError::NotText(encoding.name()));
    }
    Ok((if files::is_vcard(&text) { files::vcards(&text) } else { table::table(&text) }, encoding))
}

pub fn members(bytes: &[u8], options: &ListOptions) -> Result<MemberList, MembersError> {
    let (rows, encoding) = rows(bytes, options)?;
    let sheet = ListSheet::new(&rows, options).ok_or(MembersError::Empty)?;
    let columns = Columns::of(&sheet, options)?;
    let layout = columns.layout(&sheet, encoding);
    let mut list = MemberList { members: Vec::new(), faults: Vec::new(), gone: Vec::new(), layout };
    let (mut lines, mut former) = (HashMap::new(), None);
    let person = |row: &Row| (columns.name(row), comparable(row.cell(columns.address)));
    // A long list may repeat its headings on each page.
    let rows =
        sheet.rows.iter().filter(|row| sheet.headings.is_none_or(|it| it.cells != row.cells));
    let rows = Vec::from_iter(rows.map(|row| (row, columns.why_gone(&sheet, row))));
    let gone = rows.iter().filter(|(_, why)| why.is_some());
    let gone: HashMap<_, _> = gone.map(|(row, _)| (person(row), row.line)).collect();
    for (row, why_gone) in rows {
        if let Some(why) = why_gone {
            list.gone.push((row.line, format!("{} is {why}", clip(&columns.name(row), 80))));
            continue;
        } else if let Some(marked) = columns.marked(&sheet, row, Presence::Unknown) {
            let advice = "if everyone listed is a member, name that column with --ignore-column";
            list.faults.push((row.line, format!("it is not clear what {marked} means; {advice}")));
            continue;
        }
        if let Some(line) = gone.get(&person(row)).or(former.as_ref()) {
            list.faults.push((row.line, format!("line {line} says that this may be no member")));
            continue;
        }
        former = status::heads_former_members(row).then_some(row.line);
        let once = |member: ListedMember| match lines.insert(comparable(&member.address), row.line)
        {
            Some(line) => Err(format!("{} is also on line {line}", member.address)),
            None => Ok(member),
        };
        match check_shape(row, sheet.headings).and_then(|()| columns.member(row)).and_then(once) {
            Ok(member) => list.members.push(member),
            Err(fault) => list.faults.push((row.line, fault)),
        }
    }
    Ok(list)
}

/// Refuses a row whose cells may have slipped.
fn check_shape(row: &Row, headings: Option<&Row>) -> Result<(), String> {
    let mut beyond = row.cells.iter().skip(headings.map_or(usize::MAX, |it| it.cells.len()));
    if row.swallows_rows {
        Err("a quotation mark is not closed, and takes in the rows below".into())
    } else if let Some(cell) = beyond.find(|cell| !cell.is_empty()) {
        let cell = clip(cell, 80);
        Err(format!(
            "\"{cell}\" is beyond the last heading; a cell with a comma needs quotation marks"
        ))
    } else {
        Ok(())
    }
}

impl Columns {
    fn of(sheet: &ListSheet, options: &ListOptions) -> Result<Self, MembersError> {
        let address = sheet.address_column(options.address.as_deref())?;
        let rating = options.wants_ratings.then(|| sheet.rating_column(options.rating.as_deref()));
        let name = sheet.name_columns(&options.name, address)?;
        let whole_name =
            sheet.whole_name_column().filter(|it| options.name.is_empty() && !name.contains(it));
        if options.name.is_empty() || options.address.is_none() {
            sheet.check_one_list(address, name.first().copied().unwrap_or(address))?;
        }
        let ignored =
            options.ignored.iter().map(|it| sheet.named(it)).collect::<Result<Vec<_>, _>>()?;
        let others =
            sheet.columns().filter(|it| !name.contains(it) && !ignored.contains(it)).collect();
        let settings =
            [("language", Heading::Language), ("timezone", Heading::TimeZone)].into_iter();
        let settings =
            settings.filter_map(|(name, heading)| Some((name, sheet.headed(heading).next()?)));
        let settings = settings.filter(|(_, column)| !ignored.contains(column)).collect();
        Ok(Self { name, whole_name, address, rating: rating.transpose()?, settings, others })
    }

    fn why_gone(&self, sheet: &ListSheet, row: &Row) -> Option<String> {
        let is_struck = row.struck.iter().any(|it| *it == self.address || self.name.contains(it));
        let marked = self.marked(sheet, row, Presence::Gone).map(|it| format!("marked {it}"));
        marked.or(is_struck.then(|| "struck out".into()))
    }

    /// The first cell that gives the row this status, with its column.
    fn marked(&self, sheet: &ListSheet, row: &Row, wanted: Presence) -> Option<String> {
        let is_marked = |&it: &usize| status::of(sheet.heading(it), row.cell(it)) == wanted;
        let column = self.others.iter().copied().find(is_marked)?;
        Some(format!("\"{}\" in {}", clip(row.cell(column), 40), sheet.label(column)))
    }

    fn member(&self, row: &Row) -> Result<ListedMember, String> {
        let typed = row.cell(self.address);
        let mut all = addresses(typed).into_iter();
        let address = all.next().ok_or_else(|| match typed {
            "" if row.filled().any(|cell| has_address(cell)) => {
                "the mail address is not in the same column as on the other lines".to_owned()
            }
            "" => "there is no mail address".to_owned(),
            _ => format!("\"{}\" is not a mail address", clip(typed, 80)),
        })?;
        let name = self.name(row);
        if name.is_empty() {
            return Err(format!("there is no name for {address}"));
        } else if name.contains(['\u{fffd}', '?']) {
            return Err(format!(
                "letters are lost in \"{}\"; save the list as UTF-8, or give its --encoding",
                clip(&name, 80)
            ));
        } else if status::hints_at_leaving(&name) {
            return Err(format!("the name {} says that he is no member", clip(&name, 80)));
        } else if name.matches('"').count() % 2 == 1
            || name.contains(['<', '>', '[', ']'])
            || name.starts_with('#')
        {
            return Err(format!("there are stray marks in the name {}", clip(&name, 80)));
        }
        let read = |cell: &str| {
            let (least, most, shown) =
                (cells::RATINGS.start(), cells::RATINGS.end(), clip(cell, 80));
            cells::rating(cell).ok_or(format!("\"{shown}\" is not a rating from {least} to {most}"))
        };
        let rating = self.rating.map(|column| row.cell(column)).filter(|it| !cells::is_unrated(it));
        let rating = rating.map(read).transpose()?;
        let settings =
            self.settings.iter().map(|&(name, column)| (name, row.cell(column).to_owned()));
        let settings = settings.filter(|(_, value)| !value.is_empty()).collect();
        let ignored_addresses = all.collect();
        Ok(ListedMember { line: row.line, name, address, rating, settings, ignored_addresses })
    }

    fn name(&self, row: &Row) -> String {
        let own = self.name.iter().filter(|&&column| column != self.address);
        let parts: Vec<&str> = own.map(|&it| row.cell(it)).filter(|it| !it.is_empty()).collect();
        let beside = row.cell(self.address).split_once('<').filter(|(name, _)| !name.contains('@'));
        let whole = self.whole_name.map(|it| row.cell(it)).filter(|it| cells::could_be_name(it));
        let is_fuller =
            |whole: &&str| parts.len() < 2 && parts.iter().all(|part| whole.contains(part));
        let parts = whole.filter(is_fuller).map_or(parts.clone(), |whole| vec![whole]);
        match (parts.as_slice(), beside) {
            ([], Some((name, _))) => cells::first_name_first(name.trim_matches([' ', '"', '\''])),
            ([whole], _) => cells::first_name_first(whole),
            _ => tidy(&parts.join(" ").replace(',', " ")),
        }
    }

    fn layout(&self, sheet: &ListSheet, encoding: &'static Encoding) -> ListLayout {
        let status = sheet.headed(Heading::Status).next().filter(|it| self.others.contains(it));
        let is_ignored = |&column: &usize| {
            let is_read = self.name.contains(&column)
                || [Some(self.address), self.rating].contains(&Some(column))
                || status == Some(column)
                || self.settings.iter().any(|&(_, it)| it == column);
            !is_read && sheet.values(column).next().is_some()
        };
        let label = |column| sheet.label(column);
        let names = if self.name.is_empty() { vec![self.address] } else { self.name.clone() };
        let ratings = sheet.rating_columns().into_iter();
        ListLayout {
            encoding: encoding.name(),
            ignored_lines: sheet.above.iter().map(|row| row.line).collect(),
            headings_line: sheet.headings.map(|row| row.line).filter(|&line| line > 0),
            name_columns: names.into_iter().map(label).collect(),
            address_column: label(self.address),
            rating_column: self.rating.map(label),
            ignored_columns: sheet.columns().filter(is_ignored).map(label).collect(),
            ignored_ratings: ratings.filter(is_ignored).map(label).collect(),
        }
    }
}
