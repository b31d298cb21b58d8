//! The languages that one club has: the shipped ones, with whatever its templates folder adds.

use std::collections::BTreeSet;
use std::sync::Arc;

use anyhow::{Result, bail};

use super::files::{self, Files};
use super::{ENGLISH, Language, english, pages, say};
use crate::club::{ClubLanguages, LanguageName};
use crate::config::Config;

pub struct Languages {
    all: Vec<Arc<Language>>,
    club: Arc<Language>,
    /// The club's templates that replace none of ours.
    pub strays: Vec<String>,
    /// How many of the club's files are in use.
    pub own_files: usize,
}

impl Languages {
    pub fn load(config: &Config) -> Result<Self> {
        let theirs = match &config.templates {
            Some(folder) if folder.is_dir() => files::in_club_folder(folder)?,
            Some(folder) => {
                bail!("templates in the config: there is no folder {}", folder.display())
            }
            None => Files::new(),
        };
        Self::of(&config.language, &theirs)
    }

    /// With no club's files.
    pub fn shipped() -> Result<Self> {
        Self::of(ENGLISH, &Files::new())
    }

    /// `theirs` has the club's files by their paths in its templates folder.
    pub(super) fn of(club_language: &str, theirs: &Files) -> Result<Self> {
        let added = files::fluent_in(theirs).filter_map(|(path, _)| path.split_once('/'));
        let added = added.filter(|(_, name)| !name.contains('/')).map(|(code, _)| code);
        let codes: BTreeSet<&str> =
            added.chain(files::shipped_codes().map(|code| -> &str { code })).collect();
        let Some(&club_code) = codes.iter().find(|code| code.eq_ignore_ascii_case(club_language))
        else {
            bail!(
                "language in the config: there is no language {club_language:?}; choose {}, or add \
                 its folder as docs/secretary/languages.md says",
                english().choices(codes)
            );
        };
        let layouts = files::layouts();
        let is_ours = |path: &str| {
            let has = |files: &Files| files.contains_key(path);
            has(&layouts)
                || has(&english().shipped)
                || path == super::lexicon::COMMANDS
                || path.starts_with("rules/")
        };
        let (mut at_top, mut in_folders, mut strays) = (Vec::new(), Vec::new(), Vec::new());
        for (whole, text) in theirs.iter().filter(|(path, _)| !path.starts_with("archive/")) {
            match whole.split_once('/').filter(|(code, _)| codes.contains(code)) {
                Some((code, path)) if is_ours(path) || path.ends_with(".ftl") => {
                    in_folders.push((Some(code), path, text));
                }
                None if is_ours(whole) && pages::is_template(whole) => {
                    if let Some((line, why)) = pages::fault_in(text) {
                        bail!(
                            "the operator's {whole} is not a valid template at line {line}: {why}"
                        );
                    }
                    // The frame serves every letter. Other templates have words, in the club's language.
                    at_top.push((whole.contains('/').then_some(club_code), whole.as_str(), text));
                }
                _ => strays.push(whole.clone()),
            }
        }
        // What is in a language's own folder comes last, and so counts.
        let own = [at_top, in_folders].concat();
        let language = |code: &str| {
            let its = own.iter().filter(|(only, ..)| only.is_none_or(|only| only == code));
            let files: Files = its.map(|&(_, path, text)| (path.into(), text.clone())).collect();
            match code == ENGLISH && files.is_empty() {
                true => english().clone(),
                false => Arc::new(Language::new(code, files)),
            }
        };
        let all: Vec<_> = codes.into_iter().map(language).collect();
        let club = all.iter().find(|it| it.code == club_code).unwrap_or(english()).clone();
        Ok(Self { all, club, strays, own_files: own.len() })
    }

    /// The same files, for a club that has this language as its own.
    pub fn with_club(self, code: &str) -> Self {
        Self { club: self.or_club(Some(code)).clone(), ..self }
    }

    pub fn all(&self) -> &[Arc<Language>] {
        &self.all
    }

    pub fn club(&self) -> &Arc<Language> {
        &self.club
    }

    /// With whatever the club has reworded.
    pub fn english(&self) -> &Arc<Language> {
        self.or_club(Some(ENGLISH))
    }

    /// The club's language stands in for none, and for one whose folder has gone.
    pub fn or_club(&self, code: Option<&str>) -> &Arc<Language> {
        self.all.iter().find(|it| Some(it.code.as_str()) == code).unwrap_or(&self.club)
    }

    /// What the club must know of them to make its decisions.
    pub fn for_club(&self) -> ClubLanguages {
        let named = |it: &Arc<Language>| LanguageName {
            code: it.code.clone(),
            names: self.all.iter().map(|lang| lang.name_of(it)).collect(),
        };
        ClubLanguages {
            usual: self.club.code.clone(),
            all: self.all.iter().map(named).collect(),
            former_member: say!(self.club, "name-former-member"),
        }
    }
}

impl Language {
    /// What it calls a member who has been forgotten.
    pub fn former_member(&self, id: crate::ids::PlayerId) -> String {
        format!("{} {id}", say!(self, "name-former-member"))
    }

    /// What this language calls another, or itself.
    pub fn name_of(&self, other: &Language) -> String {
        let name = |lang: &Language| say!(lang, "language-name", code = &other.code);
        Some(name(self)).filter(|name| *name != other.code).unwrap_or_else(|| name(other))
    }
}
