//! One game's page.

use serde_json::{Value, json};

use super::page::in_figures;
use super::replay::Replay;
use super::{Page, Roll, glyphs, notes};
use crate::chess::pgn::Details;
use crate::diagram::{Drawing, DrawnMan};
use crate::game::{Event, LogEntry, PlayedLine, Seating};
use crate::ids::GameId;
use crate::language::{CommandTable, say};
use crate::store::ImportedGame;
use crate::wording::{Narrator, set_start};

pub(super) fn game_path(number: GameId) -> String {
    format!("games/{number}.html")
}

/// The page, and the PGN file.
pub fn game_paths(number: GameId) -> [String; 2] {
    [game_path(number), format!("games/{number}.pgn")]
}

/// The narrator and `imported` must hold only the names and words that may be shown.
pub fn game_page(
    number: GameId,
    narrator: &Narrator,
    log: &[LogEntry],
    line: &PlayedLine,
    imported: Option<&ImportedGame>,
    season: Option<Value>,
    roll: &Roll,
) -> Page {
    let (lang, game, table) = (narrator.lang, narrator.rules, narrator.state);
    let mut drawing = Drawing::new(game, None);
    let mut replay = Replay::new(narrator, line, &mut drawing);
    let details = imported.map_or_else(Details::default, |imported| imported.details.clone());
    let notes = notes::by_ply(lang, &details);
    for (ply, note) in &notes {
        if let Some(frame) = replay.frames.get_mut(*ply) {
            frame.caption += &format!(" {note}");
        }
    }
    // The log of an old game has only the day on which it was imported.
    let is_old = imported.is_some_and(|imported| imported.ends_as_given);
    let day = |at| (!is_old).then(|| in_figures(lang, narrator.zone.day(at)));
    let seats = game.seats().zip(&replay.armies).map(|(seat, army)| {
        let king = drawing.id(DrawnMan { man: game.emblem(seat), frozen: false });
        let who = roll.holder(table.holder(seat));
        json!({"title": narrator.title(seat), "who": who, "king": king, "army": army})
    });
    let seats: Vec<Value> = seats.collect();
    let result = match (&table.verdict, table.to_move()) {
        (Some(verdict), _) => narrator.verdict(verdict),
        (None, Some(seat)) => say!(lang, "archive-to-move", seat = narrator.title(seat)),
        (None, None) => say!(lang, "archive-nobody-to-move"),
    };
    let began = log.iter().find(|entry| matches!(entry.event, Event::Started { .. }));
    let [path, pgn] = game_paths(number);
    let title = narrator.game_title();
    let options = lang
        .lexicon()
        .words_from_english(&[CommandTable::Options], &table.setup.options.join(", "));
    let see = say!(lang, "archive-see", game = &title);
    let facts = json!({
        "result": result,
        "season": season,
        "began": began.and_then(|entry| day(entry.at)),
        "ended": table.verdict.as_ref().and_then(|verdict| day(verdict.at)),
        "tags": notes::tags(lang, &details),
        "notes": notes::listed(narrator, &notes, line),
        "variant": game.name(),
        "rules": super::rules::rules_path(game),
        "options": options,
        "see": see.split(['[', ']']).collect::<Vec<_>>(),
        "start": set_start(lang, game, &table.setup.start),
        "ways": narrator.agreed_ways(),
        "seats": seats,
        "board": drawing.finish(),
        "men": replay.men,
        "last": replay.frames.last(),
        "frames": serde_json::to_string(&replay.frames).unwrap_or_default(),
        "rounds": score(narrator, line, &details),
        "rulings": rulings(narrator, log),
        "pgn": pgn,
    });
    Page::new(path, "game", say!(lang, "archive-game", number = number.0, game = title), facts)
}

/// A row for each round, and in it a cell for each seat. Moves have no times, which would betray conditional ones.
fn score(narrator: &Narrator, line: &PlayedLine, details: &Details) -> Vec<Value> {
    let signs = glyphs::by_ply(details);
    let plies: Vec<_> = (1..).zip(line.records()).collect();
    let row = |plies: &[(usize, &crate::game::MoveRecord)]| {
        let cell = |seat| -> Vec<Value> {
            let his = plies.iter().filter(|(_, record)| record.seat == seat);
            his.map(|(ply, it)| json!({"ply": ply, "text": narrator.shown(it), "signs": signs.get(ply)}))
                .collect()
        };
        let cells: Vec<_> = narrator.rules.seats().map(cell).collect();
        json!({"number": plies.first().map(|(_, record)| record.round), "cells": cells})
    };
    plies.chunk_by(|(_, one), (_, next)| one.round == next.round).map(row).collect()
}

/// The rulings, and the substitutions that needed none. A reason is never shown, since it may accuse someone.
fn rulings(narrator: &Narrator, log: &[LogEntry]) -> Vec<Value> {
    let (mut shown, mut entries) = (Vec::new(), log.iter());
    while let Some(LogEntry { at, event }) = entries.next() {
        let day = || in_figures(narrator.lang, narrator.zone.day(*at));
        match event {
            Event::Ruled(ruled) => {
                let effects = entries.by_ref().take(ruled.span).map(|entry| &entry.event);
                let effects = effects.filter(|event| is_public(event));
                shown.push(json!({
                    "day": day(),
                    "number": ruled.number,
                    "kind": ruled.kind,
                    "effects": effects.map(|event| narrator.event(event)).collect::<Vec<_>>(),
                    "forced": ruled.forced,
                    "final": ruled.is_final,
                }));
            }
            Event::Seated { why: Seating::Substitute, .. } => {
                shown.push(json!({"day": day(), "effects": [narrator.event(event)]}));
            }
            _ => {}
        }
    }
    shown
}

/// Whatever is not named here stays private, such as when someone is away from home.
fn is_public(event: &Event) -> bool {
    matches!(
        event,
        Event::Moved(_)
            | Event::TakenBack { .. }
            | Event::Seated { .. }
            | Event::TimeGiven { .. }
            | Event::Ended(_)
            | Event::Reopened
    )
}
