//! What a game's men and squares are worth, worked out from how the men move. The unit is about a hundredth of a
//! pawn of ordinary chess.

use crate::chess::rules::{Kind, Man, Passage, Ray, Rules, Seat, Square, Squares};

/// The chance that a square on a man's way is empty, in the middle of a game.
const OPEN: f64 = 0.67;
/// The worth of one square within a man's reach.
const SQUARE: f64 = 62.0;
/// Being able to capture on a square counts twice as much as being able to move there.
const MOVING: f64 = 1.0 / 3.0;
const LEAST_VALUE: i32 = 30;
/// This matters only where a king can be captured and the game go on.
const KING_VALUE: i32 = 2500;
const UNREACHABLE: u8 = 60;

/// Nearness and remoteness run from 0 to this.
pub const SCALE: i32 = 64;

pub struct Terrain {
    armies: Vec<Ground>,
    coordinates: [[u8; 4]; 256],
    /// Half the board's length plus width, and so on for each axis.
    radius: i32,
    remoteness: [i32; 256],
}

/// The tables of one seat.
pub struct Ground {
    values: [i32; Kind::COUNT],
    /// The worth of its pieces at the start of play, kings and pawns aside.
    pub full_force: i32,
    /// Where its kings are safest while the board is full.
    pub shelters: Squares,
    /// How many moves a pawn needs to promote.
    pub promotion_distance: [u8; 256],
    /// How many moves the king needs to win by walking, in a game where it can.
    pub race_distance: Option<[u8; 256]>,
}

impl Ground {
    pub fn value(&self, kind: Kind) -> i32 {
        self.values[kind.index()]
    }
}

impl Terrain {
    pub fn new(rules: &Rules) -> Terrain {
        let board = rules.board();
        let (mut coordinates, mut remoteness) = ([[0; 4]; 256], [0; 256]);
        for square in board.squares().iter() {
            let at = board.coordinates(square);
            coordinates[square.index()] = at.map(|along| along as u8);
            let off_centre = |(labels, along): (&Vec<String>, usize)| {
                (2 * along + 1).abs_diff(labels.len()) as i32 - 1
            };
            remoteness[square.index()] = board.axes().iter().zip(at).map(off_centre).sum();
        }
        let farthest = remoteness.into_iter().fold(1, i32::max);
        Terrain {
            armies: rules.seats().into_iter().map(|seat| ground(rules, seat)).collect(),
            coordinates,
            radius: board.axes().iter().map(|labels| labels.len() as i32).sum::<i32>() / 2,
            remoteness: remoteness.map(|own| own * SCALE / farthest),
        }
    }

    pub fn of(&self, seat: Seat) -> &Ground {
        &self.armies[seat.index().min(self.armies.len() - 1)]
    }

    pub fn value(&self, man: Man) -> i32 {
        self.of(man.seat).value(man.kind)
    }

    pub fn pawn_value(&self, seat: Seat) -> i32 {
        self.of(seat).value(Kind::PAWN)
    }

    /// In steps along the axes.
    pub fn distance(&self, one: Square, other: Square) -> i32 {
        let (one, other) = (self.coordinates[one.index()], self.coordinates[other.index()]);
        one.into_iter().zip(other).map(|(a, b)| i32::from(a.abs_diff(b))).sum()
    }

    /// [`SCALE`] on the same square, and near 0 between opposite corners.
    pub fn nearness(&self, one: Square, other: Square) -> i32 {
        SCALE - self.distance(one, other) * SCALE / (2 * self.radius)
    }

    /// 0 in the centre and [`SCALE`] in a corner.
    pub fn remoteness(&self, square: Square) -> i32 {
        self.remoteness[square.index()]
    }
}

fn ground(rules: &Rules, seat: Seat) -> Ground {
    let promotes_on = rules.powers(Man { seat, kind: Kind::PAWN }).promotion.on;
    let mut values = [LEAST_VALUE; Kind::COUNT];
    for kind in rules.kinds() {
        values[kind.index()] = match kind {
            _ if rules.is_royal(kind) => KING_VALUE,
            Kind::PAWN if !promotes_on.is_empty() => reach_value(rules, Man { seat, kind }) * 6 / 5,
            _ => reach_value(rules, Man { seat, kind }),
        };
    }
    let start = rules.start();
    let start = start.position();
    let on_board = start.men().filter(|(_, man)| man.seat == seat).map(|(_, man)| man.kind);
    let pieces = on_board
        .chain(start.reserve(seat))
        .filter(|kind| !matches!(*kind, Kind::KING | Kind::PAWN));
    let goals = rules.goal(seat).such_that(|_| rules.laws().racers.contains(&Kind::KING));
    let corner =
        rules.home(seat).iter().min_by_key(|&square| rules.side(seat).view(rules.board(), square));
    let castled = rules.castles(seat).iter().map(|castle| castle.king_to);
    let shelters: Squares = corner.into_iter().chain(castled).collect();
    Ground {
        values,
        full_force: pieces.map(|kind| values[kind.index()]).sum(),
        shelters: if shelters.is_empty() { start.kings(seat) } else { shelters },
        promotion_distance: distances(rules, Man { seat, kind: Kind::PAWN }, promotes_on),
        race_distance: (!goals.is_empty())
            .then(|| distances(rules, Man { seat, kind: Kind::KING }, goals)),
    }
}

/// A man is worth the squares that he can expect to reach, on average over the board.
fn reach_value(rules: &Rules, man: Man) -> i32 {
    let along = |leaps: u8| (0..leaps).fold(0.0, |beyond, _| 1.0 + OPEN * beyond);
    let chance = |ray: &Ray| if ray.passage == Passage::Clear { 1.0 } else { OPEN };
    let reach = |ray: &Ray| {
        chance(ray) * (MOVING * along(ray.moves) + (1.0 - MOVING) * along(ray.captures))
    };
    let squares = rules.board().squares();
    let total: f64 = squares.iter().flat_map(|from| rules.rays(man, from)).map(reach).sum();
    ((SQUARE * total / squares.len() as f64) as i32).max(LEAST_VALUE)
}

/// The fewest moves from each square to a goal on an empty board. A capture, which needs a victim, counts as three.
fn distances(rules: &Rules, man: Man, goals: Squares) -> [u8; 256] {
    let mut distances = [UNREACHABLE; 256];
    goals.iter().for_each(|goal| distances[goal.index()] = 0);
    loop {
        let before = distances;
        for from in rules.board().squares().iter() {
            for ray in rules.rays(man, from) {
                for (leaps, to) in (1..).zip(ray.squares(from)) {
                    let cost = if leaps <= ray.moves { 1 } else { 3 };
                    distances[from.index()] =
                        distances[from.index()].min(distances[to.index()] + cost);
                }
            }
        }
        if distances == before {
            return distances;
        }
    }
}
