//! The copy in the mailbox: what it holds, how large it grows, and what follows when it cannot be written.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use flate2::Compression;
use flate2::read::ZlibEncoder;

use super::*;
use crate::club::secretary::departures;
use crate::config::Config;
use crate::server::copy::{Copier, FolderSurvey};
use crate::store::{Rows, Store};
use crate::time::{DAY, HOUR};
use crate::transport::open_folder;
use crate::{admin, server};

/// The files of the copy, in order.
pub(super) fn entries(club: &TestClub) -> Vec<PathBuf> {
    let files = fs::read_dir(club.copy_folder().join("cur")).unwrap();
    files.map(|file| file.unwrap().path()).collect::<BTreeSet<_>>().into_iter().collect()
}

fn size(club: &TestClub) -> u64 {
    entries(club).iter().map(|file| file.metadata().unwrap().len()).sum()
}

/// Every row of every table that is not about the copy or this disk, read without the copy's own code.
pub(super) fn everything(store: &Store) -> BTreeSet<String> {
    let (connection, mut rows) = (store.connection(), BTreeSet::new());
    let sql = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'copy_*'
               AND name NOT IN ('changes', 'maildir_stamps', 'damaged_games')";
    let mut tables = connection.prepare(sql).unwrap();
    for table in tables.query_map([], |row| row.get::<_, String>(0)).unwrap().map(Result::unwrap) {
        let mut statement = connection.prepare(&format!("SELECT * FROM {table}")).unwrap();
        let columns = statement.column_count();
        let read = |row: &rusqlite::Row| {
            let values = (0..columns).map(|column| match row.get_ref_unwrap(column).as_bytes() {
                Ok(bytes) => String::from_utf8_lossy(bytes).into_owned(),
                Err(_) => format!("{:?}", row.get_ref_unwrap(column)),
            });
            Ok(format!("{table}|{}", values.collect::<Vec<_>>().join("|")))
        };
        rows.extend(statement.query_map([], read).unwrap().map(Result::unwrap));
    }
    rows
}

/// The same, of the database that the copy alone gives.
pub(super) fn everything_copied(config: &Config) -> BTreeSet<String> {
    let mut folder = open_folder(&config.copy_place().unwrap()).unwrap();
    let survey = FolderSurvey::take(&mut *folder, &config.key_file).unwrap();
    let club = survey.labels().next().unwrap().club;
    let (chain, scratch) =
        (survey.newest(&mut *folder, club).unwrap(), tempfile::tempdir().unwrap());
    everything(&chain.unwrap().rebuild(&scratch.path().join("copy.db")).unwrap())
}

#[track_caller]
fn assert_copied(club: &TestClub) {
    let (ours, copied) = (everything(&club.store), everything_copied(&club.config));
    assert_eq!(ours.symmetric_difference(&copied).next(), None);
}

/// Puts a file where the folder should be.
fn block_the_folder(club: &TestClub) {
    fs::remove_dir_all(club.copy_folder()).unwrap();
    fs::write(club.copy_folder(), "").unwrap();
}

#[test]
fn the_copy_equals_the_database_after_each_move_and_stays_within_a_small_multiple_of_it() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    for text in
        "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Nb8 d4 Nbd7".split(' ')
    {
        club.skip(5 * HOUR);
        club.play(game, text);
        assert_copied(&club);
        let mut rows = Vec::new();
        club.store.write_rows(Rows::All, &mut rows).unwrap();
        let mut packed = ZlibEncoder::new(&rows[..], Compression::default());
        let packed = std::io::copy(&mut packed, &mut std::io::sink()).unwrap();
        assert!(size(&club) < 6 * packed, "{} bytes for {packed}", size(&club));
    }
}

