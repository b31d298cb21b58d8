//! A thread that finishes letters and hands them to the mail server, over one connection.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};

use anyhow::{Result, anyhow};

use crate::config::Outgoing;
use crate::ids::{GameId, LetterId};
use crate::letters::Unfinished;
use crate::server::cycle::Signal;
use crate::server::{Mailroom, caught};
use crate::store::DueLetter;
use crate::transport::{self, Courier, SendError};

/// Letters that must go one after another: a game's, or else one recipient's.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Lane {
    Game(GameId),
    Recipient(String),
}

impl Lane {
    pub fn of(letter: &DueLetter) -> Self {
        letter.game.map_or_else(|| Self::Recipient(letter.recipient.clone()), Self::Game)
    }
}

pub struct Parcel {
    pub lane: Lane,
    pub letters: Vec<(DueLetter, Unfinished)>,
}

pub struct SendReport {
    pub courier: usize,
    pub letter: LetterId,
    /// None if it was not tried.
    pub result: Option<Result<(), SendError>>,
    /// Its recipient is slow, so it has been given a connection of its own, and another report will follow.
    pub goes_on: bool,
    /// Set on a parcel's last letter.
    pub finishes: Option<Lane>,
}

/// Why couriers try no more of the letters that they hold.
#[derive(Clone)]
pub struct Brakes {
    pub stop: Arc<AtomicBool>,
    /// Set when two addresses are refused in a row, until the dispatcher has judged that.
    pub halt: Arc<AtomicBool>,
}

pub type TakesParcels = Box<dyn FnMut(Parcel) -> Result<()>>;

struct CourierRound {
    index: usize,
    courier: Box<dyn Courier>,
    outgoing: Outgoing,
    from: String,
    signals: Sender<Signal>,
    brakes: Brakes,
    last_refused: Option<String>,
}

/// Starts courier number `index`.
pub fn start(
    index: usize,
    mailroom: &Mailroom,
    signals: Sender<Signal>,
    brakes: Brakes,
) -> Result<TakesParcels> {
    let (config, stand_in) = (&mailroom.club.config, mailroom.host.courier.as_ref());
    let (mut hasty, outgoing) = (config.outgoing.clone(), config.outgoing.clone());
    // A slow recipient must not hold up the parcel, so his letter is soon given up and sent apart.
    if let Outgoing::Smtp(account) = &mut hasty {
        account.timeouts.recipient = account.timeouts.kept;
    }
    let courier = stand_in.map_or_else(|| transport::courier(&hasty), |make| make());
    let from = config.address.clone();
    let mut round =
        CourierRound { index, courier, outgoing, from, signals, brakes, last_refused: None };
    if stand_in.is_some() {
        return Ok(Box::new(move |parcel| round.deliver(parcel)));
    }
    let (parcels, inbox) = mpsc::channel();
    let work = move || inbox.into_iter().try_for_each(|parcel| round.deliver(parcel));
    std::thread::Builder::new().name("courier".into()).spawn(work)?;
    Ok(Box::new(move |parcel| parcels.send(parcel).map_err(|_| anyhow!("a courier has stopped"))))
}

fn send(
    courier: &mut dyn Courier,
    from: &str,
    to: &str,
    letter: &Unfinished,
) -> Result<(), SendError> {
    let sent = caught(|| Ok(courier.send(from, to, &letter.finish())));
    sent.unwrap_or_else(|bug| Err(SendError::Unknown(bug.to_string())))
}

impl CourierRound {
    fn deliver(&mut self, Parcel { lane, letters }: Parcel) -> Result<()> {
        let last = letters.last().map(|(letter, _)| letter.id);
        // A recipient's letters must keep their order, so after a failure he gets no more of these.
        let (mut put_off, mut is_down) = (HashSet::new(), false);
        for (letter, unfinished) in letters {
            let (Brakes { stop, halt }, to) = (&self.brakes, &letter.recipient);
            let is_braked = [stop, halt].iter().any(|brake| brake.load(Ordering::Relaxed));
            let mut result = (!is_down && !is_braked && !put_off.contains(to))
                .then(|| send(&mut *self.courier, &self.from, to, &unfinished));
            put_off.extend(matches!(result, Some(Err(_))).then(|| to.clone()));
            let goes_on = result.take_if(|it| matches!(it, Err(SendError::Slow(_)))).is_some();
            match &result {
                None => {}
                Some(Ok(())) => self.last_refused = None,
                Some(Err(SendError::Down(_))) => is_down = true,
                Some(Err(_)) => {
                    let before = self.last_refused.replace(to.clone());
                    halt.fetch_or(before.is_some_and(|before| before != *to), Ordering::Relaxed);
                }
            }
            let finishes = (Some(letter.id) == last).then(|| lane.clone());
            let report =
                SendReport { courier: self.index, letter: letter.id, result, goes_on, finishes };
            self.signals.send(Signal::Sent(report)).map_err(|_| anyhow!("nobody is listening"))?;
            if goes_on {
                self.send_apart(letter, unfinished)?;
            }
        }
        Ok(())
    }

    /// Waits as long as the standard asks, while the other letters go on.
    fn send_apart(&self, letter: DueLetter, unfinished: Unfinished) -> Result<()> {
        let (mut patient, courier) = (transport::courier(&self.outgoing), self.index);
        let (from, signals) = (self.from.clone(), self.signals.clone());
        std::thread::Builder::new().name("slow courier".into()).spawn(move || {
            let result = Some(send(&mut *patient, &from, &letter.recipient, &unfinished));
            let report =
                SendReport { courier, letter: letter.id, result, goes_on: false, finishes: None };
            signals.send(Signal::Sent(report)).is_ok()
        })?;
        Ok(())
    }
}
