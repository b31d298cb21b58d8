//! An arbiter's ruling: who may make it, which cases it closes, and what is recorded with it.

use anyhow::Result;

use crate::chess::rules::Seat;
use crate::club::games::{self, Audience};
use crate::club::{
    CaseChoice, Decision, LoadedGame, Refusal, RulingRequest, RulingResult, Transaction, arbiters,
    seasons,
};
use crate::config::Arbiter;
use crate::game::{GameState, Holder, Ruling, RulingRecord};
use crate::ids::CaseId;
use crate::store::{Case, CaseKind};
use crate::text::one_line;
use crate::time::{HOUR, dates, later};

/// `period` is as he typed it, such as "3 Aug to 17 Aug".
pub fn leave(tx: &Transaction, seat: Seat, period: &str) -> Decision<Ruling> {
    let (first, last) = dates::period(period, tx.zone.day(tx.now))?;
    let (from, until) = tx.zone.whole_days(first, last);
    Ok(Ruling::Leave(seat, from, until))
}

pub fn rule(
    tx: &Transaction,
    name: Option<&str>,
    force: bool,
    request: &RulingRequest,
) -> Decision<RulingResult> {
    let RulingRequest { game: id, ruling, reason, expect_ply, .. } = request;
    let before = LoadedGame::load(tx, *id)?;
    let state = before.state();
    if let Some(expected) = expect_ply.filter(|&expected| expected != state.ply) {
        return Err(Refusal::UnexpectedPly { game: *id, ply: state.ply, expected }.into());
    }
    if one_line(reason).is_empty() {
        return Err(Refusal::NoReason.into());
    }
    let (closed, still_open) = sort_cases(request, state, tx.store.open_cases(*id)?)?;
    if closed.is_empty() && matches!(ruling, Ruling::Dismiss) {
        return Err(Refusal::NoCase(*id).into());
    }
    if let Ruling::Substitute(_, Holder::Player(player)) = ruling
        && !force
        && games::rivals(tx.store, *id)?.contains(player)
    {
        return Err(Refusal::RivalAsSubstitute(tx.store.player(*player)?.name).into());
    }
    let arbiter = arbiters::presiding(tx, name)?;
    // A ruling that closes nothing may still undo what is under appeal.
    let touched = if closed.is_empty() && ruling.settles_a_case() { &still_open } else { &closed };
    let conflict =
        arbiter.as_ref().map_or(Ok(None), |it| conflict_of_interest(tx, it, state, touched))?;
    let forced = conflict.is_some();
    if let Some(refusal) = conflict.filter(|_| !force) {
        return Err(refusal.into());
    }
    let by = arbiter.as_ref().map(Arbiter::shown_name);
    // One decision may take several rulings, such as `reopen` and `move`.
    let last =
        state.last_ruling.as_ref().filter(|(it, at)| it.is_final && tx.now <= later(*at, HOUR));
    let goes_on = closed.is_empty() && last.is_some();
    let record = RulingRecord {
        number: state.last_ruling.as_ref().map_or(1, |(last, _)| last.number + 1),
        kind: ruling.kind(),
        reason: tx.store.add_words(None, reason)?,
        by: by.map(|name| tx.store.add_words(None, name)).transpose()?,
        forced,
        is_final: goes_on || closed.iter().any(|case| case.kind == CaseKind::Appeal),
        span: 0,
        reverses: None,
    };
    let mut after = before.clone();
    let cases_remain = still_open.iter().any(|case| case.kind != CaseKind::LateMove);
    after.update.rule(ruling, record, &tx.store.log(*id)?, cases_remain)?;
    // The arbiter must be shown this too.
    games::free_seats_of_former_members(tx.store, &mut after)?;
    closed.iter().try_for_each(|case| tx.store.close_case(case.id, tx.now))?;
    arbiters::cases::open_if_repeated(tx, &mut after)?;
    let told_before = tx.notices.borrow().len();
    seasons::save_and_advance(tx, after.clone(), Audience::Table)?;
    let told = tx.notices.borrow()[told_before..].iter().filter_map(|(to, _)| to.name()).collect();
    let ids = |cases: Vec<Case>| cases.iter().map(|case| case.id).collect();
    Ok(RulingResult {
        before: before.view(tx.store)?,
        after: after.view(tx.store)?,
        events: after.update.events,
        told,
        closed: ids(closed),
        still_open: ids(still_open),
    })
}

/// Parts the open cases into those that the ruling closes, and the rest.
fn sort_cases(
    RulingRequest { game, ruling, cases, .. }: &RulingRequest,
    state: &GameState,
    open: Vec<Case>,
) -> Result<(Vec<Case>, Vec<Case>), Refusal> {
    let ids: Vec<CaseId> = open.iter().map(|case| case.id).collect();
    let (seat, newcomer) = match *ruling {
        Ruling::Substitute(seat, holder) => (Some(seat), Some(holder)),
        Ruling::Move(_) => (state.to_move(), None),
        _ => (None, None),
    };
    let ends_the_game = matches!(ruling, Ruling::Result(_) | Ruling::BothLose | Ruling::Annul);
    let chosen = match (cases, seat.and_then(|seat| state.chair(seat))) {
        _ if !ruling.settles_a_case() => Vec::new(),
        (CaseChoice::Named(named), _) => match named.iter().find(|case| !ids.contains(case)) {
            Some(&case) => return Err(Refusal::NotAnOpenCase { game: *game, case }),
            None => named.clone(),
        },
        (_, Some(chair)) => {
            let concerned = [chair.holder, chair.starter, newcomer];
            let is_about_it = |case: &&Case| {
                case.player.is_none_or(|player| concerned.contains(&Some(Holder::Player(player))))
            };
            open.iter().filter(is_about_it).map(|case| case.id).collect()
        }
        (CaseChoice::Answering(case), None) if ids.contains(case) => vec![*case],
        _ if ids.len() > 1 && !ends_the_game => return Err(Refusal::WhichCase(ids)),
        _ => ids,
    };
    Ok(open.into_iter().partition(|case| chosen.contains(&case.id)))
}

fn conflict_of_interest(
    tx: &Transaction,
    arbiter: &Arbiter,
    state: &GameState,
    cases: &[Case],
) -> Result<Option<Refusal>> {
    if arbiters::sits_in(tx.store, arbiter, state)? {
        return Ok(Some(Refusal::ArbiterSitsInGame(arbiter.name.clone())));
    }
    for case in cases {
        if arbiters::is_appealed_against(tx.store, arbiter, state, case)?
            && !arbiters::impartial(tx, state, case)?.is_empty()
        {
            return Ok(Some(Refusal::ArbiterMadeRuling(arbiter.name.clone())));
        }
    }
    Ok(None)
}
