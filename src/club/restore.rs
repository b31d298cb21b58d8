//! What a restore has to report, and what the club does once its database is back.

use anyhow::Result;
use serde::Serialize;

use super::evidence::{outages, round_trip};
use super::{Alert, Notices, Transaction};
use crate::config::Incoming;
use crate::game::ORDINARY_WAIT;
use crate::store::{Checkpoint, OutageCause};
use crate::time::{Time, later};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct RestoreReport {
    pub source: RestoreSource,
    /// When the server last read its mail, as far as the restored database knows.
    pub mail_read: Time,
    /// With none, all that anyone was told is back.
    pub doubts: Vec<RestoreDoubt>,
}

/// Where the newest state of the club was found.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum RestoreSource {
    Copy,
    File,
    OldDatabase,
}

/// Why something later than the restored state may be missing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum RestoreDoubt {
    NoCopy,
    /// There is a copy, and the key does not open it.
    WrongKey,
    /// The entries after this one cannot be used, since one of them is missing or altered.
    GapAfter(u32),
    /// Two servers have each gone their own way.
    SecondServer,
    /// The old database is too damaged to give up what it had not yet copied.
    Damaged,
}

/// Gives back the lost time. If anything may be missing, each player on move is sent his board again.
pub fn resume(tx: &Transaction, report: RestoreReport) -> Result<Notices> {
    tx.store.unpark_all_mail()?;
    // The probe that was out may have come back since, and been deleted.
    round_trip::stop_waiting_for_probe(tx)?;
    if tx.config.incoming != Incoming::Deliver {
        tx.store.set_checkpoint(Checkpoint::Restored, tx.now)?;
    }
    let (from, is_in_doubt) = (report.mail_read.min(tx.now), !report.doubts.is_empty());
    if is_in_doubt || tx.now > later(from, ORDINARY_WAIT) {
        outages::give_back(tx, OutageCause::Restore, from, tx.now, is_in_doubt)?;
    }
    Ok(Alert::Restored(report).raise(tx))
}
