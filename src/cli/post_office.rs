//! A club in a folder, for the demo and the samples, and its players' side of the mail.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use mail_builder::MessageBuilder;
use mail_parser::MessageParser;

use crate::config::Config;
use crate::ids::GameId;
use crate::server::copy::RecoveryKey;
use crate::server::{self, Mailroom};
use crate::text::capitalised;

const ADDRESS: &str = "games@club.example";
const FOLDERS: &str = "[maildir]\ninbox = \"inbox\"\noutbox = \"outbox\"";

pub fn address_of(name: &str) -> String {
    format!("{}@club.example", name.to_lowercase())
}

/// A letter as a player's mail program sees it.
#[derive(Clone)]
pub struct DemoLetter {
    pub to: String,
    pub subject: String,
    pub text: String,
    pub raw: Vec<u8>,
    id: String,
    reply_to: String,
}

pub struct PostOffice {
    pub mailroom: Mailroom,
    folder: PathBuf,
    read: BTreeSet<PathBuf>,
    latest: HashMap<String, DemoLetter>,
    replies: u32,
}

impl DemoLetter {
    pub fn in_full(&self) -> String {
        let (rule, Self { to, subject, text, .. }) = ("=".repeat(78), self);
        format!("{rule}\nTo: {to}\nSubject: {subject}\n\n{text}{rule}")
    }

    pub fn game(&self) -> Result<GameId> {
        let number = self.subject.rsplit('#').next().unwrap_or_default().trim_end_matches(']');
        number.parse().with_context(|| format!("{:?} names no game", self.subject))
    }

    fn parse(raw: &[u8]) -> Option<Self> {
        let message = MessageParser::default().parse(raw)?;
        let to = message.to()?.first()?;
        Some(Self {
            to: to.name().map_or(capitalised(to.address()?.split('@').next()?), Into::into),
            subject: message.subject()?.into(),
            text: message.body_text(0)?.replace("\r\n", "\n"),
            raw: raw.to_vec(),
            id: message.message_id()?.into(),
            reply_to: message.reply_to().or(message.from())?.first()?.address()?.into(),
        })
    }
}

impl PostOffice {
    /// Writes the club's config, with these further top-level settings.
    pub fn config(folder: &Path, settings: &str) -> Result<Config> {
        let path = folder.join("fourpost.toml");
        let text = format!("address = \"{ADDRESS}\"\n{settings}\n\n{FOLDERS}\n");
        ["inbox/new", "outbox/new"]
            .iter()
            .try_for_each(|mail| fs::create_dir_all(folder.join(mail)))
            .and_then(|()| fs::write(&path, text))
            .with_context(|| format!("cannot write {}", path.display()))?;
        let config = Config::load(&path)?;
        if !config.key_file.exists() {
            RecoveryKey::make(&config.key_file)?;
        }
        Ok(config)
    }

    pub fn new(mailroom: Mailroom, folder: &Path) -> Self {
        let (read, latest, replies) = Default::default();
        Self { mailroom, folder: folder.into(), read, latest, replies }
    }

    /// Runs the server once, and returns the letters that it sent, in order.
    pub fn serve(&mut self) -> Result<Vec<DemoLetter>> {
        server::serve_once(&self.mailroom, Arc::default())?;
        let files = fs::read_dir(self.folder.join("outbox/new"))?
            .map(|entry| Ok(entry?.path()))
            .collect::<Result<BTreeSet<_>>>()?;
        let mut letters = Vec::new();
        for file in files.difference(&self.read) {
            let letter = DemoLetter::parse(&fs::read(file)?)
                .with_context(|| format!("{} is not a letter", file.display()))?;
            self.latest.insert(letter.to.clone(), letter.clone());
            letters.push(letter);
        }
        self.read = files;
        Ok(letters)
    }

    /// Answers the player's last letter as a phone would, with the whole letter quoted below.
    pub fn reply(&mut self, name: &str, words: &str) -> Result<Vec<DemoLetter>> {
        let letter = self.latest.get(name).with_context(|| format!("{name} has had no letter"))?;
        self.reply_to(&letter.clone(), name, words)
    }

    pub fn reply_to(
        &mut self,
        letter: &DemoLetter,
        name: &str,
        words: &str,
    ) -> Result<Vec<DemoLetter>> {
        let quote: String = letter.text.lines().map(|line| format!("> {line}\n")).collect();
        let club = &self.mailroom.club.config.name;
        let mail = MessageBuilder::new()
            .to(letter.reply_to.as_str())
            .subject(format!("Re: {}", letter.subject))
            .in_reply_to(letter.id.as_str())
            .text_body(format!("{words}\n\nSent from my phone\n\n{club} wrote:\n{quote}"));
        self.post(name, mail)
    }

    /// Writes afresh, with no ticket.
    pub fn write(&mut self, name: &str, words: &str) -> Result<Vec<DemoLetter>> {
        self.post(name, MessageBuilder::new().to(ADDRESS).text_body(words))
    }

    fn post(&mut self, name: &str, mail: MessageBuilder) -> Result<Vec<DemoLetter>> {
        self.replies += 1;
        let now = self.mailroom.club.now();
        let mail = mail
            .from((name.to_owned(), address_of(name)))
            .date(now.timestamp())
            .message_id(format!("reply-{}@club.example", self.replies));
        let file =
            fs::File::create(self.folder.join(format!("inbox/new/{:06}.demo", self.replies)))?;
        mail.write_to(&file)?;
        file.set_modified(now.into())?;
        self.serve()
    }
}
