//! What is wrong with the world at each moment. Faults begin at random, last a while, and overlap.

use fastrand::Rng;

use super::{NAMES, trace};
use crate::time::{DAY, HOUR, Seconds, Time, later};

/// A shorter loss of mail can fall between two probes, and then no server could know of it.
const SHORTEST_LOSS: Seconds = 2 * DAY;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WorldFault {
    ServerOff,
    /// Only cron runs.
    DaemonDead,
    DiskFull,
    MachineClock(Seconds),
    MailClock(Seconds),
    ProviderDown,
    AccountRefused,
    /// The provider takes some letters, and its answer is lost.
    AnswersLost,
    LettersDiscarded,
    MailDiscarded,
    MailSlow,
    /// Mail lies where it is not looked for, and keeps its date.
    MailHidden,
    MailDoubled,
    Deferred(&'static str),
    Refused(&'static str),
    Bounces(&'static str),
}

#[derive(Default)]
pub struct Weather {
    spells: Vec<(WorldFault, Time)>,
}

impl WorldFault {
    fn any(random: &mut Rng) -> Self {
        use WorldFault::*;
        let (name, hours) = (NAMES[random.usize(..NAMES.len())], random.i64(1..14) * HOUR);
        let leap = [hours, 2 * DAY, 40 * DAY, 365 * DAY][random.usize(..4)];
        let back = [hours, 3 * DAY, 57 * 365 * DAY][random.usize(..3)];
        let all = [
            ServerOff,
            DaemonDead,
            DiskFull,
            MachineClock(leap),
            MachineClock(-back),
            MailClock(if random.bool() { hours } else { -hours }),
            ProviderDown,
            AccountRefused,
            AnswersLost,
            LettersDiscarded,
            MailDiscarded,
            MailSlow,
            MailHidden,
            MailDoubled,
            Deferred(name),
            Deferred(name),
            Refused(name),
            Bounces(name),
        ];
        all[random.usize(..all.len())]
    }

    pub fn loses_mail(self) -> bool {
        matches!(self, Self::LettersDiscarded | Self::MailDiscarded)
    }

    /// Whether it keeps the server from sending a probe, or from missing it.
    fn hides_a_loss(self) -> bool {
        use WorldFault::*;
        matches!(
            self,
            ServerOff | DaemonDead | DiskFull | MachineClock(_) | ProviderDown | AccountRefused
        )
    }
}

impl Weather {
    pub fn has(&self, fault: WorldFault) -> bool {
        self.any(|other| other == fault)
    }

    pub fn any(&self, wanted: impl Fn(WorldFault) -> bool) -> bool {
        self.spells.iter().any(|&(fault, _)| wanted(fault))
    }

    /// How far the machine's clock and the mail server's are ahead of the truth.
    pub fn clock_errors(&self) -> (Seconds, Seconds) {
        self.spells.iter().fold((0, 0), |(machine, mail), (fault, _)| match *fault {
            WorldFault::MachineClock(error) => (error, mail),
            WorldFault::MailClock(error) => (machine, error),
            _ => (machine, mail),
        })
    }

    /// `passed` seconds have led up to `now`.
    pub fn change(&mut self, random: &mut Rng, now: Time, passed: Seconds, is_calm: bool) {
        if self.any(WorldFault::hides_a_loss) {
            for (_, until) in self.spells.iter_mut().filter(|(fault, _)| fault.loses_mail()) {
                *until = later(now, SHORTEST_LOSS).max(*until);
            }
        }
        for (fault, _) in self.spells.extract_if(.., |(_, until)| *until <= now) {
            trace(|| format!("{now} {fault:?} ends"));
        }
        if is_calm || random.i64(..).rem_euclid(4 * DAY) >= passed {
            return;
        }
        let fault = WorldFault::any(random);
        let is_a_clock = |it| matches!(it, WorldFault::MachineClock(_) | WorldFault::MailClock(_));
        // With both clocks wrong, nothing on the machine could know the time.
        if is_a_clock(fault) && self.any(is_a_clock) {
            return;
        }
        let length = match fault.loses_mail() {
            true => random.i64(SHORTEST_LOSS..8 * DAY),
            false if random.bool() => random.i64(HOUR..12 * HOUR),
            false => random.i64(HOUR..6 * DAY),
        };
        trace(|| format!("{now} {fault:?} begins"));
        self.spells.push((fault, later(now, length)));
    }
}
