//! Filing and deleting mail of our own: the copy's entries, and probes.

use std::collections::{BTreeMap, HashMap};

use super::session::quoted;
use super::{Imap, SelectedFolder, UIDS_AT_ONCE, uid_set};
use crate::config::COPY_FOLDER;
use crate::transport::{MAX_MAIL_BYTES, MailFolder, MailKey, Result};

const ON_DISK: &str = "If the provider allows no such thing, or the mailbox is full, set \
                       copy_folder in the config to a folder on another disk.";

pub struct ImapFolder(pub Imap);

impl ImapFolder {
    /// Selects it afresh, since someone may have deleted it or put mail in it. None if it is missing.
    fn open(&mut self) -> Result<Option<String>> {
        let imap = &mut self.0;
        let name = |imap: &Imap| imap.folders.find(COPY_FOLDER).map(str::to_owned);
        if let Some(name) = name(imap).filter(|name| imap.select_afresh(name, true).is_ok()) {
            return Ok(Some(name));
        }
        imap.list_folders(false)?;
        name(imap).map(|name| imap.select_afresh(&name, true).map(|_| name)).transpose()
    }

    fn count(&mut self) -> Result<usize> {
        Ok(self.open()?.and(self.0.session.held).unwrap_or(0) as usize)
    }
}

impl MailFolder for ImapFolder {
    fn last(&mut self) -> Result<(usize, Option<Vec<u8>>)> {
        match self.count()? {
            0 => Ok((0, None)),
            count => Ok((count, self.0.headers("*")?.into_values().next_back())),
        }
    }

    fn headers(&mut self) -> Result<(usize, HashMap<MailKey, Vec<u8>>)> {
        let count = self.count()?;
        let headers = if count == 0 { BTreeMap::new() } else { self.0.headers("1:*")? };
        Ok((count, headers.into_iter().map(|(uid, header)| (uid.to_string(), header)).collect()))
    }

    fn read(&mut self, keys: &[MailKey]) -> Result<Vec<Vec<u8>>> {
        let command = format!("UID FETCH {} (UID BODY.PEEK[]<0.{MAX_MAIL_BYTES}>)", keys.join(","));
        Ok(self.0.session.require(&command)?.mails().into_values().map(|mail| mail.raw).collect())
    }

    fn append(&mut self, _name: &str, raw: &[u8]) -> Result<()> {
        let folder = quoted(&self.0.make_folder(COPY_FOLDER, ON_DISK)?);
        let command = format!("APPEND {folder} (\\Seen) {{{}}}", raw.len());
        let Some(refusal) = self.0.session.run_prompted(&command, raw)? else { return Ok(()) };
        let cause = format!("it will not put a mail in {COPY_FOLDER}: {refusal}");
        Err(self.0.session.server.error(cause, ON_DISK))
    }

    fn remove(&mut self, keys: &[MailKey]) -> Result<()> {
        let uids: Vec<u32> = keys.iter().filter_map(|key| key.parse().ok()).collect();
        let folder = self.0.open.as_ref().map(|open| open.name.clone());
        folder.map_or(Ok(()), |folder| self.0.delete(&folder, &uids))
    }
}

impl Imap {
    /// Deletes these mails for good, and no others. Their UIDs count only while their folder is still open.
    pub fn delete(&mut self, folder: &str, uids: &[u32]) -> Result<()> {
        let Some(&SelectedFolder { validity, .. }) = self.selected(folder) else { return Ok(()) };
        for uids in uids.chunks(UIDS_AT_ONCE) {
            // Gmail keeps a deleted mail in All Mail, unless it is expunged from the Trash.
            let trash = self.folders.trash().filter(|&trash| trash != folder).map(str::to_owned);
            let trash = trash.and_then(|name| {
                self.select_afresh(&name, true).ok().map(|open| (name, open.top_uid))
            });
            if self.select_afresh(folder, true)?.validity != validity {
                return Err(self.session.server.fault(format!("it has renumbered {folder}")));
            }
            let (set, mut ours, mut is_gone) = (uid_set(uids), BTreeMap::new(), false);
            if let Some((trash, _)) = &trash {
                ours = self.headers(&set)?;
                // A full mailbox may refuse this, and must still be able to lose the mails.
                let command = format!("UID {} {set} {}", self.move_verb(), quoted(trash));
                let is_taken = self.session.run(&[command])?.refusal(0).is_none();
                is_gone = is_taken && self.session.offers("MOVE");
            }
            self.expunge(if is_gone { &[] } else { uids })?;
            if let Some((trash, top_uid)) = trash
                && self.select_afresh(&trash, true)?.top_uid > top_uid
            {
                let mut moved = self.headers(&format!("{}:*", top_uid.saturating_add(1)))?;
                moved.retain(|_, header| ours.values().any(|it| it == header));
                self.expunge(&Vec::from_iter(moved.into_keys()))?;
            }
        }
        Ok(())
    }

    /// Without UIDPLUS, mails are only marked as deleted if the operator has marked others too.
    pub(super) fn expunge(&mut self, uids: &[u32]) -> Result<()> {
        if uids.is_empty() {
            return Ok(());
        }
        let set = uid_set(uids);
        self.session.require(&format!("UID STORE {set} +FLAGS.SILENT (\\Deleted)"))?;
        if self.session.offers("UIDPLUS") {
            self.session.require(&format!("UID EXPUNGE {set}"))?;
        } else if self.search("DELETED").is_ok_and(|marked| marked == uids) {
            self.session.require("EXPUNGE")?;
        }
        Ok(())
    }

    fn headers(&mut self, set: &str) -> Result<BTreeMap<u32, Vec<u8>>> {
        let replies = self.session.require(&format!("UID FETCH {set} (UID BODY.PEEK[HEADER])"))?;
        Ok(replies.mails().into_iter().map(|(uid, mail)| (uid, mail.raw)).collect())
    }
}
