//! Fetching the next mails of a folder.
//!
//! SEARCH says which mails there are and FETCH brings them. The cursor passes a mail only when it
//! has come whole, or when a second SEARCH shows that it is gone.

use std::collections::BTreeMap;

use chrono::{DateTime, TimeDelta, Utc};

use super::response::Response;
use super::session::{Replies, quoted};
use super::{Batch, Cursor, Imap, SelectedFolder, uid_set};
use crate::mail::transport::{Arrival, MAX_MAIL_BYTES, PostError};

const BATCH_MAILS: usize = 50;
const BATCH_BYTES: usize = 4 << 20;

impl Imap {
    /// The mails after `cursor`, in order of UID, a bounded number at a time. With no cursor, or
    /// one that the server has voided, it begins with mail that arrived the day before `since`.
    pub fn fetch(
        &mut self,
        folder: &str,
        cursor: Option<Cursor>,
        since: DateTime<Utc>,
    ) -> Result<Batch, PostError> {
        let batch = match cursor {
            Some(cursor) if !self.is_open(folder) && self.is_unchanged(folder, cursor)? => {
                Batch { mails: Vec::new(), uids: Vec::new(), cursor, complete: true }
            }
            _ => self.open_and_fetch(folder, cursor, since)?,
        };
        self.read.insert(folder.to_owned(), batch.cursor);
        Ok(batch)
    }

    /// Asks without selecting, so that a look at Junk leaves INBOX open.
    fn is_unchanged(&mut self, folder: &str, cursor: Cursor) -> Result<bool, PostError> {
        let status =
            self.session.run(&[&format!("STATUS {} (UIDVALIDITY UIDNEXT)", quoted(folder))])?;
        Ok(status.number("UIDVALIDITY") == Some(cursor.validity)
            && status.number("UIDNEXT") == Some(cursor.last_uid.saturating_add(1)))
    }

    fn open_and_fetch(
        &mut self,
        folder: &str,
        cursor: Option<Cursor>,
        since: DateTime<Utc>,
    ) -> Result<Batch, PostError> {
        let open = self.select(folder)?;
        let cursor =
            cursor.filter(|cursor| cursor.validity == open.validity).unwrap_or_else(|| {
                self.rescans.insert(folder.to_owned(), recent_mail(since, open.top_uid));
                Cursor { validity: open.validity, last_uid: 0 }
            });
        let mut batch = self.next_batch(&open, cursor)?;
        if batch.mails.is_empty() && !batch.complete {
            // Servers may announce mail only at the end of the command that would have found it.
            batch = self.next_batch(&open, batch.cursor)?;
        }
        if batch.complete {
            self.rescans.remove(folder);
        }
        self.session.news = !batch.complete;
        Ok(batch)
    }

    fn next_batch(&mut self, open: &SelectedFolder, cursor: Cursor) -> Result<Batch, PostError> {
        let (waiting, mut fetched) = self.survey(open, cursor.last_uid)?;
        let mut batch = Batch { mails: Vec::new(), uids: Vec::new(), cursor, complete: false };
        let mut bytes = 0;
        for (index, &uid) in waiting.iter().enumerate() {
            let room = BATCH_BYTES.saturating_sub(bytes) / MAX_MAIL_BYTES;
            let room = room.min(BATCH_MAILS.saturating_sub(index));
            if room == 0 {
                return Ok(batch);
            }
            if !fetched.contains_key(&uid) {
                let uids: Vec<u32> = waiting.iter().skip(index).take(room).copied().collect();
                fetched = mails(self.session.run(&[&fetch_command(&uid_set(&uids))])?);
            }
            let mail = fetched.remove(&uid);
            // Dovecot gives an empty body for a mail that another client has just expunged.
            if mail.as_ref().is_some_and(|mail| !mail.raw.is_empty()) || self.still_holds(uid)? {
                match mail {
                    Some(mail) => {
                        bytes += mail.raw.len();
                        batch.mails.push(mail);
                        batch.uids.push(uid);
                    }
                    None if batch.mails.is_empty() => return Err(self.withheld(&open.name, uid)),
                    None => return Ok(batch),
                }
            }
            batch.cursor.last_uid = uid;
        }
        batch.cursor.last_uid = batch.cursor.last_uid.max(open.top_uid);
        batch.complete = !self.session.news;
        Ok(batch)
    }

