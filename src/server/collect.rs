//! Bringing mail into the database, from IMAP, a Maildir or a pipe.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::Result;
use chrono::SubsecRound;
use mail_parser::MessageParser;

use super::copy::{self, ClaimedLabel};
use super::{Mailroom, back_off, withheld};
use crate::club::evidence::mail_clock::MailClock;
use crate::club::evidence::outages;
use crate::club::{ClubSecret, Scope, Ticket, Transaction};
use crate::config::Incoming;
use crate::reading;
use crate::store::{Checkpoint, MailPlace, ServerRole, Store};
use crate::time::jumps::ClockBehind;
use crate::time::{Time, later};
use crate::transport::{Arrival, Cursor, FetchOutcome, INBOX, Imap, maildir};

const FILES_AT_ONCE: usize = 50;
const MAILDIR_POLL: Duration = Duration::from_millis(250);
const BETWEEN_MAILDIR_READINGS: Duration = Duration::from_secs(15);
/// How many folders of past tickets are asked after in one reading, where each costs a command.
const OLD_FOLDERS_AT_ONCE: usize = 6;
/// How often one reading logs in again because a mail made the server hang up.
const MOST_RECONNECTIONS: u32 = 3;

pub enum Mailbox {
    Imap(Box<Imap>),
    Maildir(maildir::Inbox),
}

impl Mailbox {
    /// None where mail comes only by `deliver`.
    pub fn open(incoming: &Incoming) -> Result<Option<Self>> {
        Ok(match incoming {
            Incoming::Imap(settings) => Some(Self::Imap(Box::new(Imap::connect(settings)?))),
            Incoming::Maildir(folder) => Some(Self::Maildir(maildir::Inbox::new(folder))),
            Incoming::Deliver => None,
        })
    }

    /// Returns whether the inbox may have new mail.
    pub(super) fn wait(&mut self, at_most: Duration, stop: &AtomicBool) -> Result<bool> {
        match self {
            Self::Imap(imap) => Ok(imap.wait(at_most, stop)?),
            Self::Maildir(_) => {
                std::thread::sleep(at_most.min(MAILDIR_POLL));
                Ok(true)
            }
        }
    }

    pub(super) fn between_readings(&self) -> Duration {
        match self {
            Self::Imap(imap) => imap.between_readings(),
            Self::Maildir(_) => BETWEEN_MAILDIR_READINGS,
        }
    }
}

/// Reads a mailbox into the database.
pub struct Collection<'a> {
    pub mailroom: &'a Mailroom,
    pub stop: &'a AtomicBool,
    /// Called whenever mail has been stored.
    pub on_mail: &'a dyn Fn(),
}

/// A mail with no date of arrival counts from `seen`.
fn store_mail(tx: &Transaction, mails: &[Arrival], seen: Time) -> Result<()> {
    if !mails.is_empty() {
        outages::note_mail_flowing(tx)?;
    }
    let stamp = |mail: &Arrival| mail.arrived.map(|at| at.trunc_subsecs(0));
    let clock = MailClock::observe(tx, mails.iter().filter_map(stamp).max())?;
    // A part of the copy must never be stored, or the copy would come to hold itself.
    for mail in mails.iter().filter(|mail| ClaimedLabel::on(&mail.raw).is_none()) {
        let arrived = stamp(mail).map_or(seen, |stamp| clock.arrival(stamp));
        tx.store.add_mail(&reading::digest(&mail.raw), &mail.raw, arrived, mail.is_junk)?;
    }
    Ok(())
}

/// Stores one mail that was handed to us. While the clock is behind, it is dated by the club's last run.
pub fn take_delivery(mailroom: &Mailroom, raw: Vec<u8>) -> Result<()> {
    let club = &mailroom.club;
    let now = match mailroom.check_clock() {
        Ok(()) => club.now(),
        Err(error) => error.downcast::<ClockBehind>()?.ran,
    };
    copy::refuse_new_database(club)?;
    club.store.write(|| {
        let mut tx = club.tx();
        tx.now = now;
        store_mail(&tx, &[Arrival { raw, arrived: None, is_junk: false }], now)?;
        tx.store.set_checkpoint(Checkpoint::Delivered, now)
    })
}

