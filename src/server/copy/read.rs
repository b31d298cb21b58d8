//! What the copy's folder holds, and the newest state of a club that it proves.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::io::{BufReader, Read};
use std::path::Path;

use anyhow::Result;
use flate2::bufread::ZlibDecoder;

use super::RecoveryKey;
use super::seal::{ClaimedLabel, PartLabel};
use crate::club::{Club, ClubSecret};
use crate::store::{CopyConflict, Store};
use crate::transport::{MailFolder, MailKey};

const MAILS_AT_ONCE: usize = 32;

/// Tells one club's entries from another's, and gives nothing away.
pub fn club_mark(secret: &ClubSecret) -> [u8; 4] {
    secret.hash(&[b"copy"])
}

/// The folder, as far as its mails' headers show it.
pub struct FolderSurvey {
    pub key: Option<RecoveryKey>,
    /// How many mails it holds, including any that are no part of the copy.
    pub mails: usize,
    /// How many of them cannot be read.
    pub withheld: usize,
    /// The parts that the key vouches for, in order.
    pub parts: Vec<(MailKey, PartLabel)>,
    /// The labels that the key has not signed.
    unproven: Vec<ClaimedLabel>,
    /// When the last part that it has signed was written.
    last_written: Option<i64>,
}

impl FolderSurvey {
    pub fn take(folder: &mut dyn MailFolder, key_file: &Path) -> Result<Self> {
        let (mails, headers) = folder.headers()?;
        let (key, withheld) = (RecoveryKey::load(key_file)?, mails.saturating_sub(headers.len()));
        let (mut parts, mut unproven, mut last_written) = (Vec::new(), Vec::new(), None);
        for (mail, header) in headers {
            match ClaimedLabel::on(&header) {
                Some(it) if key.as_ref().is_some_and(|key| key.has_signed(&it)) => {
                    last_written = last_written.max(Some(it.written));
                    parts.push((mail, it.label));
                }
                claim => unproven.extend(claim),
            }
        }
        parts.sort_by_key(|(_, label)| (label.number, label.part));
        Ok(Self { key, mails, withheld, parts, unproven, last_written })
    }

    /// Fails unless this database may write here.
    pub(super) fn refuse_conflict(&self, club: &Club) -> Result<()> {
        let (store, mark) = (&club.store, club_mark(&club.secret));
        let (superseded, entries, is_new) = store.snapshot(|| {
            Ok((store.copy_state()?.superseded, store.copy_entries()?, store.is_new()?))
        })?;
        let is_known = |label: &PartLabel| entries.contains_key(&label.id);
        let is_locked_out =
            self.parts.is_empty() && self.unproven.iter().any(|it| is_new || is_known(&it.label));
        match self.labels().find(|label| label.number > superseded && !is_known(label)) {
            Some(label) if label.club == mark => Err(CopyConflict::SecondServer.into()),
            Some(_) => Err(CopyConflict::OtherDatabase.into()),
            None if is_locked_out => Err(CopyConflict::WrongKey.into()),
            None => Ok(()),
        }
    }

    /// Whether a part that the key does not open is newer than all that it does. With a mark, only that club's count.
    pub fn is_locked(&self, club: Option<[u8; 4]>) -> bool {
        let mut newer = self.unproven.iter().filter(|it| Some(it.written) > self.last_written);
        newer.any(|it| club.is_none_or(|club| it.label.club == club))
    }

    pub fn labels(&self) -> impl Iterator<Item = PartLabel> {
        self.parts.iter().map(|&(_, label)| label)
    }

    /// Fetches and unseals the parts that are wanted. Any that has been altered is left out.
    pub(super) fn read(
        &self,
        folder: &mut dyn MailFolder,
        is_wanted: impl Fn(&PartLabel) -> bool,
        mut take: impl FnMut(PartLabel, Vec<u8>),
    ) -> Result<()> {
        let wanted = self.parts.iter().filter(|(_, label)| is_wanted(label));
        let keys: Vec<_> = wanted.map(|(key, _)| key.clone()).collect();
        for keys in keys.chunks(MAILS_AT_ONCE) {
            let mails = folder.read(keys)?;
            let parts = mails.iter().filter_map(|raw| self.key.as_ref()?.unseal(raw));
            parts.for_each(|(label, bytes)| take(label, bytes));
        }
        Ok(())
    }

    /// Whether every part of these entries can be fetched and unsealed. Each is an id and its number of parts.
    pub(super) fn can_read(
        &self,
        folder: &mut dyn MailFolder,
        entries: &HashMap<i64, u32>,
    ) -> Result<bool> {
        let mut sound = HashSet::new();
        let is_wanted = |label: &PartLabel| entries.contains_key(&label.id);
        self.read(folder, is_wanted, |label, _| _ = sound.insert(label))?;
        Ok(has_all(sound.into_iter(), entries))
    }

    /// The latest entry of this club that leads back to a snapshot with nothing missing, if any does.
    pub fn newest(&self, folder: &mut dyn MailFolder, club: [u8; 4]) -> Result<Option<EntryChain>> {
        let (mut parts, mut ends) = (HashMap::<_, BTreeMap<_, _>>::new(), Vec::new());
        let is_wanted = |label: &PartLabel| label.club == club;
        self.read(folder, is_wanted, |label, bytes| {
            parts.entry(label.id).or_default().insert(label.part, bytes);
            ends.extend(label.is_last.then_some(label));
        })?;
        ends.sort_by_key(|end| end.number);
        // By id, each entry that is whole and leads back to a snapshot, with the one before it.
        let (mut sound, mut head) = (HashMap::new(), None);
        for end in ends {
            if parts.get(&end.id).is_some_and(|parts| parts.len() == end.part as usize + 1)
                && end.previous.is_none_or(|previous| sound.contains_key(&previous))
            {
                sound.insert(end.id, end.previous);
                head = Some(end);
            }
        }
        Ok(head.map(|head| {
            let ids = std::iter::successors(Some(head.id), |id| *sound.get(id)?);
            let entries = ids.filter_map(|id| parts.remove(&id));
            let mut entries: Vec<_> =
                entries.map(|parts| parts.into_values().flatten().collect()).collect();
            entries.reverse();
            EntryChain { head, entries }
        }))
    }
}

/// Whether the labels include every part of these entries.
pub(super) fn has_all(
    labels: impl Iterator<Item = PartLabel>,
    entries: &HashMap<i64, u32>,
) -> bool {
    let found: HashSet<_> = labels.map(|label| (label.id, label.part)).collect();
    entries.iter().all(|(&id, &parts)| (0..parts).all(|part| found.contains(&(id, part))))
}

/// A snapshot and the batches that follow it, unsealed and still compressed.
pub struct EntryChain {
    pub head: PartLabel,
    entries: Vec<Vec<u8>>,
}

impl EntryChain {
    /// Makes a database at `path`, in the format that the copy was made from.
    pub fn rebuild(&self, path: &Path) -> Result<Store> {
        let open = |entry| {
            let (mut rows, mut format) = (BufReader::new(ZlibDecoder::new(entry)), [0; 4]);
            rows.read_exact(&mut format).map(|()| (u32::from_be_bytes(format), rows))
        };
        let (format, _) = open(self.entries.first().map_or(&[][..], Vec::as_slice))?;
        let store = Store::blank(path, format)?;
        store.write(|| self.entries.iter().try_for_each(|it| store.read_rows(open(it)?.1)))?;
        store.start_copy_afresh(self.head.number, 0)?;
        Ok(store)
    }
}
