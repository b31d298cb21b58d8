//! What a restore has to report, and what the club does once its database is back.

use anyhow::Result;

use super::evidence::{outages, round_trip};
use super::{Alert, RestoreReport, Transaction};
use crate::config::Incoming;
use crate::game::ORDINARY_WAIT;
use crate::store::{Checkpoint, OutageCause};
use crate::time::later;

/// Gives back the lost time. If anything may be missing, each player on move is sent his board again.
pub fn resume(tx: &Transaction, report: RestoreReport) -> Result<()> {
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
    Alert::Restored(report).raise(tx);
    Ok(())
}
