use super::{queue, status};
use crate::club::games::Terms;
use crate::ids::{GameId, LetterId, MailId};
use crate::server;
use crate::store::CaseKind;
use crate::tests::{TestClub, readers, to};
use crate::time::{DAY, HOUR, later};

/// Starts a game of chess between Anna and Ben and sends nothing. Returns it, and Anna's turn letter.
fn unsent_game(test: &TestClub) -> (GameId, LetterId) {
    let game = test.start_unsent("chess", &["Anna", "Ben"], Terms::default());
    (game, test.store.letters_about(game).unwrap()[0].id)
}

/// Parks a reply of Anna's, as if three tries at it had never ended.
fn park_a_move(test: &mut TestClub, game: GameId) -> MailId {
    let raw = [test.reply_to(&test.latest("Anna", game), "Anna", "e4"), b"poison".into()].concat();
    server::take_delivery(&test.mailroom, raw).unwrap();
    let id = test.store.last_mail_id().unwrap();
    test.store.set_attempts(id, 3).unwrap();
    to(&test.serve(), "secretary").must_say("is parked");
    id
}

#[track_caller]
fn assert_left_to_the_arbiter(test: &mut TestClub, game: GameId) {
    test.live(15 * DAY);
    assert_eq!(test.winners(game), None);
    assert_eq!(test.store.open_cases(game).unwrap().pop().unwrap().kind, CaseKind::Timeout);
    assert_eq!(status(test).unwrap().backlog.open_cases, 1);
}

#[test]
fn a_new_club_is_healthy_until_its_mailbox_goes_unread() {
    let mut test = TestClub::new();
    assert!(status(&test).unwrap().healthy);
    test.skip(7 * HOUR);
    assert_eq!(test.problems(), ["mailbox_unread"]);
    test.serve();
    assert!(status(&test).unwrap().healthy);
}

#[test]
fn mail_and_letters_are_a_problem_only_once_they_have_waited_too_long() {
    let test = TestClub::new();
    unsent_game(&test);
    server::take_delivery(&test.mailroom, b"From: anna@club.test\r\n\r\nhelp\r\n".into()).unwrap();
    test.skip(HOUR);
    assert!(test.problems().is_empty());
    test.skip(6 * HOUR);
    assert_eq!(test.problems(), ["mailbox_unread", "mail_waiting", "letters_waiting"]);
}

#[test]
fn a_dropped_turn_letter_starts_the_clock_and_leaves_the_time_out_to_the_arbiter() {
    let mut test = TestClub::new();
    let (game, letter) = unsent_game(&test);
    test.mailroom.write(|tx| queue::drop_letter(tx, letter)).unwrap();
    assert_eq!(test.table(game).turn.since, Some(test.now()));
    assert_eq!(readers(&test.serve()), ["ben"]);
    assert_left_to_the_arbiter(&mut test, game);
}

#[test]
fn the_sender_of_a_dropped_mail_is_told_and_does_not_lose_on_time_even_after_pruning() {
    let mut test = TestClub::with("keep_mail_days = 1");
    let game = test.start("chess", &["Anna", "Ben"]);
    let mail = park_a_move(&mut test, game);
    assert_eq!(test.problems(), ["parked_mail"]);
    test.mailroom.write(|tx| queue::drop_mail(tx, mail)).unwrap();
    to(&test.serve(), "anna").must_say("nothing in it was done");
    assert!(test.problems().is_empty());
    assert_left_to_the_arbiter(&mut test, game);
    assert_eq!(test.store.mail_body(mail).unwrap(), None);
}

#[test]
fn a_mail_that_brought_the_process_down_is_tested_again_before_a_retry() {
    let mut test = TestClub::new();
    let game = test.start("chess", &["Anna", "Ben"]);
    let mail = park_a_move(&mut test, game);
    test.mailroom.write(|tx| queue::retry_mail(tx.store, mail)).unwrap();
    test.serve();
    assert_eq!(test.problems(), ["parked_mail"]);
}

#[test]
fn bounced_letters_give_way_to_one_fresh_board_that_takes_a_move() {
    let mut test = TestClub::new();
    let game = test.start("chess", &["Anna", "Ben"]);
    test.play(game, "e4");
    let letters = test.store.letters_about(game).unwrap();
    let his: Vec<_> = letters.iter().filter(|it| it.recipient == "ben@club.test").collect();
    his.iter().for_each(|it| test.store.mark_bounced(it.id, "no such user").unwrap());
    assert_eq!(test.problems(), ["failed_letters"]);
    his.iter()
        .for_each(|it| drop(test.mailroom.write(|tx| queue::retry_letter(tx, it.id)).unwrap()));
    assert!(
        to(&test.serve(), "ben").must_say("did not reach you").subject.starts_with("Your move")
    );
    assert!(test.problems().is_empty());
    test.play(game, "e5");
}

#[test]
fn a_failed_letter_is_not_sent_again_to_an_address_that_its_reader_has_left() {
    let mut test = TestClub::new();
    let (_, letter) = unsent_game(&test);
    let store = &test.store;
    store.mark_failed(letter, "no such user").unwrap();
    let anna = store.player_named("Anna").unwrap().unwrap().id;
    store.add_address(anna, "new@club.test").unwrap();
    store.use_address(anna, "new@club.test").unwrap();
    test.mailroom.write(|tx| queue::retry_letter(tx, letter)).unwrap();
    assert_eq!(readers(&test.serve()), ["ben", "new"]);
}

#[test]
fn a_digest_that_cannot_be_written_is_reported_and_holds_up_nothing() {
    let mut test = TestClub::new();
    let game = test.start("chess", &["Anna", "Ben"]);
    let ben = test.store.player_named("Ben").unwrap().unwrap().id;
    test.store.note_for_digest(ben, game, later(test.now(), -1)).unwrap();
    let fault = "CREATE TRIGGER fault BEFORE INSERT ON letters WHEN new.recipient = \
                 'ben@club.test'
                 BEGIN SELECT RAISE(ABORT, 'a fault'); END";
    rusqlite::Connection::open(&test.config.database).unwrap().execute_batch(fault).unwrap();
    to(&test.serve(), "secretary").must_say("A digest was not written");
    assert!(test.serve().is_empty());
}
