use super::{commands, played, reply};
use crate::club::AccountAction::*;
use crate::club::GameAction::*;
use crate::club::Question::*;
use crate::club::{Command, ParseWarning, ParsedCommand};
use crate::game::ConditionStep;
use crate::ids::GameId;
use crate::reading::command;

fn all(words: &[&str]) -> Vec<String> {
    words.iter().map(|word| (*word).to_owned()).collect()
}

fn check(table: Vec<(&str, Command)>) {
    let read = |line: &str| commands(&reply(line), None);
    let wrong = table.iter().filter(|(line, expected)| read(line) != [expected.clone()]);
    let wrong: Vec<_> = wrong.map(|(line, _)| (line, read(line))).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

fn warnings(line: &str) -> Vec<ParseWarning> {
    let reading = reply(line).understand(None);
    assert_eq!(reading.commands, [], "{line}");
    reading.warnings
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
        "Move: h2-h3",
        "\"h2-h3\"",
        "h2—h3",
        "ｈ２ーｈ３",
        "h2\u{2011}h3\u{200e}",
        "#1 h2-h3",
        "h2-h3—your turn",
        "- h2-h3",
        "h٢-h٣",
    ];
    check(lines.map(|line| (line, played("h2-h3"))).into());
    for line in [
        "h2-h3. See you in 2027",
        "h2-h3。该你了",
        "h2-h3 - Bishop",
        "h2-h3, and the knight comes next",
    ] {
        assert_eq!(commands(&reply(line), None), [], "{line}");
        assert_eq!(super::found(&reply(line), None), [played("h2-h3")], "{line}");
    }
    check(vec![
        ("е2-е4", played("e2-e4")),
        ("h2 to h3", played("h2 to h3")),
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
        ("Board.", Board.into()),
        ("GAMES", Games.into()),
        ("help?", Help(None).into()),
        ("Please resign", Resign.into()),
        ("I resign.", Resign.into()),
        ("offer a draw", Draw.into()),
        ("Claim draw!", ClaimDraw.into()),
        ("I accept the draw", AcceptDraw.into()),
        ("decline undo", DeclineUndo.into()),
        ("Yes please, count me in!", Yes.into()),
        ("no, sorry", No.into()),
        ("I resign, well played.", Resign.into()),
        ("I'm back", Back.into()),
        ("game 12 board", Board.into()),
        (
            "challenge Ben to double chess 3d",
            Challenge(vec!["double".into(), "Ben".into(), "3d".into()]).into(),
        ),
        ("decline", Decline.into()),
        ("Yes, please", Yes.into()),
        ("confirm", Yes.into()),
        ("No thanks", No.into()),
        ("history", History.into()),
        ("record", Record.into()),
        ("conditions", Conditions.into()),
        ("cancel", Cancel.into()),
        ("tables", Tables.into()),
        ("addresses", Addresses.into()),
        ("set", Settings.into()),
        ("Unsubscribe", Stop.into()),
        ("forget me", ForgetMe.into()),
        ("back", Back.into()),
        ("pass", Pass.into()),
        ("usual", Usual.into()),
        ("undo", Undo(None).into()),
        ("PS: draw", Draw.into()),
    ]);
}

#[test]
fn arguments_are_read() {
    let set = |name: &str, value: &str| Set { name: name.into(), value: value.into() };
    check(vec![
        ("moves h2", Moves(Some("h2".into())).into()),
        ("Help Clocks", Help(Some("clocks".into())).into()),
        ("rules Four Handed Chess", Rules(Some("four-handed".into())).into()),
        ("ratings tess", Ratings(Some("tess".into())).into()),
        ("standings spring", Standings(Some("spring".into())).into()),
        ("undo h2-h3", Undo(Some("h2-h3".into())).into()),
        ("try h2-h3, b7-c7", Try(all(&["h2-h3", "b7-c7"])).into()),
        ("join Zoë Müller", Join("Zoë Müller".into()).into()),
        (
            "challenge four-handed ben, cleo and dan 3d",
            Challenge(all(&["four-handed", "ben", "cleo", "dan", "3d"])).into(),
        ),
        ("Seek Corner Chess players=2", Seek(all(&["corner", "players=2"])).into()),
        ("sit #3", Sit(GameId(3)).into()),
        ("watch #12", Watch(GameId(12)).into()),
        ("Unwatch game #12", Unwatch(GameId(12)).into()),
        ("address add A@b.org<mailto:A@b.org>", AddAddress("a@b.org".into()).into()),
        ("remove address a@b.org", RemoveAddress("a@b.org".into()).into()),
        ("address use a@b.org.", UseAddress("a@b.org".into()).into()),
        ("Set Notify Turn", set("notify", "turn").into()),
        ("set time zone to Europe/London", set("timezone", "Europe/London").into()),
        ("confirm on", set("confirm", "on").into()),
        ("leave 3 Aug to 17 Aug", Leave("3 Aug to 17 Aug".into()).into()),
        ("leave 3/4", Leave("3/4".into()).into()),
        ("give 2 days", Give { seat: None, days: 2 }.into()),
        ("give Black 2d", Give { seat: Some("black".into()), days: 2 }.into()),
        ("give a week to red", Give { seat: Some("red".into()), days: 7 }.into()),
        ("propose NN, rook + knight mKcF", Propose(all(&["NN", "rook+knight", "mKcF"])).into()),
        ("propose empress camels", Propose(all(&["empress", "camels"])).into()),
        ("list the members", Members.into()),
        ("vote For 1, 3 against NN", Vote(all(&["for", "1", "3", "against", "NN"])).into()),
        (
            "assign R=NN, pawn = mKcF",
            Assign(vec![("R".into(), "NN".into()), ("pawn".into(), "mKcF".into())]).into(),
        ),
        ("assign rook 7", Assign(vec![("rook".into(), "7".into())]).into()),
    ]);
}

