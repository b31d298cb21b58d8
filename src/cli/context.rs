//! What every command has: the config, the clock and somewhere to print.

use std::ffi::OsString;
use std::fs::File;
use std::io::{BufReader, IsTerminal, Read, Seek, Write};
use std::os::fd::AsFd;
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;

use anyhow::{Context as _, Result, anyhow};
use chrono::{SubsecRound, Utc};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use signal_hook::consts::{SIGINT, SIGTERM};
use textwrap::core::display_width;
use tracing::Level;

use super::packaged;
use crate::club::Club;
use crate::config::Config;
use crate::diagram::page::{self, BoardLink};
use crate::diagram::{self, Scene};
use crate::server::{Host, Mailroom};
use crate::text::printable;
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

pub fn print(text: &str) -> Result<()> {
    Ok(writeln!(std::io::stdout(), "{}", printable(text.trim_end_matches('\n')))?)
}

pub fn print_json(value: &impl Serialize) -> Result<()> {
    Ok(writeln!(std::io::stdout(), "{}", serde_json::to_string(value)?)?)
}

/// In colour at a terminal, unless NO_COLOR is set.
pub fn print_board(scene: &Scene) -> Result<()> {
    let is_plain = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
        || std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    let drawn = if std::io::stdout().is_terminal() && !is_plain {
        diagram::coloured(scene)
    } else {
        diagram::diagram(scene)
    };
    Ok(std::io::stdout().write_all(drawn.as_bytes())?)
}

/// The files that a command which draws a board can write as well.
#[derive(clap::Args)]
pub struct BoardFiles {
    /// Also write the board as a picture
    #[arg(long, value_name = "FILE")]
    png: Option<PathBuf>,
    /// Also write the board as a page, to tap moves on and to analyse in a browser
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

impl BoardFiles {
    /// The page has no ticket, so it can be shown to anyone.
    pub fn write(&self, scene: &Scene, link: impl FnOnce() -> BoardLink) -> Result<()> {
        if let Some(path) = &self.png {
            write_file(path, &diagram::picture(scene))?;
        }
        let Some(path) = &self.html else { return Ok(()) };
        let page = page::with_board(scene.rules, &link().fragment(None), scene.lang);
        write_file(path, page.as_bytes())
    }
}

pub fn write_file(path: &Path, bytes: &[u8]) -> Result<()> {
    std::fs::write(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}

/// Asks at a terminal, and fails unless the answer is yes. A script is not asked.
pub fn confirm(question: &str) -> Result<()> {
    if !std::io::stdin().is_terminal() {
        return Ok(());
    }
    write!(std::io::stderr(), "{} [y/N] ", printable(question))?;
    let mut answer = String::new();
    std::io::stdin().read_line(&mut answer)?;
    anyhow::ensure!(
        ["y", "yes"].contains(&answer.trim().to_lowercase().as_str()),
        "nothing was changed"
    );
    Ok(())
}

/// A file, or standard input for `-`. It is opened with the arguments, since the club's user may have no right to.
#[derive(Clone)]
pub struct Input {
    pub path: PathBuf,
    file: Arc<std::io::Result<File>>,
}

impl From<OsString> for Input {
    fn from(path: OsString) -> Self {
        let stdin = || std::io::stdin().as_fd().try_clone_to_owned().map(File::from);
        let file = if path == "-" { stdin() } else { File::open(&path) };
        Self { path: path.into(), file: Arc::new(file) }
    }
}

impl Input {
    pub fn read(&self) -> Result<Vec<u8>> {
        self.read_at_most(u64::MAX)
    }

    pub fn read_at_most(&self, limit: u64) -> Result<Vec<u8>> {
        let cannot =
            |error: &std::io::Error| anyhow!("cannot read {}: {error}", self.path.display());
        let (file, mut bytes) = (self.file.as_ref().as_ref().map_err(cannot)?, Vec::new());
        file.take(limit).read_to_end(&mut bytes).map_err(|error| cannot(&error))?;
        Ok(bytes)
    }
}

/// Rows under a heading, each column as wide as its widest cell.
pub fn columns<const N: usize>(
    heading: [&str; N],
    rows: impl IntoIterator<Item = [String; N]>,
) -> String {
    let rows: Vec<[String; N]> = [heading.map(String::from)].into_iter().chain(rows).collect();
    let widths = rows.iter().fold([0; N], widened);
    rows.iter().map(|row| table_line(row, widths)).collect::<Vec<_>>().join("\n")
}

/// As [`columns`], for more rows than should be held in memory. They wait in a file until the widths are known.
pub fn print_columns<const N: usize>(
    heading: [&str; N],
    rows: impl Iterator<Item = Result<[String; N]>>,
) -> Result<()> {
    let (mut held, mut widths) = (tempfile::spooled_tempfile(1 << 20), [0; N]);
    for row in [Ok(heading.map(String::from))].into_iter().chain(rows) {
        let row = row?;
        widths = widened(widths, &row);
        held.write_all(&serde_json::to_vec(&row[..])?)?;
    }
    held.rewind()?;
    let mut out = std::io::BufWriter::new(std::io::stdout());
    for row in serde_json::Deserializer::from_reader(BufReader::new(held)).into_iter() {
        let row: Vec<String> = row?;
        writeln!(out, "{}", printable(&table_line(&row, widths)))?;
    }
    Ok(out.flush()?)
}

/// Prints a JSON array, without holding its items.
pub fn print_json_array(items: impl Iterator<Item = Result<impl Serialize>>) -> Result<()> {
    let mut out = std::io::BufWriter::new(std::io::stdout());
    write!(out, "[")?;
    for (index, item) in items.enumerate() {
        write!(out, "{}{}", if index == 0 { "" } else { "," }, serde_json::to_string(&item?)?)?;
    }
    writeln!(out, "]")?;
    Ok(out.flush()?)
}

fn widened<const N: usize>(widths: [usize; N], row: &[String; N]) -> [usize; N] {
    std::array::from_fn(|column| widths[column].max(display_width(&row[column])))
}

fn table_line<const N: usize>(row: &[String], widths: [usize; N]) -> String {
    let padded = |(cell, width): (&String, usize)| {
        format!("{cell}{}", " ".repeat(width.saturating_sub(display_width(cell))))
    };
    row.iter().zip(widths).map(padded).collect::<Vec<_>>().join("  ").trim_end().to_owned()
}

/// Shown only at a terminal.
pub fn progress_bar(what: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {bar:30} {pos}/{len}")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::no_length()
        .with_style(style)
        .with_message(what)
        .with_finish(indicatif::ProgressFinish::AndClear)
}

/// A bar for work that tells how much is done, and how much there is in all. It goes when this is dropped.
pub fn progress(what: &'static str) -> impl Fn(usize, usize) {
    let bar = progress_bar(what);
    move |done, all| {
        bar.set_length(all as u64);
        bar.set_position(done as u64);
    }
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
