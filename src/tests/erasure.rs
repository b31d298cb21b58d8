//! Forgetting one member takes out all of him, and nothing of anyone else.

use std::fs;

use super::*;
use crate::admin;
use crate::club::secretary;
use crate::game::Ruling;
use crate::ids::MailId;
use crate::store::Place;
use crate::time::DAY;

/// Returns the letter to the secretary.
fn forget(club: &mut TestClub, name: &str) -> Letter {
    club.say_to_club(name, "forget me");
    let letters = club.answer(name, "yes");
    to(&letters, name).must_say("erased").must_say("still hold your mail");
    to(&letters, "secretary").clone()
}

fn erase(club: &TestClub, place: Place, id: i64) {
    let texts = club.store.texts_numbered(place, &[id]).unwrap();
    club.store.erase_texts(place, &texts, club.now()).unwrap();
}

fn keep_note(club: &TestClub, game: GameId, text: &str) {
    club.decide(|tx| crate::club::arbiters::inquiries::keep_note(tx, None, game, text));
}

fn is_on_disk(club: &TestClub, text: &str) -> bool {
    let mut files = crate::store::side_files(&club.config.database).into_iter().flat_map(fs::read);
    files.any(|bytes| bytes.windows(text.len()).any(|it| it == text.as_bytes()))
}

#[test]
fn another_members_mail_that_names_his_address_is_listed_and_left_alone() {
    let mut club = TestClub::new();
    ["Red", "Fred"].into_iter().for_each(|name| club.add(name));
    let game = club.start("chess", &["Fred", "Ben"]);
    club.play(game, "e4");
    let mail = club.reply_to(&club.latest("Ben", game), "Ben", "e5");
    club.receive(&[b"Cc: RED@club.test\r\n", mail.as_slice()].concat());
    let bodies = |club: &TestClub| [1, 2].map(|id| club.store.mail_body(MailId(id)).unwrap());
    let before = bodies(&club);
    forget(&mut club, "Red")
        .must_say("search the mailbox for red@club.test")
        .must_say("erase mail 2");
    assert_eq!(bodies(&club), before);
    erase(&club, Place::Mail, 2);
    assert_eq!(bodies(&club), [before[0].clone(), None]);
}

#[test]
fn a_note_in_another_game_is_listed_but_neither_changed_nor_sent() {
    let mut club = TestClub::new();
    club.decide(|tx| secretary::rename(tx, "Cleo", "Zoë May"));
    let (game, text) = (club.start("chess", &TWO), "ZOE MAY says that the cat is ill.");
    keep_note(&club, game, text);
    let letter = forget(&mut club, "Cleo");
    assert!(!letter.must_say("fourpost erase words 2").says("the cat"));
    assert_eq!(club.store.private_notes(game).unwrap()[0].text, text);
}

#[test]
fn erased_talk_goes_from_the_letters_that_passed_it_on_and_no_other_letter_goes() {
    let mut club = TestClub::new();
    club.decide(|tx| secretary::rename(tx, "Cleo", "Cleo Quixote"));
    let game = club.start("chess", &TWO);
    let talk = "It is a long while since I last played this opening, and that was against Quixote.";
    to(&club.say("Anna", game, &format!("e4\nsay {talk}")), "Ben").must_say("Quixote");
    forget(&mut club, "Cleo").must_say("fourpost erase words 1");
    let kept = |club: &TestClub, like: &str| -> u32 {
        let sql = "SELECT count(*) FROM letter_texts WHERE text LIKE ?";
        club.store.connection().query_row(sql, [like], |row| row.get(0)).unwrap()
    };
    let (all, quoting) = (kept(&club, "%"), kept(&club, "%against%Quixote%"));
    erase(&club, Place::Words, 1);
    assert!(quoting > 0);
    assert_eq!((kept(&club, "%"), kept(&club, "%against%Quixote%")), (all - quoting, 0));
}

#[test]
fn another_players_note_to_himself_is_listed_and_can_be_erased() {
    let mut club = TestClub::new();
    club.decide(|tx| secretary::rename(tx, "Cleo", "Cleo Quixote"));
    let game = club.start("chess", &TWO);
    club.say("Anna", game, "note ask Cleo Quixote about this\nnote mind the pin");
    forget(&mut club, "Cleo").must_say("fourpost erase notebook 1");
    erase(&club, Place::Notebook, 1);
    let letters = club.say("Anna", game, "board");
    assert!(!letters[0].must_say("mind the pin").says("Quixote"));
}

#[test]
fn all_words_of_his_games_leave_the_disk_while_the_database_is_open() {
    let mut club = TestClub::new();
    let (his, others) = (club.start("chess", &TWO), club.start("chess", &["Cleo", "Ben"]));
    club.say("Anna", his, "e4\nsay My zebra is called Quagga");
    club.say("Ben", his, "e5\nsay Greetings to Quagga");
    club.say("Ben", his, "dispute Quagga helps her");
    keep_note(&club, his, "Quagga is a zebra");
    club.rule(his, Ruling::Dismiss);
    club.say("Cleo", others, "d4\nsay I have an okapi");
    assert!(is_on_disk(&club, "Quagga"));
    forget(&mut club, "Anna");
    club.serve();
    for secret in ["Quagga", "anna@", "Anna", "For good reason"] {
        assert!(!is_on_disk(&club, secret), "{secret}");
    }
    assert!(is_on_disk(&club, "okapi"));
}

