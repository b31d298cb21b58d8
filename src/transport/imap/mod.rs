//! Reading the club's mailbox by IMAP.
//!
//! The mailbox is the operator's too, so flags mean nothing here: a [`Cursor`] says what was read.
//! After an error, connect again.

mod fetch;
mod folders;
mod login;
mod own_mail;
mod response;
mod session;
mod tidy;
mod wait;
mod wire;

use std::collections::HashMap;
use std::time::Instant;

use self::folders::Folders;
pub(super) use self::own_mail::ImapFolder;
use self::response::Response;
use self::session::{Session, quoted};
use super::{Arrival, Result};
use crate::config::ImapSettings;
use crate::time::Time;

pub const INBOX: &str = "INBOX";
/// Servers limit the length of a command.
const UIDS_AT_ONCE: usize = 500;

/// How far a folder has been read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, derive_more::From)]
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
    /// The UIDs that the server lists and did not hand over, each with what happened. The cursor
    /// has passed them, so they must be stored with it.
    pub withheld: Vec<(u32, String)>,
    pub cursor: Cursor,
    /// Nothing more was waiting.
    pub complete: bool,
}

pub struct Imap {
    session: Session,
    settings: ImapSettings,
    folders: Folders,
    /// Where each folder ended at the last survey, if the server said so and it has not been read since.
    ends: HashMap<String, Cursor>,
    /// How many folders have been asked after one by one since the last survey.
    statuses_asked: u32,
    last_news: Instant,
    handled: Option<String>,
    open: Option<SelectedFolder>,
    /// The last cursor given out for each folder.
    read: HashMap<String, Cursor>,
    /// For a folder that is being read afresh, the time before which its mail is old.
    rescans: HashMap<String, Time>,
    can_idle: bool,
}

#[derive(Clone)]
struct SelectedFolder {
    name: String,
    validity: u32,
    /// The highest UID that had been given out when it was opened.
    top_uid: u32,
}

impl Imap {
    /// Logs in, finds the folders, and makes the one for handled mail.
    pub fn connect(settings: &ImapSettings) -> Result<Self> {
        let session = login::open(&settings.account)?;
        let mut imap = Self {
            can_idle: session.offers("IDLE"),
            session,
            settings: settings.clone(),
            folders: Folders::default(),
            ends: HashMap::new(),
            statuses_asked: 0,
            last_news: Instant::now(),
            handled: None,
            open: None,
            read: HashMap::new(),
            rescans: HashMap::new(),
        };
        imap.list_folders(false)?;
        // Mail is still read if this fails; `move_handled` tries again and tells why.
        imap.handled = imap.make_handled_folder().ok().flatten();
        Ok(imap)
    }

    /// Whether the connection is lost, which the fetch of a damaged mail can bring about with no error.
    pub fn is_broken(&self) -> bool {
        self.session.is_broken()
    }

    /// The error that lost the connection, if it is lost.
    pub fn check_connection(&self) -> Result<()> {
        self.session.check()
    }

    pub fn reconnect(&mut self) -> Result<()> {
        self.session = login::open(&self.settings.account)?;
        self.open = None;
        Ok(())
    }

    /// The next fetch opens its folder afresh, and so sees if that has been renumbered.
    pub fn close_folder(&mut self) {
        self.open = None;
    }

    /// Lists the folders afresh. Where the server can, the same command says which have new mail.
    pub fn survey_folders(&mut self) -> Result<()> {
        self.statuses_asked = 0;
        self.list_folders(true)
    }

    /// Whether the last survey told where this folder ends, so that to fetch nothing costs nothing.
    pub fn is_surveyed(&self, folder: &str) -> bool {
        self.ends.contains_key(folder)
    }

    /// Where handled mail is moved to, as the server spells it.
    pub fn handled_folder(&self) -> Option<String> {
        self.handled.clone()
    }

    /// Moves fetched mails to `move_to`, if that is set. No other mail is expunged.
    pub fn move_handled(&mut self, folder: &str, uids: &[u32]) -> Result<()> {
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
        for uids in uids.chunks(UIDS_AT_ONCE) {
            let set = uid_set(uids);
            if self.move_set(&set).is_err() {
                // The operator may have deleted the folder.
                self.list_folders(false)?;
                self.handled = self.make_handled_folder()?;
                self.move_set(&set)?;
            }
            if !self.session.offers("MOVE") {
                self.expunge(uids)?;
            }
        }
        Ok(())
    }

    fn move_set(&mut self, set: &str) -> Result<()> {
        let Some(target) = self.handled.as_deref().map(quoted) else {
            return Err(self.session.server.fault("the folder for handled mail is missing"));
        };
        self.session.require(&format!("UID {} {set} {target}", self.move_verb())).map(drop)
    }

    fn move_verb(&self) -> &'static str {
        if self.session.offers("MOVE") { "MOVE" } else { "COPY" }
    }

    fn list_folders(&mut self, with_ends: bool) -> Result<()> {
        const LIST: &str = r#"LIST "" "*""#;
        let mut options = Vec::new();
        if self.session.offers("SPECIAL-USE") && self.session.offers("LIST-EXTENDED") {
            options.push("SPECIAL-USE");
        }
        if with_ends && self.session.offers("LIST-STATUS") {
            options.push("STATUS (UIDVALIDITY UIDNEXT)");
        }
        let extended = (!options.is_empty())
            .then(|| self.session.run(&[format!("{LIST} RETURN ({})", options.join(" "))]));
        let replies = match extended.transpose()? {
            Some(replies) if replies.refusal(0).is_none() => replies,
            _ => self.session.require(LIST)?,
        };
        (self.folders, self.ends) = (Folders::default(), HashMap::new());
        for response in replies.data {
            match response {
                Response::Folder(folder) => self.folders.0.push(folder),
                Response::Status(name, end) => self.ends.extend([(name, end)]),
                _ => {}
            }
        }
        Ok(())
    }

    fn make_handled_folder(&mut self) -> Result<Option<String>> {
        let remedy = "Make it in a mail program, or change move_to under [].";
        self.settings.move_to.clone().map(|wanted| self.make_folder(&wanted, remedy)).transpose()
    }

    /// Makes it if it is missing, and returns its name as the server spells it.
    fn make_folder(&mut self, wanted: &str, remedy: &str) -> Result<String> {
        if let Some(name) = self.folders.find(wanted) {
            return Ok(name.to_owned());
        }
        let mut refusal = String::new();
        for name in self.folders.spellings(wanted) {
            match self.session.run(&[format!("CREATE {}", quoted(&name))])?.refusal(0) {
                Some(text) => refusal = text.to_owned(),
                None => {
                    // Many mail programs show only subscribed folders.
                    self.session.run(&[format!("SUBSCRIBE {}", quoted(&name))])?;
                    return self.list_folders(false).map(|()| name);
                }
            }
        }
        let cause = format!("cannot make the folder {wanted}: {refusal}");
        Err(self.session.server.error(cause, remedy))
    }

    /// None unless it is the one that is open.
    fn selected(&self, folder: &str) -> Option<&SelectedFolder> {
        self.open.as_ref().filter(|open| open.name == folder)
    }

    fn select(&mut self, folder: &str) -> Result<SelectedFolder> {
        if let Some(open) = self.selected(folder) {
            return Ok(open.clone());
        }
        self.select_afresh(folder, self.settings.move_to.is_some())
    }

    fn select_afresh(&mut self, folder: &str, to_change: bool) -> Result<SelectedFolder> {
        (self.open, self.session.held) = (None, None);
        let verb = if to_change { "SELECT" } else { "EXAMINE" };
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
