use chrono::NaiveDate;

use super::{PeriodError, day, period, period_among, speaks_of_days};

/// A Wednesday.
fn today() -> NaiveDate {
    "2027-07-14".parse().unwrap()
}

#[test]
fn periods_are_read_as_people_type_them() {
    for (text, expected) in [
        ("3 Aug to 17 Aug", "2027-08-03 2027-08-17"),
        ("3-17 August", "2027-08-03 2027-08-17"),
        ("Aug 3–17", "2027-08-03 2027-08-17"),
        ("Aug 3rd - Aug 17th 2027", "2027-08-03 2027-08-17"),
        ("from Tuesday the 3rd of August until Tue 17 Aug", "2027-08-03 2027-08-17"),
        ("2027-08-03 to 2027-08-17", "2027-08-03 2027-08-17"),
        ("2027-08-03 - 2027-08-17", "2027-08-03 2027-08-17"),
        ("3.8. to 17.8.", "2027-08-03 2027-08-17"),
        ("3.8.-17.8.27", "2027-08-03 2027-08-17"),
        ("3/8 to 17/8", "2027-08-03 2027-08-17"),
        ("8/3-8/17", "2027-08-03 2027-08-17"),
        ("25/12 to 30/12", "2027-12-25 2027-12-30"),
        ("28 Dec to 3 Jan", "2027-12-28 2028-01-03"),
        ("28 Dec to 3 Jan 2029", "2028-12-28 2029-01-03"),
        ("1 March to 5 March", "2028-03-01 2028-03-05"),
        ("until Friday", "2027-07-14 2027-07-16"),
        ("tomorrow to Monday", "2027-07-15 2027-07-19"),
        ("Fri-Mon", "2027-07-16 2027-07-19"),
        ("10 days", "2027-07-14 2027-07-23"),
        ("for a week", "2027-07-14 2027-07-20"),
        ("2 weeks from 3 Aug", "2027-08-03 2027-08-16"),
        ("3 Aug for two days", "2027-08-03 2027-08-04"),
        ("3 Aug", "2027-08-03 2027-08-03"),
    ] {
        assert_eq!(
            period(text, today()).map(|(first, last)| format!("{first} {last}")).as_deref(),
            Ok(expected),
            "{text}"
        );
        assert!(speaks_of_days(text), "{text}");
    }
}

#[test]
fn an_ambiguous_date_is_asked_about() {
    let (text, day_first, month_first) = ("3/4".into(), "3 April".into(), "4 March".into());
    assert_eq!(
        period("3/4 to 5/4", today()),
        Err(PeriodError::Ambiguous { text, day_first, month_first })
    );
    assert!(matches!(day("3/4/2028", today()), Err(PeriodError::Ambiguous { .. })));
    assert_eq!(day("4/4", today()).unwrap().to_string(), "2028-04-04");
}

#[test]
fn impossible_periods_are_refused_with_the_cause() {
    assert_eq!(period("17 Aug to 3 Aug", today()), Err(PeriodError::Backwards));
    assert_eq!(period("until 2020-01-01", today()), Err(PeriodError::Backwards));
    assert_eq!(period("3 Sep to 31 Sep", today()), Err(PeriodError::NoSuchDay("31 sep".into())));
    for text in ["", "soon", "0 days", "10", "from 3 Aug", "4000000000 days", "3-17"] {
        assert!(matches!(period(text, today()), Err(PeriodError::Unreadable(_))), "{text}");
    }
}

#[test]
fn a_period_that_has_just_begun_is_this_years() {
    let read = |text, today: &str| {
        let (first, last) = super::period_begun(text, today.parse().unwrap()).unwrap();
        format!("{first} {last}")
    };
    assert_eq!(read("24 Dec to 2 Jan", "2026-12-25"), "2026-12-24 2027-01-02");
    assert_eq!(read("24 Dec to 6 Jan", "2027-01-02"), "2026-12-24 2027-01-06");
    assert_eq!(read("24 Dec to 2 Jan", "2026-11-01"), "2026-12-24 2027-01-02");
    assert_eq!(read("1 Aug to 9 Aug", "2026-12-25"), "2027-08-01 2027-08-09");
    assert_eq!(read("today to 2 Jan", "2026-12-25"), "2026-12-25 2027-01-02");
    assert_eq!(read("24 Dec to tomorrow", "2026-12-25"), "2026-12-24 2026-12-26");
}

#[test]
fn a_period_is_found_among_words_only_if_it_uses_all_that_speak_of_days() {
    for (text, expected) in [
        ("From Friday I am away for three weeks", "2027-07-16 2027-08-05"),
        ("On 3 August we go abroad for a week.", "2027-08-03 2027-08-09"),
        ("I am off for two weeks, starting tomorrow", "2027-07-15 2027-07-28"),
        ("From 3 August I am in hospital until 9 August", "2027-08-03 2027-08-09"),
        ("Away from today until Friday", "2027-07-14 2027-07-16"),
        ("Away until 2 weeks", "2027-07-14 2027-07-27"),
        ("I am away next week", "2027-07-19 2027-07-25"),
        ("From next week I am away for ten days", "2027-07-19 2027-07-28"),
        ("May I have a week in the sun, 3 to 9 August?", "2027-08-03 2027-08-09"),
        ("I am away until the end of next week", ""),
        ("I am away this week and next week", ""),
        ("I am away next week from Wednesday to Friday", ""),
        ("I am away for a week in August", ""),
        ("I am away for a week at Christmas", ""),
        ("I am away for a week, the 20th onwards", ""),
        ("I am away in two weeks", ""),
        ("I am away 3 to 5 August and 10 to 12 September", ""),
    ] {
        let words: Vec<String> = text.split(' ').map(Into::into).collect();
        let found = period_among(&words, today()).map(|it| format!("{} {}", it.first, it.last));
        assert_eq!(found.unwrap_or_default(), expected, "{text}");
    }
}
