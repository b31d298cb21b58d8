//! Elo ratings, from one finished game.

use skillratings::Outcomes;
use skillratings::elo::{EloConfig, EloRating, elo};

use super::{EndReason, GameState, Holder};
use crate::chess::rules::Seat;
use crate::chess::variants::Rules;
use crate::ids::PlayerId;

pub const FIRST_RATING: f64 = 1500.0;
const K: f64 = 32.0;

fn gain(ours: f64, theirs: f64, outcome: Outcomes, k: f64) -> f64 {
    let (ours, theirs) = (EloRating { rating: ours }, EloRating { rating: theirs });
    elo(&ours, &theirs, &outcome, &EloConfig { k }).0.rating - ours.rating
}

/// The change for each player whom the game rates. `before` has the ratings of those who began it, in seat order.
pub fn rate(rules: &Rules, state: &GameState, before: &[f64]) -> Vec<(PlayerId, f64)> {
    let is_rated = |how: &EndReason| {
        // With no ruling, only an imported record can say that both sides lost.
        let is_imported = *how == EndReason::BothLost && state.last_ruling.is_none();
        !state.had_computer
            && !state.setup.is_unrated
            && state.setup.start.is_usual()
            && !matches!(how, EndReason::Annulled | EndReason::Recorded)
            && !is_imported
    };
    let Some(verdict) = state.verdict.as_ref().filter(|verdict| is_rated(&verdict.how)) else {
        return Vec::new();
    };
    let rating = |seat: Seat| before.get(seat.index()).copied().unwrap_or(FIRST_RATING);
    let won = |seat: Seat| verdict.winners.contains(&seat);
    let vanished = |seat: Seat| {
        let Some(chair) = state.chair(seat) else { return false };
        // An arbiter who gives him a win or a draw has overturned his forfeit, as do the laws.
        let is_cleared = matches!(verdict.how, EndReason::Ruling | EndReason::DrawnOnTime(_))
            && chair.holder == chair.starter
            && (won(seat) || verdict.winners.is_empty());
        (chair.starter_vanished() && !is_cleared)
            || (verdict.how == EndReason::Forfeit(seat) && chair.holder == chair.starter)
    };
    let mean = |seats: &[Seat]| seats.iter().copied().map(rating).sum::<f64>() / seats.len() as f64;

    let change = |seat: Seat| {
        let is_ours = |&other: &Seat| other == seat || rules.partner(seat) == Some(other);
        let (ours, theirs): (Vec<Seat>, Vec<Seat>) = state.seats().partition(is_ours);
        let outcome = match () {
            () if vanished(seat) || verdict.how == EndReason::BothLost => Outcomes::LOSS,
            () if won(seat) => Outcomes::WIN,
            () if verdict.winners.is_empty() && !state.has_left(seat) => Outcomes::DRAW,
            () => Outcomes::LOSS,
        };
        if ours.len() == theirs.len() {
            return gain(mean(&ours), mean(&theirs), outcome, K);
        }
        // Each for himself: the winner has beaten each of the others, and the losers have not played each other.
        let met =
            theirs.iter().filter(|&&other| verdict.winners.is_empty() || won(seat) || won(other));
        met.map(|&other| gain(rating(seat), rating(other), outcome, K / theirs.len() as f64)).sum()
    };

    let rated = state.seats().zip(&state.chairs).filter(|(seat, chair)| {
        vanished(*seat)
            || (chair.holder == chair.starter && !rules.partner(*seat).is_some_and(vanished))
    });
    rated
        .filter_map(|(seat, chair)| Some((chair.starter.and_then(Holder::player)?, change(seat))))
        .collect()
}
