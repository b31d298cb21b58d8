//! A game as data: everything that sets one apart from another. A game's file is read into this.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{ArmySpec, Board, Kind, Laws, Man, Powers, Seat, Squares};

/// What [`Rules::new`](super::Rules::new) compiles.
pub struct Spec {
    pub definition: Arc<Definition>,
    /// Those in force, in canonical form and order, with defaults left out.
    pub options: Vec<String>,
    pub board: Board,
    /// In the order of their kinds.
    pub men: Vec<ManSpec>,
    /// In turn order.
    pub armies: Vec<ArmySpec>,
    pub first: Seat,
    /// How many arrays the start can be shuffled into, or 0.
    pub arrays: usize,
    pub laws: Laws,
    pub castling: Option<Castling>,
    /// The squares on which a long step can be taken in passing.
    pub en_passant: Squares,
    /// On how many of his first turns each player places a man from his reserve.
    pub placements: u8,
    /// The dark squares and what they are called, on a board that is not chequered.
    pub shaded: Option<(String, Squares)>,
    /// How many ranks lie below the river.
    pub river: Option<usize>,
    pub talk: Talk,
    pub meta: Option<Meta>,
}

impl Spec {
    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        (0..self.armies.len()).map(Seat::new)
    }

    /// Each kind in each army, seat by seat.
    pub fn every_man(&self) -> impl Iterator<Item = Man> {
        self.seats().flat_map(|seat| self.men.iter().map(move |it| Man { seat, kind: it.kind }))
    }

    pub(super) fn powers(&self, man: Man) -> &Powers {
        &self.armies[man.seat.index()].powers[man.kind.index()]
    }
}

/// One version of a game, with no options chosen.
#[derive(Debug)]
pub struct Definition {
    /// As commands spell it: `four-handed`.
    pub name: String,
    /// As prose spells it: "Four-Handed Chess".
    pub title: String,
    /// It goes up whenever a change to the rules could judge an old game differently.
    pub version: u32,
    pub source: Provenance,
    /// The game's file, with whatever it extends written into it.
    pub keys: toml::Table,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Provenance {
    /// One of the six games that Fourpost began with. Every mail is read with their men and boards in mind.
    Original,
    Shipped,
    Own,
}

/// What is the same of one kind of man in every army.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ManSpec {
    pub kind: Kind,
    /// By language. An ordinary man who keeps his name has none.
    pub names: BTreeMap<String, String>,
    /// His long step can be taken in passing, and he survives an explosion beside him.
    pub is_pawn: bool,
    pub takes_en_passant: bool,
    /// Whether his moves restart the count of quiet rounds. Unless it is said, those of a pawn who only advances do.
    pub restarts_count: Option<bool>,
    /// A second letter that is read as his.
    pub also_written: Option<char>,
    /// Whether he moves as the man with his letter does in chess.
    pub moves_as_usual: bool,
    pub figure: Figure,
    /// In Betza's notation: how he moves, and then how he does in each zone that changes that.
    pub moves: Vec<String>,
}

impl ManSpec {
    pub fn ordinary(kind: Kind) -> ManSpec {
        ManSpec {
            kind,
            names: BTreeMap::new(),
            is_pawn: kind == Kind::PAWN,
            takes_en_passant: kind == Kind::PAWN,
            restarts_count: None,
            also_written: None,
            moves_as_usual: true,
            figure: Figure::Ordinary(kind),
            moves: Vec::new(),
        }
    }

    /// His English name, if he is an ordinary man who keeps it.
    pub fn keyword(&self) -> Option<&'static str> {
        self.kind.keyword().filter(|_| self.names.is_empty())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Figure {
    Ordinary(Kind),
    /// The second stands before the first.
    Pair(Kind, Kind),
    Disc(char),
    /// SVG path data.
    Outline(String),
}

#[derive(Clone, Debug)]
pub struct Castling {
    pub with: Kind,
    /// The columns where the king lands, the lower first. Without them he goes two squares.
    pub lands_on: Option<[usize; 2]>,
    /// Whether it is always written as the king's move onto his rook.
    pub is_written_onto_rook: bool,
    /// The men that may castle, if the start names them.
    pub only: Option<Squares>,
}

/// What the players may say to each other during play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Talk {
    /// To the whole table.
    Open,
    Banned,
    /// To the whole table, or to one player.
    Private,
}

/// How the players agree on their men's movement before play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Meta {
    /// How many ways each player may propose.
    pub proposals: usize,
    pub admit_all: bool,
    pub veto: bool,
    pub uniform: bool,
}
