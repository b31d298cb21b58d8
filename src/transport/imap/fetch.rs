//! Fetching the next mails of a folder.
//!
//! SEARCH says which mails there are and FETCH brings them. The cursor passes a mail only when it
//! has come whole, when both SEARCH and FETCH show that it is not there, or when it is reported as withheld.

use std::collections::BTreeMap;

use chrono::TimeDelta;

use super::response::Response;
use super::session::{Replies, quoted};
use super::{Batch, Cursor, INBOX, Imap, SelectedFolder, uid_set};
use crate::time::Time;
use crate::transport::excerpt::{self, END_BYTES};
use crate::transport::{Arrival, FetchOutcome, MAX_MAIL_BYTES, PostError, Result, RetryAdvice};

const BATCH_MAILS: usize = 50;
/// How far back a fresh reading checks that SEARCH has left nothing out.
const LAST_MAILS: u32 = 1000;
const BATCH_BYTES: usize = 4 << 20;

impl Batch {
    fn empty(cursor: Cursor, complete: bool) -> Self {
        Self { mails: Vec::new(), uids: Vec::new(), withheld: Vec::new(), cursor, complete }
    }
}

impl Imap {
    /// The mails after `cursor`, in order of UID, a bounded number at a time. With no cursor, or
    /// one that the server has voided, it begins with mail that arrived the day before `since`.
    pub fn fetch(&mut self, folder: &str, cursor: Option<Cursor>, since: Time) -> Result<Batch> {
        // Dovecot's STATUS can miss a mail that was put in its Maildir in the second of the last look, until another comes.
        let may_ask = folder != INBOX && self.selected(folder).is_none();
        let mut batch = match cursor {
            Some(cursor) if may_ask && self.end_of(folder)? == Some(cursor) => {
                Batch::empty(cursor, true)
            }
            _ => match self.select_if_present(folder)? {
                Some(open) => self.fetch_from(&open, cursor, since)?,
                None => Batch::empty(cursor.unwrap_or_default(), true),
            },
        };
        self.ends.remove(folder);
        if !batch.mails.is_empty() && self.folders.is_junk(folder) {
            batch.mails.iter_mut().for_each(|mail| mail.is_junk = true);
        }
        self.read.insert(folder.to_owned(), batch.cursor);
        Ok(batch)
    }

    /// Asks once more for a mail that was withheld.
    pub fn fetch_again(&mut self, folder: &str, validity: u32, uid: u32) -> Result<FetchOutcome> {
        match self.select_if_present(folder) {
            Ok(Some(open)) if open.validity == validity => {}
            Ok(_) => return Ok(FetchOutcome::Gone),
            Err(error) if self.is_broken() => return Err(error),
            Err(error) => return Ok(FetchOutcome::Withheld(error.to_string())),
        }
        let mut outcome = self.fetch_one(uid)?;
        if let FetchOutcome::Mail(mail) = &mut outcome {
            mail.is_junk = self.folders.is_junk(folder);
            self.add_end(uid, &mut mail.raw);
        }
        Ok(outcome)
    }

    /// A folder may have been deleted since it was listed, and some servers list ones never made.
    fn select_if_present(&mut self, folder: &str) -> Result<Option<SelectedFolder>> {
        let is_absent = |error: &PostError| {
            let words = error.to_string().to_lowercase();
            ["[nonexistent]", "not exist", "n't exist", "no such mailbox", "no such folder"]
                .iter()
                .any(|sign| words.contains(sign))
        };
        match self.select(folder) {
            Err(error) if folder != INBOX && !self.is_broken() && is_absent(&error) => Ok(None),
            selected => selected.map(Some),
        }
    }

    /// Asks without selecting, so that a look at Junk leaves INBOX open.
    fn end_of(&mut self, folder: &str) -> Result<Option<Cursor>> {
        if let Some(&end) = self.ends.get(folder) {
            return Ok(Some(end));
        }
        self.statuses_asked += 1;
        let command = format!("STATUS {} (UIDVALIDITY UIDNEXT)", quoted(folder));
        Ok(self.session.run(&[&command])?.data.into_iter().find_map(|response| match response {
            Response::Status(_, end) => Some(end),
            _ => None,
        }))
    }

    fn fetch_from(
        &mut self,
        open: &SelectedFolder,
        cursor: Option<Cursor>,
        since: Time,
    ) -> Result<Batch> {
        let cursor =
            cursor.filter(|cursor| cursor.validity == open.validity).unwrap_or_else(|| {
                // SINCE compares dates in the server's own time zone, hence the day's slack.
                let day = since.max(Time::UNIX_EPOCH + TimeDelta::days(2)) - TimeDelta::days(1);
                self.rescans.insert(open.name.clone(), day);
                Cursor { validity: open.validity, last_uid: 0 }
            });
        let mut batch = self.next_batch(open, cursor)?;
        if batch.mails.is_empty() && batch.withheld.is_empty() && !batch.complete {
            // Servers may announce mail only at the end of the command that would have found it.
            self.session.news = true;
            batch = self.next_batch(open, batch.cursor)?;
        }
        if batch.complete {
            self.rescans.remove(&open.name);
        }
        self.session.news = !batch.complete;
        Ok(batch)
    }

