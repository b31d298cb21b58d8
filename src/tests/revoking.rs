//! What ends when tickets are revoked, or when a request runs out.

use super::*;
use crate::club::secretary;
use crate::time::DAY;

fn revoke(club: &mut TestClub, name: &str) -> Vec<Letter> {
    club.decide(|tx| secretary::revoke(tx, name));
    club.serve()
}

fn is_taken(club: &TestClub, name: &str) -> bool {
    club.store.player_at(&TestClub::address(name)).unwrap().is_some()
}

fn asking_for_a_new_address() -> TestClub {
    let mut club = TestClub::new();
    club.say_to_club("Anna", "address use other@club.test");
    to(&club.answer("Anna", "yes"), "other");
    club
}

#[test]
fn revoking_ends_a_change_of_address() {
    let mut club = asking_for_a_new_address();
    revoke(&mut club, "Anna");
    for words in ["hello", "yes", "yes"] {
        club.answer("other", words);
    }
    assert!(!is_taken(&club, "other"));
}

#[test]
fn revoking_withdraws_his_offers_and_his_half_of_a_resignation() {
    let mut club = TestClub::new();
    let game = club.start("four-handed", &FOUR);
    club.play(game, "h2-h4");
    club.say("Anna", game, "draw\nundo");
    club.say("Anna", game, "resign");
    club.answer("Anna", "yes");
    let standing = |club: &TestClub| {
        let table = club.table(game);
        [!table.draw.is_empty(), table.undo.is_some(), !table.resigned.is_empty()]
    };
    assert_eq!(standing(&club), [true; 3]);
    to(&revoke(&mut club, "Anna"), "Ben").must_say("withdr");
    assert_eq!(standing(&club), [false; 3]);
}

#[test]
fn no_reply_keeps_a_request_alive_or_revives_it() {
    let mut club = asking_for_a_new_address();
    club.skip(6 * DAY);
    to(&club.answer("other", "What is this?"), "other");
    club.skip(2 * DAY);
    for _ in 0..2 {
        to(&club.answer("other", "yes"), "other").must_say("has run out");
    }
    assert!(!is_taken(&club, "other"));
}

#[test]
fn an_invitation_that_has_run_out_lets_nobody_into_a_closed_club() {
    let mut club = TestClub::with("signup = \"invite\"");
    club.decide(|tx| secretary::invite(tx, "Finn", "finn@club.test", None));
    club.serve();
    club.skip(8 * DAY);
    for words in ["yes", "yes", "join Finn", "yes"] {
        club.answer("Finn", words);
    }
    assert!(!is_taken(&club, "Finn"));
}
