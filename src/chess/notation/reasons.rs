//! Why a move that could be read cannot be played, in chess terms.

use super::pattern::{Form, Pattern};
use super::{CheckedKing, Hindrance, Illegality, ManOn, Misread, MoveAim, Movers, long};
use crate::chess::rules::{
    Kind, Man, Move, Objection, Position, Rules, Seat, Square, Squares, State, Threat,
};

/// More moves than this, of several men, would bury the reason.
const MOST_LISTED: usize = 24;

struct Diagnosis {
    reason: Illegality,
    /// The men whose legal moves are worth listing.
    men: Squares,
    /// Of several readings, the one that came nearest to a legal move is explained.
    nearness: Nearness,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Nearness {
    NoSuchMan,
    OutOfReach,
    Hindered,
    Possible,
}

/// The reason, and then the legal moves of the man concerned. `None` if there are no patterns.
pub fn why_not(rules: &Rules, state: &State, patterns: &[Pattern]) -> Option<Misread> {
    let legal = &state.legal(rules);
    let turn = RefusedTurn { rules, state, position: state.position(), legal };
    if turn.position.placements_left(turn.position.turn()) > 0 {
        let pattern = patterns
            .iter()
            .min_by_key(|pattern| pattern.kind.is_none_or(|kind| kind == Kind::PAWN))?;
        let of_that_kind: Vec<Move> =
            legal.iter().copied().filter(|mv| Some(mv.kind()) == pattern.kind).collect();
        let choices =
            listed(rules, state, if of_that_kind.is_empty() { legal } else { &of_that_kind });
        let reason = turn.placement(pattern)?;
        return Some(Misread::Illegal(reason.into(), Some((Movers::Reserve, choices))));
    }
    let diagnoses = patterns.iter().filter_map(|pattern| turn.diagnose(pattern));
    let nearest = diagnoses.max_by_key(|diagnosis| diagnosis.nearness)?;
    let choices = turn.choices(&nearest);
    Some(Misread::Illegal(nearest.reason.into(), choices))
}

/// Legal moves in long algebraic, in the order in which a player is shown them.
pub fn listed(rules: &Rules, state: &State, moves: &[Move]) -> Vec<String> {
    let mut moves = moves.to_vec();
    moves.sort_by_key(|mv| (mv.kind(), mv.from(), mv.to().column(), mv.to().row()));
    moves.iter().map(|&mv| long(rules, state, mv)).collect()
}

pub struct RefusedTurn<'a> {
    pub rules: &'a Rules,
    state: &'a State,
    pub position: &'a Position,
    legal: &'a [Move],
}

