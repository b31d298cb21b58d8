//! Mail from addresses that are not yet a member's: strangers, joiners, and a member's new address.

use anyhow::Result;

use crate::club::arbiters::cases;
use crate::club::members::{self, new_address};
use crate::club::secretary::orders;
use crate::club::{
    Alert, Command, Decision, Note, Notice, PendingAction, PendingRequest, Question, Reading,
    Recipient, Refusal, Transaction, refusal_of,
};
use crate::config::Signup;
use crate::ids::PlayerId;
use crate::store::{Case, Handling, Membership, Outcome, Player, RateLimit, Store};
use crate::text::address::same_address;
use crate::time::Time;

fn name_to_join(reading: &Reading) -> Option<&str> {
    reading.commands.iter().find_map(|parsed| match &parsed.command {
        Command::Question(Question::Join(name)) => Some(name.as_str()),
        _ => None,
    })
}

/// The former member who asks to join again, and nothing else. Others may share his mailbox.
pub fn rejoiner(store: &Store, reading: &Reading) -> Result<Option<Player>> {
    let Some(name) = name_to_join(reading).filter(|_| reading.commands.len() == 1) else {
        return Ok(None);
    };
    let former = members::former_at(store, &reading.from, name)?;
    Ok(former.filter(|it| it.membership == Membership::Left))
}

pub fn hear_stranger(tx: &Transaction, reading: &Reading) -> Result<Handling> {
    // Spam forges its sender, so an answer would go to someone who never wrote.
    if reading.is_junk {
        return Ok(Handling::new(Outcome::StrangerInJunk));
    }
    let (from, name) = (reading.from.as_str(), name_to_join(reading));
    // An arbiter who has mislaid his letters gets them again.
    let again = |case: &Case| cases::put_again(tx, case, Some(from));
    if name.is_none()
        && tx.config.arbiters_or_operator().iter().any(|it| same_address(&it.address, from))
    {
        let (found, letters) =
            tx.holding_notices(|| tx.store.cases(false)?.iter().try_for_each(again));
        if found.map(|()| !letters.is_empty())? && tx.allows(RateLimit::Puzzled(from))? {
            tx.notices.borrow_mut().extend(letters);
            return Ok(Handling::new(Outcome::Answered));
        }
    }
    if name.is_none() && tx.config.is_operator(from) {
        return orders::hear(tx, reading, Default::default(), None, tx.now);
    }
    let language = reading.language(tx);
    let former = rejoiner(tx.store, reading)?.or(tx.store.player_at(from)?);
    let to = Recipient { language: language.clone(), ..Recipient::address(from).answered() };
    let is_invited = |request: &PendingRequest| {
        matches!(request.wanted, PendingAction::Join { .. }) && !request.has_expired(tx.now)
    };
    let may_join = tx.config.signup == Signup::Open
        || former.as_ref().is_some_and(|it| !it.is_guest)
        || tx.store.open_requests_to(from)?.iter().any(is_invited);
    let limit = if may_join && name.is_some() { RateLimit::Joining } else { RateLimit::Stranger };
    if !tx.allows(limit(from))? || !tx.allows(RateLimit::AllStrangers)? {
        return Ok(Handling::new(Outcome::StrangerOverLimit));
    }
    let mut refusal = None;
    match name {
        Some(name) if may_join => {
            match refusal_of(members::free_name(tx.store, name, former.map(|former| former.id)))? {
                Ok(name) => {
                    let wanted = PendingAction::Join { name, invited: false, language };
                    new_address::ask_new_address(tx, reading.request_id(tx), to, wanted)?;
                    return Ok(Handling::new(Outcome::AskedToConfirmJoining));
                }
                Err(why) => refusal = Some(why),
            }
        }
        Some(name) => Alert::WantsToJoin { address: from.into(), name: name.into() }.raise(tx),
        None => {}
    }
    tx.tell(to, Notice::HowToJoin { may_join, refusal });
    Ok(Handling::new(Outcome::StrangerAnswered))
}

