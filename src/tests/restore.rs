//! A restore goes on to the newest state that the copy, a backup or the old database can prove.

use std::fs;

use super::copy::{entries, everything};
use super::*;
use crate::club::{RestoreDoubt, RestoreSource, secretary};
use crate::game::Ruling;
use crate::store::AbsenceKind;
use crate::time::{DAY, HOUR, Time};
use crate::{admin, server};

const KEPT_OR_LOST: [bool; 2] = [false, true];

fn refusal(club: &mut TestClub) -> String {
    let (host, mut error) = (club.mailroom.host.clone(), String::new());
    club.while_stopped(|config| {
        error = format!("{:#}", admin::restore(config, None, host).unwrap_err());
    });
    error
}

/// A snapshot that the next few batches do not outweigh.
fn club_with_a_large_snapshot() -> (TestClub, GameId) {
    let mut club = TestClub::new();
    (0..20).for_each(|_| _ = club.start_unsent("chess", &TWO, Terms::default()));
    club.serve();
    (club, GameId(1))
}

#[test]
fn what_was_done_by_command_or_by_mail_comes_back_however_often_it_is_restored() {
    for is_lost in KEPT_OR_LOST {
        let mut club = TestClub::new();
        let game = club.start("chess", &TWO);
        club.back_up();
        club.play(game, "e4");
        let overtaken = club.latest("Ben", game);
        club.rule(game, Ruling::TakeBack(1));
        club.say("Anna", game, "d4\nif d5 then c4");
        club.add("Finn");
        club.decide(|tx| secretary::revoke(tx, "Cleo"));
        club.start("chess", &["Finn", "computer:easy"]);
        club.play(GameId(2), "e4");
        let kept = |club: &TestClub| {
            (format!("{:?}", club.store.players().unwrap()), club.pgn(game), club.pgn(GameId(2)))
        };
        let before = kept(&club);
        for _ in 0..2 {
            assert_eq!(club.restore(is_lost).doubts, []);
            assert!(kept(&club) == before);
        }
        assert_eq!(readers(&club.serve()).iter().find(|&&name| name != "secretary"), None);
        club.reply(&overtaken, "Ben", "e5");
        club.say("Ben", game, "d5");
        assert_eq!(club.moves(game), ["d2-d4", "d7-d5", "c2-c4"]);
    }
}

#[test]
fn the_lost_time_is_given_back_and_mail_that_came_meanwhile_is_answered() {
    for is_lost in KEPT_OR_LOST {
        let mut club = TestClub::new();
        let (idle, played) = (club.three_days(), club.three_days());
        club.live(24 * HOUR);
        let mail = club.reply_to(&club.latest("Anna", played), "Anna", "e4");
        club.skip(DAY);
        club.post(&mail);
        club.skip(20 * DAY);
        club.restore(is_lost);
        assert_eq!(club.problems(), ["restore_unfinished", "mailbox_unread"]);
        assert!(to(&club.serve(), "Ben").subject.starts_with("Your move"));
        assert_eq!((club.hours_left(idle), club.hours_left(played)), (48, 72));
        assert_eq!(club.problems(), [""; 0]);
        let outages =
            club.decide(|tx| Ok(tx.store.absences(AbsenceKind::Outage, None, Time::default())?));
        assert_eq!(outages.len(), 1, "the time is given back once");
    }
}

#[test]
fn what_the_old_database_had_not_yet_copied_is_taken_and_its_letters_go() {
    let mut club = TestClub::new();
    club.serve();
    let game = club.start_unsent("chess", &TWO, Terms::default());
    assert_eq!(club.restore(false).source, RestoreSource::OldDatabase);
    club.serve();
    club.play(game, "e4");
}

#[test]
fn a_backup_that_is_newer_than_the_copy_is_taken() {
    let mut club = TestClub::new();
    club.serve();
    let game = club.start_unsent("chess", &TWO, Terms::default());
    club.back_up();
    let report = club.restore(true);
    assert_eq!((report.source, report.doubts), (RestoreSource::File, vec![]));
    club.serve();
    club.play(game, "e4");
}

