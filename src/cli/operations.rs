//! Looking after the server.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::Subcommand;

use super::context::{Context, now, progress_bar};
use super::remark;
use crate::service;
use crate::store::Mark;

#[derive(Subcommand)]
pub enum Command {
    /// Verify the database, and replay every game
    Check,
    /// Copy the database to a file, even while the daemon runs
    Backup { file: PathBuf },
    /// Put a backup in place; the next `serve` recovers later moves from the mailbox
    Restore { file: PathBuf },
}

fn check(context: &Context) -> Result<ExitCode> {
    let bar = progress_bar("Replaying games");
    let findings = context.club()?.check(|done, all| {
        bar.set_length(all as u64);
        bar.set_position(done as u64);
    })?;
    drop(bar);
    findings.warnings.iter().for_each(|warning| remark(format_args!("warning: {warning}")));
    findings.errors.iter().for_each(|error| remark(format_args!("fourpost: {error}")));
    context.show(&findings, || match findings.errors.len() {
        0 => format!("The database is sound. Games replayed: {}.", findings.games),
        faults => format!("Faults found: {faults}. Games replayed: {}.", findings.games),
    })?;
    Ok(if findings.errors.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

impl Command {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        match self {
            Self::Check => return check(context),
            Self::Backup { file } => {
                let club = context.club()?;
                let is_the_database = file.canonicalize().is_ok_and(|file| {
                    club.config.database.canonicalize().is_ok_and(|database| database == file)
                });
                ensure!(
                    !is_the_database,
                    "{} is the database itself; name another file",
                    file.display()
                );
                club.store.back_up(&file)?;
                club.store.set_mark(Mark::BackedUp, club.now())?;
                context.done(format!("Backed up to {}.", file.display()))?;
            }
            Self::Restore { file } => {
                let kept = service::restore(&context.config()?, &file, now())?;
                let kept = kept
                    .map(|path| {
                        format!(" The database that was there is kept as {}.", path.display())
                    })
                    .unwrap_or_default();
                context.done(format!(
                    "Restored {}.{kept} Start `fourpost serve` to recover the moves made since.",
                    file.display()
                ))?;
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}
