//! Names and coordinates, in DejaVu Sans Condensed Bold.

use std::sync::{Arc, LazyLock};

use skrifa::instance::{LocationRef, Size};
use skrifa::outline::pen::PathElement;
use skrifa::{FontRef, MetadataProvider};
use tiny_skia::{FillRule, Path, PathBuilder, PathSegment, Point, Transform};
use unicode_normalization::UnicodeNormalization;

use super::cache::Cache;
use super::canvas::{Area, Canvas};
use super::stencil::Stencil;
use crate::diagram::colours::Rgb;

/// The font's size in pixels: 11 or more once a phone has shrunk the picture.
const SIZE: usize = 17;
/// The height of a line.
pub const LINE: usize = 21;
/// Where the pen stands in a glyph's stencil, leaving room for accents and overhangs.
const PEN: (isize, isize) = (12, 28);
/// More than any line can show.
const LONGEST: usize = 120;

static FONT: LazyLock<Option<FontRef>> =
    LazyLock::new(|| FontRef::new(dejavu::sans_condensed::bold()).ok());

#[derive(Default)]
struct Glyph {
    stencil: Stencil,
    advance: usize,
}

/// The text without what cannot be drawn properly. A name wholly in such a script comes out empty.
pub fn drawable(text: &str) -> String {
    let spaced = text.nfc().take(LONGEST).map(|c| if c.is_whitespace() { ' ' } else { c });
    let kept: String = spaced.filter(|&c| can_draw(c)).collect();
    kept.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Latin, Greek, Cyrillic, Armenian, Georgian and punctuation. The font has Hebrew and Arabic too, but
/// without shaping they would come out backwards, which is worse than not at all.
fn can_draw(c: char) -> bool {
    let unshaped = matches!(c, ' '..='~' | '\u{a1}'..='\u{2ff}' | '\u{370}'..='\u{58f}' | '\u{10a0}'..='\u{10ff}'
        | '\u{1e00}'..='\u{1fff}' | '\u{2010}'..='\u{2027}');
    unshaped && FONT.as_ref().is_some_and(|font| font.charmap().map(c).is_some())
}

pub fn width(text: &str) -> usize {
    text.chars().map(|c| glyph(c).advance).sum()
}

/// The text, cut short with an ellipsis if it is wider than `room`.
pub fn shortened(text: &str, room: usize) -> String {
    if width(text) <= room {
        return text.to_owned();
    }
    let mut used = width("…");
    let fits = |&c: &char| {
        used += glyph(c).advance;
        used <= room
    };
    format!("{}…", text.chars().take_while(fits).collect::<String>().trim_end())
}

/// The text on one line, or on two if it is too wide and has a space or hyphen to break at.
pub fn folded(text: &str, room: usize) -> Vec<String> {
    let breaks = text.match_indices([' ', '-']).map(|(at, _)| text.split_at(at + 1));
    match breaks.take_while(|(first, _)| width(first.trim_end()) <= room).last() {
        Some((first, rest)) if width(text) > room => {
            vec![first.trim_end().to_owned(), shortened(rest, room)]
        }
        _ => vec![shortened(text, room)],
    }
}

/// Writes one line from `x`, with the middle of its capitals at `y`.
pub fn write(canvas: &mut Canvas, (mut x, y): (usize, usize), text: &str, colour: Rgb) {
    let baseline = y + SIZE * 3 / 8;
    for glyph in text.chars().map(glyph) {
        canvas.paint(x as isize - PEN.0, baseline as isize - PEN.1, &glyph.stencil, colour);
        x += glyph.advance;
    }
}

pub fn write_centred(canvas: &mut Canvas, area: Area, text: &str, colour: Rgb) {
    let (x, y) = area.centre();
    write(canvas, (x.saturating_sub(width(text) / 2), y), text, colour);
}

fn glyph(c: char) -> Arc<Glyph> {
    static GLYPHS: Cache<char, Glyph> = Cache::new();
    GLYPHS.get(c, || trace(c).unwrap_or_default())
}

fn trace(c: char) -> Option<Glyph> {
    let font = FONT.as_ref()?;
    let (id, size, plain) = (font.charmap().map(c)?, Size::unscaled(), LocationRef::default());
    let scale = SIZE as f32 / f32::from(font.metrics(size, plain).units_per_em);
    let upright = Transform::from_row(scale, 0.0, 0.0, -scale, PEN.0 as f32, PEN.1 as f32);
    let path = outline(c).and_then(|path| path.transform(upright));
    Some(Glyph {
        stencil: path.map(|path| Stencil::of(&path, FillRule::Winding)).unwrap_or_default(),
        advance: (font.glyph_metrics(size, plain).advance_width(id)? * scale).round() as usize,
    })
}

/// A capital as SVG path data, this high and with its middle at the point.
pub fn capital(letter: char, height: f32, (x, y): (f32, f32)) -> Option<String> {
    let path = outline(letter)?;
    let (bounds, scale) = (path.bounds(), height / path.bounds().height());
    let at = |point: Point| {
        let across = point.x - bounds.x() - bounds.width() / 2.0;
        let up = point.y - bounds.y() - bounds.height() / 2.0;
        format!("{:.1} {:.1}", x + scale * across, y - scale * up)
    };
    let parts = path.segments().map(|segment| match segment {
        PathSegment::MoveTo(to) => format!("M {}", at(to)),
        PathSegment::LineTo(to) => format!("L {}", at(to)),
        PathSegment::QuadTo(by, to) => format!("Q {} {}", at(by), at(to)),
        PathSegment::CubicTo(by, then, to) => format!("C {} {} {}", at(by), at(then), at(to)),
        PathSegment::Close => "Z".into(),
    });
    Some(parts.collect::<Vec<_>>().join(" "))
}

/// In the font's own units. A space has none.
fn outline(c: char) -> Option<Path> {
    let (font, mut elements, mut path) = (FONT.as_ref()?, Vec::new(), PathBuilder::new());
    let glyph = font.outline_glyphs().get(font.charmap().map(c)?)?;
    glyph.draw(Size::unscaled(), &mut elements).ok()?;
    for element in elements {
        match element {
            PathElement::MoveTo { x, y } => path.move_to(x, y),
            PathElement::LineTo { x, y } => path.line_to(x, y),
            PathElement::QuadTo { cx0, cy0, x, y } => path.quad_to(cx0, cy0, x, y),
            PathElement::CurveTo { cx0, cy0, cx1, cy1, x, y } => {
                path.cubic_to(cx0, cy0, cx1, cy1, x, y)
            }
            PathElement::Close => path.close(),
        }
    }
    path.finish()
}
