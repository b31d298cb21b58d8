//! Trying again, or giving up on, a parked mail or a letter that did not go. Each returns what was done, in a sentence.

use anyhow::Result;

use crate::service::correspondence::To;
use crate::service::{Desk, decline};
use crate::store::{LetterId, LetterRow, MailId, MailRow, Player};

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

impl Desk<'_> {
    fn parked(&self, id: MailId) -> Result<MailRow> {
        match self.store.mail(id)? {
            Some(mail) if mail.status == "parked" => Ok(mail),
            Some(mail) => {
                decline(format!("Mail {id} is {}, not parked. {SEE_THE_LIST}", mail.status))
            }
            None => decline(format!("There is no mail {id}. {SEE_THE_LIST}")),
        }
    }

    fn undelivered(&self, id: LetterId) -> Result<LetterRow> {
        match self.store.letter(id)? {
            Some(letter) if !matches!(letter.status.as_str(), "sent" | "dropped") => Ok(letter),
            Some(letter) => {
                decline(format!("Letter {id} has already been {}. {SEE_THE_LIST}", letter.status))
            }
            None => decline(format!("There is no letter {id}. {SEE_THE_LIST}")),
        }
    }

    pub fn retry_mail(&self, id: MailId) -> Result<String> {
        self.parked(id)?;
        self.store.unpark_mail(id)?;
        Ok(format!("Mail {id} will be handled again, and counts from when it first arrived."))
    }

    /// Its sender is asked to write again, and a time-out in the turn that he wrote in goes to the arbiter.
    pub fn drop_mail(&self, id: MailId) -> Result<String> {
        let (mail, sender) = (self.parked(id)?, self.member_who_sent(id)?);
        self.store.drop_mail(id, sender.as_ref().map(|sender| sender.id), self.now)?;
        let Some(sender) = sender else { return Ok(format!("Mail {id} is dropped.")) };
        let note = format!(
            "We are sorry, {}: we could not deal with the mail from your address that reached us \
             on {}, and nothing in it was done. Please send it again, as a plain reply to our \
             latest letter about that game.",
            sender.name,
            self.zone_of(&sender).in_words(mail.arrived)
        );
        self.write_notes(To::member(&sender), "Please send your mail again", &[note])?;
        Ok(format!("Mail {id} is dropped, and {} is asked to send it again.", sender.name))
    }

    fn member_who_sent(&self, id: MailId) -> Result<Option<Player>> {
        // The address itself comes last, after any name that looks like one.
        let address = addresses_in_from(&self.store.mail_body(id)?.unwrap_or_default()).pop();
        let player = address.map_or(Ok(None), |address| self.store.player_at(&address))?;
        Ok(player.filter(Player::is_member))
    }

    /// The same bytes go again if they are kept and the address still stands. Otherwise a fresh board takes their place.
    pub fn retry_letter(&self, id: LetterId) -> Result<String> {
        let letter = self.undelivered(id)?;
        let player = letter.player.map(|player| self.store.player(player)).transpose()?;
        let has_moved_house = player.as_ref().is_some_and(|player| {
            // A letter that asks a new address to confirm itself is about no game.
            player.address != letter.recipient && letter.game.is_some()
        });
        if !has_moved_house && self.store.letter_body(id)?.is_some() {
            self.store.requeue_letter(&letter)?;
            return Ok(format!("Letter {id} will be sent again."));
        }
        if let (Some(game), Some(player)) = (letter.game, player.filter(Player::is_member)) {
            let open = self.open(game)?;
            if open.state().seat_of(player.id).is_some() {
                self.store.drop_letter(id)?;
                let is_on_its_way = |other: &LetterRow| {
                    other.id > id && other.status == "waiting" && other.recipient == player.address
                };
                if !self.store.letters_about(game)?.iter().any(is_on_its_way) {
                    let lead =
                        "A letter of ours did not reach you. Here is the board as it stands.";
                    self.send_board(&open, &player, lead)?;
                }
                self.letter_is_done(&letter)?;
                return Ok(format!(
                    "In place of letter {id}, {} is sent the board of game {game} at {}.",
                    player.name, player.address
                ));
            }
        }
        decline(format!(
            "Letter {id} is no longer kept, and no board can take its place. `fourpost queue drop \
             letter {id}` clears it."
        ))
    }

    /// If it called its reader to move, his clock starts, and a time-out in that turn goes to the arbiter.
    pub fn drop_letter(&self, id: LetterId) -> Result<String> {
        let letter = self.undelivered(id)?;
        self.store.drop_letter(id)?;
        self.letter_is_done(&letter)?;
        Ok(format!("Letter {id} is dropped."))
    }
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
