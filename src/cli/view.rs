//! A position, a game and its log, as text and as JSON. The JSON keys are kept for good.

use anyhow::Result;
use serde::Serialize;
use serde_json::{Value, json};

use crate::chess::notation;
use crate::chess::rules::{Seat, State};
use crate::chess::variants::Game;
use crate::game::{EndReason, Event, GameState, LogEntry, Seconds, Time};
use crate::service::{Desk, LoadedGame};
use crate::wording::{Narrator, one_line};

#[derive(Serialize)]
pub struct PositionView<'a> {
    to_move: Option<&'a str>,
    legal: Vec<String>,
    frozen: Vec<&'a str>,
    winners: Option<Vec<&'a str>>,
}

impl<'a> PositionView<'a> {
    pub fn of(game: &'a Game, state: &State) -> Self {
        Self::new(
            game,
            state,
            state.to_move(),
            state.outcome().map(|outcome| outcome.winners.as_slice()),
        )
    }

    fn new(game: &'a Game, state: &State, to_move: Option<Seat>, winners: Option<&[Seat]>) -> Self {
        let names = |seats: &[Seat]| seats.iter().map(|&seat| game.seat_name(seat)).collect();
        let legal = to_move.map(|_| state.legal(game)).unwrap_or_default();
        Self {
            to_move: to_move.map(|seat| game.seat_name(seat)),
            legal: legal.into_iter().map(|legal| notation::plain(game, legal)).collect(),
            frozen: names(&state.position().frozen()),
            winners: winners.map(names),
        }
    }
}

/// Each seat's time in hand, where a clock applies.
pub fn seconds_left(table: &GameState, now: Time) -> Vec<Option<Seconds>> {
    table
        .seats()
        .into_iter()
        .map(|seat| table.time_left(seat, now).filter(|_| table.is_live()))
        .collect()
}

pub fn game_json(desk: &Desk, open: &LoadedGame) -> Result<Value> {
    let (game, table) = (&open.sitting.rules, open.state());
    let names = desk.names(table, [])?;
    let narrator = open.narrator(&names, &desk.club.zone);
    let winners = table
        .verdict
        .as_ref()
        .filter(|verdict| verdict.how != EndReason::Annulled)
        .map(|verdict| verdict.winners.as_slice());
    let mut view = json!({
        "id": open.id,
        "game": game.name(),
        "options": table.options(),
        "status": table.status(),
        "seats": table.seats().into_iter().map(|seat| game.seat_name(seat)).collect::<Vec<_>>(),
        "players": narrator.names().into_iter().map(|name| Some(name).filter(|name| !name.is_empty())).collect::<Vec<_>>(),
        "moves": desk.line(open)?.plain(),
        "ply": table.ply,
        "awaited": table.awaited().into_iter().map(|seat| game.seat_name(seat)).collect::<Vec<_>>(),
        "clock": table.setup.control.clock.to_string(),
        "deadline": table.deadline().map(|deadline| deadline.to_rfc3339()),
        "lapses_at": table.next_lapse().map(|(_, at)| at.to_rfc3339()),
        "seconds_left": seconds_left(table, desk.now),
        "result": table.verdict.as_ref().map(|verdict| narrator.verdict(verdict)),
    });
    let position =
        serde_json::to_value(PositionView::new(game, &table.board, table.to_move(), winners))?;
    if let (Some(view), Value::Object(position)) = (view.as_object_mut(), position) {
        view.extend(position);
    }
    Ok(view)
}

/// What goes under a game's board.
pub fn game_text(narrator: &Narrator, now: Time) -> String {
    let table = narrator.state;
    let mut lines = narrator.players(now);
    lines.push(String::new());
    lines.extend(narrator.agreed_ways());
    lines.extend(table.recent.last().map(|last| narrator.recounted(last)));
    lines.extend(narrator.dangers());
    lines.push(narrator.whose_turn());
    lines.extend(
        table
            .deadline()
            .map(|deadline| format!("The deadline is {}.", narrator.zone.in_words(deadline))),
    );
    lines.join("\n")
}

pub fn game_heading(open: &LoadedGame) -> String {
    let table = open.state();
    let options: String = table.setup.options.iter().map(|option| format!(" {option}")).collect();
    let (title, clock) = (open.sitting.rules.title(), table.setup.control.clock);
    format!(
        "Game {}: {title}{options}, clock {clock}, {}, ply {}",
        open.id,
        table.status(),
        table.ply
    )
}

#[derive(Serialize)]
pub struct LogLine {
    pub at: Time,
    pub kind: String,
    pub text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub r#move: Option<String>,
}

/// Every event, in words. Private talk is shown only if asked for.
pub fn log_lines(desk: &Desk, open: &LoadedGame, with_private: bool) -> Result<Vec<LogLine>> {
    let log = desk.store.log(open.id)?;
    let names = desk.names(open.state(), log.iter().map(|entry| &entry.event))?;
    let narrator = open.narrator(&names, &desk.club.zone);
    let line = |LogEntry { at, event }: &LogEntry| {
        let (text, plain) = match event {
            Event::Said { to: Some(_), .. } if !with_private => {
                ("One player wrote privately to another (shown with --private).".into(), None)
            }
            Event::Moved(ply) => (
                format!("Round {}: {}", ply.record.round, narrator.event(event)),
                Some(ply.record.plain.clone()),
            ),
            _ => (narrator.event(event), None),
        };
        let kind = match serde_json::to_value(event)? {
            Value::Object(fields) => fields.keys().next().cloned().unwrap_or_default(),
            name => name.as_str().unwrap_or_default().to_owned(),
        };
        Ok(LogLine { at: *at, kind, text: one_line(&text), r#move: plain })
    };
    log.iter().map(line).collect()
}

pub fn timeline(desk: &Desk, lines: &[LogLine]) -> String {
    lines
        .iter()
        .map(|line| format!("{}  {}", desk.club.zone.in_figures(line.at), line.text))
        .collect::<Vec<_>>()
        .join("\n")
}
