//! Bringing in games from PGN, and withdrawing them. Both run in the caller's transaction.

mod people;

use anyhow::{Context, Result, ensure};
use aws_lc_rs::digest;
use serde_json::json;

use self::people::People;
use crate::chess::notation::{self, Notation};
use crate::chess::pgn::{Record, RecordedResult};
use crate::club::games::{self, Audience, Terms};
use crate::club::{LoadedGame, Transaction, seasons};
use crate::game::{EndReason, GameStatus, Hold, Source, Start};
use crate::ids::GameId;
use crate::store::ImportedGame;
use crate::text::names::folded;
use crate::text::person::PersonName;
use crate::wording::{in_english, record_details};

pub use self::people::NameMatch;

/// These tell two games with the same players and moves apart. Digests of them are stored, so they must not change.
const TELLING_TAGS: [&str; 9] =
    ["Event", "Site", "Date", "Round", "Time", "UTCTime", "StartTime", "EndTime", "Link"];

#[derive(Default)]
pub struct ImportOptions<'a> {
    /// In seat order, in place of the names in the file.
    pub players: &'a [String],
    /// A name in the file, and the member whom it means; or nobody, if that is empty.
    pub names: &'a [(String, String)],
    /// Whether an unfinished game goes on at once, rather than waiting paused.
    pub live: bool,
    pub annul_unfinished: bool,
    /// Whether a game that is here already is added once more.
    pub again: bool,
    pub terms: Terms,
}

#[derive(Debug, PartialEq)]
pub enum Import {
    Added(GameId),
    AlreadyHere(GameId),
}

pub struct Importer<'a> {
    tx: &'a Transaction<'a>,
    options: &'a ImportOptions<'a>,
    people: People,
}

impl<'a> Importer<'a> {
    pub fn new(tx: &'a Transaction<'a>, options: &'a ImportOptions) -> Result<Self> {
        // Before format 5 an import kept only its players and moves, so its digest is made from those, once.
        for id in tx.store.imports_without_digest()? {
            let score = LoadedGame::load(tx, id)?.score(tx.store)?;
            let (state, names) = (&score.game.state, &score.game.names.players);
            let name = |seat| Some(names.get(&state.player(seat)?)?.as_str());
            let players = state.seats().into_iter().map(name);
            tx.store.set_import_digest(
                id,
                &digest_of(&outline(&state.setup.variant, players, &score.line.plain())),
            )?;
        }
        Ok(Self { tx, options, people: People::load(tx, options.names)? })
    }

    /// What became of each name so far.
    pub fn names(&self) -> Vec<NameMatch> {
        self.people.matches()
    }

    /// A game that is refused has written nothing.
    pub fn add(&mut self, mut record: Record) -> Result<Import> {
        let (tx, options) = (self.tx, self.options);

        let (digest, here) = self.look_up(tx, &record)?;
        if let Some(id) = here.filter(|_| !options.again) {
            return Ok(Import::AlreadyHere(id));
        }
        let end = match record.result {
            RecordedResult::Decided(winners) => Some((winners, EndReason::Recorded)),
            RecordedResult::Unfinished if !options.annul_unfinished => None,
            RecordedResult::Unfinished | RecordedResult::Annulled => {
                Some((Vec::new(), EndReason::Annulled))
            }
            RecordedResult::BothLost => Some((Vec::new(), EndReason::BothLost)),
        };
        let rules = tx.rules(&record.variant, &record.options)?;
        let mut board = record.start.unwrap_or_else(|| rules.start());
        board.play_on();
        ensure!(
            board.outcome().is_none(),
            "the game is already over in the position of its FEN tag"
        );
        let start = Start::at(&rules, board);
        let holders = match options.players {
            [] if end.is_some() => self.people.seat_anyone(tx, &rules, &record.details.players)?,
            [] => self.people.seat_members(tx, &rules, &record.details.players)?,
            named => {
                named.iter().map(|name| self.people.playing(tx, name)).collect::<Result<_>>()?
            }
        };
        if !options.players.is_empty() || end.is_none() {
            // A game that goes on is played under its players' present names.
            record.details.players.clear();
        }

        let terms = if end.is_some() { Terms::default() } else { options.terms.clone() };
        let terms = Terms { start, ..terms };
        let mut game =
            games::begin(tx, rules, terms, &holders).map_err(|error| in_english(error, tx.zone))?;
        let (id, update) = (game.id, &mut game.update);
        if end.is_some() || !record.moves.is_empty() {
            update.close_negotiation();
        }
        for entry in &record.moves {
            let step = notation::read_step(
                &update.rules,
                &update.state.board,
                &entry.plain,
                Notation::Long,
            )?;
            update.play_imported(step);
        }
        let imported = ImportedGame { details: record.details, ends_as_given: end.is_some() };
        match end {
            Some((winners, how)) => update.end(winners, how),
            None if options.live => {}
            None => update.hold(Hold::Arbiter),
        }
        let goes_on = options.live && !imported.ends_as_given;
        seasons::save_and_advance(
            tx,
            game,
            if goes_on { Audience::Table } else { Audience::Nobody },
        )?;

        tx.store.add_import(id, &digest, &imported)?;
        Ok(Import::Added(id))
    }

