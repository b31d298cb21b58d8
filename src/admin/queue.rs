//! Trying again, or giving up on, a parked mail or a letter that did not go. Each returns what was done, in a sentence.

use anyhow::{Result, bail};

use crate::club::games::tell_table::resend_board;
use crate::club::{Lead, Notice, Recipient, Transaction, delivery};
use crate::ids::{LetterId, MailId};
use crate::store::{LetterRow, LetterStatus, MailRow, MailStatus, Player, Store, variant_name};

const SEE_THE_LIST: &str = "`fourpost queue list` shows what is held up.";

/// The words of the From field that could be addresses. The mail reader is not used, since this mail may break it.
fn addresses_in_from(raw: &[u8]) -> Vec<String> {
    let text = String::from_utf8_lossy(raw).to_lowercase();
    let header = text.lines().take_while(|line| !line.is_empty());
    let mut lines = header.skip_while(|line| !line.starts_with("from:"));
    let first = lines.next();
    let field = first.into_iter().chain(lines.take_while(|line| line.starts_with([' ', '\t'])));
    let words =
        field.flat_map(|line| line.split(|c: char| c.is_whitespace() || "<>(),:;\"".contains(c)));
    words.filter(|word| word.contains('@')).map(Into::into).collect()
}

/// What was asked cannot be done to that mail or letter. It is no fault of the machine.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct NotHeldUp(String);

fn parked(store: &Store, id: MailId) -> Result<MailRow> {
    let why = match store.mail(id)? {
        Some(mail) if mail.status == MailStatus::Parked => return Ok(mail),
        Some(mail) => format!("Mail {id} is {}, not parked", variant_name(mail.status)),
        None => format!("There is no mail {id}"),
    };
    bail!(NotHeldUp(format!("{why}. {SEE_THE_LIST}")))
}

fn undelivered(store: &Store, id: LetterId) -> Result<LetterRow> {
    let why = match store.letter(id)? {
        Some(letter) if !matches!(letter.status, LetterStatus::Sent | LetterStatus::Dropped) => {
            return Ok(letter);
        }
        Some(letter) => format!("Letter {id} has already been {}", variant_name(letter.status)),
        None => format!("There is no letter {id}"),
    };
    bail!(NotHeldUp(format!("{why}. {SEE_THE_LIST}")))
}

pub fn retry_mail(store: &Store, id: MailId) -> Result<String> {
    parked(store, id)?;
    if store.hasten_withheld_mail(id)? {
        return Ok(format!("The mailbox will be asked for mail {id} at the next reading."));
    }
    store.unpark_mail(id)?;
    Ok(format!("Mail {id} will be handled again, and counts from when it first arrived."))
}

/// Its sender is asked to write again, and a time-out in the turn that he wrote in goes to the arbiter.
pub fn drop_mail(tx: &Transaction, id: MailId) -> Result<String> {
    let (mail, sender) = (parked(tx.store, id)?, member_who_sent(tx.store, id)?);
    tx.store.drop_mail(id, sender.as_ref().map(|sender| sender.id), tx.now)?;
    let Some(sender) = sender else { return Ok(format!("Mail {id} is dropped.")) };
    tx.tell(Recipient::member(&sender), Notice::MailDropped(mail.arrived));
    Ok(format!("Mail {id} is dropped, and {} is asked to send it again.", sender.name))
}

fn member_who_sent(store: &Store, id: MailId) -> Result<Option<Player>> {
    // The address itself comes last, after any name that looks like one.
    let address = addresses_in_from(&store.mail_body(id)?.unwrap_or_default()).pop();
    Ok(address.map_or(Ok(None), |address| store.player_at(&address))?.filter(Player::is_member))
}

/// The same bytes go again if they are kept and the address still stands. Otherwise a fresh board takes their place.
pub fn retry_letter(tx: &Transaction, id: LetterId) -> Result<String> {
    let store = tx.store;
    let letter = undelivered(store, id)?;
    let player = letter.player.map(|player| store.player(player)).transpose()?;
    // A letter that asks a new address to confirm itself is about no game.
    let has_new_address = letter.game.is_some()
        && player.as_ref().is_some_and(|player| player.address != letter.recipient);
    // Later boards may have gone since one that bounced.
    let is_outdated =
        letter.status == LetterStatus::Bounced && letter.game.is_some() && player.is_some();
    if !has_new_address && !is_outdated && store.letter_body(id)?.is_some() {
        store.requeue_letter(&letter)?;
        return Ok(format!("Letter {id} will be sent again."));
    }
    if let (Some(game), Some(player)) = (letter.game, player.filter(Player::is_member))
        && store.game(game)?.state.seat_of(player.id).is_some()
    {
        store.drop_letter(id)?;
        let is_on_its_way = |other: &LetterRow| {
            other.id > id
                && other.status == LetterStatus::Waiting
                && other.recipient == player.address
        };
        if !store.letters_about(game)?.iter().any(is_on_its_way) {
            resend_board(tx, game, &player, Lead::LetterLost)?;
        }
        delivery::letter_is_done(tx, &letter)?;
        return Ok(format!(
            "In place of letter {id}, {} is sent the board of game {game} at {}.",
            player.name, player.address
        ));
    }
    bail!(NotHeldUp(format!(
        "Letter {id} is no longer kept, and no board can take its place. `fourpost queue drop letter {id}` clears it."
    )))
}

/// If it called its reader to move, his clock starts, and a time-out in that turn goes to the arbiter.
pub fn drop_letter(tx: &Transaction, id: LetterId) -> Result<String> {
    let letter = undelivered(tx.store, id)?;
    tx.store.drop_letter(id)?;
    delivery::letter_is_done(tx, &letter)?;
    Ok(format!("Letter {id} is dropped."))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sender_is_found_in_a_folded_from_field_and_nowhere_else() {
        let raw = b"To: ben@club.test\r\nFROM: \"Smith, A\xff\"\r\n <Anna@club.test>\r\nCc: cleo@club.test\r\n\r\n";
        assert_eq!(addresses_in_from(raw), ["anna@club.test"]);
        assert!(addresses_in_from(b"Subject: x\n\nFrom: dev@club.test\n").is_empty());
    }
}
