//! Play without check.

use super::{Admission, Referee, kingless, missing_king};
use crate::chess::rules::safety::Duty;
use crate::chess::rules::{BoardResult, Ending, Kind, Man, Position, Rules, Seat, Worth};

/// The first player to capture any king wins, with his partner if he has one. A player with no move loses the turn.
pub struct KingCapture;

impl Referee for KingCapture {
    fn duty(&self, rules: &Rules, position: &Position, seat: Seat) -> Duty {
        Duty { guards: [None; 2], prey: rules.enemies(position, seat), vetted: false }
    }

    fn after_move(
        &self,
        rules: &Rules,
        position: &mut Position,
        captured: Option<Man>,
    ) -> Option<BoardResult> {
        (captured?.kind == Kind::KING)
            .then(|| rules.result(position.turn, Worth::Win, position.turn, Ending::KingCaptured))
    }

    fn without_a_move(&self, _: &Rules, _: &mut Position) -> Option<BoardResult> {
        None
    }

    /// The turn stays with whoever captured a king.
    fn admit(&self, rules: &Rules, position: &Position) -> Admission {
        let winner = position.turn;
        match kingless(rules, position)[..] {
            [] => Ok(None),
            [loser] if rules.are_opponents(loser, winner) && !position.has_left(winner) => {
                Ok(Some(rules.result(winner, Worth::Win, winner, Ending::KingCaptured)))
            }
            [seat, ..] => missing_king(rules, seat),
        }
    }
}
