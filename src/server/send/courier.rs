//! A thread that finishes letters and hands them to the mail server, over one connection.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};

use anyhow::{Result, anyhow};

use crate::ids::{GameId, LetterId};
use crate::mail::Mailroom;
use crate::mail::compose::Unfinished;
use crate::mail::transport::{self, Courier, SendError};
use crate::server::caught;
use crate::server::cycle::Signal;
use crate::store::DueLetter;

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
    let courier = stand_in.map_or_else(|| transport::courier(&config.outgoing), |make| make());
    let from = config.address.clone();
    let mut round = CourierRound { index, courier, from, signals, brakes, last_refused: None };
    if stand_in.is_some() {
        return Ok(Box::new(move |parcel| round.deliver(parcel)));
    }
    let (parcels, inbox) = mpsc::channel();
    let work = move || inbox.into_iter().try_for_each(|parcel| round.deliver(parcel));
    std::thread::Builder::new().name("courier".into()).spawn(work)?;
    Ok(Box::new(move |parcel| parcels.send(parcel).map_err(|_| anyhow!("a courier has stopped"))))
}

impl CourierRound {
    fn deliver(&mut self, Parcel { lane, letters }: Parcel) -> Result<()> {
        let Self { index, courier, from, signals, brakes, last_refused } = self;
        let (mut put_off, mut is_down) = (HashSet::new(), false);
        for (left, (letter, unfinished)) in (0..letters.len()).rev().zip(letters) {
            let is_braked =
                [&brakes.stop, &brakes.halt].iter().any(|brake| brake.load(Ordering::Relaxed));
            let send =
                || caught(|| Ok(courier.send(from, &letter.recipient, &unfinished.finish())));
            let result =
                (!is_down && !is_braked && !put_off.contains(&letter.recipient)).then(send);
            let result = result
                .map(|sent| sent.unwrap_or_else(|bug| Err(SendError::Unknown(bug.to_string()))));
            match &result {
                None => {}
                Some(Ok(())) => *last_refused = None,
                Some(Err(SendError::Down(_))) => is_down = true,
                Some(Err(_)) => {
                    let before = last_refused.replace(letter.recipient.clone());
                    brakes.halt.fetch_or(
                        before.is_some_and(|before| before != letter.recipient),
                        Ordering::Relaxed,
                    );
                    put_off.insert(letter.recipient);
                }
            }
            let finishes = (left == 0).then(|| lane.clone());
            let report = SendReport { courier: *index, letter: letter.id, result, finishes };
            signals.send(Signal::Sent(report)).map_err(|_| anyhow!("nobody is listening"))?;
        }
        Ok(())
    }
}
