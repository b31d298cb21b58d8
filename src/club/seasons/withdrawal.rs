//! Taking one entrant out of a season.

use std::sync::Arc;

use anyhow::Result;

use super::{cup, entries};
use crate::club::games::Audience;
use crate::club::{
    Decision, LoadedGame, Notice, Refusal, SeasonTable, Transaction, WithdrawalReport, members,
    refusal_of,
};
use crate::game::{EndReason, Event, GameState, Hold, SeatFate};
use crate::ids::{GameId, PlayerId};
use crate::league::Progress;
use crate::store::seasons::{Season, Withdrawal};
use crate::store::{Case, CaseKind, Player};

/// An entrant who is marked as withdrawn, and whose games in play are still to be dealt with.
pub struct Withdrawing {
    season: Season,
    playing: Vec<GameId>,
    report: WithdrawalReport,
}

/// Before the draw he only has an entry, so there is nothing to report.
pub fn withdraw(
    tx: &Transaction,
    season: &str,
    player: &str,
    results: Withdrawal,
    fate: SeatFate,
) -> Decision<Option<WithdrawalReport>> {
    let (season, player) = (super::named(tx.store, season)?, &members::named(tx.store, player)?);
    if season.is_undrawn {
        return entries::remove_in_person(tx, &season, player).map(|()| None);
    }
    let (name, season_name) = (player.name.clone(), season.name.clone());
    if season.is_closed {
        return Err(Refusal::SeasonClosed(season_name).into());
    } else if season.is_cup() && results == Withdrawal::ResultsVoid {
        return Err(Refusal::VoidInCup.into());
    } else if !tx.store.entrants(season.id)?.contains(&player.id) {
        return Err(Refusal::NotAnEntrant { name, season: season_name }.into());
    }
    let withdrawing = Withdrawing::begin(tx, season, player, results)?;
    let withdrawing = withdrawing.ok_or(Refusal::WithdrawnAlready { name, season: season_name })?;
    for &game in &withdrawing.playing {
        take_out(tx, game, player.id, fate)?;
    }
    Ok(Some(withdrawing.finish(tx)?))
}

/// A game that was annulled, or that he lost by staying away, does not count as played.
fn has_played(state: &GameState, player: PlayerId) -> bool {
    state.verdict.as_ref().is_some_and(|verdict| {
        let forfeiter = verdict.how.forfeited().and_then(|seat| state.player(seat));
        verdict.how != EndReason::Annulled && forfeiter != Some(player)
    })
}

impl Withdrawing {
    /// It comes first, or the end of one of his games would start the next. None if he is not in
    /// the season.
    pub fn begin(
        tx: &Transaction,
        season: Season,
        player: &Player,
        mut results: Withdrawal,
    ) -> Result<Option<Self>> {
        let place = tx.store.entrants(season.id)?.iter().position(|&id| id == player.id);
        let mut his = tx.store.fixtures(season.id)?;
        his.retain(|fixture| place.is_some_and(|place| fixture.places.contains(&place)));
        let numbers: Vec<_> = his.iter().map(|it| it.number).collect();
        his.retain(|it| {
            season.is_cup()
                || it.progress != Progress::Over
                || !numbers.contains(&it.number_of_repeat())
        });
        let (gone, row) =
            (tx.store.withdrawals(season.id)?, season.charter.format.entrants_a_row());
        let is_lost = |other: &usize| {
            gone.contains_key(other) && Some(other / row) != place.map(|it| it / row)
        };
        let (mut played, mut owed) = (0, 0);
        for fixture in &his {
            let game = fixture.game.map(|game| tx.store.game(game)).transpose()?;
            if game.is_some_and(|it| has_played(&it.state, player.id)) {
                played += 1;
            // He could not play someone who withdrew before him.
            } else if !fixture.places.iter().any(is_lost) {
                owed += 1;
            }
        }
        // A few results would favour whoever happened to meet him first.
        if played < owed && !season.is_cup() && !season.charter.format.is_match() {
            results = Withdrawal::ResultsVoid;
        }
        if !tx.store.withdraw(season.id, player.id, results)? {
            return Ok(None);
        }
        let with = |progress| his.iter().filter(move |fixture| fixture.progress == progress);
        let report = WithdrawalReport {
            season: season.name.clone(),
            player: player.id,
            name: player.name.clone(),
            results,
            finished: with(Progress::Over).count(),
            offered: Vec::new(),
            annulled: Vec::new(),
            unplayed: with(Progress::Waiting).count(),
            is_cup: season.is_cup(),
        };
        let playing = with(Progress::Playing).filter_map(|fixture| fixture.game).collect();
        Ok(Some(Self { season, playing, report }))
    }

