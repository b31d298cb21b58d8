//! From notices to queued letters. This is the only place that puts a letter in the outbox.

mod envelope;
mod html;
mod renderer;

use anyhow::Result;

pub use envelope::Envelope;
pub use renderer::Renderer;

use super::tickets::{NOBODY, Scope, Ticket, TicketSigner};
use crate::club::{Alert, GameView, Notice, Notices, Recipient, Transaction, limits, random};
use crate::language::english;
use crate::store::{Checkpoint, LetterFormat, NewLetter, Player, RateLimit};
use crate::text::one_line;
use crate::wording::{self, Reader};

/// `parent` is the Message-ID of the mail being handled, if there is one.
pub fn queue(
    tx: &Transaction,
    renderer: &Renderer,
    notices: Notices,
    parent: Option<&str>,
) -> Result<()> {
    // After a restore, old mail is handled again, and has already had its answers.
    let is_recovering = tx.store.checkpoint(Checkpoint::Recovering)?.is_some();
    for (to, notice) in notices {
        if let Notice::Alert(alert) = &notice
            && !log_alert(tx, alert)?
        {
            continue;
        }
        if !is_recovering && !to.address.is_empty() {
            write_letter(tx, renderer, &to, &notice, parent.filter(|_| to.is_answered))?;
        }
    }
    Ok(())
}

/// Logs an alert once a day for each topic. Returns whether the operator is to be written to as well.
fn log_alert(tx: &Transaction, alert: &Alert) -> Result<bool> {
    let topic = match alert {
        Alert::MailParked { mail, .. } => format!("mail {mail}"),
        // One topic for them all, since a sick server may withhold every mail.
        Alert::MailWithheld { .. } => "withheld".into(),
        Alert::GameStuck { game, .. } => format!("game {game}"),
        Alert::DigestFailed { .. } => "digest".into(),
        Alert::UnreadSince(_) => "unread".into(),
        Alert::SendingWasDown { .. } => "unsent".into(),
        Alert::Bounced { address, .. } | Alert::WantsToJoin { address, .. } => address.clone(),
        Alert::FailsDmarc { address, .. } => format!("dmarc {address}"),
        // One topic for them all, since answers to spam fail by the dozen.
        Alert::LetterFailed(_) => "failed letter".into(),
        Alert::SeasonOver { season, passed_over, .. } => {
            format!("season {season} short of {passed_over}")
        }
        Alert::Restored(_) => format!("restore {}", tx.now),
    };
    if !limits::take(tx, RateLimit::Alert(&topic))? {
        return Ok(false);
    }
    let (_, notes) = wording::alert(english(), tx.zone, alert);
    // The last paragraph of several only says what to do about it.
    for note in notes.iter().take(notes.len().max(2) - 1) {
        tracing::warn!("{}", one_line(note));
    }
    Ok(tx.config.operator.is_some() && limits::take(tx, RateLimit::AllAlerts)?)
}

/// What a letter's ticket allows, and the game whose thread the letter joins.
fn scope_and_game<'n>(
    tx: &Transaction,
    notice: &'n Notice,
) -> (Option<Scope>, Option<&'n GameView>) {
    use Notice::*;
    match notice {
        Board { game, .. } => {
            let (stamp, offers) = (game.state.version(), game.state.offers);
            (Some(Scope::Game { uid: game.uid, stamp, offers }), Some(game))
        }
        SeatLost { game, .. } => (Some(Scope::Club), Some(game)),
        Confirm(confirmation) => {
            (Some(Scope::Request(confirmation.request)), confirmation.game.as_ref())
        }
        ConfirmJoining { request, .. }
        | ConfirmAddress { request, .. }
        | NotConfirmed { request, .. } => (Some(Scope::Request(*request)), None),
        Probe => (Some(Scope::Probe(tx.now.timestamp())), None),
        Vacancy { .. }
        | Digest(_)
        | Answer(_)
        | Welcome
        | AddressConfirmed(_)
        | Suspended
        | Reinstated
        | MailDropped(_)
        | Announcement { .. }
        | Break { .. }
        | SeasonEntry { .. }
        | SeasonTable { .. } => (Some(Scope::Club), None),
        Farewell { .. } | HowToJoin { .. } | Case(_) | ForSecretary { .. } | Alert(_) => {
            (None, None)
        }
    }
}

fn write_letter(
    tx: &Transaction,
    renderer: &Renderer,
    to: &Recipient,
    notice: &Notice,
    parent: Option<&str>,
) -> Result<()> {
    let (config, player) = (tx.config, to.player.as_ref());
    let zone = player.map_or_else(|| tx.zone.clone(), |player| tx.zone_of(player));
    let reader = Reader {
        player,
        lang: english(),
        zone: &zone,
        now: tx.now,
        config,
        club_zone: tx.zone,
        templates: &renderer.templates,
    };
    let draft = wording::draft(&reader, notice)?;

    let (scope, game) = scope_and_game(tx, notice);
    let (holder, epoch) = player.map_or((NOBODY, 0), |player| (player.uid, player.epoch));
    let ticket = scope.map(|scope| TicketSigner(tx.secret).sign(Ticket { holder, scope }, epoch));
    let envelope = Envelope {
        club: &config.name,
        club_address: &config.address,
        plus_addressing: config.plus_addressing,
        name: player.map(|player| player.name.as_str()),
        address: &to.address,
        ticket: ticket.as_deref(),
        thread: game.map(|game| game.uid),
        answers: parent,
        nonce: random(),
        date: tx.now,
        html: player.is_none_or(|player| player.settings.format == LetterFormat::Html),
        to_member: player.is_some_and(Player::is_member),
    };
    let printed = renderer.print(&draft, &envelope)?;

    let calls_turn = match (notice, player) {
        (Notice::Board { game, .. }, Some(player)) if game.state.awaits(player.id) => {
            Some(game.state.turn.serial)
        }
        _ => None,
    };
    let letter = NewLetter {
        recipient: &to.address,
        player: player.map(|player| player.id),
        game: game.map(|game| game.id),
        calls_turn,
        message_id: &printed.message_id,
        subject: &draft.subject,
        text: &printed.text,
        raw: &printed.raw,
    };
    tx.store.add_letter(&letter, tx.now)
}
