//! What the secretary is told each week, and what he can order by mail.

use serde::{Deserialize, Serialize};

use crate::club::{Alert, GameView, Refusal, WithdrawalReport};
use crate::ids::{GameId, RequestId};
use crate::time::Time;

/// Nothing in it is private to a game, so it may go to a secretary who plays.
#[derive(Clone, Default)]
pub struct Week {
    /// Each game with a case that waits for an arbiter, and since when.
    pub cases: Vec<(GameId, Time)>,
    /// Games in play that need a substitute.
    pub vacancies: Vec<GameId>,
    pub parked_mail: u32,
    /// The names of members whose letters bounce, and of those who have fallen silent.
    pub unreachable: Vec<String>,
    pub silent: Vec<String>,
    pub alerts: Vec<Alert>,
    /// The games that were forfeited or annulled, each with the name of its season.
    pub mishaps: Vec<(GameView, Option<String>)>,
    pub newcomers: Vec<String>,
    /// How many other games ended. That alone is not worth a letter.
    pub finished: usize,
}

impl Week {
    pub fn needs_him(&self) -> bool {
        self.cases.len() + self.vacancies.len() + self.unreachable.len() + self.silent.len() > 0
            || self.parked_mail > 0
            || !self.alerts.is_empty()
    }

    pub fn is_worth_a_letter(&self) -> bool {
        self.needs_him() || !self.mishaps.is_empty() || !self.newcomers.is_empty()
    }
}

/// It is stored as JSON while it waits for his yes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SecretaryOrder {
    Announce(String),
    Invite { name: String, address: String },
    Retire { name: String, is_quiet: bool },
    Replace { old: String, new: String },
    Close(String),
}

/// A mail from the secretary.
#[derive(Clone, Debug, Default)]
pub struct SecretaryMail {
    /// A line that begins like an order and is none is refused.
    pub orders: Vec<Result<SecretaryOrder, Refusal>>,
    pub unread: Vec<String>,
}

/// What an order did, or would do.
#[derive(Clone)]
pub enum OrderResult {
    Announced { words: String, readers: usize },
    Invited { name: String, address: String },
    Retired { name: String, gets_a_letter: bool, report: Retirement },
    Replaced { old: String, new: String, season: String, games: usize },
    Closed { season: String, unfinished: usize, unstarted: usize },
}

#[derive(Clone, Default)]
pub struct Retirement {
    pub offered: Vec<GameId>,
    pub annulled: Vec<GameId>,
    /// He has lately lost them on time. Only a ruling changes a result.
    pub forfeited: Vec<GameId>,
    pub seasons: Vec<WithdrawalReport>,
}

#[derive(Clone)]
pub enum SecretaryAnswer {
    /// Nothing is done until he says yes to this request.
    Proposed {
        request: RequestId,
        results: Vec<OrderResult>,
        unread: Vec<String>,
    },
    Done(Vec<OrderResult>),
    Dropped,
    Refused(Refusal),
    Help,
}
