//! What follows for each sort of man from the way that he moves.

use super::weights::ONE;
use crate::chess::rules::{Kind, Man, Passage, Ray, Rules, Square, Squares};

/// The average piece is worth this much in every game, so that one set of margins serves all.
pub const PIECE: i32 = 480;
/// More than any exchange could win.
const ROYAL: i32 = 5000;
/// Being able to capture on a square counts twice as much as being able to move there.
const MOVING: f64 = 1.0 / 3.0;
/// The chance that a hopper has a hurdle with room behind it.
const HURDLE: f64 = 0.35;
const UNREACHABLE: u8 = 60;

/// What the evaluation takes a man for. The names are those of the men who have these roles in chess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ManRole {
    Knight,
    Bishop,
    Rook,
    Queen,
    Pawn,
    King,
}

impl ManRole {
    /// How many of them are pieces' roles. Those come first.
    pub const PIECES: usize = 4;
}

pub type BySquare<T> = Box<[T; 256]>;

pub struct Profile {
    pub role: ManRole,
    /// A rough worth, for judging exchanges.
    pub worth: i32,
    /// The squares that he can expect to reach, against those of the average piece.
    pub reach: i32,
    /// What one square is of those that he can expect, in [`ONE`]ths of a [`ONE`]th.
    pub per_square: i32,
    pub scope: BySquare<i32>,
    /// Where he could capture on an empty board.
    pub strikes: BySquare<Squares>,
    /// Nothing can stand in his way, and he captures as he moves.
    pub only_leaps: bool,
    pub keeps_colour: bool,
    /// How many moves he needs to promote, and to win by arriving.
    pub to_promote: BySquare<u8>,
    pub to_arrive: BySquare<u8>,
}

/// How far the men of one game reach.
pub struct Reaches<'a> {
    rules: &'a Rules,
    /// The chance that a square on a man's way is empty, in the middle of a game.
    open: f64,
    average_piece: f64,
}

impl<'a> Reaches<'a> {
    pub fn new(rules: &'a Rules) -> Reaches<'a> {
        let men = starting_men(rules);
        let open = 1.0 - 0.66 * (men.len() as f64 / rules.board().squares().len() as f64).min(1.0);
        let mut reaches = Reaches { rules, open, average_piece: 1.0 };
        let is_piece = |man: &&Man| man.kind != Kind::KING && !rules.is_pawn(man.kind);
        let pieces = Vec::from_iter(men.iter().filter(is_piece).map(|&man| reaches.mean(man).0));
        // A game of pawns is judged on the scale of chess.
        reaches.average_piece = match pieces.len() {
            0 => 7.0,
            count => (pieces.iter().sum::<f64>() / count as f64).max(1.0),
        };
        reaches
    }

    /// The squares that the man can expect to reach from one, and how many of them by a single leap.
    fn from(&self, man: Man, from: Square) -> (f64, f64) {
        let within = self.rules.powers(man).within;
        let along = |leaps: u8| (0..leaps).fold(0.0, |beyond, _| 1.0 + self.open * beyond);
        let reach = |ray: &Ray, most: u8| {
            let chance = match ray.passage {
                Passage::Clear => 1.0,
                Passage::Lame => self.open,
                Passage::Hop => HURDLE,
            };
            let most = most.min(ray.squares(from).filter(|&to| within.contains(to)).count() as u8);
            chance * MOVING * along(ray.moves.min(most))
                + chance * (1.0 - MOVING) * along(ray.captures.min(most))
        };
        let total = |most| self.rules.rays(man, from).iter().map(|ray| reach(ray, most)).sum();
        (total(u8::MAX), total(1))
    }

    fn mean(&self, man: Man) -> (f64, f64) {
        let squares = self.rules.powers(man).within;
        let each = squares.iter().map(|square| self.from(man, square));
        let (all, near) = each.fold((0.0, 0.0), |sum, it| (sum.0 + it.0, sum.1 + it.1));
        (all / squares.len().max(1) as f64, near / squares.len().max(1) as f64)
    }

    pub fn profile(&self, man: Man) -> Profile {
        let (rules, board) = (self.rules, self.rules.board());
        let (mean, near) = self.mean(man);
        let reach = mean / self.average_piece;
        let role = match reach {
            _ if rules.is_royal(man.kind) => ManRole::King,
            _ if rules.is_pawn(man.kind) => ManRole::Pawn,
            1.5.. => ManRole::Queen,
            _ if near > 0.9 * mean => ManRole::Knight,
            0.95.. => ManRole::Rook,
            _ => ManRole::Bishop,
        };
        let strikes = by_square(rules, |from| {
            let rays = rules.rays(man, from).iter();
            let far = |ray: &Ray| if ray.passage == Passage::Hop { u8::MAX } else { ray.captures };
            let all = rays.flat_map(|ray| ray.squares(from).take(far(ray).into()));
            all.collect::<Squares>() & rules.powers(man).within
        });
        let keeps_colour = board.squares().iter().all(|from| {
            let mut all = rules.rays(man, from).iter().flat_map(|ray| ray.squares(from));
            all.all(|to| board.is_dark(to) == board.is_dark(from))
        });
        let races = rules.laws().racers.contains(&man.kind);
        let scaled = |squares: f64| (squares / self.average_piece * f64::from(ONE)).round() as i32;
        Profile {
            role,
            worth: match role {
                ManRole::King => ROYAL,
                // A knight and a bishop must come out equal, and a queen above their sum.
                _ => ((reach * f64::from(PIECE) / 50.0).round() as i32 * 50).max(50),
            },
            reach: scaled(mean),
            per_square: (f64::from(ONE * ONE) / mean.max(1.0)) as i32,
            scope: by_square(rules, |from| scaled(self.from(man, from).0 - mean)),
            strikes,
            only_leaps: (rules.powers(man).strides.iter())
                .all(|it| (it.moves, it.captures, it.passage) == (1, 1, Passage::Clear)),
            keeps_colour,
            to_promote: distances(rules, man, rules.powers(man).promotion.on),
            to_arrive: distances(rules, man, rules.goal(man.seat).such_that(|_| races)),
        }
    }
}

/// Those on the board and those in reserve.
pub fn starting_men(rules: &Rules) -> Vec<Man> {
    let start = rules.start();
    let held =
        |seat| start.position().reserve(seat).into_iter().map(move |kind| Man { seat, kind });
    let standing = start.position().men().map(|(_, man)| man);
    standing.chain(rules.seats().flat_map(held)).collect()
}

pub fn by_square<T: Copy + Default>(rules: &Rules, of: impl Fn(Square) -> T) -> BySquare<T> {
    let mut table = Box::new([T::default(); 256]);
    rules.board().squares().iter().for_each(|square| table[square.index()] = of(square));
    table
}

/// The fewest moves from each square to a goal on an empty board. A capture, which needs a victim, counts as three.
fn distances(rules: &Rules, man: Man, goals: Squares) -> BySquare<u8> {
    let mut distances = by_square(rules, |it| if goals.contains(it) { 0 } else { UNREACHABLE });
    let mut has_changed = !goals.is_empty();
    while std::mem::take(&mut has_changed) {
        for from in rules.board().squares().iter() {
            for ray in rules.rays(man, from) {
                for (leaps, to) in (1..).zip(ray.squares(from)) {
                    let distance = distances[to.index()] + if leaps <= ray.moves { 1 } else { 3 };
                    has_changed |= distance < distances[from.index()];
                    distances[from.index()] = distances[from.index()].min(distance);
                }
            }
        }
    }
    distances
}
