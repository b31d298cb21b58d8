//! Boards for people to look at: as text, as text for a terminal, as a picture, as SVG and as a page to tap.
//!
//! A [`Layout`] says where each square goes, and all of them follow it.

mod ascii;
mod colours;
mod figures;
mod layout;
mod movement;
pub mod page;
mod picture;
mod scene;
mod sketch;
mod svg;
mod terminal;

pub use ascii::diagram;
pub use movement::{movement_diagram, movement_legend};
pub use picture::{picture, picture_size};
pub use scene::{Danger, Scene};
pub use sketch::Sketch;
pub use svg::{Drawing, DrawnMan, Point};
pub use terminal::coloured;

/// The most columns that a line of a letter may take.
pub const WIDTH: usize = 78;

#[cfg(test)]
mod tests;
