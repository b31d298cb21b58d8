//! A member who cannot send from the address that we list.

use super::*;
use crate::club::secretary;
use crate::store::CaseKind;
use crate::time::DAY;

fn listed_as(address: &str) -> (TestClub, GameId) {
    let mut club = TestClub::new();
    club.decide(|tx| secretary::add_player(tx, "Zoe", address));
    let game = club.start_on("chess", &["Zoe", "Ben"], strict("3d", OnTimeout::Forfeit));
    (club, game)
}

/// Answers her last letter.
fn write_from(club: &mut TestClub, address: &str, words: &str) -> Vec<Letter> {
    let letter = club.sent.iter().rfind(|it| it.to.starts_with("zoe")).unwrap().clone();
    let mail = String::from_utf8(club.reply_to(&letter, "Sender", words)).unwrap();
    club.receive(mail.replace("sender@club.test", address).as_bytes())
}

#[test]
fn another_spelling_of_her_mailbox_moves_at_once() {
    for (listed, sender) in [
        ("zoelee@gmail.com", "Zoe.Lee@googlemail.com"),
        ("zoe@icloud.com", "zoe@me.com"),
        ("zoe+chess@home.test", "zoe@home.test"),
    ] {
        let (mut club, game) = listed_as(listed);
        write_from(&mut club, sender, "e4");
        assert_eq!(club.moves(game), ["e2-e4"], "{sender}");
    }
}

#[test]
fn behind_a_forwarder_she_is_offered_her_address_and_the_secretary_is_told() {
    let (mut club, game) = listed_as("zoe@alumni.test");
    write_from(&mut club, "zoe@home.test", "e4");
    let letters = write_from(&mut club, "zoe@home.test", "yes");
    to(&letters, "Zoe").must_say("you may answer this letter from there");
    to(&letters, "secretary").must_say("zoe@home.test");
    assert!(club.moves(game).is_empty());
    to(&write_from(&mut club, "zoe@home.test", "yes"), "Zoe")
        .must_say("now play from zoe@home.test");
    club.play(game, "e5");
    write_from(&mut club, "zoe@home.test", "Nf3");
    assert_eq!(club.moves(game).len(), 3);
    assert_eq!(club.member("Zoe").address, "zoe@alumni.test");
}

#[test]
fn someone_who_holds_one_forwarded_question_gains_nothing_by_repeating_his_yes() {
    let (mut club, game) = listed_as("zoe@alumni.test");
    let question = write_from(&mut club, "thief@club.test", "e4").remove(0);
    for _ in 0..3 {
        club.reply(&question, "Thief", "yes");
    }
    assert!(
        club.moves(game).is_empty() && club.store.player_at("thief@club.test").unwrap().is_none()
    );
}

#[test]
fn her_time_out_goes_to_the_arbiter_whatever_she_asked_for() {
    for words in ["e4", "leave 20 days", "secretary I cannot move"] {
        let (mut club, game) = listed_as("zoe@alumni.test");
        write_from(&mut club, "zoe@home.test", words);
        club.live(5 * DAY);
        assert!(club.table(game).is_live(), "{words}");
        assert_eq!(club.store.cases(false).unwrap()[0].kind, CaseKind::Timeout);
    }
}
