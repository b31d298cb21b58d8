//! An image of palette indices: a third of the bytes to fill and to compress.

use png::{BitDepth, ColorType, DeflateCompression, Encoder, EncodingError, Filter};

use super::stencil::{FULL, Stencil};
use crate::diagram::colours::Rgb;

/// A place in the palette.
pub type Ink = u8;

#[derive(Clone, Copy)]
pub struct Area {
    pub x: usize,
    pub y: usize,
    pub width: usize,
    pub height: usize,
}

impl Area {
    pub fn square(x: usize, y: usize, side: usize) -> Self {
        Self { x, y, width: side, height: side }
    }

    pub fn inset(self, by: usize) -> Self {
        Self {
            x: self.x + by,
            y: self.y + by,
            width: self.width - 2 * by,
            height: self.height - 2 * by,
        }
    }

    pub fn centre(self) -> (usize, usize) {
        (self.x + self.width / 2, self.y + self.height / 2)
    }
}

/// Whatever is drawn beyond the edges is left out.
pub struct Canvas {
    width: usize,
    height: usize,
    pixels: Vec<Ink>,
    palette: Vec<Rgb>,
}

impl Canvas {
    pub fn new(width: usize, height: usize, ground: Rgb) -> Self {
        Self { width, height, pixels: vec![0; width * height], palette: vec![ground] }
    }

    /// Adds the colour to the palette if it is new. A full palette gives its nearest colour.
    pub fn ink(&mut self, colour: Rgb) -> Ink {
        let place = match self.palette.iter().position(|&known| known == colour) {
            Some(place) => place,
            None if self.palette.len() <= usize::from(Ink::MAX) => {
                self.palette.push(colour);
                self.palette.len() - 1
            }
            None => (0..self.palette.len())
                .min_by_key(|&i| self.palette[i].distance(colour))
                .unwrap_or(0),
        };
        place as Ink
    }

    pub fn fill(&mut self, area: Area, colour: Rgb) {
        let ink = self.ink(colour);
        for y in area.y..area.y + area.height {
            self.run(area.x, y, area.width).fill(ink);
        }
    }

    /// Paints through the stencil, whose top left corner goes at `left`, `top`.
    pub fn paint(&mut self, left: isize, top: isize, stencil: &Stencil, colour: Rgb) {
        // An edge crosses few colours, so the last blends nearly always serve again.
        let mut blends: [Option<(Ink, Ink)>; FULL as usize + 1] = Default::default();
        for (x, y, cover) in stencil.covered() {
            let (x, y) = (x.wrapping_add_signed(left), y.wrapping_add_signed(top));
            let Some(&mut under) = self.run(x, y, 1).first_mut() else { continue };
            let blend = match blends[usize::from(cover)] {
                Some((known, blend)) if known == under => blend,
                _ => self.ink(self.palette[usize::from(under)].towards(colour, cover, FULL)),
            };
            blends[usize::from(cover)] = Some((under, blend));
            self.run(x, y, 1).fill(blend);
        }
    }

    /// Copies a square of shades, each as its ink. Shade 0 is clear.
    pub fn stamp(&mut self, area: Area, shades: &[u8], inks: &[Ink; 16]) {
        for (y, row) in (area.y..).zip(shades.chunks(area.width.max(1))) {
            for (pixel, &shade) in self.run(area.x, y, area.width).iter_mut().zip(row) {
                *pixel = if shade == 0 { *pixel } else { inks[usize::from(shade & 15)] };
            }
        }
    }

    fn run(&mut self, x: usize, y: usize, length: usize) -> &mut [Ink] {
        if x >= self.width || y >= self.height {
            return &mut [];
        }
        let start = y * self.width + x;
        &mut self.pixels[start..start + length.min(self.width - x)]
    }

    /// Fails only for an image with no pixels.
    pub fn png(&self) -> Result<Vec<u8>, EncodingError> {
        let mut bytes = Vec::with_capacity(16 << 10);
        let mut encoder = Encoder::new(&mut bytes, self.width as u32, self.height as u32);
        encoder.set_color(ColorType::Indexed);
        encoder.set_depth(BitDepth::Eight);
        encoder.set_palette(
            self.palette.iter().flat_map(|colour| colour.channels()).collect::<Vec<u8>>(),
        );
        // Level 1 is a third larger. Higher levels save a tenth at twice the time.
        encoder.set_deflate_compression(DeflateCompression::Level(2));
        encoder.set_filter(Filter::Up);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.pixels)?;
        writer.finish()?;
        Ok(bytes)
    }
}
