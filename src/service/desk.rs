//! Opening a game, and putting it back with all that must follow.

use anyhow::{Context, Result};

use super::Club;
use super::announce::Sender;
use crate::chess::notation::Notation;
use crate::game::{Event, GameState, GameUpdate, PlayedLine, Time, Verdict};
use crate::store::{GameId, Player, Store};
use crate::time::Zone;
use crate::wording::{Names, Narrator};

/// The club at one moment, inside one transaction.
pub struct Desk<'a> {
    pub club: &'a Club,
    pub store: &'a Store,
    pub now: Time,
}

/// A game taken out to be acted on.
#[derive(Clone)]
pub struct LoadedGame {
    pub id: GameId,
    pub uid: u32,
    pub sitting: GameUpdate,
    pub(super) serial_before: u32,
    pub(super) verdict_before: Option<Verdict>,
}

impl LoadedGame {
    pub(super) fn new(id: GameId, uid: u32, sitting: GameUpdate) -> Self {
        Self { id, uid, sitting, serial_before: 0, verdict_before: None }
    }

    pub fn state(&self) -> &GameState {
        &self.sitting.state
    }

    /// For the record, with no reader.
    pub fn narrator<'a>(&'a self, names: &'a Names, zone: &'a Zone) -> Narrator<'a> {
        let (game, table) = (&*self.sitting.rules, self.state());
        Narrator {
            game,
            state: table,
            names,
            zone,
            notation: Notation::Long,
            reader: None,
            now: None,
        }
    }

    pub(super) fn voice_for<'a>(
        &'a self,
        reader: &Player,
        names: &'a Names,
        zone: &'a Zone,
    ) -> Narrator<'a> {
        let (notation, now) = (reader.settings.notation, Some(self.sitting.now));
        Narrator { notation, reader: Some(reader.id), now, ..self.narrator(names, zone) }
    }
}

impl Desk<'_> {
    pub fn open(&self, id: GameId) -> Result<LoadedGame> {
        let stored = self.store.game(id)?;
        let game = self.club.rules(&stored.state.setup.variant, &stored.state.options())?;
        let (serial_before, verdict_before) =
            (stored.state.turn.serial, stored.state.verdict.clone());
        let sitting = GameUpdate::new(game, stored.state, stored.plans, self.now);
        Ok(LoadedGame { id, uid: stored.uid, sitting, serial_before, verdict_before })
    }

    /// The moves standing, with any not yet saved. This reads the whole log, so a plain move must not call it.
    pub fn line(&self, open: &LoadedGame) -> Result<PlayedLine> {
        let log = self.store.log(open.id)?;
        let events = log.iter().map(|entry| &entry.event).chain(&open.sitting.events);
        PlayedLine::new(events)
            .with_context(|| format!("the log of game {} has no beginning", open.id))
    }

    /// The names and words needed to tell of this table and these events.
    pub fn names<'e>(
        &self,
        table: &GameState,
        events: impl IntoIterator<Item = &'e Event>,
    ) -> Result<Names> {
        let mut names = Names::default();
        let mut players = table.players_in_turn();
        for event in events {
            let words = match event {
                Event::Said { words, .. } => vec![*words],
                Event::Ruled(ruled) => {
                    [Some(ruled.reason), ruled.by].into_iter().flatten().collect()
                }
                _ => Vec::new(),
            };
            for id in words {
                names.words.insert(id, self.store.words(id)?);
            }
            match event {
                Event::Seated { from, to, .. } => players
                    .extend([from, to].into_iter().flatten().filter_map(|holder| holder.player())),
                Event::Vanished { player, .. } => players.extend(player),
                _ => {}
            }
        }
        for id in players {
            names.names.insert(id, self.store.player(id)?.name);
        }
        Ok(names)
    }

    /// A zone that the system has since dropped gives way to the club's.
    pub(super) fn zone_of(&self, player: &Player) -> Zone {
        let own = player.settings.timezone.as_deref().and_then(|name| Zone::named(name).ok());
        own.unwrap_or_else(|| self.club.zone.clone())
    }

    /// Saves the game and writes to its players.
    pub(super) fn commit(&self, open: LoadedGame) -> Result<()> {
        self.commit_for(open, &Sender::Nobody).map(drop)
    }

    /// Returns whether the sender needs no other answer.
    pub(super) fn commit_for(&self, mut open: LoadedGame, sender: &Sender) -> Result<bool> {
        let seats_anew = |event: &Event| {
            matches!(
                event,
                Event::Opened { .. }
                    | Event::Started { .. }
                    | Event::Seated { .. }
                    | Event::Reopened
            )
        };
        if open.sitting.events.iter().any(seats_anew) {
            self.excuse_absences(&mut open)?;
        }
        self.store.save_game(open.id, &open.sitting)?;
        self.count_turns(&open)?;
        let has_new_result = open.state().verdict != open.verdict_before;
        if has_new_result {
            self.update_ratings(&open)?;
        }
        let is_answered = self.announce(&open, sender)?;
        if has_new_result {
            self.advance_season(&open)?;
        }
        Ok(is_answered)
    }

    /// Keeps the figures of how reliably each player moves.
    fn count_turns(&self, open: &LoadedGame) -> Result<()> {
        let events = &open.sitting.events;
        for event in events {
            match event {
                // A vanished player's turn was counted when his time ran out.
                Event::Moved(ply)
                    if !events.contains(&Event::Returned { seat: ply.record.seat }) =>
                {
                    if let (Some(on_time), Some(player)) =
                        (ply.on_time, open.state().player(ply.record.seat))
                    {
                        self.store.count_turn(player, on_time)?;
                    }
                }
                Event::Vanished { player: Some(player), timed_out: true, .. } => {
                    self.store.count_turn(*player, false)?
                }
                _ => {}
            }
        }
        Ok(())
    }
}
