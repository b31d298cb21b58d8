//! How a record writes who won.

use super::RecordFlaw;
use crate::chess::rules::{Game, Seat};

/// A result as written, before the game is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Unfinished,
    Draw,
    /// The place of the 1 among so many figures.
    Win {
        place: usize,
        of: usize,
    },
}

impl Verdict {
    pub fn parse(text: &str) -> Option<Verdict> {
        let text = text
            .replace(['\u{2013}', '\u{2014}', '\u{2212}', ':'], "-")
            .replace('½', "1/2")
            .replace(' ', "");
        let figures: Vec<&str> = text.split('-').collect();
        match figures[..] {
            ["*"] => Some(Verdict::Unfinished),
            ["1/2"] | ["1/2", "1/2"] | ["0.5", "0.5"] => Some(Verdict::Draw),
            [_, _] | [_, _, _, _] if figures.iter().filter(|&&figure| figure != "0").eq([&"1"]) => {
                Some(Verdict::Win {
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
            Verdict::Unfinished => Ok(None),
            Verdict::Draw => Ok(Some(Vec::new())),
            Verdict::Win { place, of } if of == sides(game) => Ok(Some(
                game.seats()
                    .into_iter()
                    .filter(|&seat| !game.are_opponents(seat, Seat::new(place)))
                    .collect(),
            )),
            Verdict::Win { .. } => {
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
