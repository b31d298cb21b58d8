//! The operator's other commands, and pruning.

use rig::{Act, Stage};

use crate::club::{Club, DAY};
use crate::letter::{readers, to};

fn bounce_the_first_letter(club: &Club) {
    let returned = &club.smtp().accepted()[0].raw;
    let head = "Return-Path: <>\r\nFrom: MAILER-DAEMON@club.test\r\nSubject: Undelivered Mail\r\n\
                Content-Type: multipart/report; report-type=delivery-status; boundary=cut\r\n\r\n\
                --cut\r\nContent-Type: message/delivery-status\r\n\r\nReporting-MTA: dns; club.test\r\n\r\n\
                Final-Recipient: rfc822; anna@club.test\r\nAction: failed\r\nStatus: 5.2.2\r\n\r\n\
                --cut\r\nContent-Type: message/rfc822\r\n\r\n";
    club.post(&[head.as_bytes(), returned, b"\r\n--cut--\r\n"].concat());
}

#[test]
fn a_turn_letter_that_bounces_before_it_is_known_to_have_gone_still_starts_the_clock() {
    let club = Club::new();
    club.smtp().once(Stage::Body, Act::HangUp);
    club.chess();
    assert_eq!(club.count("games WHERE lapse_at IS NOT NULL"), 0);
    bounce_the_first_letter(&club);
    club.serve();
    assert_eq!(club.count("games WHERE lapse_at IS NOT NULL"), 1);
}

#[test]
fn a_bounce_shows_in_the_queue_and_a_retry_sends_a_fresh_board() {
    let club = Club::new();
    let game = club.chess();
    bounce_the_first_letter(&club);
    assert_eq!(readers(&club.serve()), ["sec"]);
    assert_eq!(club.problems(), ["failed_letters"]);
    assert!(club.ok("queue list").contains("bounced"));

    assert!(club.refused("queue drop letter 1 2").contains("Letter 2 has already been sent"));
    assert!(club.refused("queue retry mail 1").contains("not parked"));
    assert!(club.refused("queue drop mail 99").contains("There is no mail 99"));
    assert_eq!(club.run("queue drop letter").code, Some(2));

    club.ok("queue retry letter 1");
    assert!(to(&club.serve(), "anna").is_a_call());
    club.say_and_serve("anna", game, "e4");
    assert_eq!(club.moves(game), ["e2-e4"]);
    assert!(club.ok("status").starts_with("Healthy."));
}

#[test]
#[ignore = "needs faketime: run tests/run"]
fn old_mail_is_pruned_unless_a_case_needs_it_and_is_still_known_if_it_comes_again() {
    let club = Club::new();
    club.set("", "keep_mail_days = 2\noutage_hours = 100");
    let (plain, disputed) = (club.chess(), club.chess());
    let first = club.say("anna", plain, "e4");
    club.say_and_serve("anna", disputed, "dispute The board is wrong.");
    club.skip(3 * DAY);
    club.serve();
    assert!(club.refused("mail show 1").contains("no longer kept"));
    assert!(club.ok("mail show 2").contains("The board is wrong."));
    club.post(&first);
    assert!(club.serve().is_empty());
}

#[test]
fn completions_and_the_manual_need_no_config_and_know_the_commands() {
    let club = Club::new();
    for shell in ["bash", "zsh", "fish"] {
        assert!(
            club.ok(&format!("completions {shell} --config missing.toml")).contains("takeback")
        );
    }
    let page = club.ok("man --config missing.toml");
    assert!(page.contains(".TH fourpost 1") && page.contains("doctor"));
    club.ok("man --into man1");
    assert!(club.path("man1/fourpost-queue-retry.1").is_file());
}
