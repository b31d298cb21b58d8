//! A database made by an earlier release must open whole and show the same. Never make these files again:
//! when the format changes, add a folder beside them.

use std::fs::{self, File};
use std::io::Read;

use serde_json::{Value, json};

use crate::club::Club;

/// Games of every kind, with rulings, cases, a negotiation, a season and a conditional move.
const FORMAT_2: &str = "tests/data/format-2";
/// Sending is paused, and the waiting letters have pictures still to be drawn.
const FORMAT_3: &str = "tests/data/format-3";
/// A ruling by mail, a private note, a shared mailbox, a retired member and words for the secretary.
const FORMAT_4: &str = "tests/data/format-4";
/// Imported games with notes, a withdrawn one, starting ratings, set starts, a cup and open entries.
const FORMAT_5: &str = "tests/data/format-5";
/// A forgotten member, a footer that has been learnt, and the club's copy, sealed with the key of `Club::of`.
const FORMAT_6: &str = "tests/data/format-6";

/// A game of the club's own in two versions, with a game of each in play, and Crazyhouse with men in hand.
const FORMAT_7: &str = "tests/data/format-7";
/// A league in sections, a match against a guest, a watcher, a note, and a letter with the secretary's ticket.
const FORMAT_8: &str = "tests/data/format-8";
/// Imported games and a played one, with their moves packed.
const FORMAT_9: &str = "tests/data/format-9";
/// A dispute and a late move, with their grounds by name.
const FORMAT_10: &str = "tests/data/format-10";

/// Its reply lies in the inbox.
fn club_of(folder: &str) -> Club {
    let (club, mut database) = (Club::of(&[]), Vec::new());
    let packed = File::open(format!("{folder}/club.db.gz")).unwrap();
    flate2::read::GzDecoder::new(packed).read_to_end(&mut database).unwrap();
    club.write("fourpost.db", database);
    fs::create_dir_all(club.0.path().join("in/new")).unwrap();
    club.write("in/new/reply", fs::read(format!("{folder}/reply.eml")).unwrap());
    club
}

/// Later releases may add keys, and the PGN tag that names the version of a club's own game.
fn has_all_of(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            then.iter().all(|(key, then)| now.get(key).is_some_and(|now| has_all_of(now, then)))
        }
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| has_all_of(now, then))
        }
        (Value::String(now), Value::String(then)) => {
            now.split('\n').filter(|line| !line.starts_with("[RulesDigest ")).eq(then.split('\n'))
        }
        _ => now == then,
    }
}

fn must_show_the_same(club: &Club, folder: &str, commands: usize) {
    let shown: Value =
        serde_json::from_slice(&fs::read(format!("{folder}/shown.json")).unwrap()).unwrap();
    assert_eq!(shown.as_object().unwrap().len(), commands);
    for (command, then) in shown.as_object().unwrap() {
        let now = club.json(command);
        assert!(has_all_of(&now, then), "{command}\n now: {now}\nthen: {then}");
    }
    club.run("check", &[]);
}

#[test]
fn a_database_of_each_format_shows_the_same() {
    for (folder, commands) in [
        (FORMAT_2, 48),
        (FORMAT_3, 8),
        (FORMAT_4, 11),
        (FORMAT_5, 14),
        (FORMAT_6, 6),
        (FORMAT_7, 9),
        (FORMAT_8, 5),
        (FORMAT_9, 10),
        (FORMAT_10, 5),
    ] {
        must_show_the_same(&club_of(folder), folder, commands);
    }
}

#[test]
fn a_copy_of_format_6_restores_the_club_and_a_reply_with_a_learnt_footer_plays() {
    let club = club_of(FORMAT_6);
    fs::remove_file(club.0.path().join("fourpost.db")).unwrap();
    fs::create_dir_all(club.0.path().join("in/.Fourpost/cur")).unwrap();
    for file in fs::read_dir(format!("{FORMAT_6}/copy")).unwrap().map(Result::unwrap) {
        let name = format!("in/.Fourpost/cur/{}", file.file_name().display());
        club.write(&name, fs::read(file.path()).unwrap());
    }
    club.run("restore", &[]);
    club.run("serve --once", &[]);
    assert_eq!(club.json("game show 1")["winners"], json!(["white"]));
    assert_eq!(club.json("game show 2")["moves"], json!(["e2-e4", "c7-c5", "g1-f3"]));
    club.run("check", &[]);
}

#[test]
fn a_reply_to_a_letter_of_format_2_still_plays_and_fires_a_stored_condition() {
    let club = club_of(FORMAT_2);
    club.run("serve --once", &[]);
    assert_eq!(club.json("game show 13")["moves"], json!(["d2-d4", "g8-f6"]));
}

#[test]
fn a_reply_to_a_letter_of_format_4_9_or_10_still_plays() {
    for (folder, show, moves) in [
        (FORMAT_4, "game show 1", json!(["e2-e4", "c7-c5"])),
        (FORMAT_9, "game show 5", json!(["e2-e4", "c7-c5", "g1-f3"])),
        (FORMAT_10, "game show 3", json!(["e2-e4", "c7-c5"])),
    ] {
        let club = club_of(folder);
        club.run("serve --once", &[]);
        assert_eq!(club.json(show)["moves"], moves, "{folder}");
    }
}

#[test]
fn a_reply_to_a_letter_of_format_5_ends_a_tie_and_the_final_starts() {
    let club = club_of(FORMAT_5);
    club.run("serve --once", &[]);
    assert_eq!(club.json("game show 4")["winners"], json!(["black"]));
    assert_eq!(club.json("game show 6")["moves"], json!(["f2-f3", "e7-e5", "g2-g4"]));
}

