use super::*;
use crate::admin::game_import::ImportOptions;
use crate::chess::variants::testing::vectors;
use crate::chess::variants::{self, ORIGINALS};
use crate::ids::GameId;

/// The variation printed with the 1892 game, up to White's mate.
const WHITE_IS_MATED: &str = "P-K3 P-K3 P-K3 P-K3 Q-N4 Q-N4 Q-N4 Q-K2 N-QB3 N-KB3 N-QB3 N-KB3 \
                              N-B3 N-B3 N-B3 N-B3 P-QN4 Q-Q7 B-Q3 Q-Q3 Q-K4 QxwP+ Q-KN9 QxwP";

#[test]
fn a_whole_game_of_every_kind_is_played_by_mail_and_survives_export_and_import() {
    for name in ORIGINALS {
        let is_won = |vector: &crate::chess::variants::testing::Vector| {
            vector
                .positions
                .last()
                .unwrap()
                .winners
                .as_ref()
                .is_some_and(|winners| !winners.is_empty())
                && !vector.options.contains(&"meta".into())
                && !vector.moves.iter().any(|step| step.ends_with("-out"))
        };
        let vector = vectors(name)
            .into_iter()
            .filter(is_won)
            .min_by_key(|vector| vector.moves.len())
            .unwrap();
        let rules = variants::load(name, &vector.options).unwrap();
        let (mut club, names) = (TestClub::new(), &FOUR[..rules.seat_count()]);
        let game = club.start(&[&[name.to_owned()], &vector.options[..]].concat().join(" "), names);
        let last = club.play(game, &vector.moves.join(" "));

        assert_eq!(club.moves(game), vector.moves);
        let winners = club.table(game).verdict.unwrap().winners;
        let winners: Vec<String> =
            winners.iter().map(|&seat| rules.seat_name(seat).into()).collect();
        assert_eq!(Some(winners), vector.positions.last().unwrap().winners);
        assert_eq!(last.len(), names.len());
        assert!(
            last.iter()
                .all(|letter| letter.subject.starts_with("Game over") && letter.says(" won by "))
        );

        let copy = import(&club, &club.pgn(game), false);
        assert_eq!((club.moves(copy), club.winners(copy)), (club.moves(game), club.winners(game)));
        assert!(club.store.rating_changes(copy).unwrap().is_empty() && club.serve().is_empty());
    }
}

fn import(club: &TestClub, text: &str, live: bool) -> GameId {
    club.import(text, &ImportOptions { live, again: true, ..ImportOptions::default() })[0]
}

#[test]
fn an_imported_game_goes_on_by_mail() {
    let mut club = TestClub::new();
    let game = import(&club, "[White \"Anna\"]\n[Black \"Ben\"]\n1. e4 e5 2. Nf3 *", true);
    assert!(to(&club.serve(), "Ben").subject.starts_with("Your move"));
    club.play(game, "Nc6");
    assert_eq!(club.moves(game), ["e2-e4", "e7-e5", "g1-f3", "b8-c6"]);
}

#[test]
fn after_a_move_all_are_written_to_in_turn_order_and_only_one_is_called() {
    let mut club = TestClub::new();
    let game = club.start("four-handed", &FOUR);
    let letters = club.play(game, "h2-h3 b7-c7");
    assert_eq!(readers(&letters), ["cleo", "dev", "anna", "ben"]);
    let called: Vec<_> =
        letters.iter().map(|letter| letter.subject.starts_with("Your move")).collect();
    assert_eq!(called, [true, false, false, false]);
    to(&letters, "Cleo")
        .must_say("White (Anna) played h2-h3.")
        .must_say("Black (Ben) played b7-c7.");
}

#[test]
fn the_letters_tell_who_is_mated_loses_a_turn_and_is_released() {
    let mut club = TestClub::new();
    let game = club.start("four-handed", &FOUR);
    let letters = club.play(game, WHITE_IS_MATED);
    to(&letters, "Anna")
        .must_say("You were mated. You lost a turn.")
        .must_say("Black (Ben) is to move.");
    to(&letters, "Ben").must_say("White (Anna) is mated");
    to(&club.play(game, "QxyP+"), "Anna").must_say("You were released.");
}

#[test]
fn an_illegal_move_costs_nothing_and_only_its_sender_is_told_why() {
    let mut club = TestClub::new();
    let game = club.start("four-handed", &FOUR);
    let before = club.table(game);
    let letters = club.say("Anna", game, "h2-h5");
    assert_eq!(readers(&letters), ["anna"]);
    letters[0].must_say("not played").must_say("h2-h3 or h2-h4");
    to(&club.say("Ben", game, "b7-c7"), "Ben").must_say("It is White's turn");
    assert_eq!(club.table(game), before);
}

#[test]
fn two_spellings_of_one_move_play_but_two_moves_change_nothing() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    to(&club.say("Anna", game, "e4\nd4\ndraw"), "Anna").must_say("more than one move");
    assert!(club.moves(game).is_empty() && club.table(game).draw.is_empty());
    club.say("Anna", game, "Castling comes soon.\n8142\ne4\ne2-e4")[0].must_say("Did you mean e4?");
    club.say("Anna", game, "e4\ne2-e4");
    assert_eq!(club.moves(game), ["e2-e4"]);
}

