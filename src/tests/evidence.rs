//! Nobody loses on time until it is proven that he was told, and that we could hear him.

use std::fs;

use super::outlet::Outlet;
use super::*;
use crate::store::CaseKind;
use crate::time::{DAY, HOUR, later};

fn game_by_smtp() -> (TestClub, Outlet, GameId) {
    let mut club = TestClub::new();
    let outlet = Outlet::serving(&mut club);
    let game = club.three_days();
    (club, outlet, game)
}

#[test]
fn a_silent_player_loses_as_soon_as_a_probe_has_come_back() {
    let (mut club, _, game) = game_by_smtp();
    club.live(3 * DAY + HOUR);
    assert_eq!(club.winners(game), None);
    club.live(60);
    assert_eq!((club.winners(game), club.problems()), (Some(vec![1]), vec![]));
}

#[test]
fn letters_that_are_thrown_away_cost_no_time_and_are_sent_again() {
    let mut club = TestClub::new();
    let outlet = Outlet::serving(&mut club);
    outlet.quirks().discards_letters = true;
    let game = club.three_days();
    club.live(5 * DAY);
    assert_eq!((club.winners(game), club.problems()), (None, vec!["mail_unheard"]));

    outlet.quirks().discards_letters = false;
    let letters = club.live(12 * HOUR);
    to(&letters, "Anna").must_say("please send it again");
    assert!(letters.iter().any(|it| it.to == "secretary" && it.says("Mail may have been lost")));
    assert!((64..=72).contains(&club.hours_left(game)) && club.problems().is_empty());
    club.live(3 * DAY + 8 * HOUR);
    assert_eq!(club.winners(game), Some(vec![1]));
}

#[test]
fn a_loss_that_ends_before_the_deadline_is_given_back_too() {
    let (mut club, outlet, game) = game_by_smtp();
    outlet.quirks().discards_letters = true;
    club.say("Anna", game, "e4");
    club.live(2 * DAY);
    // A short break in sending must not wipe out the memory of the loss.
    outlet.quirks().is_down = true;
    club.say("Anna", game, "board");
    outlet.quirks().is_down = false;
    outlet.quirks().discards_letters = false;
    club.live(2 * DAY);
    club.play(game, "e5");
}

#[test]
fn where_probes_never_come_back_members_replies_are_the_proof() {
    let (mut club, outlet, silent) = game_by_smtp();
    outlet.quirks().discards_probes = true;
    let other = club.start("chess", &["Cleo", "Dev"]);
    club.live(4 * DAY);
    club.latest("Anna", silent).must_say("reminder");
    assert_eq!(club.winners(silent), None);
    club.play(other, "e4 e5");
    club.live(DAY);
    assert_eq!(club.winners(silent), Some(vec![1]));
}

#[test]
fn his_clock_stands_still_while_our_answer_to_him_is_held_up() {
    for (is_fresh, words) in [(false, "e5"), (false, "hmm"), (true, "e4"), (true, "leave 99 days")]
    {
        let (mut club, outlet, game) = game_by_smtp();
        club.live(10 * HOUR);
        outlet.quirks().defers = Some(TestClub::address("Anna"));
        match is_fresh {
            true => club.fresh("Anna", "", words),
            false => club.say("Anna", game, words),
        };
        club.live(90 * HOUR);
        outlet.quirks().defers = None;
        let letters = club.live(HOUR);
        assert_eq!(club.hours_left(game), 62, "{words}");
        // The letters that were held up give a deadline in the past.
        let later = club.live(HOUR);
        letters.iter().chain(&later).last().unwrap().must_say("Monday 8 March 2027, 04:00");
    }
}

#[test]
fn a_move_that_is_confirmed_within_a_day_of_a_slow_question_counts_from_its_first_mail() {
    let (mut club, outlet, game) = game_by_smtp();
    club.live(71 * HOUR);
    outlet.quirks().defers = Some(TestClub::address("Anna"));
    club.fresh("Anna", "", "e4");
    club.live(2 * DAY);
    outlet.quirks().defers = None;
    let question = club.live(HOUR).remove(0);
    club.live(20 * HOUR);
    let yes = club.reply_to(&question, "Anna", "yes");
    club.receive(&yes);
    assert_eq!(club.moves(game), ["e2-e4"]);
}

