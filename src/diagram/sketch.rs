//! A scene in a form that can be stored, and drawn later.

use serde::{Deserialize, Serialize};

use super::{Danger, Scene, picture};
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
}

impl Sketch {
    pub fn of(scene: &Scene) -> Self {
        let Scene { game, view, moves, checked, marks, dangers, names, is_preview, .. } =
            scene.clone();
        let (variant, options) = (game.name().into(), game.options().to_vec());
        let position = scene.position.to_owned();
        Self { variant, options, position, view, moves, checked, marks, dangers, names, is_preview }
    }

    /// A PNG. `game` is the one that `variant` and `options` name.
    pub fn draw(self, game: &Game) -> Vec<u8> {
        let Self { position, view, moves, checked, marks, dangers, names, is_preview, .. } = self;
        let plain = Scene::new(game, &position);
        picture(&Scene { view, moves, checked, marks, dangers, names, is_preview, ..plain })
    }
}
