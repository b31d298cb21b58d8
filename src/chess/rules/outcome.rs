//! How games end on the board.

use serde::{Deserialize, Serialize};

use super::Seat;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardResult {
    /// In seat order; empty for a draw.
    pub winners: Vec<Seat>,
    pub ending: Ending,
}

impl BoardResult {
    pub(super) fn draw(ending: Ending) -> BoardResult {
        BoardResult { winners: Vec::new(), ending }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    Checkmate,
    Stalemate,
    /// One partner is mated and the other stalemated.
    MateAndStalemate,
    KingCaptured,
    KingRace,
    Goal,
    /// A player has lost the last man of some kind.
    LastMan,
    BareKing,
    Checks,
    KingExploded,
    LastPlayerLeft,
    NobodyCanMove,
    TooLittleMaterial,
    ThirdRepetition,
    FifthRepetition,
    FiftyMoves,
    SeventyFiveMoves,
    /// These two are for a game with figures of its own.
    Repetition,
    QuietRounds,
}

impl Ending {
    /// False for the draws that leave moves to be made, which other laws than ours let players play past.
    pub fn is_final(self) -> bool {
        !matches!(
            self,
            Self::TooLittleMaterial
                | Self::FifthRepetition
                | Self::SeventyFiveMoves
                | Self::Repetition
                | Self::QuietRounds
        )
    }
}
