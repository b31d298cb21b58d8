//! What the fuzzer tries. Nothing here may panic, hang or run out of memory, whatever the bytes.

use std::sync::LazyLock;

use fourpost::internals::notation::{self, Notation};
use fourpost::internals::rules::{Movement, Rules, State};
use fourpost::internals::{
    Languages, Worded, address, english, members, parse, period, pgn, variants,
};

/// Each game at its start and well under way.
static BOARDS: LazyLock<Vec<(Rules, State)>> = LazyLock::new(|| {
    let played = |name, plies| {
        let game = variants::load(name, &[]).ok()?;
        let mut state = game.start();
        for ply in 0..plies {
            let legal = state.legal(&game);
            state.play(&game, *legal.get((ply * 7919_usize).checked_rem(legal.len())?)?);
        }
        Some((game, state))
    };
    variants::ORIGINALS
        .into_iter()
        .flat_map(|name| [played(name, 0), played(name, 40)])
        .flatten()
        .collect()
});

static LANGUAGES: LazyLock<Languages> =
    LazyLock::new(|| Languages::shipped().expect("they are built in"));

pub fn mail(bytes: &[u8]) {
    parse::digest(bytes);
    for mail in LANGUAGES.all().iter().flat_map(|lang| parse::read_in(lang, bytes)) {
        mail.likely_language(&LANGUAGES);
        mail.understand(None);
        mail.understand(Some(
            "It is your move, Anna, as White.\nReply with just your move.\nFourpost ticket: fp",
        ));
    }
}

pub fn grammar(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    for lang in LANGUAGES.all() {
        parse::command_in(lang, &text);
    }
    address(&text);
    let _ = period(&text, chrono::NaiveDate::default());
    let _ = members(bytes, &Default::default());
}

pub fn notation(bytes: &[u8]) {
    let Some((&choice, text)) = bytes.split_first() else { return };
    let (text, (game, state)) =
        (String::from_utf8_lossy(text), &BOARDS[usize::from(choice) % BOARDS.len()]);
    notation::looks_like_move(&text, notation::Alphabet::usual());
    notation::split(&text);
    let setting = if choice < 128 { Notation::Long } else { Notation::German };
    if let Ok(chosen) = notation::read(game, state, &text, setting) {
        assert!(state.legal(game).contains(&chosen));
    }
}

pub fn betza(bytes: &[u8]) {
    if let Ok(way) = Movement::parse(&String::from_utf8_lossy(bytes)) {
        assert_eq!(Movement::parse(&way.to_string()).as_ref(), Ok(&way));
        way.words(english());
        assert!(variants::load("corner", &["meta".into(), format!("p1.P={way}")]).is_ok());
    }
}

pub fn pgn(bytes: &[u8]) {
    for read in pgn::read(bytes, None).unwrap_or_default() {
        if let Ok(game) = variants::load(&read.variant, &read.options) {
            let again = pgn::read(pgn::write(&game, &read).as_bytes(), None);
            assert_eq!(again.map(|records| records[0].moves.clone()), Ok(read.moves));
        }
    }
}

/// Whatever is accepted must play, and so must whatever is imported.
pub fn game(bytes: &[u8]) {
    let (text, library) = (String::from_utf8_lossy(bytes), variants::Library::default());
    let ini = variants::Ini::parse(&text);
    let imported = ini.names().take(4).filter_map(|name| ini.import(name).ok());
    for game in imported.chain([text.to_string()]).filter_map(|it| library.read("game", &it).ok()) {
        let rules = variants::compile(&game, &[]).expect("it has been checked");
        let mut state = rules.start();
        for ply in 0..30 {
            let legal = state.legal(&rules);
            let Some(&chosen) = legal.get(ply * 7919 % legal.len().max(1)) else { break };
            let long = notation::long(&rules, &state, chosen);
            assert_eq!(notation::read(&rules, &state, &long, Notation::Long), Ok(chosen));
            state.play(&rules, chosen);
        }
    }
}
