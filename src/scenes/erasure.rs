//! Forgetting one member takes out all of him, and nothing of anyone else.

use super::*;
use crate::club::{Action, Actor, SecretaryAction};
use crate::ids::MailId;

fn forget(club: &mut TestClub, name: &str) {
    club.say_to_club(name, "forget me");
    to(&club.answer(name, "yes"), name).must_say("erased");
}

#[test]
fn the_mail_of_a_member_whose_address_holds_his_is_kept_and_a_mention_is_written_over() {
    let mut club = TestClub::new();
    ["Red", "Fred"].into_iter().for_each(|name| club.add(name));
    let game = club.start("chess", &["Fred", "Ben"]);
    club.play(game, "e4");
    let mail = club.reply_to(&club.latest("Ben", game), "Ben", "e5");
    club.receive(&[b"Cc: RED@club.test\r\n", mail.as_slice()].concat());
    let body = |club: &TestClub, id| club.store.mail_body(MailId(id)).unwrap().unwrap();
    let freds = body(&club, 1);
    forget(&mut club, "Red");
    assert_eq!(body(&club, 1), freds);
    assert_eq!(body(&club, 2), [b"Cc: _____________\r\n", mail.as_slice()].concat());
}

#[test]
fn a_private_note_reaches_no_letter_and_loses_his_name_but_not_his_namesakes() {
    let mut club = TestClub::new();
    for (name, new_name) in [("Cleo", "Zoë Lee"), ("Dev", "Dev Lee")] {
        club.manage(SecretaryAction::Rename { name: name.into(), new_name: new_name.into() });
    }
    let game = club.start("chess", &TWO);
    let text = "ZOE LEE (Cleo@club.test) told Dev Lee that zoë's cat is ill.".into();
    let arbiter = Actor::Arbiter { name: None, force: false };
    club.mailroom.act(arbiter, Action::KeepNote { game, text }).unwrap();
    assert!(club.serve().is_empty());
    forget(&mut club, "Cleo");
    let note = club.store.private_notes(game).unwrap().remove(0).text;
    assert_eq!(note, "[name] (______________) told Dev Lee that [name]'s cat is ill.");
}
