//! A member's leave, and how leave and club-wide breaks reach each game's clocks.

use anyhow::Result;
use chrono::{Datelike, NaiveDate};

use crate::club::{Decision, LoadedGame, Note, Refusal, Transaction};
use crate::game::{ClockPause, Event, PauseReason};
use crate::ids::PlayerId;
use crate::store::{Absence, AbsenceKind, Player, Store};
use crate::time::{DAY, Time, Zone, dates, later};

fn days_in(zone: &Zone, from: Time, until: Time) -> impl Iterator<Item = NaiveDate> {
    let last = zone.day(later(until, -1));
    // Whole days in one zone touch a day more in another, and he may have moved since he booked them.
    let most = ((until - from).num_seconds().max(0) as usize).div_ceil(DAY as usize);
    zone.day(from).iter_days().take_while(move |&day| day <= last).take(most)
}

/// Brings a game's clocks up to date with its players' leave and the club's breaks.
pub fn stop_clocks_for_absences(store: &Store, game: &mut LoadedGame) -> Result<()> {
    let update = &mut game.update;
    let after = update.state.turn.since.unwrap_or(update.state.turn.began);
    if !update.state.is_live() {
        return Ok(());
    }
    for Absence { from, until, .. } in store.absences(AbsenceKind::Break, None, after)? {
        let pause = ClockPause { seat: None, from, until, why: PauseReason::Break };
        if !update.state.stops.contains(&pause) {
            update.record(Event::Excused(pause));
        }
    }
    for seat in update.state.seats_in() {
        let Some(player) = update.state.player(seat).filter(|_| update.state.has_begun()) else {
            continue;
        };
        let booked = store.absences(AbsenceKind::Leave, Some(player), after)?;
        let periods: Vec<_> = booked.iter().map(|leave| (leave.from, leave.until)).collect();
        let known = update.state.stops.iter().filter(|pause| {
            pause.seat == Some(seat) && pause.why == PauseReason::Leave && pause.until > after
        });
        if !known.map(|pause| (pause.from, pause.until)).eq(periods.iter().copied()) {
            update.record(Event::LeaveSet { seat, periods });
        }
    }
    Ok(())
}

/// The days of leave that a player has left in a calendar year.
pub fn days_left(tx: &Transaction, player: &Player, year: i32) -> Result<u32> {
    let zone = tx.zone_of(player);
    let booked =
        tx.store.absences(AbsenceKind::Leave, Some(player.id), later(tx.now, -367 * DAY))?;
    let mut days: Vec<_> =
        booked.iter().flat_map(|leave| days_in(&zone, leave.from, leave.until)).collect();
    days.dedup();
    let taken = days.iter().filter(|day| day.year() == year).count() as u32;
    Ok(tx.config.leave_days.saturating_sub(taken))
}

/// Books whole days, but none of the time before the request counts, which is later than it was `written` if its yes was late.
pub fn book(
    tx: &Transaction,
    player: &Player,
    period: &str,
    written: Time,
    counts_from: Time,
) -> Decision<Note> {
    let zone = tx.zone_of(player);
    let (first, last) = dates::period(period, zone.day(written))?;
    let (from, until) = zone.whole_days(first, last);
    if first < zone.day(written) || until <= counts_from || from > later(written, 366 * DAY) {
        return Err(Refusal::LeaveOutOfRange { from, until }.into());
    }
    let begins = from.max(counts_from);
    let booked = tx.store.absences(AbsenceKind::Leave, Some(player.id), begins)?;
    if let Some(other) = booked.iter().find(|other| other.from < until) {
        return Err(Refusal::LeaveOverlaps(other.from.max(begins)).into());
    }
    for year in first.year()..=last.year() {
        let wanted =
            days_in(&zone, begins, until).take(800).filter(|day| day.year() == year).count();
        let left = days_left(tx, player, year)?;
        if wanted > left as usize {
            return Err(Refusal::LeaveTooLong { from, until, year, wanted, left }.into());
        }
    }
    tx.store.add_absence(AbsenceKind::Leave, Some(player.id), begins, until, "")?;
    let year = last.year();
    Ok(Note::LeaveBooked { from, until, year, left: days_left(tx, player, year)? })
}

/// Ends the leave that the player is on, or else cancels his next.
pub fn end(store: &Store, player: PlayerId, written: Time, counts_from: Time) -> Decision<Note> {
    let booked = store.absences(AbsenceKind::Leave, Some(player), written)?;
    let leave = booked.first().filter(|it| it.until > counts_from).ok_or(Refusal::NoLeave)?;
    store.end_absence(leave.id, counts_from)?;
    Ok(if leave.from > counts_from { Note::LeaveCancelled(leave.from) } else { Note::LeaveEnded })
}
