//! What every command has: the config, the clock and the form of its answer.

use std::io::Write;
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;

use anyhow::{Context as _, Result};
use chrono::{SubsecRound, Utc};
use serde::Serialize;
use signal_hook::consts::{SIGINT, SIGTERM};
use tracing::Level;

use super::packaged;
use super::terminal::{print, print_json};
use crate::club::Club;
use crate::config::Config;
use crate::language::{Languages, english};
use crate::server::{Host, Mailroom};
use crate::time::Time;

const USUAL_CONFIG: &str = "fourpost.toml";

pub struct Context {
    pub config: PathBuf,
    is_config_named: bool,
    pub json: bool,
}

pub fn now() -> Time {
    Utc::now().trunc_subsecs(0)
}

pub fn host() -> Host {
    Host { now: Arc::new(now), survives_reading, courier: None }
}

/// If the test cannot be made, the mail is given the benefit of the doubt.
fn survives_reading(raw: &[u8]) -> bool {
    let test = || {
        let mut command = Command::new(std::env::current_exe()?);
        let mut child = command
            .arg("read-mail")
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()?;
        let _ = child.stdin.take().map(|mut stdin| stdin.write_all(raw));
        child.wait()
    };
    test().map_or(true, |status| {
        status.signal().is_none_or(|signal| [SIGTERM, SIGINT].contains(&signal))
    })
}

/// Other commands log only what needs attention, so that cron is silent when all is well.
pub fn start_logging(is_daemon: bool) {
    let level = if is_daemon { Level::INFO } else { Level::WARN };
    let logger = tracing_subscriber::fmt()
        .with_writer(std::io::stderr)
        .with_max_level(level)
        .with_target(false)
        .log_internal_errors(false);
    // The journal stamps each line itself.
    if is_daemon && std::env::var_os("JOURNAL_STREAM").is_none() {
        logger.init()
    } else {
        logger.without_time().init()
    }
}

/// The code of the language that an argument names.
pub fn language_code(languages: &Languages, typed: &str) -> Result<String> {
    let known = languages.for_club();
    let choices = english().choices(known.all.iter().map(|it| &it.code));
    let code = known.code_of(typed).map(String::from);
    code.with_context(|| format!("there is no language {typed:?}; choose {choices}"))
}

impl Context {
    pub fn new(named: Option<PathBuf>, json: bool) -> Self {
        let is_packaged = !Path::new(USUAL_CONFIG).exists() && packaged::is_this_program();
        let usual = if is_packaged { packaged::CONFIG } else { USUAL_CONFIG };
        Self { is_config_named: named.is_some(), config: named.unwrap_or(usual.into()), json }
    }

    /// Whether one is named, or the usual one is there.
    pub fn has_config(&self) -> bool {
        self.is_config_named || self.config.exists()
    }

    pub fn is_packaged(&self) -> bool {
        self.config == Path::new(packaged::CONFIG) && packaged::is_this_program()
    }

    pub fn how_to_start_the_server(&self) -> &'static str {
        if self.is_packaged() { "sudo systemctl enable --now fourpost" } else { "fourpost serve" }
    }

    /// This must come before any of the club's files is touched.
    pub fn enter_club(&self) -> Result<()> {
        if self.is_packaged() { packaged::become_its_user() } else { Ok(()) }
    }

    pub fn config(&self) -> Result<Config> {
        self.enter_club()?;
        Ok(Config::load(&self.config)?)
    }

    pub fn mailroom(&self) -> Result<Mailroom> {
        Mailroom::open(self.config()?, host())
    }

    /// For commands that write no letter.
    pub fn club(&self) -> Result<Club> {
        Ok(self.mailroom()?.club)
    }

    /// Prints the value for a script, or the text for a person.
    pub fn show(&self, value: &impl Serialize, text: impl FnOnce() -> String) -> Result<()> {
        if self.json { print_json(value) } else { print(&text()) }
    }

    /// Says that something has been done.
    pub fn done(&self, text: impl Into<String>) -> Result<()> {
        let text = text.into();
        self.show(&serde_json::json!({ "done": text }), || text.clone())
    }
}