    fn next_batch(&mut self, open: &SelectedFolder, cursor: Cursor) -> Result<Batch> {
        let (waiting, mut fetched) = self.waiting_mail(open, cursor.last_uid)?;
        let mut batch = Batch::empty(cursor, false);
        let (mut bytes, mut asked_up_to) = (0, 0);
        for (index, &uid) in waiting.iter().enumerate() {
            let room = BATCH_BYTES.saturating_sub(bytes) / MAX_MAIL_BYTES;
            let room = room.min(BATCH_MAILS.saturating_sub(index));
            if room == 0 {
                return Ok(batch);
            }
            if !fetched.contains_key(&uid) && uid > asked_up_to {
                let next = waiting.iter().skip(index).take(room).copied();
                let uids: Vec<u32> = next.filter(|uid| !fetched.contains_key(uid)).collect();
                asked_up_to = uids.last().copied().unwrap_or(uid);
                fetched.extend(self.fetch_set(&uids)?.0);
            }
            // One damaged mail can spoil the fetch of those behind it, so each is given its own.
            let outcome = match fetched.remove(&uid) {
                Some(mail) => FetchOutcome::Mail(mail),
                None => self.fetch_one(uid)?,
            };
            batch.cursor.last_uid = uid;
            match outcome {
                FetchOutcome::Mail(mut mail) => {
                    // If a later mail broke the connection, that one is still to be found and withheld.
                    let was_broken = self.is_broken();
                    self.add_end(uid, &mut mail.raw);
                    bytes += mail.raw.len();
                    batch.mails.push(mail);
                    batch.uids.push(uid);
                    if self.is_broken() && !was_broken {
                        return Ok(batch);
                    }
                }
                FetchOutcome::Withheld(why) => {
                    batch.withheld.push((uid, why));
                    if self.is_broken() {
                        return Ok(batch);
                    }
                }
                FetchOutcome::Gone => {}
            }
        }
        batch.cursor.last_uid = batch.cursor.last_uid.max(open.top_uid);
        batch.complete = !self.session.news;
        Ok(batch)
    }

    /// The UIDs that are waiting. If mail was announced, the same round trip brings the first few.
    fn waiting_mail(
        &mut self,
        open: &SelectedFolder,
        last_uid: u32,
    ) -> Result<(Vec<u32>, BTreeMap<u32, Arrival>)> {
        let first = last_uid.saturating_add(1);
        let last = last_uid.saturating_add((BATCH_BYTES / MAX_MAIL_BYTES) as u32);
        self.session.finish(None)?;
        let is_announced = std::mem::take(&mut self.session.news);
        let rescan = self.rescans.get(&open.name).copied();
        let search = format!("UID SEARCH UID {first}:*");
        let replies = self.session.run(&match rescan {
            Some(day) => {
                vec!["NOOP".to_owned(), format!("{search} {}", recent_mail(day, open.top_uid))]
            }
            None if is_announced => {
                vec!["NOOP".into(), search, fetch_command(&format!("{first}:{last}"))]
            }
            None => vec!["NOOP".into(), search],
        })?;
        if replies.number("UIDVALIDITY").is_some_and(|validity| validity != open.validity) {
            let error = self.session.server.fault(format!("it has renumbered {}", open.name));
            return Err(self.session.fail(error));
        }
        let mut waiting = match self.found(&replies, 1) {
            // Some servers refuse a range that begins beyond their last mail.
            Err(_) if rescan.is_none() && replies.refusal(1).is_some() => self.search("ALL")?,
            found => found?,
        };
        // `n:*` always includes the last mail, however old.
        waiting.retain(|&uid| uid > last_uid);
        let fetched = replies.mails();
        // Some servers give an empty list wrongly, so a number that is missing is asked after in another way.
        let top = waiting.iter().chain(fetched.keys()).fold(open.top_uid, |top, &uid| top.max(uid));
        if waiting.len() < top.saturating_sub(last_uid) as usize && self.session.held != Some(0) {
            // Old mail is left out of a fresh reading on purpose, and there may be years of it.
            let from = rescan.map_or(first, |_| first.max(top.saturating_sub(LAST_MAILS)));
            waiting.extend(
                self.list(&format!("{from}:*"), rescan)?.into_iter().filter(|&it| it > last_uid),
            );
        }
        waiting.extend(fetched.keys());
        waiting.sort_unstable();
        waiting.dedup();
        Ok((waiting, fetched))
    }

