//! Who sent a mail, and what it answers. A mail acts only with a ticket and a From address confirmed for its holder.

use anyhow::Result;

use super::tickets::{NOBODY, Scope, Ticket, TicketSigner};
use crate::club::{
    AccountAction, Actor, BoardSeen, PendingRequest, Sender, Submission, Transaction, Trust,
};
use crate::store::{Membership, Player};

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

pub fn authenticate(
    tx: &Transaction,
    submission: &Submission,
    ticket: Option<VerifiedTicket>,
) -> Result<Actor> {
    let (store, from) = (tx.store, &submission.from);
    let (holder, scope) = ticket.map(|ticket| (ticket.holder, ticket.scope)).unzip();
    let mut request: Option<PendingRequest> = match scope {
        Some(Scope::Request(id)) => store.request(id)?,
        _ => None,
    };
    if let Some(request) = request.take_if(|request| !request.wanted.is_commands())
        && request.is_open
        && request.address == *from
    {
        return Ok(Actor::NewAddress(request));
    }

    let holder = holder.flatten().filter(|holder| !holder.address.is_empty());
    let (player, mut trust) = match (holder, store.player_at(from)?) {
        (Some(holder), Some(sender)) if holder.id == sender.id => (holder, Trust::Ticketed),
        (Some(holder), sender) if holder.is_member() => {
            (holder, Trust::Foreign { is_member: sender.is_some() })
        }
        (_, Some(sender)) => (sender, Trust::Unticketed),
        (_, None) => return Ok(Actor::Stranger),
    };
    let request =
        request.filter(|request| request.player == Some(player.id) && trust != Trust::Unticketed);
    // Someone who has left is a stranger again, unless he is asking to be forgotten.
    let wants_erasing = submission.says(|command| *command == AccountAction::ForgetMe.into());
    if player.membership == Membership::Left
        && !wants_erasing
        && !request.as_ref().is_some_and(|request| request.is_open)
    {
        return Ok(Actor::Stranger);
    }
    if trust == Trust::Ticketed {
        // A reply shows that letters reach this address again.
        store.set_bounced(from, None)?;
        if matches!(scope, Some(Scope::Request(_))) && request.is_none() {
            trust = Trust::Unticketed;
        }
    }
    let seen = match scope {
        Some(Scope::Game { uid, stamp, offers }) if trust != Trust::Unticketed => {
            store.game_with_uid(uid)?.map(|game| BoardSeen { game, version: stamp, offers })
        }
        _ => None,
    };
    Ok(Actor::Member(Box::new(Sender { player, trust, seen, request })))
}
