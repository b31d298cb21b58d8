//! The club's part in a restore, while the mail since the backup is handled again, and afterwards.

mod finish;
mod witness;

use anyhow::Result;
use serde::{Deserialize, Serialize};

pub use finish::{RestoreReport, finish};
pub use witness::{MailFate, Witness, WitnessedGame};

use super::{LoadedGame, Transaction, cases, games, outages, secretary};
use crate::game::{Event, Lapse, OnTimeout, PastLapse};
use crate::ids::GameId;
use crate::store::{Grounds, Player, Store};

/// What a restore knows beside the mailbox.
#[derive(Serialize, Deserialize)]
pub struct RecoveryFacts {
    /// How far the backup went.
    last_event: u32,
    last_game: GameId,
    pub witness: Option<Witness>,
}

impl RecoveryFacts {
    pub fn new(store: &Store, witness: Option<Witness>) -> Result<Self> {
        Ok(Self { last_event: store.last_event_id()?, last_game: store.last_game_id()?, witness })
    }

    pub fn game(&self, uid: u32) -> Option<&WitnessedGame> {
        self.witness.as_ref()?.games.get(&uid)
    }
}

/// No letter is written for what is handled again, but one went then, and started the clock.
pub fn start_clocks(tx: &Transaction, after_event: u32) -> Result<()> {
    for id in tx.store.games_changed_after(after_event)? {
        let mut game = LoadedGame::load(tx, id)?;
        for seat in game.state().turn.uncalled.clone() {
            game.update.record(Event::Called { seat });
        }
        if !game.update.events.is_empty() {
            games::commit_quietly(tx, game)?;
        }
    }
    Ok(())
}

/// For a player whose epoch is found to have been raised. A request that was put to his own
/// address may be from after that, and otherwise has no ticket left that serves.
pub fn revoke_again(tx: &Transaction, player: &Player) -> Result<()> {
    tx.store.close_requests_of(player.id, Some(&player.address))?;
    secretary::end_tickets(tx, player).map(drop)
}

/// Lets a deadline take effect as it did before, if the game has come to the same board.
pub fn repeat_lapse(tx: &Transaction, id: GameId, past: &PastLapse) -> Result<()> {
    let mut game = LoadedGame::load(tx, id)?;
    let state = game.state();
    let is_open = match past.lapse {
        Lapse::Vacancy(seat) => state.free_seats().contains(&seat),
        Lapse::Timeout(seat) | Lapse::Deadline(seat) => {
            state.awaited().contains(&seat) && state.player(seat).is_some()
        }
        Lapse::Invitation | Lapse::Negotiation => state.is_live() && !state.is_paused(),
    };
    // A restore that was cut short comes here twice, perhaps with a substitute in the seat by then.
    if is_open && state.version() == past.board && state.turn.began < past.judged {
        game.update.lapse(past.lapse);
        games::commit_quietly(tx, game)?;
    }
    Ok(())
}

/// What the mailbox shows of a game, beyond the board that it has reached.
#[derive(Clone, Copy, PartialEq)]
pub enum LaterBoard {
    None,
    /// The mail in hand answers a later board.
    Reached,
    /// A mail still to come does.
    ToCome,
}

/// For a game of which nothing is known but its mail, when a mail about it comes after a deadline.
/// The server may have been down, so no seat is taken from anyone.
pub fn meet_deadlines(tx: &Transaction, id: GameId, later: LaterBoard) -> Result<()> {
    let mut game = LoadedGame::load(tx, id)?;
    let on_timeout = game.state().setup.control.on_timeout;
    while let Some((lapse, _)) = game.state().next_lapse().filter(|&(_, due)| due < tx.now) {
        match (lapse, later) {
            (Lapse::Deadline(_), _)
            | (Lapse::Invitation, LaterBoard::None)
            | (Lapse::Negotiation, LaterBoard::Reached) => game.update.lapse(lapse),
            // The pause holds his late move until the arbiter has decided.
            (Lapse::Timeout(_), LaterBoard::None) if on_timeout != OnTimeout::Substitute => {
                // The arbiters are told when the restore ends.
                let _ = cases::open(tx, &mut game, None, Grounds::RestoredLate, None)?;
            }
            // The game went on, so he must have been given time back.
            (Lapse::Timeout(_), LaterBoard::ToCome) if on_timeout == OnTimeout::Forfeit => {
                let since = game.state().turn.since.unwrap_or(tx.now);
                outages::excuse(&mut game, since, tx.now);
                break;
            }
            _ => break,
        }
    }
    if game.update.events.is_empty() { Ok(()) } else { games::commit_quietly(tx, game) }
}
