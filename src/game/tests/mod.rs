//! A game in play, on values alone.

mod clocks;
mod conditions;
mod laws;
mod offers;
mod timeouts;

use std::sync::Arc;

use super::*;
use crate::chess::notation::Notation;
use crate::chess::variants;
use crate::time::{DAY, later};

const WHITE: Seat = Seat::new(0);
const BLACK: Seat = Seat::new(1);

fn day(count: i64) -> Time {
    later(Time::default(), count * DAY)
}

fn player(seat: Seat) -> PlayerId {
    PlayerId(seat.index() as i64 + 1)
}

/// Begins on day 0, with a day of grace and a player in each seat.
fn start(variant: &str, clock: &str, on_timeout: OnTimeout) -> GameUpdate {
    let rules = Arc::new(variants::testing::game(variant));
    let holders = rules.seats().map(|seat| Some(Holder::Player(player(seat)))).collect();
    let control = TimeControl { clock: clock.parse().unwrap(), grace: DAY, on_timeout };
    let mut game =
        GameUpdate::open(rules, control, Default::default(), false, holders, None, day(0)).unwrap();
    send_letters(&mut game);
    game
}

fn send_letters(game: &mut GameUpdate) {
    for seat in game.state.turn.uncalled.clone() {
        game.record(Event::Called { seat });
    }
}

fn play(game: &mut GameUpdate, moves: &str) {
    for text in moves.split(' ') {
        let seat = game.state.to_move().unwrap();
        game.play(seat, game.read_move(seat, text, Notation::Long).unwrap(), game.now);
        game.play_plans();
        send_letters(game);
    }
}

fn line(game: &GameUpdate) -> PlayedLine {
    PlayedLine::new(game.events.clone()).unwrap()
}

fn result(game: &GameUpdate) -> Option<(Vec<Seat>, EndReason)> {
    game.state.verdict.clone().map(|verdict| (verdict.winners, verdict.how))
}
