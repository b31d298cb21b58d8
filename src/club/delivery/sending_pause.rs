//! While our account is refused: nobody is blamed, clocks stand still, and one letter at a time is tried.

use std::collections::{BTreeSet, HashMap, HashSet};

use anyhow::Result;

use crate::club::evidence::outages;
use crate::club::games::tell_table::resend_board;
use crate::club::{Alert, Lead, Notice, Recipient, Transaction};
use crate::config::Incoming;
use crate::ids::LetterId;
use crate::store::{Checkpoint, DueLetter, LetterRow, SendingPause};
use crate::time::{HOUR, Seconds, Time, later};

/// Until this many addresses have been refused, a letter to another is tried at once, since a few
/// bad addresses must hold up nobody.
const ADDRESSES_TRIED_AT_ONCE: usize = 4;
const FIRST_WAIT: Seconds = 60;
/// How long an accepted letter must go without bouncing, to end a pause that bounces began.
const TO_BOUNCE: Seconds = 600;

/// `letters` were refused, or bounced, from `since` on.
pub fn begin(
    tx: &Transaction,
    since: Time,
    letters: Vec<&LetterRow>,
    why: &str,
    by_bounces: bool,
) -> Result<()> {
    let pause =
        SendingPause { by_bounces, reason: why.into(), tries: 0, tried_at: tx.now, on_trial: None };
    tx.store.set_sending_pause(&pause)?;
    tx.store.set_checkpoint_once(Checkpoint::SendingDown, since)?;
    for letter in &letters {
        tx.store.put_back(letter, true)?;
    }
    tx.store.drop_complaints()?;
    if by_bounces {
        current_boards(tx, &letters)?;
    }
    // The alert is also a letter to try. With no operator, the club's own address serves for that.
    let to = Recipient::address(tx.config.operator.as_ref().unwrap_or(&tx.config.address));
    tx.tell(to, Notice::Alert(Alert::SendingPaused { since, reason: pause.reason }));
    Ok(())
}

/// A bounce can come after later letters have gone, so each reader gets the board as it stands. That
/// letter takes the place of those that bounced, and says what they said.
fn current_boards(tx: &Transaction, letters: &[&LetterRow]) -> Result<()> {
    for (game, player) in
        letters.iter().filter_map(|letter| letter.game.zip(letter.player)).collect::<BTreeSet<_>>()
    {
        let player = tx.store.player(player)?;
        if player.is_member() && tx.store.game(game)?.state.seat_of(player.id).is_some() {
            resend_board(tx, game, &player, Lead::LetterLost)?;
        }
    }
    Ok(())
}

fn after_failure(pause: SendingPause, why: &str) -> SendingPause {
    SendingPause { reason: why.into(), tries: pause.tries + 1, ..pause }
}

pub fn letter_refused(
    tx: &Transaction,
    pause: SendingPause,
    letter: &LetterRow,
    why: &str,
) -> Result<()> {
    tx.store.put_back(letter, false)?;
    tx.store.set_sending_pause(&SendingPause { tried_at: tx.now, ..after_failure(pause, why) })
}

pub fn letter_bounced(
    tx: &Transaction,
    pause: SendingPause,
    letter: &LetterRow,
    why: &str,
) -> Result<()> {
    tx.store.put_back(letter, false)?;
    tx.store.drop_complaints()?;
    tx.store.add_refusal(letter.id, tx.now, false, false)?;
    if pause.on_trial == Some(letter.id) {
        tx.store
            .set_sending_pause(&SendingPause { on_trial: None, ..after_failure(pause, why) })?;
    }
    current_boards(tx, &[letter])
}

pub fn letter_accepted(tx: &Transaction, pause: SendingPause, letter: LetterId) -> Result<()> {
    if !pause.by_bounces {
        return end(tx);
    }
    tx.store.set_sending_pause(&SendingPause { tried_at: tx.now, on_trial: Some(letter), ..pause })
}

/// Whether the letter on trial has had time to bounce, or there is nothing left to try.
pub fn is_over(tx: &Transaction, pause: &SendingPause) -> Result<bool> {
    if pause.on_trial.is_none() {
        return Ok(!tx.store.has_waiting_letters()?);
    }
    let is_piped = tx.config.incoming == Incoming::Deliver;
    let read = if is_piped { Some(tx.now) } else { tx.store.checkpoint(Checkpoint::Read)? };
    Ok(read >= Some(later(pause.tried_at, TO_BOUNCE)) && tx.store.oldest_pending_mail()?.is_none())
}

pub fn end(tx: &Transaction) -> Result<()> {
    tx.store.end_sending_pause()?;
    tx.store.clear_refusals()?;
    outages::note_account_works(tx)
}

/// The one letter to try now, if it is time: the likeliest to be accepted.
pub fn letter_to_try(
    tx: &Transaction,
    pause: &SendingPause,
    letters: &[DueLetter],
) -> Result<Option<LetterId>> {
    // The addresses take turns, by when each was last refused, so that a dead one cannot keep the pause going.
    let refusals = tx.store.open_refusals()?.into_iter();
    let refused: HashMap<_, _> = refusals.map(|it| (it.letter.recipient, it.at)).collect();
    let mut readers = HashSet::new();
    let first_for_each =
        letters.iter().filter(|letter| readers.insert((&letter.recipient, letter.game)));
    let best = first_for_each.min_by_key(|letter| {
        (refused.get(&letter.recipient), letter.tries, !letter.is_member, letter.charge.purpose)
    });
    let Some(letter) = best.filter(|_| pause.on_trial.is_none()) else { return Ok(None) };
    let is_new = !refused.contains_key(&letter.recipient) && letter.tries == 0;
    let at_once = if pause.by_bounces {
        pause.tries == 0
    } else {
        is_new && refused.len() < ADDRESSES_TRIED_AT_ONCE
    };
    let is_time = tx.now >= later(pause.tried_at, wait_after(pause.tries));
    Ok((at_once || is_time).then_some(letter.id))
}

/// How long to wait after this many tries. It doubles, up to an hour.
pub fn wait_after(tries: u32) -> Seconds {
    (FIRST_WAIT << tries.min(6)).min(HOUR)
}
