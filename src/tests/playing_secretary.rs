//! The secretary usually plays. Here he is Ben.

use super::*;
use crate::time::DAY;

const PLAN: &str = "My plan is to trap the queen with the old trick";

fn club_with(settings: &str) -> (TestClub, GameId) {
    let mut club = TestClub::empty(&format!("operator = \"ben@club.test\"\n{settings}"));
    FOUR.into_iter().for_each(|name| club.add(name));
    let game = club.start("chess", &TWO);
    (club, game)
}

fn who_has_read(club: &mut TestClub, words: &str) -> Vec<String> {
    club.live(4 * DAY);
    let mut readers: Vec<_> =
        club.sent.iter().filter(|it| it.says(words)).map(|it| it.to.clone()).collect();
    readers.retain(|name| name != "anna");
    readers.dedup();
    readers
}

#[test]
fn stray_words_go_to_nobody_or_to_an_arbiter_who_does_not_play() {
    let (mut club, game) = club_with("");
    to(&club.say("Anna", game, PLAN), "Anna").must_say("passed your words to nobody");
    club.fresh("Anna", "Hello", &format!("{PLAN}, as before"));
    assert_eq!(who_has_read(&mut club, PLAN), [""; 0]);

    let (mut club, game) = club_with(r#"arbiters = ["Jo <jo@judge.test>"]"#);
    to(&club.say("Anna", game, PLAN), "Anna").must_say("go to the arbiter Jo");
    assert_eq!(who_has_read(&mut club, PLAN), ["jo"]);
}

#[test]
fn only_the_words_of_someone_who_has_no_game_with_him_reach_him_unasked() {
    let (mut club, _) = club_with("");
    let game = club.start("chess", &["Anna", "Cleo"]);
    for words in [PLAN, &format!("secretary {PLAN}"), &format!("dispute #1 {PLAN}")] {
        club.reply(&club.latest("Anna", game), "Anna", words);
    }
    assert_eq!(who_has_read(&mut club, PLAN), [""; 0]);
    club.say("Cleo", game, PLAN);
    assert_eq!(who_has_read(&mut club, PLAN), ["cleo", "ben"]);
}

#[test]
fn a_dispute_or_a_message_reaches_him_only_after_its_writers_yes() {
    for (command, answer, readers) in [
        ("dispute", "no", &[][..]),
        ("dispute", "yes", &["ben"]),
        ("secretary", "no", &[]),
        ("secretary", "yes", &["ben"]),
    ] {
        let (mut club, game) = club_with("");
        let letters = club.say("Anna", game, &format!("{command} He uses an engine"));
        assert_eq!(letters.len(), 1);
        to(&letters, "Anna").must_say("would be read by Ben");
        assert!(!club.answer("Anna", answer).iter().any(|it| it.says("are not told")));
        assert_eq!(who_has_read(&mut club, "uses an engine"), readers, "{command} {answer}");
    }
}

#[test]
fn a_dispute_that_was_sent_to_another_is_not_shown_to_him_when_he_takes_the_case_over() {
    let (mut club, game) = club_with(r#"arbiters = ["Jo <jo@judge.test>"]"#);
    club.say("Anna", game, "dispute He uses an engine");
    club.config.arbiters.clear();
    assert_eq!(who_has_read(&mut club, "uses an engine"), ["jo"]);
    assert!(club.sent.iter().any(|it| it.to == "ben" && it.says("Case 1")));
}

#[test]
fn a_reply_to_his_announcement_reaches_him_unless_it_speaks_of_a_move() {
    for (words, reader) in
        [("I shall come to dinner", "ben"), ("On Nc6 I attack with my bishop", "jo")]
    {
        let (mut club, _) = club_with(r#"arbiters = ["Jo <jo@judge.test>"]"#);
        let asked = club.announce(None, "Who is coming?").unwrap();
        club.reply(to(&asked, "anna"), "Anna", words);
        assert_eq!(who_has_read(&mut club, words), [reader]);
    }
}

#[test]
fn a_dispute_does_not_go_to_an_arbiter_who_began_the_game_and_has_lost_his_seat() {
    let (mut club, game) = club_with(r#"arbiters = ["Ben <ben@club.test>", "Jo <jo@judge.test>"]"#);
    let cleo = crate::game::Holder::Player(club.member("Cleo").id);
    let substitute = crate::game::Ruling::Substitute(crate::chess::rules::Seat::new(1), cleo);
    club.try_rule(game, Some("Jo"), substitute).unwrap();
    club.say("Anna", game, "dispute Ben has been coaching her");
    assert_eq!(who_has_read(&mut club, "been coaching"), ["jo"]);
}

#[test]
fn his_timeline_has_no_move_that_waits_and_no_resignation_that_the_table_has_not_heard_of() {
    let (mut club, _) = club_with("");
    let game = club.start("four-handed", &FOUR);
    club.say("Cleo", game, "resign");
    club.answer("Cleo", "yes");
    club.say("Dev", game, "dispute something is off");
    club.answer("Dev", "yes");
    club.say("Anna", game, "h2-h4");
    let case =
        club.sent.iter().rfind(|it| it.to == "ben" && it.says("something is off")).unwrap().clone();
    let letters = club.reply(&case, "Ben", "timeline");
    let timeline = to(&letters, "Ben").must_say("The game was paused");
    assert!(
        !timeline.says("h2-h4")
            && !timeline.says("Yellow resigned")
            && !timeline.says("resignation"),
        "{}",
        timeline.text
    );
}

#[test]
fn the_trial_of_his_ruling_shows_no_conditional_or_held_move_of_his_opponents() {
    for (secret, ruling) in [("if Nf3 then Nc6", "move Nf3"), ("Nf3", "dismiss")] {
        let (mut club, _) = club_with("");
        let names = if secret == "Nf3" { ["Anna", "Ben"] } else { ["Ben", "Anna"] };
        let game = club.start("chess", &names);
        club.play(game, "e4 e5");
        club.say("Ben", game, "dispute something is off");
        let case =
            club.sent.iter().rfind(|it| it.to == "ben" && it.says("timeline")).unwrap().clone();
        club.say("Anna", game, secret);
        let trial = club.reply(&case, "Ben", &format!("{ruling} --force because I say so"));
        let square = &format!("-{}", &secret[secret.len() - 2..]);
        assert!(!trial[0].must_say("I say so").says(square), "{}", trial[0].text);
        club.reply(&trial[0], "Ben", "yes");
        assert!(club.moves(game).last().unwrap().ends_with(square));
    }
}
