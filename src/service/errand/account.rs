//! Commands about the member himself: his leave, his addresses, and leaving.

use anyhow::Result;
use serde_json::json;

use super::{Errand, Wanted};
use crate::game::DAY;
use crate::mail::parse::Command;
use crate::mail::tickets::without_tickets;
use crate::service::announce::Sender;
use crate::service::correspondence::To;
use crate::service::{LoadedGame, decline, declined};
use crate::store::{Membership, Player, RateLimit};
use crate::wording::{Draft, quoted};

const TO_THE_SECRETARY_A_DAY: u32 = 5;
const NEW_ADDRESSES_A_DAY: u32 = 5;

impl Errand<'_> {
    pub(super) fn act_for_member(&mut self, command: &Command) -> Result<()> {
        let desk = self.desk;
        match command {
            Command::Set { name, value } => self.set(name, value),
            Command::Challenge(words) => self.challenge(words, false),
            Command::Seek(words) => self.challenge(words, true),
            Command::Sit(game) => self.sit((*game).into()),
            Command::Leave(text) => {
                let (first, last) =
                    crate::time::dates::period(text, desk.zone_of(&self.player).day(self.arrived))
                        .map_err(declined)?;
                self.done(desk.book_leave(&self.player, first, last, self.arrived)?);
                self.in_every_game(|open| desk.excuse_absences(open))
            }
            Command::Back => {
                self.done(desk.end_leave(&self.player, self.arrived)?);
                self.in_every_game(|open| desk.excuse_absences(open))
            }
            Command::AddAddress(address) => self.add_address(address, false),
            Command::UseAddress(address) => self.add_address(address, true),
            Command::RemoveAddress(address) => {
                desk.drop_address(&self.player, address)?;
                self.done(format!("{address} is no longer one of your addresses."));
                Ok(())
            }
            Command::Secretary(text) => self.write_to_secretary(text),
            Command::Stop => self.leave_club(false),
            Command::ForgetMe => self.leave_club(true),
            _ => Ok(()),
        }
    }

    /// The other tables are told, while he has just the one answer.
    fn in_every_game(&mut self, work: impl Fn(&mut LoadedGame) -> Result<()>) -> Result<()> {
        let (desk, me) = (self.desk, self.player.id);
        for game in desk.store.games_of(me, true)? {
            match self.open.as_mut().filter(|open| open.id == game) {
                Some(open) => work(open)?,
                None => {
                    let mut open = desk.open(game)?;
                    work(&mut open)?;
                    desk.commit_for(open, &Sender::Silent(me))?;
                }
            }
        }
        Ok(())
    }

    /// He has confirmed that he wants it; the address itself must still show that it is his.
    fn add_address(&mut self, text: &str, as_main: bool) -> Result<()> {
        let (desk, me) = (self.desk, self.player.id);
        let address = desk.free_address(text, Some(me))?;
        if desk.store.player_at(&address)?.is_none() {
            if !desk.within_cap(
                RateLimit::Invitation,
                &format!("addresses of {me}"),
                NEW_ADDRESSES_A_DAY,
                DAY,
            )? {
                return decline("That is too many new addresses for one day.");
            }
            let id = desk.club.signet.derive(&self.incoming.seed, &address);
            desk.ask_new_address(id, &address, Wanted::Address { player: me, as_main }, None)?;
            self.done(format!(
                "We have written to {address}. It becomes yours when you reply \"yes\" from there."
            ));
        } else if as_main {
            desk.store.use_address(me, &address)?;
            self.player = desk.store.player(me)?;
            self.done(format!("Our letters now go to {address}."));
        } else {
            self.note(format!("{address} is yours already."));
        }
        Ok(())
    }

    fn write_to_secretary(&mut self, text: &str) -> Result<()> {
        let (desk, player) = (self.desk, &self.player);
        let Some(operator) = &desk.club.config.operator else {
            return decline(
                "This club has given no address for its secretary, so your words could not be \
                 passed on.",
            );
        };
        if !desk.within_cap(
            RateLimit::Talk,
            &format!("{} to the secretary", player.id),
            TO_THE_SECRETARY_A_DAY,
            DAY,
        )? {
            return decline(
                "You have written to the secretary several times today. Please wait for an answer.",
            );
        }
        let about = self
            .open
            .as_ref()
            .map(|open| format!(", in answer to a letter about game {}", open.id))
            .unwrap_or_default();
        let notes = [
            format!(
                "{} has written to the secretary{about}:\n{}",
                player.name,
                quoted(&without_tickets(text))
            ),
            format!(
                "To answer, write to {}; a reply to this letter would go to the server.",
                player.address
            ),
        ];
        desk.write_letter(
            To::address(operator),
            &Draft::club("alert", "A member has written", json!({ "notes": notes })),
        )?;
        self.done("Your words have gone to the secretary.");
        Ok(())
    }

    fn leave_club(&mut self, is_forgotten: bool) -> Result<()> {
        let (desk, known_as) = (self.desk, self.player.clone());
        // Leaving is no way out of a suspension.
        let standing = if known_as.standing == Membership::Suspended {
            Membership::Suspended
        } else {
            Membership::Left
        };
        self.player.standing = standing;
        if is_forgotten {
            let mut names =
                (0..).map(|clash| format!("Former member {}{}", known_as.id, "x".repeat(clash)));
            let name = names
                .find(|name| !matches!(desk.store.player_named(name), Ok(Some(_))))
                .unwrap_or_default();
            let (epoch, settings) = (known_as.epoch.wrapping_add(1), Default::default());
            self.player = Player {
                name,
                standing: Membership::Forgotten,
                epoch,
                settings,
                ..known_as.clone()
            };
        }
        desk.store.update_player(&self.player)?;
        self.in_every_game(|open| {
            open.sitting.give_up(known_as.id);
            Ok(())
        })?;
        if is_forgotten {
            desk.store.forget(known_as.id)?;
        }
        let facts = json!({
            "name": known_as.name,
            "notes": self.receipt.notes,
            "forgotten": is_forgotten,
            "pseudonym": self.player.name,
        });
        let to = To {
            player: Some(&self.player),
            answers: self.receipt.answers.as_deref(),
            ..To::address(&known_as.address)
        };
        desk.write_letter(to, &Draft::club("farewell", "Goodbye, and thank you", facts))?;
        (self.has_changed, self.has_left) = (true, true);
        Ok(())
    }
}
