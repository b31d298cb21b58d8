//! From notices to queued letters. This is the only place that puts a letter in the outbox.

mod charge;
mod envelope;
mod html;
mod personal_data;
mod picture;
mod renderer;

use anyhow::Result;

use crate::club::arbiters::{cases, mark_of};
use crate::club::delivery::allowance;
use crate::club::{
    Alert, EntryNews, GameView, NOBODY, Note, Notice, Recipient, Scope, SecretaryAnswer, Ticket,
    Transaction, random,
};
use crate::ids::PlayerId;
use crate::language::{Language, english, say};
use crate::store::{Charge, LetterBody, Membership, NewLetter, Player, Purpose, RateLimit};
use crate::text::one_line;
use crate::time::Zone;
use crate::wording::{self, Carry, Reader};

pub use envelope::Envelope;
pub use personal_data::personal_data;
pub use picture::{Pictures, Unfinished};
pub use renderer::Renderer;

/// The mail that gave rise to some notices, if one did.
#[derive(Clone, Copy, Default)]
pub struct Occasion<'a> {
    pub message_id: Option<&'a str>,
    pub sender: Option<PlayerId>,
}

pub fn queue(tx: &Transaction, renderer: &Renderer, occasion: Occasion) -> Result<()> {
    for (to, mut notice) in tx.notices.take() {
        if let Notice::Case(case) = &mut notice {
            cases::add_timeline(tx, case)?;
        }
        if let Notice::Alert(alert) = &notice
            && !log_alert(tx, alert)?
        {
            continue;
        }
        let charge = charge::of(&to, &notice, occasion.sender);
        let is_idle_answer = matches!(notice, Notice::HowToJoin { .. } | Notice::Answer(_));
        let is_retired = to.player.as_ref().is_some_and(|it| it.membership == Membership::Retired);
        if !((is_retired && !matches!(notice, Notice::Retired))
            || to.address.is_empty()
            || (is_idle_answer && allowance::is_not_worth_queuing(tx, charge)?))
        {
            write_letter(tx, renderer, &to, &notice, charge, occasion)?;
        }
    }
    Ok(())
}

/// Alerts of one kind are one topic, unless each is about something of its own. So a sick server that withholds every
/// mail, or answers to spam that fail by the dozen, raise only one.
fn topic(tx: &Transaction, alert: &Alert) -> String {
    use Alert::*;
    let about = match alert {
        // Blame on an address is taken back by this topic.
        Bounced { address, .. } | WantsToJoin { address, .. } => return address.clone(),
        FailsDmarc { address, .. } | OtherAddress { address, .. } => address.clone(),
        // An erasure finds an address among the topics, but would not find a name.
        Complaint(Some(name)) => tx.secret.derive(name.as_bytes(), "complaint").to_string(),
        MailParked { mail, .. } | Damaged { mail: Some(mail), .. } => mail.to_string(),
        GameStuck { game, .. } | UnknownBoard(Some(game)) => game.to_string(),
        SeasonOver { season, passed_over, .. } => format!("{season} {passed_over}"),
        TieContested { games, .. } => format!("{games:?}"),
        Restored(_) | KeyMade { .. } => random().to_string(),
        _ => String::new(),
    };
    format!("{:?} {about}", std::mem::discriminant(alert))
}

/// Logs an alert once a day for each topic. Returns whether the operator is to be written to at once.
fn log_alert(tx: &Transaction, alert: &Alert) -> Result<bool> {
    // The log must not have his name.
    if matches!(alert, Alert::Forgotten(_)) {
        return Ok(true);
    } else if !tx.allows(RateLimit::Alert(&topic(tx, alert)))? {
        return Ok(false);
    }
    let notes = wording::alert_paragraphs(english(), tx.zone, alert);
    // The last paragraph of several only says what to do about it. A restore prints its own report.
    let logged = if matches!(alert, Alert::Restored(_)) { 0 } else { notes.len().max(2) - 1 };
    notes.iter().take(logged).for_each(|note| tracing::warn!("{}", one_line(note)));
    let is_told = matches!(alert, Alert::Restored(_) | Alert::KeyMade { .. })
        || tx.allows(RateLimit::AllAlerts)?;
    if is_told && alert.can_wait() && tx.config.operator.is_some() {
        tx.store.add_waiting_alert(alert)?;
    }
    Ok(is_told && !alert.can_wait())
}

