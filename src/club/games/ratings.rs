//! Keeping the ratings in step with the finished games.

use anyhow::Result;

use crate::club::{LoadedGame, Note, RatingRow, Transaction};
use crate::game::{FIRST_RATING, Holder, rate};
use crate::ids::{GameId, PlayerId};
use crate::store::{Rating, RatingChange, Store};

/// A new result is added on. A changed one alters every game after it, so all are worked out again.
pub fn update(tx: &Transaction, game: &LoadedGame) -> Result<()> {
    let variant = &game.state().setup.variant;
    match (&game.verdict_before, &game.state().verdict) {
        (None, Some(_)) if rate(&game.update.rules, game.state(), &[]).is_empty() => Ok(()),
        (None, Some(verdict)) if !tx.store.any_ended_after(variant, verdict.at, game.id)? => {
            rate_game(tx.store, game)
        }
        _ => recompute(tx, variant),
    }
}

/// Gives these players their starting ratings. Any games that they have played are rated again.
pub fn start_from(tx: &Transaction, variant: &str, ratings: &[(PlayerId, f64)]) -> Result<()> {
    for &(player, rating) in ratings {
        tx.store.set_starting_rating(variant, player, rating)?;
    }
    recompute(tx, variant)
}

pub fn recompute(tx: &Transaction, variant: &str) -> Result<()> {
    tx.store.clear_ratings(variant)?;
    let games = tx.store.finished_games(variant)?;
    games.into_iter().try_for_each(|game| rate_game(tx.store, &LoadedGame::load(tx, game)?))
}

fn rate_game(store: &Store, game: &LoadedGame) -> Result<()> {
    let (state, variant) = (game.state(), &game.state().setup.variant);

    let rating = |player| Ok(store.rating(variant, player)?.unwrap_or(FIRST_RATING));
    let starters = state.chairs.iter().map(|chair| chair.starter.and_then(Holder::player));
    let before: Vec<f64> =
        starters.map(|starter| starter.map_or(Ok(FIRST_RATING), rating)).collect::<Result<_>>()?;
    for (player, change) in rate(&game.update.rules, state, &before) {
        let before = rating(player)?;
        let change = RatingChange { player, before, after: before + change };
        store.add_rating_change(game.id, variant, &change)?;
    }
    Ok(())
}

/// None if the game is not rated.
pub fn changes_note(store: &Store, game: GameId) -> Result<Option<Note>> {
    let named =
        |RatingChange { player, before, after }| Ok((store.player(player)?.name, before, after));
    let changes: Vec<_> =
        store.rating_changes(game)?.into_iter().map(named).collect::<Result<_>>()?;
    Ok((!changes.is_empty()).then_some(Note::RatingChanges(changes)))
}

/// The best first. Someone who has left the club with no more than a starting rating is left out.
pub fn list(store: &Store, variant: &str) -> Result<Vec<RatingRow>> {
    let row = |Rating { player, rating, games }| {
        let member = store.player(player)?;
        let on_time = u64::from(member.turns_timed.saturating_sub(member.turns_late)) * 100;
        let percent_on_time =
            on_time.checked_div(member.turns_timed.into()).map(|percent| percent as u32);
        let is_listed = (games > 0 || member.is_member()) && !member.is_guest;
        let row = RatingRow { player, name: member.name, rating, games, percent_on_time };
        Ok(is_listed.then_some(row))
    };
    store.ratings(variant)?.into_iter().map(row).filter_map(Result::transpose).collect()
}
