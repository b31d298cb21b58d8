use super::*;
use crate::club::secretary::breaks;
use crate::game::Ruling;
use crate::server;
use crate::time::{DAY, HOUR, later};

/// The hours, from now, at which Anna is written to.
fn hours_of_letters(club: &mut TestClub, hours: i64) -> Vec<i64> {
    (1..=hours).filter(|_| readers(&club.live(HOUR)).contains(&"anna")).collect()
}

#[test]
fn a_bank_gains_its_increment_up_to_the_cap() {
    let mut club = TestClub::new();
    let game = club.start_on("chess", &TWO, strict("2d+1d/3d", OnTimeout::Forfeit));
    club.live(12 * HOUR);
    club.play(game, "e4 e5");
    assert_eq!(club.hours_left(game), 60);
    club.play(game, "Nf3 Nc6");
    assert_eq!(club.hours_left(game), 72);
}

#[test]
fn time_for_a_period_of_moves_is_carried_over() {
    let mut club = TestClub::new();
    let game = club.start_on("chess", &TWO, strict("2/5d", OnTimeout::Forfeit));
    club.live(DAY);
    club.play(game, "e4 e5");
    assert_eq!(club.hours_left(game), 4 * 24);
    club.play(game, "Nf3 Nc6");
    assert_eq!(club.hours_left(game), 9 * 24);
}

#[test]
fn time_runs_from_the_sending_of_the_letter_to_the_arrival_of_the_move() {
    let mut club = TestClub::new();
    let game = club.start_unsent("chess", &TWO, strict("10d+0d", OnTimeout::Forfeit));
    club.skip(5 * HOUR);
    club.serve();
    assert_eq!(club.hours_left(game), 240);
    club.skip(HOUR);
    let mail = club.reply_to(&club.latest("Anna", game), "Anna", "e4");
    club.post(&mail);
    club.skip(4 * HOUR);
    club.serve();
    assert_eq!(club.table(game).chairs[0].bank, 239 * HOUR);
}

#[test]
fn a_deadline_is_given_in_local_time_across_a_change_of_the_clocks() {
    let mut club = TestClub::with("timezone = \"Europe/London\"");
    club.skip(25 * DAY);
    let game = club.three_days();
    club.latest("Anna", game).must_say("Monday 29 March 2027, 10:00 BST");
    club.say("Ben", game, "set timezone America/New_York\nboard")[0]
        .must_say("Monday 29 March 2027, 05:00 EDT");
}

#[test]
fn reminders_go_at_half_time_four_fifths_and_a_day_left_but_not_close_together() {
    let mut club = TestClub::new();
    let game = club.start_on("chess", &TWO, strict("10d", OnTimeout::Forfeit));
    assert_eq!(hours_of_letters(&mut club, 239), [120, 192, 216]);
    club.latest("Anna", game).must_say("reminder");
    club.play(game, "e4");

    let mut club = TestClub::new();
    club.three_days();
    assert_eq!(hours_of_letters(&mut club, 71), [36, 58]);
}

#[test]
fn cron_and_the_daemon_send_nothing_twice_and_after_downtime_only_the_latest_stage() {
    let mut club = TestClub::with("outage_hours = 1000");
    club.start_on("chess", &TWO, strict("10d", OnTimeout::Forfeit));
    club.skip(220 * HOUR);
    let cron = club.second_process();
    assert_eq!(server::dry_run_due(&cron).unwrap().len(), 1);
    assert!(club.letters().is_empty());
    server::remind(&cron).unwrap();
    server::remind(&cron).unwrap();
    assert_eq!(readers(&club.live(19 * HOUR)), ["anna"]);
}

#[test]
fn an_outage_is_given_back_once_even_where_it_overlaps_leave() {
    let mut club = TestClub::new();
    let game = club.three_days();
    club.say("Anna", game, "leave 2 days");
    assert_eq!(club.hours_left(game), 72 + 39);
    club.skip(5 * DAY);
    club.serve();
    assert_eq!(club.hours_left(game), 72);
}

#[test]
fn leave_is_echoed_in_full_told_to_every_table_and_ended_by_back() {
    let mut club = TestClub::new();
    let (game, other) = (club.three_days(), club.start("chess", &["Cleo", "Anna"]));
    let letters = club.say("Anna", game, "leave 2 Mar to 11 Mar");
    to(&letters, "Anna")
        .must_say("from Tuesday 2 March 2027 to Thursday 11 March 2027")
        .must_say("2027: 18");
    assert_eq!(to(&letters, "Cleo").must_say("is on leave").game(), Some(other));
    to(&letters, "Ben").must_say("is on leave");
    assert_eq!(club.hours_left(game), 72 + 240);
    assert!(club.live(4 * DAY).is_empty(), "he was reminded on leave");
    club.say("Anna", game, "back");
    assert_eq!(club.hours_left(game), 72 - 15);
    to(&club.say("Anna", game, "settings"), "Anna").must_say("2027: 24");
}

