use super::*;
use crate::admin;
use crate::config::Arbiter;
use crate::game::Ruling;
use crate::time::{DAY, HOUR};

#[test]
fn each_player_can_have_a_case_and_a_ruling_closes_only_its_own() {
    let mut club = TestClub::with(ARBITERS);
    let game = club.start("four-handed", &FOUR);
    let cases = ["Ben", "Cleo", "Dev"]
        .map(|name| to(&club.say(name, game, "dispute Something is wrong"), "jo").clone());
    cases[1].must_say("also has case 1 open");
    let unsaid = club.try_rule(game, Some("Jo"), Ruling::Dismiss).unwrap_err();
    assert!(unsaid.to_string().contains("--case 1"));

    // It answers Ben's case, but is about Cleo's seat.
    club.reply(&cases[0], "jo", "substitute yellow Eve because Yellow cannot go on");
    to(&club.answer("jo", "yes"), "jo").must_say("Case 2 is closed").must_say("Case 1 stays open");
    club.reply(&cases[2], "jo", "dismiss because there is nothing in it");
    club.answer("jo", "yes");
    assert_eq!(
        (club.open_case_numbers(), club.table(game).status()),
        (vec![1], GameStatus::Paused)
    );
    club.confirmed("jo", "move h2-h3 --case 1 because White meant it");
    assert_eq!(
        (club.open_case_numbers(), club.table(game).status()),
        (vec![], GameStatus::Playing)
    );
}

#[test]
fn an_open_case_goes_to_the_present_arbiters_after_three_days_and_then_weekly() {
    let (mut club, _, letters) = disputed();
    let warnings = |club: &TestClub| {
        admin::status(club).unwrap().warnings.iter().filter(|it| it.kind == "case_waiting").count()
    };
    assert!(club.live(3 * DAY - HOUR).is_empty());
    assert_eq!(readers(&club.live(HOUR)), ["jo", "kim"]);
    assert_eq!(warnings(&club), 0);
    club.config.arbiters[0] = Arbiter { name: "Lou".into(), address: "lou@club.test".into() };
    to(&club.live(7 * DAY - HOUR), "secretary").must_say("has waited for an arbiter");
    assert!(club.sent.iter().all(|letter| letter.to != "lou"));
    to(&club.live(HOUR), "lou").must_say("open for 10 days").must_say("sent twice");
    assert_eq!(warnings(&club), 1);
    to(&club.reply(to(&letters, "jo"), "jo", "dismiss because so"), "jo").must_say("no longer one");
    to(&club.fresh("lou", "Where is my letter?", "I have lost it."), "lou")
        .must_say("nothing in it was done")
        .must_say("Case 1 needs");
    club.confirmed("lou", "dismiss because there is nothing in it");
    assert!(!readers(&club.live(8 * DAY)).contains(&"kim"));
}

#[test]
fn only_an_arbiter_can_be_named_as_ruling() {
    let (mut club, game, _) = disputed();
    let refusal = club.try_rule(game, Some("Ben"), Ruling::Dismiss).unwrap_err();
    assert!(refusal.to_string().contains("choose Jo March or Kim"));
    to(&club.try_rule(game, Some("jo"), Ruling::Dismiss).unwrap(), "anna").must_say("by Jo March");
}
