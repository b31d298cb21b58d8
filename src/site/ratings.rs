//! The rating lists.

use serde_json::{Value, json};

use super::page::PER_PAGE;
use super::{Page, Roll};
use crate::ids::PlayerId;
use crate::language::say;

pub struct Rated {
    pub player: PlayerId,
    pub rating: f64,
    pub games: u32,
    pub percent_on_time: Option<u32>,
}

impl Rated {
    fn rounded(&self) -> i64 {
        self.rating.round_ties_even() as i64
    }
}

pub struct RatingList {
    variant: String,
    title: String,
    /// In order of player.
    rows: Vec<Rated>,
}

impl RatingList {
    pub fn new(variant: &str, title: String, mut rows: Vec<Rated>) -> Self {
        rows.sort_unstable_by_key(|row| row.player);
        rows.shrink_to_fit();
        Self { variant: variant.into(), title, rows }
    }

    pub(super) fn players(&self) -> impl Iterator<Item = PlayerId> {
        self.rows.iter().map(|row| row.player)
    }

    pub(super) fn entry_of(&self, player: PlayerId) -> Option<Value> {
        let row = &self.rows[self.rows.binary_search_by_key(&player, |row| row.player).ok()?];
        Some(
            json!({"variant": self.variant, "game": self.title, "rating": row.rounded(), "games": row.games}),
        )
    }
}

/// Each page holds the same stretch of every list that is long enough.
pub fn ratings_pages(lists: &[RatingList], roll: &Roll) -> impl Iterator<Item = Page> {
    let mut lists: Vec<(_, Vec<_>)> =
        lists.iter().map(|list| (list, list.rows.iter().collect())).collect();
    for (_, rows) in &mut lists {
        rows.sort_by(|one, other| {
            let by_rating = other.rating.total_cmp(&one.rating);
            by_rating.then_with(|| roll.tie_order(&[one.player], &[other.player]))
        });
    }
    let longest = lists.iter().map(|(_, rows)| rows.len()).max().unwrap_or(0);
    let title = say!(roll.lang, "archive-ratings");
    Page::series("ratings.html".into(), "ratings", title, longest, move |skip| {
        let shown = lists.iter().filter(|(_, rows)| rows.len() > skip).map(|(list, ranked)| {
            let rows = (1..).zip(ranked).skip(skip).take(PER_PAGE).map(|(rank, row): (usize, _)| {
                json!({
                    "rank": rank, "who": roll.person(row.player), "rating": row.rounded(), "games": row.games,
                    "on_time": row.percent_on_time.map(|percent| say!(roll.lang, "archive-percent", percent)),
                })
            });
            json!({"variant": list.variant, "game": list.title, "rows": rows.collect::<Vec<_>>()})
        });
        json!({"lists": shown.collect::<Vec<_>>()})
    })
}