#[test]
fn a_changed_key_a_replaced_row_and_a_swap_of_unique_names_reach_the_copy() {
    let mut club = TestClub::new();
    (0..9).for_each(|_| _ = club.start_unsent("chess", &TWO, Terms::default()));
    club.serve();
    let sql = "UPDATE addresses SET address = 'new@club.test' WHERE player = 3;
               UPDATE players SET folded_name = 'x' WHERE id = 1;
               UPDATE players SET folded_name = 'anna' WHERE id = 2;
               UPDATE OR IGNORE players SET folded_name = 'ben' WHERE id = 1;
               INSERT INTO mail (id, digest, arrived_at, status) VALUES (8, x'00', '', 'handled')";
    for sql in
        [sql, "REPLACE INTO mail (id, digest, arrived_at, status) VALUES (9, x'00', '', 'handled')"]
    {
        club.store.connection().execute_batch(sql).unwrap();
        club.suspend("Eve", sql.starts_with("UPDATE"));
        let before = entries(&club);
        Copier::for_one_run().catch_up(&club.mailroom, false).unwrap();
        assert_eq!(entries(&club).len(), before.len() + 1);
        assert_copied(&club);
    }
}

#[test]
fn an_idle_club_adds_a_few_small_entries_a_day() {
    let mut club = TestClub::new();
    let terms = || Terms { clock: Some("none".parse().unwrap()), ..Terms::default() };
    (0..20).for_each(|_| _ = club.start_unsent("chess", &TWO, terms()));
    club.live(2 * DAY);
    let before = (club.store.copy_state().unwrap().reached, size(&club));
    (0..24).for_each(|_| drop(club.live(HOUR)));
    assert_eq!(club.store.copy_state().unwrap().reached, before.0 + 6);
    assert!(size(&club) < before.1 + 6000);
}

#[test]
fn an_erasure_replaces_every_entry_that_held_the_member() {
    for is_by_mail in [false, true] {
        let mut club = TestClub::new();
        let game = club.start("chess", &TWO);
        club.say("Anna", game, "e4\nsay My zebra is called Quagga");
        let before = entries(&club);
        if is_by_mail {
            club.say("Anna", game, "forget me");
            club.answer("Anna", "yes");
        } else {
            club.decide(|tx| departures::forget(tx, "Anna"));
            club.serve();
        }
        assert!(before.iter().all(|file| !file.exists()));
        assert_eq!(entries(&club).len(), 1);
        let holds_her = |row: &&String| row.contains("anna@") || row.contains("Quagga");
        assert_eq!(everything_copied(&club.config).iter().find(holds_her), None);
    }
}

#[test]
fn letters_wait_five_minutes_for_the_copy_and_then_go_and_the_operator_is_told() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    block_the_folder(&club);
    assert!(club.say("Anna", game, "e4").is_empty());
    club.skip(299);
    assert!(club.serve().is_empty() && club.problems().is_empty());
    club.skip(1);
    let letters = club.serve();
    assert!(to(&letters, "Ben").subject.starts_with("Your move"));
    to(&letters, "secretary").must_say("copy has not been written");
    assert_eq!(club.problems(), ["copy_failing"]);
    assert_eq!(club.play(game, "e5").len(), 2);

    fs::remove_file(club.copy_folder()).unwrap();
    to(&club.serve(), "secretary").must_say("missing from its folder");
    assert_eq!(club.problems(), [""; 0]);
    assert_copied(&club);
}

#[test]
fn stray_mail_is_ignored_and_kept_and_a_missing_entry_is_made_good() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    let entry = fs::read_to_string(&entries(&club)[0]).unwrap();
    // The seventh letter of the label is part of the entry's number.
    let at = entry.find("Message-ID: <").unwrap() + 21;
    let forged = format!("{}z{}", &entry[..at], &entry[at + 1..]);
    let strays =
        [("1", "Subject: hello\n\nhello"), ("2", ""), ("3", &forged)].map(|(name, text)| {
            let path = club.copy_folder().join("new").join(name);
            fs::write(&path, text).unwrap();
            path
        });
    assert_eq!(readers(&club.play(game, "e4 e5 Nf3 Nc6")), ["anna", "ben"]);
    fs::remove_file(&entries(&club)[0]).unwrap();
    to(&club.serve(), "secretary").must_say("missing from its folder");
    assert!(strays.iter().all(|file| file.exists()));
    assert_eq!(club.restore(true).doubts, []);
    assert_eq!(club.moves(game).len(), 4);
}

