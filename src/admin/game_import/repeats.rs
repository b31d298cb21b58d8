//! Knowing a game that is here already.

use std::collections::{HashMap, HashSet};

use anyhow::Result;
use aws_lc_rs::digest;
use serde_json::json;

use super::people;
use crate::chess::pgn::{Details, ReadMove, Record, RecordedResult};
use crate::club::{LoadedGame, Transaction};
use crate::ids::GameId;
use crate::store::passing_over_faults;
use crate::text::names::folded;
use crate::text::person::PersonName;
use crate::wording::{event_of, record_details};

/// These tell two games with the same players and moves apart. Digests of them are stored, so they must not change.
const TELLING_TAGS: [&str; 9] =
    ["Event", "Site", "Date", "Round", "Time", "UTCTime", "StartTime", "EndTime", "Link"];

/// What tells a game from all others. Notes and the order of a name's words make no difference to it.
pub struct Digests {
    pub whole: Vec<u8>,
    /// Of the players and moves alone, which is all that an import kept before format 5.
    outline: Vec<u8>,
}

impl Digests {
    /// `named` takes the place of the record's players, unless it is empty.
    pub fn of(record: &Record<ReadMove>, named: &[String]) -> Self {
        let (details, moves) = (&record.details, record.moves.iter().map(|it| it.plain.clone()));
        let players: Vec<_> = match named {
            [] => details.players.iter().map(Option::as_deref).collect(),
            named => named.iter().map(|name| Some(name.as_str())).collect(),
        };
        let outline = outline(&record.variant, players.into_iter(), &moves.collect::<Vec<_>>());
        let tags = TELLING_TAGS.map(|name| details.tag(name).map(folded));
        let start = record.start.as_ref().map(|start| start.position().key());
        let winners =
            if let RecordedResult::Decided(it) = &record.result { Some(it) } else { None };
        let facts = json!([outline, record.options, start, tags, winners]).to_string();
        Self { whole: digest_of(&facts), outline: digest_of(&outline) }
    }

    pub fn game(&self, tx: &Transaction) -> Result<Option<GameId>> {
        Ok(tx.store.game_with_digest(&self.whole)?.or(tx.store.game_with_digest(&self.outline)?))
    }
}

/// Gives the imports from before format 5 their digests, once.
pub fn add_missing_digests(tx: &Transaction) -> Result<()> {
    for id in tx.store.imports_without_digest()? {
        let score = LoadedGame::load(tx, id)?.score(tx.store)?;
        let (state, names) = (&score.game.state, &score.game.names.players);
        let name = |seat| Some(names.get(&state.player(seat)?)?.as_str());
        let players = state.seats().map(name);
        let outline = outline(&state.setup.variant, players, &score.line.plain());
        tx.store.set_import_digest(id, &digest_of(&outline))?;
    }
    Ok(())
}

/// Knows our own export of a game that was played here, though it may have gone on since.
pub struct OwnExports {
    /// The imports that went on here. One that came with an Event keeps it, and that has no number of ours.
    continued: HashMap<String, Vec<GameId>>,
}

fn heading(details: &Details) -> String {
    json!([details.tag("Event"), details.players]).to_string()
}

impl OwnExports {
    /// Loads only the games that could be among those of a file with these `events`.
    pub fn load(tx: &Transaction, events: &HashSet<&str>) -> Result<Self> {
        let mut continued = HashMap::<_, Vec<_>>::new();
        let heading_if_wanted = |id| {
            let Some(given) = tx.store.imported_game(id)? else { return Ok(None) };
            let ours = event_of(&tx.config.name, id);
            if !events.contains(given.details.tag("Event").unwrap_or(&ours)) {
                return Ok(None);
            }
            let score = LoadedGame::load(tx, id)?.score(tx.store)?;
            Ok(Some(heading(&record_details(&score, &tx.config.name, tx.zone))))
        };
        for id in tx.store.continued_imports()? {
            if let Some(heading) = passing_over_faults(heading_if_wanted(id))?.flatten() {
                continued.entry(heading).or_default().push(id);
            }
        }
        Ok(Self { continued })
    }

    pub fn game(&self, tx: &Transaction, record: &Record<ReadMove>) -> Result<Option<GameId>> {
        let event = record.details.tag("Event").and_then(|it| it.rsplit_once(" game "));
        let mut ids = self.continued.get(&heading(&record.details)).cloned().unwrap_or_default();
        if let Some(id) = event.and_then(|(_, number)| number.parse().ok()).map(GameId)
            && tx.store.find_game(id)?.is_some()
            && tx.store.ends_as_given(id)?.is_none()
        {
            ids.push(id);
        }
        for id in ids {
            let score = LoadedGame::load(tx, id)?.score(tx.store)?;
            let ours = record_details(&score, &tx.config.name, tx.zone);
            let moves: Vec<_> = record.moves.iter().map(|entry| entry.plain.clone()).collect();
            if ["Event", "Date"].iter().all(|tag| ours.tag(tag) == record.details.tag(tag))
                && score.game.state.setup.variant == record.variant
                && score.line.plain().starts_with(&moves)
            {
                return Ok(Some(id));
            }
        }
        Ok(None)
    }
}

fn digest_of(text: &str) -> Vec<u8> {
    digest::digest(&digest::SHA256, text.as_bytes()).as_ref().to_vec()
}

/// Who played which moves. Digests of it are stored, so it must not change.
fn outline<'n>(
    variant: &str,
    players: impl Iterator<Item = Option<&'n str>>,
    moves: &[String],
) -> String {
    let players = players.flatten().filter(|name| !name.starts_with(people::UNKNOWN));
    let players: Vec<_> = players.map(|name| PersonName::new(name).key()).collect();
    json!([variant, players, moves]).to_string()
}
