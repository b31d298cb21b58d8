//! Cases, and the timeline of a game.

use anyhow::{Context as _, Result};
use serde_json::json;

use crate::cli::context::Context;
use crate::cli::terminal::columns;
use crate::cli::view;
use crate::club::{Clearance, Club, LoadedGame, Timeline, Transaction};
use crate::game::condition_line;
use crate::ids::{CaseId, GameId, PlayerId};
use crate::language::english;
use crate::store::{Case, variant_name};
use crate::text::fold::shortened;
use crate::text::one_line;
use crate::wording::{Narrator, game_heading};

fn name(tx: &Transaction, player: Option<PlayerId>) -> Result<Option<String>> {
    player.map(|id| Ok(tx.store.player(id)?.name)).transpose()
}

fn case_json(tx: &Transaction, case: &Case) -> Result<serde_json::Value> {
    Ok(json!({
        "id": case.id, "game": case.game, "kind": case.kind, "player": name(tx, case.player)?,
        "reason": case.reason, "opened": case.opened, "closed": case.closed,
    }))
}

pub fn list(context: &Context, closed_too: bool) -> Result<()> {
    let club = context.club()?;
    let (tx, cases) = (club.tx(), club.store.cases(closed_too)?);
    let row = |case: &Case| {
        let state = if case.closed.is_some() { "closed" } else { "open" }.into();
        let (player, reason) =
            (name(&tx, case.player)?.unwrap_or_default(), shortened(&one_line(&case.reason), 60));
        Ok([
            case.id.to_string(),
            case.game.to_string(),
            variant_name(case.kind),
            state,
            club.zone.in_figures(case.opened),
            player,
            reason,
        ])
    };
    let rows = cases.iter().map(row).collect::<Result<Vec<_>>>()?;
    let values = cases.iter().map(|case| case_json(&tx, case)).collect::<Result<Vec<_>>>()?;
    context.show(&values, || match rows.is_empty() {
        true => "No case is open.".into(),
        false => columns(["Case", "Game", "Kind", "State", "Opened", "Player", "Reason"], rows),
    })
}

pub fn show_case(context: &Context, id: CaseId, with_private: bool) -> Result<()> {
    let club = context.club()?;
    let case = club.store.case(id)?.with_context(|| {
        format!("there is no case {id}; `fourpost arbiter cases --all` lists them")
    })?;
    show_timeline(context, &club, case.game, Some(&case), with_private)
}

pub fn show_timeline(
    context: &Context,
    club: &Club,
    game: GameId,
    case: Option<&Case>,
    with_private: bool,
) -> Result<()> {
    let tx = club.tx();
    let loaded = LoadedGame::load(&tx, game)?;
    let game = loaded.view(tx.store)?;
    let clearance = if with_private { Clearance::Private } else { Clearance::Arbiter };
    let story = Timeline::load(&tx, game.id, clearance, usize::MAX)?;
    let lines = Narrator::new(&story.score.game, tx.zone).timeline(&story, false);
    let mut plans = Vec::new();
    for player in game.state.players_in_turn().into_iter().filter(|_| with_private) {
        let name = tx.store.player(player)?.name;
        let given = loaded.update.plans.of(player);
        plans.extend(
            given.iter().map(|steps| format!("{name} has given: {}", condition_line(steps))),
        );
    }
    let mut parts = Vec::new();
    if let Some(case) = case {
        let state = case
            .closed
            .map_or("open".into(), |closed| format!("closed {}", club.zone.in_figures(closed)));
        let player = name(&tx, case.player)?.map(|name| format!(", {name}")).unwrap_or_default();
        let opened = club.zone.in_figures(case.opened);
        parts.push(format!(
            "Case {}: {}{player}; opened {opened}, {state}\n| {}",
            case.id,
            variant_name(case.kind),
            one_line(&case.reason)
        ));
    }
    parts.push(format!(
        "{}\n{}",
        game_heading(english(), &game),
        Narrator::new(&game, tx.zone).caption(tx.now)
    ));
    parts.push(view::timeline(&tx, &lines));
    parts.extend((!plans.is_empty()).then(|| plans.join("\n")));
    let case = case.map(|case| case_json(&tx, case)).transpose()?;
    let value = json!({
        "case": case,
        "game": view::game_json(&tx, &game)?,
        "timeline": lines,
        "conditions": with_private.then_some(&plans),
    });
    context.show(&value, || parts.join("\n\n"))
}
