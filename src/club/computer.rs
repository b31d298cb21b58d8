//! The computer's seats. It searches on a copy of the game, outside any transaction.

use anyhow::Result;

use crate::chess::engine::{self, Level};
use crate::chess::rules::{Move, Seat};
use crate::club::arbiters::cases;
use crate::club::games::Audience;
use crate::club::{Decision, LoadedGame, Transaction, seasons};
use crate::ids::GameId;

pub struct SearchJob {
    game: LoadedGame,
    seat: Seat,
    level: Level,
}

pub struct SearchResult {
    job: SearchJob,
    choice: ComputerChoice,
}

enum ComputerChoice {
    Move(Move),
    Draw { accepts: bool },
}

impl SearchJob {
    /// None if the game does not wait for the computer.
    pub fn load(tx: &Transaction, id: GameId) -> Result<Option<Self>> {
        let game = LoadedGame::load(tx, id)?;
        Ok(game.state().computer_due().map(|(seat, level)| Self { game, seat, level }))
    }

    pub fn game(&self) -> GameId {
        self.game.id
    }

    /// None if the engine finds no move.
    pub fn search(self) -> Option<SearchResult> {
        let (update, seat, level) = (&self.game.update, self.seat, self.level);
        let (rules, board) = (&update.rules, &update.state.board);
        let choice = match update.state.is_offered_draw(seat) {
            true => {
                ComputerChoice::Draw { accepts: engine::accepts_draw(rules, board, seat, level) }
            }
            false => ComputerChoice::Move(engine::choose(rules, board, level, self.game.uid)?),
        };
        Some(SearchResult { job: self, choice })
    }
}

/// The result is dropped if the game has changed during the search.
pub fn take_turn(tx: &Transaction, SearchResult { job, choice }: SearchResult) -> Decision<()> {
    let mut game = LoadedGame::load(tx, job.game())?;
    let (then, now) = (job.game.state(), game.state());
    if (then.version(), then.computer_due(), &then.draw)
        != (now.version(), now.computer_due(), &now.draw)
    {
        return Ok(());
    }
    match choice {
        ComputerChoice::Move(chosen) => game.update.play_computer(chosen),
        ComputerChoice::Draw { accepts: true } => game.update.draw(job.seat)?,
        ComputerChoice::Draw { accepts: false } => game.update.decline(job.seat)?,
    }
    cases::open_if_repeated(tx, &mut game)?;
    Ok(seasons::save_and_advance(tx, game, Audience::Table)?)
}
