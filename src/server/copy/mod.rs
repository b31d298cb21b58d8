//! The sealed copy of the database in the club's own mailbox: when it is written, and what follows if it cannot be.
//!
//! It is a snapshot and then batches of changed rows. A letter goes only once the changes behind it
//! are in the copy, so whatever anyone has been told survives the loss of the machine.

mod key;
mod read;
mod seal;
mod write;

use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use self::write::CopyWriter;
use super::{Lock, Mailroom, back_off, caught};
use crate::club::{Alert, Club};
use crate::config::{Config, CopyPlace};
use crate::store::{Checkpoint, CopyTrouble};
use crate::time::{DAY, HOUR, Seconds, later};
use crate::transport::{MailFolder, open_folder};

pub use self::key::RecoveryKey;
pub use self::read::{EntryChain, FolderSurvey, club_mark};
pub use self::seal::ClaimedLabel;

/// While games are in play, routine changes wait this long for some news. They say when the server
/// last read its mail, so a restore may give back this much more time than was lost.
const ROUTINE_WAITS: Seconds = 4 * HOUR;
const BETWEEN_READINGS: Seconds = 7 * DAY;
const FOR_ANOTHER_COPIER: Duration = Duration::from_secs(20);
const LONGEST_REST: Duration = Duration::from_secs(300);
const LONGEST_WHILE_LETTERS_WAIT: Duration = Duration::from_secs(16);
/// A snapshot is much work, and batches go on meanwhile.
const BETWEEN_FAILED_SNAPSHOTS: Duration = Duration::from_secs(3600);

pub struct Copier {
    folder: Option<Box<dyn MailFolder>>,
    first_rest: Duration,
    /// When the last try failed, and how long to wait before the next.
    failed: Option<(Instant, Duration)>,
    snapshot_failed: Option<Instant>,
}

/// Fails if the database is new and the mailbox holds a copy. The club's mail must then be left for the restore.
pub fn refuse_new_database(club: &Club) -> Result<()> {
    let place = club.config.copy_place();
    let Some(place) = place.filter(|_| club.store.is_new().unwrap_or(false)) else { return Ok(()) };
    let survey = FolderSurvey::take(&mut *open_folder(&place)?, &club.config.key_file)?;
    survey.refuse_conflict(club).context("the mailbox is left unread")
}

/// Whether the copy would be lost together with the database.
pub fn is_on_same_disk(config: &Config) -> bool {
    let disk = |path: &Path| path.metadata().ok().map(|it| it.dev());
    let Some(CopyPlace::Disk(folder)) = config.copy_place() else { return false };
    folder.ancestors().find_map(disk) == disk(&config.database)
}

fn is_behind(club: &Club) -> Result<bool> {
    let waits = if club.store.count_games_in_play(1)? > 0 { ROUTINE_WAITS } else { DAY };
    let is_fresh = |at| (at..later(at, waits)).contains(&club.now());
    Ok(!club.store.copy_state()?.copied.is_some_and(is_fresh)
        || club.store.has_uncopied_letters()?
        || club.store.has_uncopied_news()?)
}

/// Once the copy has failed for five minutes, the operator is told and letters go without it.
fn release_if_overdue(mailroom: &Mailroom) -> Result<bool> {
    let club = &mailroom.club;
    let trouble = club.store.copy_state()?.trouble.filter(|it| it.is_overdue(club.now()));
    let Some(CopyTrouble { since, reason, .. }) = trouble else { return Ok(false) };
    mailroom.write(|tx| {
        Alert::CopyFailing { since, reason }.raise(tx);
        tx.store.release_letters().map(|()| true)
    })
}

impl Copier {
    /// For the daemon, which tries again soon after a failure.
    pub fn persistent() -> Self {
        Self { first_rest: Duration::from_secs(1), ..Self::for_one_run() }
    }

    pub fn for_one_run() -> Self {
        Self { folder: None, first_rest: LONGEST_REST, failed: None, snapshot_failed: None }
    }

    /// Providers limit open sessions, so an idle one is not kept.
    pub fn hang_up(&mut self) {
        self.folder = None;
    }

    /// Copies what has changed, and lets its letters go. With `must_look`, it makes sure of the
    /// folder even if nothing has. Returns whether it did anything. An error is the database's own.
    pub fn catch_up(&mut self, mailroom: &Mailroom, must_look: bool) -> Result<bool> {
        let (club, state) = (&mailroom.club, mailroom.club.store.copy_state()?);
        if club.config.copy_place().is_none() {
            // The club has given up its copy, so changes need no longer be noted.
            if state.reached > state.superseded {
                club.store.start_copy_afresh(state.reached, 0)?;
            }
            return Ok(false);
        }
        if self.failed.is_some_and(|(at, rest)| at.elapsed() < rest) {
            return Ok(club.store.has_uncopied_letters()? && release_if_overdue(mailroom)?);
        }
        let is_in_order = state.can_extend && state.mails.is_some() && state.trouble.is_none();
        if is_in_order && !must_look && !is_behind(club)? {
            return Ok(false);
        }
        let extend = |writer: &mut CopyWriter| match writer.can_extend() && !is_behind(club)? {
            true => Ok(()),
            false => writer.extend(),
        };
        match self.with_writer(mailroom, extend) {
            Ok(Some(())) if state.trouble.is_some() => {
                tracing::info!("the copy is being written again");
                self.failed = None;
                club.store.set_copy_trouble(None)?;
            }
            Ok(_) => self.failed = None,
            Err(error) => self.note_failure(mailroom, &error)?,
        }
        Ok(true)
    }

