//! King safety and winning: the part of the rules that is not geometry.

mod checkmate;
mod freezing;
mod king_capture;
mod last_king;

use checkmate::Checkmate;
use freezing::Freezing;
use king_capture::KingCapture;
use last_king::LastKing;

use super::safety::Duty;
use super::{
    BoardResult, Ending, Impossibility, Kind, Kings, Man, Move, Position, Rules, Seat, Square,
    Threat,
};

impl Kings {
    pub(super) fn referee(self) -> &'static dyn Referee {
        match self {
            Kings::Mate | Kings::Plain => &Checkmate,
            Kings::Freeze => &Freezing,
            Kings::MateLast => &LastKing,
            Kings::Capture => &KingCapture,
        }
    }
}

pub trait Referee: Send + Sync {
    /// Which kings the seat's moves must leave safe, and which men they may capture.
    fn duty(&self, rules: &Rules, position: &Position, seat: Seat) -> Duty;

    /// A further objection to a safe move of the seat on move. Asked only if its duty says so.
    fn vet(&self, _rules: &Rules, _position: &Position, _mv: Move) -> Option<Threat> {
        None
    }

    /// What follows from a move that has just been made, before the turn passes on.
    fn after_move(
        &self,
        _rules: &Rules,
        _position: &mut Position,
        _captured: Option<Man>,
    ) -> Option<BoardResult> {
        None
    }

    /// What follows when the turn comes to a seat that has no legal move. With no result, it loses the turn.
    fn without_a_move(&self, rules: &Rules, position: &mut Position) -> Option<BoardResult>;

    /// Judges the kings of a set position. Gives the result if the last move ended the game at once.
    fn admit(&self, rules: &Rules, position: &Position) -> Admission;
}

pub type Admission = Result<Option<BoardResult>, Impossibility>;

/// The seats still in the game that lack a king, on the board or in reserve.
fn kingless(rules: &Rules, position: &Position) -> Vec<Seat> {
    let lacks = |king: Man| position.count(king) < rules.full_count(king);
    rules.seats_in_play(position).filter(|&seat| lacks(Man { seat, kind: Kind::KING })).collect()
}

fn missing_king(rules: &Rules, seat: Seat) -> Admission {
    Err(Impossibility::MissingKing(rules.seat_title(seat).into()))
}

fn check_ignored(rules: &Rules, seat: Seat, king: Square) -> Admission {
    let (seat, king) = (rules.seat_title(seat).into(), rules.square_name(king));
    Err(Impossibility::CheckIgnored { seat, king })
}

/// A win for the opponents of a mated seat.
fn mated(rules: &Rules, seat: Seat) -> BoardResult {
    BoardResult { winners: rules.opponents(seat).collect(), ending: Ending::Checkmate }
}
