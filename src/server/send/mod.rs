//! Sending the outbox. Couriers work on threads of their own; only the caller's thread touches the database.

mod courier;
mod outcome;

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use self::courier::{Brakes, Lane, Parcel, TakesParcels};
use super::cycle::Signal;
use super::locks::Lock;
use super::{Mailroom, back_off};
use crate::club::Club;
use crate::club::delivery::allowance::{self, Allowance};
use crate::club::delivery::sending_pause;
use crate::club::evidence::outages;
use crate::config::Outgoing;
use crate::ids::LetterId;
use crate::letters::{Pictures, Unfinished};
use crate::store::{Checkpoint, DueLetter, Purpose, ServerRole, is_damage, is_machine_fault};
use crate::transport::SendError;

pub use self::courier::SendReport;

const CONNECTIONS: usize = 3;
/// Parcels handed to one courier ahead, so that it is never idle while the next mail is being handled.
const PARCELS_AHEAD: usize = 2;
const LETTERS_IN_A_PARCEL: usize = 16;
/// With so many, it is the server that is slow.
const MOST_SLOW_LETTERS: usize = 12;
const LETTERS_IN_VIEW: u32 = 200;
const FIRST_PAUSE: Duration = Duration::from_secs(1);
const LONGEST_PAUSE: Duration = Duration::from_secs(300);

pub struct Dispatcher {
    signals: Sender<Signal>,
    brakes: Brakes,
    couriers: Vec<TakesParcels>,
    /// A server that turns away a second connection is given only one, until the queue is empty.
    one_connection: bool,
    /// Each lane that has a parcel on its way, and the courier who holds it.
    lanes: HashMap<Lane, usize>,
    /// The letters that couriers hold.
    out: HashMap<LetterId, DueLetter>,
    /// The recipients of those that wait on connections of their own. No more letters to them are handed out.
    slow: HashMap<LetterId, String>,
    /// Kept until they are written down, so that a full disk does not make us send a letter again and again.
    reports: Vec<SendReport>,
    pictures: Pictures,
    lock: Option<Lock>,
    /// When the server was last found down, and how long to leave it alone.
    pause: Option<(Instant, Duration)>,
}

impl Dispatcher {
    pub fn new(signals: Sender<Signal>, stop: Arc<AtomicBool>) -> Self {
        Self {
            signals,
            brakes: Brakes { stop, halt: Arc::default() },
            couriers: Vec::new(),
            one_connection: false,
            lanes: HashMap::new(),
            out: HashMap::new(),
            slow: HashMap::new(),
            reports: Vec::new(),
            pictures: Pictures::default(),
            lock: None,
            pause: None,
        }
    }

    pub fn is_busy(&self) -> bool {
        !self.out.is_empty()
    }

    /// Whether the mail server was down when last tried.
    pub fn is_down(&self) -> bool {
        self.pause.is_some()
    }

    fn is_pausing(&self) -> bool {
        self.pause.is_some_and(|(since, length)| since.elapsed() < length)
    }

    fn pause_longer(&mut self) {
        let length = self.pause.map_or(FIRST_PAUSE, |(_, last)| (last * 2).min(LONGEST_PAUSE));
        self.pause = Some((Instant::now(), length));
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
        let mut results = telling.filter_map(|it| Some((it.letter, it.result.as_ref()?)));
        let note =
            |(letter, result)| mailroom.write(|tx| outcome::note_sending(tx, letter, result));
        let noted = club.store.write_lightly(|| results.try_for_each(note));
        if noted.as_ref().is_err_and(is_damage) {
            // Whatever else cannot be written down, the next run must not send these again.
            let mut sent = self.reports.iter().filter(|it| matches!(it.result, Some(Ok(()))));
            sent.try_for_each(|it| club.store.mark_sent(it.letter, club.now()))?;
        }
        noted?;
        for report in std::mem::take(&mut self.reports) {
            if is_down(&report) {
                self.one_connection = true;
                if report.courier == 0 && !self.is_pausing() {
                    self.pause_longer();
                }
            } else if report.result.is_some() && self.pause.take().is_some() {
                self.one_connection = false;
            }
            if report.goes_on {
                self.slow
                    .extend(self.out.get(&report.letter).map(|it| (it.id, it.recipient.clone())));
            } else {
                self.out.remove(&report.letter);
                self.slow.remove(&report.letter);
            }
            if let Some(lane) = report.finishes {
                self.lanes.remove(&lane);
            }
        }
        Ok(())
    }

