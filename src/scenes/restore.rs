//! A restore rebuilds what happened, with the replaced database to go by and without it.

use super::*;
use crate::club::SecretaryAction;
use crate::game::Ruling;
use crate::time::{DAY, HOUR};

/// Each test runs with the database still there, and with it lost.
const KEPT_OR_LOST: [bool; 2] = [false, true];

/// Returns the operator's report.
fn recover(club: &mut TestClub, is_lost: bool) -> Letter {
    club.restore(is_lost);
    club.serve().into_iter().find(|letter| letter.says("The restore is finished")).unwrap()
}

fn hours_left(club: &TestClub, game: GameId) -> Vec<i64> {
    let table = club.table(game);
    table
        .seats()
        .into_iter()
        .map(|seat| table.time_left(seat, club.now()).unwrap() / HOUR)
        .collect()
}

#[test]
fn clocks_stand_as_they_did_and_only_time_that_may_have_been_down_is_given_back() {
    for (is_lost, hours) in [(false, [194, 234]), (true, [214, 234])] {
        let mut club = TestClub::new();
        let game = club.start("chess", &TWO);
        club.live(10 * HOUR);
        club.back_up();
        club.live(40 * HOUR);
        club.play(game, "e4");
        club.live(30 * HOUR);
        club.play(game, "e5");
        club.live(20 * HOUR);
        assert_eq!(hours_left(&club, game), [194, 234]);
        club.skip(20 * DAY);
        recover(&mut club, is_lost);
        assert_eq!(hours_left(&club, game), hours);
        assert_eq!(club.table(game).status(), GameStatus::Playing);
    }
}

#[test]
fn a_confirmation_that_had_expired_stays_so_and_leave_counts_from_its_own_day() {
    for is_lost in KEPT_OR_LOST {
        let mut club = TestClub::new();
        let game = club.start("chess", &TWO);
        club.back_up();
        let asked = to(&club.say("Ben", game, "resign"), "Ben").clone();
        club.say("Anna", game, "leave 14 days");
        club.live(9 * DAY);
        let late = club.reply_to(&asked, "Ben", "yes");
        club.receive(&late);
        let deadline = club.table(game).deadline();
        recover(&mut club, is_lost);
        assert_eq!((club.winners(game), club.table(game).deadline()), (None, deadline));
    }
}

#[test]
fn a_move_that_came_after_a_forfeit_is_not_played() {
    for is_lost in KEPT_OR_LOST {
        let mut club = TestClub::new();
        let game = club.start_on("chess", &TWO, strict("3d", OnTimeout::Forfeit));
        let letter = club.latest("Anna", game);
        club.back_up();
        club.live(5 * DAY);
        let verdict = club.table(game).verdict.unwrap();
        let late = club.reply_to(&letter, "Anna", "e4");
        club.receive(&late);
        let report = recover(&mut club, is_lost);
        assert!(club.moves(game).is_empty());
        if is_lost {
            assert_eq!(club.table(game).status(), GameStatus::Paused);
            report.must_say("for the arbiter: 1.");
        } else {
            assert_eq!(club.table(game).verdict, Some(verdict));
            assert!(!report.says("for the arbiter"));
        }
    }
}

#[test]
fn a_move_after_an_outage_stands_and_nobody_forfeits_afterwards() {
    for is_lost in KEPT_OR_LOST {
        let mut club = TestClub::new();
        let game = club.start_on("chess", &TWO, strict("3d", OnTimeout::Forfeit));
        let idle = club.start_on("chess", &["Cleo", "Dev"], strict("3d", OnTimeout::Forfeit));
        club.back_up();
        club.skip(5 * DAY);
        club.play(game, "e4 e5");
        recover(&mut club, is_lost);
        club.live(DAY);
        assert_eq!(
            (club.moves(game).len(), club.winners(game), club.winners(idle)),
            (2, None, None)
        );
    }
}

#[test]
fn a_seat_that_was_lost_on_time_goes_to_the_same_substitute() {
    let mut club = TestClub::new();
    let game = club.start_on("chess", &TWO, strict("3d", OnTimeout::Substitute));
    club.back_up();
    club.live(4 * DAY);
    club.answer("Eve", "sit 1");
    club.play(game, "e4 e5");
    let before = club.table(game);
    recover(&mut club, false).must_say("nothing else in them differs");
    assert!(club.table(game).stands_like(&before));
    assert_eq!(club.name_on_move(game), "Eve");
}

#[test]
fn nobody_is_seated_at_another_table_and_a_lost_number_is_not_used_again() {
    for is_lost in KEPT_OR_LOST {
        let mut club = TestClub::new();
        club.back_up();
        club.start("chess", &TWO);
        club.say_to_club("Cleo", "seek chess");
        club.say_to_club("Dev", "seek tess");
        club.say_to_club("Eve", "sit 2");
        let report = recover(&mut club, is_lost);
        let eve = club.store.player_named("Eve").unwrap().unwrap().id;
        let tables = club.store.games_of(eve, true).unwrap();
        if is_lost {
            assert!(tables.is_empty() && club.store.find_game(GameId(2)).unwrap().is_none());
            report.must_say("may have had other numbers: 1 and 3").must_say("was set aside");
            club.sent.last().unwrap().must_say("Please send it again");
        } else {
            assert_eq!(tables, [GameId(2)]);
            assert_eq!(club.table(GameId(2)).setup.variant, "chess");
            report.must_say("not used again: 1.");
        }
        assert_eq!(club.start("chess", &TWO), GameId(4));
    }
}

