//! The computer's seats. It thinks on a snapshot, outside any transaction; a thought that has been overtaken is dropped.

use anyhow::{Context, Result};

use super::{Club, Desk, LoadedGame};
use crate::chess::engine::{self, Level};
use crate::chess::rules::{Move, Seat};
use crate::store::GameId;

pub struct Puzzle {
    open: LoadedGame,
    seat: Seat,
    level: Level,
}

pub struct Thought {
    puzzle: Puzzle,
    choice: Result<Choice>,
}

enum Choice {
    Move(Move),
    Draw { accepts: bool },
}

impl Puzzle {
    pub fn game(&self) -> GameId {
        self.open.id
    }

    pub fn solve(self) -> Thought {
        let (sitting, seat, level) = (&self.open.sitting, self.seat, self.level);
        let (game, state) = (&sitting.rules, &sitting.state.board);
        let choice = super::handle::caught(|| match sitting.is_offered_draw(seat) {
            true => Ok(Choice::Draw { accepts: engine::accepts_draw(game, state, seat, level) }),
            false => Ok(Choice::Move(
                engine::analyse(game, state, level).context("the computer found no move")?.best,
            )),
        });
        Thought { puzzle: self, choice }
    }
}

impl Club {
    /// The next game after `last` that waits for the computer. The wait is in the database, so it outlives a crash.
    pub(super) fn next_puzzle(&self, last: GameId) -> Result<Option<Puzzle>> {
        let Some(game) = self.store.game_for_computer(last)? else { return Ok(None) };
        match self.desk().open(game) {
            Ok(open) => {
                Ok(open.state().computer_due().map(|(seat, level)| Puzzle { open, seat, level }))
            }
            Err(error) => self.on_game(game, |_| Err(error)),
        }
    }

    pub(super) fn act_on_thought(&self, thought: Thought) -> Result<()> {
        self.on_game(thought.puzzle.game(), |desk| desk.act_on_thought(thought)).map(drop)
    }
}

impl Desk<'_> {
    fn act_on_thought(&self, Thought { puzzle, choice }: Thought) -> Result<()> {
        let mut open = self.open(puzzle.game())?;
        let (then, now) = (puzzle.open.state(), open.state());
        if (then.stamp(), then.computer_due(), &then.draw)
            != (now.stamp(), now.computer_due(), &now.draw)
        {
            return Ok(());
        }
        match choice? {
            Choice::Move(chosen) => open.sitting.play_computer(chosen),
            Choice::Draw { accepts: true } => open.sitting.draw(puzzle.seat)?,
            Choice::Draw { accepts: false } => open.sitting.decline(puzzle.seat)?,
        }
        self.commit(open)
    }
}
