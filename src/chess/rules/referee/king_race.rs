//! A second way to win, on top of another referee's.

use super::{Admission, NoMoveRuling, Referee};
use crate::chess::rules::safety::Duty;
use crate::chess::rules::{
    BoardResult, Ending, Impossibility, Kind, Man, Move, Position, Rules, Seat, Threat,
};

/// A player also wins when his king reaches a square where his pawns would promote.
pub struct KingRace(pub Box<dyn Referee>);

impl Referee for KingRace {
    fn duty(&self, rules: &Rules, position: &Position, seat: Seat) -> Duty {
        self.0.duty(rules, position, seat)
    }

    fn vet(&self, rules: &Rules, position: &Position, mv: Move) -> Option<Threat> {
        self.0.vet(rules, position, mv)
    }

    fn after_move(
        &self,
        rules: &Rules,
        position: &mut Position,
        mv: Move,
        captured: Option<Man>,
    ) -> Option<BoardResult> {
        self.0.after_move(rules, position, mv, captured).or_else(|| {
            let is_home =
                mv.kind == Kind::King && rules.promotion_squares(position.turn).contains(mv.to);
            is_home.then(|| BoardResult { winners: vec![position.turn], ending: Ending::KingRace })
        })
    }

    fn without_a_move(&self, rules: &Rules, position: &mut Position) -> NoMoveRuling {
        self.0.without_a_move(rules, position)
    }

    /// The turn stays with the winner, so a check that his last move gave is no fault.
    fn admit(&self, rules: &Rules, position: &Position) -> Admission {
        let is_home =
            |&seat: &Seat| !(position.kings(seat) & rules.promotion_squares(seat)).is_empty();
        let winner = [position.turn].into_iter().chain(rules.seats()).find(is_home);
        match (self.0.admit(rules, position), winner) {
            (Ok(None) | Err(Impossibility::CheckIgnored { .. }), Some(winner)) => {
                Ok(Some(BoardResult { winners: vec![winner], ending: Ending::KingRace }))
            }
            (admission, _) => admission,
        }
    }
}