#[test]
fn a_refused_say_does_not_void_the_move_beside_it() {
    let mut club = TestClub::new();
    let game = club.start("four-handed", &FOUR);
    let letters = club.say("Anna", game, "say Partner, attack the zebra\n\nh2-h3");
    to(&letters, "Anna").must_say("You played h2-h3").must_say("allow no talk until it is over");
    assert!(letters.iter().all(|letter| letter.to == "anna" || !letter.says("zebra")));
}

#[test]
fn questions_are_answered_privately_and_change_nothing() {
    let mut club = TestClub::new();
    let game = club.start("four-handed", &FOUR);
    club.play(game, "h2-h3");
    let before = club.table(game);
    let answers = [
        ("board", "Here is game 1"),
        ("moves", "The knight on a5: Na5-c4, Na5-c6"),
        (
            "moves g1",
            "White's queen on g1 can go to the marked squares, were it that player's turn",
        ),
        ("moves z99", "There is no square"),
        ("try b7-c7 g13-g12", "as it would be after b7-c7, g13-g12"),
        ("history", "Round 1: h2-h3"),
        ("record", "attached"),
        ("rules", "Insurance Chess Club"),
        ("games", "Game 1, Four-Handed Chess: It is your move"),
        ("help time", "28 days of leave"),
        ("baord", "\"board\""),
    ];
    for (question, answer) in answers {
        let letters = club.say("Ben", game, question);
        assert_eq!(readers(&letters), ["ben"], "{question}");
        letters[0].must_say(answer);
    }
    assert_eq!(club.table(game), before);
    club.play(game, "b7-c7");
}

#[test]
fn a_corner_pawn_that_names_no_piece_stays_a_pawn_and_the_receipt_says_so() {
    let mut club = TestClub::new();
    let game = club.start("corner players=2", &TWO);
    club.play(
        game,
        "K@a8 K@h1 Q@a7 Q@h2 R@b8 R@g1 R@b7 R@g2 c8-d8 f1-e1 d8-e8 e1-d1 e8-f8 d1-c1 f8-g8 c1-b1",
    );
    let letters = club.play(game, "g8-h8");
    to(&letters, "Anna").must_say("could have promoted");
    assert!(!to(&letters, "Ben").says("could have promoted"));
}

#[test]
fn the_log_can_be_neither_changed_nor_erased() {
    let mut club = TestClub::new();
    club.start("chess", &TWO);
    let database = rusqlite::Connection::open(&club.config.database).unwrap();
    for sql in ["UPDATE events SET event = '\"reopened\"'", "DELETE FROM events"] {
        assert!(database.execute(sql, []).unwrap_err().to_string().contains("append-only"));
    }
}

#[test]
fn check_finds_a_game_that_differs_from_its_log_but_only_warns_under_earlier_rules() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    club.play(game, "e4");
    let database = rusqlite::Connection::open(&club.config.database).unwrap();
    database.execute("DROP TRIGGER events_are_never_changed", []).unwrap();
    // A move can still be kept as text, which SQL can alter.
    let moved = club.store.log(game).unwrap().into_iter().find(|it| it.event.ply().is_some());
    let sql = "UPDATE events SET event = ? WHERE typeof(event) = 'blob'";
    database.execute(sql, [serde_json::to_string(&moved.unwrap().event).unwrap()]).unwrap();
    let tamper = |from: &str, to: &str| {
        for (table, column) in [("events", "event"), ("games", "snapshot")] {
            database
                .execute(
                    &format!("UPDATE {table} SET {column} = replace({column}, ?, ?)"),
                    [from, to],
                )
                .unwrap();
        }
        crate::admin::check(&club, |_, _| ()).unwrap()
    };
    assert!(tamper("e2-e4", "e2-e3").errors[0].contains("another position"));
    let findings = tamper("\"rules_version\":1", "\"rules_version\":0");
    assert!(findings.errors.is_empty() && findings.warnings[0].contains("earlier rules"));
}

#[test]
fn a_mailed_record_of_an_imported_game_has_no_address() {
    let mut club = TestClub::new();
    let tags =
        "[Event \"Cup @ Hastings\"]\n[White \"Anna\"]\n[Black \"Ben\"]\n[Annotator \"z@x.org\"]";
    let game = import(&club, &format!("{tags}\n\n1. e4 {{Ask z@x.org}} e5 {{Sound}} *"), true);
    club.serve();
    club.rule(game, crate::game::Ruling::Annul);
    let letter = club.say("Anna", game, "record").remove(0);
    let mail = mail_parser::MessageParser::default().parse(&letter.raw).unwrap();
    let record = mail.attachments().find_map(|it| it.text_contents()).unwrap();
    assert!(record.contains("Cup @ Hastings") && record.contains("Sound"), "{record}");
    assert!(!record.contains("z@x.org"), "{record}");
}
