//! Looking after the server.

mod health;
mod queue;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context as _, Result};
use clap::{CommandFactory, Subcommand};
use clap_complete::Shell;
use itertools::Itertools;

use super::context::{Context, host, now};
use super::terminal::progress;
use super::{Cli, remark};
use crate::language::english;
use crate::text::one_line;
use crate::time::Zone;
use crate::{admin, wording};

#[derive(Subcommand)]
pub enum OperationsCommand {
    /// Check the config, database and logins, send ourselves a test mail, and say how to mend each fault
    Doctor {
        /// How long to wait for the test mail to come back [default: 60]
        #[arg(long, value_name = "SECONDS")]
        wait: Option<u64>,
    },
    /// Show how the server is doing; the exit status is 1 if it needs attention
    Status,
    /// Say whether this machine's clock and the mail server's look right
    Clock {
        /// Take this machine's clock to be right, although it has gone back
        #[arg(long)]
        accept: bool,
    },
    /// List, retry and drop parked mail and failed letters
    #[command(subcommand)]
    Queue(queue::QueueCommand),
    /// Verify the database, and replay every game
    Check,
    /// Copy the database to a file and verify the copy, even while the daemon runs
    Backup { file: PathBuf },
    /// Bring the club back from the copy in its mailbox, after the database was lost or damaged
    Restore {
        /// A backup, which is used if nothing newer is found
        file: Option<PathBuf>,
    },
    /// Print the completion script for a shell
    Completions { shell: Shell },
    /// Print the manual page, for `man -l -`
    Man {
        /// Write it to this folder instead, with a page for each command
        #[arg(long, value_name = "FOLDER")]
        into: Option<PathBuf>,
    },
}

/// Returns whether all is well.
fn check(context: &Context) -> Result<bool> {
    let findings = admin::check(&context.club()?, progress("Replaying games"))?;
    findings.warnings.iter().for_each(|warning| remark(format_args!("warning: {warning}")));
    findings.errors.iter().for_each(|error| remark(format_args!("fourpost: {error}")));
    context.show(&findings, || match findings.errors.len() {
        0 => format!("The database is sound. Games replayed: {}.", findings.games),
        faults => format!("Faults found: {faults}. Games replayed: {}.", findings.games),
    })?;
    Ok(findings.errors.is_empty())
}

fn back_up(context: &Context, file: &Path) -> Result<()> {
    admin::back_up(&context.config()?, file, now())?;
    context.done(format!("Backed up to {}.", file.display()))
}

fn restore(context: &Context, file: Option<&Path>) -> Result<()> {
    let config = context.config()?;
    let (report, kept) = admin::restore(&config, file, host())?;
    let zone = Zone::named(&config.timezone)?;
    let mut notes = wording::restored(english(), &zone, &report);
    notes
        .extend(kept.map(|it| format!("The database that was there is kept as {}.", it.display())));
    notes.push(format!("Now start the server, as with `{}`.", context.how_to_start_the_server()));
    let text = notes.iter().map(|note| one_line(note)).join("\n");
    context.show(&serde_json::json!({ "done": text, "report": report }), || text.clone())
}

fn completions(shell: Shell) -> Result<()> {
    // Given a closed pipe, the generator would panic.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "fourpost", &mut script);
    Ok(std::io::stdout().write_all(&script)?)
}

fn man(context: &Context, into: Option<&Path>) -> Result<()> {
    let Some(folder) = into else {
        return Ok(clap_mangen::Man::new(Cli::command()).render(&mut std::io::stdout())?);
    };
    std::fs::create_dir_all(folder)
        .and_then(|()| clap_mangen::generate_to(Cli::command(), folder))
        .with_context(|| format!("cannot write to {}", folder.display()))?;
    context.done(format!("The manual pages are in {}.", folder.display()))
}

impl OperationsCommand {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let done = |result: Result<()>| result.map(|()| true);
        let is_well = match self {
            Self::Doctor { wait } => health::doctor(context, wait),
            Self::Status => health::status(context),
            Self::Clock { accept } => health::clock(context, accept),
            Self::Check => check(context),
            Self::Queue(command) => done(command.run(context)),
            Self::Backup { file } => done(back_up(context, &file)),
            Self::Restore { file } => done(restore(context, file.as_deref())),
            Self::Completions { shell } => done(completions(shell)),
            Self::Man { into } => done(man(context, into.as_deref())),
        }?;
        Ok(if is_well { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}
