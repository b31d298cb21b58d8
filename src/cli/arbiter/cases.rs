//! Cases, and the timeline of a game.

use anyhow::{Context as _, Result};
use serde::Serialize;
use serde_json::json;

use crate::cli::context::Context;
use crate::cli::terminal::columns_or;
use crate::cli::view;
use crate::club::{Clearance, Club, LoadedGame, Timeline, Transaction};
use crate::game::condition_line;
use crate::ids::{CaseId, GameId};
use crate::language::english;
use crate::store::{Case, variant_name};
use crate::text::fold::shortened;
use crate::text::one_line;
use crate::time::{Time, Zone};
use crate::wording::{Narrator, case_reason, game_heading};

/// Scripts read these keys.
#[derive(Serialize)]
struct CaseView {
    id: CaseId,
    game: GameId,
    kind: String,
    player: Option<String>,
    reason: String,
    opened: Time,
    closed: Option<Time>,
}

impl CaseView {
    fn new(tx: &Transaction, case: &Case) -> Result<Self> {
        let &Case { id, game, opened, closed, .. } = case;
        let player = case.player.map(|id| tx.store.player(id)).transpose()?.map(|it| it.name);
        let reason = case_reason(english(), case, player.as_deref().unwrap_or_default());
        Ok(Self { id, game, kind: variant_name(case.kind), player, reason, opened, closed })
    }

    fn heading(&self, zone: &Zone) -> String {
        let Self { id, kind, reason, .. } = self;
        let player = self.player.as_ref().map(|name| format!(", {name}")).unwrap_or_default();
        let opened = zone.in_figures(self.opened);
        let state =
            self.closed.map_or("open".into(), |at| format!("closed {}", zone.in_figures(at)));
        format!("Case {id}: {kind}{player}; opened {opened}, {state}\n| {}", one_line(reason))
    }
}

pub fn list(context: &Context, closed_too: bool) -> Result<()> {
    let club = context.club()?;
    let (tx, cases) = (club.tx(), club.store.cases(closed_too)?);
    let cases = cases.iter().map(|case| CaseView::new(&tx, case)).collect::<Result<Vec<_>>>()?;
    let row = |case: &CaseView| {
        [
            case.id.to_string(),
            case.game.to_string(),
            case.kind.clone(),
            if case.closed.is_some() { "closed" } else { "open" }.into(),
            club.zone.in_figures(case.opened),
            case.player.clone().unwrap_or_default(),
            shortened(&one_line(&case.reason), 60),
        ]
    };
    let heading = ["Case", "Game", "Kind", "State", "Opened", "Player", "Reason"];
    context.show(&cases, || columns_or("No case is open.", heading, cases.iter().map(row)))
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
    let case = case.map(|case| CaseView::new(&tx, case)).transpose()?;
    let mut parts = Vec::from_iter(case.as_ref().map(|case| case.heading(tx.zone)));
    let caption = Narrator::new(&game, tx.zone).caption(tx.now);
    parts.push(format!("{}\n{caption}", game_heading(english(), &game)));
    parts.push(view::timeline(&tx, &lines));
    parts.extend((!plans.is_empty()).then(|| plans.join("\n")));
    let value = json!({
        "case": case,
        "game": view::game_json(&tx, &game)?,
        "timeline": lines,
        "conditions": with_private.then_some(&plans),
    });
    context.show(&value, || parts.join("\n\n"))
}
