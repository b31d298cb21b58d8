//! The end of a restore: each game is compared with what is known of it, and everyone is told.

use std::collections::BTreeSet;

use anyhow::Result;

use super::witness::WitnessedMember;
use super::{RecoveryFacts, Witness, WitnessedGame};
use crate::club::refusal::refusal_of;
use crate::club::{
    Alert, Audience, Lead, LoadedGame, Notices, Transaction, cases, departures, games, outages,
    resend_board,
};
use crate::game::{Event, GameState, SeatFate};
use crate::ids::{GameId, MailId};
use crate::store::{CaseKind, Checkpoint, Grounds, Membership, OutageCause, is_machine_fault};
use crate::time::{DAY, Seconds, Time};

/// A clock that is worked out from mail alone may lack time that an outage gave back.
const LEAST_ON_A_GUESSED_CLOCK: Seconds = DAY;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct RestoreReport {
    pub games_resent: usize,
    /// Whether the result could be compared with the database that was replaced.
    pub is_compared: bool,
    /// They do not stand as they did, or may not.
    pub broken_games: BTreeSet<GameId>,
    /// The database that was replaced could not show how they stood.
    pub unchecked_games: BTreeSet<GameId>,
    pub lost_games: BTreeSet<GameId>,
    /// They stand as they did, but a ruling is missing from their logs.
    pub lost_rulings: BTreeSet<GameId>,
    /// They were begun by mail, and nothing shows what numbers they had.
    pub renumbered_games: BTreeSet<GameId>,
    pub changed_members: BTreeSet<String>,
    pub mail_set_aside: BTreeSet<MailId>,
    /// Who has written about a game or membership that the backup does not have.
    pub unknown_writers: BTreeSet<String>,
}

/// Gives back the time that was lost, and sends each player one current board. `report` has what
/// the mail showed. Each game's notices go to `queue` at once, so that a large club's are never all held.
pub fn finish(
    tx: &Transaction,
    facts: &RecoveryFacts,
    mut report: RestoreReport,
    queue: impl Fn(Notices) -> Result<()>,
) -> Result<()> {
    let store = tx.store;
    let mut games: BTreeSet<_> = store.games_changed_after(facts.last_event)?.into_iter().collect();
    games.extend(store.live_games()?.into_iter().chain(report.broken_games.iter().copied()));
    if let Some(witness) = &facts.witness {
        report.is_compared = true;
        compare_members(tx, witness, &mut report)?;
        for (&uid, game) in &witness.games {
            match store.game_with_uid(uid)? {
                Some(id) => games.insert(id),
                None => report.lost_games.insert(game.number),
            };
        }
    }
    let read = store.checkpoint(Checkpoint::Read)?;
    let working_until = facts.witness.as_ref().map_or(read, |witness| witness.working_until);
    let lost_since = working_until.filter(|&until| until < tx.now);
    store.clear_checkpoint(Checkpoint::Recovering)?;
    store.clear_recovery_facts()?;

    for &id in &games {
        match LoadedGame::load(tx, id) {
            // One damaged game must not keep the club shut.
            Err(error) if !is_machine_fault(&error) => _ = report.broken_games.insert(id),
            loaded => queue(resume(tx, facts, loaded?, lost_since, &mut report)?)?,
        }
    }
    if let Some(from) = lost_since {
        store.add_outage(OutageCause::Restore, from, tx.now)?;
    }
    if let Some(read) = read {
        let recollected = store.checkpoint(Checkpoint::Recollected)?.unwrap_or(tx.now);
        store.set_checkpoint(Checkpoint::Read, recollected.max(read.min(tx.now)))?;
    }
    queue(Alert::Restored(Box::new(report)).raise(tx))
}

