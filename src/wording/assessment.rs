//! The computer's view of a position, as an arbiter is told it, and of a finished game, as its players are.

use serde_json::json;

use super::markup::verbatim;
use super::{Draft, Reader};
use crate::chess::engine::{Analysis, Prospect, TurningPoint, Variation};
use crate::chess::notation;
use crate::chess::rules::{Move, Rules, Seat, State};
use crate::club::Score;
use crate::diagram::{self, Scene};
use crate::language::{Language, say, yes_or_no};

/// In hundredths of a pawn.
const LEVEL: i32 = 30;
/// How much of the better line a review shows.
const REVIEWED_PLIES: usize = 6;

/// The assessment, the best moves with the play that the computer expects after each, and how far it looked.
pub fn analysis_lines(
    lang: &Language,
    analysis: &Analysis,
    rules: &Rules,
    board: &State,
) -> Vec<String> {
    let mut lines = Vec::new();
    for (place, Variation { moves, prospect, .. }) in (1..).zip(&analysis.lines) {
        let assessment = assessment(lang, rules, analysis.seat, *prospect);
        let line = written(lang, rules, board, moves);
        match place {
            1 => lines.extend([assessment, say!(lang, "analysis-line", line)]),
            2 => lines.push(say!(lang, "analysis-second", line, assessment)),
            _ => lines.push(say!(lang, "analysis-third", line, assessment)),
        }
    }
    lines.push(say!(lang, "analysis-depth", depth = analysis.depth, nodes = analysis.nodes));
    lines
}

fn written(lang: &Language, rules: &Rules, board: &State, moves: &[Move]) -> String {
    let (mut board, mut line) = (board.clone(), Vec::new());
    for &step in moves {
        line.push(lang.played(&notation::long(rules, &board, step)));
        board.play(rules, step);
    }
    line.join(" ")
}

/// Each turning point, with the board before it.
pub(super) fn review(reader: &Reader, score: &Score, points: &[TurningPoint]) -> Draft {
    let (lang, narrator, rules) = (reader.lang, reader.narrator(&score.game), &score.game.rules);
    let number = score.game.id.0;
    let mut notes = vec![match points.len() {
        0 => say!(lang, "review-nothing", number),
        count => say!(lang, "review-found", number, count),
    }];
    for (point, ply) in points.iter().filter_map(|it| Some((it, score.line.plies.get(it.ply)?))) {
        let (record, board) = (&ply.record, score.line.board_at(point.ply as u32));
        let (seat, played) = (narrator.title(record.seat), lang.played(record.long()));
        let scene = Scene {
            position: board.position(),
            checked: board.checked(rules),
            ..narrator.scene(reader.player.and_then(|it| score.game.state.seat_of(it.id)), &[])
        };
        let moves = &point.better.moves[..point.better.moves.len().min(REVIEWED_PLIES)];
        let line = written(lang, rules, board, moves);
        let judged = |it| assessment(lang, rules, record.seat, it);
        notes.extend([
            say!(lang, "review-before", round = record.round, seat = &seat),
            verbatim(&diagram::diagram(&scene)),
            match ply.board.outcome() {
                Some(_) => say!(lang, "review-ended", seat, played),
                None => say!(lang, "review-played", seat, played, assessment = judged(point.after)),
            },
            say!(lang, "review-better", line, assessment = judged(point.better.prospect)),
        ]);
    }
    let subject = say!(lang, "subject-review", game = lang.game(rules.title()));
    Draft::game("answer", &subject, score.game.id, json!({ "notes": notes }))
}

/// One sentence: who stands better and by how many pawns, or who wins and how soon.
pub fn assessment(lang: &Language, rules: &Rules, of: Seat, prospect: Prospect) -> String {
    if rules.plays_on_without_a_seat() {
        return four_way_assessment(lang, prospect, &lang.seat(rules.seat_title(of)));
    }
    let is_ours = match prospect {
        Prospect::Ahead(lead) => lead > 0,
        prospect => matches!(prospect, Prospect::Wins(_)),
    };
    let seats = rules.seats().filter(|&seat| rules.are_opponents(of, seat) != is_ours);
    let side = lang.list(seats.clone().map(|seat| lang.seat(rules.seat_title(seat))));
    let seats = seats.count();
    match prospect {
        Prospect::Wins(count) | Prospect::Loses(count) => {
            say!(lang, "analysis-wins", side, seats, count)
        }
        Prospect::Ahead(lead) if lead.abs() < LEVEL => say!(lang, "analysis-level"),
        Prospect::Ahead(lead) => {
            say!(lang, "analysis-better", side, seats, pawns = pawns(lang, lead))
        }
    }
}

/// The four-way search does not try every combination of replies, so it proves no win beyond the
/// next move.
fn four_way_assessment(lang: &Language, prospect: Prospect, side: &str) -> String {
    match prospect {
        Prospect::Wins(1) => say!(lang, "analysis-wins", side, seats = 1, count = 1),
        Prospect::Wins(_) => say!(lang, "analysis-expects-win", side),
        Prospect::Loses(_) => say!(lang, "analysis-expects-loss", side),
        Prospect::Ahead(lead) if lead.abs() < LEVEL => {
            say!(lang, "analysis-level-with-others", side)
        }
        Prospect::Ahead(lead) => {
            let (better, pawns) = (yes_or_no(lead > 0), pawns(lang, lead));
            say!(lang, "analysis-against-others", side, better, pawns)
        }
    }
}

fn pawns(lang: &Language, lead: i32) -> String {
    lang.decimal(format!("{:.1}", f64::from(lead.abs()) / 100.0))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::engine::{Effort, Engine};
    use crate::chess::variants::testing::TestGame;

    #[test]
    fn an_assessment_names_the_side_that_is_ahead() {
        let said = |name, armies| {
            let TestGame { game, state } = TestGame::set(name, armies, "a");
            let found = Engine::new(&game).analyse(&state, Effort::Nodes(20_000), 1).unwrap();
            assessment(crate::language::english(), &game, found.seat, found.lines[0].prospect)
        };
        let mate = said("chess", "Kg1 Qe2 Re1 | Kg8 Ra8 Qc2 Pf7 Pg7 Ph7");
        assert_eq!(mate, "White has a forced win in 2 moves.");
        let ahead = said("four-handed", "Kh1 Ph2 | Ka7 Qa8 Pb7 | Kg14 Pg13 | Kn8 Pm8");
        assert!(ahead.starts_with("Black and Red stand better by "), "{ahead}");
    }
}
