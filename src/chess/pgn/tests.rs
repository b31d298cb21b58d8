use chrono::NaiveDate;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::chess::notation;
use crate::chess::rules::Game;
use crate::chess::variants::testing::{game, vectors};
use crate::chess::variants::{NAMES, load};

const SETTINGS: [&str; 14] = [
    "chess",
    "four-handed",
    "vierschach",
    "double",
    "tess",
    "tess setup=early",
    "tess setup=wide",
    "tess setup=2013",
    "corner",
    "corner players=2",
    "corner king-pawns no-promotion",
    "corner players=2 orthodox king-race",
    "corner meta admit-all veto proposals=2 p1.R=NN p4.P=mKcF p2.K=Q2",
    "corner players=2 meta uniform p1.N=rook+knight p2.N=rook+knight",
];

fn one(text: &str) -> Record {
    let mut records =
        read(text.as_bytes(), None).unwrap_or_else(|error| panic!("{error:?}\n{text}"));
    assert_eq!(records.len(), 1, "{text}");
    records.remove(0)
}

fn moves(record: &Record) -> String {
    record.moves.iter().map(|entry| entry.text.as_str()).collect::<Vec<_>>().join(" ")
}

fn random_record(game: &Game, seed: u64) -> Record {
    let mut random = fastrand::Rng::with_seed(seed);
    let (mut state, mut moves) = (game.start(), Vec::new());
    for _ in 0..random.usize(..120) {
        let (Some(seat), Some(mv)) = (state.to_move(), random.choice(state.legal(game))) else {
            break;
        };
        let (round, leaver) = (state.round(), Seat::new(random.usize(..4)));
        if game.plays_on_without_a_seat() && random.usize(..30) == 0 && !state.has_left(leaver) {
            let text = notation::out(game, leaver);
            moves.push(RecordedMove { seat: leaver, round, plain: text.clone(), text });
            state.withdraw(game, leaver);
        } else {
            let written = notation::write(game, &state, mv);
            moves.push(RecordedMove { seat, round, plain: written.plain, text: written.short });
            state.play(game, mv);
        }
    }
    let side = Seat::new(random.usize(..game.seat_count()));
    let side = game.seats().into_iter().filter(|&seat| !game.are_opponents(side, seat)).collect();
    let agreed = random.choice([None, Some(Vec::new()), Some(side)]).unwrap();
    Record {
        variant: game.name().into(),
        options: game.options().into(),
        date: NaiveDate::from_yo_opt(random.i32(1850..2100), random.u32(..366)),
        players: game
            .seats()
            .iter()
            .map(|seat| random.bool().then(|| format!("Player {}", seat.index())))
            .collect(),
        moves,
        winners: state.outcome().map(|outcome| outcome.winners.clone()).or(agreed),
        ..Record::default()
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn every_game_and_option_survives_export_and_import(seed: u64, name in r#"A["\\\]\[{};%é李 a-z]{0,12}["\\\]z]"#) {
        let games = SETTINGS.map(game);
        let named = |game| Record { event: name.clone(), termination: Some(name.clone()), ..random_record(game, seed) };
        let records: Vec<Record> = games.iter().map(named).collect();
        let text: String = games.iter().zip(&records).map(|(game, record)| write(game, record)).collect();
        prop_assert_eq!(read(text.as_bytes(), None), Ok(records));
    }
}

#[test]
fn the_rare_rules_survive_export_and_import() {
    let mut lost_turns = 0;
    for name in NAMES {
        for vector in vectors(name) {
            let game = load(name, &vector.options).unwrap();
            let record = read(vector.moves.join(" ").as_bytes(), Some(&game)).unwrap().remove(0);
            assert_eq!(
                record.moves.iter().map(|entry| entry.plain.clone()).collect::<Vec<_>>(),
                vector.moves
            );
            let text = write(&game, &record);
            lost_turns += text.matches(" --").count();
            assert_eq!(one(&text), record);
        }
    }
    assert!(lost_turns > 0);
}

#[test]
fn chess_is_written_in_the_standard_export_format() {
    let record = Record {
        event: "The \"Open\"\n[Result \"1-0\"]".into(),
        date: NaiveDate::from_ymd_opt(2026, 3, 1),
        players: vec![Some("Ann".into()), None],
        ..one("f2-f3 e7-e5 g2-g4 d8-h4")
    };
    let expected = r#"[Event "The \"Open\" [Result \"1-0\"]"]
[Site "?"]
[Date "2026.03.01"]
[Round "?"]
[White "Ann"]
[Black "?"]
[Result "0-1"]

1. f3 e5 2. g4 Qh4# 0-1

"#;
    assert_eq!(write(&game("chess"), &record), expected);
}

#[test]
fn a_four_way_record_shows_withdrawals_lost_turns_and_its_winner() {
    let record =
        one("[Variant \"Corner Chess\"] [P2 \"Bo\"] K a8 K@h8 p3-out K@h1 Q@a7 p1-out p4-out");
    let text = write(&game("corner"), &record);
    assert!(text.contains("[P2 \"Bo\"]\n"), "{text}");
    assert!(
        text.ends_with("\n1. K@a8 K@h8 p3-out -- K@h1 2. Q@a7 p1-out p4-out 0-1-0-0\n\n"),
        "{text}"
    );
}

#[test]
fn annotations_and_ways_of_numbering_do_not_change_the_moves() {
    for text in [
        "1.e4 e5 2.Nf3 Nc6",
        "e4 e5 Nf3 Nc6",
        "1 e4, e5 2) Nf3 Nc6",
        "1. e4 {best (by test; 1-0\n[%clk 0:01]} 1...e5 2. Nf3 ; or {f4\n2. ... Nc6*",
        "% an escaped line\n1. e4$1 $14 e5!? +- 2. Nf3± (2. f4 exf4 (2... d5 {)} 1-0) 3. Nf3) 2… Nc6 =",
        "1. P-K4 P-K4 2. Kt-KB3 N-QB3",
        "1.5254 5755 2. 7163 2836",
        "1. e2 - e4 e7-e5 2. Sf3 ♞c6",
        "[FEN \"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1\"][Variant \"Standard\"]1. e4 e5 2. Nf3 Nc6",
    ] {
        let record = one(text);
        assert_eq!((moves(&record).as_str(), record.winners), ("e4 e5 Nf3 Nc6", None), "{text}");
    }
    let record = one(
        "1. e4 a6 2. e5 d5 3. exd6\ne.p. a5 4. dxc7 a4 5. cxb8(Q) a3 6. Nf3 h6 7. Be2 h5 8. 0-0 1-0",
    );
    assert!(moves(&record).ends_with("exd6 a5 dxc7 a4 cxb8=Q a3 Nf3 h6 Be2 h5 O-O"));
}

#[test]
fn results_are_read_however_they_are_typed() {
    for draw in ["½-½", "1/2-1/2", "½–½", "1/2 - 1/2", "1/2"] {
        assert_eq!(one(&format!("1. e4 {draw}")).winners, Some(Vec::new()), "{draw}");
    }
    assert_eq!(one("1. e4 0:1").winners, Some(vec![Seat::new(1)]));
    assert_eq!(one("[Result \"1-0\"] 1. e4").winners, Some(vec![Seat::new(0)]));
    assert_eq!(
        one("[Variant \"four-handed\"] 1. P-K3 0-1").winners,
        Some(vec![Seat::new(1), Seat::new(3)])
    );
}

#[test]
fn every_encoding_and_line_end_reads_alike() {
    let text = "[White \"Müller\"]\n\n1. e4 ; note\ne5 ½-½\n";
    let utf_16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    let expected = one(text);
    assert_eq!(
        (moves(&expected).as_str(), expected.players[0].as_deref()),
        ("e4 e5", Some("Müller"))
    );
    for bytes in [
        text.replace('\n', "\r\n").into_bytes(),
        text.replace('\n', "\r").into_bytes(),
        format!("\u{feff}{text}\u{1a}").into_bytes(),
        text.chars().map(|c| c as u8).collect(),
        utf_16(&format!("\u{feff}{text}"), u16::to_le_bytes),
        utf_16(&format!("\u{feff}{text}"), u16::to_be_bytes),
    ] {
        assert_eq!(read(&bytes, None), Ok(vec![expected.clone()]));
    }
}

#[test]
fn games_are_told_apart_with_or_without_tags_results_and_blank_lines() {
    let text = "[Event \"a\"]\n[Event \"b\"]\n1. e4 1-0\n[Event \"c\"]\n1. d4\n[Event \"d\"]\n1. c4 * {end} \
        1. f4 e5 2. g3\n\n1. g3 0-1 b3";
    let found: Vec<String> = read(text.as_bytes(), None).unwrap().iter().map(moves).collect();
    assert_eq!(found, ["", "e4", "d4", "c4", "f4 e5 g3", "g3", "b3"]);
}

#[test]
fn carelessly_written_tags_are_read() {
    let record =
        one("[white \"Ann \"Rook\" Lee\" ]\n[Site \"C:\\games\\\"]\n[Date \"1992.??.??\"]\ne4");
    assert_eq!(record.players[0].as_deref(), Some("Ann \"Rook\" Lee"));
    assert_eq!((record.site.as_str(), record.date), ("C:\\games\\", None));
    assert_eq!(
        one("[Variant \"corner\"][Options \"meta p1.N=rook + knight veto\"]").options.len(),
        3
    );
}

#[test]
fn a_variant_tag_outranks_the_fallback() {
    let records =
        read(b"1. K@a8 * [Variant \"chess\"] 1. e4", Some(&game("corner players=2"))).unwrap();
    let games: Vec<_> =
        records.iter().map(|record| (record.variant.as_str(), record.options.len())).collect();
    assert_eq!(games, [("corner", 1), ("chess", 0)]);
}

#[test]
fn a_damaged_file_is_read_or_refused_with_a_line_that_it_has() {
    let original =
        "[Event \"½ \\\" é\"]\n%x\n1.e4 {c} (1. d4 (1. c4)) e5$2 2. ♘f3 ;n\n2... Nc6 ½-½\n"
            .as_bytes();
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..3000 {
        let mut bytes = original[..random.usize(1..=original.len())].to_vec();
        for _ in 0..random.usize(..4) {
            let byte =
                if random.bool() { random.u8(..) } else { *random.choice(original).unwrap() };
            bytes.insert(random.usize(..bytes.len()), byte);
        }
        if let Err(RecordError::Malformed { line, .. } | RecordError::Move { line, .. }) =
            read(&bytes, None)
        {
            assert!(line <= bytes.split(|byte| b"\r\n".contains(byte)).count());
        }
    }
    let unclosed = RecordError::Malformed { game: 1, line: 1, reason: RecordFlaw::OpenVariation };
    assert_eq!(read(&[b'('; 200_000], None), Err(unclosed));
}