#[test]
fn a_part_of_the_copy_that_lands_in_the_inbox_is_not_stored() {
    let mut club = TestClub::new();
    club.serve();
    club.receive(&fs::read(&entries(&club)[0]).unwrap());
    assert_eq!(club.store.last_mail_id().unwrap().0, 0);
}

#[test]
fn a_new_database_leaves_the_copy_and_the_mail_alone_and_says_to_restore() {
    for has_key in [true, false] {
        let mut club = TestClub::new();
        let game = club.start("chess", &TWO);
        let (files, key) = (entries(&club), fs::read(&club.config.key_file).unwrap());
        let mail = club.reply_to(&club.latest("Anna", game), "Anna", "e4");
        club.post(&mail);
        club.while_stopped(|config| fs::remove_file(&config.database).unwrap());
        if !has_key {
            fs::remove_file(&club.config.key_file).unwrap();
        }
        let warnings = crate::admin::status(&club).unwrap().warnings;
        assert_eq!(warnings.iter().any(|it| it.kind == "new_database"), has_key);
        for _ in 0..2 {
            let served = server::serve_once(&club.mailroom, Arc::default());
            for refused in [served, server::take_delivery(&club.mailroom, mail.clone())] {
                assert!(format!("{:#}", refused.unwrap_err()).contains("run `fourpost restore`"));
            }
            server::remind(&club.mailroom).unwrap();
            club.skip(HOUR);
        }
        assert_eq!(club.problems(), [if has_key { "restore_needed" } else { "copy_failing" }]);
        assert_eq!((readers(&club.letters()), entries(&club)), (vec!["secretary"], files));
        assert_eq!(club.config.key_file.exists(), has_key);

        fs::write(&club.config.key_file, key).unwrap();
        club.restore(false);
        club.serve();
        assert_eq!(club.moves(game), ["e2-e4"]);
    }
}

#[test]
fn a_key_that_is_moved_away_is_not_replaced_unless_the_folder_is_deleted() {
    let mut club = TestClub::new();
    club.start("chess", &TWO);
    let files = entries(&club);
    fs::remove_file(&club.config.key_file).unwrap();
    to(&club.live(8 * HOUR), "secretary").must_say("Put the club's own recovery.key");
    assert_eq!((club.problems(), entries(&club)), (vec!["copy_failing"], files));
    fs::remove_dir_all(club.copy_folder()).unwrap();
    assert!(club.serve().iter().any(|letter| letter.says("has made its key")));
    assert_copied(&club);
}

/// It runs on a backup from before Finn joined. With it come its game, and the copy as the first server left it.
fn second_server() -> (TestClub, GameId, Vec<PathBuf>) {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    club.back_up();
    club.add("Finn");
    club.serve();
    let (files, backup) = (entries(&club), club.folder.path().join("backup.db"));
    club.while_stopped(|config| fs::rename(backup, &config.database).unwrap());
    (club, game, files)
}

#[test]
fn a_second_server_is_named_and_never_writes_over_the_first() {
    let (mut club, game, files) = second_server();
    assert!(club.say("Anna", game, "e4").is_empty());
    assert_eq!((club.problems(), entries(&club)), (vec!["second_server"], files));

    assert_eq!(club.restore(false).doubts, [crate::club::RestoreDoubt::SecondServer]);
    club.serve();
    assert!(club.store.player_named("Finn").unwrap().is_some() && club.moves(game).len() == 1);
}

#[test]
fn a_damaged_game_never_takes_the_place_of_the_sound_one() {
    let mut club = TestClub::new();
    let [broken, sound] = [(); 2].map(|()| club.start("chess", &TWO));
    club.store.connection().execute("UPDATE games SET snapshot = 'junk' WHERE id = 1", []).unwrap();
    club.decide(|tx| departures::forget(tx, "Eve"));
    to(&club.serve(), "secretary").must_say("could not be replaced").must_say("is damaged");
    club.play(sound, "e4");
    assert_eq!(club.problems(), ["copy_failing"]);
    assert_eq!(club.restore(false).doubts, []);
    club.serve();
    club.play(broken, "d4");
    assert!(club.moves(sound).len() == 1 && club.store.player_named("Eve").unwrap().is_none());
}

