//! A game, compiled and ready to play.

use std::fmt;
use std::sync::OnceLock;

use super::attack_lines::AttackLines;
use super::castling::castles;
use super::draws::Material;
use super::man::{Cell, Men};
use super::rays::{Directions, MoveTable};
use super::referee::Referee;
use super::seat::{MOST_SEATS, Seats};
use super::{
    Castle, Kind, Man, ManSpec, Position, Ray, Seat, Spec, Square, Squares, State, Stride, deltas,
};

/// The rules of one game with its options. Compiling one takes up to a few milliseconds, so keep it for reuse.
pub struct Rules {
    pub(super) spec: Spec,
    pub(super) referee: &'static dyn Referee,
    pub(super) material: Material,
    /// Whether anything but the referee can end the game.
    pub(super) has_goals: bool,
    move_tables: Vec<MoveTable>,
    /// For each sort of man, its place in `move_tables`.
    move_table_of: [u8; Cell::COUNT],
    pub(super) attack_lines: AttackLines,
    pub(super) pawns: Men,
    pub(super) takers_en_passant: Men,
    pub(super) promoters: Men,
    /// The men whose every move restarts the count of quiet rounds.
    advancers: Men,
    /// What an explosion on each square reaches.
    around: Vec<Squares>,
    castles: [Vec<Castle>; MOST_SEATS],
    pub(super) opponents: [Seats; MOST_SEATS],
    partners: [Option<Seat>; MOST_SEATS],
    /// Whether the game has descriptive and numeric notation, once `notation` has worked that out.
    pub(in crate::chess) notations: OnceLock<[bool; 2]>,
}

impl Rules {
    pub fn new(spec: Spec) -> Rules {
        let (laws, mut directions) = (&spec.laws, Directions::new(&spec.board));
        let (move_tables, move_table_of) = move_tables(&spec, &mut directions);
        let men = spec.every_man().map(|man| (man, spec.powers(man)));
        let attack_lines = AttackLines::new(&mut directions, men, &facing(&spec));
        let kinds = |test: fn(&ManSpec) -> bool| {
            Men::of_kinds(spec.men.iter().filter(|it| test(it)).map(|it| it.kind))
        };
        let promotes = |&man: &Man| !spec.powers(man).promotion.to.is_empty();
        let exploding = Square::all().filter(|_| laws.explosions);
        let team = |index: usize| spec.armies.get(index).map(|army| army.team);
        Rules {
            referee: laws.kings.referee(),
            material: Material::of(&spec),
            has_goals: laws.explosions
                || laws.checks > 0
                || !laws.racers.is_empty()
                || !laws.last_of.is_empty()
                || laws.bare_king_loses,
            move_tables,
            move_table_of,
            attack_lines,
            pawns: kinds(|it| it.is_pawn),
            takers_en_passant: kinds(|it| it.takes_en_passant),
            promoters: spec.every_man().filter(promotes).collect(),
            advancers: spec.every_man().filter(|&man| advances(&spec, man)).collect(),
            around: exploding.map(|square| spec.board.around(square)).collect(),
            castles: std::array::from_fn(|own| match (spec.armies.get(own), &spec.castling) {
                (Some(army), Some(castling)) => castles(&spec.board, army, castling),
                _ => Vec::new(),
            }),
            opponents: std::array::from_fn(|own| {
                spec.seats().filter(|seat| team(seat.index()) != team(own)).collect()
            }),
            partners: std::array::from_fn(|own| {
                spec.seats().find(|seat| seat.index() != own && team(seat.index()) == team(own))
            }),
            notations: OnceLock::new(),
            spec,
        }
    }

    pub fn start(&self) -> State {
        let mut position = Position::empty();
        position.turn = self.spec.first;
        for (seat, army) in self.seats().zip(&self.spec.armies) {
            army.men.iter().for_each(|&(square, kind)| position.put(square, Man { seat, kind }));
            army.reserve.iter().for_each(|kind| position.reserves[seat.index()][kind.index()] += 1);
            for castle in self.castles(seat) {
                position.castling_rooks.insert(castle.rook);
            }
            position.placements[seat.index()] = self.spec.placements;
        }
        State::new(position)
    }

    pub fn restarts_count(&self, man: Man) -> bool {
        self.advancers.contains(Cell::of(man.seat, man.kind))
    }

    pub fn is_pawn(&self, kind: Kind) -> bool {
        self.pawns.contains(Cell::of(Seat::new(0), kind))
    }