#[test]
fn a_typo_that_lay_unread_costs_no_time_but_a_question_does() {
    for (words, left) in [("e5", 72), ("board", 67)] {
        let mut club = TestClub::new();
        let game = club.three_days();
        let mail = club.reply_to(&club.latest("Anna", game), "Anna", words);
        club.post(&mail);
        club.skip(5 * HOUR);
        club.serve();
        assert_eq!(club.hours_left(game), left, "{words}");
    }
}

#[test]
fn a_report_that_his_letter_is_delayed_makes_the_time_out_a_case() {
    for is_a_question in [false, true] {
        let mut club = TestClub::new();
        let game = club.three_days();
        let letter = if is_a_question {
            club.say("Anna", game, "maybe e4").remove(0)
        } else {
            club.latest("Anna", game)
        };
        let report = format!(
            "Return-Path: <>\nFrom: MAILER-DAEMON@mx.test\nSubject: Delayed Mail (still being retried)\n\n\
             451 4.4.1 no answer\n\nMessage-ID: <{}>\n",
            letter.id
        );
        club.receive(report.as_bytes());
        to(&club.live(73 * HOUR), "secretary").must_say("a mail server reported");
    }
}

#[test]
fn a_move_that_arrived_in_time_stands_even_after_the_time_out() {
    use OnTimeout::*;
    for (game, on_timeout, first) in [
        ("chess", Forfeit, "e2-e4"),
        ("chess", Computer, "e2-e4"),
        ("four-handed", Partner, "h2-h3"),
        ("four-handed", Substitute, "h2-h3"),
        ("four-handed", Forfeit, "h2-h3"),
    ] {
        let mut club = TestClub::new();
        let names = &FOUR[..if game == "chess" { 2 } else { 4 }];
        let game = club.start_on(game, names, strict("3d+1d", on_timeout));
        let mail = club.reply_to(&club.latest("Anna", game), "Anna", first);
        let in_time = later(club.now(), 70 * HOUR);
        club.live(80 * HOUR);
        assert!(club.table(game).chairs[0].vanished);

        club.post_dated(&mail, in_time);
        to(&club.serve(), "Ben").must_say("the time-out is withdrawn").must_say("It is your move");
        let (table, anna) = (club.table(game), club.store.player_named("Anna").unwrap().unwrap());
        assert_eq!((club.moves(game), table.chairs[0].bank), (vec![first.to_owned()], 26 * HOUR));
        assert_eq!((table.seat_of(anna.id).is_some(), table.had_computer), (true, false));
        assert_eq!((anna.turns_timed, anna.turns_late), (1, 0), "{on_timeout:?}");
    }
}

#[test]
fn a_mail_that_came_twice_counts_from_its_first_copy_whichever_is_read_first() {
    let mut club = TestClub::new();
    let game = club.three_days();
    club.live(70 * HOUR);
    let mail = club.reply_to(&club.latest("Anna", game), "Anna", "e4");
    club.post_dated(&mail, later(club.now(), 3 * HOUR));
    club.post(&mail);
    club.skip(4 * HOUR);
    club.serve();

    assert_eq!(
        (club.moves(game).len(), club.store.mail(1.into()).unwrap().unwrap().arrived),
        (1, later(club.now(), -4 * HOUR))
    );
}

#[test]
fn no_cap_swallows_a_legal_move_and_the_same_move_is_not_asked_about_without_end() {
    let mut club = TestClub::new();
    let games: Vec<_> = (0..12).map(|_| club.three_days()).collect();
    let mut ask = |game: &GameId| club.fresh("Anna", "", &format!("#{game} e4"));
    let questions: Vec<_> = games.iter().flat_map(&mut ask).collect();
    assert!(ask(&games[0]).is_empty());
    for (question, &game) in questions.iter().zip(&games) {
        let yes = club.reply_to(question, "Anna", "yes");
        club.receive(&yes);
        assert_eq!(club.moves(game), ["e2-e4"]);
    }
    assert_eq!(questions.len(), 12);
}

