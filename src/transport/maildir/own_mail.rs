//! A Maildir that holds the copy's entries. A mail program may move and rename its files.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::os::unix::fs::{MetadataExt, chown};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::inbox::scan_folder;
use crate::transport::{MAX_MAIL_BYTES, MailFolder, MailKey, PostError, Result};

/// Enough for the header of any mail that we wrote.
const HEADER_BYTES: usize = 2048;

pub struct DiskFolder(pub PathBuf);

fn unless_missing<T: Default>(result: io::Result<T>) -> io::Result<T> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(T::default()),
        other => other,
    }
}

impl DiskFolder {
    fn named<T>(&self, result: io::Result<T>) -> Result<T> {
        result.map_err(|error| PostError::maildir(&self.0, &error))
    }

    /// The files' paths, in order of name.
    fn keys(&self) -> Result<Vec<MailKey>> {
        let mut files = Vec::new();
        for folder in ["new", "cur"] {
            self.named(unless_missing(scan_folder(&self.0.join(folder), &mut files)))?;
        }
        files.sort_by(|a, b| a.name.cmp(&b.name));
        let within = files.iter().filter_map(|file| file.path.strip_prefix(&self.0).ok());
        Ok(within.filter_map(|path| Some(path.to_str()?.to_owned())).collect())
    }

    fn start_of(&self, key: &str, length: usize) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let file = File::open(self.0.join(key));
        self.named(file.and_then(|file| file.take(length as u64).read_to_end(&mut bytes)))?;
        Ok(bytes)
    }

    fn deliver(&self, name: &str, raw: &[u8]) -> io::Result<()> {
        let [new, tmp, cur] = ["new", "tmp", "cur"].map(|folder| self.0.join(folder));
        let owner = self.0.ancestors().find_map(|folder| fs::metadata(folder).ok());
        // One command run by root must not leave what the daemon's own user cannot open.
        let hand_over = |path: &Path| drop(chown(path, owner.as_ref().map(MetadataExt::uid), None));
        if ![&new, &tmp, &cur].iter().all(|folder| folder.exists()) {
            super::make_folders(&self.0)?;
            [&self.0, &new, &tmp, &cur].into_iter().for_each(|folder| hand_over(folder));
        }
        let mut draft = NamedTempFile::new_in(tmp)?;
        hand_over(draft.path());
        draft.write_all(raw)?;
        draft.as_file().sync_all()?;
        draft.persist(cur.join(format!("{name}:2,S")))?;
        File::open(cur)?.sync_all()
    }
}

impl MailFolder for DiskFolder {
    fn last(&mut self) -> Result<(usize, Option<Vec<u8>>)> {
        let keys = self.keys()?;
        Ok((keys.len(), keys.last().map(|key| self.start_of(key, HEADER_BYTES)).transpose()?))
    }

    fn headers(&mut self) -> Result<(usize, HashMap<MailKey, Vec<u8>>)> {
        let with_header =
            |key: &MailKey| Some((key.clone(), self.start_of(key, HEADER_BYTES).ok()?));
        self.keys().map(|keys| (keys.len(), keys.iter().filter_map(with_header).collect()))
    }

    fn read(&mut self, keys: &[MailKey]) -> Result<Vec<Vec<u8>>> {
        keys.iter().map(|key| self.start_of(key, MAX_MAIL_BYTES)).collect()
    }

    fn append(&mut self, name: &str, raw: &[u8]) -> Result<()> {
        self.named(self.deliver(name, raw))
    }

    fn remove(&mut self, keys: &[MailKey]) -> Result<()> {
        self.named(
            keys.iter().try_for_each(|key| unless_missing(fs::remove_file(self.0.join(key)))),
        )
    }
}
