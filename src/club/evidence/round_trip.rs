//! Proof that mail makes the round trip: a member's reply to a letter, or a probe that we send to ourselves.
//!
//! A provider may accept letters and throw them away, and a mailbox may lose what is sent to it.
//! Neither shows as an error, so silence counts against a player only as far as there is such proof.

use anyhow::Result;

use super::timeouts;
use crate::club::evidence::{mail_clock, outages};
use crate::club::{Alert, Notice, Recipient, Transaction};
use crate::config::{Incoming, Outgoing};
use crate::store::{Checkpoint, OutageCause};
use crate::time::jumps::CLOCK_SLACK;
use crate::time::{DAY, HOUR, Seconds, Time, later};

/// A little under an hour, so that an hourly cron job can send one every time. A probe that takes longer is lost.
const BETWEEN_PROBES: Seconds = HOUR - 300;
/// The longest that games go on with no proof.
const UNPROVEN: Seconds = 6 * HOUR;
const WAIT_FOR_PROOF: Seconds = 3 * DAY;

/// Letters that are left in a Maildir are someone else's to post, so there is no trip to prove.
fn needs_proof(tx: &Transaction) -> bool {
    matches!(tx.config.outgoing, Outgoing::Smtp(_))
}

/// Where mail comes by `deliver` there is no mailbox to read, so a probe also stands for a reading.
fn is_piped(tx: &Transaction) -> Result<bool> {
    Ok(tx.config.incoming == Incoming::Deliver
        || tx.store.checkpoint(Checkpoint::Delivered)?
            > tx.store.checkpoint(Checkpoint::MailboxRead)?)
}

fn last_heard(tx: &Transaction) -> Result<Time> {
    let heard = tx.store.checkpoint(Checkpoint::Heard)?;
    Ok(heard.or(tx.store.checkpoint(Checkpoint::Founded)?).unwrap_or_default())
}

/// Since when we have not been heard, if a probe is lost.
pub fn unheard_since(tx: &Transaction) -> Result<Option<Time>> {
    Ok(tx.store.checkpoint(Checkpoint::Unheard)?.filter(|_| needs_proof(tx)))
}

/// The time up to which mail is known to have made the round trip.
pub fn proven_until(tx: &Transaction) -> Result<Time> {
    match needs_proof(tx) {
        true => unheard_since(tx)?.map_or_else(|| last_heard(tx), Ok),
        false => Ok(tx.now),
    }
}

/// Where no probe has ever come back, proof may never come. The deadlines up to this time have waited long enough.
pub fn given_up_until(tx: &Transaction) -> Result<Option<Time>> {
    let is_hopeless =
        unheard_since(tx)?.is_some() && tx.store.checkpoint(Checkpoint::ProbeBack)?.is_none();
    Ok(is_hopeless.then(|| later(tx.now, -WAIT_FOR_PROOF)))
}

/// Something that left us at `sent` has come back, or been answered. Both clocks must agree that it is so late.
pub fn note_round_trip(tx: &Transaction, sent: Time, arrived: Time) -> Result<()> {
    let proven = sent.min(arrived);
    if needs_proof(tx) && proven > last_heard(tx)? {
        tx.store.set_checkpoint(Checkpoint::Heard, proven)?;
    }
    Ok(())
}

pub fn note_probe_sent(tx: &Transaction) -> Result<()> {
    tx.store.set_checkpoint_once(Checkpoint::ProbeOut, tx.now)
}

/// Something else went wrong while a probe was out, so its loss would be no sign of anything more.
/// One that is already known to be lost stays so.
pub fn stop_waiting_for_probe(tx: &Transaction) -> Result<()> {
    match unheard_since(tx)? {
        Some(_) => Ok(()),
        None => tx.store.clear_checkpoint(Checkpoint::ProbeOut),
    }
}

