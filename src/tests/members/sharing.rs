use super::*;
use crate::club::secretary::departures;
use crate::time::{DAY, HOUR};

/// Anna and Max share Anna's mailbox, and play each other.
fn couple() -> (TestClub, GameId) {
    let mut club = TestClub::new();
    club.share("Max", "Anna");
    let game = club.start("chess", &["Anna", "Max"]);
    (club, game)
}

#[test]
fn the_ticket_says_whose_move_it_is() {
    let (mut club, game) = couple();
    let (hers, his) = (club.latest_for("Anna", game), club.latest_for("Max", game));
    assert!(hers.subject.starts_with("Your move") && his.text.starts_with("For Max:"));
    club.reply(&his, "Anna", "e4");
    assert!(club.moves(game).is_empty());
    club.reply(&hers, "Anna", "e4");
    club.reply(&club.latest_for("Max", game), "Anna", "e5");
    assert_eq!(club.moves(game), ["e2-e4", "e7-e5"]);
}

#[test]
fn a_mail_with_no_ticket_is_asked_about() {
    let (mut club, game) = couple();
    to(&club.fresh("Anna", "", "e4"), "anna").must_say("Please confirm, Anna");
    club.answer("Anna", "yes");
    assert_eq!(club.moves(game).len(), 1);

    let asked = club.fresh("Anna", "", "set notify turn").remove(0);
    asked.must_say("Anna and Max share this mailbox").must_say("| set notify turn");
    for (from, words) in
        [("Anna", "yes"), ("Anna", "Anna or Max"), ("Anna", "not Anna"), ("ben", "Max")]
    {
        assert!(club.reply(&asked, from, words).iter().all(|it| !it.says("For Max:")), "{words}");
    }
    assert_eq!(club.member("Max").settings, Default::default());
    to(&club.reply(&asked, "Anna", "It was Max."), "anna").must_say("For Max:");
    assert!(club.member("Max").settings != Default::default());
    assert_eq!(club.member("Anna").settings, Default::default());
}

#[test]
fn what_befalls_one_of_them_leaves_the_other_alone() {
    let (mut club, _) = couple();
    let game = club.start("chess", &["Max", "Ben"]);
    club.reply(&club.latest_for("Max", game), "Anna", "e4");
    let mail = club.store.last_mail_id().unwrap();
    club.say("Ben", game, "e5");
    let his = club.latest_for("Max", game);
    club.decide(|tx| departures::forget(tx, "Anna"));
    club.serve();
    assert!(club.store.mail_body(mail).unwrap().is_some());
    club.reply(&his, "Anna", "Nf3");
    assert_eq!(club.moves(game).len(), 3);
    to(&club.fresh("Anna", "", "settings"), "anna").must_say("Max");
}

#[test]
fn leave_that_waits_for_its_writers_name_counts_from_when_it_came() {
    let mut club = TestClub::new();
    club.share("Max", "Anna");
    let game = club.three_days();
    club.live(68 * HOUR);
    let asked = club.fresh("Anna", "", "leave 10 days").remove(0);
    club.live(10 * HOUR);
    club.reply(&asked, "Anna", "Anna");
    club.live(2 * DAY);
    assert_eq!(club.winners(game), None);
}

#[test]
fn one_who_has_left_can_be_forgotten_without_the_other() {
    let (mut club, game) = couple();
    club.reply(&club.latest_for("Max", game), "Anna", "stop");
    club.answer("Anna", "yes");
    let asked = club.fresh("Anna", "", "forget me").remove(0);
    club.reply(asked.must_say("Anna and Max"), "Anna", "Max");
    club.answer("Anna", "yes");
    assert!(club.member("Anna").is_member() && club.store.player_named("Max").unwrap().is_none());
}

#[test]
fn leave_is_for_this_year_though_its_writer_is_named_after_its_first_day() {
    let (mut club, _) = couple();
    let asked = club.fresh("Anna", "", "leave 2 Mar to 20 Mar").remove(0);
    club.skip(3 * DAY);
    let letters = club.reply(&asked, "Anna", "Max");
    assert!(letters.iter().any(|it| it.says("20 March 2027")), "{}", letters[0].text);
}
