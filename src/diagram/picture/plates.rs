//! The plate that names each army and its player, and holds his reserve.

use super::canvas::{Area, Canvas};
use super::frame::{PLATE_HEIGHT, PictureFrame, RESERVE_HEIGHT};
use super::lettering::{self, LINE};
use super::sprite;
use crate::chess::rules::{Figure, Seat};
use crate::diagram::colours::{DARK_SQUARE, LIGHT_SQUARE, Livery, Rgb};
use crate::diagram::scene::Scene;
use crate::diagram::sketch::Captions;

const PLATE: Rgb = Rgb(0x44515f);
const NAME: Rgb = Rgb(0xffffff);
const TITLE: Rgb = Rgb(0xc9d3db);
const PLIGHT: Rgb = Rgb(0xffc9a3);
const PADDING: usize = 4;

struct Plate {
    title: String,
    name: String,
    plight: Option<String>,
    livery: Livery,
    emblem: Figure,
}

pub fn draw(canvas: &mut Canvas, scene: &Scene, captions: &Captions, frame: &PictureFrame) {
    for (seat, (title, plight)) in scene.rules.seats().zip(&captions.seats) {
        let area = frame.plate(scene.rules, seat);
        let plate = Plate::of(scene, seat, title, plight.as_deref());
        canvas.fill(area, PLATE);
        if frame.cut > 0 {
            plate.draw_upright(canvas, area);
        } else {
            plate.draw_wide(canvas, area);
            let reserve = scene.position.reserve(seat).into_iter().map(|it| scene.rules.figure(it));
            plate.draw_reserve(canvas, area, &Vec::from_iter(reserve));
        }
    }
}

impl Plate {
    fn of(scene: &Scene, seat: Seat, title: &str, plight: Option<&str>) -> Plate {
        let livery = Livery::of(scene.rules, seat);
        let idle = scene.position.is_frozen(seat) || scene.position.has_left(seat);
        Plate {
            title: lettering::drawable(title),
            name: lettering::drawable(scene.name(seat)),
            plight: plight.map(lettering::drawable),
            emblem: scene.rules.figure(scene.rules.emblem(seat).kind),
            livery: if idle { livery.frozen() } else { livery },
        }
    }

    /// The king, with the title beside it if there is room, and the rest in lines below.
    fn draw_upright(&self, canvas: &mut Canvas, area: Area) {
        let (king, room) = (Area::square(area.x, area.y, RESERVE_HEIGHT), area.width - 2 * PADDING);
        self.draw_king(canvas, king);
        let line = |text: &str, colour| (lettering::shortened(text, room), colour);
        let mut lines = Vec::new();
        if king.width + PADDING + lettering::width(&self.title) <= area.width {
            let beside_king = (king.x + king.width + PADDING, king.centre().1);
            lettering::write(canvas, beside_king, &self.title, TITLE);
            lines.extend(lettering::folded(&self.name, room).into_iter().map(|it| (it, NAME)));
        } else {
            lines.extend([line(&self.title, TITLE), line(&self.name, NAME)]);
        }
        lines.extend(self.plight.as_deref().map(|plight| line(plight, PLIGHT)));
        for ((line, colour), y) in
            lines.into_iter().zip((king.y + king.height + PADDING + LINE / 2..).step_by(LINE))
        {
            lettering::write(canvas, (area.x + PADDING, y), &line, colour);
        }
    }

    /// The king, and beside it the name over the title and plight.
    fn draw_wide(&self, canvas: &mut Canvas, area: Area) {
        let king = Area::square(area.x, area.y, PLATE_HEIGHT);
        self.draw_king(canvas, king);
        let (x, mut y) = (king.x + king.width + 2 * PADDING, king.centre().1);
        let room = area.width - king.width - 3 * PADDING;
        if !self.name.is_empty() {
            let name = lettering::shortened(&self.name, room);
            lettering::write(canvas, (x, y - PLATE_HEIGHT / 4 + 1), &name, NAME);
            y += PLATE_HEIGHT / 4 - 1;
        }
        let title = lettering::shortened(&self.title, room);
        lettering::write(canvas, (x, y), &title, TITLE);
        let used = lettering::width(&title) + 2 * PADDING;
        if let Some(plight) = self.plight.as_ref().filter(|_| used + LINE < room) {
            let plight = lettering::shortened(plight, room - used);
            lettering::write(canvas, (x + used, y), &plight, PLIGHT);
        }
    }

    /// In a tray along the foot of the plate, if it has room for one.
    fn draw_reserve(&self, canvas: &mut Canvas, area: Area, reserve: &[Figure]) {
        let tray = Area { y: area.y + PLATE_HEIGHT, height: area.height - PLATE_HEIGHT, ..area };
        canvas.fill(tray, DARK_SQUARE);
        let pitch = (tray.width / reserve.len().max(1)).clamp(1, RESERVE_HEIGHT);
        for (figure, x) in reserve.iter().zip((tray.x..).step_by(pitch)) {
            let square = Area::square(x, tray.y, RESERVE_HEIGHT);
            sprite::draw(canvas, square, figure, self.livery, DARK_SQUARE);
        }
    }

    fn draw_king(&self, canvas: &mut Canvas, square: Area) {
        canvas.fill(square, LIGHT_SQUARE);
        sprite::draw(canvas, square, &self.emblem, self.livery, LIGHT_SQUARE);
    }
}
