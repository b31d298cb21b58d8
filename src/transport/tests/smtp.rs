//! Sending, and who is blamed when it fails.

use std::fs;

use rig::{Accepted, Act, PASSWORD, Proxy, ScriptedSmtp, Stage};

use super::*;

const ANN: &str = "ann@club.test";
const BOB: &str = "bob@club.test";

fn courier_at(port: u16) -> Box<dyn Courier> {
    let secret = Some(Secret::Env("PATH".to_owned()));
    let timeouts = Timeouts { recipient: BRIEF, accept: BRIEF, kept: BRIEF, ..Timeouts::default() };
    courier(&Outgoing::Smtp(Account { secret, timeouts, ..account(port) }))
}

fn verdict(result: Result<(), SendError>) -> &'static str {
    match result {
        Ok(()) => "sent",
        Err(SendError::Down(_)) => "down",
        Err(SendError::Later(_)) => "later",
        Err(SendError::Slow(_)) => "slow",
        Err(SendError::Never(_)) => "never",
        Err(SendError::Unknown(_)) => "unknown",
    }
}

/// What becomes of a first letter that meets the fault. The next letter must go.
#[track_caller]
fn meeting(stage: Stage, act: Act) -> &'static str {
    let server = ScriptedSmtp::start();
    let mut courier = courier_at(server.port());
    server.once(stage, act);
    let first = courier.send(CLUB, ANN, &mail("e4"));
    courier.send(CLUB, BOB, &mail("e5")).unwrap();
    assert_eq!(server.accepted().last().unwrap().to, BOB);
    verdict(first)
}

#[test]
fn letters_go_unchanged_over_one_connection_made_when_needed() {
    let server = ScriptedSmtp::start();
    let mut courier = courier(&Outgoing::Smtp(account(server.port())));
    assert_eq!(server.connections(), 0);
    let raw = mail(".\r\n..\r\nGrüße");
    (0..3).for_each(|_| courier.send(CLUB, ANN, &raw).unwrap());
    assert_eq!(server.accepted(), vec![Accepted { from: CLUB.into(), to: ANN.into(), raw }; 3]);
    assert_eq!(server.connections(), 1);
}

#[test]
fn before_the_recipient_is_named_no_letter_is_at_fault() {
    for stage in [Stage::Greeting, Stage::Hello, Stage::Auth, Stage::Mail] {
        for act in
            [Act::reply("451 4.3.0 Busy"), Act::reply("554 5.0.0 No"), Act::reply("?"), Act::HangUp]
        {
            assert_eq!(meeting(stage, act.clone()), "down", "{stage:?} {act:?}");
        }
    }
}

#[test]
fn from_the_recipient_on_a_refusal_is_the_letters_own() {
    for stage in [Stage::Recipient, Stage::Data, Stage::Body] {
        assert_eq!(meeting(stage, Act::reply("451 4.2.0 Try later")), "later");
        assert_eq!(meeting(stage, Act::reply("550 5.1.1 No such user")), "never");
        assert_eq!(
            meeting(stage, Act::reply("552 5.2.2 Quota exceeded (mailbox is full)")),
            "never"
        );
    }
    assert_eq!(meeting(Stage::Recipient, Act::Reply(b"550 Bo\xeete inconnue".into())), "later");
    let relayed =
        "550 5.1.1 Recipient address rejected: undeliverable address: Relay access denied";
    assert_eq!(meeting(Stage::Recipient, Act::reply(relayed)), "never");
}

#[test]
fn only_the_code_of_a_refusal_counts_and_trouble_with_the_login_is_never_final() {
    for stage in [Stage::Recipient, Stage::Data, Stage::Body] {
        assert_eq!(meeting(stage, Act::reply("421 4.3.2 Shutting down")), "later");
        assert_eq!(meeting(stage, Act::reply("530 5.7.0 Authentication required")), "later");
        assert_eq!(meeting(stage, Act::reply("554 5.7.1 Relay access denied")), "never");
    }
}

#[test]
fn a_reply_lost_after_data_is_unknown_and_not_sent_again_unasked() {
    for act in [Act::HangUp, Act::Silence] {
        let server = ScriptedSmtp::start();
        let mut courier = courier_at(server.port());
        courier.send(CLUB, BOB, &mail("e4")).unwrap();
        server.once(Stage::Body, act);
        assert_eq!(verdict(courier.send(CLUB, ANN, &mail("e4"))), "unknown");
        assert_eq!(server.accepted().len(), 2);
        courier.send(CLUB, ANN, &mail("e4")).unwrap();
        assert_eq!(server.accepted()[1], server.accepted()[2]);
    }
}

