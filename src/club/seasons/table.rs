//! A season's table, worked out from its games as they now stand.

use anyhow::Result;

use super::{cup, entries};
use crate::chess::rules::Seat;
use crate::club::{Answer, Decision, Refusal, SeasonRow, SeasonSection, SeasonTable, Transaction};
use crate::game::{EndReason, GameState, SeatState};
use crate::league::{self, Finished, Progress, StandingsRow};
use crate::store::Player;
use crate::store::seasons::{Fixture, Season, Withdrawal, shortfall};
use crate::text::{names, one_line};

const MOST_TABLES_IN_A_LETTER: usize = 5;
const MOST_SEASONS_NAMED: usize = 10;

impl SeasonRow {
    fn new(standing: StandingsRow, players: &[Player]) -> Self {
        Self {
            players: players.iter().map(|player| player.id).collect(),
            names: players.iter().map(|player| player.name.clone()).collect(),
            section: 0,
            seed: None,
            rank: standing.rank,
            points: standing.points,
            played: standing.played,
            won: standing.won,
            drawn: standing.drawn,
            lost: standing.lost,
            forfeits: standing.forfeits,
            won_by_forfeit: standing.won_by_forfeit,
            substitutions: standing.substituted,
            withdrawn: false,
            tie_breaks: standing.tie_breaks,
        }
    }
}

/// None for a game that is not over, or counts for nothing.
fn finished(fixture: &Fixture, state: &GameState) -> Option<Finished> {
    let verdict = state.verdict.as_ref().filter(|verdict| verdict.how != EndReason::Annulled)?;
    let seats = |wanted: &dyn Fn(Seat, &SeatState) -> bool| {
        let chairs = state.seats().into_iter().zip(&state.chairs);
        chairs.filter(|(seat, chair)| wanted(*seat, chair)).map(|(seat, _)| seat.index()).collect()
    };
    // A four-way game goes on after a forfeit, so its verdict does not tell of it.
    let forfeited = |seat, chair: &SeatState| {
        verdict.how == EndReason::Forfeit(seat)
            || (chair.vanished && chair.holder == chair.starter && state.board.has_left(seat))
    };
    Some(Finished {
        entrants: fixture.places.clone(),
        winners: verdict.winners.iter().map(|seat| seat.index()).collect(),
        forfeited: seats(&forfeited),
        substituted: seats(&|_, chair| chair.holder != chair.starter),
        eliminated: seats(&|seat, _| {
            state.board.has_left(seat) || verdict.how == EndReason::BothLost
        }),
    })
}

