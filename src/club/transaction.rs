//! An open club, and what a decision needs of it.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::sync::Arc;

use anyhow::Result;

use super::{ClubLanguages, ClubSecret};
use crate::chess::variants::{self, Game, GameError};
use crate::config::Config;
use crate::store::{Player, Store};
use crate::time::{Time, Zone};

/// Meta games can each have rules of their own, so the cache must have a limit.
const MOST_RULES_CACHED: usize = 32;

/// Gives the time, in whole seconds.
pub type TimeSource = Arc<dyn Fn() -> Time + Send + Sync>;
/// Compiled rules, by variant and options.
type RulesCache = RefCell<HashMap<(String, Vec<String>), Arc<Game>>>;

pub struct Club {
    pub config: Config,
    pub store: Store,
    pub zone: Zone,
    pub languages: ClubLanguages,
    pub secret: ClubSecret,
    pub clock: TimeSource,
    /// What the clock said when it was last checked.
    checked: Cell<Time>,
    rules: RulesCache,
}

/// The club's records and settings at one moment. It cannot word a sentence or write a letter.
pub struct Transaction<'a> {
    pub store: &'a Store,
    pub config: &'a Config,
    pub zone: &'a Zone,
    pub languages: &'a ClubLanguages,
    pub secret: &'a ClubSecret,
    pub now: Time,
    rules: &'a RulesCache,
}

impl Club {
    pub fn open(
        config: Config,
        zone: Zone,
        languages: ClubLanguages,
        clock: TimeSource,
    ) -> Result<Self> {
        let mut store = Store::open(&config.database, clock())?;
        store.former_member.clone_from(&languages.former_member);
        let secret = ClubSecret::new(&store.secret()?);
        let (checked, rules) = Default::default();
        Ok(Self { config, store, zone, languages, secret, clock, checked, rules })
    }

    /// A clock that goes back in the middle of some work stands still until it is next checked.
    pub fn now(&self) -> Time {
        (self.clock)().max(self.checked.get())
    }

    /// Lets the time go back, if the clock has.
    pub(super) fn read_clock_afresh(&self) {
        self.checked.set((self.clock)());
    }

    /// For reading, or for use inside a database transaction that the caller has begun.
    pub fn tx(&self) -> Transaction<'_> {
        let Self { config, store, zone, languages, secret, rules, .. } = self;
        Transaction { store, config, zone, languages, secret, now: self.now(), rules }
    }

    /// Does all of `work` or none of it.
    pub fn write<T>(&self, work: impl FnOnce(&Transaction) -> Result<T>) -> Result<T> {
        self.store.write(|| work(&self.tx()))
    }
}

impl Transaction<'_> {
    pub fn rules(&self, variant: &str, options: &[String]) -> Result<Arc<Game>, GameError> {
        let (key, mut cache) = ((variant.to_owned(), options.to_vec()), self.rules.borrow_mut());
        if let Some(rules) = cache.get(&key) {
            return Ok(rules.clone());
        }
        let rules = Arc::new(variants::load(variant, options)?);
        if cache.len() >= MOST_RULES_CACHED {
            cache.clear();
        }
        cache.insert(key, rules.clone());
        Ok(rules)
    }

    /// The club's zone stands in for one that the system has since dropped.
    pub fn zone_of(&self, player: &Player) -> Zone {
        let own = player.settings.timezone.as_deref().and_then(|name| Zone::named(name).ok());
        own.unwrap_or_else(|| self.zone.clone())
    }
}
