//! What follows for a game and a member when a letter has gone, has failed or has bounced.

use anyhow::Result;

use super::{Alert, LoadedGame, Notices, Transaction, cases, games};
use crate::game::Event;
use crate::store::{Grounds, LetterRow, LetterStatus, Membership, is_machine_fault};
use crate::text::one_line;

/// The letter has gone, or never will. Its turn's clock starts either way, and a time-out after a
/// failed letter goes to the arbiter.
pub fn letter_is_done(tx: &Transaction, letter: &LetterRow) -> Result<()> {
    let Some(player) = letter.player else { return Ok(()) };
    if let (Some(id), Some(serial)) = (letter.game, letter.calls_turn) {
        let mut game = match LoadedGame::load(tx, id) {
            Err(error) if !is_machine_fault(&error) => return Ok(()),
            loaded => loaded?,
        };
        let turn = game.state().turn.clone();
        for seat in turn.uncalled.into_iter().filter(|_| turn.serial == serial) {
            if game.state().player(seat) == Some(player) {
                game.update.record(Event::Called { seat });
            }
        }
        if !game.update.events.is_empty() {
            games::commit_quietly(tx, game)?;
        }
    } else if letter.game.is_none() && tx.store.player(player)?.membership == Membership::Forgotten
    {
        tx.store.forget_letter(letter.id)?;
    }
    Ok(())
}

/// The letter is given up, and its address is blamed.
pub(super) fn letter_failed(tx: &Transaction, letter: &LetterRow, why: &str) -> Result<Notices> {
    tx.store.mark_failed(letter.id, why)?;
    letter_is_done(tx, letter)?;
    if tx.store.player_at(&letter.recipient)?.is_none() && !tx.config.is_operator(&letter.recipient)
    {
        return Ok(Alert::LetterFailed { letter: letter.id, reason: one_line(why) }.raise(tx));
    }
    note_bad_address(tx, &letter.recipient, &one_line(why))
}

/// `letter` is as it was before it bounced.
pub(super) fn letter_bounced(tx: &Transaction, letter: &LetterRow, why: &str) -> Result<Notices> {
    let mut notices = match letter.status {
        // The server's reply was lost, so the letter was still waiting. It will not be tried again.
        LetterStatus::Waiting => letter_is_done(tx, letter).map(|()| Notices::none())?,
        LetterStatus::Sent => question_forfeit(tx, letter)?,
        LetterStatus::Failed | LetterStatus::Bounced | LetterStatus::Dropped => Notices::none(),
    };
    notices.add(note_bad_address(tx, &letter.recipient, why)?);
    Ok(notices)
}

/// Mail servers try for days before they give up, so a turn letter can bounce after its reader has forfeited.
fn question_forfeit(tx: &Transaction, letter: &LetterRow) -> Result<Notices> {
    let (Some(id), Some(player)) = (letter.game, letter.player) else { return Ok(Notices::none()) };
    let mut game = LoadedGame::load(tx, id)?;
    let was_last_call =
        letter.calls_turn == Some(game.state().turn.serial) && !game.state().is_live();
    if was_last_call
        && game.update.seat_lost_by(player).is_some()
        && tx.store.open_case(id)?.is_none()
    {
        return cases::open(tx, &mut game, Some(player), Grounds::LateBounce, None);
    }
    Ok(Notices::none())
}

/// Marks a member's address and tells the operator. Letters still go there, since the fault may pass.
fn note_bad_address(tx: &Transaction, address: &str, reason: &str) -> Result<Notices> {
    let Some(player) = tx.store.player_at(address)? else { return Ok(Notices::none()) };
    tx.store.set_bounced(address, Some(tx.now))?;
    if tx.config.is_operator(address) {
        return Ok(Notices::none());
    }
    Ok(Alert::Bounced { name: player.name, address: address.into(), reason: reason.into() }
        .raise(tx))
}
