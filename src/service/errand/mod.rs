//! One member's mail: its commands are carried out, or put to him to confirm, and he gets one answer.

mod account;
mod confirm;
mod finish;
mod play;
mod questions;
mod settings;
mod sorting;
mod starting;

use anyhow::Result;
use serde::{Deserialize, Serialize};

pub use confirm::{TO_CONFIRM, Wanted};

use super::announce::Receipt;
use super::{Declined, Desk, LoadedGame, decline};
use crate::chess::rules::Seat;
use crate::game::{BoardVersion, Refusal, Time};
use crate::mail::parse::{Command, Mail, Order, Reading};
use crate::store::{GameId, Handling, Membership, Player, Request};
use crate::wording::one_line;

const LONGEST_WORDS: usize = 4000;

pub struct Incoming<'a> {
    pub mail: &'a Mail,
    pub reading: Reading,
    pub arrived: Time,
    /// The mail's digest, from which the ids of whatever it makes are derived.
    pub seed: [u8; 32],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trust {
    Ticketed,
    /// He has said yes to exactly these commands.
    Confirmed,
    Unticketed,
    /// His ticket, from an address that is not his.
    Foreign {
        is_member: bool,
    },
}

/// What the letter that he answers showed him.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Shown {
    pub game: GameId,
    pub stamp: BoardVersion,
    pub offers: u8,
}

pub struct Errand<'a> {
    desk: &'a Desk<'a>,
    incoming: &'a Incoming<'a>,
    player: Player,
    trust: Trust,
    pub answered: Option<Shown>,
    arrived: Time,
    /// The one game that the mail is about.
    open: Option<LoadedGame>,
    receipt: Receipt,
    refusals: Vec<String>,
    unconfirmed: Vec<Order>,
    /// A request that he has answered with neither yes nor no.
    asks_again: Option<Request<Wanted>>,
    /// Some of the commands are about the open game, which must therefore stay the open one.
    needs_its_game: bool,
    has_changed: bool,
    /// He has had his last letter.
    has_left: bool,
}

fn is_about_a_game(command: &Command) -> bool {
    use Command::*;
    matches!(
        command,
        Move(_)
            | Board
            | Moves(_)
            | Resign
            | Draw
            | AcceptDraw
            | ClaimDraw
            | Decline
            | DeclineDraw
            | DeclineUndo
            | Yes
            | No
            | Try(_)
            | History
            | Record
            | Undo(_)
            | Say(_)
            | Tell { .. }
            | If(_)
            | Conditions
            | Cancel
            | Give { .. }
            | Dispute(_)
            | Appeal(_)
            | Propose(_)
            | Pass
            | Vote(_)
            | Assign(_)
            | Usual
    )
}

/// A question changes nothing, and its answer goes only to the member, so it needs no ticket.
fn is_question(command: &Command) -> bool {
    use Command::*;
    matches!(
        command,
        Board
            | Moves(_)
            | Games
            | Help(_)
            | Try(_)
            | History
            | Record
            | Rules(_)
            | Conditions
            | Tables
            | Addresses
            | Settings
            | Ratings(_)
            | Standings(_)
            | Join(_)
    )
}

fn free_text(command: &Command) -> Option<&str> {
    use Command::*;
    match command {
        Say(text) | Tell { text, .. } | Secretary(text) | Dispute(text) | Appeal(text) => {
            Some(text)
        }
        _ => None,
    }
}

impl<'a> Errand<'a> {
    pub fn new(
        desk: &'a Desk<'a>,
        incoming: &'a Incoming<'a>,
        player: Player,
        trust: Trust,
    ) -> Self {
        Self {
            desk,
            incoming,
            player,
            trust,
            answered: None,
            arrived: incoming.arrived,
            open: None,
            receipt: Receipt { answers: incoming.mail.message_id.clone(), ..Receipt::default() },
            refusals: Vec::new(),
            unconfirmed: Vec::new(),
            asks_again: None,
            needs_its_game: false,
            has_changed: false,
            has_left: false,
        }
    }

