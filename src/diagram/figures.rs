//! Our own drawings of the chessmen, as SVG path data in a box of 100 by 100.

use super::colours::Livery;
use super::picture::lettering::capital;
use crate::chess::rules::{Figure, Kind};

/// The side of the box.
pub const BOX: f32 = 100.0;
/// The width of the line round every shape.
pub const OUTLINE: f32 = 4.2;
/// The width of the lines drawn on the body.
pub const DETAIL: f32 = 3.6;

/// Paths use only absolute `M`, `L`, `C` and `Z`, each set off by spaces.
struct DrawnFigure {
    /// Closed shapes, from back to front.
    body: &'static [&'static str],
    /// Open lines on the body.
    details: &'static str,
    /// What the man stands on. Its colour is a second way to tell armies apart.
    base: &'static str,
}

const BASE: &str = "M 26 76 L 74 76 C 80 76 82 82 82 91 L 18 91 C 18 82 20 76 26 76 Z";

const KING: DrawnFigure = DrawnFigure {
    body: &[
        "M 45 5 L 55 5 L 55 13 L 64 13 L 64 23 L 55 23 L 55 42 L 45 42 L 45 23 L 36 23 L 36 13 L \
         45 13 Z",
        "M 50 41 C 56 34 63 31 71 31 C 82 31 90 38 90 48 C 90 60 76 66 72 76 L 28 76 C 24 66 10 \
         60 10 48 C 10 38 18 31 29 31 C 37 31 44 34 50 41 Z",
    ],
    details: "M 50 46 L 50 66 M 32 67 L 68 67",
    base: BASE,
};

const QUEEN: DrawnFigure = DrawnFigure {
    body: &[
        "M 27 76 L 11 31 L 31 51 L 29 19 L 43 47 L 50 14 L 57 47 L 71 19 L 69 51 L 89 31 L 73 76 Z",
        "M 5 28 C 5 20 17 20 17 28 C 17 36 5 36 5 28 Z M 23 17 C 23 9 35 9 35 17 C 35 25 23 25 23 \
         17 Z M 44 12 C 44 4 56 4 56 12 C 56 20 44 20 44 12 Z M 65 17 C 65 9 77 9 77 17 C 77 25 \
         65 25 65 17 Z M 83 28 C 83 20 95 20 95 28 C 95 36 83 36 83 28 Z",
    ],
    details: "M 31 67 C 42 63 58 63 69 67",
    base: BASE,
};

const ROOK: DrawnFigure = DrawnFigure {
    body: &["M 23 13 L 35 13 L 35 23 L 44 23 L 44 13 L 56 13 L 56 23 L 65 23 L 65 13 L 77 13 L \
             77 32 L 68 40 L 69 67 L 74 76 L 26 76 L 31 67 L 32 40 L 23 32 Z"],
    details: "M 37 39 L 63 39 M 36 67 L 64 67",
    base: BASE,
};

const BISHOP: DrawnFigure = DrawnFigure {
    body: &[
        "M 50 19 C 62 28 72 37 72 49 C 72 57 67 62 62 65 L 67 76 L 33 76 L 38 65 C 33 62 28 57 28 \
         49 C 28 37 38 28 50 19 Z",
        "M 43 14 C 43 4.7 57 4.7 57 14 C 57 23.3 43 23.3 43 14 Z",
    ],
    details: "M 50 36 L 50 55 M 41 45 L 59 45 M 42 65 L 58 65",
    base: BASE,
};

const KNIGHT: DrawnFigure = DrawnFigure {
    body: &["M 29 76 C 30 63 45 60 49 45 C 45 50 39 51 35 53 C 31 55 30 61 25 61 C 19 61 11 56 \
             11 50 C 11 46 20 37 23 30 C 25 25 28 22 32 20 L 31 8 L 42 16 L 48 7 L 53 17 C 73 19 \
             83 42 77 76 Z"],
    details: "M 34 31 L 32 34 M 20 50 L 19.5 51 M 56 26 C 68 32 72 48 70 68",
    base: BASE,
};

