//! The ASCII board in a terminal's 256 colours.

use super::ascii::drawn;
use super::colours::{Livery, Rgb};
use super::scene::{Scene, Spot};

const MARKED: &str = "1;38;5;16;48;5;117";
const MOVED: &str = "38;5;16;48;5;150";
const IN_CHECK: &str = "1;38;5;231;48;5;163";
const FROZEN: &str = "38;5;238;48;5;248";
const FAINT: &str = "2";

/// The same characters as [`diagram`](super::diagram()). Every man has his own background, so that he shows on a
/// light screen and on a dark one.
pub fn coloured(scene: &Scene) -> String {
    drawn(scene, &|spot, text| format!("\x1b[{}m{text}\x1b[0m", style(scene, spot)))
}

fn style(scene: &Scene, spot: Spot) -> String {
    match spot.man {
        _ if spot.marked => MARKED.into(),
        _ if spot.in_check => IN_CHECK.into(),
        _ if spot.frozen => FROZEN.into(),
        Some(man) => {
            let Livery { body, detail, .. } = Livery::of(scene.rules, man.seat);
            let underline = if spot.moved { "4;" } else { "" };
            format!("1;{underline}38;5;{};48;5;{}", nearest(detail), nearest(body))
        }
        None if spot.moved => MOVED.into(),
        None => FAINT.into(),
    }
}

/// The place of the nearest colour in the terminal's cube, whose levels are 0, 95, 135, 175, 215 and 255.
fn nearest(colour: Rgb) -> u8 {
    let level = |value: u8| if value < 55 { 0 } else { ((value - 35) / 40).max(1) };
    16 + colour.channels().into_iter().fold(0, |place, value| place * 6 + level(value))
}
