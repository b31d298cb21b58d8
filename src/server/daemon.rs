//! The daemon: one thread reads the mailbox, one writes the copy, one thinks for the computer, and this one decides and writes.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use super::computer::{self, Searched};
use super::copy::Copier;
use super::cycle::{Signal, WorkCycle};
use super::locks::Lock;
use super::reader::keep_reading;
use super::watchdog::{Pulse, watch};
use super::{Mailroom, caught, damage, due, inbox};
use crate::club::evidence::machine_clock;
use crate::config::Incoming;
use crate::ids::GameId;
use crate::time::Time;

/// How soon work queued by other commands is noticed.
const TICK: Duration = Duration::from_millis(500);
const BETWEEN_DUE_CHECKS: Duration = Duration::from_secs(2);
/// Games seen to at a time, so that a heap of reminders does not keep moves waiting.
const DUE_AT_ONCE: usize = 20;
const FIRST_RETRY: Duration = Duration::from_secs(1);
const LONGEST_REST: Duration = Duration::from_secs(16);
/// Well over the longest wait for the database.
const MAIN_IS_STUCK: Duration = Duration::from_secs(300);
/// Well over the longest rest between readings, and a batch of large mail on a slow link.
const READER_IS_STUCK: Duration = Duration::from_secs(1800);

pub(super) fn sleep(length: Duration, stop: &AtomicBool) {
    let began = Instant::now();
    while began.elapsed() < length && !stop.load(Ordering::Relaxed) {
        thread::sleep(Duration::from_millis(50));
    }
}

struct Daemon<'a> {
    cycle: WorkCycle<'a>,
    /// Tells the thread that writes the copy that letters are waiting for it.
    hurry: SyncSender<()>,
    due_checked: Option<Instant>,
    is_more_due: bool,
    /// When the last pass began.
    passed: Time,
    /// The game that the computer last took up.
    last_searched: GameId,
    is_thinking: bool,
}

/// Runs until `stop` is set. `ready` is called once, and `alive` every second or so while no thread is stuck.
pub fn serve(
    mailroom: &Mailroom,
    stop: Arc<AtomicBool>,
    ready: impl FnOnce() -> Result<()>,
    alive: fn(),
) -> Result<()> {
    let _only_reader = Lock::daemon(&mailroom.club.config.database)?;
    let open_again = || Mailroom::open(mailroom.club.config.clone(), mailroom.host.clone());
    let (hurry, hurried) = mpsc::sync_channel(1);
    let mut daemon = Daemon::new(WorkCycle::new(mailroom, stop.clone()), hurry);
    let mut pulses = vec![Pulse::new("main", mailroom.club.store.pulse(), MAIN_IS_STUCK)];
    let mut reading = None;
    if mailroom.club.config.incoming != Incoming::Deliver {
        let reader = open_again()?;
        pulses.push(Pulse::new("reader", reader.club.store.pulse(), READER_IS_STUCK));
        let (signals, stop) = (daemon.cycle.signals.clone(), stop.clone());
        // Not joined at the end: it may be waiting on a dead link, and what it stores is stored whole or not at all.
        let thread = thread::Builder::new().name("reader".into());
        reading = Some(thread.spawn(move || keep_reading(&reader, &signals, &stop))?);
    }
    // Not joined either: an entry that is cut short is removed at the next start.
    let (copier, signals) = (open_again()?, daemon.cycle.signals.clone());
    thread::Builder::new()
        .name("copier".into())
        .spawn(move || keep_copying(&copier, &hurried, &signals))?;
    tracing::info!("serving {}", mailroom.club.config.address);
    ready()?;
    let stop_watching = stop.clone();
    thread::Builder::new()
        .name("watchdog".into())
        .spawn(move || watch(pulses, &stop_watching, alive))?;

    let (mut wait, mut rest) = (Duration::ZERO, FIRST_RETRY);
    while !daemon.cycle.is_stopped() {
        let is_deaf = reading.as_ref().is_some_and(|thread| thread.is_finished());
        ensure!(
            !is_deaf || daemon.cycle.is_stopped(),
            "the thread that reads the mailbox has died"
        );
        let searched = daemon.cycle.listen(wait);
        match daemon.pass(searched) {
            Ok(is_busy) => {
                (wait, rest) = (if is_busy { Duration::ZERO } else { TICK }, FIRST_RETRY)
            }
            Err(error) => {
                tracing::error!("{error:#}; trying again in {} s", rest.as_secs());
                damage::report(mailroom, &error);
                sleep(rest, &stop);
                rest = (rest * 2).min(LONGEST_REST);
            }
        }
    }
    tracing::info!("stopping");
    daemon.cycle.wind_up()
}

