//! Who sent a mail, and what it answers. A mail acts only with a ticket and a From address confirmed for its holder.

use anyhow::Result;

use crate::club::commands::{self, Author};
use crate::club::{
    BoardSeen, CaseKey, Command, NOBODY, PendingAction, PendingRequest, Reading, Scope, Sender,
    Shown, Ticket, Transaction, Trust,
};
use crate::ids::GameId;
use crate::store::{Membership, Player};
use crate::text::address::{same_address, same_mailbox};

/// A ticket that we signed and that has not been revoked, with all that it names.
pub struct VerifiedTicket {
    pub text: String,
    pub holder: Option<Player>,
    pub scope: Scope,
    /// The game in its scope, if we have that.
    pub game: Option<GameId>,
    /// What its letter showed of games.
    pub shown: Option<Shown>,
    /// What its letter asked to have confirmed.
    pub request: Option<PendingRequest>,
}

/// A ticket that was cut or revoked is passed over, like any other text.
pub fn first_good_ticket(tx: &Transaction, texts: &[String]) -> Result<Option<VerifiedTicket>> {
    for text in texts {
        let Some(Ticket { holder: uid, scope }) = Ticket::claimed(text) else { continue };
        let holder = tx.store.player_by_uid(uid)?;
        let epoch = holder.as_ref().map_or(0, |holder| holder.epoch);
        let is_holder_gone = uid != NOBODY && holder.is_none();
        if is_holder_gone || !tx.secret.has_signed(text, epoch) {
            continue;
        }
        let (mut game, mut shown, mut request) = (None, None, None);
        match scope {
            Scope::Game { uid, stamp, offers } => {
                game = tx.store.game_with_uid(uid)?;
                let seen = game.map(|game| BoardSeen { game, version: stamp, offers });
                shown = Some(Shown { seen, ..Shown::default() });
            }
            Scope::Question(uid) | Scope::Case(CaseKey { game: uid, .. }) => {
                game = tx.store.game_with_uid(uid)?
            }
            Scope::Request(id) => match tx.store.request(id)? {
                Some(PendingRequest { wanted: PendingAction::Shown(it), .. }) => shown = Some(it),
                other => request = other,
            },
            _ => {}
        }
        let text = text.clone();
        return Ok(Some(VerifiedTicket { text, holder, scope, game, shown, request }));
    }
    Ok(None)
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
    let mut sent_to =
        Vec::from_iter(ticket.and_then(|it| Some(it.request.as_ref()?.address.clone())));
    if let Some(holder) = ticket.and_then(|ticket| ticket.holder.as_ref()) {
        sent_to.extend(tx.store.addresses(holder.id)?.into_iter().map(|it| it.address));
    }
    let known = sent_to.into_iter().find(|address| same_mailbox(address, from));
    known.map_or_else(|| tx.store.listed_spelling(from), Ok)
}

pub fn authenticate(
    tx: &Transaction,
    reading: &Reading,
    ticket: Option<VerifiedTicket>,
) -> Result<Author> {
    let (store, from) = (tx.store, &reading.from);
    let (holder, scope, shown, mut request) =
        ticket.map(|it| (it.holder, Some(it.scope), it.shown, it.request)).unwrap_or_default();
    if let Some(request) = request.take_if(|request| !request.wanted.is_commands())
        && request.is_open
        && answers(tx, reading, &request)?
    {
        return Ok(Author::NewAddress(request));
    } else if commands::rejoiner(store, reading)?.is_some() {
        return Ok(Author::Stranger);
    }

    let holder = holder.filter(|holder| !holder.address.is_empty());
    let addresses = holder.as_ref().map_or(Ok(Vec::new()), |holder| store.addresses(holder.id))?;
    let is_from_holder = addresses.iter().any(|known| same_address(&known.address, from));
    let members = commands::writers_at(store, from, &reading.commands)?;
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
        _ if members.len() > 1 => match commands::only_one_who_can(store, &members, reading)? {
            Some(sender) => (sender, Trust::Unticketed),
            None => return Ok(Author::SharedMailbox),
        },
        (_, Some(sender)) => (sender, Trust::Unticketed),
        (_, None) => return Ok(Author::Stranger),
    };
    let request =
        request.filter(|request| request.player == Some(player.id) && trust != Trust::Unticketed);
    // Someone who has left is a stranger again, unless he writes about his data.
    if player.membership == Membership::Left
        && !reading.says(Command::is_about_his_data)
        && !request.as_ref().is_some_and(|request| request.is_open)
    {
        return Ok(Author::Stranger);
    }
    if trust == Trust::Ticketed {
        if reading.failed_dmarc {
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
fn answers(tx: &Transaction, reading: &Reading, request: &PendingRequest) -> Result<bool> {
    if same_address(&request.address, &reading.from) {
        return Ok(true);
    }
    let is_member = |address: &str| -> Result<bool> {
        Ok(tx.store.player_at(address)?.is_some_and(|player| player.is_member()))
    };
    let has_no_other_business =
        !is_member(&reading.from)? || reading.says(Command::is_yes) || reading.says(Command::is_no);
    Ok(has_no_other_business && !request.has_expired(tx.now) && !is_member(&request.address)?)
}
