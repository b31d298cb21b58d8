//! The computer's work: its turns, an arbiter's analysis and a player's review. It searches on a copy of the game,
//! outside any transaction.

use anyhow::Result;

use crate::chess::engine::{Analysis, Effort, Engine, Level, SHOWN_LINES, TurningPoint};
use crate::chess::rules::{Move, Seat};
use crate::club::arbiters::{self, cases};
use crate::club::games::Audience;
use crate::club::{
    ArbiterAnswer, ArbiterNote, Consultation, Decision, LoadedGame, Notice, Recipient, Transaction,
    seasons,
};
use crate::game::PlayedLine;
use crate::ids::GameId;

pub struct SearchJob {
    game: LoadedGame,
    task: ComputerTask,
}

enum ComputerTask {
    Turn(Seat, Level),
    Consultation(Consultation, Box<PlayedLine>),
}

pub struct SearchResult {
    job: SearchJob,
    found: ComputerFinding,
}

enum ComputerFinding {
    Move(Move),
    Draw {
        seat: Seat,
        accepts: bool,
    },
    /// None if the game has ended on the board.
    Analysis(Option<Analysis>),
    Review(Vec<TurningPoint>),
}

impl SearchJob {
    /// None if the game does not wait for the computer.
    pub fn load(tx: &Transaction, id: GameId) -> Result<Option<Self>> {
        let game = LoadedGame::load(tx, id)?;
        let task = match (tx.store.first_consultation(id)?, game.state().computer_due()) {
            (Some(asked), _) => ComputerTask::Consultation(asked, Box::new(game.line(tx.store)?)),
            (None, Some((seat, level))) => ComputerTask::Turn(seat, level),
            (None, None) => return Ok(None),
        };
        Ok(Some(Self { game, task }))
    }

    pub fn game(&self) -> GameId {
        self.game.id
    }

    /// None if the engine finds no move.
    pub fn search(self) -> Option<SearchResult> {
        let (engine, state) = (Engine::new(&self.game.update.rules), self.game.state());
        let found = match self.task {
            ComputerTask::Turn(seat, level) if state.is_offered_draw(seat) => {
                let accepts = engine.accepts_draw(&state.board, seat, level);
                ComputerFinding::Draw { seat, accepts }
            }
            ComputerTask::Turn(_, level) => {
                ComputerFinding::Move(engine.choose(&state.board, level, self.game.uid)?)
            }
            ComputerTask::Consultation(Consultation::Analysis { level, .. }, _) => {
                let effort = Effort::Nodes(level.nodes());
                ComputerFinding::Analysis(engine.analyse(&state.board, effort, SHOWN_LINES))
            }
            ComputerTask::Consultation(Consultation::Review(_), ref line) => {
                let boards = [&line.start].into_iter().chain(line.plies.iter().map(|it| &it.board));
                ComputerFinding::Review(engine.turning_points(&Vec::from_iter(boards)))
            }
        };
        drop(engine);
        Some(SearchResult { job: self, found })
    }
}

/// The result is dropped if the game has changed during the search, which is then made again.
pub fn finish(tx: &Transaction, SearchResult { job, found }: SearchResult) -> Decision<()> {
    let mut game = LoadedGame::load(tx, job.game())?;
    let (then, now) = (job.game.state(), game.state());
    if (then.version(), then.computer_due(), &then.draw)
        != (now.version(), now.computer_due(), &now.draw)
    {
        return Ok(());
    }
    match (job.task, found) {
        (ComputerTask::Consultation(asked, _), found) => {
            return Ok(answer(tx, &game, asked, found)?);
        }
        (_, ComputerFinding::Move(chosen)) => game.update.play_computer(chosen),
        (_, ComputerFinding::Draw { seat, accepts: true }) => game.update.draw(seat)?,
        (_, ComputerFinding::Draw { seat, accepts: false }) => game.update.decline(seat)?,
        (_, ComputerFinding::Analysis(_) | ComputerFinding::Review(_)) => return Ok(()),
    }
    cases::open_if_repeated(tx, &mut game)?;
    Ok(seasons::save_and_advance(tx, game, Audience::Table)?)
}

/// Since he asked, a game may have been reopened, or an arbiter have taken a seat in it. Then he gets no help.
fn answer(
    tx: &Transaction,
    game: &LoadedGame,
    asked: Consultation,
    found: ComputerFinding,
) -> Result<()> {
    if !tx.store.take_consultation(game.id, &asked)? {
        return Ok(());
    }
    match (asked, found) {
        (Consultation::Analysis { key, .. }, ComputerFinding::Analysis(Some(analysis))) => {
            let Some(arbiter) = key.holder(tx) else { return Ok(()) };
            if !arbiters::sits_in(tx.store, &arbiter, game.state())? {
                let case = key.case(tx, game.id)?.map(|it| it.id);
                let notes = vec![ArbiterNote::Analysis(Box::new(analysis))];
                let answer =
                    ArbiterAnswer { key: Some(key), case, game: game.view(tx.store)?, notes };
                tx.tell(Recipient::address(&arbiter.address), answer.into());
            }
        }
        (Consultation::Review(player), ComputerFinding::Review(points)) => {
            let player = tx.store.player(player)?;
            if player.is_member() && !game.state().is_live() {
                let score = Box::new(game.score(tx.store)?);
                tx.tell(Recipient::member(&player), Notice::Review { score, points });
            }
        }
        _ => {}
    }
    Ok(())
}
