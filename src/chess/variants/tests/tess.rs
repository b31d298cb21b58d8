use crate::chess::rules::{Ending, Kind, Man, Seat};
use crate::chess::variants::testing::{TestGame, game, won};

fn set(armies: &str) -> TestGame {
    TestGame::set("tess", armies, "a")
}

#[test]
fn squares_have_two_spellings_and_alternate_in_colour_along_every_axis() {
    let game = game("tess");
    let square = |name| game.square_named(name).unwrap();
    assert_eq!(game.square_name(square("b2C3")), "Bc23");
    assert_eq!(
        ["Aa11", "Ba11", "Ab11", "Aa21", "Aa12"].map(|name| game.board().is_dark(square(name))),
        [true, false, false, false, false]
    );
}

#[test]
fn each_piece_has_its_number_of_directions() {
    let game = game("tess");
    let directions = |kind| {
        game.rays(Man { seat: Seat::new(0), kind }, game.square_named("Bb22").unwrap()).len()
    };
    assert_eq!(Kind::ORDINARY.map(directions), [80, 80, 8 + 32, 24 + 16, 4 * 6, 2 + 8]);
}

#[test]
fn a_rook_changes_one_or_three_coordinates_and_a_bishop_two_or_four() {
    let slides = ["Aa11-Aa14", "Aa11-Aa44", "Aa11-Ad44", "Aa11-Dd44"];
    let allowed =
        |piece| slides.map(|slide| set(&format!("KDa11 {piece}Aa11 | KDb34")).allows(slide));
    assert_eq!(
        [allowed('R'), allowed('B'), allowed('Q')],
        [[true, false, true, false], [false, true, false, true], [true; 4]]
    );
}

#[test]
fn a_knight_leaps_two_along_one_axis_and_one_along_another() {
    let table = set("KDa11 NAa11 | KDd44");
    assert_eq!(table.moves("Aa11").split(' ').count(), 12);
    assert!(table.allows("Aa11-Ca12") && !table.allows("Aa11-Cb12"));
}

#[test]
fn a_pawn_steps_along_either_row_and_captures_with_a_change_of_one_column() {
    let table = set("KAa11 PBb22 | KDd44 PCb23 PBa32 PCc23 PBb33");
    assert_eq!(table.moves("Bb22"), "Bb22-Ba32 Bb22-Bb23 Bb22-Bb32 Bb22-Cb23");
}

#[test]
fn a_pawn_must_promote_on_row_44_and_not_before() {
    assert_eq!(
        set("KAa11 PAa43 | KDd44").moves("Aa43"),
        "Aa43-Aa44=B Aa43-Aa44=N Aa43-Aa44=Q Aa43-Aa44=R"
    );
    assert_eq!(set("KAa11 PAa33 | KDd44").moves("Aa33"), "Aa33-Aa34 Aa33-Aa43");
}

#[test]
fn mate_is_as_in_chess() {
    assert_eq!(
        set("KBb22 QCc31 | KDd44").after("Cc31-Cc33").result(),
        won("white", Ending::Checkmate)
    );
}

#[test]
fn a_piece_on_an_outer_column_has_a_pawn_of_its_own() {
    let men = |name| TestGame::start(name).state.position().men().count();
    assert_eq!(
        ["tess", "tess setup=early", "tess setup=wide", "tess setup=2013"].map(men),
        [32, 32, 40, 40]
    );
    let table = TestGame::start("tess setup=2013");
    assert_eq!(
        ["Cd11", "Cd22", "Cd33", "Cd44"].map(|square| table.man(square)),
        ["white king", "white pawn", "black pawn", "black king"]
    );
}
