use super::*;

/// Lets the next thing that is due happen, and returns it.
fn lapse(game: &mut GameUpdate) -> (Lapse, Time) {
    let (lapse, at) = game.state.next_lapse().unwrap();
    game.now = at;
    game.lapse(lapse);
    (lapse, at)
}

/// White has let the deadline and the grace go by.
fn timed_out(variant: &str, rule: OnTimeout) -> GameUpdate {
    let mut game = start(variant, "3d", rule);
    assert_eq!(lapse(&mut game), (Lapse::Deadline(WHITE), day(3)));
    assert_eq!(lapse(&mut game), (Lapse::Timeout(WHITE), day(4)));
    game
}

#[test]
fn a_forfeit_loses_the_game() {
    let game = timed_out("chess", OnTimeout::Forfeit);
    assert_eq!(result(&game), Some((vec![BLACK], EndReason::Forfeit(WHITE))));
    assert_eq!(game.seat_lost_by(player(WHITE)), Some(WHITE));
}

#[test]
fn where_each_plays_for_himself_a_forfeit_takes_only_that_army_out() {
    let game = timed_out("corner", OnTimeout::Forfeit);
    assert_eq!((result(&game), game.state.seats_in().len()), (None, 3));
}

#[test]
fn a_seat_that_nobody_takes_in_14_days_is_forfeit() {
    let mut game = timed_out("four-handed", OnTimeout::Substitute);
    assert_eq!((game.state.status(), game.state.free_seats()), (GameStatus::Paused, vec![WHITE]));
    assert_eq!(lapse(&mut game), (Lapse::Vacancy(WHITE), day(18)));
    assert_eq!(result(&game).unwrap().1, EndReason::Forfeit(WHITE));
}

#[test]
fn a_substitute_has_a_week_for_his_first_move() {
    let mut game = timed_out("four-handed", OnTimeout::Substitute);
    assert_eq!(game.sit(PlayerId(9), "Eve"), Ok(WHITE));
    send_letters(&mut game);
    assert_eq!(game.state.deadline(), Some(day(11)));
}

#[test]
fn a_player_who_moves_before_his_seat_is_taken_keeps_it() {
    let mut game = timed_out("four-handed", OnTimeout::Substitute);
    play(&mut game, "h2-h3");
    assert_eq!((game.state.status(), game.state.to_move()), (GameStatus::Playing, Some(BLACK)));
}

#[test]
fn the_partner_or_the_computer_can_take_over() {
    assert_eq!(
        timed_out("four-handed", OnTimeout::Partner).state.player(WHITE),
        Some(player(Seat::new(2)))
    );
    assert_eq!(
        timed_out("chess", OnTimeout::Computer).state.computer_due().map(|(seat, _)| seat),
        Some(WHITE)
    );
}

#[test]
fn time_given_in_the_days_of_grace_ends_them() {
    let mut game = start("chess", "3d", OnTimeout::Forfeit);
    lapse(&mut game);
    game.give_time(BLACK, None, 2).unwrap();
    assert_eq!(game.state.next_lapse(), Some((Lapse::Deadline(WHITE), day(5))));
}
