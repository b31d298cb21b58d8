use super::*;
use crate::chess::variants::ORIGINALS;
use crate::game::{Ruling, Start};

const FIRST: GameId = GameId(1);
const ADJOURNED: &str = "r3k2r/pp3ppp/8/1B6/8/8/PP3PPP/R3K2R b KQkq - 3 40";

fn start_from(
    club: &mut TestClub,
    game: &str,
    names: &[&str],
    fen: Option<&str>,
    moves: &str,
) -> GameId {
    let start = Start::read(&crate::chess::variants::testing::game(game), fen, moves).unwrap();
    club.start_on(game, names, Terms { start, ..Terms::default() })
}

fn fen(club: &TestClub, game: GameId) -> String {
    let view = crate::club::GameView::load(&club.tx(), game).unwrap();
    view.rules.fen(&view.state.board)
}

#[test]
fn an_adjourned_game_goes_on_with_black_in_check_at_its_own_move_number() {
    let mut club = TestClub::new();
    let game = start_from(&mut club, "chess", &TWO, Some(ADJOURNED), "");
    let first = club.latest("Ben", game);
    first.must_say("in check").must_say("shows the form").must_say("is not rated");
    assert!(first.subject.starts_with("Your move") && first.subject.contains("40"));
    to(&club.say("Ben", game, "undo"), "Ben").must_say("no move");
    club.say("Anna", game, "if Ke7 then O-O");
    club.say("Ben", game, "40... Ke7");
    club.say("Ben", game, "41. O-O a6");
    assert_eq!(club.moves(game), ["e8-e7", "e1-g1", "a7-a6"]);
    to(&club.say("Anna", game, "history"), "Anna").must_say("Round 40: ..., Ke8-e7");
    to(&club.rule(game, Ruling::TakeBack(3)), "Ben").must_say("in check");
    to(&club.say("Anna", game, "fen"), "Anna").must_say(ADJOURNED);

    club.rule(game, Ruling::Result(vec![]));
    assert!(club.store.ratings("chess").unwrap().is_empty());
    club.say("Anna", game, "rematch");
    club.say("Ben", GameId(2), "yes");
    assert_eq!(
        (fen(&club, GameId(2)), club.name_on_move(GameId(2))),
        (ADJOURNED.into(), "Anna".into())
    );
    assert!(crate::admin::check(&club, |_, _| ()).unwrap().errors.is_empty());
}

#[test]
fn set_moves_are_shown_in_the_invitation_and_stay_in_the_score() {
    let mut club = TestClub::new();
    let letters = club.say_to_club("Anna", "challenge chess Ben moves 1. e4 e5 2. f4 3d");
    to(&letters, "Ben").must_say("challenged you").must_say("e2-e4, e7-e5, f2-f4");
    assert!(!to(&letters, "Ben").says("played"));
    club.say("Ben", FIRST, "yes");
    assert_eq!(club.table(FIRST).setup.control.clock.to_string(), "3d");
    to(&club.say("Anna", FIRST, "undo"), "Anna").must_say("no move");
    club.say("Ben", FIRST, "2. f4 exf4");
    assert_eq!(club.moves(FIRST).len(), 4);
    club.rule(FIRST, Ruling::TakeBack(1));
    assert_eq!(club.table(FIRST).plies_played(), 0);
    assert!(crate::admin::check(&club, |_, _| ()).unwrap().errors.is_empty());
}

#[test]
fn a_challenge_keeps_its_position_however_the_lines_are_broken() {
    for words in [
        "challenge chess Ben from r3k2r/pp3ppp/8/1B6/8/8/PP3PPP/R3K2R b KQkq - 3 40\nAnna",
        "Challenge Ben to chess from\nr3k2r/pp3ppp/8/1B6/8/8/PP3PPP/R3K2R b\nKQkq - 3 40\n-- \nAnna",
        "challenge chess Ben\nFEN: \"r3k2r/pp3ppp/8/1B6/8/8/PP3P\nPP/R3K2R b KQkq \u{2013} 3 40\" 3d",
        "challenge chess Ben from r3k2r/pp3ppp/8/1B6/8/8/PP3PPP/R3K2R b KQkq - 3 40 clock 3d",
        "challenge chess Ben\n\nr3k2r/pp3ppp/8/1B6/8/8/PP3PPP/R3K2R b KQkq - 3 40\n\nEnjoy!",
        "challenge chess Ben r3k2r/pp3ppp/8/1B6/\n8/8/PP3PPP/R3K2R\nb KQkq - 3 40.",
    ] {
        let mut club = TestClub::new();
        let letters = club.say_to_club("Anna", words);
        to(&letters, "Ben").must_say("set position").must_say(ADJOURNED);
        assert_eq!(fen(&club, FIRST), ADJOURNED, "{words}");
    }
    let mut club = TestClub::new();
    let letters =
        club.say_to_club("Anna", &format!("seek chess from {}", ADJOURNED.replace(" b ", " w ")));
    to(&letters, "Anna").must_say("cannot have left the king on e8 in check");
    club.say_to_club("Anna", &format!("seek chess from {ADJOURNED}"));
    to(&club.say_to_club("Ben", "tables"), "Ben").must_say(ADJOURNED);
}

#[test]
fn the_answer_to_fen_can_be_pasted_into_a_challenge_in_every_game() {
    for name in ORIGINALS {
        let (mut club, rules) = (TestClub::new(), crate::chess::variants::testing::game(name));
        let names = &FOUR[..rules.seat_count()];
        let game = club.start(name, names);
        let first = rules.start().legal(&rules)[0];
        club.play(game, &crate::chess::notation::plain(&rules, first));
        let letters = club.say("Anna", game, "fen");
        let pasted = to(&letters, "Anna").text.split("\n\n").nth(1).unwrap().to_owned();
        club.say(
            "Anna",
            game,
            &format!("challenge {name} {} from\n{pasted}", names[1..].join(" ")),
        );
        assert_eq!(fen(&club, GameId(2)), fen(&club, game), "{pasted}");
    }
}

#[test]
fn the_computer_moves_first_and_meta_has_no_negotiation() {
    let mut club = TestClub::new();
    let mate = Some("r3k3/8/8/8/8/8/5PPP/6K1 b - - 0 1");
    let game = start_from(&mut club, "chess", &["Anna", "computer:easy"], mate, "");
    assert_eq!(club.winners(game), Some(vec![1]));

    let placing = Some("K1@a8 P1@c6 P2@f3 p2 reserve=QRRB/KQRRB place=4");
    let game = start_from(&mut club, "corner players=2 meta p2.K=N", &TWO, placing, "");
    club.play(game, "K@h1");
    assert_eq!((club.moves(game), club.name_on_move(game)), (vec!["K@h1".into()], "Anna".into()));
}

#[test]
fn a_man_whom_a_set_position_lacks_has_not_been_captured() {
    let mut club = TestClub::new();
    let (rules, odds) = (
        club.tx().rules("chess", &[]).unwrap(),
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w KQkq",
    );
    let start = crate::game::Start::read(&rules, Some(odds), "").unwrap();
    let game = club.start_on("chess", &TWO, Terms { start, ..Terms::default() });
    club.play(game, "e4 d5 exd5");
    let letters = club.say("Anna", game, "board");
    assert!(!to(&letters, "Anna").must_say("Black has lost a pawn").says("White has lost"));
}
