//! The operator's settings. config/fourpost.toml explains each one.

mod account;
mod mail;
mod providers;
mod starter;
mod table;
#[cfg(test)]
mod tests;

use std::fmt;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

pub use self::account::{Account, Auth, ImapSettings, Secret, Security, Timeouts};
pub use self::providers::Provider;
pub use self::starter::{NewClub, PASSWORD_FILE, starter};
use self::table::ConfigTable;
use crate::text::address::{is_address, same_address, with_ascii_domain};
use crate::text::{self, is_control};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Config {
    /// With its domain in ASCII, since it goes into every letter's header.
    pub address: String,
    /// The club's name.
    pub name: String,
    pub database: PathBuf,
    /// The key to the copy.
    pub key_file: PathBuf,
    pub copy_folder: Option<PathBuf>,
    pub operator: Option<String>,
    pub arbiters: Vec<Arbiter>,
    pub signup: Signup,
    pub plus_addressing: bool,
    pub templates: Option<PathBuf>,
    /// Not yet checked against the languages that there are.
    pub language: String,
    /// Not yet checked against the zone database.
    pub timezone: String,
    pub leave_days: u32,
    pub outage_hours: u32,
    pub disputes_per_year: u32,
    pub keep_mail_days: u32,
    /// Where the server keeps the archive up to date.
    pub publish_folder: Option<PathBuf>,
    pub publish_games_in_play: bool,
    /// Where the archive is published, with no slash at its end.
    pub site_url: Option<String>,
    pub per_minute: Option<u32>,
    pub per_hour: Option<u32>,
    pub per_day: Option<u32>,
    pub incoming: Incoming,
    pub outgoing: Outgoing,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arbiter {
    pub name: String,
    pub address: String,
}

impl Arbiter {
    /// What the players are told of him. One who is known only by an address is shown without its domain.
    pub fn shown_name(&self) -> &str {
        self.name.split('@').next().unwrap_or_default()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signup {
    Invite,
    Open,
}

/// How mail arrives.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "a process has only one")]
pub enum Incoming {
    Imap(ImapSettings),
    Maildir(PathBuf),
    /// Only through `fourpost deliver`.
    Deliver,
}

/// How letters leave.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outgoing {
    Smtp(Account),
    Maildir(PathBuf),
}

/// Where the copy of the database is kept.
pub enum CopyPlace<'a> {
    /// In the folder [`COPY_FOLDER`].
    Imap(&'a ImapSettings),
    Disk(PathBuf),
}

pub const COPY_FOLDER: &str = "Fourpost";

impl fmt::Display for CopyPlace<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Imap(_) => write!(f, "the mailbox's folder {COPY_FOLDER}"),
            Self::Disk(path) => write!(f, "the folder {}", path.display()),
        }
    }
}

/// One line that says where the fault is and what to do. It never quotes a secret.
#[derive(Debug, thiserror::Error)]
pub struct ConfigError {
    file: Option<PathBuf>,
    line: Option<usize>,
    advice: String,
}

type Result<T, E = ConfigError> = std::result::Result<T, E>;

impl fmt::Display for ConfigError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let file = self.file.as_ref().map_or("the config".into(), |file| file.to_string_lossy());
        let line = self.line.map(|line| format!(", line {line}")).unwrap_or_default();
        f.write_str(&format!("{file}{line}: {}", self.advice).replace(is_control, " "))
    }
}

/// A century, which keeps every sum of dates in range.
const MAX_DAYS: u32 = 36_500;
/// A longer one would leave too little room for the board in a link.
pub const LONGEST_SITE_URL: usize = 200;
/// The name under which the operator rules, where no arbiter is named.
pub const SECRETARY: &str = "the secretary";

impl Config {
    /// The arbiters that are named, or else the operator.
    pub fn arbiters_or_operator(&self) -> Vec<Arbiter> {
        if self.arbiters.is_empty() {
            Vec::from_iter(self.secretary())
        } else {
            self.arbiters.clone()
        }
    }

    pub fn secretary(&self) -> Option<Arbiter> {
        Some(Arbiter { name: SECRETARY.into(), address: self.operator.clone()? })
    }

    pub fn imap_account(&self) -> Option<&Account> {
        if let Incoming::Imap(imap) = &self.incoming { Some(&imap.account) } else { None }
    }

    pub fn smtp_account(&self) -> Option<&Account> {
        if let Outgoing::Smtp(account) = &self.outgoing { Some(account) } else { None }
    }

    pub fn accounts(&self) -> impl Iterator<Item = &Account> {
        self.imap_account().into_iter().chain(self.smtp_account())
    }

