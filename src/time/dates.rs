//! Days and periods as people type them.

mod prose;

use chrono::{Datelike, Days, Month, NaiveDate, Weekday};

use crate::text::fold::{clip, fold};

pub use prose::{ProsePeriod, period_among};

const COUNTS: [&str; 14] = [
    "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve", "thirteen", "fourteen",
];
const FILLERS: &[&str] = &["st", "nd", "rd", "th", "the", "of", "on", "this", "next", "inclusive"];
const UNTIL: [&str; 7] = [" to ", " until ", " till ", " through ", " thru ", " and ", "-"];
const LONGEST: usize = 100;
/// In days.
const JUST_PAST: u64 = 45;

/// Dates that could not be read, as they were typed.
#[derive(Clone, Debug, PartialEq)]
pub enum PeriodError {
    Unreadable(String),
    NotADay(String),
    /// With the day that each reading gives.
    Ambiguous {
        text: String,
        day_first: String,
        month_first: String,
    },
    NoSuchDay(String),
    Backwards,
}

#[derive(Clone, Copy)]
enum TypedDay {
    FromToday(u64),
    Weekday(Weekday),
    Date {
        day: u32,
        month: Option<u32>,
        year: Option<i32>,
    },
    /// `3/4`, which is read one way in Britain and another in America.
    Slashed {
        first: u32,
        second: u32,
        year: Option<i32>,
    },
}

/// One date. Without a year it is the next such day, today included.
pub fn day(text: &str, today: NaiveDate) -> Result<NaiveDate, PeriodError> {
    let text = normal(text);
    let date = written(&text).ok_or_else(|| PeriodError::NotADay(text.clone()))?;
    resolve(settle(date, None, &text)?, today, today, &text)
}

/// The first and last day, both included.
pub fn period(text: &str, today: NaiveDate) -> Result<(NaiveDate, NaiveDate), PeriodError> {
    let text = normal(text);
    let unreadable = || PeriodError::Unreadable(text.clone());
    let without = |leads: &[&str]| leads.iter().find_map(|lead| text.strip_prefix(lead));
    let rest = without(&["from ", "for ", "between "]).unwrap_or(&text);
    let lasting = |first: NaiveDate, days: u32| {
        let last = first.checked_add_days(Days::new(u64::from(days) - 1));
        Ok((first, last.ok_or_else(unreadable)?))
    };
    if let Some(days) = length(rest) {
        return lasting(today, days);
    }
    let length_first = [" from ", " starting "].iter().find_map(|link| rest.split_once(link));
    let length_last = rest.split_once(" for ").map(|(start, amount)| (amount, start));
    // Other languages need no word between the two, as in "from Monday two weeks".
    let unlinked = rest.rmatch_indices(' ').nth(1).map(|(at, _)| (&rest[at + 1..], &rest[..at]));
    let unlinked = unlinked.filter(|(amount, start)| {
        text.starts_with("from ") && length(amount).is_some() && written(start).is_some()
    });
    if let Some((amount, start)) = length_first.or(length_last).or(unlinked) {
        return lasting(day(start, today)?, length(amount).ok_or_else(unreadable)?);
    }
    if let Some(end) = without(&["until ", "till ", "to ", "through "]) {
        return ordered(today, day(end, today)?);
    }
    let lacks_month = |date| matches!(date, TypedDay::Date { month: None, .. });
    if written(rest).is_some_and(lacks_month) {
        return Err(unreadable());
    } else if written(rest).is_some() && !text.starts_with("from ") {
        return lasting(day(rest, today)?, if rest.ends_with("week") { 7 } else { 1 });
    }
    match two_dates(rest) {
        Some([first, last]) if !(lacks_month(first.0) && lacks_month(last.0)) => {
            range(first, last, today)
        }
        _ => Err(unreadable()),
    }
}

/// The dates on each side of a word such as "to", each with its text.
fn two_dates(text: &str) -> Option<[(TypedDay, &str); 2]> {
    // A space alone parts two dates only if neither has one in it.
    let space = (text.split(' ').count() == 2).then_some(&" ");
    let mut links = UNTIL.iter().chain(space).flat_map(|link| text.match_indices(link));
    links.find_map(|(at, link)| {
        let (first, last) = (&text[..at], &text[at + link.len()..]);
        Some([(written(first)?, first.trim()), (written(last)?, last.trim())])
    })
}

