use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::game::pauses::RunningClock;

#[test]
fn a_clock_reads_back_as_it_is_printed() {
    for text in ["none", "3d", "36h", "10d+1d", "10d+12h/20d", "10/50d"] {
        assert_eq!(text.parse::<Clock>().unwrap().to_string(), text);
    }
    assert_eq!("10D+1D max 20d".parse(), "10d+1d/20d".parse::<Clock>());
    assert_eq!(
        "40d+1d".parse(),
        Ok(Clock::Bank { start: 40 * DAY, increment: DAY, cap: 40 * DAY })
    );
}

#[test]
fn a_clock_that_could_not_be_kept_is_refused() {
    for text in
        ["", "3", "0d", "-3d", "0/5d", "10d+1d/5d", "10d+", "99999999999999999999d", "3é", "9999w"]
    {
        assert!(text.parse::<Clock>().is_err(), "{text}");
    }
}

#[test]
fn time_runs_only_once_the_letter_has_gone() {
    let mut game = start("chess", "3d", OnTimeout::Forfeit);
    play(&mut game, "e4");
    game.record(Event::Recovered);
    assert_eq!(
        (game.state.next_lapse(), game.state.time_left(BLACK, day(9))),
        (None, Some(3 * DAY))
    );
    game.now = day(2);
    game.record(Event::Called { seat: BLACK });
    assert_eq!(game.state.next_lapse(), Some((Lapse::Deadline(BLACK), day(5))));
}

#[test]
fn a_bank_loses_the_time_used_and_gains_the_increment_up_to_its_cap() {
    let mut game = start("chess", "10d+2d/11d", OnTimeout::Forfeit);
    play(&mut game, "e4");
    game.now = day(4);
    play(&mut game, "e5");
    assert_eq!(
        [WHITE, BLACK].map(|seat| game.state.time_left(seat, day(4))),
        [Some(11 * DAY), Some(8 * DAY)]
    );
}

#[test]
fn a_move_counts_from_its_arrival_and_not_from_when_it_is_handled() {
    let mut game = start("chess", "10d+0d", OnTimeout::Forfeit);
    game.now = day(6);
    game.play(WHITE, game.read_move(WHITE, "e4", Notation::Long).unwrap(), day(1));
    assert_eq!(game.state.time_left(WHITE, day(6)), Some(9 * DAY));
}

#[test]
fn a_period_adds_its_time_after_its_last_move_and_carries_the_rest_over() {
    let mut game = start("chess", "2/10d", OnTimeout::Forfeit);
    game.now = day(3);
    play(&mut game, "e4 e5");
    assert_eq!(game.state.time_left(WHITE, day(3)), Some(7 * DAY));
    play(&mut game, "Nf3");
    assert_eq!(game.state.time_left(WHITE, day(3)), Some(17 * DAY));
}

#[test]
fn leave_puts_off_the_deadline_of_its_own_seat_only() {
    let mut game = start("chess", "3d", OnTimeout::Forfeit);
    game.record(Event::LeaveSet { seat: BLACK, periods: vec![(day(1), day(6))] });
    assert_eq!(game.state.deadline(), Some(day(3)));
    play(&mut game, "e4");
    assert_eq!(game.state.deadline(), Some(day(8)));
}

#[test]
fn a_pause_stops_the_clock_for_as_long_as_it_lasts() {
    let mut game = start("chess", "3d", OnTimeout::Forfeit);
    game.now = day(1);
    game.hold(Hold::Arbiter);
    assert_eq!(
        (game.state.deadline(), game.state.time_left(WHITE, day(30))),
        (None, Some(2 * DAY))
    );
    game.now = day(11);
    game.record(Event::Resumed(Hold::Arbiter));
    assert_eq!(game.state.deadline(), Some(day(13)));
}

#[test]
fn reminders_come_at_half_time_at_four_fifths_and_with_a_day_left() {
    let mut game = start("chess", "10d", OnTimeout::Forfeit);
    for due in [5, 8, 9] {
        assert_eq!(game.state.next_reminder(), Some(day(due)));
        game.now = day(due);
        game.record(Event::Reminded);
    }
    assert_eq!(game.state.next_reminder(), None);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_clock_runs_in_just_the_seconds_that_no_stop_covers(
        periods in prop::collection::vec((-20..100_i64, 1..30_i64), 0..6),
        allowance in 0..100_i64,
    ) {
        let at = |second| later(Time::default(), second);
        let stops: Vec<_> = periods.iter().map(|&(from, length)| ClockPause { seat: None, from: at(from), until: at(from + length), why: PauseReason::Outage }).collect();
        let running = RunningClock::new(at(0), stops.iter());
        let runs = |second: &i64| !periods.iter().any(|&(from, length)| (from..from + length).contains(second));
        prop_assert_eq!(running.reaches(allowance), at((0..).filter(runs).nth(allowance as usize).unwrap()));
        prop_assert_eq!(running.used_by(at(allowance)), (0..allowance).filter(runs).count() as i64);
    }
}
