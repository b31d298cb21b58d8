//! Mail from addresses that are not yet a member's: strangers, joiners, and a member's new address.

use anyhow::Result;

use crate::club::arbiters::cases;
use crate::club::commands::requests;
use crate::club::delivery::limits;
use crate::club::model::refusal::refusal_of;
use crate::club::{
    Alert, Command, Decision, Handled, Note, Notice, Notices, PendingAction, PendingRequest,
    Question, Recipient, Refusal, Submission, Transaction, members,
};
use crate::config::Signup;
use crate::ids::PlayerId;
use crate::store::{Case, Membership, Outcome, RateLimit};
use crate::text::address::same_address;
use crate::time::Time;

fn name_to_join(submission: &Submission) -> Option<&str> {
    submission.commands.iter().find_map(|parsed| match &parsed.command {
        Command::Question(Question::Join(name)) => Some(name.as_str()),
        _ => None,
    })
}

pub fn hear_stranger(tx: &Transaction, submission: &Submission) -> Result<(Handled, Notices)> {
    // Spam forges its sender, so an answer would go to someone who never wrote.
    if submission.is_junk {
        return Ok((Handled::new(Outcome::StrangerInJunk), Notices::none()));
    }
    let (from, name) = (submission.from.as_str(), name_to_join(submission));
    // An arbiter who has mislaid his letters gets them again.
    let again = |case: &Case| cases::put_again(tx, case, Some(from));
    if name.is_none()
        && tx.config.arbiters_or_operator().iter().any(|it| same_address(&it.address, from))
    {
        let letters: Notices = tx.store.cases(false)?.iter().map(again).collect::<Result<_>>()?;
        if !letters.0.is_empty() && limits::take(tx, RateLimit::Puzzled(from))? {
            return Ok((Handled::new(Outcome::Answered), letters));
        }
    }
    let (language, former) = (submission.language(tx), tx.store.player_at(from)?);
    let to = Recipient { language: language.clone(), ..Recipient::address(from).answered() };
    let is_invited = |request: &PendingRequest| {
        matches!(request.wanted, PendingAction::Join { .. }) && !request.has_expired(tx.now)
    };
    let may_join = tx.config.signup == Signup::Open
        || former.is_some()
        || tx.store.open_requests_to(from)?.iter().any(is_invited);
    let limit = if may_join && name.is_some() {
        RateLimit::Joining(from)
    } else {
        RateLimit::Stranger(from)
    };
    if !limits::take(tx, limit)? || !limits::take(tx, RateLimit::AllStrangers)? {
        return Ok((Handled::new(Outcome::StrangerOverLimit), Notices::none()));
    }
    let (mut notices, mut refusal) = (Notices::none(), None);
    match name {
        Some(name) if may_join => {
            match refusal_of(members::free_name(tx.store, name, former.map(|former| former.id)))? {
                Ok(name) => {
                    let wanted = PendingAction::Join { name, invited: false, language };
                    let asked =
                        requests::ask_new_address(tx, submission.request_id(tx), to, wanted)?;
                    return Ok((Handled::new(Outcome::AskedToConfirmJoining), asked));
                }
                Err(why) => refusal = Some(why),
            }
        }
        Some(name) => {
            notices = Alert::WantsToJoin { address: from.into(), name: name.into() }.raise(tx)
        }
        None => {}
    }
    notices.add(Notices::one(to, Notice::HowToJoin { may_join, refusal }));
    Ok((Handled::new(Outcome::StrangerAnswered), notices))
}

