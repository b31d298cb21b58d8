//! A season's table, worked out from its games as they now stand.

use anyhow::Result;
use serde::Serialize;

use crate::chess::rules::Seat;
use crate::game::{EndReason, GameState, PlayerId, SeatState};
use crate::league::{self, Finished, Format, Progress, StandingsRow, TieBreak};
use crate::service::Desk;
use crate::store::GameId;
use crate::store::seasons::{Fixture, Season, SeasonId};
use crate::wording::listed;

#[derive(Clone, Debug, Serialize)]
pub struct SeasonTable {
    pub id: SeasonId,
    pub name: String,
    /// The game's name in commands.
    pub game: String,
    pub title: String,
    pub options: Vec<String>,
    pub format: Format,
    pub limit: Option<usize>,
    pub closed: bool,
    pub tie_breaks: Vec<TieBreak>,
    pub shortfall: Option<String>,
    /// For every round of the schedule, those of its games that have started.
    pub rounds: Vec<Vec<GameId>>,
    pub games_over: usize,
    pub games_playing: usize,
    pub games_unstarted: usize,
    /// The best first.
    pub rows: Vec<SeasonRow>,
}

#[derive(Clone, Debug, Serialize)]
pub struct SeasonRow {
    /// One entrant, or a fixed pair.
    pub players: Vec<PlayerId>,
    pub rank: usize,
    pub points: f64,
    pub played: usize,
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
    pub forfeits: usize,
    pub won_by_forfeit: usize,
    /// Finished games in which someone else took the seat.
    pub substitutions: usize,
    /// In the declared order.
    pub tie_breaks: Vec<f64>,
}

impl SeasonTable {
    /// Only a ruling can still change it.
    pub fn is_final(&self) -> bool {
        self.closed && self.games_playing == 0
    }
}

impl SeasonRow {
    fn new(standing: StandingsRow, players: Vec<PlayerId>) -> Self {
        Self {
            players,
            rank: standing.rank,
            points: standing.points,
            played: standing.played,
            won: standing.won,
            drawn: standing.drawn,
            lost: standing.lost,
            forfeits: standing.forfeits,
            won_by_forfeit: standing.won_by_forfeit,
            substitutions: standing.substituted,
            tie_breaks: standing.tie_breaks,
        }
    }
}

/// None for a game that is not over, or counts for nothing.
fn finished(fixture: &Fixture, table: &GameState) -> Option<Finished> {
    let verdict = table.verdict.as_ref().filter(|verdict| verdict.how != EndReason::Annulled)?;
    let seats = |wanted: &dyn Fn(Seat, &SeatState) -> bool| {
        let chairs = table.seats().into_iter().zip(&table.chairs);
        chairs.filter(|(seat, chair)| wanted(*seat, chair)).map(|(seat, _)| seat.index()).collect()
    };
    // A four-way game goes on after a forfeit, so its verdict does not tell of it.
    let forfeited = |seat, chair: &SeatState| {
        verdict.how == EndReason::Forfeit(seat)
            || (chair.vanished && chair.holder == chair.starter && table.board.has_left(seat))
    };
    Some(Finished {
        entrants: fixture.places.clone(),
        winners: verdict.winners.iter().map(|seat| seat.index()).collect(),
        forfeited: seats(&forfeited),
        substituted: seats(&|_, chair| chair.holder != chair.starter),
        eliminated: seats(&|seat, _| table.board.has_left(seat)),
    })
}

impl Desk<'_> {
    /// The newest first.
    pub fn season_tables(&self) -> Result<Vec<SeasonTable>> {
        self.store.seasons()?.iter().map(|season| self.season_table(season)).collect()
    }

    pub fn season_table(&self, season: &Season) -> Result<SeasonTable> {
        let (charter, entrants) = (&season.charter, self.store.entrants(season.id)?);
        let (fixtures, mut results) = (self.store.fixtures(season.id)?, Vec::new());
        for fixture in &fixtures {
            if let (Some(game), Progress::Over) = (fixture.game, fixture.progress) {
                results.extend(finished(fixture, &self.store.game(game)?.state));
            }
        }
        let standings =
            league::standings(charter.format, entrants.len(), &results, &charter.tie_breaks);
        let row = |standing: StandingsRow| {
            let players = entrants.chunks(charter.format.entrants_a_row()).nth(standing.entrant);
            SeasonRow::new(standing, players.unwrap_or_default().to_vec())
        };
        let count = |wanted| fixtures.iter().filter(|fixture| fixture.progress == wanted).count();
        let started = |round: &[Fixture]| round.iter().filter_map(|fixture| fixture.game).collect();
        Ok(SeasonTable {
            id: season.id,
            name: season.name.clone(),
            game: charter.variant.clone(),
            title: self.club.rules(&charter.variant, &charter.options)?.title().into(),
            options: charter.options.clone(),
            format: charter.format,
            limit: charter.limit,
            closed: season.is_closed,
            tie_breaks: charter.tie_breaks.clone(),
            shortfall: season.shortfall.clone(),
            rounds: fixtures.chunk_by(|a, b| a.round == b.round).map(started).collect(),
            games_over: count(Progress::Over),
            games_playing: count(Progress::Playing),
            games_unstarted: count(Progress::Waiting),
            rows: standings.into_iter().map(row).collect(),
        })
    }

    /// "Anna", or "Anna and Ben"
    pub fn row_name(&self, row: &SeasonRow) -> Result<String> {
        let names = row.players.iter().map(|&id| Ok(self.store.player(id)?.name));
        names.collect::<Result<Vec<_>>>().map(listed)
    }
}