impl RefusedTurn<'_> {
    fn choices(&self, diagnosis: &Diagnosis) -> Option<(Movers, Vec<String>)> {
        let men = diagnosis.men;
        let mut moves = self.legal.to_vec();
        moves.retain(|mv| mv.from().is_some_and(|from| men.contains(from)));
        let man = men.iter().find_map(|square| self.man_on(square))?;
        let movers = match men.len() {
            1 if matches!(diagnosis.reason, Illegality::OutOfReach(..)) => Movers::Same(man.kind),
            1 => Movers::One(man),
            _ if moves.len() > MOST_LISTED => {
                moves.truncate(MOST_LISTED);
                Movers::Many(man.kind)
            }
            _ => Movers::Several(man.kind),
        };
        Some((movers, listed(self.rules, self.state, &moves)))
    }

    fn placement(&self, pattern: &Pattern) -> Option<Illegality> {
        let (seat, to) = (self.position.turn(), pattern.to.and_then(|it| it.single()));
        let home = self.rules.home(seat);
        // A bare square is read as a pawn's move, and names no man to place.
        let is_named = |&kind: &Kind| kind != Kind::PAWN || pattern.form == Form::Placement;
        let Some(kind) = pattern.kind.filter(|it| is_named(it) && pattern.from.is_none()) else {
            return Some(Illegality::MustPlace);
        };
        Some(match to {
            _ if self.position.in_reserve(seat, kind) == 0 => Illegality::NotInReserve(kind),
            Some(to) if !home.contains(to) => Illegality::OutsideHome(
                home.iter().map(|square| self.rules.square_name(square)).collect(),
            ),
            Some(to) if self.position.man_at(to).is_some() => {
                self.hindered_by(to, Hindrance::FillsHomeSquare)?
            }
            Some(_) if kind != Kind::KING && !self.legal.iter().any(|mv| mv.kind() == kind) => {
                Illegality::MustPlaceKing
            }
            _ => Illegality::MustPlace,
        })
    }

    fn drop(&self, pattern: &Pattern) -> Option<Illegality> {
        let (kind, to) = (pattern.kind?, pattern.to.and_then(|it| it.single())?);
        if self.position.in_reserve(self.position.turn(), kind) == 0 {
            return Some(Illegality::NotInReserve(kind));
        }
        let traces = |&mv: &Move| pattern.traces(self.rules, self.position, mv);
        match self.rules.candidates(self.position).into_iter().find(traces) {
            Some(mv) => self.objection(mv, self.rules.objection(self.position, mv)?),
            None => self
                .hindered_by(to, Hindrance::FillsHomeSquare)
                .or(Some(Illegality::OutOfBounds(kind, self.rules.square_name(to)))),
        }
    }

    fn objection(&self, mv: Move, objection: Objection) -> Option<Illegality> {
        Some(match objection {
            Objection::Check(threat) => self.unsafe_move(mv, threat)?,
            Objection::MustCapture => {
                Illegality::MustCapture(listed(self.rules, self.state, self.legal))
            }
            Objection::GivesCheck => Illegality::GivesCheck,
            Objection::ExplodesOwnKing => Illegality::ExplodesOwnKing,
        })
    }

    fn diagnose(&self, pattern: &Pattern) -> Option<Diagnosis> {
        let (rules, position, seat) = (self.rules, self.position, self.position.turn());
        let of_kind = |kind| position.squares_of(Man { seat, kind });
        let own = pattern.kind.map_or(position.army(seat), of_kind);
        let men =
            if matches!(pattern.form, Form::Castling(_)) { position.kings(seat) } else { own };
        let men = pattern.from.map_or(men, |from| from & men);
        if pattern.form == Form::Placement {
            let reason = if rules.laws().drops {
                self.drop(pattern)?
            } else if rules.home(seat).is_empty() {
                Illegality::NoPlacing
            } else {
                Illegality::PlacingOver
            };
            let men = Squares::default();
            return Some(Diagnosis { reason, men, nearness: Nearness::NoSuchMan });
        }
        if men.is_empty() && pattern.form == Form::Any {
            let named = pattern.from.and_then(|it| it.single());
            let standing = Squares::from_iter(named) & position.army(seat);
            let men = if standing.is_empty() && pattern.kind.is_some() { own } else { standing };
            let reason = self.no_such_man(pattern, named, !men.is_empty());
            return Some(Diagnosis { reason, men, nearness: Nearness::NoSuchMan });
        }
        let traced = rules
            .candidates(position)
            .into_iter()
            .filter(|&mv| pattern.traces(rules, position, mv));
        let nearest = traced.min_by_key(|&mv| {
            (
                mv.from().is_none(),
                !pattern.agrees_on_capture(position, mv),
                !self.legal.contains(&mv),
            )
        });
        if let Some(mv) = nearest {
            let reason = match rules.objection(position, mv) {
                Some(objection) => self.objection(mv, objection)?,
                None => self.miswritten(pattern, mv)?,
            };
            // A reason that lists the captures needs no other list.
            let from = mv.from().filter(|_| !matches!(reason, Illegality::MustCapture(_)));
            let men = Squares::from_iter(from);
            return Some(Diagnosis { reason, men, nearness: Nearness::Possible });
        }
        let (reason, men, nearness) = match self.obstacle(pattern, men) {
            Some((reason, from)) => (reason, Squares::from_iter(from), Nearness::Hindered),
            None => (self.out_of_reach(pattern, men), men, Nearness::OutOfReach),
        };
        Some(Diagnosis { reason, men, nearness })
    }

    fn no_such_man(
        &self,
        pattern: &Pattern,
        named: Option<Square>,
        has_others: bool,
    ) -> Illegality {
        match named.map(|square| (square, self.man_on(square))) {
            Some((square, None)) => {
                Illegality::NoManOn(pattern.kind, self.rules.square_name(square))
            }
            Some((_, Some(man))) if man.owner.is_none() => {
                Illegality::Man(man, Hindrance::IsNotA(pattern.kind))
            }
            Some((_, Some(man))) => {
                let mover = self.rules.seat_title(self.position.turn());
                Illegality::Man(man, Hindrance::IsNotOf(mover.into()))
            }
            None if has_others => Illegality::NoManThere(pattern.kind),
            None => Illegality::NoManLeft(pattern.kind),
        }
    }

    fn out_of_reach(&self, pattern: &Pattern, men: Squares) -> Illegality {
        let the_man = |squares: Squares| self.man_on(squares.single()?);
        let to = pattern.to.and_then(|it| it.single()).map(|to| self.rules.square_name(to));
        let aim = match (to, pattern.victims) {
            (Some(to), _) if pattern.captures == Some(true) => MoveAim::CaptureOn(to),
            (Some(to), _) => MoveAim::MoveTo(to),
            (None, Some(victims)) => {
                the_man(victims).map_or(MoveAim::TakeOneOfSeveral, MoveAim::Take)
            }
            (None, None) => MoveAim::MoveToOneOfSeveral,
        };
        let Some(man) = the_man(men) else { return Illegality::NoneInReach(pattern.kind, aim) };
        let way = self.rules.way(self.position.turn(), man.kind);
        Illegality::OutOfReach(man, way, aim)
    }

    fn unsafe_move(&self, mv: Move, Threat { king, attacker }: Threat) -> Option<Illegality> {
        let (rules, position) = (self.rules, self.position);
        let stood_on = if king == mv.lands() { mv.from().unwrap_or(king) } else { king };
        let seat = position.man_at(stood_on).map_or(position.turn(), |man| man.seat);
        let checked = CheckedKing {
            owner: self.owner(seat),
            square: (position.kings(seat).len() > 1).then(|| rules.square_name(stood_on)),
        };
        let hindrance = if position.is_frozen(position.man_at(attacker)?.seat) {
            Hindrance::WouldBeReleased(checked)
        } else if rules.laws().forbids_facing_kings && position.man_at(attacker)?.kind == Kind::KING
        {
            Hindrance::WouldBeFaced
        } else if king == mv.lands() {
            Hindrance::WouldCheckOn(rules.square_name(king))
        } else if rules.attacks(position, attacker, king) {
            Hindrance::StillChecks(checked)
        } else {
            Hindrance::WouldBeUncovered(checked)
        };
        self.hindered_by(attacker, hindrance)
    }

    /// The man can go there, but the text was wrong about a capture or a promotion.
    fn miswritten(&self, pattern: &Pattern, mv: Move) -> Option<Illegality> {
        let to = self.rules.square_name(mv.to());
        let promotion = &self.rules.powers(self.position.mover(mv)).promotion;
        Some(match (pattern.agrees_on_capture(self.position, mv), pattern.promotion) {
            (false, _) if pattern.captures == Some(true) => Illegality::NothingToTake(to),
            (false, _) => self.hindered_by(mv.strikes(), Hindrance::WouldBeTaken)?,
            _ if !self.rules.is_pawn(mv.kind()) && promotion.to.is_empty() => {
                Illegality::OnlyPawnsPromote
            }
            _ if promotion.to.is_empty() => Illegality::NoPromotion,
            _ if !promotion.on.contains(mv.to()) => Illegality::NoPromotionOn(to),
            (_, Some(kind)) if promotion.is_from_reserve && promotion.to.contains(&kind) => {
                Illegality::PromotionNotInReserve(kind)
            }
            (_, kind) => Illegality::NoPromotionTo(kind.unwrap_or(Kind::PAWN)),
        })
    }

    /// `None` if the square is empty.
    pub fn hindered_by(&self, square: Square, hindrance: Hindrance) -> Option<Illegality> {
        Some(Illegality::Man(self.man_on(square)?, hindrance))
    }

    fn man_on(&self, square: Square) -> Option<ManOn> {
        let Man { seat, kind } = self.position.man_at(square)?;
        Some(ManOn { owner: self.owner(seat), kind, square: self.rules.square_name(square) })
    }

    fn owner(&self, seat: Seat) -> Option<String> {
        (seat != self.position.turn()).then(|| self.rules.seat_title(seat).into())
    }
}