#[test]
fn a_reply_to_a_letter_of_format_7_plays_by_the_version_that_its_game_began_with() {
    let club = club_of(FORMAT_7);
    club.run("serve --once", &[]);
    assert_eq!(club.json("game show 1")["moves"], json!(["b1-c4", "b8-c5"]));
}

#[test]
fn a_reply_to_the_secretarys_letter_of_format_8_is_still_heard() {
    let club = club_of(FORMAT_8);
    let config = String::from_utf8(club.read("fourpost.toml")).unwrap();
    club.write("fourpost.toml", format!("operator = \"sam@club.test\"\n{config}"));
    club.run("serve --once", &[]);
    let letters = fs::read_dir(club.0.path().join("out/new")).unwrap();
    let mut letters = letters.map(|it| fs::read_to_string(it.unwrap().path()).unwrap());
    assert!(letters.any(|it| it.contains("Subject: Please confirm your orders")));
    assert_eq!(club.json("player export Anna")["notebook"][0]["text"], json!("mind the pin"));
}

#[test]
fn the_grounds_that_format_9_kept_as_sentences_read_the_same_and_follow_a_new_name() {
    let late = |doubt| format!("spare ran out of time, but {doubt}.");
    let cases = [
        ("timeout", late("a letter to him failed or bounced")),
        ("timeout", late("a mail server reported that his letter was held up")),
        ("timeout", late("a mail of his is parked")),
        ("timeout", late("the mailbox has withheld a mail that may be his")),
        ("timeout", late("nothing shows that the club's mail got through")),
        ("timeout", late("we did not obey a mail that held his ticket and a command, since we took it for automatic, or it failed DMARC or came from another address")),
        ("timeout", "The letter that called him to move has bounced since he forfeited.".into()),
        ("late-move", "The move Nf3 came after the seat was lost on time.".into()),
        ("restore", "The player on move ran out of time after the backup was made. The restore cannot tell whether he lost by that, or the server was down. Any move that he sent late is held.".into()),
        // These three stay as they are.
        ("timeout", late("we are not sure why")),
        ("dispute", late("a mail of his is parked")),
        ("appeal", "The move e4 came after the seat was lost on time.".into()),
    ];
    let club = club_of(FORMAT_9);
    let database = rusqlite::Connection::open(club.0.path().join("fourpost.db")).unwrap();
    for (kind, reason) in &cases {
        database.execute("INSERT INTO words (text) VALUES (?)", [reason]).unwrap();
        let sql = "INSERT INTO cases (game, kind, player, words, opened_at, closed_at)
                   SELECT 5, ?, id, last_insert_rowid(), joined_at, joined_at FROM players WHERE name = 'spare'";
        database.execute(sql, [kind]).unwrap();
    }
    drop(database);
    club.run("player rename spare Hanna", &[]);
    let shown = club.json("arbiter cases --all");
    for (at, (kind, reason)) in cases.into_iter().enumerate() {
        let reason = if at < 9 { reason.replace("spare", "Hanna") } else { reason };
        assert_eq!((&shown[at]["kind"], &shown[at]["reason"]), (&json!(kind), &json!(reason)));
    }
}

#[test]
fn a_file_that_was_imported_into_format_5_is_still_known() {
    let file = fs::canonicalize(format!("{FORMAT_5}/old.pgn")).unwrap();
    // Only the game that was withdrawn comes in again.
    assert_eq!(club_of(FORMAT_5).run("game import", &[file.to_str().unwrap()]), "6\n");
}

#[test]
fn the_waiting_letters_of_format_3_go_with_their_pictures_and_lose_no_news() {
    let club = club_of(FORMAT_3);
    club.run("serve --once", &[]);
    assert_eq!(club.json("game show 1")["moves"][5], "c7-d7");
    // A year after the file was made, `status` also fails because the clock seems to have jumped.
    let status: Value = serde_json::from_slice(&club.attempt("status --json", &[]).stdout).unwrap();
    assert_eq!(status["waiting_letters"], 0);
    let mut texts = Vec::new();
    for file in fs::read_dir(club.0.path().join("out/new")).unwrap() {
        let raw = fs::read(file.unwrap().path()).unwrap();
        let letter = mail_parser::MessageParser::new().parse(&raw).unwrap();
        if letter.subject().unwrap().contains("[#") {
            assert!(letter.parts.iter().any(|part| part.contents().starts_with(b"\x89PNG")));
            texts.push(letter.body_text(0).unwrap().into_owned());
        }
    }
    assert!(texts.iter().any(|text| text.contains("You played e2-e4")));
    assert!(texts.iter().any(|text| text.contains("You played m8-l8") && text.contains("c7-d7")));
}

#[test]
fn a_member_who_is_forgotten_after_a_migration_is_gone_from_the_file() {
    let club = club_of(FORMAT_2);
    let player = club.json("player list")[0].take();
    let said = club.run("player forget --yes", &[player["name"].as_str().unwrap()]);
    assert!(said.contains("fourpost.db.format-2.backup holds his data too"), "{said}");
    let (file, address) =
        (club.read("fourpost.db"), player["address"].as_str().unwrap().as_bytes());
    assert!(!file.windows(address.len()).any(|it| it == address));
    assert!(
        String::from_utf8_lossy(&club.attempt("status", &[]).stdout).contains("format-2.backup")
    );
}