    /// Replaces the copy by a snapshot, if its batches outweigh the last, it holds something that is erased, or its
    /// weekly reading finds it spoilt.
    pub fn renew(&mut self, mailroom: &Mailroom) -> Result<()> {
        let (store, now) = (&mailroom.club.store, mailroom.club.now());
        let is_resting = self.failed.is_some()
            || self.snapshot_failed.is_some_and(|at| at.elapsed() < BETWEEN_FAILED_SNAPSHOTS);
        let read =
            store.checkpoint(Checkpoint::CopyRead)?.or(store.checkpoint(Checkpoint::Founded)?);
        let is_unread = read < Some(later(now, -BETWEEN_READINGS));
        if is_resting || !(is_unread || store.copy_state()?.wants_snapshot) {
            return Ok(());
        }
        let renew = |writer: &mut CopyWriter| {
            if is_unread {
                if !writer.can_read_back()? {
                    store.want_snapshot()?;
                    mailroom.alert(Alert::CopyHadGap)?;
                }
                store.set_checkpoint(Checkpoint::CopyRead, now)?;
            }
            if store.copy_state()?.wants_snapshot { writer.renew() } else { Ok(()) }
        };
        let Err(error) = self.with_writer(mailroom, renew) else { return Ok(()) };
        self.snapshot_failed = Some(Instant::now());
        let reason = format!("{error:#}");
        mailroom.write(|tx| {
            // Only the removal of old entries may have failed, and the next look tries that again.
            if !store.copy_state()?.wants_snapshot {
                return Ok(());
            }
            store.set_copy_not_renewed(&reason).map(|()| Alert::CopyNotRenewed { reason }.raise(tx))
        })
    }

    /// Writes to the copy and reads all of it back. Returns whether it had to be made anew for that.
    pub fn prove(&mut self, mailroom: &Mailroom) -> Result<bool> {
        let store = &mailroom.club.store;
        let proof = self.with_writer(mailroom, |writer| {
            writer.extend()?;
            let is_sound = writer.can_read_back()?;
            if !is_sound || store.copy_state()?.wants_snapshot {
                writer.renew()?;
            }
            store.set_copy_trouble(None).map(|()| !is_sound)
        });
        proof?.context("another process is writing the copy; try again")
    }

    /// None if another process is at it, or the club keeps no copy.
    fn with_writer<T>(
        &mut self,
        mailroom: &Mailroom,
        work: impl FnOnce(&mut CopyWriter) -> Result<T>,
    ) -> Result<Option<T>> {
        let club = &mailroom.club;
        let Some(place) = club.config.copy_place() else { return Ok(None) };
        let Some(_only_writer) = Lock::copying(&club.config.database, FOR_ANOTHER_COPIER)? else {
            return Ok(None);
        };
        // After an error the folder is dropped, and so opened afresh.
        let write = || {
            let mut folder = self.folder.take().map_or_else(|| open_folder(&place), Ok)?;
            let value = caught(|| work(&mut CopyWriter::open(mailroom, &mut *folder)?))?;
            self.folder = Some(folder);
            Ok(Some(value))
        };
        back_off::with_place(club, &place, write)
    }

    fn note_failure(&mut self, mailroom: &Mailroom, error: &anyhow::Error) -> Result<()> {
        let (club, reason) = (&mailroom.club, format!("{error:#}"));
        let before = club.store.copy_state()?.trouble;
        let is_overdue = before.as_ref().is_some_and(|it| it.is_overdue(club.now()));
        let longest = if is_overdue { LONGEST_REST } else { LONGEST_WHILE_LETTERS_WAIT };
        let rest = self.failed.map_or(self.first_rest, |(_, last)| (last * 2).min(longest));
        self.failed = Some((Instant::now(), rest));
        let conflict = error.downcast_ref().copied();
        if conflict.is_some() || before.as_ref().is_none_or(|it| it.reason != reason) {
            tracing::warn!("the copy cannot be written: {reason}");
        }
        let since = before.map_or(club.now(), |it| it.since);
        club.store.set_copy_trouble(Some(&CopyTrouble { since, conflict, reason }))?;
        release_if_overdue(mailroom).map(drop)
    }
}
