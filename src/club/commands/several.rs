//! A mail about several games is handled as one mail for each.

use anyhow::Result;

use super::{Handled, Sender, Submission};
use crate::club::{Command, Notices, ParsedCommand, Transaction};
use crate::ids::GameId;
use crate::store::Outcome;
use crate::time::Time;

pub fn handle(
    tx: &Transaction,
    sender: Sender,
    submission: &Submission,
    arrived: Time,
) -> Result<(Handled, Notices)> {
    let game_of = |parsed: &ParsedCommand| {
        let game = parsed.game.or(sender.seen.map(|seen| seen.game));
        game.filter(|_| parsed.command.is_about_a_game())
    };
    let mut games: Vec<GameId> = Vec::new();
    for game in submission.commands.iter().filter_map(game_of) {
        games.extend((!games.contains(&game)).then_some(game));
    }
    let leaves = submission.commands.iter().any(|parsed| parsed.command.leaves_the_club());
    let Some(&first) = games.first().filter(|_| sender.request.is_none() && !leaves) else {
        return super::handle_one(tx, sender, submission, arrived, 0);
    };
    let mut costly = 0;
    let mut handle_part = |game: GameId| {
        let mut part = submission.clone();
        part.commands.retain(|parsed| game_of(parsed).unwrap_or(first) == game);
        if game != first {
            (part.warnings, part.remarks) = Default::default();
            part.remarks.words.unknown.clone_from(&submission.remarks.words.unknown);
            // Each part may give rise to a request of its own.
            part.seed.iter_mut().zip(game.0.to_be_bytes()).for_each(|(byte, more)| *byte ^= more);
        }
        // Nothing shows which table his talk is for.
        if games.len() > 1 {
            part.remarks.words.talk.clear();
        }
        let seen = sender.seen.iter().chain(&sender.listed).find(|seen| seen.game == game);
        // The part before may have changed his settings.
        let (player, seen) = (tx.store.player(sender.player.id)?, seen.copied().or(sender.seen));
        let handled = super::handle_one(
            tx,
            Sender { player, seen, ..sender.clone() },
            &part,
            arrived,
            costly,
        );
        let is_costly = |it: &&ParsedCommand| matches!(&it.command, Command::Question(it) if super::is_costly(it));
        costly += part.commands.iter().filter(is_costly).count();
        handled
    };
    let (mut handled, mut notices) = handle_part(first)?;
    for &game in &games[1..] {
        let (more, more_notices) = handle_part(game)?;
        notices.add(more_notices);
        handled.refusals.extend(more.refusals);
        handled.is_private |= more.is_private;
        handled.is_suspect |= more.is_suspect;
        if more.outcome == Outcome::Done {
            handled.outcome = Outcome::Done;
        }
    }
    Ok((handled, notices))
}
