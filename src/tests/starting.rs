use super::*;
use crate::chess::variants::testing::vectors;
use crate::club::secretary;
use crate::game::Clock;
use crate::time::{DAY, HOUR};

#[test]
fn four_strangers_go_from_join_to_a_finished_game_by_mail_alone() {
    let mut club = TestClub::empty("signup = \"open\"");
    for name in FOUR {
        to(&club.fresh(name, &format!("join {name}"), ""), name).must_say("reply \"yes\"");
        to(&club.answer(name, "yes"), name).must_say("Welcome");
    }
    to(&club.answer("Anna", "seek four-handed 3d"), "Anna").must_say("3 seats are still free");
    for name in ["Ben", "Cleo", "Dev"] {
        to(&club.answer(name, "tables"), name).must_say("\"sit 1\"");
        club.answer(name, "sit 1");
    }
    let is_won = |vector: &crate::chess::variants::testing::Vector| {
        vector.positions.last().unwrap().winners.is_some()
    };
    let vector = vectors("four-handed")
        .into_iter()
        .filter(is_won)
        .min_by_key(|vector| vector.moves.len())
        .unwrap();
    to(&club.play(GameId(1), &vector.moves.join(" ")), "Anna").must_say("The ratings:");
    assert_eq!(club.table(GameId(1)).status(), GameStatus::Over);
}

#[test]
fn a_club_by_invitation_admits_only_the_invited() {
    let mut club = TestClub::new();
    let letters = club.fresh("Zoe", "", "join Zoe");
    to(&letters, "Zoe").must_say("by invitation");
    to(&letters, "secretary").must_say("would like to join");
    club.decide(|tx| secretary::invite(tx, "Zoe Smith", "zoe@club.test", None));
    let invitation = club.serve().remove(0);
    let passed_on = club.reply_to(&invitation, "Mallory", "yes");
    club.receive(&passed_on);
    assert!(club.store.player_named("Zoe Smith").unwrap().is_none());
    to(&club.answer("Zoe", "yes"), "Zoe").must_say("Welcome");
    club.say_to_club("Anna", "challenge chess Zoe");
    to(&club.say("Zoe", GameId(1), "yes"), "Anna").must_say("Black is Zoe Smith");
}

#[test]
fn a_name_that_is_taken_cannot_be_joined_under() {
    let mut club = TestClub::with("signup = \"open\"");
    to(&club.fresh("Zoe", "", "join anna"), "Zoe").must_say("is taken");
}

#[test]
fn a_challenge_starts_when_all_have_said_yes_on_its_own_terms() {
    let mut club = TestClub::new();
    let letters = club.say_to_club(
        "Anna",
        "challenge corner Ben, me, Cleo and Dev king-race --clock 10/50d grace=0d",
    );
    to(&letters, "Cleo")
        .must_say("Will you play?")
        .must_say("50 days for every 10 moves")
        .must_say("king-race");
    club.say("Cleo", GameId(1), "yes");
    club.say("Dev", GameId(1), "Yes!");
    assert_eq!(club.table(GameId(1)).status(), GameStatus::Inviting);
    assert!(to(&club.say("Ben", GameId(1), "accept"), "Ben").subject.starts_with("Your move"));
    assert_eq!(
        club.table(GameId(1)).setup.control.clock,
        Clock::Periods { moves: 10, time: 50 * DAY }
    );
}

#[test]
fn a_challenge_is_called_off_by_one_no_or_expires_with_notice() {
    let mut club = TestClub::new();
    club.say_to_club("Anna", "challenge chess Ben");
    to(&club.say("Ben", GameId(1), "no"), "Anna").must_say("declined");
    club.say_to_club("Anna", "challenge chess Cleo");
    let letters = club.live(7 * DAY + HOUR);
    assert!(letters.iter().any(|letter| letter.to == "cleo" && letter.says("reminder")));
    assert_eq!(letters.iter().filter(|letter| letter.says("the game is off")).count(), 2);
    to(&club.say("Cleo", GameId(2), "yes"), "Cleo").must_say("over");
    assert_eq!(
        [club.table(GameId(1)).status(), club.table(GameId(2)).status()],
        [GameStatus::Cancelled; 2]
    );
}

#[test]
fn a_bad_challenge_says_what_is_wrong_and_makes_no_game() {
    let mut club = TestClub::new();
    let refusals = [
        ("challenge chess Nobody", "\"Nobody\" is neither"),
        ("challenge four-handed Ben", "for 4 players, not 2"),
        ("challenge chess Ben 3x", "not a clock"),
        ("challenge chess Ben on-timeout=partner", "no partners"),
        ("challenge four-handed Ben Ben Cleo", "two seats"),
        ("sit 9", "no table 9"),
    ];
    for (line, why) in refusals {
        to(&club.say_to_club("Anna", line), "Anna").must_say(why);
    }
    assert!(club.store.all_games().unwrap().is_empty());
}

#[test]
fn a_player_can_get_up_from_an_open_table() {
    let mut club = TestClub::new();
    club.say_to_club("Anna", "seek vierschach");
    club.say_to_club("Ben", "sit 1");
    let letters = club.say("Ben", GameId(1), "decline");
    to(&letters, "Anna").must_say("Ben left the table");
    to(&letters, "Ben").must_say("You have left table 1");
    assert_eq!(club.table(GameId(1)).free_seats().len(), 3);
}

#[test]
fn a_challenge_in_a_fresh_mail_is_confirmed_first() {
    let mut club = TestClub::new();
    assert_eq!(readers(&club.fresh("Anna", "challenge chess Ben", "")), ["anna"]);
    assert_eq!(readers(&club.answer("Anna", "yes")), ["ben", "anna"]);
}

#[test]
fn a_resignation_beside_a_challenge_stays_with_its_own_game() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    club.fresh("Anna", "", "challenge chess computer:easy\nresign");
    club.answer("Anna", "yes");
    assert_eq!(
        (club.winners(game), club.table(GameId(2)).status()),
        (Some(vec![1]), GameStatus::Playing)
    );
}
