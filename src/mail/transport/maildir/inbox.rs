//! Reading a Maildir that a mail program may be using too. No file is moved or changed.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use chrono::DateTime;

use crate::mail::transport::{Arrival, MAX_MAIL_BYTES, PostError};

/// In the order that mail moves, so that a mail on the move is seen at least once.
const FOLDERS: [&str; 2] = ["new", "cur"];
/// The coarsest file systems keep time in steps of two seconds.
const TIME_STEP: Duration = Duration::from_millis(2100);

/// A folder's identity and time of last change.
type FolderStamp = (u64, i64, i64);

pub struct Inbox {
    root: PathBuf,
    pub(in crate::mail::transport) time_step: Duration,
    /// The folders' stamps, and when we first saw them so.
    seen: Option<([FolderStamp; 2], Instant)>,
    /// Whether any change after the last listing is sure to alter the stamps.
    listing_holds: bool,
    settled: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MaildirFile {
    /// The part of the file's name that stays the same when its flags change.
    pub name: String,
    path: PathBuf,
}

impl Inbox {
    /// Makes the folders if they are missing.
    pub fn open(root: &Path) -> Result<Self, PostError> {
        super::make_folders(root).map_err(|error| PostError::maildir(root, &error))?;
        Ok(Self {
            root: root.to_owned(),
            time_step: TIME_STEP,
            seen: None,
            listing_holds: false,
            settled: false,
        })
    }

    /// Every mail, in order of name; or none, if nothing has changed since [`Self::settle`].
    pub fn list(&mut self) -> Result<Vec<MaildirFile>, PostError> {
        let stamps = [self.stamp(FOLDERS[0])?, self.stamp(FOLDERS[1])?];
        let since = self.seen.filter(|(seen, _)| *seen == stamps).map(|(_, since)| since);
        if self.settled && since.is_some() {
            return Ok(Vec::new());
        }
        (self.settled, self.listing_holds) = (false, false);
        self.seen = Some((stamps, since.unwrap_or_else(Instant::now)));
        // A second change within one step of the file system's clock leaves the stamp as it was.
        // That clock and ours may disagree, so we wait until we have watched the step go by.
        let step_is_over = since.is_some_and(|since| since.elapsed() >= self.time_step);
        let entries = self.scan()?;
        self.listing_holds = step_is_over;
        Ok(entries)
    }

    /// Says that everything in the last listing has been dealt with.
    pub fn settle(&mut self) {
        self.settled = self.listing_holds;
    }

    /// `None` if the mail is gone. One that has been renamed since the listing is followed.
    pub fn read(&self, entry: &MaildirFile) -> Result<Option<Arrival>, PostError> {
        let mut path = entry.path.clone();
        for _ in 0..3 {
            match read_file(&path) {
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                other => return other.map(Some).map_err(|error| PostError::maildir(&path, &error)),
            }
            match self.scan()?.into_iter().find(|found| found.name == entry.name) {
                Some(found) => path = found.path,
                None => break,
            }
        }
        Ok(None)
    }

    fn stamp(&self, folder: &str) -> Result<FolderStamp, PostError> {
        let path = self.root.join(folder);
        let about = fs::metadata(&path)
            .or_else(|_| super::make_folders(&self.root).and_then(|()| fs::metadata(&path)))
            .map_err(|error| PostError::maildir(&path, &error))?;
        // Unlike mtime, ctime cannot be set back, as rsync would do.
        Ok((about.ino(), about.ctime(), about.ctime_nsec()))
    }

    fn scan(&self) -> Result<Vec<MaildirFile>, PostError> {
        let mut entries = Vec::new();
        for folder in FOLDERS.map(|name| self.root.join(name)) {
            scan_folder(&folder, &mut entries)
                .map_err(|error| PostError::maildir(&folder, &error))?;
        }
        entries.sort_by(|a, b| a.name.cmp(&b.name));
        entries.dedup_by(|a, b| a.name == b.name);
        Ok(entries)
    }
}

fn scan_folder(folder: &Path, entries: &mut Vec<MaildirFile>) -> io::Result<()> {
    for file in fs::read_dir(folder)? {
        let file = file?;
        let name = file.file_name().to_string_lossy().into_owned();
        let is_file = file.file_type().is_ok_and(|kind| kind.is_file()) || file.path().is_file();
        if is_file && !name.starts_with('.') {
            // `;` and `!` stand for the colon on file systems that forbid it.
            let flags = [":2,", ";2,", "!2,"].iter().find_map(|mark| name.rfind(mark));
            let name = flags.and_then(|at| name.get(..at)).unwrap_or(&name).to_owned();
            entries.push(MaildirFile { name, path: file.path() });
        }
    }
    Ok(())
}

fn read_file(path: &Path) -> io::Result<Arrival> {
    let file = File::open(path)?;
    let about = file.metadata()?;
    let mut raw = Vec::new();
    file.take(MAX_MAIL_BYTES as u64).read_to_end(&mut raw)?;
    let nanoseconds = u32::try_from(about.mtime_nsec()).unwrap_or(0);
    let arrived = DateTime::from_timestamp(about.mtime(), nanoseconds).unwrap_or_default();
    Ok(Arrival { raw, arrived })
}
