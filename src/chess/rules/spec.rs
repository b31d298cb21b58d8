//! A game as data: everything that sets one apart from another.

use super::referee::{Checkmate, Referee};
use super::{Board, Delta, Kind, Material, Movement, Square, Squares, Stride};

/// What [`Rules::new`](super::Game::new) compiles.
pub struct Spec {
    pub name: &'static str,
    pub title: &'static str,
    /// Those in force, in canonical form and order, with defaults left out.
    pub options: Vec<String>,
    /// Goes up whenever a change to the rules could judge an old game differently.
    pub version: u32,
    pub board: Board,
    /// In turn order.
    pub armies: Vec<ArmySpec>,
    pub referee: Box<dyn Referee>,
    pub material: Material,
    pub castling: bool,
    /// How far a pawn's first step may go. Beyond 1, it can be taken en passant.
    pub long_step: u8,
    pub promotion: Promotion,
    /// Whether a pawn's move restarts the count of quiet rounds.
    pub pawn_moves_are_progress: bool,
    /// On how many of his first turns each player places a man from his reserve.
    pub placements: u8,
    pub talk: Talk,
    pub meta: Option<Meta>,
    /// Whether moves can be written in descriptive notation.
    pub descriptive: bool,
    /// Whether moves can be written in ICCF numeric notation.
    pub numeric: bool,
}

impl Spec {
    /// A game under the ordinary laws.
    pub fn new(
        name: &'static str,
        title: &'static str,
        board: Board,
        armies: Vec<ArmySpec>,
    ) -> Spec {
        Spec {
            name,
            title,
            options: Vec::new(),
            version: 1,
            board,
            armies,
            referee: Box::new(Checkmate),
            material: Material::BareKings,
            castling: true,
            long_step: 2,
            promotion: Promotion::Compulsory,
            pawn_moves_are_progress: true,
            placements: 0,
            talk: Talk::Open,
            meta: None,
            descriptive: false,
            numeric: false,
        }
    }
}

/// One seat's men.
#[derive(Clone, Debug)]
pub struct ArmySpec {
    pub name: String,
    pub title: String,
    /// Armies with the same number are partners.
    pub team: usize,
    pub side: TableSide,
    pub mark: ArmyStyle,
    pub men: Vec<(Square, Kind)>,
    /// In the order of [`Kind::ALL`].
    pub strides: [Vec<Stride>; 6],
    /// The same movement by name, in a game that lets it vary.
    pub ways: Vec<(Kind, Movement)>,
    pub promotes_on: Squares,
    pub reserve: Vec<Kind>,
    /// Where men from the reserve are placed.
    pub home: Squares,
}

/// Where a player sits, with rank 1 to the south.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableSide {
    South,
    West,
    North,
    East,
    SouthWest,
    NorthWest,
    NorthEast,
    SouthEast,
}

impl TableSide {
    /// One step towards the opposite side or corner.
    pub fn forward(self) -> Delta {
        let (x, y) = match self {
            TableSide::South => (0, 1),
            TableSide::West => (1, 0),
            TableSide::North => (0, -1),
            TableSide::East => (-1, 0),
            TableSide::SouthWest => (1, 1),
            TableSide::NorthWest => (1, -1),
            TableSide::NorthEast => (-1, -1),
            TableSide::SouthEast => (-1, 1),
        };
        [x, y, 0, 0]
    }

    /// A square's place from the player's left and from his edge, both from 0. Someone at a corner sits at the
    /// edge that has the corner on his left.
    pub fn view(self, board: &Board, square: Square) -> (usize, usize) {
        let (x, y) = (square.column(), square.row());
        let (from_east, from_north) =
            (board.width().saturating_sub(x + 1), board.height().saturating_sub(y + 1));
        match self {
            TableSide::South | TableSide::SouthWest => (x, y),
            TableSide::West | TableSide::NorthWest => (from_north, x),
            TableSide::North | TableSide::NorthEast => (from_east, from_north),
            TableSide::East | TableSide::SouthEast => (y, from_east),
        }
    }
}

/// How an army's men are told apart: by colour in a picture, and in text by the case of their letters and a sign
/// before or after.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ArmyStyle {
    pub colour: ArmyColour,
    pub before: Option<char>,
    pub lower_case: bool,
    pub after: Option<char>,
}

impl ArmyStyle {
    pub const WHITE: ArmyStyle =
        ArmyStyle { colour: ArmyColour::White, before: None, lower_case: false, after: None };
    pub const BLACK: ArmyStyle =
        ArmyStyle { colour: ArmyColour::Black, lower_case: true, ..ArmyStyle::WHITE };
}

/// To be told apart without hue, four armies need White, Black, one of Yellow and Cream, and one of Red and Navy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArmyColour {
    White,
    Black,
    Yellow,
    Red,
    Cream,
    Navy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Promotion {
    /// To a queen, rook, bishop or knight.
    Compulsory,
    /// Optional, and only to a piece in the reserve.
    FromReserve,
    Never,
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
