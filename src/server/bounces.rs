//! Bounces, and other mail that no person sent. It is never obeyed or answered, but some of it tells us something.

use anyhow::Result;

use crate::club::delivery::blame;
use crate::club::evidence::round_trip;
use crate::club::{Alert, LoadedGame, Reading, Scope, Transaction};
use crate::reading::auth::VerifiedTicket;
use crate::reading::{Bounce, Mail, MailKind};
use crate::store::{Handling, LetterRow, Outcome};
use crate::text::one_line;
use crate::time::Time;

pub fn note_automatic(
    tx: &Transaction,
    mail: &Mail,
    reading: &Reading,
    arrived: Time,
    ticket: Option<VerifiedTicket>,
) -> Result<Handling> {
    let game =
        ticket.as_ref().filter(|it| matches!(it.scope, Scope::Game { .. })).and_then(|it| it.game);
    let player = ticket.as_ref().and_then(|ticket| ticket.holder.as_ref()).map(|holder| holder.id);
    let mut is_suspect = false;
    let (outcome, detail) = match (&mail.kind, &ticket) {
        (MailKind::Bounce(bounce), _) if !bounce.permanent => {
            if let Some(letter) = bounced_letter(tx, bounce, ticket.as_ref())? {
                tx.store.mark_delayed(letter.id)?;
            }
            (Outcome::DelayWarning, one_line(&bounce.reason))
        }
        (MailKind::Bounce(bounce), _) => {
            let reason = one_line(&bounce.reason);
            match bounced_letter(tx, bounce, ticket.as_ref())? {
                Some(letter) => {
                    blame::bounced(tx, &letter, &reason)?;
                    (Outcome::Bounce, reason)
                }
                None => (Outcome::Ignored, "a bounce that names no letter of ours".into()),
            }
        }
        (_, Some(VerifiedTicket { scope: Scope::Probe(sent), .. })) => {
            let sent = Time::from_timestamp(*sent, 0).unwrap_or_default();
            round_trip::note_probe_back(tx, sent, arrived)?;
            (Outcome::Probe, String::new())
        }
        (MailKind::Automatic(why) | MailKind::Bulk(why), ticket) => {
            is_suspect =
                ticket.as_ref().map_or(Ok(false), |ticket| holds_a_move(tx, reading, ticket))?;
            (Outcome::Ignored, format!("taken for automatic ({why})"))
        }
        // If he wrote it himself, he believes that he has told us.
        (MailKind::LikeAbsenceNotice, _) => {
            is_suspect = game.is_some();
            (Outcome::Ignored, "taken for automatic (it reads as an absence notice)".into())
        }
        _ => (Outcome::Ignored, "our own letter".into()),
    };
    if mail.is_complaint {
        let name = ticket.and_then(|ticket| ticket.holder).map(|holder| holder.name);
        Alert::Complaint(name).raise(tx);
    }
    Ok(Handling { game, player, is_suspect, ..Handling::only(outcome, detail) })
}

/// If we were wrong to take the mail for automatic, the player must not lose by it.
fn holds_a_move(tx: &Transaction, reading: &Reading, ticket: &VerifiedTicket) -> Result<bool> {
    let (Some(holder), Scope::Game { stamp, .. }, Some(id)) =
        (&ticket.holder, ticket.scope, ticket.game)
    else {
        return Ok(false);
    };

    let game = LoadedGame::load(tx, id)?;
    let Some(seat) = game.state().seat_of(holder.id).filter(|_| game.state().version() == stamp)
    else {
        return Ok(false);
    };
    let mut moves = reading.commands.iter().filter_map(|parsed| parsed.command.as_move());
    Ok(moves.any(|text| game.update.read_move(seat, text, holder.settings.notation).is_ok()))
}

/// Anyone can send a bounce that names an address. Only its reader knows a letter's Message-ID or ticket.
fn bounced_letter(
    tx: &Transaction,
    bounce: &Bounce,
    ticket: Option<&VerifiedTicket>,
) -> Result<Option<LetterRow>> {
    if let Some(id) = &bounce.letter_id
        && let Some(letter) = tx.store.letter_with_message_id(id)?
    {
        return Ok(Some(letter));
    }
    ticket.map_or(Ok(None), |ticket| tx.store.last_letter_with_ticket(&ticket.text))
}
