//! One stored mail's path: it is read outside any lock, and then, in one transaction, authenticated,
//! acted on, answered and marked as done.

use anyhow::Result;

use super::{Mailroom, bounces, computer};
use crate::club::arbiters::{arbiter_mail, inquiries};
use crate::club::commands::{self, Author};
use crate::club::evidence::{round_trip, unknown_boards};
use crate::club::secretary::orders;
use crate::club::{Notice, Reading, Scope, Transaction};
use crate::language::{Worded, english};
use crate::reading::auth::{self, VerifiedTicket};
use crate::reading::{self, ReadMail};
use crate::store::{Checkpoint, Handling, Membership, Outcome, PendingMail};
use crate::text::address::same_address;
use crate::text::one_line;
use crate::time::jumps::CLOCK_SLACK;
use crate::time::{Time, later};
use crate::{letters, wording};

pub fn handle(mailroom: &Mailroom, pending: &PendingMail) -> Result<()> {
    let read_in = |tx: &Transaction| reading::read_pending(tx, mailroom.languages(), pending);
    let mut read = read_in(&mailroom.club.tx())?;
    if let Ok(ReadMail { ticket: Some(ticket), .. }) = &read
        && computer::catch_up_with(mailroom, ticket)?
    {
        read = read_in(&mailroom.club.tx())?;
    }
    let handle = |tx: &Transaction| {
        if !tx.store.is_pending(pending.id)? {
            return Ok(());
        }
        tx.store.place_in_timeline(pending.id)?;
        let ticket = auth::first_good_ticket(tx, read.as_ref().map_or(&[], |it| &it.mail.tickets))?;
        // The ticket may have been revoked since the mail was read.
        if read.as_ref().is_ok_and(|it| it.ticket.as_ref() != ticket.as_ref().map(|it| &it.text)) {
            read = read_in(tx)?;
        }
        let handling = match read {
            Ok(read) => act_on(mailroom, tx, pending, read, ticket)?,
            Err(unreadable) => Handling::only(Outcome::Ignored, unreadable),
        };
        let game = handling.game.map(|game| format!(", game {game}")).unwrap_or_default();
        // The detail may hold a player's secrets, so it stays out of the log.
        tracing::info!("mail {}{game}: {}", pending.id, handling.outcome.words(english()));
        tx.store.mark_handled(pending.id, &handling, tx.now)
    };
    // Letters wait for the copy, whose own commit syncs this one too. A power cut before that leaves the mail pending.
    match mailroom.club.config.copy_place() {
        Some(_) => mailroom.club.store.write_lightly(|| mailroom.write(handle)),
        None => mailroom.write(handle),
    }
}

