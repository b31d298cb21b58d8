use std::collections::BTreeSet;
use std::io::Cursor;

use super::*;
use crate::chess::rules::{Figure, Kind, Seat, Square};
use crate::diagram::figures::figure_svg;
use crate::diagram::tests::{DrawnGame, GAMES, ONE_KING_CHECKED, WHITE_FROZEN};

/// A picture, as another program would read it.
struct Image {
    frame: PictureFrame,
    size: (u32, u32),
    pixels: Vec<Rgb>,
}

impl Image {
    fn of(scene: &Scene) -> Image {
        Self::of_png(scene, picture(scene))
    }

    fn of_png(scene: &Scene, png: Vec<u8>) -> Image {
        let mut decoder = png::Decoder::new(Cursor::new(png));
        decoder.set_transformations(png::Transformations::EXPAND);
        let mut reader = decoder.read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let info = reader.next_frame(&mut bytes).unwrap();
        let pixels = bytes
            .chunks(3)
            .map(|rgb| Rgb(u32::from_be_bytes([0, rgb[0], rgb[1], rgb[2]])))
            .collect();
        Image {
            frame: PictureFrame::new(scene.rules, scene.layout()),
            size: (info.width, info.height),
            pixels,
        }
    }

    fn within(&self, area: Area) -> Vec<Rgb> {
        let rows = self.pixels.chunks(self.size.0 as usize).skip(area.y).take(area.height);
        rows.flat_map(|row| &row[area.x..area.x + area.width]).copied().collect()
    }

    fn square(&self, rules: &Rules, square: Square) -> Vec<Rgb> {
        self.within(self.frame.square(self.frame.layout.place(rules.board(), square)))
    }

    fn plate(&self, rules: &Rules, seat: Seat) -> Vec<Rgb> {
        self.within(self.frame.plate(rules, seat))
    }
}

fn changes(one: &[Rgb], other: &[Rgb]) -> usize {
    one.iter().zip(other).filter(|(one, other)| one != other).count()
}

fn named<'a>(table: &'a DrawnGame, name: &str) -> Scene<'a> {
    Scene { names: vec![name.into()], ..table.seen_by(0) }
}

#[test]
fn every_seat_sees_every_man_on_his_square_in_his_colour() {
    for table in GAMES.map(|name| DrawnGame::after(name, "")) {
        for seat in 0..table.game.seat_count() {
            let image = Image::of(&table.seen_by(seat));
            assert_eq!(image.size, picture_size(&table.seen_by(0)));
            for square in table.game.board().squares().iter() {
                let pixels = image.square(&table.game, square);
                let ground =
                    if table.game.board().is_dark(square) { DARK_SQUARE } else { LIGHT_SQUARE };
                assert_eq!(pixels[0], ground);
                match table.state.position().man_at(square) {
                    Some(man) => assert!(pixels.contains(&Livery::of(&table.game, man.seat).body)),
                    None => assert!(pixels.iter().all(|&pixel| pixel == ground)),
                }
            }
        }
    }
}

#[test]
fn a_crowded_picture_stays_under_40_kb() {
    let mut random = fastrand::Rng::with_seed(1);
    for mut table in GAMES.map(|name| DrawnGame::after(name, "")) {
        let mut moves = Vec::new();
        while let Some(mv) =
            random.choice(table.state.legal(&table.game)).filter(|_| moves.len() < 60)
        {
            table.state.play(&table.game, mv);
            moves.push((mv.from(), mv.to()));
        }
        let marks = table.game.board().squares().iter().filter(|_| random.bool()).collect();
        let names = vec!["Ζωή Żółć-Щедрина von Ångström".into(); 4];
        let size = picture(&Scene { moves, marks, names, ..table.seen_by(1) }).len();
        assert!((1000..40_000).contains(&size), "{:?}: {size}", table.game);
    }
}

#[test]
fn four_armies_differ_in_lightness_alone() {
    let is_light = |colour: Rgb| {
        let [red, green, blue] = colour.channels().map(u32::from);
        let grey = (3 * red + 6 * green + blue) / 10;
        assert!(!(110..180).contains(&grey), "{colour} is neither light nor dark");
        grey >= 180
    };
    for name in ["four-handed", "vierschach", "corner"] {
        let game = DrawnGame::after(name, "").game;
        let liveries = game.seats().map(|seat| Livery::of(&game, seat));
        let looks: BTreeSet<_> =
            liveries.map(|livery| (is_light(livery.body), is_light(livery.base))).collect();
        assert_eq!(looks.len(), 4, "{name}");
    }
}

#[test]
fn a_frozen_army_is_grey() {
    let table = DrawnGame::after("four-handed", WHITE_FROZEN);
    let (rook, white) = (table.square("d1"), Livery::of(&table.game, Seat::new(0)));
    let pixels = Image::of(&table.seen_by(1)).square(&table.game, rook);
    assert!(pixels.contains(&white.frozen().body) && !pixels.contains(&white.body));
}

#[test]
fn only_the_king_that_is_attacked_is_framed() {
    let table = DrawnGame::after("double", ONE_KING_CHECKED);
    let image = Image::of(&table.seen_by(0));
    assert_eq!(image.square(&table.game, table.square("e1"))[0], CHECK_EDGE);
    assert!(!image.square(&table.game, table.square("m1")).contains(&CHECK_EDGE));
}

