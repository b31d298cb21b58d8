//! What men, exchanges and positions are worth.

use super::{FIRST, SECOND, find, set};
use crate::chess::engine::weights::{FITTED, Family, Term};
use crate::chess::engine::{Engine, node, pawns};
use crate::chess::rules::{Kind, Man};
use crate::chess::variants::Library;
use crate::chess::variants::testing::game;

#[test]
fn values_follow_from_how_the_men_move() {
    let value = |name, seat, kind| {
        let rules = game(name);
        let terrain = Engine::new(&rules).terrain;
        100 * terrain.value(Man { seat, kind }) / terrain.pawn_value()
    };
    let [pawn, knight, bishop, rook, queen] =
        [Kind::PAWN, Kind::KNIGHT, Kind::BISHOP, Kind::ROOK, Kind::QUEEN]
            .map(|kind| value("chess", FIRST, kind));
    assert!(
        3 * pawn < knight
            && (knight - bishop).abs() < pawn / 2
            && bishop < rook
            && rook < 2 * knight
            && 8 * pawn < queen
    );
    let ratio = |name, seat, one, other| 100 * value(name, seat, one) / value(name, seat, other);
    assert!(ratio("corner", FIRST, Kind::ROOK, Kind::QUEEN) > 100 * rook / queen + 20);
    assert!(ratio("corner meta p1.N=Q", FIRST, Kind::KNIGHT, Kind::QUEEN).abs_diff(100) < 3);
    assert!(ratio("corner meta p1.N=Q", SECOND, Kind::KNIGHT, Kind::QUEEN) < 60);
}

#[test]
fn the_worth_that_is_kept_up_move_by_move_is_that_of_a_fresh_count_in_every_game() {
    for name in Library::default().names() {
        let (rules, mut random) = (game(&name), fastrand::Rng::with_seed(1));
        let (terrain, mut state) = (Engine::new(&rules).terrain, rules.start());
        for _ in 0..300 {
            let Some(mv) = random.choice(state.legal(&rules)) else { break };
            assert_eq!(rules.generator(state.position()).numbered(mv.number()), Some(mv));
            let mut node = node::Node::new(&terrain, state.position());
            node.play(&terrain, mv);
            state.play(&rules, mv);
            let fresh = node::Node::new(&terrain, state.position());
            let parts = |it: &node::Node| (it.worths, it.forces, it.pawns, it.keys);
            assert_eq!(parts(&node), parts(&fresh), "{name}");
        }
    }
}

#[test]
fn an_exchange_counts_the_men_behind_the_first_and_a_cannons_screen() {
    for (name, fen, text, is_sound) in [
        ("chess", "3rk3/8/8/3p4/8/8/3R4/4K3 w - - 0 1", "d2-d5", false),
        ("chess", "3rk3/8/8/3p4/8/8/3R4/3RK3 w - - 0 1", "d2-d5", true),
        ("chess", "3rk3/3r4/8/3p4/8/8/3R4/3RK3 w - - 0 1", "d2-d5", false),
        ("xiangqi", "c2k5/9/9/9/p8/9/9/9/9/R3K4 w - - 0 1", "a1-a6", true),
        ("xiangqi", "c2k5/9/b8/9/p8/9/9/9/9/R3K4 w - - 0 1", "a1-a6", false),
        ("atomic", "4k3/8/8/2qp4/8/8/8/3RK3 w - - 0 1", "d1-d5", true),
        ("atomic", "4k3/8/8/3p4/8/8/8/3RK3 w - - 0 1", "d1-d5", false),
    ] {
        let (rules, state) = set(name, fen);
        let (terrain, mv) = (Engine::new(&rules).terrain, find(&rules, &state, text));
        assert_eq!(terrain.gains_at_least(state.position(), mv, 0), is_sound, "{fen}");
    }
}

#[test]
fn every_family_has_a_weight_for_every_term_that_it_uses() {
    assert_eq!(FITTED.len(), Family::Giveaway as usize + 1);
    for (&family, list) in &*FITTED {
        let last = if family == Family::Rivals { Term::Strayed } else { Term::Tempo };
        assert_eq!(list.len(), last as usize + 1, "{family:?}");
    }
}

#[test]
fn a_games_family_follows_from_its_laws() {
    for (name, family) in [
        ("tess", Family::Usual),
        ("xiangqi", Family::Usual),
        ("corner players=2", Family::FreePawns),
        ("corner king-race", Family::Rivals),
        ("four-handed", Family::Partners),
        ("vierschach", Family::SpareKings),
    ] {
        assert_eq!(Family::of(&game(name)), family, "{name}");
    }
}

#[test]
fn pawns_that_are_remembered_are_worth_what_they_would_be_afresh() {
    for name in ["chess", "four-handed", "crazyhouse", "corner players=2"] {
        let (rules, mut random) = (game(name), fastrand::Rng::with_seed(3));
        let (terrain, mut state) = (Engine::new(&rules).terrain, rules.start());
        let mut cache = pawns::PawnCache::new();
        for _ in 0..400 {
            let Some(mv) = random.choice(state.legal(&rules)) else { break };
            let node = node::Node::new(&terrain, state.position());
            let afresh = terrain.evaluate(&node, &mut pawns::PawnCache::new(), FIRST);
            assert_eq!(terrain.evaluate(&node, &mut cache, FIRST), afresh, "{name}");
            state.play(&rules, mv);
        }
    }
}
