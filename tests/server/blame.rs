//! Whether a refusal is the fault of an address or of our account shows in what happens to other letters.

use rig::{Act, Stage};

use crate::club::{Club, HOUR, MINUTE};
use crate::letter::{Letter, readers, to};

const TABLE: [&str; 4] = ["anna", "ben", "cleo", "dev"];

fn blamed(club: &Club) -> u32 {
    club.count("addresses WHERE bounced_at IS NOT NULL")
}

fn seconds_left(club: &Club, game: u32) -> u64 {
    club.game(game)["seconds_left"][0].as_u64().unwrap()
}

fn bounce(club: &Club, letter: &Letter, words: &str) {
    let header = format!(
        "From: MAILER-DAEMON@mx.test\r\nSubject: Undelivered Mail\r\nMessage-ID: <{}@mx.test>",
        fastrand::u64(..)
    );
    club.post(format!("{header}\r\n\r\n{words}\r\n\r\nMessage-ID: <{}>\r\n", letter.id).as_bytes());
}

#[test]
#[ignore = "needs faketime: run tests/run"]
fn a_refused_account_is_tried_gently_blames_nobody_and_costs_no_time() {
    for (stage, reply) in [
        (Stage::Recipient, "550 5.1.2 Nein"),
        (Stage::Data, "451 Later"),
        (Stage::Body, "554 6.6.0 Hm"),
    ] {
        let club = Club::of_four();
        let game = club.open_game("four-handed anna ben cleo dev --clock 3d");
        club.serve();
        club.smtp().always(stage, Act::reply(reply));
        for _ in 0..10 {
            club.open_game("four-handed dev cleo ben anna");
        }
        for _ in 0..4 {
            club.serve();
            club.skip(HOUR);
        }
        assert!(club.count("letters WHERE status = 'waiting' AND tries > 0") <= 12, "{reply}");
        assert!(club.problems().contains(&"sending_down".into()));
        assert!(club.ok("queue list").contains(reply));

        club.smtp().mend();
        let letters = club.serve();
        assert_eq!(letters.iter().filter(|letter| letter.to != "sec").count(), 40, "{reply}");
        assert!(letters.iter().any(|letter| letter.to == "sec" && letter.says(reply)));
        assert!(blamed(&club) == 0 && seconds_left(&club, game) > 71 * HOUR);
        club.assert_healthy();
    }
}

#[test]
#[ignore = "needs faketime: run tests/run"]
fn a_limit_that_is_met_at_the_last_letter_is_not_laid_to_its_reader() {
    let club = Club::of_four();
    club.smtp().refuse("ben@club.test", "550 No more today");
    club.smtp().refuse("sec@club.test", "550 No more today");
    club.chess();
    club.smtp().mend();
    club.skip(HOUR);
    let letters = club.serve();
    assert!(readers(&letters).contains(&"ben") && blamed(&club) == 0);
    assert!(!letters.iter().any(|letter| letter.says("could not be delivered")));
}

#[test]
fn bad_addresses_side_by_side_hold_up_nobody_and_are_then_blamed() {
    let club = Club::of_four();
    for name in ["anna", "ben"] {
        club.smtp().refuse(&format!("{name}@club.test"), "554 5.7.1 Relay access denied");
    }
    club.open_game("four-handed anna ben cleo dev");
    let letters = club.serve();
    assert!(["cleo", "dev"].iter().all(|name| readers(&letters).contains(name)));
    assert_eq!((blamed(&club), club.problems()), (2, vec!["failed_letters".into()]));
}

#[test]
fn a_refusal_with_nothing_to_compare_it_with_fails_no_letter() {
    let club = Club::of_four();
    club.smtp().always(Stage::Recipient, Act::reply("550 5.1.1 No such user"));
    club.ok("player invite Zed zed@elsewhere.test");
    club.serve();
    assert_eq!(club.count("letters WHERE status = 'waiting'"), 1);
}

