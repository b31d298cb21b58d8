//! The one way in for whoever wants something done: a member, an arbiter, the secretary or the computer.

use anyhow::Result;

use super::computer::{self, SearchResult};
use super::departures::{Erasure, Retirement};
use super::refusal::refusal_of;
use super::seasons::{Entry, WithdrawalReport};
use super::{
    ArbiterMail, Decision, Handled, Notices, PendingAction, PendingRequest, Refusal, RulingRequest,
    RulingResult, SecretaryAction, Sender, Submission, Transaction, WordToPlayer, arbiter_mail,
    commands, inquiries, joining, messages, rulings, secretary, sharing,
};
use crate::ids::GameId;
use crate::store::Player;
use crate::time::Time;

pub enum Actor {
    Member(Box<Sender>),
    /// Someone who answers this request, which was put to an address and not to a member.
    NewAddress(PendingRequest),
    Stranger,
    /// Whoever writes in the name of a retired member.
    Retired(Player),
    /// One of the members who share the sender's address.
    SharedMailbox,
    /// Someone with an arbiter's ticket, who has yet to be shown to be its holder.
    CaseTicket,
    /// `force` rules in spite of an interest in the game.
    Arbiter {
        name: Option<String>,
        force: bool,
    },
    Secretary,
    Computer,
}

pub enum Action {
    /// Everything that one mail asks for.
    Submit(Submission),
    Rule(RulingRequest),
    /// For arbiters' eyes only.
    KeepNote {
        game: GameId,
        text: String,
    },
    WriteToPlayer(WordToPlayer),
    /// Everything that one mail with an arbiter's ticket asks for.
    Arbitrate(Box<ArbiterMail>),
    /// A member's reply to an arbiter's question or warning.
    AnswerArbiter {
        game: GameId,
        words: String,
    },
    Manage(SecretaryAction),
    TakeTurn(Box<SearchResult>),
}

pub enum Reply {
    Done,
    Handled(Handled),
    Ruled(Box<RulingResult>),
    Started(Vec<GameId>),
    Retired(Box<Retirement>),
    Erased(Box<Erasure>),
    Withdrawn(Box<WithdrawalReport>),
    /// With the entries that were left out of the draw.
    Drawn(Vec<Entry>),
}

impl Reply {
    /// The games that were started.
    pub fn games(&self) -> &[GameId] {
        if let Self::Started(games) = self { games } else { &[] }
    }
}

pub struct Outcome {
    /// After a refusal the caller rolls back. A submission is never refused whole: its sender is
    /// told of each refused command in a notice.
    pub reply: Result<Reply, Refusal>,
    pub notices: Notices,
}

/// `arrived` is when the request reached us, which is what clocks go by. An error is a fault of
/// the machine or the database, after which the caller rolls back.
pub fn act(tx: &Transaction, actor: Actor, action: Action, arrived: Time) -> Result<Outcome> {
    Ok(match refusal_of(decide(tx, actor, action, arrived))? {
        Ok((reply, notices)) => Outcome { reply: Ok(reply), notices },
        Err(refusal) => Outcome { reply: Err(refusal), notices: Notices::none() },
    })
}

fn decide(
    tx: &Transaction,
    actor: Actor,
    action: Action,
    arrived: Time,
) -> Decision<(Reply, Notices)> {
    let not_allowed = Err(Refusal::NotAllowed.into());
    match action {
        Action::Submit(submission) => {
            let (handled, notices) = match actor {
                Actor::Member(sender) => commands::handle(tx, *sender, &submission, arrived)?,
                Actor::NewAddress(request)
                    if matches!(request.wanted, PendingAction::Whose { .. }) =>
                {
                    sharing::hear_who_wrote(tx, &request, &submission, arrived)?
                }
                Actor::NewAddress(request) => {
                    joining::hear_new_address(tx, &request, &submission, arrived)?
                }
                Actor::Retired(player) => {
                    (messages::hear_retired(tx, &player, &submission)?, Notices::none())
                }
                Actor::SharedMailbox => sharing::ask_who_wrote(tx, &submission, arrived)?,
                Actor::Stranger => joining::hear_stranger(tx, &submission)?,
                Actor::Arbiter { .. } | Actor::CaseTicket | Actor::Secretary | Actor::Computer => {
                    return not_allowed;
                }
            };
            Ok((Reply::Handled(handled), notices))
        }
        Action::Rule(request) => {
            let Actor::Arbiter { name, force } = actor else { return not_allowed };
            let (result, notices) = rulings::rule(tx, name.as_deref(), force, &request)?;
            Ok((Reply::Ruled(Box::new(result)), notices))
        }
        Action::KeepNote { game, text } => {
            let Actor::Arbiter { name, .. } = actor else { return not_allowed };
            inquiries::keep_note(tx, name.as_deref(), game, &text)?;
            Ok((Reply::Done, Notices::none()))
        }
        Action::WriteToPlayer(word) => {
            let Actor::Arbiter { name, force } = actor else { return not_allowed };
            Ok((Reply::Done, inquiries::write_to_player(tx, name.as_deref(), force, &word)?.1))
        }
        Action::Arbitrate(mail) => {
            let Actor::CaseTicket = actor else { return not_allowed };
            let (handled, notices) = arbiter_mail::handle(tx, &mail, arrived)?;
            Ok((Reply::Handled(handled), notices))
        }
        Action::AnswerArbiter { game, words } => {
            let Actor::Member(sender) = actor else { return not_allowed };
            let (handled, notices) = inquiries::hear_answer(tx, &sender, game, &words)?;
            Ok((Reply::Handled(handled), notices))
        }
        Action::Manage(action) => {
            let Actor::Secretary = actor else { return not_allowed };
            secretary::manage(tx, action)
        }
        Action::TakeTurn(result) => {
            let Actor::Computer = actor else { return not_allowed };
            Ok((Reply::Done, computer::take_turn(tx, *result)?))
        }
    }
}
