//! Shapes as the pixels that they cover: letters, dots, rings and arrows.

use tiny_skia::{FillRule, Mask, Path, PathBuilder, Transform};

/// The cover of a pixel wholly inside a shape. So few steps look smooth on a phone, and compress well.
pub const FULL: u8 = 3;

/// The nearest step to a share out of 255.
pub fn step(share: u8) -> u8 {
    ((u16::from(share) * u16::from(FULL) + 127) / 255) as u8
}

#[derive(Default)]
pub struct Stencil {
    covered: Vec<(u16, u16, u8)>,
}

impl Stencil {
    /// Leaves out any part of the path above or to the left of the origin.
    pub fn of(path: &Path, rule: FillRule) -> Self {
        let bounds = path.bounds();
        let (left, top) = (bounds.left() as u16, bounds.top() as u16);
        let width = (bounds.right().ceil() as u16).saturating_sub(left);
        let height = (bounds.bottom().ceil() as u16).saturating_sub(top);
        let Some(mut mask) = Mask::new(width.into(), height.into()) else { return Self::default() };
        mask.fill_path(
            path,
            rule,
            true,
            Transform::from_translate(-f32::from(left), -f32::from(top)),
        );
        let mut covered = Vec::new();
        for (row, y) in mask.data().chunks(width.into()).zip(top..) {
            // A slanting arrow leaves nearly all of its box empty, so skip by whole stretches.
            let stretches = row.chunks(32).zip((left..).step_by(32));
            let touched = stretches
                .filter(|(shares, _)| shares.iter().fold(0, |any, share| any | share) != 0);
            let inside = touched.flat_map(|(shares, x)| shares.iter().zip(x..));
            covered.extend(
                inside.map(|(&share, x)| (x, y, step(share))).filter(|&(.., cover)| cover != 0),
            );
        }
        Self { covered }
    }

    /// A ring in the middle of a square of this side. With no hole it is a dot.
    pub fn ring(side: usize, radius: f32, hole: f32) -> Self {
        let (side, mut path) = (side as f32, PathBuilder::new());
        path.push_circle(side / 2.0, side / 2.0, radius * side);
        if hole > 0.0 {
            path.push_circle(side / 2.0, side / 2.0, hole * side);
        }
        path.finish().map(|path| Self::of(&path, FillRule::EvenOdd)).unwrap_or_default()
    }

    /// An arrow between the centres of two squares of this side. It stops short of the man who has arrived.
    pub fn arrow(from: (usize, usize), to: (usize, usize), side: usize) -> Self {
        let (x, y, side) = (from.0 as f32, from.1 as f32, side as f32);
        let (dx, dy) = (to.0 as f32 - x, to.1 as f32 - y);
        let length = dx.hypot(dy).max(1.0);
        let tip = length - 0.42 * side;
        let (tail, neck, shaft, head) = (-0.1 * side, tip - 0.36 * side, 0.06 * side, 0.22 * side);
        let outline = [
            (tail, shaft),
            (neck, shaft),
            (neck, head),
            (tip, 0.0),
            (neck, -head),
            (neck, -shaft),
            (tail, -shaft),
        ];
        let mut path = PathBuilder::new();
        for (along, across) in outline {
            let x = x + (along * dx - across * dy) / length;
            let y = y + (along * dy + across * dx) / length;
            if path.is_empty() { path.move_to(x, y) } else { path.line_to(x, y) }
        }
        path.close();
        path.finish().map(|path| Self::of(&path, FillRule::Winding)).unwrap_or_default()
    }

    /// Each pixel touched, as x, y and a cover from 1 to `FULL`.
    pub fn covered(&self) -> impl Iterator<Item = (usize, usize, u8)> {
        self.covered.iter().map(|&(x, y, cover)| (x.into(), y.into(), cover))
    }
}
