//! Model-written replies in people's own words, against their model-labelled meanings.

use std::collections::HashMap;
use std::sync::Arc;

use chrono::NaiveDate;
use fastrand::Rng;

use crate::chess::notation::{self, Notation, Step};
use crate::chess::variants::testing;
use crate::club::{AccountAction, Command, GameAction, ParsedCommand, Question};
use crate::game::{GameUpdate, Holder, PlayedLine, TimeControl};
use crate::ids::{GameId, PlayerId};
use crate::language::tokens::tokens;
use crate::language::{Language, english, shipped};
use crate::reading::{Knowledge, KnownGame, understand_text};
use crate::text::capitalised;

pub(super) fn game_after(name: &str, moves: &str) -> GameUpdate {
    let rules = Arc::new(testing::game(name));
    let holders = (1..).zip(rules.seats()).map(|(id, _)| Some(Holder::Player(PlayerId(id))));
    let (holders, control) = (holders.collect(), TimeControl::usual(2));
    let mut game = GameUpdate::open(
        rules,
        control,
        Default::default(),
        false,
        holders,
        None,
        Default::default(),
    )
    .unwrap();
    for text in moves.split_whitespace() {
        let read = notation::read(&game.rules, &game.state.board, text, Notation::Long);
        game.play_recorded(Step::Move(read.unwrap()));
    }
    game
}

/// What would be done, as the tables write it, each with whether it would be done at once.
pub(super) fn outcome(lang: &Arc<Language>, game: &GameUpdate, text: &str) -> Vec<(String, bool)> {
    let (seat, score) = (game.state.to_move().unwrap(), || PlayedLine::new(game.events.clone()));
    let known = Knowledge {
        game: Some(KnownGame::new(GameId(1), game.clone(), seat, Notation::Long, score)),
        names: vec!["Anna".into(), "Ben".into()],
        today: NaiveDate::from_ymd_opt(2027, 3, 1).unwrap(),
        ..Knowledge::default()
    };
    let commands = understand_text(text, lang, &known).commands;
    if commands.iter().filter(|parsed| parsed.command.is_move()).count() > 1 {
        return Vec::new();
    }
    let named = |parsed: &ParsedCommand| {
        Some(match &parsed.command {
            Command::Game(GameAction::Move(text)) => {
                notation::plain(&game.rules, game.read_move(seat, text, Notation::Long).ok()?)
            }
            Command::Game(GameAction::Yes | GameAction::No) => return None,
            Command::Game(GameAction::Draw) => "draw".into(),
            Command::Game(GameAction::Resign) => "resign".into(),
            Command::Game(GameAction::Undo(_)) => "undo".into(),
            Command::Game(GameAction::If(_)) => "if".into(),
            Command::Account(AccountAction::Stop) => "stop".into(),
            Command::Account(AccountAction::Leave(_)) => "leave".into(),
            Command::Question(Question::Help(_)) => "help".into(),
            Command::Question(Question::Board) => "board".into(),
            Command::Question(Question::Record) => "record".into(),
            Command::Question(Question::Rules(_)) => "rules".into(),
            _ => parsed.line.split([' ', '!']).next()?.to_lowercase(),
        })
    };
    let at_once =
        |parsed: &ParsedCommand| parsed.doubt.is_none() && parsed.command.risk().is_none();
    commands.iter().filter_map(|parsed| Some((named(parsed)?, at_once(parsed)))).collect()
}

fn verdict(found: &[(String, bool)], expected: &str, at_once: bool) -> &'static str {
    let wanted: Vec<&str> = expected.split('+').filter(|&part| part != "none").collect();
    let only_shows = |part: &str| ["board", "moves", "help", "record", "rules"].contains(&part);
    let mut unwanted =
        found.iter().filter(|(part, _)| !wanted.contains(&&**part) && !only_shows(part));
    // A question about the wrong move would get a careless yes.
    if unwanted.clone().any(|(part, now)| *now || (part.contains(['-', '@']) && !wanted.is_empty()))
    {
        "wrong"
    } else if !wanted.iter().all(|part| found.iter().any(|(found, _)| found == part)) {
        "missed"
    } else if at_once && (found.iter().any(|(_, now)| !now) || unwanted.next().is_some()) {
        "asked"
    } else {
        "right"
    }
}

