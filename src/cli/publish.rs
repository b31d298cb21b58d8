//! `fourpost publish`

use std::io::IsTerminal;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Subcommand;

use super::context::{Context, progress_bar};
use crate::site::publish::{Published, publish};

#[derive(Subcommand)]
pub enum PublishCommand {
    /// Write the club's games, players, ratings, seasons and rules as a static web site
    ///
    /// Only what has changed is written. It is safe to run from cron, where it is silent if all is well.
    Publish {
        /// The site's folder, which is made if need be
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
}

impl PublishCommand {
    pub fn run(self, context: &Context) -> Result<()> {
        let Self::Publish { folder } = self;
        let (club, bar) = (context.club()?, progress_bar("Publishing"));
        let published = publish(&club, &folder, |done, all| {
            bar.set_length(all as u64);
            bar.set_position(done as u64);
        })?;
        bar.finish_and_clear();
        let Published { games, written, removed, faults, .. } = &published;
        if context.json || std::io::stdout().is_terminal() {
            context.show(&published, || {
                let front = folder.join("index.html");
                format!(
                    "Games: {games}. Files written: {written}, removed: {removed}. See {}",
                    front.display()
                )
            })?;
        }
        ensure!(
            faults.is_empty(),
            "the archive was written without these games; run `fourpost check`.\n{}",
            faults.join("\n")
        );
        Ok(())
    }
}
