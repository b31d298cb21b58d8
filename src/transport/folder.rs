//! A folder that we keep mail of our own in, on an IMAP server or on disk.

use std::collections::HashMap;

use super::{Imap, Result, imap, maildir};
use crate::config::CopyPlace;

/// Finds a mail again for as long as the folder is open: a UID, or a file's name.
pub type MailKey = String;

/// A folder that is missing counts as empty, and is made when a mail is put in it.
pub trait MailFolder: Send {
    /// How many mails it holds, and the header of the last. On a server this costs the same however many there are.
    fn last(&mut self) -> Result<(usize, Option<Vec<u8>>)>;

    /// How many mails it holds, and the header of each that can be read.
    fn headers(&mut self) -> Result<(usize, HashMap<MailKey, Vec<u8>>)>;

    /// The mails of those keys that are still there, in any order.
    fn read(&mut self, keys: &[MailKey]) -> Result<Vec<Vec<u8>>>;

    /// `name` is for a file. It must be unique, and sort after the names before it.
    fn append(&mut self, name: &str, raw: &[u8]) -> Result<()>;

    /// Deletes these mails for good, and no others.
    fn remove(&mut self, keys: &[MailKey]) -> Result<()>;
}

pub fn open_folder(place: &CopyPlace) -> Result<Box<dyn MailFolder>> {
    Ok(match place {
        CopyPlace::Imap(settings) => Box::new(imap::ImapFolder(Imap::connect(settings)?)),
        CopyPlace::Disk(path) => Box::new(maildir::DiskFolder(path.clone())),
    })
}
