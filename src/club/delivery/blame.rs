//! Whose fault a refused or bounced letter is, judged by what happens to other letters and never by the words.
//!
//! While other letters go through, it is the address. When different addresses are refused in a row, it is
//! our account: those letters are put back, and sending is [paused](crate::club::delivery::sending_pause).

use std::collections::HashSet;

use anyhow::Result;

use crate::club::Transaction;
use crate::club::delivery::{self, sending_pause};
use crate::club::evidence::outages;
use crate::store::{LetterRow, LetterStatus, OpenRefusal};
use crate::text::address::{comparable, same_address};
use crate::text::one_line;
use crate::time::{DAY, Seconds, Time, later};

/// Letters this close in time met the same account.
const AT_ONE_TIME: Seconds = 600;
const GIVE_UP_AFTER: Seconds = 5 * DAY;
/// After this, a letter's troubles no longer cast doubt on our account.
const MOST_TIMES_PUT_BACK: u32 = 3;
/// How far a run of bounces is followed, on each side of the letter that has just bounced.
const LONGEST_RUN: u32 = 500;

/// Whether letters to others have gone through since then.
fn others_went_through(tx: &Transaction, letter: &LetterRow, since: Time) -> Result<bool> {
    let domain = |address: &str| comparable(address).rsplit('@').next().map(str::to_owned);
    let is_local = |address: &str| domain(address) == domain(&tx.config.address);
    // A provider that will not relay still takes letters to its own domain.
    let needs_outsider = !is_local(&letter.recipient) && tx.store.has_reached(&letter.recipient)?;
    let reached = tx.store.reached_since(since)?;
    Ok(reached.iter().any(|other| {
        !(same_address(other, &letter.recipient) || (needs_outsider && is_local(other)))
    }))
}

fn recipients<'a>(letters: impl IntoIterator<Item = &'a LetterRow>) -> usize {
    letters.into_iter().map(|letter| comparable(&letter.recipient)).collect::<HashSet<_>>().len()
}

/// The mail server has taken the letter, which settles the refusals before it.
pub fn accepted(tx: &Transaction, letter: &LetterRow) -> Result<()> {
    tx.store.mark_sent(letter.id, tx.now)?;
    match tx.store.sending_pause()? {
        Some(paused) => sending_pause::letter_accepted(tx, paused, letter.id)?,
        None => settle_refusals(tx)?,
    }
    outages::note_sending_works(tx)?;
    delivery::letter_is_done(tx, letter)
}

fn settle_refusals(tx: &Transaction) -> Result<()> {
    let refusals = tx.store.open_refusals()?;
    if refusals.is_empty() {
        return Ok(());
    }
    for OpenRefusal { letter, at, is_permanent, .. } in refusals {
        let is_recent = tx.now <= later(at, AT_ONE_TIME);
        match letter.status {
            LetterStatus::Waiting
                if is_recent && is_permanent && others_went_through(tx, &letter, at)? =>
            {
                let why = letter.problem.as_deref().unwrap_or_default();
                delivery::letter_failed(tx, &letter, why)?;
            }
            // Nothing went through just after it failed, so the account may have been refused from then on.
            LetterStatus::Failed if !is_recent && letter.times_put_back < MOST_TIMES_PUT_BACK => {
                tx.store.put_back(&letter, true)?;
                if let Some(game) = letter.game.filter(|_| letter.calls_turn.is_some()) {
                    outages::give_back_in_game(tx, game, at, tx.now, false)?;
                }
            }
            _ => {}
        }
    }
    tx.store.clear_refusals()
}