impl SeasonTable {
    pub fn load(tx: &Transaction, season: &Season) -> Result<Self> {
        let (charter, entrants) = (&season.charter, super::entrants(tx.store, season)?);
        let (fixtures, mut results) = (tx.store.fixtures(season.id)?, Vec::new());
        let withdrawals = tx.store.withdrawals(season.id)?;
        let is_void = |place: &usize| withdrawals.get(place) == Some(&Withdrawal::ResultsVoid);
        for fixture in fixtures.iter().filter(|fixture| !fixture.places.iter().any(is_void)) {
            if let (Some(game), Progress::Over) = (fixture.game, fixture.progress) {
                results.extend(finished(fixture, &tx.store.game(game)?.state));
            }
        }
        let mut standings =
            league::standings(charter.format, entrants.len(), &results, &charter.tie_breaks);
        let is_drawn_cup = season.is_cup() && !season.is_undrawn;
        let bracket = is_drawn_cup.then(|| cup::bracket(tx.store, season)).transpose()?;
        if let Some(bracket) = &bracket {
            let sides = standings.len();
            standings.iter_mut().for_each(|row| row.rank = bracket.rank(row.entrant, sides));
            standings.sort_by_key(|row| (row.rank, row.entrant));
        }
        let sections = tx.store.sections(season.id)?;
        let section_of =
            |row: &StandingsRow| sections[row.entrant * charter.format.entrants_a_row()];
        if charter.format.is_match() {
            let board = |side: usize| {
                let first = side * charter.format.entrants_a_row();
                let games = fixtures.iter().filter(|it| it.places.contains(&first));
                games.map(|it| (it.number as usize - 1) % (fixtures.len() / 2)).next()
            };
            standings
                .iter_mut()
                .for_each(|row| row.rank = board(row.entrant).map_or(0, |it| it + 1));
            // Someone who was replaced before any game of his began has no board.
            standings.retain(|row| row.rank > 0);
            standings.sort_by_key(|row| (section_of(row), row.rank));
        } else if bracket.is_none() {
            standings.sort_by_key(section_of);
            for rows in standings.chunk_by_mut(|one, other| section_of(one) == section_of(other)) {
                let overall = Vec::from_iter(rows.iter().map(|row| row.rank));
                rows.iter_mut()
                    .for_each(|row| row.rank = 1 + overall.partition_point(|&it| it < row.rank));
            }
        }
        let parts = standings.chunk_by(|one, other| section_of(one) == section_of(other));
        let part = |(section, rows): (usize, &[StandingsRow])| SeasonSection {
            name: charter.teams.get(section).cloned().unwrap_or_else(|| letter(section)),
            points: rows.iter().fold(0.0, |sum, row| sum + row.points),
            shortfall: shortfall(charter.format, &sections, section, &fixtures),
        };
        let parts = parts.enumerate().map(part).collect();
        let row = |standing: StandingsRow| {
            let players = entrants.chunks(charter.format.entrants_a_row()).nth(standing.entrant);
            let his_row =
                |place: &usize| place / charter.format.entrants_a_row() == standing.entrant;
            let withdrawn = withdrawals.keys().any(his_row);
            let seed = is_drawn_cup.then_some(standing.entrant + 1);
            let section = section_of(&standing);
            SeasonRow {
                section,
                withdrawn,
                seed,
                ..SeasonRow::new(standing, players.unwrap_or_default())
            }
        };
        let count = |wanted| fixtures.iter().filter(|fixture| fixture.progress == wanted).count();
        let started = |round| {
            fixtures.iter().filter(|it| it.round == round).filter_map(|it| it.game).collect()
        };
        let rounds = bracket.as_ref().map(|bracket| bracket.rounds() as u32);
        let rounds = rounds.or(fixtures.last().map(|last| last.round)).unwrap_or(0);
        Ok(Self {
            id: season.id,
            name: season.name.clone(),
            game: charter.variant.clone(),
            title: tx
                .stored_rules(&charter.variant, charter.rules_version, &charter.options)?
                .title()
                .into(),
            options: charter.options.clone(),
            format: charter.format,
            limit: charter.limit,
            closed: season.is_closed,
            tie_breaks: charter.tie_breaks.clone(),
            sections: parts,
            rounds: (1..=rounds).map(started).collect(),
            games_over: count(Progress::Over),
            games_playing: count(Progress::Playing),
            games_unstarted: count(Progress::Waiting),
            rows: standings.into_iter().map(row).collect(),
            bracket,
            entries: season.is_undrawn.then(|| entries::list(tx.store, season)).transpose()?,
        })
    }
}

/// A, B and so on, and beyond Z a number.
fn letter(section: usize) -> String {
    ('A'..='Z').nth(section).map_or_else(|| (section + 1).to_string(), String::from)
}

/// The tables of the seasons with this name; or, with none, of those being played, or else of the last.
pub fn standings(tx: &Transaction, name: Option<&str>) -> Decision<Answer> {
    let mut all = tx.store.seasons()?;
    all.retain(|season| !(season.is_undrawn && season.is_closed));
    let mut shown: Vec<&Season> = match name {
        Some(name) => answering_to(&all, name),
        None if all.iter().all(|season| season.is_closed) => all.iter().take(1).collect(),
        None => all.iter().filter(|season| !season.is_closed).collect(),
    };
    let not_shown = shown.len().saturating_sub(MOST_TABLES_IN_A_LETTER);
    shown.truncate(MOST_TABLES_IN_A_LETTER);
    let others = all.iter().filter(|season| shown.iter().all(|shown| shown.id != season.id));
    let others: Vec<_> =
        others.take(MOST_SEASONS_NAMED).map(|season| season.name.clone()).collect();
    let not_named = all.len() - shown.len() - others.len();
    if shown.is_empty() && !all.is_empty() {
        return Err(Refusal::NoSeasonMatches { seasons: others, left_out: not_named }.into());
    }
    let tables = shown.iter().map(|season| SeasonTable::load(tx, season)).collect::<Result<_>>()?;
    Ok(match name {
        Some(_) => Answer::Standings { tables, others: Vec::new() }.short_of(not_shown),
        None => Answer::Standings { tables, others }.short_of(not_named),
    })
}

/// The season of that name; or else those with these words in their names, or of that game.
pub fn answering_to<'a>(seasons: &'a [Season], asked: &str) -> Vec<&'a Season> {
    let asked = one_line(asked).to_lowercase();
    if let Some(named) = seasons.iter().find(|season| season.name.to_lowercase() == asked) {
        return vec![named];
    }
    let answers = |season: &&Season| {
        season.charter.variant == asked || names::has_words(&season.name, &asked)
    };
    seasons.iter().filter(answers).collect()
}
