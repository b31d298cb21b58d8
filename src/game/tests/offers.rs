use super::*;

fn after(variant: &str, moves: &str) -> GameUpdate {
    let mut game = start(variant, "3d", OnTimeout::Forfeit);
    play(&mut game, moves);
    game
}

#[test]
fn a_draw_needs_every_seat() {
    let mut game = after("four-handed", "h2-h3");
    for seat in game.state.seats() {
        assert_eq!(result(&game), None);
        game.draw(seat).unwrap();
    }
    assert_eq!(result(&game), Some((vec![], EndReason::Agreement)));
}

#[test]
fn an_offer_outlives_the_offerers_move_and_lapses_with_the_others() {
    let mut game = after("chess", "e4 e5");
    game.draw(WHITE).unwrap();
    assert_eq!(game.draw(WHITE), Err(GameRefusal::AlreadyAgreed));
    play(&mut game, "Nf3");
    assert!(game.state.is_offered_draw(BLACK));
    play(&mut game, "Nc6");
    assert_eq!(game.accept_draw(BLACK), Err(GameRefusal::NoDrawOffered));
}

#[test]
fn a_claim_needs_the_third_repetition() {
    let mut game = after("chess", "Nf3 Nf6 Ng1 Ng8");
    assert_eq!(game.claim_draw(WHITE), Err(GameRefusal::NoClaim { has_usual_laws: true }));
    play(&mut game, "Nf3 Nf6 Ng1 Ng8");
    game.claim_draw(WHITE).unwrap();
    assert!(matches!(result(&game), Some((_, EndReason::Claim(_)))));
}

#[test]
fn a_take_back_undoes_the_askers_move_and_all_since_and_makes_a_new_version() {
    let mut game = after("chess", "e4 e5");
    let before = game.state.version();
    play(&mut game, "Nf3 Nc6");
    assert_eq!(
        game.undo(WHITE, Some("e4"), Notation::Long, &line(&game)),
        Err(GameRefusal::NotLastMove("Ng1-f3".into()))
    );
    game.undo(WHITE, None, Notation::Long, &line(&game)).unwrap();
    game.agree(BLACK, &line(&game)).unwrap();
    assert_eq!(line(&game).plain(), ["e2-e4", "e7-e5"]);
    assert_ne!(game.state.version(), before);
}

#[test]
fn a_bare_yes_needs_exactly_one_question() {
    let mut game = after("chess", "e4");
    assert_eq!(game.agree(BLACK, &line(&game)), Err(GameRefusal::NothingAsked));
    game.draw(WHITE).unwrap();
    game.undo(WHITE, None, Notation::Long, &line(&game)).unwrap();
    assert_eq!(game.agree(BLACK, &line(&game)), Err(GameRefusal::TwoQuestions));
    game.decline(BLACK).unwrap();
    assert_eq!((game.state.draw.len(), game.state.undo), (0, None));
}

#[test]
fn a_team_resigns_only_when_both_partners_have() {
    let mut game = after("four-handed", "h2-h3");
    let partner = game.rules.partner(WHITE).unwrap();
    game.resign(WHITE).unwrap();
    game.decline(partner).unwrap();
    game.resign(partner).unwrap();
    assert_eq!(result(&game), None);
    game.resign(WHITE).unwrap();
    assert_eq!(result(&game), Some((vec![BLACK, Seat::new(3)], EndReason::Resignation)));
}

#[test]
fn time_is_given_only_to_an_opponent_and_within_bounds() {
    let mut game = after("chess", "e4");
    assert_eq!(game.give_time(WHITE, Some("white"), 2), Err(GameRefusal::NotAnOpponent));
    assert_eq!(game.give_time(WHITE, None, 31), Err(GameRefusal::GiftSize(30)));
    game.give_time(WHITE, None, 2).unwrap();
    assert_eq!(game.state.deadline(), Some(day(5)));
}
