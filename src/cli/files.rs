//! The files that a command's arguments name.

use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::os::fd::AsFd;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow};

use crate::diagram::page::{self, BoardLink};
use crate::diagram::{self, Scene};

/// A file, or standard input for `-`. It is opened with the arguments, since the club's user may have no right to.
#[derive(Clone)]
pub struct Input {
    pub path: PathBuf,
    file: Arc<std::io::Result<File>>,
}

impl From<OsString> for Input {
    fn from(path: OsString) -> Self {
        let stdin = || std::io::stdin().as_fd().try_clone_to_owned().map(File::from);
        let file = if path == "-" { stdin() } else { File::open(&path) };
        Self { path: path.into(), file: Arc::new(file) }
    }
}

impl Input {
    pub fn read(&self) -> Result<Vec<u8>> {
        self.read_at_most(u64::MAX)
    }

    pub fn read_at_most(&self, limit: u64) -> Result<Vec<u8>> {
        let cannot =
            |error: &std::io::Error| anyhow!("cannot read {}: {error}", self.path.display());
        let (file, mut bytes) = (self.file.as_ref().as_ref().map_err(cannot)?, Vec::new());
        file.take(limit).read_to_end(&mut bytes).map_err(|error| cannot(&error))?;
        Ok(bytes)
    }
}

/// The files that a command which draws a board can write as well.
#[derive(clap::Args)]
pub struct BoardFiles {
    /// Also write the board as a picture
    #[arg(long, value_name = "FILE")]
    png: Option<PathBuf>,
    /// Also write the board as a page, to tap moves on and to analyse in a browser
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

impl BoardFiles {
    /// The page has no ticket, so it can be shown to anyone.
    pub fn write(&self, scene: &Scene, link: impl FnOnce() -> BoardLink) -> Result<()> {
        if let Some(path) = &self.png {
            write_file(path, &diagram::picture(scene))?;
        }
        let Some(path) = &self.html else { return Ok(()) };
        let page = page::with_board(scene.rules, &link().fragment(None), scene.lang);
        write_file(path, page.as_bytes())
    }
}

pub fn write_file(path: &Path, bytes: &[u8]) -> Result<()> {
    std::fs::write(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}
