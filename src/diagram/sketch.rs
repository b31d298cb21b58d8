//! A scene in a form that can be stored, and drawn later.

use serde::{Deserialize, Serialize};

use super::picture::captioned;
use super::{Danger, Scene};
use crate::chess::rules::{Position, Rules, Seat, Square};
use crate::language::say;

/// Waiting letters hold these as JSON: add defaulted fields, and change none.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Sketch {
    pub variant: String,
    #[serde(default)]
    pub rules_version: u32,
    pub options: Vec<String>,
    position: Position,
    view: Option<Seat>,
    moves: Vec<(Option<Square>, Square)>,
    checked: Vec<Seat>,
    marks: Vec<Square>,
    #[serde(default)]
    dangers: Vec<(Square, Danger)>,
    names: Vec<String>,
    #[serde(default)]
    is_preview: bool,
    /// Without them, the picture is in English.
    #[serde(default)]
    captions: Option<Captions>,
}

impl Sketch {
    pub fn of(scene: &Scene) -> Self {
        Self {
            variant: scene.rules.name().into(),
            rules_version: scene.rules.rules_version(),
            options: scene.rules.options().to_vec(),
            position: scene.position.to_owned(),
            view: scene.view,
            moves: scene.moves.clone(),
            checked: scene.checked.clone(),
            marks: scene.marks.clone(),
            dangers: scene.dangers.clone(),
            names: scene.names.clone(),
            is_preview: scene.is_preview,
            captions: Some(Captions::of(scene)),
        }
    }

    /// A PNG. `rules` are those that `variant` and `options` name.
    pub fn draw(self, rules: &Rules) -> Vec<u8> {
        let Self { view, moves, checked, marks, dangers, names, is_preview, .. } = self;
        let plain = Scene::new(rules, &self.position);
        let scene = Scene { view, moves, checked, marks, dangers, names, is_preview, ..plain };
        captioned(&scene, &self.captions.unwrap_or_else(|| Captions::of(&scene)))
    }
}

/// Waiting letters hold these as JSON, so that their pictures need no language.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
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
            (scene.with_checks(seat, lang.seat(scene.rules.seat_title(seat))), plight)
        };
        Self {
            seats: scene.rules.seats().map(of_seat).collect(),
            banner: scene.is_preview.then(|| say!(lang, "diagram-preview")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::variants::testing::game;

    #[test]
    fn a_name_plate_counts_checks_where_the_game_does() {
        for (name, title) in [("chess", "White"), ("three-check", "White; checks given: 0 of 3")] {
            let rules = game(name);
            let start = rules.start();
            assert_eq!(Captions::of(&Scene::new(&rules, start.position())).seats[0].0, title);
        }
    }
}