#[test]
fn a_slow_robot_runs_dry_even_on_a_request_to_confirm() {
    let mut club = TestClub::new();
    let game = club.start_on("chess", &TWO, strict("none", OnTimeout::Forfeit));
    club.say("Anna", game, "resign");
    let mut answers = Vec::new();
    for _ in 0..10 {
        club.live(8 * HOUR);
        answers.extend(club.answer("Anna", "Thanks, we have your message."));
    }
    assert_eq!(answers.len(), 5);
    answers[4].must_say("We shall not answer again");
    club.fresh("Anna", "", "board");
    assert_eq!(club.answer("Anna", "Hello?").len(), 1);
}

#[test]
fn a_ticket_from_a_second_server_stops_that_games_clocks() {
    let mut club = TestClub::new();
    let (game, other) = (club.three_days(), club.three_days());
    club.back_up();
    club.play(game, "e4 e5");
    // The copy is put in place by hand, and the other server has taken the mail.
    let folder = club.folder.path().to_owned();
    fs::remove_dir_all(folder.join("inbox")).unwrap();
    fs::create_dir_all(folder.join("inbox/new")).unwrap();
    club.while_stopped(|config| fs::rename(folder.join("backup.db"), &config.database).unwrap());

    let letters = club.say("Anna", game, "Nf3");
    assert!(letters.iter().any(|it| it.to == "secretary" && it.says("a second server")));
    assert_eq!(club.store.open_cases(game).unwrap().pop().unwrap().kind, CaseKind::UnknownBoard);
    club.live(5 * DAY);
    assert_eq!((club.winners(game), club.winners(other)), (None, Some(vec![1])));
    assert_eq!(club.problems(), ["unknown_board"]);
}

#[test]
fn where_no_proof_ever_comes_the_secretary_is_told_once_and_a_time_out_goes_to_the_arbiter() {
    let (mut club, outlet, game) = game_by_smtp();
    outlet.quirks().discards_probes = true;
    let letters = club.live(8 * DAY);
    assert_eq!(letters.iter().filter(|it| it.says("test mails")).count(), 1);
    assert_eq!(club.winners(game), None);
    assert_eq!(club.store.cases(false).unwrap()[0].kind, CaseKind::Timeout);
}

#[test]
fn leave_that_arrived_in_time_counts_even_after_the_time_outs() {
    for (leave, is_withdrawn) in [("leave 5 days", true), ("leave 20 to 22 March", false)] {
        let mut club = TestClub::new();
        let games = [club.three_days(), club.three_days()];
        let mail = club.reply_to(&club.latest("Anna", games[0]), "Anna", leave);
        let in_time = later(club.now(), 70 * HOUR);
        club.live(80 * HOUR);
        club.post_dated(&mail, in_time);
        let letters = club.serve();
        let told = letters.iter().filter(|it| it.says("the time-out is withdrawn")).count();
        assert_eq!(told, if is_withdrawn { 4 } else { 0 });
        club.live(2 * DAY);
        assert_eq!(games.map(|game| club.winners(game).is_none()), [is_withdrawn; 2]);
        club.live(3 * DAY);
        assert_eq!(games.map(|game| club.winners(game)), [Some(vec![1]), Some(vec![1])]);
    }
}

#[test]
fn an_absence_notice_that_he_may_have_written_himself_makes_the_time_out_a_case() {
    for (mark, is_a_case) in [("", true), ("Auto-Submitted: auto-replied\r\n", false)] {
        let mut club = TestClub::new();
        let game = club.three_days();
        let words = "I am out of the office with limited access to email until my return.";
        let mail = club.reply_to(&club.latest("Anna", game), "Anna", words);
        assert_eq!(readers(&club.receive(&[mark.as_bytes(), &mail].concat())), [""; 0]);
        club.live(80 * HOUR);
        let cases = club.store.open_cases(game).unwrap();
        assert_eq!((club.winners(game).is_none(), !cases.is_empty()), (is_a_case, is_a_case));
    }
}

#[test]
fn a_maildir_that_has_gone_is_not_taken_for_an_empty_one() {
    let mut club = TestClub::new();
    let game = club.three_days();
    let [inbox, unmounted] = ["inbox", "unmounted"].map(|name| club.folder.path().join(name));
    fs::rename(&inbox, &unmounted).unwrap();
    for _ in 0..20 {
        club.skip(4 * HOUR);
        let error = crate::server::serve_once(&club.mailroom, Default::default()).unwrap_err();
        assert!(format!("{error:#}").contains("has gone"), "{error:#}");
    }
    assert!(club.problems().contains(&"mailbox_unread"));
    fs::remove_dir_all(&inbox).unwrap();
    fs::rename(&unmounted, &inbox).unwrap();
    club.serve();
    assert_eq!((club.winners(game), club.hours_left(game)), (None, 72));
}

