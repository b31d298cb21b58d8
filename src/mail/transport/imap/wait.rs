//! Waiting for mail, by IDLE or by polling.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::response::Response;
use super::{INBOX, Imap};
use crate::mail::transport::PostError;

/// Some servers make the Junk folder only when the first junk comes.
const LIST_AGAIN_AFTER: Duration = Duration::from_secs(300);

impl Imap {
    /// Returns when INBOX has news, after `at_most`, or soon after `stop` is raised.
    pub fn wait(&mut self, at_most: Duration, stop: &AtomicBool) -> Result<(), PostError> {
        let started = Instant::now();
        let stopped = || stop.load(Ordering::Relaxed);
        self.session.finish(Some(stop))?;
        if stopped() {
            return Ok(());
        }
        if self.listed_at.elapsed() > LIST_AGAIN_AFTER {
            self.list_folders()?;
        }
        self.return_to_inbox()?;
        while !self.session.news && !stopped() && started.elapsed() < at_most {
            let left = at_most.saturating_sub(started.elapsed());
            let timeouts = self.settings.account.timeouts;
            if self.can_idle {
                self.idle(left.min(timeouts.idle), stop)?;
            } else {
                self.poll(left.min(timeouts.poll), stop)?;
            }
        }
        self.session.news = false;
        Ok(())
    }

    /// Mail that came while another folder was open is never announced, so look for it.
    fn return_to_inbox(&mut self) -> Result<(), PostError> {
        if self.is_open(INBOX) {
            return Ok(());
        }
        let open = self.select(INBOX)?;
        self.session.news |= self
            .read
            .get(INBOX)
            .is_some_and(|read| read.validity != open.validity || read.last_uid < open.top_uid);
        Ok(())
    }

    fn idle(&mut self, at_most: Duration, stop: &AtomicBool) -> Result<(), PostError> {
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

    fn poll(&mut self, after: Duration, stop: &AtomicBool) -> Result<(), PostError> {
        self.listen(after, stop)?;
        self.session.start(&["NOOP"])?;
        self.session.finish(Some(stop)).map(drop)
    }

    fn listen(&mut self, at_most: Duration, stop: &AtomicBool) -> Result<(), PostError> {
        let started = Instant::now();
        while !self.session.news && !stop.load(Ordering::Relaxed) && started.elapsed() < at_most {
            self.session.overhear()?;
        }
        Ok(())
    }
}
