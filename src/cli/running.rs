//! The commands that move mail: the daemon, the pipe and cron.

use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use anyhow::Result;
use clap::Subcommand;
use sd_notify::NotifyState;
use signal_hook::consts::{SIGINT, SIGTERM, SIGXFSZ};

use super::context::Context;
use super::terminal::columns_or;
use super::{publish, remark};
use crate::language::Languages;
use crate::transport::excerpt;
use crate::{reading, server};

/// EX_TEMPFAIL, which tells a mail server to keep the mail and try again.
const TRY_LATER: u8 = 75;

#[derive(Subcommand)]
pub enum ServerCommand {
    /// Read the mailbox, play the moves and send the letters, until stopped
    Serve {
        /// Do all that there is to do now, and exit
        #[arg(long)]
        once: bool,
    },
    /// Take one mail on standard input, for .forward and procmail
    Deliver,
    /// For cron: send the reminders and digests that are due, and judge time-outs
    Remind {
        /// List the letters that would be written, and change nothing
        #[arg(long)]
        dry_run: bool,
    },
    /// The daemon runs this to learn whether a mail brings down whatever reads it.
    #[command(hide = true)]
    ReadMail,
}

/// The first signal asks for a clean stop, and a second one ends the process.
fn stop_on_signals() -> Result<Arc<AtomicBool>> {
    let stop = Arc::new(AtomicBool::new(false));
    for signal in [SIGTERM, SIGINT] {
        signal_hook::flag::register_conditional_shutdown(signal, 1, stop.clone())?;
        signal_hook::flag::register(signal, stop.clone())?;
    }
    Ok(stop)
}

/// It is read to its end, or the mail server would take the delivery for failed.
fn mail_on_stdin() -> Result<Vec<u8>> {
    Ok(excerpt::read(std::io::stdin())?)
}

/// Without systemd nobody is listening, and that is no error.
fn notify(state: NotifyState) {
    let _ = sd_notify::notify(&[state]);
}

fn serve(context: &Context) -> Result<()> {
    let (stop, mailroom) = (stop_on_signals()?, context.mailroom()?);
    let ready = || {
        notify(NotifyState::Ready);
        publish::keep_up_to_date(&mailroom.club.config)
    };
    let served = server::serve(&mailroom, stop, ready, || notify(NotifyState::Watchdog));
    notify(NotifyState::Stopping);
    served
}

fn deliver(context: &Context) -> ExitCode {
    let store = || {
        let (raw, mailroom) = (mail_on_stdin()?, context.mailroom()?);
        server::take_delivery(&mailroom, raw).map(|()| mailroom)
    };
    match store().map(|mailroom| server::answer_delivery(&mailroom)) {
        Err(error) => {
            remark(format_args!("fourpost: the mail was not stored: {error:#}"));
            return ExitCode::from(TRY_LATER);
        }
        Ok(Err(error)) => remark(format_args!(
            "fourpost: the mail is stored, and will be answered later: {error:#}"
        )),
        Ok(Ok(())) => {}
    }
    ExitCode::SUCCESS
}

impl ServerCommand {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        // A limit on the size of files then shows as a failed write, like a full disk, and does not kill us.
        signal_hook::flag::register(SIGXFSZ, Arc::default())?;
        match self {
            Self::Serve { once: false } => serve(context)?,
            Self::Serve { once: true } => {
                let mailroom = context.mailroom()?;
                server::serve_once(&mailroom, stop_on_signals()?)?;
                publish::bring_up_to_date(&mailroom)?;
            }
            Self::Deliver => return Ok(deliver(context)),
            Self::Remind { dry_run: false } => server::remind(&context.mailroom()?)?,
            Self::Remind { dry_run: true } => {
                let letters = server::dry_run_due(&context.mailroom()?)?;
                let rows =
                    letters.iter().map(|letter| [letter.recipient.clone(), letter.subject.clone()]);
                let heading = ["Would write to", "Subject"];
                context.show(&letters, || columns_or("Nothing is due.", heading, rows))?;
            }
            Self::ReadMail => {
                let raw = mail_on_stdin()?;
                for lang in Languages::shipped()?.all() {
                    drop(reading::read_in(lang, &raw).map(|mail| mail.understand(None)));
                }
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}
