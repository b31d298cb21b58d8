//! Reads a stored mail outside any lock. Its ticket, sender, language and game are each resolved here, once.

use anyhow::Result;

use super::auth::{self, VerifiedTicket};
use super::tickets::without_tickets;
use super::{
    DecodedMail, Knowledge, KnownGame, Mail, MailKind, Unreadable, arbiters, secretary,
    sender_language,
};
use crate::club::{
    ArbiterMail, Command, Doubt, LoadedGame, NOBODY, Obstacle, ParsedCommand, PendingAction,
    Question, Reading, Scope, SecretaryMail, Transaction, commands, line_digest, refusal_of,
};
use crate::ids::GameId;
use crate::language::{CommandTable, Languages};
use crate::store::{PendingMail, Player, is_damage};
use crate::text::address::same_address;

pub struct ReadMail {
    pub mail: Mail,
    /// The ticket that it was read with.
    pub ticket: Option<String>,
    pub reading: Reading,
    /// What an arbiter asks for, and his lines for the timeline.
    pub of_arbiter: Option<(ArbiterMail, String)>,
    pub of_secretary: Option<SecretaryMail>,
}

pub fn read_pending(
    tx: &Transaction,
    languages: &Languages,
    pending: &PendingMail,
) -> Result<Result<ReadMail, Unreadable>> {
    let english = languages.english();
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
    let mut reading = understand(tx, &decoded, &mut mail, ticket)?;
    // One of a family may join under a +tag of a member's mailbox.
    let joins = |it: &ParsedCommand| matches!(it.command, Command::Question(Question::Join(_)));
    if mail.tickets.is_empty() && reading.commands.iter().any(joins) {
        mail.from = written;
    }
    reading.language_to_offer = sender_language::of_someone_lost(&mail, &reading, languages);
    mail.lang.prepare();
    let reading = completed(reading, &mail, pending, ticket.map(|it| it.scope));
    let of_arbiter = arbiters::read(tx, &mail.lang, ticket, &reading)?;
    let of_secretary = secretary::read(tx, &mail.lang, ticket, &reading)?;
    let ticket = ticket.map(|it| it.text.clone());
    Ok(Ok(ReadMail { mail, ticket, reading, of_arbiter, of_secretary }))
}

/// Adds the facts of the mail.
fn completed(
    reading: Reading,
    mail: &Mail,
    pending: &PendingMail,
    scope: Option<Scope>,
) -> Reading {
    let secret = mail.lang.lexicon().translations(CommandTable::Commands);
    let secret =
        secret.filter(|(english, _)| [["if"], ["tell"], ["note"]].iter().any(|it| english == it));
    let reading = Reading {
        has_ticket: scope.is_some(),
        from: mail.from.clone(),
        failed_dmarc: mail.failed_dmarc,
        is_junk: pending.is_junk,
        own_subject: mail.own_subject(),
        subject_game: mail.game(),
        obstacle: match mail.kind {
            MailKind::Encrypted => Some(Obstacle::Encrypted),
            MailKind::TooComplex(cap) => Some(Obstacle::TooComplex(cap)),
            _ => mail.is_cut.then_some(Obstacle::Cut),
        },
        seed: pending.digest,
        language: mail.language_shown.clone(),
        secret_openings: secret.map(|(_, phrase)| phrase.to_lowercase()).collect(),
        claimed: mail.date,
        trail: mail.trail.iter().map(|step| without_tickets(step)).collect(),
        ..reading
    };
    match scope {
        Some(Scope::Announcement) => reading.into_reply_to_announcement(),
        Some(Scope::Entry { season, asker }) => {
            reading.into_reply_about_entry(season, Some(asker).filter(|&it| it != NOBODY))
        }
        _ => reading,
    }
}

