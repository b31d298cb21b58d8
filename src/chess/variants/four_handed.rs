//! Four-Handed Chess under the Insurance Chess Club's rules, which join the games of M. E. Hughes-Hughes and
//! G. H. Verney. Partners sit opposite each other, and must mate both opponents.

use super::orthodox;
use crate::chess::rules::referee::Freezing;
use crate::chess::rules::{ArmyColour, ArmySpec, ArmyStyle, Board, Spec, TableSide, Talk};

const SEATS: [(&str, ArmyColour, char, TableSide); 4] = [
    ("White", ArmyColour::White, 'w', TableSide::South),
    ("Black", ArmyColour::Black, 'b', TableSide::West),
    ("Yellow", ArmyColour::Yellow, 'y', TableSide::North),
    ("Red", ArmyColour::Red, 'r', TableSide::East),
];

pub fn spec() -> Spec {
    let board = Board::flat("abcdefghijklmn", 14).without_corners(3).with_colours_swapped();
    let army =
        |(index, (title, colour, letter, side)): (usize, (&str, ArmyColour, char, TableSide))| {
            let on_an_opponents_back_row =
                |&square: &_| [0, board.width() - 1].contains(&side.view(&board, square).0);
            let mark = ArmyStyle { colour, before: Some(letter), ..ArmyStyle::WHITE };
            ArmySpec {
                promotes_on: board.squares().iter().filter(on_an_opponents_back_row).collect(),
                ..orthodox::army(&board, title, index % 2, side, mark, "RNBQKBNR")
            }
        };
    let armies = SEATS.into_iter().enumerate().map(army).collect();
    Spec {
        referee: Box::new(Freezing),
        talk: Talk::Banned,
        descriptive: true,
        ..Spec::new("four-handed", "Four-Handed Chess", board, armies)
    }
}