#[test]
fn with_no_copy_the_mail_since_the_backup_is_handled_and_the_report_says_what_may_be_missing() {
    let mut club = TestClub::new();
    let (game, ruled) = (club.start("chess", &TWO), club.three_days());
    club.back_up();
    club.play(game, "e4 e5");
    club.rule(ruled, Ruling::Move("e4".into()));
    fs::remove_dir_all(club.copy_folder()).unwrap();
    assert_eq!(club.restore(true).doubts, [RestoreDoubt::NoCopy]);
    let letters = club.serve();
    to(&letters, "secretary").must_say("No copy").must_say("may be missing");
    assert_eq!(club.moves(game), ["e2-e4", "e7-e5"]);
    // Anna thinks that it is Ben's move, and must not lose on time for that.
    assert!(club.latest("Anna", ruled).subject.starts_with("Your move"));
}

#[test]
fn mail_that_was_piped_in_is_taken_from_the_old_database() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    club.back_up();
    fs::remove_dir_all(club.copy_folder()).unwrap();
    club.while_stopped(|config| fs::remove_file(&config.database).unwrap());
    let piped = club.reply_to(&club.latest("Anna", game), "Anna", "e4");
    server::take_delivery(&club.mailroom, piped).unwrap();
    club.restore(false);
    club.serve();
    assert_eq!(club.moves(game), ["e2-e4"]);
}

#[test]
fn a_gap_is_named_and_nothing_beyond_it_is_used_until_it_is_mended() {
    let (mut club, game) = club_with_a_large_snapshot();
    club.add("Finn");
    club.serve();
    let (missing, whole) = (entries(&club).pop().unwrap(), club.folder.path().join("missing"));
    club.add("Gus");
    club.serve();
    club.play(game, "e4");
    fs::rename(&missing, &whole).unwrap();
    let mut altered = fs::read(&whole).unwrap();
    let middle = altered.len() - 20;
    altered[middle] ^= 1;
    fs::write(&missing, altered).unwrap();

    let doubts = club.restore(true).doubts;
    assert!(matches!(doubts[..], [RestoreDoubt::GapAfter(_)]), "{doubts:?}");
    assert_eq!(club.store.players().unwrap().len(), 5);

    fs::rename(whole, missing).unwrap();
    assert_eq!(club.restore(false).source, RestoreSource::Copy);
    assert_eq!((club.store.players().unwrap().len(), club.moves(game).len()), (7, 1));
}

#[test]
fn without_its_key_the_copy_is_refused_and_left_alone() {
    let mut club = TestClub::new();
    club.start("chess", &TWO);
    let (before, files) = (everything(&club.store), entries(&club));
    let (key_file, key) =
        (club.config.key_file.clone(), fs::read_to_string(&club.config.key_file).unwrap());
    fs::remove_file(&key_file).unwrap();
    assert!(refusal(&mut club).contains("recovery.key is missing"));
    fs::write(&key_file, "ab".repeat(32)).unwrap();
    assert!(refusal(&mut club).contains("does not open the copy"));
    fs::write(&key_file, "abc").unwrap();
    assert!(refusal(&mut club).contains("64 of the digits"));
    assert!(everything(&club.store) == before && entries(&club) == files);

    // As Notepad saves it, after it was typed in from paper.
    let typed = key.lines().last().unwrap().to_uppercase().replace('A', "A \r\n");
    fs::write(&key_file, format!("\u{feff}{typed}")).unwrap();
    assert_eq!(club.restore(true).source, RestoreSource::Copy);
}