    /// The mails that came, and what was wrong, if anything. A lost connection is no error here,
    /// since servers hang up on meeting a damaged mail.
    fn fetch_set(&mut self, uids: &[u32]) -> Result<(BTreeMap<u32, Arrival>, Option<String>)> {
        let mut replies = Replies::default();
        let started = self.session.start(&[fetch_command(&uid_set(uids))]);
        let trouble = match started.and_then(|()| self.session.gather(&mut replies, None)) {
            Err(error) if error.retry != RetryAdvice::Soon => return Err(error),
            Err(error) => Some(error.to_string()),
            Ok(()) => replies
                .refusal(0)
                .map(|text| self.session.server.fault(format!("it refused: {text}")).to_string()),
        };
        Ok((replies.mails(), trouble))
    }

    fn fetch_one(&mut self, uid: u32) -> Result<FetchOutcome> {
        let (mut fetched, trouble) = self.fetch_set(&[uid])?;
        Ok(match fetched.remove(&uid) {
            Some(mail) => FetchOutcome::Mail(mail),
            None if self.is_broken() || self.still_holds(uid)? => {
                FetchOutcome::Withheld(trouble.unwrap_or("nothing readable came".into()))
            }
            None => FetchOutcome::Gone,
        })
    }

    /// Fetches the end of a large mail, where a move may stand below a photograph.
    /// A failure must not hold up the mail, whose sender is told that it was cut.
    fn add_end(&mut self, uid: u32, raw: &mut Vec<u8>) {
        if excerpt::wants_end(raw)
            && let Some(end) = self.fetch_end(uid)
        {
            excerpt::add_end(raw, &end);
        }
    }

    fn fetch_end(&mut self, uid: u32) -> Option<Vec<u8>> {
        let replies = self.session.run(&[format!("UID FETCH {uid} (UID RFC822.SIZE)")]).ok()?;
        let size = replies.data.iter().find_map(|response| match response {
            Response::Size(size) => Some(*size as usize),
            _ => None,
        })?;
        // Exchange only estimates the size, so more is asked for than there should be.
        let from = size.saturating_sub(END_BYTES).max(MAX_MAIL_BYTES);
        let command = format!("UID FETCH {uid} (UID BODY.PEEK[]<{from}.{MAX_MAIL_BYTES}>)");
        Some(self.session.run(&[command]).ok()?.mails().remove(&uid)?.raw)
    }

    fn still_holds(&mut self, uid: u32) -> Result<bool> {
        let replies = self.session.run(&["NOOP", &format!("UID SEARCH UID {uid}")])?;
        Ok(self.found(&replies, 1).map_or(true, |uids| uids.contains(&uid))
            || self.list(&uid.to_string(), None)?.contains(&uid))
    }

    /// The UIDs in the set that FETCH knows, less those of mail that arrived before `since`.
    fn list(&mut self, set: &str, since: Option<Time>) -> Result<Vec<u32>> {
        let items = if since.is_some() { "UID INTERNALDATE" } else { "UID" };
        let replies = self.session.run(&[format!("UID FETCH {set} ({items})")])?;
        let listed = replies.data.into_iter().filter_map(|response| match response {
            Response::Listed(uid, arrived) if arrived.is_none() || arrived >= since => Some(uid),
            _ => None,
        });
        Ok(listed.collect())
    }

    /// The UIDs in the open folder that match, in order.
    pub(super) fn search(&mut self, key: &str) -> Result<Vec<u32>> {
        let replies = self.session.run(&[format!("UID SEARCH {key}")])?;
        self.found(&replies, 0)
    }

    /// The result of the SEARCH at this place in a run of commands.
    fn found(&self, replies: &Replies, place: usize) -> Result<Vec<u32>> {
        let lists = replies.data.iter().filter_map(|response| match response {
            Response::Search(uids) => Some(uids.as_slice()),
            _ => None,
        });
        let lists: Vec<_> = lists.collect();
        // iCloud sends no list when nothing matches, which must not be confused with a garbled one.
        let is_garbled = lists.is_empty() && replies.data.contains(&Response::Garbled);
        let failure = replies.refusal(place).or(is_garbled.then_some("the reply was garbled"));
        // Proton Bridge refuses to search an empty folder.
        if let Some(reason) = failure.filter(|_| self.session.held != Some(0)) {
            return Err(self.session.server.fault(format!("SEARCH failed: {reason}")));
        }
        let mut uids = lists.concat();
        uids.sort_unstable();
        Ok(uids)
    }
}

fn fetch_command(set: &str) -> String {
    format!("UID FETCH {set} (UID INTERNALDATE BODY.PEEK[]<0.{MAX_MAIL_BYTES}>)")
}

/// A search key for mail that arrived since then, or was put in the folder after `top_uid`.
fn recent_mail(day: Time, top_uid: u32) -> String {
    match top_uid {
        0 => "ALL".to_owned(),
        _ => format!("OR SINCE {} NOT UID 1:{top_uid}", day.format("%d-%b-%Y")),
    }
}
