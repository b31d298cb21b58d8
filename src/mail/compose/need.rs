//! Which letters a player cannot do without. His clock stands still until they have gone.

use super::Occasion;
use crate::club::{Notice, Recipient};
use crate::game::Event;
use crate::time::Time;

/// Since when the reader has needed this letter, if he does. A turn's first letter is not among
/// these, since that turn's time has not started.
pub fn since(to: &Recipient, notice: &Notice, occasion: Occasion, now: Time) -> Option<Time> {
    let (player, asked) = (to.player.as_ref()?, occasion.waiting_since.filter(|_| to.is_answered));
    match notice {
        Notice::Board { game, events, is_turn_letter, .. } if game.state.awaits(player.id) => {
            let owed = events.iter().find_map(|event| match *event {
                Event::CalledAgain { since } => Some(since),
                _ => None,
            });
            // Such as the warning that grace has begun, or the news that a pause is over.
            let is_news = *is_turn_letter
                && game.state.turn.since.is_some()
                && !events.contains(&Event::Reminded);
            [asked, owed, is_news.then_some(now)].into_iter().flatten().min()
        }
        Notice::Answer(_) | Notice::Confirm(_) => asked,
        _ => None,
    }
}
