//! A game as text that other programs read: its PGN file, and its set start.

use itertools::Itertools;

use super::Narrator;
use super::markup::verbatim;
use crate::chess::pgn::{self, Details, Record, RecordedMove, RecordedResult, Tag};
use crate::chess::rules::Rules;
use crate::club::Score;
use crate::diagram::WIDTH;
use crate::game::{EndReason, MoveRecord, Source, Start};
use crate::ids::GameId;
use crate::language::{Language, say};
use crate::time::Zone;

/// `club` is the club's name.
pub fn pgn(score: &Score, club: &str, zone: &Zone) -> String {
    let game = &score.game;
    let entry = |record: &MoveRecord| RecordedMove {
        seat: record.seat,
        round: record.round,
        plain: record.plain.clone(),
        text: record.written.as_ref().map_or(&record.plain, |written| &written.short).clone(),
    };
    let result = game.state.verdict.as_ref().map(|verdict| match verdict.how {
        EndReason::Annulled => RecordedResult::Annulled,
        EndReason::BothLost => RecordedResult::BothLost,
        _ => RecordedResult::Decided(verdict.winners.clone()),
    });
    let record = Record {
        variant: game.state.setup.variant.clone(),
        options: game.state.options(),
        start: game.state.setup.start.set_board().cloned(),
        moves: score.line.records().map(entry).collect(),
        result: result.unwrap_or_default(),
        details: record_details(score, club, zone),
    };
    pgn::write(&game.rules, &record)
}

/// Those that the game came with, as far as they still hold, and otherwise the club's own.
pub fn record_details(score: &Score, club: &str, zone: &Zone) -> Details {
    let (game, state) = (&score.game, &score.game.state);
    let mut details = score.imported.as_ref().map(|it| it.details.clone()).unwrap_or_default();
    let names = Narrator::new(game, zone).player_names().into_iter().zip(&state.chairs);
    details.players = (names.enumerate())
        .map(|(index, (name, chair))| match details.players.get(index) {
            Some(Some(given)) if chair.holder == chair.starter => Some(given.clone()),
            _ => Some(name).filter(|name| !name.is_empty()),
        })
        .collect();
    if score.imported.as_ref().is_some_and(|imported| imported.ends_as_given) {
        return details;
    }
    details.cut_at(score.line.records().take_while(|it| it.source == Source::Record).count());
    // The notes to an adjourned game may be one player's analysis.
    if state.is_live() {
        details.annotations.clear();
    }
    // These are the values that the PGN standard gives.
    let termination = state.verdict.as_ref().and_then(|verdict| match verdict.how {
        EndReason::Forfeit(_) | EndReason::DrawnOnTime(_) => Some("time forfeit"),
        EndReason::Ruling | EndReason::BothLost => Some("adjudication"),
        EndReason::Annulled => Some("abandoned"),
        _ => None,
    });
    details.tags.retain(Tag::is_known);
    for (name, value) in [
        ("Event", Some(event_of(club, game.id))),
        ("Site", Some(club.into())),
        ("Date", score.began.map(|began| zone.day(began).format("%Y.%m.%d").to_string())),
        ("Termination", termination.map(Into::into)),
    ] {
        let value = value.filter(|_| details.tag(name).is_none());
        details.tags.extend(value.map(|value| Tag::new(name, value)));
    }
    details
}

/// The Event of a game that came with none.
pub fn event_of(club: &str, game: GameId) -> String {
    format!("{club} game {game}")
}

/// None for the usual start.
pub fn set_start(lang: &Language, rules: &Rules, start: &Start) -> Option<String> {
    let position = start.set_board().map(|it| say!(lang, "start-position", fen = rules.fen(it)));
    let (count, moves) = (start.moves().len(), super::typed::moves(lang, start.moves()).join(", "));
    let moves = (count > 0).then(|| say!(lang, "start-moves", count, moves));
    let mut sentences = position.into_iter().chain(moves).chain([say!(lang, "start-unrated")]);
    (!start.is_usual()).then(|| sentences.join(" "))
}

/// In the markup of letters. A position too long for one line is broken between rows or fields.
pub(super) fn fen_block(fen: &str) -> String {
    let (men, fields) = fen.split_at(fen.find(' ').unwrap_or(fen.len()));
    let (mut lines, mut line) = (Vec::new(), String::new());
    for piece in men.split_inclusive('/').chain([fields]) {
        if line.len() + piece.len() > WIDTH {
            lines.push(std::mem::take(&mut line));
        }
        line += if line.is_empty() { piece.trim_start() } else { piece };
    }
    lines.push(line);
    verbatim(&lines.join("\n"))
}
