//! Text as people type and save it.

pub mod address;
pub mod fold;
