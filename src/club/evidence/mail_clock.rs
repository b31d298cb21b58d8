//! When a mail arrived, where the mail server's clock may be hours from ours.
//!
//! Doubt favours the sender. A server that is ahead has its lead taken off. One that is behind is
//! believed, so a deadline has passed only when both clocks say so.

use anyhow::Result;

use crate::club::Transaction;
use crate::store::Checkpoint;
use crate::time::jumps::CLOCK_SLACK;
use crate::time::{DAY, HOUR, Seconds, Time, later};

/// Mail that is found now arrived after the last reading, and before now.
#[derive(Clone, Copy)]
pub struct MailClock {
    lead: Seconds,
    read: Option<Time>,
    first_read: Option<Time>,
    now: Time,
}

impl MailClock {
    /// Learns what it can from the latest date that the server gave to new mail.
    pub fn observe(tx: &Transaction, latest: Option<Time>) -> Result<Self> {
        let mut clock = Self {
            lead: tx.store.mail_clock_lead()?,
            read: tx.store.checkpoint(Checkpoint::Read)?,
            first_read: tx.store.checkpoint(Checkpoint::FirstRead)?,
            now: tx.now,
        };
        if let Some(latest) = latest {
            // A mail that is much older than one we already have was moved here, and says nothing of any clock.
            let is_old = clock.read > Some(later(latest, DAY));
            if is_old && tx.store.has_mail_since(later(latest, DAY))? {
                return Ok(clock);
            }
            clock.lead = clock.lead_after(latest);
            tx.store.set_mail_clock_lead(clock.lead)?;
        }
        Ok(clock)
    }

    fn lead_after(self, stamp: Time) -> Seconds {
        // A longer gap is an outage, and is given back whatever the dates.
        let earliest = self.read.unwrap_or(self.now).max(later(self.now, -6 * HOUR));
        let Some(most) = self.read.map(|read| (stamp - read).num_seconds()) else {
            return (stamp - self.now).num_seconds().max(0);
        };
        match () {
            () if stamp > later(self.now, CLOCK_SLACK) => (stamp - earliest).num_seconds(),
            () if most < -CLOCK_SLACK => most,
            () => self.lead.clamp(0, most.max(0)),
        }
    }

    /// By our clock, or earlier.
    pub fn arrival(self, stamp: Time) -> Time {
        let earliest = self.read.map_or(stamp, |read| read.min(stamp));
        let arrived = later(stamp, -self.lead.max(0)).max(earliest).min(self.now);
        // What the first reading did not find was not in the mailbox before the club began.
        let began = self.first_read.filter(|_| self.read.is_some());
        began.filter(|&began| arrived > later(began, -DAY)).map_or(arrived, |it| it.max(arrived))
    }
}

/// A probe takes seconds, so the rest of its apparent journey is the difference between the clocks.
pub fn note_probe(tx: &Transaction, sent: Time, arrived: Time) -> Result<()> {
    // A lead that is known has been taken off already.
    if tx.store.mail_clock_lead()? > CLOCK_SLACK {
        return Ok(());
    }
    tx.store.set_mail_clock_lead((arrived - sent).num_seconds())
}