    /// Hands out what is due. Waits up to `patience` for another process that is sending.
    pub fn dispatch(&mut self, mailroom: &Mailroom, patience: Duration) -> Result<()> {
        let club = &mailroom.club;
        self.settle(mailroom)?;
        if self.is_pausing() || self.brakes.stop.load(Ordering::Relaxed) {
            return self.rest(mailroom);
        }
        if back_off::in_force(club, ServerRole::Smtp)?.is_some() {
            // Looking for a new secret may run a command, so that too is done ever less often.
            self.pause_longer();
            return self.rest(mailroom);
        }
        if self.is_busy() && self.brakes.halt.load(Ordering::Relaxed) {
            return Ok(());
        }
        self.brakes.halt.store(false, Ordering::Relaxed);
        if let Some(paused) = club.store.sending_pause()?
            && sending_pause::is_over(&club.tx(), &paused)?
        {
            mailroom.write(sending_pause::end)?;
        }
        let is_maildir = matches!(club.config.outgoing, Outgoing::Maildir(_));
        let connections = if self.one_connection || is_maildir { 1 } else { CONNECTIONS };
        if self.lanes.len() >= connections * PARCELS_AHEAD || self.slow.len() >= MOST_SLOW_LETTERS {
            return Ok(());
        }
        if self.lock.is_none() && !club.store.due_letters(club.now(), 1)?.is_empty() {
            self.lock = Lock::sending(&club.config.database, patience)?;
        }
        let mut due = if self.lock.is_some() { self.due(club)? } else { Vec::new() };
        while self.lanes.len() < connections * PARCELS_AHEAD
            && let Some(lane) = due.first().map(Lane::of)
        {
            let letters = due.extract_if(.., |letter| Lane::of(letter) == lane).collect();
            let parcel = self.pack(mailroom, lane, letters)?;
            if !parcel.letters.is_empty() {
                self.hand_over(mailroom, parcel, connections)?;
            }
        }
        self.rest(mailroom)
    }

    /// A parcel of a lane's first letters. One that cannot be made from what is stored fails here.
    fn pack(&self, mailroom: &Mailroom, lane: Lane, due: Vec<DueLetter>) -> Result<Parcel> {
        let (club, mut letters) = (&mailroom.club, Vec::new());
        for letter in due.into_iter().take(LETTERS_IN_A_PARCEL) {
            let body = club.store.letter_body(letter.id)?.context("its text is no longer kept");
            match body.and_then(|body| Unfinished::new(&club.tx(), &self.pictures, body)) {
                Err(error) if !is_machine_fault(&error) => {
                    let why = format!("{error:#}");
                    mailroom.write(|tx| outcome::note_unsendable(tx, letter.id, &why))?;
                }
                unfinished => letters.push((letter, unfinished?)),
            }
        }
        Ok(Parcel { lane, letters })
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

    /// What may go now. Letters that the allowance or a pause keeps back are marked as held.
    fn due(&self, club: &Club) -> Result<Vec<DueLetter>> {
        let tx = club.tx();
        let (mut allowances, paused) = (Allowance::all(&tx)?, tx.store.sending_pause()?);
        if paused.is_some() && self.is_busy() {
            return Ok(Vec::new());
        }
        for allowance in &mut allowances {
            self.out.values().for_each(|letter| allowance.spend(letter.charge));
        }
        // With a limit to keep, a turn letter must be found however many others wait before it.
        let in_view = if allowances.is_empty() { LETTERS_IN_VIEW } else { u32::MAX };
        let mut letters = tx.store.due_letters(tx.now, in_view)?;
        letters.retain(|letter| !self.lanes.contains_key(&Lane::of(letter)));
        letters.retain(|letter| !self.slow.values().any(|slow| *slow == letter.recipient));
        let (paces, scarce): (Vec<_>, Vec<_>) =
            allowances.into_iter().partition(Allowance::is_only_a_pace);
        let (mut letters, mut held) = allowance::choose(scarce, letters);
        if let Some(paused) = paused {
            let to_try = sending_pause::letter_to_try(&tx, &paused, &letters)?;
            held.extend(letters.extract_if(.., |letter| Some(letter.id) != to_try));
        }
        held.retain(|letter| !letter.is_held);
        if !held.is_empty() {
            tx.store.write_lightly(|| {
                held.iter().try_for_each(|letter| tx.store.hold_letter(letter.id))
            })?;
        }
        if tx.config.copy_place().is_some() {
            // A probe tells nobody anything, so it need not wait for the copy.
            let copied = tx.store.copy_state()?.last_letter;
            letters.retain(|it| it.id <= copied || it.charge.purpose == Purpose::Probe);
        }
        Ok(allowance::choose(paces, letters).0)
    }

    /// The first of the least laden couriers takes it, so a new one starts only when the others all have work.
    fn hand_over(&mut self, mailroom: &Mailroom, parcel: Parcel, connections: usize) -> Result<()> {
        let load = |index: &usize| self.lanes.values().filter(|holder| *holder == index).count();
        let index = (0..connections).min_by_key(load).unwrap_or(0);
        if index == self.couriers.len() {
            let (signals, brakes) = (self.signals.clone(), self.brakes.clone());
            self.couriers.push(courier::start(index, mailroom, signals, brakes)?);
        }
        let lane = parcel.lane.clone();
        let letters: Vec<_> = parcel.letters.iter().map(|(it, _)| (it.id, it.clone())).collect();
        self.couriers[index](parcel)?;
        self.out.extend(letters);
        self.lanes.insert(lane, index);
        Ok(())
    }
}
