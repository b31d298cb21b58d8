use std::cell::Cell;

use super::*;
use crate::club::secretary;
use crate::ids::GameId;

/// How many pages a run prints.
fn pages_printed(club: &TestClub) -> usize {
    let printed = Cell::new(0);
    crate::site::publish::publish(club, &top(club), |_, all| printed.set(all)).unwrap();
    printed.get()
}

fn published_club() -> TestClub {
    let mut club = TestClub::with(IN_PLAY);
    finished_game(&mut club, &TWO);
    club.start("chess", &["Cleo", "Dev"]);
    publish(&club);
    club
}

#[test]
fn only_what_has_changed_is_printed_again() {
    let mut club = published_club();
    assert_eq!(pages_printed(&club), 0);
    club.play(GameId(2), "e4");
    assert_eq!(pages_printed(&club), 1);
    assert!(site(&club)["games/2.html"].contains("e2-e4"));
}

#[test]
fn a_new_name_reaches_old_games_and_the_old_page_goes() {
    let club = published_club();
    rename(&club, "Anna", "Hedy");
    let site = site(&club);
    assert_nowhere(&site, "anna");
    assert!(site["games/1.pgn"].contains("Hedy") && site.contains_key("players/hedy.html"));
}

#[test]
fn a_changed_config_or_template_is_followed() {
    let mut club = published_club();
    club.config.name = "The Harbour Club".into();
    assert!(site(&club)["games/1.pgn"].contains("The Harbour Club"));
    club.zone = crate::time::Zone::named("Pacific/Honolulu").unwrap();
    assert!(site(&club)["games/1.html"].contains("2027-02-28"));

    let own = club.folder.path().join("archive");
    fs::create_dir(&own).unwrap();
    club.config.templates = Some(club.folder.path().into());
    fs::write(own.join("page.html.hbs"), "\u{feff}Our {{title}}\r\n").unwrap();
    assert_eq!(site(&club)["games/1.html"], "Our Game 1: Chess\n");
    fs::write(own.join("page.html.hbs"), "\n{{#if}").unwrap();
    let error =
        crate::site::publish::publish(&club, &top(&club), |_, _| ()).unwrap_err().to_string();
    assert!(error.contains("archive/page.html.hbs is not a valid template at line 2"), "{error}");
}

#[test]
fn a_file_deleted_or_cut_short_is_written_again() {
    let club = published_club();
    fs::remove_file(top(&club).join("games/1.pgn")).unwrap();
    fs::remove_dir_all(top(&club).join("years")).unwrap();
    fs::write(top(&club).join("index.html"), "").unwrap();
    assert_eq!(publish(&club).written, 3);
    site(&club);
}

#[test]
fn the_files_of_others_are_neither_removed_nor_replaced() {
    let mut club = published_club();
    let theirs =
        ["CNAME", "games/3.html", "players/founder.html"].map(|path| top(&club).join(path));
    theirs.iter().for_each(|path| fs::write(path, "theirs").unwrap());
    publish(&club);
    club.start("chess", &TWO);
    let error =
        crate::site::publish::publish(&club, &top(&club), |_, _| ()).unwrap_err().to_string();
    assert!(error.contains("games/3.html is in the way"), "{error}");
    assert!(theirs.iter().all(|path| fs::read_to_string(path).unwrap() == "theirs"));
}

#[test]
fn the_files_in_the_ledger_of_an_earlier_release_are_still_ours() {
    let club = published_club();
    let paths = read(&top(&club)).into_keys().filter(|path| !path.starts_with('.'));
    let written = serde_json::json!({"fingerprint": "0a1b", "bytes": 1});
    let old: BTreeMap<_, _> = paths.map(|path| (path, &written)).collect();
    fs::write(top(&club).join(".fourpost/files.json"), serde_json::to_vec(&old).unwrap()).unwrap();
    fs::remove_file(top(&club).join(LEDGER)).unwrap();
    rename(&club, "Anna", "Hedy");
    assert_nowhere(&site(&club), "anna");
}

#[test]
fn a_ledger_that_points_outside_the_folder_is_refused() {
    let club = published_club();
    let outside = club.folder.path().join("notes.txt");
    fs::write(&outside, "kept").unwrap();
    fs::write(top(&club).join(".fourpost/files.json"), r#"{"../notes.txt": null}"#).unwrap();
    let error = crate::site::publish::publish(&club, &top(&club), |_, _| ()).unwrap_err();
    assert!(format!("{error:#}").contains("outside the archive") && outside.exists());
}

#[test]
fn a_run_that_was_cut_short_is_made_good_even_if_its_change_is_undone() {
    let club = published_club();
    rename(&club, "Anna", "Hedy");
    let cut_short =
        || crate::site::publish::publish(&club, &top(&club), |done, _| assert!(done < 2));
    assert!(std::panic::catch_unwind(std::panic::AssertUnwindSafe(cut_short)).is_err());
    assert!(read(&top(&club))["games/1.html"].contains("Hedy"));
    rename(&club, "Hedy", "Anna");
    assert_nowhere(&site(&club), "hedy");
}

#[test]
fn the_club_goes_on_during_a_run_which_shows_one_moment() {
    let club = published_club();
    rename(&club, "Anna", "Hedy");
    let daemon = club.second_process();
    let meanwhile = |done, _| {
        if done == 0 {
            daemon.decide(|tx| secretary::rename(tx, "Ben", "Boris")).unwrap();
        }
    };
    crate::site::publish::publish(&club, &top(&club), meanwhile).unwrap();
    assert_nowhere(&read(&top(&club)), "boris");
    assert!(site(&club)["games/1.html"].contains("Boris"));
}