pub fn note_probe_back(tx: &Transaction, written: Time, arrived: Time) -> Result<()> {
    // It was written by a clock that has since been put right.
    if written > later(tx.now, CLOCK_SLACK) {
        return Ok(());
    }
    if is_piped(tx)? {
        outages::note_reading(tx, written.min(arrived), arrived)?;
    }
    let first_out = tx.store.checkpoint(Checkpoint::ProbeOut)?;
    let is_first_out = first_out.filter(|&sent| written <= sent);
    if let Some(sent) = is_first_out {
        mail_clock::note_probe(tx, sent, arrived)?;
    }
    let unheard = unheard_since(tx)?;
    note_round_trip(tx, written, arrived)?;
    tx.store.set_checkpoint(Checkpoint::ProbeBack, tx.now)?;
    tx.store.clear_checkpoint(Checkpoint::ProbeOut)?;
    tx.store.clear_checkpoint(Checkpoint::Unheard)?;
    let was_only_slow = is_first_out.is_some_and(|sent| arrived < later(sent, UNPROVEN));
    let Some(from) = unheard.filter(|_| !was_only_slow) else { return Ok(()) };
    outages::give_back(tx, OutageCause::Unheard, from, tx.now, true)?;
    Alert::HeardAgain { from, until: tx.now }.raise(tx);
    Ok(())
}

/// Whether [`probe`] has anything to do.
pub fn is_probe_due(tx: &Transaction) -> Result<bool> {
    let (store, is_piped) = (tx.store, is_piped(tx)?);
    if !(is_piped || needs_proof(tx)) || store.checkpoint(Checkpoint::SendingDown)?.is_some() {
        return Ok(false);
    }
    // While none comes back they are sent less and less often, to spare the allowance.
    let out = store.checkpoint(Checkpoint::ProbeOut)?;
    let rest = out.filter(|_| !is_piped).map_or(0, |out| (tx.now - out).num_seconds() / 4);
    let rested = later(tx.now, -rest.clamp(BETWEEN_PROBES, UNPROVEN));
    if store.checkpoint(Checkpoint::Probed)? > Some(rested) {
        return Ok(false);
    }
    let is_wanted = match (is_piped, out) {
        (true, _) => true,
        (false, Some(_)) => is_lost(tx)?,
        (false, None) => {
            let (heard, read) = (last_heard(tx)?, timeouts::handled_until(tx)?);
            let is_stale = read > Some(later(heard, UNPROVEN))
                && store.checkpoint(Checkpoint::Probed)? <= Some(later(tx.now, -UNPROVEN));
            unheard_since(tx)?.is_some()
                || (is_stale && store.count_games_in_play(1)? > 0)
                || read.map_or(Ok(false), |read| store.has_lapse_between(heard, read))?
        }
    };
    Ok(is_wanted && !store.has_waiting_probe()?)
}

/// Whether the last probe has had its time to come back, and all mail up to then has been seen.
fn is_lost(tx: &Transaction) -> Result<bool> {
    let Some(out) = tx.store.checkpoint(Checkpoint::ProbeOut)? else { return Ok(false) };
    let last = out.max(tx.store.checkpoint(Checkpoint::Probed)?.unwrap_or(out));
    let seen = match is_piped(tx)? {
        true => tx.store.oldest_pending_mail()?.is_none().then_some(tx.now),
        false => timeouts::handled_until(tx)?,
    };
    Ok(seen >= Some(later(last, BETWEEN_PROBES)))
}

/// Sends a probe if one is due, and raises the alarm if the last is lost.
pub fn probe(tx: &Transaction) -> Result<()> {
    if !is_probe_due(tx)? {
        return Ok(());
    }
    tx.tell(Recipient::address(&tx.config.address), Notice::Probe);
    if needs_proof(tx) && is_lost(tx)? {
        let heard = last_heard(tx)?;
        // Some providers never deliver a club's mail to itself. There, members' replies are the only
        // proof, and a lost probe is no sign that anything else was lost.
        let none_came = tx.store.checkpoint(Checkpoint::ProbeBack)?.is_none();
        let never_come_back =
            none_came && Some(heard) <= tx.store.checkpoint(Checkpoint::Probed)?;
        let since = unheard_since(tx)?.filter(|_| !never_come_back).unwrap_or(heard);
        tx.store.set_checkpoint(Checkpoint::Unheard, since)?;
        if !none_came {
            Alert::Unheard(since).raise(tx);
        } else if tx.store.checkpoint(Checkpoint::ToldNeverHeard)?.is_none() {
            tx.store.set_checkpoint(Checkpoint::ToldNeverHeard, tx.now)?;
            Alert::NeverHeard.raise(tx);
        }
    }
    tx.store.set_checkpoint(Checkpoint::Probed, tx.now)
}
