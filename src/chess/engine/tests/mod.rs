mod evaluation;
mod fit;
mod judgement;
mod play;
mod search;

use crate::chess::engine::{Analysis, Effort, Engine, Level};
use crate::chess::notation::plain;
use crate::chess::rules::{Move, Rules, Seat, State};
use crate::chess::variants::testing::game;

const FIRST: Seat = Seat::new(0);
const SECOND: Seat = Seat::new(1);

fn find(rules: &Rules, state: &State, text: &str) -> Move {
    state.legal(rules).into_iter().find(|&mv| plain(rules, mv) == text).unwrap()
}

fn after(rules: &Rules, moves: &str) -> State {
    let mut state = rules.start();
    for text in moves.split_whitespace() {
        state.play(rules, find(rules, &state, text));
    }
    state
}

/// Men such as "Ke1 Ra1", one string for each seat. The first seat is on move.
fn set_up(rules: &Rules, armies: &[&str]) -> State {
    let mut grid = vec![vec![String::from("1"); 16]; 16];
    for (seat, army) in ('a'..).zip(armies) {
        for man in army.split_whitespace() {
            let square = rules.square_named(&man[1..]).unwrap();
            grid[square.row()][square.column()] = format!("{seat}{}", &man[..1]);
        }
    }
    let row = |cells: &Vec<String>| -> String {
        let runs = cells.chunk_by(|a, b| a == "1" && b == "1");
        runs.map(|run| if run[0] == "1" { run.len().to_string() } else { run[0].clone() }).collect()
    };
    State::new(format!("{} a", grid.iter().map(row).collect::<Vec<_>>().join("/")).parse().unwrap())
}

fn analyse(rules: &Rules, state: &State, level: Level) -> Option<Analysis> {
    Engine::new(rules).analyse(state, Effort::Nodes(level.nodes()), 1)
}

fn set(name: &str, fen: &str) -> (Rules, State) {
    let rules = game(name);
    let state = rules.read_fen(fen).unwrap();
    (rules, state)
}
