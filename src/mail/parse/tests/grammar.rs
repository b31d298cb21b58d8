use super::{played, reply};
use crate::mail::parse::Command::{self, *};
use crate::mail::parse::{Doubt, Link, Order, command};

fn all(words: &[&str]) -> Vec<String> {
    words.iter().map(|word| (*word).to_owned()).collect()
}

fn check(table: Vec<(&str, Command)>) {
    let wrong = table.iter().filter(|(line, expected)| command(line).as_ref() != Some(expected));
    let wrong: Vec<_> = wrong.map(|(line, _)| (line, command(line))).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

fn doubts(line: &str) -> Vec<Doubt> {
    let reading = reply(line).understand(None);
    assert_eq!(reading.orders, [], "{line}");
    reading.doubts
}

#[test]
fn a_move_may_have_punctuation_and_chat_after_it() {
    let lines = [
        "h2-h3",
        "h2-h3.",
        "h2-h3!",
        "h2-h3!?",
        "h2-h3, your turn!",
        "h2-h3 - good luck",
        "h2-h3 :)",
        "h2-h3 🙂",
        "h2-h3 please",
        "h2-h3 (sorry for the wait)",
        "h2-h3. See you in 2027",
        "Move: h2-h3",
        "\"h2-h3\"",
        "h2—h3",
        "ｈ２ーｈ３",
        "h2 to h3",
        "h2\u{2011}h3\u{200e}",
        "#1 h2-h3",
        "h2-h3。该你了",
        "h2-h3—your turn",
        "- h2-h3",
        "h٢-h٣",
        "h2-h3 - Bishop",
        "h2-h3, and the knight comes next",
    ];
    check(lines.map(|line| (line, played("h2-h3"))).into());
    check(vec![
        ("е2-е4", played("e2-e4")),
        ("O-O", played("O-O")),
        ("g8-h8, promote to a Rook", played("g8-h8=R")),
        ("h8 - queen", played("h8=Q")),
        ("5254", played("5254")),
        ("K a8", played("K a8")),
    ]);
}

#[test]
fn keywords_are_read_in_any_case_with_a_stop_or_a_please() {
    check(vec![
        ("Board.", Board),
        ("GAMES", Games),
        ("help?", Help(None)),
        ("Please resign", Resign),
        ("I resign.", Resign),
        ("offer a draw", Draw),
        ("Claim draw!", ClaimDraw),
        ("I accept the draw", AcceptDraw),
        ("decline undo", DeclineUndo),
        ("Yes please, count me in!", Yes),
        ("no, sorry", No),
        ("I resign, well played.", Resign),
        ("I'm back", Back),
        ("game 12 board", Board),
        (
            "challenge Ben to double chess 3d",
            Challenge(vec!["double".into(), "Ben".into(), "3d".into()]),
        ),
        ("decline", Decline),
        ("Yes, please", Yes),
        ("confirm", Yes),
        ("No thanks", No),
        ("history", History),
        ("record", Record),
        ("conditions", Conditions),
        ("cancel", Cancel),
        ("tables", Tables),
        ("addresses", Addresses),
        ("set", Settings),
        ("Unsubscribe", Stop),
        ("forget me", ForgetMe),
        ("back", Back),
        ("pass", Pass),
        ("usual", Usual),
        ("undo", Undo(None)),
        ("PS: draw", Draw),
    ]);
}

#[test]
fn arguments_are_read() {
    let set = |name: &str, value: &str| Set { name: name.into(), value: value.into() };
    check(vec![
        ("moves h2", Moves(Some("h2".into()))),
        ("Help Clocks", Help(Some("clocks".into()))),
        ("rules Four Handed Chess", Rules(Some("four-handed".into()))),
        ("ratings tess", Ratings(Some("tess".into()))),
        ("standings spring", Standings(Some("spring".into()))),
        ("undo h2-h3", Undo(Some("h2-h3".into()))),
        ("try h2-h3, b7-c7", Try(all(&["h2-h3", "b7-c7"]))),
        ("join Zoë Müller", Join("Zoë Müller".into())),
        (
            "challenge four-handed ben, cleo and dan 3d",
            Challenge(all(&["four-handed", "ben", "cleo", "dan", "3d"])),
        ),
        ("Seek Corner Chess players=2", Seek(all(&["corner", "players=2"]))),
        ("sit #3", Sit(3)),
        ("address add A@b.org<mailto:A@b.org>", AddAddress("a@b.org".into())),
        ("remove address a@b.org", RemoveAddress("a@b.org".into())),
        ("address use a@b.org.", UseAddress("a@b.org".into())),
        ("Set Notify Turn", set("notify", "turn")),
        ("set time zone to Europe/London", set("timezone", "Europe/London")),
        ("confirm on", set("confirm", "on")),
        ("leave 3 Aug to 17 Aug", Leave("3 Aug to 17 Aug".into())),
        ("leave 3/4", Leave("3/4".into())),
        ("give 2 days", Give { seat: None, days: 2 }),
        ("give Black 2d", Give { seat: Some("black".into()), days: 2 }),
        ("give a week to red", Give { seat: Some("red".into()), days: 7 }),
        ("propose NN, rook + knight mKcF", Propose(all(&["NN", "rook+knight", "mKcF"]))),
        ("vote For 1, 3 against NN", Vote(all(&["for", "1", "3", "against", "NN"]))),
        (
            "assign R=NN, pawn = mKcF",
            Assign(vec![("R".into(), "NN".into()), ("pawn".into(), "mKcF".into())]),
        ),
        ("assign rook 7", Assign(vec![("rook".into(), "7".into())])),
    ]);
}

#[test]
fn free_text_keeps_the_senders_characters() {
    check(vec![
        ("Say: ½ – “well played”, please!", Say("½ – “well played”, please!".into())),
        ("ｓａｙ　こんにちは。", Say("こんにちは。".into())),
        ("say a\u{1b}[2Jb #3", Say("a[2Jb #3".into())),
        ("tell P2: truce?", Tell { seat: "p2".into(), text: "truce?".into() }),
        ("Secretary I have moved house", Secretary("I have moved house".into())),
        ("dispute my move came in time", Dispute("my move came in time".into())),
        ("Appeal it was a slip", Appeal("it was a slip".into())),
    ]);
}

#[test]
fn a_chain_of_conditions_needs_no_particular_joint() {
    let chain = If(vec![
        Link { when: all(&["b7-c7", "*", "m8-l8"]), then: "e2-e3".into() },
        Link { when: all(&["*", "*", "*"]), then: "d2-d3".into() },
    ]);
    for joint in [" ", ", ", "; ", " and ", ", and "] {
        assert_eq!(
            command(&format!("If b7-c7 * m8-l8 then e2-e3{joint}if * * * then d2-d3.")),
            Some(chain.clone()),
            "{joint}"
        );
    }
}

#[test]
fn prose_that_starts_with_a_keyword_or_a_move_is_prose() {
    let prose = [
        "If you like, we can play on",
        "If e4 is good enough for Fischer then it will do for me",
        "Give my regards",
        "Give me 2 days",
        "Leave it to me",
        "Leave parcels in e2-e3",
        "Try harder",
        "Join us at the pub on Friday",
        "Join us",
        "Back soon",
        "Tell Bob I said hello",
        "Say hello to Bob",
        "Help yourself",
        "Challenge accepted",
        "Set the table",
        "Vote for Pedro",
        "Propose a toast",
        "Assign blame later",
        "Rules are rules",
        "Yes, I saw that",
        "No idea",
        "Stop it",
        "Sit tight",
        "Secretary to the Board",
        "Dispute Resolution Team",
        "Address: 4 Mill Lane",
        "History Department",
        "Drew",
        "Hello",
        "Regards",
        "B4 2XY",
        "h2-h3 looks bad",
        "h2-h3x9",
        "h3.example.org",
        "1234 Mill Lane",
        "Seek and ye shall find",
        "A",
        "Bad",
        "Ben",
        "Be",
        "| resign",
        "> resign",
        "Fourpost ticket: fpabcdefghijklmnopqrstuvwxyz234567",
    ];
    let read = prose.map(|line| (line, reply(line).understand(None)));
    let wrong: Vec<_> = read
        .iter()
        .filter(|(_, reading)| !reading.orders.is_empty() || !reading.doubts.is_empty())
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_move_in_a_question_or_beside_another_is_not_played() {
    for line in [
        "h2-h3?",
        "h2-h3, is that allowed?",
        "h2-h3 ❓",
        "h2-h3, είναι σωστό;",
        "h2-h3,これでいいですか.",
    ] {
        assert_eq!(doubts(line), [Doubt::MoveInQuestion(line.into())]);
    }
    for line in [
        "h2-h3 g2-g3",
        "h2-h3 or g2-g3",
        "h2-h3, no, g2-g3!",
        "h2-h3/g2-g3",
        "h2-h3,改成d2-d4",
        "h2-h3... no...d2-d4",
        "h2-h3, no-d2-d4",
    ] {
        assert_eq!(doubts(line), [Doubt::SeveralMoves(line.into())]);
    }
}

#[test]
fn a_misspelt_command_gets_a_suggestion() {
    for (line, suggestion) in [
        ("resgin", "resign"),
        ("Baord.", "board"),
        ("chalenge chess ben", "challenge chess ben"),
        ("draw?", "draw"),
    ] {
        assert_eq!(
            doubts(line),
            [Doubt::Misspelt { line: line.into(), suggestion: suggestion.into() }]
        );
    }
}

#[test]
fn a_command_with_wrong_arguments_is_shown_its_form() {
    for line in [
        "if b7-c7",
        "if b7-c7 then",
        "join",
        "challenge ben",
        "say",
        "tell red",
        "give black",
        "set notify",
        "set colour blue",
        "address add nobody",
        "assign rook",
        "sit",
    ] {
        assert!(matches!(doubts(line)[..], [Doubt::Malformed { .. }]), "{line}");
    }
}

#[test]
fn a_line_may_name_its_game() {
    let orders = reply("#12 h2-h3\nboard #7\nGame #12: say hi").understand(None).orders;
    let named: Vec<_> = orders.iter().map(|order| (order.game, order.command.clone())).collect();
    assert_eq!(
        named,
        [(Some(12), played("h2-h3")), (Some(7), Board), (Some(12), Say("hi".into()))]
    );
    assert_eq!(
        serde_json::from_str::<Vec<Order>>(&serde_json::to_string(&orders).unwrap()).unwrap(),
        orders
    );
}

#[test]
fn every_seat_of_every_game_is_known_by_its_name_and_its_title() {
    use crate::chess::variants::{NAMES, testing};
    for game in NAMES.map(testing::game) {
        for seat in game.seats() {
            let told = Tell { seat: game.seat_name(seat).into(), text: "a joke".into() };
            for called in [game.seat_name(seat), game.seat_title(seat)] {
                assert_eq!(command(&format!("tell {called} a joke")), Some(told.clone()));
            }
        }
    }
}
