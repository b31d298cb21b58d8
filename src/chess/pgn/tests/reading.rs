//! Records as other programs and people write them.

use super::{moves, one};
use crate::chess::pgn::RecordedResult::Decided;
use crate::chess::pgn::{
    MOST_PLIES, RecordError, RecordFlaw, RecordedResult, read, read_each, result, testing,
};
use crate::chess::rules::Seat;
use crate::chess::variants::testing::game;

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
            (record.moves.len(), result::written(&game, &record.result)),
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

#[test]
fn moves_that_have_been_lost_are_noticed_by_the_numbers() {
    let lost_line = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 7. O-O Be7 8. Re1 1-0";
    assert_eq!(flaw(lost_line), RecordFlaw::MovesMissing { before: 7 });
    assert_eq!(flaw("1. e4 {good e5 2. Nf3 {fine} Nc6 1-0"), RecordFlaw::OpenComment);
    for text in [
        "1. P-K4, P-K4; 2. N-KB3, N-QB3;\n3. P-Q4 1-0",
        "1. e4 e5; 2. f4 is the gambit\n2. Nf3 Nc6 3. d4",
        "1. e4 e5 22. Nf3 Nc6 3. d4",
        "1. e4 2. e5 3. Nf3 4. Nc6 5. d4",
    ] {
        assert_eq!(plain_moves(text, None).unwrap(), "e4 e5 Nf3 Nc6 d4", "{text}");
    }
}

#[test]
fn a_variation_gets_english_letters_too_and_unknown_letters_are_named() {
    let french = "1. e4 e5 2. Cf3 Cc6 3. Re2 (3. Fb5 a6 4. Re2) Re7 1-0";
    let record = read_each(french, &Default::default(), None, None).unwrap().remove(0).unwrap();
    let english = crate::chess::pgn::Annotation::Variation("(3. Bb5 a6 4. Ke2)".into());
    assert_eq!(record.details.annotations, [(5, english)]);
    let unsettled =
        read_each("1. e4 e5 2. d4 (2. Sf3) *", &Default::default(), None, None).unwrap();
    let kept = crate::chess::pgn::Annotation::Variation("(2. Sf3)".into());
    assert_eq!(unsettled[0].as_ref().unwrap().details.annotations, [(3, kept)]);
    assert_eq!(flaw("1. e4 e5 2. Hf3 Hc6 3. Fb5 *"), RecordFlaw::NoLanguage("Hf3".into()));
}

#[test]
fn a_books_semicolons_take_no_moves_and_no_result() {
    for text in [
        "1 e4 e5; 2 Nf3 Nc6; 3 Bb5 1-0",
        "1. e4 e5; 2 Nf3 Nc6; 3 Bb5 1-0 ",
        "1. e4 e5\t; 2. Nf3 Nc6 ; 3. Bb5\n1-0",
        "1) e4 e5; 2) Nf3 Nc6; 3) Bb5 1-0",
        "1. e4 e5 ; 2. Nf3 Nc6 ; 3. Bb5; 1-0",
    ] {
        assert_eq!(one(text), one("1. e4 e5 2. Nf3 Nc6 3. Bb5 1-0"), "{text}");
    }
    for text in [
        "1. e4 e5 2. Nf3 Nc6\n; 3. Bb5 a6\n1-0",
        "1. e4 e5 2. Nf3 Nc6 ; 3. Bb5 a6\n1-0",
        "1. e4 e5 {good}; 2. Nf3 Nc6 1-0",
        "1. e4 e5 (1... c5); 2. Nf3 Nc6\n1-0",
        "1. e4 e5; 1-0\n2. Nf3 Nc6 1-0",
        "; 1. Mannschaft\n[Event \"x\"]\n1. e4 e5 2. Nf3; 3 minutes\nNc6 1-0",
    ] {
        assert_eq!(plain_moves(text, None).unwrap(), "e4 e5 Nf3 Nc6", "{text}");
    }
}

#[test]
fn a_bracket_among_the_moves_spoils_its_own_game_and_a_forfeit_takes_no_moves_from_the_next() {
    let plies = |text| {
        let read = read_each(text, &Default::default(), None, None).unwrap();
        Vec::from_iter(read.into_iter().map(|it| it.ok().map(|it| it.moves.len())))
    };
    assert_eq!(plies("[Result \"1-0\"]\n1.e4 e5 [1...c5 2.Nf3] 2.Nf3 Nc6 1-0"), [None]);
    let forfeit = "[White \"A\"]\n[Result \"1-0\"]\n\n[White \"C\"]\n1. e4 e5 0-1";
    assert_eq!(plies(forfeit), [Some(0), Some(2)]);
}

#[test]
fn only_a_game_that_was_cut_short_is_annulled_or_may_contradict_a_mate() {
    assert_eq!(one("[Termination \"Adjourned game\"] 1. c4 *").result, RecordedResult::Unfinished);
    let mated = "1. f3 e5 2. g4 Qh4# 1-0";
    let flaw = flaw(&format!("[Termination \"Normal\"] {mated}"));
    assert!(matches!(flaw, RecordFlaw::ResultAgainstMoves { .. }));
    assert_eq!(
        one(&format!("[Termination \"adjudication\"] {mated}")).result,
        Decided(vec![Seat::new(0)])
    );
}