    /// The UIDs that are waiting, and in the same round trip the first few mails.
    fn survey(
        &mut self,
        open: &SelectedFolder,
        last_uid: u32,
    ) -> Result<(Vec<u32>, BTreeMap<u32, Arrival>), PostError> {
        let first = last_uid.saturating_add(1);
        let last = last_uid.saturating_add((BATCH_BYTES / MAX_MAIL_BYTES) as u32);
        self.session.finish(None)?;
        self.session.news = false;
        let replies = match self.rescans.get(&open.name) {
            Some(key) => self.session.run(&["NOOP", &format!("UID SEARCH UID {first}:* {key}")])?,
            None => self.session.run(&[
                "NOOP",
                &format!("UID SEARCH UID {first}:*"),
                &fetch_command(&format!("{first}:{last}")),
            ])?,
        };
        if replies.number("UIDVALIDITY").is_some_and(|validity| validity != open.validity) {
            let error = self.session.server.fault(format!("it has renumbered {}", open.name));
            return Err(self.session.fail(error));
        }
        let mut waiting = self.found(&replies)?;
        // `n:*` always includes the last mail, however old.
        waiting.retain(|&uid| uid > last_uid);
        Ok((waiting, mails(replies)))
    }

    fn still_holds(&mut self, uid: u32) -> Result<bool, PostError> {
        self.session.require("NOOP")?;
        Ok(self.search(&format!("UID {uid}"))?.contains(&uid))
    }

    /// The UIDs in the open folder that match, in order.
    pub(super) fn search(&mut self, key: &str) -> Result<Vec<u32>, PostError> {
        let replies = self.session.require(&format!("UID SEARCH {key}"))?;
        self.found(&replies)
    }

    fn found(&self, replies: &Replies) -> Result<Vec<u32>, PostError> {
        let lists = replies.data.iter().filter_map(|response| match response {
            Response::Search(uids) => Some(uids.as_deref()),
            _ => None,
        });
        let Some(lists) = lists.collect::<Option<Vec<_>>>().filter(|all| !all.is_empty()) else {
            let reason = replies.refusal.as_deref().unwrap_or("the reply was garbled");
            return Err(self.session.server.fault(format!("SEARCH failed: {reason}")));
        };
        let mut uids = lists.concat();
        uids.sort_unstable();
        uids.dedup();
        Ok(uids)
    }

    fn withheld(&self, folder: &str, uid: u32) -> PostError {
        self.session.server.error(
            format!("it did not hand over the mail with UID {uid} in {folder}, or garbled it"),
            "If this lasts, that mail is damaged: move it to another folder with a mail program.",
        )
    }
}

fn fetch_command(set: &str) -> String {
    format!("UID FETCH {set} (UID INTERNALDATE BODY.PEEK[]<0.{MAX_MAIL_BYTES}>)")
}

fn mails(replies: Replies) -> BTreeMap<u32, Arrival> {
    let mails = replies.data.into_iter().filter_map(|response| match response {
        Response::Mail(uid, mail) => Some((uid, mail)),
        _ => None,
    });
    mails.collect()
}

/// A search key for mail that arrived since then, or was put in the folder after `top_uid`.
/// SINCE compares dates in the server's own time zone, hence the day's slack.
fn recent_mail(since: DateTime<Utc>, top_uid: u32) -> String {
    let day = since.max(DateTime::UNIX_EPOCH + TimeDelta::days(2)) - TimeDelta::days(1);
    match top_uid {
        0 => "ALL".to_owned(),
        _ => format!("OR SINCE {} NOT UID 1:{top_uid}", day.format("%d-%b-%Y")),
    }
}
