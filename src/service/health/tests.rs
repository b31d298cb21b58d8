use crate::game::{DAY, HOUR, later};
use crate::service::Terms;
use crate::service::tests::{TestClub, readers, to};
use crate::store::{CaseKind, GameId, LetterId};

fn kinds(test: &TestClub) -> Vec<&'static str> {
    test.club.status().unwrap().problems.iter().map(|problem| problem.kind).collect()
}

/// Starts a game of chess between Anna and Ben and sends nothing. Returns it, and Anna's turn letter.
fn unsent_game(test: &TestClub) -> (GameId, LetterId) {
    let chess = test.club.rules("chess", &[]).unwrap();
    let game = test.club.write(|desk| {
        let holders = [desk.holder_named("Anna")?, desk.holder_named("Ben")?];
        desk.start_game(chess.clone(), Terms::default().control(&chess), &holders)
    });
    let game = game.unwrap();
    (game, test.club.store.letters_about(game).unwrap()[0].id)
}

/// Parks a reply of Anna's, as if three tries at it had never ended.
fn park_a_move(test: &mut TestClub, game: GameId) -> i64 {
    let raw = [test.reply_to(&test.latest("Anna", game), "Anna", "e4"), b"poison".into()].concat();
    test.club.take_delivery(raw).unwrap();
    let id = test.club.store.last_mail_id().unwrap();
    test.club.store.set_attempts(id, 3).unwrap();
    to(&test.serve(), "secretary").must_say("is parked");
    id
}

#[track_caller]
fn assert_left_to_the_arbiter(test: &mut TestClub, game: GameId) {
    test.live(15 * DAY);
    assert_eq!(test.winners(game), None);
    assert_eq!(test.club.store.open_case(game).unwrap().unwrap().kind, CaseKind::Timeout);
    assert_eq!(test.club.status().unwrap().backlog.open_cases, 1);
}

#[test]
fn a_new_club_is_healthy_until_its_mailbox_goes_unread() {
    let mut test = TestClub::new();
    assert!(test.club.status().unwrap().healthy);
    test.skip(7 * HOUR);
    assert_eq!(kinds(&test), ["mailbox_unread"]);
    test.serve();
    assert!(test.club.status().unwrap().healthy);
}

#[test]
fn mail_and_letters_are_a_problem_only_once_they_have_waited_too_long() {
    let test = TestClub::new();
    unsent_game(&test);
    test.club.take_delivery(b"From: anna@club.test\r\n\r\nhelp\r\n".into()).unwrap();
    test.skip(HOUR);
    assert!(kinds(&test).is_empty());
    test.skip(6 * HOUR);
    assert_eq!(kinds(&test), ["mailbox_unread", "mail_waiting", "letters_waiting"]);
}

#[test]
fn a_dropped_turn_letter_starts_the_clock_and_leaves_the_time_out_to_the_arbiter() {
    let mut test = TestClub::new();
    let (game, letter) = unsent_game(&test);
    test.club.write(|desk| desk.drop_letter(letter)).unwrap();
    assert_eq!(test.table(game).turn.since, Some(test.now()));
    assert_eq!(readers(&test.serve()), ["ben"]);
    assert_left_to_the_arbiter(&mut test, game);
}

#[test]
fn the_sender_of_a_dropped_mail_is_told_and_does_not_lose_on_time_even_after_pruning() {
    let mut test = TestClub::with("keep_mail_days = 1");
    let game = test.start("chess", &["Anna", "Ben"]);
    let mail = park_a_move(&mut test, game);
    assert_eq!(kinds(&test), ["parked_mail"]);
    test.club.write(|desk| desk.drop_mail(mail)).unwrap();
    to(&test.serve(), "anna").must_say("nothing in it was done");
    assert!(kinds(&test).is_empty());
    assert_left_to_the_arbiter(&mut test, game);
    assert_eq!(test.club.store.mail_body(mail).unwrap(), None);
}

#[test]
fn a_mail_that_brought_the_process_down_is_tested_again_before_a_retry() {
    let mut test = TestClub::new();
    let game = test.start("chess", &["Anna", "Ben"]);
    let mail = park_a_move(&mut test, game);
    test.club.write(|desk| desk.retry_mail(mail)).unwrap();
    test.serve();
    assert_eq!(kinds(&test), ["parked_mail"]);
}

#[test]
fn bounced_letters_give_way_to_one_fresh_board_that_takes_a_move() {
    let mut test = TestClub::new();
    let game = test.start("chess", &["Anna", "Ben"]);
    test.play(game, "e4");
    let letters = test.club.store.letters_about(game).unwrap();
    let his: Vec<_> = letters.iter().filter(|it| it.recipient == "ben@club.test").collect();
    his.iter().for_each(|it| test.club.store.mark_bounced(it.id, "no such user").unwrap());
    assert_eq!(kinds(&test), ["failed_letters"]);
    his.iter().for_each(|it| drop(test.club.write(|desk| desk.retry_letter(it.id)).unwrap()));
    assert!(
        to(&test.serve(), "ben").must_say("did not reach you").subject.starts_with("Your move")
    );
    assert!(kinds(&test).is_empty());
    test.play(game, "e5");
}

#[test]
fn a_failed_letter_is_not_sent_again_to_an_address_that_its_reader_has_left() {
    let mut test = TestClub::new();
    let (_, letter) = unsent_game(&test);
    let store = &test.club.store;
    store.mark_failed(letter, "no such user").unwrap();
    let anna = store.player_named("Anna").unwrap().unwrap().id;
    store.add_address(anna, "new@club.test").unwrap();
    store.use_address(anna, "new@club.test").unwrap();
    test.club.write(|desk| desk.retry_letter(letter)).unwrap();
    assert_eq!(readers(&test.serve()), ["ben", "new"]);
}

#[test]
fn a_digest_that_cannot_be_written_is_reported_and_holds_up_nothing() {
    let mut test = TestClub::new();
    let game = test.start("chess", &["Anna", "Ben"]);
    let ben = test.club.store.player_named("Ben").unwrap().unwrap().id;
    test.club.store.note_for_digest(ben, game, later(test.now(), -1)).unwrap();
    let fault = "CREATE TRIGGER fault BEFORE INSERT ON letters WHEN new.recipient = \
                 'ben@club.test'
                 BEGIN SELECT RAISE(ABORT, 'a fault'); END";
    rusqlite::Connection::open(&test.club.config.database).unwrap().execute_batch(fault).unwrap();
    to(&test.serve(), "secretary").must_say("A digest was not written");
    assert!(test.serve().is_empty());
}
