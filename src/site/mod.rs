//! The published archive, as pages. Only `publish` does any I/O.
//!
//! A page learns names only from the [`Roll`], so that a pseudonym holds everywhere.

mod game;
mod glyphs;
mod lists;
mod notes;
mod page;
mod printer;
pub mod publish;
mod ratings;
mod replay;
mod roll;
mod rules;
mod seasons;

pub use game::{game_page, game_paths};
pub use lists::{Catalogue, Listing, front_pages, player_pages};
pub use page::Page;
pub use printer::{Printer, SOURCES};
pub use ratings::{Rated, RatingList, ratings_pages};
pub use roll::{Roll, Seal};
pub use rules::rules_pages;
pub use seasons::season_pages;
