//! One round of work, for the commands that do what there is to do and then end.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::Club;
use super::collect::{Collection, Mailbox};
use super::locks::Lock;
use super::send::{Dispatcher, Report};
use super::thinker::Thought;

/// How long to wait for another process to finish sending, before leaving our letters to it.
const FOR_ANOTHER_SENDER: Duration = Duration::from_secs(20);
/// A game between computers could go on for an hour; the next round takes it further.
const FOR_THINKING: Duration = Duration::from_secs(30);
const FOR_A_LAST_LETTER: Duration = Duration::from_secs(5);

/// What other threads tell the one that has the database.
pub enum Signal {
    Mail,
    Sent(Report),
    Thought(Box<Thought>),
}

pub struct Round<'a> {
    pub club: &'a Club,
    pub stop: Arc<AtomicBool>,
    pub dispatcher: Dispatcher,
    pub signals: Sender<Signal>,
    heard: Receiver<Signal>,
}

impl<'a> Round<'a> {
    pub fn new(club: &'a Club, stop: Arc<AtomicBool>) -> Self {
        let (signals, heard) = mpsc::channel();
        Self {
            club,
            dispatcher: Dispatcher::new(signals.clone(), stop.clone()),
            stop,
            signals,
            heard,
        }
    }

    pub fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    /// Waits up to `at_most` for a signal, then takes all there are. Returns the computer's thought, if one came.
    pub fn listen(&mut self, at_most: Duration) -> Option<Thought> {
        let mut thought = None;
        for signal in self.heard.recv_timeout(at_most).into_iter().chain(self.heard.try_iter()) {
            match signal {
                Signal::Mail => {}
                Signal::Sent(report) => self.dispatcher.hear(report),
                Signal::Thought(heard) => thought = Some(*heard),
            }
        }
        thought
    }

    /// Keeps the couriers busy, without waiting for them.
    fn keep_sending(&mut self) -> Result<()> {
        self.listen(Duration::ZERO);
        if self.dispatcher.is_down() {
            self.dispatcher.settle(self.club)
        } else {
            self.dispatcher.dispatch(self.club, Duration::ZERO)
        }
    }

    fn handle_mail(&mut self) -> Result<()> {
        while !self.is_stopped() && self.club.handle_next()? {
            self.keep_sending()?;
        }
        Ok(())
    }

    fn think(&mut self) -> Result<()> {
        let (began, mut last) = (Instant::now(), 0);
        while !self.is_stopped()
            && began.elapsed() < FOR_THINKING
            && let Some(puzzle) = self.club.next_puzzle(last)?
        {
            last = puzzle.game();
            self.club.act_on_thought(puzzle.solve())?;
            self.keep_sending()?;
        }
        Ok(())
    }

    /// Sends until nothing more can go now.
    fn flush(&mut self) -> Result<()> {
        while !self.is_stopped() {
            self.dispatcher.settle(self.club)?;
            if !self.dispatcher.is_down() {
                self.dispatcher.dispatch(self.club, FOR_ANOTHER_SENDER)?;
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
        self.dispatcher.settle(self.club)?;
        while self.dispatcher.is_busy() && began.elapsed() < FOR_A_LAST_LETTER {
            self.listen(Duration::from_millis(100));
            self.dispatcher.settle(self.club)?;
        }
        Ok(())
    }

    /// Whatever goes wrong with the work, the letters already written still go.
    fn finish(mut self, work: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        let worked = work(&mut self);
        worked.and(self.flush())
    }

    fn do_everything(&mut self) -> Result<()> {
        self.handle_mail()?;
        self.club.do_due(usize::MAX)?;
        self.keep_sending()?;
        self.think()
    }
}

impl Club {
    /// Collects, handles, does what is due, and sends. A mailbox that cannot be read stops none of the rest.
    pub fn serve_once(&self, stop: Arc<AtomicBool>) -> Result<()> {
        let _only_reader = Lock::daemon(&self.config.database)?;
        let collection = Collection { club: self, stop: &stop, on_mail: &|| () };
        let collected = Mailbox::open(&self.config.incoming).and_then(|mailbox| {
            mailbox.map_or(Ok(()), |mut mailbox| collection.read_all(&mut mailbox))
        });
        let worked = Round::new(self, stop.clone()).finish(|round| {
            self.recover()?;
            round.do_everything()
        });
        collected.and(worked)
    }

    /// Does what is due and sends. It handles mail that is already stored, and reads no mailbox.
    pub fn remind(&self) -> Result<()> {
        Round::new(self, Arc::default()).finish(|round| {
            self.recover()?;
            round.do_everything()?;
            self.write(|desk| desk.alert_if_unread())
        })
    }

    /// Follows [`Self::take_delivery`].
    pub fn answer_delivery(&self) -> Result<()> {
        Round::new(self, Arc::default()).finish(|round| {
            self.recover()?;
            round.handle_mail()?;
            round.think()
        })
    }
}
