//! Mail that has come in, until it is old enough to be erased.

use anyhow::Result;
use rusqlite::{Params, params};
use serde::{Deserialize, Serialize};

use super::{Store, variant, variant_name};
use crate::ids::{GameId, MailId, PlayerId};
use crate::time::{DAY, Seconds, Time, later};

/// How long the bytes of a sent letter are kept.
const KEPT_FOR_A_BOUNCE: Seconds = DAY;

pub struct PendingMail {
    pub id: MailId,
    pub digest: [u8; 32],
    pub arrived: Time,
    /// Tries that were begun and never heard of again.
    pub attempts: u32,
    /// It lay in a folder for spam.
    pub is_junk: bool,
    pub raw: Vec<u8>,
}

/// These are stored by name for good.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    #[default]
    Unhandled,
    Done,
    Answered,
    Refused,
    AskedToConfirm,
    /// It was automatic, or could not be read.
    Ignored,
    OverLimit,
    Bounce,
    DelayWarning,
    Probe,
    /// Its sender has been forgotten.
    Erased,
    /// The mailbox withheld it at first, and it has a row of its own now.
    HandedOverLater,
    // For mail from an address that is not a member's.
    StrangerAnswered,
    StrangerOverLimit,
    StrangerInJunk,
    AskedToConfirmJoining,
    AskedAgain,
    Confirmed,
    Declined,
    /// It had the ticket of someone who is no longer an arbiter, and came from someone else.
    NotTheArbiter,
    // For mail in the name of a retired member.
    PassedOn,
    FromRetired,
    /// It came with no ticket from a mailbox that is shared.
    AskedWhoWrote,
    /// An earlier release set it aside in a restore.
    Kept,
}

/// What became of a mail, for the arbiter's timeline.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Handling {
    pub claimed: Option<Time>,
    pub sender: Option<String>,
    pub player: Option<PlayerId>,
    pub game: Option<GameId>,
    pub is_suspect: bool,
    pub is_private: bool,
    pub reading: String,
    #[serde(rename = "kind")]
    pub outcome: Outcome,
    /// In English: why it was refused, ignored or parked.
    #[serde(rename = "outcome")]
    pub detail: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MailStatus {
    Pending,
    Handled,
    Parked,
    Dropped,
}

#[derive(Clone, Debug, Serialize)]
pub struct MailRow {
    pub id: MailId,
    pub status: MailStatus,
    pub arrived: Time,
    pub handled: Option<Time>,
    #[serde(flatten)]
    pub handling: Handling,
}

impl Handling {
    pub fn new(outcome: Outcome) -> Self {
        Self::only(outcome, "")
    }

    /// For a mail that is nobody's, and about no game.
    pub fn only(outcome: Outcome, detail: impl ToString) -> Self {
        Self { outcome, detail: detail.to_string(), ..Self::default() }
    }
}

impl Store {
    /// False if we have had this mail before.
    pub fn add_mail(
        &self,
        digest: &[u8; 32],
        raw: &[u8],
        arrived: Time,
        is_junk: bool,
    ) -> Result<bool> {
        let sql = "INSERT OR IGNORE INTO mail (digest, arrived_at, is_junk) VALUES (?, ?, ?)";
        if self.change(sql, params![digest, arrived, is_junk])? == 0 {
            // Of two copies, the later may have been found first.
            let sql = "UPDATE mail SET arrived_at = ?2 WHERE digest = ?1 AND status = 'pending' AND arrived_at > ?2";
            return self.run(sql, params![digest, arrived]).map(|()| false);
        }
        self.run("INSERT INTO mail_bodies VALUES (last_insert_rowid(), ?)", [raw])?;
        Ok(true)
    }

    /// With the time of its arrival.
    pub fn oldest_pending_mail(&self) -> Result<Option<(MailId, Time)>> {
        let sql = "SELECT id, arrived_at FROM mail WHERE status = 'pending'
                   ORDER BY arrived_at, id LIMIT 1";
        self.one(sql, [], |row| row.try_into())
    }

    /// None if another process has handled it meanwhile.
    pub fn load_pending(&self, id: MailId) -> Result<Option<PendingMail>> {
        self.snapshot(|| if self.is_pending(id)? { self.stored_mail(id) } else { Ok(None) })
    }

    pub fn mail_since(&self, since: Time) -> Result<Vec<MailId>> {
        self.column("SELECT id FROM mail WHERE arrived_at >= ?", [since])
    }

    pub fn stored_mail(&self, id: MailId) -> Result<Option<PendingMail>> {
        let sql = "SELECT id, digest, arrived_at, attempts, coalesce(raw, x''), is_junk
                   FROM mail LEFT JOIN mail_bodies ON mail = id WHERE id = ?";
        self.one(sql, [id], from_row!(PendingMail { id, digest, arrived, attempts, raw, is_junk }))
    }

    pub fn is_pending(&self, id: MailId) -> Result<bool> {
        self.is_so("SELECT count(*) FROM mail WHERE id = ? AND status = 'pending'", [id])
    }

    pub fn set_attempts(&self, id: MailId, attempts: u32) -> Result<()> {
        self.run("UPDATE mail SET attempts = ? WHERE id = ?", params![attempts, id])
    }

    /// Returns how often the mail has now broken the handler.
    pub fn count_fault(&self, id: MailId) -> Result<u32> {
        let sql = "UPDATE mail SET faults = faults + 1, attempts = 0 WHERE id = ? RETURNING faults";
        self.count(sql, [id])
    }

