//! What to believe of a clock that has leapt forward or gone back.
//!
//! A leap forward cannot be told from time in which the server was off. So it is taken for true and
//! remembered, and if the clock later goes back by no more than it leapt, the leap was the error.

use super::{DAY, HOUR, Seconds, Time, Zone, later};

/// A clock that is being kept right may step back by this much.
pub const CLOCK_SLACK: Seconds = 600;
/// A clock that has never been set says 1970 or 2000. This is in 2001.
const EARLIEST: i64 = 1_000_000_000;
const LONGEST_SETTLING: Seconds = 12 * HOUR;
/// How long the clock must run after a leap before anything is erased by it.
const STEADY_TO_ERASE: Seconds = 7 * DAY;
/// How long a leap can still be found to have been an error.
const OPEN_TO_CORRECTION: Seconds = 60 * DAY;
/// A leap counts as this much running, so that a server that runs once a day also earns trust.
const RUN_IN_A_JUMP: Seconds = 6 * HOUR;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Jump {
    pub from: Time,
    pub to: Time,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ClockStep {
    Steady,
    Jumped(Jump),
    /// It has gone back by so little that games can keep their deadlines.
    Slipped,
    /// It has been put right after a leap, and was last right at this time.
    Corrected(Time),
    /// It has gone back, and nothing explains that.
    Behind,
}

impl Jump {
    fn length(self) -> Seconds {
        (self.to - self.from).num_seconds()
    }
}

/// What the clock has done between two readings. A gap over `longest_gap` is a leap. `jumps` are the
/// earlier ones, the latest first, here and below.
pub fn step(last: Time, now: Time, longest_gap: Seconds, jumps: &[Jump]) -> ClockStep {
    let back = (last - now).num_seconds();
    match () {
        () if now.timestamp() < EARLIEST => return ClockStep::Behind,
        () if -back > longest_gap => return ClockStep::Jumped(Jump { from: last, to: now }),
        () if back <= CLOCK_SLACK => return ClockStep::Steady,
        () if back <= longest_gap => return ClockStep::Slipped,
        () => {}
    }
    let mut leapt = 0;
    for jump in within(jumps, last, OPEN_TO_CORRECTION) {
        leapt += jump.length();
        if leapt + CLOCK_SLACK >= back && jump.from <= later(now, CLOCK_SLACK) {
            return ClockStep::Corrected(jump.from.min(now));
        }
    }
    ClockStep::Behind
}

/// Whether the clock has yet to run for long enough after this leap.
pub fn is_unsettled(jump: Jump, now: Time) -> bool {
    now < later(jump.to, jump.length().min(LONGEST_SETTLING))
}

/// The earliest that it can now be, if every recent leap was an error.
pub fn at_least(jumps: &[Jump], now: Time) -> Time {
    later(now, -within(jumps, now, STEADY_TO_ERASE).map(Jump::length).sum::<Seconds>())
}

/// The leaps since which the clock has run for less than `span`.
fn within(jumps: &[Jump], now: Time, span: Seconds) -> impl Iterator<Item = Jump> {
    let (mut run, mut until) = (0, now);
    jumps.iter().copied().take_while(move |jump| {
        run += (until - jump.to).num_seconds().max(0);
        let is_within = run < span;
        (run, until) = (run + RUN_IN_A_JUMP, jump.from);
        is_within
    })
}

/// Nothing is done while the clock is behind. Mail waits where it is.
#[derive(Debug, thiserror::Error)]
#[error(
    "this machine's clock says {now}, but it was already {last} when the club last ran, so \
     nothing is done. Set the clock. If it is right now, and was wrong before, run \
     `fourpost clock --accept`"
)]
pub struct ClockBehind {
    now: String,
    last: String,
    pub ran: Time,
}

impl ClockBehind {
    pub fn new(zone: &Zone, now: Time, ran: Time) -> Self {
        Self { now: zone.in_figures(now), last: zone.in_figures(ran), ran }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn day(number: i64) -> Time {
        later(Time::UNIX_EPOCH, EARLIEST + (100 + number) * DAY)
    }

    fn jump(from: i64, to: i64) -> Jump {
        Jump { from: day(from), to: day(to) }
    }

    #[test]
    fn going_back_is_a_correction_only_as_far_as_the_clock_has_leapt() {
        let after = |last, now, jumps: &[Jump]| step(day(last), day(now), 6 * HOUR, jumps);
        assert_eq!(after(0, 365, &[]), ClockStep::Jumped(jump(0, 365)));
        assert_eq!(after(367, 2, &[jump(0, 365)]), ClockStep::Corrected(day(0)));
        assert_eq!(after(7, 5, &[jump(0, 2)]), ClockStep::Corrected(day(0)));
        let twice = [jump(366, 731), jump(0, 365)];
        assert_eq!(after(731, 1, &twice), ClockStep::Corrected(day(0)));
        assert_eq!(after(367, -1, &[jump(0, 365)]), ClockStep::Behind);
        assert_eq!(after(100, 98, &[jump(0, 5)]), ClockStep::Behind);
        assert_eq!(step(day(0), later(day(0), -HOUR), 6 * HOUR, &[]), ClockStep::Slipped);
        assert_eq!(step(Time::UNIX_EPOCH, Time::UNIX_EPOCH, HOUR, &[]), ClockStep::Behind);
    }

    #[test]
    fn a_leap_ages_nothing_until_the_clock_has_run_for_a_week() {
        let twice = [jump(366, 731), jump(0, 365)];
        assert_eq!(at_least(&twice, day(732)), day(2));
        assert_eq!(at_least(&twice, day(737)), day(372));
        assert_eq!(at_least(&twice, day(739)), day(739));
    }

    #[test]
    fn a_server_that_runs_once_a_day_trusts_all_but_the_last_four_weeks() {
        let daily: Vec<_> = (0..100).rev().map(|from| jump(from, from + 1)).collect();
        assert_eq!(at_least(&daily, day(100)), day(72));
    }
}
