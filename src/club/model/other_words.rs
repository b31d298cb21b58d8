//! A member's words that are no command. They wait with the question that they caused, as JSON.

use anyhow::Result;
use serde::{Deserialize, Serialize};

use crate::club::Transaction;
use crate::ids::PlayerId;
use crate::text::fold::{fold, shortened};

/// They are stored with the question, and quoted in it.
const MOST_BYTES_KEPT: usize = 8000;
const LONGEST_LINE: usize = 4000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct OtherWords {
    pub unknown: Vec<UnknownLine>,
    /// What goes to the table if he chooses so.
    pub talk: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct UnknownLine {
    pub text: String,
    /// It may be a footer, which is passed over once he has confirmed a mail that has it.
    pub may_be_learnt: bool,
}

impl OtherWords {
    pub fn is_empty(&self) -> bool {
        self.unknown.is_empty() && self.talk.is_empty()
    }

    /// Takes as many as there is room for.
    pub fn add_unknown(&mut self, lines: impl IntoIterator<Item = UnknownLine>) {
        let mut size: usize = self.unknown.iter().map(|it| it.text.len()).sum();
        for line in lines {
            let line = UnknownLine { text: shortened(&line.text, LONGEST_LINE), ..line };
            if size < MOST_BYTES_KEPT && !self.unknown.contains(&line) {
                size += line.text.len();
                self.unknown.push(line);
            }
        }
    }

    pub fn digests(&self, tx: &Transaction) -> Vec<i64> {
        let lines = self.unknown.iter().filter(|it| it.may_be_learnt);
        lines.map(|it| line_digest(tx, &it.text)).collect()
    }

    /// For a mail that he has confirmed.
    pub fn learn(&self, tx: &Transaction, player: PlayerId) -> Result<()> {
        tx.store.add_familiar_lines(player, &self.digests(tx))
    }
}

/// Digests are stored, so this must give the same number in every release.
pub fn line_digest(tx: &Transaction, line: &str) -> i64 {
    tx.secret.derive(fold(line).to_lowercase().replace(' ', "").as_bytes(), "line")
}
