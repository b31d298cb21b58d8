//! The words in a picture, apart from the players' names.

use serde::{Deserialize, Serialize};

use super::Scene;
use crate::language::say;

/// Waiting letters hold these as JSON, so that their pictures need no language.
#[derive(Clone, Serialize, Deserialize)]
pub struct Captions {
    /// For each seat, its title and what is amiss with it.
    pub(super) seats: Vec<(String, Option<String>)>,
    /// What stands across a preview.
    pub(super) banner: Option<String>,
}

impl Captions {
    pub fn of(scene: &Scene) -> Self {
        let lang = scene.lang;
        let of_seat = |seat| {
            let plight = scene.plight(seat).map(|plight| say!(lang, "diagram-plight", plight));
            (lang.seat(scene.game.seat_title(seat)), plight)
        };
        Self {
            seats: scene.game.seats().into_iter().map(of_seat).collect(),
            banner: scene.is_preview.then(|| say!(lang, "diagram-preview")),
        }
    }
}