#[test]
fn a_maildir_that_is_made_again_gives_time_back_unless_its_mail_came_along() {
    for (is_moved, called, hours_left) in [(false, &["anna"][..], 72), (true, &[], 70)] {
        let mut club = TestClub::new();
        let game = club.three_days();
        club.say("Ben", game, "board");
        club.skip(2 * HOUR);
        let [new, old] = ["inbox/new", "old"].map(|name| club.folder.path().join(name));
        fs::rename(&new, &old).unwrap();
        fs::create_dir(&new).unwrap();
        for file in fs::read_dir(old).unwrap().flatten().filter(|_| is_moved) {
            fs::copy(file.path(), new.join(file.file_name())).unwrap();
        }
        assert_eq!(readers(&club.serve()), called);
        assert_eq!((club.serve().len(), club.hours_left(game)), (0, hours_left));
    }
}

#[test]
fn a_new_address_gets_the_news_and_the_time_that_waited_for_the_old_one() {
    let mut club = TestClub::new();
    let outlet = Outlet::serving(&mut club);
    let terms = Terms { clock: "3d".parse().ok(), ..Terms::default() };
    let (game, won) = (club.start_on("chess", &TWO, terms), club.start("chess", &["Cleo", "Anna"]));
    club.live(2 * DAY + 20 * HOUR);
    outlet.quirks().defers = Some("anna@club.test".into());
    club.say("Ben", game, "say Are you there?");
    club.rule(won, crate::game::Ruling::BothLose);
    club.live(4 * DAY);
    club.decide(|tx| {
        crate::club::secretary::move_address(tx, "Anna", "new@club.test", false, false)
    });
    let letters = club.live(6 * HOUR);
    assert!(letters.iter().any(|it| it.to == "new" && it.says("Are you there?")));
    assert!(letters.iter().any(|it| it.to == "new" && it.game() == Some(won)));
    assert!(club.table(game).is_live());
}

#[test]
fn the_operator_hears_of_a_refused_letter_though_no_other_goes() {
    let mut club = TestClub::new();
    let outlet = Outlet::serving(&mut club);
    outlet.quirks().discards_probes = true;
    club.serve();
    outlet.quirks().defers = Some("anna@club.test".into());
    club.fresh("Anna", "", "help");
    to(&club.live(DAY + 2 * HOUR), "secretary").must_say("A letter to Anna");
}

#[test]
fn a_forgotten_members_words_pass_from_a_waiting_letter_to_no_other() {
    let (mut club, outlet, game) = game_by_smtp();
    outlet.quirks().defers = Some("anna@club.test".into());
    club.say("Ben", game, "say My diagnosis is zebrapox");
    club.store.connection().execute("UPDATE letters SET is_held = true", []).unwrap();
    club.decide(|tx| crate::club::secretary::departures::forget(tx, "Ben"));
    outlet.quirks().defers = None;
    club.live(2 * HOUR);
    assert!(!super::copy::everything(&club.store).iter().any(|row| row.contains("zebrapox")));
}

#[test]
fn grace_does_not_run_out_while_a_waiting_letter_holds_back_its_warning() {
    let mut club = TestClub::new();
    let outlet = Outlet::serving(&mut club);
    let game = club.start_on("chess", &TWO, Terms { clock: "3d".parse().ok(), ..Terms::default() });
    club.live(2 * DAY + 20 * HOUR);
    outlet.quirks().defers = Some("anna@club.test".into());
    club.say("Ben", game, "say Are you there?");
    club.live(4 * DAY);
    outlet.quirks().defers = None;
    let letters = club.live(2 * DAY);
    assert!(letters.iter().any(|it| it.to == "anna" && it.says("past the deadline")));
    assert!(club.table(game).is_live());
    club.live(2 * DAY);
    assert_eq!(club.winners(game), Some(vec![1]));
}