#[test]
fn copy_folder_keeps_it_elsewhere_and_a_club_with_no_place_for_it_is_warned() {
    let mut club = TestClub::with("copy_folder = 'other disk'");
    let game = club.start("chess", &TWO);
    assert!(!club.copy_folder().exists());
    club.restore(true);
    club.serve();
    club.play(game, "e4");

    let warnings = |club: &TestClub| {
        admin::status(club).unwrap().warnings.iter().map(|it| it.kind).collect::<Vec<_>>()
    };
    assert_eq!(warnings(&club), ["copy_on_same_disk"]);
    (club.config.copy_folder, club.config.incoming) = (None, crate::config::Incoming::Deliver);
    assert_eq!(warnings(&club), ["no_copy"]);
    let mail = club.reply_to(&club.latest("Ben", game), "Ben", "e5");
    server::take_delivery(&club.mailroom, mail).unwrap();
    assert!(to(&club.serve(), "Anna").subject.starts_with("Your move"));
    assert!(!club.store.has_uncopied_news().unwrap());
}

#[test]
fn a_server_that_has_gone_on_for_days_outweighs_a_rehearsal_that_locked_it_out_of_the_copy() {
    let (mut club, game, _) = second_server();
    club.add("Zed");
    club.say("Anna", game, "e4");
    club.live(crate::time::DAY);
    assert_eq!(club.restore(false).doubts, [crate::club::RestoreDoubt::SecondServer]);
    club.serve();
    assert!(club.store.player_named("Zed").unwrap().is_some() && club.problems().is_empty());
}

#[test]
fn a_part_that_was_cut_short_is_noticed_within_a_week_and_made_good() {
    let mut club = TestClub::new();
    club.serve();
    // The server is off, since its batches would soon outweigh so small a snapshot and replace it.
    club.skip(7 * DAY);
    let snapshot = &entries(&club)[0];
    let whole = fs::read(snapshot).unwrap();
    fs::write(snapshot, &whole[..whole.len() - 40]).unwrap();
    to(&club.live(6 * HOUR), "secretary").must_say("missing from its folder");
    assert_eq!(club.restore(true).doubts, []);
}

#[test]
fn status_suggests_a_restore_for_a_database_that_the_server_has_not_run_on() {
    let mut club = TestClub::new();
    club.serve();
    assert!(club.warnings().is_empty());
    club.while_stopped(|config| fs::remove_file(&config.database).unwrap());
    assert!(admin::status(&club).unwrap().warnings[0].text.contains("run `fourpost restore`"));
}

#[test]
fn a_copy_that_moves_to_a_folder_leaves_none_in_the_mailbox() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    assert!(!entries(&club).is_empty());
    club.config.copy_folder = Some(club.folder.path().join("other disk"));
    club.play(game, "e4");
    assert!(entries(&club).is_empty());
    club.restore(true);
    assert_eq!(club.moves(game), ["e2-e4"]);
}

#[test]
fn the_backup_of_another_club_does_not_replace_one_with_games_in_play() {
    let (mut club, other) = (TestClub::new(), TestClub::new());
    let game = club.start("chess", &TWO);
    other.back_up();
    let (file, host) = (other.folder.path().join("backup.db"), club.mailroom.host.clone());
    club.while_stopped(|config| {
        let error = admin::restore(config, Some(&file), host).err().unwrap();
        assert!(error.to_string().contains("another club"), "{error}");
    });
    club.play(game, "e4");
}

#[test]
fn a_challenge_that_is_handled_again_draws_the_same_array() {
    let mut club = TestClub::new();
    club.say_to_club("Anna", "games");
    club.back_up();
    club.answer("Anna", "challenge chess960 Ben");
    let options = |club: &TestClub| club.table(1.into()).setup.options;
    let drawn = options(&club);
    fs::remove_dir_all(club.copy_folder()).unwrap();
    club.restore(true);
    club.serve();
    assert!(drawn[0].starts_with("array=") && options(&club) == drawn, "{drawn:?}");
}
