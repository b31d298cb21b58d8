//! A knock-out: reading its bracket from its games, and taking it on.

use std::sync::Arc;

use anyhow::Result;

use super::{begin_fixture, entrants};
use crate::club::games::{self, Audience};
use crate::club::{Alert, Decision, LoadedGame, Note, Notice, Refusal, SeasonTable, Transaction};
use crate::game::{EndReason, GameState, GameStatus, Holder};
use crate::ids::{GameId, PlayerId};
use crate::league::{self, Bracket, Progress, Tie, TieGame, TieState};
use crate::store::seasons::{Fixture, Season, Withdrawal};
use crate::store::{Membership, Player, Store};

pub(super) fn bracket(store: &Store, season: &Season) -> Result<Bracket> {
    let (format, mut games) = (season.charter.format, Vec::new());
    let size = format.entrants_a_row();
    let sides = |places: Vec<usize>| {
        let mut sides: Vec<_> = places.into_iter().map(|place| place / size).collect();
        sides.sort_unstable();
        sides.dedup();
        sides
    };
    for fixture in store.fixtures(season.id)? {
        let (Some(id), Some(tie)) = (fixture.game, fixture.tie) else { continue };
        let state = store.game(id)?.state;
        let is_annulled = state.status() == GameStatus::Annulled;
        let survivors = match &state.verdict {
            Some(verdict) if !is_annulled && store.open_cases(id)?.is_empty() => {
                Some(match verdict.how {
                    EndReason::BothLost => Vec::new(),
                    _ => sides(survivors(store, id, &state, &fixture.places)?),
                })
            }
            _ => None,
        };
        let (sides, is_upheld) = (sides(fixture.places), fixture.is_upheld);
        games.push(TieGame { id, tie, sides, survivors, is_upheld, is_annulled });
    }
    let mut gone = Vec::new();
    for side in store.withdrawn_in_order(season.id)?.into_iter().map(|place| place / size) {
        gone.extend((!gone.contains(&side)).then_some(side));
    }
    Ok(Bracket::new(format, store.entrants(season.id)?.len(), &games, &gone))
}

/// The entrants who won a finished game, or else those who were still in it. If the computer
/// outlived them all, those who lasted longest.
fn survivors(store: &Store, id: GameId, state: &GameState, places: &[usize]) -> Result<Vec<usize>> {
    let seated = || state.seats().zip(places.iter().copied());
    let those = |test: &dyn Fn(_) -> bool| {
        let places: Vec<_> = seated().filter(|it| test(it.0)).map(|(_, place)| place).collect();
        Some(places).filter(|places| !places.is_empty())
    };
    let has_won = |seat| state.verdict.as_ref().is_some_and(|it| it.winners.contains(&seat));
    if let Some(places) = those(&has_won).or_else(|| those(&|seat| !state.board.has_left(seat))) {
        return Ok(places);
    }
    let line = store.line(id, &[])?;
    let mut boards = line.plies.iter().rev().map(|ply| &ply.board).chain([&line.start]);
    Ok(boards.find_map(|board| those(&|seat| !board.has_left(seat))).unwrap_or_default())
}

/// The entrants of these sides.
fn members<'a>(season: &Season, entrants: &'a [Player], sides: &[usize]) -> Vec<&'a Player> {
    let size = season.charter.format.entrants_a_row();
    sides.iter().filter_map(|&side| entrants.chunks(size).nth(side)).flatten().collect()
}

/// Starts every game that is due, and tells the players of each tie that has been decided.
pub(super) fn advance(tx: &Transaction, season: &Season) -> Decision<Vec<GameId>> {
    let entrants = entrants(tx.store, season)?;
    let bracket = bracket_without_leavers(tx.store, season, &entrants)?;
    let (mut started, mut passed_over) = (Vec::new(), 0);
    let told_before = tx.notices.borrow().len();
    for tie in &bracket.ties {
        let is_suspended = |player: &&Player| player.membership == Membership::Suspended;
        match &tie.state {
            TieState::Due(sides) if members(season, &entrants, sides).iter().any(is_suspended) => {
                passed_over += 1
            }
            TieState::Due(sides) => {
                let fixture = next_fixture(tx.store, season, tie, sides)?;
                let mut game = begin_fixture(tx, season, &fixture, &entrants)?;
                let note = Note::CupGame {
                    format: season.charter.format,
                    is_replay: !tie.games.is_empty(),
                };
                let players = members(season, &entrants, sides);
                game.notes.extend(players.iter().map(|player| (player.id, note.clone())));
                games::save(tx, &mut game, Audience::Table)?;
                tx.store.put_fixture(season.id, &Fixture { game: Some(game.id), ..fixture })?;
                started.push(game.id);
            }
            _ => {}
        }
    }
    // The news of a tie goes before the next game's first letter, and yet its bracket shows that game.
    let first_letters = tx.notices.borrow_mut().split_off(told_before);
    tell_of_decided_ties(tx, season, &bracket, &entrants)?;
    tx.notices.borrow_mut().extend(first_letters);
    contested_alerts(tx, season, &bracket);
    let is_busy = |tie: &Tie| matches!(tie.state, TieState::Playing | TieState::Contested(_));
    if started.is_empty() && !bracket.ties.iter().any(is_busy) {
        let (season, name) = (season.id, season.name.clone());
        Alert::SeasonOver { season, name, passed_over }.raise(tx);
    }
    Ok(started)
}

