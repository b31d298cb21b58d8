//! One stored mail's path: it is read outside any lock, and then, in one transaction, authenticated,
//! acted on, answered and marked as done.

use anyhow::Result;

use super::parse::{DecodedMail, Mail, MailKind, Reading, Unreadable};
use super::tickets::{NOBODY, Scope, without_tickets};
use super::understand::understand;
use super::{Mailroom, arbiters, auth, bounces, compose, sender_language};
use crate::club::arbiters::{arbiter_mail, inquiries};
use crate::club::evidence::{round_trip, unknown_boards};
use crate::club::{
    self, AccountAction, ArbiterMail, Author, Command, GameAction, Handled, Notice, Notices,
    Obstacle, ParsedCommand, Question, Submission, Transaction,
};
use crate::language::{Language, WordList, Worded, english};
use crate::store::{Checkpoint, Handling, Membership, Outcome, PendingMail};
use crate::text::address::same_address;
use crate::text::one_line;
use crate::time::jumps::CLOCK_SLACK;
use crate::time::{Time, later};
use crate::wording;

/// All that is worked out of a mail before the lock is taken.
struct ReadMail {
    mail: Mail,
    reading: Reading,
    /// What an arbiter asks for, and his lines for the timeline.
    of_arbiter: Option<(ArbiterMail, String)>,
}

fn read(mailroom: &Mailroom, pending: &PendingMail) -> Result<Result<ReadMail, Unreadable>> {
    let (tx, languages) = (&mailroom.club.tx(), mailroom.languages());
    let english = languages.all().iter().find(|it| it.is_english()).unwrap_or(languages.club());
    let in_english = DecodedMail::of(&pending.raw).and_then(|it| Ok((it.read_in(english)?, it)));
    let (mail, decoded) = match in_english {
        Ok(both) => both,
        Err(unreadable) => return Ok(Err(unreadable)),
    };
    let ticket = auth::first_good_ticket(tx, &mail.tickets)?;
    let ticket = ticket.as_ref();
    let mut mail = sender_language::read_again(tx, languages, &decoded, mail, ticket)?;
    let known = auth::known_spelling(tx, &mail.from, ticket)?;
    let written = std::mem::replace(&mut mail.from, known);
    let mut reading = understand(tx, &mut mail, ticket)?;
    // One of a family may join under a +tag of a member's mailbox.
    let joins = |it: &ParsedCommand| matches!(it.command, Command::Question(Question::Join(_)));
    if mail.tickets.is_empty() && reading.commands.iter().any(joins) {
        mail.from = written;
    }
    reading.language_to_offer = sender_language::of_someone_lost(&mail, &reading, languages);
    mail.lang.prepare();
    let of_arbiter = arbiters::read(tx, pending, &mail, ticket, &reading)?;
    Ok(Ok(ReadMail { mail, reading, of_arbiter }))
}

pub fn handle(mailroom: &Mailroom, pending: &PendingMail) -> Result<()> {
    let read = read(mailroom, pending)?;
    mailroom.club.write(|tx| {
        if !tx.store.is_pending(pending.id)? {
            return Ok(());
        }
        tx.store.place_in_timeline(pending.id)?;
        let handling = match read {
            Ok(read) => act_on(mailroom, tx, pending, read)?,
            Err(unreadable) => Handling::only(Outcome::Ignored, unreadable),
        };
        let game = handling.game.map(|game| format!(", game {game}")).unwrap_or_default();
        // The detail may hold a player's secrets, so it stays out of the log.
        tracing::info!("mail {}{game}: {}", pending.id, handling.outcome.words(english()));
        tx.store.mark_handled(pending.id, &handling, tx.now)
    })
}

