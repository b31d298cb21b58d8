//! A game as a PGN file.

use super::Narrator;
use crate::chess::pgn::{self, Record, RecordedMove};
use crate::club::Score;
use crate::game::{EndReason, MoveRecord};
use crate::time::Zone;

/// `club` is the club's name.
pub fn pgn(score: &Score, club: &str, zone: &Zone) -> String {
    let (game, verdict) = (&score.game, score.game.state.verdict.as_ref());
    let entry = |record: &MoveRecord| RecordedMove {
        seat: record.seat,
        round: record.round,
        plain: record.plain.clone(),
        text: record.written.as_ref().map_or(&record.plain, |written| &written.short).clone(),
    };
    // These are the values that the PGN standard gives.
    let termination = verdict.and_then(|verdict| match verdict.how {
        EndReason::Forfeit(_) | EndReason::DrawnOnTime(_) => Some("time forfeit"),
        EndReason::Ruling | EndReason::BothLost => Some("adjudication"),
        EndReason::Annulled => Some("abandoned"),
        _ => None,
    });
    let names = Narrator::new(game, zone).player_names();
    let record = Record {
        variant: game.state.setup.variant.clone(),
        options: game.state.options(),
        event: format!("{club} game {}", game.id),
        site: club.into(),
        date: score.began.map(|began| zone.day(began)),
        round: None,
        players: names.into_iter().map(|name| Some(name).filter(|name| !name.is_empty())).collect(),
        moves: score.line.records().map(entry).collect(),
        // The standard has no result for a game that both sides lost.
        winners: verdict
            .filter(|verdict| !matches!(verdict.how, EndReason::Annulled | EndReason::BothLost))
            .map(|verdict| verdict.winners.clone()),
        termination: termination.map(Into::into),
    };
    pgn::write(&game.rules, &record)
}
