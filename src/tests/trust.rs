//! Mail that has a good ticket, but may not be from whom it was sent to.

use super::*;
use crate::club::secretary;
use crate::time::{DAY, HOUR};

const FAILED: &[u8] = b"Authentication-Results: mx.club.test; dmarc=fail header.from=club.test\r\n";

fn reply(club: &mut TestClub, letter: &Letter, name: &str, words: &str) -> Vec<Letter> {
    let mail = club.reply_to(letter, name, words);
    club.receive(&mail)
}

fn failing_reply(club: &mut TestClub, letter: &Letter, name: &str, words: &str) -> Vec<Letter> {
    let mail = club.reply_to(letter, name, words);
    club.receive(&[FAILED, &mail].concat())
}

fn invite_zoe(club: &mut TestClub) -> Letter {
    club.decide(|tx| secretary::invite(tx, "Zoe", "zoe@club.test", None));
    club.serve().remove(0)
}

#[test]
fn a_move_that_failed_dmarc_is_played_once_its_holder_confirms() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    let turn = club.latest("Anna", game);
    let letters = failing_reply(&mut club, &turn, "Anna", "e4");
    assert_eq!(readers(&letters), ["anna"]);
    letters[0].must_say("failed the check called DMARC").must_say("The move e2-e4");
    for untruth in ["You asked", "did not answer", "not one of your"] {
        assert!(!letters[0].says(untruth), "{untruth}");
    }
    assert!(club.moves(game).is_empty());
    club.answer("Anna", "yes");
    assert_eq!(club.moves(game), ["e2-e4"]);
}

#[test]
fn a_player_whose_every_mail_fails_dmarc_is_told_and_does_not_forfeit() {
    let mut club = TestClub::new();
    let game = club.start_on("chess", &TWO, strict("3d", OnTimeout::Forfeit));
    let turn = club.latest("Anna", game);
    let question = failing_reply(&mut club, &turn, "Anna", "e4").remove(0);
    let letters = failing_reply(&mut club, &question, "Anna", "yes");
    to(&letters, "Anna").must_say("cannot count the last answer").must_say("webmail");
    to(&letters, "secretary").must_say("anna@club.test failed DMARC");
    assert_eq!(readers(&failing_reply(&mut club, &question, "Anna", "e4")), ["anna"]);
    assert!(club.moves(game).is_empty());

    to(&club.live(4 * DAY), "secretary").must_say("ran out of time").must_say("DMARC");
    assert_eq!(club.table(game).status(), GameStatus::Paused);
}

#[test]
fn a_failure_of_dmarc_in_an_earlier_turn_excuses_no_time_out() {
    let mut club = TestClub::new();
    let game = club.start_on("chess", &TWO, strict("3d", OnTimeout::Forfeit));
    let turn = club.latest("Anna", game);
    failing_reply(&mut club, &turn, "Anna", "e4");
    club.answer("Anna", "yes");
    club.skip(HOUR);
    club.play(game, "e5");
    club.live(4 * DAY);
    assert_eq!(club.winners(game), Some(vec![1]));
}

#[test]
fn a_clubs_own_template_can_say_that_dmarc_failed() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("letters")).unwrap();
    let own = r#"Ours, {{name}} {{foreign}} {{unticketed}}. {{#if unverified}}{{say "failed-dmarc"}}{{/if}}"#;
    std::fs::write(folder.path().join("letters/confirm.hbs"), own).unwrap();
    let mut club = TestClub::with(&format!("templates = {:?}", folder.path()));
    let game = club.start("chess", &TWO);
    let turn = club.latest("Anna", game);
    let letters = failing_reply(&mut club, &turn, "Anna", "e4");
    to(&letters, "Anna").must_say("Ours, Anna false false").must_say("DMARC");
}

