//! Leave and club-wide breaks, and how they reach each game's clocks.

use anyhow::Result;
use chrono::{Datelike, NaiveDate};
use serde_json::json;

use super::correspondence::To;
use super::{Desk, LoadedGame, decline};
use crate::game::{ClockPause, DAY, Event, PauseReason, Time, later};
use crate::store::{Absence, AbsenceKind, Membership, Player};
use crate::time::Zone;
use crate::wording::{Draft, quoted};

fn days_in(zone: &Zone, from: Time, until: Time) -> impl Iterator<Item = NaiveDate> {
    let last = zone.day(later(until, -1));
    zone.day(from).iter_days().take_while(move |&day| day <= last)
}

impl Desk<'_> {
    /// Brings a game's clocks up to date with its players' leave and the club's breaks.
    pub(super) fn excuse_absences(&self, open: &mut LoadedGame) -> Result<()> {
        let sitting = &mut open.sitting;
        let turn = &sitting.state.turn;
        let after = turn.since.unwrap_or(turn.began);
        if !sitting.state.is_live() {
            return Ok(());
        }
        for Absence { from, until, .. } in self.store.absences(AbsenceKind::Break, None, after)? {
            let stop = ClockPause { seat: None, from, until, why: PauseReason::Break };
            if !sitting.state.stops.contains(&stop) {
                sitting.record(Event::Excused(stop));
            }
        }
        for seat in sitting.state.seats_in() {
            let Some(player) = sitting.state.player(seat).filter(|_| sitting.state.has_begun())
            else {
                continue;
            };
            let booked = self.store.absences(AbsenceKind::Leave, Some(player), after)?;
            let periods: Vec<_> = booked.iter().map(|leave| (leave.from, leave.until)).collect();
            let known = sitting.state.stops.iter().filter(|stop| {
                stop.seat == Some(seat) && stop.why == PauseReason::Leave && stop.until > after
            });
            if !known.map(|stop| (stop.from, stop.until)).eq(periods.iter().copied()) {
                sitting.record(Event::LeaveSet { seat, periods });
            }
        }
        Ok(())
    }

    /// The days of leave that a player has left in a calendar year.
    pub(super) fn leave_left(&self, player: &Player, year: i32) -> Result<u32> {
        let zone = self.zone_of(player);
        let booked = self.store.absences(
            AbsenceKind::Leave,
            Some(player.id),
            later(self.now, -367 * DAY),
        )?;
        let mut days: Vec<_> =
            booked.iter().flat_map(|leave| days_in(&zone, leave.from, leave.until)).collect();
        days.dedup();
        Ok(self
            .club
            .config
            .leave_days
            .saturating_sub(days.iter().filter(|day| day.year() == year).count() as u32))
    }

    /// Books whole days, but none of the time before the mail arrived.
    pub(super) fn book_leave(
        &self,
        player: &Player,
        first: NaiveDate,
        last: NaiveDate,
        arrived: Time,
    ) -> Result<String> {
        let zone = self.zone_of(player);
        let (from, until) = zone.whole_days(first, last);
        let in_full = zone.days_in_words(from, until);
        if first < zone.day(arrived) || from > later(arrived, 366 * DAY) {
            return decline(format!(
                "We read that as {in_full}, but leave must begin between today and a year from \
                 now."
            ));
        }
        let from = from.max(arrived);
        let booked = self.store.absences(AbsenceKind::Leave, Some(player.id), from)?;
        if let Some(other) = booked.iter().find(|other| other.from < until) {
            let other = zone.day_in_words(other.from.max(from));
            return decline(format!(
                "You already have leave on {other}. Send \"back\" to cancel it, or choose other \
                 days."
            ));
        }
        for year in first.year()..=last.year() {
            let wanted =
                days_in(&zone, from, until).take(800).filter(|day| day.year() == year).count();
            let left = self.leave_left(player, year)?;
            if wanted > left as usize {
                return decline(format!(
                    "Leave {in_full} takes {wanted} days of {year}, and you have {left} left. \
                     None was booked."
                ));
            }
        }
        self.store.add_absence(AbsenceKind::Leave, Some(player.id), from, until, "")?;
        let (year, left) = (last.year(), self.leave_left(player, last.year())?);
        Ok(format!(
            "You are on leave {in_full}, and your clocks stand still until that day ends. Days \
             left for {year}: {left}."
        ))
    }

    /// Ends the leave that he is on, or else cancels the next.
    pub(super) fn end_leave(&self, player: &Player, arrived: Time) -> Result<String> {
        let booked = self.store.absences(AbsenceKind::Leave, Some(player.id), arrived)?;
        let Some(leave) = booked.first() else {
            return decline("You are not on leave, and have none booked.");
        };
        self.store.end_absence(leave.id, arrived)?;
        Ok(match leave.from > arrived {
            true => format!(
                "Your leave from {} is cancelled.",
                self.zone_of(player).day_in_words(leave.from)
            ),
            false => "Welcome back: your leave is over, and your clocks run again.".into(),
        })
    }

    /// Stops every clock in the club, in games yet to begin too, and tells each member once.
    pub fn declare_break(&self, first: NaiveDate, last: NaiveDate, reason: &str) -> Result<String> {
        let zone = &self.club.zone;
        let (from, until) = zone.whole_days(first, last);
        if last < first || until <= self.now {
            return decline("A break must end after it begins, and not before today.");
        }
        self.store.add_absence(AbsenceKind::Break, None, from, until, reason)?;
        for game in self.store.live_games()? {
            let mut open = self.open(game)?;
            self.excuse_absences(&mut open)?;
            self.store.save_game(game, &open.sitting)?;
        }
        let days = zone.days_in_words(from, until);
        let headline = format!(
            "The club takes a break {days}. You may still move, but all clocks stand still, and \
             deadlines are later by as much."
        );
        self.announce_to_members("A break for the whole club", &headline, reason)?;
        Ok(headline)
    }

    /// Returns how many were written to.
    pub fn announce_to_members(&self, subject: &str, headline: &str, words: &str) -> Result<usize> {
        let draft = Draft::club(
            "announcement",
            subject,
            json!({"headline": headline, "words": quoted(words)}),
        );
        let members: Vec<_> = self
            .store
            .players()?
            .into_iter()
            .filter(|player| player.standing == Membership::Active)
            .collect();
        members.iter().try_for_each(|member| self.write_letter(To::member(member), &draft))?;
        Ok(members.len())
    }
}
