//! Opening a game, and putting it back with all that must follow.

use anyhow::{Context, Result};

use super::Club;
use super::announce::Sender;
use crate::chess::notation::Notation;
use crate::game::{Event, Line, Sitting, Table, Time, Verdict};
use crate::store::{GameId, Player, Store};
use crate::time::Zone;
use crate::wording::{Cast, Voice};

/// The club at one moment, inside one transaction.
pub struct Desk<'a> {
    pub club: &'a Club,
    pub store: &'a Store,
    pub now: Time,
}

/// A game taken out to be acted on.
#[derive(Clone)]
pub struct Open {
    pub id: GameId,
    pub uid: u32,
    pub sitting: Sitting,
    pub(super) serial_before: u32,
    pub(super) verdict_before: Option<Verdict>,
}

impl Open {
    pub(super) fn new(id: GameId, uid: u32, sitting: Sitting) -> Self {
        Self { id, uid, sitting, serial_before: 0, verdict_before: None }
    }

    pub fn table(&self) -> &Table {
        &self.sitting.table
    }

    /// For the record, with no reader.
    pub fn voice<'a>(&'a self, cast: &'a Cast, zone: &'a Zone) -> Voice<'a> {
        let (game, table) = (&*self.sitting.game, self.table());
        Voice { game, table, cast, zone, notation: Notation::Long, reader: None, now: None }
    }

    pub(super) fn voice_for<'a>(
        &'a self,
        reader: &Player,
        cast: &'a Cast,
        zone: &'a Zone,
    ) -> Voice<'a> {
        let (notation, now) = (reader.settings.notation, Some(self.sitting.now));
        Voice { notation, reader: Some(reader.id), now, ..self.voice(cast, zone) }
    }
}

impl Desk<'_> {
    pub fn open(&self, id: GameId) -> Result<Open> {
        let stored = self.store.game(id)?;
        let game = self.club.rules(&stored.table.setup.variant, &stored.table.options())?;
        let (serial_before, verdict_before) =
            (stored.table.turn.serial, stored.table.verdict.clone());
        let sitting = Sitting::new(game, stored.table, stored.plans, self.now);
        Ok(Open { id, uid: stored.uid, sitting, serial_before, verdict_before })
    }

    /// The moves standing, with any not yet saved. This reads the whole log, so a plain move must not call it.
    pub fn line(&self, open: &Open) -> Result<Line> {
        let log = self.store.log(open.id)?;
        let events = log.iter().map(|entry| &entry.event).chain(&open.sitting.events);
        Line::new(events).with_context(|| format!("the log of game {} has no beginning", open.id))
    }

    /// The names and words needed to tell of this table and these events.
    pub fn cast<'e>(
        &self,
        table: &Table,
        events: impl IntoIterator<Item = &'e Event>,
    ) -> Result<Cast> {
        let mut cast = Cast::default();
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
                cast.words.insert(id, self.store.words(id)?);
            }
            match event {
                Event::Seated { from, to, .. } => players
                    .extend([from, to].into_iter().flatten().filter_map(|holder| holder.player())),
                Event::Vanished { player, .. } => players.extend(player),
                _ => {}
            }
        }
        for id in players {
            cast.names.insert(id, self.store.player(id)?.name);
        }
        Ok(cast)
    }

    /// A zone that the system has since dropped gives way to the club's.
    pub(super) fn zone_of(&self, player: &Player) -> Zone {
        let own = player.settings.timezone.as_deref().and_then(|name| Zone::named(name).ok());
        own.unwrap_or_else(|| self.club.zone.clone())
    }

    /// Saves the game and writes to its players.
    pub(super) fn commit(&self, open: Open) -> Result<()> {
        self.commit_for(open, &Sender::Nobody).map(drop)
    }

    /// Returns whether the sender needs no other answer.
    pub(super) fn commit_for(&self, mut open: Open, sender: &Sender) -> Result<bool> {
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
        let has_new_result = open.table().verdict != open.verdict_before;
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
    fn count_turns(&self, open: &Open) -> Result<()> {
        let events = &open.sitting.events;
        for event in events {
            match event {
                // A vanished player's turn was counted when his time ran out.
                Event::Moved(ply)
                    if !events.contains(&Event::Returned { seat: ply.record.seat }) =>
                {
                    if let (Some(on_time), Some(player)) =
                        (ply.on_time, open.table().player(ply.record.seat))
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
