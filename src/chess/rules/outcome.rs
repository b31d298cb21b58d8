//! How games end on the board.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Seat;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// In seat order; empty for a draw.
    pub winners: Vec<Seat>,
    pub ending: Ending,
}

impl Outcome {
    pub(super) fn draw(ending: Ending) -> Outcome {
        Outcome { winners: Vec::new(), ending }
    }
}

/// Displays as a phrase that can follow "won by" or "drawn by".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    Checkmate,
    Stalemate,
    /// One partner is mated and the other stalemated.
    MateAndStalemate,
    KingCaptured,
    KingRace,
    LastPlayerLeft,
    NobodyCanMove,
    TooLittleMaterial,
    ThirdRepetition,
    FifthRepetition,
    FiftyMoves,
    SeventyFiveMoves,
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Ending::Checkmate => "checkmate",
            Ending::Stalemate => "stalemate",
            Ending::MateAndStalemate => "one partner's checkmate and the other's stalemate",
            Ending::KingCaptured => "the capture of a king",
            Ending::KingRace => "a king reaching the far edge",
            Ending::LastPlayerLeft => "the withdrawal of every other player",
            Ending::NobodyCanMove => "a round in which nobody could move",
            Ending::TooLittleMaterial => "too little material",
            Ending::ThirdRepetition => "the third repetition",
            Ending::FifthRepetition => "the fifth repetition",
            Ending::FiftyMoves => "the 50-move rule",
            Ending::SeventyFiveMoves => "the 75-move rule",
        })
    }
}
