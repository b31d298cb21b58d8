use super::*;
use crate::game::Ruling;
use crate::time::HOUR;

#[test]
fn a_newcomer_plays_at_once_and_three_computer_moves_share_a_letter() {
    let mut club = TestClub::new();
    to(&club.say_to_club("Anna", "challenge four-handed computer:easy"), "Anna")
        .must_say("Red is the computer (easy)");
    let letters = club.say("Anna", GameId(1), "h2-h3");
    assert_eq!((readers(&letters), club.moves(GameId(1)).len()), (vec!["anna"], 4));
    assert!(letters[0].text.starts_with("Red (the computer) played"));
    for seat in ["You", "Black (the computer)", "Yellow (the computer)"] {
        letters[0].must_say(&format!("- {seat} played"));
    }
}

#[test]
fn it_allows_an_undo_declines_a_draw_when_winning_and_the_game_is_unrated() {
    let mut club = TestClub::new();
    let game = club.start("chess", &["Anna", "computer"]);
    club.say("Anna", game, "e4");
    club.say("Anna", game, "undo");
    assert!(club.moves(game).is_empty());

    let won = club.start("chess", &["Ben", "Cleo"]);
    club.play(won, "e4 d5 Qg4 Bxg4");
    club.rule(
        won,
        Ruling::Substitute(
            crate::chess::rules::Seat::new(1),
            crate::game::Holder::Computer(Default::default()),
        ),
    );
    club.say("Ben", won, "draw").last().unwrap().must_say("said no to the draw");
    club.say("Ben", won, "resign");
    club.answer("Ben", "yes");
    assert!(club.winners(won) == Some(vec![1]) && club.store.ratings("chess").unwrap().is_empty());
}

#[test]
fn it_accepts_a_draw_when_losing() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    club.play(game, "e4 d5 Qg4 Bxg4 a3");
    club.rule(
        game,
        Ruling::Substitute(
            crate::chess::rules::Seat::new(0),
            crate::game::Holder::Computer(Default::default()),
        ),
    );
    club.say("Ben", game, "draw");
    assert_eq!(club.winners(game), Some(vec![]));
}

#[test]
fn it_stands_in_for_a_vanished_player() {
    let mut club = TestClub::new();
    let game = club.start_on("four-handed", &FOUR, strict("3d", OnTimeout::Computer));
    club.live(73 * HOUR);
    assert_eq!((club.moves(game).len(), club.name_on_move(game)), (1, "Ben".into()));
}

#[test]
fn a_review_shows_the_turning_point_and_is_refused_while_the_game_is_in_play() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    club.play(game, "e4 e5 Bc4 Nc6 Qh5 Nf6");
    let early = club.say("Anna", game, "review");
    assert_eq!(readers(&early), ["anna"]);
    assert!(!early[0].must_say("still in play").says("Better was"));
    club.play(game, "Qxf7");
    let letters = club.say("Ben", game, "review");
    assert_eq!(readers(&letters), ["ben", "ben"]);
    letters[1].must_say("Round 3, with Black to move:").must_say("Better was");
    letters[1].must_say("Black played Ng8-f6. White has a forced win in 1 move.");
}

#[test]
fn a_review_for_a_member_who_is_merged_away_is_dropped() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    club.play(game, "f3 e5 g4 Qh4");
    let ben = club.store.player_named("Ben").unwrap().unwrap().id;
    club.store.add_consultation(game, &crate::club::Consultation::Review(ben)).unwrap();
    club.decide(|tx| crate::club::secretary::departures::merge(tx, "Ben", "Cleo"));
    assert_eq!(club.store.first_consultation::<serde_json::Value>(game).unwrap(), None);
}