/// The game whose thread the letter joins. An arbiter's letters stay out of it, so that no move is sent in answer to them.
fn thread(notice: &Notice) -> Option<&GameView> {
    match notice {
        Notice::Board { game, .. } | Notice::SeatLost { game, .. } => Some(game),
        Notice::Review { score, .. } => Some(&score.game),
        Notice::Confirm(confirmation) => confirmation.game.as_ref(),
        _ => None,
    }
}

/// What a letter's ticket allows. None if it has no ticket.
fn scope(tx: &Transaction, notice: &Notice) -> Option<Scope> {
    use Notice::*;
    Some(match notice {
        Board { receipt, .. } | Answer(receipt) if receipt.shown.is_some() => {
            Scope::Request(receipt.shown?)
        }
        Answer(receipt) => {
            receipt.season.map_or(Scope::Club, |season| Scope::Entry { season, asker: NOBODY })
        }
        &AboutEntry { ref season, news: EntryNews::Asked { uid: asker, .. } } => {
            Scope::Entry { season: season.uid, asker }
        }
        EntriesOpen { season, .. } | AboutEntry { season, .. } => {
            Scope::Entry { season: season.uid, asker: NOBODY }
        }
        Board { game, .. } => {
            Scope::Game { uid: game.uid, stamp: game.state.version(), offers: game.state.offers }
        }
        Confirm(confirmation) => Scope::Request(confirmation.request),
        ConfirmJoining { request, .. }
        | ConfirmAddress { request, .. }
        | WhoWrote { request, .. }
        | NotConfirmed { request, .. }
        | ToSecretary(SecretaryAnswer::Proposed { request, .. }) => Scope::Request(*request),
        Case(case) => Scope::Case(case.key),
        ForArbiter(answer) => Scope::Case(answer.key?),
        AboutAnswer { note: Note::AnswerSent, .. } => Scope::Club,
        FromArbiter { game, .. } | AboutAnswer { game, .. } => Scope::Question(game.uid),
        Announcement { .. } | Break { .. } | BreakCancelled { .. } => Scope::Announcement,
        Week(_) | ToSecretary(_) => Scope::Secretary(mark_of(tx, tx.config.operator.as_ref()?)),
        Probe => Scope::Probe(tx.now.timestamp()),
        Review { .. }
        | SeatLost { .. }
        | Vacancy { .. }
        | Digest(_)
        | Watched(_)
        | Welcome
        | AddressConfirmed(_)
        | Suspended
        | Reinstated
        | MailDropped(_)
        | Withdrawn { .. }
        | Retired
        | ClubMoved
        | CupEntry { .. }
        | CupNews(_)
        | SeasonEntry { .. }
        | SeasonTable { .. } => Scope::Club,
        PersonalData
        | Farewell { .. }
        | HowToJoin { .. }
        | ForSecretary { .. }
        | Messages(_)
        | Alert(_) => return None,
    })
}

/// An arbiter or the secretary who is also a member is written to as he chose there.
fn language_of(tx: &Transaction, to: &Recipient) -> Result<Option<String>> {
    Ok(match (&to.player, &to.language) {
        (Some(player), _) => player.settings.language.clone(),
        (None, Some(code)) => Some(code.clone()),
        (None, None) => {
            tx.store.players_at(&to.address)?.into_iter().find_map(|it| it.settings.language)
        }
    })
}

fn reader<'a>(
    tx: &'a Transaction,
    renderer: &'a Renderer,
    player: Option<&'a Player>,
    lang: &'a Language,
    zone: &'a Zone,
) -> Reader<'a> {
    let (config, languages) = (tx.config, &renderer.languages);
    Reader { player, lang, zone, now: tx.now, config, club_zone: tx.zone, languages }
}

