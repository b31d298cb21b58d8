//! The games. Each is a TOML file, which docs/secretary/new-games.md describes; those that ship are in config/games/.

mod army;
mod fault;
mod file;
mod import;
mod keys;
mod laws;
mod men;
mod options;
mod shuffle;
mod spec;
mod zones;

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use include_dir::{Dir, include_dir};

pub use crate::chess::rules::{Definition, Meta, Rules, Talk};
use crate::chess::rules::{MovementError, Provenance};
pub use fault::{Fault, FileProblem, Wanted};
pub use file::{LARGEST_FILE, name_for};
pub use import::{ImportError, Ini};
pub use options::{compile, is_option, option_names};
pub use shuffle::{by_lot, fitting};

/// They come first in every list.
pub const ORIGINALS: [&str; 6] = ["chess", "four-handed", "vierschach", "double", "corner", "tess"];

/// Meta games can each have rules of their own, so the cache must have a limit.
const MOST_RULES_CACHED: usize = 32;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/config/games");

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameError {
    /// With the names of the games that there are.
    Unknown(String, Vec<String>),
    Option {
        game: String,
        option: String,
        known: Vec<String>,
    },
    Conflict(String, String),
    NeedsMeta(String),
    Way(String, MovementError),
    /// Options that are sound by themselves make a game that cannot be played.
    Unplayable(Vec<Fault>),
}

/// The shipped games, and a club's own.
#[derive(Clone, Default)]
pub struct Library {
    /// Every version of each, oldest first.
    pub own: Vec<Arc<Definition>>,
    compiled: Arc<Mutex<HashMap<RulesKey, Arc<Rules>>>>,
}

/// A name, a version and options.
type RulesKey = (String, u32, Vec<String>);

impl Library {
    pub fn new(own: Vec<Arc<Definition>>) -> Self {
        Self { own, compiled: Arc::default() }
    }

    /// As [`compile`], for one of this library's games, but the result is kept for the next caller.
    pub fn compiled(
        &self,
        game: &Arc<Definition>,
        options: &[String],
    ) -> Result<Arc<Rules>, GameError> {
        let key = (game.name.clone(), game.version, options.into());
        let mut cache = self.compiled.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(rules) = cache.get(&key) {
            return Ok(rules.clone());
        }
        let rules = Arc::new(compile(game, options)?);
        if cache.len() >= MOST_RULES_CACHED {
            cache.clear();
        }
        cache.insert(key, rules.clone());
        Ok(rules)
    }

    /// The newest version of each game. A club's own hides one of the same name that a later release ships.
    pub fn games(&self) -> impl Iterator<Item = &Arc<Definition>> {
        let all = shipped().iter().chain(&self.own);
        all.filter(|game| {
            self.own.iter().rfind(|it| it.name == game.name).is_none_or(|it| Arc::ptr_eq(it, game))
        })
    }

    pub fn names(&self) -> Vec<String> {
        self.games().map(|game| game.name.clone()).collect()
    }

    /// By its name or title as people write it: "Four Handed Chess", "TessChess".
    pub fn find(&self, name: &str) -> Result<&Arc<Definition>, GameError> {
        let exact = self.games().find(|game| game.name == name);
        let found = exact.or_else(|| self.games().find(|game| game.is_called(name)));
        found.ok_or_else(|| GameError::Unknown(name.chars().take(40).collect(), self.names()))
    }

    /// The game that the words start with, and how many of them name it.
    pub fn named_by(&self, words: &[&str]) -> Result<(&Arc<Definition>, usize), GameError> {
        let first = |count: usize| {
            self.find(&words[..count.min(words.len())].join(" ")).map(|game| (game, count))
        };
        let longest = (2..=words.len().min(5)).rev().find_map(|count| first(count).ok());
        longest.map_or_else(|| first(1), Ok)
    }

    /// The version that a game began with.
    pub fn version(&self, name: &str, version: u32) -> Result<&Arc<Definition>, GameError> {
        let own = self.own.iter().find(|it| it.name == name && it.version == version);
        own.map_or_else(|| self.find(name), Ok)
    }

    /// The version with this [digest](Definition::digest) if the club has it, or else the newest.
    pub fn matching(
        &self,
        name: &str,
        digest: Option<&str>,
    ) -> Result<&Arc<Definition>, GameError> {
        let newest = self.find(name)?;
        let mut versions = self.own.iter().filter(|it| it.name == newest.name);
        Ok(versions.rfind(|it| it.digest().as_deref() == digest).unwrap_or(newest))
    }

    pub fn load(&self, name: &str, options: &[String]) -> Result<Rules, GameError> {
        compile(self.find(name)?, options)
    }
}

impl Definition {
    /// Tells one version of a club's own game from another, in any club that has the same file.
    pub fn digest(&self) -> Option<String> {
        let digest = || format!("{:08x}", crc32fast::hash(self.keys.to_string().as_bytes()));
        (self.source == Provenance::Own).then(digest)
    }

    /// Its name, its title, and whatever else it is called.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let others =
            self.keys.get("also_called").and_then(|it| it.as_array()).into_iter().flatten();
        [&*self.name, &self.title, self.pgn_name()]
            .into_iter()
            .chain(others.filter_map(|it| it.as_str()))
    }

    pub fn is_called(&self, name: &str) -> bool {
        let wanted = stem(name);
        !wanted.is_empty() && self.names().any(|it| stem(it) == wanted)
    }
}

/// Compiles one of the shipped games.
#[cfg(any(test, feature = "internals"))]
pub fn load(name: &str, options: &[String]) -> Result<Rules, GameError> {
    Library::default().load(name, options)
}

pub fn shipped_text(name: &str) -> Option<&'static str> {
    FILES.get_file(format!("{name}.toml"))?.contents_utf8()
}

/// A file that could not be read would be left out, but a test reads every one.
fn shipped() -> &'static [Arc<Definition>] {
    fn read(name: &str) -> Option<Arc<Definition>> {
        let source =
            if ORIGINALS.contains(&name) { Provenance::Original } else { Provenance::Shipped };
        let keys = file::resolved(shipped_text(name)?, &|parent| read(parent)).ok()?;
        Some(Arc::new(file::definition(name, 1, source, keys)))
    }
    static ALL: LazyLock<Vec<Arc<Definition>>> = LazyLock::new(|| {
        let names = FILES.files().filter_map(|file| file.path().file_stem()?.to_str());
        let others = names.filter(|name| !ORIGINALS.contains(name));
        ORIGINALS.into_iter().chain(others).filter_map(read).collect()
    });
    &ALL
}

/// A name without its case, its spaces and a last word "chess".
fn stem(name: &str) -> String {
    let bare: String = name.to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect();
    bare.strip_suffix("chess").filter(|stem| !stem.is_empty()).unwrap_or(&bare).into()
}

#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
