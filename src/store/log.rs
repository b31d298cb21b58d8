//! How a game's events are kept. A row holds one event as JSON text, or a run of moves as a blob.
//!
//! The blob is a JSON array of [`PackedPly`], compressed with zlib. Each row can be read without the others. Logs hold
//! this for good: add variants and defaulted fields, and change none.

use std::borrow::Cow;
use std::io::{self, Read, Write};

use anyhow::{Context, Result};
use flate2::Compression;
use flate2::bufread::ZlibDecoder;
use flate2::write::ZlibEncoder;
use rusqlite::types::{Value, ValueRef};
use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};

use super::{Store, unreadable};
use crate::chess::rules::{Shift, Square, State};
use crate::game::{Event, LogEntry, MoveRecord, PlayedLine, Ply, Source, follow_merges};
use crate::ids::GameId;
use crate::time::{Seconds, Time};

/// The fields of a [`Ply`], in order.
#[derive(Serialize, Deserialize)]
struct PackedPly<'a>(Cow<'a, MoveRecord>, BoardAfter<'a>, Seconds, Option<Seconds>, Option<bool>);

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum BoardAfter<'a> {
    /// From the board of the ply before it in the run.
    Shift(Shift),
    Whole(Box<Cow<'a, State>>),
}

fn squares(record: &MoveRecord) -> Option<(Square, Square)> {
    record.written.as_ref().and_then(|written| Some((written.from?, written.to)))
}

fn pack(plies: &[&Ply]) -> io::Result<Value> {
    let befores = [None].into_iter().chain(plies.iter().map(|ply| Some(&ply.board)));
    let packed = plies.iter().zip(befores).map(|(ply, before)| {
        let Ply { record, board, bank, increment, on_time } = ply;
        let shift =
            before.zip(squares(record)).and_then(|(it, (from, to))| it.shift_to(board, from, to));
        let board = shift
            .map_or_else(|| BoardAfter::Whole(Box::new(Cow::Borrowed(board))), BoardAfter::Shift);
        PackedPly(Cow::Borrowed(record), board, *bank, *increment, *on_time)
    });
    let mut zlib = ZlibEncoder::new(Vec::new(), Compression::new(2));
    zlib.write_all(&serde_json::to_vec(&Vec::from_iter(packed))?)?;
    zlib.finish().map(Value::Blob)
}

fn unpack(blob: &[u8], mut take: impl FnMut(Box<Ply>)) -> io::Result<()> {
    let mut json = String::with_capacity(8 * blob.len());
    ZlibDecoder::new(blob).read_to_string(&mut json)?;
    let mut last: Option<Box<Ply>> = None;
    for PackedPly(record, board, bank, increment, on_time) in serde_json::from_str::<Vec<_>>(&json)?
    {
        let board = match board {
            BoardAfter::Whole(board) => board.into_owned(),
            BoardAfter::Shift(shift) => (last.as_ref().zip(squares(&record)))
                .and_then(|(last, (from, to))| last.board.shifted(from, to, shift))
                .ok_or(io::ErrorKind::InvalidData)?,
        };
        let ply = Ply { record: record.into_owned(), board, bank, increment, on_time };
        last.replace(Box::new(ply)).into_iter().for_each(&mut take);
    }
    last.into_iter().for_each(take);
    Ok(())
}

/// Whether a run of moves still has its checksum.
pub(super) fn is_whole(blob: &[u8]) -> bool {
    io::copy(&mut ZlibDecoder::new(blob), &mut io::sink()).is_ok()
}

/// The rows for some events, each with the number of events in it. They can be made on any thread.
#[derive(Clone, Default)]
pub struct LogRows(Vec<(u32, Value)>);

