//! A scene in a form that can be stored, and drawn later.

use serde::{Deserialize, Serialize};

use super::captions::Captions;
use super::picture::captioned;
use super::{Danger, Scene};
use crate::chess::rules::{Game, Position, Seat, Square};

/// Waiting letters hold these as JSON: add defaulted fields, and change none.
#[derive(Clone, Serialize, Deserialize)]
pub struct Sketch {
    pub variant: String,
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
        let Scene { game, view, moves, checked, marks, dangers, names, is_preview, .. } =
            scene.clone();
        let (variant, options) = (game.name().into(), game.options().to_vec());
        let (position, captions) = (scene.position.to_owned(), Some(Captions::of(scene)));
        Self {
            variant,
            options,
            position,
            view,
            moves,
            checked,
            marks,
            dangers,
            names,
            is_preview,
            captions,
        }
    }

    /// A PNG. `game` is the one that `variant` and `options` name.
    pub fn draw(self, game: &Game) -> Vec<u8> {
        let Self {
            position,
            view,
            moves,
            checked,
            marks,
            dangers,
            names,
            is_preview,
            captions,
            ..
        } = self;
        let plain = Scene::new(game, &position);
        let scene = Scene { view, moves, checked, marks, dangers, names, is_preview, ..plain };
        captioned(&scene, &captions.unwrap_or_else(|| Captions::of(&scene)))
    }
}
