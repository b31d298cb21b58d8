//! Who the names in a file of games are: members, or guests who are kept as names.

use std::collections::{BTreeMap, HashMap};

use anyhow::{Result, anyhow, bail};
use serde::Serialize;

use crate::chess::rules::Rules;
use crate::club::{Transaction, members, random};
use crate::game::Holder;
use crate::ids::PlayerId;
use crate::store::{Membership, Player};
use crate::text::one_line;
use crate::text::person::PersonName;
use crate::wording::in_english;

/// Begins the name of the guest who sits where a file names nobody.
pub const UNKNOWN: &str = "Unknown ";
/// This leaves room for a number in brackets.
const LONGEST_GUEST_NAME: usize = 28;

#[derive(Default, Serialize)]
pub struct NameMatch {
    /// As the file has it.
    pub name: String,
    /// The member or former member whom it means.
    pub member: Option<String>,
    /// It is no member's, and no earlier file had it.
    pub is_new: bool,
    /// The members whom it could mean, though it was not taken for any.
    pub perhaps: Vec<String>,
}

#[derive(Default)]
pub struct People {
    members: Vec<(PersonName, Player)>,
    /// By the outline of their names, since a file may have thousands.
    guests: HashMap<Vec<String>, Vec<(PersonName, PlayerId)>>,
    guests_made: usize,
    /// What the secretary has said of some names, in small letters.
    told: HashMap<String, Option<Player>>,
    found: BTreeMap<String, NameMatch>,
    /// Finding a name goes through all the members, so it is done once.
    in_old_games: HashMap<String, Holder>,
}

impl People {
    pub fn load(tx: &Transaction, told: &[(String, String)]) -> Result<Self> {
        let told = told.iter().map(|(name, member)| {
            let member = (!member.is_empty()).then(|| members::named(tx.store, member)).transpose();
            Ok((one_line(name).to_lowercase(), member.map_err(|error| in_english(error, tx.zone))?))
        });
        let everyone = tx.store.players()?.into_iter().map(|it| (PersonName::new(&it.name), it));
        let (guests, members): (Vec<_>, _) = everyone.partition(|(_, it)| it.is_only_a_name());
        let mut people = Self { members, told: told.collect::<Result<_>>()?, ..Self::default() };
        guests.into_iter().for_each(|(name, guest)| people.know_guest(name, guest.id));
        Ok(people)
    }

    fn know_guest(&mut self, name: PersonName, id: PlayerId) {
        self.guests.entry(name.outline()).or_default().push((name, id));
    }

    pub fn matches(self) -> Vec<NameMatch> {
        self.found.into_values().collect()
    }

    /// None unless the name means one member and no other.
    fn member(&self, text: &str) -> Option<&Player> {
        let name = PersonName::new(text);
        if let Some(told) = self.told.get(&text.to_lowercase()) {
            return told.as_ref();
        }
        let turned = text.split_once(',').map(|(last, first)| format!("{} {last}", first.trim()));
        let is = |one: &str, other: &str| one.to_lowercase() == other.to_lowercase();
        let only = |fits: &dyn Fn(&PersonName, &Player) -> bool| {
            let mut found = self.members.iter().filter(|(name, player)| fits(name, player));
            found.next().filter(|_| found.next().is_none()).map(|(_, player)| player)
        };
        only(&|_, it| is(&it.name, text) || is(&it.address, text))
            .or_else(|| only(&|_, it| turned.as_ref().is_some_and(|turned| is(&it.name, turned))))
            .or_else(|| only(&|other, _| name.is_same(other)))
    }

    /// For a game that goes on: an active member, who may go by his first name, or the computer.
    pub fn playing(&mut self, tx: &Transaction, text: &str) -> Result<Holder> {
        let name = self.member(text).map_or(text, |member| &member.name);
        let holder =
            members::holder_named(tx.store, name).map_err(|error| in_english(error, tx.zone))?;
        if let Some(id) = holder.player() {
            let member = Some(tx.store.player(id)?.name);
            let found = NameMatch { name: text.into(), member, ..NameMatch::default() };
            self.found.insert(text.into(), found);
        }
        Ok(holder)
    }

