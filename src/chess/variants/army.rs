//! The seats of a game's file.

use super::keys::Key;
use super::{FileProblem, Wanted, name_for};
use crate::chess::rules::{ArmyColour, ArmySpec, ArmyStyle, TableSide};

const SIDES: [(&str, TableSide); 8] = [
    ("south", TableSide::South),
    ("west", TableSide::West),
    ("north", TableSide::North),
    ("east", TableSide::East),
    ("south-west", TableSide::SouthWest),
    ("north-west", TableSide::NorthWest),
    ("north-east", TableSide::NorthEast),
    ("south-east", TableSide::SouthEast),
];
const COLOURS: [(&str, ArmyColour); 6] = [
    ("white", ArmyColour::White),
    ("black", ArmyColour::Black),
    ("yellow", ArmyColour::Yellow),
    ("red", ArmyColour::Red),
    ("cream", ArmyColour::Cream),
    ("navy", ArmyColour::Navy),
];

/// With no men yet. A file that names no seats has White and Black.
pub fn armies(top: &Key) -> Vec<ArmySpec> {
    let mut seats = top.get("seats").items(2..=4);
    if seats.is_empty() {
        seats = vec![top.get("seats").get("1"), top.get("seats").get("2")];
    }
    let teams = top.get("teams");
    let has_teams = teams.is_true();
    teams.refuse_if(has_teams && seats.len() != 4, FileProblem::OnlyWith("seats = [A, B, C, D]"));
    let mut armies: Vec<ArmySpec> = Vec::new();
    for (at, seat) in seats.iter().enumerate() {
        let army = army(seat, at, seats.len(), if has_teams { at % 2 } else { at });
        let signs = |it: &ArmySpec| (it.mark.before, it.mark.lower_case, it.mark.after);
        // A small letter before a man could be a man itself.
        let clash =
            |one: &ArmySpec, other: &ArmySpec| one.mark.before.is_some() && other.mark.lower_case;
        for other in &armies {
            let refuse_if =
                |key, is_shared| seat.get(key).refuse_if(is_shared, FileProblem::Shared);
            refuse_if("name", other.name == army.name || other.title == army.title);
            refuse_if("side", other.side.quarter_turns() == army.side.quarter_turns());
            refuse_if("colour", other.mark.colour == army.mark.colour);
            refuse_if(
                "king",
                signs(other) == signs(&army) || clash(other, &army) || clash(&army, other),
            );
        }
        armies.push(army);
    }
    armies
}

fn army(seat: &Key, at: usize, count: usize, team: usize) -> ArmySpec {
    let title = match seat.table() {
        Some(_) => {
            seat.allow_only(&["title", "name", "side", "colour", "king"]);
            seat.get("title").required().name(16)
        }
        None => seat.name(16),
    };
    let title = title.unwrap_or(["White", "Black", "Yellow", "Red"][at]);
    let name = name_for(seat.get("name").name(16).unwrap_or(title));
    seat.get("name")
        .refuse_if(!name.starts_with(|c: char| c.is_ascii_alphabetic()), FileProblem::Missing);
    let colour = seat.get("colour").choice(&COLOURS).unwrap_or(COLOURS[at].1);
    let before = (count > 2).then_some(['w', 'b', 'y', 'r'][at]);
    let usual = ArmyStyle { colour, before, lower_case: count == 2 && at == 1, after: None };
    let mark = seat.get("king").read(Wanted::King, |value| style(value.as_str()?, colour));
    let usual_side = SIDES[if count == 2 { 2 * at } else { at }].1;
    ArmySpec {
        name,
        title: title.into(),
        team,
        side: seat.get("side").choice(&SIDES).unwrap_or(usual_side),
        mark: mark.unwrap_or(usual),
        men: Vec::new(),
        reserve: Vec::new(),
        home: Default::default(),
        goal: Default::default(),
        powers: Default::default(),
    }
}

/// From the way that the army's king is written: `K`, `k`, `wK`, `K'` or `K1`.
fn style(king: &str, colour: ArmyColour) -> Option<ArmyStyle> {
    let (before, letter, after) = match king.chars().collect::<Vec<_>>()[..] {
        [letter] => (None, letter, None),
        [letter, after @ ('\'' | '1'..='9')] => (None, letter, Some(after)),
        [before @ 'a'..='z', 'K'] => (Some(before), 'K', None),
        _ => return None,
    };
    "Kk".contains(letter).then_some(ArmyStyle { colour, before, lower_case: letter == 'k', after })
}
