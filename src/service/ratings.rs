//! Keeping the ratings in step with the finished games.

use anyhow::Result;
use serde::Serialize;

use super::{Desk, LoadedGame};
use crate::game::{FIRST_RATING, Holder, PlayerId, rate};
use crate::store::RatingChange;
use crate::wording::bullets;

/// One row of a game's rating list.
#[derive(Serialize)]
pub struct Standing {
    #[serde(skip)]
    pub player: PlayerId,
    pub name: String,
    pub rating: f64,
    pub games: u32,
    /// Of his timed turns, in all games.
    pub percent_on_time: Option<u32>,
}

impl Desk<'_> {
    /// A new result is added on. A changed one alters every game after it, so all are worked out again.
    pub(super) fn update_ratings(&self, open: &LoadedGame) -> Result<()> {
        let variant = &open.state().setup.variant;
        match (&open.verdict_before, &open.state().verdict) {
            (None, Some(verdict))
                if !self.store.any_ended_after(variant, verdict.at, open.id)? =>
            {
                self.rate_game(open)
            }
            _ => self.recompute_ratings(variant),
        }
    }

    pub(super) fn recompute_ratings(&self, variant: &str) -> Result<()> {
        self.store.clear_ratings(variant)?;
        self.store
            .finished_games(variant)?
            .into_iter()
            .try_for_each(|game| self.rate_game(&self.open(game)?))
    }

    fn rate_game(&self, open: &LoadedGame) -> Result<()> {
        let (table, variant) = (open.state(), &open.state().setup.variant);
        let rating = |player| Ok(self.store.rating(variant, player)?.unwrap_or(FIRST_RATING));
        let starters = table.chairs.iter().map(|chair| chair.starter.and_then(Holder::player));
        let before: Vec<f64> = starters
            .map(|starter| starter.map_or(Ok(FIRST_RATING), rating))
            .collect::<Result<_>>()?;
        for (player, change) in rate(&open.sitting.rules, table, &before) {
            let before = rating(player)?;
            self.store.add_rating_change(
                open.id,
                variant,
                &RatingChange { player, before, after: before + change },
            )?;
        }
        Ok(())
    }

    pub(super) fn rating_note(&self, open: &LoadedGame) -> Result<Option<String>> {
        let mut lines = Vec::new();
        for RatingChange { player, before, after } in self.store.rating_changes(open.id)? {
            lines.push(format!(
                "{} goes from {before:.0} to {after:.0} ({:+.0}).",
                self.store.player(player)?.name,
                after - before
            ));
        }
        Ok((!lines.is_empty()).then(|| bullets("The ratings:", lines)))
    }

    /// The best first.
    pub fn rating_list(&self, variant: &str) -> Result<Vec<Standing>> {
        let row = |rating: crate::store::Rating| {
            let player = self.store.player(rating.player)?;
            let on_time = u64::from(player.turns_timed.saturating_sub(player.turns_late)) * 100;
            let percent_on_time =
                on_time.checked_div(player.turns_timed.into()).map(|percent| percent as u32);
            Ok(Standing {
                player: player.id,
                name: player.name,
                rating: rating.rating,
                games: rating.games,
                percent_on_time,
            })
        };
        self.store.ratings(variant)?.into_iter().map(row).collect()
    }
}

impl Standing {
    pub fn in_words(&self) -> String {
        let games = if self.games == 1 { "1 game".into() } else { format!("{} games", self.games) };
        let on_time = self
            .percent_on_time
            .map(|percent| format!("; {percent}% of moves on time"))
            .unwrap_or_default();
        format!("{} is rated {:.0} after {games}{on_time}", self.name, self.rating)
    }
}
