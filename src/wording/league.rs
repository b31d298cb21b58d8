//! Formats, schedules and tie-breaks in words.

use itertools::Itertools;

use crate::language::{Language, Worded, escaped, say};
use crate::league::{
    BrokenPromise, Format, Meeting, ScheduleError, Shortfall, TieBreak, UnknownFormat,
    UnknownTieBreak,
};

impl Worded for Format {
    fn words(&self, lang: &Language) -> String {
        say!(lang, "league-format", format = self.to_string())
    }
}

impl Worded for UnknownFormat {
    fn words(&self, lang: &Language) -> String {
        say!(lang, "league-format-unknown", name = escaped(&self.0))
    }
}

impl Worded for TieBreak {
    fn words(&self, lang: &Language) -> String {
        say!(lang, "league-tie-break", tie_break = self.to_string())
    }
}

impl Worded for UnknownTieBreak {
    fn words(&self, lang: &Language) -> String {
        say!(lang, "league-tie-break-unknown", name = escaped(&self.0))
    }
}

impl Worded for ScheduleError {
    fn words(&self, lang: &Language) -> String {
        match *self {
            Self::TooFew { entrants, least } => say!(lang, "league-too-few", entrants, least),
            Self::TooMany { entrants, most } => say!(lang, "league-too-many", entrants, most),
            Self::Unpaired(entrants) => say!(lang, "league-unpaired", entrants),
        }
    }
}

impl Worded for Shortfall {
    fn words(&self, lang: &Language) -> String {
        let sentence = |BrokenPromise { meeting, times, spread }: &BrokenPromise| {
            let meeting = match meeting {
                Meeting::AsPartners => "partners",
                Meeting::AsOpponents => "opponents",
                Meeting::AtTable => "table",
            };
            let part = |(times, pairs)| say!(lang, "league-spread", times, pairs);
            let pairs: usize = spread.values().sum();
            let spread = lang.list(spread.iter().rev().map(part));
            say!(lang, "league-shortfall", meeting, times, spread, pairs)
        };
        self.0.iter().map(sentence).join(" ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::english;

    #[test]
    fn a_shortfall_counts_the_pairs_for_each_number_of_meetings() {
        let shortfall = crate::league::shortfall(Format::Whist, 4, &[vec![0, 1, 2, 3]]).unwrap();
        assert_eq!(
            shortfall.words(english()),
            "Ideally any two players are partners once; here it is once for 2 and never for 4 of the 6 pairs. \
             Ideally any two players are opponents twice; here it is once for 4 and never for 2 of the 6 pairs."
        );
    }
}
