//! Arbiters who have a mailbox, and no shell.

mod cases;
mod looking;
mod ruling;

use super::*;

/// Neither is a member.
const ARBITERS: &str = "arbiters = [\"Jo March <jo@club.test>\", \"Kim <kim@club.test>\"]";

/// Anna and Ben have played 1. e4 e5 2. Nf3, and Ben disputes it.
fn disputed() -> (TestClub, GameId, Vec<Letter>) {
    let mut club = TestClub::with(ARBITERS);
    let game = club.start("chess", &TWO);
    club.play(game, "e4 e5 Nf3");
    let letters = club.say("Ben", game, "dispute The knight was sent twice");
    (club, game, letters)
}

impl TestClub {
    /// Sends it, is shown it, and says yes. Returns the letters after that.
    #[track_caller]
    fn confirmed(&mut self, name: &str, words: &str) -> Vec<Letter> {
        let shown = self.answer(name, words);
        assert_eq!(readers(&shown), [name], "{words}");
        shown[0].must_say("To go ahead, reply \"yes\"");
        self.answer(name, "yes")
    }

    fn open_case_numbers(&self) -> Vec<i64> {
        self.store.cases(false).unwrap().iter().map(|case| case.id.0).collect()
    }
}
