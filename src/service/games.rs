//! Starting, importing, exporting and checking games.

use std::sync::Arc;

use anyhow::{Context, Result};

use super::{Club, Desk, LoadedGame, decline, random};
use crate::chess::notation::{self, Notation};
use crate::chess::pgn::{self, Record};
use crate::chess::variants::{self, Game};
use crate::game::{
    Clock, EndReason, GameState, GameUpdate, Hold, Holder, OnTimeout, PlayedLine, PlayerId,
    Seconds, TimeControl, replay,
};
use crate::store::{GameId, Membership, Player};

/// What is asked for beyond the game's usual clock and time-out.
#[derive(Clone, Copy, Debug, Default)]
pub struct Terms {
    pub clock: Option<Clock>,
    pub grace: Option<Seconds>,
    pub on_timeout: Option<OnTimeout>,
}

impl Terms {
    pub fn control(self, game: &Game) -> TimeControl {
        let usual = TimeControl::usual(game.seats().len());
        TimeControl {
            clock: self.clock.unwrap_or(usual.clock),
            grace: self.grace.unwrap_or(usual.grace),
            on_timeout: self.on_timeout.unwrap_or(usual.on_timeout),
        }
    }
}

pub struct Import<'a> {
    /// In seat order, in place of the names in the file.
    pub players: &'a [String],
    /// Whether an unfinished game goes on at once, rather than waiting paused.
    pub live: bool,
    pub terms: Terms,
}

/// What `check` found.
#[derive(Default, serde::Serialize)]
pub struct Findings {
    pub games: usize,
    pub errors: Vec<String>,
    pub warnings: Vec<String>,
}

