//! `fourpost publish`

use std::io::IsTerminal;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;

use super::context::{Context, progress};
use crate::site::publish::{Published, publish};

#[derive(Args)]
pub struct PublishArguments {
    /// The site's folder, which is made if need be
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

impl PublishArguments {
    pub fn run(self, context: &Context) -> Result<()> {
        let folder = self.folder;
        let published = publish(&context.club()?, &folder, progress("Publishing"))?;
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
