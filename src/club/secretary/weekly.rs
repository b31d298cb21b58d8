//! The secretary's weekly letter.

use anyhow::Result;

use crate::club::{GameView, Notice, Recipient, Transaction, Week, arbiters};
use crate::game::EndReason;
use crate::store::Checkpoint;
use crate::time::{DAY, Seconds, Time, later};

const WEEK: Seconds = 7 * DAY;
/// A member who has kept a game waiting for a week is silent once he has sent no mail for so long.
const SILENCE: Seconds = 30 * DAY;

pub fn is_due(tx: &Transaction) -> Result<bool> {
    // After the clock has been put right, the last letter may seem to lie in the future.
    let is_recent = |last: Time| last > later(tx.now, -WEEK) && last <= later(tx.now, WEEK);
    Ok(tx.config.operator.is_some()
        && !tx.store.checkpoint(Checkpoint::Weekly)?.is_some_and(is_recent))
}

/// The first call only starts the first week.
pub fn write(tx: &Transaction) -> Result<()> {
    let (last, true) = (tx.store.checkpoint(Checkpoint::Weekly)?, is_due(tx)?) else {
        return Ok(());
    };
    tx.store.set_checkpoint(Checkpoint::Weekly, tx.now)?;
    if let (Some(since), Some(operator)) = (last, &tx.config.operator) {
        let week = gather(tx, since)?;
        if week.is_worth_a_letter() {
            tx.tell(Recipient::address(operator), Notice::Week(Box::new(week)));
        }
    }
    Ok(())
}

fn gather(tx: &Transaction, since: Time) -> Result<Week> {
    let store = tx.store;
    let mut week = Week {
        parked_mail: store.backlog()?.parked_mail,
        unreachable: store.unreachable_members()?,
        alerts: store.take_waiting_alerts()?,
        newcomers: store.joined_since(since)?,
        ..Week::default()
    };
    for case in store.cases(false)? {
        let state = store.game(case.game)?.state;
        let sits = tx.config.secretary().map(|it| arbiters::sits_in(store, &it, &state));
        if !sits.transpose()?.unwrap_or(false) && week.cases.iter().all(|it| it.0 != case.game) {
            week.cases.push((case.game, case.opened));
        }
    }
    for game in store.games_with_free_seats()? {
        week.vacancies.extend(store.game(game)?.state.has_begun().then_some(game));
    }
    for id in store.games_ended(since, tx.now)? {
        let game = GameView::load(tx, id)?;
        match game.state.verdict.as_ref().map(|it| &it.how) {
            Some(how) if how.forfeited().is_some() || *how == EndReason::Annulled => {
                week.mishaps.push((game, store.season_of_game(id)?.map(|it| it.name)))
            }
            _ => week.finished += 1,
        }
    }
    // Each silence is told once, in the week in which it has lasted long enough.
    for (id, last, joined) in store.quiet_members(later(tx.now, -SILENCE))? {
        let Some(called) = store.first_unanswered_turn(id)? else { continue };
        if (since..tx.now)
            .contains(&later(last.unwrap_or(joined), SILENCE).max(later(called, WEEK)))
        {
            week.silent.push(store.player(id)?.name);
        }
    }
    Ok(week)
}