#[test]
fn a_move_tints_both_its_squares_and_joins_them() {
    let table = DrawnGame::after("chess", "e2-e4");
    let image = Image::of(&table.seen_by(1));
    let pixels = |name| image.square(&table.game, table.square(name));
    assert_eq!(
        [pixels("e2")[0], pixels("e3")[0], pixels("e4")[0]],
        [LIGHT_MOVED, DARK_SQUARE, LIGHT_MOVED]
    );
    assert!(pixels("e3").contains(&ARROW));
}

#[test]
fn the_reachable_squares_are_marked_and_no_others() {
    let table = DrawnGame::after("chess", "e2-e4 d7-d5");
    let image = Image::of(&Scene { marks: table.reached_from("e4"), ..table.seen_by(0) });
    let marked = table
        .game
        .board()
        .squares()
        .iter()
        .filter(|&at| image.square(&table.game, at).contains(&MARK));
    assert_eq!(
        marked.map(|square| table.game.square_name(square)).collect::<Vec<_>>(),
        ["d5", "e5"]
    );
}

#[test]
fn a_placement_is_framed() {
    let table = DrawnGame::after("corner", "Q@a8");
    assert_eq!(Image::of(&table.seen_by(1)).square(&table.game, table.square("a8"))[0], ARROW);
}

#[test]
fn a_placement_changes_only_its_own_players_reserve() {
    let tables = ["", "Q@a8"].map(|moves| DrawnGame::after("corner", moves));
    let plates = |seat| {
        tables
            .each_ref()
            .map(|table| Image::of(&table.seen_by(0)).plate(&table.game, Seat::new(seat)))
    };
    assert!(plates(0)[0] != plates(0)[1]);
    assert!(plates(1)[0] == plates(1)[1]);
}

#[test]
fn a_name_of_any_length_stays_on_its_plate() {
    for table in GAMES.map(|name| DrawnGame::after(name, "")) {
        let bare = Image::of(&table.seen_by(0));

        for name in ["Ángel", "Ζωή", "Щедрина", &"W".repeat(900), &"Jo-Ågy ".repeat(50)]
        {
            let image = Image::of(&named(&table, name));
            let [before, after] =
                [&bare, &image].map(|image| image.plate(&table.game, Seat::new(0)));
            assert!(before != after, "{name}");
            assert_eq!(changes(&bare.pixels, &image.pixels), changes(&before, &after), "{name}");
        }
    }
}

#[test]
fn a_seats_title_and_plight_stay_on_its_plate_in_any_language() {
    for table in GAMES.map(|name| DrawnGame::after(name, "")) {
        let scene = named(&table, "Anna-Lena von Berg");
        let canvas = |title: &str| {
            let mut captions = Captions::of(&scene);
            captions.seats[0] = (title.into(), Some(title.into()));
            Image::of_png(&scene, captioned(&scene, &captions))
        };
        let bare = canvas("");

        for image in ["Schwarz A", &"W".repeat(90)].map(canvas) {
            let [before, after] = [&bare, &image].map(|it| it.plate(&table.game, Seat::new(0)));
            assert!(before != after);
            assert_eq!(changes(&bare.pixels, &image.pixels), changes(&before, &after));
        }
    }
}

#[test]
fn what_the_font_cannot_draw_is_left_out() {
    assert_eq!(lettering::drawable("李 Wei\n🙂 Rene\u{301}"), "Wei René");
    let table = DrawnGame::after("chess", "");
    for name in ["羽生善治", "שרה", "\0\u{202e}"] {
        assert!(picture(&named(&table, name)) == picture(&table.seen_by(0)), "{name}");
    }
}

#[test]
fn a_full_palette_gives_its_nearest_colour() {
    let mut canvas = Canvas::new(1, 1, Rgb(0));
    let inks: Vec<u8> = (0..256).map(|blue| canvas.ink(Rgb(blue))).collect();
    assert_eq!(canvas.ink(Rgb(0x010180)), inks[0x80]);
}

#[test]
fn each_kind_has_its_own_figure_in_the_picture_and_in_svg() {
    let table = DrawnGame::after("double", "");
    let image = Image::of(&table.seen_by(0));
    let on_dark =
        ["a1", "c1", "e1", "g1", "b2"].map(|name| image.square(&table.game, table.square(name)));
    assert!((0..5).all(|one| (0..one).all(|other| on_dark[one] != on_dark[other])));
    let livery = Livery::of(&table.game, Seat::new(1));
    let figures =
        BTreeSet::from(Kind::ORDINARY.map(|kind| figure_svg(&Figure::Ordinary(kind), livery)));
    assert_eq!(
        figures.iter().filter(|svg| svg.contains(&format!("fill=\"{}\"", livery.body))).count(),
        6
    );
}

#[test]
fn a_preview_says_so_above_the_board() {
    for name in crate::chess::variants::ORIGINALS {
        let game = crate::chess::variants::testing::game(name);
        let start = game.start();
        for is_preview in [false, true] {
            let image = Image::of(&Scene { is_preview, ..Scene::new(&game, start.position()) });
            let banner = image.within(image.frame.banner());
            assert_eq!(banner.contains(&PREVIEW), is_preview, "{name}");
            assert!(banner.contains(&GROUND), "{name}: no words");
        }
    }
}
