//! An open club, and what a decision needs of it.

use std::cell::{Cell, RefCell};
use std::sync::Arc;

use anyhow::Result;

use super::{ClubLanguages, ClubSecret};
use crate::chess::variants::{Library, Rules};
use crate::club::{Decision, Notice, Recipient, Refusal, refusal_of};
use crate::config::Config;
use crate::ids::PlayerId;
use crate::store::{Player, RateLimit, Store};
use crate::time::{Time, Zone, later};

/// Gives the time, in whole seconds.
pub type TimeSource = Arc<dyn Fn() -> Time + Send + Sync>;

pub struct Club {
    pub config: Config,
    pub store: Store,
    pub zone: Zone,
    pub languages: ClubLanguages,
    pub secret: ClubSecret,
    pub clock: TimeSource,
    /// What the clock said when it was last checked.
    checked: Cell<Time>,
    library: RefCell<Library>,
}

/// The club's records and settings at one moment. It gathers what people must be told, and cannot word a sentence.
pub struct Transaction<'a> {
    pub store: &'a Store,
    pub config: &'a Config,
    pub zone: &'a Zone,
    pub languages: &'a ClubLanguages,
    pub secret: &'a ClubSecret,
    pub now: Time,
    /// In the order in which their letters go. Whoever began the write queues them before it commits.
    pub notices: RefCell<Vec<(Recipient, Notice)>>,
    /// What the sender of the mail being handled was refused, for the arbiter's timeline.
    pub refusals: RefCell<Vec<Refusal>>,
    library: &'a RefCell<Library>,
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
        let (checked, library) = Default::default();
        Ok(Self { config, store, zone, languages, secret, clock, checked, library })
    }

    /// A clock that goes back in the middle of some work stands still until it is next checked.
    pub fn now(&self) -> Time {
        (self.clock)().max(self.checked.get())
    }

    /// Lets the time go back, if the clock has.
    pub fn read_clock_afresh(&self) {
        self.checked.set((self.clock)());
    }

    /// For reading. Work that may tell anyone anything goes through `Mailroom::write`.
    pub fn tx(&self) -> Transaction<'_> {
        let Self { config, store, zone, languages, secret, library, .. } = self;
        let (now, notices, refusals) = (self.now(), RefCell::default(), RefCell::default());
        Transaction { store, config, zone, languages, secret, now, notices, refusals, library }
    }
}

impl Transaction<'_> {
    pub fn library(&self) -> Result<Library> {
        let mut library = self.library.borrow_mut();
        if library.own.len() != self.store.variant_versions()? {
            *library = self.store.library()?;
        }
        Ok(library.clone())
    }

    /// The newest version of a game that the operator names.
    pub fn rules(&self, name: &str, options: &[String]) -> Result<Arc<Rules>> {
        let library = self.library()?;
        Ok(library.compiled(library.find(name)?, options)?)
    }

    /// The version that a stored game, season or picture began with.
    pub fn stored_rules(&self, name: &str, version: u32, options: &[String]) -> Result<Arc<Rules>> {
        let library = self.library()?;
        Ok(library.compiled(library.version(name, version)?, options)?)
    }

    /// The club's zone stands in for one that the system has since dropped.
    pub fn zone_of(&self, player: &Player) -> Zone {
        let own = player.settings.timezone.as_deref().and_then(|name| Zone::named(name).ok());
        own.unwrap_or_else(|| self.zone.clone())
    }

    pub fn tell(&self, to: Recipient, notice: Notice) {
        self.notices.borrow_mut().push((to, notice));
    }

    pub fn tell_each<'p>(&self, members: impl IntoIterator<Item = &'p Player>, notice: &Notice) {
        members.into_iter().for_each(|it| self.tell(Recipient::member(it), notice.clone()));
    }

    /// Drops all that this member was to be told.
    pub fn untell(&self, member: PlayerId) {
        self.notices
            .borrow_mut()
            .retain(|(to, _)| to.player.as_ref().is_none_or(|it| it.id != member));
    }

    /// Returns the notices that `work` gives rise to, in place of keeping them.
    pub fn holding_notices<T>(&self, work: impl FnOnce() -> T) -> (T, Vec<(Recipient, Notice)>) {
        let earlier = self.notices.take();
        (work(), self.notices.replace(earlier))
    }

    /// What `work` would give. It is all taken back, and nobody is told.
    pub fn trial<T>(&self, work: impl FnOnce() -> Decision<T>) -> Result<Result<T, Refusal>> {
        self.holding_notices(|| self.store.dry_run_within(|| refusal_of(work()))).0
    }

    /// Counts one more use, or returns false if the limit has been reached.
    pub fn allows(&self, limit: RateLimit) -> Result<bool> {
        let (most, period) = limit.allowed();
        let is_within = self.store.uses_since(limit, later(self.now, -period))? < most;
        if is_within {
            self.store.add_use(limit, self.now)?;
        }
        Ok(is_within)
    }
}
