use super::*;
use crate::time::{DAY, HOUR};

fn ways(club: &TestClub) -> Vec<String> {
    assert_eq!(club.table(GameId(1)).status(), GameStatus::Playing);
    club.table(GameId(1)).agreed
}

#[test]
fn a_meta_game_is_negotiated_and_played_by_mail() {
    let mut club = TestClub::new();
    let game = club.start("corner meta", &FOUR);
    assert!(club.sent.iter().all(|letter| letter.subject.starts_with("Your say")));
    to(&club.say("Anna", game, "K@a8"), "Anna").must_say("not begun");
    to(&club.say("Anna", game, "propose fW"), "Anna").must_say("not a way of moving");
    assert_eq!(
        readers(&club.say("Anna", game, "propose NN, mKcF")),
        ["anna"],
        "proposals are made at once, unseen"
    );
    club.say("Ben", game, "propose NN\npropose Z");
    club.say("Cleo", game, "pass");
    to(&club.say("Dev", game, "pass"), "Cleo")
        .must_say("Number 7, proposed by Player 1 (Anna) and Player 2 (Ben), is NN");

    // NN has three of four; mKcF has two, which is a tie; Z has one.
    for (name, vote) in
        [("Anna", "vote none"), ("Ben", "vote 8"), ("Cleo", "vote NN"), ("Dev", "vote no")]
    {
        club.say(name, game, vote);
    }
    to(&club.say("Ben", game, "usual"), "Ben").must_say("Player 1's turn");
    to(&club.say("Anna", game, "assign pawn=mKcF"), "Anna").must_say("not on the list");
    to(&club.say("Anna", game, "assign rook=7"), "Ben").must_say("Player 1's rook has the way NN");
    for name in ["Ben", "Cleo", "Dev"] {
        club.say(name, game, "usual");
    }
    club.say("Anna", game, "usual");
    assert_eq!(ways(&club), ["p1.R=NN"]);

    club.play(
        game,
        "R@b7 K@h8 K@a1 K@h1 K@a8 Q@g8 Q@b1 Q@g1 Q@a7 R@h7 R@a2 R@h2 B@b8 R@g7 R@b2 R@g2",
    );
    club.play(game, "b7-d3");
    to(&club.say("Dev", game, "board"), "Dev").must_say("Player 1's rook has the way NN");
    club.play(game, "f6-e6 a3-a4 h3-h4 d3-f4 e6-e5 a4-a5 h4-h5");
    club.play(game, "f4-g6");
    assert_eq!(club.moves(game).len(), 25);
}

#[test]
fn silence_is_a_pass_a_no_and_the_usual_ways() {
    let mut club = TestClub::new();
    let game = club.start("corner meta players=2 proposals=1", &TWO);
    to(&club.say("Anna", game, "propose NN, Z"), "Anna").must_say("at most");
    club.say("Anna", game, "propose NN");
    club.live(4 * 7 * DAY + 20 * HOUR);
    assert_eq!(ways(&club), [""; 0]);
}

#[test]
fn with_admit_all_there_is_no_vote_and_a_veto_puts_an_assignment_back() {
    let mut club = TestClub::new();
    let game = club.start("corner meta players=2 admit-all veto", &TWO);
    club.say("Anna", game, "propose NN");
    club.say("Ben", game, "pass");
    club.say("Anna", game, "assign pawn=7, bishop=7");
    club.say("Ben", game, "usual");
    to(&club.say("Anna", game, "usual"), "Ben")
        .must_say("Number 1: Player 1's pawn has the way NN");
    club.say("Ben", game, "vote against 1");
    assert_eq!(ways(&club), ["p1.B=NN"]);
}

#[test]
fn with_uniform_the_way_with_most_votes_holds_for_all_and_a_tie_keeps_the_usual() {
    let mut club = TestClub::new();
    let game = club.start("corner meta players=2 admit-all uniform", &TWO);
    club.say("Anna", game, "propose NN");
    let stale = club.latest("Anna", game);
    club.say("Ben", game, "pass");
    let mail = club.reply_to(&stale, "Anna", "usual");
    to(&club.receive(&mail), "Anna").must_say("earlier question");
    club.say("Anna", game, "assign rook=7, queen=7");
    club.say("Ben", game, "assign rook=NN");
    assert_eq!(ways(&club), ["p1.R=NN", "p2.R=NN"]);
}

#[test]
fn the_computer_takes_its_part_in_a_negotiation() {
    let mut club = TestClub::new();
    let game = club.start("corner meta players=2", &["computer:easy", "Anna"]);
    club.say("Anna", game, "propose NN");
    club.say("Anna", game, "assign knight=NN");
    club.say("Anna", game, "usual");
    assert_eq!((ways(&club), club.moves(game).len()), (vec!["p2.N=NN".to_owned()], 1));
}

#[test]
fn one_of_four_who_leaves_takes_nobodys_ways_with_him() {
    let mut club = TestClub::new();
    let game = club.start("corner meta admit-all", &FOUR);
    for (name, words) in [
        ("Anna", "propose NN"),
        ("Ben", "pass"),
        ("Cleo", "pass"),
        ("Dev", "pass"),
        ("Anna", "assign rook=7"),
        ("Ben", "resign"),
    ] {
        club.say(name, game, words);
    }
    to(&club.answer("Ben", "yes"), "Cleo")
        .must_say("left the game")
        .must_say("We need your answer");
    for name in ["Cleo", "Dev", "Anna"] {
        club.say(name, game, "usual");
    }
    assert_eq!(
        (ways(&club), club.moves(game)),
        (vec!["p1.R=NN".to_owned()], vec!["p2-out".to_owned()])
    );
}

#[test]
fn the_shared_deadline_does_not_come_forward_when_someone_on_leave_answers() {
    let mut club = TestClub::new();
    let game = club.start("corner meta", &FOUR);
    club.say("Anna", game, "leave 14 days");
    let deadline = club.table(game).deadline();
    club.live(9 * DAY);
    club.say("Anna", game, "propose NN");
    assert_eq!(club.table(game).deadline(), deadline);
}

#[test]
fn a_member_who_resigned_in_the_negotiation_leaves_no_seat_to_offer() {
    let mut club = TestClub::new();
    let game = club.start("corner meta", &FOUR);
    for words in ["resign", "stop"] {
        club.say("Ben", game, words);
        club.answer("Ben", "yes");
    }
    club.rule(game, crate::game::Ruling::Time(crate::chess::rules::Seat::new(0), DAY));
    assert!(!club.table(game).is_paused());
}