#[test]
fn a_yes_that_failed_dmarc_makes_nobody_a_member() {
    let mut club = TestClub::new();
    let invitation = invite_zoe(&mut club);
    let letters = failing_reply(&mut club, &invitation, "Zoe", "yes");
    to(&letters, "Zoe").must_say("DMARC").must_say("You are invited");
    to(&letters, "secretary").must_say("zoe@club.test failed DMARC");
    assert!(club.store.player_named("Zoe").unwrap().is_none());
    to(&club.answer("Zoe", "yes"), "Zoe").must_say("Welcome");
}

#[test]
fn an_invitation_answered_from_another_address_asks_the_invited_one() {
    let mut club = TestClub::new();
    let invitation = invite_zoe(&mut club);
    for (sender, words) in [("alias", "yes"), ("alias", "no"), ("alias", "Gladly!"), ("Ben", "yes")]
    {
        let letters = reply(&mut club, &invitation, sender, words);
        assert_eq!(readers(&letters), ["zoe"]);
        letters[0].must_say("answered from another address").must_say("You are invited");
    }
    assert_eq!(readers(&reply(&mut club, &invitation, "Ben", "games")), ["ben"]);
    assert!(club.store.player_named("Zoe").unwrap().is_none());
    to(&club.answer("Zoe", "yes"), "Zoe").must_say("Welcome");
    assert!(club.store.player_at("alias@club.test").unwrap().is_none());
}

#[test]
fn answers_from_elsewhere_are_capped_and_do_not_prolong_an_invitation() {
    let mut club = TestClub::new();
    let invitation = invite_zoe(&mut club);
    let mut count = |days| {
        club.skip(days * DAY);
        let letters = (0..8).flat_map(|n| reply(&mut club, &invitation, &format!("bot{n}"), "yes"));
        letters.filter(|letter| letter.to == "zoe").count()
    };
    assert_eq!([count(0), count(6), count(2)], [5, 5, 0]);
}

#[test]
fn a_new_address_is_asked_again_when_the_old_one_answers_for_it() {
    let mut club = TestClub::new();
    club.say_to_club("Anna", "address add work@club.test");
    let question = to(&club.answer("Anna", "yes"), "work").clone();
    assert_eq!(readers(&reply(&mut club, &question, "Anna", "yes")), ["work"]);
    assert!(club.store.player_at("work@club.test").unwrap().is_none());
    to(&club.answer("work", "yes"), "Anna").must_say("You can now play from work@club.test");
}

#[test]
fn a_challenge_answered_from_another_address_asks_the_challenged_member() {
    let mut club = TestClub::new();
    let challenge = to(&club.say_to_club("Anna", "challenge chess Ben"), "Ben").clone();
    assert_eq!(readers(&reply(&mut club, &challenge, "alias", "yes")), ["ben"]);
    assert_ne!(club.table(GameId(1)).status(), GameStatus::Playing);
    club.answer("Ben", "yes");
    assert_eq!(club.table(GameId(1)).status(), GameStatus::Playing);
}

#[test]
fn in_junk_a_stranger_is_ignored_while_members_and_the_invited_are_heard() {
    let in_junk = |club: &mut TestClub, raw: &[u8]| {
        club.store.add_mail(&crate::reading::digest(raw), raw, club.now(), true).unwrap();
        club.serve()
    };
    let mut club = TestClub::new();
    let (game, invitation) = (club.start("chess", &TWO), invite_zoe(&mut club));
    for words in ["Cheap watches", "join Max"] {
        let mail = format!("From: max@club.test\r\n\r\n{words}");
        assert!(in_junk(&mut club, mail.as_bytes()).is_empty());
    }
    to(&club.fresh("Max", "", "Hello"), "Max").must_say("by invitation");

    let mail = club.reply_to(&club.latest("Anna", game), "Anna", "e4");
    assert_eq!(readers(&in_junk(&mut club, &mail)), ["ben", "anna"]);
    let mail = club.reply_to(&invitation, "Zoe", "yes");
    to(&in_junk(&mut club, &mail), "Zoe").must_say("Welcome");
}