impl LogRows {
    /// Adds rows for those of the events that have none yet.
    pub fn catch_up(&mut self, events: &[Event]) -> Result<()> {
        let new = &events[self.0.iter().map(|row| row.0 as usize).sum()..];
        for run in new.chunk_by(|one, next| one.ply().is_some() && next.ply().is_some()) {
            let plies = Vec::from_iter(run.iter().filter_map(Event::ply));
            let value = match run {
                [event] if plies.is_empty() => serde_json::to_string(event)?.into(),
                _ => pack(&plies)?,
            };
            self.0.push((run.len() as u32, value));
        }
        Ok(())
    }
}

/// A game's rows as they are stored, to be read on any thread.
pub struct StoredLog {
    pub game: GameId,
    pub rows: Vec<(Time, Value)>,
}

impl StoredLog {
    pub fn read(&self) -> Result<Vec<LogEntry>> {
        let mut log = Vec::new();
        for &(at, ref row) in &self.rows {
            let mut add = |event| log.push(LogEntry { at, event });
            let read = match row {
                Value::Blob(blob) => unpack(blob, |ply| add(Event::Moved(ply))),
                Value::Text(json) => serde_json::from_str(json).map(add).map_err(Into::into),
                _ => Err(io::ErrorKind::InvalidData.into()),
            };
            read.map_err(|error| unreadable(1, error)).with_context(|| cannot_read(self.game))?;
        }
        follow_merges(&mut log);
        Ok(log)
    }
}

fn cannot_read(game: GameId) -> String {
    format!("the log of game {game} cannot be read")
}

impl Store {
    /// Returns how many events the game now has.
    pub(super) fn append_to_log(&self, game: GameId, at: Time, rows: &LogRows) -> Result<u32> {
        let mut count = self.count("SELECT event_count FROM games WHERE id = ?", [game])?;
        for (events, row) in &rows.0 {
            count += events;
            let sql = "INSERT INTO events (game, seq, at, event) VALUES (?, ?, ?, ?)";
            self.run(sql, params![game, count, at, row])?;
        }
        Ok(count)
    }

    pub fn stored_log(&self, game: GameId) -> Result<StoredLog> {
        let sql = "SELECT at, event FROM events WHERE game = ? ORDER BY seq";
        let rows = self.all(sql, [game], |row| row.try_into());
        Ok(StoredLog { game, rows: rows.with_context(|| cannot_read(game))? })
    }

    pub fn log(&self, game: GameId) -> Result<Vec<LogEntry>> {
        self.stored_log(game)?.read()
    }

    /// The moves standing, with the events in `unsaved`. This reads the whole log, so a plain move must not call it.
    pub fn line(&self, game: GameId, unsaved: &[Event]) -> Result<PlayedLine> {
        let events = self.log(game)?.into_iter().map(|entry| entry.event);
        PlayedLine::new(events.chain(unsaved.iter().cloned()))
            .with_context(|| format!("the log of game {game} has no beginning"))
    }

    /// Marks how far the logs of all games have come.
    pub fn last_event_id(&self) -> Result<u32> {
        self.count("SELECT coalesce(max(id), 0) FROM events", [])
    }

    /// When the game's first event was recorded.
    pub fn opened_at(&self, game: GameId) -> Result<Option<Time>> {
        self.value("SELECT at FROM events WHERE game = ? AND seq = 1", [game])
    }
}

