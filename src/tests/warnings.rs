//! What a letter says of checks, threats, captures, partners and offers.

use super::*;
use crate::chess::rules::Kind;
use crate::chess::variants::ORIGINALS;
use crate::chess::variants::testing::{TestGame, vectors};
use crate::club::secretary;

#[test]
fn the_board_and_the_buttons_follow_the_headline() {
    let mut club = TestClub::new();
    let game = club.start("four-handed", &FOUR);
    let letters = club.play(game, "h2-h3 b7-c7 g13-g12 m8-l8");
    let html = to(&letters, "Anna").html.clone().unwrap();
    let parts = ["It is your move", "<img", "Send a move", "Please move by", "Before that"];
    assert!(parts.map(|part| html.find(part).unwrap()).is_sorted());
    assert_eq!(html[..html.find("<img").unwrap()].matches("</p>").count(), 1);
    to(&letters, "Anna").must_say("Your partner is Yellow (Cleo).");
    to(&club.say("Ben", game, "board"), "Ben").must_say("Your partner is Red (Dev).");
    to(&club.say("Dev", game, "resign"), "Dev").must_say("Your partner is Black (Ben).");

    let refusal = club.say("Anna", game, "h3-h6")[0].html.clone().unwrap();
    assert!(refusal.find("Your pawn on h3").unwrap() < refusal.find("<img").unwrap());
}

#[test]
fn a_check_names_who_gives_it_and_captures_are_listed() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    let letters = club.play(game, "e4 d5 exd5 Qxd5 Nc3 Qxg2 a3 Qxf1+");
    to(&letters, "Anna").must_say("You are in check from Black's queen on f1.");
    to(&club.say("Anna", game, "board"), "Anna")
        .must_say("- White has lost a bishop and 2 pawns. - Black has lost a pawn.");
    to(&letters, "Ben").must_say("White (Anna) is in check from your queen on f1.");
}

#[test]
fn the_men_shown_as_captured_are_those_that_were_taken() {
    for name in ORIGINALS {
        for vector in vectors(name) {
            let mut table = TestGame::start(&format!("{name} {}", vector.options.join(" ")));
            let mut lost: [Vec<Kind>; 4] = Default::default();
            for text in &vector.moves {
                if let Some(man) = table.play(text).captured {
                    lost[man.seat.index()].push(man.kind);
                    lost[man.seat.index()].sort();
                }
                for seat in table.game.seats().filter(|&it| !table.state.has_left(it)) {
                    assert_eq!(
                        table.state.captured(&table.game, seat),
                        lost[seat.index()],
                        "{text}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_king_that_can_be_taken_is_told_to_his_side_alone_and_marked() {
    let mut club = TestClub::new();
    let game = club.start("vierschach", &FOUR);
    let letters = club.play(
        game,
        "g2-g3 h13-h12 b4-c4 n4-m4 d2-d3 h14-h13 b5-c5 n5-m5 e2-e3 h13-g12 b6-c6 n6-m6 \
         d3-d4 g12-g3",
    );
    to(&letters, "Anna")
        .must_say("Your king on g1 can be taken by Black A's queen on g3.")
        .must_say("|!K!|");
    to(&letters, "Cleo")
        .must_say("Your partner's king on g1 can be taken by Black A's queen on g3.");
    assert!(!to(&letters, "Ben").says("can be taken") && !to(&letters, "Ben").says("!"));

    let game = club.start("corner", &FOUR);
    let placed = "K@b7 R@h8 R@a1 R@h1 R@a8 R@g8 R@a2 R@h2 R@a7 K@h7 K@b1 K@g1 B@b8 Q@g7 Q@b2 Q@g2";
    let letters = club.play(game, &format!("{placed} c6-c5 f8-e8 c1-d1 f3-e3"));
    to(&letters, "Anna").must_say("Your king on b7 can be taken by Player 4's queen on g2.");
}

#[test]
fn threats_are_marked_and_listed_on_request_or_in_every_letter() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    let plain = to(&club.play(game, "e4 e5 Nf3 Nf6 Nc3"), "Ben").clone();
    assert!(!plain.says("Attacked"));
    let letters = club.say("Ben", game, "threats");
    let letter = to(&letters, "Ben")
        .must_say(
            "your side: - Your pawn on e5 is undefended, and attacked by White's knight on f3.",
        )
        .must_say("armies: - White's pawn on e4 is defended, and attacked by your knight on f6.")
        .must_say("|!p!|")
        .must_say("|?P?|");
    let picture = |letter: &Letter| {
        let message = mail_parser::MessageParser::default().parse(&letter.raw).unwrap();
        let png = message.parts.iter().find(|part| part.contents().starts_with(b"\x89PNG"));
        let reader = png::Decoder::new(std::io::Cursor::new(png.unwrap().contents()));
        let palette = reader.read_info().unwrap().info().palette.clone().unwrap().into_owned();
        [[0xff, 0xb9, 0xc0], [0xff, 0xd9, 0x8a]].map(|rgb| palette.chunks(3).any(|it| it == rgb))
    };
    assert_eq!((picture(&plain), picture(letter)), ([false; 2], [true; 2]));

    let letters = club.say("Ben", game, "d6\nset threats on");
    to(&letters, "Ben").must_say("Your pawn on e5 is defended");
    assert!(!to(&letters, "Anna").says("Attacked"));
    assert!(!to(&club.say("Ben", game, "set threats off\nboard"), "Ben").says("Attacked"));
}

#[test]
fn a_pawn_that_can_be_taken_in_passing_is_attacked() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    club.play(game, "e4 a6 e5 f5");
    // The capture ends on f6, where Black takes back.
    club.say("Ben", game, "threats")[0]
        .must_say("pawn on f5 is defended, and attacked by White's pawn on e5.");
}

#[test]
fn a_subject_names_the_opponent_and_asks_for_consent() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    let subject = |letters: Vec<Letter>, name| to(&letters, name).subject.clone();
    let ask = subject(club.say("Ben", game, "draw"), "Anna");
    assert_eq!(ask, "Your move (please answer a draw offer) in Chess against Ben, round 1 [#1]");
    assert_eq!(
        club.latest("Ben", game).subject,
        "White to move in Chess against Anna, round 1 [#1]"
    );
    club.play(game, "e4 e5");
    let ask = subject(club.say("Anna", game, "undo"), "Ben");
    assert_eq!(ask, "Please answer a take-back request: Chess against Anna [#1]");
    assert_eq!(
        subject(club.say("Ben", game, "resign"), "Ben"),
        "Please confirm: Chess against Anna [#1]"
    );

    for (name, shown) in
        [("Zoë Weiß=[#9]", " against Zoe Weiss9"), ("Þór Łœb", " against Thor Loeb"), ("王芳", "")]
    {
        let address = format!("{}@club.test", name.len());
        club.decide(|tx| secretary::add_player(tx, name, &address));
        let game = club.start("chess", &["Anna", name]);
        let wanted = format!("Your move in Chess{shown}, round 1 [#{game}]");
        assert_eq!(club.latest("Anna", game).subject, wanted);
    }
}
