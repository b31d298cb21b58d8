//! The colours of the board and of the armies.

use std::fmt;

use crate::chess::rules::{ArmyColour, Rules, Seat};

/// `0xRRGGBB`. It prints as CSS writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgb(pub u32);

pub const LIGHT_SQUARE: Rgb = Rgb(0xdde4e8);
pub const DARK_SQUARE: Rgb = Rgb(0x94abba);

pub const LIGHT_GOAL: Rgb = Rgb(0xf3e3b3);
pub const DARK_GOAL: Rgb = Rgb(0xd1b36a);
pub const RIVER: Rgb = Rgb(0x2f7fd1);
pub const GRID_LINE: Rgb = Rgb(0x6f8696);
const INK: Rgb = Rgb(0x14161a);
const CHALK: Rgb = Rgb(0xffffff);

impl Rgb {
    pub(super) fn channels(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    /// The colour `step` of `steps` along the way to another.
    pub(super) fn towards(self, other: Rgb, step: u8, steps: u8) -> Rgb {
        let (step, steps) = (u32::from(step), u32::from(steps));
        let mixed = self.channels().into_iter().zip(other.channels());
        Rgb(mixed.fold(0, |rgb, (own, other)| {
            rgb << 8 | ((u32::from(own) * (steps - step) + u32::from(other) * step) / steps)
        }))
    }

    pub(super) fn distance(self, other: Rgb) -> u32 {
        self.channels()
            .into_iter()
            .zip(other.channels())
            .map(|(own, other)| u32::from(own.abs_diff(other)))
            .sum()
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}

/// An army's colours. Hue is never needed to tell four apart: two are light and two dark, and one of each
/// stands on a base of the opposite shade.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Livery {
    pub outline: Rgb,
    pub body: Rgb,
    pub detail: Rgb,
    pub base: Rgb,
}

const WHITE: Livery = Livery { outline: INK, body: CHALK, detail: INK, base: CHALK };
const BLACK: Livery =
    Livery { outline: INK, body: Rgb(0x2b2d33), detail: Rgb(0xd8dade), base: Rgb(0x2b2d33) };
const YELLOW: Livery = Livery { outline: INK, body: Rgb(0xffcb1f), detail: INK, base: INK };
const RED: Livery = Livery { outline: INK, body: Rgb(0xd92b1c), detail: CHALK, base: CHALK };
const CREAM: Livery = Livery { body: Rgb(0xffeab0), ..YELLOW };
const NAVY: Livery = Livery { body: Rgb(0x2c4a94), ..RED };

impl Livery {
    pub fn of(rules: &Rules, seat: Seat) -> Livery {
        match rules.mark(seat).colour {
            ArmyColour::White => WHITE,
            ArmyColour::Black => BLACK,
            ArmyColour::Yellow => YELLOW,
            ArmyColour::Red => RED,
            ArmyColour::Cream => CREAM,
            ArmyColour::Navy => NAVY,
        }
    }

    /// Greyed, with a trace of the army's own colour.
    pub fn frozen(self) -> Livery {
        let grey = |colour: Rgb| colour.towards(Rgb(0xb4b8bc), 3, 4);
        let line = Rgb(0x6f777e);
        Livery { outline: line, body: grey(self.body), detail: line, base: grey(self.base) }
    }
}
