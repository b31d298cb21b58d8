//! The secretary's mail. Each order is first shown to him, and carried out when he says yes.

use anyhow::Result;

use super::{announcements, departures};
use crate::club::{
    Command, Decision, Notice, OrderResult, PendingAction, PendingRequest, Reading, Recipient,
    Refusal, SeasonTable, SecretaryAnswer, SecretaryMail, SecretaryOrder, Transaction, arbiters,
    members, refusal_of, seasons,
};
use crate::config::Arbiter;
use crate::game::SeatFate;
use crate::store::{Handling, Outcome, RateLimit, Request};
use crate::time::Time;

/// `request` is the one whose letter he answers. Only the operator's own address is ever answered, and a mail with
/// no such request can do nothing but bring him one.
pub fn hear(
    tx: &Transaction,
    reading: &Reading,
    mail: SecretaryMail,
    request: Option<PendingRequest>,
    arrived: Time,
) -> Result<Handling> {
    let Some(secretary) = tx.config.secretary() else { return Ok(Handling::new(Outcome::Ignored)) };
    let is_his =
        arbiters::writes_from(tx.store, &secretary, &reading.from)? && !reading.failed_dmarc;
    let is_plain = is_his && reading.has_ticket && (request.is_some() || !mail.orders.is_empty());
    let limit = if is_plain { RateLimit::Idle } else { RateLimit::Puzzled };
    if reading.is_junk && !reading.has_ticket || !tx.allows(limit(&secretary.address))? {
        return Ok(Handling::new(Outcome::OverLimit));
    }
    let answer = match is_his {
        true => refusal_of(decide(tx, &secretary, reading, mail, request, arrived))?,
        false => Err(Refusal::NotFromSecretary(reading.from.clone())),
    };
    let answer = answer.unwrap_or_else(SecretaryAnswer::Refused);
    let outcome = match &answer {
        SecretaryAnswer::Proposed { .. } => Outcome::AskedToConfirm,
        SecretaryAnswer::Done(_) => Outcome::Done,
        SecretaryAnswer::Dropped => Outcome::Declined,
        SecretaryAnswer::Refused(_) => Outcome::Refused,
        SecretaryAnswer::Help => Outcome::Answered,
    };
    tx.tell(Recipient::address(&secretary.address).answered(), Notice::ToSecretary(answer));
    Ok(Handling::new(outcome))
}

fn decide(
    tx: &Transaction,
    secretary: &Arbiter,
    reading: &Reading,
    SecretaryMail { orders, unread }: SecretaryMail,
    request: Option<PendingRequest>,
    arrived: Time,
) -> Decision<SecretaryAnswer> {
    let orders = orders.into_iter().collect::<Result<Vec<_>, _>>()?;
    if !orders.is_empty() {
        // New orders take the place of those that he was asked about.
        if let Some(request) = request {
            tx.store.close_request(request.id)?;
        }
        let (results, id) = (trial(tx, &orders)?, reading.request_id(tx));
        let (address, wanted) = (secretary.address.clone(), PendingAction::Secretary(orders));
        tx.store.add_request(&Request::new(id, address, tx.now, wanted))?;
        return Ok(SecretaryAnswer::Proposed { request: id, results, unread });
    }
    let Some(request) = request else { return Ok(SecretaryAnswer::Help) };
    let (PendingAction::Secretary(orders), true) =
        (&request.wanted, request.is_open && request.address == secretary.address)
    else {
        return Err(Refusal::NothingProposed.into());
    };
    if request.has_expired(arrived) {
        return Err(Refusal::RequestExpired.into());
    }
    let says_no = reading.says(Command::is_no);
    if !says_no && !reading.agrees(tx, request.id, Command::is_yes)? {
        let unread = reading.remarks.words.unknown.iter().map(|it| it.text.clone()).collect();
        let results = trial(tx, orders)?;
        return Ok(SecretaryAnswer::Proposed { request: request.id, results, unread });
    }
    tx.store.close_request(request.id)?;
    if says_no {
        return Ok(SecretaryAnswer::Dropped);
    }
    // A refusal part of the way through must leave nothing done.
    trial(tx, orders)?;
    Ok(SecretaryAnswer::Done(carry_out(tx, orders)?))
}

fn trial(tx: &Transaction, orders: &[SecretaryOrder]) -> Decision<Vec<OrderResult>> {
    Ok(tx.trial(|| carry_out(tx, orders))??)
}

fn carry_out(tx: &Transaction, orders: &[SecretaryOrder]) -> Decision<Vec<OrderResult>> {
    let (store, mut results) = (tx.store, Vec::new());
    for order in orders.iter().cloned() {
        match order {
            SecretaryOrder::Announce(words) => {
                let before = tx.notices.borrow().len();
                announcements::announce(tx, None, String::new(), words.clone())?;
                let readers = tx.notices.borrow().len() - before;
                results.push(OrderResult::Announced { words, readers });
            }
            SecretaryOrder::Invite { name, address } => {
                super::invite(tx, &name, &address, None)?;
                results.push(OrderResult::Invited { name, address });
            }
            SecretaryOrder::Retire { name, is_quiet } => {
                let player = members::named(store, &name)?;
                let report = departures::retire(tx, &name, SeatFate::Offer, is_quiet)?;
                let gets_a_letter = player.is_member() && !is_quiet;
                results.push(OrderResult::Retired { name: player.name, gets_a_letter, report });
            }
            SecretaryOrder::Replace { old, new } => results.extend(replace(tx, &old, &new)?),
            SecretaryOrder::Close(name) => {
                let table = SeasonTable::load(tx, &seasons::named(store, &name)?)?;
                if table.closed {
                    return Err(Refusal::SeasonClosed(table.name).into());
                }
                seasons::close(tx, &name)?;
                let (unfinished, unstarted) = (table.games_playing, table.games_unstarted);
                results.push(OrderResult::Closed { season: table.name, unfinished, unstarted });
            }
        }
    }
    Ok(results)
}

/// In every season in which he has left games to take.
fn replace(tx: &Transaction, old: &str, new: &str) -> Decision<Vec<OrderResult>> {
    let (old, new) = (members::named(tx.store, old)?, members::named(tx.store, new)?);
    let mut results = Vec::new();
    for season in tx.store.seasons()? {
        let games = match refusal_of(seasons::replace(tx, &season, &old, &new))? {
            Err(Refusal::NothingToTakeOver(_)) => continue,
            games => games?,
        };
        let (old, new) = (old.name.clone(), new.name.clone());
        results.push(OrderResult::Replaced { old, new, season: season.name, games });
    }
    if results.is_empty() { Err(Refusal::NothingToTakeOver(old.name).into()) } else { Ok(results) }
}
