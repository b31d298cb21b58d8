mod reading;
mod round_trip;

use crate::chess::pgn::{Record, read};

fn one(text: &str) -> Record {
    let mut records =
        read(text.as_bytes(), None).unwrap_or_else(|error| panic!("{error:?}\n{text}"));
    assert_eq!(records.len(), 1, "{text}");
    records.remove(0)
}

fn moves(record: &Record) -> String {
    record.moves.iter().map(|entry| entry.text.as_str()).collect::<Vec<_>>().join(" ")
}
