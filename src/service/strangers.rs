//! Mail from addresses that are not yet a member's: strangers, joiners, and a member's new address.

use anyhow::Result;
use serde_json::json;

use super::correspondence::To;
use super::errand::{Incoming, TO_CONFIRM, Wanted};
use super::{Declined, Desk};
use crate::config::Signup;
use crate::game::{DAY, HOUR, PlayerId, later};
use crate::mail::parse::Command;
use crate::mail::tickets::Scope;
use crate::store::{Handling, RateLimit, Request};
use crate::wording::Draft;

/// Forged mail could otherwise turn the club into a source of spam.
const STRANGERS_AN_HOUR: u32 = 20;
const JOINS_A_DAY: u32 = 5;

fn outcome(outcome: &str) -> Handling {
    Handling { outcome: outcome.into(), ..Handling::default() }
}

fn name_to_join<'a>(incoming: &'a Incoming) -> Option<&'a str> {
    incoming.reading.orders.iter().find_map(|order| match &order.command {
        Command::Join(name) => Some(name.as_str()),
        _ => None,
    })
}

impl Desk<'_> {
    pub(super) fn answer_stranger(&self, incoming: &Incoming) -> Result<Handling> {
        let (config, from) = (&self.club.config, incoming.mail.from.as_str());
        let is_join = |request: &Request<Wanted>| matches!(request.wanted, Wanted::Join { .. });
        let is_welcome = config.signup == Signup::Open
            || self.store.player_at(from)?.is_some()
            || self.store.open_requests_to(from)?.iter().any(is_join);
        let name = name_to_join(incoming);
        let is_within_caps = match name.filter(|_| is_welcome) {
            Some(_) => self.within_cap(RateLimit::Invitation, from, JOINS_A_DAY, DAY)?,
            None => self.within_cap(RateLimit::Stranger, from, 1, 7 * DAY)?,
        };
        if !is_within_caps || !self.within_cap(RateLimit::Stranger, "", STRANGERS_AN_HOUR, HOUR)? {
            return Ok(outcome("ignored: a stranger, over the cap on answers"));
        }

        let mut notes: Vec<String> = Vec::new();
        match name {
            Some(name) if is_welcome => {
                match self.free_name(name, self.store.player_at(from)?.map(|former| former.id)) {
                    Ok(name) => {
                        let id = self.club.signet.derive(&incoming.seed, "request");
                        self.ask_new_address(
                            id,
                            from,
                            Wanted::Join { name, invited: false },
                            incoming.mail.message_id.as_deref(),
                        )?;
                        return Ok(outcome("asked to confirm joining"));
                    }
                    Err(error) => notes.push(error.downcast::<Declined>()?.to_string()),
                }
            }
            Some(name) => {
                let note = format!(
                    "{from} would like to join as {name:?}. To allow it, use \"fourpost player \
                     invite\"."
                );
                self.alert(from, "Someone would like to join", &[note])?;
            }
            None => {}
        }
        let facts = json!({"open": is_welcome, "operator": config.operator, "notes": notes});
        self.write_letter(
            To::address(from).answering(incoming.mail.message_id.as_deref()),
            &Draft::club("stranger", "How to join", facts),
        )?;
        Ok(outcome("answered: a stranger"))
    }

    /// Writes to an address that is not confirmed. The ticket serves this request alone, and speaks for no member.
    pub(super) fn ask_new_address(
        &self,
        id: i64,
        address: &str,
        wanted: Wanted,
        answers: Option<&str>,
    ) -> Result<()> {
        let expires = self.club.zone.in_words(later(self.now, TO_CONFIRM));
        let (draft, player) = match &wanted {
            Wanted::Join { name, invited } => {
                let subject = if *invited {
                    "An invitation to play chess by email"
                } else {
                    "Please confirm that you want to join"
                };
                (
                    Draft::club(
                        "join",
                        subject,
                        json!({"name": name, "invited": invited, "expires": expires}),
                    ),
                    None,
                )
            }
            Wanted::Address { player, .. } => {
                let facts = json!({"name": self.store.player(*player)?.name, "expires": expires});
                (Draft::club("address", "Please confirm this address", facts), Some(*player))
            }
            Wanted::Orders { .. } => return Ok(()),
        };
        let (address, now) = (address.to_owned(), self.now);
        let request = Request {
            id,
            player,
            address,
            game: None,
            arrived: now,
            asked: now,
            is_open: true,
            wanted,
        };
        self.store.add_request(&request)?;
        let to = To { scope: Some(Scope::Request(id)), answers, ..To::address(&request.address) };
        self.write_letter(to, &draft.asking_yes_or_no())
    }

    /// None if the request is over, so that the mail is an ordinary one.
    pub(super) fn answer_from_new_address(
        &self,
        incoming: &Incoming,
        request: &Request<Wanted>,
    ) -> Result<Option<Handling>> {
        if !request.is_open {
            return Ok(None);
        }
        let (from, answers) = (&incoming.mail.from, incoming.mail.message_id.as_deref());
        let said = |words: &[Command]| {
            incoming.reading.orders.iter().any(|order| words.contains(&order.command))
        };
        if said(&[Command::No, Command::Decline]) {
            self.store.close_request(request.id)?;
            return Ok(Some(outcome("declined")));
        }
        if !(said(&[Command::Yes]) || name_to_join(incoming).is_some())
            || incoming.arrived > later(request.asked, TO_CONFIRM)
        {
            if self.within_cap(RateLimit::Invitation, from, JOINS_A_DAY, DAY)? {
                self.ask_new_address(
                    self.club.signet.derive(&incoming.seed, "request"),
                    from,
                    request.wanted.clone(),
                    answers,
                )?;
            }
            return Ok(Some(outcome("asked again to confirm")));
        }

        let done = match &request.wanted {
            Wanted::Join { name, .. } => {
                self.welcome(name_to_join(incoming).unwrap_or(name), from, request.id, answers)
            }
            &Wanted::Address { player, as_main } => self.confirm_address(player, from, as_main),
            Wanted::Orders { .. } => return Ok(None),
        };
        match done {
            Ok(player) => {
                self.store.close_request(request.id)?;
                Ok(Some(Handling { player: Some(player), ..outcome("confirmed") }))
            }
            Err(error) => {
                let note = error.downcast::<Declined>()?.to_string();
                if self.may_answer(from, RateLimit::Unticketed)? {
                    let to = To {
                        scope: Some(Scope::Request(request.id)),
                        answers,
                        ..To::address(from)
                    };
                    self.write_notes(to, "That could not be done", std::slice::from_ref(&note))?;
                }
                Ok(Some(outcome(&format!("refused: {note}"))))
            }
        }
    }

    fn welcome(
        &self,
        name: &str,
        address: &str,
        seed: i64,
        answers: Option<&str>,
    ) -> Result<PlayerId> {
        let player = self.enrol(
            name,
            address,
            self.club.signet.derive(&seed.to_be_bytes(), "player") as u32,
        )?;
        let facts = json!({"name": player.name, "zone": self.zone_of(&player).name()});
        self.write_letter(
            To::member(&player).answering(answers),
            &Draft::club("welcome", "Welcome", facts),
        )?;
        Ok(player.id)
    }

    fn confirm_address(&self, id: PlayerId, address: &str, as_main: bool) -> Result<PlayerId> {
        self.free_address(address, Some(id))?;
        self.store.add_address(id, address)?;
        if as_main {
            self.store.use_address(id, address)?;
        }
        let player = self.store.player(id)?;
        let note =
            format!("You can now play from {address}. Our letters go to {}.", player.address);
        self.write_notes(To::member(&player), "Your address is confirmed", &[note])?;
        Ok(id)
    }
}
