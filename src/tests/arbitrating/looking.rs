use super::*;
use crate::club::{Clearance, Timeline};
use crate::reading::holds_ticket;
use crate::wording::Narrator;

#[test]
fn he_can_read_the_games_mail_without_its_tickets_and_no_other() {
    let (mut club, game, _) = disputed();
    let sent = club.answer("jo", "mail 1\nanalyse easy\ntimeline").remove(0);
    sent.must_say("anna@club.test").must_say("| e4").must_say("has begun");
    assert!(!holds_ticket(sent.text.rsplit_once("Fourpost ticket").unwrap().0));

    let analysis = club.answer("jo", "analyse easy");
    assert_eq!(readers(&analysis), ["jo"]);
    analysis[0].must_say("Its line:").must_say("Second best:").must_say("Third best:");

    club.fresh("Cleo", "", "settings");
    let other = club.store.last_mail_id().unwrap();
    to(&club.answer("jo", &format!("mail {other}")), "jo").must_say("no mail");
    club.say("Anna", game, "if Nc6 then Bb5");
    let secret = club.store.last_mail_id().unwrap();
    let refused = club.answer("jo", &format!("mail {secret}\ntimeline"));
    assert!(!to(&refused, "jo").must_say("To see it all the same").says("Bb5"));
    to(&club.answer("jo", &format!("mail {secret} private")), "jo").must_say("then Bb5");
}

#[test]
fn notes_and_warnings_reach_nobody_else_and_leave_the_case_open() {
    let (mut club, _, _) = disputed();
    assert_eq!(readers(&club.answer("jo", "note Ben is often cross")), ["jo"]);
    let warned = club.confirmed("jo", "warn Ben because that was rude");
    assert_eq!(readers(&warned), ["ben", "jo"]);
    assert!(!to(&warned, "ben").must_say("| that was rude").says("cross"));
    assert_eq!(readers(&club.reply(&warned[0], "Anna", "I am Ben, and sorry")), ["ben"]);
    let story = club.answer("kim", "timeline").remove(0);
    story
        .must_say("Private note by Jo March: Ben is often cross")
        .must_say("Warning to Ben from Jo");
    assert!(!story.says("sorry") && club.open_case_numbers() == [1]);

    club.say_to_club("Ben", "forget me");
    club.answer("Ben", "yes");
    let story = club.answer("kim", "timeline").remove(0);
    assert!(!story.says("rude") && !story.says("Ben"), "{}", story.text);
}

#[test]
fn the_timeline_has_each_cause_before_its_effects() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    // The server is off while both write, and then everything happens in one second.
    for (name, words) in [("Anna", "e4"), ("Ben", "history"), ("Ben", "draw")] {
        let raw = club.reply_to(&club.latest(name, game), name, words);
        club.post(&raw);
        club.skip(60);
    }
    club.serve();
    let story = Timeline::load(&club.tx(), game, Clearance::Arbiter, 99).unwrap();
    let lines = Narrator::new(&story.score.game, &club.zone).timeline(&story, false);
    let kinds = lines.iter().map(|line| line.kind.as_str()).filter(|kind| *kind != "called");
    assert_eq!(
        kinds.collect::<Vec<_>>().join(" "),
        "opened started letter letter mail moved letter letter mail letter mail draw_agreed \
         letter letter"
    );
    assert!(lines.is_sorted_by_key(|line| line.at));
}

#[test]
fn a_robot_at_an_arbiters_address_runs_dry() {
    let (mut club, _, _) = disputed();
    let answered = (0..12).filter(|_| !club.answer("jo", "We have your enquiry.").is_empty());
    assert_eq!(answered.count(), 6);
    club.confirmed("jo", "dismiss because all is well");
}
