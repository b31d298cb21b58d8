use chrono::NaiveDate;

use super::*;
use crate::club::secretary::breaks;
use crate::store::AbsenceKind;
use crate::time::{DAY, HOUR};

#[test]
fn an_announcement_goes_to_one_member_or_game_and_keeps_a_table() {
    let mut club = TestClub::new();
    club.start("chess", &["Cleo", "Dev"]);
    let table = "Name    Points\nAnna    3\n  Ben   2.5";
    let letters = club.announce(Some("#1"), &format!("So far.  Well done.\n\n{table}")).unwrap();
    assert_eq!(readers(&letters), ["cleo", "dev"]);
    assert!(letters[0].must_say("| So far. Well done.").must_say("of game 1").text.contains(table));
    assert!(letters[0].html.as_ref().unwrap().contains("Anna    3"));
    to(&club.announce(Some("eve"), "Hello.").unwrap(), "eve").must_say("to you alone");
    assert!(club.announce(Some("2"), "Hello.").is_err());
}

#[test]
fn a_cancelled_break_gives_the_deadlines_back_but_for_the_time_that_stood_still() {
    let mut club = TestClub::new();
    let game = club.three_days();
    let day = |year| NaiveDate::from_ymd_opt(year, 3, 1).unwrap();
    club.decide(|tx| breaks::declare(tx, day(2027), day(2028), "Oops".into()));
    club.live(DAY);
    assert!(club.hours_left(game) > 8000);
    let booked = club.store.absences(AbsenceKind::Break, None, club.now()).unwrap();
    club.decide(|tx| breaks::cancel(tx, booked[0].id));
    let letters = club.serve();
    to(&letters, "eve").must_say("is called off");
    club.latest("Anna", game).must_say("an earlier deadline").must_say("Friday 5 March 2027");
    assert_eq!(club.hours_left(game), 72);
    let later = club.three_days();
    assert_eq!(club.hours_left(later), 72);
}

#[test]
fn everyone_is_written_to_once_when_the_clubs_address_changes() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    club.config.address = "play@new.test".into();
    let letters = club.serve();
    assert_eq!(readers(&letters), ["anna", "ben", "cleo", "dev", "eve"]);
    assert!(
        letters
            .iter()
            .all(|it| it.says("new address, play@new.test") && it.reply_to.ends_with("new.test"))
    );
    assert!(club.live(HOUR).is_empty());
    club.play(game, "e4 e5");
}
