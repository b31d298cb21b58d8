//! Finding a list's headings, and the columns that hold names, addresses and ratings.

use std::cmp::Reverse;

use super::cells::{could_be_name, rating};
use super::headings::{Heading, has_any, letters, meaning};
use super::table::{Row, addresses, is_addresses};
use super::{ListOptions, MembersError};
use crate::language::word_list;
use crate::text::fold::clip;

/// Titles and notes may stand above the headings.
const MOST_ROWS_ABOVE: usize = 30;

/// A list's rows in three parts.
pub struct ListSheet<'a> {
    pub above: &'a [Row],
    pub headings: Option<&'a Row>,
    pub rows: &'a [Row],
}

impl<'a> ListSheet<'a> {
    /// None if no row has an address.
    pub fn new(all: &'a [Row], options: &ListOptions) -> Option<Self> {
        let first = all.iter().position(Row::has_address)?;
        let last = all.iter().rposition(Row::has_address)?;
        let named = || options.name.iter().chain(&options.address).chain(&options.rating);
        let is_known = |cell: &&String| {
            meaning(cell).is_some() || named().any(|it| it.to_lowercase() == cell.to_lowercase())
        };
        let known = |&at: &usize| all[at].filled().filter(is_known).count();
        // Below an address, which may be the secretary's in a title, it takes more to be sure.
        let may_head = |at: &usize| {
            let is_wide = all[*at].filled().count() >= all[last].filled().count().min(2);
            is_wide && !all[*at].has_address() && known(at) > usize::from(*at > first)
        };
        let by_words = (0..last.min(MOST_ROWS_ABOVE)).filter(may_head);
        let headed =
            by_words.max_by_key(|at| (known(at), *at < first, Reverse(at.abs_diff(first))));
        let by_shape = first.checked_sub(1).filter(|&at| is_like_headings(&all[at], &all[first]));
        if let Some(at) = headed.or(by_shape) {
            return Some(Self { above: &all[..at], headings: all.get(at), rows: &all[at + 1..] });
        }
        // Above the first address, a row with one cell is a title, and a fuller one is a member with a fault.
        let is_member =
            |row: &Row| row.filled().count() > 1 || row.filled().any(|it| it.contains('@'));
        let (above, rows) = all.split_at(all[..first].iter().position(is_member).unwrap_or(first));
        Some(Self { above, headings: None, rows })
    }

    pub fn columns(&self) -> std::ops::Range<usize> {
        0..self.rows.iter().chain(self.headings).map(|row| row.cells.len()).max().unwrap_or(0)
    }

    pub fn heading(&self, column: usize) -> &str {
        self.headings.map_or("", |row| row.cell(column))
    }

    /// `"Elo"`, or `column 3`.
    pub fn label(&self, column: usize) -> String {
        match self.heading(column) {
            "" => format!("column {}", column + 1),
            heading => format!("\"{}\"", clip(heading, 60)),
        }
    }

    fn labels(&self, columns: impl IntoIterator<Item = usize>) -> String {
        columns.into_iter().map(|column| self.label(column)).collect::<Vec<_>>().join(", ")
    }

