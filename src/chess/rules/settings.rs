//! What a game's file has set: its name, its board, its seats and its men. Everything here reads the `Spec`.

use std::sync::Arc;

use super::{
    ArmySpec, ArmyStyle, Board, Definition, Figure, Kind, Kings, Laws, Man, ManSpec, Meta,
    Movement, Powers, Provenance, Rules, Seat, Square, Squares, TableSide, Talk,
};

impl Rules {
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

    /// In canonical form and order, with defaults left out.
    pub fn options(&self) -> &[String] {
        &self.spec.options
    }

    pub fn rules_version(&self) -> u32 {
        self.spec.definition.version
    }

    pub fn laws(&self) -> &Laws {
        &self.spec.laws
    }

    pub fn talk(&self) -> Talk {
        self.spec.talk
    }

    pub fn meta(&self) -> Option<Meta> {
        self.spec.meta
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

    /// Whether the square is drawn dark.
    pub fn is_shaded(&self, square: Square) -> bool {
        match &self.spec.shaded {
            Some((_, shaded)) => shaded.contains(square),
            None => self.board().is_dark(square),
        }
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
        self.spec.armies.iter().filter(|_| !self.is_original()).map(|army| army.goal).collect()
    }

    /// The squares on which a long step can be taken in passing.
    pub fn en_passant(&self) -> Squares {
        self.spec.en_passant
    }

    /// How many arrays the start can be shuffled into, or 0.
    pub fn arrays(&self) -> usize {
        self.spec.arrays
    }

    /// In turn order.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        self.spec.seats()
    }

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

    /// The seat that follows in turn order.
    pub fn seat_after(&self, seat: Seat) -> Seat {
        Seat::new(if seat.index() + 1 < self.seat_count() { seat.index() + 1 } else { 0 })
    }

    pub(super) fn seat_before(&self, seat: Seat) -> Seat {
        Seat::new((seat.index() + self.seat_count() - 1) % self.seat_count())
    }

    pub fn side(&self, seat: Seat) -> TableSide {
        self.army(seat).side
    }

    pub fn mark(&self, seat: Seat) -> ArmyStyle {
        self.army(seat).mark
    }

    /// The squares where the seat places men from its reserve.
    pub fn home(&self, seat: Seat) -> Squares {
        self.army(seat).home
    }

    /// The squares that the seat wins by reaching.
    pub fn goal(&self, seat: Seat) -> Squares {
        self.army(seat).goal
    }

    pub(super) fn army(&self, seat: Seat) -> &ArmySpec {
        &self.spec.armies[seat.index().min(self.seat_count() - 1)]
    }

    /// The kinds of man that the game has, in order.
    pub fn men(&self) -> &[ManSpec] {
        &self.spec.men
    }

    pub fn kinds(&self) -> impl Iterator<Item = Kind> + Clone {
        self.spec.men.iter().map(|man| man.kind)
    }

    /// Each kind in each army, seat by seat.
    pub fn every_man(&self) -> impl Iterator<Item = Man> {
        self.spec.every_man()
    }

    /// One man of each kind that the game has, in the seat's colour.
    pub fn men_of(&self, seat: Seat) -> impl Iterator<Item = Man> + Clone {
        self.kinds().map(move |kind| Man { seat, kind })
    }

    pub fn figure(&self, kind: Kind) -> Figure {
        let man = self.men().iter().find(|man| man.kind == kind);
        man.map_or(Figure::Disc(kind.letter()), |man| man.figure.clone())
    }

    /// How many such men an army starts with, its reserve included.
    pub fn full_count(&self, man: Man) -> usize {
        let army = self.army(man.seat);
        let kinds = army.men.iter().map(|(_, kind)| kind).chain(&army.reserve);
        kinds.filter(|&&kind| kind == man.kind).count()
    }

    pub fn is_royal(&self, kind: Kind) -> bool {
        kind == Kind::KING && self.laws().kings != Kings::Plain
    }

    /// Whether the seat starts with a king that must be kept.
    pub fn has_royal_king(&self, seat: Seat) -> bool {
        self.laws().kings != Kings::Plain && self.full_count(Man { seat, kind: Kind::KING }) > 0
    }

    /// The man who stands for the seat's army in a legend: its king, if it has one.
    pub fn emblem(&self, seat: Seat) -> Man {
        let first = self.men_of(seat).find(|&man| self.full_count(man) > 0);
        first.unwrap_or(Man { seat, kind: Kind::KING })
    }

    /// Whether a player can have men off the board that may still come on.
    pub fn has_reserves(&self) -> bool {
        self.laws().captures_to_hand || self.spec.armies.iter().any(|army| !army.reserve.is_empty())
    }

    pub fn powers(&self, man: Man) -> &Powers {
        &self.army(man.seat).powers[man.kind.index()]
    }

    /// How such men move, in a game where that can vary and the seat has them.
    pub fn way(&self, seat: Seat, kind: Kind) -> Option<Movement> {
        self.powers(Man { seat, kind }).way.clone()
    }
}
