//! The evidence on whether refused letters are the fault of their addresses or of our account.

use anyhow::Result;
use rusqlite::params;

use super::{LetterRow, Store};
use crate::ids::LetterId;
use crate::text::address::comparable;
use crate::time::Time;

/// A letter refused since one was last accepted.
pub struct OpenRefusal {
    pub letter: LetterRow,
    pub at: Time,
    pub is_permanent: bool,
    /// False if the address was already under suspicion.
    pub is_telling: bool,
}

/// Our account is taken to be refused, and one letter at a time is tried.
#[derive(Clone)]
pub struct SendingPause {
    /// Letters are accepted and then bounce, so acceptance alone does not end the pause.
    pub by_bounces: bool,
    pub reason: String,
    pub tries: u32,
    pub tried_at: Time,
    pub on_trial: Option<LetterId>,
}

impl Store {
    pub fn add_refusal(
        &self,
        letter: LetterId,
        at: Time,
        is_permanent: bool,
        is_telling: bool,
    ) -> Result<()> {
        let sql = "INSERT OR REPLACE INTO refusals VALUES (?, ?, ?, ?)";
        self.run(sql, params![letter, at, is_permanent, is_telling])
    }

    /// The oldest first.
    pub fn open_refusals(&self) -> Result<Vec<OpenRefusal>> {
        let sql = "SELECT letter, at, is_permanent, is_telling FROM refusals ORDER BY at, letter";
        let mut refusals = Vec::new();
        for (id, at, is_permanent, is_telling) in self.all(sql, [], |row| row.try_into())? {
            let Some(letter) = self.letter(id)? else { continue };
            refusals.push(OpenRefusal { letter, at, is_permanent, is_telling });
        }
        Ok(refusals)
    }

    pub fn clear_refusals(&self) -> Result<()> {
        self.run("DELETE FROM refusals", [])
    }

    pub fn sending_pause(&self) -> Result<Option<SendingPause>> {
        let sql = "SELECT by_bounces, reason, tries, tried_at, on_trial FROM sending_pause";
        self.one(sql, [], from_row!(SendingPause { by_bounces, reason, tries, tried_at, on_trial }))
    }

    pub fn set_sending_pause(&self, pause: &SendingPause) -> Result<()> {
        let SendingPause { by_bounces, reason, tries, tried_at, on_trial } = pause;
        let values = params![by_bounces, reason, tries, tried_at, on_trial];
        self.run("INSERT OR REPLACE INTO sending_pause VALUES (1, ?, ?, ?, ?, ?)", values)
    }

    pub fn end_sending_pause(&self) -> Result<()> {
        self.run("DELETE FROM sending_pause", [])
    }

    /// The addresses whose letters have been accepted since then, and have not bounced.
    pub fn reached_since(&self, since: Time) -> Result<Vec<String>> {
        let sql = "SELECT DISTINCT recipient FROM letters INDEXED BY letters_by_sent_at
                   WHERE sent_at >= ? AND status = 'sent' LIMIT 100";
        self.column(sql, [since])
    }

    /// Whether any of the last few thousand letters went to this address.
    pub fn has_reached(&self, address: &str) -> Result<bool> {
        let sql = "SELECT 1 FROM letters WHERE id > (SELECT max(id) FROM letters) - 5000
                   AND recipient = ? AND status = 'sent' LIMIT 1";
        self.is_so(sql, [address])
    }

    /// The letters that went, bounced or not, in order: this one and up to `most` on each side of it.
    pub fn letters_sent_around(&self, letter: &LetterRow, most: u32) -> Result<Vec<LetterRow>> {
        let side = |comparison: &str, order: &str| {
            format!(
                "id IN (SELECT id FROM letters INDEXED BY letters_by_sent_at
                 WHERE sent_at {comparison} ?1 AND (sent_at, id) {comparison} (?1, ?2) AND status IN ('sent', 'bounced')
                 ORDER BY sent_at {order}, id {order} LIMIT ?3)"
            )
        };
        let condition = format!("{} OR {}", side("<=", "DESC"), side(">=", "ASC"));
        let mut letters = self.letters_where(&condition, params![letter.sent, letter.id, most])?;
        letters.sort_by_key(|letter| (letter.sent, letter.id));
        Ok(letters)
    }

    /// Returns a letter to the queue, due at once, and takes back the blame on its address.
    pub fn put_back(&self, letter: &LetterRow, is_counted: bool) -> Result<()> {
        let sql = "UPDATE letters SET status = 'waiting', is_held = true, times_put_back = times_put_back + ?
                   WHERE id = ? AND status <> 'dropped'";
        self.run(sql, params![is_counted, letter.id])?;
        let sql = "UPDATE letters SET next_try_at = NULL WHERE status = 'waiting' AND recipient = ? AND game IS ?";
        self.run(sql, params![letter.recipient, letter.game])?;
        let sql = "DELETE FROM tallies WHERE kind = 'alert' AND who = ?";
        self.run(sql, [comparable(&letter.recipient)])?;
        self.set_bounced(&letter.recipient, None)
    }

    /// Drops the unsent alerts that blame an address.
    pub fn drop_complaints(&self) -> Result<()> {
        let sql = "UPDATE letters SET status = 'dropped', problem = 'the address was not at fault'
                   WHERE status = 'waiting' AND purpose = 'complaint'";
        self.run(sql, [])
    }
}
