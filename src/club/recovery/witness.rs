//! What the database that a restore replaces can still tell of the time since the backup.
//!
//! It may be damaged, so nothing is copied from it into a game. It says when each mail was handled
//! and what came of it, which deadlines took effect, and how the games should stand at the end.

use std::collections::BTreeMap;

use anyhow::Result;
use data_encoding::HEXLOWER;
use serde::{Deserialize, Serialize};

use crate::game::{GameState, PastLapse, lapses_in};
use crate::ids::{GameId, MailId};
use crate::store::{Checkpoint, MailStatus, Membership, Player, Store};
use crate::time::Time;

#[derive(Serialize, Deserialize)]
pub struct Witness {
    /// Until then the server was reading its mail, and could send.
    pub(super) working_until: Option<Time>,
    /// By digest. Mail that was never dealt with is not here.
    mail: BTreeMap<String, MailFate>,
    /// By uid, those in play or changed since the backup. One that cannot be read, or that
    /// does not go on from the backup, is left out.
    pub games: BTreeMap<u32, WitnessedGame>,
    /// Those who have joined or changed since the backup.
    pub(super) members: Vec<WitnessedMember>,
}

#[derive(Serialize, Deserialize)]
pub struct MailFate {
    pub handled: Time,
    pub game: Option<GameId>,
    pub outcome: String,
    pub was_dropped: bool,
}

#[derive(Serialize, Deserialize)]
pub struct WitnessedGame {
    pub(super) number: GameId,
    pub(super) state: GameState,
    players: Vec<Option<u32>>,
    pub lapses: Vec<PastLapse>,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub(super) struct WitnessedMember {
    pub uid: u32,
    pub name: String,
    pub epoch: u32,
    address: String,
    pub membership: Membership,
}

impl From<Player> for WitnessedMember {
    fn from(Player { uid, name, epoch, address, membership, .. }: Player) -> Self {
        Self { uid, name, epoch, address, membership }
    }
}

/// The uid of each seat's player, since a restore can change their ids.
fn players_at(store: &Store, state: &GameState) -> Result<Vec<Option<u32>>> {
    let uid = |seat| state.player(seat).map(|id| Ok(store.player(id)?.uid)).transpose();
    state.seats().into_iter().map(uid).collect()
}

impl WitnessedGame {
    fn read(old: &Store, restored: &Store, number: GameId) -> Result<Option<(u32, Self)>> {
        let Some(game) = old.find_game(number)? else { return Ok(None) };
        let ours = restored.game_with_uid(game.uid)?.map(|id| restored.game(id)).transpose()?;
        let is_unchanged = ours.as_ref().is_some_and(|ours| ours.state == game.state);
        if is_unchanged && !game.state.is_live() {
            return Ok(None);
        }
        let mut lapses = Vec::new();
        if !is_unchanged {
            let known = ours.as_ref().map_or(0, |ours| ours.event_count as usize);
            let log = old.log(number)?;
            // After an earlier restore, its log may not be a sequel to the backup's.
            if log.get(..known).and_then(GameState::from_log) != ours.map(|ours| ours.state) {
                return Ok(None);
            }
            lapses = lapses_in(&log, known);
        }
        let players = players_at(old, &game.state)?;
        Ok(Some((game.uid, Self { number, state: game.state, players, lapses })))
    }

    /// Whether the game stands now as it did.
    pub fn matches(&self, store: &Store, state: &GameState) -> Result<bool> {
        Ok(self.state.stands_like(state) && self.players == players_at(store, state)?)
    }
}

impl Witness {
    /// Also gives `restored` the mail that it lacks, and reserves the numbers of later games.
    /// None if `old` is another club's, or older than the backup.
    pub fn hear(
        old: &Store,
        restored: &Store,
        digest_of: fn(&[u8]) -> [u8; 32],
        now: Time,
    ) -> Result<Option<Self>> {
        let read = old.checkpoint(Checkpoint::Read)?;
        let lacks_mail = match restored.mail_digest(restored.last_mail_id()?)? {
            Some(last) => old.mail_with_digest(&last)?.is_none(),
            None => false,
        };
        if old.secret()? != restored.secret()?
            || read < restored.checkpoint(Checkpoint::Read)?
            || lacks_mail
        {
            return Ok(None);
        }
        let mut games = BTreeMap::new();
        // The last page of games may be the damaged one.
        let last = old.last_game_id().or_else(|_| old.last_game_in_logs())?;
        for number in (1..=last.0).map(GameId) {
            let game = WitnessedGame::read(old, restored, number).ok().flatten();
            restored.reserve_number(number, game.as_ref().map(|(uid, _)| *uid))?;
            games.extend(game);
        }
        let mut members = Vec::new();
        for member in old.players().unwrap_or_default().into_iter().map(WitnessedMember::from) {
            if restored.player_by_uid(member.uid)?.is_none_or(|ours| member != ours.into()) {
                members.push(member);
            }
        }
        let mail = later_mail(old, restored, digest_of, now)?;
        let down = old.checkpoint(Checkpoint::SendingDown)?;
        let working_until = read.map(|read| down.map_or(read, |down| down.min(read)));
        Ok(Some(Self { working_until, mail, games, members }))
    }

    pub fn fate_of(&self, digest: &[u8; 32]) -> Option<&MailFate> {
        self.mail.get(&HEXLOWER.encode(digest))
    }
}

fn later_mail(
    old: &Store,
    restored: &Store,
    digest_of: fn(&[u8]) -> [u8; 32],
    now: Time,
) -> Result<BTreeMap<String, MailFate>> {
    let mut fates = BTreeMap::new();
    for id in (1..=old.last_mail_id()?.0).map(MailId) {
        let Some(digest) = old.mail_digest(id)? else { continue };
        let ours = restored.mail_with_digest(&digest)?;
        if ours.as_ref().is_some_and(|ours| ours.handled.is_some()) {
            continue;
        }
        let Some(mail) = old.mail(id)? else { continue };
        match ours {
            Some(ours) if mail.handled.is_some() => restored.unpark_mail(ours.id)?,
            Some(_) => {}
            // The mailbox may not have it: it came by `deliver`, or was deleted.
            None => {
                let raw = old.mail_body(id).ok().flatten();
                if let Some(raw) = raw.filter(|raw| digest_of(raw) == digest) {
                    restored.add_mail(&digest, &raw, mail.arrived.min(now), old.is_junk(id)?)?;
                }
            }
        }
        let was_dropped = mail.status == MailStatus::Dropped;
        if let Some(handled) =
            mail.handled.filter(|_| was_dropped || mail.status == MailStatus::Handled)
        {
            // The machine's clock may have been wrong then.
            let is_credible = (mail.arrived..=now).contains(&handled);
            let handled = if is_credible { handled } else { mail.arrived.min(now) };
            let (game, outcome) = (mail.handling.game, mail.handling.outcome);
            fates
                .insert(HEXLOWER.encode(&digest), MailFate { handled, game, outcome, was_dropped });
        }
    }
    Ok(fates)
}
