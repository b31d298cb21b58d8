//! Members, their addresses and their words.

use anyhow::{Context, Result};
use rusqlite::{Params, params};
use serde::{Deserialize, Serialize};

use super::{Store, json, variant, variant_name};
use crate::chess::notation::Notation;
use crate::ids::{PlayerId, WordsId};
use crate::text::address::{local_part, same_address, same_mailbox, spellings};
use crate::text::person::PersonName;
use crate::time::Time;

/// Narrows `address` by its index to those with the local part ?1, whose domains are then compared in Rust. `A` is the
/// character after `@`.
pub(super) const SAME_LOCAL_PART: &str = "address >= ?1 || '@' AND address < ?1 || 'A'";

#[derive(Clone, Debug)]
pub struct Player {
    pub id: PlayerId,
    pub uid: u32,
    pub name: String,
    pub membership: Membership,
    pub epoch: u32,
    pub settings: Settings,
    /// Where letters go. Empty once he is forgotten.
    pub address: String,
    pub turns_timed: u32,
    pub turns_late: u32,
    /// He gets the letters of his own games, and nothing else.
    pub is_guest: bool,
}

impl Player {
    /// His name, and the full names that he has had. A first name alone could be anybody's.
    pub fn names(&self) -> Vec<PersonName> {
        let all = [&self.name]
            .into_iter()
            .chain(self.settings.former_names.iter().filter(|it| it.contains(' ')));
        all.map(|name| PersonName::new(name)).collect()
    }

    /// Someone who is known only as a name in imported games.
    pub fn is_only_a_name(&self) -> bool {
        self.membership == Membership::Left && self.address.is_empty()
    }

    /// He takes part in the life of the club: he hears its news, and can be challenged.
    pub fn is_full_member(&self) -> bool {
        self.membership == Membership::Active && !self.is_guest
    }

