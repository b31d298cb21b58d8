//! Reading the club's mailbox by IMAP.
//!
//! The mailbox is the operator's too, so flags mean nothing here: a [`Cursor`] says what was read.
//! After an error, connect again.

mod fetch;
mod folders;
mod login;
mod response;
mod session;
mod wait;
mod wire;

use std::collections::HashMap;
use std::time::Instant;

use self::folders::Folders;
use self::response::Response;
use self::session::{Session, quoted};
use super::{Arrival, PostError};
use crate::config::ImapSettings;

const INBOX: &str = "INBOX";

/// How far a folder has been read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cursor {
    pub validity: u32,
    pub last_uid: u32,
}

/// Some mails, to be stored in one transaction with the cursor that follows them.
#[derive(Debug)]
pub struct Batch {
    pub mails: Vec<Arrival>,
    /// One for each mail.
    pub uids: Vec<u32>,
    pub cursor: Cursor,
    /// Nothing more was waiting.
    pub complete: bool,
}

pub struct Imap {
    session: Session,
    settings: ImapSettings,
    folders: Folders,
    listed_at: Instant,
    handled: Option<String>,
    open: Option<SelectedFolder>,
    /// The last cursor given out for each folder.
    read: HashMap<String, Cursor>,
    /// For a folder that is being read afresh, the search key that leaves out its old mail.
    rescans: HashMap<String, String>,
    can_idle: bool,
}

/// The selected folder.
#[derive(Clone)]
struct SelectedFolder {
    name: String,
    validity: u32,
    /// The highest UID that had been given out when it was opened.
    top_uid: u32,
}

impl Imap {
    /// Logs in, finds the folders, and makes the one for handled mail.
    pub fn connect(settings: &ImapSettings) -> Result<Self, PostError> {
        let session = login::open(&settings.account)?;
        let mut imap = Self {
            can_idle: session.offers("IDLE"),
            session,
            settings: settings.clone(),
            folders: Folders(Vec::new()),
            listed_at: Instant::now(),
            handled: None,
            open: None,
            read: HashMap::new(),
            rescans: HashMap::new(),
        };
        imap.list_folders()?;
        // Mail is still read if this fails; `move_handled` tries again and tells why.
        imap.handled = imap.make_handled_folder().ok().flatten();
        Ok(imap)
    }

    /// The folders to read, INBOX first, as the server spells them.
    pub fn folders(&self) -> Vec<String> {
        self.folders.to_read(&self.settings)
    }

    /// Where handled mail is moved to, as the server spells it.
    pub fn handled_folder(&self) -> Option<String> {
        self.handled.clone()
    }

    /// Moves fetched mails to `move_to`, if that is set. No other mail is expunged.
    pub fn move_handled(&mut self, folder: &str, uids: &[u32]) -> Result<(), PostError> {
        if uids.is_empty()
            || self.settings.move_to.is_none()
            || self.handled.as_deref() == Some(folder)
        {
            return Ok(());
        }
        let validity = self.select(folder)?.validity;
        if self.read.get(folder).is_some_and(|cursor| cursor.validity != validity) {
            // The numbers now name other mails. These will be fetched again.
            return Ok(());
        }
        for uids in uids.chunks(500) {
            let set = uid_set(uids);
            if self.move_set(&set).is_err() {
                // The operator may have deleted the folder.
                self.list_folders()?;
                self.handled = self.make_handled_folder()?;
                self.move_set(&set)?;
            }
            if !self.session.offers("MOVE") {
                self.session.require(&format!("UID STORE {set} +FLAGS.SILENT (\\Deleted)"))?;
                // A plain EXPUNGE would also destroy whatever the operator has marked.
                if self.session.offers("UIDPLUS") {
                    self.session.require(&format!("UID EXPUNGE {set}"))?;
                }
            }
        }
        Ok(())
    }

    fn move_set(&mut self, set: &str) -> Result<(), PostError> {
        let Some(target) = self.handled.as_deref().map(quoted) else {
            return Err(self.session.server.fault("the folder for handled mail is missing"));
        };
        let verb = if self.session.offers("MOVE") { "MOVE" } else { "COPY" };
        self.session.require(&format!("UID {verb} {set} {target}")).map(drop)
    }

    fn list_folders(&mut self) -> Result<(), PostError> {
        let marks = self.session.offers("SPECIAL-USE") && self.session.offers("LIST-EXTENDED");
        let options = if marks { " RETURN (SPECIAL-USE)" } else { "" };
        let replies = self.session.require(&format!("LIST \"\" \"*\"{options}"))?;
        let listed = replies.data.into_iter().filter_map(|response| match response {
            Response::Folder(folder) => Some(folder),
            _ => None,
        });
        self.folders = Folders(listed.collect());
        self.listed_at = Instant::now();
        Ok(())
    }

    fn make_handled_folder(&mut self) -> Result<Option<String>, PostError> {
        let Some(wanted) = &self.settings.move_to else { return Ok(None) };
        if let Some(name) = self.folders.find(wanted) {
            return Ok(Some(name.to_owned()));
        }
        let mut refusal = String::new();
        for name in self.folders.spellings(wanted) {
            match self.session.run(&[&format!("CREATE {}", quoted(&name))])?.refusal {
                Some(text) => refusal = text,
                None => {
                    // Many mail programs show only subscribed folders.
                    self.session.run(&[&format!("SUBSCRIBE {}", quoted(&name))])?;
                    return Ok(Some(name));
                }
            }
        }
        Err(self.session.server.error(
            format!("cannot make the folder {wanted}: {refusal}"),
            "Make it in a mail program, or change move_to under [].",
        ))
    }

    fn is_open(&self, folder: &str) -> bool {
        self.open.as_ref().is_some_and(|open| open.name == folder)
    }

    fn select(&mut self, folder: &str) -> Result<SelectedFolder, PostError> {
        if let Some(open) = self.open.as_ref().filter(|open| open.name == folder) {
            return Ok(open.clone());
        }
        self.open = None;
        let verb = if self.settings.move_to.is_some() { "SELECT" } else { "EXAMINE" };
        let replies = self.session.require(&format!("{verb} {}", quoted(folder)))?;
        self.session.news = false;
        let validity = replies.number("UIDVALIDITY").ok_or_else(|| {
            self.session.server.fault(format!("it gave no UIDVALIDITY for {folder}"))
        })?;
        let top_uid = match replies.number("UIDNEXT") {
            Some(next) => next.saturating_sub(1),
            None => self.search("ALL")?.last().copied().unwrap_or(0),
        };
        Ok(self.open.insert(SelectedFolder { name: folder.to_owned(), validity, top_uid }).clone())
    }
}

fn uid_set(uids: &[u32]) -> String {
    uids.iter().map(u32::to_string).collect::<Vec<_>>().join(",")
}