/// The bytes of an alert, made without the database.
pub fn print_alert(
    tx: &Transaction,
    renderer: &Renderer,
    to: &str,
    alert: Alert,
) -> Result<Vec<u8>> {
    let reader = reader(tx, renderer, None, renderer.languages.or_club(None), tx.zone);
    let draft = wording::draft(&reader, &Notice::Alert(alert), None)?;
    Ok(renderer.print(&draft, &Envelope::to(&reader, to))?.raw)
}

fn write_letter(
    tx: &Transaction,
    renderer: &Renderer,
    to: &Recipient,
    notice: &Notice,
    mut charge: Charge,
    occasion: Occasion,
) -> Result<()> {
    let player = to.player.as_ref();
    let zone = player.map_or_else(|| tx.zone.clone(), |player| tx.zone_of(player));
    let lang = renderer.languages.or_club(language_of(tx, to)?.as_deref());
    let lang = lang.adapted(None, &tx.library()?).unwrap_or(lang);
    let reader = reader(tx, renderer, player, lang, &zone);
    let (mut calls_turn, mut times_put_back, mut carried) = (None, 0, None);
    let mut needed_since = charge::needed_since(to, notice, tx.now);
    if let (Notice::Board { game, .. }, Some(player)) = (notice, player) {
        calls_turn = game.state.awaits(player.id).then_some(game.state.turn.serial);
        let overtaken = tx.store.overtake(player.id, &to.address, game.id)?;
        let earlier = overtaken.iter().filter_map(|old| serde_json::from_str(&old.carry).ok());
        carried = Carry::of_all(lang, earlier);
        times_put_back = overtaken.iter().map(|old| old.times_put_back).max().unwrap_or(0);
        needed_since =
            overtaken.iter().filter_map(|old| old.needed_since).chain(needed_since).min();
        // It keeps the best place in the queue that any of them had, but is a turn letter only while it is his turn.
        let may_keep = |old: &Charge| old.purpose != Purpose::Turn || calls_turn.is_some();
        let all = overtaken.iter().map(|old| old.charge).filter(may_keep).chain([charge]);
        charge = all.min_by_key(|it| (it.purpose, it.member)).unwrap_or(charge);
    }

    let mut draft = wording::draft(&reader, notice, carried.as_ref())?;
    if let (Notice::PersonalData, Some(player)) = (notice, player) {
        draft.data = Some(serde_json::to_string_pretty(&personal_data(tx, player)?)?);
    }
    if let Some(player) = player
        && tx.store.is_shared(&to.address)?
    {
        draft.mark_as_for(lang, &player.name);
    }
    // A question must be about one thing only.
    let untold = player.filter(|it| it.is_member() && !matches!(notice, Notice::Confirm(_)));
    let untold = untold.filter(|it| !it.settings.unpublished).map(|it| it.id);
    if untold.map_or(Ok(false), |id| tx.store.tell_of_archive(id))? {
        draft.afterword = Some(say!(lang, "told-of-archive"));
    }

    let (scope, game) = (scope(tx, notice), thread(notice));
    let (holder, epoch) = player.map_or((NOBODY, 0), |player| (player.uid, player.epoch));
    let ticket = scope.map(|scope| tx.secret.sign(Ticket { holder, scope }, epoch));
    let envelope = Envelope {
        ticket: ticket.as_deref(),
        thread: game.map(|game| game.uid),
        answers: occasion.message_id.filter(|_| to.is_answered),
        ..Envelope::to(&reader, &to.address)
    };
    let printed = renderer.print(&draft, &envelope)?;

    let letter = NewLetter {
        recipient: &to.address,
        player: player.map(|player| player.id),
        game: game.map(|game| game.id),
        calls_turn,
        message_id: &printed.message_id,
        subject: &draft.subject,
        text: &printed.text,
        body: LetterBody { raw: printed.raw, picture: printed.picture },
        carry: draft.carry.as_ref().map(serde_json::to_string).transpose()?,
        charge,
        times_put_back,
        needed_since,
        request: match notice {
            Notice::Confirm(it) if it.asked_at == tx.now => Some(it.request),
            _ => None,
        },
    };
    tx.store.add_letter(&letter, tx.now)
}
