//! The computer's view of a position, as the arbiter is told it.

use crate::chess::engine::{Analysis, Prospect};
use crate::chess::notation;
use crate::chess::rules::{Rules, State};
use crate::language::{Language, say, yes_or_no};

/// In hundredths of a pawn.
const LEVEL: i32 = 30;

/// The assessment, the play that the computer expects, and how far it looked.
pub fn analysis_lines(
    lang: &Language,
    analysis: &Analysis,
    rules: &Rules,
    board: &State,
) -> [String; 3] {
    let (mut board, mut line) = (board.clone(), Vec::new());
    for &step in &analysis.line {
        line.push(lang.played(&notation::long(rules, &board, step)));
        board.play(rules, step);
    }
    [
        assessment(lang, analysis, rules),
        say!(lang, "analysis-line", line = line.join(" ")),
        say!(lang, "analysis-depth", depth = analysis.depth, nodes = analysis.nodes),
    ]
}

/// One sentence: who stands better and by how many pawns, or who wins and how soon.
fn assessment(lang: &Language, analysis: &Analysis, rules: &Rules) -> String {
    if rules.plays_on_without_a_seat() {
        return four_way_assessment(lang, analysis, &lang.seat(rules.seat_title(analysis.seat)));
    }
    let is_ours = match analysis.prospect {
        Prospect::Ahead(lead) => lead > 0,
        prospect => matches!(prospect, Prospect::Wins(_)),
    };
    let mut seats = rules.seats();
    seats.retain(|&seat| rules.are_opponents(analysis.seat, seat) != is_ours);
    let (side, seats) =
        (lang.list(seats.iter().map(|&seat| lang.seat(rules.seat_title(seat)))), seats.len());
    match analysis.prospect {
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
fn four_way_assessment(lang: &Language, analysis: &Analysis, side: &str) -> String {
    match analysis.prospect {
        Prospect::Wins(1) => say!(lang, "analysis-wins", side, seats = 1, count = 1),
        Prospect::Wins(count) => say!(lang, "analysis-expects-win", side, count),
        Prospect::Loses(count) => say!(lang, "analysis-expects-loss", side, count),
        Prospect::Ahead(lead) if lead.abs() < LEVEL => {
            say!(lang, "analysis-level-with-others", side)
        }
        Prospect::Ahead(lead) => {
            say!(
                lang,
                "analysis-against-others",
                side,
                better = yes_or_no(lead > 0),
                pawns = pawns(lang, lead)
            )
        }
    }
}

fn pawns(lang: &Language, lead: i32) -> String {
    lang.decimal(format!("{:.1}", f64::from(lead.abs()) / 100.0))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::engine::{Level, analyse};
    use crate::chess::variants::testing::TestGame;

    #[test]
    fn an_assessment_names_the_side_that_is_ahead() {
        let said = |name, armies| {
            let TestGame { game, state } = TestGame::set(name, armies, "a");
            assessment(
                crate::language::english(),
                &analyse(&game, &state, Level::Normal).unwrap(),
                &game,
            )
        };
        let mate = said("chess", "Kg1 Qe2 Re1 | Kg8 Ra8 Qc2 Pf7 Pg7 Ph7");
        assert_eq!(mate, "White has a forced win in 2 moves.");
        let ahead = said("four-handed", "Kh1 Ph2 | Ka7 Qa8 Pb7 | Kg14 Pg13 | Kn8 Pm8");
        assert!(ahead.starts_with("Black and Red stand better by "), "{ahead}");
    }
}
