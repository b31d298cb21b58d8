//! People who write German, to a club whose own language may be English.

mod arbitrating;
mod joining;
mod playing;
mod whole_game;

use super::*;
use crate::club::secretary;

impl TestClub {
    fn choose_german(&self, name: &str) {
        self.decide(|tx| secretary::set(tx, name, "language", "de"));
    }

    fn language_of(&self, name: &str) -> Option<String> {
        self.store.player_named(name).unwrap().unwrap().settings.language
    }
}
