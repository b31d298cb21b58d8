//! An open club together with the means to write its letters.

use std::sync::Arc;

use anyhow::{Context, Result};

use crate::club::evidence::machine_clock;
use crate::club::{Alert, Club, Decision, TimeSource, Transaction};
use crate::config::Config;
use crate::language::Languages;
use crate::letters::{self, Renderer};
use crate::time::Zone;
use crate::transport::Courier;
use crate::wording::in_english;

/// What is needed of the process that Fourpost runs in.
#[derive(Clone)]
pub struct Host {
    pub now: TimeSource,
    /// Reads a mail in another process, and says whether that process lived.
    pub survives_reading: fn(&[u8]) -> bool,
    /// Takes letters in place of the transport in the config. It works on the caller's thread, so that
    /// a simulation can be repeated exactly.
    pub courier: Option<Arc<dyn Fn() -> Box<dyn Courier> + Send + Sync>>,
}

pub struct Mailroom {
    pub club: Club,
    pub host: Host,
    pub(super) renderer: Renderer,
}

impl Mailroom {
    pub fn open(config: Config, host: Host) -> Result<Self> {
        Self::with_languages(Languages::load(&config)?, config, host)
    }

    pub fn with_languages(languages: Languages, config: Config, host: Host) -> Result<Self> {
        let zone = Zone::named(&config.timezone)
            .map_err(anyhow::Error::from)
            .context("timezone in the config")?;

        let club = Club::open(config, zone, languages.for_club(), host.now.clone())?;
        Ok(Self { club, host, renderer: Renderer::new(languages) })
    }

    pub fn languages(&self) -> &Languages {
        &self.renderer.languages
    }

    /// Does `work` and queues a letter for each of its notices, all or nothing.
    pub fn write<T>(&self, work: impl FnOnce(&Transaction) -> Result<T>) -> Result<T> {
        self.club.store.write(|| {
            let tx = &self.club.tx();
            let result = work(tx)?;
            letters::queue(tx, &self.renderer, Default::default()).map(|()| result)
        })
    }

    /// Comes before all work that writes a time down. It fails while the machine's clock is behind.
    pub fn check_clock(&self) -> Result<()> {
        if !machine_clock::has_moved(&self.club)? {
            return Ok(());
        }
        self.club.store.write_lightly(|| self.write(machine_clock::note))
    }

    /// As [`Self::write`], for an official. A refusal becomes an error in English, and changes nothing.
    pub fn decide<T>(&self, work: impl FnOnce(&Transaction) -> Decision<T>) -> Result<T> {
        self.decide_unless(false, work)
    }

    /// As [`Self::decide`], but a dry run takes it all back.
    pub fn decide_unless<T>(
        &self,
        is_dry_run: bool,
        work: impl FnOnce(&Transaction) -> Decision<T>,
    ) -> Result<T> {
        self.check_clock()?;
        let decide = || self.write(|tx| work(tx).map_err(|error| in_english(error, tx.zone)));
        self.club.store.write_unless(is_dry_run, decide)
    }

    pub fn alert(&self, alert: Alert) -> Result<()> {
        self.write(|tx| {
            alert.raise(tx);
            Ok(())
        })
    }
}
