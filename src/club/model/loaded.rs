//! A game loaded to be acted on, and the views of it that notices carry.

use std::collections::HashMap;
use std::sync::Arc;

use anyhow::Result;

use crate::chess::rules::Rules;
use crate::club::{Note, Transaction};
use crate::game::{Event, GameState, GameUpdate, PlayedLine, Verdict};
use crate::ids::{GameId, PlayerId, WordsId};
use crate::store::{ImportedGame, LogRows, Store, StoredGame};
use crate::time::Time;

#[derive(Clone)]
pub struct LoadedGame {
    pub id: GameId,
    pub uid: u32,
    pub update: GameUpdate,
    /// The update's events as they will be stored. An import packs them before it takes the write lock.
    pub rows: LogRows,
    /// For one player's next letter.
    pub notes: Vec<(PlayerId, Note)>,
    pub turn_before: u32,
    pub verdict_before: Option<Verdict>,
}

/// All that is needed to show a game.
#[derive(Clone)]
pub struct GameView {
    pub id: GameId,
    pub uid: u32,
    pub rules: Arc<Rules>,
    pub state: GameState,
    pub names: Names,
}

/// The names and words that a game's state and events point to.
#[derive(Clone, Default)]
pub struct Names {
    /// That of a member who has been forgotten is empty.
    pub players: HashMap<PlayerId, String>,
    pub words: HashMap<WordsId, String>,
}

/// A game with all the moves that stand.
#[derive(Clone)]
pub struct Score {
    pub game: GameView,
    pub line: PlayedLine,
    pub began: Option<Time>,
    /// What came with it, if it was imported.
    pub imported: Option<ImportedGame>,
}

impl LoadedGame {
    pub fn load(tx: &Transaction, id: GameId) -> Result<Self> {
        Self::of(tx, id, tx.store.game(id)?)
    }

    pub fn of(tx: &Transaction, id: GameId, stored: StoredGame) -> Result<Self> {
        let rules = tx.stored_rules(
            &stored.state.setup.variant,
            stored.state.setup.rules_version,
            &stored.state.options(),
        )?;
        let turn_before = stored.state.turn.serial;
        let verdict_before = stored.state.verdict.clone();
        let update = GameUpdate::new(rules, stored.state, stored.plans, tx.now);
        Ok(Self { turn_before, verdict_before, ..Self::new(id, stored.uid, update) })
    }

    /// Takes a number for a new game, which must be saved in the same transaction.
    pub fn create(store: &Store, update: GameUpdate, uid: u32) -> Result<Self> {
        let (id, uid) = store.add_game(uid, update.rules.name())?;
        Ok(Self::new(id, uid, update))
    }

    fn new(id: GameId, uid: u32, update: GameUpdate) -> Self {
        let (rows, notes, turn_before, verdict_before) = Default::default();
        Self { id, uid, update, rows, notes, turn_before, verdict_before }
    }

    pub fn state(&self) -> &GameState {
        &self.update.state
    }

    pub fn has_new_result(&self) -> bool {
        self.state().verdict != self.verdict_before
    }

    /// The view has the names and words for the events since the game was loaded.
    pub fn view(&self, store: &Store) -> Result<GameView> {
        Ok(self.view_with(Names::load(store, self.state(), &self.update.events)?))
    }

    pub fn view_with(&self, names: Names) -> GameView {
        let (rules, state) = (self.update.rules.clone(), self.state().clone());
        GameView { id: self.id, uid: self.uid, rules, state, names }
    }

    /// This reads the whole log, so a plain move must not call it.
    pub fn line(&self, store: &Store) -> Result<PlayedLine> {
        store.line(self.id, &self.update.events)
    }

    pub fn score(&self, store: &Store) -> Result<Score> {
        Ok(Score {
            game: self.view(store)?,
            line: self.line(store)?,
            began: store.opened_at(self.id)?,
            imported: store.imported_game(self.id)?,
        })
    }
}

impl GameView {
    pub fn load(tx: &Transaction, id: GameId) -> Result<Self> {
        LoadedGame::load(tx, id)?.view(tx.store)
    }
}

impl Names {
    pub fn load<'e>(
        store: &Store,
        state: &GameState,
        events: impl IntoIterator<Item = &'e Event>,
    ) -> Result<Self> {
        let (mut players, mut words) = (state.players_in_turn(), Vec::new());
        for event in events {
            match event {
                Event::Said { words: said, .. } => words.push(*said),
                Event::Ruled(ruled) => words.extend(ruled.by.into_iter().chain([ruled.reason])),
                Event::Seated { from, to, .. } => players
                    .extend([from, to].into_iter().flatten().filter_map(|holder| holder.player())),
                Event::Vanished { player, .. } => players.extend(player),
                Event::Retired { player, .. } => players.push(*player),
                _ => {}
            }
        }
        let named = |id| Ok((id, store.stored_name(id)?));
        Ok(Self {
            players: players.into_iter().map(named).collect::<Result<_>>()?,
            words: words.into_iter().map(|id| Ok((id, store.words(id)?))).collect::<Result<_>>()?,
        })
    }
}
