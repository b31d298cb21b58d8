//! The secretary looks after people.

mod announcements;
mod following;
mod messages;
mod records;
mod retiring;
mod sharing;
mod weekly;

use super::*;
use crate::club::secretary::{self, departures};
use crate::game::SeatFate;
use crate::store::Player;

impl TestClub {
    pub fn retire(&mut self, name: &str, fate: SeatFate, is_quiet: bool) -> Vec<Letter> {
        self.decide(|tx| departures::retire(tx, name, fate, is_quiet));
        self.serve()
    }

    /// Adds a member at the address of `with`.
    pub fn share(&self, name: &str, with: &str) {
        self.decide(|tx| secretary::add_sharing(tx, name, &Self::address(with)));
    }

    pub fn member(&self, name: &str) -> Player {
        self.store.player_named(name).unwrap().unwrap()
    }

    /// The last letter about a game that is marked as for this one of two who share a mailbox.
    pub fn latest_for(&self, name: &str, game: GameId) -> Letter {
        let tag = format!(", for {name} [#{game}]");
        self.sent.iter().rfind(|letter| letter.subject.ends_with(&tag)).unwrap().clone()
    }

    pub(super) fn announce(
        &mut self,
        to: Option<&str>,
        words: &str,
    ) -> anyhow::Result<Vec<Letter>> {
        let (to, subject, words) = (to, "News".into(), words.into());
        self.mailroom
            .decide(|tx| crate::club::secretary::announcements::announce(tx, to, subject, words))?;
        Ok(self.serve())
    }
}
