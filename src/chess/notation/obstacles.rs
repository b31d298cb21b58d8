//! What stops a man from reaching a square, king safety apart.

use super::pattern::{Form, Pattern};
use super::reasons::RefusedTurn;
use super::{Hindrance, Illegality};
use crate::chess::rules::{Castle, Kind, Man, Passage, Ray, Seat, Square, Squares};

/// The reason, and where the hindered man stands.
type Obstacle = (Illegality, Option<Square>);

impl RefusedTurn<'_> {
    /// What hinders one of `men` from making the move. `None` if none of them moves that way at all.
    pub fn obstacle(&self, pattern: &Pattern, men: Squares) -> Option<Obstacle> {
        if let Some(obstacle) = self.castling(pattern, men) {
            return Some(obstacle);
        }
        let targets = pattern.to.or(pattern.victims)?;
        let journeys = || men.iter().flat_map(|from| targets.iter().map(move |to| (from, to)));
        let first = |hindrance: &dyn Fn(Square, Square) -> Option<Illegality>| {
            journeys().find_map(|(from, to)| Some((hindrance(from, to)?, Some(from))))
        };
        // `e4` is no attempt at a capture by a pawn on d3, nor `PxP` at a step.
        let captures = pattern.captures.filter(|_| men.len() > 1);
        first(&|from, to| self.occupant(to).filter(|_| self.rules.attacks(self.position, from, to)))
            .or_else(|| first(&|from, to| self.pawn_rule(from, to, captures)))
            .or_else(|| first(&|from, to| self.blocker(from, to).filter(|_| targets.len() <= 2)))
    }

    /// Why the man on a square cannot be taken.
    fn occupant(&self, square: Square) -> Option<Illegality> {
        let (rules, position) = (self.rules, self.position);
        let (man, mover) = (position.man_at(square)?, position.turn());
        let hindrance = if man.seat == mover {
            Hindrance::IsOwn
        } else if !rules.are_opponents(mover, man.seat) {
            Hindrance::IsPartners
        } else if position.is_frozen(man.seat) {
            Hindrance::IsFrozen { is_mated: rules.in_check(position, man.seat) }
        } else {
            rules.is_royal(man.kind).then_some(Hindrance::IsKing)?
        };
        self.hindered_by(square, hindrance)
    }

    /// The man that stands in the line from one square to another.
    fn blocker(&self, from: Square, to: Square) -> Option<Illegality> {
        let (rules, position) = (self.rules, self.position);
        let man = position.man_at(from)?;
        let line = rules.rays(man, from).iter().find(|ray| ray.squares(from).any(|it| it == to))?;
        if !rules.powers(man).within.contains(to) {
            return Some(Illegality::OutOfBounds(man.kind, rules.square_name(to)));
        }
        let mut way = line.legs(from).chain(line.squares(from).take_while(|&square| square != to));
        match line.passage {
            Passage::Hop => Some(Illegality::NoHurdle(man.kind)),
            _ => way.find_map(|square| self.hindered_by(square, Hindrance::InTheWay)),
        }
    }

    /// The ways in which an ordinary pawn, or any man that moves and captures differently, is easily mistaken.
    fn pawn_rule(&self, from: Square, to: Square, captures: Option<bool>) -> Option<Illegality> {
        let (rules, position) = (self.rules, self.position);
        let man = position.man_at(from)?;
        let reached = rules.bearing(position, from).find(|it| it.2 == to);
        let could_hop_onto = |ray: &Ray| {
            ray.passage == Passage::Hop && ray.captures > 0 && ray.squares(from).any(|it| it == to)
        };
        match (reached, position.man_at(to)) {
            (Some((ray, leaps, _)), None) if leaps > ray.moves && captures != Some(false) => {
                Some(Illegality::OnlyByCapture {
                    kind: man.kind,
                    square: rules.square_name(to),
                    missed_en_passant: self.stands_beyond(man, to),
                })
            }
            (Some(_), Some(_)) if rules.rays(man, from).iter().any(could_hop_onto) => {
                Some(Illegality::NoHurdle(man.kind))
            }
            (Some((ray, leaps, _)), Some(_)) if leaps > ray.captures && captures != Some(true) => {
                self.hindered_by(to, Hindrance::InTheWayOf(man.kind))
            }
            (None, _) if captures != Some(true) => self.too_far(man, from, to),
            _ => None,
        }
    }

    /// Whether an enemy pawn stands where it would after passing over the square.
    fn stands_beyond(&self, man: Man, square: Square) -> bool {
        let (rules, position) = (self.rules, self.position);
        let has_passed = |seat| {
            let (board, side) = (rules.board(), rules.side(seat));
            let could_have = (2..=self.long_step(seat)).contains(&side.view(board, square).1);
            let beyond = board.leap(square, side.forward()).and_then(|it| position.man_at(it));
            could_have && beyond == Some(Man { seat, kind: Kind::PAWN })
        };
        let mut prey = rules.opponents(man.seat).filter(|&seat| !position.is_frozen(seat));
        man.kind == Kind::PAWN && prey.any(has_passed)
    }

    fn long_step(&self, seat: Seat) -> usize {
        self.rules.powers(Man { seat, kind: Kind::PAWN }).long_step.into()
    }

    /// A pawn sent further straight ahead than it may go.
    fn too_far(&self, man: Man, from: Square, to: Square) -> Option<Illegality> {
        let (board, side) = (self.rules.board(), self.rules.side(man.seat));
        let ((file, rank), (to_file, to_rank)) = (side.view(board, from), side.view(board, to));
        let allowed = usize::from(self.rules.rays(man, from).iter().map(|ray| ray.moves).max()?);
        let is_ahead = man.kind == Kind::PAWN
            && self.long_step(man.seat) > 1
            && file == to_file
            && to_rank > rank + allowed;
        is_ahead.then_some(Illegality::StepTooLong(allowed.max(1)))
    }

    /// Why the castling that the pattern asks for, by name or as the king's move, is not allowed.
    fn castling(&self, pattern: &Pattern, men: Squares) -> Option<Obstacle> {
        let (rules, position) = (self.rules, self.position);
        let seat = position.turn();
        let aims_at = |square| pattern.to.is_some_and(|to| to.contains(square));
        let is_asked_for = |castle: &&Castle| match pattern.form {
            Form::Castling(short) => short.is_none_or(|short| short == castle.is_short),
            _ => {
                position.kings(seat).contains(castle.king)
                    && men.contains(castle.king)
                    && (aims_at(castle.king_to) || aims_at(castle.rook))
            }
        };
        let asked_for = rules.castles(seat).iter().filter(is_asked_for);
        let has_right = |castle: &&Castle| position.can_still_castle_with(castle.rook);
        let Some(castle) = asked_for.max_by_key(has_right) else {
            return matches!(pattern.form, Form::Castling(_))
                .then_some((Illegality::NoCastling, men.iter().next()));
        };
        let name = |square| rules.square_name(square);
        let attack = |square| Some((square, rules.checker(position, seat, square)?));
        let by = |square, hindrance| self.hindered_by(square, hindrance);
        let blocker = castle.between.iter().find(|&&square| position.man_at(square).is_some());
        let attacked = [castle.king, castle.rook_to]
            .into_iter()
            .filter(|it| castle.path.contains(it))
            .chain(castle.path.iter().copied())
            .find_map(attack);
        let reason = match (blocker, attacked) {
            _ if !has_right(&castle) => Illegality::CastlingRightLost(name(castle.rook)),
            (Some(&blocker), _) => by(blocker, Hindrance::BlocksCastling)?,
            (None, Some((square, attacker))) if square == castle.king => {
                by(attacker, Hindrance::ChecksCastlingKing)?
            }
            (None, Some((square, attacker))) if square != castle.king_to => {
                by(attacker, Hindrance::AttacksCrossing(name(square)))?
            }
            (None, Some((square, attacker))) => {
                by(attacker, Hindrance::AttacksLanding(name(square)))?
            }
            (None, None) => Illegality::CastlingMiswritten(name(castle.to)),
        };
        let from = if men.contains(castle.king) { Some(castle.king) } else { men.iter().next() };
        Some((reason, from))
    }
}
