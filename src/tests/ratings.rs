use super::*;
use crate::chess::rules::Seat;
use crate::game::Ruling;
use crate::time::HOUR;

/// To one decimal place, in order of name.
fn ratings(club: &TestClub, game: &str) -> String {
    let mut list = crate::club::games::ratings::list(&club.store, game).unwrap();
    list.sort_by(|a, b| a.name.cmp(&b.name));
    list.iter().map(|row| format!("{} {:.1}", row.name, row.rating)).collect::<Vec<_>>().join(", ")
}

fn won(club: &mut TestClub, game: &str, names: &[&str], winners: &[usize]) -> GameId {
    let game = club.start(game, names);
    club.skip(HOUR);
    club.rule(game, Ruling::Result(winners.iter().copied().map(Seat::new).collect()));
    game
}

#[test]
fn the_final_letter_gives_each_players_change() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    to(&club.play(game, FOOLS_MATE), "Anna")
        .must_say("Anna goes from 1500 to 1484 (-16)")
        .must_say("Ben goes from 1500 to 1516 (+16)");
    to(&club.say("Anna", game, "ratings"), "Anna")
        .must_say("No. 1: Ben is rated 1516 after 1 game; 100% of moves on time");
}

#[test]
fn teams_are_rated_mean_against_mean() {
    let mut club = TestClub::new();
    won(&mut club, "four-handed", &FOUR, &[0, 2]);
    // Anna and Eve average 1508 against 1484, and so expect 1 / (1 + 10^(-24/400)) = 0.5345.
    won(&mut club, "four-handed", &["Anna", "Ben", "Eve", "Dev"], &[]);
    assert_eq!(
        ratings(&club, "four-handed"),
        "Anna 1514.9, Ben 1485.1, Cleo 1516.0, Dev 1485.1, Eve 1498.9"
    );
}

#[test]
fn the_winner_of_four_beats_each_of_the_others_at_a_third_of_k() {
    let mut club = TestClub::new();
    won(&mut club, "corner", &FOUR, &[2]);
    assert_eq!(ratings(&club, "corner"), "Anna 1494.7, Ben 1494.7, Cleo 1516.0, Dev 1494.7");
}

#[test]
fn reversing_an_early_result_works_out_the_later_games_again() {
    let mut club = TestClub::new();
    let first = won(&mut club, "chess", &TWO, &[0]);
    won(&mut club, "chess", &TWO, &[0]);
    assert_eq!(ratings(&club, "chess"), "Anna 1530.5, Ben 1469.5");
    club.rule(first, Ruling::Reverse(1));
    assert_eq!(ratings(&club, "chess"), "Anna 1516.0, Ben 1484.0");
}

#[test]
fn the_partner_of_someone_who_vanished_is_not_rated() {
    let mut club = TestClub::new();
    club.start_on("four-handed", &FOUR, strict("3d", OnTimeout::Forfeit));
    club.live(73 * HOUR);
    assert_eq!(ratings(&club, "four-handed"), "Anna 1484.0, Ben 1516.0, Dev 1516.0");
    assert_eq!(
        crate::club::games::ratings::list(&club.store, "four-handed").unwrap()[2].percent_on_time,
        Some(0)
    );
}

#[test]
fn a_forfeit_that_the_arbiter_overturns_is_rated_as_usual_until_that_is_reversed() {
    let mut club = TestClub::new();
    club.start_on("four-handed", &FOUR, strict("3d", OnTimeout::Forfeit));
    club.live(73 * HOUR);
    club.rule(GameId(1), Ruling::Result(vec![Seat::new(0), Seat::new(2)]));
    assert_eq!(ratings(&club, "four-handed"), "Anna 1516.0, Ben 1484.0, Cleo 1516.0, Dev 1484.0");
    club.rule(GameId(1), Ruling::Reverse(1));
    assert_eq!(ratings(&club, "four-handed"), "Anna 1484.0, Ben 1516.0, Dev 1516.0");
}

#[test]
fn a_substitutes_time_out_does_not_count_against_the_player_whom_he_replaced() {
    let mut club = TestClub::new();
    let (game, eve) = (club.three_days(), club.member("Eve").id);
    club.rule(game, Ruling::Substitute(Seat::new(0), crate::game::Holder::Player(eve)));
    club.live(8 * 24 * HOUR);
    assert_eq!(club.winners(game), Some(vec![1]));
    assert_eq!(ratings(&club, "chess"), "Ben 1516.0");
}

#[test]
fn a_player_whom_a_ruling_brings_back_is_rated_as_usual() {
    let mut club = TestClub::new();
    let game = club.start_on("chess", &TWO, strict("3d", OnTimeout::Substitute));
    club.live(73 * HOUR);
    club.say_to_club("Eve", "sit 1");
    let anna = crate::game::Holder::Player(club.member("Anna").id);
    club.rule(game, Ruling::Substitute(Seat::new(0), anna));
    club.say("Ben", game, "resign");
    club.answer("Ben", "yes");
    assert_eq!(ratings(&club, "chess"), "Anna 1516.0, Ben 1484.0");
}

#[test]
fn reversing_a_second_substitution_blames_nobody() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    for name in ["Cleo", "Dev"] {
        let holder = crate::game::Holder::Player(club.member(name).id);
        club.rule(game, Ruling::Substitute(Seat::new(0), holder));
    }
    club.rule(game, Ruling::Reverse(2));
    club.rule(game, Ruling::Result(vec![Seat::new(0)]));
    assert_eq!(ratings(&club, "chess"), "Ben 1484.0");
}

#[test]
fn a_forfeit_is_forgotten_when_the_game_is_reopened_after_another_result() {
    let mut club = TestClub::new();
    let game = club.three_days();
    club.live(6 * 24 * HOUR);
    assert_eq!(club.winners(game), Some(vec![1]));
    club.rule(game, Ruling::Result(Vec::new()));
    club.rule(game, Ruling::Reopen);
    club.play(game, "e4");
    club.say("Ben", game, "resign");
    club.answer("Ben", "yes");
    assert_eq!(ratings(&club, "chess"), "Anna 1516.0, Ben 1484.0");
}
