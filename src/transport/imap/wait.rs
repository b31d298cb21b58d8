//! Waiting for mail, by IDLE or by polling.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::response::Response;
use super::{INBOX, Imap};
use crate::transport::Result;

/// A day at one command a minute is 1,440 commands, which no provider objects to.
const PER_COMMAND: Duration = Duration::from_secs(60);
/// IDLE and DONE, LIST, and the NOOP and SEARCH that make sure of INBOX.
const COMMANDS_A_READING: u32 = 5;
const LONGEST_REST: Duration = Duration::from_secs(15 * 60);
/// A server without IDLE is asked less often the longer it has had no news.
const SLOWEST_POLL: Duration = Duration::from_secs(150);

impl Imap {
    /// How long to leave between two readings of every folder. It grows with what the last cost.
    pub fn between_readings(&self) -> Duration {
        (PER_COMMAND * (COMMANDS_A_READING + self.statuses_asked)).min(LONGEST_REST)
    }

    /// Returns true when INBOX has news, and false after `at_most` or soon after `stop` is raised.
    pub fn wait(&mut self, at_most: Duration, stop: &AtomicBool) -> Result<bool> {
        let started = Instant::now();
        let stopped = || stop.load(Ordering::Relaxed);
        self.session.finish(Some(stop))?;
        if stopped() {
            return Ok(false);
        }
        self.return_to_inbox()?;
        while !self.session.news && !stopped() && started.elapsed() < at_most {
            let left = at_most.saturating_sub(started.elapsed());
            let timeouts = self.settings.account.timeouts;
            let between_polls =
                (self.last_news.elapsed() / 20).min(SLOWEST_POLL).max(timeouts.poll);
            if self.can_idle {
                self.idle(left.min(timeouts.idle), stop)?;
            } else if between_polls < left {
                self.listen(between_polls, stop)?;
                self.session.start(&["NOOP"])?;
                self.session.finish(Some(stop))?;
            } else {
                self.listen(left, stop)?;
            }
        }
        if self.session.news {
            self.last_news = Instant::now();
        }
        Ok(self.session.news)
    }

    /// Mail that came while another folder was open is never announced, so look for it.
    fn return_to_inbox(&mut self) -> Result<()> {
        if self.selected(INBOX).is_some() {
            return Ok(());
        }
        let open = self.select(INBOX)?;
        self.session.news |= self
            .read
            .get(INBOX)
            .is_some_and(|read| read.validity != open.validity || read.last_uid < open.top_uid);
        Ok(())
    }

    fn idle(&mut self, at_most: Duration, stop: &AtomicBool) -> Result<()> {
        self.session.start(&["IDLE"])?;
        while self.session.is_busy() {
            if matches!(self.session.hear(Some(stop))?, Some(Response::GoAhead) | None) {
                break;
            }
        }
        if !self.session.is_busy() {
            // Offered, yet refused, as happens behind a proxy.
            self.can_idle = false;
            return Ok(());
        }
        self.listen(at_most, stop)?;
        if self.session.is_busy() {
            self.session.write("DONE\r\n")?;
        }
        self.session.finish(Some(stop)).map(drop)
    }

    fn listen(&mut self, at_most: Duration, stop: &AtomicBool) -> Result<()> {
        let started = Instant::now();
        while !self.session.news && !stop.load(Ordering::Relaxed) && started.elapsed() < at_most {
            self.session.overhear()?;
        }
        Ok(())
    }
}