impl<'a> Daemon<'a> {
    fn new(cycle: WorkCycle<'a>, hurry: SyncSender<()>) -> Self {
        Self {
            passed: cycle.mailroom.club.now(),
            cycle,
            hurry,
            due_checked: None,
            is_more_due: false,
            last_searched: GameId(0),
            is_thinking: false,
        }
    }

    /// A little of each kind of work. Returns whether more is waiting.
    fn pass(&mut self, searched: Option<Searched>) -> Result<bool> {
        let mailroom = self.cycle.mailroom;
        // This comes before any error, so that a result which is lost is searched for again.
        if searched.is_some() {
            self.is_thinking = false;
        }
        mailroom.check_clock()?;
        machine_clock::note_since(&mailroom.club.tx(), self.passed)?;
        self.passed = mailroom.club.now();
        if let Some(searched) = searched {
            computer::play(mailroom, searched)?;
        }
        // A letter is recorded as sent before its bounce is read.
        self.cycle.dispatcher.settle(mailroom)?;
        let mut is_busy = inbox::handle_next(mailroom)?;
        self.cycle.dispatcher.dispatch(mailroom, Duration::ZERO)?;
        // Letters go in the order they were written. So a backlog of reminders is written no faster than it is sent,
        // or the answer to a move would wait behind all of it.
        let is_idle = !is_busy && !self.cycle.dispatcher.is_busy() && !self.awaits_copy()?;
        if self.is_more_due && is_idle
            || self.due_checked.is_none_or(|at| at.elapsed() >= BETWEEN_DUE_CHECKS)
        {
            self.is_more_due = due::do_due(mailroom, DUE_AT_ONCE)?;
            self.due_checked = Some(Instant::now());
            is_busy |= self.is_more_due;
        }
        if !self.is_thinking
            && let Some(job) = computer::next_job(mailroom, self.last_searched)?
        {
            let (game, signals) = (job.game(), self.cycle.signals.clone());
            thread::Builder::new().name("computer".into()).spawn(move || {
                // On Linux this lowers only this thread, so people's mail comes first even on one core.
                #[cfg(target_os = "linux")]
                let _ = rustix::process::nice(10);
                drop(signals.send(Signal::Searched(Box::new(computer::search(job)))));
            })?;
            (self.last_searched, self.is_thinking) = (game, true);
        }
        if self.awaits_copy()? {
            // If this fails, it has been told already.
            let _ = self.hurry.try_send(());
        }
        Ok(is_busy)
    }

    fn awaits_copy(&self) -> Result<bool> {
        let club = &self.cycle.mailroom.club;
        Ok(club.config.copy_place().is_some() && club.store.has_uncopied_letters()?)
    }
}

/// How soon changes are copied that no letter is waiting for.
const BETWEEN_COPIES: Duration = Duration::from_secs(2);
/// A deleted folder is noticed within this time, even if nothing changes.
const BETWEEN_LOOKS: Duration = Duration::from_secs(3600);
const IDLE_SESSION: Duration = Duration::from_secs(60);

/// Runs until the daemon drops its end of `hurried`.
fn keep_copying(mailroom: &Mailroom, hurried: &Receiver<()>, signals: &Sender<Signal>) {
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
        if hurried.recv_timeout(BETWEEN_COPIES) == Err(RecvTimeoutError::Disconnected) {
            return;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::TestClub;
    use crate::time::DAY;

    #[test]
    fn the_computer_goes_on_after_a_pass_that_failed_with_its_move_in_hand() {
        let mut club = TestClub::new();
        let game = club.start("chess", &["Anna", "computer:easy"]);
        let mail = club.reply_to(&club.latest("Anna", game), "Anna", "e4");
        crate::server::take_delivery(&club.mailroom, mail).unwrap();
        let cycle = WorkCycle::new(&club.mailroom, Arc::default());
        let mut daemon = Daemon::new(cycle, mpsc::sync_channel(1).0);
        let search = |daemon: &mut Daemon| {
            daemon.pass(None).unwrap();
            (0..60).find_map(|_| daemon.cycle.listen(TICK)).unwrap()
        };

        let lost = search(&mut daemon);
        club.skip(-DAY);
        assert!(daemon.pass(Some(lost)).is_err());
        club.skip(DAY);
        let found = search(&mut daemon);
        daemon.pass(Some(found)).unwrap();
        assert_eq!(club.moves(game).len(), 2);
    }
}
