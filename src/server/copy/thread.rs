//! The daemon's thread that writes the copy, so that a slow mailbox holds up no other work.

use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use super::Copier;
use crate::mail::Mailroom;
use crate::server::caught;
use crate::server::cycle::Signal;

/// How soon changes are copied that no letter is waiting for.
const TICK: Duration = Duration::from_secs(2);
/// A deleted folder is noticed within this time, even if nothing changes.
const BETWEEN_LOOKS: Duration = Duration::from_secs(3600);
const IDLE_SESSION: Duration = Duration::from_secs(60);

/// Runs until the daemon drops its end of `hurried`.
pub fn keep_copying(mailroom: &Mailroom, hurried: &Receiver<()>, signals: &Sender<Signal>) {
    let (mut copier, mut worked, mut last_error) = (Copier::persistent(), None::<Instant>, None);
    loop {
        let is_idle_for = |length| worked.is_none_or(|at| at.elapsed() >= length);
        let must_look = is_idle_for(BETWEEN_LOOKS);
        if is_idle_for(IDLE_SESSION) {
            copier.hang_up();
        }
        let pass = || {
            if copier.catch_up(mailroom, must_look)? {
                worked = Some(Instant::now());
                drop(signals.send(Signal::Work));
            }
            copier.renew(mailroom)
        };
        let error = caught(pass).err().map(|error| format!("{error:#}"));
        if let Some(error) = error.as_ref().filter(|_| error != last_error) {
            tracing::error!("the copy cannot be written: {error}");
        }
        last_error = error;
        if hurried.recv_timeout(TICK) == Err(RecvTimeoutError::Disconnected) {
            return;
        }
    }
}