    /// The ticket is his, but does not serve for what he asks.
    pub fn distrust(&mut self) {
        if self.trust == Trust::Ticketed {
            self.trust = Trust::Unticketed;
        }
    }

    pub fn run(mut self, orders: &[Order]) -> Result<Handling> {
        self.needs_its_game = orders.iter().any(|order| is_about_a_game(&order.command));
        let chosen = self.choose_game(orders);
        let is_clear = self.unless_refused(None, chosen)?.is_some();
        let orders: Vec<&Order> =
            orders.iter().filter(|order| is_clear || !is_about_a_game(&order.command)).collect();
        self.receipt
            .notes
            .extend(self.incoming.reading.doubts.iter().map(|doubt| one_line(&doubt.to_string())));
        let working = self.in_working_order(&orders);
        let working = self.unless_refused(None, working)?.unwrap_or_default();
        for order in &working {
            let carried_out = self.carry_out(order);
            self.unless_refused(Some(order).filter(|_| working.len() > 1), carried_out)?;
        }
        self.open.iter_mut().for_each(|open| open.sitting.play_plans());
        if orders.is_empty() && self.refusals.is_empty() && self.receipt.lead.is_none() {
            self.show_what_we_read();
        }
        self.finish(&orders)
    }

    /// Turns a refusal into a note, which names the line if one is given.
    fn unless_refused<T>(&mut self, order: Option<&Order>, result: Result<T>) -> Result<Option<T>> {
        match result {
            Err(error) if error.is::<Refusal>() || error.is::<Declined>() => {
                let line =
                    order.map(|order| one_line(&order.line).chars().take(60).collect::<String>());
                let why = one_line(&error.to_string());
                self.receipt.notes.push(line.map_or_else(
                    || why.clone(),
                    |line| format!("We did not act on \"{line}\". {why}"),
                ));
                self.refusals.push(why);
                Ok(None)
            }
            other => other.map(Some),
        }
    }

    fn carry_out(&mut self, order: &Order) -> Result<()> {
        let command = &order.command;
        let is_leaving = matches!(command, Command::Stop | Command::ForgetMe);
        match self.player.standing {
            Membership::Active => {}
            Membership::Suspended
                if is_leaving
                    || is_question(command)
                    || matches!(command, Command::Secretary(_)) => {}
            Membership::Suspended => {
                return decline(
                    "Your membership is suspended. You can write to the secretary with \
                     \"secretary\" and your words.",
                );
            }
            _ if *command == Command::ForgetMe => {}
            _ => return decline("You have left the club."),
        }
        if is_about_a_game(command) && !self.is_about_the_open_game(order) {
            return decline("One mail can be about one game only: please send that in another.");
        }
        if free_text(command).is_some_and(|text| text.chars().count() > LONGEST_WORDS) {
            return decline(format!(
                "That is more than the {LONGEST_WORDS} characters that we can pass on. Please \
                 send less."
            ));
        }
        if is_question(command) {
            return self.answer(command);
        }
        if self.needs_confirming(command) {
            return self.put_aside(order);
        }
        if is_about_a_game(command) {
            self.act_in_game(command)
        } else {
            self.act_for_member(command)
        }
    }

    /// What the ticket names, if it is a ticket for the open game.
    fn shown(&self) -> Option<Shown> {
        self.answered.filter(|shown| self.open.as_ref().is_some_and(|open| open.id == shown.game))
    }

    fn stamp(&self) -> Option<BoardVersion> {
        self.shown().map(|shown| shown.stamp)
    }

    fn seated(&mut self) -> Result<(&mut LoadedGame, Seat)> {
        let seat = self.open.as_ref().and_then(|open| open.state().seat_of(self.player.id));
        self.open.as_mut().zip(seat).map_or_else(|| decline("You have no seat in that game."), Ok)
    }

    fn note(&mut self, note: impl Into<String>) {
        self.receipt.notes.push(note.into());
    }

    /// Notes something done outside the open game's log.
    fn done(&mut self, note: impl Into<String>) {
        self.has_changed = true;
        self.note(note);
    }
}
