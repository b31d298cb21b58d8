//! What the tests of the games and their notations share.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::Game;

pub fn data(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/rules").join(name)
}

/// Loads "corner players=2" and the like.
pub fn game(name_and_options: &str) -> Game {
    let words: Vec<String> = name_and_options.split_whitespace().map(String::from).collect();
    super::load(&words[0], &words[1..]).unwrap()
}

/// A game that hunts for the rare rules, with what must hold before and after each move.
#[derive(Deserialize)]
pub struct Vector {
    pub options: Vec<String>,
    pub moves: Vec<String>,
    pub positions: Vec<Facts>,
}

#[derive(Debug, PartialEq, Deserialize)]
pub struct Facts {
    pub to_move: Option<String>,
    pub legal: Vec<String>,
    pub frozen: Vec<String>,
    pub winners: Option<Vec<String>>,
}

pub fn vectors(name: &str) -> Vec<Vector> {
    let file = std::fs::File::open(data(&format!("vectors/{name}.jsonl.gz"))).unwrap();
    let lines = BufReader::new(flate2::read::GzDecoder::new(file)).lines();
    lines.map(|line| serde_json::from_str(&line.unwrap()).unwrap()).collect()
}