    /// Tells the entrants, and starts the games that no longer wait for his.
    pub fn finish(self, tx: &Transaction) -> Result<WithdrawalReport> {
        let Self { season, playing, mut report } = self;
        for game in playing {
            let state = tx.store.game(game)?.state;
            if !state.is_live() {
                report.annulled.push(game);
            } else if state.seats_of(report.player).iter().any(|&seat| state.is_retired(seat)) {
                report.offered.push(game);
            }
        }
        let table = Arc::new(SeasonTable::load(tx, &season)?);
        let notice = Notice::Withdrawn { report: Arc::new(report.clone()), table };
        let entrants = super::entrants(tx.store, &season)?;
        let gone = tx.store.withdrawals(season.id)?;
        // In a cup only he and his partner are told. Others hear of it if it decides their tie.
        let mut sides = entrants.chunks(season.charter.format.entrants_a_row());
        let his_side =
            sides.find(|side| side.iter().any(|it| it.id == report.player)).unwrap_or_default();
        // In a league only his own section is.
        let sections = tx.store.sections(season.id)?;
        let his = entrants.iter().position(|it| it.id == report.player).map(|it| sections[it]);
        let is_told = |(place, it): &(usize, &Player)| {
            it.is_member()
                && (season.charter.format.is_match() || Some(sections[*place]) == his)
                && (it.id == report.player || !gone.contains_key(place))
                && (!report.is_cup || his_side.iter().any(|one| one.id == it.id))
        };
        let readers = entrants.iter().enumerate().filter(is_told).map(|(_, entrant)| entrant);
        tx.tell_each(readers, &notice);
        refusal_of(super::resume(tx, &season)).map(|_| report)
    }
}

/// Takes a player out of one game. A time-out of his is taken off his record, and is no longer a
/// case.
pub fn take_out(tx: &Transaction, id: GameId, player: PlayerId, fate: SeatFate) -> Result<()> {
    let (store, mut game) = (tx.store, LoadedGame::load(tx, id)?);
    let is_his_time_out = |event: &Event| match *event {
        Event::Vanished { player: who, timed_out, .. } => timed_out && who == Some(player),
        _ => false,
    };
    if !game.state().seats_left_by(player).is_empty()
        && store.log(id)?.iter().any(|it| is_his_time_out(&it.event))
    {
        store.uncount_late_turn(player)?;
    }
    let must_end = cup::ends_without(store, &game, player)?;
    game.update.retire(player, if must_end { SeatFate::Annul } else { fate });
    // A substitute has his seat already.
    if must_end && game.state().is_live() {
        game.update.end(Vec::new(), EndReason::Annulled);
    }
    if let Some(case) =
        store.open_case_of(id, Some(player))?.filter(|it| it.kind == CaseKind::Timeout)
    {
        store.close_case(case.id, tx.now)?;
        if store.open_cases(id)?.iter().all(|it: &Case| it.kind == CaseKind::LateMove) {
            game.update.release(|hold| *hold == Hold::Case);
        }
    }
    super::save_and_advance(tx, game, Audience::Table)
}
