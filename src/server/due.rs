//! Seeing to what falls due by itself: time-outs, reminders, digests, probes and pruning.

use std::time::Duration;

use anyhow::Result;

use super::{Mailroom, caught};
use crate::club::arbiters::cases;
use crate::club::evidence::{machine_clock, round_trip};
use crate::club::secretary::{announcements, stray_words, weekly};
use crate::club::{Alert, Transaction, due, seasons};
use crate::ids::GameId;
use crate::store::{Checkpoint, LetterRow, is_damage, is_machine_fault};
use crate::time::{DAY, later};

/// A pause between two transactions, in which a writer that waits finds the lock free.
const FOR_OTHER_WRITERS: Duration = Duration::from_millis(5);

/// Each thing is decided afresh in its own transaction, so cron and the daemon together do nothing twice.
/// Stops after `most` games, and returns whether there may be more.
pub fn do_due(mailroom: &Mailroom, most: usize) -> Result<bool> {
    let tx = mailroom.club.tx();
    // After a restore, the moves that a reminder would ask for may be waiting in the mailbox.
    if tx.store.checkpoint(Checkpoint::Restored)?.is_some() {
        return Ok(false);
    }
    if announcements::is_address_new(&tx)? {
        mailroom.write(announcements::note_new_address)?;
    }
    start_waiting_games(mailroom)?;
    let mut done = 0;
    for game in due::games(&tx)? {
        let game = game?;
        let work = || mailroom.write(|tx| due::in_game(tx, game));
        done += usize::from(unless_stuck(mailroom, game, work)? == Some(true));
        if done >= most {
            return Ok(true);
        }
    }
    for player in tx.store.players_due_a_digest(tx.now)? {
        match caught(|| mailroom.write(|tx| due::digest(tx, player))) {
            // Left in the queue, it would fail again on every pass, and hold up all that follows.
            Err(error) if !is_machine_fault(&error) => mailroom.write(|tx| {
                tx.store.take_digest(player)?;
                Alert::DigestFailed { error: format!("{error:#}") }.raise(tx);
                Ok(())
            })?,
            other => other?,
        }
    }
    if !cases::overdue(&tx)?.is_empty() {
        mailroom.write(cases::remind)?;
    }
    if stray_words::is_letter_due(&tx)? {
        mailroom.write(stray_words::pass_on)?;
    }
    if weekly::is_due(&tx)? {
        mailroom.write(weekly::write)?;
    }
    if tx.store.snapshot(|| round_trip::is_probe_due(&tx))? {
        mailroom.write(round_trip::probe)?;
    }
    if tx.store.checkpoint(Checkpoint::Pruned)? <= Some(later(tx.now, -DAY)) {
        mailroom.write(prune)?;
        tx.store
            .remove_old_set_aside(&tx.config.database, machine_clock::time_to_erase_by(&tx)?)?;
    }
    tx.store.flush_erased()?;
    Ok(false)
}

/// Starts a large season's remaining games, in several transactions. Returns their numbers, and the count of their letters.
pub fn start_waiting_games(mailroom: &Mailroom) -> Result<(Vec<GameId>, usize)> {
    let (mut games, mut letters) = (Vec::new(), 0);
    while mailroom.club.store.season_with_games_to_start()?.is_some() {
        std::thread::sleep(FOR_OTHER_WRITERS);
        mailroom.write(|tx| {
            games.extend(seasons::start_more(tx)?.unwrap_or_default());
            letters += tx.notices.borrow().len();
            Ok(())
        })?;
    }
    Ok((games, letters))
}

/// The letters that [`do_due`] would write now. Nothing is changed.
pub fn dry_run_due(mailroom: &Mailroom) -> Result<Vec<LetterRow>> {
    let store = &mailroom.club.store;
    let work = || mailroom.check_clock().and_then(|()| do_due(mailroom, usize::MAX));
    store.dry_run(|| Ok(store.noting_letters(work)?.1))
}

/// For work on one game that nobody asked for. If the game itself is at fault, it is set aside so that the others go on.
pub fn unless_stuck<T>(
    mailroom: &Mailroom,
    game: GameId,
    work: impl FnOnce() -> Result<T>,
) -> Result<Option<T>> {
    match caught(work) {
        Err(error) if is_damage(&error) => {
            // Neither may be possible, if more than the game is damaged.
            let store = &mailroom.club.store;
            let _ = (store.note_damaged_games(), store.shelve_game(game));
            let alert = Alert::Damaged { mail: None, error: format!("{error:#}") };
            mailroom.alert(alert).map(|()| None)
        }
        Err(error) if !is_machine_fault(&error) => {
            let alert = Alert::GameStuck { game, error: format!("{error:#}") };
            mailroom.write(|tx| tx.store.shelve_game(game).map(|()| alert.raise(tx))).map(|()| None)
        }
        other => other.map(Some),
    }
}

fn prune(tx: &Transaction) -> Result<()> {
    let now = machine_clock::time_to_erase_by(tx)?;
    tx.store.prune(later(now, -i64::from(tx.config.keep_mail_days) * DAY), now)?;
    tx.store.set_checkpoint(Checkpoint::Pruned, tx.now)
}
