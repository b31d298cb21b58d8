//! Verifying the database, replaying every game and working the ratings out again.

use anyhow::{Context, Result, ensure};

use crate::club::games::ratings;
use crate::club::{Club, LoadedGame};
use crate::game::{GameState, PlayedLine, ReplayFault, replay};
use crate::ids::GameId;
use crate::language::{Worded, english};
use crate::parallel;
use crate::store::StoredLog;

#[derive(Default, serde::Serialize)]
pub struct CheckReport {
    pub games: usize,
    pub errors: Vec<String>,
    pub warnings: Vec<String>,
}

/// `progress` is told the games done, and how many there are in all.
pub fn check(club: &Club, progress: impl Fn(usize, usize)) -> Result<CheckReport> {
    let (tx, store) = (club.tx(), &club.store);
    let mut report = CheckReport { errors: store.damage()?, ..CheckReport::default() };
    let all = store.all_games()?;
    let load = |&id: &GameId| {
        let game = store.snapshot(|| {
            let stored = store.game(id)?;
            Ok((stored.event_count, LoadedGame::of(&tx, id, stored)?, store.stored_log(id)?))
        });
        (id, game)
    };
    let work = |(id, game): (_, Result<_>)| {
        (id, game.and_then(|(count, game, log)| check_game(count, &game, &log)))
    };
    parallel::in_batches(all.iter().map(load), work, |checked| {
        report.games += checked.len();
        for (id, found) in checked {
            match found {
                Ok(None) => {}
                Ok(Some(change)) => {
                    report.warnings.push(format!("game {id}, played under earlier rules: {change}"))
                }
                Err(error) => report.errors.push(format!("game {id}: {error:#}")),
            }
        }
        progress(report.games, all.len());
        Ok(())
    })?;
    if !report.errors.is_empty() {
        return Ok(report);
    }
    for variant in &tx.library()?.names() {
        let agree = store.dry_run(|| {
            let kept = store.ratings(variant)?;
            ratings::recompute(&tx, variant)?;
            Ok(kept == store.ratings(variant)?)
        })?;
        if !agree {
            report
                .errors
                .push(format!("the ratings of {variant} are not what its games add up to"));
        }
    }
    Ok(report)
}

/// Returns where the game differs from today's rules, if it was played under earlier ones. Any other fault is an error.
fn check_game(event_count: u32, game: &LoadedGame, log: &StoredLog) -> Result<Option<String>> {
    let log = log.read()?;
    ensure!(event_count as usize == log.len(), "events are missing from its log");
    ensure!(
        GameState::from_log(&log).as_ref() == Some(game.state()),
        "its saved state is not what its log adds up to"
    );
    let line = PlayedLine::new(log.into_iter().map(|entry| entry.event))
        .context("its log has no beginning")?;
    let replayed = replay(&game.update.rules, &game.state().setup.start, &line);
    let Err(ReplayFault { ply, plain, misread }) = replayed else {
        return Ok(None);
    };
    let difference = match misread {
        Some(misread) => format!("ply {ply}, {plain}, is not legal: {}", misread.words(english())),
        None => format!("ply {ply}, {plain}, leads to another position than the log records"),
    };
    ensure!(game.state().setup.rules_version != game.update.rules.rules_version(), difference);
    Ok(Some(difference))
}
