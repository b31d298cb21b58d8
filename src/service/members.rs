//! The roll of members.

use anyhow::Result;

use super::correspondence::To;
use super::errand::Wanted;
use super::{Declined, Desk, decline, random};
use crate::game::{Holder, PlayerId};
use crate::language::{Worded, english};
use crate::mail::parse::ListedMember;
use crate::store::{Membership, Player};
use crate::wording::one_line;

const LONGEST_NAME: usize = 40;
const COMPUTER: &str = "computer";

/// `computer`, or `computer:hard`. None if the word is not about the computer.
pub(super) fn computer_named(word: &str) -> Option<Result<Holder>> {
    let level = match word.to_lowercase().strip_prefix(COMPUTER)? {
        "" => Ok(Default::default()),
        rest => rest.strip_prefix([':', '-', '='])?.parse(),
    };
    Some(
        level.map(Holder::Computer).map_err(|error| super::declined(error.words(english())).into()),
    )
}

fn checked_address(text: &str) -> Result<String> {
    crate::text::address::address(text).map_or_else(
        || decline(format!("{text:?} is not a mail address; write it like name@example.org.")),
        Ok,
    )
}

impl Desk<'_> {
    /// The name tidied, if nobody but `owner` has it.
    pub(super) fn free_name(&self, name: &str, owner: Option<PlayerId>) -> Result<String> {
        let name = one_line(name);
        if !name.chars().any(char::is_alphanumeric)
            || name.chars().count() > LONGEST_NAME
            || name.contains('@')
        {
            return decline(format!(
                "A name needs a letter or digit, no @, and {LONGEST_NAME} characters at most. \
                 Please choose another."
            ));
        }
        let is_taken = self.store.player_named(&name)?.is_some_and(|other| Some(other.id) != owner);
        if is_taken || computer_named(&name).is_some() || name.eq_ignore_ascii_case("me") {
            return decline(format!("The name {name:?} is taken. Please choose another."));
        }
        Ok(name)
    }

    /// The address tidied, if nobody but `owner` has it.
    pub(super) fn free_address(&self, text: &str, owner: Option<PlayerId>) -> Result<String> {
        let address = checked_address(text)?;
        if address.eq_ignore_ascii_case(&self.club.config.address) {
            return decline(format!(
                "{address} is the club's own address; a player needs another."
            ));
        }
        match self.store.player_at(&address)? {
            Some(other) if Some(other.id) != owner => {
                decline(format!("{address} already belongs to a member."))
            }
            _ => Ok(address),
        }
    }

    /// By his whole name, or by a first name that only one member has.
    pub(super) fn find_player(&self, name: &str) -> Result<Option<Player>> {
        let name = one_line(name);
        let mut namesakes = self.store.players_first_named(&name)?;
        Ok(self.store.player_named(&name)?.or(namesakes.pop().filter(|_| namesakes.is_empty())))
    }

    pub fn player_named(&self, name: &str) -> Result<Player> {
        let advice = "`fourpost player list` shows the names, and `fourpost player add` adds one";
        self.find_player(name)?
            .map_or_else(|| decline(format!("There is no player {name:?}; {advice}.")), Ok)
    }

    /// An active member, or the computer.
    pub fn holder_named(&self, name: &str) -> Result<Holder> {
        computer_named(name).unwrap_or_else(|| self.active(&self.player_named(name)?))
    }

    pub(super) fn active(&self, player: &Player) -> Result<Holder> {
        match player.standing {
            Membership::Active => Ok(Holder::Player(player.id)),
            _ => decline(format!("{} is not taking games at present.", player.name)),
        }
    }

    /// Makes a member. Someone who has left gets his old record back.
    pub(super) fn enrol(&self, name: &str, address: &str, uid: u32) -> Result<Player> {
        let address = checked_address(address)?;
        let former =
            self.store.player_at(&address)?.filter(|former| former.standing == Membership::Left);
        let owner = former.as_ref().map(|former| former.id);
        let (name, address) = (self.free_name(name, owner)?, self.free_address(&address, owner)?);
        let Some(former) = former else {
            return self.store.add_player(uid, &name, &address, self.now);
        };
        self.store.update_player(&Player {
            name,
            standing: Membership::Active,
            ..former.clone()
        })?;
        self.store.use_address(former.id, &address)?;
        self.store.player(former.id)
    }

    /// The operator's word makes a member, also of someone known only from an imported game.
    pub fn add_player(&self, name: &str, address: &str) -> Result<Player> {
        if let Some(known) = self
            .store
            .player_named(&one_line(name))?
            .filter(|known| known.standing == Membership::Left && known.address.is_empty())
        {
            self.store.add_address(known.id, &self.free_address(address, None)?)?;
        }
        self.enrol(name, address, random() as u32)
    }

    /// Adds everyone or nobody. Returns how many were new.
    pub fn import_players(&self, members: &[ListedMember]) -> Result<usize> {
        let (mut added, mut faults) = (0, Vec::new());
        for ListedMember { line, name, address } in members {
            let known = self.store.player_at(address)?;
            if known.is_some_and(|known| known.name.to_lowercase() == one_line(name).to_lowercase())
            {
                continue;
            }
            match self.add_player(name, address) {
                Ok(_) => added += 1,
                Err(error) => {
                    faults.push(format!("line {line}: {}", error.downcast::<Declined>()?))
                }
            }
        }
        if faults.is_empty() {
            Ok(added)
        } else {
            decline(format!("nobody was imported.\n{}", faults.join("\n")))
        }
    }

    pub fn invite(&self, name: &str, address: &str) -> Result<()> {
        let former = self
            .store
            .player_at(&checked_address(address)?)?
            .filter(|former| former.standing == Membership::Left);
        let owner = former.map(|former| former.id);
        let (name, address) = (self.free_name(name, owner)?, self.free_address(address, owner)?);
        self.ask_new_address(random() as i64, &address, Wanted::Join { name, invited: true }, None)
    }

    pub fn rename(&self, player: Player, name: &str) -> Result<()> {
        self.store.update_player(&Player { name: self.free_name(name, Some(player.id))?, ..player })
    }

    pub fn suspend(&self, player: Player, is_suspended: bool) -> Result<()> {
        if !player.is_member() {
            return decline(format!("{} is not a member.", player.name));
        }
        let (standing, note) = match is_suspended {
            true => (
                Membership::Suspended,
                "The secretary has suspended your membership, so we cannot take your moves. To \
                 write to the secretary, reply with \"secretary\" and your words.",
            ),
            false => (Membership::Active, "Your suspension is over, and you can play again."),
        };
        if player.standing != standing {
            self.write_notes(To::member(&player), "Your membership", &[note.into()])?;
        }
        self.store.update_player(&Player { standing, ..player })
    }

    /// Ends all his tickets, and sends new ones for the games that he is in. Returns how many those are.
    pub fn revoke(&self, player: Player) -> Result<usize> {
        let player = Player { epoch: player.epoch.wrapping_add(1), ..player };
        self.store.update_player(&player)?;
        for game in self.store.games_of(player.id, true)? {
            let mut open = self.open(game)?;
            if open.sitting.disown(player.id) {
                self.store.save_game(game, &open.sitting)?;
            }
        }
        self.resend_boards(
            &player,
            "The secretary has cancelled your earlier letters, and any held or conditional moves. \
             Please answer only this letter and later ones.",
        )
    }

    /// Sends his letters to this address from now on. Returns how many boards go there at once.
    pub fn move_address(&self, player: &Player, address: &str, keep_old: bool) -> Result<usize> {
        let address = self.free_address(address, Some(player.id))?;
        if !keep_old {
            self.store.remove_address(&player.address)?;
        }
        self.store.add_address(player.id, &address)?;
        self.store.use_address(player.id, &address)?;
        self.store.drop_letters_to(&player.address, "the address was changed")?;
        self.resend_boards(
            &self.store.player(player.id)?,
            "The secretary has moved your letters to this address.",
        )
    }

    pub fn drop_address(&self, player: &Player, address: &str) -> Result<()> {
        let address = checked_address(address)?;
        if address == player.address {
            return decline(format!(
                "Letters go to {address}; choose another address for them before removing it."
            ));
        }
        if self.store.player_at(&address)?.is_none_or(|owner| owner.id != player.id) {
            return decline(format!("{address} is not one of {}'s addresses.", player.name));
        }
        self.store.remove_address(&address)
    }

    fn resend_boards(&self, player: &Player, lead: &str) -> Result<usize> {
        let games = self.store.games_of(player.id, true)?;
        games.iter().try_for_each(|&game| self.send_board(&self.open(game)?, player, lead))?;
        Ok(games.len())
    }
}
