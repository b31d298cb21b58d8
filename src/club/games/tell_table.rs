//! Who is told when something has happened in a game.

use std::sync::Arc;

use anyhow::Result;

use super::Audience;
use crate::chess::rules::Seat;
use crate::club::games::{ratings, watching};
use crate::club::{
    Answer, GameView, Lead, LoadedGame, Note, Notice, Receipt, Recipient, Transaction,
};
use crate::game::{Event, Hold, Holder, MetaAnswer, PauseReason, Seating};
use crate::ids::{GameId, PlayerId};
use crate::store::{Notify, Player};

/// The local hour at which digests go.
const DIGEST_HOUR: i8 = 7;
/// A free seat is offered to at most this many, since each letter counts against the mailbox's daily limit.
const MOST_OFFERED_A_SEAT: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Eq, Ord)]
pub enum Interest {
    /// Not for this player to know, or not worth a line.
    None,
    /// Worth a line, if he is being written to anyway.
    Passing,
    /// Worth a letter, unless he has asked for fewer.
    Routine,
    Important,
}

/// How much an event matters to one player. `game` is as it stands after the event.
pub fn interest(game: &GameView, player: PlayerId, event: &Event) -> Interest {
    let state = &game.state;
    let only_if = |concerned: bool| if concerned { Interest::Important } else { Interest::None };
    let is_his = |seat: Seat| state.player(seat) == Some(player);
    match event {
        Event::Called { .. }
        | Event::LateMove { .. }
        | Event::HeldMoveDropped
        | Event::LetterOwed
        | Event::Redated
        | Event::Merged { .. }
        | Event::Unexcused(_) => Interest::None,
        Event::Excused(pause) if pause.why != PauseReason::Granted => Interest::None,
        // The table heard when he lost that seat, and someone else plays it now.
        Event::Retired { seat, player }
            if state.has_begun() && state.player(*seat) != Some(*player) =>
        {
            Interest::None
        }
        Event::Opened { .. } => only_if(!state.has_begun()),
        Event::Accepted { .. }
        | Event::UndoAgreed { .. }
        | Event::DrawAgreed { first: false, .. } => Interest::Passing,
        // A player who books leave is told of it in the answer to his mail.
        Event::LeaveSet { seat, .. } if is_his(*seat) => Interest::None,
        Event::Negotiated { answer: MetaAnswer::Leaves, .. } => Interest::Important,
        Event::Negotiated { silent: true, .. } => Interest::Routine,
        // Nobody learns an answer until all have given theirs.
        Event::Negotiated { after, .. } if after.answers.is_empty() => Interest::Routine,
        Event::Negotiated { seat, .. }
        | Event::MoveHeld { seat, .. }
        | Event::ClaimHeld { seat }
        | Event::Overdue { seat } => only_if(is_his(*seat)),
        Event::Moved(_) | Event::Seated { why: Seating::BeforePlay, .. } => Interest::Routine,
        Event::TimeGiven { seat, by: Some(_), .. } if !is_his(*seat) => Interest::Routine,
        Event::Resigned { seat } | Event::ResignationWithdrawn { seat } => {
            let is_his_team = is_his(*seat) || game.rules.partner(*seat).is_some_and(is_his);
            only_if(is_his_team || !state.is_live() || state.board.has_left(*seat))
        }
        Event::Said { seat, to: Some(to), .. } => only_if(is_his(*to) || is_his(*seat)),
        Event::Reminded | Event::CalledAgain { .. } => only_if(state.awaits(player)),
        _ => Interest::Important,
    }
}

/// The players' notices in turn order, then those to a replaced player, possible substitutes and watchers.
pub fn tell_table(tx: &Transaction, game: &LoadedGame, audience: Audience) -> Result<()> {
    if matches!(audience, Audience::Nobody) {
        return Ok(());
    }
    let view = Arc::new(game.view(tx.store)?);
    for id in game.state().players_in_turn() {
        let receipt = match audience {
            Audience::TableAnswering(sender, receipt) if sender == id => Some(receipt),
            Audience::TableExcept(sender) if sender == id && !is_called(game, id) => continue,
            _ => None,
        };
        let player = tx.store.player(id)?;
        if player.is_member() {
            tell_player(tx, game, &view, &player, receipt)?;
        }
    }
    for event in &game.update.events {
        match *event {
            Event::Seated { from: Some(Holder::Player(id)), why: Seating::Substitute, .. } => {
                let player = tx.store.player(id)?;
                if player.is_member() && game.state().seat_of(id).is_none() {
                    let notice =
                        Notice::SeatLost { game: view.clone(), events: game.update.events.clone() };
                    tx.tell(Recipient::member(&player), notice);
                }
            }
            Event::Paused(Hold::Vacancy { seat, .. })
                if game.state().free_seats().contains(&seat) =>
            {
                let members = tx.store.newest_members(MOST_OFFERED_A_SEAT)?;
                let rivals = super::rivals(tx.store, game.id)?;
                let others = members.iter().filter(|member| {
                    game.state().seat_of(member.id).is_none() && !rivals.contains(&member.id)
                });
                tx.tell_each(others, &Notice::Vacancy { game: view.clone(), seat });
            }
            _ => {}
        }
    }
    watching::tell_watchers(tx, game, &view)
}

