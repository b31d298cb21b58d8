//! How far the mailbox has been read, what it has withheld, and when its server must be left alone.

use anyhow::Result;
use rusqlite::params;
use serde::{Deserialize, Serialize};

use super::{Store, variant_name};
use crate::ids::MailId;
use crate::time::Time;

/// Where a mail lies in the mailbox.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MailPlace {
    Imap { folder: String, validity: u32, uid: u32 },
    Maildir { name: String },
}

/// A mail that the mailbox lists and has not handed over.
#[derive(Clone, Debug)]
pub struct WithheldMail {
    pub place: MailPlace,
    pub noticed: Time,
    pub tries: u32,
    /// `None` when the operator has asked for another try.
    pub tried: Option<Time>,
    /// Its number in the queue, once it is parked.
    pub parked_as: Option<MailId>,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum ServerRole {
    Imap,
    Smtp,
}

/// A time for which a server is left alone.
#[derive(Clone, Debug, PartialEq)]
pub struct BackOff {
    pub began: Time,
    pub until: Time,
    pub reason: String,
    /// The fingerprint of the login that was refused, if that is the reason.
    pub login: Option<u16>,
    /// How many logins have been refused in a row.
    pub refusals: u32,
}

impl Store {
    /// The folder's UIDVALIDITY and the last UID stored.
    pub fn imap_cursor(&self, folder: &str) -> Result<Option<(u32, u32)>> {
        self.one("SELECT validity, last_uid FROM imap_cursors WHERE folder = ?", [folder], |row| {
            row.try_into()
        })
    }

    pub fn set_imap_cursor(&self, folder: &str, validity: u32, last_uid: u32) -> Result<()> {
        let sql = "INSERT OR REPLACE INTO imap_cursors VALUES (?, ?, ?)";
        self.run(sql, params![folder, validity, last_uid])
    }

    pub fn has_maildir_file(&self, name: &str) -> Result<bool> {
        self.is_so("SELECT count(*) FROM maildir_files WHERE name = ?", [name])
    }

    pub fn add_maildir_file(&self, name: &str) -> Result<()> {
        self.run("INSERT OR IGNORE INTO maildir_files VALUES (?)", [name])
    }

    pub fn maildir_stamps(&self) -> Result<String> {
        Ok(self.value("SELECT stamps FROM maildir_stamps", [])?.unwrap_or_default())
    }

    pub fn set_maildir_stamps(&self, stamps: &str) -> Result<()> {
        self.run("INSERT OR REPLACE INTO maildir_stamps VALUES (1, ?)", [stamps])
    }

    /// All that is still being tried, beginning with what has waited longest for a try.
    pub fn withheld_mail(&self) -> Result<Vec<WithheldMail>> {
        let sql = "SELECT place, noticed_at, tries, tried_at, mail FROM withheld_mail
                   LEFT JOIN mail ON id = mail WHERE id IS NULL OR status = 'parked'
                   ORDER BY mail IS NOT NULL, tried_at";
        self.all(sql, [], from_row!(WithheldMail { place: json, noticed, tries, tried, parked_as }))
    }

    pub fn save_withheld_mail(&self, mail: &WithheldMail) -> Result<()> {
        let WithheldMail { place, noticed, tries, tried, parked_as } = mail;
        let sql = "INSERT INTO withheld_mail VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT (place)
                   DO UPDATE SET tries = ?3, tried_at = ?4, mail = coalesce(mail, ?5)";
        let place = serde_json::to_string(place)?;
        self.run(sql, params![place, noticed, tries, tried, parked_as])
    }

    pub fn remove_withheld_mail(&self, place: &MailPlace) -> Result<()> {
        let place = serde_json::to_string(place)?;
        self.run("DELETE FROM withheld_mail WHERE place = ?", [place])
    }

    /// A parked row with no body, which stands for a withheld mail.
    pub fn add_parked_stand_in(&self, noticed: Time, why: &str) -> Result<MailId> {
        let sql = "INSERT INTO mail (digest, arrived_at, status, detail)
                   VALUES (randomblob(32), ?, 'parked', ?)";
        self.insert(sql, params![noticed, why])
    }

    /// Makes a withheld mail due for a try. False if that mail is not a withheld one.
    pub fn hasten_withheld_mail(&self, id: MailId) -> Result<bool> {
        Ok(self.change("UPDATE withheld_mail SET tried_at = NULL WHERE mail = ?", [id])? > 0)
    }

    /// Whether a mail that was noticed then or later has never come, even if it was given up on.
    pub fn has_withheld_mail(&self, since: Time) -> Result<bool> {
        self.is_so("SELECT count(*) FROM withheld_mail WHERE noticed_at >= ?", [since])
    }

    /// The latest one, which may have run out.
    pub fn back_off(&self, server: ServerRole) -> Result<Option<BackOff>> {
        let sql = "SELECT began_at, until, reason, login, refusals FROM back_offs WHERE server = ?";
        self.one(
            sql,
            [variant_name(server)],
            from_row!(BackOff { began, until, reason, login, refusals }),
        )
    }

    pub fn set_back_off(&self, server: ServerRole, back_off: &BackOff) -> Result<()> {
        let BackOff { began, until, reason, login, refusals } = back_off;
        let sql = "INSERT OR REPLACE INTO back_offs VALUES (?, ?, ?, ?, ?, ?)";
        self.run(sql, params![variant_name(server), began, until, reason, login, refusals])
    }

    /// Takes no write lock if there is none to clear.
    pub fn clear_back_off(&self, server: ServerRole) -> Result<()> {
        if self.back_off(server)?.is_some() {
            self.run("DELETE FROM back_offs WHERE server = ?", [variant_name(server)])?;
        }
        Ok(())
    }
}
