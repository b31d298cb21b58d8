//! The computer's view of a position, as the arbiter is told it.

use crate::chess::engine::{Analysis, Prospect};
use crate::chess::rules::Game;

/// One sentence: who stands better and by how many pawns, or who wins and how soon.
pub fn assessment(analysis: &Analysis, game: &Game) -> String {
    if game.plays_on_without_a_seat() {
        return four_way_assessment(analysis, game.seat_title(analysis.seat));
    }
    let side = |ours: bool, singular: &str, plural: &str| {
        let seats = game
            .seats()
            .into_iter()
            .filter(|&seat| game.are_opponents(analysis.seat, seat) != ours);
        let titles: Vec<&str> = seats.map(|seat| game.seat_title(seat)).collect();
        format!("{} {}", titles.join(" and "), if titles.len() == 1 { singular } else { plural })
    };
    match analysis.prospect {
        Prospect::Wins(count) => {
            format!("{} a forced win in {}.", side(true, "has", "have"), moves(count))
        }
        Prospect::Loses(count) => {
            format!("{} a forced win in {}.", side(false, "has", "have"), moves(count))
        }
        Prospect::Ahead(lead) if is_level(lead) => "The position is about level.".into(),
        Prospect::Ahead(lead) => {
            format!("{} better by {}.", side(lead > 0, "stands", "stand"), pawns(lead))
        }
    }
}

/// The four-way search does not try every combination of replies, so it proves no win beyond the next move.
fn four_way_assessment(analysis: &Analysis, player: &str) -> String {
    match analysis.prospect {
        Prospect::Wins(1) => format!("{player} has a forced win in 1 move."),
        Prospect::Wins(count) => format!("{player} can expect to win in {}.", moves(count)),
        Prospect::Loses(count) => {
            format!("{player} can expect another player to win within {}.", moves(count))
        }
        Prospect::Ahead(lead) if is_level(lead) => {
            format!("{player} stands about level with the other players.")
        }
        Prospect::Ahead(lead) => {
            let how = if lead > 0 { "better" } else { "worse" };
            format!(
                "{player} stands {how} than the average of the other players by {}.",
                pawns(lead)
            )
        }
    }
}

fn is_level(lead: i32) -> bool {
    lead.abs() < 30
}

fn moves(count: u32) -> String {
    format!("{count} {}", if count == 1 { "move" } else { "moves" })
}

fn pawns(lead: i32) -> String {
    format!("{:.1} pawns", f64::from(lead.abs()) / 100.0)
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
            assessment(&analyse(&game, &state, Level::Normal).unwrap(), &game)
        };
        let mate = said("chess", "Kg1 Qe2 Re1 | Kg8 Ra8 Qc2 Pf7 Pg7 Ph7");
        assert_eq!(mate, "White has a forced win in 2 moves.");
        let ahead = said("four-handed", "Kh1 Ph2 | Ka7 Qa8 Pb7 | Kg14 Pg13 | Kn8 Pm8");
        assert!(ahead.starts_with("Black and Red stand better by "), "{ahead}");
    }
}
