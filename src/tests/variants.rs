//! Games from files, by mail.

use super::*;
use crate::admin;
use crate::chess::variants::ORIGINALS;
use crate::club::LoadedGame;
use crate::store::CaseKind;

/// Four seats and two new men. The first to capture a king wins.
pub const ZOO: &str = r#"
title = "Zoo <b>& Co</b>"
extends = "chess"
board = "10x10"
seats = ["White", "Black", "Yellow", "Red"]
kings = "capture"
castling = false
start = """wK@f1 wC@e1 wS@g1 wP@f2  bK@a5 bC@a6 bS@a4 bP@b4
           yK@e10 yC@f10 yS@d10 yP@f9  rK@j6 rC@j5 rS@j7 rP@i6 w"""

[men]
C = { name = { en = "camel", de = "Kamel" }, moves = "C" }
S = { name = { en = "stork", de = "Storch" }, moves = "gQ W" }
P = { promotes_to = "CS" }
"#;

impl TestClub {
    pub fn add_game(&self, name: &str, file: &str) {
        let game = self.tx().library().unwrap().read(name, file).unwrap();
        self.store.add_variant(&game, file).unwrap();
    }
}

#[test]
fn a_game_keeps_the_version_that_it_began_with() {
    let mut club = TestClub::new();
    club.add_game("leap", "extends = \"chess\"\nmen.N.moves = \"C\"");
    let old = club.start("leap", &TWO);
    club.add_game("leap", "extends = \"chess\"\nmen.N.moves = \"Z\"");
    let new = club.start("leap", &TWO);
    club.restore(true);
    club.play(old, "Nc4");
    club.play(new, "Nd4");
    assert_eq!([club.moves(old), club.moves(new)], [["b1-c4"], ["b1-d4"]]);
    assert_eq!(admin::check(&club, |_, _| ()).unwrap().errors, [""; 0]);

    // Its record says which, even to a club that has numbered the versions otherwise.
    let other = TestClub::new();
    for leap in ["N", "C", "Z"] {
        other.add_game("leap", &format!("extends = \"chess\"\nmen.N.moves = \"{leap}\""));
    }
    let imported = other.import(&(club.pgn(old) + &club.pgn(new)), &Default::default());
    let versions = imported.into_iter().map(|game| other.table(game).setup.rules_version);
    assert_eq!(Vec::from_iter(versions), [2, 3]);
}

#[test]
fn a_games_own_letters_and_names_come_first_in_every_language() {
    let mut club = TestClub::new();
    club.add_game("zoo", ZOO);
    to(&club.say_to_club("Anna", "variants"), "Anna").must_say("Zoo <b>& Co</b>, as \"zoo\"");
    club.say_to_club("Ben", "set language de");
    let game = club.start("zoo", &FOUR);
    assert!(!club.latest("Anna", game).html.unwrap().contains("<b>& Co"));
    to(&club.say("Anna", game, "Ce4"), "Anna").must_say("Your camel on e1 cannot move to e4.");
    club.say("Anna", game, "camel to d4\nif Sa3 * * then Cg5");
    to(&club.say("Ben", game, "Sh8"), "Ben")
        .must_say("Ihre Figur „Storch“ auf a4 kann nicht nach h8 ziehen.");
    club.play(game, "Sa3 f8 h6");
    assert_eq!(club.moves(game), ["e1-d4", "a4-a3", "f9-f8", "i6-h6", "d4-g5"]);

    // Elsewhere these are a Spanish knight and bishop.
    let game = club.start("capablanca", &["Cleo", "Dev"]);
    club.play(game, "Cg3 Ab6");
    assert_eq!(club.moves(game), ["h1-g3", "c8-b6"]);
}

