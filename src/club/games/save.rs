//! The one path by which a game is saved, with all that must follow from its new events.

use anyhow::Result;

use crate::club::games::tell_table::tell_table;
use crate::club::games::{leave, ratings};
use crate::club::{LoadedGame, Receipt, Transaction};
use crate::game::{Event, SeatFate};
use crate::ids::PlayerId;
use crate::store::{Membership, Store};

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

/// Stores the game and its ratings, and tells its players. It starts no further games, so a change that may end a game
/// goes through [`save_and_advance`](crate::club::seasons::save_and_advance).
pub fn save(tx: &Transaction, game: &mut LoadedGame, audience: Audience) -> Result<()> {
    let seats_anew = |event: &Event| {
        matches!(
            event,
            Event::Opened { .. }
                | Event::Started { .. }
                | Event::Seated { .. }
                | Event::Reopened
                | Event::Returned { .. }
                | Event::TakenBack { .. }
        )
    };
    if game.update.events.iter().any(seats_anew) {
        free_seats_of_former_members(tx.store, game)?;
        leave::stop_clocks_for_absences(tx.store, game)?;
    }
    game.rows.catch_up(&game.update.events)?;
    tx.store.save_game(game.id, &game.update, &game.rows)?;
    count_turns(tx.store, game)?;
    if game.has_new_result() {
        ratings::update(tx, game)?;
    }
    tell_table(tx, game, audience)
}

/// Keeps the figures of how reliably each player moves.
fn count_turns(store: &Store, game: &LoadedGame) -> Result<()> {
    let (state, events) = (game.state(), &game.update.events);
    for event in events {
        match event {
            // A vanished player's turn was counted when his time ran out.
            Event::Moved(ply) if !events.contains(&Event::Returned { seat: ply.record.seat }) => {
                if let Some((player, on_time)) = state.player(ply.record.seat).zip(ply.on_time) {
                    store.count_turn(player, on_time)?;
                }
            }
            Event::Vanished { player: Some(player), timed_out: true, .. } => {
                store.count_turn(*player, false)?
            }
            Event::TimeOutWithdrawn { seat, .. } => {
                state.player(*seat).map_or(Ok(()), |player| store.uncount_late_turn(player))?
            }
            _ => {}
        }
    }
    Ok(())
}

/// For a change that nobody need be told of, and that gives no game a new result.
pub fn save_quietly(tx: &Transaction, mut game: LoadedGame) -> Result<()> {
    save(tx, &mut game, Audience::Nobody)
}

/// A ruling can reopen the game of someone who is no longer a member, or give him his seat back. He gets no letter, so
/// his clock would never run.
pub fn free_seats_of_former_members(store: &Store, game: &mut LoadedGame) -> Result<()> {
    for id in game.state().players_in_turn() {
        let (player, state) = (store.player(id)?, game.state());
        let is_held = |seat: &_| !state.free_seats().contains(seat) && !state.has_left(*seat);
        let still_sits = !player.is_member() && state.seats_of(id).iter().any(is_held);
        if still_sits || player.membership == Membership::Retired {
            game.update.retire(id, SeatFate::Offer);
        }
    }
    Ok(())
}
