//! A letter is sent at least once, or the operator can see that it failed.

use std::fs;

use chrono::DateTime;
use rig::{Act, Stage};
use serde_json::Value;

use crate::club::{Club, DAY, HOUR, MINUTE};
use crate::letter::{readers, to};

fn listed(club: &Club, what: &str) -> Vec<Value> {
    serde_json::from_value(club.json("queue list")[what].take()).unwrap()
}

fn with_a_login(club: &Club, password: &str) {
    fs::write(club.path("password"), password).unwrap();
    club.set("smtp", "password_file = 'password'");
}

#[test]
fn a_refusal_before_the_recipient_is_named_pauses_the_queue_and_fails_no_letter() {
    let club = Club::new();
    with_a_login(&club, "secret");
    club.open_game("chess anna ben");
    for stage in [Stage::Greeting, Stage::Hello, Stage::Auth, Stage::Mail] {
        for act in [Act::reply("451 4.3.0 Not now"), Act::reply("554 5.7.0 No"), Act::HangUp] {
            fs::write(club.path("password"), format!("secret for {stage:?} {act:?}")).unwrap();
            club.smtp().always(stage, act.clone());
            assert!(club.serve().is_empty());
            assert_eq!(
                club.count("letters WHERE status = 'waiting' AND tries = 0"),
                2,
                "{stage:?} {act:?}"
            );
            club.smtp().mend();
        }
    }
    assert_eq!(club.problems(), ["sending_down"]);
    assert_eq!(readers(&club.serve()), ["anna", "ben"]);
    club.assert_healthy();
}

#[test]
fn from_the_recipient_on_a_4xx_puts_off_and_a_5xx_fails_that_letter_alone() {
    let club = Club::new();
    for stage in [Stage::Recipient, Stage::Data, Stage::Body] {
        for (reply, list) in
            [("451 4.3.0 Not now", "deferred_letters"), ("550 5.7.1 No", "failed_letters")]
        {
            club.open_game("chess anna ben");
            club.smtp().once(stage, Act::reply(reply));
            let letters = club.serve();
            assert!(!readers(&letters).contains(&"anna") && !to(&letters, "ben").is_a_call());
            let held = listed(&club, list);
            assert!(
                held.len() == 1 && held[0]["problem"].as_str().unwrap().contains(reply),
                "{held:?}"
            );
            assert_eq!(club.problems().is_empty(), list == "deferred_letters");

            club.ok(&format!("queue retry letter {}", held[0]["id"]));
            assert!(to(&club.serve(), "anna").is_a_call());
        }
    }
    club.assert_healthy();
}

#[test]
fn a_refused_login_is_not_tried_again_until_doctor_finds_that_it_works() {
    let club = Club::new();
    with_a_login(&club, "secret");
    club.open_game("chess anna ben");
    club.smtp().once(Stage::Auth, Act::reply("535 5.7.8 No"));
    assert!(club.serve().is_empty() && club.serve().is_empty());
    assert_eq!(club.problems(), ["login_refused", "sending_down"]);
    club.run("doctor --wait 1");
    assert!(readers(&club.serve()).ends_with(&["anna", "ben"]));
    club.assert_healthy();
}

#[test]
fn a_wrong_password_stays_out_of_the_log_and_the_daemon_goes_on_once_it_is_mended() {
    let club = Club::new();
    with_a_login(&club, "knight-takes-queen");
    club.smtp().always(Stage::Auth, Act::reply("535 5.7.8 knight-takes-queen is wrong"));
    let daemon = club.daemon();
    club.open_game("chess anna ben");
    daemon.await_log("was refused");
    club.smtp().mend();
    fs::write(club.path("password"), "another").unwrap();
    assert_eq!(readers(&club.await_news(2)), ["anna", "ben"]);
    assert!(!daemon.stop().contains("knight-takes-queen"));
    club.assert_healthy();
}

#[test]
#[ignore = "needs faketime: run tests/run"]
fn a_letter_whose_reply_was_lost_goes_again_with_the_same_bytes() {
    let club = Club::new();
    club.smtp().once(Stage::Body, Act::HangUp);
    club.chess();
    club.skip(2 * MINUTE);
    assert_eq!(readers(&club.serve()), ["anna"]);
    let accepted = club.smtp().accepted();
    assert!(accepted.len() == 3 && accepted[0] == accepted[2]);
}