    pub fn values(&self, column: usize) -> impl Iterator<Item = &str> {
        self.rows.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty())
    }

    fn mostly(&self, column: usize, holds: impl Fn(&str) -> bool) -> bool {
        2 * self.values(column).filter(|cell| holds(cell)).count() > self.values(column).count()
    }

    fn has_words(&self, column: usize) -> bool {
        self.mostly(column, |cell| cell.contains(char::is_alphabetic))
    }

    /// Whether its cells are like `Anna <a@b>`.
    fn has_named_addresses(&self, column: usize) -> bool {
        self.mostly(column, |cell| cell.ends_with('>') && !cell.starts_with('<'))
    }

    fn meaning(&self, column: usize) -> Option<Heading> {
        meaning(self.heading(column)).map(|(meaning, _)| meaning)
    }

    /// By its heading, its number from 1, or its letter as a spreadsheet shows it.
    pub fn named(&self, name: &str) -> Result<usize, MembersError> {
        let lower = name.trim().to_lowercase();
        let headed = self.columns().find(|&it| self.heading(it).to_lowercase() == lower);
        let numbered = || lower.parse::<usize>().ok()?.checked_sub(1);
        let lettered = || ('a'..='z').position(|letter| lower.chars().eq([letter]));
        let found = headed.or_else(numbered).or_else(lettered);
        found.filter(|column| self.columns().contains(column)).ok_or_else(|| {
            MembersError::NoSuchColumn { name: name.into(), columns: self.labels(self.columns()) }
        })
    }

    fn unsure(&self, what: &'static str, among: Vec<usize>) -> MembersError {
        let among = if among.is_empty() { self.columns().collect() } else { among };
        MembersError::WhichColumn { what, columns: self.labels(among) }
    }

    /// The column that holds addresses. Headings only choose between several.
    pub fn address_column(&self, named: Option<&str>) -> Result<usize, MembersError> {
        if let Some(name) = named {
            return self.named(name);
        }
        let count = |column| self.values(column).filter(|it| is_addresses(it)).count();
        let holders: Vec<usize> = self.columns().filter(|&column| count(column) > 0).collect();
        let is_own = |column| self.meaning(column) == Some(Heading::Mail);
        let merit = |&it: &usize| (is_own(it), if is_own(it) { 0 } else { count(it) }, Reverse(it));
        let best = holders.iter().copied().max_by_key(merit).ok_or(MembersError::Empty)?;
        // "Address 2" is no rival to "Address", but "Parent" is one to "Child".
        let is_rival = |&other: &usize| {
            self.mostly(other, is_addresses)
                && !letters(self.heading(other)).contains(&letters(self.heading(best)))
                && self.values(other).map(addresses).ne(self.values(best).map(addresses))
        };
        match !is_own(best) && holders.iter().any(is_rival) {
            true => Err(self.unsure("address", holders)),
            false => Ok(best),
        }
    }

    /// The columns whose cells, joined, make a name. With none, names stand beside the addresses.
    pub fn name_columns(
        &self,
        named: &[String],
        address: usize,
    ) -> Result<Vec<usize>, MembersError> {
        if !named.is_empty() {
            return named.iter().map(|name| self.named(name)).collect();
        }
        let find = |wanted: Heading| {
            let worded = self.columns().filter(|&it| it != address && self.has_words(it));
            let ranked = worded.filter_map(|column| {
                let (meaning, rank) = meaning(self.heading(column))?;
                (meaning == wanted).then_some((rank, column))
            });
            ranked.min().map(|(_, column)| column)
        };
        let likely: Vec<usize> =
            self.columns().filter(|&it| it != address && self.is_like_names(it)).collect();
        let (first, last) = match (find(Heading::Whole), find(Heading::First), find(Heading::Last))
        {
            (_, Some(first), Some(last)) => (first, last),
            (Some(whole), Some(part), None) | (Some(whole), None, Some(part))
                if self.includes(whole, part) =>
            {
                return Ok(vec![whole]);
            }
            (Some(last), Some(first), None) | (Some(first), None, Some(last)) => (first, last),
            (Some(whole), None, None) => return Ok(vec![whole]),
            // The other half may stand beside it, under a heading that is not known.
            (None, Some(half), None) | (None, None, Some(half)) => {
                let is_alone = likely.iter().all(|other| other.abs_diff(half) != 1);
                return if is_alone { Ok(vec![half]) } else { Err(self.unsure("name", likely)) };
            }
            (None, None, None) => return self.unheaded_names(likely, address),
        };
        let [before, after] = [Heading::BeforeSurname, Heading::AfterSurname].map(find);
        Ok([Some(first), before, Some(last), after].into_iter().flatten().collect())
    }

    pub fn headed(&self, wanted: Heading) -> impl Iterator<Item = usize> {
        self.columns().filter(move |&column| self.meaning(column) == Some(wanted))
    }

    /// Refuses a further column of addresses that has its own names beside it, as these have.
    pub fn check_one_list(&self, address: usize, name: usize) -> Result<(), MembersError> {
        let is_second = |&other: &usize| {
            let has_names = |beside: usize| {
                let is_whole = self.meaning(beside).is_none()
                    && !has_any(self.heading(other), word_list("heading_further_mail"))
                    && self.mostly(beside, |it| it.contains(' '));
                (self.meaning(beside) == self.meaning(name) || is_whole)
                    && self.mostly(beside, could_be_name)
            };
            let is_list = self.has_named_addresses(other)
                || (other + name).checked_sub(address).is_some_and(has_names);
            other != address && is_list && self.mostly(other, is_addresses)
        };
        let Some(other) = self.columns().find(is_second) else { return Ok(()) };
        Err(MembersError::TwoLists { one: address.min(other) + 1, other: address.max(other) + 1 })
    }

    /// It stands in for a row that lacks a first name or a surname.
    pub fn whole_name_column(&self) -> Option<usize> {
        self.headed(Heading::Whole).find(|&it| self.mostly(it, |cell| cell.contains(' ')))
    }

    /// A column that says the same in every row, such as the club's name, holds no members' names.
    fn is_like_names(&self, column: usize) -> bool {
        let values: Vec<&str> = self.values(column).collect();
        let is_constant = values.len() > 2 && values.windows(2).all(|pair| pair[0] == pair[1]);
        self.mostly(column, could_be_name) && 2 * values.len() >= self.rows.len() && !is_constant
    }

    /// Whether one column only repeats a part of the other, as a surname does beside a whole name.
    fn includes(&self, whole: usize, part: usize) -> bool {
        let includes = |row: &&Row| {
            let (whole, part) = (row.cell(whole).to_lowercase(), row.cell(part).to_lowercase());
            whole.contains([' ', ',']) && !part.is_empty() && whole.contains(&part)
        };
        2 * self.rows.iter().filter(includes).count() > self.values(part).count()
    }

    fn unheaded_names(
        &self,
        likely: Vec<usize>,
        address: usize,
    ) -> Result<Vec<usize>, MembersError> {
        let is_whole = |column| self.mostly(column, |cell| cell.contains([' ', ',']));
        let wholes = likely.iter().filter(|&&column| is_whole(column)).count();
        match (likely.as_slice(), self.headings) {
            _ if self.has_named_addresses(address) => Ok(vec![]),
            // Names with figures in them, such as "Player 1".
            ([], _) => {
                Ok(Vec::from_iter(self.columns().find(|&it| it != address && self.has_words(it))))
            }
            (&[only], _) => Ok(vec![only]),
            (&[first, ..], None) if is_whole(first) => Ok(vec![first]),
            (&[first, ..], Some(_)) if is_whole(first) && wholes == 1 => Ok(vec![first]),
            (&[first, next, ..], None) if next == first + 1 && !is_whole(next) => {
                Ok(vec![first, next])
            }
            (&[first, ..], None) if first < address && wholes == 0 => Ok(vec![first]),
            _ => Err(self.unsure("name", likely)),
        }
    }

    /// Those that are headed as ratings, and hold some. A year of birth looks just like a rating, so
    /// the numbers alone are never enough.
    pub fn rating_columns(&self) -> Vec<usize> {
        let holds_one = |column| self.values(column).any(|cell| rating(cell).is_some());
        self.headed(Heading::Rating).filter(|&it| holds_one(it)).collect()
    }

    pub fn rating_column(&self, named: Option<&str>) -> Result<usize, MembersError> {
        let headed: Vec<usize> = self.headed(Heading::Rating).collect();
        match (named, self.rating_columns().as_slice(), headed.as_slice()) {
            (Some(name), ..) => self.named(name),
            (None, &[only], _) | (None, [], &[only]) => Ok(only),
            (None, found, _) => Err(self.unsure("rating", found.to_vec())),
        }
    }
}

/// Whether a row of unknown words heads the member below it, and is not a member with a faulty
/// address. Headings are words, written alike, and one stands over the address.
fn is_like_headings(row: &Row, member: &Row) -> bool {
    let column = member.cells.iter().position(|cell| is_addresses(cell));
    let over_address = row.cell(column.unwrap_or(0));
    let is_lower = |cell: &str| cell.starts_with(char::is_lowercase);
    let is_a_name = |cell: &String| cell.contains(' ') && !cell.split(' ').any(is_lower);
    row.filled().count() > 1
        && !row.filled().any(is_a_name)
        && could_be_name(over_address)
        && !over_address.trim_end_matches('.').contains('.')
        && !["none", "unknown"].contains(&letters(over_address).as_str())
        && row.filled().all(|cell| !cell.starts_with(|c: char| c.is_ascii_digit()))
        && (!is_lower(over_address) || row.filled().all(|cell| is_lower(cell)))
}