#[test]
fn a_refusal_gives_that_games_reason_and_a_letter_shows_what_its_players_need() {
    for (name, moves, tried, said) in [
        ("losing", "e4 d5", "Nf3", "A capture is compulsory, so you must play e4xd5."),
        ("capablanca", "", "Nc1-d3", "The archbishop stands on c1, not the knight."),
        ("xiangqi", "", "Nb1-d2", "Your elephant on c1 is in the way."),
        ("xiangqi", "", "Cb3xb8", "only by jumping over exactly one man"),
        ("xiangqi", "Ade2 Ade9 Ad3 Ad8", "Ac4", "Your advisor is not allowed on c4."),
        ("xiangqi", "", "board", "+~~~+ River"),
        ("racing-kings", "", "Nc3", "That would give check"),
        ("atomic", "Nf3 a6 Ng5 a5 Nxh7", "board", "The explosion took the capturer, and also"),
        ("crazyhouse", "e4 d5 exd5 Qxd5", "P@e8", "That square is taken"),
        ("crazyhouse", "e4 d5 exd5 Qxd5", "P@d8", "Your pawn is not allowed on d8."),
        ("crazyhouse", "e4 d5 exd5 Qxd5", "N@e4", "; reserve P"),
        ("three-check", "e4 d5 Bb5+", "board", "checks given: 1 of 3"),
        ("king-of-the-hill", "", "board", "|===| Goal"),
    ] {
        let mut club = TestClub::new();
        let game = club.start(name, &TWO);
        club.play(game, moves);
        let player = club.name_on_move(game);
        to(&club.say(&player, game, tried), &player).must_say(said);
    }
}

#[test]
fn every_shipped_game_is_played_against_the_computer_and_survives_its_record() {
    let mut club = TestClub::new();
    for name in club.tx().library().unwrap().names().into_iter().skip(ORIGINALS.len()) {
        let game = club.start(&name, &["Anna", "computer:easy"]);
        for _ in 0..3 {
            let update = LoadedGame::load(&club.tx(), game).unwrap().update;
            let (rules, board) = (&update.rules, &update.state.board);
            let chosen = *board.legal(rules).last().unwrap();
            club.say("Anna", game, &crate::chess::notation::write(rules, board, chosen).short);
        }
        let record = crate::chess::pgn::read(club.pgn(game).as_bytes(), None).unwrap().remove(0);
        assert_eq!((record.moves.len(), &record.variant), (6, &name));
        assert_eq!(record.options, club.table(game).setup.options);
    }
}

#[test]
fn each_shuffled_game_draws_its_own_array() {
    let mut club = TestClub::new();
    let games = [(); 5].map(|()| club.start("chess960", &TWO));
    let arrays = games.map(|game| club.table(game).setup.options.concat());
    assert!(
        arrays.iter().all(|it| it.starts_with("array="))
            && arrays.iter().any(|it| *it != arrays[0])
    );
}

#[test]
fn in_xiangqi_a_third_repetition_opens_a_case_and_draws_nothing() {
    let mut club = TestClub::new();
    let game = club.start("xiangqi", &TWO);
    club.play(game, "Ra2 Ra9 Ra1 Ra10 Ra2 Ra9 Ra1");
    assert!(club.store.open_cases(game).unwrap().is_empty());
    club.play(game, "Ra10");
    assert_eq!(club.store.open_cases(game).unwrap()[0].kind, CaseKind::Repetition);
    club.say("Anna", game, "draw");
    assert_eq!(club.winners(game), None);
}

#[test]
fn the_record_of_a_game_that_black_begins_has_no_null_move() {
    let mut club = TestClub::new();
    club.add_game("second", "extends = \"chess\"\nstart = \"K@e1 P@e2 k@e8 p@e7 b\"");
    let game = club.start("second", &TWO);
    club.play(game, "e5 e4");
    assert!(club.pgn(game).contains("\n1... e5 2. e4"), "{}", club.pgn(game));
}

#[test]
fn in_xiangqi_a_conditional_move_waits_for_the_case_and_no_claim_is_promised() {
    let mut club = TestClub::new();
    let game = club.start("xiangqi", &TWO);
    club.play(game, "Nc3 Nc8 Nb1 Nb10 Nc3 Nc8");
    to(&club.say("Anna", game, "claim draw"), "Anna").must_say("No draw can be claimed now");
    club.say("Anna", game, "Nb1\nif Nb10 then a5");
    club.play(game, "Nb10");
    assert_eq!((club.moves(game).len(), club.store.open_cases(game).unwrap().len()), (8, 1));
    club.rule(game, crate::game::Ruling::Dismiss);
    assert_eq!(club.moves(game).last().unwrap(), "a4-a5");
}