#[test]
#[ignore = "needs faketime: run tests/run"]
fn a_provider_that_will_not_relay_does_not_get_outsiders_blamed() {
    let club = Club::of_four();
    for name in ["Xia", "Yves"] {
        club.ok(&format!("player add {name} {name}@elsewhere.test"));
    }
    club.open_game("chess xia yves");
    club.serve();
    club.skip(HOUR);
    for name in ["xia", "yves"] {
        club.smtp().refuse(&format!("{name}@elsewhere.test"), "550 5.1.2 Relay not allowed");
    }
    club.open_game("four-handed xia yves anna ben");
    club.serve();
    assert_eq!((blamed(&club), club.count("letters WHERE status = 'waiting'")), (0, 2));
}

#[test]
#[ignore = "needs faketime: run tests/run"]
fn a_letter_to_our_own_domain_in_its_other_spelling_is_no_proof_of_relaying() {
    let club = Club::new();
    club.edit_config("'games@club.test'", "'games@bücher.test'");
    club.ok("player add Zoe zoe@xn--bcher-kva.test");
    club.ok("player add Xia xia@elsewhere.test");
    club.ok("announce Hello --to Xia");
    club.serve();
    club.skip(HOUR);
    club.smtp().refuse("xia@elsewhere.test", "550 5.1.2 Relay not allowed");
    club.open_game("chess xia zoe");
    club.serve();
    assert_eq!((blamed(&club), club.count("letters WHERE status = 'waiting'")), (0, 1));
}

#[test]
#[ignore = "needs faketime: run tests/run"]
fn a_limit_that_comes_as_bounces_is_waited_out_and_each_player_then_gets_one_current_board() {
    let club = Club::of_four();
    let game = club.open_game("four-handed anna ben cleo dev --clock 3d");
    let mut letters = club.serve();
    letters.extend(club.say_and_serve("anna", game, "h2-h3"));
    for _ in 0..3 {
        letters.iter().for_each(|letter| bounce(&club, letter, "You have reached a limit."));
        club.skip(HOUR);
        letters = club.serve();
    }
    assert_eq!(letters.len(), 1, "only one letter at a time is tried");
    assert!(club.serve().is_empty() && blamed(&club) == 0);

    club.skip(11 * MINUTE);
    letters.extend(club.serve());
    for name in TABLE {
        assert!(
            to(&letters, name).says("h2-h3") && to(&letters, name).says("is a partnership game")
        );
    }
    assert!(club.game(game)["seconds_left"][1].as_u64().unwrap() > 71 * HOUR);
    club.assert_healthy();
}

#[test]
#[ignore = "needs faketime: run tests/run"]
fn a_pause_that_two_dead_addresses_began_ends_once_another_is_tried() {
    let club = Club::of_four();
    club.open_game("chess anna ben");
    let (mut letters, mut pauses) = (club.serve(), Vec::new());
    for _ in 0..6 {
        let dead = letters.iter().filter(|letter| letter.to != "sec");
        dead.for_each(|letter| bounce(&club, letter, "No such user."));
        club.skip(HOUR);
        letters = club.serve();
        pauses.push(club.count("sending_pause"));
    }
    assert!(pauses[0] == 1 && pauses.contains(&0), "{pauses:?}");
}

#[test]
fn two_bounces_beside_letters_that_arrived_are_the_addresses_own() {
    let club = Club::of_four();
    club.open_game("four-handed anna ben cleo dev");
    club.serve()[2..].iter().for_each(|letter| bounce(&club, letter, "552 5.2.2 Aborted"));
    let letters = club.serve();
    assert!(
        letters.len() == 2
            && letters.iter().all(|letter| letter.to == "sec" && letter.says("mailbox full"))
    );
    assert_eq!((blamed(&club), club.problems()), (2, vec!["failed_letters".into()]));
}

#[test]
fn a_bounce_that_names_no_letter_of_ours_counts_for_nothing() {
    let club = Club::of_four();
    club.chess();
    club.post(b"From: MAILER-DAEMON@mx.test\r\nX-Failed-Recipients: anna@club.test\r\nSubject: Undelivered\r\n\r\n550 unknown\r\n");
    assert!(club.serve().is_empty() && blamed(&club) == 0);
}
