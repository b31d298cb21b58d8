//! Closing a season, and the results that come after.

use super::*;

#[test]
fn closing_starts_no_more_games_but_those_being_played_still_count() {
    let mut club = TestClub::new();
    open(&mut club, "chess", &FOUR, limited(1));
    club.play(GameId(1), WHITE_WINS);
    let letters = close(&mut club);
    assert_eq!(readers(&letters), ["anna", "ben", "cleo", "dev"]);
    assert!(
        !letters[0]
            .must_say("1 of 6 games over, 1 still to be decided, 4 never started")
            .says("final")
    );
    assert!(close(&mut club).is_empty());

    let letters = club_letters(&club.rule(GameId(2), win_for(&[1])));
    assert!(live(&club).is_empty() && table(&club).is_final());
    assert_eq!(ranking(&club), ["1 Anna 1", "1 Cleo 1", "3 Ben 0", "3 Dev 0"]);
    to(&letters, "Anna").must_say("the result of game 2. The final table of \"Spring\"");
}

#[test]
fn a_result_changed_after_the_close_amends_the_final_table() {
    let mut club = TestClub::new();
    open(&mut club, "chess", &["Anna", "Ben"], Choices::default());
    club.play(GameId(1), WHITE_WINS);
    to(&close(&mut club), "Ben").must_say("No. 1: Anna, 1 point");

    assert!(club_letters(&club.rule(GameId(1), Ruling::TakeBack(1))).is_empty());
    assert!(!table(&club).is_final());
    to(&club_letters(&club.rule(GameId(1), win_for(&[1]))), "Anna").must_say("No. 1: Ben, 1 point");
}

#[test]
fn a_game_outside_the_season_changes_nothing_in_it() {
    let mut club = TestClub::new();
    open(&mut club, "chess", &["Anna", "Ben"], Choices::default());
    let friendly = club.start("chess", &["Anna", "Ben"]);
    club.play(friendly, WHITE_WINS);
    assert_eq!(ranking(&club), ["1 Anna 0", "1 Ben 0"]);
}
