mod diagram;

use super::Scene;
use crate::chess::notation::plain;
use crate::chess::rules::{Rules, Seat, Square, State};
use crate::chess::variants::testing::game;

/// Every shape of board, and the fullest reserves.
pub const GAMES: [&str; 8] = [
    "chess",
    "four-handed",
    "vierschach",
    "double",
    "corner",
    "corner players=2",
    "corner meta",
    "tess",
];

/// A variation printed with the Cambridge v London game of 1892, up to the turn that White loses.
pub const WHITE_FROZEN: &str = "h2-h3 b7-c7 g13-g12 m8-l8 g1-j4 a8-d5 h14-e11 n7-m8 e1-f3 a5-c6 \
                                j14-i12 n10-l9 j1-i3 a10-c9 e14-f12 n5-l6 e2-e4 d5-g8 f14-h12 \
                                m8-l7 j4-h4 g8-g2 e11-e6 l7-h3";

/// Black's queen checks the king on e1, and not the one on m1.
pub const ONE_KING_CHECKED: &str = "e2-e3 c11-c7 d2-d3 d12-a9 a2-a3 a9-a5";

pub struct DrawnGame {
    pub game: Rules,
    pub state: State,
    moves: Vec<(Option<Square>, Square)>,
}

impl DrawnGame {
    pub fn after(name_and_options: &str, moves: &str) -> DrawnGame {
        let game = game(name_and_options);
        let mut table = DrawnGame { state: game.start(), game, moves: Vec::new() };
        for text in moves.split_whitespace() {
            let legal = table.state.legal(&table.game);
            let mv = legal.into_iter().find(|&mv| plain(&table.game, mv) == text).expect(text);
            table.state.play(&table.game, mv);
            table.moves.push((mv.from(), mv.to()));
        }
        table
    }

    /// As a letter to that seat would show it.
    pub fn seen_by(&self, seat: usize) -> Scene<'_> {
        Scene {
            view: Some(Seat::new(seat)),
            moves: self.moves[self.moves.len().saturating_sub(self.game.seat_count() - 1)..]
                .to_vec(),
            checked: self.state.checked(&self.game),
            ..Scene::new(&self.game, self.state.position())
        }
    }

    pub fn square(&self, name: &str) -> Square {
        self.game.square_named(name).unwrap()
    }

    pub fn reached_from(&self, name: &str) -> Vec<Square> {
        let from = Some(self.square(name));
        self.state
            .legal(&self.game)
            .into_iter()
            .filter(|mv| mv.from() == from)
            .map(|mv| mv.to())
            .collect()
    }
}
