//! A file of the archive before it is printed: long lists cut into pages, and dates in figures.

use anyhow::Result;
use serde_json::{Value, json};

use super::Listing;
use crate::ids::GameId;
use crate::language::{Language, say};

/// The most entries of one list on a page. It also bounds the memory that printing takes.
pub(super) const PER_PAGE: usize = 500;
/// The key of an object that stands in for a game's listing.
const STAND_IN: &str = "listing_of";

pub struct Page {
    /// From the top of the archive, with `/` between folders.
    pub path: String,
    pub(super) source: &'static str,
    pub(super) title: String,
    pub(super) facts: Value,
}

impl Page {
    pub(super) fn new(
        path: impl Into<String>,
        source: &'static str,
        title: impl Into<String>,
        facts: Value,
    ) -> Self {
        Self { path: path.into(), source, title: title.into(), facts }
    }

    /// The pages `NAME.html`, `NAME.2.html` and so on, for a list of `length` entries. Each is made when it is asked
    /// for, and `facts` is told how many entries come before it.
    pub(super) fn series(
        first_path: String,
        source: &'static str,
        title: String,
        length: usize,
        facts: impl Fn(usize) -> Value,
    ) -> impl Iterator<Item = Self> {
        let count = length.div_ceil(PER_PAGE).max(1);
        let path = move |number| match number {
            1 => first_path.clone(),
            _ => format!("{}.{number}.html", first_path.trim_end_matches(".html")),
        };
        (1..=count).map(move |number| {
            let mut facts = facts((number - 1) * PER_PAGE);
            if count > 1 {
                let link = |to| json!({"number": to, "path": path(to), "current": to == number});
                facts["pages"] = (1..=count).map(link).collect();
            }
            Self::new(path(number), source, &title, facts)
        })
    }

    /// Replaces each [`stand_in`] with the game's listing, which only a page that will be printed needs.
    pub fn fill_in(&mut self, listing: &impl Fn(GameId) -> Result<Listing>) -> Result<()> {
        fill_in(&mut self.facts, listing)
    }
}

/// Enough of a listed game to tell whether the page has changed.
pub(super) fn stand_in(number: GameId, hash: u64) -> Value {
    json!({STAND_IN: number, "hash": hash})
}

fn fill_in(value: &mut Value, listing: &impl Fn(GameId) -> Result<Listing>) -> Result<()> {
    if let Some(number) = value.get(STAND_IN).and_then(Value::as_i64) {
        *value = json!(listing(GameId(number))?);
        return Ok(());
    }
    match value {
        Value::Array(items) => items.iter_mut().try_for_each(|item| fill_in(item, listing)),
        Value::Object(fields) => fields.values_mut().try_for_each(|field| fill_in(field, listing)),
        _ => Ok(()),
    }
}

/// `date` prints as `1998-03-14`, or for an old game perhaps as `1998-03` or `1998`.
pub(super) fn in_figures(lang: &Language, date: impl ToString) -> String {
    let date = date.to_string();
    match date.split('-').collect::<Vec<_>>()[..] {
        [year, month, day] => say!(lang, "archive-day", year, month, day),
        [year, month] => say!(lang, "archive-month", year, month),
        _ => date,
    }
}
