//! Adding a batch or a snapshot to the copy's folder, and removing what it has replaced.

use std::collections::HashMap;
use std::io::{self, BufWriter, Write};

use anyhow::{Context, Result, ensure};
use flate2::Compression;
use flate2::write::ZlibEncoder;

use super::read::{FolderSurvey, club_mark, has_all};
use super::seal::{ClaimedLabel, PART_BYTES, PartLabel};
use super::{RecoveryKey, is_on_same_disk};
use crate::club::{Alert, Club, random};
use crate::config::CopyPlace;
use crate::server::{Mailroom, back_off};
use crate::store::{FORMAT, Rows, WrittenEntry};
use crate::transport::{MailFolder, open_folder};

/// Higher levels save little here, and take twice as long.
const LEVEL: Compression = Compression::new(2);

/// The folder, once it is known that we may write to it. The caller holds the lock on the copy.
pub struct CopyWriter<'a> {
    club: &'a Club,
    folder: &'a mut dyn MailFolder,
    key: RecoveryKey,
    mails: usize,
    /// The entry that a batch can follow, if one can.
    head: Option<i64>,
}

/// The entries that were written whole, by id, with their numbers of parts.
fn written(club: &Club) -> Result<HashMap<i64, u32>> {
    let entries = club.store.copy_entries()?.into_iter();
    Ok(entries.filter_map(|(id, parts)| Some((id, parts?))).collect())
}

/// Removes our entries that a snapshot has replaced, and those that we never finished. Returns how many mails are left.
fn tidy(club: &Club, folder: &mut dyn MailFolder, survey: &FolderSurvey) -> Result<usize> {
    let (state, entries) = (club.store.copy_state()?, club.store.copy_entries()?);
    let mark = club_mark(&club.secret);
    // An older entry is of use again if a part of the snapshot has gone.
    let is_replaced = state.head.is_some() && has_all(survey.labels(), &written(club)?);
    let is_spent = |label: &PartLabel| {
        entries.get(&label.id) == Some(&None)
            || (is_replaced && label.club == mark && label.number <= state.superseded)
    };
    let spent = survey.parts.iter().filter(|(_, label)| is_spent(label));
    let spent: Vec<_> = spent.map(|(key, _)| key.clone()).collect();
    folder.remove(&spent)?;
    let mails = survey.mails - spent.len();
    club.store.write_lightly(|| club.store.set_mails_in_copy(mails)).map(|()| mails)
}

/// Once `copy_folder` is set, a copy in the mailbox would keep whoever is erased, and could be restored by mistake.
fn remove_from_mailbox(club: &Club) -> Result<()> {
    let config = &club.config;
    let Some(place) = config.copy_folder.as_ref().and(config.copy_place_in_mailbox()) else {
        return Ok(());
    };
    // The folder's disk may only be unmounted, and then the mailbox has the one copy that is off this machine.
    if matches!(place, CopyPlace::Imap(_)) && is_on_same_disk(config) {
        return Ok(());
    }
    let (mark, superseded) = (club_mark(&club.secret), club.store.copy_state()?.superseded);
    back_off::with_place(club, &place, || {
        let mut folder = open_folder(&place)?;
        let parts = FolderSurvey::take(&mut *folder, &config.key_file)?.parts.into_iter();
        let old = parts.filter(|(_, label)| label.club == mark && label.number <= superseded);
        Ok(folder.remove(&old.map(|(key, _)| key).collect::<Vec<_>>())?)
    })
}

impl<'a> CopyWriter<'a> {
    /// Looks through the whole folder only if it is not as we left it.
    pub fn open(mailroom: &'a Mailroom, folder: &'a mut dyn MailFolder) -> Result<Self> {
        let (club, key_file) = (&mailroom.club, &mailroom.club.config.key_file);
        let state = club.store.copy_state()?;
        let head = state.head.filter(|_| state.can_extend);
        let (mails, last) = folder.last()?;
        let last = last.and_then(|header| ClaimedLabel::on(&header));
        if let Some((key, last)) = RecoveryKey::load(key_file)?.zip(last)
            && (Some(mails), Some(last.label.id)) == (state.mails, state.head)
            && key.has_signed(&last)
        {
            return Ok(Self { club, folder, key, mails, head });
        }
        let survey = FolderSurvey::take(folder, key_file)?;
        survey.refuse_conflict(club)?;
        let is_whole = has_all(survey.labels(), &written(club)?);
        if !is_whole {
            mailroom.alert(Alert::CopyHadGap)?;
        }
        let mails = tidy(club, folder, &survey)?;
        let key = match survey.key {
            Some(key) => key,
            None => {
                let key = RecoveryKey::make(key_file)?;
                let file = key_file.display().to_string();
                mailroom.alert(Alert::KeyMade { file })?;
                key
            }
        };
        Ok(Self { club, folder, key, mails, head: head.filter(|_| is_whole) })
    }

