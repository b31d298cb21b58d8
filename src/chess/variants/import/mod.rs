//! Games from the `variants.ini` of Fabian Fichter's Fairy-Stockfish, as files of ours.

mod betza;
mod castling;
mod convert;
mod laws;
mod men;
mod section;

use std::fmt::Display;

use super::{Library, name_for};
use section::IniSection;

/// The games that Fairy-Stockfish has built in, as far as a section may inherit from them.
const PARENTS: &str = include_str!("../../../../config/fairy-parents.ini");
/// The longest chain of parents that is followed.
const DEEPEST: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
    NoSection,
    UnknownParent(String),
    /// We have no such rule, or could not read its value.
    Key(String),
    /// We would play it differently beside the other.
    Together(&'static str, &'static str),
    /// What it came to would not pass `variant check`.
    Unplayable(super::Fault),
}

type Import<T> = Result<T, ImportError>;

/// Keys of our own files, each as it is written there: `drops = true`.
#[derive(Default)]
struct Keys(Vec<String>);

impl Keys {
    /// The value is in TOML.
    fn add(&mut self, key: &str, value: impl Display) {
        self.0.push(format!("{key} = {value}"));
    }

    fn add_if(&mut self, is_needed: bool, key: &str, value: impl Display) {
        if is_needed {
            self.add(key, value);
        }
    }

    /// As a table on one line, unless there are none.
    fn inline(&self) -> Option<String> {
        (!self.0.is_empty()).then(|| format!("{{ {} }}", self.0.join(", ")))
    }

    fn lines(&self) -> String {
        self.0.iter().map(|key| format!("{key}\n")).collect()
    }
}

fn quoted(text: &str) -> String {
    format!("{text:?}")
}

fn refuse_if(is_wrong: bool, one: &'static str, other: &'static str) -> Import<()> {
    if is_wrong { Err(ImportError::Together(one, other)) } else { Ok(()) }
}

struct Written<'a> {
    name: &'a str,
    parent: Option<&'a str>,
    keys: Vec<(&'a str, &'a str)>,
}

pub struct Ini<'a> {
    /// The built-in ones come first.
    sections: Vec<Written<'a>>,
    built_in: usize,
}

impl<'a> Ini<'a> {
    pub fn parse(text: &'a str) -> Ini<'a> {
        let mut ini = Ini { sections: Vec::new(), built_in: 0 };
        ini.add(PARENTS);
        ini.built_in = ini.sections.len();
        ini.add(text);
        ini
    }

    fn add(&mut self, text: &'a str) {
        let lines = text.split(['\r', '\n']).filter_map(|line| line.split(['#', ';']).next());
        for line in lines.map(str::trim).filter(|line| !line.is_empty()) {
            if let Some((heading, _)) = line.strip_prefix('[').and_then(|it| it.split_once(']')) {
                let (name, parent) =
                    heading.split_once(':').map_or((heading, None), |it| (it.0, Some(it.1.trim())));
                self.sections.push(Written { name: name.trim(), parent, keys: Vec::new() });
            } else if let Some(section) = self.sections[self.built_in..].last_mut() {
                // A line with no `=` is refused as a key that we do not know, since it may be a mistyped rule.
                let (key, value) = line.split_once('=').unwrap_or((line, "?"));
                section.keys.push((key.trim(), value.trim()));
            }
        }
    }

    pub fn names(&self) -> impl Iterator<Item = &'a str> {
        self.sections[self.built_in..].iter().map(|section| section.name)
    }

    /// The text of a game's file, which has been checked.
    pub fn import(&self, name: &str) -> Import<String> {
        let at = self.names().position(|it| it == name).ok_or(ImportError::NoSection)?;
        let file = convert::file(name, &self.resolved(self.built_in + at, DEEPEST)?)?;
        match Library::default().read(&name_for(name), &file).err().as_deref() {
            Some([fault, ..]) => Err(ImportError::Unplayable(fault.clone())),
            _ => Ok(file),
        }
    }

    /// A parent must come earlier, and the first of a name is the one that counts.
    fn resolved(&self, at: usize, depth: usize) -> Import<IniSection<'a>> {
        let written = &self.sections[at];
        let mut section = match written.parent {
            None => IniSection::default(),
            Some(parent) => {
                let found = self.sections[..at].iter().position(|it| it.name == parent);
                let unknown = || ImportError::UnknownParent(parent.into());
                self.resolved(found.filter(|_| depth > 0).ok_or_else(unknown)?, depth - 1)?
            }
        };
        section.apply(&written.keys)?;
        Ok(section)
    }
}
