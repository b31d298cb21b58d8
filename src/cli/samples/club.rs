//! The made-up club, with a clock of its own, and the letters that have been picked from its mail.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};

use anyhow::{Context, Result};
use itertools::Itertools;

use crate::cli::context::host;
use crate::cli::post_office::{DemoLetter, PostOffice, address_of};
use crate::club::games::{Terms, ratings};
use crate::club::seasons::{self, SeasonProposal};
use crate::club::{Decision, Notice, Recipient, Transaction, members, secretary};
use crate::config::Config;
use crate::language::{Language, Languages};
use crate::league::Format;
use crate::server::{Host, Mailroom};
use crate::time::{HOUR, Seconds, Time};

/// Monday 1 March 2027, 09:00 UTC, so that every run has the same dates.
const BEGINNING: i64 = 1_803_891_600;
/// A longer silence would count as an outage.
const BETWEEN_READINGS: Seconds = 4 * HOUR;

pub struct Sample {
    /// What kind of letter it is.
    pub about: String,
    pub letter: DemoLetter,
}

pub struct SampleClub {
    pub office: PostOffice,
    pub lang: Arc<Language>,
    pub samples: Vec<Sample>,
    /// What the last step sent.
    letters: Vec<DemoLetter>,
    seconds: Arc<AtomicI64>,
}

impl SampleClub {
    pub fn new(languages: Languages, config: Config, folder: &Path) -> Result<Self> {
        let (lang, seconds) = (languages.club().clone(), Arc::new(AtomicI64::new(BEGINNING)));
        let clock = seconds.clone();
        let now =
            move || Time::from_timestamp(clock.load(Ordering::Relaxed), 0).unwrap_or_default();
        let mailroom =
            Mailroom::with_languages(languages, config, Host { now: Arc::new(now), ..host() })?;
        let mut office = PostOffice::new(mailroom, folder);
        let letters = office.serve()?;
        Ok(Self { office, lang, samples: Vec::new(), letters, seconds })
    }

    /// Keeps the first letter to this reader that the last step sent, and that is not kept yet.
    pub fn show(&mut self, reader: &str, about: &str) -> Result<&mut Self> {
        let at = self.letters.iter().position(|letter| letter.to == reader);
        let at = at.with_context(|| {
            format!("no letter came for the sample {about:?}; `fourpost doctor` checks the language's files")
        })?;
        self.samples.push(Sample { about: about.into(), letter: self.letters.remove(at) });
        Ok(self)
    }

    /// As [`Self::show`], for the last of his letters.
    pub fn show_last(&mut self, reader: &str, about: &str) -> Result<&mut Self> {
        self.letters.reverse();
        self.show(reader, about)
    }

    fn sent(&mut self, letters: Vec<DemoLetter>) -> Result<&mut Self> {
        self.letters = letters;
        self.seconds.fetch_add(HOUR / 6, Ordering::Relaxed);
        Ok(self)
    }

    fn serve(&mut self) -> Result<&mut Self> {
        self.office.serve().and_then(|letters| self.sent(letters))
    }

    /// English commands and moves, as a reader of the language writes them.
    fn typed(&self, lines: &str) -> String {
        lines.lines().map(|line| self.lang.typed(line)).join("\n")
    }

    /// Answers his last letter.
    pub fn reply(&mut self, name: &str, lines: &str) -> Result<&mut Self> {
        self.office.reply(name, &self.typed(lines)).and_then(|letters| self.sent(letters))
    }

    /// Answers the last letter that was kept, with words that are left as they are.
    pub fn answer_sample(&mut self, name: &str, words: &str) -> Result<&mut Self> {
        self.office.reply_to(&self.last_kept()?, name, words).and_then(|letters| self.sent(letters))
    }

    pub fn last_kept(&self) -> Result<DemoLetter> {
        Ok(self.samples.last().context("no letter has been kept")?.letter.clone())
    }

    pub fn write(&mut self, name: &str, lines: &str) -> Result<&mut Self> {
        self.office.write(name, &self.typed(lines)).and_then(|letters| self.sent(letters))
    }

    /// The players take turns.
    pub fn play(&mut self, names: &[&str], moves: &str) -> Result<&mut Self> {
        for (text, name) in moves.split(' ').zip(names.iter().cycle()) {
            self.reply(name, &self.lang.played(text))?;
        }
        Ok(self)
    }

    pub fn decide<T>(
        &mut self,
        work: impl FnOnce(&Transaction) -> Decision<T>,
    ) -> Result<&mut Self> {
        self.office.mailroom.decide(work)?;
        self.serve()
    }

    /// `game` is its name and options.
    pub fn start(&mut self, game: &str, names: &[&str], terms: Terms) -> Result<&mut Self> {
        let SeasonProposal { rules, players: names, .. } = self.season("", game, names, None)?;
        self.decide(|tx| secretary::start_game(tx, rules, terms, &names))
    }

    pub fn open_season(
        &mut self,
        name: &str,
        game: &str,
        names: &[&str],
        format: Option<Format>,
    ) -> Result<&mut Self> {
        let proposal = self.season(name, game, names, format)?;
        self.decide(|tx| seasons::open(tx, &proposal))
    }

    pub fn season(
        &self,
        name: &str,
        game: &str,
        names: &[&str],
        format: Option<Format>,
    ) -> Result<SeasonProposal> {
        let (variant, options) = game.split_once(' ').unwrap_or((game, ""));
        let options: Vec<String> = options.split_whitespace().map(Into::into).collect();
        Ok(SeasonProposal {
            name: name.into(),
            rules: self.office.mailroom.club.tx().rules(variant, &options)?,
            players: names.iter().map(|&name| name.into()).collect(),
            terms: Terms::default(),
            format,
            tie_breaks: Vec::new(),
            limit: None,
            sections: None,
            teams: Vec::new(),
        })
    }

    /// Gives them falling ratings at chess, so that no lot decides who meets whom in a cup.
    pub fn seed(&self, names: &[&str]) -> Result<()> {
        self.office.mailroom.write(|tx| {
            let players = names.iter().filter_map(|name| members::named(tx.store, name).ok());
            let ratings: Vec<_> = players.map(|it| it.id).zip([1800.0, 1600.0, 1400.0]).collect();
            ratings::start_from(tx, "chess", &ratings)
        })
    }

    pub fn wait(&mut self, seconds: Seconds) -> Result<&mut Self> {
        let mut letters = Vec::new();
        for _ in 0..seconds / BETWEEN_READINGS {
            self.seconds.fetch_add(BETWEEN_READINGS, Ordering::Relaxed);
            letters.extend(self.office.serve()?);
        }
        self.sent(letters)
    }

    /// For a letter whose cause would be hard to bring about.
    pub fn tell(&mut self, name: &str, notice: Notice) -> Result<&mut Self> {
        self.office.mailroom.write(|tx| {
            let member = members::named(tx.store, name).ok();
            let stranger = || Recipient::address(&address_of(name));
            tx.tell(member.as_ref().map_or_else(stranger, Recipient::member), notice);
            Ok(())
        })?;
        self.serve()
    }
}