    /// For an unfinished game, which only members can go on with.
    pub fn seat_members(
        &mut self,
        tx: &Transaction,
        rules: &Rules,
        names: &[Option<String>],
    ) -> Result<Vec<Holder>> {
        let mut holders = Vec::new();
        for (seat, name) in rules.seats().zip(names) {
            let Some(name) = name else {
                let seat = rules.seat_title(seat);
                bail!("The file names no player for {seat}; name them all with --players.");
            };
            holders.push(self.playing(tx, name).map_err(|error| {
                anyhow!(
                    "{error:#}\nAn unfinished game needs members to play it. Say who is meant with \
                     --name, or keep the game as a record with --annul-unfinished."
                )
            })?);
        }
        Ok(holders)
    }

    /// For a finished game, which may be between anybody.
    pub fn seat_anyone(
        &mut self,
        tx: &Transaction,
        rules: &Rules,
        names: &[Option<String>],
    ) -> Result<Vec<Holder>> {
        let mut holders = Vec::new();
        for (seat, name) in rules.seats().zip(names) {
            let unknown = format!("{UNKNOWN}{}", rules.seat_title(seat));
            let holder =
                match name.as_deref().filter(|name| name.chars().any(char::is_alphanumeric)) {
                    Some(name) => self.anyone(tx, name)?,
                    None => self.guest(tx, &unknown)?,
                };
            // Nobody can sit twice, yet both sides can be called NN.
            let is_seated = holder.player().is_some() && holders.contains(&holder);
            holders.push(if is_seated { self.guest(tx, &unknown)? } else { holder });
        }
        Ok(holders)
    }

    fn anyone(&mut self, tx: &Transaction, text: &str) -> Result<Holder> {
        if let Some(Ok(computer)) = members::computer_named(text) {
            return Ok(computer);
        } else if let Some(&holder) = self.in_old_games.get(text) {
            return Ok(holder);
        }
        let mut found = NameMatch { name: text.into(), ..NameMatch::default() };
        let name = PersonName::new(text);
        let holder = if let Some(member) = self.member(text) {
            found.member = Some(member.name.clone());
            Holder::Player(member.id)
        } else {
            let alike = self.members.iter().filter(|(other, _)| name.may_be(other));
            found.perhaps = alike.map(|(_, member)| member.name.clone()).collect();
            let known = self.guests_made;
            let mut alike = self.guests.get(&name.outline()).into_iter().flatten();
            let holder = alike.find(|(it, _)| name.is_same(it)).map(|&(_, id)| Holder::Player(id));
            let holder = holder.map_or_else(|| self.guest(tx, text), Ok)?;
            found.is_new = self.guests_made > known;
            holder
        };
        self.found.insert(text.into(), found);
        self.in_old_games.insert(text.into(), holder);
        Ok(holder)
    }

    /// The guest of this name, who is made if there is none. A name that is too long, or is a member's, gets a number.
    fn guest(&mut self, tx: &Transaction, whole: &str) -> Result<Holder> {
        // An address is nobody's name. The record keeps the whole text.
        let text = whole.split('@').find(|part| !part.is_empty()).unwrap_or_default();
        let text = text.rsplit_once(" <").filter(|_| whole.contains('@')).map_or(text, |it| it.0);
        let short: String = text.chars().take(LONGEST_GUEST_NAME).collect();
        let numbered =
            format!("{} (no. {})", short.trim(), crc32fast::hash(whole.as_bytes()) % 10_000);
        for name in [text.to_owned(), numbered] {
            if let Some(guest) = tx.store.player_named(&name)?.filter(Player::is_only_a_name) {
                return Ok(Holder::Player(guest.id));
            } else if let Ok(name) = members::free_name(tx.store, &name, None) {
                let added = tx.store.add_player(random() as u32, &name, "", tx.now)?;
                let guest = Player { membership: Membership::Left, ..added };
                tx.store.remove_address(guest.id, "")?;
                tx.store.update_player(&guest)?;
                self.know_guest(PersonName::new(&name), guest.id);
                self.guests_made += 1;
                return Ok(Holder::Player(guest.id));
            }
        }
        bail!("\"{text}\" cannot be kept as a name; say who it is with --name")
    }
}