/// As [`period`], for one that may have begun: a first day just past is this year's, not the
/// next's.
pub fn period_begun(text: &str, today: NaiveDate) -> Result<(NaiveDate, NaiveDate), PeriodError> {
    let earlier = today.checked_sub_days(Days::new(JUST_PAST)).unwrap_or(today);
    let Some((first, last)) = text.split_once(" to ") else { return period(text, today) };
    match (written(&normal(first)), day(first, earlier)) {
        (Some(TypedDay::Date { month: Some(_), .. } | TypedDay::Slashed { .. }), Ok(past))
            if past < today =>
        {
            period(&format!("{} to {last}", past.format("%-d %B %Y")), today)
        }
        // The first day's month, or the order of its figures, may show only in the last day.
        (Some(TypedDay::Date { month: None, .. } | TypedDay::Slashed { .. }), _) => {
            let begun = period(text, earlier).ok().filter(|(past, _)| *past < today);
            begun.map_or_else(|| period(text, today), Ok)
        }
        _ => period(text, today),
    }
}

fn range(
    first: (TypedDay, &str),
    last: (TypedDay, &str),
    today: NaiveDate,
) -> Result<(NaiveDate, NaiveDate), PeriodError> {
    let mut start = settle(first.0, Some(last.0), first.1)?;
    let mut end = settle(last.0, Some(first.0), last.1)?;
    if let (
        TypedDay::Date { day, month, year },
        TypedDay::Date { day: last_day, month: last_month, year: last_year },
    ) = (&mut start, &mut end)
    {
        (*month, *last_month) = (month.or(*last_month), last_month.or(*month));
        if month.is_some() && month == last_month && last_day < day && last_year.is_none() {
            return Err(PeriodError::Backwards);
        }
        *year = year.or(last_year.map(|known| known - i32::from(month > last_month)));
    }
    let start = resolve(start, today, today, first.1)?;
    ordered(start, resolve(end, today, start, last.1)?)
}

fn ordered(first: NaiveDate, last: NaiveDate) -> Result<(NaiveDate, NaiveDate), PeriodError> {
    if first <= last { Ok((first, last)) } else { Err(PeriodError::Backwards) }
}

/// The days in `10 days`, `2d`, `a week` or `a fortnight`.
pub fn length(text: &str) -> Option<u32> {
    let text = text.to_lowercase();
    let [count, unit] = tokens(&text)[..] else { return None };
    let spelt = COUNTS.iter().zip(1..).find(|(word, _)| **word == count).map(|(_, count)| count);
    let count: u32 = spelt.or((count == "a").then_some(1)).or(count.parse().ok())?;
    let unit = match unit {
        "d" | "day" | "days" => 1,
        "w" | "week" | "weeks" => 7,
        "fortnight" => 14,
        _ => return None,
    };
    count.checked_mul(unit).filter(|&days| days > 0 && !text.starts_with('-'))
}

/// Whether the text is an attempt at a period, sound or not.
pub fn speaks_of_days(text: &str) -> bool {
    let text = text.to_lowercase();
    let links = [
        "from", "for", "between", "to", "until", "till", "through", "thru", "and", "starting", "a",
    ];
    let units = [
        "d",
        "w",
        "day",
        "days",
        "week",
        "weeks",
        "fortnight",
        "month",
        "months",
        "today",
        "tomorrow",
        "now",
    ];
    let mut words = tokens(&text);
    words.retain(|word| !links.contains(&&word[..]) && !FILLERS.contains(&&word[..]));
    let dated = |word: &&&str| {
        word.parse::<u32>().is_ok()
            || units.contains(&&word[..])
            || COUNTS.contains(word)
            || month(word).is_some()
            || weekday(word).is_some()
    };
    let opens = words.first().is_some_and(|first| dated(&first)) || text.starts_with("until ");
    opens
        && words != ["now"]
        && (words.iter().filter(dated).count() * 3 >= words.len() * 2 || words.len() == 1)
}

fn normal(text: &str) -> String {
    clip(&fold(text), LONGEST).to_lowercase()
}

/// Runs of digits and runs of letters.
fn tokens(text: &str) -> Vec<&str> {
    let mut found = Vec::new();
    for mut word in text.split(|c: char| !c.is_alphanumeric()) {
        while let Some(first) = word.chars().next() {
            let end = word.find(|c: char| c.is_numeric() != first.is_numeric());
            let (run, rest) = word.split_at(end.unwrap_or(word.len()));
            found.push(run);
            word = rest;
        }
    }
    found
}

/// By its name in lower case, or by three or more of its first letters.
fn month(word: &str) -> Option<u32> {
    let month: Month = word.get(..3)?.parse().ok()?;
    month.name().get(3..)?.starts_with(&word[3..]).then(|| month.number_from_month())
}

