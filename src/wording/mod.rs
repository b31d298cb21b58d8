//! The club's values put into words. Pure.
//!
//! Sentences come from the Fluent files of the reader's language. A Handlebars template lays them out
//! in the small markup of [`markup`], from which a letter's text and HTML parts are both made.

mod alerts;
mod announcements;
mod answers;
mod arbiters;
mod assessment;
mod board_letter;
mod boards;
mod brevity;
mod carry;
mod chess;
mod confirmation;
pub mod cups;
mod dangers;
pub mod entries;
mod errors;
mod events;
mod game_refusals;
mod help;
mod league;
mod letters;
pub mod markup;
mod narrator;
mod negotiation;
mod notes;
mod record;
mod refusals;
pub mod rulebook;
mod rulings;
pub mod seasons;
mod secretary;
mod situation;
mod subject;
mod typed;

pub mod time;
mod timeline;

pub use alerts::{alert_paragraphs, erased, restored};
pub use announcements::break_headline;
pub use assessment::{analysis_lines, assessment};
pub use boards::BoardPage;
pub use carry::Carry;
pub use chess::{file_fault, import_error};
pub use errors::in_english;
pub use help::HELP_TOPICS;
pub use letters::{Draft, Reader, draft};
pub use narrator::Narrator;
pub use record::{event_of, pgn, record_details, set_start};
pub use refusals::refusal;
pub use rulings::{RulingWriter, case_reason, game_heading};

pub use timeline::LogLine;
