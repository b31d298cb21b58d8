//! The club's decisions: who may do what, what follows from it, and who must be told.
//!
//! Everything here is values. A function returns its result or a [`Refusal`], with [`Notices`] that the layers above
//! put into words and queue as letters.

mod alert;
pub mod allowance;
mod announce;
pub mod arbiter_mail;
mod arbiter_note;
pub mod arbiters;
mod authors;
pub mod blame;
pub mod breaks;
pub mod cases;
mod challenge;
pub mod circulars;
mod command;
mod commands;
pub mod computer;
pub mod delivery;
pub mod departures;
pub mod due;
mod evidence;
pub mod games;
pub mod hearing;
pub mod imports;
pub mod inquiries;
mod joining;
mod languages;
mod leave;
pub mod limits;
mod loaded;
pub mod machine_clock;
pub mod mail_clock;
pub mod members;
pub mod messages;
mod note;
mod notice;
mod other_words;
pub mod outages;
pub mod pause;
mod questions;
pub mod ratings;
mod refusal;
mod requests;
pub mod restore;
pub mod rulings;
mod save;
pub mod seasons;
mod secret;
pub mod secretary;
pub mod settings;
pub mod sharing;
#[cfg(test)]
mod tests;
pub mod timeline;
mod timeouts;
mod transaction;
pub mod unknown_boards;

pub use alert::Alert;
pub use announce::{Interest, interest, resend_board};
pub use arbiter_mail::{ArbiterLine, ArbiterMail, Deed};
pub use arbiter_note::{ArbiterAnswer, ArbiterNote};
pub use authors::{Author, hear};
pub use challenge::{SET_MOVES, SET_POSITION};
pub use command::{
    AccountAction, Command, Doubt, EntryRequest, EntryWish, GameAction, MAX_COMMANDS, ParseWarning,
    ParsedCommand, Question, Remarks, Risk,
};
pub use commands::{ExceededCap, Handled, Obstacle, Sender, Submission, Trust};
pub use departures::Retirement;
pub use games::Terms;
pub use inquiries::WordToPlayer;
pub use languages::{ClubLanguages, LanguageName};
pub use loaded::{GameView, LoadedGame, Names, Score};
pub use note::{Answer, Lead, LegalMoves, Note, Receipt};
pub use notice::{CaseNotice, Confirmation, LateMail, Notice, Notices, Recipient, RequestOrigin};
pub use other_words::{OtherWords, UnknownLine, line_digest};
pub use refusal::{ClubError, Decision, Refusal, refusal_of};
pub use requests::{BoardSeen, PendingAction, PendingRequest, Shown, TO_CONFIRM};
pub use rulings::{CaseChoice, RulingRequest, RulingResult};
pub use save::Audience;
pub use secret::{ClubSecret, random};
pub use settings::SETTING_NAMES;
pub use transaction::{Club, TimeSource, Transaction};
