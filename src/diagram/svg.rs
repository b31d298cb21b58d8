//! The board as SVG, laid out as in the letters. The archive and the board page both draw it so.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::colours::{DARK_GOAL, DARK_SQUARE, GRID_LINE, LIGHT_GOAL, LIGHT_SQUARE, Livery, RIVER};
use super::figures::figure_svg;
use super::layout::Layout;
use crate::chess::rules::{Man, Position, Rules, Seat, Square, Squares};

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
    /// Each figure used so far, by its id.
    figures: BTreeMap<String, DrawnMan>,
}

fn along(at: usize, block: usize) -> usize {
    at * SIDE + at / block.max(1) * GAP
}

impl<'a> Drawing<'a> {
    /// With that seat's side at the bottom, or else rank 1.
    pub fn new(rules: &'a Rules, view: Option<Seat>) -> Self {
        Self { rules, layout: Layout::new(rules, view), figures: BTreeMap::new() }
    }

    pub fn point(&self, square: Square) -> Point {
        let (column, row) = self.layout.place(self.rules.board(), square);
        (along(column, self.layout.block.0), along(row, self.layout.block.1))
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

    /// A path for each colour of the board, from back to front.
    fn shades(&self) -> Vec<Value> {
        let (rules, board, goals) = (self.rules, self.rules.board(), self.rules.shown_goals());
        let path = |squares: Squares, rim: usize| -> String {
            let (points, side) = (squares.iter().map(|it| self.point(it)), SIDE - 2 * rim);
            points
                .map(|(x, y)| format!("M{} {}h{side}v{side}h-{side}z", x + rim, y + rim))
                .collect()
        };
        // A board that is not chequered needs lines between its squares.
        let rim = if rules.shaded_zone().is_some() { 2 } else { 0 };
        let shade = |dark, is_goal| {
            let is_such = |it| rules.is_shaded(it) == dark && goals.contains(it) == is_goal;
            path(board.squares().such_that(is_such), rim)
        };
        let river = self.layout.river.map(|row| {
            format!("M0 {}h{across}v12h-{across}z", row * SIDE - 6, across = board.width() * SIDE)
        });
        let shades = [
            (path(board.squares().such_that(|_| rim > 0), 0), GRID_LINE),
            (shade(false, false), LIGHT_SQUARE),
            (shade(true, false), DARK_SQUARE),
            (shade(false, true), LIGHT_GOAL),
            (shade(true, true), DARK_GOAL),
            (river.unwrap_or_default(), RIVER),
        ];
        let used = shades.iter().filter(|(path, _)| !path.is_empty());
        used.map(|(path, colour)| json!({"path": path, "colour": colour.to_string()})).collect()
    }

    /// The squares, their labels, and the figures that have been given ids.
    pub fn finish(self) -> Value {
        let layout = &self.layout;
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
            "shades": self.shades(),
            "letters": letters,
            "labels": files.chain(ranks).collect::<Vec<_>>(),
            "figures": figures.collect::<Vec<_>>(),
        })
    }
}
