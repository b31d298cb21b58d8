//! Why a case was opened, and who has ruled.

use crate::config::SECRETARY;
use crate::language::{Language, say};
use crate::store::{Case, Grounds, TimeoutDoubt};

/// A player's own words stay as they are.
pub(super) fn reason(lang: &Language, case: &Case) -> String {
    match case.grounds() {
        Grounds::Dispute(words) | Grounds::Appeal(words) => words,
        Grounds::Timeout { name, doubt } => match doubt {
            TimeoutDoubt::LetterFailed => say!(lang, "grounds-letter-failed", name),
            TimeoutDoubt::LetterDelayed => say!(lang, "grounds-letter-delayed", name),
            TimeoutDoubt::Unheard => say!(lang, "grounds-unheard", name),
            TimeoutDoubt::MailParked => say!(lang, "grounds-mail-parked", name),
            TimeoutDoubt::MailWithheld => say!(lang, "grounds-mail-withheld", name),
            TimeoutDoubt::MoveIgnored => say!(lang, "grounds-move-ignored", name),
        },
        Grounds::LateBounce => say!(lang, "grounds-late-bounce"),
        Grounds::LateMove(text) => say!(lang, "grounds-late-move", played = lang.played(&text)),
        Grounds::Restore => say!(lang, "grounds-restore"),
        Grounds::RestoredLate => say!(lang, "grounds-restored-late"),
        Grounds::UnknownBoard => say!(lang, "grounds-unknown-board"),
    }
}

pub(super) fn arbiter_name(lang: &Language, name: &str) -> String {
    if name == SECRETARY { say!(lang, "name-secretary") } else { name.into() }
}