#[test]
fn a_backup_is_restored_without_the_key_and_the_copy_that_it_cannot_open_is_kept() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    club.back_up();
    let locked = entries(&club);
    fs::remove_file(&club.config.key_file).unwrap();
    assert_eq!(club.restore(true).doubts, [RestoreDoubt::WrongKey]);
    assert!(club.serve().iter().any(|letter| letter.says("has made its key")));
    club.play(game, "e4");
    assert!(locked.iter().all(|file| file.exists()));
}

#[test]
fn a_restore_works_while_the_new_machines_clock_is_behind() {
    let mut club = TestClub::new();
    let game = club.three_days();
    club.skip(-400 * DAY);
    club.restore(true);
    club.skip(400 * DAY);
    club.serve();
    assert_eq!(club.hours_left(game), 72);
}

#[test]
fn a_restore_with_an_old_key_says_that_a_newer_copy_is_locked() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    let (key_file, old_key) =
        (club.config.key_file.clone(), fs::read(&club.config.key_file).unwrap());
    club.back_up();
    club.skip(HOUR);
    fs::remove_file(&key_file).unwrap();
    club.restore(true);
    club.serve();
    club.play(game, "e4");
    assert_eq!(club.restore(true).doubts, []);
    fs::write(&key_file, old_key).unwrap();
    assert_eq!(club.restore(true).doubts, [RestoreDoubt::WrongKey]);
}

#[test]
fn with_no_copy_the_computer_makes_its_moves_again_between_the_mails() {
    let mut club = TestClub::new();
    let game = club.start("chess", &["Anna", "computer:easy"]);
    club.back_up();
    for words in ["Nf3", "g3", "Bg2"] {
        club.say("Anna", game, words);
        club.serve();
    }
    let moves = club.moves(game);
    assert_eq!(moves.len(), 6);
    fs::remove_dir_all(club.copy_folder()).unwrap();
    club.restore(true);
    club.serve();
    assert_eq!(club.moves(game), moves);
}

#[test]
fn a_key_that_is_found_late_does_not_lose_its_copy_to_a_database_that_went_on_without_it() {
    let mut club = TestClub::new();
    club.serve();
    club.back_up();
    club.add("Fay");
    club.serve();
    let (key_file, key) = (club.config.key_file.clone(), fs::read(&club.config.key_file).unwrap());
    club.skip(HOUR);
    fs::remove_file(&key_file).unwrap();
    club.restore(true);
    club.serve();
    let game = club.start("chess", &TWO);
    club.play(game, "e4 e5");
    fs::write(&key_file, key).unwrap();
    assert!(refusal(&mut club).contains("running with another key"));
    club.restore(true);
    assert!(club.store.player_named("Fay").unwrap().is_some());
}

#[test]
fn the_backup_of_the_empty_database_that_follows_a_loss_does_not_bury_the_copy() {
    let mut club = TestClub::new();
    club.start("chess", &TWO);
    let (host, file) = (club.mailroom.host.clone(), club.folder.path().join("nightly.db"));
    let now = club.now();
    club.while_stopped(|config| {
        fs::remove_file(&config.database).unwrap();
        admin::back_up(config, &file, now).unwrap();
        assert!(
            admin::restore(config, Some(&file), host)
                .unwrap_err()
                .to_string()
                .contains("never used")
        );
        assert!(
            admin::back_up(config, &config.key_file, now).unwrap_err().to_string().contains("key")
        );
    });
    assert_eq!(club.restore(false).source, RestoreSource::Copy);
}

#[test]
fn a_database_with_a_garbled_text_gives_way_to_the_copy() {
    let mut club = TestClub::new();
    club.start("chess", &TWO);
    club.while_stopped(|config| {
        let (database, garble) = (
            rusqlite::Connection::open(&config.database),
            "UPDATE players SET name = CAST(x'41ff' AS TEXT) WHERE id = 1",
        );
        database.unwrap().execute(garble, []).unwrap();
    });
    assert_eq!(club.restore(false).source, RestoreSource::Copy);
    assert_eq!(club.store.players().unwrap()[0].name, "Anna");
}
