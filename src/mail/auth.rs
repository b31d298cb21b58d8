//! Who sent a mail, and what it answers. A mail acts only with a ticket and a From address confirmed for its holder.

use anyhow::Result;

use super::tickets::{NOBODY, Scope, Ticket, TicketSigner};
use crate::club::members::sharing;
use crate::club::{
    Author, BoardSeen, Command, PendingAction, PendingRequest, Sender, Shown, Submission,
    Transaction, Trust,
};
use crate::store::{Membership, Player};
use crate::text::address::{same_address, same_mailbox};

/// A ticket that we signed, and that has not been revoked.
pub struct VerifiedTicket {
    pub text: String,
    pub holder: Option<Player>,
    pub scope: Scope,
}

/// A ticket that was cut or revoked is passed over, like any other text.
pub fn first_good_ticket(
    tx: &Transaction,
    candidates: &[String],
) -> Result<Option<VerifiedTicket>> {
    for text in candidates {
        let Some(Ticket { holder: uid, scope }) = Ticket::claimed(text) else { continue };
        let holder = tx.store.player_by_uid(uid)?;
        let epoch = holder.as_ref().map_or(0, |holder| holder.epoch);
        if (uid == NOBODY || holder.is_some()) && TicketSigner(tx.secret).has_signed(text, epoch) {
            return Ok(Some(VerifiedTicket { text: text.clone(), holder, scope }));
        }
    }
    Ok(None)
}

/// What the ticket's letter showed of games, or else what it asked to have confirmed.
pub fn answered(
    tx: &Transaction,
    ticket: Option<&VerifiedTicket>,
) -> Result<(Option<Shown>, Option<PendingRequest>)> {
    Ok(match ticket.map(|ticket| ticket.scope) {
        Some(Scope::Game { uid, stamp, offers }) => {
            let game = tx.store.game_with_uid(uid)?;
            let seen = game.map(|game| BoardSeen { game, version: stamp, offers });
            (Some(Shown { seen, ..Shown::default() }), None)
        }
        Some(Scope::Request(id)) => match tx.store.request(id)? {
            Some(PendingRequest { wanted: PendingAction::Shown(shown), .. }) => (Some(shown), None),
            request => (None, request),
        },
        _ => (None, None),
    })
}

/// The spelling under which we know the sender's mailbox. The one that the ticket was sent to comes first.
pub fn known_spelling(
    tx: &Transaction,
    from: &str,
    ticket: Option<&VerifiedTicket>,
) -> Result<String> {
    let is_arbiter =
        tx.config.arbiters_or_operator().iter().any(|it| same_address(&it.address, from));
    if is_arbiter || same_address(from, &tx.config.address) || tx.store.player_at(from)?.is_some() {
        return Ok(from.into());
    }
    let mut sent_to = Vec::from_iter(answered(tx, ticket)?.1.map(|it| it.address));
    if let Some(holder) = ticket.and_then(|ticket| ticket.holder.as_ref()) {
        sent_to.extend(tx.store.addresses(holder.id)?.into_iter().map(|it| it.address));
    }
    let known = sent_to.into_iter().find(|address| same_mailbox(address, from));
    known.map_or_else(|| tx.store.listed_spelling(from), Ok)
}

pub fn authenticate(
    tx: &Transaction,
    submission: &Submission,
    ticket: Option<VerifiedTicket>,
) -> Result<Author> {
    let (store, from) = (tx.store, &submission.from);
    let (shown, mut request) = answered(tx, ticket.as_ref())?;
    let (holder, scope) = ticket.map(|ticket| (ticket.holder, ticket.scope)).unzip();
    if let Some(request) = request.take_if(|request| !request.wanted.is_commands())
        && request.is_open
        && answers(tx, submission, &request)?
    {
        return Ok(Author::NewAddress(request));
    }

    let holder = holder.flatten().filter(|holder| !holder.address.is_empty());
    let addresses = holder.as_ref().map_or(Ok(Vec::new()), |holder| store.addresses(holder.id))?;
    let is_from_holder = addresses.iter().any(|known| same_address(&known.address, from));
    let mut members = store.players_at(from)?;
    members.retain(Player::is_member);
    let is_retired = |player: &Player| player.membership == Membership::Retired;
    let (player, mut trust) = match (holder, store.player_at(from)?) {
        (Some(holder), _) if is_retired(&holder) && members.is_empty() => {
            return Ok(Author::Retired(holder));
        }
        (Some(holder), _) if is_from_holder && !is_retired(&holder) => (holder, Trust::Ticketed),
        (Some(holder), sender) if holder.is_member() => {
            (holder, Trust::Foreign { is_member: sender.is_some() })
        }
        (_, Some(sender)) if is_retired(&sender) => return Ok(Author::Retired(sender)),
        _ if members.len() > 1 => match sharing::only_one_who_can(store, &members, submission)? {
            Some(sender) => (sender, Trust::Unticketed),
            None => return Ok(Author::SharedMailbox),
        },
        (_, Some(sender)) => (sender, Trust::Unticketed),
        (_, None) => return Ok(Author::Stranger),
    };
    let request =
        request.filter(|request| request.player == Some(player.id) && trust != Trust::Unticketed);
    // Someone who has left is a stranger again, unless he is asking for his data, or to be
    // forgotten.
    if player.membership == Membership::Left
        && !submission.says(Command::is_about_his_data)
        && !request.as_ref().is_some_and(|request| request.is_open)
    {
        return Ok(Author::Stranger);
    }
    if trust == Trust::Ticketed {
        if submission.failed_dmarc {
            trust = Trust::Unverified;
        } else {
            // A reply shows that letters reach this address again.
            store.set_bounced(from, None)?;
        }
        if matches!(scope, Some(Scope::Request(_))) && request.is_none() && shown.is_none() {
            trust = Trust::Unticketed;
        }
    }
    let Shown { seen, listed, .. } =
        shown.filter(|_| trust != Trust::Unticketed).unwrap_or_default();
    Ok(Author::Member(Box::new(Sender { player, trust, seen, listed, request })))
}

/// Whether a mail with the ticket of this request to a new address is an answer to it. It may come from elsewhere,
/// such as the mailbox that the address forwards to; but a member who is shown the letter may have other business.
fn answers(tx: &Transaction, submission: &Submission, request: &PendingRequest) -> Result<bool> {
    if same_address(&request.address, &submission.from) {
        return Ok(true);
    }
    let is_member = |address: &str| -> Result<bool> {
        Ok(tx.store.player_at(address)?.is_some_and(|player| player.is_member()))
    };
    let has_no_other_business = !is_member(&submission.from)?
        || submission.says(Command::is_yes)
        || submission.says(Command::is_no);
    Ok(has_no_other_business && !request.has_expired(tx.now) && !is_member(&request.address)?)
}
