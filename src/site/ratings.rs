//! The rating lists.

use std::cmp::Reverse;

use serde_json::{Value, json};

use super::{Page, Roll};
use crate::ids::PlayerId;

pub struct Rated {
    pub player: PlayerId,
    pub rating: i64,
    pub games: u32,
    pub percent_on_time: Option<u32>,
}

pub struct RatingList {
    pub variant: &'static str,
    pub title: &'static str,
    pub rows: Vec<Rated>,
}

impl RatingList {
    /// Equal ratings share a rank.
    fn rank(&self, row: &Rated) -> usize {
        1 + self.rows.iter().filter(|other| other.rating > row.rating).count()
    }

    pub(super) fn entry_of(&self, player: PlayerId) -> Option<Value> {
        let row = self.rows.iter().find(|row| row.player == player)?;
        Some(
            json!({"variant": self.variant, "game": self.title, "rating": row.rating, "games": row.games}),
        )
    }
}

pub fn ratings_page(lists: &[RatingList], roll: &Roll) -> Page {
    let shown = |list: &RatingList| {
        let mut rows: Vec<_> = list.rows.iter().map(|row| (row, roll.person(row.player))).collect();
        rows.sort_by_cached_key(|(row, who)| (Reverse(row.rating), who.sort_key()));
        let rows = rows.into_iter().map(|(row, who)| {
            json!({
                "rank": list.rank(row), "who": who, "rating": row.rating, "games": row.games,
                "on_time": row.percent_on_time.map(|percent| format!("{percent}%")),
            })
        });
        json!({"variant": list.variant, "game": list.title, "rows": rows.collect::<Vec<_>>()})
    };
    let lists: Vec<_> = lists.iter().filter(|list| !list.rows.is_empty()).map(shown).collect();
    Page::new("ratings.html", "ratings", "Ratings", json!({ "lists": lists }))
}
