//! A season's table, worked out from its games as they now stand.

use std::collections::HashMap;

use anyhow::Result;

use super::{cup, entries};
use crate::chess::rules::Seat;
use crate::club::{Answer, Decision, Refusal, SeasonRow, SeasonSection, SeasonTable, Transaction};
use crate::game::{EndReason, GameState, SeatState};
use crate::league::{self, Bracket, Finished, Format, Progress, StandingsRow};
use crate::store::Store;
use crate::store::seasons::{Fixture, Season, Withdrawal, shortfall};
use crate::text::{names, one_line};

const MOST_TABLES_IN_A_LETTER: usize = 5;
const MOST_SEASONS_NAMED: usize = 10;

/// None for a game that is not over, or counts for nothing.
fn finished(fixture: &Fixture, state: &GameState) -> Option<Finished> {
    let verdict = state.verdict.as_ref().filter(|verdict| verdict.how != EndReason::Annulled)?;
    let seats = |wanted: &dyn Fn(Seat, &SeatState) -> bool| {
        let chairs = state.seats().zip(&state.chairs);
        chairs.filter(|(seat, chair)| wanted(*seat, chair)).map(|(seat, _)| seat.index()).collect()
    };
    // A four-way game goes on after a forfeit, so its verdict does not tell of it.
    let forfeited = |seat, chair: &SeatState| {
        verdict.how == EndReason::Forfeit(seat)
            || (chair.vanished && chair.holder == chair.starter && state.has_left(seat))
    };
    Some(Finished {
        entrants: fixture.places.clone(),
        winners: verdict.winners.iter().map(|seat| seat.index()).collect(),
        forfeited: seats(&forfeited),
        substituted: seats(&|_, chair| chair.holder != chair.starter),
        eliminated: seats(&|seat, _| state.has_left(seat) || verdict.how == EndReason::BothLost),
    })
}

/// The results that count: not those of an entrant who has been struck from the table.
fn results(
    store: &Store,
    fixtures: &[Fixture],
    withdrawals: &HashMap<usize, Withdrawal>,
) -> Result<Vec<Finished>> {
    let mut results = Vec::new();
    let is_void = |place: &usize| withdrawals.get(place) == Some(&Withdrawal::ResultsVoid);
    for fixture in fixtures.iter().filter(|fixture| !fixture.places.iter().any(is_void)) {
        if let (Some(game), Progress::Over) = (fixture.game, fixture.progress) {
            results.extend(finished(fixture, &store.game(game)?.state));
        }
    }
    Ok(results)
}

/// In the order of the whole season, whatever its format and its sections.
fn rows(
    store: &Store,
    season: &Season,
    fixtures: &[Fixture],
    sections: &[usize],
) -> Result<Vec<SeasonRow>> {
    let (charter, a_row) = (&season.charter, season.charter.format.entrants_a_row());
    let entrants = super::entrants(store, season)?;
    let withdrawals = store.withdrawals(season.id)?;
    let row = |standing: StandingsRow| {
        let places = standing.entrant * a_row..(standing.entrant + 1) * a_row;
        let players = &entrants[places.clone()];
        SeasonRow {
            section: sections[places.start],
            players: players.iter().map(|player| player.id).collect(),
            names: players.iter().map(|player| player.name.clone()).collect(),
            seed: season.is_cup().then_some(standing.entrant + 1),
            withdrawn: withdrawals.keys().any(|place| places.contains(place)),
            standing,
        }
    };
    let results = results(store, fixtures, &withdrawals)?;
    let standings =
        league::standings(charter.format, entrants.len(), &results, &charter.tie_breaks);
    Ok(standings.into_iter().map(row).collect())
}

fn rank_by_bracket(rows: &mut [SeasonRow], bracket: &Bracket) {
    let sides = rows.len();
    rows.iter_mut().for_each(|row| row.standing.rank = bracket.rank(row.entrant, sides));
    rows.sort_by_key(|row| (row.rank, row.entrant));
}

fn rank_by_board(rows: &mut Vec<SeasonRow>, format: Format, fixtures: &[Fixture]) {
    for row in rows.iter_mut() {
        let place = row.entrant * format.entrants_a_row();
        let game = fixtures.iter().find(|it| it.places.contains(&place));
        row.standing.rank =
            game.map_or(0, |it| (it.number as usize - 1) % (fixtures.len() / 2) + 1);
    }
    // Someone who was replaced before any game of his began has no board.
    rows.retain(|row| row.rank > 0);
    rows.sort_by_key(|row| (row.section, row.rank));
}

fn rank_within_sections(rows: &mut [SeasonRow]) {
    rows.sort_by_key(|row| row.section);
    for rows in rows.chunk_by_mut(|one, other| one.section == other.section) {
        let overall = Vec::from_iter(rows.iter().map(|row| row.rank));
        for row in rows {
            row.standing.rank = 1 + overall.partition_point(|&it| it < row.rank);
        }
    }
}

impl SeasonTable {
    pub fn load(tx: &Transaction, season: &Season) -> Result<Self> {
        let (charter, fixtures) = (&season.charter, tx.store.fixtures(season.id)?);
        let is_drawn_cup = season.is_cup() && !season.is_undrawn;
        let bracket = is_drawn_cup.then(|| cup::bracket(tx.store, season)).transpose()?;
        let places = tx.store.sections(season.id)?;
        let mut rows = rows(tx.store, season, &fixtures, &places)?;
        match &bracket {
            Some(bracket) => rank_by_bracket(&mut rows, bracket),
            None if charter.format.is_match() => {
                rank_by_board(&mut rows, charter.format, &fixtures)
            }
            None => rank_within_sections(&mut rows),
        }
        let section = |(section, rows): (usize, &[SeasonRow])| SeasonSection {
            name: charter.teams.get(section).cloned().unwrap_or_else(|| letter(section)),
            points: rows.iter().fold(0.0, |sum, row| sum + row.points),
            shortfall: shortfall(charter.format, &places, section, &fixtures),
        };
        let sections = rows.chunk_by(|one, other| one.section == other.section);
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
            title: super::rules(tx, season)?.title().into(),
            options: charter.options.clone(),
            format: charter.format,
            limit: charter.limit,
            closed: season.is_closed,
            tie_breaks: charter.tie_breaks.clone(),
            sections: sections.enumerate().map(section).collect(),
            rounds: (1..=rounds).map(started).collect(),
            games_over: count(Progress::Over),
            games_playing: count(Progress::Playing),
            games_unstarted: count(Progress::Waiting),
            rows,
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
