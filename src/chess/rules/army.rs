//! One seat's army: where it sits, how it is told apart, and what its men may do.

use super::{Board, Delta, Kind, Movement, Square, Squares, Stride};

#[derive(Clone, Debug)]
pub struct ArmySpec {
    pub name: String,
    pub title: String,
    /// Armies with the same number are partners.
    pub team: usize,
    pub side: TableSide,
    pub mark: ArmyStyle,
    pub men: Vec<(Square, Kind)>,
    pub reserve: Vec<Kind>,
    /// Where men from the reserve are placed before play.
    pub home: Squares,
    /// The squares that it wins by reaching.
    pub goal: Squares,
    pub powers: Box<[Powers; Kind::COUNT]>,
}

impl ArmySpec {
    pub fn starts(&self, kind: Kind) -> Squares {
        self.men.iter().filter(|(_, own)| *own == kind).map(|&(square, _)| square).collect()
    }
}

/// What one kind of man in one army may do.
#[derive(Clone, Debug, Default)]
pub struct Powers {
    pub strides: Vec<Stride>,
    /// Where he has each of his further [`moves`](super::ManSpec::moves).
    pub zones: Vec<Squares>,
    /// Where he has his first moves, and how far a step may go from there.
    pub first: Squares,
    pub long_step: u8,
    /// The same movement by name, in a game that lets it vary.
    pub way: Option<Movement>,
    /// The squares that he may go to.
    pub within: Squares,
    pub drops_on: Squares,
    pub promotion: Promotion,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Promotion {
    pub to: Vec<Kind>,
    /// Empty for a man who never promotes.
    pub on: Squares,
    pub must_on: Squares,
    pub is_from_reserve: bool,
    /// He cannot become a kind of which his army has so many on the board.
    pub limits: Vec<(Kind, usize)>,
}

/// Where a player sits, with rank 1 to the south. The edges go clockwise, and then the corner on the left of each.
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
        let from_east = board.width().saturating_sub(x + 1);
        let from_north = board.height().saturating_sub(y + 1);
        match self {
            TableSide::South | TableSide::SouthWest => (x, y),
            TableSide::West | TableSide::NorthWest => (from_north, x),
            TableSide::North | TableSide::NorthEast => (from_east, from_north),
            TableSide::East | TableSide::SouthEast => (y, from_east),
        }
    }

    /// How far his edge is from the south, clockwise.
    pub fn quarter_turns(self) -> usize {
        self as usize % 4
    }

    pub fn is_corner(self) -> bool {
        self.forward()[..2].iter().all(|&step| step != 0)
    }

    /// How far the square is from the player, from 1. From a corner the ranks are rings, and with four axes both
    /// rows count.
    pub fn rank(self, board: &Board, square: Square) -> usize {
        let ((along, out), rows) = (self.view(board, square), board.axes()[1].len());
        match board.is_flat() {
            true if self.is_corner() => 1 + along.max(out),
            true => 1 + out,
            false => 1 + out % rows + out / rows,
        }
    }

    /// The squares with no other ahead of them, even beyond a hole.
    pub fn last_rank(self, board: &Board) -> Squares {
        let [x, y, ..] = self.forward();
        let leaps = (1..16).flat_map(|far| [[x * far, y * far, 0, 0], [0, 0, x * far, y * far]]);
        board.squares().such_that(|from| leaps.clone().all(|it| board.leap(from, it).is_none()))
    }

    /// How far a leap goes to the player's right, and how far forward.
    pub fn seen(self, [x, y, big_x, big_y]: Delta) -> (i8, i8) {
        let ([ahead_x, ahead_y, ..], x, y) = (self.forward(), x + big_x, y + big_y);
        (x * ahead_y - y * ahead_x, x * ahead_x + y * ahead_y)
    }

    /// The first and last of the ranks that these squares fill, if they are just that.
    pub fn ranks_filled(self, board: &Board, squares: Squares) -> Option<(usize, usize)> {
        let ranks = || squares.iter().map(|square| self.rank(board, square));
        let (first, last) = (ranks().min()?, ranks().max()?);
        let filled = board.squares().such_that(|it| (first..=last).contains(&self.rank(board, it)));
        (filled == squares).then_some((first, last))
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
