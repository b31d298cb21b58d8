//! What is written is read back the same.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::one;
use crate::chess::notation;
use crate::chess::pgn::{
    Annotation, Details, Record, RecordedMove, RecordedResult, Tag, read, write,
};
use crate::chess::rules::{Rules, Seat};
use crate::chess::variants::testing::{game, vectors};
use crate::chess::variants::{ORIGINALS, load};
use crate::text::one_line;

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

fn random_record(rules: &Rules, seed: u64) -> Record {
    let mut random = fastrand::Rng::with_seed(seed);
    let (mut state, mut moves) = (rules.start(), Vec::new());
    for _ in 0..random.usize(..120) {
        let (Some(seat), Some(mv)) = (state.to_move(), random.choice(state.legal(rules))) else {
            break;
        };
        let (round, leaver) = (state.round(), Seat::new(random.usize(..4)));
        if rules.plays_on_without_a_seat() && random.usize(..30) == 0 && !state.has_left(leaver) {
            let text = notation::out(rules, leaver);
            moves.push(RecordedMove { seat: leaver, round, plain: text.clone(), text });
            state.withdraw(rules, leaver);
        } else {
            let written = notation::write(rules, &state, mv);
            moves.push(RecordedMove { seat, round, plain: written.plain, text: written.short });
            state.play(rules, mv);
        }
    }
    let side = Seat::new(random.usize(..rules.seat_count()));
    let side = rules.seats().filter(|&seat| !rules.are_opponents(side, seat)).collect();
    let agreed = random.choice([None, Some(Vec::new()), Some(side)]).unwrap();
    let winners = state.outcome().map(|outcome| outcome.winners.clone()).or(agreed);
    let notes = [
        Some(Annotation::Comment("100 % sure (1-0; [Event \"x\"] é".into())),
        Some(Annotation::Variation("(1. e4 (1. d4 $2) e5)".into())),
        Some(Annotation::Glyph("$14".into())),
        None,
    ];
    Record {
        variant: rules.name().into(),
        options: rules.options().into(),
        details: Details {
            players: rules
                .seats()
                .map(|seat| random.bool().then(|| format!("Player {}", seat.index())))
                .collect(),
            annotations: (0..=moves.len())
                .filter_map(|ply| Some((ply, random.choice(&notes)?.clone()?)))
                .collect(),
            ..Details::default()
        },
        moves,
        result: winners.map_or(RecordedResult::Unfinished, RecordedResult::Decided),
        start: None,
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn every_game_and_option_survives_export_and_import(seed: u64, name in r#"A["\\\]\[{};%é李 a-z]{0,12}["\\\]z]"#) {
        let games = SETTINGS.map(game);
        let mut records: Vec<Record> = games.iter().map(|game| random_record(game, seed)).collect();
        for record in &mut records {
            record.details.tags = vec![Tag::new("Event", one_line(&name)), Tag::new("Annotator", one_line(&name))];
        }
        let text: String = games.iter().zip(&records).map(|(game, record)| write(game, record)).collect();
        let mut again = read(text.as_bytes(), None).unwrap();
        for record in &mut again {
            record.details.tags.retain(|tag| tag.is_any_of(&["Event", "Annotator"]));
        }
        prop_assert_eq!(again, records);
    }
}

#[test]
fn the_rare_rules_survive_export_and_import() {
    let mut lost_turns = 0;
    for name in ORIGINALS {
        for vector in vectors(name) {
            let game = load(name, &vector.options).unwrap();
            let record = read(vector.moves.join(" ").as_bytes(), Some(&game)).unwrap().remove(0);
            assert_eq!(
                record.moves.iter().map(|entry| entry.plain.clone()).collect::<Vec<_>>(),
                vector.moves
            );
            let text = write(&game, &record);
            lost_turns += text.matches(" --").count();
            assert_eq!(Record { details: record.details.clone(), ..one(&text) }, record);
        }
    }
    assert!(lost_turns > 0);
}

#[test]
fn chess_is_written_in_the_standard_export_format() {
    let record = Record {
        details: Details {
            players: vec![Some("Ann".into()), None],
            tags: vec![
                Tag::new("Date", "2026.03.01"),
                Tag::new("Event", "The \"Open\"\n[Result \"1-0\"]"),
            ],
            ..Details::default()
        },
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
fn tags_comments_glyphs_and_variations_are_written_as_they_came() {
    let text = r#"[Event "Cup"]
[Site "?"]
[Date "1998.03.??"]
[Round "-"]
[White "Berg, Anna"]
[Black "NN"]
[Result "1-0"]
[WhiteElo "2100"]
[ECO "C20"]

{Before.} 1. e4! $14 {[%clk 0:01] Best.} 1... e5?! +- 2. Nf3 (2. f4 exf4 (2...
d5 {A counter.}) 3. Nf3 $1) 2... Nc6 {The end.} 1-0

"#;
    assert_eq!(write(&game("chess"), &one(text)), text);
    let written = write(&game("chess"), &one("1. e4 ; a } brace\ne5 1-0 {Late.}"));
    assert!(written.ends_with("1. e4 {a ) brace} 1... e5 {Late.} 1-0\n\n"), "{written}");
}

#[test]
fn a_game_from_a_set_position_keeps_its_move_numbers() {
    let fen = "[SetUp \"1\"]\n[FEN \"r3k3/8/8/8/8/8/5PPP/6K1 b q - 3 40\"]";
    let mut record = one(&format!("{fen} 40... Ra1#"));
    record.details.tags.clear();
    let text = write(&game("chess"), &record);
    assert!(text.ends_with(&format!("{fen}\n\n40... Ra1# 0-1\n\n")), "{text}");
}
