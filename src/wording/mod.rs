//! Everything that is written to people: words, boards, templates and MIME. Pure.
//!
//! A template gives plain prose in the small markup of [`markup`]; the text and HTML parts are both made from that.

mod chess;
mod envelope;
mod errors;
mod history;
mod html;
mod league;
mod markup;
mod narrator;
mod negotiation;
mod news;
mod press;
pub mod rulebook;
mod standing;
mod table;

use serde_json::Value;

pub use crate::text::one_line;
pub use envelope::Envelope;
pub use history::{history, legal_moves};
pub use markup::{bullets, quoted, verbatim};
pub use narrator::{Names, Narrator, listed};
pub use news::Interest;
pub use press::{HELP_TOPICS, Renderer, TEMPLATES};
pub use table::TableLetter;

use crate::diagram::Scene;

/// A letter's content, before it has a recipient.
#[derive(Clone, Default)]
pub struct Draft {
    pub template: &'static str,
    pub subject: String,
    pub facts: Value,
    pub board: Option<Drawn>,
    /// Likely answers, as a button's label and the words that it sends.
    pub answers: Vec<(&'static str, String)>,
    /// A PGN file's name and text.
    pub record: Option<(String, String)>,
}

#[derive(Clone)]
pub struct Drawn {
    diagram: String,
    /// The PNG and its width in pixels.
    picture: Option<(Vec<u8>, u32)>,
}

impl Drawn {
    pub fn new(scene: &Scene, with_picture: bool) -> Self {
        let picture = with_picture
            .then(|| (crate::diagram::picture(scene), crate::diagram::picture_size(scene.game).0));
        Self { diagram: crate::diagram::diagram(scene), picture }
    }
}

impl Draft {
    /// A letter about no one game. The tag ends every subject, so that words added after it are known to be the reader's.
    pub fn club(template: &'static str, subject: &str, facts: Value) -> Self {
        Self { template, subject: format!("{subject} [Fourpost]"), facts, ..Self::default() }
    }

    pub fn game(template: &'static str, subject: &str, number: i64, facts: Value) -> Self {
        Self { template, subject: format!("{subject} [#{number}]"), facts, ..Self::default() }
    }

    pub fn asking_yes_or_no(self) -> Self {
        Self { answers: vec![("Answer yes", "yes".into()), ("Answer no", "no".into())], ..self }
    }
}
