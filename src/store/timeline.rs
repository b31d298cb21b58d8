//! The order in which a game's events, mail, letters and notes came about.

use anyhow::Result;
use rusqlite::params;

use super::Store;
use crate::ids::{GameId, LetterId, MailId};

pub enum TimelineRow {
    /// Its place in the game's log.
    Event(usize),
    Letter(LetterId),
    Mail(MailId),
    /// Its place among the game's notes.
    Note(usize),
}

/// Each row stands after the last event, and then the last letter, that came before it. Rows from
/// earlier releases, and mail that was never handled, are placed by their times.
const ORDER: &str = "
    WITH log AS MATERIALIZED (SELECT id, seq, at FROM events WHERE game = ?1)
    SELECT 0 AS kind, seq AS item, id AS event, -1 AS letter, at FROM log
    UNION ALL
    SELECT 1, id, coalesce(after_event, (SELECT max(id) FROM log WHERE at <= queued_at), 0), id,
        queued_at
    FROM letters WHERE game = ?1
    UNION ALL
    SELECT 2, id,
        coalesce(after_event,
            (SELECT max(id) FROM log WHERE at < coalesce(handled_at, arrived_at)), 0),
        coalesce(after_letter, (SELECT max(id) FROM letters
            WHERE game = ?1 AND queued_at < coalesce(handled_at, arrived_at)), 0),
        coalesce(handled_at, arrived_at)
    FROM mail WHERE game = ?1 OR id IN (SELECT value FROM json_each(?2))
    UNION ALL
    SELECT 3, row_number() OVER (ORDER BY id) - 1,
        coalesce(after_event, (SELECT max(id) FROM log WHERE log.at <= private_notes.at), 0),
        coalesce(after_letter, (SELECT max(id) FROM letters WHERE queued_at <= at), 0), at
    FROM private_notes WHERE game = ?1
    ORDER BY event, letter, at, kind, item";

impl Store {
    /// For a mail that is about to be handled.
    pub fn place_in_timeline(&self, mail: MailId) -> Result<()> {
        let sql = "UPDATE mail SET after_event = ?, after_letter = ? WHERE id = ?";
        self.run(sql, params![self.last_event_id()?, self.last_letter_id()?, mail])
    }

    /// Each cause comes before its effects. `parked` is further mail that may be about the game.
    pub fn timeline(&self, game: GameId, parked: &[MailId]) -> Result<Vec<TimelineRow>> {
        let rows: Vec<(u8, i64)> =
            self.all(ORDER, params![game, serde_json::to_string(parked)?], |row| row.try_into())?;
        let (mut timeline, mut events) = (Vec::new(), 0);
        for (kind, item) in rows {
            match kind {
                0 => {
                    let first = std::mem::replace(&mut events, item as usize);
                    timeline.extend((first..events).map(TimelineRow::Event));
                }
                1 => timeline.push(TimelineRow::Letter(item.into())),
                2 => timeline.push(TimelineRow::Mail(item.into())),
                _ => timeline.push(TimelineRow::Note(item as usize)),
            }
        }
        Ok(timeline)
    }
}
