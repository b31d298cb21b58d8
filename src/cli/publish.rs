//! `fourpost publish`, and the same work done by the server.

use std::io::IsTerminal;
use std::path::PathBuf;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context as _, Result, ensure};
use clap::Args;

use super::context::{Context, host};
use super::terminal::progress;
use crate::club::Alert;
use crate::config::Config;
use crate::server::{Mailroom, caught};
use crate::site::publish::{Published, publish};

/// The daemon rests so many times as long as it worked, and so spends a hundredth of its time on the archive.
const REST_FOR_WORK: u32 = 100;
const SHORTEST_REST: Duration = Duration::from_secs(2);
const LONGEST_REST: Duration = Duration::from_secs(3600);

#[derive(Args)]
pub struct PublishArguments {
    /// The site's folder, which is made if need be [default: the config's publish_folder]
    #[arg(value_name = "DIR")]
    folder: Option<PathBuf>,
}

impl PublishArguments {
    pub fn run(self, context: &Context) -> Result<()> {
        let club = context.club()?;
        let folder = (self.folder.or(club.config.publish_folder.clone()))
            .context("name the site's folder, or set publish_folder in the config")?;
        let published = publish(&club, &folder, progress("Publishing"))?;
        let Published { games, written, removed, .. } = &published;
        if context.json || std::io::stdout().is_terminal() {
            let front = folder.join("index.html");
            let counts = format!("Games: {games}. Files written: {written}, removed: {removed}.");
            context.show(&published, || format!("{counts} See {}", front.display()))?;
        }
        ensure_whole(&published)
    }
}

fn ensure_whole(published: &Published) -> Result<()> {
    ensure!(
        published.faults.is_empty(),
        "the archive was written without these games; run `fourpost check`.\n{}",
        published.faults.join("\n")
    );
    Ok(())
}

/// Publishes if the config names a folder, and tells the operator of a failure. Returns whether all is well.
pub fn bring_up_to_date(mailroom: &Mailroom) -> Result<bool> {
    let Some(folder) = &mailroom.club.config.publish_folder else { return Ok(true) };
    let published = caught(|| ensure_whole(&publish(&mailroom.club, folder, |_, _| ())?));
    if let Err(error) = &published {
        mailroom.alert(Alert::ArchiveStale { reason: format!("{error:#}") })?;
    }
    Ok(published.is_ok())
}

/// Starts a thread that publishes whenever the club has changed. It is never joined, since the next run makes good one
/// that was cut short.
pub fn keep_up_to_date(config: &Config) -> Result<()> {
    if config.publish_folder.is_none() {
        return Ok(());
    }
    let mailroom = Mailroom::open(config.clone(), host())?;
    let mut published = None;
    let mut pass = move || {
        let version = Some(mailroom.club.store.data_version()?);
        if version != published && bring_up_to_date(&mailroom)? {
            published = version;
        }
        anyhow::Ok(())
    };
    thread::Builder::new().name("archive".into()).spawn(move || {
        loop {
            let began = Instant::now();
            pass().unwrap_or_else(|error| tracing::error!("cannot publish: {error:#}"));
            thread::sleep((began.elapsed() * REST_FOR_WORK).clamp(SHORTEST_REST, LONGEST_REST));
        }
    })?;
    Ok(())
}
