//! An open club together with the means to write its letters.

use std::io::ErrorKind;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};

use super::compose::{self, Renderer};
use super::transport::Courier;
use crate::club::{
    self, Action, Actor, Club, Notices, Reply, SecretaryAction, TimeSource, Transaction,
    machine_clock,
};
use crate::config::Config;
use crate::time::Zone;
use crate::wording::{TEMPLATES, Templates, in_english};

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
        let zone = Zone::named(&config.timezone)
            .map_err(anyhow::Error::from)
            .context("timezone in the config")?;
        let renderer = Renderer::new(Templates::new(&own_templates(&config)?)?);
        Ok(Self { club: Club::open(config, zone, host.now.clone())?, host, renderer })
    }

    /// Queues a letter for each notice, in the transaction that gave rise to them.
    pub fn queue(&self, tx: &Transaction, notices: Notices) -> Result<()> {
        compose::queue(tx, &self.renderer, notices, Default::default())
    }

    /// Does `work` and queues its letters, all or nothing.
    pub fn write(&self, work: impl FnOnce(&Transaction) -> Result<Notices>) -> Result<()> {
        self.club.write(|tx| self.queue(tx, work(tx)?))
    }

    /// Comes before all work that writes a time down. It fails while the machine's clock is behind.
    pub fn check_clock(&self) -> Result<()> {
        if !machine_clock::has_moved(&self.club)? {
            return Ok(());
        }
        self.club.store.write_lightly(|| self.write(machine_clock::note))
    }

    /// Acts now, and queues the letters. A refusal becomes an error in English, and changes nothing.
    pub fn act(&self, actor: Actor, action: Action) -> Result<Reply> {
        self.check_clock()?;
        self.club.write(|tx| {
            let outcome = club::act(tx, actor, action, tx.now)?;
            let reply = outcome.reply.map_err(|refusal| in_english(refusal, tx.zone))?;
            self.queue(tx, outcome.notices).map(|()| reply)
        })
    }

    pub fn manage(&self, action: SecretaryAction) -> Result<Reply> {
        self.act(Actor::Secretary, Action::Manage(action))
    }
}

/// The templates in the club's own folder, named as in [`TEMPLATES`].
pub fn own_templates(config: &Config) -> Result<Vec<(&'static str, String)>> {
    let Some(folder) = &config.templates else { return Ok(Vec::new()) };
    ensure!(folder.is_dir(), "templates in the config: there is no folder {}", folder.display());
    let own = |&(name, _)| {
        Some(own_template(config, &format!("{name}.hbs")).transpose()?.map(|text| (name, text)))
    };
    TEMPLATES.iter().filter_map(own).collect()
}

/// The file at this path in the club's templates folder, if there is one.
pub fn own_template(config: &Config, path: &str) -> Result<Option<String>> {
    let Some(path) = config.templates.as_ref().map(|folder| folder.join(path)) else {
        return Ok(None);
    };
    match std::fs::read(&path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        read => {
            let bytes = read.with_context(|| format!("cannot read {}", path.display()))?;
            Ok(Some(crate::text::decode(&bytes).replace("\r\n", "\n")))
        }
    }
}
