//! A game, compiled and ready to play.

use std::fmt;

use super::man::{Cell, Men};
use super::rays::{AttackRay, Directions, MoveTable, PerSquare};
use super::seat::{MOST_SEATS, Seats};
use super::{
    ArmySpec, ArmyStyle, Board, Kind, Man, Meta, Movement, Position, Promotion, Ray, Seat, Spec,
    Square, Squares, State, Stride, TableSide, Talk,
};

/// The rules of one game with its options. Compiling one takes up to a few milliseconds, so keep it for reuse.
pub struct Rules {
    pub(super) spec: Spec,
    move_tables: Vec<MoveTable>,
    /// For each sort of man, its place in `move_tables`.
    move_table_of: [usize; Cell::COUNT],
    pub(super) attack_rays: PerSquare<AttackRay>,
    castles: [Vec<Castle>; MOST_SEATS],
    pub(super) opponents: [Seats; MOST_SEATS],
    partners: [Option<Seat>; MOST_SEATS],
}

/// One way to castle.
#[derive(Clone, Debug)]
pub struct Castle {
    pub king: Square,
    pub rook: Square,
    /// Where the rook lands.
    pub crossed: Square,
    /// Where the king lands.
    pub to: Square,
    pub between: Vec<Square>,
}

impl Castle {
    /// Written `O-O` rather than `O-O-O`.
    pub fn is_short(&self) -> bool {
        self.between.len() == 2
    }
}

impl Rules {
    pub fn new(spec: Spec) -> Rules {
        let seated =
            || spec.armies.iter().enumerate().map(|(index, army)| (Seat::new(index), army));
        let directions = Directions::new(
            &spec.board,
            spec.armies.iter().flat_map(|army| army.strides.iter().flatten()),
        );
        let (mut recipes, mut move_table_of) = (Vec::new(), [0; Cell::COUNT]);
        for (seat, army) in seated() {
            for kind in Kind::ALL {
                let eager = if kind == Kind::Pawn {
                    starts(army, kind).collect()
                } else {
                    Squares::default()
                };
                let recipe = (&army.strides[kind.index()], eager);
                let known = recipes.iter().position(|known| *known == recipe);
                move_table_of[Cell::of(seat, kind).index()] = known.unwrap_or(recipes.len());
                recipes.extend(known.is_none().then_some(recipe));
            }
        }
        let move_tables = recipes
            .iter()
            .map(|&(strides, eager)| directions.move_table(strides, eager, spec.long_step))
            .collect();
        let attack_rays = directions.attack_rays(seated().flat_map(|(seat, army)| {
            Kind::ALL.map(|kind| (Cell::of(seat, kind), army.strides[kind.index()].as_slice()))
        }));
        let team = |index: usize| spec.armies.get(index).map(|army| army.team);
        let seats = || seated().map(|(seat, _)| seat);
        let opponents = std::array::from_fn(|own| {
            seats().filter(|seat| team(seat.index()) != team(own)).collect()
        });
        let partners = std::array::from_fn(|own| {
            seats().find(|seat| seat.index() != own && team(seat.index()) == team(own))
        });
        let castles = std::array::from_fn(|own| match spec.armies.get(own) {
            Some(army) if spec.castling => castles(&spec.board, army),
            _ => Vec::new(),
        });
        Rules { spec, move_tables, move_table_of, attack_rays, castles, opponents, partners }
    }

    pub fn start(&self) -> State {
        let mut position = Position::empty();
        for (seat, army) in self.seats().into_iter().zip(&self.spec.armies) {
            army.men.iter().for_each(|&(square, kind)| position.put(square, Man { seat, kind }));
            army.reserve.iter().for_each(|kind| position.reserves[seat.index()][kind.index()] += 1);
            self.castles(seat)
                .iter()
                .for_each(|castle| position.castling_rooks.insert(castle.rook));
            position.placements[seat.index()] = self.spec.placements;
        }
        State::new(position)
    }

