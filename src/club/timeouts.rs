//! When a deadline may be judged, so that nobody loses on time because of the server.

use anyhow::Result;

use super::{LoadedGame, Notices, PendingRequest, Transaction, cases};
use crate::chess::rules::Seat;
use crate::game::{Lapse, OnTimeout};
use crate::ids::PlayerId;
use crate::store::{Checkpoint, Grounds, LetterRow, LetterStatus, Store, TimeoutDoubt};
use crate::time::{DAY, Time, later};

/// The time up to which every mail has been handled, and the players could hear from us.
pub fn horizon(tx: &Transaction) -> Result<Option<Time>> {
    if tx.store.checkpoint(Checkpoint::Recovering)?.is_some() {
        return Ok(None);
    }
    let unhandled = tx.store.pending_mail(1)?.first().map(|&(_, arrived)| arrived);
    let limits = [tx.store.checkpoint(Checkpoint::SendingDown)?, unhandled, Some(tx.now)];
    Ok(tx
        .store
        .checkpoint(Checkpoint::Read)?
        .map(|read| limits.into_iter().flatten().fold(read, Time::min)))
}

/// Lets every deadline before `horizon` take effect.
pub fn judge(tx: &Transaction, game: &mut LoadedGame, horizon: Time) -> Result<Notices> {
    while let Some((lapse, at)) = game.state().next_lapse().filter(|&(_, at)| at < horizon) {
        if let Lapse::Timeout(seat) = lapse
            && let Some(player) = game.state().player(seat)
        {
            let letters = tx.store.turn_letters(game.id, player, game.state().turn.serial)?;
            let is_unsent =
                letters.first().is_some_and(|first| first.status == LetterStatus::Waiting);
            if is_unsent || may_yet_confirm(tx.store, game, player, at, horizon)? {
                break;
            }
            if let Some(doubt) = doubt_about(tx.store, game, player, &letters)? {
                let grounds = Grounds::Timeout { name: tx.store.player(player)?.name, doubt };
                return cases::open(tx, game, Some(player), grounds, None);
            }
        }
        game.update.lapse(lapse);
    }
    Ok(Notices::none())
}

/// A move that arrived too late is treated alike whether or not the time-out had been noticed by then.
/// Only a forfeit is final, though: under any other rule, a player who is back keeps his seat.
pub fn forfeit_if_late(
    tx: &Transaction,
    game: &mut LoadedGame,
    seat: Seat,
    arrived: Time,
) -> Result<Notices> {
    let control = game.state().setup.control;
    if control.on_timeout == OnTimeout::Forfeit
        && let Some(horizon) = horizon(tx)?.map(|horizon| horizon.min(arrived))
        && game.state().time_left(seat, horizon).is_some_and(|left| left < -control.grace)
    {
        return judge(tx, game, horizon);
    }
    Ok(Notices::none())
}

/// Whether the player wrote in time, and is still within his day to confirm it.
fn may_yet_confirm(
    store: &Store,
    game: &LoadedGame,
    player: PlayerId,
    deadline: Time,
    horizon: Time,
) -> Result<bool> {
    let requests: Vec<PendingRequest> = store.open_requests_to(&store.player(player)?.address)?;
    Ok(requests.iter().any(|request| {
        (request.game == Some(game.id) || request.wanted.is_leave())
            && request.arrived <= deadline
            && horizon < later(request.asked, DAY)
    }))
}

/// `letters` are those that called the player to this turn.
fn doubt_about(
    store: &Store,
    game: &LoadedGame,
    player: PlayerId,
    letters: &[LetterRow],
) -> Result<Option<TimeoutDoubt>> {
    let began = game.state().turn.began;
    let has_failed =
        |letter: &LetterRow| !matches!(letter.status, LetterStatus::Sent | LetterStatus::Waiting);
    let has_bounced = store
        .addresses(player)?
        .iter()
        .any(|address| address.is_main && address.bounced_at >= Some(began));
    Ok(match () {
        () if has_bounced || letters.iter().any(has_failed) => Some(TimeoutDoubt::LetterFailed),
        () if !store.parked_mail_of(player, began)?.is_empty() => Some(TimeoutDoubt::MailParked),
        () if store.has_withheld_mail(began)? => Some(TimeoutDoubt::MailWithheld),
        () if store.has_suspect_mail(game.id, player, began)? => Some(TimeoutDoubt::MoveIgnored),
        () => None,
    })
}
