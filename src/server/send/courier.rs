//! A thread that finishes letters and hands them to the mail server, over one connection.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};

use anyhow::Result;

use crate::config::Config;
use crate::ids::{GameId, LetterId};
use crate::mail::compose::Unfinished;
use crate::mail::transport::{self, SendError};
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

/// Starts courier number `index`, and returns where its parcels go.
pub fn spawn(
    index: usize,
    config: &Config,
    signals: Sender<Signal>,
    brakes: Brakes,
) -> Result<Sender<Parcel>> {
    let (parcels, inbox) = mpsc::channel::<Parcel>();
    let (mut courier, from) = (transport::courier(&config.outgoing), config.address.clone());
    std::thread::Builder::new().name("courier".into()).spawn(move || {
        let mut last_refused = None;
        for Parcel { lane, letters } in inbox {
            let (mut put_off, mut is_down) = (HashSet::new(), false);
            for (left, (letter, unfinished)) in (0..letters.len()).rev().zip(letters) {
                let is_braked =
                    [&brakes.stop, &brakes.halt].iter().any(|brake| brake.load(Ordering::Relaxed));
                let send =
                    || caught(|| Ok(courier.send(&from, &letter.recipient, &unfinished.finish())));
                let result =
                    (!is_down && !is_braked && !put_off.contains(&letter.recipient)).then(send);
                let result = result.map(|sent| {
                    sent.unwrap_or_else(|bug| Err(SendError::Unknown(bug.to_string())))
                });
                match &result {
                    None => {}
                    Some(Ok(())) => last_refused = None,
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
    Ok(parcels)
}
