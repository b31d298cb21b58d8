//! How much a board letter says. A player gets a hundred in a game, so each has only what is new to him.

use super::board_letter::{BoardLetter, last};
use super::letters::Button;
use crate::chess::notation;
use crate::club::Lead;
use crate::game::{Event, MoveRecord, Phase, Source};
use crate::language::say;
use crate::store::Notify;

/// A player's turn letters have the full form for this many rounds.
const FULL_ROUNDS: u32 = 3;
/// He is shown how a move is written, and offered fewer letters, for this many.
const FIRST_ROUNDS: u32 = 2;

impl<'a> BoardLetter<'a> {
    /// Whether it also has the players, their clocks, the captured men and the board's whole legend.
    pub(super) fn is_full(&self) -> bool {
        self.is_asked_in_full()
            || self.game.state.phase != Phase::Playing
            || (self.narrator().is_on_move() && self.rounds_before(0) < FULL_ROUNDS)
    }

    /// Whether any letter that takes its place must be full too.
    pub(super) fn is_asked_in_full(&self) -> bool {
        self.receipt.is_full || self.is_first() || self.carried.is_some_and(|it| it.is_full)
    }

    /// Whether it says how to reply. That helps a reader whose mail we could not use, or whose game has just ended.
    pub(super) fn teaches(&self) -> bool {
        use Lead::{NotPlayed, NothingFound, PassedOn, SeveralMoves, Unsure};
        self.is_full()
            || matches!(
                self.receipt.lead,
                Some(NotPlayed | SeveralMoves | Unsure | NothingFound | PassedOn)
            )
            || self.events.iter().any(|event| matches!(event, Event::Ended(_)))
    }

    /// Another player's deadline is no news after a plain move.
    pub(super) fn tells_deadline(&self) -> bool {
        self.is_full() || self.narrator().is_awaited() || self.moves_made() == 0
    }

    /// The moves that the reader has had no letter about. On his turn he gets all since his own.
    pub(super) fn moves_to_tell(&self) -> &'a [MoveRecord] {
        let (narrator, all) = (self.narrator(), self.moves());
        // No letter goes out before a computer's move.
        let has_missed_some = self.reader.settings().notify != Notify::All
            || all.iter().any(|record| record.source == Source::Computer);
        let since_his = all.iter().rev().take_while(|it| !narrator.is_reader(it.seat)).count();
        let count = match () {
            () if self.is_asked_in_full() || self.carried.is_some() => all.len(),
            () if self.receipt.lead.is_some() => 0,
            () if has_missed_some => all.len(),
            () if narrator.is_awaited() => since_his,
            () => 0,
        };
        last(all, count.max(self.moves_made()))
    }

    /// A paragraph that is given only when it first becomes useful, with any button that acts on it.
    pub(super) fn hint(&self) -> Option<(String, Option<Button>)> {
        let (narrator, lang, state) = (self.narrator(), self.reader.lang, &self.game.state);
        let latest = state.recent.last().filter(|_| self.moves_made() > 0 && state.is_live())?;
        if narrator.is_on_move() {
            let is_first_short = self.rounds_before(0) == FULL_ROUNDS && !self.is_full();
            return is_first_short.then(|| (say!(lang, "hint-board"), None));
        }
        let is_early_move = narrator.is_reader(latest.seat) && self.rounds_before(1) < FIRST_ROUNDS;
        (is_early_move && self.reader.settings().notify == Notify::All).then(|| {
            let line = lang.typed("set notify turn");
            (say!(lang, "hint-notify", line = &line), Some((say!(lang, "button-notify"), line)))
        })
    }

    /// A legal move, to show how one is written.
    pub(super) fn example(&self) -> Option<String> {
        let (rules, board, lang) = (&self.game.rules, &self.game.state.board, self.reader.lang);
        let is_wanted = self.narrator().is_on_move() && self.rounds_before(0) < FIRST_ROUNDS;
        let legal = is_wanted.then(|| board.legal(rules))?.into_iter();
        let example = legal.map(|legal| notation::long(rules, board, legal)).max()?;
        Some(lang.quotation(&lang.played(&example)))
    }

    /// How many whole rounds had been played, so many plies ago.
    fn rounds_before(&self, plies: u32) -> u32 {
        self.game.state.plies_played().saturating_sub(plies) / self.game.rules.seat_count() as u32
    }
}