    pub fn can_extend(&self) -> bool {
        self.head.is_some()
    }

    /// Adds the changes, or a snapshot where they have nothing to follow.
    pub fn extend(&mut self) -> Result<()> {
        if !self.can_extend() {
            return self.renew();
        }
        let entry = self.append(self.head)?;
        (self.mails, self.head) = (self.mails + entry.parts as usize, Some(entry.id));
        self.club.store.finish_entry(&entry, Some(self.mails), self.club.now())
    }

    /// Replaces everything by a snapshot. Nothing is removed until that has been read back.
    pub fn renew(&mut self) -> Result<()> {
        let (club, entry) = (self.club, self.append(None)?);
        let survey = FolderSurvey::take(self.folder, &club.config.key_file)?;
        let is_sound = survey.can_read(self.folder, &HashMap::from([(entry.id, entry.parts)]))?;
        ensure!(is_sound, "the folder does not give back what was put in it");
        club.store.finish_entry(&entry, None, club.now())?;
        (self.mails, self.head) = (tidy(club, self.folder, &survey)?, Some(entry.id));
        if let Err(error) = remove_from_mailbox(club) {
            tracing::warn!("an older copy may be left in the mailbox: {error:#}");
        }
        club.store.flush_erased()
    }

    /// Fetches and unseals the whole copy, and says whether all of it is sound.
    pub fn can_read_back(&mut self) -> Result<bool> {
        let survey = FolderSurvey::take(self.folder, &self.club.config.key_file)?;
        survey.can_read(self.folder, &written(self.club)?)
    }

    /// An entry is the database's format and then rows, compressed and cut into parts.
    fn append(&mut self, previous: Option<i64>) -> Result<WrittenEntry> {
        let (store, is_snapshot) = (&self.club.store, previous.is_none());
        if is_snapshot {
            store.verify_rows().context("the database is damaged, so run `fourpost restore`")?;
        }
        let id = (random() | 1) as i64;
        let (club, number) = (club_mark(&self.club.secret), store.begin_entry(id)?);
        let label = PartLabel { club, number, id, previous, part: 0, is_last: false };
        let mut parts =
            PartSink { writer: self, label, waiting: Vec::new(), bytes: 0, error: None };
        let last_letter = store.snapshot(|| {
            let mut out = BufWriter::with_capacity(1 << 16, ZlibEncoder::new(&mut parts, LEVEL));
            out.write_all(&FORMAT.to_be_bytes())?;
            store.write_rows(if is_snapshot { Rows::All } else { Rows::Changed }, &mut out)?;
            out.into_inner().map_err(io::IntoInnerError::into_error)?.finish()?;
            store.last_letter_id()
        });
        let last_letter = parts.error.take().map_or(last_letter, Err)?;
        parts.send(true)?;
        let PartSink { label, bytes, .. } = parts;
        Ok(WrittenEntry { id, number, is_snapshot, parts: label.part, bytes, last_letter })
    }
}

/// Sends each part as it fills, so that a large snapshot is never held in memory.
struct PartSink<'a, 'b> {
    writer: &'a mut CopyWriter<'b>,
    label: PartLabel,
    waiting: Vec<u8>,
    bytes: i64,
    /// Kept here, since its type would be lost on the way through the compressor.
    error: Option<anyhow::Error>,
}

impl PartSink<'_, '_> {
    fn send(&mut self, is_last: bool) -> Result<()> {
        let CopyWriter { club, folder, key, .. } = self.writer;
        let label = PartLabel { is_last, ..self.label };
        let mail = key.seal(label, &self.waiting, &club.config.address, club.now())?;
        folder.append(&label.file_name(), &mail)?;
        self.waiting.clear();
        self.label.part += 1;
        self.bytes += mail.len() as i64;
        Ok(())
    }
}

impl Write for PartSink<'_, '_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.waiting.len() == PART_BYTES && self.error.is_none() {
            self.error = self.send(false).err();
        }
        if self.error.is_some() {
            return Err(io::ErrorKind::Other.into());
        }
        let count = bytes.len().min(PART_BYTES - self.waiting.len());
        self.waiting.extend(&bytes[..count]);
        Ok(count)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
