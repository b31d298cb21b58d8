//! Writing the archive.

mod folder;
mod survey;
#[cfg(test)]
mod tests;

use std::path::Path;

use anyhow::Result;
use serde::Serialize;

use self::folder::Folder;
use self::survey::{GameSource, Survey};
use crate::club::{Club, Transaction};
use crate::config::Config;
use crate::language::{Languages, club_file};
use crate::parallel;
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
    let config = &club.config;
    // Only the club's own language stays in memory after this.
    let printer = Printer::new(
        &config.name,
        &seal,
        &Languages::load(config)?,
        &club.tx().library()?,
        sources(config)?,
    )?;
    // The lock comes first, so that a run that had to wait does not publish an older club.
    let mut folder = Folder::open(top)?;
    club.store.snapshot(|| {
        let tx = club.tx();
        let survey = survey::survey(&tx, &seal, &printer, &mut folder)?;
        write_site(&tx, survey, &printer, &mut folder, progress)
    })
}

fn write_site(
    tx: &Transaction,
    survey: Survey,
    printer: &Printer,
    folder: &mut Folder,
    progress: impl Fn(usize, usize),
) -> Result<Published> {
    let mut all = survey.stale_games.len();
    for page in survey.pages(printer) {
        all += usize::from(folder.want(&page.path, &printer.fingerprint_of(&page))?);
    }
    folder.prepare()?;
    progress(0, all);

    // Games go first, so that no list links to a page that is not there yet.
    let (mut games, mut faults) = (survey.catalogue.count(), survey.faults.clone());
    let (club, zone, roll, mut done) = (&tx.config.name, tx.zone, &survey.roll, 0);
    let sources =
        survey.stale_games.iter().map(|&id| (id, GameSource::load(tx, id, roll, printer)));
    let print = |(id, source): (_, Result<GameSource>)| {
        let pages = source.and_then(|source| source.pages(club, zone, roll));
        (id, pages.map(|(fingerprint, page, pgn)| (fingerprint, printer.print(page), pgn)))
    };
    parallel::in_batches(sources, print, |printed| {
        done += printed.len();
        for (id, files) in printed {
            match files {
                Ok((fingerprint, page, pgn)) => {
                    for (path, text) in game_paths(id).iter().zip([page?, pgn]) {
                        folder.write(path, &fingerprint, &text)?;
                    }
                }
                Err(error) => {
                    faults.push(format!("game {id}: {error:#}"));
                    games -= 1;
                    game_paths(id).iter().try_for_each(|path| folder.remove(path))?;
                }
            }
        }
        progress(done, all);
        Ok(())
    })?;
    // The pages are made a second time, since a large club's would not all fit in memory.
    for mut page in survey.pages(printer) {
        let (path, fingerprint) = (page.path.clone(), printer.fingerprint_of(&page));
        if !folder.is_current(&path, &fingerprint)? {
            progress(done, all);
            page.fill_in(&|id| survey.listing(tx, id))?;
            folder.write(&path, &fingerprint, &printer.print(page)?)?;
            done += 1;
        }
    }
    let (files, written, removed) = (folder.finish()?, folder.written, folder.removed);
    Ok(Published { games, files, written, removed, faults })
}

/// Our templates, or the operator's where he has his own.
fn sources(config: &Config) -> Result<Vec<(&'static str, String)>> {
    let source = |&(name, ours): &(&'static str, &str)| {
        let path = config.templates.as_ref().map(|folder| folder.join("archive").join(name));
        Ok((name, path.map_or(Ok(None), |path| club_file(&path))?.unwrap_or_else(|| ours.into())))
    };
    SOURCES.iter().map(source).collect()
}
