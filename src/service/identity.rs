//! Who sent this, and about what? A mail acts only with a ticket and a From address confirmed for its holder.

use anyhow::Result;

use super::Desk;
use super::errand::{Errand, Incoming, Shown, Trust, Wanted};
use crate::mail::parse::Command;
use crate::mail::tickets::{NOBODY, Scope, Ticket};
use crate::store::{Handling, Membership, Player};

/// A ticket that we signed, and that has not been revoked.
pub struct Pass {
    pub text: String,
    pub holder: Option<Player>,
    pub scope: Scope,
}

impl Desk<'_> {
    /// One that was cut or revoked is passed over, like any other text.
    pub(super) fn first_good_ticket(&self, candidates: &[String]) -> Result<Option<Pass>> {
        for text in candidates {
            let Some(Ticket { holder: uid, scope }) = Ticket::claimed(text) else { continue };
            let holder = self.store.player_by_uid(uid)?;
            let epoch = holder.as_ref().map_or(0, |holder| holder.epoch);
            if (uid == NOBODY || holder.is_some()) && self.club.signet.has_signed(text, epoch) {
                return Ok(Some(Pass { text: text.clone(), holder, scope }));
            }
        }
        Ok(None)
    }

    pub(super) fn answer_person(
        &self,
        incoming: &Incoming,
        pass: Option<Pass>,
    ) -> Result<Handling> {
        let from = &incoming.mail.from;
        let sender = self.store.player_at(from)?;
        let (holder, scope) = pass.map(|pass| (pass.holder, pass.scope)).unzip();
        let request = match scope {
            Some(Scope::Request(id)) => self.store.request::<Wanted>(id)?,
            _ => None,
        };
        if let Some(request) = request.as_ref().filter(|request| {
            !matches!(request.wanted, Wanted::Orders { .. }) && request.address == *from
        }) && let Some(handling) = self.answer_from_new_address(incoming, request)?
        {
            return Ok(handling);
        }

        let (player, trust) =
            match (holder.flatten().filter(|holder| !holder.address.is_empty()), sender) {
                (Some(holder), Some(sender)) if holder.id == sender.id => (holder, Trust::Ticketed),
                (Some(holder), sender) if holder.is_member() => {
                    (holder, Trust::Foreign { is_member: sender.is_some() })
                }
                (_, Some(sender)) => (sender, Trust::Unticketed),
                (_, None) => return self.answer_stranger(incoming),
            };
        let wants_erasing =
            incoming.reading.orders.iter().any(|order| order.command == Command::ForgetMe);
        let request = request.filter(|request| {
            request.player == Some(player.id) && matches!(request.wanted, Wanted::Orders { .. })
        });
        if player.standing == Membership::Left
            && !wants_erasing
            && !request.as_ref().is_some_and(|request| request.is_open)
        {
            return self.answer_stranger(incoming);
        }
        if trust == Trust::Ticketed {
            self.store.set_bounced(from, None)?;
        }

        let mut errand = Errand::new(self, incoming, player, trust);
        match (scope.filter(|_| trust != Trust::Unticketed), request) {
            (Some(Scope::Game { uid, stamp, offers }), _) => {
                errand.answered =
                    self.store.game_with_uid(uid)?.map(|game| Shown { game, stamp, offers });
            }
            (Some(Scope::Request(_)), Some(request)) => return errand.answer_request(&request),
            (Some(Scope::Request(_)), None) => errand.distrust(),
            _ => {}
        }
        errand.run(&incoming.reading.orders)
    }
}