    pub fn park_mail(&self, id: MailId, why: &str) -> Result<()> {
        self.run(
            "UPDATE mail SET status = 'parked', detail = ? WHERE id = ? AND status = 'pending'",
            params![why, id],
        )
    }

    pub fn mark_handled(&self, id: MailId, handling: &Handling, now: Time) -> Result<()> {
        let Handling { claimed, sender, player, game, is_suspect, is_private, reading, .. } =
            handling;
        let sql = "UPDATE mail SET status = 'handled', handled_at = ?, claimed_at = ?, sender = ?, player = ?,
                       game = ?, is_suspect = ?, is_private = ?, reading = ?, outcome = ?, detail = ?
                   WHERE id = ?";
        let (outcome, detail) = (variant_name(handling.outcome), &handling.detail);
        let values = params![
            now, claimed, sender, player, game, is_suspect, is_private, reading, outcome, detail,
            id
        ];
        self.run(sql, values)
    }

    pub fn mail_body(&self, id: MailId) -> Result<Option<Vec<u8>>> {
        self.value("SELECT raw FROM mail_bodies WHERE mail = ?", [id])
    }

    pub fn drop_mail_body(&self, id: MailId) -> Result<()> {
        self.run("DELETE FROM mail_bodies WHERE mail = ?", [id])
    }

    pub(super) fn mail_where(&self, condition: &str, params: impl Params) -> Result<Vec<MailRow>> {
        let sql = format!(
            "SELECT id, status, arrived_at, handled_at, claimed_at, sender, player, game,
                 is_suspect, is_private, reading, outcome, detail
             FROM mail WHERE {condition} ORDER BY arrived_at, id"
        );
        self.all(&sql, params, |row| {
            let handling = Handling {
                claimed: row.get(4)?,
                sender: row.get(5)?,
                player: row.get(6)?,
                game: row.get(7)?,
                is_suspect: row.get(8)?,
                is_private: row.get(9)?,
                reading: row.get(10)?,
                outcome: variant(row, 11)?,
                detail: row.get(12)?,
            };
            Ok(MailRow {
                id: row.get(0)?,
                status: variant(row, 1)?,
                arrived: row.get(2)?,
                handled: row.get(3)?,
                handling,
            })
        })
    }

    pub fn mail(&self, id: MailId) -> Result<Option<MailRow>> {
        Ok(self.mail_where("id = ?", [id])?.pop())
    }

    pub fn all_parked_mail(&self) -> Result<Vec<MailRow>> {
        self.mail_where("status = 'parked'", [])
    }

    /// Whether the mail holds a secret, or may quote a letter that did: its sender's own, or, with `anyones`, another's.
    pub fn may_hold_secrets(&self, mail: &MailRow, anyones: bool) -> Result<bool> {
        let sql = "SELECT count(*) FROM mail WHERE game = ? AND is_private AND arrived_at <= ?
                       AND (player = ? OR ?)";
        let Handling { game, player, is_private, .. } = mail.handling;
        Ok(is_private || self.count(sql, params![game, mail.arrived, player, anyones])? > 0)
    }

    /// Parked or dropped mail that may be this player's. It could not be read, so its bytes are searched for his addresses.
    pub fn parked_mail_of(&self, player: PlayerId, since: Time) -> Result<Vec<MailRow>> {
        let condition = "(status = 'parked' OR status = 'dropped') AND arrived_at >= ?1
            AND (player = ?2 OR EXISTS (
                SELECT 1 FROM mail_bodies, json_each(?3)
                WHERE mail_bodies.mail = mail.id AND instr(lower(CAST(raw AS TEXT)), value)))";
        let spellings = serde_json::to_string(&self.address_spellings(player)?)?;
        self.mail_where(condition, params![since, player, spellings])
    }

    /// With no game, it may be about any.
    pub fn has_suspect_mail(
        &self,
        game: Option<GameId>,
        player: PlayerId,
        since: Time,
    ) -> Result<bool> {
        let sql = "SELECT count(*) FROM mail WHERE (?1 IS NULL OR game = ?1) AND player = ?2
                   AND is_suspect AND handled_at >= ?3";
        self.is_so(sql, params![game, player, since])
    }

    /// Drops the bodies of mail and letters from before `before`, unless a case was ever opened on their game.
    pub fn prune(&self, before: Time, now: Time) -> Result<()> {
        let is_old = "id IN (SELECT mail FROM mail_bodies) AND status IN ('handled', 'dropped') AND arrived_at < ?1
                      AND (game IS NULL OR game NOT IN (SELECT game FROM cases))";
        self.erase_mail(is_old, before)?;
        for table in ["letter_texts", "letter_bodies"] {
            let sql = format!(
                "DELETE FROM {table} WHERE EXISTS (
                     SELECT 1 FROM letters WHERE id = letter
                         AND status NOT IN ('waiting', 'failed') AND queued_at < ?)"
            );
            self.run(&sql, [before])?;
        }
        let sql = "DELETE FROM letter_bodies WHERE EXISTS (
                       SELECT 1 FROM letters WHERE id = letter AND status = 'sent' AND sent_at < ?)";
        self.run(sql, [later(now, -KEPT_FOR_A_BOUNCE)])?;
        self.run("DELETE FROM proposals WHERE asked_at < ?", [later(now, -8 * DAY)])?;
        self.run("DELETE FROM messages WHERE is_sent AND at < ?", [later(now, -8 * DAY)])?;
        self.run("DELETE FROM tallies WHERE at < ?", [later(now, -8 * DAY)])?;
        self.run("DELETE FROM requests WHERE asked_at < ?", [later(now, -90 * DAY)])
    }
}
