//! What follows for a game and a member when a letter has gone, has failed or has bounced.

pub mod allowance;
pub mod blame;
pub mod sending_pause;

use anyhow::Result;

use super::arbiters::cases;
use super::evidence::round_trip;
use super::{Alert, LoadedGame, PendingRequest, Transaction, games};
use crate::game::{Event, GameUpdate, Lapse};
use crate::ids::PlayerId;
use crate::store::{Grounds, LetterRow, LetterStatus, Purpose, passing_over_faults};
use crate::text::one_line;

/// The letter has gone, or never will. Its reader's clock runs either way, and a time-out after a
/// failed letter goes to the arbiter.
pub fn letter_is_done(tx: &Transaction, letter: &LetterRow) -> Result<()> {
    if letter.purpose == Purpose::Probe {
        round_trip::note_probe_sent(tx)?;
    }
    tx.store.erase_letter_if_marked(letter.id, tx.now)?;
    let Some(player) = letter.player else { return Ok(()) };
    if let Some(request) = letter.request.filter(|_| letter.queued < tx.now) {
        tx.store.set_request_asked(request, tx.now)?;
    }
    let games = match (letter.game, letter.calls_turn, letter.needed_since) {
        (_, None, None) => Vec::new(),
        (Some(game), ..) => vec![game],
        (None, ..) => tx.store.games_of(player, true)?,
    };
    for id in games {
        let Some(mut game) = passing_over_faults(LoadedGame::load(tx, id))? else { continue };
        start_clock(&mut game.update, player, letter);
        if !game.update.events.is_empty() {
            games::save_quietly(tx, game)?;
        }
    }
    Ok(())
}

fn start_clock(game: &mut GameUpdate, player: PlayerId, letter: &LetterRow) {
    let (turn, told) = (game.state.turn.clone(), game.state.deadline_to_tell());
    // While it waited, the warning that grace has begun was held back too.
    let held_up = match game.state.next_lapse().filter(|_| letter.calls_turn == Some(turn.serial)) {
        Some((Lapse::Deadline(_), due)) if letter.queued <= due => Some(due),
        _ => None,
    };
    if let Some(since) = letter.needed_since.or(held_up) {
        game.excuse_wait(player, since, game.now);
    }
    for seat in turn.uncalled.into_iter().filter(|_| letter.calls_turn == Some(turn.serial)) {
        if game.state.player(seat) == Some(player) {
            game.record(Event::Called { seat });
        }
    }
    // The letter has waited so long that it gives a deadline in the past, and he might give up.
    // A reminder gets no such sequel, or letters that are always slow would keep the clock from ever running.
    let is_outdated = told < Some(game.now) && game.state.deadline_to_tell() > Some(game.now);
    if told.is_some() && is_outdated && turn.reminded != Some(letter.queued) {
        game.record(Event::LetterOwed);
    }
}

/// The letter is given up, and its address is blamed.
pub(super) fn letter_failed(tx: &Transaction, letter: &LetterRow, why: &str) -> Result<()> {
    tx.store.mark_failed(letter.id, why)?;
    letter_is_done(tx, letter)?;
    let (address, reason) = (letter.recipient.clone(), one_line(why));
    if tx.store.player_at(&address)?.is_some() || tx.config.is_operator(&address) {
        return note_bad_address(tx, &address, &reason);
    }
    // Any other stranger's address stays out of the secretary's mail, since he may just have been erased.
    let requests: Vec<PendingRequest> = tx.store.open_requests_to(&address)?;
    let alert = match requests.iter().find_map(PendingRequest::invited) {
        Some(name) => Alert::InvitationFailed { name: name.into(), address, reason },
        None => Alert::LetterFailed { letter: letter.id, reason },
    };
    alert.raise(tx);
    Ok(())
}

/// `letter` is as it was before it bounced.
pub(super) fn letter_bounced(tx: &Transaction, letter: &LetterRow, why: &str) -> Result<()> {
    match letter.status {
        // The server's reply was lost, so the letter was still waiting. It will not be tried again.
        LetterStatus::Waiting => letter_is_done(tx, letter)?,
        LetterStatus::Sent => question_forfeit(tx, letter)?,
        LetterStatus::Failed | LetterStatus::Bounced | LetterStatus::Dropped => {}
    }
    note_bad_address(tx, &letter.recipient, why)
}

/// Mail servers try for days before they give up, so a turn letter can bounce after its reader has forfeited.
fn question_forfeit(tx: &Transaction, letter: &LetterRow) -> Result<()> {
    let (Some(id), Some(player)) = (letter.game, letter.player) else { return Ok(()) };
    let mut game = LoadedGame::load(tx, id)?;
    let was_last_call =
        letter.calls_turn == Some(game.state().turn.serial) && !game.state().is_live();
    if was_last_call
        && game.update.seat_lost_by(player).is_some()
        && tx.store.open_case_of(id, Some(player))?.is_none()
    {
        return cases::open(tx, &mut game, Some(player), Grounds::LateBounce, "", None);
    }
    Ok(())
}

/// Marks a member's address and tells the operator. Letters still go there, since the fault may pass.
fn note_bad_address(tx: &Transaction, address: &str, reason: &str) -> Result<()> {
    tx.store.set_bounced(address, Some(tx.now))?;
    report_bad_address(tx, address, reason)
}

/// The operator hears of any member's address but his own.
fn report_bad_address(tx: &Transaction, address: &str, reason: &str) -> Result<()> {
    if let Some(player) = tx.store.player_at(address)?.filter(|_| !tx.config.is_operator(address)) {
        Alert::Bounced { name: player.name, address: address.into(), reason: reason.into() }
            .raise(tx);
    }
    Ok(())
}