/// `is_permanent` is what the mail server claims.
pub fn refused(tx: &Transaction, letter: &LetterRow, why: &str, is_permanent: bool) -> Result<()> {
    let was_tried_beside_others =
        letter.refused.map_or(Ok(false), |first| others_went_through(tx, letter, first))?;
    let is_suspect = was_tried_beside_others
        || letter.times_put_back > 0
        || tx.store.is_bouncing(&letter.recipient)?;
    tx.store.add_refusal(letter.id, tx.now, is_permanent, !is_suspect)?;
    put_off(tx, letter, why)?;
    if let Some(paused) = tx.store.sending_pause()? {
        return sending_pause::letter_refused(tx, paused, letter, why);
    }
    let refusals = tx.store.open_refusals()?;
    let telling: Vec<_> = refusals.iter().filter(|refusal| refusal.is_telling).collect();
    if recipients(telling.iter().map(|refusal| &refusal.letter)) > 1 {
        let (since, letters) = (telling[0].at, refusals.iter().map(|refusal| &refusal.letter));
        return sending_pause::begin(tx, since, letters.collect(), why, false);
    }

    outages::note_sending_works(tx)?;
    if (was_tried_beside_others && has_been_refused_for(tx, letter, GIVE_UP_AFTER))
        || (is_permanent && others_went_through(tx, letter, later(tx.now, -AT_ONE_TIME))?)
    {
        delivery::letter_failed(tx, letter, why)?;
    } else if !was_tried_beside_others && has_been_refused_for(tx, letter, DAY) {
        // In a quiet club nothing else may ever go. This letter tells the operator, and is one to compare with.
        delivery::report_bad_address(tx, &letter.recipient, &one_line(why))?;
    }
    Ok(())
}

/// The letter was handed over and no reply came. That says nothing of its address or our account.
pub fn unanswered(tx: &Transaction, letter: &LetterRow, why: &str) -> Result<()> {
    put_off(tx, letter, why)?;
    if let Some(paused) = tx.store.sending_pause()? {
        return sending_pause::letter_refused(tx, paused, letter, why);
    }
    outages::note_sending_works(tx)?;
    if has_been_refused_for(tx, letter, GIVE_UP_AFTER) {
        delivery::letter_failed(tx, letter, why)?;
    }
    Ok(())
}

fn has_been_refused_for(tx: &Transaction, letter: &LetterRow, span: Seconds) -> bool {
    letter.refused.is_some_and(|first| tx.now >= later(first, span))
}

fn put_off(tx: &Transaction, letter: &LetterRow, why: &str) -> Result<()> {
    tx.store.put_off(letter, why, tx.now, later(tx.now, sending_pause::wait_after(letter.tries)))
}

pub fn bounced(tx: &Transaction, letter: &LetterRow, why: &str) -> Result<()> {
    let is_back_already = letter.status == LetterStatus::Waiting && letter.sent.is_some();
    if is_back_already || matches!(letter.status, LetterStatus::Bounced | LetterStatus::Dropped) {
        return Ok(());
    }
    tx.store.mark_bounced(letter.id, why)?;
    if let Some(paused) = tx.store.sending_pause()? {
        return sending_pause::letter_bounced(tx, paused, letter, why);
    }
    let around = tx.store.letters_sent_around(letter, LONGEST_RUN)?;
    match bounces_of_the_account(&around, letter) {
        Some(run) => {
            sending_pause::begin(tx, run[0].sent.unwrap_or(tx.now), run.iter().collect(), why, true)
        }
        None => delivery::letter_bounced(tx, letter, why),
    }
}

/// The unbroken run of bounces that the letter is in, if it shows that our account is at fault.
/// `sent` is in the order of sending.
fn bounces_of_the_account<'a>(
    sent: &'a [LetterRow],
    letter: &LetterRow,
) -> Option<&'a [LetterRow]> {
    let at = sent.iter().position(|other| other.id == letter.id)?;
    let arrived = |letter: &LetterRow| letter.status == LetterStatus::Sent;
    let start = sent[..at].iter().rposition(arrived).map_or(0, |before| before + 1);
    let end = sent[at..].iter().position(arrived).map_or(sent.len(), |after| at + after);
    let (run, before) = (&sent[start..end], sent[..start].last().and_then(|letter| letter.sent));
    let stands_alone = before.is_none_or(|before| {
        run.last().and_then(|last| last.sent) > Some(later(before, AT_ONE_TIME))
    });
    // Neighbours at a table can both have bad addresses, so it takes more when letters beside theirs arrived.
    let enough = match (end == sent.len(), stands_alone) {
        (true, true) => 2,
        (true, false) => 3,
        (false, _) => 4,
    };
    (recipients(run.iter().filter(|letter| letter.times_put_back < MOST_TIMES_PUT_BACK)) >= enough)
        .then_some(run)
}
