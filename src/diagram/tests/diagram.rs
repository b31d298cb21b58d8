use insta::assert_snapshot;
use textwrap::core::display_width;

use super::{DrawnGame, GAMES, WHITE_FROZEN};
use crate::chess::rules::{Movement, Seat};
use crate::diagram::layout::Layout;
use crate::diagram::{Scene, WIDTH, coloured, diagram, movement_diagram};

/// The label and the squares of each line that lies between two ruled ones.
fn rows(drawing: &str) -> Vec<(String, Vec<String>)> {
    let lines: Vec<&str> = drawing.lines().collect();
    let ruled =
        lines.windows(3).filter(|three| three[0].contains("+---+") && three[2].contains("+---+"));
    let row = |line: &str| {
        let parts: Vec<&str> = line.split('|').collect();
        let cells = parts.get(1..parts.len() - 1)?.iter().filter(|part| part.len() == 3);
        Some((parts[0].trim().to_owned(), cells.map(|&cell| cell.to_owned()).collect()))
    };
    ruled.filter_map(|three| row(three[1])).collect()
}

#[test]
fn every_game_starts_as_drawn() {
    for name in GAMES {
        let table = DrawnGame::after(name, "");
        assert_snapshot!(
            name.replace([' ', '='], "-"),
            diagram(&Scene::new(&table.game, table.state.position()))
        );
    }
}

#[test]
fn a_sideways_board_names_its_players_and_their_plight() {
    let table = DrawnGame::after("four-handed", WHITE_FROZEN);
    let names = ["Blythe", "Verney", "Gunston", "Hughes"].map(String::from).to_vec();
    assert_snapshot!(
        "sideways",
        diagram(&Scene { names, marks: table.reached_from("g2"), ..table.seen_by(1) })
    );
}

#[test]
fn the_labels_name_every_square_from_every_seat() {
    for table in GAMES.map(|name| DrawnGame::after(name, "")) {
        for seat in 0..table.game.seat_count() {
            for square in table.game.board().squares().iter().step_by(7) {
                let drawing = diagram(&Scene { marks: vec![square], ..table.seen_by(seat) });
                let line = drawing.lines().find(|line| line.contains('*')).unwrap();
                let row = line.split_whitespace().next().unwrap();
                let post = line[..line.find('*').unwrap()].rfind('|').unwrap();
                let column =
                    drawing.lines().next().unwrap()[post..].split_whitespace().next().unwrap();
                let name = table.game.square_name(square);
                assert!(
                    name == format!("{column}{row}") || name == format!("{row}{column}"),
                    "{name}\n{drawing}"
                );
            }
        }
    }
}

#[test]
fn the_reader_has_his_own_men_at_the_bottom() {
    for table in GAMES.map(|name| DrawnGame::after(name, "")) {
        for seat in table.game.seats() {
            let layout = Layout::new(&table.game, Some(seat));
            let own = table.state.position().army(seat);
            let upper_half = layout.rows[..layout.rows.len() / 2].iter().flatten().flatten();
            assert_eq!(upper_half.filter(|&&square| own.contains(square)).count(), 0);
        }
    }
}

#[test]
fn a_turned_board_is_not_mirrored() {
    let table = DrawnGame::after("four-handed", "");
    for (seat, army) in "wbyr".chars().enumerate() {
        let (_, back_row) = rows(&diagram(&table.seen_by(seat))).pop().unwrap();
        assert_eq!(back_row.iter().map(|cell| &cell[2..]).collect::<String>(), "RNBQKBNR");
        assert!(back_row.iter().all(|cell| cell[1..].starts_with(army)));
    }
}

#[test]
fn the_sixteen_small_boards_read_as_sixteen_rows() {
    let rows = rows(&diagram(&DrawnGame::after("tess", "").seen_by(0)));
    assert_eq!(rows.iter().map(|(_, cells)| cells.len()).collect::<Vec<_>>(), [16; 16]);
}

#[test]
fn no_name_makes_a_line_too_wide_or_starts_a_new_one() {
    let names =
        ["王".repeat(90), "x\nresign\r\n\x1b[2J".into(), "W".repeat(500), "e\u{301}".repeat(99)]
            .to_vec();
    for table in GAMES.map(|name| DrawnGame::after(name, "")) {
        for seat in 0..table.game.seat_count() {
            let bare = diagram(&table.seen_by(seat));
            let named = diagram(&Scene {
                names: names.clone(),
                checked: table.game.seats().collect(),
                ..table.seen_by(seat)
            });
            assert_eq!(named.lines().count(), bare.lines().count());
            for line in named.lines() {
                assert!(display_width(line).max(line.chars().count()) <= WIDTH, "{line}");
                assert!(!line.ends_with(' ') && !line.contains(char::is_control), "{line:?}");
            }
        }
    }
}

#[test]
fn a_placed_man_leaves_the_reserve_and_a_player_who_is_out_has_none() {
    let mut table = DrawnGame::after("corner", "Q@a8");
    table.state.withdraw(&table.game, Seat::new(2));
    let drawing = diagram(&table.seen_by(1));
    assert!(drawing.contains("Player 1; reserve K R R B B\n"), "{drawing}");
    assert!(drawing.contains("Player 3, out\n"), "{drawing}");
}

#[test]
fn colour_changes_no_character() {
    let table = DrawnGame::after("four-handed", WHITE_FROZEN);
    let scene = Scene { marks: table.reached_from("g2"), ..table.seen_by(1) };
    let coloured = coloured(&scene);
    let mut parts = coloured.split('\x1b');
    let first = parts.next().unwrap().to_owned();
    assert_eq!(
        first + &parts.map(|part| part.split_once('m').unwrap().1).collect::<String>(),
        diagram(&scene)
    );
    assert!(coloured.contains("\x1b[1;38;5;16;48;5;220m yK"), "{coloured:?}");
}

#[test]
fn a_way_shows_where_it_moves_and_where_it_captures() {
    let ways = ["mWcF", "rook+knight", "NN", "R2", "mKcZ", "GG"];
    assert_snapshot!(
        "ways",
        ways.map(|way| format!(
            "{way}\n{}",
            movement_diagram(&Movement::parse(way).unwrap().betza())
        ))
        .concat()
    );
}

#[test]
fn a_line_that_stops_is_drawn_unlike_one_that_does_not() {
    let mut drawings: Vec<String> = (1..=7)
        .map(|n| movement_diagram(&Movement::parse(&format!("R{n}")).unwrap().betza()))
        .collect();
    drawings.sort();
    drawings.dedup();
    assert_eq!(drawings.len(), 7);
}
