//! How often each thing may be done, so that no loop runs and nobody makes the club a source of spam.

use anyhow::Result;

use crate::club::Transaction;
use crate::store::RateLimit;
use crate::time::{DAY, HOUR, Seconds, later};

/// So many, within so long.
fn allowed(limit: RateLimit) -> (u32, Seconds) {
    match limit {
        RateLimit::Unticketed(_) => (10, HOUR),
        RateLimit::Idle(_) => (60, HOUR),
        RateLimit::Stranger(_) => (1, 7 * DAY),
        RateLimit::AllStrangers | RateLimit::Talk(_) => (20, HOUR),
        RateLimit::Puzzled(_) => (6, 7 * DAY),
        RateLimit::ToArbiter(_) => (5, 7 * DAY),
        RateLimit::Alert(_) | RateLimit::Export(_) => (1, DAY),
        RateLimit::AskingAgain(_) => (1, crate::club::TO_CONFIRM),
        RateLimit::Joining(_) | RateLimit::ToSecretary(_) | RateLimit::NewAddresses(_) => (5, DAY),
        RateLimit::AllAlerts | RateLimit::NewGames(_) | RateLimit::Partners(_) => (20, DAY),
    }
}

/// Counts one more use, or returns false if the limit has been reached.
pub fn take(tx: &Transaction, limit: RateLimit) -> Result<bool> {
    let (most, period) = allowed(limit);
    let is_within = tx.store.uses_since(limit, later(tx.now, -period))? < most;
    if is_within {
        tx.store.add_use(limit, tx.now)?;
    }
    Ok(is_within)
}
