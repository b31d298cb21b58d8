use super::*;

/// White's condition on the present board. Each step is the moves expected and the reply.
fn give(game: &mut GameUpdate, steps: &[(&str, &str)]) -> Result<(), GameRefusal> {
    let step = |&(when, then): &(&str, &str)| ConditionStep {
        when: when.split(' ').map(Into::into).collect(),
        then: then.into(),
    };
    let (version, line) = (game.state.version(), line(game));
    game.plan(player(WHITE), steps.iter().map(step).collect(), Notation::Long, version, &line)
        .map(drop)
}

fn after_e4() -> GameUpdate {
    let mut game = start("chess", "3d", OnTimeout::Forfeit);
    play(&mut game, "e4");
    game
}

#[test]
fn a_chain_is_played_for_as_long_as_it_is_met() {
    let mut game = after_e4();
    give(&mut game, &[("e5", "Nf3"), ("Nc6", "Bb5")]).unwrap();
    play(&mut game, "e5 d6");
    assert_eq!(line(&game).plain(), ["e2-e4", "e7-e5", "g1-f3", "d7-d6"]);
    assert!(game.plans.of(player(WHITE)).is_empty());
}

#[test]
fn the_more_exact_of_two_conditions_is_played() {
    let mut game = after_e4();
    give(&mut game, &[("*", "d4")]).unwrap();
    give(&mut game, &[("c5", "Nf3")]).unwrap();
    play(&mut game, "c5");
    assert_eq!(line(&game).plain()[2], "g1-f3");
}

#[test]
fn a_reply_that_has_become_illegal_is_dropped_and_only_its_owner_is_told() {
    let mut game = after_e4();
    give(&mut game, &[("*", "e5")]).unwrap();
    play(&mut game, "e5");
    assert_eq!(game.state.to_move(), Some(WHITE));
    assert!(
        matches!(game.asides[..], [(owner, Aside::ConditionFailed { .. })] if owner == player(WHITE))
    );
}

#[test]
fn a_condition_that_cannot_come_about_is_refused() {
    let mut game = start("chess", "3d", OnTimeout::Forfeit);
    assert_eq!(give(&mut game, &[("e5", "Nf3")]), Err(ConditionRefusal::MoveFirst.into()));
    play(&mut game, "e4");
    assert_eq!(
        give(&mut game, &[("e5 Nf3", "d4")]),
        Err(ConditionRefusal::OwnTurn("Nf3".into()).into())
    );
    assert!(matches!(
        give(&mut game, &[("e4", "d4")]),
        Err(GameRefusal::Condition(ConditionRefusal::Illegal { .. }))
    ));
}

#[test]
fn a_take_back_clears_the_conditions() {
    let mut game = after_e4();
    give(&mut game, &[("e5", "Nf3")]).unwrap();
    game.undo(WHITE, None, Notation::Long, &line(&game)).unwrap();
    game.agree(BLACK, &line(&game)).unwrap();
    assert_eq!(game.asides, [(player(WHITE), Aside::ClearedByTakeBack)]);
    play(&mut game, "e4 e5");
    assert_eq!(game.state.ply, 2);
}