fn act_on(
    mailroom: &Mailroom,
    tx: &Transaction,
    pending: &PendingMail,
    read: ReadMail,
    ticket: Option<VerifiedTicket>,
) -> Result<Handling> {
    let (mail, reading) = (&read.mail, &read.reading);
    if ticket.is_none() && was_there_before_us(tx, pending, reading)? {
        tx.store.drop_mail_body(pending.id)?;
        return Ok(Handling::only(Outcome::Ignored, "it was in the mailbox before the club began"));
    }
    let is_a_person = mail.kind.is_from_a_person() && !same_address(&mail.from, &tx.config.address);
    weigh_ticket(tx, ticket.as_ref(), pending, is_a_person)?;
    let lines: Vec<_> = reading.commands.iter().map(|parsed| one_line(&parsed.line)).collect();
    let mut handling = match (read.of_arbiter, read.of_secretary) {
        _ if !is_a_person => {
            let handling = bounces::note_automatic(tx, mail, reading, pending.arrived, ticket)?;
            Handling { reading: lines.join("\n"), ..handling }
        }
        (Some((asked, reading)), _) => {
            Handling { reading, ..arbiter_mail::handle(tx, &asked, pending.arrived)? }
        }
        (_, Some(asked)) => {
            orders::hear(tx, reading, asked, ticket.and_then(|it| it.request), pending.arrived)?
        }
        (None, None) => hear_person(tx, reading, lines.join("\n"), pending.arrived, ticket)?,
    };
    (handling.claimed, handling.sender) = (mail.date, Some(mail.from.clone()));
    let player = handling.player.map(|id| tx.store.player(id)).transpose()?;
    let zone = player.as_ref().map_or_else(|| tx.zone.clone(), |player| tx.zone_of(player));
    let refusals = tx.refusals.take().into_iter().map(|it| wording::refusal(english(), &zone, &it));
    handling.detail += &refusals.map(|it| one_line(&it)).collect::<Vec<_>>().join(": ");

    // A case's letter has the timeline, which must list the mail that opened the case.
    if tx.notices.borrow().iter().any(|(_, notice)| matches!(notice, Notice::Case(_))) {
        tx.store.mark_handled(pending.id, &handling, tx.now)?;
    }
    let last_letter = tx.store.last_letter_id()?;
    let occasion = letters::Occasion {
        message_id: mail.message_id.as_deref(),
        sender: handling.player.filter(|_| is_a_person),
    };
    letters::queue(tx, &mailroom.renderer, occasion)?;
    if player.is_some_and(|player| player.membership == Membership::Forgotten) {
        tx.store.drop_mail_body(pending.id)?;
        tx.store.drop_letter_texts_after(last_letter)?;
        return Ok(Handling::new(Outcome::Erased));
    }
    // A late reply may quote a letter that has been erased.
    if let (Some(game), Some(ticket)) = (handling.game, mail.tickets.first())
        && tx.store.has_forgotten_player(game)?
        && tx.store.has_erased_letter(ticket)?
    {
        tx.store.erase_mail_body(pending.id, tx.now)?;
    }
    Ok(handling)
}

/// A reply to a letter of ours proves the round trip. A game's ticket that is in no letter of ours is looked into.
fn weigh_ticket(
    tx: &Transaction,
    ticket: Option<&VerifiedTicket>,
    pending: &PendingMail,
    is_a_person: bool,
) -> Result<()> {
    let Some(VerifiedTicket { text, scope: Scope::Game { uid, stamp, .. }, .. }) = ticket else {
        return Ok(());
    };
    match tx.store.first_sent_with_ticket(text)? {
        Some(sent) if is_a_person => round_trip::note_round_trip(tx, sent, pending.arrived),
        Some(_) => Ok(()),
        None => unknown_boards::check(tx, *uid, *stamp),
    }
}

/// A mailbox may hold years of someone's mail. Of what came between founding and the first start, only commands count.
fn was_there_before_us(tx: &Transaction, pending: &PendingMail, reading: &Reading) -> Result<bool> {
    let is_before = |checkpoint| {
        let at = tx.store.checkpoint(checkpoint)?;
        anyhow::Ok(at.is_some_and(|at| pending.arrived < later(at, -CLOCK_SLACK)))
    };
    Ok(is_before(Checkpoint::Founded)?
        || (reading.commands.is_empty() && is_before(Checkpoint::FirstRead)?))
}

/// `lines` are his commands, for the arbiter's timeline.
fn hear_person(
    tx: &Transaction,
    reading: &Reading,
    lines: String,
    arrived: Time,
    ticket: Option<VerifiedTicket>,
) -> Result<Handling> {
    let asked_about =
        ticket.as_ref().filter(|it| matches!(it.scope, Scope::Question(_))).and_then(|it| it.game);
    let author = auth::authenticate(tx, reading, ticket)?;
    if let (Some(game), Author::Member(sender)) = (asked_about, &author) {
        return inquiries::hear_answer(tx, sender, game, &reading.words.join("\n"));
    }
    let mut handling = commands::hear(tx, author, reading, arrived)?;
    handling.is_private |= handling.player.is_some() && reading.has_mistyped_secret();
    Ok(Handling { reading: lines, ..handling })
}
