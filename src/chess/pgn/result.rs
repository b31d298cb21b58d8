//! How a record writes who won.

use super::RecordFlaw;
use crate::chess::rules::{Rules, Seat};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum RecordedResult {
    #[default]
    Unfinished,
    /// The winners; none for a draw.
    Decided(Vec<Seat>),
    BothLost,
    Annulled,
}

/// A result as written, before the game is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WrittenResult {
    Unfinished,
    Draw,
    BothLost,
    /// The place of the 1 among so many figures.
    Win {
        place: usize,
        of: usize,
    },
}

impl WrittenResult {
    pub fn parse(text: &str) -> Option<WrittenResult> {
        let text = text
            .replace(['\u{2013}', '\u{2014}', '\u{2212}', ':'], "-")
            .replace('½', "1/2")
            .replace(' ', "");
        let figures: Vec<&str> = text.split('-').collect();
        match figures[..] {
            ["*"] => Some(WrittenResult::Unfinished),
            ["0", "0"] => Some(WrittenResult::BothLost),
            ["1/2"] | ["1/2", "1/2"] | ["0.5", "0.5"] => Some(WrittenResult::Draw),
            [_, _] | [_, _, _] | [_, _, _, _]
                if figures.iter().filter(|&&figure| figure != "0").eq([&"1"]) =>
            {
                Some(WrittenResult::Win {
                    place: figures.iter().position(|&figure| figure == "1")?,
                    of: figures.len(),
                })
            }
            _ => None,
        }
    }

    /// A tag can also give a forfeit, in signs that among the moves would judge the position.
    pub fn from_tag(text: &str) -> Option<WrittenResult> {
        Self::parse(match text.replace(['/', ':', ' '], "").as_str() {
            "+-" | "+--" => "1-0",
            "-+" | "--+" => "0-1",
            _ => text,
        })
    }

    pub fn of(self, rules: &Rules) -> Result<RecordedResult, RecordFlaw> {
        match self {
            WrittenResult::Unfinished => Ok(RecordedResult::Unfinished),
            WrittenResult::Draw => Ok(RecordedResult::Decided(Vec::new())),
            WrittenResult::BothLost => Ok(RecordedResult::BothLost),
            WrittenResult::Win { place, of } if of == rules.sides() => {
                let has_won = |&seat: &Seat| !rules.are_opponents(seat, Seat::new(place));
                Ok(RecordedResult::Decided(rules.seats().filter(has_won).collect()))
            }
            WrittenResult::Win { .. } => {
                let example = written(rules, &RecordedResult::Decided(vec![Seat::new(1)]));
                Err(RecordFlaw::ResultMisfit { example })
            }
        }
    }
}

/// The standard has no result for a game that was annulled, or that both sides lost.
pub fn written(rules: &Rules, result: &RecordedResult) -> String {
    let RecordedResult::Decided(winners) = result else { return "*".into() };
    match winners.as_slice() {
        [] => "1/2-1/2".into(),
        [winner, ..] => {
            let figure =
                |place| if rules.are_opponents(*winner, Seat::new(place)) { "0" } else { "1" };
            (0..rules.sides()).map(figure).collect::<Vec<_>>().join("-")
        }
    }
}
