//! The mail provider: it takes the club's letters, or does not, and puts mail in the club's mailbox.

use std::fs;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use fastrand::Rng;

use super::faults::{Weather, WorldFault};
use crate::tests::Letter;
use crate::time::{DAY, Seconds, Time, later};
use crate::transport::{Courier, PostError, SendError};

pub struct SimulatedProvider {
    /// The true time.
    pub now: Time,
    pub weather: Weather,
    /// The process that is sending has been killed, and nothing more that it does is real.
    pub is_sender_dead: bool,
    /// Each letter taken since this was last emptied, and whether it reached its reader.
    pub taken: Vec<(Letter, bool)>,
    random: Rng,
    inbox: PathBuf,
    files: u32,
    /// Each with the time at which it appears, and the date that it has.
    on_the_way: Vec<(Time, Time, Vec<u8>)>,
}

/// How a mail reached the club's mailbox.
#[derive(Clone, Copy, Debug)]
pub struct Landing {
    pub at: Time,
    /// It could not be found until later.
    pub was_hidden: bool,
    /// The mail server dated it later than it came.
    pub is_postdated: bool,
}

pub struct ProviderLink(pub Arc<Mutex<SimulatedProvider>>);

impl Courier for ProviderLink {
    fn send(&mut self, _from: &str, to: &str, raw: &[u8]) -> Result<(), SendError> {
        self.0.lock().unwrap().take(to, raw)
    }
}

impl SimulatedProvider {
    pub fn new(now: Time, random: Rng, inbox: PathBuf) -> Self {
        fs::create_dir_all(inbox.join("new")).unwrap();
        let (weather, is_sender_dead, taken, files, on_the_way) = Default::default();
        Self { now, weather, is_sender_dead, taken, random, inbox, files, on_the_way }
    }

    fn take(&mut self, to: &str, raw: &[u8]) -> Result<(), SendError> {
        let (weather, name) = (&self.weather, to.split('@').next().unwrap());
        let is_his = |fault: fn(&'static str) -> WorldFault| {
            super::NAMES.iter().any(|&known| known == name && weather.has(fault(known)))
        };
        if self.is_sender_dead || weather.has(WorldFault::ProviderDown) {
            let error = std::io::Error::other("no connection");
            return Err(SendError::Down(PostError::maildir(&self.inbox, &error)));
        } else if weather.has(WorldFault::AccountRefused) || is_his(WorldFault::Refused) {
            return Err(SendError::Never("550 No".into()));
        } else if is_his(WorldFault::Deferred) {
            return Err(SendError::Later("451 Not now".into()));
        }
        let (bounces, letter) = (is_his(WorldFault::Bounces), Letter::parse(raw.to_vec()));
        let is_discarded = weather.has(WorldFault::LettersDiscarded);
        if bounces && !is_discarded {
            let report = format!(
                "Return-Path: <>\nFrom: MAILER-DAEMON@mx.test\nSubject: Undelivered Mail Returned \
                 to Sender\n\n550 5.2.2 mailbox full\n\nMessage-ID: <{}>\n\nReport {}\n",
                letter.id, self.files
            );
            self.post(report.into_bytes(), 0);
        } else if name == "games" && !is_discarded {
            self.post(raw.to_vec(), 0);
        }
        self.taken.push((letter, !bounces && !is_discarded));
        match self.weather.has(WorldFault::AnswersLost) && self.random.u8(..3) == 0 {
            true => Err(SendError::Unknown("the connection was lost".into())),
            false => Ok(()),
        }
    }

    /// A person's mail, which his own provider may hold up. None if it is lost.
    pub fn post_from_outside(&mut self, raw: Vec<u8>) -> Option<Landing> {
        let is_slow = self.weather.has(WorldFault::MailSlow);
        let delay = if is_slow { self.random.i64(0..2 * DAY) } else { 0 };
        let was_hidden = self.weather.has(WorldFault::MailHidden) && self.random.bool();
        let hidden_for = if was_hidden { self.random.i64(DAY..5 * DAY) } else { 0 };
        if self.weather.has(WorldFault::MailDoubled) {
            let again = delay + hidden_for + self.random.i64(0..DAY);
            self.post([b"Received: once more\r\n", &raw[..]].concat(), again);
        }
        let at = self.post(raw, delay)?;
        self.on_the_way.last_mut().unwrap().0 = later(at, hidden_for);
        Some(Landing { at, was_hidden, is_postdated: self.weather.clock_errors().1 > 0 })
    }

    fn post(&mut self, raw: Vec<u8>, delay: Seconds) -> Option<Time> {
        let at = later(self.now, delay);
        (!self.weather.has(WorldFault::MailDiscarded)).then(|| {
            self.on_the_way.push((at, later(at, self.weather.clock_errors().1), raw));
            at
        })
    }

    /// Puts in the mailbox whatever has arrived by now.
    pub fn deliver(&mut self) {
        for (_, date, raw) in self.on_the_way.extract_if(.., |(at, ..)| *at <= self.now) {
            self.files += 1;
            let path = self.inbox.join(format!("new/{:08}.test", self.files));
            fs::write(&path, raw).unwrap();
            fs::File::open(path).unwrap().set_modified(date.into()).unwrap();
        }
    }

    /// Read mail is kept aside, since a short listing is quicker, and put back for a restore.
    pub fn move_mail(&self, from: &str, to: &str) {
        fs::create_dir_all(self.inbox.join(to)).unwrap();
        for file in fs::read_dir(self.inbox.join(from)).into_iter().flatten().flatten() {
            fs::rename(file.path(), self.inbox.join(to).join(file.file_name())).unwrap();
        }
    }

    pub fn delete_read_mail(&self) {
        let _ = fs::remove_dir_all(self.inbox.join("read"));
    }
}