    /// A suspended member still hears of his games.
    pub fn is_member(&self) -> bool {
        matches!(self.membership, Membership::Active | Membership::Suspended)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Membership {
    Active,
    Suspended,
    Left,
    /// He has died, or must stop. He gets no letter, and what comes in his name goes to the
    /// secretary.
    Retired,
    Forgotten,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub notify: Notify,
    /// The club's, if none.
    pub timezone: Option<String>,
    /// A code such as "de". The club's, if none.
    pub language: Option<String>,
    pub view: View,
    pub format: LetterFormat,
    pub notation: Notation,
    pub confirm: bool,
    pub threats: bool,
    /// What follows a move on the first line goes to the table.
    pub chat: bool,
    /// `set publish off`.
    pub unpublished: bool,
    /// From before a renaming or a merge. Texts that have them are treated as if they had his name.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub former_names: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notify {
    #[default]
    All,
    Turn,
    Daily,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum View {
    /// The reader's side at the bottom.
    #[default]
    Mine,
    /// Rank 1 at the bottom.
    Fixed,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LetterFormat {
    #[default]
    Html,
    Text,
}

#[derive(Clone, Debug, Serialize)]
pub struct KnownAddress {
    pub address: String,
    pub is_main: bool,
    pub bounced_at: Option<Time>,
}

impl Store {
    fn players_where(&self, condition: &str, params: impl Params) -> Result<Vec<Player>> {
        let sql = format!(
            "SELECT id, uid, name, iif(is_retired, 'retired', standing), epoch, settings,
                    turns_timed, turns_late,
                    coalesce((SELECT address FROM addresses WHERE player = id AND is_main), ''), is_guest
             FROM players WHERE {condition}"
        );
        self.all(&sql, params, |row| {
            let (id, name): (PlayerId, String) = (row.get(0)?, row.get(2)?);
            Ok(Player {
                id,
                uid: row.get(1)?,
                name: if name.is_empty() { format!("{} {id}", self.former_member) } else { name },
                membership: variant(row, 3)?,
                epoch: row.get(4)?,
                settings: json(row, 5)?,
                turns_timed: row.get(6)?,
                turns_late: row.get(7)?,
                address: row.get(8)?,
                is_guest: row.get(9)?,
            })
        })
    }

    pub fn player(&self, id: PlayerId) -> Result<Player> {
        self.players_where("id = ?", [id])?
            .pop()
            .with_context(|| format!("player {id} is missing from the database"))
    }

    pub fn player_by_uid(&self, uid: u32) -> Result<Option<Player>> {
        Ok(self.players_where("uid = ?", [uid])?.pop())
    }

    pub fn player_named(&self, name: &str) -> Result<Option<Player>> {
        let name = name.to_lowercase();
        let forgotten = name.replacen(&format!("{} ", self.former_member.to_lowercase()), "@", 1);
        Ok(self.players_where("folded_name IN (?, ?)", [name, forgotten])?.pop())
    }

    /// Empty if he has been forgotten.
    pub fn stored_name(&self, id: PlayerId) -> Result<String> {
        self.value("SELECT name FROM players WHERE id = ?", [id])?
            .with_context(|| format!("player {id} is missing from the database"))
    }

    /// Up to twenty whose names go on from this first name, the active members first.
    pub fn players_first_named(&self, first: &str) -> Result<Vec<Player>> {
        let condition = "folded_name > ?1 || ' ' AND folded_name < ?1 || '!' ORDER BY standing, folded_name LIMIT 20";
        self.players_where(condition, [first.to_lowercase()])
    }

    /// Of those who share it, the first to have joined who is still a member.
    pub fn player_at(&self, address: &str) -> Result<Option<Player>> {
        Ok(self.players_at(address)?.into_iter().min_by_key(|player| !player.is_member()))
    }

    /// More than one if the mailbox is shared.
    pub fn players_at(&self, address: &str) -> Result<Vec<Player>> {
        let condition = "id IN (SELECT player FROM addresses WHERE address = ?) ORDER BY id";
        self.players_where(condition, [self.as_stored(address)?])
    }

    /// `address` is as it is stored.
    pub fn is_shared(&self, address: &str) -> Result<bool> {
        Ok(self.count("SELECT count(*) FROM addresses WHERE address = ?", [address])? > 1)
    }

    /// The spelling under which the address is known, or else the one given. An exact match comes first, since an
    /// earlier release could give two spellings to two members.
    fn as_stored(&self, address: &str) -> Result<String> {
        let address = address.to_lowercase();
        let sql =
            format!("SELECT address FROM addresses WHERE {SAME_LOCAL_PART} ORDER BY address != ?2");
        let alike: Vec<String> = self.column(&sql, [local_part(&address), &address])?;
        Ok(alike.into_iter().find(|known| same_address(known, &address)).unwrap_or(address))
    }

    /// The address under which a member has that mailbox, or else the one given.
    pub fn listed_spelling(&self, address: &str) -> Result<String> {
        if self.player_at(address)?.is_some() {
            return Ok(address.into());
        }
        let listed: Vec<String> = self.column("SELECT address FROM addresses", [])?;
        Ok(listed.into_iter().find(|it| same_mailbox(it, address)).unwrap_or(address.into()))
    }

    /// Every way in which a text may name one of his addresses.
    pub(super) fn address_spellings(&self, player: PlayerId) -> Result<Vec<String>> {
        Ok(self.addresses(player)?.iter().flat_map(|known| spellings(&known.address)).collect())
    }

    pub fn players(&self) -> Result<Vec<Player>> {
        self.players_where("true ORDER BY folded_name", [])
    }

    /// The newest active members, who are the likeliest to want a game.
    pub fn newest_members(&self, most: u32) -> Result<Vec<Player>> {
        self.players_where("standing = 'active' AND NOT is_guest ORDER BY id DESC LIMIT ?", [most])
    }

    pub fn add_player(&self, uid: u32, name: &str, address: &str, now: Time) -> Result<Player> {
        let sql = "INSERT INTO players (uid, name, folded_name, standing, joined_at)
                   VALUES (?, ?, ?, 'active', ?)";
        let id = self
            .insert(sql, params![self.free_uid("players", uid)?, name, name.to_lowercase(), now])?;
        self.add_address(id, address)?;
        self.use_address(id, address)?;
        self.player(id)
    }

    /// Saves the name, membership, epoch and settings.
    pub fn update_player(&self, player: &Player) -> Result<()> {
        let sql = "UPDATE players SET name = iif(?3 = 'forgotten', '', ?1),
                       folded_name = iif(?3 = 'forgotten', '@' || id, ?2), is_retired = (?3 = 'retired'),
                       standing = iif(?3 = 'retired', 'left', ?3), epoch = ?4, settings = ?5
                   WHERE id = ?6";
        let Player { id, name, epoch, .. } = player;
        let membership = variant_name(player.membership);
        let settings = serde_json::to_string(&player.settings)?;
        self.run(sql, params![name, name.to_lowercase(), membership, epoch, settings, id])
    }

    pub fn set_guest(&self, player: PlayerId, is_guest: bool) -> Result<()> {
        self.run("UPDATE players SET is_guest = ? WHERE id = ?", params![is_guest, player])
    }

    /// The names of the games that he has played, the most often played first.
    pub fn variants_played_by(&self, player: PlayerId) -> Result<Vec<String>> {
        let sql = "SELECT variant FROM seats JOIN games ON id = game WHERE player = ? AND status <> 'cancelled'
                   GROUP BY variant ORDER BY count(*) DESC, variant";
        self.column(sql, [player])
    }

    /// Whether the next letter is to tell him of the archive, since none that reached him has.
    pub fn tell_of_archive(&self, player: PlayerId) -> Result<bool> {
        let sql = "UPDATE players SET told_of_archive = ?1 + 1 WHERE id = ?2 AND NOT EXISTS (
                       SELECT 1 FROM letters WHERE id = told_of_archive AND status IN ('waiting', 'sent'))";
        Ok(self.change(sql, params![self.last_letter_id()?, player])? > 0)
    }

    pub fn player_ids(&self) -> Result<Vec<PlayerId>> {
        self.column("SELECT id FROM players ORDER BY id", [])
    }

    pub fn count_turn(&self, player: PlayerId, on_time: bool) -> Result<()> {
        let sql = "UPDATE players SET turns_timed = turns_timed + 1, turns_late = turns_late + ?
                   WHERE id = ?";
        self.run(sql, params![!on_time, player])
    }

    /// Takes back a turn that was counted as late.
    pub fn uncount_late_turn(&self, player: PlayerId) -> Result<()> {
        let sql = "UPDATE players SET turns_timed = turns_timed - 1, turns_late = turns_late - 1
                   WHERE id = ? AND turns_late > 0";
        self.run(sql, [player])
    }

    /// Returns how many of his mails in a row, with this one, have held no command.
    pub fn count_mail_without_command(&self, player: PlayerId) -> Result<u32> {
        let sql = "UPDATE players SET mails_without_command = mails_without_command + 1
                   WHERE id = ? RETURNING mails_without_command";
        self.count(sql, [player])
    }

    pub fn note_mail_with_command(&self, player: PlayerId) -> Result<()> {
        let sql = "UPDATE players SET mails_without_command = 0
                   WHERE id = ? AND mails_without_command > 0";
        self.run(sql, [player])
    }

    pub fn addresses(&self, player: PlayerId) -> Result<Vec<KnownAddress>> {
        let sql = "SELECT address, is_main, bounced_at FROM addresses WHERE player = ?
                   ORDER BY is_main DESC, address";
        self.all(sql, [player], from_row!(KnownAddress { address, is_main, bounced_at }))
    }

    pub fn add_address(&self, player: PlayerId, address: &str) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO addresses VALUES (?, ?, false, NULL)";
        self.run(sql, params![self.as_stored(address)?, player])
    }

    pub fn use_address(&self, player: PlayerId, address: &str) -> Result<()> {
        let sql = "UPDATE addresses SET is_main = (address = ?) WHERE player = ?";
        self.run(sql, params![self.as_stored(address)?, player])
    }

    pub fn remove_address(&self, player: PlayerId, address: &str) -> Result<()> {
        let sql = "DELETE FROM addresses WHERE address = ? AND player = ?";
        self.run(sql, params![self.as_stored(address)?, player])
    }

    pub fn is_bouncing(&self, address: &str) -> Result<bool> {
        let sql = "SELECT 1 FROM addresses WHERE address = ? AND bounced_at IS NOT NULL";
        self.is_so(sql, [address])
    }

    pub fn set_bounced(&self, address: &str, at: Option<Time>) -> Result<()> {
        self.run(
            "UPDATE addresses SET bounced_at = ?2 WHERE address = ?1 AND bounced_at IS NOT ?2",
            params![self.as_stored(address)?, at],
        )
    }

    pub fn add_words(&self, player: Option<PlayerId>, text: &str) -> Result<WordsId> {
        self.insert("INSERT INTO words (player, text) VALUES (?, ?)", params![player, text])
    }

    pub fn words(&self, id: WordsId) -> Result<String> {
        Ok(self.value("SELECT text FROM words WHERE id = ?", [id])?.unwrap_or_default())
    }
}