fn weekday(word: &str) -> Option<Weekday> {
    if matches!(word, "tues" | "weds" | "thur" | "thurs") {
        word[..3].parse().ok()
    } else {
        word.parse().ok()
    }
}

fn written(text: &str) -> Option<TypedDay> {
    let mut words = tokens(text);
    words.retain(|word| !FILLERS.contains(&&word[..]));
    let number = |word: &str| word.parse::<u32>().ok().filter(|_| word.len() <= 2);
    let full_year = |word: &str| word.parse::<i32>().ok().filter(|_| word.len() == 4);
    let dated = match words[..] {
        ["today" | "now"] => return Some(TypedDay::FromToday(0)),
        ["tomorrow"] => return Some(TypedDay::FromToday(1)),
        ["week"] if text.contains("next") => return Some(TypedDay::Weekday(Weekday::Mon)),
        [only] if weekday(only).is_some() => return weekday(only).map(TypedDay::Weekday),
        [first, ref rest @ ..] if weekday(first).is_some() && !text.contains('-') => rest,
        ref all => all,
    };
    let (first, second, year) = match *dated {
        [day] => return Some(TypedDay::Date { day: number(day)?, month: None, year: None }),
        [year, named, day] if year.len() == 4 => {
            return Some(TypedDay::Date {
                day: number(day)?,
                month: Some(number(named).or(month(named))?),
                year: Some(full_year(year)?),
            });
        }
        [first, second] => (first, second, None),
        [first, second, year] => (first, second, Some(year)),
        _ => return None,
    };
    let named = month(first).map(|it| (it, second)).or(month(second).map(|it| (it, first)));
    let year = match year {
        // Only a date that is all in figures may leave out the century.
        Some(short) if short.len() == 2 && named.is_none() => {
            Some(2000 + short.parse::<i32>().ok()?)
        }
        Some(year) => Some(full_year(year)?),
        None => None,
    };
    if let Some((month, day)) = named {
        return Some(TypedDay::Date { day: number(day)?, month: Some(month), year });
    }
    let (first, second) = (number(first)?, number(second)?);
    match (text.contains('.'), text.contains('/'), text.matches('-').count()) {
        (true, false, 0) => Some(TypedDay::Date { day: first, month: Some(second), year }),
        (false, true, 0) | (false, false, 2) => Some(TypedDay::Slashed { first, second, year }),
        _ => None,
    }
}

/// Decides which number is the month, by the date itself or by the other date of its period.
fn settle(date: TypedDay, other: Option<TypedDay>, text: &str) -> Result<TypedDay, PeriodError> {
    let TypedDay::Slashed { first, second, year } = date else { return Ok(date) };
    let evident = |date: TypedDay| match date {
        TypedDay::Slashed { first, second, .. } if first > 12 || second > 12 => Some(first > 12),
        _ => None,
    };
    let plain = (first == second || first == 0 || second == 0).then_some(true);
    let spelt = |day: u32, month: u32| {
        NaiveDate::from_ymd_opt(2000, month, day)
            .map(|date| date.format("%-d %B").to_string())
            .unwrap_or_default()
    };
    match evident(date).or(plain).or(other.and_then(evident)) {
        Some(true) => Ok(TypedDay::Date { day: first, month: Some(second), year }),
        Some(false) => Ok(TypedDay::Date { day: second, month: Some(first), year }),
        None => Err(PeriodError::Ambiguous {
            text: text.to_owned(),
            day_first: spelt(first, second),
            month_first: spelt(second, first),
        }),
    }
}

/// The day meant; where that is open, the first such from `earliest` on.
fn resolve(
    date: TypedDay,
    today: NaiveDate,
    earliest: NaiveDate,
    text: &str,
) -> Result<NaiveDate, PeriodError> {
    let mut coming = earliest.iter_days().take(366);
    let found = match date {
        TypedDay::FromToday(days) => today.checked_add_days(Days::new(days)),
        TypedDay::Weekday(weekday) => {
            coming.skip(usize::from(text.contains("next"))).find(|date| date.weekday() == weekday)
        }
        TypedDay::Date { day, month: Some(month), year: Some(year) } => {
            NaiveDate::from_ymd_opt(year, month, day)
        }
        TypedDay::Date { day, month, .. } => {
            coming.find(|date| date.day() == day && month.is_none_or(|month| date.month() == month))
        }
        TypedDay::Slashed { .. } => None,
    };
    found.ok_or_else(|| PeriodError::NoSuchDay(text.to_owned()))
}

#[cfg(test)]
mod tests;
