//! Guests, the list of members, watching a game, and a player's notebook.

use crate::club::secretary::{self, departures};
use crate::ids::GameId;
use crate::tests::{FOOLS_MATE, FOUR, TWO, TestClub, readers, to};

#[test]
fn a_guest_plays_his_own_games_unrated_and_has_no_part_in_the_club() {
    let mut club = TestClub::new();
    club.decide(|tx| secretary::make_guest(tx, "Ben"));
    let game = club.start("chess", &TWO);
    club.latest("Ben", game).must_say("The game is not rated.");
    club.play(game, FOOLS_MATE);
    assert!(club.store.ratings("chess").unwrap().is_empty());
    club.say("Anna", game, "rematch")[0].must_say("Ben is a guest");
    club.say_to_club("Cleo", "challenge chess Ben")[0].must_say("Ben is a guest");
    club.say_to_club("Ben", "seek chess")[0].must_say("You are a guest");
    let list = club.say_to_club("Cleo", "members").remove(0);
    list.must_say("- Anna, who plays Chess. - Dev, who has not played yet.");
    assert!(!list.says("Ben"));

    club.decide(|tx| secretary::add_player(tx, "Ben", "ben@club.test"));
    club.say_to_club("Cleo", "members")[0].must_say("Ben, who plays Chess.");
}

#[test]
fn a_challenge_can_be_unrated_and_have_its_seats_drawn() {
    let mut club = TestClub::new();
    let mut whites = std::collections::BTreeSet::new();
    for game in (1..=18).map(GameId) {
        let letters = club.say_to_club("Anna", "challenge chess Ben unrated random");
        to(&letters, "Ben").must_say("The game is not rated.");
        club.say("Ben", game, "yes");
        whites.insert(club.name_on_move(game));
    }
    assert_eq!(whites.len(), 2);
    club.play(GameId(1), FOOLS_MATE);
    assert!(club.store.ratings("chess").unwrap().is_empty());
}

#[test]
fn a_watcher_gets_the_board_once_a_round_without_the_talk_while_the_players_publish() {
    let mut club = TestClub::new();
    let game = club.start("vierschach", &FOUR);
    assert_eq!(readers(&club.say_to_club("Eve", "watch 1")), ["eve", "eve"]);
    let before = club.sent.len();
    club.say("Anna", game, "g2-g4\nsay: a secret plan");
    club.play(game, "g13-g11 b7-c7 n7-m7 h2-h3");
    let his = Vec::from_iter(club.sent[before..].iter().filter(|it| it.to == "eve"));
    assert_eq!(his.len(), 1);
    assert!(!his[0].must_say("g2-g4").must_say("n7-m7").must_say("unwatch 1").says("secret"));

    club.say("Ben", game, "set publish off");
    assert!(!readers(&club.play(game, "h13-h12 b8-c8 n8-m8")).contains(&"eve"));
    club.say_to_club("Eve", "watch 1")[0].must_say("cannot be watched");
    club.say_to_club("Eve", "unwatch 1")[0].must_say("You are not watching game 1.");
}

#[test]
fn a_note_comes_back_in_its_writers_turn_letters_alone_and_is_erased_with_him() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    let before = club.sent.len();
    club.say("Anna", game, "e4\nNote watch the long diagonal");
    to(&club.play(game, "e5"), "Anna").must_say("| watch the long diagonal");
    club.live(2 * crate::time::DAY);
    assert!(club.sent[before..].iter().all(|it| it.to == "anna" || !it.says("diagonal")));
    club.say("Anna", game, "Nf3\nnote clear");
    assert!(!to(&club.play(game, "Nc6"), "Anna").says("diagonal"));

    club.say("Anna", game, "note: the pin");
    club.say_to_club("Cleo", "watch 1");
    let [anna, cleo] = ["Anna", "Cleo"].map(|it| club.store.player_named(it).unwrap().unwrap().id);
    assert_eq!(club.store.notebook(game, anna).unwrap(), ["the pin"]);
    club.decide(|tx| departures::forget(tx, "Cleo"));
    assert!(club.store.watched_by(cleo).unwrap().is_empty());
    club.decide(|tx| departures::forget(tx, "Anna"));
    assert!(club.store.notebook(game, anna).unwrap().is_empty());
}

#[test]
fn a_guest_who_has_left_cannot_come_back_as_a_member_by_himself() {
    let mut club = TestClub::new();
    club.decide(|tx| secretary::make_guest(tx, "Ben"));
    club.say_to_club("Ben", "stop");
    club.answer("Ben", "yes");
    to(&club.fresh("Ben", "", "join Ben"), "secretary").must_say("ben@club.test");
    club.answer("Ben", "yes");
    assert!(!club.member("Ben").is_member());
}
