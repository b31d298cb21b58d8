//! One table of the config: which keys it may have, and their values by type.
//!
//! It is read by hand, because serde's errors quote values, and a value may be a password.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use toml::de::{DeTable, DeValue};

use super::{ConfigError, Result};

const TOP: &str = "";
const ACCOUNT_KEYS: &str =
    "host port security user password_file password_env password_command auth ca_file";

fn keys_of(section: &str) -> impl Iterator<Item = &'static str> + use<> {
    let lists = match section {
        "imap" => [ACCOUNT_KEYS, "junk also_read move_to"],
        "smtp" => [ACCOUNT_KEYS, "per_minute per_hour per_day"],
        "maildir" => ["inbox outbox", ""],
        _ => [
            "address name database operator arbiters signup plus_addressing templates language timezone \
             leave_days outage_hours disputes_per_year keep_mail_days publish_games_in_play \
             publish_folder site_url copy_folder",
            "imap smtp maildir",
        ],
    };
    lists.into_iter().flat_map(str::split_whitespace)
}

pub fn parse(text: &str) -> Result<DeTable<'_>> {
    DeTable::parse(text).map(toml::Spanned::into_inner).map_err(|error| {
        let line = error.span().map(|span| line_at(text, span.start));
        let written = line.and_then(|line| text.lines().nth(line - 1)).unwrap_or_default();
        let hint = if error.message().contains("duplicate") {
            "keep only one"
        } else if written.contains(['“', '”', '‘', '’', '„']) {
            "use straight quotes (\"), not curly ones"
        } else if written.contains(|c: char| c.is_whitespace() && !c.is_ascii()) {
            "this line has a no-break space, or another unusual one; type its spaces again"
        } else if written.contains('\\') {
            "put text that has a backslash in 'single quotes'"
        } else {
            "write each setting as key = \"text\", key = 12 or key = true"
        };
        ConfigError { file: None, line, advice: format!("{}; {hint}", error.message()) }
    })
}

pub struct ConfigTable<'a> {
    name: &'static str,
    table: &'a DeTable<'a>,
    /// The line of its heading.
    line: Option<usize>,
    text: &'a str,
    pub folder: &'a Path,
}

impl<'a> ConfigTable<'a> {
    /// Checks the keys of every table, since a misplaced key explains a missing one.
    pub fn top(table: &'a DeTable<'a>, text: &'a str, folder: &'a Path) -> Result<Self> {
        let top = Self { name: TOP, table, line: None, text, folder };
        top.refuse_unknown_keys()?;
        for name in ["imap", "smtp", "maildir"] {
            top.section(name)?.map_or(Ok(()), |section| section.refuse_unknown_keys())?;
        }
        Ok(top)
    }

    pub fn section(&self, name: &'static str) -> Result<Option<Self>> {
        match self.value(name) {
            None => Ok(None),
            Some(DeValue::Table(table)) => {
                Ok(Some(Self { name, table, line: self.line_of(name), ..*self }))
            }
            Some(_) => Err(self.error(name, format!("must be a heading: write [{name}]"))),
        }
    }