#[test]
#[ignore = "needs faketime: run tests/run"]
fn a_refused_address_is_tried_at_least_hourly_for_five_days_and_holds_up_nobody_else() {
    let club = Club::new();
    club.take_round_trip_as_proven();
    club.smtp().refuse("ben@club.test", "452 4.2.2 Mailbox full");
    let game = club.chess();
    assert_eq!(readers(&club.say_and_serve("anna", game, "e4")), ["anna"]);
    for tries in 2..=9 {
        club.skip(HOUR + 1);
        club.serve();
        assert_eq!(listed(&club, "deferred_letters")[0]["tries"], tries);
    }
    club.serve();
    assert_eq!(listed(&club, "deferred_letters")[0]["tries"], 9);
    assert_eq!(club.problems(), ["letters_waiting"]);

    club.skip(4 * DAY);
    club.serve();
    assert!(listed(&club, "failed_letters").is_empty());
    club.skip(DAY);
    assert!(to(&club.serve(), "sec").says("ben@club.test could not be delivered"));
    club.skip(HOUR + 1);
    club.serve();
    assert_eq!(listed(&club, "failed_letters").len(), 2);
    assert_eq!(club.problems(), ["failed_letters"]);
    club.ok("queue drop letter --all");
    club.assert_healthy();
}

#[test]
#[ignore = "needs faketime: run tests/run"]
fn a_long_outage_fails_no_letter_costs_no_time_and_is_reported_when_it_ends() {
    let club = Club::new();
    club.set("", "outage_hours = 100");
    let game = club.open_game("chess anna ben --clock 3d --grace 0d");
    club.serve();
    let deadline =
        || DateTime::parse_from_rfc3339(club.game(game)["deadline"].as_str().unwrap()).unwrap();
    let before = deadline();
    club.smtp().always(Stage::Auth, Act::reply("535 5.7.8 No"));
    with_a_login(&club, "secret");
    club.say_and_serve("anna", game, "board");
    for _ in 0..3 {
        club.skip(3 * DAY);
        club.serve();
    }
    assert_eq!(club.problems(), ["login_refused", "sending_down", "letters_waiting"]);
    club.smtp().mend();
    club.skip(HOUR);
    assert!(to(&club.serve(), "sec").says("No letter could be sent from"));
    assert!((deadline() - before).num_days() >= 9);
    club.assert_healthy();
}

#[test]
fn a_failed_letter_to_someone_who_is_not_a_member_reaches_the_operator() {
    let club = Club::new();
    club.chess();
    club.smtp().refuse("zed@club.test", "550 5.1.1 No such user");
    club.post(b"From: zed@club.test\r\nTo: games@club.test\r\nSubject: hello\r\n\r\nhelp\r\n");
    assert!(to(&club.serve(), "sec").says("not a member, has failed: SMTP server"));
    assert_eq!(club.problems(), ["failed_letters"]);
}

#[test]
fn the_operator_hears_whose_invitation_failed_and_sees_who_has_not_answered() {
    let club = Club::new();
    club.chess();
    club.smtp().refuse("zed@club.test", "550 5.1.1 No such user");
    club.ok("player invite Zed zed@club.test");
    assert!(
        to(&club.serve(), "sec").says("A letter to Zed at zed@club.test could not be delivered")
    );
    assert!(club.ok("player list").contains("Zed <zed@club.test> is invited"));
    club.ok("player add Zed zed@club.test");
    assert!(!club.ok("player list").contains("is invited"));
}

#[test]
#[ignore = "needs Exim: run tests/run"]
fn exim_delivers_every_letter_of_a_burst_without_a_queue_run() {
    let (club, exim) = (Club::new(), rig::Exim::start());
    club.edit_config(&format!("port = {}", club.smtp().port()), &format!("port = {}", exim.port));
    (0..24).for_each(|_| _ = club.open_game("chess anna ben"));
    club.ok("serve --once");
    rig::eventually("Exim has delivered all 48", || exim.delivered() == 48);
}

#[test]
fn a_recipient_who_is_met_with_silence_is_tried_again_on_a_connection_of_her_own() {
    let club = Club::new();
    club.open_game("chess anna ben");
    club.smtp().once(Stage::Recipient, Act::Silence);
    let letters = club.serve();
    assert!(to(&letters, "anna").is_a_call() && letters.len() == 2);
    assert!(club.smtp().connections() >= 3, "her letter had no connection of its own");
    club.assert_healthy();
}
