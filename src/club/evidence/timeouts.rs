//! Gathering the [evidence](crate::club::evidence) on a deadline, and acting on its judgment.

use anyhow::Result;

use crate::chess::rules::Seat;
use crate::club::arbiters::cases;
use crate::club::evidence::{
    self, Judgment, PlayerRecord, ServerRecord, machine_clock, round_trip,
};
use crate::club::{LoadedGame, PendingRequest, Transaction};
use crate::game::{Lapse, LogEntry, OnTimeout, TimeOut};
use crate::ids::PlayerId;
use crate::store::{Checkpoint, Grounds, LetterRow, LetterStatus, Store};
use crate::time::Time;

/// The time up to which every mail has been handled.
pub fn handled_until(tx: &Transaction) -> Result<Option<Time>> {
    let unhandled = tx.store.oldest_pending_mail()?.map_or(tx.now, |(_, arrived)| arrived);
    Ok(tx.store.checkpoint(Checkpoint::Read)?.map(|read| read.min(unhandled)))
}

pub fn server_record(tx: &Transaction) -> Result<ServerRecord> {
    Ok(ServerRecord {
        clock_steady: machine_clock::steady_until(tx)?,
        mail_handled: handled_until(tx)?,
        sending_worked: tx.store.checkpoint(Checkpoint::SendingDown)?.unwrap_or(tx.now),
        heard: round_trip::proven_until(tx)?,
        given_up: round_trip::given_up_until(tx)?,
    })
}

/// Lets each deadline take effect that is proven to have been missed.
pub fn judge(tx: &Transaction, game: &mut LoadedGame, server: &ServerRecord) -> Result<()> {
    while let Some((lapse, due)) = game.state().next_lapse()
        && server.horizon() > Some(due)
    {
        let (seats, costs_the_seat) = match lapse {
            Lapse::Invitation | Lapse::Negotiation => (game.state().awaited(), false),
            Lapse::Deadline(seat) => (vec![seat], false),
            Lapse::Timeout(seat) | Lapse::Vacancy(seat) => (vec![seat], true),
        };
        // Nobody waits to hear from a player who has been taken out.
        let seats = seats.into_iter().filter(|&seat| !game.state().is_retired(seat));
        let players: Vec<_> = seats.filter_map(|seat| game.state().player(seat)).collect();
        for player in players {
            match evidence::judge(due, server, &player_record(tx.store, game, player, due)?) {
                Judgment::Wait => return Ok(()),
                Judgment::ForTheArbiter(doubt) if costs_the_seat => {
                    return cases::open(tx, game, Some(player), doubt, "", None);
                }
                Judgment::ForTheArbiter(_) | Judgment::Proven => {}
            }
        }
        game.update.lapse(lapse);
    }
    Ok(())
}

/// A player who moves while he is still waiting for us is not charged for that wait.
pub fn excuse_open_waits(
    tx: &Transaction,
    game: &mut LoadedGame,
    player: PlayerId,
    arrived: Time,
) -> Result<()> {
    let waits = [tx.store.needed_since(player, game.id)?, round_trip::unheard_since(tx)?];
    if let Some(from) = waits.into_iter().flatten().min() {
        game.update.excuse_wait(player, from, arrived);
    }
    Ok(())
}

/// A move that arrived too late is treated alike whether or not the time-out had been noticed by then.
/// Only a forfeit is final, though: under any other rule, a player who is back keeps his seat.
pub fn forfeit_if_late(
    tx: &Transaction,
    game: &mut LoadedGame,
    seat: Seat,
    arrived: Time,
) -> Result<()> {
    let control = game.state().setup.control;
    let is_late = game.state().time_left(seat, arrived).is_some_and(|left| left < -control.grace);
    if control.on_timeout != OnTimeout::Forfeit || !is_late {
        return Ok(());
    }
    let server = server_record(tx)?;
    let mail_handled = server.mail_handled.map(|until| until.min(arrived));
    judge(tx, game, &ServerRecord { mail_handled, ..server })
}

/// A time-out of this player that can still be withdrawn, if it fell due only after his mail `arrived`. The game's log
/// comes with it.
pub fn not_yet_due(
    store: &Store,
    game: &LoadedGame,
    player: PlayerId,
    arrived: Time,
) -> Result<Option<(TimeOut, Vec<LogEntry>)>> {
    if !game.state().chairs.iter().any(|it| it.vanished) {
        return Ok(None);
    }
    let log = store.log(game.id)?;
    let is_his = |it: &TimeOut| it.before.player(it.seat) == Some(player) && arrived <= it.due;
    Ok(TimeOut::last_in(&log).filter(is_his).map(|time_out| (time_out, log)))
}

fn player_record(
    store: &Store,
    game: &LoadedGame,
    player: PlayerId,
    due: Time,
) -> Result<PlayerRecord> {
    let turn = &game.state().turn;
    let letters = store.turn_letters(game.id, player, turn.serial)?;
    // What he asks for after his time has run out does not hold anything up.
    let is_queued = |(index, letter): (usize, &LetterRow)| {
        letter.status == LetterStatus::Waiting && (index == 0 || letter.queued <= due)
    };
    let requests: Vec<PendingRequest> = store.open_requests_to(&store.player(player)?.address)?;
    let bearing = requests.iter().filter(|it| it.arrived <= due).filter(|it| {
        it.game == Some(game.id) || it.wanted.is_leave() || it.wanted.has_unsigned_commands()
    });
    Ok(PlayerRecord {
        awaits_a_letter: (turn.owed_since.is_some() && !game.state().is_paused())
            || letters.iter().enumerate().any(is_queued)
            || store.needed_since(player, game.id)?.is_some_and(|since| since <= due),
        may_confirm_until: bearing.map(PendingRequest::in_time_until).max(),
        doubt: doubt_about(store, game, player, &letters, &requests)?,
    })
}

/// `letters` are those that called the player to this turn.
fn doubt_about(
    store: &Store,
    game: &LoadedGame,
    player: PlayerId,
    letters: &[LetterRow],
    requests: &[PendingRequest],
) -> Result<Option<Grounds>> {
    let state = game.state();
    // A ruling on a vacant seat begins no new turn, and yet has settled what came before it.
    let ruled = state.last_ruling.as_ref().map(|&(_, at)| at).filter(|_| state.is_paused());
    let began = ruled.map_or(state.turn.began, |ruled| ruled.max(state.turn.began));
    let mut letters = letters.iter().filter(|letter| Some(letter.queued) > ruled);
    let has_failed =
        |letter: &LetterRow| !matches!(letter.status, LetterStatus::Sent | LetterStatus::Waiting);
    let has_bounced = store
        .addresses(player)?
        .iter()
        .any(|address| address.is_main && address.bounced_at >= Some(began));
    // Leave stops every clock of his, however long before this turn he asked for it.
    let leave = requests.iter().filter(|it| it.wanted.is_leave()).map(|it| it.arrived).min();
    let is_ignored = store.has_suspect_mail(Some(game.id), player, began)?
        || leave.map_or(Ok(false), |since| store.has_suspect_mail(None, player, since))?;
    Ok(match () {
        () if has_bounced || letters.any(has_failed) => Some(Grounds::LetterFailed),
        () if store.has_delayed_letter(game.id, player, began)? => Some(Grounds::LetterDelayed),
        () if !store.parked_mail_of(player, began)?.is_empty() => Some(Grounds::MailParked),
        () if store.has_withheld_mail(began)? => Some(Grounds::MailWithheld),
        () if is_ignored => Some(Grounds::MoveIgnored),
        () => None,
    })
}
