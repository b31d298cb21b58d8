//! Sending the outbox. Couriers work on threads of their own; only the caller's thread touches the database.

mod outcome;

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::cycle::Signal;
use super::locks::Lock;
use crate::club::{Club, outages};
use crate::config::Outgoing;
use crate::ids::{GameId, LetterId};
use crate::mail::Mailroom;
use crate::mail::transport::{self, SendError};
use crate::store::{Checkpoint, DueLetter};
use crate::time::{DAY, Seconds, later};

const CONNECTIONS: usize = 3;
/// Parcels handed to one courier ahead, so that it is never idle while the next mail is being handled.
const PARCELS_AHEAD: usize = 2;
const LETTERS_IN_A_PARCEL: usize = 16;
const LETTERS_IN_VIEW: u32 = 200;
const FIRST_PAUSE: Duration = Duration::from_secs(1);
const LONGEST_PAUSE: Duration = Duration::from_secs(300);

/// Letters that must go one after another: a game's, or else one recipient's.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Lane {
    Game(GameId),
    Recipient(String),
}

impl Lane {
    fn of(letter: &DueLetter) -> Self {
        letter.game.map_or_else(|| Self::Recipient(letter.recipient.clone()), Self::Game)
    }
}

struct Parcel {
    lane: Lane,
    letters: Vec<(DueLetter, Vec<u8>)>,
}

pub struct SendReport {
    courier: usize,
    letter: LetterId,
    /// None if it was not tried.
    result: Option<Result<(), SendError>>,
    /// Set on a parcel's last letter.
    finishes: Option<Lane>,
}

struct CourierThread {
    parcels: Sender<Parcel>,
    load: usize,
}

pub struct Dispatcher {
    signals: Sender<Signal>,
    stop: Arc<AtomicBool>,
    couriers: Vec<CourierThread>,
    /// A server that turns away a second connection is given only one, until the queue is empty.
    one_connection: bool,
    lanes: HashSet<Lane>,
    letters_out: u32,
    /// Kept until they are written down, so that a full disk does not make us send a letter again and again.
    reports: Vec<SendReport>,
    lock: Option<Lock>,
    pause: Option<(Instant, Duration)>,
}

impl Dispatcher {
    pub fn new(signals: Sender<Signal>, stop: Arc<AtomicBool>) -> Self {
        let (couriers, lanes, reports) = Default::default();
        Self {
            signals,
            stop,
            couriers,
            one_connection: false,
            lanes,
            letters_out: 0,
            reports,
            lock: None,
            pause: None,
        }
    }

    pub fn is_busy(&self) -> bool {
        self.letters_out > 0
    }

    /// Whether the mail server was down when last tried.
    pub fn is_down(&self) -> bool {
        self.pause.is_some()
    }

    pub fn hear(&mut self, report: SendReport) {
        self.reports.push(report);
    }

    /// Writes down what the couriers have reported.
    pub fn settle(&mut self, mailroom: &Mailroom) -> Result<()> {
        let club = &mailroom.club;
        if self.reports.is_empty() {
            return Ok(());
        }
        let is_down = |report: &SendReport| matches!(report.result, Some(Err(SendError::Down(_))));
        // Only the first connection speaks for the server.
        let telling = self.reports.iter().filter(|report| report.courier == 0 || !is_down(report));
        club.store.write_lightly(|| {
            let tx = club.tx();
            telling
                .filter_map(|report| Some((report.letter, report.result.as_ref()?)))
                .try_for_each(|(letter, result)| {
                    mailroom.queue(&tx, outcome::note_sending(&tx, letter, result)?)
                })
        })?;
        for report in self.reports.drain(..) {
            if is_down(&report) {
                self.one_connection = true;
                if report.courier == 0
                    && self.pause.is_none_or(|(since, length)| since.elapsed() >= length)
                {
                    let length =
                        self.pause.map_or(FIRST_PAUSE, |(_, last)| (last * 2).min(LONGEST_PAUSE));
                    self.pause = Some((Instant::now(), length));
                }
            } else if report.result.is_some() && self.pause.take().is_some() {
                self.one_connection = false;
            }
            self.letters_out -= 1;
            if let (Some(lane), Some(courier)) =
                (report.finishes, self.couriers.get_mut(report.courier))
            {
                self.lanes.remove(&lane);
                courier.load -= 1;
            }
        }
        Ok(())
    }

    /// Hands out what is due. Waits up to `patience` for another process that is sending.
    pub fn dispatch(&mut self, mailroom: &Mailroom, patience: Duration) -> Result<()> {
        let club = &mailroom.club;
        self.settle(mailroom)?;
        if self.pause.is_some_and(|(since, length)| since.elapsed() < length)
            || self.stop.load(Ordering::Relaxed)
        {
            return self.rest(mailroom);
        }
        let connections =
            if self.one_connection || matches!(club.config.outgoing, Outgoing::Maildir(_)) {
                1
            } else {
                CONNECTIONS
            };
        if self.lanes.len() >= connections * PARCELS_AHEAD {
            return Ok(());
        }
        if self.lock.is_none() && !club.store.due_letters(club.now(), None, 1)?.is_empty() {
            self.lock = Lock::sending(&club.config.database, patience)?;
        }
        let mut due = if self.lock.is_some() { self.due(club)? } else { Vec::new() };
        while let Some(lane) =
            due.first().map(Lane::of).filter(|_| self.lanes.len() < connections * PARCELS_AHEAD)
        {
            let mut letters = Vec::new();
            for letter in due
                .extract_if(.., |letter| Lane::of(letter) == lane)
                .collect::<Vec<_>>()
                .into_iter()
                .take(LETTERS_IN_A_PARCEL)
            {
                match club.store.letter_body(letter.id)? {
                    Some(raw) => letters.push((letter, raw)),
                    None => club.write(|tx| outcome::note_text_lost(tx, letter.id))?,
                }
            }
            if !letters.is_empty() {
                self.hand_over(club, Parcel { lane, letters }, connections)?;
            }
        }
        self.rest(mailroom)
    }

