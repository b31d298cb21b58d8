//! Positions in which it must find the right moves.

use super::{FIRST, analyse, find, set, set_up};
use crate::chess::engine::{Level, Prospect};
use crate::chess::notation::plain;
use crate::chess::rules::{Ending, Kind, Rules, State};
use crate::chess::variants::testing::game;

fn prospect(rules: &Rules, state: &State, level: Level) -> Prospect {
    analyse(rules, state, level).unwrap().lines[0].prospect
}

fn best(rules: &Rules, state: &State) -> String {
    plain(rules, analyse(rules, state, Level::Normal).unwrap().best)
}

/// The first seat's side plays at the normal level against the easy one, which claims any draw that it can.
fn assert_converts(name: &str, armies: &[&str]) {
    let game = game(name);
    let mut state = set_up(&game, armies);
    while let Some(seat) = state.to_move() {
        assert_eq!(state.claim(&game), None, "{name}: {}", state.position());
        let level = if game.are_opponents(FIRST, seat) { Level::Easy } else { Level::Normal };
        state.play(&game, analyse(&game, &state, level).unwrap().best);
    }
    let outcome = state.outcome().unwrap();
    assert_eq!(
        (outcome.winners.first(), outcome.ending),
        (Some(&FIRST), Ending::Checkmate),
        "{name}"
    );
}

#[test]
fn it_sacrifices_for_a_forced_mate_and_says_so() {
    let game = game("chess");
    let mut state = set_up(&game, &["Kg1 Qe2 Re1", "Kg8 Ra8 Qc2 Pf7 Pg7 Ph7"]);
    let analysis = analyse(&game, &state, Level::Normal).unwrap();
    assert_eq!(plain(&game, analysis.best), "e2-e8");
    assert_eq!(analysis.lines[0].prospect, Prospect::Wins(2));
    state.play(&game, analysis.best);
    state.play(&game, find(&game, &state, "a8-e8"));
    assert_eq!(prospect(&game, &state, Level::Easy), Prospect::Wins(1));
}

#[test]
fn it_mates_with_a_rook_before_a_draw_can_be_claimed() {
    assert_converts("chess", &["Ka1 Rb1", "Ke5"]);
}

#[test]
fn it_mates_both_partners() {
    assert_converts("four-handed", &["Kh1 Qg1 Rd1", "Ka7", "Kg14 Qh14 Rk14", "Kn8"]);
}

#[test]
fn it_captures_one_king_and_mates_the_other() {
    assert_converts("vierschach", &["Kg1 Qh1 Rd1", "Kg14", "Ka7 Qa8", "Ko7"]);
}

#[test]
fn it_mates_on_the_large_boards() {
    assert_converts("double", &["Ke1 Km1 Qd1", "Kf8 Kl8"]);
    assert_converts("tess", &["KAa11 QAb11 QBa11", "KCc33"]);
}

#[test]
fn it_places_its_strongest_pieces() {
    for name in ["corner", "corner players=2"] {
        let game = game(name);
        let mut state = game.start();
        while state.position().placements_left(FIRST) > 0 {
            state.play(&game, analyse(&game, &state, Level::Normal).unwrap().best);
        }
        assert_eq!(state.position().reserve(FIRST), [Kind::BISHOP; 2], "{name}");
    }
}

#[test]
fn its_king_runs_when_there_is_a_race() {
    let game = game("corner players=2 king-race");
    let mut state = set_up(&game, &["Kb7 Pa8", "Kh1 Pg1"]);
    while let Some(analysis) = analyse(&game, &state, Level::Easy) {
        state.play(&game, analysis.best);
    }
    assert_eq!((state.outcome().unwrap().ending, state.round()), (Ending::KingRace, 6));
}

#[test]
fn in_a_four_way_game_it_saves_its_king_before_taking_a_queen() {
    let game = game("corner orthodox");
    let state = set_up(&game, &["Ka8 Pd5", "Kh7 Qc4", "Kb1 Ra3", "Kh1"]);
    assert!(best(&game, &state).starts_with("a8-b"));
}

#[test]
fn in_a_four_way_game_it_stops_one_rival_from_taking_anothers_king() {
    let game = game("corner orthodox");
    let state = set_up(&game, &["Ka8 Rd7", "Kh8 Ng3", "Ka1", "Kh1"]);
    assert_eq!(prospect(&game, &state, Level::Normal), Prospect::Loses(1));
    assert_eq!(best(&game, &set_up(&game, &["Ka8 Rd3", "Kh8 Ng3 Qd6", "Ka1", "Kh1"])), "d3-g3");
}

#[test]
fn in_a_four_way_game_a_win_is_not_sure_if_the_loser_can_give_his_king_to_another() {
    let game = game("corner orthodox");
    let chances = |third| {
        prospect(&game, &set_up(&game, &["Kh5 Rh2 Rg3", "Ka1", third, "Kb7"]), Level::Normal)
    };
    assert!(matches!(chances("Ke7"), Prospect::Wins(_)));
    assert!(matches!(chances("Ke7 Be6"), Prospect::Ahead(_)));
}

#[test]
fn it_finds_each_way_of_winning() {
    for (name, fen, moves) in [
        ("crazyhouse", "5r1k/6pp/7N/8/8/8/8/K7[Q] w - - 0 1", 2),
        ("atomic", "rnbqkbnr/1ppppppp/p7/8/8/5N2/PPPPPPPP/RNBQKB1R w KQkq - 0 2", 2),
        ("losing", "7r/8/8/8/8/8/8/R7 w - - 0 1", 1),
        ("king-of-the-hill", "7k/8/8/8/8/8/3K4/8 w - - 0 1", 2),
        ("extinction", "r1b1k1nq/pppp1ppp/8/3N4/8/8/PPPPPPPP/RNBQKB1R w KQ - 0 1", 2),
        ("racing-kings", "8/8/6K1/8/8/8/k7/8 w - - 0 1", 2),
        ("shatranj", "4k3/8/8/8/8/8/p7/R3K3 w - - 0 1", 1),
        ("three-check", "4k3/pppppppp/8/8/8/8/PPP2PPP/3QK3 w - - 1+3 0 1", 1),
    ] {
        let (rules, state) = set(name, fen);
        assert_eq!(prospect(&rules, &state, Level::Normal), Prospect::Wins(moves), "{name}");
    }
}
