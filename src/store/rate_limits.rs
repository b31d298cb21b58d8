//! How often each thing may be done, so that no loop runs and nobody makes the club a source of spam.

use anyhow::Result;
use rusqlite::params;

use super::Store;
use crate::ids::PlayerId;
use crate::text::address::comparable;
use crate::time::{DAY, HOUR, Seconds, Time};

/// Something that may be done only so often.
#[derive(Clone, Copy)]
pub enum RateLimit<'a> {
    /// Answers to this address, for mail with no ticket or no command.
    Unticketed(&'a str),
    /// Answers to this address, for other mail that changed nothing.
    Idle(&'a str),
    Stranger(&'a str),
    AllStrangers,
    /// Letters that ask this address to confirm itself.
    Joining(&'a str),
    /// Putting one question again because the yes to it had words that we do not know.
    AskingAgain(i64),
    /// Alerts on this topic, which may be an address.
    Alert(&'a str),
    AllAlerts,
    /// Answers to this arbiter, for mail in which nothing was understood.
    Puzzled(&'a str),
    ToArbiter(PlayerId),
    Export(PlayerId),
    Talk(PlayerId),
    ToSecretary(PlayerId),
    NewAddresses(PlayerId),
    NewGames(PlayerId),
    Partners(PlayerId),
}

impl RateLimit<'_> {
    /// The two columns that it is counted under.
    fn key(self) -> (&'static str, String) {
        match self {
            Self::Unticketed(address) => ("unticketed", comparable(address)),
            Self::Idle(address) => ("idle", comparable(address)),
            Self::Stranger(address) => ("stranger", comparable(address)),
            Self::AllStrangers => ("stranger", String::new()),
            Self::Joining(address) => ("invitation", comparable(address)),
            Self::Alert(topic) => ("alert", comparable(topic)),
            Self::AllAlerts => ("alert", String::new()),
            Self::Puzzled(address) => ("puzzled", comparable(address)),
            Self::ToArbiter(player) => ("talk", format!("{player} to the arbiter")),
            Self::AskingAgain(question) => ("again", question.to_string()),
            Self::Export(player) => ("export", player.to_string()),
            Self::Talk(player) => ("talk", player.to_string()),
            Self::ToSecretary(player) => ("talk", format!("{player} to the secretary")),
            Self::NewAddresses(player) => ("invitation", format!("addresses of {player}")),
            Self::NewGames(player) => ("invitation", format!("games of {player}")),
            Self::Partners(player) => ("invitation", format!("partners of {player}")),
        }
    }

    /// So many, within so long.
    pub fn allowed(self) -> (u32, Seconds) {
        match self {
            Self::Unticketed(_) => (10, HOUR),
            Self::Idle(_) => (60, HOUR),
            Self::Stranger(_) => (1, 7 * DAY),
            Self::AllStrangers | Self::Talk(_) => (20, HOUR),
            Self::Puzzled(_) => (6, 7 * DAY),
            Self::ToArbiter(_) => (5, 7 * DAY),
            Self::Alert(_) | Self::Export(_) => (1, DAY),
            Self::AskingAgain(_) => (1, 7 * DAY),
            Self::Joining(_) | Self::ToSecretary(_) | Self::NewAddresses(_) => (5, DAY),
            Self::AllAlerts | Self::NewGames(_) | Self::Partners(_) => (20, DAY),
        }
    }
}

impl Store {
    pub fn uses_since(&self, limit: RateLimit, since: Time) -> Result<u32> {
        let (kind, who) = limit.key();
        let sql = "SELECT count(*) FROM tallies WHERE kind = ? AND who = ? AND at > ?";
        self.count(sql, params![kind, who, since])
    }

    pub fn add_use(&self, limit: RateLimit, at: Time) -> Result<()> {
        let (kind, who) = limit.key();
        self.run("INSERT INTO tallies (kind, who, at) VALUES (?, ?, ?)", params![kind, who, at])
    }
}
