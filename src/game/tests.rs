//! The arithmetic of clocks. Everything else about a table is tested by mail, in `service::tests`.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::pauses::RunningClock;
use super::*;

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
