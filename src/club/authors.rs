//! Who a mail may be from, and which part of the club hears him.

use anyhow::Result;

use super::members::{joining, messages, sharing};
use super::{
    Handled, Notices, PendingAction, PendingRequest, Sender, Submission, Transaction, commands,
};
use crate::store::Player;
use crate::time::Time;

pub enum Author {
    Member(Box<Sender>),
    /// Someone who answers this request, which was put to an address and not to a member.
    NewAddress(PendingRequest),
    Stranger,
    /// Whoever writes in the name of a retired member.
    Retired(Player),
    /// One of the members who share the sender's address.
    SharedMailbox,
}

/// `arrived` is when the mail reached us, which is what clocks go by. A mail is never refused whole: its sender is
/// told of each refused command.
pub fn hear(
    tx: &Transaction,
    author: Author,
    submission: &Submission,
    arrived: Time,
) -> Result<(Handled, Notices)> {
    match author {
        Author::Member(sender) => commands::handle(tx, *sender, submission, arrived),
        Author::NewAddress(request) if matches!(request.wanted, PendingAction::Whose { .. }) => {
            sharing::hear_who_wrote(tx, &request, submission, arrived)
        }
        Author::NewAddress(request) => joining::hear_new_address(tx, &request, submission, arrived),
        Author::Retired(player) => {
            Ok((messages::hear_retired(tx, &player, submission)?, Notices::none()))
        }
        Author::SharedMailbox => sharing::ask_who_wrote(tx, submission, arrived),
        Author::Stranger => joining::hear_stranger(tx, submission),
    }
}
