//! Local time, from the system's zone database. Everything else keeps UTC.

use chrono::{DateTime, Datelike, NaiveDate};
use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};

use super::{DAY, Time, later};

#[derive(Clone, Debug)]
pub struct Zone(TimeZone);

#[derive(Clone, Debug, PartialEq)]
pub struct UnknownZone(pub String);

impl Zone {
    /// Takes a zone's full name or just its city, in any case.
    pub fn named(text: &str) -> Result<Self, UnknownZone> {
        let name = text.trim().replace(' ', "_");
        // The zone database turns the sign round: its Etc/GMT-2 is what people call GMT+2.
        let offset = ["GMT", "UTC"]
            .iter()
            .find_map(|it| name.to_uppercase().strip_prefix(it)?.parse::<i8>().ok());
        let name = offset.map_or(name, |hours| format!("Etc/GMT{:+}", -i16::from(hours)));
        let by_city = || {
            let ending = format!("/{}", name.to_lowercase());
            let full = jiff::tz::db()
                .available()
                .find(|full| full.as_str().to_lowercase().ends_with(&ending))?;
            TimeZone::get(full.as_str()).ok()
        };
        let utc = name.eq_ignore_ascii_case("utc").then_some(TimeZone::UTC);
        let found = utc.or_else(|| TimeZone::get(&name).ok()).or_else(by_city);
        found.filter(|zone| !zone.is_unknown()).map(Self).ok_or_else(|| UnknownZone(text.into()))
    }

    pub fn name(&self) -> &str {
        self.0.iana_name().unwrap_or("UTC")
    }

    fn local(&self, time: Time) -> ZonedDateTime {
        Timestamp::from_second(time.timestamp())
            .unwrap_or_default()
            .to_zoned_datetime(self.0.clone())
    }

    /// In a form of `strftime`.
    pub fn written(&self, time: Time, form: &str) -> String {
        self.local(time).strftime(form).to_string()
    }

    /// "2027-03-28 14:00 BST"
    pub fn in_figures(&self, time: Time) -> String {
        self.written(time, "%Y-%m-%d %H:%M %Z")
    }

    pub fn day(&self, time: Time) -> NaiveDate {
        let local = self.local(time);
        NaiveDate::from_ymd_opt(local.year().into(), local.month() as u32, local.day() as u32)
            .unwrap_or_default()
    }

    /// The instant when local clocks show this hour on this day.
    pub fn at(&self, day: NaiveDate, hour: i8) -> Time {
        let local = || {
            let year = day.year().try_into().ok()?;
            let date = jiff::civil::Date::new(year, day.month() as i8, day.day() as i8).ok()?;
            let time = jiff::civil::Time::new(hour, 0, 0, 0).ok()?;
            let zoned = date.to_datetime(time).to_zoned_datetime(self.0.clone()).ok()?;
            DateTime::from_timestamp(zoned.timestamp().as_second(), 0)
        };
        local().unwrap_or_default()
    }

    /// From the start of `first` to the end of `last`.
    pub fn whole_days(&self, first: NaiveDate, last: NaiveDate) -> (Time, Time) {
        (self.at(first, 0), self.at(last.succ_opt().unwrap_or(last), 0))
    }

    /// The first time after `now` that local clocks show this hour.
    pub fn next(&self, hour: i8, now: Time) -> Time {
        let today = self.day(now);
        let days = [Some(today), today.succ_opt()].into_iter().flatten();
        days.map(|day| self.at(day, hour)).find(|&time| time > now).unwrap_or(later(now, DAY))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_zone_is_found_by_its_city_in_any_case() {
        assert_eq!(Zone::named("new york").unwrap().name(), "America/New_York");
        assert_eq!(Zone::named("europe/LONDON").unwrap().name(), "Europe/London");
        assert!(Zone::named("Atlantis").is_err() && Zone::named("../../etc/passwd").is_err());
    }

    #[test]
    fn the_day_that_the_clocks_go_forward_has_23_hours() {
        let day = NaiveDate::from_ymd_opt(2027, 3, 28).unwrap();
        let (from, until) = Zone::named("Europe/London").unwrap().whole_days(day, day);
        assert_eq!((until - from).num_hours(), 23);
    }
}