#[test]
fn a_pawn_is_dropped_as_we_write_it_though_a_knight_is_in_hand_too() {
    let mut club = TestClub::new();
    let game = club.start("crazyhouse", &TWO);
    club.play(game, "e4 d5 exd5 Nf6 a3 Nxd5 Nc3 a6 Nxd5 Qxd5");
    club.say("Anna", game, "P@e4");
    assert_eq!(club.moves(game).last().unwrap(), "P@e4");
}

#[test]
fn a_move_of_a_man_who_is_pinned_or_has_been_captured_is_not_taken_for_a_drop() {
    let mut club = TestClub::new();
    let game = club.start("crazyhouse", &TWO);
    club.play(game, "Nf3 e5 Nc3 Nf6 a3 Nd5 Nxd5 Bb4 Nc3 d6 d3 a6");
    to(&club.say("Anna", game, "Ne4"), "Anna").must_say("bishop on b4");
    club.say("Anna", game, "N@e4");
    assert_eq!(club.moves(game)[12..], ["N@e4"]);

    let game = club.start("crazyhouse", &TWO);
    club.play(game, "e4 d5 exd5 Qxd5 d4");
    club.say("Anna", game, "if * then d5");
    to(&club.play(game, "Qxd4"), "Anna").must_say("d5 was not played");
    assert_eq!(club.moves(game).len(), 6);

    club.play(game, "a3");
    club.say("Anna", game, "if * then drop pawn e5");
    club.play(game, "a6");
    assert_eq!(club.moves(game).last().unwrap(), "P@e5");
}

#[test]
fn in_xiangqi_an_arbiters_move_that_repeats_opens_a_case_too() {
    let mut club = TestClub::new();
    let game = club.start("xiangqi", &TWO);
    club.play(game, "Ra2 Ra9 Ra1 Ra10 Ra2 Ra9 Ra1");
    club.rule(game, crate::game::Ruling::Move("Ra10".into()));
    assert_eq!(club.store.open_cases(game).unwrap()[0].kind, CaseKind::Repetition);
}

const PLACING: &str = "title = 'Placing'\nextends = 'chess'\ncastling = false\nchecks_to_win = 3\n\
    start = '4k3/8/8/8/8/8/8/4K3 w'\nreserve = 'RBNN'\nplacements = 4\nhome = 'ranks 1-2'";

#[test]
fn while_men_are_placed_a_reserve_can_win_on_time_and_no_check_is_counted() {
    let mut club = TestClub::new();
    club.add_game("placing", &PLACING.replace("checks_to_win = 3", ""));
    let game = club.start("placing", &TWO);
    club.live(16 * crate::time::DAY);
    assert_eq!(club.winners(game), Some(vec![1]));

    club.add_game("checking", &PLACING.replace("Placing", "Checking"));
    let game = club.start("checking", &TWO);
    club.play(game, "R@e2 N@a8 N@a1 N@b8 N@b1");
    assert_eq!(club.winners(game), None);
    let rules = club.say("Anna", game, "rules").remove(0);
    rules.must_say("does not count as check");
    assert!(!rules.says("From no square") && !rules.says("goes to, as in"));
}

#[test]
fn a_way_that_cannot_be_played_takes_no_other_with_it() {
    let mut club = TestClub::new();
    let file = "title = 'Talks'\nextends = 'chess'\nnegotiation = true\ncastling = false\n\
        start = 'r3k3/8/8/8/8/8/8/R3K3 w'\n[men]\nP = false";
    club.add_game("talks", file);
    let game = club.start("talks admit-all", &TWO);
    club.say("Anna", game, "rules")[0].must_say("may agree on other ways");
    club.say("Anna", game, "propose queen");
    club.say("Ben", game, "pass");
    club.say("Anna", game, "assign king=3, rook=1");
    club.say("Ben", game, "assign rook=3, king=1");
    assert!(club.table(game).agreed.contains(&"black.R=Q".into()), "{:?}", club.table(game).agreed);
}
