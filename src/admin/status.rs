//! How the server is doing.

use crate::config::Incoming;
use crate::store::ServerRole;
use anyhow::Result;
use serde::Serialize;

use crate::club::Club;
use crate::server::Lock;
use crate::store::Checkpoint;
use crate::store::queue::Backlog;
use crate::time::{HOUR, Seconds, Time, later};

/// A club may be run by an hourly cron job alone, so nothing shorter than two of its rounds is a fault.
const LEAST_PATIENCE: Seconds = 2 * HOUR;

#[derive(Serialize)]
pub struct Status {
    pub healthy: bool,
    pub problems: Vec<Problem>,
    pub daemon_running: bool,
    /// All mail that had arrived by then has been collected.
    pub mail_read: Option<Time>,
    pub sending_down_since: Option<Time>,
    pub last_backup: Option<Time>,
    #[serde(flatten)]
    pub backlog: Backlog,
}

#[derive(Serialize)]
pub struct Problem {
    /// For scripts; it stays the same from release to release.
    pub kind: &'static str,
    pub text: String,
}

pub fn status(club: &Club) -> Result<Status> {
    let daemon_running = Lock::is_daemon_running(&club.config.database);
    club.store.snapshot(|| {
        let backlog = club.store.backlog()?;
        let problems = problems(club, &backlog)?;
        Ok(Status {
            healthy: problems.is_empty(),
            problems,
            daemon_running,
            mail_read: club.store.checkpoint(Checkpoint::Read)?,
            sending_down_since: club.store.checkpoint(Checkpoint::SendingDown)?,
            last_backup: club.store.checkpoint(Checkpoint::BackedUp)?,
            backlog,
        })
    })
}

fn problems(club: &Club, backlog: &Backlog) -> Result<Vec<Problem>> {
    let (store, now) = (&club.store, club.now());
    let patience = (i64::from(club.config.outage_hours) * HOUR).max(LEAST_PATIENCE);
    let stale = |at: Option<Time>, after| at.filter(|&at| later(at, after) < now);
    let since = |at: Option<Time>, what: &str, advice: &str| {
        at.map(|at| format!("{what} since {}. {advice}", club.zone.in_figures(at)))
    };
    let counted = |count: u32, what: &str| {
        (count > 0).then(|| format!("{what}: {count}. See `fourpost queue list`."))
    };
    let read = store.checkpoint(Checkpoint::Read)?.or(store.checkpoint(Checkpoint::Founded)?);
    let oldest_mail = store.pending_mail(1)?.first().map(|&(_, arrived)| arrived);
    let found = [
        (
            "restore_unfinished",
            since(
                store.checkpoint(Checkpoint::Recovering)?,
                "A restore has been unfinished",
                "`fourpost serve` finishes it, once it can read the mailbox.",
            ),
        ),
        (
            "mailbox_unread",
            since(
                stale(read, patience),
                "No mail has been read",
                "Start `fourpost serve`; if it is running, try `fourpost doctor`.",
            ),
        ),
        ("login_refused", refused_login(club)?),
        (
            "sending_down",
            since(
                store.checkpoint(Checkpoint::SendingDown)?,
                "Sending has been down",
                "`fourpost doctor` says why.",
            ),
        ),
        ("parked_mail", counted(backlog.parked_mail, "Mail that is parked")),
        ("failed_letters", counted(backlog.failed_letters, "Letters that failed or bounced")),
        (
            "mail_waiting",
            since(
                stale(oldest_mail, LEAST_PATIENCE),
                "Mail has been waiting to be handled",
                "Look at the daemon's log, and at the free space on the disk.",
            ),
        ),
        (
            "letters_waiting",
            since(
                stale(store.oldest_waiting_letter()?, patience),
                "Letters have been waiting to go",
                "See `fourpost queue list`, and per_day in the config.",
            ),
        ),
    ];
    Ok(found.into_iter().filter_map(|(kind, text)| Some(Problem { kind, text: text? })).collect())
}

fn refused_login(club: &Club) -> Result<Option<String>> {
    let is_by_imap = matches!(club.config.incoming, Incoming::Imap(_));
    let refused =
        club.store.back_off(ServerRole::Imap)?.filter(|it| is_by_imap && it.login.is_some());
    Ok(refused.map(|it| format!("{}. `fourpost doctor` says what to do.", it.reason)))
}
