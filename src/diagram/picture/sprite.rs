//! A figure is drawn once for each size, in shades that any army's colours can then fill.

use tiny_skia::{
    FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, PremultipliedColorU8, Stroke,
    Transform,
};

use super::cache::Cache;
use super::canvas::{Area, Canvas};
use super::stencil::{FULL, step};
use crate::chess::rules::Figure;
use crate::diagram::colours::{Livery, Rgb};
use crate::diagram::figures::{BOX, DETAIL, ManShape, OUTLINE, shape};

/// Shade 0 is clear. Then come four ramps of `FULL` steps, each from one colour to another.
const GROUND_TO_OUTLINE: u8 = 0;
const OUTLINE_TO_BODY: u8 = FULL;
const OUTLINE_TO_BASE: u8 = 2 * FULL;
const BODY_TO_DETAIL: u8 = 3 * FULL;

/// Draws a man on a square whose colour is `ground`.
pub fn draw(canvas: &mut Canvas, square: Area, figure: &Figure, livery: Livery, ground: Rgb) {
    static SPRITES: Cache<(Figure, usize), Vec<u8>> = Cache::new();
    let shades =
        SPRITES.get((figure.clone(), square.width), || shades(&shape(figure), square.width));
    let mut inks = [0; 16];
    for (ramp, from, to) in [
        (GROUND_TO_OUTLINE, ground, livery.outline),
        (OUTLINE_TO_BODY, livery.outline, livery.body),
        (OUTLINE_TO_BASE, livery.outline, livery.base),
        (BODY_TO_DETAIL, livery.body, livery.detail),
    ] {
        for step in 1..=FULL {
            inks[usize::from(ramp + step)] = canvas.ink(from.towards(to, step, FULL));
        }
    }
    canvas.stamp(square, &shades, &inks);
}

/// Paints the outline black, the body red, the base green and the details blue, and reads the mixture.
fn shades(figure: &ManShape, side: usize) -> Vec<u8> {
    let Some(mut pixmap) = Pixmap::new(side as u32, side as u32) else { return Vec::new() };
    let scale = Transform::from_scale(side as f32 / BOX, side as f32 / BOX);
    let pen = |width| Stroke {
        width,
        line_cap: LineCap::Round,
        line_join: LineJoin::Round,
        ..Stroke::default()
    };
    let body = figure.body.iter().map(|shape| (shape.as_str(), paint(255, 0, 0)));
    for (shape, fill) in body.chain([(figure.base, paint(0, 255, 0))]) {
        if let Some(shape) = path(shape) {
            pixmap.fill_path(&shape, &fill, FillRule::Winding, scale, None);
            pixmap.stroke_path(&shape, &paint(0, 0, 0), &pen(OUTLINE), scale, None);
        }
    }
    if let Some(details) = path(&figure.details) {
        pixmap.stroke_path(&details, &paint(0, 0, 255), &pen(DETAIL), scale, None);
    }
    if let Some(letter) = path(&figure.letter) {
        pixmap.fill_path(&letter, &paint(0, 0, 255), FillRule::Winding, scale, None);
    }
    pixmap.pixels().iter().map(shade).collect()
}

fn shade(pixel: &PremultipliedColorU8) -> u8 {
    match [pixel.alpha(), pixel.red(), pixel.green(), pixel.blue()].map(step) {
        [cover, ..] if cover < FULL => GROUND_TO_OUTLINE + cover,
        [.., detail] if detail > 0 => BODY_TO_DETAIL + detail,
        [_, body, base, _] if base > body => OUTLINE_TO_BASE + base,
        [_, body, ..] => OUTLINE_TO_BODY + body,
    }
}

fn paint(red: u8, green: u8, blue: u8) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, 255);
    paint
}

fn path(data: &str) -> Option<Path> {
    let (mut words, mut path) = (data.split_whitespace(), PathBuilder::new());
    while let Some(command) = words.next() {
        let mut number = || words.next()?.parse::<f32>().ok();
        match command {
            "M" => path.move_to(number()?, number()?),
            "L" => path.line_to(number()?, number()?),
            "C" => path.cubic_to(number()?, number()?, number()?, number()?, number()?, number()?),
            "Q" => path.quad_to(number()?, number()?, number()?, number()?),
            "Z" => path.close(),
            _ => return None,
        }
    }
    path.finish()
}
