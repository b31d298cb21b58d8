//! The club's decisions: who may do what, what follows from it, and who must be told.
//!
//! Everything here is values. A function returns its result or a [`Refusal`], with [`Notices`] that the layers above
//! put into words and queue as letters.

pub mod arbiters;
mod authors;
mod commands;
pub mod delivery;
pub mod due;
pub mod evidence;
pub mod games;
pub mod members;
mod model;
pub mod restore;
pub mod seasons;
mod secret;
#[cfg(test)]
mod tests;
mod transaction;

pub use arbiters::arbiter_mail::{ArbiterAction, ArbiterLine, ArbiterMail};
pub use arbiters::inquiries::WordToPlayer;
pub use arbiters::rulings::{CaseChoice, RulingRequest, RulingResult};
pub use authors::{Author, hear};
pub use commands::other_words::{OtherWords, UnknownLine, line_digest};
pub use commands::requests::{BoardSeen, PendingAction, PendingRequest, Shown, TO_CONFIRM};
pub use commands::{ExceededCap, Handled, Obstacle, Sender, Submission, Trust};
pub use games::Terms;
pub use games::announce::{Interest, interest, resend_board};
pub use games::challenge::{SET_MOVES, SET_POSITION};
pub use games::save::Audience;
pub use members::departures::Retirement;
pub use members::settings::SETTING_NAMES;
pub use model::alert::Alert;
pub use model::arbiter_note::{ArbiterAnswer, ArbiterNote};
pub use model::command::{
    AccountAction, Command, Doubt, EntryRequest, EntryWish, GameAction, MAX_COMMANDS, ParseWarning,
    ParsedCommand, Question, Remarks, Risk,
};
pub use model::languages::{ClubLanguages, LanguageName};
pub use model::loaded::{GameView, LoadedGame, Names, Score};
pub use model::note::{Answer, Lead, LegalMoves, Note, Receipt};
pub use model::notice::{
    CaseNotice, Confirmation, LateMail, Notice, Notices, Recipient, RequestOrigin,
};
pub use model::refusal::{ClubError, Decision, Refusal, refusal_of};
pub use secret::{ClubSecret, random};
pub use transaction::{Club, TimeSource, Transaction};
