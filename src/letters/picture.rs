//! A letter's picture is drawn as it is sent, so that no drawing is done under the database's write lock.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::sync::{Arc, OnceLock};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use crate::chess::rules::Rules;
use crate::club::Transaction;
use crate::diagram::Sketch;
use crate::store::LetterBody;

/// Letters with the same picture are queued together, so few need be kept.
const PICTURES_KEPT: usize = 16;

/// Stored as JSON beside a letter's bytes.
#[derive(Serialize, Deserialize)]
pub(super) struct PictureSlot {
    /// Where in the bytes the picture goes.
    pub at: usize,
    pub sketch: Sketch,
}

struct Picture {
    sketch: Sketch,
    rules: Arc<Rules>,
    base64: OnceLock<String>,
}

/// The latest pictures, so that readers who have the same view share one drawing.
#[derive(Default)]
pub struct Pictures(RefCell<VecDeque<Arc<Picture>>>);

impl Pictures {
    fn of(&self, tx: &Transaction, sketch: Sketch) -> Result<Arc<Picture>> {
        let mut kept = self.0.borrow_mut();
        if let Some(same) = kept.iter().find(|it| it.sketch == sketch) {
            return Ok(same.clone());
        }
        let rules = tx.stored_rules(&sketch.variant, sketch.rules_version, &sketch.options)?;
        let picture = Arc::new(Picture { sketch, rules, base64: OnceLock::new() });
        kept.push_front(picture.clone());
        kept.truncate(PICTURES_KEPT);
        Ok(picture)
    }
}

/// A stored letter with all that is needed to finish it, on any thread.
pub struct Unfinished {
    raw: Vec<u8>,
    picture: Option<(usize, Arc<Picture>)>,
}

impl Unfinished {
    pub fn new(tx: &Transaction, pictures: &Pictures, body: LetterBody) -> Result<Self> {
        let Some(json) = body.picture else { return Ok(Self { raw: body.raw, picture: None }) };
        let PictureSlot { at, sketch } = serde_json::from_str(&json)?;
        body.raw.get(..at).context("its picture has no place")?;
        Ok(Self { raw: body.raw, picture: Some((at, pictures.of(tx, sketch)?)) })
    }

    /// The same bytes every time, since drawing is exact.
    pub fn finish(&self) -> Vec<u8> {
        let Some((at, picture)) = &self.picture else { return self.raw.clone() };
        let draw =
            || data_encoding::BASE64_MIME.encode(&picture.sketch.clone().draw(&picture.rules));
        let encoded = picture.base64.get_or_init(draw).trim_end();
        [&self.raw[..*at], encoded.as_bytes(), &self.raw[*at..]].concat()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::{FOUR, TestClub};

    #[test]
    fn readers_with_one_view_share_one_picture() {
        let mut club = TestClub::new();
        FOUR[1..].iter().for_each(|name| drop(club.say_to_club(name, "set view fixed")));
        let (last, pictures) = (club.store.last_letter_id().unwrap(), Pictures::default());
        club.start("four-handed", &FOUR);
        for id in (1..=4).map(|later| crate::ids::LetterId(last.0 + later)) {
            Unfinished::new(&club.tx(), &pictures, club.store.letter_body(id).unwrap().unwrap())
                .unwrap();
        }
        assert_eq!(pictures.0.borrow().len(), 2);
    }
}
