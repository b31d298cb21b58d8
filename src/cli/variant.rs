//! The games that can be played, and a club's own files.

use std::ffi::OsString;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context as _, Result, anyhow, ensure};
use clap::Subcommand;
use serde_json::json;

use super::context::Context;
use super::files::Input;
use super::playtest::Playtest;
use super::terminal::columns;
use crate::chess::rules::Provenance;
use crate::chess::variants::{
    self, Definition, Fault, FileProblem, Ini, LARGEST_FILE, Library, option_names,
};
use crate::club::Club;
use crate::text::{self, printable};
use crate::wording::{file_fault, import_error};

#[derive(Subcommand)]
pub enum VariantCommand {
    /// List the games that can be played
    List,
    /// Print a game's file
    Show {
        name: String,
        /// An earlier version of one of the club's own
        #[arg(long, value_name = "N")]
        version: Option<u32>,
    },
    /// Name each fault in a game's file, and verify the counts of moves that it states
    Check { file: Input },
    /// Have the computer play a game against itself, and report on its balance, its men and its array
    Playtest(Playtest),
    /// Add a game to the club, under its file's name; a changed file makes a new version
    Add { file: Input },
    /// Print a section of a Fairy-Stockfish variants.ini as a game's file, or list which sections would come in
    Import { file: Input, name: Option<String> },
}

/// The file, if a game is named by its path.
pub fn as_file(game: &str) -> Option<Input> {
    let is_path = game.to_lowercase().ends_with(".toml") || game.contains('/');
    is_path.then(|| OsString::from(game).into())
}

/// The club's, if there is a config.
pub fn library(context: &Context) -> Result<Library> {
    if context.has_config() { context.club()?.tx().library() } else { Ok(Library::default()) }
}

/// The game's name, and the file's text.
fn opened(file: &Input) -> Result<(String, String)> {
    // Enough for the largest file in any encoding, and to show that a file is larger.
    let (bytes, path) = (file.read_at_most(4 * LARGEST_FILE as u64)?, &file.path);
    let name = variants::name_for(&path.file_stem().unwrap_or_default().to_string_lossy());
    ensure!(
        !name.is_empty(),
        "a game is named after its file, so give {} a name with letters in it",
        path.display()
    );
    Ok((name, text::decode(&bytes).replace("\r\n", "\n")))
}

fn refusal(path: &Path, faults: &[Fault]) -> anyhow::Error {
    let lines = faults.iter().map(|fault| format!("\n  {}", file_fault(fault)));
    anyhow!("{} cannot be played:{}", path.display(), String::from_iter(lines))
}

pub fn read(context: &Context, file: &Input) -> Result<Arc<Definition>> {
    let (name, text) = opened(file)?;
    let mut read = Library::default().read(&name, &text);
    if let Err(faults) = &read
        && let [Fault { problem: FileProblem::UnknownParent(_), .. }] = faults[..]
    {
        read = library(context)?.read(&name, &text);
    }
    read.map_err(|faults| refusal(&file.path, &faults))
}

/// Gives the game, and whether the club lacked it as it now stands.
pub fn add(club: &Club, file: &Input) -> Result<(Arc<Definition>, bool)> {
    let (name, text) = opened(file)?;
    let library = club.tx().library()?;
    let game = library.read(&name, &text).map_err(|faults| refusal(&file.path, &faults))?;
    // Each way of naming a game must lead to that game alone.
    for called in game.names() {
        let rival = library
            .games()
            .find(|it| it.is_called(called) && (it.name != name || it.source != Provenance::Own));
        if let Some(rival) = rival {
            anyhow::bail!(
                "{called:?} already names {}; give the file or its title another name",
                rival.title
            );
        }
    }
    if let Some(same) = library.games().find(|it| it.name == name && it.keys == game.keys) {
        return Ok((same.clone(), false));
    }
    club.store.add_variant(&game, &text)?;
    Ok((game, true))
}

impl VariantCommand {
    pub fn run(self, context: &Context) -> Result<()> {
        match self {
            Self::List => {
                let library = library(context)?;
                let whose = |game: &Definition| match game.source {
                    Provenance::Own => format!("the club's, version {}", game.version),
                    _ => String::new(),
                };
                let as_json = |it: &Arc<Definition>| json!({"name": it.name, "title": it.title, "credit": it.credit(), "version": it.version, "own": it.source == Provenance::Own, "options": option_names(it)});
                let rows = library.games().map(|it| [it.name.clone(), it.title.clone(), whose(it)]);
                context.show(&Vec::from_iter(library.games().map(as_json)), || {
                    columns(["Name", "Title", ""], rows)
                })
            }
            Self::Show { name, version } => {
                let game = library(context)?.find(&name)?.clone();
                let version = version.unwrap_or(game.version);
                let file = match game.source {
                    Provenance::Own => context.club()?.store.variant_file(&game.name, version)?,
                    _ => variants::shipped_text(&game.name)
                        .filter(|_| version == game.version)
                        .map(Into::into),
                };
                let file =
                    file.with_context(|| format!("{} has no version {version}", game.name))?;
                context.show(&json!({"name": game.name, "version": version, "file": file}), || {
                    printable(&file)
                })
            }
            Self::Check { file } => {
                let game = read(context, &file)?;
                let rules = variants::compile(&game, &[])?;
                let (seats, moves) = (rules.seat_count(), rules.start().legal(&rules).len());
                context.done(format!("{} can be played. It has {seats} seats, and the first player has {moves} moves.", game.title))
            }
            Self::Playtest(playtest) => playtest.run(context),
            Self::Import { file, name } => {
                let text = text::decode(&file.read()?);
                let ini = Ini::parse(&text);
                if let Some(name) = name {
                    let game = ini.import(&name).map_err(|error| {
                        anyhow!("{name} cannot be imported: {}", import_error(&error))
                    })?;
                    return context.show(&json!({"name": name, "file": game}), || game.clone());
                }
                let all: Vec<_> = ini
                    .names()
                    .map(|name| (name, ini.import(name).err().as_ref().map(import_error)))
                    .collect();
                ensure!(
                    !all.is_empty(),
                    "{} has no section, such as [name:chess]",
                    file.path.display()
                );
                let rows = all.iter().map(|(name, why)| {
                    [printable(name), why.as_ref().map_or("yes".into(), |why| format!("no: {why}"))]
                });
                let as_json = all.iter().map(|(name, why)| json!({"name": name, "refused": why}));
                context.show(&Vec::from_iter(as_json), || columns(["Section", "Comes in"], rows))
            }
            Self::Add { file } => {
                let (game, is_new) = add(&context.club()?, &file)?;
                let Definition { name, title, version, .. } = &*game;
                context.done(match (is_new, version) {
                    (false, _) => format!("{title} is unchanged, at version {version}."),
                    (true, 1) => format!("Added {title}. Members can now write \"challenge {name}\"."),
                    (true, _) => format!("{title} is now at version {version}. Games and seasons that have begun keep their own."),
                })
            }
        }
    }
}
