//! The published archive, as pages. Only `publish` does any I/O.
//!
//! A page learns names only from the [`Roll`], so that a pseudonym holds everywhere.

mod board;
mod game;
mod lists;
mod printer;
pub mod publish;
mod ratings;
mod redact;
mod replay;
mod roll;
mod rules;
mod seasons;

use serde_json::Value;

pub use game::{game_page, game_paths};
pub use lists::{Listing, front_pages, player_pages};
pub use printer::{Printer, SOURCES};
pub use ratings::{Rated, RatingList, ratings_page};
pub use roll::{Member, Privacy, Roll, Seal};
pub use rules::rules_pages;
pub use seasons::{Placing, PublishedSeason, season_pages};

/// A file of the archive, not yet printed.
pub struct Page {
    /// From the top of the archive, with `/` between folders.
    pub path: String,
    source: &'static str,
    title: String,
    facts: Value,
}

impl Page {
    fn new(
        path: impl Into<String>,
        source: &'static str,
        title: impl Into<String>,
        facts: Value,
    ) -> Self {
        Self { path: path.into(), source, title: title.into(), facts }
    }
}