#[test]
fn free_text_keeps_the_senders_characters() {
    check(vec![
        ("Say: ½ – “well played”, please!", Say("½ – “well played”, please!".into()).into()),
        ("ｓａｙ　こんにちは。", Say("こんにちは。".into()).into()),
        ("say a\u{1b}[2Jb #3", Say("a[2Jb #3".into()).into()),
        ("tell P2: truce?", Tell { seat: "p2".into(), text: "truce?".into() }.into()),
        ("Secretary I have moved house", Secretary("I have moved house".into()).into()),
        ("dispute my move came in time", Dispute("my move came in time".into()).into()),
        ("Appeal it was a slip", Appeal("it was a slip".into()).into()),
    ]);
}

#[test]
fn a_chain_of_conditions_needs_no_particular_joint() {
    let chain = If(vec![
        ConditionStep { when: all(&["b7-c7", "*", "m8-l8"]), then: "e2-e3".into() },
        ConditionStep { when: all(&["*", "*", "*"]), then: "d2-d3".into() },
    ]);
    for joint in [" ", ", ", "; ", " and ", ", and "] {
        assert_eq!(
            command(&format!("If b7-c7 * m8-l8 then e2-e3{joint}if * * * then d2-d3.")),
            Some(chain.clone().into()),
            "{joint}"
        );
    }
}

#[test]
fn prose_that_starts_with_a_keyword_or_a_move_is_prose() {
    let prose = [
        "If you like, we can play on",
        "Give my regards",
        "Give me 2 days",
        "Leave it to me",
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
        .filter(|(_, reading)| !reading.commands.is_empty() || !reading.warnings.is_empty())
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_move_in_a_question_or_beside_another_is_not_played() {
    for line in [
        "h2-h3?",
        "h2-h3, is that allowed?",
        "h2-h3, is that legal",
        "h2-h3 ❓",
        "h2-h3, είναι σωστό;",
        "h2-h3,これでいいですか.",
        "h2-h3 g2-g3",
        "h2-h3 or g2-g3",
        "h2-h3, no, g2-g3!",
        "h2-h3/g2-g3",
        "h2-h3,改成d2-d4",
        "h2-h3... no...d2-d4",
        "h2-h3, no-d2-d4",
        "h2-h3x9",
        "h2-h3 looks bad",
        "B4 2XY",
        "Leave parcels in e2-e3",
        "If e4 is good enough for Fischer then it will do for me",
    ] {
        let reading = reply(line).understand(None);
        assert!(!reading.commands.is_empty() || !reading.warnings.is_empty(), "{line}");
        assert!(reading.commands.iter().all(|parsed| parsed.doubt.is_some()), "{line}");
    }
}

#[test]
fn a_misspelt_command_gets_a_suggestion() {
    for (line, suggestion) in [
        ("resgin", "resign"),
        ("Baord.", "board"),
        ("chalenge chess ben", "challenge chess ben"),
        ("cancel?", "cancel"),
    ] {
        assert_eq!(
            warnings(line),
            [ParseWarning::Misspelt { line: line.into(), suggestion: suggestion.into() }]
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
        assert!(matches!(warnings(line)[..], [ParseWarning::Malformed { .. }]), "{line}");
    }
}

#[test]
fn a_line_may_name_its_game() {
    let commands = reply("#12 h2-h3\nboard #7\nGame #12: say hi").understand(None).commands;
    let named: Vec<_> =
        commands.iter().map(|parsed| (parsed.game, parsed.command.clone())).collect();
    assert_eq!(
        named,
        [
            (Some(GameId(12)), played("h2-h3")),
            (Some(GameId(7)), Board.into()),
            (Some(GameId(12)), Say("hi".into()).into())
        ]
    );
    assert_eq!(
        serde_json::from_str::<Vec<ParsedCommand>>(&serde_json::to_string(&commands).unwrap())
            .unwrap(),
        commands
    );
}

#[test]
fn every_seat_of_every_game_is_known_by_its_name_and_its_title() {
    use crate::chess::variants::{ORIGINALS, testing};
    for game in ORIGINALS.map(testing::game) {
        for seat in game.seats() {
            let told = Tell { seat: game.seat_name(seat).into(), text: "a joke".into() };
            for called in [game.seat_name(seat), game.seat_title(seat)] {
                assert_eq!(command(&format!("tell {called} a joke")), Some(told.clone().into()));
            }
        }
    }
}
