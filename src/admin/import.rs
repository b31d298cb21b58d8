//! Bringing in games from PGN, in the caller's transaction.

use anyhow::{Result, bail};

use crate::chess::notation::{self, Notation};
use crate::chess::pgn::Record;
use crate::club::{Audience, Decision, Terms, Transaction, games, members, random};
use crate::game::{EndReason, Hold, Holder};
use crate::ids::GameId;
use crate::mail::Mailroom;
use crate::store::{Membership, Player};
use crate::wording::in_english;

pub struct ImportOptions<'a> {
    /// In seat order, in place of the names in the file.
    pub players: &'a [String],
    /// Whether an unfinished game goes on at once, rather than waiting paused.
    pub live: bool,
    pub terms: Terms,
}

pub fn game(mailroom: &Mailroom, record: &Record, options: &ImportOptions) -> Result<GameId> {
    mailroom.check_clock()?;
    let tx = &mailroom.club.tx();
    let (rules, is_finished) =
        (tx.rules(&record.variant, &record.options)?, record.winners.is_some());
    let member = |name: &String| {
        members::holder_named(tx.store, name).map_err(|error| in_english(error, tx.zone))
    };
    let named = |(seat, name): (_, &Option<String>)| match (name, rules.seat_title(seat)) {
        (Some(name), _) if !is_finished => member(name),
        (None, seat) if !is_finished => {
            bail!("The file names no player for {seat}; name them all with --players.")
        }
        (name, seat) => anyone_named(tx, name.as_ref().unwrap_or(&format!("Unknown {seat}")))
            .map_err(|error| in_english(error, tx.zone)),
    };
    let holders: Vec<Holder> = match options.players {
        [] => rules.seats().into_iter().zip(&record.players).map(named).collect::<Result<_>>(),
        players => players.iter().map(member).collect(),
    }?;
    let mut game = games::begin(tx, rules, options.terms.clone(), &holders)
        .map_err(|error| in_english(error, tx.zone))?;
    let (id, update) = (game.id, &mut game.update);
    if is_finished || !record.moves.is_empty() {
        update.close_negotiation();
    }
    for entry in &record.moves {
        update.play_recorded(notation::read_step(
            &update.rules,
            &update.state.board,
            &entry.plain,
            Notation::Long,
        )?);
    }
    match record.winners.clone().or(update
        .state
        .verdict
        .as_ref()
        .map(|verdict| verdict.winners.clone()))
    {
        Some(winners) => update.end(winners, EndReason::Recorded),
        None if options.live => {
            return mailroom.queue(tx, games::commit(tx, game, Audience::Table)?).map(|()| id);
        }
        None => update.hold(Hold::Arbiter),
    }
    games::commit_quietly(tx, game).map(|()| id)
}

/// A finished game may be between people who were never members. They are kept as names with no address.
fn anyone_named(tx: &Transaction, name: &str) -> Decision<Holder> {
    if let Some(computer) = members::computer_named(name) {
        return computer;
    }
    if let Some(known) = tx.store.player_named(name)? {
        return Ok(Holder::Player(known.id));
    }
    let added = tx.store.add_player(
        random() as u32,
        &members::free_name(tx.store, name, None)?,
        "",
        tx.now,
    )?;
    tx.store.remove_address(added.id, "")?;
    tx.store.update_player(&Player { membership: Membership::Left, ..added.clone() })?;
    Ok(Holder::Player(added.id))
}
