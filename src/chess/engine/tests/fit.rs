//! What the program that fits the weights relies on.

use super::{SECOND, after};
use crate::chess::engine::weights::{FITTED, Family, Term};
use crate::chess::engine::{Engine, regression};
use crate::chess::variants::testing::game;

#[test]
fn an_evaluation_is_the_sum_of_the_terms_that_the_fitter_sees() {
    let rules = game("chess");
    let state = after(&rules, "e2-e4 d7-d5 e4-d5 g8-f6 f1-b5 c8-d7 g1-f3");
    let parts = Engine::new(&rules).break_down(state.position(), SECOND);
    let worth = |(&(term, grade), amount): (&(Term, usize), &f64)| {
        let (full, empty) = FITTED[&Family::Usual][&term].get(grade).copied().unwrap_or_default();
        amount * (parts.fullness * f64::from(full) + (1.0 - parts.fullness) * f64::from(empty))
    };
    assert!((parts.amounts.iter().map(worth).sum::<f64>() - f64::from(parts.lead)).abs() < 1.0);
}

#[test]
fn the_regression_finds_the_weights_that_made_the_results() {
    let observe = |(one, other): (i32, i32)| regression::Observation {
        amounts: vec![(0, one.into()), (1, other.into())],
        lead: 0.0,
        share: regression::expectation(f64::from(90 * one - 30 * other)),
    };
    let all = Vec::from_iter((-3..4).flat_map(|one| (-3..5).map(move |it| (one, it))).map(observe));
    let found = regression::changes(&all, &[0.001; 2]);
    assert!((found[0] - 90.0).abs() < 0.1 && (found[1] + 30.0).abs() < 0.1, "{found:?}");
}
