//! The board that a letter shows: in text, as a picture and as a page.

use std::sync::Arc;

use super::Narrator;
use super::board_letter::{BoardLetter, last};
use crate::chess::rules::{Rules, Seat};
use crate::club::{Answer, GameView, Note};
use crate::diagram::page::BoardLink;
use crate::diagram::{self, Scene, Sketch};
use crate::language::say;
use crate::store::{LetterFormat, View};

/// The board page for one letter. Its ticket is added when the letter is sealed.
#[derive(Clone)]
pub struct BoardPage {
    pub link: BoardLink,
    /// The label of the button that opens it, and the club's site.
    pub button: Option<(String, String)>,
    /// The name of the file in which it is attached, and the game's rules.
    pub file: Option<(String, Arc<Rules>)>,
}

#[derive(Clone)]
pub struct Drawn {
    pub diagram: String,
    /// With its width in pixels.
    pub picture: Option<(Sketch, u32)>,
}

impl Drawn {
    pub(super) fn new(scene: &Scene, with_picture: bool) -> Self {
        let picture = with_picture.then(|| (Sketch::of(scene), diagram::picture_size(scene).0));
        Self { diagram: diagram::diagram(scene), picture }
    }
}

impl<'a> BoardLetter<'a> {
    pub fn board(&self) -> Drawn {
        let (shown, state) = (self.shown(), &self.game.state);
        let moves = match &self.receipt.preview {
            Some(preview) => last(&preview.recent, preview.ply.saturating_sub(state.ply) as usize),
            None => last(self.moves(), state.chairs.len()),
        };
        let mut scene = shown.scene(self.view(), moves);
        scene.is_preview = self.receipt.preview.is_some();
        scene.is_familiar = !self.is_full();
        scene.marks = self.receipt.marks.clone();
        scene.dangers = shown.danger_marks(self.shows_threats());
        Drawn::new(&scene, self.reader.settings().format == LetterFormat::Html)
    }

    /// The seat whose side is at the bottom.
    fn view(&self) -> Option<Seat> {
        let player = self.reader.player.filter(|player| player.settings.view == View::Mine);
        self.game.state.seat_of(player?.id)
    }

    /// It shows the real board, so a preview has no button for it.
    pub(super) fn page(&self) -> Option<BoardPage> {
        let (reader, GameView { id, rules, state, .. }) = (self.reader, self.game);
        let is_linked = state.to_move().is_some() && self.receipt.preview.is_none();
        let site = reader.config.site_url.clone().filter(|_| is_linked);
        let button = site.map(|site| (say!(reader.lang, "button-page"), site));
        let is_attached = self.has_note(|note| matches!(note, Note::Answer(Answer::Page)));
        let file = is_attached
            .then(|| (say!(reader.lang, "file-of-game", number = id.0) + ".html", rules.clone()));
        let link = || self.narrator().link(self.view(), *id);
        (button.is_some() || file.is_some()).then(|| BoardPage { link: link(), button, file })
    }

    /// For the board that the letter draws, which may be a preview.
    pub(super) fn shown(&self) -> Narrator<'a> {
        let state = self.receipt.preview.as_ref().unwrap_or(&self.game.state);
        Narrator { state, ..self.narrator() }
    }

    pub(super) fn has_note(&self, is_wanted: impl Fn(&Note) -> bool) -> bool {
        self.receipt.notes.iter().any(is_wanted)
    }

    pub(super) fn shows_threats(&self) -> bool {
        self.has_note(|note| matches!(note, Note::Answer(Answer::Threats)))
            || self.reader.settings().threats && self.game.state.to_move().is_some()
    }
}
