//! The dates of old games, which are often known only in part.

use std::fmt;

use chrono::NaiveDate;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PartialDate {
    /// The first day that it can mean.
    pub earliest: NaiveDate,
    /// How many of year, month and day are known.
    known: usize,
}

impl PartialDate {
    /// Of a date that does not start with its year only the year is taken, as day and month could be either way round.
    pub fn parse(text: &str) -> Option<Self> {
        let parts: Vec<&str> = text.split(['.', '-', '/', ' ', ',']).collect();
        let is_year = |part: &&str| part.len() == 4 && part.bytes().all(|c| c.is_ascii_digit());
        let at = parts.iter().position(is_year)?;
        let year = parts.get(at)?.parse().ok().filter(|&year| year > 0)?;
        let number =
            |index| parts.get(index).filter(|_| at == 0).and_then(|it: &&str| it.parse().ok());
        let (month, day) = (number(1).unwrap_or(0), number(2).unwrap_or(0));
        [(3, month, day), (2, month, 1), (1, 1, 1)].into_iter().find_map(|(known, month, day)| {
            Some(Self { earliest: NaiveDate::from_ymd_opt(year, month, day)?, known })
        })
    }
}

/// `1998-03-14`, `1998-03` or `1998`.
impl fmt::Display for PartialDate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let whole = self.earliest.to_string();
        f.write_str(&whole.split('-').take(self.known).collect::<Vec<_>>().join("-"))
    }
}
