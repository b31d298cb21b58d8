use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::RecordedResult::Decided;
use super::*;
use crate::chess::notation;
use crate::chess::rules::Rules;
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

fn one(text: &str) -> Record {
    let mut records =
        read(text.as_bytes(), None).unwrap_or_else(|error| panic!("{error:?}\n{text}"));
    assert_eq!(records.len(), 1, "{text}");
    records.remove(0)
}

fn moves(record: &Record) -> String {
    record.moves.iter().map(|entry| entry.text.as_str()).collect::<Vec<_>>().join(" ")
}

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
    let side = rules.seats().into_iter().filter(|&seat| !rules.are_opponents(side, seat)).collect();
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
            players: (rules.seats().iter())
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
        assert_eq!(
            (moves(&record).as_str(), record.result),
            ("e4 e5 Nf3 Nc6", RecordedResult::Unfinished),
            "{text}"
        );
    }
    let record = one(
        "1. e4 a6 2. e5 d5 3. exd6\ne.p. a5 4. dxc7 a4 5. cxb8(Q) a3 6. Nf3 h6 7. Be2 h5 8. 0-0 1-0",
    );
    assert!(moves(&record).ends_with("exd6 a5 dxc7 a4 cxb8=Q a3 Nf3 h6 Be2 h5 O-O"));
}