#[test]
fn a_return_in_words_is_asked_about_and_only_while_he_is_on_leave() {
    let mut club = TestClub::new();
    let game = club.three_days();
    assert!(!club.say("Anna", game, "I'm back from holiday.")[0].says("Please confirm"));
    club.say("Anna", game, "leave 2 Mar to 11 Mar");
    club.live(4 * DAY);
    let away = club.hours_left(game);
    let letters = club.say("Anna", game, "I'm back from holiday.");
    assert_eq!(club.hours_left(game), away);
    club.reply(&letters[0], "Anna", "yes");
    assert_eq!(club.hours_left(game), 72 - 15);
}

#[test]
fn a_return_in_words_is_understood_on_the_last_day_in_a_zone_ahead_of_utc() {
    let mut club = TestClub::with("timezone = \"Europe/Berlin\"");
    let game = club.three_days();
    club.say("Anna", game, "leave 2 Mar to 3 Mar");
    club.live(2 * DAY);
    club.say("Anna", game, "I'm back from holiday.")[0].must_say("Please confirm");
}

#[test]
fn leave_is_refused_when_unclear_past_or_beyond_the_allowance() {
    let mut club = TestClub::new();
    let game = club.three_days();
    let before = club.table(game);
    for (line, why) in [
        ("leave 3/4 to 5/4", "April"),
        ("leave 29 days", "28 left"),
        ("leave 2027-02-01 2027-02-05", "must begin"),
    ] {
        to(&club.say("Anna", game, line), "Anna").must_say(why);
    }
    assert_eq!(club.table(game), before);
}

#[test]
fn booked_leave_and_a_break_reach_games_that_start_later() {
    let mut club = TestClub::new();
    club.say_to_club("Anna", "leave 2 Mar to 3 Mar");
    let day = |day| chrono::NaiveDate::from_ymd_opt(2027, 3, day).unwrap();
    club.decide(|tx| breaks::declare(tx, day(3), day(5), "Easter".into()));
    assert_eq!(club.serve().len(), 5);
    let game = club.three_days();
    assert_eq!(club.hours_left(game), 72 + 4 * 24);
}

#[test]
fn a_player_can_give_time_to_an_opponent_only() {
    let mut club = TestClub::new();
    let game = club.start_on("four-handed", &FOUR, strict("3d", OnTimeout::Forfeit));
    to(&club.say("Cleo", game, "give white 2 days"), "Cleo").must_say("opponent only");
    to(&club.say("Ben", game, "give 2 days"), "Anna").must_say("gave you another 2 days");
    assert_eq!(club.hours_left(game), 5 * 24);
}

#[test]
fn a_pause_stops_the_clock_and_holds_a_move() {
    let mut club = TestClub::new();
    let game = club.three_days();
    club.live(DAY);
    club.rule(game, Ruling::Pause);
    assert!(club.live(10 * DAY).is_empty());
    club.rule(game, Ruling::Resume);
    assert_eq!(club.table(game).deadline(), Some(later(club.now(), 2 * DAY)));
    club.rule(game, Ruling::Pause);
    let letters = club.say("Anna", game, "e4");
    assert!(
        readers(&letters) == ["anna"] && letters[0].says("held") && club.moves(game).is_empty()
    );
    assert!(to(&club.rule(game, Ruling::Resume), "Ben").subject.starts_with("Your move"));
}

#[test]
fn leave_that_is_confirmed_after_its_first_day_is_for_this_year() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    let asked = club.fresh("Anna", "", "leave 2 Mar to 20 Mar").remove(0);
    club.live(3 * DAY);
    club.reply(&asked, "Anna", "yes");
    let state = club.table(game);
    assert!(state.is_stopped(
        state.seats().next().unwrap(),
        crate::game::PauseReason::Leave,
        later(club.now(), DAY)
    ));
}

#[test]
fn a_return_that_is_confirmed_after_the_leave_has_ended_does_not_cancel_the_next() {
    let mut club = TestClub::new();
    club.say_to_club("Anna", "leave 2 Mar to 3 Mar");
    club.say_to_club("Anna", "leave 10 Mar to 12 Mar");
    club.live(2 * DAY);
    let asked = club.fresh("Anna", "", "back").remove(0);
    club.live(2 * DAY);
    club.reply(&asked, "Anna", "yes");
    assert_eq!(days_of_leave_left(&club), 23);
}

#[test]
fn a_change_of_time_zone_costs_no_day_of_leave() {
    let mut club = TestClub::new();
    club.say_to_club("Anna", "leave 2 Mar to 3 Mar");
    club.say_to_club("Anna", "leave 10 Mar to 12 Mar");
    club.decide(|tx| crate::club::secretary::set(tx, "Anna", "timezone", "Asia/Tokyo"));
    assert_eq!(days_of_leave_left(&club), 23);
}

fn days_of_leave_left(club: &TestClub) -> u32 {
    crate::club::games::leave::days_left(&club.tx(), &club.member("Anna"), 2027).unwrap()
}
