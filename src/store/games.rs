//! Games, each with a snapshot of its state so that a move never reads its log.

use anyhow::{Context, Result};
use rusqlite::params;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{LogRows, Store, variant_name};
use crate::game::{ConditionalMoves, Event, GameState, GameUpdate};
use crate::ids::{GameId, PlayerId};
use crate::time::Time;

#[derive(Clone)]
pub struct StoredGame {
    pub uid: u32,
    pub event_count: u32,
    pub state: GameState,
    pub plans: ConditionalMoves,
}

impl Store {
    pub fn find_game(&self, id: GameId) -> Result<Option<StoredGame>> {
        let sql = "SELECT uid, event_count, snapshot, plans FROM games WHERE id = ?";
        let read = from_row!(StoredGame { uid, event_count, state: json, plans: json });
        let game = self.avoid_damaged_game(id).and_then(|()| self.one(sql, [id], read));
        game.with_context(|| format!("game {id} cannot be read"))
    }

    pub fn game(&self, id: GameId) -> Result<StoredGame> {
        self.find_game(id)?
            .with_context(|| format!("there is no game {id}; `fourpost game list` shows them"))
    }

    pub fn game_with_uid(&self, uid: u32) -> Result<Option<GameId>> {
        self.value("SELECT id FROM games WHERE uid = ?", [uid])
    }

    pub fn live_game_with_uid(&self, uid: u32) -> Result<Option<GameId>> {
        self.value("SELECT id FROM games WHERE uid = ? AND ended_at IS NULL", [uid])
    }

