//! Which part of the club hears a mail.

use anyhow::Result;

use super::{joining, sharing};
use crate::club::secretary::stray_words;
use crate::club::{
    Command, ParsedCommand, PendingAction, PendingRequest, Reading, Sender, Transaction,
};
use crate::ids::GameId;
use crate::store::{Handling, Outcome, Player};
use crate::time::Time;

/// A mail about several games is handled as one mail for each.
pub(super) fn hear_member(
    tx: &Transaction,
    sender: Sender,
    reading: &Reading,
    arrived: Time,
) -> Result<Handling> {
    let game_of = |parsed: &ParsedCommand| {
        let game = parsed.game.or(sender.seen.map(|seen| seen.game));
        game.filter(|_| parsed.command.is_about_a_game())
    };
    let mut games: Vec<GameId> = Vec::new();
    for game in reading.commands.iter().filter_map(game_of) {
        games.extend((!games.contains(&game)).then_some(game));
    }
    let leaves = reading.commands.iter().any(|parsed| parsed.command.leaves_the_club());
    let Some(&first) = games.first().filter(|_| sender.request.is_none() && !leaves) else {
        return super::handle_one(tx, sender, reading, arrived, 0);
    };
    let mut costly = 0;
    let mut handle_part = |game: GameId| {
        let mut part = reading.clone();
        part.commands.retain(|parsed| game_of(parsed).unwrap_or(first) == game);
        if game != first {
            (part.warnings, part.remarks) = Default::default();
            part.remarks.words.unknown.clone_from(&reading.remarks.words.unknown);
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
        let sender = Sender { player, seen, ..sender.clone() };
        let handled = super::handle_one(tx, sender, &part, arrived, costly);
        let is_costly = |it: &&ParsedCommand| matches!(&it.command, Command::Question(it) if super::is_costly(it));
        costly += part.commands.iter().filter(is_costly).count();
        handled
    };
    let mut handled = handle_part(first)?;
    for &game in &games[1..] {
        let more = handle_part(game)?;
        handled.is_private |= more.is_private;
        handled.is_suspect |= more.is_suspect;
        if more.outcome == Outcome::Done {
            handled.outcome = Outcome::Done;
        }
    }
    Ok(handled)
}

pub enum Author {
    Member(Box<Sender>),
    /// Someone who answers this request, which was put to an address and not to a member.
    NewAddress(PendingRequest),
    Stranger,
    /// Whoever writes in the name of a retired member.
    Retired(Player),
    /// One of the members who share the sender's address.
    SharedMailbox,
}

/// `arrived` is when the mail reached us, which is what clocks go by. A mail is never refused whole: its sender is
/// told of each refused command.
pub fn hear(
    tx: &Transaction,
    author: Author,
    reading: &Reading,
    arrived: Time,
) -> Result<Handling> {
    match author {
        Author::Member(sender) => hear_member(tx, *sender, reading, arrived),
        Author::NewAddress(request) if matches!(request.wanted, PendingAction::Whose { .. }) => {
            sharing::hear_who_wrote(tx, &request, reading, arrived)
        }
        Author::NewAddress(request) => joining::hear_new_address(tx, &request, reading, arrived),
        Author::Retired(player) => stray_words::hear_retired(tx, &player, reading),
        Author::SharedMailbox => sharing::ask_who_wrote(tx, reading, arrived),
        Author::Stranger => joining::hear_stranger(tx, reading),
    }
}