#[test]
fn replies_show_what_number_a_game_had() {
    let mut club = TestClub::new();
    club.back_up();
    club.start("chess", &TWO);
    club.say_to_club("Cleo", "seek chess");
    club.say_to_club("Eve", "sit 2");
    club.play(GameId(2), "e4");
    recover(&mut club, true);
    assert_eq!(club.moves(GameId(2)), ["e2-e4"]);
}

#[test]
fn a_reply_to_a_board_that_was_taken_back_is_not_played() {
    for is_lost in KEPT_OR_LOST {
        let mut club = TestClub::new();
        let game = club.start("chess", &TWO);
        club.back_up();
        club.play(game, "e4");
        let overtaken = club.latest("Ben", game);
        club.rule(game, Ruling::TakeBack(1));
        club.play(game, "d4");
        club.skip(HOUR);
        let stale = club.reply_to(&overtaken, "Ben", "e5");
        club.receive(&stale);
        recover(&mut club, is_lost).must_say("for the arbiter: 1.");
        assert_eq!(club.moves(game), ["e2-e4"]);
        assert_eq!(club.table(game).status(), GameStatus::Paused);
    }
}

#[test]
fn what_was_done_by_command_is_named_though_no_mail_shows_it() {
    let mut club = TestClub::new();
    let [ended, given_time] = [(); 2].map(|()| club.start("chess", &TWO));
    club.back_up();
    club.rule(ended, Ruling::Result(Vec::new()));
    club.rule(given_time, Ruling::Time(crate::chess::rules::Seat::new(0), DAY));
    club.add("Finn");
    club.suspend("Eve", true);
    club.serve();
    // The second restore looks past the first, which never finished.
    club.restore(false);
    let report = recover(&mut club, false);
    report
        .must_say("for the arbiter: 1.")
        .must_say("after the backup: 2.")
        .must_say("Eve and Finn");
    assert_eq!(hours_left(&club, given_time), [264, 240]);
    assert_eq!(crate::store::databases_set_aside(&club.config.database).len(), 2);
}

#[test]
fn putting_back_the_database_that_a_restore_replaced_brings_its_rulings_back() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    club.back_up();
    club.play(game, "e4");
    club.rule(game, Ruling::TakeBack(1));
    recover(&mut club, false).must_say("for the arbiter: 1.");
    let now = club.now();
    club.while_stopped(|config| {
        let kept = crate::store::databases_set_aside(&config.database).remove(0);
        crate::admin::restore(config, &kept, now).unwrap();
    });
    club.serve();
    assert_eq!((club.moves(game).len(), club.table(game).status()), (0, GameStatus::Playing));
}

#[test]
fn joining_and_being_forgotten_are_done_again() {
    for is_lost in KEPT_OR_LOST {
        let mut club = TestClub::with("signup = \"open\"");
        let game = club.start("chess", &TWO);
        club.back_up();
        club.play(game, "e4");
        club.say("Anna", game, "forget me");
        club.answer("Anna", "yes");
        club.fresh("Finn", "", "join Finn");
        club.answer("Finn", "yes");
        club.answer("Finn", "challenge chess computer:easy");
        club.play(GameId(2), "e4");
        club.live(9 * DAY);
        let before = [game, GameId(2)].map(|game| club.table(game));
        let report = recover(&mut club, is_lost);
        assert!(!report.says("These") && !report.says("set aside"), "{}", report.text);
        assert!(club.table(game).stands_like(&before[0]));
        assert!(club.table(GameId(2)).stands_like(&before[1]));
        assert!(club.store.player_named("Anna").unwrap().is_none());
    }
}

#[test]
fn revoked_tickets_stay_revoked() {
    for is_lost in KEPT_OR_LOST {
        let mut club = TestClub::new();
        let game = club.start("chess", &TWO);
        let stolen = club.latest("Anna", game);
        club.back_up();
        club.manage(SecretaryAction::Revoke { name: "Anna".into() });
        club.serve();
        let own = club.latest("Anna", game);
        for (letter, words) in [(&stolen, "f3"), (&own, "e4")] {
            let mail = club.reply_to(letter, "Anna", words);
            club.receive(&mail);
        }
        recover(&mut club, is_lost);
        assert_eq!(club.moves(game), ["e2-e4"]);
    }
}

#[test]
fn mail_that_only_the_replaced_database_has_is_played_and_mail_that_it_never_saw_is_answered() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    club.back_up();
    let piped = club.reply_to(&club.latest("Anna", game), "Anna", "e4");
    crate::server::take_delivery(&club.mailroom, piped).unwrap();
    club.serve();
    let unread = club.reply_to(&club.latest("Ben", game), "Ben", "resign");
    club.post(&unread);
    recover(&mut club, false);
    club.answer("Ben", "yes");
    assert_eq!((club.moves(game).len(), club.winners(game)), (1, Some(vec![0])));
}

#[test]
fn a_yes_plays_nothing_on_a_board_that_a_restore_could_not_rebuild() {
    let mut club = TestClub::new();
    let game = club.three_days();
    club.back_up();
    club.rule(game, Ruling::Move("e4".into()));
    club.play(game, "e5");
    let question = club.fresh("Anna", "", "#1 Nf3").remove(0);
    club.restore(true);
    club.serve();
    club.rule(game, Ruling::Dismiss);
    let yes = club.reply_to(&question, "Anna", "yes");
    to(&club.receive(&yes), "Anna").must_say("nothing has changed");
    assert!(club.moves(game).is_empty());
}