    /// Lets other processes send while we have nothing on its way.
    fn rest(&mut self, mailroom: &Mailroom) -> Result<()> {
        let club = &mailroom.club;
        if !self.is_busy() && self.lock.take().is_some() && !self.is_down() {
            self.one_connection = false;
        }
        // With nothing left to send, nothing would ever show that sending works again.
        if !self.is_busy()
            && club.store.checkpoint(Checkpoint::SendingDown)?.is_some()
            && !club.store.has_waiting_letters()?
        {
            mailroom.write(outages::note_sending_works)?;
        }
        Ok(())
    }

    /// What may go now, within the provider's limits. When those are short, turn letters go first.
    fn due(&self, club: &Club) -> Result<Vec<DueLetter>> {
        let (config, now) = (&club.config, club.now());
        let left = |limit: Option<u32>, period: Seconds| -> Result<u32> {
            let Some(limit) = limit else { return Ok(u32::MAX) };
            Ok(limit.saturating_sub(
                club.store.letters_sent_since(later(now, -period))? + self.letters_out,
            ))
        };
        let today = left(config.per_day, DAY)?;
        let allowance = today.min(left(config.per_minute, 60)?) as usize;
        let free = |turns| -> Result<Vec<DueLetter>> {
            let mut letters = club.store.due_letters(now, turns, LETTERS_IN_VIEW)?;
            letters.retain(|letter| !self.lanes.contains(&Lane::of(letter)));
            Ok(letters)
        };
        // The last tenth of a day's allowance is kept for turn letters yet to be written.
        let for_others =
            config.per_day.map_or(u32::MAX, |limit| today.saturating_sub(limit / 10)) as usize;
        let all = free(None)?;
        if all.len() <= allowance.min(for_others) {
            return Ok(all);
        }
        let mut chosen = free(Some(true))?;
        let others = for_others.saturating_sub(chosen.len());
        chosen.extend(free(Some(false))?.into_iter().take(others));
        chosen.truncate(allowance);
        chosen.sort_by_key(|letter| letter.id);
        Ok(chosen)
    }

    fn hand_over(&mut self, club: &Club, parcel: Parcel, connections: usize) -> Result<()> {
        if self.couriers.len() < connections && self.couriers.iter().all(|courier| courier.load > 0)
        {
            let courier = self.hire(club)?;
            self.couriers.push(courier);
        }
        if let Some(courier) =
            self.couriers.iter_mut().take(connections).min_by_key(|courier| courier.load)
        {
            let (lane, count) = (parcel.lane.clone(), parcel.letters.len() as u32);
            courier.parcels.send(parcel).map_err(|_| anyhow::anyhow!("a courier has stopped"))?;
            courier.load += 1;
            self.letters_out += count;
            self.lanes.insert(lane);
        }
        Ok(())
    }

    fn hire(&self, club: &Club) -> Result<CourierThread> {
        let (parcels, inbox) = mpsc::channel::<Parcel>();
        let (index, signals, stop) = (self.couriers.len(), self.signals.clone(), self.stop.clone());
        let (mut courier, from) =
            (transport::courier(&club.config.outgoing), club.config.address.clone());
        std::thread::Builder::new().name("courier".into()).spawn(move || {
            for Parcel { lane, letters } in inbox {
                let (mut refused, mut is_down) = (HashSet::new(), false);
                for (left, (letter, raw)) in (0..letters.len()).rev().zip(letters) {
                    let goes = !is_down
                        && !refused.contains(&letter.recipient)
                        && !stop.load(Ordering::Relaxed);
                    let send =
                        || super::caught(|| Ok(courier.send(&from, &letter.recipient, &raw)));
                    let result = goes.then(send).map(|sent| {
                        sent.unwrap_or_else(|bug| Err(SendError::Unknown(bug.to_string())))
                    });
                    match result {
                        Some(Err(SendError::Down(_))) => is_down = true,
                        Some(Err(SendError::Later(_) | SendError::Unknown(_))) => {
                            refused.insert(letter.recipient);
                        }
                        _ => {}
                    }
                    let report = SendReport {
                        courier: index,
                        letter: letter.id,
                        result,
                        finishes: (left == 0).then(|| lane.clone()),
                    };
                    if signals.send(Signal::Sent(report)).is_err() {
                        return;
                    }
                }
            }
        })?;
        Ok(CourierThread { parcels, load: 0 })
    }
}
