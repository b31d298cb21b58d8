//! Reading a Maildir that a mail program may be using too. No file is changed, and only our own probes are deleted.
//!
//! Old mail must cost nothing, so a folder is listed only when it has changed. New mail changes
//! new/, which is kept short by moving what has been read to cur/, as any mail program would.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use chrono::DateTime;

use crate::transport::{Arrival, FetchOutcome, PostError, Result, excerpt};

/// In the order that mail moves, so that a mail on the move is seen at least once.
const FOLDERS: [&str; 2] = ["new", "cur"];
/// The coarsest file systems keep time in steps of two seconds.
const TIME_STEP: Duration = Duration::from_millis(2100);
/// Each move to cur/ costs a listing of it, so files go many at a time.
const MOST_IN_NEW: usize = 300;

pub struct Inbox {
    root: PathBuf,
    /// Each folder's last stamp, and when we first saw it.
    seen: [Option<(String, Instant)>; 2],
}

/// The mail in the folders that have changed.
pub struct MaildirListing {
    /// In order of name.
    pub files: Vec<MaildirFile>,
    /// What to give the next listing, once all of these files have been dealt with.
    pub stamps: String,
    /// The folder new/ is not the one that was listed before.
    pub is_replaced: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MaildirFile {
    /// The part of the file's name that stays the same when its flags change.
    pub name: String,
    pub(super) path: PathBuf,
}

impl MaildirFile {
    pub fn delete(&self) -> Result<()> {
        fs::remove_file(&self.path).map_err(|error| PostError::maildir(&self.path, &error))
    }
}

impl Inbox {
    pub fn new(root: &Path) -> Self {
        Self { root: root.to_owned(), seen: [None, None] }
    }

    /// Leaves out each folder that is as it was in the listing that gave `stamps`.
    ///
    /// Missing folders are made, but a whole Maildir only before the first listing. An empty one, as where a disk is not
    /// mounted or the path is mistyped, would seem to prove that nobody had written.
    pub fn list_since(&mut self, stamps: &str) -> Result<MaildirListing> {
        let is_there = |name: &&str| self.root.join(name).exists();
        if !stamps.is_empty() && !FOLDERS.iter().any(is_there) {
            return Err(PostError::maildir_gone(&self.root));
        } else if !["tmp", "new", "cur"].iter().all(is_there) {
            super::make_folders(&self.root).map_err(|it| PostError::maildir(&self.root, &it))?;
        }
        // A new folder may be given the inode of one that was deleted.
        let new = fs::metadata(self.root.join("new")).map(|it| (it.ino(), it.created().ok()));
        let made = format!("made:{:?}", new.map_err(|it| PostError::maildir(&self.root, &it))?);
        let is_replaced = stamps.lines().any(|it| it.starts_with("made:") && it != made);
        let (mut files, mut settled) = (Vec::new(), vec![made]);
        for (index, name) in FOLDERS.into_iter().enumerate() {
            let path = self.root.join(name);
            let failed = |error| PostError::maildir(&path, &error);
            let about = fs::metadata(&path).map_err(failed)?;
            let stamp = format!("{name}:{}:{:?}", about.ino(), changed_at(&about));
            let is_unchanged = stamps.lines().any(|known| known == stamp);
            if is_unchanged || self.is_settled(index, &stamp, &about) {
                settled.push(stamp);
            }
            if !is_unchanged {
                scan_folder(&path, &mut files).map_err(failed)?;
            }
        }
        files.sort_by(|a, b| a.name.cmp(&b.name));
        files.dedup_by(|a, b| a.name == b.name);
        Ok(MaildirListing { files, stamps: settled.join("\n"), is_replaced })
    }

    /// Every mail, in order of name.
    pub fn list(&mut self) -> Result<Vec<MaildirFile>> {
        Ok(self.list_since("")?.files)
    }

    /// Whether any further change is sure to alter the stamp. One within the same step of the file
    /// system's clock would not, and that clock may disagree with ours. A fresh file shows its time;
    /// where we may not write, we wait until we have watched the longest step go by.
    fn is_settled(&mut self, index: usize, stamp: &str, about: &Metadata) -> bool {
        let seen = self.seen[index].take().filter(|(seen, _)| seen == stamp);
        let (_, since) =
            self.seen[index].insert(seen.unwrap_or((stamp.to_owned(), Instant::now())));
        let fresh = tempfile::tempfile_in(self.root.join("tmp")).and_then(|file| file.metadata());
        fresh.is_ok_and(|fresh| changed_at(&fresh) > changed_at(about))
            || since.elapsed() >= TIME_STEP
    }

    /// Moves these files, which have been read, from new/ to cur/ if they are many. They stay
    /// unread for a mail program.
    pub fn put_away(&self, files: &[MaildirFile]) -> Result<()> {
        let [new, cur] = FOLDERS.map(|name| self.root.join(name));
        let files: Vec<_> = files.iter().filter(|file| file.path.parent() == Some(&new)).collect();
        if files.len() <= MOST_IN_NEW {
            return Ok(());
        }
        for MaildirFile { name, path } in files {
            let mut target = path.file_name().unwrap_or_default().to_owned();
            if target == name.as_str() {
                target.push(":2,");
            }
            match fs::rename(path, cur.join(target)) {
                Err(error) if error.kind() != ErrorKind::NotFound => {
                    return Err(PostError::maildir(path, &error));
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// The mail of this name, wherever it lies now.
    pub fn find(&mut self, name: &str) -> Result<Option<MaildirFile>> {
        Ok(self.list()?.into_iter().find(|file| file.name == name))
    }

    /// As [`Self::read`], for a reader who goes on to the next mail.
    pub fn fetch(&mut self, file: &MaildirFile) -> FetchOutcome {
        match self.read(file) {
            Ok(mail) => mail.map_or(FetchOutcome::Gone, FetchOutcome::Mail),
            Err(error) => FetchOutcome::Withheld(format!("{error}. {}", error.remedy())),
        }
    }

    /// `None` if the mail is gone. One that has been renamed since the listing is followed.
    pub fn read(&mut self, file: &MaildirFile) -> Result<Option<Arrival>> {
        let mut path = file.path.clone();
        for _ in 0..3 {
            match read_file(&path) {
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                other => return other.map(Some).map_err(|error| PostError::maildir(&path, &error)),
            }
            match self.find(&file.name)? {
                Some(found) => path = found.path,
                None => break,
            }
        }
        Ok(None)
    }
}

/// Unlike mtime, ctime cannot be set back, as rsync would do.
fn changed_at(about: &Metadata) -> (i64, i64) {
    (about.ctime(), about.ctime_nsec())
}

pub(super) fn scan_folder(folder: &Path, entries: &mut Vec<MaildirFile>) -> io::Result<()> {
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
    let raw = excerpt::read(file)?;
    let nanoseconds = u32::try_from(about.mtime_nsec()).unwrap_or(0);
    let arrived = DateTime::from_timestamp(about.mtime(), nanoseconds);
    Ok(Arrival { raw, arrived, is_junk: false })
}