#[test]
fn a_kept_connection_that_has_died_is_replaced_without_a_word() {
    let server = ScriptedSmtp::start();
    let proxy = Proxy::to(server.port());
    let mut courier = courier_at(proxy.port());
    let deaths: [&dyn Fn(); 5] = [
        &|| proxy.hang_up(),
        &|| proxy.freeze(),
        &|| server.once(Stage::Mail, Act::reply("421 4.4.2 Idle too long")),
        &|| server.once(Stage::Recipient, Act::HangUp),
        &|| server.once(Stage::Data, Act::HangUp),
    ];
    courier.send(CLUB, ANN, &mail("e4")).unwrap();
    for die in deaths {
        die();
        courier.send(CLUB, ANN, &mail("e4")).unwrap();
    }
    assert_eq!((server.accepted().len(), server.connections()), (6, 6));

    server.always(Stage::Mail, Act::HangUp);
    assert_eq!(verdict(courier.send(CLUB, ANN, &mail("e4"))), "down");
    assert_eq!(server.connections(), 7);
}

#[test]
fn a_refused_recipient_costs_no_new_connection() {
    let server = ScriptedSmtp::start();
    server.refuse(ANN, "451 4.2.0 Try later");
    let mut courier = courier_at(server.port());
    for _ in 0..5 {
        assert_eq!(verdict(courier.send(CLUB, ANN, &mail("e4"))), "later");
        courier.send(CLUB, BOB, &mail("e4")).unwrap();
    }
    assert_eq!(server.connections(), 1);
}

#[test]
fn an_address_that_cannot_be_sent_to_fails_its_own_letter_only() {
    let server = ScriptedSmtp::start();
    let mut courier = courier_at(server.port());
    for to in ["", "ann", "a@b>\r\nRCPT TO:<c@d", "zoë@club.test"] {
        assert_eq!(verdict(courier.send(CLUB, to, &mail("e4"))), "never", "{to:?}");
    }
    assert!(server.accepted().is_empty());
}

#[test]
#[ignore = "needs Dovecot: run tests/run"]
fn a_courier_outlives_a_wrong_password_a_refusal_and_a_restart() {
    let mut dovecot = Dovecot::start();
    let account = login(&dovecot, dovecot.ports.smtp, Security::StartTls);
    let mut courier = courier(&Outgoing::Smtp(account));
    let mut send = |to| verdict(courier.send(CLUB, to, &mail("e4")));
    fs::write(dovecot.password_file(), "wrong").unwrap();
    assert_eq!(send(BOB), "down");
    fs::write(dovecot.password_file(), PASSWORD).unwrap();
    dovecot.relay.refuse(ANN, "550 5.1.1 No such user");
    (0..30).for_each(|_| assert_eq!(send(ANN), "never"));
    assert_eq!(send("bob+ticket@club.test"), "sent");
    dovecot.restart();
    assert_eq!(send(BOB), "sent");
    dovecot.stop();
    assert_eq!(send(BOB), "down");
    dovecot.restart();

    let letters = dovecot.client(BOB).mails("INBOX");
    assert!(letters.len() == 2 && letters.iter().all(|letter| letter.ends_with(&mail("e4"))));
}

#[test]
fn an_international_domain_is_sent_in_punycode() {
    let server = ScriptedSmtp::start();
    courier_at(server.port()).send(CLUB, "ann@bücher.example", &mail("e4")).unwrap();
    assert_eq!(server.accepted()[0].to, "ann@xn--bcher-kva.example");
}

#[test]
fn relaying_is_tried_with_the_address_that_a_letter_would_have() {
    let server = ScriptedSmtp::start();
    server.refuse("ann@bücher.example", "501 5.1.3 Bad recipient address syntax");
    assert_eq!(check_relay(&account(server.port()), CLUB, "ann@bücher.example"), Ok(()));
}

#[test]
fn silence_at_one_recipient_is_that_letters_delay() {
    assert_eq!(meeting(Stage::Recipient, Act::Silence), "slow");
    assert_eq!(meeting(Stage::Recipient, Act::HangUp), "later");
}

#[test]
fn a_connection_carries_ten_letters_unless_its_server_cannot_be_exim() {
    let receipts = [
        ("250 OK id=1tX-0004-2a", 10),
        ("250 2.0.0 OK id=1tX-0004-2a", 10),
        ("250 ok", 10),
        ("250 2.0.0 Ok: queued as 4F", 21),
    ];
    for (receipt, most) in receipts {
        let server = ScriptedSmtp::start();
        server.always(Stage::Body, Act::reply(receipt));
        let mut courier = courier(&Outgoing::Smtp(account(server.port())));
        for count in 1..=21_usize {
            courier.send(CLUB, ANN, &mail("e4")).unwrap();
            assert_eq!(server.connections(), count.div_ceil(most), "{receipt}");
        }
    }
}
