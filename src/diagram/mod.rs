//! Boards for people to look at: as text, as text for a terminal, and as a picture.
//!
//! A [`Layout`] says where each square goes, and all three follow it.

mod ascii;
mod colours;
mod figures;
mod layout;
mod picture;
mod scene;
mod sketch;
mod terminal;
mod way;

pub use ascii::diagram;
pub use colours::{DARK_SQUARE, LIGHT_SQUARE, Livery};
pub use figures::figure_svg;
pub use layout::Layout;
pub use picture::{picture, picture_size};
pub use scene::Scene;
pub use sketch::Sketch;
pub use terminal::coloured;
pub use way::{way_diagram, way_legend};

/// The most columns that a line of a letter may take.
pub const WIDTH: usize = 78;

#[cfg(test)]
mod tests;