    /// Takes a number and a uid for a game, which must be saved in the same transaction.
    pub fn add_game(&self, uid: u32, variant: &str) -> Result<(GameId, u32)> {
        let uid = self.free_uid("games", uid)?;
        let sql = "INSERT INTO games (uid, variant, status, event_count, computer_due,
                       has_free_seat, plans, snapshot)
                   VALUES (?, ?, '', 0, false, false, '', '')";
        Ok((self.insert(sql, params![uid, variant])?, uid))
    }

    /// Appends the update's events, which `rows` holds, and keeps the snapshot in step.
    pub fn save_game(&self, id: GameId, update: &GameUpdate, rows: &LogRows) -> Result<()> {
        let (state, count) = (&update.state, self.append_to_log(id, update.now, rows)?);
        let sql = "UPDATE games SET status = ?, event_count = ?, remind_at = ?, lapse_at = ?,
                       ended_at = ?, computer_due = ?, has_free_seat = ?, plans = ?, snapshot = ?
                   WHERE id = ?";
        self.run(
            sql,
            params![
                variant_name(state.status()),
                count,
                state.next_reminder(),
                state.next_lapse().map(|(_, at)| at),
                state.verdict.as_ref().map(|verdict| verdict.at),
                state.computer_due().is_some(),
                !state.free_seats().is_empty(),
                serde_json::to_string(&update.plans)?,
                serde_json::to_string(state)?,
                id
            ],
        )?;
        if update.events.iter().any(|event| matches!(event, Event::Ended(_) | Event::Reopened)) {
            self.note_new_ending(id)?;
        }
        let reseats = |event: &Event| {
            matches!(
                event,
                Event::Opened { .. }
                    | Event::Seated { .. }
                    | Event::Cancelled { .. }
                    | Event::Ended(_)
                    | Event::Reopened
            )
        };
        if update.events.iter().any(reseats) {
            self.run("UPDATE seats SET is_live = false WHERE game = ?", [id])?;
            for player in state.players_in_turn() {
                let sql = "INSERT OR REPLACE INTO seats VALUES (?, ?, ?)";
                self.run(sql, params![id, player, state.is_live()])?;
            }
        }
        Ok(())
    }

    pub fn last_game_id(&self) -> Result<GameId> {
        Ok(GameId(self.count("SELECT coalesce(max(id), 0) FROM games", [])?.into()))
    }

    pub fn all_games(&self) -> Result<Vec<GameId>> {
        self.column("SELECT id FROM games ORDER BY id", [])
    }

    pub fn live_games(&self) -> Result<Vec<GameId>> {
        self.column(
            "SELECT id FROM games WHERE ended_at IS NULL AND status <> 'cancelled' ORDER BY id",
            [],
        )
    }

    /// In the order of their ending.
    pub fn finished_games(&self, variant: &str) -> Result<Vec<GameId>> {
        self.column(
            "SELECT id FROM games WHERE variant = ? AND ended_at IS NOT NULL ORDER BY ended_at, id",
            [variant],
        )
    }

    pub fn games_begun(&self, from: Time, until: Time) -> Result<usize> {
        let sql = "SELECT count(*) FROM games JOIN events ON game = games.id AND seq = 1
                   WHERE at >= ? AND at < ? AND status NOT IN ('cancelled', 'inviting')
                       AND games.id NOT IN old_games";
        Ok(self.count(sql, [from, until])? as usize)
    }

    /// In the order of their ending, and without those that were over when they were imported.
    pub fn games_ended(&self, from: Time, until: Time) -> Result<Vec<GameId>> {
        let sql =
            "SELECT id FROM games WHERE ended_at >= ? AND ended_at < ? AND id NOT IN old_games
                   ORDER BY ended_at, id";
        self.column(sql, [from, until])
    }

    /// Whether a game of this kind has ended after the given one, in the order of [`Self::finished_games`].
    pub fn any_ended_after(&self, variant: &str, at: Time, game: GameId) -> Result<bool> {
        let sql = "SELECT 1 FROM games WHERE variant = ?1 AND ended_at >= ?2
                       AND (ended_at > ?2 OR id > ?3) LIMIT 1";
        self.is_so(sql, params![variant, at, game])
    }

    /// The games in which a player now sits; or, with `live` false, the others in which he has sat.
    pub fn games_of(&self, player: PlayerId, live: bool) -> Result<Vec<GameId>> {
        let sql = "SELECT game FROM seats WHERE player = ? AND is_live = ? ORDER BY game";
        self.column(sql, params![player, live])
    }

    /// Both, with those in which he now sits first.
    pub fn all_games_of(&self, player: PlayerId) -> Result<Vec<GameId>> {
        Ok([self.games_of(player, true)?, self.games_of(player, false)?].concat())
    }

    pub fn games_to_remind(&self, now: Time) -> impl Iterator<Item = Result<GameId>> {
        let sql =
            "SELECT remind_at, id FROM games WHERE (remind_at, id) > (?, ?) AND remind_at <= ?
                   ORDER BY remind_at, id LIMIT 1";
        self.games_by_time(sql, now)
    }

    pub fn games_lapsed(&self, by: Time) -> impl Iterator<Item = Result<GameId>> {
        let sql = "SELECT lapse_at, id FROM games WHERE (lapse_at, id) > (?, ?) AND lapse_at < ?
                   ORDER BY lapse_at, id LIMIT 1";
        self.games_by_time(sql, by)
    }

    /// Looks up each game only when it is asked for, so that taking a few costs the same however many are due.
    /// No statement stays open in between, and a game that is left as it was is passed over.
    fn games_by_time(
        &self,
        sql: &'static str,
        until: Time,
    ) -> impl Iterator<Item = Result<GameId>> {
        let mut last = (String::new(), GameId(0));
        std::iter::from_fn(move || {
            let next = self.one(sql, params![last.0, last.1, until], |row| row.try_into());
            Some(next.transpose()?.map(|next| {
                last = next;
                last.1
            }))
        })
    }

    /// The next game after `last` that waits for the computer, going round, so that each gets its turn.
    pub fn game_for_computer(&self, last: GameId) -> Result<Option<GameId>> {
        let after = |id| {
            self.value(
                "SELECT id FROM (SELECT id FROM games WHERE computer_due UNION ALL SELECT game FROM consultations)
                 WHERE id > ? AND id NOT IN damaged_games ORDER BY id LIMIT 1",
                [id],
            )
        };
        after(last)?.map_or_else(|| after(GameId(0)), |id| Ok(Some(id)))
    }

    /// What has been asked of the computer by mail, and waits for it. Asking twice gets one answer.
    pub fn add_consultation(&self, game: GameId, wanted: &impl Serialize) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO consultations (game, wanted) VALUES (?, ?)";
        self.run(sql, params![game, serde_json::to_string(wanted)?])
    }

    pub fn first_consultation<T: DeserializeOwned>(&self, game: GameId) -> Result<Option<T>> {
        let sql = "SELECT wanted FROM consultations WHERE game = ? ORDER BY id LIMIT 1";
        Ok(self.value(sql, [game])?.map(|it: String| serde_json::from_str(&it)).transpose()?)
    }

    /// Returns whether it was still waiting.
    pub fn take_consultation(&self, game: GameId, wanted: &impl Serialize) -> Result<bool> {
        let sql = "DELETE FROM consultations WHERE game = ? AND wanted = ?";
        Ok(self.change(sql, params![game, serde_json::to_string(wanted)?])? > 0)
    }

    pub fn games_with_free_seats(&self) -> Result<Vec<GameId>> {
        self.column("SELECT id FROM games WHERE has_free_seat ORDER BY id", [])
    }

    /// No reminder is looked for until the game is next saved.
    pub fn skip_reminder(&self, game: GameId) -> Result<()> {
        self.run("UPDATE games SET remind_at = NULL WHERE id = ?", [game])
    }

    /// Nothing is done for a broken game unasked until it is next saved.
    pub fn shelve_game(&self, game: GameId) -> Result<()> {
        self.run("DELETE FROM consultations WHERE game = ?", [game])?;
        self.run(
            "UPDATE games SET remind_at = NULL, lapse_at = NULL, computer_due = false WHERE id = ?",
            [game],
        )
    }

    pub fn note_for_digest(&self, player: PlayerId, game: GameId, due: Time) -> Result<()> {
        self.run("INSERT OR IGNORE INTO digests VALUES (?, ?, ?)", params![player, game, due])
    }

    pub fn players_due_a_digest(&self, now: Time) -> Result<Vec<PlayerId>> {
        self.column(
            "SELECT DISTINCT player FROM digests INDEXED BY digests_by_due_at WHERE due_at <= ?",
            [now],
        )
    }

    pub fn take_digest(&self, player: PlayerId) -> Result<Vec<GameId>> {
        let mut games =
            self.column("DELETE FROM digests WHERE player = ? RETURNING game", [player])?;
        games.sort_unstable();
        Ok(games)
    }

    /// Everyone who has ever sat at a game's table.
    pub fn sitters(&self, game: GameId) -> Result<Vec<PlayerId>> {
        self.column("SELECT player FROM seats WHERE game = ? ORDER BY player", [game])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::time::later;

    #[test]
    fn each_due_game_comes_once_and_oldest_first_whether_or_not_it_is_seen_to() {
        let (folder, now) = (tempfile::tempdir().unwrap(), Time::UNIX_EPOCH);
        let store = Store::open(&folder.path().join("club.db"), now).unwrap();
        for seconds in [-5, 0, -9, -5, 1, -5] {
            let (game, _) = store.add_game(1, "chess").unwrap();
            let sql = "UPDATE games SET remind_at = ?1, lapse_at = ?1 WHERE id = ?2";
            store.run(sql, params![later(now, seconds), game]).unwrap();
        }
        let lapsed: Vec<_> = store.games_lapsed(now).map(Result::unwrap).collect();
        assert_eq!(lapsed, [3, 1, 4, 6].map(GameId));

        let mut due = store.games_to_remind(now).map(Result::unwrap);
        assert_eq!(due.next(), Some(GameId(3)));
        // Another process sees to game 4 meanwhile.
        store.skip_reminder(GameId(4)).unwrap();
        assert_eq!(due.collect::<Vec<_>>(), [1, 6, 2].map(GameId));
    }
}
