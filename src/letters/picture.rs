//! A letter's picture is drawn as it is sent, so that no drawing is done under the database's write lock.

use std::sync::Arc;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use crate::chess::rules::Rules;
use crate::club::Transaction;
use crate::diagram::Sketch;
use crate::store::LetterBody;

/// Stored as JSON beside a letter's bytes.
#[derive(Serialize, Deserialize)]
pub(super) struct PictureSlot {
    /// Where in the bytes the picture goes.
    pub at: usize,
    pub sketch: Sketch,
}

/// A stored letter with all that is needed to finish it, on any thread.
pub struct Unfinished {
    raw: Vec<u8>,
    picture: Option<(PictureSlot, Arc<Rules>)>,
}

impl Unfinished {
    pub fn new(tx: &Transaction, body: LetterBody) -> Result<Self> {
        let Some(json) = body.picture else { return Ok(Self { raw: body.raw, picture: None }) };
        let slot: PictureSlot = serde_json::from_str(&json)?;
        body.raw.get(..slot.at).context("its picture has no place")?;
        let rules =
            tx.stored_rules(&slot.sketch.variant, slot.sketch.rules_version, &slot.sketch.options)?;
        Ok(Self { raw: body.raw, picture: Some((slot, rules)) })
    }

    /// The same bytes every time, since drawing is exact.
    pub fn finish(&self) -> Vec<u8> {
        let Some((PictureSlot { at, sketch }, rules)) = &self.picture else {
            return self.raw.clone();
        };
        let encoded = data_encoding::BASE64_MIME.encode(&sketch.clone().draw(rules));
        [&self.raw[..*at], encoded.trim_end().as_bytes(), &self.raw[*at..]].concat()
    }
}
