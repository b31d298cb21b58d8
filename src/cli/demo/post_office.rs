//! The demo's club, and its players' side of the mail.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use mail_builder::MessageBuilder;
use mail_parser::MessageParser;

use crate::cli::context::host;
use crate::config::Config;
use crate::mail::Mailroom;
use crate::server;

const CONFIG: &str = "address = \"games@club.example\"\nname = \"The Fourpost Demo \
                      Club\"\n\n[maildir]\ninbox = \"inbox\"\noutbox = \"outbox\"\n";

/// A letter as a player's mail program sees it.
#[derive(Clone)]
pub struct DemoLetter {
    pub to: String,
    pub subject: String,
    pub text: String,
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
    fn parse(raw: &[u8]) -> Option<Self> {
        let message = MessageParser::default().parse(raw)?;
        let to = message.to()?.first()?;
        Some(Self {
            to: to.name().or(to.address())?.into(),
            subject: message.subject()?.into(),
            text: message.body_text(0)?.replace("\r\n", "\n"),
            id: message.message_id()?.into(),
            reply_to: message.reply_to().or(message.from())?.first()?.address()?.into(),
        })
    }
}

impl PostOffice {
    pub fn open(folder: &Path) -> Result<Self> {
        let config = folder.join("fourpost.toml");
        fs::create_dir_all(folder)
            .and_then(|()| fs::write(&config, CONFIG))
            .with_context(|| format!("cannot write {}", config.display()))?;
        let mailroom = Mailroom::open(Config::load(&config)?, host())?;
        Ok(Self {
            mailroom,
            folder: folder.into(),
            read: BTreeSet::new(),
            latest: HashMap::new(),
            replies: 0,
        })
    }

    pub fn address_of(name: &str) -> String {
        format!("{}@club.example", name.to_lowercase())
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
        let quote: String = letter.text.lines().map(|line| format!("> {line}\n")).collect();
        self.replies += 1;
        let raw = MessageBuilder::new()
            .from((name.to_owned(), Self::address_of(name)))
            .to(letter.reply_to.as_str())
            .subject(format!("Re: {}", letter.subject))
            .message_id(format!("reply-{}@club.example", self.replies))
            .in_reply_to(letter.id.as_str())
            .text_body(format!(
                "{words}\n\nSent from my phone\n\n{} wrote:\n{quote}",
                self.mailroom.club.config.name
            ))
            .write_to_vec()?;
        fs::write(self.folder.join(format!("inbox/new/{:06}.demo", self.replies)), raw)?;
        self.serve()
    }
}