#[test]
fn results_are_read_however_they_are_typed() {
    for draw in ["½-½", "1/2-1/2", "½–½", "1/2 - 1/2", "1/2"] {
        assert_eq!(one(&format!("1. e4 {draw}")).result, Decided(Vec::new()), "{draw}");
    }
    assert_eq!(one("1. e4 0:1").result, Decided(vec![Seat::new(1)]));
    assert_eq!(one("[Result \"1-0\"] 1. e4").result, Decided(vec![Seat::new(0)]));
    assert_eq!(
        one("[Variant \"four-handed\"] 1. P-K3 0-1").result,
        Decided(vec![Seat::new(1), Seat::new(3)])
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
        (moves(&expected).as_str(), expected.details.players[0].as_deref()),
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
    assert_eq!(record.details.players[0].as_deref(), Some("Ann \"Rook\" Lee"));
    assert_eq!(record.details.tag("Site"), Some("C:\\games\\"));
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

#[test]
fn an_old_game_may_run_past_our_draws_or_end_with_no_winner() {
    let record = one(&format!("{} e4 1-0", "Nf3 Nf6 Ng1 Ng8 ".repeat(5)));
    assert_eq!((record.moves.len(), record.result), (21, Decided(vec![Seat::new(0)])));
    assert_eq!(one("[Termination \"abandoned\"] 1. e4 *").result, RecordedResult::Annulled);
    assert_eq!(one("[Termination \"unterminated\"] 1. e4 *").result, RecordedResult::Unfinished);
    assert_eq!(one("[Result \"-/+\"] *").result, Decided(vec![Seat::new(1)]));
    assert_eq!(moves(&one("[White \"A\"] 1. e4 e5 2. Nc3 N c6 1-0")), "e4 e5 Nc3 c6");
    let record = one("[Result \"0-0\"] 1. e4 0-0");
    assert_eq!((record.moves.len(), record.result), (1, RecordedResult::BothLost));
}

#[test]
fn a_bad_game_does_not_take_its_neighbours_with_it() {
    let good = "[Event \"good\"]\n[White \"A\"]\n\n1. d4 d5 *\n\n";
    for bad in [
        "[Event \"x\"]\n\n1. e5 *\n\n",
        "[Event \"x\"]\n[White Ann]\n[Black \"B\"]\n\n1. e4 *\n\n",
        "[Event \"x\"]\n\n1. e4 {open\n2. d4 *\n",
        "[Event \"x\"]\n\n1. e4 (1. d4 *\n\n",
        "[Event \"x\"]\n\n1. e4 ) e5\n2. d4 *\n",
    ] {
        let read = read_each([good, bad, good].concat().as_str(), &Default::default(), None, None)
            .unwrap();
        let read: Vec<_> =
            read.into_iter().map(|it| it.and_then(testing::for_writing).ok()).collect();
        assert_eq!(read, [Some(one(good)), None, Some(one(good))], "{bad}");
    }
}

#[test]
fn a_date_is_kept_as_far_as_it_is_known() {
    for (tag, date) in [
        ("1998.03.14", Some("1998-03-14")),
        ("1998-3-??", Some("1998-03")),
        ("1998.??.14", Some("1998")),
        ("1998.02.30", Some("1998-02")),
        ("03/04/1998", Some("1998")),
        ("19??.??.??", None),
    ] {
        let read = one(&format!("[Date \"{tag}\"] e4")).details.ended().map(|it| it.to_string());
        assert_eq!(read.as_deref(), date, "{tag}");
    }
}

fn plain_moves(text: &str, language: Option<&str>) -> Result<String, RecordError> {
    let record =
        testing::for_writing(read_each(text, &Default::default(), None, language)?.remove(0)?)?;
    Ok(record.moves.iter().map(|it| it.text.as_str()).collect::<Vec<_>>().join(" "))
}

fn flaw(text: &str) -> RecordFlaw {
    match plain_moves(text, None) {
        Err(RecordError::Malformed { reason, .. }) => reason,
        other => panic!("{other:?}"),
    }
}

#[test]
fn one_languages_letters_read_a_whole_game() {
    for [knight, bishop, king] in
        [["P", "L", "K"], ["C", "F", "R"], ["C", "A", "R"], ["К", "С", "Кр"]]
    {
        let text = format!("1. e4 e5 2. {knight}f3 {knight}c6 3. {bishop}b5 a6 4. {king}e2 *");
        assert_eq!(plain_moves(&text, None).unwrap(), "e4 e5 Nf3 Nc6 Bb5 a6 Ke2");
    }
    let short = "1. e4 e5 2. Pf3 Pc6 *";
    assert_eq!(flaw(&short.to_lowercase()), RecordFlaw::TwoLanguages("en", "nl"));
    assert_eq!(flaw(short), RecordFlaw::TwoLanguages("en", "nl"));
    assert_eq!(plain_moves(short, Some("nl")).unwrap(), "e4 e5 Nf3 Nc6");
}

#[test]
fn a_result_may_be_joined_to_the_last_move() {
    for (text, result) in [("Nf30-1", "0-1"), ("Nf3!1-0", "1-0"), ("Nf31/2-1/2", "1/2-1/2")] {
        let record = read(format!("1. {text}").as_bytes(), None).unwrap().remove(0);
        let game = crate::chess::variants::load("chess", &[]).unwrap();
        assert_eq!(
            (record.moves.len(), super::result::written(&game, &record.result)),
            (1, result.into())
        );
    }
}

#[test]
fn a_stale_castling_right_is_dropped_and_a_null_move_is_named() {
    let odds = "[FEN \"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w KQkq - 0 1\"]\n1. e4 *";
    assert!(
        read(odds.as_bytes(), None).unwrap()[0].details.tag("FEN").unwrap().contains(" w Kkq ")
    );
    for null in ["--", "Z0", "0000"] {
        assert_eq!(flaw(&format!("1. e4 {null} 2. d4 *")), RecordFlaw::NullMove);
    }
}

#[test]
fn a_game_has_a_limit_and_a_repetitive_one_remembers_no_more_as_it_goes_on() {
    let (game, shuffle) =
        (crate::chess::variants::load("chess", &[]).unwrap(), "Nf3 Nf6 Ng1 Ng8\n");
    assert_eq!(flaw(&shuffle.repeat(MOST_PLIES / 4 + 1)), RecordFlaw::TooManyMoves);
    let mut state = game.start();
    for text in shuffle.repeat(100).split_whitespace() {
        state.play_on();
        let chosen = crate::chess::notation::read(&game, &state, text, Default::default());
        state.play(&game, chosen.unwrap());
    }
    assert_eq!(state.keys().len(), 4 * 5);
}
