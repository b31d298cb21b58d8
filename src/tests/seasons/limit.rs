//! Games that start as others end.

use super::*;
use crate::club::seasons;
use crate::game::OnTimeout;
use crate::time::DAY;

/// Anna-Dev and Ben-Cleo begin; then come Dev-Ben and Cleo-Anna, and last Cleo-Dev and Anna-Ben.
fn one_at_a_time() -> TestClub {
    let mut club = TestClub::new();
    open(&mut club, "chess", &FOUR, limited(1));
    assert_eq!(
        [starters(&club, GameId(1)), starters(&club, GameId(2))],
        [["Anna", "Dev"], ["Ben", "Cleo"]]
    );
    club
}

fn suspend(club: &TestClub, name: &str, is_suspended: bool) {
    club.suspend(name, is_suspended);
}

fn leave(club: &mut TestClub, name: &str, words: &str) {
    club.answer(name, words);
    club.answer(name, "yes");
}

#[test]
fn a_game_starts_when_all_its_players_have_room() {
    let mut club = one_at_a_time();
    club.play(GameId(1), BLACK_WINS);
    assert_eq!(live(&club), [2]);
    club.play(GameId(2), BLACK_WINS);
    assert_eq!(
        table(&club).rounds,
        [vec![GameId(1), GameId(2)], vec![GameId(3), GameId(4)], vec![]]
    );
    assert!(
        club.latest("Dev", GameId(3)).must_say("in its round 2.").subject.starts_with("Your move")
    );
}

#[test]
fn rulings_annulments_and_forfeits_make_room_too() {
    let mut club = one_at_a_time();
    club.rule(GameId(1), win_for(&[0]));
    club.rule(GameId(2), Ruling::Annul);
    assert_eq!(live(&club), [3, 4]);
    assert_eq!(table(&club).rows.iter().map(|row| row.played).sum::<usize>(), 2);
    club.live(14 * DAY);
    assert_eq!(live(&club), [5, 6]);
}

#[test]
fn a_reopened_game_stops_none_that_has_started_and_counts_against_the_limit() {
    let mut club = one_at_a_time();
    club.rule(GameId(1), win_for(&[0]));
    club.rule(GameId(2), win_for(&[0]));
    club.rule(GameId(1), Ruling::Reopen);
    assert_eq!((live(&club), ranking(&club)[1].as_str()), (vec![1, 3, 4], "2 Anna 0"));
    club.play(GameId(3), BLACK_WINS);
    club.play(GameId(4), BLACK_WINS);
    assert_eq!(live(&club), [1]);
    club.play(GameId(1), BLACK_WINS);
    assert_eq!(live(&club), [5, 6]);
}

#[test]
fn whoever_leaves_forfeits_each_game_as_it_comes_and_hears_no_more() {
    for words in ["stop", "forget me"] {
        let mut club = one_at_a_time();
        leave(&mut club, "Dev", words);
        let sent = club.sent.len();
        while let Some(&game) = live(&club).first() {
            club.play(GameId(game), BLACK_WINS);
        }
        let table = table(&club);
        let last = table.rows.last().unwrap();
        assert_eq!((table.games_over, last.forfeits, last.points), (6, 3, 0.0));
        let name = last.names.join(" and ");
        assert_eq!(name, if words == "stop" { "Dev" } else { "Former member 4" });
        close(&mut club);
        assert!(!readers(&club.sent[sent..]).contains(&"dev"));
    }
}

#[test]
fn the_seat_of_one_who_has_left_goes_as_the_season_declared() {
    let mut club = TestClub::new();
    let terms = Terms { on_timeout: Some(OnTimeout::Substitute), ..Terms::default() };
    open(&mut club, "four-handed", &FOUR, Choices { terms, ..limited(1) });
    leave(&mut club, "Dev", "stop");
    club.rule(GameId(1), Ruling::Annul);
    club.say("Eve", GameId(2), "sit 2");
    club.rule(GameId(2), win_for(&[]));
    let marked: Vec<_> = table(&club).rows.iter().map(|row| row.substitutions).collect();
    assert_eq!(marked, [0, 0, 0, 1]);
}

#[test]
fn a_game_that_everyone_has_left_is_not_played() {
    let mut club = one_at_a_time();
    leave(&mut club, "Anna", "stop");
    leave(&mut club, "Ben", "stop");
    club.play(GameId(live(&club)[0]), BLACK_WINS);
    let table = table(&club);
    assert_eq!((table.games_over, table.games_unstarted), (5, 1));
    to(&club.live(WEEK), "secretary").must_say("It is short of 1 game whose players");
}

#[test]
fn a_suspended_entrants_games_wait_and_hold_up_no_others() {
    let mut club = one_at_a_time();
    club.play(GameId(1), BLACK_WINS);
    suspend(&club, "Dev", true);
    for game in 2..=4 {
        assert_eq!(live(&club), [game]);
        club.play(GameId(game), BLACK_WINS);
    }
    assert_eq!(table(&club).games_unstarted, 2);
    suspend(&club, "Dev", false);
    let started = club.decide(|tx| seasons::resume(tx, &seasons::named(tx.store, "Spring")?));
    assert_eq!(started, [GameId(5)]);
    assert_eq!(starters(&club, GameId(5)), ["Dev", "Ben"]);
}

#[test]
fn a_restore_from_a_file_alone_starts_the_same_games_again_and_their_letters_still_serve() {
    let mut club = one_at_a_time();
    club.back_up();
    club.play(GameId(1), BLACK_WINS);
    club.play(GameId(2), BLACK_WINS);
    club.play(GameId(3), "e4 e5");
    let (uid, letter) = (club.store.game(GameId(3)).unwrap().uid, club.latest("Dev", GameId(3)));

    std::fs::remove_dir_all(club.copy_folder()).unwrap();
    club.restore(true);
    assert_eq!(live(&club), [1, 2]);
    club.serve();

    assert_eq!((live(&club), club.store.game(GameId(3)).unwrap().uid), (vec![3, 4], uid));
    let reply = club.reply_to(&letter, "Dev", "Nf3");
    club.receive(&reply);
    assert_eq!(club.moves(GameId(3)), ["e2-e4", "e7-e5", "g1-f3"]);
}

#[test]
fn the_server_starts_the_games_that_a_killed_command_has_left() {
    let mut club = TestClub::new();
    let names = Vec::from_iter((1..=11).map(|number| format!("Member{number}")));
    names.iter().for_each(|name| club.add(name));
    let names = Vec::from_iter(names.iter().map(String::as_str));
    let proposal = proposal(&club, "chess", &names, Choices::default()).unwrap();
    club.decide(|tx| seasons::open(tx, &proposal));
    assert!(club.store.live_games().unwrap().len() < 55);
    assert_eq!(club.serve().len(), 11 + 2 * 55);
    assert_eq!(club.store.live_games().unwrap().len(), 55);
}