const PAWN: DrawnFigure = DrawnFigure {
    body: &["M 50 19 C 58 19 63 25 63 32 C 63 37 61 41 57 43 L 66 48 L 66 54 L 58 54 C 59 64 62 \
             71 67 76 L 33 76 C 38 71 41 64 42 54 L 34 54 L 34 48 L 43 43 C 39 41 37 37 37 32 C \
             37 25 42 19 50 19 Z"],
    details: "",
    base: "M 32 76 L 68 76 C 74 76 76 82 76 91 L 24 91 C 24 82 26 76 32 76 Z",
};

const DISC: &str =
    "M 50 9 C 69 9 84 24 84 43 C 84 62 69 77 50 77 C 31 77 16 62 16 43 C 16 24 31 9 50 9 Z";

/// A figure, ready to draw. The fields are those of [`DrawnFigure`], and a letter that is filled in on the body.
pub struct ManShape {
    pub body: Vec<String>,
    pub details: String,
    pub base: &'static str,
    pub letter: String,
}

pub fn shape(figure: &Figure) -> ManShape {
    let plain = |body: &str| ManShape {
        body: vec![body.into()],
        details: String::new(),
        base: BASE,
        letter: String::new(),
    };
    let ordinary = |kind: &Kind, scale, shift| {
        let drawn = [&KING, &QUEEN, &ROOK, &BISHOP, &KNIGHT, &PAWN][kind.index().min(5)];
        let moved = |path: &&str| shrunk(path, scale, shift);
        ManShape {
            body: drawn.body.iter().map(moved).collect(),
            details: moved(&drawn.details),
            base: drawn.base,
            ..plain("")
        }
    };
    match figure {
        Figure::Ordinary(kind) => ordinary(kind, 1.0, 0.0),
        Figure::Pair(behind, before) => {
            let (behind, before) = (ordinary(behind, 0.9, 12.0), ordinary(before, 0.74, -12.0));
            ManShape { body: [behind.body, before.body].concat(), base: BASE, ..before }
        }
        &Figure::Disc(letter) => ManShape {
            letter: capital(letter, 34.0, (50.0, 43.0)).unwrap_or_default(),
            ..plain(DISC)
        },
        Figure::Outline(path) => plain(path),
    }
}

/// The path shrunk towards the middle of the base's top, and then shifted to the right.
fn shrunk(path: &str, scale: f32, shift: f32) -> String {
    let mut axes = [(50.0, shift), (76.0, 0.0)].into_iter().cycle();
    let word = |word: &str| match word.parse::<f32>().ok().and_then(|at| Some((at, axes.next()?))) {
        Some((at, (middle, shift))) => {
            ((10.0 * (middle + shift + (at - middle) * scale)).round() / 10.0).to_string()
        }
        None => word.into(),
    };
    path.split_whitespace().map(word).collect::<Vec<_>>().join(" ")
}

/// The figure as an SVG group that fills `viewBox="0 0 100 100"`, just as the picture draws it.
pub fn figure_svg(figure: &Figure, livery: Livery) -> String {
    let ManShape { body, details, base, letter } = shape(figure);
    let Livery { outline, body: fill, detail, base: base_fill } = livery;
    let body: String =
        body.iter().map(|shape| format!(r#"<path d="{shape}" fill="{fill}"/>"#)).collect();
    let letter = match letter.is_empty() {
        true => letter,
        false => format!(r#"<path d="{letter}" fill="{detail}" stroke="none"/>"#),
    };
    format!(
        "<g stroke=\"{outline}\" stroke-width=\"{OUTLINE}\" stroke-linejoin=\"round\" \
         stroke-linecap=\"round\">{body}<path d=\"{base}\" fill=\"{base_fill}\"/><path \
         d=\"{details}\" fill=\"none\" stroke=\"{detail}\" stroke-width=\"{DETAIL}\"/>{letter}</g>"
    )
}
