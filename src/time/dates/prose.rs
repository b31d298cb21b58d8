//! Finding a period among other words. It counts only if no word that speaks of days is left over.

use std::ops::Range;

use chrono::NaiveDate;

use super::{TypedDay, day, length, month, period, speaks_of_days, tokens, written};

const MOST_WORDS: usize = 12;
/// These say roughly when, or for how long. Beside a period with a month's name they add nothing.
const ROUGH: &str = "days week weeks fortnight weekend month months year end middle beginning \
                     easter christmas summer soon later";

pub struct ProsePeriod {
    pub first: NaiveDate,
    pub last: NaiveDate,
    /// It names a month, and has more than one day.
    pub is_dated: bool,
}

/// The first day may stand apart from the rest, as in "From Monday I am away for a week".
pub fn period_among(words: &[String], today: NaiveDate) -> Option<ProsePeriod> {
    let words: Vec<String> = words.iter().map(|word| word.to_lowercase()).collect();
    let text = |run: &Range<usize>| {
        words[run.clone()].join(" ").trim_matches(|c: char| !c.is_alphanumeric()).to_owned()
    };
    // "In two weeks" says when it begins, and not how long it lasts.
    let is_distance = |run: &Range<usize>| {
        words[..run.start].last().is_some_and(|it| it == "in") && length(&text(run)).is_some()
    };
    let counts = (1..=MOST_WORDS.min(words.len())).rev();
    let runs = counts.flat_map(|count| (0..=words.len() - count).map(move |at| at..at + count));
    let runs: Vec<_> = runs.filter(|run| speaks_of_days(&text(run)) && !is_distance(run)).collect();
    let periods = runs.iter().filter_map(|run| Some((run, period(&text(run), today).ok()?)));
    let periods: Vec<_> = periods.collect();

    let whole = periods.iter().map(|&(run, days)| (vec![run], days));
    let parted = periods.iter().find(|(_, days)| days.0 == today).and_then(|&(end, _)| {
        runs.iter().find_map(|start| {
            let first = match &*words[start.start] {
                "from" | "starting" => text(&(start.start + 1..start.end)),
                // Further on, it is more likely the day of his return.
                "on" | "next" | "this" | "tomorrow" if start.end <= end.start => text(start),
                _ => return None,
            };
            day(&first, today).ok()?;
            Some((vec![start, end], period(&format!("from {first} {}", text(end)), today).ok()?))
        })
    });
    parted.into_iter().chain(whole).find_map(|(used, (first, last))| {
        let (used, rest): (Vec<_>, Vec<_>) =
            words.iter().zip(0..).partition(|(_, at)| used.iter().any(|run| run.contains(at)));
        let is_dated = first < last && used.iter().any(|(word, _)| has(word, is_month));
        let is_rough = |word: &str| !is_dated && ROUGH.split(' ').any(|it| it == word);
        let is_left_over = |word: &str| names_a_day(word) || has(word, is_rough);
        let is_whole = !rest.iter().any(|(word, _)| is_left_over(word));
        is_whole.then_some(ProsePeriod { first, last, is_dated })
    })
}

fn has(word: &str, test: impl Fn(&str) -> bool) -> bool {
    tokens(word).into_iter().any(test)
}

fn is_month(word: &str) -> bool {
    month(word).is_some()
}

/// Some names of days and months are everyday words too, and a bare number may be anything.
fn names_a_day(word: &str) -> bool {
    match (&tokens(word)[..], written(word)) {
        (["may" | "sat" | "sun" | "today" | "now"], _) | ([_], Some(TypedDay::Date { .. })) => {
            false
        }
        (_, day) => day.is_some() || has(word, is_month),
    }
}
