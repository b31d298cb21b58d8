//! Bringing mail into the database, from IMAP, a Maildir or a pipe.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::Result;

use crate::club::{Club, Transaction, outages};
use crate::config::Incoming;
use crate::mail::parse;
use crate::mail::transport::{Arrival, Cursor, Imap, maildir};
use crate::store::Checkpoint;
use crate::time::{Time, later};

const FILES_AT_ONCE: usize = 50;
const MAILDIR_POLL: Duration = Duration::from_millis(250);

pub enum Mailbox {
    Imap(Box<Imap>),
    Maildir(maildir::Inbox),
}

impl Mailbox {
    /// None where mail comes only by `deliver`.
    pub fn open(incoming: &Incoming) -> Result<Option<Self>> {
        Ok(match incoming {
            Incoming::Imap(settings) => Some(Self::Imap(Box::new(Imap::connect(settings)?))),
            Incoming::Maildir(folder) => Some(Self::Maildir(maildir::Inbox::open(folder)?)),
            Incoming::Deliver => None,
        })
    }

    /// Returns when there may be new mail.
    pub fn wait(&mut self, at_most: Duration, stop: &AtomicBool) -> Result<()> {
        match self {
            Self::Imap(imap) => imap.wait(at_most, stop)?,
            Self::Maildir(_) => std::thread::sleep(at_most.min(MAILDIR_POLL)),
        }
        Ok(())
    }
}

/// One reading of a mailbox.
pub struct Collection<'a> {
    pub club: &'a Club,
    pub stop: &'a AtomicBool,
    /// Called whenever mail has been stored.
    pub on_mail: &'a dyn Fn(),
}

fn store_mail(tx: &Transaction, mails: &[Arrival]) -> Result<()> {
    if !mails.is_empty() {
        outages::note_mail_flowing(tx)?;
    }
    for mail in mails {
        // A mail server's clock may run ahead of ours.
        let arrived = Time::from_timestamp(mail.arrived.timestamp(), 0)
            .map_or(tx.now, |arrived| arrived.min(tx.now));
        tx.store.add_mail(&parse::digest(&mail.raw), &mail.raw, arrived)?;
    }
    Ok(())
}

/// Stores one mail that was handed to us.
pub fn take_delivery(club: &Club, raw: Vec<u8>) -> Result<()> {
    club.write(|tx| {
        store_mail(tx, &[Arrival { raw, arrived: tx.now }])?;
        tx.store.set_checkpoint(Checkpoint::Delivered, tx.now)
    })
}

impl Collection<'_> {
    /// Reads every folder to its end, and records that it has.
    pub fn read_all(&self, mailbox: &mut Mailbox) -> Result<()> {
        let (club, began) = (self.club, self.club.now());
        if club.store.checkpoint(Checkpoint::FirstRead)?.is_none() {
            club.store.set_checkpoint_once(Checkpoint::FirstRead, began)?;
        }
        let is_recovering = club.store.checkpoint(Checkpoint::Recovering)?.is_some();
        match mailbox {
            Mailbox::Imap(imap) => {
                let handled = imap.handled_folder().filter(|_| is_recovering);
                for folder in handled.into_iter().chain(imap.folders()) {
                    self.read_folder(imap, &folder)?;
                }
            }
            Mailbox::Maildir(inbox) => self.read_maildir(inbox)?,
        }
        if self.is_stopped() {
            return Ok(());
        }
        club.store.write_lightly(|| {
            if is_recovering {
                return club.store.set_checkpoint(Checkpoint::Recollected, began);
            }
            outages::note_reading(&club.tx(), began, began)?;
            club.store.set_checkpoint(Checkpoint::MailboxRead, began)
        })
    }

    /// Reads only where a mailbox announces new mail.
    pub fn read_inbox(&self, mailbox: &mut Mailbox) -> Result<()> {
        match mailbox {
            Mailbox::Imap(imap) => {
                imap.folders().first().map_or(Ok(()), |inbox| self.read_folder(imap, inbox))
            }
            Mailbox::Maildir(inbox) => self.read_maildir(inbox),
        }
    }

    fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    fn read_folder(&self, imap: &mut Imap, folder: &str) -> Result<()> {
        let store = &self.club.store;
        let mut cursor =
            store.imap_cursor(folder)?.map(|(validity, last_uid)| Cursor { validity, last_uid });
        // Nothing older than the club can answer one of its letters.
        let founded = store.checkpoint(Checkpoint::Founded)?.unwrap_or_default();
        let is_handled_folder = imap.handled_folder().as_deref() == Some(folder);
        let since = if is_handled_folder {
            store.checkpoint(Checkpoint::Read)?.unwrap_or(founded)
        } else {
            founded
        };
        while !self.is_stopped() {
            let batch = imap.fetch(folder, cursor, since)?;
            if cursor != Some(batch.cursor) || !batch.mails.is_empty() {
                self.club.write(|tx| {
                    store_mail(tx, &batch.mails)?;
                    store.set_imap_cursor(folder, batch.cursor.validity, batch.cursor.last_uid)
                })?;
                (self.on_mail)();
            }
            // The operator's older mail is not ours to move.
            let ours = batch
                .uids
                .iter()
                .zip(&batch.mails)
                .filter(|(_, mail)| mail.arrived >= later(founded, -60));
            let uids: Vec<u32> = ours.map(|(&uid, _)| uid).collect();
            if !is_handled_folder
                && !uids.is_empty()
                && let Err(error) = imap.move_handled(folder, &uids)
            {
                tracing::warn!("handled mail was not moved: {error}");
            }
            if batch.complete {
                break;
            }
            cursor = Some(batch.cursor);
        }
        Ok(())
    }

    fn read_maildir(&self, inbox: &mut maildir::Inbox) -> Result<()> {
        let store = &self.club.store;
        let mut unread = Vec::new();
        for entry in inbox.list()? {
            if !store.has_maildir_file(&entry.name)? {
                unread.push(entry);
            }
        }
        for entries in unread.chunks(FILES_AT_ONCE).take_while(|_| !self.is_stopped()) {
            let mails = entries
                .iter()
                .filter_map(|entry| inbox.read(entry).transpose())
                .collect::<Result<Vec<_>, _>>()?;
            self.club.write(|tx| {
                store_mail(tx, &mails)?;
                entries.iter().try_for_each(|entry| store.add_maildir_file(&entry.name))
            })?;
            (self.on_mail)();
        }
        inbox.settle();
        Ok(())
    }
}
