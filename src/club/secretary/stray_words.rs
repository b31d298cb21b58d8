//! What members write that is for no server. It reaches the secretary, or an arbiter if he plays, in at most one
//! letter a day.

use std::collections::BTreeMap;

use anyhow::Result;

use crate::chess::notation::{Alphabet, mentions_a_move};
use crate::club::{Notice, PassedOn, Reading, Recipient, Transaction, arbiters};
use crate::config::Arbiter;
use crate::ids::GameId;
use crate::store::{Checkpoint, Handling, MemberMessage, Membership, Outcome, Player, RateLimit};
use crate::text::fold::shortened;
use crate::time::{DAY, HOUR, Seconds, later};

const LONGEST: usize = 4000;
/// A robot that nothing marks shows itself in this time, by answering each of our answers.
const HELD_FOR: Seconds = HOUR;
/// From one member. A robot that never repeats itself gets no further.
const MOST_IN_A_WEEK: usize = 10;

fn reader(tx: &Transaction, message: &MemberMessage) -> Result<Option<Arbiter>> {
    match message.is_general {
        true => Ok(tx.config.secretary()),
        false => arbiters::confidant(tx, message.player, message.game),
    }
}

/// Keeps these lines of a mail to be passed on. Returns who will read them, if anyone.
pub fn keep(
    tx: &Transaction,
    player: &Player,
    game: Option<GameId>,
    reading: &Reading,
    lines: &[String],
) -> Result<Option<Arbiter>> {
    let (text, has_ticket) = (shortened(lines.join("\n").trim(), LONGEST), reading.has_ticket);
    // Spam forges members' addresses.
    if text.is_empty() || (!has_ticket && (reading.is_junk || reading.failed_dmarc)) {
        return Ok(None);
    }
    let sender = reading.from.clone();
    let lately = tx.store.messages_since(player.id, &sender, later(tx.now, -7 * DAY))?;
    // A robot's answers differ by a date or a number at most. So may a person's short ones.
    let gist = |text: &str| {
        text.chars().filter(|c| text.len() < 40 || !c.is_numeric()).collect::<String>()
    };
    let is_repeat = |old: &MemberMessage| old.sender == sender && gist(&old.text) == gist(&text);
    let is_repeat = !reading.answers_announcement && lately.iter().any(is_repeat);
    // A reply to an announcement is for the secretary, unless it may give away a plan.
    let is_general = game.is_none()
        && (!player.is_member()
            || (reading.answers_announcement && !mentions_a_move(&text, Alphabet::usual())));
    let message =
        MemberMessage { player: player.id, game, sender, has_ticket, at: tx.now, text, is_general };
    let reader = reader(tx, &message)?.filter(|_| is_repeat || lately.len() < MOST_IN_A_WEEK);
    if reader.is_some() && !is_repeat {
        tx.store.add_message(&message)?;
    }
    Ok(reader)
}

/// For a member whom we have stopped answering. If all those answers went just now, no person was
/// reading them.
pub fn drop_if_robot(tx: &Transaction, player: &Player, answers: u32) -> Result<()> {
    let since = later(tx.now, -HELD_FOR);
    if tx.store.uses_since(RateLimit::Unticketed(&player.address), since)? >= answers {
        tx.store.withhold_messages(player.id, since)?;
    }
    Ok(())
}

/// It may be his family who write, so no word is taken for a command, and the answer is left to a
/// person.
pub fn hear_retired(tx: &Transaction, player: &Player, reading: &Reading) -> Result<Handling> {
    let is_kept = keep(tx, player, None, reading, &reading.own_lines())?.is_some();
    let outcome = if is_kept { Outcome::PassedOn } else { Outcome::FromRetired };
    Ok(Handling { player: Some(player.id), ..Handling::new(outcome) })
}

pub fn is_letter_due(tx: &Transaction) -> Result<bool> {
    Ok(tx.store.has_unsent_messages(later(tx.now, -HELD_FOR))?
        && tx.config.operator.is_some()
        && tx.store.checkpoint(Checkpoint::PassedOn)? <= Some(later(tx.now, -DAY)))
}

pub fn pass_on(tx: &Transaction) -> Result<()> {
    if !is_letter_due(tx)? {
        return Ok(());
    }
    tx.store.set_checkpoint(Checkpoint::PassedOn, tx.now)?;
    let described = |message: MemberMessage| -> Result<PassedOn> {
        let player = tx.store.player(message.player)?;
        let mut writers = tx.store.players_at(&message.sender)?;
        let is_foreign = writers.iter().all(|writer| writer.id != player.id);
        writers.retain(|it| !message.has_ticket && it.is_member() && it.id != player.id);
        let is_retired = player.membership == Membership::Retired;
        let names = [player].into_iter().chain(writers).map(|it| it.name).collect();
        Ok(PassedOn { message, names, is_retired, is_foreign })
    };
    // Someone may have taken a seat since they were kept.
    let mut letters: BTreeMap<String, Vec<PassedOn>> = BTreeMap::new();
    for message in tx.store.take_messages()? {
        // Words that name neither a game nor a move were promised to the secretary, and give nothing away.
        let is_harmless =
            message.game.is_none() && !mentions_a_move(&message.text, Alphabet::usual());
        if let Some(reader) =
            reader(tx, &message)?.or(tx.config.secretary().filter(|_| is_harmless))
        {
            letters.entry(reader.address).or_default().push(described(message)?);
        }
    }
    for (to, messages) in letters {
        tx.tell(Recipient::address(&to), Notice::Messages(messages));
    }
    Ok(())
}
