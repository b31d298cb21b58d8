//! One cycle of work, for the commands that do what there is to do and then end.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::collect::Collection;
use super::computer::{self, Searched};
use super::copy::Copier;
use super::locks::Lock;
use super::send::{Dispatcher, SendReport};
use super::{Mailroom, damage, due, inbox};
use crate::club::evidence::outages;
use crate::ids::GameId;

/// How long to wait for another process to finish sending, before leaving our letters to it.
const FOR_ANOTHER_SENDER: Duration = Duration::from_secs(20);
/// A game between computers could go on for an hour; the next cycle takes it further.
const FOR_THINKING: Duration = Duration::from_secs(30);
/// A backlog is first copied after this many mails, so that their letters go while the rest is handled. It is copied
/// again each time the count doubles, since the couriers are not fed meanwhile.
const MAILS_IN_FIRST_BATCH: usize = 8;
const FOR_A_LAST_LETTER: Duration = Duration::from_secs(5);

/// What other threads tell the one that has the database.
pub enum Signal {
    /// There may be mail to handle, or letters that need no longer wait.
    Work,
    Sent(SendReport),
    Searched(Box<Searched>),
}

pub struct WorkCycle<'a> {
    pub mailroom: &'a Mailroom,
    pub stop: Arc<AtomicBool>,
    pub dispatcher: Dispatcher,
    /// The daemon has another, on a thread of its own.
    copier: Copier,
    pub signals: Sender<Signal>,
    heard: Receiver<Signal>,
}

impl<'a> WorkCycle<'a> {
    pub fn new(mailroom: &'a Mailroom, stop: Arc<AtomicBool>) -> Self {
        let (signals, heard) = mpsc::channel();
        Self {
            mailroom,
            dispatcher: Dispatcher::new(signals.clone(), stop.clone()),
            copier: Copier::for_one_run(),
            stop,
            signals,
            heard,
        }
    }

    pub fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    /// Waits up to `at_most` for a signal, then takes all there are. Returns the result of the computer's search, if one came.
    pub fn listen(&mut self, at_most: Duration) -> Option<Searched> {
        let mut searched = None;
        for signal in self.heard.recv_timeout(at_most).into_iter().chain(self.heard.try_iter()) {
            match signal {
                Signal::Work => {}
                Signal::Sent(report) => self.dispatcher.hear(report),
                Signal::Searched(heard) => searched = Some(*heard),
            }
        }
        searched
    }

    /// Keeps the couriers busy, without waiting for them.
    fn keep_sending(&mut self) -> Result<()> {
        self.listen(Duration::ZERO);
        if self.dispatcher.is_down() {
            self.dispatcher.settle(self.mailroom)
        } else {
            self.dispatcher.dispatch(self.mailroom, Duration::ZERO)
        }
    }

    /// Copies the changes that letters are waiting for.
    fn release_letters(&mut self) -> Result<()> {
        if self.mailroom.club.store.has_uncopied_letters()? {
            self.copier.catch_up(self.mailroom, false)?;
        }
        Ok(())
    }

    fn handle_mail(&mut self) -> Result<()> {
        let mut handled = 0_usize;
        while !self.is_stopped() && inbox::handle_next(self.mailroom)? {
            handled += 1;
            if handled >= MAILS_IN_FIRST_BATCH && handled.is_power_of_two() {
                self.release_letters()?;
            }
            self.keep_sending()?;
        }
        Ok(())
    }

    fn think(&mut self) -> Result<()> {
        let (began, mut last) = (Instant::now(), GameId(0));
        while !self.is_stopped()
            && began.elapsed() < FOR_THINKING
            && let Some(job) = computer::next_job(self.mailroom, last)?
        {
            last = job.game();
            self.release_letters()?;
            self.keep_sending()?;
            computer::play(self.mailroom, computer::search(job))?;
        }
        Ok(())
    }

    /// Sends until nothing more can go now.
    fn flush(&mut self) -> Result<()> {
        while !self.is_stopped() {
            self.dispatcher.settle(self.mailroom)?;
            self.release_letters()?;
            if !self.dispatcher.is_down() {
                self.dispatcher.dispatch(self.mailroom, FOR_ANOTHER_SENDER)?;
            }
            if !self.dispatcher.is_busy() {
                return Ok(());
            }
            self.listen(Duration::from_millis(200));
        }
        self.wind_up()
    }

    /// Lets a letter that is half sent finish, so that it need not go twice.
    pub fn wind_up(&mut self) -> Result<()> {
        let began = Instant::now();
        self.dispatcher.settle(self.mailroom)?;
        while self.dispatcher.is_busy() && began.elapsed() < FOR_A_LAST_LETTER {
            self.listen(Duration::from_millis(100));
            self.dispatcher.settle(self.mailroom)?;
        }
        Ok(())
    }

    /// Leaves the copy up to date, with the letters in it marked as sent. That may raise an alert, which goes too.
    fn close_copy(&mut self, must_look: bool) -> Result<()> {
        if self.is_stopped() {
            return Ok(());
        }
        self.copier.catch_up(self.mailroom, must_look)?;
        self.copier.renew(self.mailroom)?;
        self.flush()?;
        self.copier.catch_up(self.mailroom, false).map(drop)
    }

    /// Whatever goes wrong with the work, the letters already written still go.
    fn finish(mut self, must_look: bool, work: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        let worked = work(&mut self);
        let finished = worked.and(self.flush().and_then(|()| self.close_copy(must_look)));
        finished.inspect_err(|error| damage::report(self.mailroom, error))
    }

    fn do_everything(&mut self) -> Result<()> {
        self.handle_mail()?;
        due::do_due(self.mailroom, usize::MAX)?;
        self.think()
    }
}

/// Collects, handles, does what is due, copies and sends. A mailbox that cannot be read stops none of the rest.
pub fn serve_once(mailroom: &Mailroom, stop: Arc<AtomicBool>) -> Result<()> {
    let _only_reader = Lock::daemon(&mailroom.club.config.database)?;
    mailroom.check_clock()?;
    let collection = Collection { mailroom, stop: &stop, on_mail: &|| () };
    let collected = collection.with_mailbox(|mailbox| collection.read_all(mailbox));
    let worked = WorkCycle::new(mailroom, stop.clone()).finish(true, WorkCycle::do_everything);
    collected.inspect_err(|error| damage::report(mailroom, error)).and(worked)
}

/// Does what is due and sends. It handles mail that is already stored, and reads no mailbox.
pub fn remind(mailroom: &Mailroom) -> Result<()> {
    mailroom.check_clock()?;
    WorkCycle::new(mailroom, Arc::default()).finish(false, |cycle| {
        cycle.do_everything()?;
        mailroom.write(outages::alert_if_unread)
    })
}

/// Follows [`take_delivery`](super::take_delivery).
pub fn answer_delivery(mailroom: &Mailroom) -> Result<()> {
    mailroom.check_clock()?;
    WorkCycle::new(mailroom, Arc::default()).finish(false, |cycle| {
        cycle.handle_mail()?;
        cycle.think()
    })
}
