//! A game, compiled and ready to play.

use std::fmt;
use std::sync::{Arc, OnceLock};

use super::attack_lines::AttackLines;
use super::castling::castles;
use super::draws::Material;
use super::man::{Cell, Men};
use super::rays::{Directions, MoveTable};
use super::referee::Referee;
use super::seat::{MOST_SEATS, Seats};
use super::{
    ArmySpec, ArmyStyle, Board, Castle, Definition, Figure, Kind, Kings, Laws, Man, ManSpec, Meta,
    Movement, Position, Powers, Provenance, Ray, Seat, Spec, Square, Squares, State, Stride,
    TableSide, Talk, deltas,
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
        let seated =
            || spec.armies.iter().enumerate().map(|(index, army)| (Seat::new(index), army));
        let men = || {
            let kinds = spec.men.iter().map(|man| man.kind);
            seated().flat_map(move |(seat, army)| {
                kinds.clone().map(move |kind| (Man { seat, kind }, &army.powers[kind.index()]))
            })
        };
        let mut directions = Directions::new(&spec.board);
        let (mut recipes, mut move_table_of) =
            (vec![(&[][..], Squares::default())], [0; Cell::COUNT]);
        for (man, powers) in men() {
            let recipe = (&powers.strides[..], powers.within);
            let known = recipes.iter().position(|known| *known == recipe);
            move_table_of[Cell::of(man.seat, man.kind).index()] =
                known.unwrap_or(recipes.len()) as u8;
            recipes.extend(known.is_none().then_some(recipe));
        }
        let move_tables = recipes
            .iter()
            .map(|&(strides, within)| directions.move_table(strides, within))
            .collect();
        let kings =
            |army: &ArmySpec| army.powers[Kind::KING.index()].within | army.starts(Kind::KING);
        let can_share_rank = || {
            kings(&spec.armies[0])
                .iter()
                .any(|one| kings(&spec.armies[1]).iter().any(|it| it.row() == one.row()))
        };
        let lines = deltas([1, 0, 0, 0], 2)
            .into_iter()
            .filter(|it| spec.laws.forbids_facing_kings && (it[0] == 0 || can_share_rank()));
        let facing =
            &Vec::from_iter(lines.map(|delta| Stride::plain(delta, 0, Stride::FAR, &spec.board)));
        let attack_lines = AttackLines::new(&mut directions, men(), facing);
        let such = |test: fn(&ManSpec) -> bool| {
            Men::of_kinds(spec.men.iter().filter(|it| test(it)).map(|it| it.kind))
        };
        let (pawns, takers_en_passant) = (such(|it| it.is_pawn), such(|it| it.takes_en_passant));
        let advances = |(man, powers): &(Man, &Powers)| {
            let own = spec.men.iter().find(|it| it.kind == man.kind);
            let goes_forward = || {
                powers
                    .strides
                    .iter()
                    .all(|it| spec.armies[man.seat.index()].side.seen(it.delta).1 > 0)
            };
            own.is_some_and(|it| it.restarts_count.unwrap_or(it.is_pawn && goes_forward()))
        };
        let those = |test: &dyn Fn(&(Man, &Powers)) -> bool| {
            men().filter(test).map(|it| Men::only(it.0)).fold(Men::default(), Men::with)
        };
        let (advancers, promoters) = (those(&advances), those(&|it| !it.1.promotion.to.is_empty()));
        let squares = (0..256).map(|index| Square::new(index, index / 16));
        let around =
            squares.filter(|_| spec.laws.explosions).map(|it| spec.board.around(it)).collect();
        let team = |index: usize| spec.armies.get(index).map(|army| army.team);
        let seats = || seated().map(|(seat, _)| seat);
        let opponents = std::array::from_fn(|own| {
            seats().filter(|seat| team(seat.index()) != team(own)).collect()
        });
        let partners = std::array::from_fn(|own| {
            seats().find(|seat| seat.index() != own && team(seat.index()) == team(own))
        });
        let castles = std::array::from_fn(|own| match (spec.armies.get(own), &spec.castling) {
            (Some(army), Some(castling)) => castles(&spec.board, army, castling),
            _ => Vec::new(),
        });
        let Laws { explosions, checks, racers, last_of, bare_king_loses, .. } = &spec.laws;
        Rules {
            referee: spec.laws.kings.referee(),
            material: Material::of(&spec),
            has_goals: *explosions
                || *checks > 0
                || !racers.is_empty()
                || !last_of.is_empty()
                || *bare_king_loses,
            notations: OnceLock::new(),
            advancers,
            promoters,
            spec,
            move_tables,
            move_table_of,
            attack_lines,
            pawns,
            takers_en_passant,
            around,
            castles,
            opponents,
            partners,
        }
    }

    pub fn start(&self) -> State {
        let mut position = Position::empty();
        position.turn = self.spec.first;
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
    pub fn name(&self) -> &str {
        &self.spec.definition.name
    }

    /// As prose spells it: "Four-Handed Chess".
    pub fn title(&self) -> &str {
        &self.spec.definition.title
    }

    pub fn definition(&self) -> &Arc<Definition> {
        &self.spec.definition
    }

    pub fn is_original(&self) -> bool {
        self.spec.definition.source == Provenance::Original
    }

    #[inline]
    pub fn laws(&self) -> &Laws {
        &self.spec.laws
    }

    /// The kinds of man that the game has, in order.
    pub fn men(&self) -> &[ManSpec] {
        &self.spec.men
    }

    #[inline]
    pub fn kinds(&self) -> impl Iterator<Item = Kind> + Clone {
        self.spec.men.iter().map(|man| man.kind)
    }

    pub fn figure(&self, kind: Kind) -> Figure {
        self.men()
            .iter()
            .find(|man| man.kind == kind)
            .map_or(Figure::Disc(kind.letter()), |man| man.figure.clone())
    }

    #[inline]
    pub fn restarts_count(&self, man: Man) -> bool {
        self.advancers.contains(Cell::of(man.seat, man.kind))
    }

    pub fn is_pawn(&self, kind: Kind) -> bool {
        self.pawns.contains(Cell::of(Seat::new(0), kind))
    }

    /// Whether the seat starts with a king that must be kept.
    pub fn has_royal_king(&self, seat: Seat) -> bool {
        self.laws().kings != Kings::Plain && self.full_count(Man { seat, kind: Kind::KING }) > 0
    }

    pub fn is_royal(&self, kind: Kind) -> bool {
        kind == Kind::KING && self.laws().kings != Kings::Plain
    }

    /// The man who stands for the seat's army in a legend: its king, if it has one.
    pub fn emblem(&self, seat: Seat) -> Man {
        let mut men = self.kinds().map(|kind| Man { seat, kind });
        men.find(|&man| self.full_count(man) > 0).unwrap_or(Man { seat, kind: Kind::KING })
    }

    /// In canonical form and order, with defaults left out.
    pub fn options(&self) -> &[String] {
        &self.spec.options
    }

    pub fn rules_version(&self) -> u32 {
        self.spec.definition.version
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
        self.spec.seat_named(name)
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

    /// How many arrays the start can be shuffled into, or 0.
    pub fn arrays(&self) -> usize {
        self.spec.arrays
    }

    /// Whether the square is drawn dark.
    pub fn is_shaded(&self, square: Square) -> bool {
        self.spec
            .shaded
            .as_ref()
            .map_or_else(|| self.board().is_dark(square), |it| it.1.contains(square))
    }

    /// What the dark squares are called, unless the board is chequered.
    pub fn shaded_zone(&self) -> Option<&str> {
        self.spec.shaded.as_ref().map(|it| it.0.as_str())
    }

    /// How many ranks lie below the river, if there is one.
    pub fn river(&self) -> Option<usize> {
        self.spec.river
    }

    /// The goals that a board shows. The original games draw theirs as their sources do.
    pub fn shown_goals(&self) -> Squares {
        let goals = self.spec.armies.iter().filter(|_| !self.is_original()).map(|army| army.goal);
        goals.fold(Squares::default(), |all, goal| all | goal)
    }

    pub fn talk(&self) -> Talk {
        self.spec.talk
    }

    pub fn meta(&self) -> Option<Meta> {
        self.spec.meta
    }

    /// How such men move, in a game where that can vary and the seat has them.
    pub fn way(&self, seat: Seat, kind: Kind) -> Option<Movement> {
        self.powers(Man { seat, kind }).way.clone()
    }

    #[inline]
    pub fn powers(&self, man: Man) -> &Powers {
        &self.army(man.seat).powers[man.kind.index()]
    }

    /// The squares that the seat wins by reaching.
    pub fn goal(&self, seat: Seat) -> Squares {
        self.army(seat).goal
    }

    /// Whether a player can have men off the board that may still come on.
    pub fn has_reserves(&self) -> bool {
        self.laws().captures_to_hand || self.spec.armies.iter().any(|army| !army.reserve.is_empty())
    }

    /// The squares that an explosion on this one reaches.
    #[inline]
    pub fn around(&self, square: Square) -> Squares {
        self.around.get(square.index()).copied().unwrap_or_default()
    }

    /// Where the man on a square bears, each square with the ray and the number of the leap that get there.
    #[inline]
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

    /// The squares where the seat places men from its reserve.
    #[inline]
    pub fn home(&self, seat: Seat) -> Squares {
        self.army(seat).home
    }

    /// The squares on which a long step can be taken in passing.
    pub fn en_passant(&self) -> Squares {
        self.spec.en_passant
    }

    /// Every way that the seat could castle at the start.
    #[inline]
    pub fn castles(&self, seat: Seat) -> &[Castle] {
        &self.castles[seat.index()]
    }

    /// Where a man could go from a square of an empty board.
    pub fn rays(&self, man: Man, from: Square) -> &[Ray] {
        self.move_table(Cell::of(man.seat, man.kind)).rays.at(from)
    }

    #[inline]
    pub(super) fn move_table(&self, cell: Cell) -> &MoveTable {
        &self.move_tables[usize::from(self.move_table_of[cell.index()])]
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
        f.debug_struct("Rules")
            .field("name", &self.name())
            .field("options", &self.options())
            .finish()
    }
}
