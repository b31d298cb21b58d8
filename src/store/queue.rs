//! What is held up in the inbox and outbox. Every count here comes from a partial index, so none grows with the club.

use anyhow::Result;
use rusqlite::params;
use serde::Serialize;

use super::{LetterRow, Store};
use crate::ids::{LetterId, MailId, PlayerId};
use crate::time::Time;

#[derive(Serialize)]
pub struct Backlog {
    pub waiting_mail: u32,
    pub parked_mail: u32,
    pub waiting_letters: u32,
    /// Bounced ones too.
    pub failed_letters: u32,
    pub open_cases: u32,
}

impl Store {
    pub fn backlog(&self) -> Result<Backlog> {
        let count = |rows: &str| self.count(&format!("SELECT count(*) FROM {rows}"), []);
        Ok(Backlog {
            waiting_mail: count("mail INDEXED BY mail_pending WHERE status = 'pending'")?,
            parked_mail: count("mail INDEXED BY mail_parked WHERE status = 'parked'")?,
            waiting_letters: count("letters INDEXED BY letters_waiting WHERE status = 'waiting'")?,
            failed_letters: count(
                "letters INDEXED BY letters_in_trouble WHERE status IN ('failed', 'bounced')",
            )?,
            open_cases: count("cases INDEXED BY cases_open WHERE closed_at IS NULL")?,
        })
    }

    /// When the letter that has waited longest was written. One that asks nothing may wait for the allowance.
    pub fn oldest_waiting_letter(&self) -> Result<Option<Time>> {
        let sql = "SELECT queued_at FROM letters INDEXED BY letters_waiting
                   WHERE status = 'waiting' AND NOT (is_held AND purpose IN ('news', 'stranger'))
                   ORDER BY id LIMIT 1";
        self.value(sql, [])
    }

    /// Failed or bounced.
    pub fn failed_letters(&self) -> Result<Vec<LetterRow>> {
        self.letters_where("status IN ('failed', 'bounced')", [])
    }

    /// Refused for the present, and still being tried.
    pub fn deferred_letters(&self) -> Result<Vec<LetterRow>> {
        self.letters_where("status = 'waiting' AND next_try_at IS NOT NULL", [])
    }

    /// Its unfinished tries still count, so that a mail which brought the process down is first read in another.
    pub fn unpark_mail(&self, id: MailId) -> Result<()> {
        self.forget_damaged_games()?;
        self.run("UPDATE mail SET status = 'pending', faults = 0, detail = '' WHERE id = ?", [id])
    }

    pub fn drop_mail(&self, id: MailId, sender: Option<PlayerId>, now: Time) -> Result<()> {
        let sql = "UPDATE mail SET status = 'dropped', player = ?, handled_at = ? WHERE id = ?";
        self.run(sql, params![sender, now, id])
    }

    /// Its recipient's other letters in that game are due at once too, so that they stay in order.
    pub fn requeue_letter(&self, letter: &LetterRow) -> Result<()> {
        let sql = "UPDATE letters SET status = 'waiting', tries = 0, refused_at = NULL,
                       problem = NULL WHERE id = ?";
        self.run(sql, [letter.id])?;
        let sql = "UPDATE letters SET next_try_at = NULL
                   WHERE status = 'waiting' AND recipient = ? AND game IS ?";
        self.run(sql, params![letter.recipient, letter.game])
    }

    pub fn drop_letter(&self, id: LetterId) -> Result<()> {
        self.run("UPDATE letters SET status = 'dropped' WHERE id = ?", [id])?;
        self.run("DELETE FROM letter_bodies WHERE letter = ?", [id])
    }

    /// For a restore, since damage may have been the cause. A withheld mail has no text to handle.
    pub fn unpark_all_mail(&self) -> Result<()> {
        let sql = "SELECT id FROM mail JOIN mail_bodies ON mail = id WHERE status = 'parked'";
        self.forget_damaged_games()?;
        self.column(sql, [])?.into_iter().try_for_each(|id| self.unpark_mail(id))
    }

    pub fn last_mail_id(&self) -> Result<MailId> {
        Ok(self.value("SELECT coalesce(max(id), 0) FROM mail", [])?.unwrap_or_default())
    }

    /// The first mail after that one to hold this text.
    pub fn mail_holding(&self, text: &str, after: MailId) -> Result<Option<Vec<u8>>> {
        let sql =
            "SELECT raw FROM mail_bodies WHERE mail > ? AND instr(raw, ?) ORDER BY mail LIMIT 1";
        self.value(sql, params![after, text.as_bytes()])
    }
}