#[test]
fn the_name_of_a_member_who_has_just_marked_a_letter_as_spam_leaves_the_disk() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    club.receive(&super::letters::spam_complaint(&club.latest("Anna", game)));
    forget(&mut club, "Anna");
    club.serve();
    assert!(!is_on_disk(&club, "Anna") && !is_on_disk(&club, "anna"));
}

#[test]
fn a_forgotten_arbiter_does_not_get_the_appeal_against_herself() {
    let mut club = TestClub::with(r#"arbiters = ["Eve <eve@judge.test>", "Jo <jo@judge.test>"]"#);
    let game = club.start("chess", &TWO);
    club.try_rule(game, Some("Eve"), Ruling::Result(vec![])).unwrap();
    forget(&mut club, "Eve");
    let letters = club.say("Ben", game, "appeal I stood better");
    assert!(readers(&letters).contains(&"jo") && !readers(&letters).contains(&"eve"));
}

#[test]
fn a_pseudonym_is_in_each_readers_language() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    club.say("Ben", game, "set language de");
    forget(&mut club, "Anna");
    club.latest("Ben", game).must_say("Ehemaliges Mitglied 1");
    assert_eq!(club.member("Former member 1").id.0, 1);
}

#[test]
fn the_database_that_a_restore_sets_aside_is_listed_and_goes_after_thirty_days() {
    let mut club = TestClub::new();
    club.serve();
    club.restore(false);
    let own = crate::store::beside(&club.config.database, "before-restore-mine");
    fs::write(&own, "").unwrap();
    let file = admin::status(&club).unwrap().set_aside.remove(0).file;
    club.live(29 * DAY);
    assert!(file.exists());
    club.live(3 * DAY);
    assert!(!file.exists() && own.exists() && admin::status(&club).unwrap().set_aside.is_empty());
}

#[test]
fn each_member_is_told_of_the_archive_once() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    club.play(game, FOOLS_MATE);
    let told: Vec<_> = club.sent.iter().filter(|it| it.says("set publish off")).cloned().collect();
    assert_eq!(readers(&told), ["anna", "ben"]);
}

#[test]
fn an_earlier_address_goes_too_and_a_late_reply_brings_no_erased_words_back() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    club.fresh("Anna", "", "help");
    let old = to(&club.say("Anna", game, "e4\nsay My zebra is Quagga"), "Ben").clone();
    club.decide(|tx| secretary::move_address(tx, "Anna", "new@club.test", false, false));
    let erasure = club.decide(|tx| crate::club::secretary::departures::forget(tx, "Anna"));
    assert_eq!(erasure.addresses, ["anna@club.test", "new@club.test"]);
    club.reply(&old, "Ben", "board");
    assert!(!is_on_disk(&club, "anna@") && !is_on_disk(&club, "Quagga"));
}

#[test]
fn the_words_of_a_mail_go_with_its_body_when_its_time_is_up() {
    let mut club = TestClub::with("keep_mail_days = 5");
    let game = club.start("chess", &TWO);
    club.say("Anna", game, "note the egret");
    assert!(
        club.store.mail(MailId(1)).unwrap().is_some_and(|it| format!("{it:?}").contains("egret"))
    );
    club.live(9 * DAY);
    assert!(
        club.store.mail(MailId(1)).unwrap().is_some_and(|it| !format!("{it:?}").contains("egret"))
    );
}

#[test]
fn renaming_a_name_from_old_games_changes_their_records_too() {
    let club = TestClub::new();
    let game =
        club.import("[White \"Wray, F.\"]\n[Black \"Anna\"]\n\n1. d4 1-0", &Default::default())[0];
    club.decide(|tx| secretary::rename(tx, "Wray, F.", "Somebody"));
    assert!(club.pgn(game).contains("[White \"Somebody\"]"));
}

#[test]
fn someone_who_was_only_invited_is_forgotten_and_not_the_member_who_shares_his_first_name() {
    let mut club = TestClub::new();
    club.decide(|tx| secretary::rename(tx, "Anna", "Zebedee Berg"));
    for address in ["invited@elsewhere.test", "invited@work.test"] {
        club.decide(|tx| secretary::invite(tx, "Zebedee", address, None));
    }
    let invitation = club.serve().pop().unwrap();
    let no = format!("From: invited@work.test\nTo: {}\n\nno", invitation.reply_to);
    club.receive(no.as_bytes());
    club.decide(|tx| secretary::departures::forget(tx, "zebedee"));
    club.serve();
    assert!(!is_on_disk(&club, "invited@"));
    assert!(club.store.player_named("Zebedee Berg").unwrap().unwrap().is_member());
}