fn act_on(
    mailroom: &Mailroom,
    tx: &Transaction,
    pending: &PendingMail,
    read: ReadMail,
) -> Result<Handling> {
    let (mail, reading) = (&read.mail, &read.reading);
    // The ticket may have been revoked since the mail was read.
    let ticket = auth::first_good_ticket(tx, &mail.tickets)?;
    if ticket.is_none() && was_there_before_us(tx, pending, reading)? {
        tx.store.drop_mail_body(pending.id)?;
        return Ok(Handling::only(Outcome::Ignored, "it was in the mailbox before the club began"));
    }
    let is_a_person =
        matches!(mail.kind, MailKind::Personal | MailKind::Encrypted | MailKind::TooComplex(_))
            && !same_address(&mail.from, &tx.config.address);
    let mut notices = weigh_ticket(tx, ticket.as_ref(), pending, is_a_person)?;
    let (handling, waiting_since, more) = match read.of_arbiter {
        _ if !is_a_person => {
            let (handling, notices) =
                bounces::note_automatic(tx, mail, reading, pending.arrived, ticket)?;
            (Handling { reading: lines_read(reading), ..handling }, None, notices)
        }
        Some((asked, lines)) => {
            recorded(tx, arbiter_mail::handle(tx, &asked, pending.arrived)?, lines)?
        }
        None => hear_person(tx, pending, mail, reading, ticket)?,
    };
    let handling = Handling { claimed: mail.date, sender: Some(mail.from.clone()), ..handling };
    notices.add(more);
    // A case's letter has the timeline, which must list the mail that opened the case.
    if notices.0.iter().any(|(_, notice)| matches!(notice, Notice::Case(_))) {
        tx.store.mark_handled(pending.id, &handling, tx.now)?;
    }
    let last_letter = tx.store.last_letter_id()?;
    let occasion = compose::Occasion {
        message_id: mail.message_id.as_deref(),
        sender: handling.player.filter(|_| is_a_person),
        waiting_since,
    };
    compose::queue(tx, &mailroom.renderer, notices, occasion)?;

    let player = handling.player.map(|id| tx.store.player(id)).transpose()?;
    if player.is_some_and(|player| player.membership == Membership::Forgotten) {
        tx.store.drop_mail_body(pending.id)?;
        tx.store.drop_letter_texts_after(last_letter)?;
        return Ok(Handling::only(Outcome::Erased, ""));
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

fn lines_read(reading: &Reading) -> String {
    reading.commands.iter().map(|parsed| one_line(&parsed.line)).collect::<Vec<_>>().join("\n")
}

/// A reply to a letter of ours proves the round trip. A game's ticket that is in no letter of ours is looked into.
fn weigh_ticket(
    tx: &Transaction,
    ticket: Option<&auth::VerifiedTicket>,
    pending: &PendingMail,
    is_a_person: bool,
) -> Result<Notices> {
    let Some(auth::VerifiedTicket { text, scope: Scope::Game { uid, stamp, .. }, .. }) = ticket
    else {
        return Ok(Notices::none());
    };
    match tx.store.first_sent_with_ticket(text)? {
        Some(sent) if is_a_person => {
            round_trip::note_round_trip(tx, sent, pending.arrived).map(|()| Notices::none())
        }
        Some(_) => Ok(Notices::none()),
        None => unknown_boards::check(tx, *uid, *stamp),
    }
}

/// A mailbox may hold years of someone's mail. Of what came between founding and the first start, only commands count.
fn was_there_before_us(tx: &Transaction, pending: &PendingMail, reading: &Reading) -> Result<bool> {
    let is_before = |checkpoint| -> Result<bool> {
        Ok(tx
            .store
            .checkpoint(checkpoint)?
            .is_some_and(|at| pending.arrived < later(at, -CLOCK_SLACK)))
    };
    Ok(is_before(Checkpoint::Founded)?
        || (reading.commands.is_empty() && is_before(Checkpoint::FirstRead)?))
}

fn hear_person(
    tx: &Transaction,
    pending: &PendingMail,
    mail: &Mail,
    reading: &Reading,
    ticket: Option<auth::VerifiedTicket>,
) -> Result<(Handling, Option<Time>, Notices)> {
    let scope = ticket.as_ref().map(|ticket| ticket.scope);
    let mut submission = Submission {
        has_ticket: scope.is_some(),
        answers_announcement: false,
        season: None,
        from: mail.from.clone(),
        failed_dmarc: mail.failed_dmarc,
        is_junk: pending.is_junk,
        commands: reading.commands.iter().cloned().map(safe_to_pass_on).collect(),
        warnings: reading.warnings.clone(),
        remarks: reading.remarks.clone().rewritten(without_tickets),
        own_subject: mail.own_subject().map(|subject| without_tickets(&subject)),
        subject_game: mail.game(),
        words: reading.words.iter().map(|line| without_tickets(line)).collect(),
        obstacle: match mail.kind {
            MailKind::Encrypted => Some(Obstacle::Encrypted),
            MailKind::TooComplex(cap) => Some(Obstacle::TooComplex(cap)),
            _ => mail.is_cut.then_some(Obstacle::Cut),
        },
        seed: pending.digest,
        language: mail.language_shown.clone(),
        language_to_offer: reading.language_to_offer.clone(),
        secret_openings: secret_openings(&mail.lang),
        claimed: mail.date,
        trail: mail.trail.iter().map(|step| without_tickets(step)).collect(),
    };
    if scope == Some(Scope::Announcement) {
        submission = submission.into_reply_to_announcement();
    } else if let Some(Scope::Entry { season, asker }) = scope {
        submission =
            submission.into_reply_about_entry(season, Some(asker).filter(|&it| it != NOBODY));
    }
    let asked_about = match scope {
        Some(Scope::Question(uid)) => tx.store.game_with_uid(uid)?,
        _ => None,
    };
    let author = auth::authenticate(tx, &submission, ticket)?;
    if let (Some(game), Author::Member(sender)) = (asked_about, &author) {
        let heard = inquiries::hear_answer(tx, sender, game, &submission.words.join("\n"))?;
        return recorded(tx, heard, String::new());
    }
    let has_mistyped_secret = submission.has_mistyped_secret();
    let heard = club::hear(tx, author, &submission, pending.arrived)?;
    let (mut handling, waiting_since, notices) = recorded(tx, heard, lines_read(reading))?;
    handling.is_private |= handling.player.is_some() && has_mistyped_secret;
    Ok((handling, waiting_since, notices))
}

fn secret_openings(lang: &Language) -> Vec<String> {
    let all = lang.glossary().phrases(WordList::Commands);
    let secret = all.filter(|(english, _)| *english == ["if"] || *english == ["tell"]);
    secret.map(|(_, phrase)| phrase.to_lowercase()).collect()
}

/// For the arbiter's timeline. Also returns since when the sender has been waiting for our answer.
fn recorded(
    tx: &Transaction,
    (handled, notices): (Handled, Notices),
    reading: String,
) -> Result<(Handling, Option<Time>, Notices)> {
    let Handled { outcome, refusals, player, game, is_suspect, is_private, waiting_since } =
        handled;
    let refused =
        player.filter(|_| !refusals.is_empty()).map(|id| tx.store.player(id)).transpose()?;
    let zone = refused.map_or_else(|| tx.zone.clone(), |player| tx.zone_of(&player));
    let refusals: Vec<_> =
        refusals.iter().map(|it| one_line(&wording::refusal(english(), &zone, it))).collect();
    let summary = Handling::only(outcome, refusals.join(": "));
    Ok((
        Handling { player, game, is_suspect, is_private, reading, ..summary },
        waiting_since,
        notices,
    ))
}

/// Whoever has a member's ticket could act for him, so none goes into words that others will read.
fn safe_to_pass_on(mut parsed: ParsedCommand) -> ParsedCommand {
    if let Command::Game(GameAction::Say(text) | GameAction::Tell { text, .. })
    | Command::Account(AccountAction::Secretary(text)) = &mut parsed.command
    {
        *text = without_tickets(text);
    }
    ParsedCommand { line: without_tickets(&parsed.line), ..parsed }
}