/// Whether a mail with this ticket could hold a move that counts now.
fn is_current(store: &Store, ticket: Ticket) -> Result<bool> {
    let Scope::Game { uid, stamp, .. } = ticket.scope else { return Ok(false) };
    let Some(game) = store.live_game_with_uid(uid)? else { return Ok(false) };
    // One broken game must not keep the mail from being read.
    Ok(store.game(game).is_ok_and(|game| game.state.version() == stamp))
}

/// The probe itself, and not a bounce or a forward of it. Some providers replace the Message-ID, so the ticket is taken from References.
fn is_probe(secret: &ClubSecret, raw: &[u8]) -> bool {
    let Some(header) = MessageParser::default().parse_headers(raw) else { return false };
    let ticket = header.references().as_text().and_then(|id| id.split('@').next());
    header.header("X-Fourpost").is_some()
        && ticket.is_some_and(|text| {
            matches!(Ticket::claimed(text), Some(Ticket { scope: Scope::Probe(_), .. }))
                && secret.has_signed(text, 0)
        })
}

fn reconnect_if_broken(imap: &mut Imap, reconnections: &mut u32) -> Result<()> {
    if imap.is_broken() && *reconnections < MOST_RECONNECTIONS {
        *reconnections += 1;
        imap.reconnect()?;
    }
    Ok(imap.check_connection()?)
}

