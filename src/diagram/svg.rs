//! The board as SVG, laid out as in the letters. The archive and the board page both draw it so.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::colours::{DARK_SQUARE, LIGHT_SQUARE, Livery};
use super::figures::figure_svg;
use super::layout::Layout;
use crate::chess::rules::{Man, Position, Rules, Seat, Square};

/// The side of a square, which is that of the figures' box.
const SIDE: usize = 100;
/// Between small boards.
const GAP: usize = 18;

/// The top left corner of a square.
pub type Point = (usize, usize);

/// A man as he is drawn.
#[derive(Clone, Copy, PartialEq)]
pub struct DrawnMan {
    pub man: Man,
    pub frozen: bool,
}

pub struct Drawing<'a> {
    rules: &'a Rules,
    layout: Layout,
    points: BTreeMap<usize, Point>,
    /// Each figure used so far, by its id.
    figures: BTreeMap<String, DrawnMan>,
}

fn along(at: usize, block: usize) -> usize {
    at * SIDE + at / block.max(1) * GAP
}

impl<'a> Drawing<'a> {
    /// With that seat's side at the bottom, or else rank 1.
    pub fn new(rules: &'a Rules, view: Option<Seat>) -> Self {
        let (layout, mut points) = (Layout::new(rules, view), BTreeMap::new());
        for (row, squares) in layout.rows.iter().enumerate() {
            for (column, square) in squares.iter().enumerate() {
                let point = (along(column, layout.block.0), along(row, layout.block.1));
                points.extend(square.map(|square| (square.index(), point)));
            }
        }
        Self { rules, layout, points, figures: BTreeMap::new() }
    }

    pub fn point(&self, square: Square) -> Point {
        self.points.get(&square.index()).copied().unwrap_or_default()
    }

    /// The id by which the page refers to this figure.
    pub fn id(&mut self, figure: DrawnMan) -> String {
        let DrawnMan { man, frozen } = figure;
        let id =
            format!("{}{}{}", man.kind.letter(), man.seat.index(), if frozen { "f" } else { "" });
        self.figures.insert(id.clone(), figure);
        id
    }

    pub fn men(&mut self, position: &Position) -> BTreeSet<(Point, String)> {
        let figure = |man: Man| DrawnMan { man, frozen: position.is_frozen(man.seat) };
        position.men().map(|(square, man)| (self.point(square), self.id(figure(man)))).collect()
    }

    /// The squares, their labels, and the figures that have been given ids.
    pub fn finish(self) -> Value {
        let (layout, board) = (&self.layout, self.rules.board());
        let shade = |dark: bool| -> String {
            let squares = board.squares().iter().filter(|&square| board.is_dark(square) == dark);
            let outline = |(x, y)| format!("M{x} {y}h{SIDE}v{SIDE}h-{SIDE}z");
            squares.map(|square| outline(self.point(square))).collect()
        };
        let length = |count: usize, block| along(count.saturating_sub(1), block) + SIDE;
        let width = length(layout.column_labels.len(), layout.block.0);
        let height = length(layout.rows.len(), layout.block.1);
        // Labels are the same size on the screen, however many squares there are.
        let (letters, margin) = (width / 30, width / 17);
        let files = layout.column_labels.iter().enumerate().map(|(column, label)| {
            let x = along(column, layout.block.0) + SIDE / 2;
            json!({"x": x, "y": margin / 2 + height, "text": label})
        });
        let ranks = layout.row_labels.iter().enumerate().map(|(row, label)| {
            let y = along(row, layout.block.1) + SIDE / 2;
            json!({"x": -((margin / 2) as i64), "y": y, "text": label})
        });
        let figures = self.figures.iter().map(|(id, &DrawnMan { man, frozen })| {
            let livery = Livery::of(self.rules, man.seat);
            let livery = if frozen { livery.frozen() } else { livery };
            json!({"id": id, "svg": figure_svg(&self.rules.figure(man.kind), livery)})
        });
        let rim = margin / 4;
        json!({
            "view": format!("-{margin} -{rim} {} {}", margin + width + rim, rim + height + margin),
            "shades": [
                {"path": shade(false), "colour": LIGHT_SQUARE.to_string()},
                {"path": shade(true), "colour": DARK_SQUARE.to_string()},
            ],
            "letters": letters,
            "labels": files.chain(ranks).collect::<Vec<_>>(),
            "figures": figures.collect::<Vec<_>>(),
        })
    }
}