    /// One line of text, not empty, without the spaces around it.
    pub fn text(&self, key: &str) -> Result<Option<&'a str>> {
        self.value(key).map(|value| self.as_text(key, value)).transpose()
    }

    /// A list of texts; a single one needs no brackets.
    pub fn texts(&self, key: &str) -> Result<Vec<&'a str>> {
        match self.value(key) {
            Some(DeValue::Array(all)) => {
                all.iter().map(|it| self.as_text(key, it.get_ref())).collect()
            }
            _ => Ok(self.text(key)?.into_iter().collect()),
        }
    }

    /// A shell command, which may run over several lines.
    pub fn command(&self, key: &str) -> Result<Option<&'a str>> {
        match self.value(key) {
            Some(DeValue::String(text)) if !text.trim().is_empty() => Ok(Some(text)),
            _ => self.text(key),
        }
    }

    pub fn path(&self, key: &str) -> Result<Option<PathBuf>> {
        Ok(self.text(key)?.map(|text| match (text.strip_prefix("~/"), std::env::home_dir()) {
            (Some(rest), Some(home)) => home.join(rest),
            _ => self.folder.join(text),
        }))
    }

    pub fn number(&self, key: &str, range: RangeInclusive<u32>) -> Result<Option<u32>> {
        let number = match self.value(key) {
            None => return Ok(None),
            Some(DeValue::Integer(n)) => u32::from_str_radix(n.as_str(), n.radix()).ok(),
            Some(DeValue::String(text)) => text.trim().parse().ok(),
            Some(_) => None,
        };
        number.filter(|number| range.contains(number)).map(Some).ok_or_else(|| {
            let (least, most) = range.into_inner();
            self.error(key, format!("must be a whole number from {least} to {most}"))
        })
    }

    pub fn switch(&self, key: &str) -> Result<Option<bool>> {
        match self.value(key) {
            None => Ok(None),
            Some(DeValue::Boolean(on)) => Ok(Some(*on)),
            Some(_) => Err(self.error(key, "must be true or false, without quotes")),
        }
    }

    pub fn choice<T: Copy>(&self, key: &str, choices: &[(&str, T)]) -> Result<Option<T>> {
        let Some(value) = self.value(key) else { return Ok(None) };
        let text = value.as_str().unwrap_or_default().trim();
        let chosen = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(text));
        chosen.map(|(_, choice)| Some(*choice)).ok_or_else(|| {
            let names: Vec<_> = choices.iter().map(|(name, _)| format!("{name:?}")).collect();
            self.error(key, format!("must be {}", names.join(" or ")))
        })
    }

    /// `advice` continues a sentence that begins with the key.
    pub fn error(&self, key: &str, advice: impl Display) -> ConfigError {
        self.error_at(key, format!("`{key}`{} {advice}", self.place()))
    }

    /// An error on the line of `key`, or else of the heading.
    pub fn error_at(&self, key: &str, advice: impl Into<String>) -> ConfigError {
        ConfigError { file: None, line: self.line_of(key).or(self.line), advice: advice.into() }
    }

    fn place(&self) -> String {
        if self.name == TOP { String::new() } else { format!(" under [{}]", self.name) }
    }

    fn value(&self, key: &str) -> Option<&'a DeValue<'a>> {
        self.table.get(key).map(toml::Spanned::get_ref)
    }

    fn line_of(&self, key: &str) -> Option<usize> {
        self.table.get_key_value(key).map(|(key, _)| line_at(self.text, key.span().start))
    }

    fn as_text(&self, key: &str, value: &'a DeValue<'a>) -> Result<&'a str> {
        match value.as_str().map(str::trim) {
            None => Err(self.error(key, "must be text in quotes")),
            Some("") => Err(self.error(key, "is empty; fill it in or remove it")),
            Some(text) if text.contains(char::is_control) => {
                Err(self.error(key, "has a line break or control character; remove it"))
            }
            Some(text) => Ok(text),
        }
    }

    fn refuse_unknown_keys(&self) -> Result<()> {
        let unknown =
            self.table.keys().filter(|key| !keys_of(self.name).any(|it| it == key.get_ref()));
        let Some(key) = unknown.min_by_key(|key| key.span().start) else { return Ok(()) };
        let key: &str = key.get_ref();
        Err(self
            .error_at(key, format!("unknown key `{key}`{}; {}", self.place(), self.suggest(key))))
    }

    fn suggest(&self, key: &str) -> String {
        let key = key.to_lowercase();
        if ["password", "pass", "passwd", "token"].contains(&key.as_str()) {
            return "keep the secret in a file, and name that in `password_file` under [imap] \
                    and [smtp]"
                .to_owned();
        }
        let others = [TOP, "imap", "smtp", "maildir"].into_iter().filter(|name| *name != self.name);
        let homes: Vec<_> = others.filter(|name| keys_of(name).any(|it| it == key)).collect();
        if !homes.is_empty() && !keys_of(self.name).any(|it| it == key) {
            return match homes[..] {
                [TOP] => "move it to the top of the file, above the first [heading]".to_owned(),
                _ => format!("move it under [{}]", homes.join("] or [")),
            };
        }
        let likeness = |known: &str| strsim::jaro_winkler(known, &key);
        match keys_of(self.name).max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
            Some(known) if likeness(known) > 0.8 => format!("did you mean `{known}`?"),
            _ => format!(
                "remove it, or use one of {}",
                keys_of(self.name).collect::<Vec<_>>().join(", ")
            ),
        }
    }
}

fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}
