//! The values that the club takes and gives: commands, refusals, and what people must be told.

pub mod alert;
pub mod arbiter_note;
pub mod command;
pub mod languages;
pub mod loaded;
pub mod note;
pub mod notice;
pub mod refusal;
