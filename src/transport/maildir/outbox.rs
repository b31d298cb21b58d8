//! Writing letters to a Maildir.
//!
//! Names begin with a serial number, not the customary time, so that they sort in the order of
//! sending whatever the clock does. The last number is kept in a file beside `new/`.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};

use crate::transport::{Courier, PostError, SendError};

const SERIAL_FILE: &str = "fourpost-serial";
const SUFFIX: &str = ".fourpost";

pub struct Outbox {
    pub root: PathBuf,
}

impl Courier for Outbox {
    fn send(&mut self, _from: &str, _to: &str, raw: &[u8]) -> Result<(), SendError> {
        // The random part keeps names unique even when the folder is emptied and numbers restart.
        let unique = format!("P{}R{:016x}{SUFFIX}", std::process::id(), fastrand::u64(..));
        let draft = self.root.join("tmp").join(&unique);
        self.deliver(&draft, &unique, raw).map_err(|error| {
            let _ = fs::remove_file(&draft);
            SendError::Down(PostError::maildir(&self.root, &error))
        })
    }
}

impl Outbox {
    fn deliver(&self, draft: &Path, unique: &str, raw: &[u8]) -> io::Result<()> {
        super::make_folders(&self.root)?;
        let mut file = File::create_new(draft)?;
        // Lines in a Maildir end in LF alone; mutt shows the CR otherwise.
        let lines = raw.split_inclusive(|&byte| byte == b'\n');
        let unix = lines
            .flat_map(|line| line.strip_suffix(b"\r\n").map_or([line, b""], |text| [text, b"\n"]));
        file.write_all(&unix.collect::<Vec<_>>().concat())?;
        file.sync_all()?;

        let path = self.root.join(SERIAL_FILE);
        let mut counter =
            File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        counter.lock()?;
        let serial = self.next_serial(&mut counter)?;
        let new = self.root.join("new");
        fs::rename(draft, new.join(format!("{serial}.{unique}")))?;
        drop(counter);
        File::open(new)?.sync_all()
    }

    fn next_serial(&self, counter: &mut File) -> io::Result<String> {
        let mut text = Vec::new();
        counter.take(64).read_to_end(&mut text)?;
        let last = match str::from_utf8(&text).ok().and_then(|text| text.trim().parse::<u64>().ok())
        {
            Some(last) => last,
            None => {
                counter.set_len(0)?;
                self.highest_serial()?
            }
        };
        let serial = format!("{:012}", last.saturating_add(1));
        counter.write_all_at(format!("{serial}\n").as_bytes(), 0)?;
        counter.sync_data()?;
        Ok(serial)
    }

    fn highest_serial(&self) -> io::Result<u64> {
        let mut highest = 0;
        for folder in ["new", "cur"] {
            for file in fs::read_dir(self.root.join(folder))? {
                let name = file?.file_name().to_string_lossy().into_owned();
                let serial = name.split('.').next().filter(|_| name.contains(SUFFIX));
                highest = highest.max(serial.and_then(|digits| digits.parse().ok()).unwrap_or(0));
            }
        }
        Ok(highest)
    }
}
