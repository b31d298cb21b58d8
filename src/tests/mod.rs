//! Named people pass real MIME to a real club, on Maildir and SQLite, while the test sets the time.

mod account;
mod addresses;
mod arbiter;
mod arbitrating;
mod brevity;
mod clocks;
mod club;
mod computer;
mod conditions;
mod copy;
mod damage;
mod erasure;
mod evidence;
mod fairness;
mod german;
mod guide;
mod identity;
mod languages;
mod letter;
mod letters;
mod long_mail;
pub mod made_up;
mod meaning;
mod members;
mod meta;
mod offers;
mod other_address;
mod outlet;
mod page;
mod play;
mod playing_secretary;
mod positions;
mod ratings;
mod reading;
mod rematch;
mod restore;
mod reversals;
mod revoking;
mod seasons;
mod simulation;
mod starting;
mod timeouts;
mod trust;
mod typed_in_quote;
mod unknown_words;
mod vacancies;
mod variants;
mod warnings;
mod wrong_clocks;

pub use club::{FOUR, TestClub};
pub use letter::{Letter, readers, to};

use crate::club::games::Terms;
use crate::game::{GameStatus, OnTimeout};
use crate::ids::GameId;

pub const TWO: [&str; 2] = ["Anna", "Ben"];
pub const FOOLS_MATE: &str = "f3 e5 g4 Qh4";

/// No grace.
pub fn strict(clock: &str, on_timeout: OnTimeout) -> Terms {
    Terms {
        clock: Some(clock.parse().unwrap()),
        grace: Some(0),
        on_timeout: Some(on_timeout),
        ..Terms::default()
    }
}
