//! What the fuzzer tries. Nothing here may panic, hang or run out of memory, whatever the bytes.

// The crate has no library, so its modules are compiled in here, where much of what they offer goes unused.
#![allow(dead_code, unused_imports)]

#[path = "../../src/games/mod.rs"]
mod games;
#[path = "../../src/inbound/mod.rs"]
mod inbound;
#[path = "../../src/notation/mod.rs"]
mod notation;
#[path = "../../src/record/mod.rs"]
mod record;
#[path = "../../src/rules/mod.rs"]
mod rules;

use std::sync::LazyLock;

use notation::Notation;
use rules::{Game, State, Way};

/// Each game at its start and well under way.
static BOARDS: LazyLock<Vec<(Game, State)>> = LazyLock::new(|| {
    let played = |name, plies| {
        let game = games::load(name, &[]).ok()?;
        let mut state = game.start();
        for ply in 0..plies {
            let legal = state.legal(&game);
            state.play(&game, *legal.get((ply * 7919_usize).checked_rem(legal.len())?)?);
        }
        Some((game, state))
    };
    games::NAMES
        .into_iter()
        .flat_map(|name| [played(name, 0), played(name, 40)])
        .flatten()
        .collect()
});

pub fn mail(bytes: &[u8]) {
    inbound::digest(bytes);
    if let Ok(mail) = inbound::read(bytes) {
        mail.understand(None);
        mail.understand(Some(
            "It is your move, Anna, as White.\nReply with just your move.\nFourpost ticket: fp",
        ));
    }
}

pub fn grammar(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    inbound::command(&text);
    inbound::address(&text);
    let _ = inbound::period(&text, chrono::NaiveDate::default());
    let _ = inbound::members(bytes);
}

pub fn notation(bytes: &[u8]) {
    let Some((&choice, text)) = bytes.split_first() else { return };
    let (text, (game, state)) =
        (String::from_utf8_lossy(text), &BOARDS[usize::from(choice) % BOARDS.len()]);
    notation::looks_like_move(&text);
    notation::split(&text);
    let setting = if choice < 128 { Notation::Long } else { Notation::German };
    if let Ok(chosen) = notation::read(game, state, &text, setting) {
        assert!(state.legal(game).contains(&chosen));
    }
}

pub fn betza(bytes: &[u8]) {
    if let Ok(way) = Way::parse(&String::from_utf8_lossy(bytes)) {
        assert_eq!(Way::parse(&way.to_string()).as_ref(), Ok(&way));
        way.describe();
        assert!(games::load("corner", &["meta".into(), format!("p1.P={way}")]).is_ok());
    }
}

pub fn pgn(bytes: &[u8]) {
    for read in record::read(bytes, None).unwrap_or_default() {
        if let Ok(game) = games::load(&read.variant, &read.options) {
            let again = record::read(record::write(&game, &read).as_bytes(), None);
            assert_eq!(again.map(|records| records[0].moves.clone()), Ok(read.moves));
        }
    }
}
