//! The board as a PNG, half as wide again as a phone shows it.

mod cache;
mod canvas;
mod frame;
pub(super) mod lettering;
mod plates;
mod sprite;
mod stencil;

use self::cache::Cache;
use self::canvas::{Area, Canvas};
use self::frame::PictureFrame;
use self::stencil::Stencil;
use super::colours::{
    DARK_GOAL, DARK_SQUARE, GRID_LINE, LIGHT_GOAL, LIGHT_SQUARE, Livery, RIVER, Rgb,
};
use super::scene::{Danger, Scene, Spot};
use super::sketch::Captions;
use crate::chess::rules::Rules;

/// The picture brings its own ground, which suits a white page and a dark one.
const GROUND: Rgb = Rgb(0x2e3843);
const COORDINATE: Rgb = Rgb(0xc9d3db);
const LIGHT_MOVED: Rgb = Rgb(0xcdeaa6);
const DARK_MOVED: Rgb = Rgb(0x9dcb7c);
const ARROW: Rgb = Rgb(0x1d6b34);
const MARK: Rgb = Rgb(0x4b23b8);
const PREVIEW: Rgb = Rgb(0xffd54a);
const CHECK_GROUND: Rgb = Rgb(0xffb9c0);
const CHECK_EDGE: Rgb = Rgb(0xc4001d);
const DEFENDED_GROUND: Rgb = Rgb(0xffd98a);

/// Two rounds of four. More would hide the board, so earlier moves only tint their squares.
const MOST_ARROWS: usize = 8;

pub fn picture(scene: &Scene) -> Vec<u8> {
    captioned(scene, &Captions::of(scene))
}

/// Width and height in pixels.
pub fn picture_size(scene: &Scene) -> (u32, u32) {
    let frame = PictureFrame::new(scene.rules, scene.layout());
    (frame.width as u32, frame.height as u32)
}

pub(super) fn captioned(scene: &Scene, captions: &Captions) -> Vec<u8> {
    let frame = PictureFrame::new(scene.rules, scene.layout());
    let mut canvas = Canvas::new(frame.width, frame.height, GROUND);
    let board = scene.rules.board();
    let area = |square| frame.square(frame.layout.place(board, square));
    let spots: Vec<(Area, Spot)> =
        board.squares().iter().map(|square| (area(square), scene.spot(square))).collect();
    for &(square, spot) in &spots {
        // A board that is not chequered needs lines between its squares.
        let is_ruled = scene.rules.shaded_zone().is_some();
        if is_ruled {
            canvas.fill(square, GRID_LINE);
        }
        draw_square(&mut canvas, square.inset(is_ruled.into()), spot);
    }
    if let Some(row) = frame.layout.river {
        let bank = frame.square((0, row));
        canvas.fill(
            Area { y: bank.y - 3, height: 6, width: bank.width * board.width(), ..bank },
            RIVER,
        );
    }
    let latest = scene.moves.iter().rev().take(MOST_ARROWS);
    for (from, to) in latest.filter_map(|&(from, to)| Some((area(from?), area(to)))) {
        canvas.paint(0, 0, &Stencil::arrow(from.centre(), to.centre(), to.width), ARROW);
    }
    for &(square, spot) in &spots {
        draw_contents(&mut canvas, scene.rules, square, spot);
    }
    for (area, label) in frame.coordinates() {
        lettering::write_centred(&mut canvas, area, label, COORDINATE);
    }
    if let Some(words) = &captions.banner {
        canvas.fill(frame.banner(), PREVIEW);
        lettering::write_centred(&mut canvas, frame.banner(), &lettering::drawable(words), GROUND);
    }
    plates::draw(&mut canvas, scene, captions, &frame);
    // Writing to memory fails only for an image with no pixels, and the margins alone have some.
    canvas.png().unwrap_or_default()
}

fn is_alarming(spot: Spot) -> bool {
    spot.in_check || spot.danger == Some(Danger::Undefended)
}

fn ground(spot: Spot) -> Rgb {
    match (spot.moved, spot.dark) {
        _ if is_alarming(spot) => CHECK_GROUND,
        _ if spot.danger.is_some() => DEFENDED_GROUND,
        (true, true) => DARK_MOVED,
        (true, false) => LIGHT_MOVED,
        (false, true) if spot.is_goal => DARK_GOAL,
        (false, false) if spot.is_goal => LIGHT_GOAL,
        (false, true) => DARK_SQUARE,
        (false, false) => LIGHT_SQUARE,
    }
}

fn draw_square(canvas: &mut Canvas, square: Area, spot: Spot) {
    // A placement has no arrow, and a tint alone is lost on a reader who cannot see green.
    if is_alarming(spot) || spot.placed {
        canvas.fill(square, if is_alarming(spot) { CHECK_EDGE } else { ARROW });
        canvas.fill(square.inset(square.width / 14 + 1), ground(spot));
    } else if spot.danger.is_some() {
        canvas.fill(square, CHECK_EDGE);
        canvas.fill(square.inset(1), ground(spot));
    } else {
        canvas.fill(square, ground(spot));
    }
}

fn draw_contents(canvas: &mut Canvas, rules: &Rules, square: Area, spot: Spot) {
    if spot.marked {
        static MARKS: Cache<(usize, bool), Stencil> = Cache::new();
        let (radius, hole) = if spot.man.is_some() { (0.5, 0.39) } else { (0.18, 0.0) };
        let mark = MARKS
            .get((square.width, spot.man.is_some()), || Stencil::ring(square.width, radius, hole));
        canvas.paint(square.x as isize, square.y as isize, &mark, MARK);
    }
    if let Some(man) = spot.man {
        let livery = Livery::of(rules, man.seat);
        let livery = if spot.frozen { livery.frozen() } else { livery };
        sprite::draw(canvas, square, &rules.figure(man.kind), livery, ground(spot));
    }
}

#[cfg(test)]
mod tests;