/// The rows that are not read rightly, of those that `is_chosen` picks by their number from 1.
pub(super) fn faults(
    lang: &Arc<Language>,
    table: &str,
    is_chosen: fn(usize) -> bool,
) -> Vec<String> {
    let mut games = HashMap::new();
    let rows = (1..).zip(table.lines().skip(1)).filter(|(number, _)| is_chosen(*number));
    let judged = rows.filter_map(|(_, row)| {
        let cells: Vec<&str> = row.split('\t').collect();
        let [name, moves, text, expected, at_once, ..] = cells[..] else { panic!("{row}") };
        let lang = cells.get(5).map_or(lang, |&code| shipped().or_club(Some(code)));
        let game = games.entry((name, moves)).or_insert_with(|| game_after(name, moves));
        let typed = text.replace("\\n", "\n").replace("{{IN_3_DAYS}}", "4 March");
        let found = outcome(lang, game, &typed.replace("{{IN_10_DAYS}}", "11 March"));
        let verdict = verdict(&found, expected, at_once == "yes");
        (verdict != "right").then(|| format!("{verdict}: {text} => {found:?}"))
    });
    judged.collect()
}

const MORE: &str = include_str!("../../../tests/data/mail/more-phrases.tsv");

#[test]
fn the_first_phrases_are_read_rightly() {
    let faults = faults(english(), include_str!("../../../tests/data/mail/phrases.tsv"), |_| true);
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_further_phrases_are_read_rightly() {
    let faults = faults(english(), MORE, |number| number % 3 != 0);
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_third_that_was_kept_aside_is_read_rightly() {
    let faults = faults(english(), MORE, |number| number % 3 == 0);
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn courtesies_are_told_from_second_thoughts() {
    let table = include_str!("../../../tests/data/mail/polite-phrases.tsv");
    let faults = faults(english(), table, |_| true);
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_legal_move_beside_any_unknown_word_is_never_played_at_once() {
    let mut rng = Rng::with_seed(14);
    let unknown_word = |rng: &mut Rng, lang: &Language| loop {
        let letters = ['a'..='z', 'а'..='я', '一'..='龥', '\u{1f300}'..='\u{1f64f}', '←'..='⇿'];
        let letters = rng.choice(letters).unwrap();
        let word: String = (0..rng.usize(1..9)).map(|_| rng.char(letters.clone())).collect();
        let word = if rng.bool() { capitalised(&word) } else { word };
        // Two letters may belong to the move, or be a keyword.
        let is_short = word.is_ascii() && word.len() < 3;
        if !is_short && lang.lexicon().longest(&tokens(&word)).is_none() {
            return word;
        }
    };
    for name in crate::chess::variants::ORIGINALS {
        let mut game = game_after(name, "");
        for _ in 0..12 {
            let legal = rng.choice(game.state.board.legal(&game.rules)).unwrap();
            let forms = notation::write(&game.rules, &game.state.board, legal);
            for _ in 0..40 {
                let lang = rng.choice(shipped().all()).unwrap();
                let notation = rng.choice([Notation::Long, Notation::Short]).unwrap();
                let lead = rng.choice(["", "", "I play ", "My move: "]).unwrap();
                let played = format!("{lead}{}", lang.lexicon().shown(&forms, notation));
                assert_eq!(
                    outcome(lang, &game, &played),
                    [(forms.plain.clone(), true)],
                    "{played}"
                );
                let joints = " |, |. | - |... | (|\n|\n\n|\nGood luck! |\n\nRegards\nAnna\n\n|\n-- \nAnna\nPS ";
                let joint = rng.choice(joints.split('|').collect::<Vec<_>>()).unwrap();
                let word = unknown_word(&mut rng, lang);
                let mut parts = [played.as_str(), &word];
                rng.shuffle(&mut parts);
                let text = parts.join(joint);
                assert!(outcome(lang, &game, &text).iter().all(|(_, now)| !now), "{name}: {text}");
            }
            game.play_recorded(Step::Move(legal));
        }
    }
}

#[test]
fn every_move_as_we_print_it_is_played_at_once() {
    let mut rng = Rng::with_seed(15);
    for name in crate::chess::variants::ORIGINALS {
        let mut game = game_after(name, "");
        for _ in 0..40 {
            let mut legal = game.state.board.legal(&game.rules);
            rng.shuffle(&mut legal);
            for &legal in legal.iter().take(4) {
                let forms = notation::write(&game.rules, &game.state.board, legal);
                for lang in shipped().all() {
                    let own = [Notation::Long, Notation::Short]
                        .map(|it| lang.lexicon().shown(&forms, it));
                    let others = forms
                        .descriptive
                        .iter()
                        .filter(|_| lang.is_english())
                        .chain(&forms.numeric);
                    for text in own.iter().chain([&lang.played(&forms.plain)]).chain(others) {
                        let found = outcome(lang, &game, text);
                        assert_eq!(
                            found,
                            [(forms.plain.clone(), true)],
                            "{name}, {lang:?}: {text}"
                        );
                    }
                }
            }
            let Some(&next) = legal.first() else { break };
            game.play_recorded(Step::Move(next));
        }
    }
}

#[test]
fn nothing_is_offered_that_the_words_only_seem_to_ask_for() {
    let game = game_after("chess", "");
    assert_eq!(outcome(english(), &game, "I'm on holiday in 2 weeks"), []);
    for text in
        ["e4. Ready to resign?", "e4\nEnjoy your two weeks holiday", "e4\nif not e5 then d4"]
    {
        assert_eq!(outcome(english(), &game, text), [("e2-e4".into(), false)], "{text}");
    }
}

#[test]
fn a_move_that_the_board_contradicts_or_that_has_two_meanings_is_not_played_at_once() {
    for (moves, words) in [
        ("", "d pawn to e4"),
        ("", "d pawn to king four"),
        ("e4 d5", "c pawn takes d5"),
        ("d4 e5", "the a-pawn takes e5"),
        ("e4 e5", "B-b4"),
        ("e4 e5", "Queen to B3"),
        ("d4 Nf6 c4 e6 Nc3", "Bishop to B4"),
        ("e4 e5 c3 Nc6", "Queen to B3"),
        ("e4 d5 c4 a6 e5 f5 h3 h6", "PxP e.p."),
        ("e4 d5 c4 a6 e5 f5 h3 h6", "pawn takes pawn en passant"),
        ("e4 f5 e5 a6 c4 d5", "pawn takes d5 en passant"),
        ("a4 b5 axb5 a6 bxa6 Bb7 axb7 Nc6", "pawn takes a8, the rook"),
        ("a4 b5 axb5 a6 bxa6 Bb7 axb7 Nc6", "b7xa8 (rook)"),
        ("", "1... pawn to e4"),
        ("e4 e5 Nf3 Nc6", "3... bishop to c4"),
        ("e4 d5", "c pawn takes pawn"),
        ("e4 d5", "e pawn takes f pawn"),
        ("e4 d5", "pawn takes en passant d5"),
        ("e4 e5 Nf3 Nc6", "knight takes queen on e5"),
        ("a4 b5 axb5 a6 bxa6 Bb7 axb7 Nc6", "c pawn takes a8 and becomes a queen"),
    ] {
        let read = outcome(english(), &game_after("chess", moves), words);
        assert!(read.iter().all(|(_, is_at_once)| !is_at_once), "{words}: {read:?}");
    }
}

#[test]
fn a_number_or_a_promotion_that_agrees_with_the_board_is_no_reason_to_ask() {
    for (moves, words, played) in [
        ("", "1. pawn to e4", "e2-e4"),
        ("e4", "1... pawn to e5", "e7-e5"),
        ("a4 b5 axb5 a6 bxa6 Bb7 axb7 Nc6", "b7xa8(R)", "b7-a8=R"),
        ("a4 b5 axb5 a6 bxa6 Bb7 axb7 Nc6", "b7xa8 (queen)", "b7-a8=Q"),
    ] {
        let read = outcome(english(), &game_after("chess", moves), words);
        assert_eq!(read, [(played.into(), true)], "{words}");
    }
}

#[test]
fn in_crazyhouse_a_drop_or_a_descriptive_move_is_not_taken_for_another() {
    let game = game_after("crazyhouse", "e4 d5 exd5 Qxd5 Nc3 Nf6 Nxd5 Nxd5");
    assert_eq!(outcome(english(), &game, "d4"), [("d2-d4".into(), true)]);
    for words in ["place d4", "P-B4", "pawn to bishop four"] {
        assert_eq!(outcome(english(), &game, words), [], "{words}");
    }
}