/// Sets a game's clocks going again, or puts it to the arbiter, and sends its players the board.
fn resume(
    tx: &Transaction,
    facts: &RecoveryFacts,
    mut game: LoadedGame,
    lost_since: Option<Time>,
    report: &mut RestoreReport,
) -> Result<Notices> {
    let (id, witnessed) = (game.id, facts.game(game.uid));
    let is_as_it_was = witnessed.map(|then| then.matches(tx.store, game.state())).transpose()?;
    let as_it_was = witnessed.filter(|_| is_as_it_was == Some(true));
    if game.state().is_live() {
        let clocks = as_it_was.map(|then| Box::new(then.state.clocks()));
        game.update.record(Event::Restored { clocks });
        if let Some(from) = lost_since {
            outages::excuse(&mut game, from, tx.now);
        }
    }
    let has_mail_set_aside = report.broken_games.remove(&id);
    let grounds = match is_as_it_was {
        Some(true) => None,
        Some(false) => Some(Grounds::Restore),
        None if has_mail_set_aside => Some(Grounds::Restore),
        None => may_have_timed_out(tx, &game)?.then_some(Grounds::RestoredLate),
    };
    let is_renumbered = id > facts.last_game && !tx.store.is_reserved(id)?;
    let lacks_a_ruling = as_it_was.is_some_and(|then| lacks_a_ruling(game.state(), then));
    report.broken_games.extend(grounds.is_some().then_some(id));
    report.unchecked_games.extend((report.is_compared && witnessed.is_none()).then_some(id));
    report.renumbered_games.extend(is_renumbered.then_some(id));
    report.lost_rulings.extend(lacks_a_ruling.then_some(id));
    report.games_resent += 1;

    let mut notices = Notices::none();
    if let Some(grounds) = grounds {
        // A request may have been rebuilt on another board than the one that its letter showed.
        tx.store.close_requests_about(id)?;
        notices = cases::open(tx, &mut game, None, grounds, None)?;
    } else if let Some(seat) = game.state().to_move().filter(|_| as_it_was.is_none()) {
        let control = game.state().setup.control;
        let least = LEAST_ON_A_GUESSED_CLOCK.min(control.clock.at_start());
        game.update.top_up(seat, least - control.grace);
    }
    notices.add(send_boards(tx, game)?);
    Ok(notices)
}

fn lacks_a_ruling(state: &GameState, then: &WitnessedGame) -> bool {
    let rulings = |state: &GameState| state.last_ruling.as_ref().map(|(ruled, _)| ruled.number);
    rulings(state) != rulings(&then.state)
}

/// The replay has met a move that came too late, or the player on move is out of time.
fn may_have_timed_out(tx: &Transaction, game: &LoadedGame) -> Result<bool> {
    let state = game.state();
    let left = state.to_move().and_then(|seat| state.time_left(seat, tx.now));
    Ok(tx.store.open_cases(game.id)?.iter().any(|case| case.kind == CaseKind::Restore)
        || (!state.is_paused() && left.is_some_and(|left| left + state.setup.control.grace <= 0)))
}

fn send_boards(tx: &Transaction, game: LoadedGame) -> Result<Notices> {
    if game.state().is_live() {
        return games::commit(tx, game, Audience::Table);
    }
    // It ended while the mail was handled again, so nobody may have heard the result.
    let mut notices = Notices::none();
    for id in game.state().players_in_turn() {
        let player = tx.store.player(id)?;
        if player.is_member() {
            notices.add(resend_board(tx, game.id, &player, Lead::EndedBeforeRestore)?);
        }
    }
    Ok(notices)
}

/// Tickets that were revoked must not come back to life, so that is done again, and so is a
/// retirement. The rest is reported.
fn compare_members(tx: &Transaction, witness: &Witness, report: &mut RestoreReport) -> Result<()> {
    for then in &witness.members {
        let mut ours = tx.store.player_by_uid(then.uid)?;
        if let Some(player) = ours.as_mut().filter(|player| player.epoch < then.epoch) {
            player.epoch = then.epoch;
            super::revoke_again(tx, player)?;
        }
        // The family of someone who has died must not get his letters again.
        if let Some(player) =
            ours.clone().filter(|it| it.is_member() && then.membership == Membership::Retired)
        {
            drop(refusal_of(departures::retire(tx, player, SeatFate::Offer, true))?);
        }
        match ours.map(WitnessedMember::from) {
            Some(ours) if ours == *then => {}
            // Two made-up names may differ by the row's number.
            Some(ours) if [ours.membership, then.membership] == [Membership::Forgotten; 2] => {}
            Some(ours) => drop(report.changed_members.insert(ours.name)),
            None => drop(report.changed_members.insert(then.name.clone())),
        }
    }
    Ok(())
}
