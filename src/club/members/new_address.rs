//! Asking an address that is not yet a member's to confirm itself.

use anyhow::Result;

use crate::club::{Note, Notice, PendingAction, PendingRequest, Recipient, Transaction};
use crate::ids::RequestId;
use crate::store::Request;

/// Asks an address that is not yet a member's to confirm itself.
pub fn ask_new_address(
    tx: &Transaction,
    id: RequestId,
    to: Recipient,
    wanted: PendingAction,
) -> Result<()> {
    let player =
        if let PendingAction::Address { player, .. } = wanted { Some(player) } else { None };
    let request = Request { player, ..Request::new(id, to.address.clone(), tx.now, wanted) };
    tx.store.add_request(&request)?;
    put_to_new_address(tx, &request, to, None)
}

/// The question for a request that is stored already. `note` says why it is put again.
pub fn put_to_new_address(
    tx: &Transaction,
    request: &PendingRequest,
    to: Recipient,
    note: Option<Note>,
) -> Result<()> {
    let (name, asked_at) = (name_in(tx, request)?, request.asked);
    let notice = match request.wanted {
        PendingAction::Join { invited: is_invited, .. } => {
            Notice::ConfirmJoining { request: request.id, name, is_invited, asked_at, note }
        }
        PendingAction::Address { .. } => {
            Notice::ConfirmAddress { request: request.id, name, asked_at, note }
        }
        _ => return Ok(()),
    };
    tx.tell(Recipient { language: request.language(tx)?, ..to }, notice);
    Ok(())
}

/// The name of the member, or would-be member, whom the request is for.
pub fn name_in(tx: &Transaction, request: &PendingRequest) -> Result<String> {
    Ok(match (&request.wanted, request.player) {
        (PendingAction::Join { name, .. }, _) => name.clone(),
        (_, Some(player)) => tx.store.player(player)?.name,
        (_, None) => String::new(),
    })
}
