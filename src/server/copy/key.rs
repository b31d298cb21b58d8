//! The file recovery.key, which seals the copy. It is kept out of the database, and so out of the copy.

use std::fs;
use std::io::{ErrorKind, Write};
use std::os::unix::fs::{MetadataExt, chown};
use std::path::Path;

use anyhow::{Context, Result};
use data_encoding::HEXLOWER_PERMISSIVE as HEX;
use tempfile::NamedTempFile;

use crate::club::ClubSecret;
use crate::text;

const KEY_BYTES: usize = 32;
const HEADING: &str = "# This key opens the copy of a Fourpost club. Keep it private, and keep a second one elsewhere.";

pub struct RecoveryKey(pub(super) ClubSecret);

impl RecoveryKey {
    /// None if there is no such file. It may have been typed in again, so spaces and letter case do not count.
    pub fn load(path: &Path) -> Result<Option<Self>> {
        let bytes = match fs::read(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            read => read.with_context(|| format!("cannot read {}", path.display()))?,
        };
        let text = text::decode(&bytes);
        let lines = text.split(['\r', '\n']).filter(|line| !line.trim_start().starts_with('#'));
        let digits: String = lines.flat_map(str::split_whitespace).collect();
        let key = HEX.decode(digits.as_bytes()).ok().filter(|key| key.len() == KEY_BYTES);
        let key = key.with_context(|| {
            format!("{} is not a key: it must hold 64 of the digits 0-9 and a-f", path.display())
        })?;
        Ok(Some(Self(ClubSecret::new(&key))))
    }

    /// Makes a private file, and never over another.
    pub fn make(path: &Path) -> Result<Self> {
        let folder = Path::new(".").join(path).with_file_name(".");
        let write = || -> Result<Self> {
            let mut key = [0; KEY_BYTES];
            getrandom::fill(&mut key)?;
            let mut draft = NamedTempFile::new_in(&folder)?;
            writeln!(draft, "{HEADING}\n{}", HEX.encode(&key))?;
            // One command run by root must not leave a key that the daemon's own user cannot read.
            let _ = chown(draft.path(), Some(fs::metadata(&folder)?.uid()), None);
            draft.as_file().sync_all()?;
            draft.persist_noclobber(path)?;
            fs::File::open(&folder)?.sync_all()?;
            Ok(Self(ClubSecret::new(&key)))
        };
        write().with_context(|| format!("cannot write {}", path.display()))
    }
}