/// Whether a new turn has begun that waits for the player.
fn is_called(game: &LoadedGame, player: PlayerId) -> bool {
    game.state().turn.serial != game.turn_before && game.state().awaits(player)
}

/// `answer` is given if the letter is to answer a mail from this player.
fn tell_player(
    tx: &Transaction,
    game: &LoadedGame,
    view: &Arc<GameView>,
    player: &Player,
    answer: Option<&Receipt>,
) -> Result<()> {
    let (state, events) = (game.state(), &game.update.events);
    let interest =
        events.iter().map(|event| interest(view, player.id, event)).max().unwrap_or(Interest::None);
    let mut receipt = answer.cloned().unwrap_or_default();
    let asides = game.update.asides.iter().map(|(id, aside)| (*id, Note::Aside(aside.clone())));
    let notes = game.notes.iter().cloned().chain(asides);
    receipt.notes.extend(notes.filter(|(id, _)| *id == player.id).map(|(_, note)| note));

    let only_moves =
        !events.is_empty() && events.iter().all(|event| matches!(event, Event::Moved(_)));
    // That his chat went no further is worth a line, but not a letter.
    let has_notes = receipt.notes.iter().any(|note| !matches!(note, Note::WordsNotPassedOn { .. }));
    let is_owed = has_notes || receipt.lead.is_some() || (answer.is_some() && !only_moves);
    if !(is_owed || interest == Interest::Important || is_called(game, player.id)) {
        // The computer's moves follow at once, and one letter tells of them all.
        let computer_is_next =
            !state.is_paused() && state.to_move().is_some_and(|seat| state.player(seat).is_none());
        match player.settings.notify {
            _ if interest < Interest::Routine || computer_is_next => return Ok(()),
            Notify::All => {}
            Notify::Turn => return Ok(()),
            Notify::Daily => {
                let due = tx.zone_of(player).next(DIGEST_HOUR, tx.now);
                return tx.store.note_for_digest(player.id, game.id, due);
            }
        }
    }

    let takes_over = |event: &Event| matches!(*event, Event::Seated { seat, why: Seating::Substitute, .. } if state.player(seat) == Some(player.id));
    if events.iter().any(takes_over) {
        receipt.notes.push(Note::Answer(Answer::History(Box::new(game.score(tx.store)?))));
    }
    if game.has_new_result() {
        receipt.notes.extend(ratings::changes_note(tx.store, game.id)?);
    }
    receipt.notes.extend(notebook(tx, view, player)?);
    let reminds = events.iter().any(Event::is_reminder);
    let is_turn_letter = is_called(game, player.id) || (reminds && state.awaits(player.id));
    let to = Recipient { is_answered: answer.is_some(), ..Recipient::member(player) };
    let (game, events, receipt) = (view.clone(), events.clone(), Box::new(receipt));
    tx.tell(to, Notice::Board { game, events, receipt, is_turn_letter });
    Ok(())
}

/// What he has noted, if it is his turn.
fn notebook(tx: &Transaction, game: &GameView, player: &Player) -> Result<Option<Note>> {
    let notes = game.state.awaits(player.id).then(|| tx.store.notebook(game.id, player.id));
    Ok(notes.transpose()?.filter(|notes| !notes.is_empty()).map(Note::Notebook))
}

/// The board as it stands, which brings the player a fresh ticket. `lead` says why it is sent.
pub fn resend_board(tx: &Transaction, game: GameId, player: &Player, lead: Lead) -> Result<()> {
    let game = Arc::new(GameView::load(tx, game)?);
    let notes = Vec::from_iter(notebook(tx, &game, player)?);
    let receipt = Receipt { lead: Some(lead), notes, is_full: true, ..Receipt::default() };
    let (is_turn_letter, receipt) = (game.state.awaits(player.id), Box::new(receipt));
    tx.tell(
        Recipient::member(player),
        Notice::Board { game, events: Vec::new(), receipt, is_turn_letter },
    );
    Ok(())
}
