//! An international domain, written in its own letters or in punycode.

use super::*;
use crate::admin::member_list;
use crate::club::secretary;

const UNICODE: &str = "zoe@bücher.example";
const PUNYCODE: &str = "zoe@xn--bcher-kva.example";
/// The spelling that the club has, and the one that it then meets.
const BOTH_WAYS: [(&str, &str); 2] = [(UNICODE, PUNYCODE), (PUNYCODE, UNICODE)];

/// Zoe is on move in game 1.
fn club_with_zoe_at(address: &str) -> TestClub {
    let mut club = TestClub::new();
    club.decide(|tx| secretary::add_player(tx, "Zoe", address));
    club.start("chess", &["Zoe", "Ben"]);
    club
}

/// Answers the last letter to Zoe.
fn answer_from(club: &mut TestClub, address: &str, words: &str) -> Vec<Letter> {
    let letter = club.sent.iter().rfind(|letter| letter.to == "zoe").unwrap().clone();
    let mail = String::from_utf8(club.reply_to(&letter, "Zoe", words)).unwrap();
    club.receive(mail.replacen("zoe@club.test", address, 1).as_bytes())
}

fn header(letter: &Letter) -> &str {
    str::from_utf8(&letter.raw).unwrap().split("\n\n").next().unwrap()
}

#[test]
fn a_member_plays_from_either_spelling_and_is_written_to_in_punycode() {
    for (known, other) in BOTH_WAYS {
        let mut club = club_with_zoe_at(known);
        let letters = answer_from(&mut club, other, "e4");
        assert_eq!(club.moves(GameId(1)), ["e2-e4"]);
        let header = header(to(&letters, "Zoe"));
        assert!(header.is_ascii() && header.contains(PUNYCODE), "{header}");
    }
}

#[test]
fn the_other_spelling_is_no_second_address() {
    for (known, other) in BOTH_WAYS {
        let mut club = club_with_zoe_at(known);
        assert!(club.mailroom.decide(|tx| secretary::add_player(tx, "Twin", other)).is_err());
        let list = format!("Name;Email\nZoe;{other}\n");
        let list = member_list::members(list.as_bytes(), &Default::default()).unwrap();
        let imported =
            club.mailroom.write(|tx| crate::admin::member_import::import(tx, &list, None, false));
        assert!(!imported.unwrap().members[0].is_new);
        let (name, address) = (String::from("Zoe"), String::from(other));
        let removed = club.mailroom.decide(|tx| secretary::remove_address(tx, &name, &address));
        assert!(removed.is_err(), "her only address was removed");
        club.decide(|tx| secretary::move_address(tx, &name, &address, true, false));
        answer_from(&mut club, known, &format!("address use {other}"));
        answer_from(&mut club, known, "yes");
        let zoe = club.store.player_at(other).unwrap().unwrap();
        assert_eq!((zoe.address.as_str(), club.store.addresses(zoe.id).unwrap().len()), (known, 1));
    }
}

#[test]
fn two_members_whom_an_earlier_release_gave_a_spelling_each_can_both_play() {
    let mut club = club_with_zoe_at(UNICODE);
    let sql = "UPDATE addresses SET address = ? WHERE address = 'eve@club.test'";
    rusqlite::Connection::open(&club.config.database).unwrap().execute(sql, [PUNYCODE]).unwrap();
    let names = [UNICODE, PUNYCODE].map(|at| club.store.player_at(at).unwrap().unwrap().name);
    assert_eq!(names, ["Zoe", "Eve"]);
    answer_from(&mut club, PUNYCODE, "e4");
    assert_eq!(club.moves(GameId(1)), ["e2-e4"]);
}

#[test]
fn an_invitation_is_accepted_from_either_spelling() {
    for (known, other) in BOTH_WAYS {
        let mut club = TestClub::new();
        club.decide(|tx| secretary::invite(tx, "Zoe", known, None));
        club.serve();
        assert_eq!(club.store.open_requests_to::<serde_json::Value>(other).unwrap().len(), 1);
        to(&answer_from(&mut club, other, "yes"), "Zoe").must_say("Welcome");
    }
}

#[test]
fn both_spellings_share_one_cap_and_one_mark_of_bouncing() {
    let mut club = TestClub::new();
    let answers = [UNICODE, PUNYCODE].map(|from| {
        club.receive(format!("From: {from}\r\nSubject: Hello\r\n\r\nWhat is this?").as_bytes())
            .len()
    });
    assert_eq!(answers, [1, 0]);

    club.decide(|tx| secretary::add_player(tx, "Zoe", UNICODE));
    club.store.set_bounced(PUNYCODE, Some(club.now())).unwrap();
    let zoe = club.store.player_named("Zoe").unwrap().unwrap();
    assert!(club.store.addresses(zoe.id).unwrap()[0].bounced_at.is_some());
}

#[test]
fn a_parked_mail_is_known_for_hers_in_either_spelling() {
    let club = club_with_zoe_at(UNICODE);
    crate::server::take_delivery(&club.mailroom, format!("From: {PUNYCODE}\n\ne4").into_bytes())
        .unwrap();
    club.store.park_mail(crate::ids::MailId(1), "it brings the process down").unwrap();
    let count = |name| {
        let player = club.store.player_named(name).unwrap().unwrap();
        club.store.parked_mail_of(player.id, club.now()).unwrap().len()
    };
    assert_eq!([count("Zoe"), count("Ben")], [1, 0]);
}

#[test]
fn forget_me_erases_both_spellings() {
    for (known, other) in BOTH_WAYS {
        let mut club = TestClub::new();
        club.receive(format!("From: {other}\r\n\r\njoin Zoe").as_bytes());
        club.decide(|tx| secretary::add_player(tx, "Zoe", known));
        club.start("chess", &["Zoe", "Ben"]);
        answer_from(&mut club, other, "forget me");
        to(&answer_from(&mut club, other, "yes"), "Zoe").must_say("erased");
        let database = rusqlite::Connection::open(&club.config.database).unwrap();
        database.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)").unwrap();
        let file = std::fs::read(&club.config.database).unwrap();
        assert!(!String::from_utf8_lossy(&file).contains("zoe@"));
    }
}

#[test]
fn the_clubs_own_address_and_its_operators_are_known_in_either_spelling() {
    let mut club = TestClub::new();
    let text = "address = 'games@bücher.example'\noperator = 'sec@bücher.example'\n\
                [maildir]\ninbox = 'inbox'\noutbox = 'outbox'";
    let config = crate::config::Config::parse(text, club.folder.path()).unwrap();
    assert!(config.is_operator("sec@xn--bcher-kva.example"));
    club.mailroom = crate::server::Mailroom::open(config, club.mailroom.host.clone()).unwrap();
    let game = club.start("chess", &TWO);
    assert!(header(&club.play(game, "e4")[0]).is_ascii());
    for own in ["games@bücher.example", "games@xn--bcher-kva.example"] {
        assert!(club.mailroom.decide(|tx| secretary::add_player(tx, "Loop", own)).is_err());
        assert!(club.receive(format!("From: {own}\r\n\r\nhelp").as_bytes()).is_empty());
    }
}
