//! Lengths of time, days and clocks in words.

use chrono::Datelike;

use crate::game::{Clock, TimeControlError};
use crate::language::{CommandTable, Language, Worded, escaped, key, say};
use crate::time::dates::PeriodError;
use crate::time::{HOUR, Seconds, Time, UnknownZone, Zone, later};

/// To the nearest hour: "3 days", "1 day and 5 hours".
pub fn span(lang: &Language, seconds: Seconds) -> String {
    let hours = (seconds.abs() + HOUR / 2) / HOUR;
    let (days, hours) = (hours / 24, hours % 24);
    let in_days = (days > 0).then(|| say!(lang, "span-days", days));
    let in_hours = (hours > 0 || days == 0).then(|| say!(lang, "span-hours", hours));
    lang.list(in_days.into_iter().chain(in_hours))
}

/// "Sunday 28 March 2027"
pub fn date(lang: &Language, zone: &Zone, time: Time) -> String {
    let day = zone.day(time);
    let weekday = day.weekday().number_from_monday();
    say!(lang, "date", weekday, day = day.day(), month = day.month(), year = day.year())
}

/// "Sunday 28 March 2027, 14:00 BST"
pub fn moment(lang: &Language, zone: &Zone, time: Time) -> String {
    let date = date(lang, zone, time);
    let [time, zone] = ["%H:%M", "%Z"].map(|form| zone.written(time, form));
    say!(lang, "date-and-time", date, time, zone_key = key(&zone), zone)
}

/// The days of a period that ends before `until`.
pub fn days(lang: &Language, zone: &Zone, from: Time, until: Time) -> String {
    match (date(lang, zone, from), date(lang, zone, later(until, -1))) {
        (day, last) if day == last => say!(lang, "days-one", day),
        (first, last) => say!(lang, "days-several", first, last),
    }
}

impl Worded for Clock {
    fn words(&self, lang: &Language) -> String {
        let span = |seconds| span(lang, seconds);
        match *self {
            Self::None => say!(lang, "clock-none"),
            Self::PerMove(time) => say!(lang, "clock-per-move", time = span(time)),
            Self::Bank { start, increment, cap } => {
                let [start, increment, cap] = [start, increment, cap].map(span);
                say!(lang, "clock-bank", start, increment, cap)
            }
            Self::Periods { moves, time } => say!(lang, "clock-periods", moves, time = span(time)),
        }
    }
}

impl Worded for TimeControlError {
    fn words(&self, lang: &Language) -> String {
        match self {
            Self::Span(text) => say!(lang, "not-a-span", text = escaped(text)),
            Self::Clock(text) => say!(lang, "not-a-clock", text = escaped(text)),
            Self::OnTimeout(text) => say!(lang, "not-a-timeout-rule", text = escaped(text)),
        }
    }
}

impl Worded for UnknownZone {
    fn words(&self, lang: &Language) -> String {
        say!(lang, "not-a-zone", text = escaped(&self.0))
    }
}

impl Worded for PeriodError {
    fn words(&self, lang: &Language) -> String {
        // His words were put into English before they were read.
        let own = |text: &str| lang.lexicon().words_from_english(&[CommandTable::Dates], text);
        match self {
            Self::Unreadable(text) => say!(lang, "not-a-period", text = own(text)),
            Self::NotADay(text) => say!(lang, "not-a-day", text = own(text)),
            Self::Ambiguous { text, day_first, month_first } => {
                let [text, day_first, month_first] =
                    [text, day_first, month_first].map(|it| own(it));
                say!(lang, "ambiguous-day", text, day_first, month_first)
            }
            Self::NoSuchDay(text) => say!(lang, "no-such-day", text = own(text)),
            Self::Backwards => say!(lang, "period-backwards"),
        }
    }
}