/// Someone answers an open request that was sent to a new address.
pub fn hear_new_address(
    tx: &Transaction,
    request: &PendingRequest,
    reading: &Reading,
    arrived: Time,
) -> Result<Handling> {
    let (from, name) = (reading.from.as_str(), name_to_join(reading));
    if !same_address(from, &request.address) {
        return ask_again(tx, request, Note::AnsweredFromElsewhere);
    }
    let request = &in_his_language(tx, request, reading)?;
    if request.has_expired(arrived) {
        return match name {
            Some(_) => {
                hear_stranger(tx, &Reading { language: request.language(tx)?, ..reading.clone() })
            }
            None => refuse(tx, request, Refusal::RequestExpired),
        };
    }
    if reading.failed_dmarc {
        let handled = ask_again(tx, request, Note::AnswerFailedDmarc)?;
        let (name, address) = (new_address::name_in(tx, request)?, request.address.clone());
        Alert::FailsDmarc { name, address }.raise(tx);
        return Ok(handled);
    }
    if reading.says(Command::is_no) {
        tx.store.close_request(request.id)?;
        return Ok(Handling::new(Outcome::Declined));
    }
    if !(name.is_some() || reading.agrees(tx, request.id, Command::is_yes)?) {
        return ask_again(tx, request, Note::NeitherYesNorNo);
    }
    match refusal_of(grant(tx, request, name))? {
        Ok(player) => {
            tx.store.close_request(request.id)?;
            Ok(Handling { player: Some(player), ..Handling::new(Outcome::Confirmed) })
        }
        Err(refusal) => refuse(tx, request, refusal),
    }
}

/// A joiner may choose his language in any answer, and it then holds for the later ones.
fn in_his_language(
    tx: &Transaction,
    request: &PendingRequest,
    reading: &Reading,
) -> Result<PendingRequest> {
    let mut request = request.clone();
    if let (PendingAction::Join { language, .. }, Some(chosen)) =
        (&mut request.wanted, reading.language(tx))
        && !reading.failed_dmarc
    {
        *language = Some(chosen);
        tx.store.add_request(&request)?;
    }
    Ok(request)
}

fn refuse(tx: &Transaction, request: &PendingRequest, refusal: Refusal) -> Result<Handling> {
    if tx.allows(RateLimit::Unticketed(&request.address))? {
        let notice = Notice::NotConfirmed { request: request.id, refusal: refusal.clone() };
        let to =
            Recipient { language: request.language(tx)?, ..Recipient::address(&request.address) };
        tx.tell(to.answered(), notice);
    }
    tx.refusals.borrow_mut().push(refusal);
    Ok(Handling::new(Outcome::Refused))
}

/// Only the address that was asked is written to, and the request keeps its time limit, so that no
/// run of replies can keep it alive.
fn ask_again(tx: &Transaction, request: &PendingRequest, why: Note) -> Result<Handling> {
    if !tx.allows(RateLimit::Joining(&request.address))? {
        return Ok(Handling::new(Outcome::OverLimit));
    }
    let to = Recipient::address(&request.address).answered();
    new_address::put_to_new_address(tx, request, to, Some(why))?;
    Ok(Handling::new(Outcome::AskedAgain))
}

/// A joiner may choose `new_name` in place of the one in the request.
fn grant(tx: &Transaction, request: &PendingRequest, new_name: Option<&str>) -> Decision<PlayerId> {
    let address = &request.address;
    match request.wanted {
        PendingAction::Join { ref name, ref language, .. } => {
            let uid = tx.secret.derive(&request.id.0.to_be_bytes(), "player") as u32;
            let mut player = members::enrol(tx, new_name.unwrap_or(name), address, uid)?;
            if language.is_some() {
                player.settings.language.clone_from(language);
                tx.store.update_player(&player)?;
            }
            let is_suspended = player.membership == Membership::Suspended;
            let notice = if is_suspended { Notice::Suspended } else { Notice::Welcome };
            tx.tell(Recipient::member(&player).answered(), notice);
            Ok(player.id)
        }
        PendingAction::Address { player, as_main } => {
            members::free_address(tx, address, Some(player))?;
            tx.store.add_address(player, address)?;
            if as_main {
                tx.store.use_address(player, address)?;
            }
            let to = Recipient::member(&tx.store.player(player)?);
            tx.tell(to, Notice::AddressConfirmed(address.clone()));
            Ok(player)
        }
        PendingAction::Commands { .. }
        | PendingAction::Whose { .. }
        | PendingAction::Shown(_)
        | PendingAction::Secretary(_) => Err(Refusal::NotAllowed.into()),
    }
}