pub(super) fn contested_alerts(tx: &Transaction, season: &Season, bracket: &Bracket) {
    for tie in &bracket.ties {
        if let TieState::Contested(games) = &tie.state {
            Alert::TieContested { name: season.name.clone(), games: games.clone() }.raise(tx);
        }
    }
}

/// Whoever has left the club is withdrawn when his next game falls due.
fn bracket_without_leavers(store: &Store, season: &Season, entrants: &[Player]) -> Result<Bracket> {
    loop {
        let (bracket, mut has_changed) = (bracket(store, season)?, false);
        for tie in &bracket.ties {
            let TieState::Due(sides) = &tie.state else { continue };
            for player in members(season, entrants, sides).iter().filter(|it| !it.is_member()) {
                has_changed |= store.withdraw(season.id, player.id, Withdrawal::ResultsStand)?;
            }
        }
        if !has_changed {
            return Ok(bracket);
        }
    }
}

fn next_fixture(store: &Store, season: &Season, tie: &Tie, sides: &[usize]) -> Result<Fixture> {
    // Numbered within the tie, so that the order in which other ties end makes no difference.
    let fixtures = store.fixtures(season.id)?;
    let earlier = fixtures.iter().filter(|fixture| fixture.tie == Some(tie.number)).count();
    Ok(Fixture {
        number: ((tie.number << 16) + earlier) as u32,
        round: tie.round as u32,
        places: league::seats_in_tie(season.charter.format, sides, !tie.games.is_empty()),
        game: None,
        progress: Progress::Waiting,
        tie: Some(tie.number),
        is_upheld: false,
    })
}

/// Sends the bracket to the sides of each tie whose outcome is new, and to everyone after the final.
fn tell_of_decided_ties(
    tx: &Transaction,
    season: &Season,
    bracket: &Bracket,
    entrants: &[Player],
) -> Result<()> {
    let mut sides = Vec::new();
    for tie in &bracket.ties {
        if let Some(winner) = tie.outcome()
            && tx.store.note_tie_announced(season.id, tie.number, winner)?
        {
            sides.extend(&tie.sides);
            sides.extend((0..entrants.len()).filter(|_| tie.round == bracket.rounds()));
        }
    }
    if sides.is_empty() {
        return Ok(());
    }
    let (size, gone) = (season.charter.format.entrants_a_row(), tx.store.withdrawals(season.id)?);
    let readers = entrants.iter().enumerate().filter(|(place, player)| {
        sides.contains(&(place / size)) && player.is_member() && !gone.contains_key(place)
    });
    let notice = Notice::CupNews(Arc::new(SeasonTable::load(tx, season)?));
    tx.tell_each(readers.map(|(_, player)| player), &notice);
    Ok(())
}

/// Lets the games of every contested tie stand.
pub(super) fn uphold(store: &Store, season: &Season) -> Decision<()> {
    let ties = if season.is_cup() { bracket(store, season)?.ties } else { Vec::new() };
    if !ties.iter().any(|tie| matches!(tie.state, TieState::Contested(_))) {
        return Err(Refusal::NothingContested(season.name.clone()).into());
    }
    for tie in &ties {
        let TieState::Contested(games) = &tie.state else { continue };
        games.iter().try_for_each(|&game| store.uphold_fixture(game))?;
        // Those whom the changed result had put in or out are told again how they stand.
        for earlier in ties.iter().filter(|it| it.round + 1 == tie.round) {
            let is_out = |side: &usize| earlier.outcome() != Some(Some(*side));
            if earlier.sides.iter().any(|side| tie.sides.contains(side) && is_out(side)) {
                store.unannounce_tie(season.id, earlier.number)?;
            }
        }
    }
    Ok(())
}

/// No substitute plays for an entrant who is taken out of a tie of two sides, since he could only
/// put the other side out too.
pub fn ends_without(store: &Store, game: &LoadedGame, player: PlayerId) -> Result<bool> {
    let is_head_to_head = |it: &Season| it.is_cup() && it.charter.format.sides_a_game() == 2;
    let began_it = game.state().chairs.iter().any(|it| it.starter == Some(Holder::Player(player)));
    let season = store.season_of_game(game.id)?;
    Ok(began_it && season.is_some_and(|it| is_head_to_head(&it) && !it.is_closed))
}
