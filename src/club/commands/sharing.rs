//! Members who share a mailbox. A ticket says which of them is writing, and a mail without one is
//! asked about.

use anyhow::Result;

use super::hearing;
use crate::club::secretary::stray_words;
use crate::club::{
    Command, Notice, ParsedCommand, PendingAction, PendingRequest, Reading, Recipient, Sender,
    Transaction, Trust,
};
use crate::store::{Handling, Membership, Outcome, Player, RateLimit, Request, Store};
use crate::text::address::same_address;
use crate::text::fold::{fold, mentions, shortened};
use crate::time::Time;

const LINES_SHOWN_BACK: usize = 8;

/// The one member whom a move can be from. He is then asked to confirm it by name, as anyone would
/// be.
pub fn only_one_who_can(
    store: &Store,
    members: &[Player],
    reading: &Reading,
) -> Result<Option<Player>> {
    let [only] = &reading.commands[..] else { return Ok(None) };
    let (named, mut on_move) = (only.game.or(reading.subject_game), Vec::new());
    for member in members.iter().filter(|_| only.command.is_move()) {
        for game in store.games_of(member.id, true)? {
            if named.is_none_or(|named| named == game) && store.game(game)?.state.awaits(member.id)
            {
                on_move.push(member.clone());
                break;
            }
        }
    }
    Ok(on_move.pop().filter(|_| on_move.is_empty()))
}

/// Those at the address who may have sent these commands. Someone who has left can still write about his data.
pub fn writers_at(store: &Store, address: &str, commands: &[ParsedCommand]) -> Result<Vec<Player>> {
    let is_about_data = commands.iter().any(|it| it.command.is_about_his_data());
    let mut players = store.players_at(address)?;
    players.retain(|it| it.is_member() || (is_about_data && it.membership == Membership::Left));
    Ok(players)
}

pub fn ask_who_wrote(tx: &Transaction, reading: &Reading, arrived: Time) -> Result<Handling> {
    let Reading { from, commands, words, subject_game: game, .. } = reading;
    // Such words may be the news that one of the two has died, so they wait for no name.
    let is_prose = !reading.has_a_clear_command() && !reading.has_mistyped_secret();
    let is_passed_on = match writers_at(tx.store, from, &[])?.first().filter(|_| is_prose) {
        Some(first) => stray_words::keep(tx, first, None, reading, &reading.own_lines())?.is_some(),
        None => false,
    };
    let wanted =
        PendingAction::Whose { commands: commands.clone(), words: words.clone(), game: *game };
    let request =
        Request { arrived, ..Request::new(reading.request_id(tx), from.clone(), tx.now, wanted) };
    let limit = if is_prose { RateLimit::Puzzled(from) } else { RateLimit::Unticketed(from) };
    ask(tx, &request, limit, is_passed_on)
}

fn ask(
    tx: &Transaction,
    request: &PendingRequest,
    limit: RateLimit,
    is_passed_on: bool,
) -> Result<Handling> {
    let (PendingAction::Whose { commands, words, .. }, true) = (&request.wanted, tx.allows(limit)?)
    else {
        return Ok(Handling::new(Outcome::OverLimit));
    };
    tx.store.add_request(request)?;
    // His answer confirms the commands, so all of them are shown.
    let lines = match commands.is_empty() {
        true => words.iter().take(LINES_SHOWN_BACK).map(|line| shortened(line, 200)).collect(),
        false => commands.iter().map(|parsed| parsed.line.clone()).collect(),
    };
    let names =
        writers_at(tx.store, &request.address, commands)?.into_iter().map(|it| it.name).collect();
    let notice = Notice::WhoWrote { request: request.id, names, lines, is_passed_on };
    let to = Recipient::address(&request.address).answered();
    tx.tell(to, notice);
    Ok(Handling::new(Outcome::AskedWhoWrote))
}

/// With the name, the first mail is handled as if it had come with that member's ticket for no
/// game.
pub fn hear_who_wrote(
    tx: &Transaction,
    request: &PendingRequest,
    answer: &Reading,
    arrived: Time,
) -> Result<Handling> {
    let is_his = same_address(&answer.from, &request.address) && !answer.failed_dmarc;
    let asked = if let PendingAction::Whose { commands, .. } = &request.wanted {
        &commands[..]
    } else {
        &[]
    };
    let named = who_is_named(writers_at(tx.store, &request.address, asked)?, &answer.words)
        .filter(|_| !answer.remarks.denies);
    match (named.filter(|_| is_his && !request.has_expired(arrived)), request.wanted.clone()) {
        (Some(player), PendingAction::Whose { commands, words, game }) => {
            tx.store.close_request(request.id)?;
            let first = Reading {
                from: answer.from.clone(),
                seed: answer.seed,
                commands,
                words,
                subject_game: game,
                first_arrived: Some(request.arrived),
                ..Reading::default()
            };
            let sender = Sender {
                player,
                trust: Trust::Ticketed,
                seen: None,
                listed: Vec::new(),
                request: None,
            };
            let arrived =
                if arrived <= request.in_time_until() { request.arrived } else { arrived };
            hearing::hear_member(tx, sender, &first, arrived)
        }
        _ if is_his && answer.says(Command::is_no) => {
            tx.store.close_request(request.id)?;
            Ok(Handling::new(Outcome::Declined))
        }
        _ if is_his && (request.has_expired(arrived) || answer.says(|it| !it.is_yes())) => {
            ask_who_wrote(tx, &Reading { has_ticket: false, ..answer.clone() }, arrived)
        }
        _ => ask(tx, request, RateLimit::Puzzled(&request.address), false),
    }
}

/// By a whole name, or else by a first name, if the words fit only one of them.
fn who_is_named(members: Vec<Player>, words: &[String]) -> Option<Player> {
    let said = words.first()?.to_lowercase();
    let only = |length: usize| {
        let name = |it: &Player| {
            fold(&it.name).to_lowercase().split(' ').take(length).collect::<Vec<_>>().join(" ")
        };
        let mut named = members.iter().filter(|it| mentions(&said, &name(it)));
        named.next().filter(|_| named.next().is_none()).cloned()
    };
    let is_whole = |it: &&Player| fold(&it.name).to_lowercase() == said.trim_end_matches('.');
    let is_denied = mentions(&said, "not") || said.contains("n't");
    let named = members.iter().find(is_whole).cloned().or_else(|| only(usize::MAX));
    named.or_else(|| only(1)).filter(|_| !is_denied)
}
