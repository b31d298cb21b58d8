//! The club on values and a real database, with no mail and no words.

use serde_json::json;

use super::commands::Author;
use super::games::ratings;
use super::*;
use crate::game::{EndReason, GameRefusal};
use crate::ids::GameId;
use crate::store::Outcome;
use crate::tests::TestClub;

const GAME: GameId = GameId(1);

/// Anna and Ben have begun a game of chess.
fn club() -> TestClub {
    let mut club = TestClub::new();
    club.start("chess", &["Anna", "Ben"]);
    club
}

/// A member who answers the present board.
fn sender(club: &Club, name: &str) -> Sender {
    let (player, state) =
        (club.store.player_named(name).unwrap().unwrap(), club.store.game(GAME).unwrap().state);
    let seen = Some(BoardSeen { game: GAME, version: state.version(), offers: state.offers });
    Sender { player, trust: Trust::Ticketed, seen, listed: Vec::new(), request: None }
}

fn submit(
    club: &Club,
    sender: Sender,
    action: GameAction,
) -> (Outcome, Vec<Refusal>, Vec<(Recipient, Notice)>) {
    let commands = vec![ParsedCommand {
        game: None,
        line: String::new(),
        command: action.into(),
        doubt: None,
    }];
    let (author, reading) =
        (Author::Member(Box::new(sender)), Reading { commands, ..Default::default() });
    let tx = club.tx();
    let handling = commands::hear(&tx, author, &reading, tx.now).unwrap();
    (handling.outcome, tx.refusals.take(), tx.notices.take())
}

fn told(notices: &[(Recipient, Notice)]) -> Vec<&str> {
    notices.iter().map(|(to, _)| to.player.as_ref().unwrap().name.as_str()).collect()
}

fn ending(club: &Club) -> Option<EndReason> {
    club.store.game(GAME).unwrap().state.verdict.map(|verdict| verdict.how)
}

#[test]
fn a_game_is_played_to_mate_and_rated_with_no_mail() {
    let club = club();
    for (text, [mover, next]) in ["f3", "e5", "g4", "Qh4"]
        .into_iter()
        .zip([["Anna", "Ben"], ["Ben", "Anna"]].into_iter().cycle())
    {
        let (outcome, _, notices) =
            submit(&club, sender(&club, mover), GameAction::Move(text.into()));
        assert_eq!((outcome, told(&notices)), (Outcome::Done, vec![next, mover]));
    }
    assert!(matches!(ending(&club), Some(EndReason::Board(_))));
    let ratings: Vec<_> = ratings::list(&club.store, "chess")
        .unwrap()
        .into_iter()
        .map(|row| (row.name, row.rating))
        .collect();
    assert_eq!(ratings, [("Ben".into(), 1516.0), ("Anna".into(), 1484.0)]);
    assert!(!club.store.has_waiting_letters().unwrap());
}

#[test]
fn a_move_out_of_turn_or_on_an_old_board_is_refused_to_its_sender_alone() {
    let club = club();
    let (_, refusals, notices) = submit(&club, sender(&club, "Ben"), GameAction::Move("e5".into()));
    assert_eq!(
        (refusals, told(&notices)),
        (vec![GameRefusal::OutOfTurn("White".into()).into()], vec!["Ben"])
    );
    let stale = sender(&club, "Ben");
    submit(&club, sender(&club, "Anna"), GameAction::Move("e4".into()));
    assert_eq!(submit(&club, stale, GameAction::Move("e5".into())).1, [Refusal::OldBoard]);
}

#[test]
fn resigning_waits_for_a_yes_to_its_own_request() {
    let club = club();
    let (.., notices) = submit(&club, sender(&club, "Anna"), GameAction::Resign);
    let [(_, Notice::Confirm(confirmation))] = &notices[..] else { panic!("not asked to confirm") };
    submit(&club, sender(&club, "Anna"), GameAction::Yes);
    assert_eq!(ending(&club), None);
    let request = club.store.request(confirmation.request).unwrap();
    submit(&club, Sender { request, ..sender(&club, "Anna") }, GameAction::Yes);
    assert_eq!(ending(&club), Some(EndReason::Resignation));
}

#[test]
fn a_stored_request_keeps_its_form() {
    let commands = [
        json!({"move": "e2-e4"}),
        json!("resign"),
        json!({"sit": 3}),
        json!("forget_me"),
        json!("board"),
        json!({"if": [{"when": ["e5"], "then": "Nf3"}]}),
        json!({"set": {"name": "view", "value": "fixed"}}),
    ];
    let orders = commands.map(|command| json!({"game": 7, "line": "x", "command": command}));
    let shown =
        json!({"game": 7, "stamp": {"ply": 2, "era": 1, "position": [1, 2, 3]}, "offers": 0});
    let stored = json!({"orders": {"orders": orders, "shown": shown}});
    assert_eq!(json!(serde_json::from_value::<PendingAction>(stored.clone()).unwrap()), stored);
}
