//! The engine against recorded games and move counts.

use crate::chess::notation::plain;
use crate::chess::rules::{Seat, State, perft};
use crate::chess::variants::testing::{Facts, Vector, data, game, vectors, vectors_in};
use crate::chess::variants::{Rules, load};

fn facts(rules: &Rules, state: &State) -> Facts {
    let names =
        |seats: &[Seat]| seats.iter().map(|&seat| rules.seat_name(seat).to_string()).collect();
    let mut legal: Vec<String> =
        state.legal(rules).into_iter().map(|mv| plain(rules, mv)).collect();
    legal.sort();
    Facts {
        to_move: state.to_move().map(|seat| rules.seat_name(seat).into()),
        legal,
        frozen: names(&state.position().frozen()),
        winners: state.outcome().map(|outcome| names(&outcome.winners)),
    }
}

pub fn follows(vectors: &[Vector], rules: impl Fn(&Vector) -> Rules) {
    assert!(!vectors.is_empty());
    for (line, vector) in vectors.iter().enumerate() {
        let game = rules(vector);
        let mut state = game.start();
        for (ply, expected) in vector.positions.iter().enumerate() {
            let seen = facts(&game, &state);
            let to_move = seen
                .to_move
                .clone()
                .filter(|_| vector.game.is_empty() || expected.to_move.is_some());
            assert_eq!(
                &Facts { to_move, ..seen },
                expected,
                "{}, line {}, ply {ply}: {}",
                game.name(),
                line + 1,
                state.position()
            );
            let stored = serde_json::to_string(&state).unwrap();
            assert_eq!(serde_json::from_str::<State>(&stored).unwrap(), state);
            if let Some(text) = vector.moves.get(ply) {
                let mv =
                    state.legal(&game).into_iter().find(|&mv| plain(&game, mv) == *text).unwrap();
                state.play(&game, mv);
            }
        }
    }
}

fn follows_its_vectors(name: &str) {
    follows(&vectors(name), |vector| load(name, &vector.options).unwrap());
}

/// These were recorded from Fairy-Stockfish.
#[test]
fn the_catalogue_follows_its_vectors() {
    follows(&vectors_in("catalogue"), |vector| load(&vector.game, &vector.options).unwrap());
}

fn has_its_move_counts(name: &str) {
    let table = std::fs::read_to_string(data("perft.tsv")).unwrap();
    let rows: Vec<Vec<&str>> = table.lines().map(|line| line.split('\t').collect()).collect();
    let rows: Vec<_> = rows.iter().filter(|row| row[0] == name).collect();
    assert!(!rows.is_empty());
    for row in rows {
        let game = game(&format!("{name} {}", row[1]));
        for (depth, count) in (1..).zip(row[2].split(' ')) {
            assert_eq!(
                perft(&game, &game.start(), depth).to_string(),
                count,
                "{} at depth {depth}",
                row[1]
            );
        }
    }
}

macro_rules! reference_tests {
    ($($module:ident: $name:literal),*) => {$(
        mod $module {
            #[test]
            fn follows_its_vectors() {
                super::follows_its_vectors($name);
            }

            #[test]
            fn has_its_move_counts() {
                super::has_its_move_counts($name);
            }
        }
    )*};
}

reference_tests!(
    chess: "chess", four_handed: "four-handed", vierschach: "vierschach", double: "double", corner: "corner", tess: "tess"
);