impl Desk<'_> {
    /// A new game, not yet saved.
    pub(super) fn lay_table(
        &self,
        game: Arc<Game>,
        control: TimeControl,
        holders: Vec<Option<Holder>>,
        host: Option<PlayerId>,
        uid: u32,
    ) -> Result<LoadedGame> {
        let sitting = GameUpdate::open(game, control, holders, host, self.now)?;
        let (id, uid) = self.store.add_game(uid, sitting.rules.name())?;
        Ok(LoadedGame::new(id, uid, sitting))
    }

    /// Starts a game at once, and queues its first letters.
    pub fn start_game(
        &self,
        game: Arc<Game>,
        control: TimeControl,
        holders: &[Holder],
    ) -> Result<GameId> {
        let open = self.lay_table(
            game,
            control,
            holders.iter().copied().map(Some).collect(),
            None,
            random() as u32,
        )?;
        let id = open.id;
        self.commit(open).map(|()| id)
    }

    pub fn import_game(&self, record: &Record, import: &Import) -> Result<GameId> {
        let game = self.club.rules(&record.variant, &record.options)?;
        let is_finished = record.winners.is_some();
        let named = |(seat, name): (_, &Option<String>)| match name {
            Some(name) if !is_finished => self.holder_named(name),
            None if !is_finished => decline(format!(
                "The file names no player for {}; name them all with --players.",
                game.seat_title(seat)
            )),
            name => self.anyone_named(
                &name.clone().unwrap_or_else(|| format!("Unknown {}", game.seat_title(seat))),
            ),
        };
        let holders: Result<Vec<Holder>> = match import.players {
            [] => game.seats().into_iter().zip(&record.players).map(named).collect(),
            players => players.iter().map(|name| self.holder_named(name)).collect(),
        };
        let (control, holders) =
            (import.terms.control(&game), holders?.into_iter().map(Some).collect());
        let mut open = self.lay_table(game, control, holders, None, random() as u32)?;
        let (id, sitting) = (open.id, &mut open.sitting);
        if is_finished || !record.moves.is_empty() {
            sitting.close_negotiation();
        }
        for entry in &record.moves {
            sitting.play_recorded(notation::read_step(
                &sitting.rules,
                &sitting.state.board,
                &entry.plain,
                Notation::Long,
            )?);
        }
        match record.winners.clone().or(sitting
            .state
            .verdict
            .as_ref()
            .map(|verdict| verdict.winners.clone()))
        {
            Some(winners) => sitting.end(winners, EndReason::Recorded),
            None if import.live => return self.commit(open).map(|()| id),
            None => sitting.hold(Hold::Arbiter),
        }
        self.excuse_absences(&mut open)?;
        self.store.save_game(id, &open.sitting).map(|()| id)
    }

    /// A finished game may be between people who were never members: they are kept as names with no address.
    fn anyone_named(&self, name: &str) -> Result<Holder> {
        if let Some(computer) = super::members::computer_named(name) {
            return computer;
        }
        if let Some(known) = self.store.player_named(name)? {
            return Ok(Holder::Player(known.id));
        }
        let added =
            self.store.add_player(random() as u32, &self.free_name(name, None)?, "", self.now)?;
        self.store.remove_address("")?;
        self.store.update_player(&Player { standing: Membership::Left, ..added.clone() })?;
        Ok(Holder::Player(added.id))
    }

    /// The game as a record, with these names in seat order.
    pub fn record(&self, open: &LoadedGame, names: Vec<String>) -> Result<Record> {
        let (table, line) = (open.state(), self.line(open)?);
        let entry = |record: &crate::game::MoveRecord| pgn::RecordedMove {
            seat: record.seat,
            round: record.round,
            plain: record.plain.clone(),
            text: record
                .written
                .as_ref()
                .map_or_else(|| record.plain.clone(), |written| written.short.clone()),
        };
        let verdict = table.verdict.as_ref();
        let termination = verdict.and_then(|verdict| match verdict.how {
            EndReason::Forfeit(_) => Some("time forfeit"),
            EndReason::Ruling => Some("adjudication"),
            EndReason::Annulled => Some("abandoned"),
            _ => None,
        });
        Ok(Record {
            variant: table.setup.variant.clone(),
            options: table.options(),
            event: format!("{} game {}", self.club.config.name, open.id),
            site: self.club.config.name.clone(),
            date: self.store.log(open.id)?.first().map(|opened| self.club.zone.day(opened.at)),
            round: None,
            players: names
                .into_iter()
                .map(|name| Some(name).filter(|name| !name.is_empty()))
                .collect(),
            moves: line.records().map(entry).collect(),
            winners: verdict
                .filter(|verdict| verdict.how != EndReason::Annulled)
                .map(|verdict| verdict.winners.clone()),
            termination: termination.map(Into::into),
        })
    }

    pub fn pgn(&self, open: &LoadedGame) -> Result<String> {
        let names = open.narrator(&self.names(open.state(), [])?, &self.club.zone).names();
        Ok(pgn::write(&open.sitting.rules, &self.record(open, names)?))
    }

    /// An error is damage. What is returned is a difference from today's rules, and whether those have changed since.
    fn check_game(&self, id: GameId) -> Result<Option<(String, bool)>> {
        let (open, log) = (self.open(id)?, self.store.log(id)?);
        anyhow::ensure!(
            self.store.game(id)?.event_count as usize == log.len(),
            "events are missing from its log"
        );
        anyhow::ensure!(
            GameState::from_log(&log).as_ref() == Some(open.state()),
            "its saved state is not what its log adds up to"
        );
        let line = PlayedLine::from_log(&log).context("its log has no beginning")?;
        let rules_have_changed =
            open.state().setup.rules_version != open.sitting.rules.rules_version();
        Ok(replay(&open.sitting.rules, &line)
            .err()
            .map(|difference| (difference, rules_have_changed)))
    }
}

impl Club {
    /// Verifies the database, replays every game and works the ratings out again. `progress` is told games done and in all.
    pub fn check(&self, progress: impl Fn(usize, usize)) -> Result<Findings> {
        let desk = self.desk();
        let mut findings = Findings { errors: self.store.damage()?, ..Findings::default() };
        let all = self.store.all_games()?;
        for &id in &all {
            match self.store.snapshot(|| desk.check_game(id)) {
                Ok(None) => {}
                Ok(Some((difference, true))) => findings
                    .warnings
                    .push(format!("game {id}, played under earlier rules: {difference}")),
                Ok(Some((difference, false))) => {
                    findings.errors.push(format!("game {id}: {difference}"))
                }
                Err(error) => findings.errors.push(format!("game {id}: {error:#}")),
            }
            findings.games += 1;
            progress(findings.games, all.len());
        }
        for variant in
            variants::NAMES.into_iter().filter(|_| findings.errors.is_empty()).collect::<Vec<_>>()
        {
            let agree = self.store.rehearse(|| {
                let kept = self.store.ratings(variant)?;
                desk.recompute_ratings(variant)?;
                Ok(kept == self.store.ratings(variant)?)
            })?;
            findings.errors.extend(
                (!agree)
                    .then(|| format!("the ratings of {variant} are not what its games add up to")),
            );
        }
        Ok(findings)
    }
}
