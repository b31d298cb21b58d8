//! A database made by an earlier release must open whole and show the same. Never make these files again:
//! when the format changes, add a folder beside them.

use std::io::Read;

use serde_json::{Value, json};

use crate::club::Club;

/// Games of every kind, with rulings, cases, a negotiation, a season and a conditional move.
fn club_of_format_2() -> Club {
    let (club, mut database) = (Club::of(&[]), Vec::new());
    let packed = include_bytes!("../data/format-2/club.db.gz");
    flate2::read::GzDecoder::new(&packed[..]).read_to_end(&mut database).unwrap();
    club.write("fourpost.db", database);
    club
}

/// Later releases may add keys.
fn has_all_of(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            then.iter().all(|(key, then)| now.get(key).is_some_and(|now| has_all_of(now, then)))
        }
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| has_all_of(now, then))
        }
        _ => now == then,
    }
}

#[test]
fn a_database_of_format_2_shows_the_same() {
    let club = club_of_format_2();
    let shown: Value = serde_json::from_str(include_str!("../data/format-2/shown.json")).unwrap();
    assert_eq!(shown.as_object().unwrap().len(), 48);
    for (command, then) in shown.as_object().unwrap() {
        let now = club.json(command);
        assert!(has_all_of(&now, then), "{command}\n now: {now}\nthen: {then}");
    }
    club.run("check", &[]);
}

#[test]
fn a_reply_to_one_of_its_letters_still_plays_and_fires_a_stored_condition() {
    let club = club_of_format_2();
    std::fs::create_dir_all(club.0.path().join("in/new")).unwrap();
    club.write("in/new/reply", include_bytes!("../data/format-2/reply.eml"));
    club.run("serve --once", &[]);
    assert_eq!(club.json("game show 13")["moves"], json!(["d2-d4", "g8-f6"]));
}
