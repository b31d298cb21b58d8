//! The one path by which a game is saved, with all that must follow from its new events.

use anyhow::Result;

use crate::club::games::{announce, leave, ratings};
use crate::club::members::departures;
use crate::club::{LoadedGame, Notices, Receipt, Transaction};
use crate::game::Event;
use crate::ids::PlayerId;
use crate::store::Store;

/// Who hears of what has happened.
#[derive(Clone, Copy)]
pub enum Audience<'a> {
    Table,
    /// This player's letter is also the answer to his mail.
    TableAnswering(PlayerId, &'a Receipt),
    /// This player is answered in another letter, so he gets one only if it is now his turn.
    TableExcept(PlayerId),
    Nobody,
}

/// Only seasons call this directly. Everyone else calls [`commit`](crate::club::games::commit).
pub fn save(tx: &Transaction, game: &mut LoadedGame, audience: Audience) -> Result<Notices> {
    let seats_anew = |event: &Event| {
        matches!(
            event,
            Event::Opened { .. } | Event::Started { .. } | Event::Seated { .. } | Event::Reopened
        )
    };
    if game.update.events.iter().any(seats_anew) {
        departures::free_retired_seats(tx.store, game)?;
        leave::stop_clocks_for_absences(tx.store, game)?;
    }
    tx.store.save_game(game.id, &game.update)?;
    count_turns(tx.store, game)?;
    if game.has_new_result() {
        ratings::update(tx, game)?;
    }
    announce::announce(tx, game, audience)
}

/// Keeps the figures of how reliably each player moves.
fn count_turns(store: &Store, game: &LoadedGame) -> Result<()> {
    let events = &game.update.events;
    for event in events {
        match event {
            // A vanished player's turn was counted when his time ran out.
            Event::Moved(ply) if !events.contains(&Event::Returned { seat: ply.record.seat }) => {
                if let (Some(on_time), Some(player)) =
                    (ply.on_time, game.state().player(ply.record.seat))
                {
                    store.count_turn(player, on_time)?;
                }
            }
            Event::Vanished { player: Some(player), timed_out: true, .. } => {
                store.count_turn(*player, false)?
            }
            Event::TimeOutWithdrawn { seat, .. } => game
                .state()
                .player(*seat)
                .map_or(Ok(()), |player| store.uncount_late_turn(player))?,
            _ => {}
        }
    }
    Ok(())
}
