//! Where each square is drawn, for a reader on one side of the board.

use crate::chess::rules::{Board, Rules, Seat, Square, TableSide};

pub struct Layout {
    /// From the top, each from the left. `None` is a hole.
    pub rows: Vec<Vec<Option<Square>>>,
    /// Files, or ranks if the board is turned sideways. With four axes a label holds both: `Bc`.
    pub column_labels: Vec<String>,
    pub row_labels: Vec<String>,
    /// The columns and rows of each small board. A flat board is one such.
    pub block: (usize, usize),
    /// The row below the river.
    pub(super) river: Option<usize>,
    bottom: TableSide,
}

/// A corner of the drawing.
#[derive(Clone, Copy)]
pub(super) struct Corner {
    pub top: bool,
    pub right: bool,
}

impl Layout {
    /// With that seat's side at the bottom, or else rank 1.
    pub fn new(rules: &Rules, view: Option<Seat>) -> Layout {
        // Either edge would do for a player at a corner, and files are easier to read across than down.
        let bottom = match view.map_or(TableSide::South, |seat| rules.side(seat)) {
            TableSide::SouthWest | TableSide::SouthEast => TableSide::South,
            TableSide::NorthWest | TableSide::NorthEast => TableSide::North,
            edge => edge,
        };
        let board = rules.board();
        let sideways = matches!(bottom, TableSide::West | TableSide::East);
        let turned = |(x, y)| if sideways { (y, x) } else { (x, y) };
        let (width, height) = turned((board.width(), board.height()));
        let length = |axis: usize| board.axes().get(axis).map_or(1, Vec::len);
        let mut layout = Layout {
            rows: vec![vec![None; width]; height],
            column_labels: vec![String::new(); width],
            row_labels: vec![String::new(); height],
            block: turned((length(0), length(1))),
            river: rules
                .river()
                .map(|ranks| if bottom == TableSide::South { height - ranks } else { ranks }),
            bottom,
        };
        let (across, down) = turned((0, 1));
        for square in board.squares().iter() {
            let (column, row) = layout.place(board, square);
            layout.rows[row][column] = Some(square);
            for (text, axis) in
                [(&mut layout.column_labels[column], across), (&mut layout.row_labels[row], down)]
            {
                if text.is_empty() {
                    *text = board.spell(square, &[axis + 2, axis]);
                }
            }
        }
        layout
    }

    /// The square's column from the left, and its row from the top.
    pub(super) fn place(&self, board: &Board, square: Square) -> (usize, usize) {
        let (column, from_bottom) = self.bottom.view(board, square);
        (column, self.rows.len().saturating_sub(from_bottom + 1))
    }

    /// The corner where a player sits, or else the one on his left.
    pub(super) fn corner_of(&self, side: TableSide) -> Corner {
        let quarter = (4 + side.quarter_turns() - self.bottom.quarter_turns()) % 4;
        Corner { top: matches!(quarter, 1 | 2), right: quarter >= 2 }
    }

    /// The side of the block that is missing from each corner, if there is room for a name plate there; or else 0.
    pub(super) fn cut_corner(&self, rules: &Rules) -> usize {
        let (width, height) = (self.column_labels.len(), self.rows.len());
        let is_cut = |size: usize| {
            let is_outer = |at: usize, length| at < size || at + size >= length;
            let rows = self.rows.iter().enumerate().filter(|it| is_outer(it.0, height));
            rows.flat_map(|it| it.1.iter().enumerate())
                .all(|(x, square)| square.is_none() || !is_outer(x, width))
        };
        (3..=width.min(height) / 2)
            .rfind(|&size| is_cut(size) && !rules.has_reserves())
            .unwrap_or(0)
    }
}