    pub fn copy_place(&self) -> Option<CopyPlace<'_>> {
        self.copy_folder.clone().map(CopyPlace::Disk).or_else(|| self.copy_place_in_mailbox())
    }

    pub fn copy_place_in_mailbox(&self) -> Option<CopyPlace<'_>> {
        match &self.incoming {
            Incoming::Imap(imap) => Some(CopyPlace::Imap(imap)),
            Incoming::Maildir(inbox) => {
                Some(CopyPlace::Disk(inbox.join(format!(".{COPY_FOLDER}"))))
            }
            Incoming::Deliver => None,
        }
    }

    pub fn is_operator(&self, address: &str) -> bool {
        self.operator.as_deref().is_some_and(|operator| same_address(operator, address))
    }

    pub fn load(path: &Path) -> Result<Self> {
        let file = Some(path.to_owned());
        let bytes = std::fs::read(path).map_err(|error| {
            let advice = match error.kind() {
                ErrorKind::NotFound => {
                    "no such file; run `fourpost init` to write one, or name another with --config"
                        .to_owned()
                }
                ErrorKind::IsADirectory => {
                    "this is a folder; name the config file in it".to_owned()
                }
                _ => format!("cannot be read: {error}; check its owner and permissions"),
            };
            ConfigError { file: file.clone(), line: None, advice }
        })?;
        let whole = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        Self::parse(&text::decode(&bytes), whole.parent().unwrap_or(Path::new(".")))
            .map_err(|error| ConfigError { file, ..error })
    }

    /// Paths in `text` are relative to `folder`. No file is read.
    pub fn parse(text: &str, folder: &Path) -> Result<Self> {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let document = table::parse(&text)?;
        let top = ConfigTable::top(&document, &text, folder)?;
        let address = address(&top, "address")?.ok_or_else(|| {
            top.error("address", "is missing; add address = \"games@example.org\" at the top")
        })?;
        let (incoming, outgoing) = mail::routes(&top, &address)?;
        let smtp = top.section("smtp")?;
        let limit = |key| smtp.as_ref().map_or(Ok(None), |smtp| smtp.number(key, 1..=u32::MAX));
        let signups = [("invite", Signup::Invite), ("open", Signup::Open)];
        Ok(Self {
            name: top.text("name")?.unwrap_or("Fourpost").to_owned(),
            database: top.path("database")?.unwrap_or_else(|| folder.join("fourpost.db")),
            key_file: folder.join("recovery.key"),
            copy_folder: top.path("copy_folder")?,
            operator: self::address(&top, "operator")?,
            arbiters: arbiters(&top)?,
            signup: top.choice("signup", &signups)?.unwrap_or(Signup::Invite),
            plus_addressing: top.switch("plus_addressing")?.unwrap_or(true),
            templates: top.path("templates")?,
            language: top.text("language")?.unwrap_or("en").to_owned(),
            timezone: top.text("timezone")?.unwrap_or("UTC").to_owned(),
            leave_days: top.number("leave_days", 0..=366)?.unwrap_or(28),
            outage_hours: top.number("outage_hours", 0..=MAX_DAYS * 24)?.unwrap_or(6),
            disputes_per_year: top.number("disputes_per_year", 0..=u32::MAX)?.unwrap_or(3),
            keep_mail_days: top.number("keep_mail_days", 0..=MAX_DAYS)?.unwrap_or(180),
            publish_folder: top.path("publish_folder")?,
            publish_games_in_play: top.switch("publish_games_in_play")?.unwrap_or(false),
            site_url: site_url(&top)?,
            per_minute: limit("per_minute")?,
            per_hour: limit("per_hour")?,
            per_day: limit("per_day")?,
            address: with_ascii_domain(&address),
            incoming,
            outgoing,
        })
    }
}

fn address(top: &ConfigTable<'_>, key: &str) -> Result<Option<String>> {
    let Some(text) = top.text(key)? else { return Ok(None) };
    if !is_address(text) {
        let advice =
            format!("must be one bare mail address such as name@example.org, not {text:?}");
        return Err(top.error(key, advice));
    }
    Ok(Some(text.to_owned()))
}

fn site_url(top: &ConfigTable<'_>) -> Result<Option<String>> {
    let Some(text) = top.text("site_url")? else { return Ok(None) };
    let url = text.trim().trim_end_matches("/board.html").trim_end_matches("/index.html");
    let url = url.trim_end_matches('/');
    let place = ["https://", "http://"].iter().find_map(|scheme| url.strip_prefix(scheme));
    let is_plain = |c: char| c.is_ascii_graphic() && !"#?\"<>\\".contains(c);
    let advice = match place {
        _ if url.len() > LONGEST_SITE_URL => {
            format!("must have at most {LONGEST_SITE_URL} characters")
        }
        Some(place) if !place.starts_with('/') && place.chars().all(is_plain) => {
            return Ok(Some(url.into()));
        }
        _ => format!(
            "must be the address of the published folder, such as https://example.org/club, in \
             ASCII and with no space, ? or #, not {text:?}"
        ),
    };
    Err(top.error("site_url", advice))
}

fn arbiters(top: &ConfigTable<'_>) -> Result<Vec<Arbiter>> {
    let arbiter = |text: &str| {
        let named = text.strip_suffix('>').and_then(|text| text.rsplit_once('<'));
        let (name, address) = named.unwrap_or(("", text));
        let (name, address) = (name.trim().trim_matches('"'), address.trim());
        if !is_address(address) {
            let advice =
                format!("has {text:?}; write \"jo@example.org\" or \"Jo <jo@example.org>\"");
            return Err(top.error("arbiters", advice));
        }
        let name =
            if name.is_empty() { address.split('@').next().unwrap_or(address) } else { name };
        Ok(Arbiter { name: name.to_owned(), address: address.to_owned() })
    };
    top.texts("arbiters")?.into_iter().map(arbiter).collect()
}
