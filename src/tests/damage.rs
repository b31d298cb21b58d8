//! A page of the database is lost.

use std::fs;

use super::*;
use crate::admin;
use crate::time::{DAY, HOUR};

/// Twelve games and a backup. Then the page that holds the first game is zeroed.
fn damaged_club() -> TestClub {
    let mut club = TestClub::new();
    club.start("double", &TWO);
    for _ in 0..11 {
        club.start("chess", &TWO);
    }
    club.back_up();
    club.while_stopped(|config| {
        let mut bytes = fs::read(&config.database).unwrap();
        let row = b"doubleplaying";
        let mut pages = bytes.chunks_mut(4096);
        pages.find(|page| page.windows(row.len()).any(|part| part == row)).unwrap().fill(0);
        fs::write(&config.database, bytes).unwrap();
    });
    club
}

#[test]
fn a_mail_that_meets_damage_is_parked_other_games_go_on_and_a_restore_plays_it() {
    let mut club = damaged_club();
    let (damaged, sound) = (GameId(1), GameId(12));
    let alert = to(&club.say("Anna", damaged, "e2-e4"), "secretary").clone();
    alert.must_say("is parked").must_say("fourpost restore");
    club.play(sound, "e4");
    // An outage is given back to every game, and reminders fall due in the damaged one.
    club.skip(DAY);
    club.live(6 * DAY);
    club.play(sound, "e5");

    // This is not yet copied, so only the damaged database has it.
    club.add("Finn");
    assert_eq!(club.restore(false).doubts, []);
    club.serve();
    assert!(club.store.player_named("Finn").unwrap().is_some());
    assert_eq!([damaged, sound].map(|game| club.moves(game).len()), [1, 2]);
}

#[test]
fn damage_never_reaches_the_backup_and_no_partial_file_is_left() {
    let mut club = damaged_club();
    let folder = club.folder.path().to_owned();
    let good = fs::read(folder.join("backup.db")).unwrap();
    for left_by_a_kill in ["backup.db.1.partial", "backup.db.1.partial-journal"] {
        fs::write(folder.join(left_by_a_kill), "half").unwrap();
    }
    let error = admin::back_up(&club.config, &folder.join("backup.db"), club.now()).unwrap_err();
    assert!(format!("{error:#}").contains("the database is damaged"), "{error:#}");
    assert!(fs::read(folder.join("backup.db")).unwrap() == good);
    let mut names = fs::read_dir(&folder).unwrap().map(|file| file.unwrap().file_name());
    assert!(!names.any(|name| name.to_string_lossy().contains("partial")));

    club.restore(false);
    let files = fs::read_dir(&folder).unwrap().map(|file| file.unwrap().path());
    let kept = files.into_iter().find(|file| crate::store::is_set_aside(file)).unwrap();
    let error = admin::back_up(&club.config, &kept, club.now()).unwrap_err();
    assert!(error.to_string().contains("never replaced"));
}

#[test]
fn the_operator_hears_of_a_lost_page_whichever_table_it_held() {
    let tables = "events seats games changes tallies mail_bodies letter_texts refusals players";
    for table in tables.split(' ') {
        let mut club = TestClub::new();
        let game = club.start("chess", &TWO);
        club.play(game, "e4 e5");
        let mail = club.reply_to(&club.latest("Anna", game), "Anna", "Nf3");
        let sql = "SELECT rootpage FROM sqlite_schema WHERE name = ?";
        let page: u32 = club.store.connection().query_row(sql, [table], |row| row.get(0)).unwrap();
        club.while_stopped(|config| {
            let mut bytes = fs::read(&config.database).unwrap();
            bytes.chunks_mut(4096).nth(page as usize - 1).unwrap().fill(0);
            fs::write(&config.database, bytes).unwrap();
        });
        club.post(&mail);
        for _ in 0..3 {
            let _ = crate::server::serve_once(&club.mailroom, Default::default());
            club.skip(4 * HOUR);
        }
        let letters = club.letters();
        assert!(letters.iter().filter(|it| it.to == "ben").count() <= 1, "{table}");
        let alerts = letters.into_iter().filter(|it| it.says("The database is damaged"));
        assert_eq!(alerts.filter(|it| it.subject.contains("damaged")).count(), 1, "{table}");
        if ["events", "mail_bodies", "letter_texts", "players"].contains(&table) {
            assert_eq!(club.problems()[0], "restore_needed");
        }
        club.restore(false);
        club.serve();
        assert_eq!(club.moves(game).len(), 3, "{table}");
    }
}