impl Collection<'_> {
    /// Opens the mailbox for `work`, if there is one and its server need not be left alone.
    pub fn with_mailbox(&self, work: impl FnOnce(&mut Mailbox) -> Result<()>) -> Result<()> {
        let club = &self.mailroom.club;
        back_off::with_imap(club, || {
            copy::refuse_new_database(club)?;
            let mailbox = Mailbox::open(&club.config.incoming)?;
            club.store.clear_back_off(ServerRole::Imap)?;
            mailbox.map_or(Ok(()), |mut mailbox| work(&mut mailbox))
        })
    }

    /// Reads every folder to its end, and records that it has, unless a mail is still being tried.
    pub fn read_all(&self, mailbox: &mut Mailbox) -> Result<()> {
        let club = &self.mailroom.club;
        self.mailroom.check_clock()?;
        let began = club.now();
        // Looking first spares every later reading the write lock.
        if club.store.checkpoint(Checkpoint::FirstRead)?.is_none() {
            club.store.set_checkpoint_once(Checkpoint::FirstRead, began)?;
        }
        // After a restore, mail that the database lacks may already have been filed away.
        let is_restored = club.store.checkpoint(Checkpoint::Restored)?.is_some();
        let mut reconnections = 0;
        self.retry_withheld(mailbox, &mut reconnections)?;
        match mailbox {
            Mailbox::Imap(imap) => {
                imap.survey_folders()?;
                let handled = imap.handled_folder().filter(|_| is_restored);
                let folders = handled.into_iter().chain(imap.folders());
                // A folder that cannot be read must not hide those behind it.
                let mut read = Ok(());
                for folder in folders.chain(self.ticket_folders_to_read(imap, is_restored)?) {
                    read = read.and(self.read_folder(imap, &folder, &mut reconnections));
                    if imap.is_broken() {
                        break;
                    }
                }
                read?;
            }
            Mailbox::Maildir(inbox) => self.read_maildir(inbox)?,
        }
        if self.is_stopped() || withheld::next_try_in(&club.store)?.is_some() {
            return Ok(());
        }
        club.store.write_lightly(|| {
            club.store.clear_checkpoint(Checkpoint::Restored)?;
            outages::note_reading(&club.tx(), began, began)?;
            club.store.set_checkpoint(Checkpoint::MailboxRead, began)
        })
    }

    /// Reads only where a mailbox announces new mail.
    pub fn read_inbox(&self, mailbox: &mut Mailbox) -> Result<()> {
        self.mailroom.check_clock()?;
        match mailbox {
            Mailbox::Imap(imap) => self.read_folder(imap, INBOX, &mut 0),
            Mailbox::Maildir(inbox) => self.read_maildir(inbox),
        }
    }

    pub fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    /// There may be thousands. If the server does not say which have new mail, those are read that
    /// are new or could hold a move, and a few others by lot.
    fn ticket_folders_to_read(&self, imap: &Imap, wants_all: bool) -> Result<Vec<String>> {
        let store = &self.mailroom.club.store;
        let (mut chosen, mut others) = (Vec::new(), Vec::new());
        for (folder, ticket) in imap.ticket_folders() {
            let is_chosen = wants_all
                || imap.is_surveyed(&folder)
                || store.imap_cursor(&folder)?.is_none()
                || is_current(store, ticket)?;
            if is_chosen { &mut chosen } else { &mut others }.push(folder);
        }
        chosen.extend(fastrand::choose_multiple(others, OLD_FOLDERS_AT_ONCE));
        Ok(chosen)
    }

    fn retry_withheld(&self, mailbox: &mut Mailbox, reconnections: &mut u32) -> Result<()> {
        let club = &self.mailroom.club;
        for mail in withheld::due(&club.store, club.now())? {
            if self.is_stopped() {
                break;
            }
            let outcome = match (&mut *mailbox, &mail.place) {
                (Mailbox::Imap(imap), MailPlace::Imap { folder, validity, uid }) => {
                    imap.fetch_again(folder, *validity, *uid)?
                }
                (Mailbox::Maildir(inbox), MailPlace::Maildir { name }) => {
                    inbox.find(name)?.map_or(FetchOutcome::Gone, |file| inbox.fetch(&file))
                }
                // The club has moved to another kind of mailbox.
                _ => FetchOutcome::Gone,
            };
            match outcome {
                FetchOutcome::Mail(arrival) => {
                    self.mailroom.write(|tx| {
                        store_mail(tx, &[arrival], mail.noticed)?;
                        withheld::note_handed_over(tx, &mail)
                    })?;
                    (self.on_mail)();
                }
                FetchOutcome::Withheld(why) => {
                    self.mailroom.write(|tx| withheld::note_failure(tx, mail, &why))?;
                }
                FetchOutcome::Gone => self.mailroom.write(|tx| withheld::note_gone(tx, &mail))?,
            }
            if let Mailbox::Imap(imap) = mailbox {
                reconnect_if_broken(imap, reconnections)?;
            }
        }
        Ok(())
    }

    /// Stores what came and what did not, together with `progress`, which records that both are passed.
    fn store(
        &self,
        mails: &[Arrival],
        withheld: Vec<(MailPlace, String)>,
        progress: impl FnOnce(&Store) -> Result<()>,
    ) -> Result<()> {
        self.mailroom.write(|tx| {
            store_mail(tx, mails, tx.now)?;
            for (place, why) in withheld {
                withheld::note_first_failure(tx, place, &why)?;
            }
            progress(tx.store)
        })?;
        if !mails.is_empty() {
            (self.on_mail)();
        }
        Ok(())
    }

    fn read_folder(&self, imap: &mut Imap, folder: &str, reconnections: &mut u32) -> Result<()> {
        let store = &self.mailroom.club.store;
        let mut cursor = store.imap_cursor(folder)?.map(Cursor::from);
        // Nothing older than the club can answer one of its letters.
        let founded = store.checkpoint(Checkpoint::Founded)?.unwrap_or_default();
        let is_handled_folder = imap.handled_folder().as_deref() == Some(folder);
        let since = if is_handled_folder {
            store.checkpoint(Checkpoint::Read)?.unwrap_or(founded)
        } else {
            founded
        };
        while !self.is_stopped() {
            let batch = imap.fetch(folder, cursor, since)?;
            let Cursor { validity, last_uid } = batch.cursor;
            if cursor != Some(batch.cursor) {
                let place = |uid| MailPlace::Imap { folder: folder.to_owned(), validity, uid };
                let withheld = batch.withheld.into_iter().map(|(uid, why)| (place(uid), why));
                self.store(&batch.mails, withheld.collect(), |store| {
                    store.set_imap_cursor(folder, validity, last_uid)
                })?;
            }
            reconnect_if_broken(imap, reconnections)?;
            self.tidy(imap, folder, batch.uids.iter().copied().zip(&batch.mails), founded)?;
            if batch.complete {
                break;
            }
            cursor = Some(batch.cursor);
        }
        Ok(())
    }

    /// Deletes our own probes, and moves the rest to `move_to`. A refusal stops no reading.
    fn tidy<'m>(
        &self,
        imap: &mut Imap,
        folder: &str,
        mails: impl Iterator<Item = (u32, &'m Arrival)>,
        founded: Time,
    ) -> Result<()> {
        let (mut probes, mut handled) = (Vec::new(), Vec::new());
        for (uid, mail) in mails {
            if is_probe(&self.mailroom.club.secret, &mail.raw) {
                probes.push(uid);
            // The operator's older mail is not ours to move.
            } else if mail.arrived.is_none_or(|at| at >= later(founded, -60)) {
                handled.push(uid);
            }
        }
        if let Err(error) = imap.move_handled(folder, &handled) {
            tracing::warn!("handled mail was not moved: {error}");
        }
        if let Err(error) = imap.delete(folder, &probes) {
            tracing::info!("a probe was not deleted: {error}");
        }
        Ok(imap.check_connection()?)
    }

    fn read_maildir(&self, inbox: &mut maildir::Inbox) -> Result<()> {
        let store = &self.mailroom.club.store;
        let stamps = store.maildir_stamps()?;
        let listing = inbox.list_since(&stamps)?;
        let mut unread = Vec::new();
        store.snapshot(|| {
            for file in &listing.files {
                if !store.has_maildir_file(&file.name)? {
                    unread.push(file);
                }
            }
            Ok(())
        })?;
        // A Maildir that was only moved still has mail that we know.
        if listing.is_replaced && unread.len() == listing.files.len() {
            self.mailroom.write(outages::note_mailbox_lost)?;
        }
        for files in unread.chunks(FILES_AT_ONCE) {
            if self.is_stopped() {
                return Ok(());
            }
            let (mut mails, mut withheld, mut probes) = (Vec::new(), Vec::new(), Vec::new());
            for file in files {
                match inbox.fetch(file) {
                    FetchOutcome::Mail(mail) => {
                        if is_probe(&self.mailroom.club.secret, &mail.raw) {
                            probes.push(*file);
                        }
                        mails.push(mail);
                    }
                    FetchOutcome::Withheld(why) => {
                        withheld.push((MailPlace::Maildir { name: file.name.clone() }, why));
                    }
                    FetchOutcome::Gone => {}
                }
            }
            self.store(&mails, withheld, |store| {
                files.iter().try_for_each(|file| store.add_maildir_file(&file.name))
            })?;
            if let Err(error) = probes.into_iter().try_for_each(maildir::MaildirFile::delete) {
                tracing::info!("a probe was not deleted: {error}");
            }
        }
        if listing.stamps != stamps {
            store.write_lightly(|| store.set_maildir_stamps(&listing.stamps))?;
        }
        if let Err(error) = inbox.put_away(&listing.files) {
            tracing::debug!("read mail was not moved to cur/: {error}");
        }
        Ok(())
    }
}