    /// As commands spell it: `four-handed`.
    pub fn name(&self) -> &'static str {
        self.spec.name
    }

    /// As prose spells it: "Four-Handed Chess".
    pub fn title(&self) -> &'static str {
        self.spec.title
    }

    /// In canonical form and order, with defaults left out.
    pub fn options(&self) -> &[String] {
        &self.spec.options
    }

    pub fn rules_version(&self) -> u32 {
        self.spec.version
    }

    pub fn board(&self) -> &Board {
        &self.spec.board
    }

    pub fn square_name(&self, square: Square) -> String {
        self.board().name(square)
    }

    pub fn square_named(&self, name: &str) -> Option<Square> {
        self.board().named(name)
    }

    /// In turn order.
    pub fn seats(&self) -> Vec<Seat> {
        (0..self.seat_count()).map(Seat::new).collect()
    }

    #[inline]
    pub fn seat_count(&self) -> usize {
        self.spec.armies.len()
    }

    /// `white-a`.
    pub fn seat_name(&self, seat: Seat) -> &str {
        &self.army(seat).name
    }

    /// "White A".
    pub fn seat_title(&self, seat: Seat) -> &str {
        &self.army(seat).title
    }

    /// The seat with this name or title, in any case.
    pub fn seat_named(&self, name: &str) -> Option<Seat> {
        let bare = |text: &str| text.to_lowercase().replace([' ', '-', '_'], "");
        let name = bare(name);
        self.seats()
            .into_iter()
            .find(|&seat| name == bare(self.seat_name(seat)) || name == bare(self.seat_title(seat)))
    }

    #[inline]
    pub fn partner(&self, seat: Seat) -> Option<Seat> {
        self.partners[seat.index()]
    }

    pub fn are_opponents(&self, seat: Seat, other: Seat) -> bool {
        self.opponents[seat.index()].contains(other)
    }

    /// The seat that follows in turn order.
    #[inline]
    pub fn seat_after(&self, seat: Seat) -> Seat {
        Seat::new(if seat.index() + 1 < self.seat_count() { seat.index() + 1 } else { 0 })
    }

    pub(super) fn seat_before(&self, seat: Seat) -> Seat {
        Seat::new((seat.index() + self.seat_count() - 1) % self.seat_count())
    }

    /// Whether the others play on when one player resigns: there are several of them, each for himself.
    pub fn plays_on_without_a_seat(&self) -> bool {
        self.seat_count() > 2 && self.partners.iter().all(Option::is_none)
    }

    pub fn side(&self, seat: Seat) -> TableSide {
        self.army(seat).side
    }

    pub fn mark(&self, seat: Seat) -> ArmyStyle {
        self.army(seat).mark
    }

    pub fn talk(&self) -> Talk {
        self.spec.talk
    }

    pub fn meta(&self) -> Option<Meta> {
        self.spec.meta
    }

    /// How such men move, in a game where that can vary and the seat has them.
    pub fn way(&self, seat: Seat, kind: Kind) -> Option<Movement> {
        self.army(seat).ways.iter().find(|(own, _)| *own == kind).map(|(_, way)| way.clone())
    }

    /// Each direction that such a man can go in. A pawn's long first step is not among them.
    pub fn strides(&self, man: Man) -> &[Stride] {
        &self.army(man.seat).strides[man.kind.index()]
    }

    pub fn promotion(&self) -> Promotion {
        self.spec.promotion
    }

    /// The squares where the seat's pawns promote, if [`Rules::promotion`] lets them.
    pub fn promotion_squares(&self, seat: Seat) -> Squares {
        self.army(seat).promotes_on
    }

    /// The squares where the seat places men from its reserve.
    pub fn home(&self, seat: Seat) -> Squares {
        self.army(seat).home
    }

    /// How far a pawn's first step may go.
    pub fn long_step(&self) -> usize {
        self.spec.long_step.into()
    }

    /// Every way that the seat could castle at the start.
    pub fn castles(&self, seat: Seat) -> &[Castle] {
        &self.castles[seat.index()]
    }

    pub fn has_descriptive_notation(&self) -> bool {
        self.spec.descriptive
    }

    pub fn has_numeric_notation(&self) -> bool {
        self.spec.numeric
    }

    /// Where a man could go from a square of an empty board.
    pub fn rays(&self, man: Man, from: Square) -> &[Ray] {
        self.move_table(Cell::of(man.seat, man.kind)).rays.at(from)
    }

    #[inline]
    pub(super) fn move_table(&self, cell: Cell) -> &MoveTable {
        &self.move_tables[self.move_table_of[cell.index()]]
    }

    #[inline]
    pub(super) fn army(&self, seat: Seat) -> &ArmySpec {
        &self.spec.armies[seat.index().min(self.seat_count() - 1)]
    }

    /// The men that attack the seat's: those of its opponents who are not frozen.
    #[inline]
    pub(super) fn enemies(&self, position: &Position, seat: Seat) -> Men {
        Men::of(self.opponents[seat.index()].without(position.frozen))
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Game")
            .field("name", &self.name())
            .field("options", &self.options())
            .finish()
    }
}

fn starts(army: &ArmySpec, kind: Kind) -> impl Iterator<Item = Square> {
    army.men.iter().filter(move |(_, own)| *own == kind).map(|&(square, _)| square)
}

/// Each king castles with the nearest rook on either hand.
fn castles(board: &Board, army: &ArmySpec) -> Vec<Castle> {
    let [x, y, ..] = army.side.forward();
    let rooks: Squares = starts(army, Kind::Rook).collect();
    let towards = |king: Square, delta| {
        let row: Vec<_> =
            std::iter::successors(board.leap(king, delta), |&square| board.leap(square, delta))
                .collect();
        let rook = row.iter().position(|&square| rooks.contains(square))?;
        let between = row[..rook].to_vec();
        Some(Castle {
            king,
            rook: row[rook],
            crossed: *between.first()?,
            to: *between.get(1)?,
            between,
        })
    };
    starts(army, Kind::King)
        .flat_map(|king| [towards(king, [y, x, 0, 0]), towards(king, [-y, -x, 0, 0])])
        .flatten()
        .collect()
}