    /// The record's digest, and the game that it is already. Notes and the order of a name's words make no difference.
    fn look_up(&self, tx: &Transaction, record: &Record) -> Result<(Vec<u8>, Option<GameId>)> {
        let (details, moves) =
            (&record.details, record.moves.iter().map(|entry| entry.plain.clone()));
        let players: Vec<_> = match self.options.players {
            [] => details.players.iter().map(Option::as_deref).collect(),
            named => named.iter().map(|name| Some(name.as_str())).collect(),
        };
        let outline = outline(&record.variant, players.into_iter(), &moves.collect::<Vec<_>>());
        let tags = TELLING_TAGS.map(|name| details.tag(name).map(folded));
        let start = record.start.as_ref().map(|start| start.position().key());
        let winners = if let RecordedResult::Decided(winners) = &record.result {
            Some(winners)
        } else {
            None
        };
        let facts = json!([outline, record.options, start, tags, winners]).to_string();
        let digest = digest_of(&facts);
        let here = tx
            .store
            .game_with_digest(&digest)?
            .or(tx.store.game_with_digest(&digest_of(&outline))?);
        Ok((digest, if here.is_some() { here } else { exported_from_here(tx, record)? }))
    }
}

/// The game that the record is our own export of, though it may have gone on since.
fn exported_from_here(tx: &Transaction, record: &Record) -> Result<Option<GameId>> {
    let event = record.details.tag("Event").and_then(|it| it.rsplit_once(" game "));
    let Some(id) = event.and_then(|(_, number)| number.parse().ok()).map(GameId) else {
        return Ok(None);
    };
    if tx.store.find_game(id)?.is_none() || tx.store.ends_as_given(id)?.is_some() {
        return Ok(None);
    }
    let score = LoadedGame::load(tx, id)?.score(tx.store)?;
    let ours = record_details(&score, &tx.config.name, tx.zone);
    let moves: Vec<_> = record.moves.iter().map(|entry| entry.plain.clone()).collect();
    let is_same = ["Event", "Date"].iter().all(|tag| ours.tag(tag) == record.details.tag(tag))
        && score.game.state.setup.variant == record.variant
        && score.line.plain().starts_with(&moves);
    Ok(is_same.then_some(id))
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

/// Takes an imported game out of the lists and the archive. One that has waited since it came is annulled too.
pub fn withdraw(tx: &Transaction, id: GameId) -> Result<()> {
    let mut game = LoadedGame::load(tx, id)?;
    let ends_as_given = tx.store.ends_as_given(id)?.with_context(|| {
        format!(
            "game {id} is not among the imported games; `fourpost arbiter annul` ends any other"
        )
    })?;
    if !ends_as_given && game.state().status() != GameStatus::Annulled {
        let state = game.state();
        let has_only_waited = state.is_paused()
            && state.last_ruling.is_none()
            && state.recent.iter().all(|record| record.source == Source::Record)
            && state.paused_since == tx.store.opened_at(id)?;
        ensure!(
            has_only_waited,
            "game {id} has gone on here; end it with `fourpost arbiter annul` first"
        );
        game.update.end(Vec::new(), EndReason::Annulled);
        games::save_quietly(tx, game)?;
    }
    tx.store.set_withdrawn(id, true)
}
