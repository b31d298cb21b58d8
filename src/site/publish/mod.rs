//! Writing the archive.

mod folder;
mod survey;
#[cfg(test)]
mod tests;

use std::collections::HashSet;

use std::path::Path;

use anyhow::Result;
use serde::Serialize;

use self::folder::Folder;
use self::survey::Survey;
use crate::club::{Club, Transaction};
use crate::config::Config;
use crate::mail::own_template;
use crate::site::{Printer, SOURCES, Seal, game_paths};

#[derive(Debug, Serialize)]
pub struct Published {
    pub games: usize,
    pub files: usize,
    pub written: usize,
    pub removed: usize,
    /// Why games had to be left out. They do not hold up the others.
    pub faults: Vec<String>,
}

/// Brings the archive in `top` up to date. `progress` is told pages done and in all.
pub fn publish(club: &Club, top: &Path, progress: impl Fn(usize, usize)) -> Result<Published> {
    let seal = Seal::new(&club.store.secret()?);
    let printer = Printer::new(&club.config.name, &seal, sources(&club.config)?)?;
    // The lock comes first, so that a run that had to wait does not publish an older club.
    let mut folder = Folder::open(top)?;
    club.store.snapshot(|| {
        let tx = club.tx();
        write_site(&tx, survey::survey(&tx, &seal, &printer)?, &printer, &mut folder, progress)
    })
}

fn write_site(
    tx: &Transaction,
    survey: Survey,
    printer: &Printer,
    folder: &mut Folder,
    progress: impl Fn(usize, usize),
) -> Result<Published> {
    let Survey { roll, mut games, pages, mut faults } = survey;
    let wanted: HashSet<String> = (games.iter().flat_map(|game| game_paths(game.id)))
        .chain(pages.iter().map(|page| page.path.clone()))
        .collect();
    folder.retain(|path| wanted.contains(path))?;

    let mut shown = games.len();
    games.retain(|game| {
        !game_paths(game.id).iter().all(|path| folder.is_current(path, &game.fingerprint))
    });
    let mut pages: Vec<_> = pages.iter().map(|page| (page, printer.fingerprint_of(page))).collect();
    pages.retain(|(page, fingerprint)| !folder.is_current(&page.path, fingerprint));
    let game_files: Vec<String> = games.iter().flat_map(|game| game_paths(game.id)).collect();
    let other_files = pages.iter().map(|(page, _)| &page.path);
    folder.claim(game_files.iter().chain(other_files).map(String::as_str))?;

    // Games go first, so that no list links to a page that is not there yet.
    let all = games.len() + pages.len();
    for (done, game) in games.iter().enumerate() {
        progress(done, all);
        let paths = game_paths(game.id);
        match survey::public_game(tx, game, &roll) {
            Ok((page, pgn)) => {
                for (path, text) in paths.iter().zip([printer.print(&page)?, pgn]) {
                    folder.write(path, &game.fingerprint, &text)?;
                }
            }
            Err(error) => {
                faults.push(format!("game {}: {error:#}", game.id));
                shown -= 1;
                paths.iter().try_for_each(|path| folder.remove(path))?;
            }
        }
    }
    for (done, (page, fingerprint)) in (games.len()..).zip(&pages) {
        progress(done, all);
        folder.write(&page.path, fingerprint, &printer.print(page)?)?;
    }
    folder.save()?;
    let (files, written, removed) = (folder.files(), folder.written, folder.removed);
    Ok(Published { games: shown, files, written, removed, faults })
}

/// Our templates, or the operator's where he has his own.
fn sources(config: &Config) -> Result<Vec<(&'static str, String)>> {
    let source = |&(name, ours): &(&'static str, &str)| {
        Ok((name, own_template(config, &format!("archive/{name}"))?.unwrap_or_else(|| ours.into())))
    };
    SOURCES.iter().map(source).collect()
}
