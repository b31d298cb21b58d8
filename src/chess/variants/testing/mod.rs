//! What the tests of the games and their notations share.

mod made_up;

pub use made_up::{made_up, played_out};

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::Rules;
use crate::chess::notation::{self, Misread, Notation, Step};
use crate::chess::rules::{Ending, Move, MoveEffects, Seat, State};

pub fn data(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/rules").join(name)
}

/// Loads "corner players=2" and the like.
pub fn game(name_and_options: &str) -> Rules {
    let words: Vec<String> = name_and_options.split_whitespace().map(String::from).collect();
    super::load(&words[0], &words[1..]).unwrap()
}

/// A game that hunts for the rare rules, with what must hold before and after each move.
#[derive(Deserialize)]
pub struct Vector {
    #[serde(default)]
    pub game: String,
    pub options: Vec<String>,
    pub moves: Vec<String>,
    pub positions: Vec<Facts>,
}

#[derive(Debug, PartialEq, Deserialize)]
pub struct Facts {
    pub to_move: Option<String>,
    pub legal: Vec<String>,
    #[serde(default)]
    pub frozen: Vec<String>,
    pub winners: Option<Vec<String>>,
}

pub fn vectors(name: &str) -> Vec<Vector> {
    vectors_in(&format!("vectors/{name}"))
}

pub fn vectors_in(file: &str) -> Vec<Vector> {
    let file = std::fs::File::open(data(&format!("{file}.jsonl.gz"))).unwrap();
    let lines = BufReader::new(flate2::read::GzDecoder::new(file)).lines();
    lines.map(|line| serde_json::from_str(&line.unwrap()).unwrap()).collect()
}

/// A game in play, driven by text.
pub struct TestGame {
    pub game: Rules,
    pub state: State,
}

impl TestGame {
    pub fn start(name: &str) -> TestGame {
        let game = game(name);
        TestGame { state: game.start(), game }
    }

    /// `armies` is like "Ke1 Ra1 | Ke8", in seat order. `rest` is the end of a position's text: "a castle=a1".
    pub fn set(name: &str, armies: &str, rest: &str) -> TestGame {
        let game = game(name);
        let mut rows = vec![vec![None; 16]; 16];
        for (army, seat) in armies.split('|').zip('a'..) {
            for man in army.split_whitespace() {
                let square = game.square_named(&man[1..]).unwrap();
                assert_eq!(
                    rows[square.row()][square.column()].replace(format!("{seat}{}", &man[..1])),
                    None
                );
            }
        }
        let row_text = |row: &Vec<Option<String>>| -> String {
            let runs = row.split_inclusive(Option::is_some);
            runs.filter_map(|run| Some(format!("{}{}", run.len() - 1, run.last()?.as_ref()?)))
                .collect()
        };
        let rows: Vec<String> = rows.iter().map(row_text).collect();
        TestGame { state: State::new(format!("{} {rest}", rows.join("/")).parse().unwrap()), game }
    }

    pub fn read(&self, text: &str) -> Result<Move, Misread> {
        notation::read(&self.game, &self.state, text, Notation::Long)
    }

    /// Plays a list of moves, and gives what came of the last.
    #[track_caller]
    pub fn play(&mut self, moves: &str) -> MoveEffects {
        let mut played = MoveEffects::default();
        for text in notation::split(moves) {
            played = match notation::read_step(&self.game, &self.state, &text, Notation::Long) {
                Ok(Step::Move(mv)) => self.state.play(&self.game, mv),
                Ok(Step::Out(seat)) => self.state.withdraw(&self.game, seat),
                Err(error) => panic!("{text}: {error:?}"),
            };
        }
        played
    }

    #[track_caller]
    pub fn after(mut self, moves: &str) -> TestGame {
        self.play(moves);
        self
    }

    /// Whether a move in plain form is among the legal ones.
    pub fn allows(&self, plain: &str) -> bool {
        self.legal().iter().any(|legal| legal == plain)
    }

    /// The legal moves that start so, sorted, in plain form with spaces between.
    pub fn moves(&self, start: &str) -> String {
        self.legal()
            .into_iter()
            .filter(|legal| legal.starts_with(start))
            .collect::<Vec<_>>()
            .join(" ")
    }

    pub fn legal(&self) -> Vec<String> {
        let mut legal: Vec<String> = self
            .state
            .legal(&self.game)
            .into_iter()
            .map(|mv| notation::plain(&self.game, mv))
            .collect();
        legal.sort();
        legal
    }

    /// Like "white pawn", or empty.
    pub fn man(&self, square: &str) -> String {
        let man = self.state.position().man_at(self.game.square_named(square).unwrap());
        man.map(|man| format!("{} {}", self.game.seat_name(man.seat), man.kind.keyword().unwrap()))
            .unwrap_or_default()
    }

    pub fn to_move(&self) -> &str {
        self.state.to_move().map_or("", |seat| self.game.seat_name(seat))
    }

    pub fn frozen(&self) -> String {
        self.names(&self.state.position().frozen())
    }

    pub fn checked(&self) -> String {
        self.names(&self.state.checked(&self.game))
    }

    /// The winners' names, and how the game ended.
    pub fn result(&self) -> Option<(String, Ending)> {
        self.state.outcome().map(|outcome| (self.names(&outcome.winners), outcome.ending))
    }

    pub fn names(&self, seats: &[Seat]) -> String {
        seats.iter().map(|&seat| self.game.seat_name(seat)).collect::<Vec<_>>().join(" ")
    }
}

pub fn won(winners: &str, ending: Ending) -> Option<(String, Ending)> {
    Some((winners.into(), ending))
}

pub fn drawn(ending: Ending) -> Option<(String, Ending)> {
    won("", ending)
}