/// The second half of the migration to format 9. Only imported moves are joined into runs, since a letter may stand
/// between any others in the timeline. A row that cannot be read stays as it is.
pub(super) fn pack_old_logs(connection: &Connection) -> rusqlite::Result<()> {
    type Place = (i64, GameId, u32, String);
    let mut insert = connection.prepare("INSERT INTO events VALUES (?, ?, ?, ?, ?)")?;
    let mut add = |(id, game, seq, at): &Place, event: ValueRef| {
        insert.execute(params![id, game, seq, at, rusqlite::types::ToSqlOutput::Borrowed(event)])
    };
    let mut select =
        connection.prepare("SELECT id, game, seq, at, event FROM unpacked_events ORDER BY id")?;
    let (mut rows, mut run) = (select.query([])?, Vec::<(Place, Box<Ply>)>::new());
    loop {
        let row = rows.next()?;
        let place = row
            .map(|it| {
                rusqlite::Result::<Place>::Ok((it.get(0)?, it.get(1)?, it.get(2)?, it.get(3)?))
            })
            .transpose()?;
        let ply = row.and_then(|row| match super::json(row, 4) {
            Ok(Event::Moved(ply)) => Some(ply),
            _ => None,
        });
        let goes_on = |((_, game, seq, at), last): &(Place, Box<Ply>)| {
            let is_next =
                place.as_ref().is_some_and(|it| (it.1, it.2, &it.3) == (*game, seq + 1, at));
            is_next
                && [Some(last), ply.as_ref()]
                    .iter()
                    .all(|it| it.is_some_and(|it| it.record.source == Source::Record))
        };
        if let Some((last, _)) = run.last().filter(|last| !goes_on(last)) {
            let plies = Vec::from_iter(run.iter().map(|it| &*it.1));
            add(last, (&pack(&plies).map_err(|error| unreadable(4, error))?).into())?;
            run.clear();
        }
        match (row.zip(place), ply) {
            (Some((_, place)), Some(ply)) => run.push((place, ply)),
            (Some((row, place)), None) => _ = add(&place, row.get_ref(4)?)?,
            (None, _) => break,
        }
    }
    drop(rows);
    connection.execute_batch("DROP TABLE unpacked_events")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::notation::Step;
    use crate::chess::variants::Library;
    use crate::game::{GameUpdate, Holder, Start, TimeControl};
    use crate::store::is_damage;

    /// Up to 150 moves drawn by lot, as one run.
    fn played(name: &str, lot: &mut fastrand::Rng) -> (Vec<Event>, StoredLog) {
        let rules = std::sync::Arc::new(Library::default().load(name, &[]).unwrap());
        let holders = vec![Some(Holder::Computer(Default::default())); rules.seat_count()];
        let at = Time::default();
        let control = TimeControl::usual(holders.len());
        let mut game =
            GameUpdate::open(rules, control, Start::default(), false, holders, None, at).unwrap();
        while let Some(chosen) =
            lot.choice(game.state.board.legal(&game.rules)).filter(|_| game.state.ply < 150)
        {
            game.play_recorded(Step::Move(chosen));
        }
        let mut rows = LogRows::default();
        rows.catch_up(&game.events).unwrap();
        (
            game.events,
            StoredLog { game: GameId(1), rows: rows.0.into_iter().map(|it| (at, it.1)).collect() },
        )
    }

    #[test]
    fn the_moves_of_every_game_read_back_as_they_were_from_a_fraction_of_the_bytes() {
        let mut lot = fastrand::Rng::with_seed(9);
        for name in Library::default().names().iter().cycle().take(78) {
            let (events, log) = played(name, &mut lot);
            assert!(log.read().unwrap().iter().map(|entry| &entry.event).eq(&events), "{name}");
            let Value::Blob(run) = &log.rows[2].1 else { panic!("{name} has no run of moves") };
            assert!(run.len() * 3 < serde_json::to_string(&events).unwrap().len(), "{name}");
        }
    }

    #[test]
    fn an_altered_or_shortened_run_is_damage() {
        let (_, mut log) = played("chess", &mut fastrand::Rng::with_seed(1));
        let Value::Blob(whole) = log.rows[2].1.clone() else { panic!("there is no run of moves") };
        let mut altered = whole.clone();
        altered[whole.len() / 2] ^= 4;
        assert!(is_whole(&whole));
        for blob in [altered, whole[..whole.len() - 2].to_vec()] {
            assert!(!is_whole(&blob));
            log.rows[2].1 = Value::Blob(blob);
            assert!(is_damage(&log.read().unwrap_err()));
        }
    }
}