    pub fn partner(&self, seat: Seat) -> Option<Seat> {
        self.partners[seat.index()]
    }

    /// In turn order.
    pub fn opponents(&self, seat: Seat) -> impl Iterator<Item = Seat> + use<> {
        self.opponents[seat.index()].iter()
    }

    pub fn are_opponents(&self, seat: Seat, other: Seat) -> bool {
        self.opponents[seat.index()].contains(other)
    }

    /// Whether the others play on when one player resigns: there are several of them, each for himself.
    pub fn plays_on_without_a_seat(&self) -> bool {
        self.seat_count() > 2 && self.partners.iter().all(Option::is_none)
    }

    /// How many sides share the point of a draw. The first seats are each on a different one.
    pub fn sides(&self) -> usize {
        if self.plays_on_without_a_seat() { self.seat_count() } else { 2 }
    }

    /// The squares that an explosion on this one reaches.
    pub fn around(&self, square: Square) -> Squares {
        self.around.get(square.index()).copied().unwrap_or_default()
    }

    /// Where the man on a square bears, each square with the ray and the number of the leap that get there.
    pub fn bearing(
        &self,
        position: &Position,
        from: Square,
    ) -> impl Iterator<Item = (Ray, u8, Square)> {
        let table = self.move_table(position.cells[from.index()]);
        let open = move |&ray: &Ray| {
            ray.open(&position.cells, from).map(move |(leaps, to)| (ray, leaps, to))
        };
        table.rays.at(from).iter().flat_map(open).filter(|it| table.within.contains(it.2))
    }

    /// Every way that the seat could castle at the start.
    pub fn castles(&self, seat: Seat) -> &[Castle] {
        &self.castles[seat.index()]
    }

    /// Where a man could go from a square of an empty board.
    pub fn rays(&self, man: Man, from: Square) -> &[Ray] {
        self.move_table(Cell::of(man.seat, man.kind)).rays.at(from)
    }

    pub(super) fn move_table(&self, cell: Cell) -> &MoveTable {
        &self.move_tables[usize::from(self.move_table_of[cell.index()])]
    }

    /// The men that attack the seat's: those of its opponents who are not frozen.
    pub(super) fn enemies(&self, position: &Position, seat: Seat) -> Men {
        Men::of(self.opponents[seat.index()].without(position.frozen))
    }
}

/// Men who move alike share a table. The first is empty, and serves every man that the game lacks.
fn move_tables(spec: &Spec, directions: &mut Directions) -> (Vec<MoveTable>, [u8; Cell::COUNT]) {
    let mut recipes = vec![(&[][..], Squares::default())];
    let mut places = [0; Cell::COUNT];
    for man in spec.every_man() {
        let recipe = (&spec.powers(man).strides[..], spec.powers(man).within);
        let known = recipes.iter().position(|known| *known == recipe);
        places[Cell::of(man.seat, man.kind).index()] = known.unwrap_or(recipes.len()) as u8;
        recipes.extend(known.is_none().then_some(recipe));
    }
    let tables = recipes.iter().map(|&(strides, within)| directions.move_table(strides, within));
    (tables.collect(), places)
}

/// The lines along which one king may not look at the other: the files, and the ranks if they can share one.
fn facing(spec: &Spec) -> Vec<Stride> {
    if !spec.laws.forbids_facing_kings {
        return Vec::new();
    }
    let [one, other] = [&spec.armies[0], &spec.armies[1]]
        .map(|army| army.powers[Kind::KING.index()].within | army.starts(Kind::KING));
    let can_share_rank = one.iter().any(|own| other.iter().any(|it| it.row() == own.row()));
    let lines = deltas([1, 0, 0, 0], 2).into_iter().filter(|it| it[0] == 0 || can_share_rank);
    lines.map(|delta| Stride::plain(delta, 0, Stride::FAR, &spec.board)).collect()
}

/// Whether every move of his restarts the count of quiet rounds.
fn advances(spec: &Spec, man: Man) -> bool {
    let side = spec.armies[man.seat.index()].side;
    let goes_forward = spec.powers(man).strides.iter().all(|it| side.seen(it.delta).1 > 0);
    let own = spec.men.iter().find(|it| it.kind == man.kind);
    own.is_some_and(|it| it.restarts_count.unwrap_or(it.is_pawn && goes_forward))
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Rules")
            .field("name", &self.name())
            .field("options", &self.options())
            .finish()
    }
}
