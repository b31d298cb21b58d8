//! The daemon's thread that follows the mailbox, and connects again when it is lost.

use std::cell::Cell;
use std::sync::atomic::AtomicBool;
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::back_off::BackingOff;
use super::collect::Collection;
use super::cycle::Signal;
use super::daemon::sleep;
use super::{Mailroom, caught, damage, withheld};
use crate::club::evidence::outages;
use crate::config::{Config, Secret};
use crate::transport::{PostError, RetryAdvice};

const FIRST_RETRY: Duration = Duration::from_secs(1);
const LONGEST_RETRY: Duration = Duration::from_secs(300);
/// A connection that lasts less, and brings no mail, counts as one more failure in a row.
const STEADY: Duration = Duration::from_secs(30);

pub fn keep_reading(mailroom: &Mailroom, signals: &Sender<Signal>, stop: &AtomicBool) {
    let retry = Cell::new(FIRST_RETRY);
    let on_mail = || {
        retry.set(FIRST_RETRY);
        drop(signals.send(Signal::Work));
    };
    let collection = Collection { mailroom, stop, on_mail: &on_mail };
    let mut last_error = None;
    loop {
        let mut first_read = None;
        let mut on_reading = || {
            if last_error.take().is_some() {
                tracing::info!("the mailbox is being read again");
            }
            first_read.get_or_insert_with(Instant::now);
        };
        let followed =
            caught(|| collection.with_mailbox(|it| follow(&collection, it, &mut on_reading)));
        let Some(error) = followed.err().filter(|_| !collection.is_stopped()) else { return };
        if first_read.is_some_and(|at| at.elapsed() >= STEADY) {
            retry.set(FIRST_RETRY);
        }
        let text = format!("{error:#}");
        let post_error = error.downcast_ref::<PostError>();
        if error.is::<BackingOff>() {
            retry.set(retry.get().min(between_looks_at_the_secret(&mailroom.club.config)));
            if last_error.as_ref() != Some(&text) {
                tracing::warn!("{text}");
            }
        } else {
            let advice = post_error.map_or(RetryAdvice::Soon, |error| error.retry);
            if advice == RetryAdvice::Slowly {
                retry.set(LONGEST_RETRY);
            }
            match advice {
                RetryAdvice::After(_) | RetryAdvice::OtherLogin(_) => tracing::warn!("{text}"),
                _ => tracing::warn!("{text}; trying again in {} s", retry.get().as_secs()),
            }
        }
        if let Some(error) = post_error.filter(|_| last_error.is_none()) {
            tracing::info!("{}", error.remedy());
        }
        last_error = Some(text);
        damage::report(mailroom, &error);
        if let Err(error) = mailroom.write(outages::alert_if_unread) {
            tracing::error!("{error:#}");
        }
        sleep(retry.get(), stop);
        retry.set((retry.get() * 2).min(LONGEST_RETRY));
    }
}

/// A back-off ends when the secret changes. A look costs the server nothing, but a command may be slow.
fn between_looks_at_the_secret(config: &Config) -> Duration {
    match config.imap_account().and_then(|account| account.secret.as_ref()) {
        Some(Secret::Command { .. }) => Duration::from_secs(30),
        _ => Duration::from_secs(2),
    }
}

/// Only the inbox announces mail, so from time to time every folder is read.
fn follow(
    collection: &Collection,
    mailbox: &mut super::Mailbox,
    on_reading: &mut dyn FnMut(),
) -> Result<()> {
    while !collection.is_stopped() {
        collection.read_all(mailbox)?;
        on_reading();
        let (began, usual) = (Instant::now(), mailbox.between_readings());
        while !collection.is_stopped() {
            let sooner = withheld::next_try_in(&collection.mailroom.club.store)?;
            let rest = sooner.map_or(usual, |sooner| sooner.min(usual));
            let Some(left) = rest.checked_sub(began.elapsed()) else { break };
            if mailbox.wait(left, collection.stop)? {
                collection.read_inbox(mailbox)?;
            }
        }
    }
    Ok(())
}
