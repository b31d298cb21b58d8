//! The picture's measurements, in pixels.

use super::canvas::Area;
use crate::chess::rules::{Rules, Seat};
use crate::diagram::layout::Layout;

const WIDEST: usize = 560;
const NARROWEST: usize = 380;
const LARGEST_SQUARE: usize = 54;
/// Round the board, for the coordinates.
const MARGIN: usize = 28;
/// Between small boards.
const GAP: usize = 8;
/// Between a plate and its neighbours.
const SPACE: usize = 6;
pub const PLATE_HEIGHT: usize = 42;
pub const RESERVE_HEIGHT: usize = 28;

pub struct PictureFrame {
    pub layout: Layout,
    pub width: usize,
    pub height: usize,
    side: usize,
    /// In squares; see [`Layout::cut_corner`].
    pub cut: usize,
    /// To the left of the board. A narrow one leaves room for the plates.
    left: usize,
    /// The height of the strips above and below the board. A board with cut corners has its plates there instead.
    strip: usize,
}

impl PictureFrame {
    pub fn new(rules: &Rules, layout: Layout) -> PictureFrame {
        let (columns, rows) = (layout.column_labels.len().max(1), layout.rows.len().max(1));
        let gaps = |count: usize, block: usize| (count - 1) / block * GAP;
        let side = ((WIDEST - 2 * MARGIN - gaps(columns, layout.block.0)) / columns.max(rows))
            .min(LARGEST_SQUARE);
        let cut = layout.cut_corner(rules);
        let strip = match rules.has_reserves() {
            _ if cut > 0 => 0,
            true => SPACE + PLATE_HEIGHT + RESERVE_HEIGHT,
            false => SPACE + PLATE_HEIGHT,
        };
        let across = 2 * MARGIN + columns * side + gaps(columns, layout.block.0);
        let width = if cut > 0 { across } else { across.max(NARROWEST) };
        let height = 2 * (MARGIN + strip) + rows * side + gaps(rows, layout.block.1);
        PictureFrame { layout, width, height, side, cut, left: (width - across) / 2, strip }
    }

    pub fn square(&self, (column, row): (usize, usize)) -> Area {
        let along = |at: usize, block: usize| MARGIN + at * self.side + at / block * GAP;
        Area::square(
            self.left + along(column, self.layout.block.0),
            self.strip + along(row, self.layout.block.1),
            self.side,
        )
    }

    /// Each label, on all four sides.
    pub fn coordinates(&self) -> impl Iterator<Item = (Area, &str)> {
        let columns = self.layout.column_labels.iter().enumerate().flat_map(|(column, label)| {
            let area = Area { height: MARGIN, ..self.square((column, 0)) };
            [self.strip, self.height - self.strip - MARGIN]
                .map(|y| (Area { y, ..area }, label.as_str()))
        });
        let rows = self.layout.row_labels.iter().enumerate().flat_map(|(row, label)| {
            let area = Area { width: MARGIN, ..self.square((0, row)) };
            [self.left, self.width - self.left - MARGIN]
                .map(|x| (Area { x, ..area }, label.as_str()))
        });
        columns.chain(rows)
    }

    /// The margin above the board, from edge to edge.
    pub fn banner(&self) -> Area {
        Area { x: 0, y: self.strip, width: self.width, height: MARGIN }
    }

    /// The room for a seat's plate. Half of the seats share each strip.
    pub fn plate(&self, rules: &Rules, seat: Seat) -> Area {
        let corner = self.layout.corner_of(rules.side(seat));
        let sharing = rules.seat_count().div_ceil(2);
        let (width, height, edge) = match self.cut * self.side {
            0 => (
                (self.width - 2 * MARGIN + SPACE) / sharing.max(1) - SPACE,
                self.strip - SPACE,
                SPACE,
            ),
            cut => (cut - SPACE / 2, cut - SPACE / 2, MARGIN),
        };
        let x = if corner.right { self.width - MARGIN - width } else { MARGIN };
        let y = if corner.top { edge } else { self.height - edge - height };
        Area { x, y, width, height }
    }
}