/// Someone answers an open request that was sent to a new address.
pub fn hear_new_address(
    tx: &Transaction,
    request: &PendingRequest,
    submission: &Submission,
    arrived: Time,
) -> Result<(Handled, Notices)> {
    let (from, name) = (submission.from.as_str(), name_to_join(submission));
    if !same_address(from, &request.address) {
        return ask_again(tx, request, Some(Note::AnsweredFromElsewhere));
    }
    let request = &in_his_language(tx, request, submission)?;
    if request.has_expired(arrived) {
        return match name {
            Some(_) => hear_stranger(
                tx,
                &Submission { language: request.language(tx)?, ..submission.clone() },
            ),
            None => refuse(tx, request, Refusal::RequestExpired),
        };
    }
    if submission.failed_dmarc {
        let (handled, mut notices) = ask_again(tx, request, Some(Note::AnswerFailedDmarc))?;
        let (name, address) = (requests::name_in(tx, request)?, request.address.clone());
        notices.add(Alert::FailsDmarc { name, address }.raise(tx));
        return Ok((handled, notices));
    }
    if submission.says(Command::is_no) {
        tx.store.close_request(request.id)?;
        return Ok((Handled::new(Outcome::Declined), Notices::none()));
    }
    if !(name.is_some() || submission.agrees(tx, request.id, Command::is_yes)?) {
        return ask_again(tx, request, Some(Note::NeitherYesNorNo));
    }
    match refusal_of(grant(tx, request, name))? {
        Ok((player, notices)) => {
            tx.store.close_request(request.id)?;
            Ok((Handled { player: Some(player), ..Handled::new(Outcome::Confirmed) }, notices))
        }
        Err(refusal) => refuse(tx, request, refusal),
    }
}

/// A joiner may choose his language in any answer, and it then holds for the later ones.
fn in_his_language(
    tx: &Transaction,
    request: &PendingRequest,
    submission: &Submission,
) -> Result<PendingRequest> {
    let mut request = request.clone();
    if let (PendingAction::Join { language, .. }, Some(chosen)) =
        (&mut request.wanted, submission.language(tx))
        && !submission.failed_dmarc
    {
        *language = Some(chosen);
        tx.store.add_request(&request)?;
    }
    Ok(request)
}

fn refuse(
    tx: &Transaction,
    request: &PendingRequest,
    refusal: Refusal,
) -> Result<(Handled, Notices)> {
    let mut notices = Notices::none();
    if limits::take(tx, RateLimit::Unticketed(&request.address))? {
        let notice = Notice::NotConfirmed { request: request.id, refusal: refusal.clone() };
        let to =
            Recipient { language: request.language(tx)?, ..Recipient::address(&request.address) };
        notices = Notices::one(to.answered(), notice);
    }
    Ok((Handled { refusals: vec![refusal], ..Handled::new(Outcome::Refused) }, notices))
}

/// Only the address that was asked is written to, and the request keeps its time limit, so that no
/// run of replies can keep it alive.
fn ask_again(
    tx: &Transaction,
    request: &PendingRequest,
    why: Option<Note>,
) -> Result<(Handled, Notices)> {
    if !limits::take(tx, RateLimit::Joining(&request.address))? {
        return Ok((Handled::new(Outcome::OverLimit), Notices::none()));
    }
    let to = Recipient::address(&request.address).answered();
    let notices = requests::put_to_new_address(tx, request, to, why)?;
    Ok((Handled::new(Outcome::AskedAgain), notices))
}

/// A joiner may choose `new_name` in place of the one in the request.
fn grant(
    tx: &Transaction,
    request: &PendingRequest,
    new_name: Option<&str>,
) -> Decision<(PlayerId, Notices)> {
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
            Ok((player.id, Notices::one(Recipient::member(&player).answered(), notice)))
        }
        PendingAction::Address { player, as_main } => {
            members::free_address(tx, address, Some(player))?;
            tx.store.add_address(player, address)?;
            if as_main {
                tx.store.use_address(player, address)?;
            }
            let to = Recipient::member(&tx.store.player(player)?);
            Ok((player, Notices::one(to, Notice::AddressConfirmed(address.clone()))))
        }
        PendingAction::Commands { .. } | PendingAction::Whose { .. } | PendingAction::Shown(_) => {
            Err(Refusal::NotAllowed.into())
        }
    }
}
