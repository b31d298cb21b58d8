//! The secretary's weekly letter, and his orders by reply.

use crate::club::Alert;
use crate::tests::{TWO, TestClub, readers, to};
use crate::time::DAY;

#[test]
fn his_own_mail_is_answered_with_what_he_can_do_and_nothing_is_done_without_his_yes() {
    let mut club = TestClub::new();
    club.fresh("secretary", "Hello", "What can I do here?")[0].must_say("As the club's secretary");
    let asked = club.answer("secretary", "announce We meet on Tuesday.\nresign");
    assert_eq!(readers(&asked), ["secretary"]);
    asked[0].must_say("goes to 5 members").must_say("| We meet on Tuesday.");
    assert_eq!(readers(&club.answer("secretary", "no")), ["secretary"]);
    club.reply(&asked[0], "secretary", "yes")[0].must_say("Nothing has been done.");

    // With no ticket, anyone could have written it.
    let asked = club.fresh("secretary", "", "retire Ben");
    assert!(club.store.player_named("Ben").unwrap().unwrap().is_member());
    let forged = club.reply(&asked[0], "Anna", "yes");
    assert_eq!(readers(&forged), ["secretary"]);
    forged[0].must_say("came from anna@club.test");
    club.reply(&asked[0], "secretary", "Yes, but wait until Monday")[0]
        .must_say("Nothing has been done yet");
    assert_eq!(readers(&club.answer("secretary", "yes")), ["ben", "secretary"]);
    assert!(!club.store.player_named("Ben").unwrap().unwrap().is_member());
}

#[test]
fn one_bad_order_stops_them_all() {
    let mut club = TestClub::new();
    club.fresh("secretary", "", "help");
    club.answer("secretary", "retire Ben\ninvite Zoe")[0]
        .must_say("We could not read \"invite Zoe\"");
    club.answer("secretary", "retire Ben\nretire Nobody")[0].must_say("Nothing has been done.");
    assert!(club.store.player_named("Ben").unwrap().unwrap().is_member());
}

#[test]
fn a_german_secretary_gives_his_orders_in_german() {
    let mut club = TestClub::with("language = \"de\"");
    club.fresh("secretary", "", "Hilfe")[0].must_say("Als Spielleitung");
    club.answer("secretary", "Verabschieden Ben still")[0]
        .must_say("Ben scheidet aus und erhält keine Nachricht");
    assert_eq!(readers(&club.answer("secretary", "Ja")), ["secretary"]);
}

#[test]
fn the_weekly_letter_names_an_open_case_unless_he_plays_in_that_game() {
    for (operator, is_told) in [("secretary", true), ("ben", false)] {
        let arbiter = "arbiters = [\"Jo <jo@club.test>\"]";
        let mut club = TestClub::empty(&format!("operator = \"{operator}@club.test\"\n{arbiter}"));
        TWO.into_iter().for_each(|name| club.add(name));
        let game = club.start("chess", &TWO);
        club.say("Anna", game, "dispute: he uses an engine");
        let mut letters = club.live(8 * DAY);
        letters.retain(|it| it.subject.contains("The club's week"));
        assert_eq!(letters.len(), usize::from(is_told));
        assert!(letters.iter().all(|it| it.says("Game 1 has waited") && !it.says("engine")));
    }
}

#[test]
fn a_waiting_alert_is_erased_with_the_member_whom_it_names() {
    let mut club = TestClub::new();
    club.serve();
    for name in ["The Zoe Adler Cup", "Spring"] {
        let over = Alert::SeasonOver {
            season: (name.len() as i64).into(),
            name: name.into(),
            passed_over: 0,
        };
        club.decide(|tx| {
            over.raise(tx);
            Ok(())
        });
    }
    club.decide(|tx| crate::club::secretary::add_player(tx, "Zoe Adler", "zoe@club.test"));
    club.decide(|tx| crate::club::secretary::departures::forget(tx, "Zoe Adler"));
    let letters = club.live(8 * DAY);
    assert!(!to(&letters, "secretary").must_say("the season \"Spring\"").says("Zoe"));
}

#[test]
fn a_member_who_was_quiet_long_before_his_game_is_named_once_when_he_keeps_it_waiting() {
    let mut club = TestClub::new();
    club.live(45 * DAY);
    club.start_on("chess", &TWO, crate::tests::strict("60d", crate::game::OnTimeout::Forfeit));
    let letters = club.live(30 * DAY);
    assert_eq!(letters.iter().filter(|it| it.says("Anna has kept a game waiting")).count(), 1);
}