/// Reads the mail's words with all that we know of its sender, his game and what we last asked him.
fn understand(
    tx: &Transaction,
    decoded: &DecodedMail,
    mail: &mut Mail,
    ticket: Option<&VerifiedTicket>,
) -> Result<Reading> {
    // Probes come several times a day, and our own words are never obeyed.
    if same_address(&mail.from, &tx.config.address) {
        return Ok(Reading::default());
    }
    let letters =
        ticket.map_or(Ok(Vec::new()), |ticket| tx.store.texts_with_ticket(&ticket.text))?;
    let letter = (!letters.is_empty()).then(|| letters.join("\n"));
    let shown = ticket.and_then(|it| it.shown.clone()).unwrap_or_default();
    let request = ticket.and_then(|it| it.request.as_ref());
    let mut senders = tx.store.players_at(&mail.from)?;
    let answers_season = ticket.is_some_and(|it| matches!(it.scope, Scope::Entry { .. }));
    let holder = ticket.and_then(|ticket| ticket.holder.clone());
    let is_from_holder =
        holder.as_ref().is_some_and(|it| senders.iter().any(|sender| sender.id == it.id));
    // With no ticket, nothing shows whose board a shared mailbox writes about.
    senders.retain(Player::is_member);
    let player = holder.or(senders.pop().filter(|_| senders.is_empty()));

    let named = shown.seen.map(|seen| seen.game).or(request.and_then(|it| it.game)).or(mail.game());
    let game = match (&player, named) {
        (Some(player), Some(id)) => known_game(tx, player, id),
        // "Yes" to a season's letter accepts no draw.
        (Some(player), None) if !answers_season => only_game(tx, player),
        _ => Ok(None),
    };
    // Damage is left for the write to meet, which notes the game, and only if the mail needs it.
    let game = game.or_else(|error| if is_damage(&error) { Ok(None) } else { Err(error) })?;
    // Only now can the lines be read with the men of his game, and the names of the club's games.
    let rules = game.as_ref().map(KnownGame::rules);
    if let Some(Ok(again)) = mail.lang.adapted(rules, &tx.library()?).map(|it| decoded.read_in(it))
    {
        (mail.plain, mail.html, mail.lang) = (again.plain, again.html, again.lang);
    }
    let (asked, mut familiar) = match request.map(|request| &request.wanted) {
        Some(PendingAction::Commands { commands, words, .. }) => (&commands[..], words.digests(tx)),
        _ => Default::default(),
    };
    if let Some(player) = &player {
        familiar.extend(tx.store.familiar_lines(player.id)?);
    }
    let is_familiar =
        |line: &str| !familiar.is_empty() && familiar.contains(&line_digest(tx, line));
    let others = game.iter().flat_map(KnownGame::players).map(|id| Ok(tx.store.player(id)?.name));
    let names = others.chain(player.iter().map(|it| Ok(it.name.clone()))).collect::<Result<_>>()?;
    // A game that cannot be loaded fails the mail later, when it is acted on.
    let other_game = |id| known_game(tx, player.as_ref()?, id).ok()?;
    let season_names = || {
        let seasons = tx.store.seasons().unwrap_or_default().into_iter();
        seasons.filter(|season| !season.is_closed).map(|season| season.name).collect()
    };
    let would_end = game.as_ref().is_some_and(KnownGame::draw_would_end);
    let known = Knowledge {
        answers_season,
        is_about_a_game: named.is_some(),
        season_names: Some(&season_names),
        game,
        other_game: Some(&other_game),
        answers_request: request.is_some(),
        is_request_grave: asked.iter().any(|it| it.command.is_grave(would_end)),
        names,
        is_familiar: Some(&is_familiar),
        chats: player.as_ref().is_some_and(|it| it.settings.chat),
        tried: shown.tried,
        today: tx.zone.day(tx.now),
    };
    let mut reading = mail.understand_knowing(letter.as_deref(), &known);
    if matches!(mail.kind, MailKind::Bulk(_)) && is_from_holder {
        let is_current = |game: &&KnownGame| shown.seen.is_some_and(|it| game.is_at(it.version));
        hear_bulk(mail, &mut reading, known.game.as_ref().filter(is_current), asked);
    }
    Ok(reading)
}

/// A bulk mail with its sender's ticket becomes personal if it has a move that is legal on the `board` that he saw, or
/// answers our question about one.
fn hear_bulk(
    mail: &mut Mail,
    reading: &mut Reading,
    board: Option<&KnownGame>,
    asked: &[ParsedCommand],
) {
    // His relay will mark his answer to our question in the same way.
    let was_asked = asked.iter().any(|it| it.doubt == Some(Doubt::Bulk));
    let mut heard = reading.commands.clone();
    heard.retain(|it| it.doubt.is_none() || !mail.is_posted);
    heard.retain(|it| match it.command.as_move() {
        Some(text) => it.is_clear() && board.is_some_and(|game| game.allows(text)),
        None => was_asked && it.is_clear() && (it.command.is_yes() || it.command.is_no()),
    });
    heard.iter_mut().filter(|it| it.command.is_move()).for_each(|it| it.doubt = Some(Doubt::Bulk));
    if !heard.is_empty() {
        (reading.commands, mail.kind) = (heard, MailKind::Personal);
    }
}

fn only_game<'a>(tx: &'a Transaction, player: &Player) -> Result<Option<KnownGame<'a>>> {
    let only = refusal_of(commands::only_game(tx.store, player.id, true))?;
    only.map_or(Ok(None), |id| known_game(tx, player, id))
}

fn known_game<'a>(
    tx: &'a Transaction,
    player: &Player,
    id: GameId,
) -> Result<Option<KnownGame<'a>>> {
    let Some(stored) = tx.store.find_game(id)? else { return Ok(None) };
    let Some(seat) = stored.state.seat_of(player.id) else { return Ok(None) };
    let update = LoadedGame::of(tx, id, stored)?.update;
    let score = move || tx.store.line(id, &[]).ok();
    Ok(Some(KnownGame::new(id, update, seat, player.settings.notation, score)))
}
