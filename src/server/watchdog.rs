//! Tells a supervisor that the daemon is alive for as long as each of its threads keeps using the database.
//!
//! Passes of the main loop would be a poor measure: one may take many minutes after an outage.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::{Duration, Instant};

const BETWEEN_HEARTBEATS: Duration = Duration::from_secs(1);

/// One thread's count of statements, which must change within `patience`.
pub struct Pulse {
    thread: &'static str,
    count: Arc<AtomicU64>,
    patience: Duration,
    last: Option<(u64, Instant)>,
}

impl Pulse {
    pub fn new(thread: &'static str, count: Arc<AtomicU64>, patience: Duration) -> Self {
        Self { thread, count, patience, last: None }
    }

    fn has_stopped(&mut self, now: Instant) -> bool {
        let count = self.count.load(Ordering::Relaxed);
        let since = self.last.filter(|&(last, _)| last == count).map_or(now, |(_, since)| since);
        self.last = Some((count, since));
        now.duration_since(since) > self.patience
    }
}

/// Calls `alive` every second in which no pulse has stopped, until `stop`.
pub fn watch(mut pulses: Vec<Pulse>, stop: &AtomicBool, alive: fn()) {
    let mut was_stuck = false;
    while !stop.load(Ordering::Relaxed) {
        let now = Instant::now();
        let stuck = pulses.iter_mut().find_map(|it| it.has_stopped(now).then_some(it.thread));
        match stuck {
            None => alive(),
            Some(thread) if !was_stuck => tracing::error!("the {thread} thread is stuck"),
            Some(_) => {}
        }
        was_stuck = stuck.is_some();
        std::thread::sleep(BETWEEN_HEARTBEATS);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::TestClub;

    #[test]
    fn a_long_transaction_has_a_pulse_and_a_thread_that_does_nothing_has_none() {
        let test = TestClub::new();
        let mut pulse = Pulse::new("main", test.store.pulse(), Duration::from_secs(90));
        let began = Instant::now();
        let minute = |count: u64| began + Duration::from_secs(60 * count);
        let work = |tx: &crate::club::Transaction| {
            for count in 0..60 {
                tx.store.live_games()?;
                assert!(!pulse.has_stopped(minute(count)));
            }
            assert!(!pulse.has_stopped(minute(60)));
            assert!(pulse.has_stopped(minute(61)));
            Ok(())
        };
        test.mailroom.write(work).unwrap();
    }
}
