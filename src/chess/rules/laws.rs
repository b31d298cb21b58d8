//! What a game's file can say about captures and winning.

use super::Kind;

#[derive(Clone, Debug, Default)]
pub struct Laws {
    pub kings: Kings,
    /// What it is worth to the player who cannot move.
    pub checkmate: Worth,
    pub stalemate: Worth,
    pub must_capture: bool,
    /// A capture also removes the capturer, and every man but the pawns around the square.
    pub explosions: bool,
    pub drops: bool,
    pub captures_to_hand: bool,
    /// A promoted man goes to the hand as what he has become.
    pub promotions_last: bool,
    pub forbids_check: bool,
    pub forbids_facing_kings: bool,
    /// How many checks win, or 0.
    pub checks: u8,
    /// The kinds that win by reaching their army's goal.
    pub racers: Vec<Kind>,
    /// The second player draws if he reaches his goal straight after the first.
    pub race_has_reply: bool,
    /// What it is worth to lose the last man of any one of these sets of kinds.
    pub last_of: Vec<(Vec<Kind>, Worth)>,
    pub bare_king_loses: bool,
    /// After how many quiet rounds, and at which repetition, a draw can be claimed; 0 for never.
    pub quiet_rounds: usize,
    pub repetitions: usize,
    /// That repetition is no draw, but a matter for the arbiter.
    pub arbiter_judges_repetition: bool,
}

/// Which referee looks after the kings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kings {
    #[default]
    Mate,
    Freeze,
    MateLast,
    Capture,
    /// The king is a man like any other.
    Plain,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Worth {
    Loss,
    #[default]
    Draw,
    Win,
}
