//! Looks up what the reader needs to know about a mail: the letter that it answers, and the sender's games.

use anyhow::Result;

use super::auth::{self, VerifiedTicket};
use super::parse::{Knowledge, KnownGame, Mail, MailKind, Reading};
use super::tickets::Scope;
use crate::club::{Doubt, LoadedGame, PendingAction, Transaction, line_digest};
use crate::ids::GameId;
use crate::store::{Player, is_damage};
use crate::text::address::same_address;

/// With more games than this, a mail that names none is read with no board.
const MOST_GAMES_TRIED: usize = 20;

/// A mail that is marked as bulk becomes personal if it has its sender's ticket and a legal move.
pub fn understand(
    tx: &Transaction,
    mail: &mut Mail,
    ticket: Option<&VerifiedTicket>,
) -> Result<Reading> {
    // Probes come several times a day, and our own words are never obeyed.
    if same_address(&mail.from, &tx.config.address) {
        return Ok(Reading::default());
    }
    let letters =
        ticket.map_or(Ok(Vec::new()), |ticket| tx.store.texts_with_ticket(&ticket.text))?;
    let letter = (!letters.is_empty()).then(|| letters.join("\n"));
    let (shown, request) = auth::answered(tx, ticket)?;
    let (shown, mut senders) = (shown.unwrap_or_default(), tx.store.players_at(&mail.from)?);
    let answers_season = ticket.is_some_and(|it| matches!(it.scope, Scope::Entry { .. }));
    let holder = ticket.and_then(|ticket| ticket.holder.clone());
    let is_from_holder =
        holder.as_ref().is_some_and(|it| senders.iter().any(|sender| sender.id == it.id));
    // With no ticket, nothing shows whose board a shared mailbox writes about.
    senders.retain(Player::is_member);
    let player = holder.or(senders.pop().filter(|_| senders.is_empty()));

    let named = shown.seen.map(|seen| seen.game).or(request.as_ref().and_then(|it| it.game));
    let game = match (&player, named.or(mail.game())) {
        (Some(player), Some(id)) => known_game(tx, player, id),
        // "Yes" to a season's letter accepts no draw.
        (Some(_), None) if answers_season => Ok(None),
        (Some(player), None) => only_game_to_move_in(tx, player),
        (None, _) => Ok(None),
    };
    // Damage is left for the write to meet, which notes the game, and only if the mail needs it.
    let game = game.or_else(|error| if is_damage(&error) { Ok(None) } else { Err(error) })?;
    let (asked, mut familiar) = match request.as_ref().map(|request| &request.wanted) {
        Some(PendingAction::Commands { commands, words, .. }) => (&commands[..], words.digests(tx)),
        _ => Default::default(),
    };
    if let Some(player) = &player {
        familiar.extend(tx.store.familiar_lines(player.id)?);
    }
    let is_familiar =
        |line: &str| !familiar.is_empty() && familiar.contains(&line_digest(tx, line));
    let others = game.iter().flat_map(KnownGame::players).map(|id| Ok(tx.store.player(id)?.name));
    let names = others.chain(player.iter().map(|it| Ok(it.name.clone()))).collect::<Result<_>>()?;
    // A game that cannot be loaded fails the mail later, when it is acted on.
    let other_game = |id| known_game(tx, player.as_ref()?, id).ok()?;
    let season_names = || {
        let seasons = tx.store.seasons().unwrap_or_default().into_iter();
        seasons.filter(|season| !season.is_closed).map(|season| season.name).collect()
    };
    let known = Knowledge {
        answers_season,
        is_about_a_game: named.or(mail.game()).is_some(),
        season_names: Some(&season_names),
        game,
        other_game: Some(&other_game),
        answers_request: request.is_some(),
        names,
        is_familiar: Some(&is_familiar),
        chats: player.as_ref().is_some_and(|it| it.settings.chat),
        tried: shown.tried,
        today: tx.zone.day(tx.now),
    };
    let mut reading = mail.understand_knowing(letter.as_deref(), &known);
    if !matches!(mail.kind, MailKind::Bulk(_)) || !is_from_holder {
        return Ok(reading);
    }

    // His relay will mark his answer to our question in the same way.
    let was_asked = asked.iter().any(|it| it.doubt == Some(Doubt::Bulk));
    let is_current = |game: &&KnownGame| shown.seen.is_some_and(|seen| game.is_at(seen.version));
    let board = known.game.as_ref().filter(is_current);
    let mut heard = reading.commands.clone();
    heard.retain(|it| it.doubt.is_none() || !mail.is_posted);
    heard.retain(|it| match it.command.as_move() {
        Some(text) => it.is_clear() && board.is_some_and(|game| game.allows(text)),
        None => was_asked && it.is_clear() && (it.command.is_yes() || it.command.is_no()),
    });
    heard.iter_mut().filter(|it| it.command.is_move()).for_each(|it| it.doubt = Some(Doubt::Bulk));
    if !heard.is_empty() {
        (reading.commands, mail.kind) = (heard, MailKind::Personal);
    }
    Ok(reading)
}

fn known_game<'a>(
    tx: &'a Transaction,
    player: &Player,
    id: GameId,
) -> Result<Option<KnownGame<'a>>> {
    let Some(stored) = tx.store.find_game(id)? else { return Ok(None) };
    let Some(seat) = stored.state.seat_of(player.id) else { return Ok(None) };
    let update = LoadedGame::of(tx, id, stored)?.update;
    let score = move || tx.store.line(id, &[]).ok();
    Ok(Some(KnownGame::new(id, update, seat, player.settings.notation, score)))
}

fn only_game_to_move_in<'a>(tx: &'a Transaction, player: &Player) -> Result<Option<KnownGame<'a>>> {
    let games = tx.store.games_of(player.id, true)?;
    let mut awaiting = Vec::new();
    for &id in games.iter().filter(|_| games.len() <= MOST_GAMES_TRIED) {
        awaiting
            .extend((games.len() == 1 || tx.store.game(id)?.state.awaits(player.id)).then_some(id));
    }
    match awaiting[..] {
        [only] => known_game(tx, player, only),
        _ => Ok(None),
    }
}
