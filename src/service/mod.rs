//! Collect, handle, remind, send: where mail, games, letters and the database meet.

mod absence;
mod announce;
mod arbiter;
mod collect;
mod correspondence;
mod daemon;
mod desk;
mod due;
mod errand;
mod fairness;
mod games;
mod handle;
pub mod health;
mod identity;
mod locks;
mod members;
pub mod publish;
mod ratings;
mod recovery;
mod robots;
mod round;
pub mod seasons;
mod send;
mod strangers;
#[cfg(test)]
mod tests;
mod thinker;
mod watchdog;

use std::cell::RefCell;
use std::collections::HashMap;
use std::io::ErrorKind;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};

pub use arbiter::{RulingRequest, RulingResult};
pub use desk::{Desk, LoadedGame};
pub use games::{Import, Terms};
pub use recovery::restore;

use crate::chess::variants::Game;
use crate::config::Config;
use crate::game::Time;
use crate::mail::parse;
use crate::mail::tickets::TicketSigner;
use crate::store::Store;
use crate::text::capitalised;
use crate::time::Zone;
use crate::wording::{Renderer, TEMPLATES};

/// Compiled rules kept for reuse. Meta games can each have their own, so there must be a limit.
const MOST_RULEBOOKS: usize = 32;

type VariantAndOptions = (String, Vec<String>);

/// What the service needs of the process that it runs in.
#[derive(Clone)]
pub struct Host {
    /// In whole seconds.
    pub now: Arc<dyn Fn() -> Time + Send + Sync>,
    /// Reads a mail in another process, and says whether that process lived.
    pub survives_reading: fn(&[u8]) -> bool,
}

pub struct Club {
    pub config: Config,
    pub store: Store,
    pub zone: Zone,
    host: Host,
    press: Renderer,
    signet: TicketSigner,
    rulebooks: RefCell<HashMap<VariantAndOptions, Arc<Game>>>,
}

/// Something that was asked and is not done, in a sentence for whoever asked. Not a fault.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Declined(String);

fn decline<T>(why: impl Into<String>) -> Result<T> {
    Err(Declined(why.into()).into())
}

/// Another module's error, as a sentence.
fn declined(error: impl std::fmt::Display) -> Declined {
    let sentence = capitalised(error.to_string().trim_end_matches('.'));
    Declined(if sentence.ends_with('?') { sentence } else { sentence + "." })
}

impl Club {
    pub fn open(config: Config, host: Host) -> Result<Self> {
        let zone = Zone::named(&config.timezone).context("timezone in the config")?;
        let press = Renderer::new(&overrides(&config)?, |line| parse::command(line).is_some())?;
        let store = Store::open(&config.database, (host.now)())?;
        let signet = TicketSigner::new(&store.secret()?);
        Ok(Self { config, store, zone, host, press, signet, rulebooks: RefCell::default() })
    }

    pub fn now(&self) -> Time {
        (self.host.now)()
    }

    /// For reading, or inside a transaction of the caller's.
    pub fn desk(&self) -> Desk<'_> {
        Desk { club: self, store: &self.store, now: self.now() }
    }

    /// Does all of `work` or none of it.
    pub fn write<T>(&self, work: impl FnOnce(&Desk) -> Result<T>) -> Result<T> {
        self.store.write(|| work(&self.desk()))
    }

    pub fn rules(&self, variant: &str, options: &[String]) -> Result<Arc<Game>> {
        let key = (variant.to_owned(), options.to_vec());
        let mut rulebooks = self.rulebooks.borrow_mut();
        if let Some(game) = rulebooks.get(&key) {
            return Ok(game.clone());
        }
        let game = Arc::new(crate::chess::variants::load(variant, options)?);
        if rulebooks.len() >= MOST_RULEBOOKS {
            rulebooks.clear();
        }
        rulebooks.insert(key, game.clone());
        Ok(game)
    }
}

/// The operator's own templates.
fn overrides(config: &Config) -> Result<Vec<(&'static str, String)>> {
    let Some(folder) = &config.templates else { return Ok(Vec::new()) };
    ensure!(folder.is_dir(), "templates in the config: there is no folder {}", folder.display());
    let mut found = Vec::new();
    for &(name, _) in TEMPLATES {
        let path = folder.join(format!("{name}.hbs"));
        match std::fs::read(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            read => {
                let bytes = read.with_context(|| format!("cannot read {}", path.display()))?;
                found.push((name, crate::text::decode(&bytes).replace("\r\n", "\n")));
            }
        }
    }
    Ok(found)
}

fn random() -> u64 {
    let mut bytes = [0; 8];
    // Ids need only be unlike each other, so a weaker source will do if the system's fails.
    aws_lc_rs::rand::fill(&mut bytes)
        .map_or_else(|_| fastrand::u64(..), |()| u64::from_ne_bytes(bytes))
}
