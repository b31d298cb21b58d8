//! How a record writes who won.

use super::RecordFlaw;
use crate::chess::rules::{Game, Seat};

/// A result as written, before the game is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WrittenResult {
    Unfinished,
    Draw,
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
            ["1/2"] | ["1/2", "1/2"] | ["0.5", "0.5"] => Some(WrittenResult::Draw),
            [_, _] | [_, _, _, _] if figures.iter().filter(|&&figure| figure != "0").eq([&"1"]) => {
                Some(WrittenResult::Win {
                    place: figures.iter().position(|&figure| figure == "1")?,
                    of: figures.len(),
                })
            }
            _ => None,
        }
    }

    /// `None` if unfinished, and empty for a draw.
    pub fn winners(self, game: &Game) -> Result<Option<Vec<Seat>>, RecordFlaw> {
        match self {
            WrittenResult::Unfinished => Ok(None),
            WrittenResult::Draw => Ok(Some(Vec::new())),
            WrittenResult::Win { place, of } if of == sides(game) => Ok(Some(
                game.seats()
                    .into_iter()
                    .filter(|&seat| !game.are_opponents(seat, Seat::new(place)))
                    .collect(),
            )),
            WrittenResult::Win { .. } => {
                Err(RecordFlaw::ResultMisfit { example: written(game, Some(&[Seat::new(1)])) })
            }
        }
    }
}

pub fn written(game: &Game, winners: Option<&[Seat]>) -> String {
    match winners {
        None => "*".into(),
        Some([]) => "1/2-1/2".into(),
        Some([winner, ..]) => {
            let figure =
                |place| if game.are_opponents(*winner, Seat::new(place)) { "0" } else { "1" };
            (0..sides(game)).map(figure).collect::<Vec<_>>().join("-")
        }
    }
}

/// The first seats are each on a different side.
fn sides(game: &Game) -> usize {
    if game.plays_on_without_a_seat() { game.seat_count() } else { 2 }
}
