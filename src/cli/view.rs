//! A position, a game and its log, as text and as JSON. The JSON keys are kept for good.

use anyhow::Result;
use itertools::Itertools;
use serde::Serialize;
use serde_json::{Value, json};

use crate::chess::notation;
use crate::chess::rules::{Seat, State};
use crate::chess::variants::Rules;
use crate::club::{GameView, LoadedGame, Names, Transaction};
use crate::game::{EndReason, GameState};
use crate::ids::GameId;
use crate::time::{Seconds, Time};
use crate::wording::{LogLine, Narrator};

#[derive(Serialize)]
pub struct PositionView<'a> {
    to_move: Option<&'a str>,
    legal: Vec<String>,
    frozen: Vec<&'a str>,
    winners: Option<Vec<&'a str>>,
    position: String,
}

impl<'a> PositionView<'a> {
    pub fn of(rules: &'a Rules, board: &State) -> Self {
        let winners = board.outcome().map(|outcome| outcome.winners.as_slice());
        Self::new(rules, board, board.to_move(), winners)
    }

    fn new(
        rules: &'a Rules,
        board: &State,
        to_move: Option<Seat>,
        winners: Option<&[Seat]>,
    ) -> Self {
        let names = |seats: &[Seat]| seats.iter().map(|&seat| rules.seat_name(seat)).collect();
        let legal = to_move.map(|_| board.legal(rules)).unwrap_or_default();
        Self {
            to_move: to_move.map(|seat| rules.seat_name(seat)),
            legal: legal.into_iter().map(|legal| notation::plain(rules, legal)).collect(),
            frozen: names(&board.position().frozen()),
            winners: winners.map(names),
            position: rules.fen(board),
        }
    }
}

/// Each seat's time in hand, where a clock applies. When the game is over, only a seat that lost on time has a figure.
pub fn seconds_left(state: &GameState, now: Time) -> Vec<Option<Seconds>> {
    let forfeited = state.verdict.as_ref().and_then(|verdict| verdict.how.forfeited());
    let left = |seat| match state.time_left(seat, now)? {
        left if state.is_live() => Some(left),
        _ => (forfeited == Some(seat)).then_some(0),
    };
    state.seats().map(left).collect()
}

pub fn game_json(tx: &Transaction, view: &GameView) -> Result<Value> {
    let (game, state, narrator) = (&view.rules, &view.state, Narrator::new(view, tx.zone));
    let winners = state
        .verdict
        .as_ref()
        .filter(|verdict| verdict.how != EndReason::Annulled)
        .map(|verdict| verdict.winners.as_slice());
    let mut value = json!({ "id": view.id,
        "game": game.name(),
        "options": state.options(),
        "status": state.status(),
        "seats": state.seats().map(|seat| game.seat_name(seat)).collect::<Vec<_>>(),
        "players": narrator.player_names().into_iter().map(|name| Some(name).filter(|name| !name.is_empty())).collect::<Vec<_>>(),
        "moves": tx.store.line(view.id, &[])?.plain(),
        "ply": state.ply,
        "awaited": state.awaited().into_iter().map(|seat| game.seat_name(seat)).collect::<Vec<_>>(),
        "clock": state.setup.control.clock.to_string(),
        "deadline": state.deadline().map(|deadline| deadline.to_rfc3339()),
        "lapses_at": state.next_lapse().map(|(_, at)| at.to_rfc3339()),
        "seconds_left": seconds_left(state, tx.now),
        "tags": tx.store.imported_game(view.id)?.map(|imported| {
            let tags = imported.details.tags.into_iter().map(|tag| (tag.name, tag.value.into()));
            Value::Object(tags.collect())
        }),
        "withdrawn": tx.store.is_withdrawn(view.id)?,
        "both_lost": state.verdict.as_ref().is_some_and(|it| it.how == EndReason::BothLost),
        "result": state.verdict.as_ref().map(|verdict| narrator.verdict(verdict)),
    });
    let position =
        serde_json::to_value(PositionView::new(game, &state.board, state.to_move(), winners))?;
    if let (Some(value), Value::Object(position)) = (value.as_object_mut(), position) {
        value.extend(position);
    }
    Ok(value)
}

/// Every event, in words. Private talk is shown only if asked for.
pub fn log_lines(tx: &Transaction, id: GameId, with_private: bool) -> Result<Vec<LogLine>> {
    let (game, log) = (LoadedGame::load(tx, id)?, tx.store.log(id)?);
    let game =
        game.view_with(Names::load(tx.store, game.state(), log.iter().map(|entry| &entry.event))?);
    let narrator = Narrator::new(&game, tx.zone);
    Ok(log.iter().map(|entry| narrator.log_line(entry.at, &entry.event, with_private)).collect())
}

pub fn timeline(tx: &Transaction, lines: &[LogLine]) -> String {
    lines.iter().map(|line| line.dated(tx.zone)).join("\n")
}
