//! One member's mail: its commands are carried out, or put to him to confirm, and he gets one answer.

mod account;
mod confirm;
mod play;
mod questions;
mod settings;
mod starting;

use anyhow::Result;

pub use confirm::{TO_CONFIRM, Wanted};

use super::announce::{Receipt, Sender};
use super::correspondence::To;
use super::{Declined, Desk, Open, decline};
use crate::inbound::{Command, Mail, Nature, Order, Reading};
use crate::letters::{one_line, quoted};
use crate::rules::Seat;
use crate::store::{GameId, Handling, Player, Standing, Tally};
use crate::table::{Refusal, Stamp, Time};
use crate::ticket::without_tickets;

const LINES_SHOWN_BACK: usize = 8;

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

pub struct Errand<'a> {
    desk: &'a Desk<'a>,
    incoming: &'a Incoming<'a>,
    player: Player,
    trust: Trust,
    /// The game and board that the ticket names.
    pub answered: Option<(GameId, Stamp)>,
    arrived: Time,
    /// The one game that the mail is about.
    open: Option<Open>,
    receipt: Receipt,
    refusals: Vec<String>,
    unconfirmed: Vec<Order>,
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
            | Decline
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

fn is_private(command: &Command) -> bool {
    matches!(
        command,
        Command::If(_) | Command::Tell { .. } | Command::Try(_) | Command::Secretary(_)
    )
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
        let chosen = self.choose_game(orders);
        let is_clear = self.attempt(None, |_| chosen)?;
        let orders: Vec<&Order> =
            orders.iter().filter(|order| is_clear || !is_about_a_game(&order.command)).collect();
        self.receipt
            .notes
            .extend(self.incoming.reading.doubts.iter().map(|doubt| one_line(&doubt.to_string())));
        if self.attempt(None, |errand| errand.refuse_two_moves(&orders))? {
            let is_one_of_several = orders.len() > 1;
            for order in self.in_working_order(&orders) {
                self.attempt(Some(&order).filter(|_| is_one_of_several), |errand| {
                    errand.carry_out(&order)
                })?;
            }
            self.open.iter_mut().for_each(|open| open.sitting.play_plans());
        }
        if orders.is_empty() && self.refusals.is_empty() && self.receipt.lead.is_none() {
            self.show_what_we_read();
        }
        self.finish(&orders)
    }

    /// Turns a refusal into a note. Returns whether the work was done.
    fn attempt(
        &mut self,
        order: Option<&Order>,
        work: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<bool> {
        match work(self) {
            Err(error) if error.is::<Refusal>() || error.is::<Declined>() => {
                let line =
                    order.map(|order| one_line(&order.line).chars().take(60).collect::<String>());
                let why = one_line(&error.to_string());
                self.receipt.notes.push(line.map_or_else(
                    || why.clone(),
                    |line| format!("We did not act on \"{line}\". {why}"),
                ));
                self.refusals.push(why);
                Ok(false)
            }
            other => other.map(|()| true),
        }
    }

    /// The ticket's game, unless every line names another; else the subject's; else the only one that fits.
    fn choose_game(&mut self, orders: &[Order]) -> Result<()> {
        let (store, me) = (self.desk.store, self.player.id);
        let in_game: Vec<&Order> =
            orders.iter().filter(|order| is_about_a_game(&order.command)).collect();
        let named = in_game.iter().find_map(|order| order.game).map(GameId::from);
        let ticketed = self
            .answered
            .map(|(game, _)| game)
            .filter(|_| named.is_none() || in_game.iter().any(|order| order.game.is_none()));
        let game = match ticketed.or(named).or(self.incoming.reading.game.map(GameId::from)) {
            Some(game) => game,
            None if in_game.is_empty() => return Ok(()),
            None => self.only_game_that_fits(&in_game)?,
        };
        match store.find_game(game)? {
            Some(stored) if stored.table.seat_of(me).is_some() => {
                self.open = Some(self.desk.open(game)?)
            }
            _ if in_game.is_empty() => {}
            Some(stored) if !stored.table.free_seats().is_empty() => {
                return decline(format!(
                    "You have no seat in game {game}. To take its free one, reply with the line \"sit {game}\"."
                ));
            }
            _ => {
                return decline(format!(
                    "You have no seat in game {game}. The line \"games\" lists yours."
                ));
            }
        }
        Ok(())
    }

    fn only_game_that_fits(&self, orders: &[&Order]) -> Result<GameId> {
        let mut games = self.desk.store.games_of(self.player.id, true)?;
        if games.len() > 1
            && orders
                .iter()
                .any(|order| matches!(order.command, Command::Move(_) | Command::Yes | Command::No))
        {
            let mut awaiting = Vec::new();
            for &game in &games {
                let table = self.desk.store.game(game)?.table;
                awaiting.extend(
                    table
                        .awaited()
                        .iter()
                        .any(|&seat| table.player(seat) == Some(self.player.id))
                        .then_some(game),
                );
            }
            games = if awaiting.is_empty() { games } else { awaiting };
        }
        match games.as_slice() {
            [only] => Ok(*only),
            [] => decline(
                "You are not in a game at present. The line \"help start\" says how to find one.",
            ),
            [first, ..] => decline(format!(
                "We cannot tell which game you mean. Reply to a letter about it, or put its number first, as in \"#{first} board\"."
            )),
        }
    }

    /// An offer is answered before the move, which would let it lapse; everything else follows the move.
    fn in_working_order(&self, orders: &[&Order]) -> Vec<Order> {
        let table = self.open.as_ref().map(Open::table);
        let has_offer = table.is_some_and(|table| !table.draw.is_empty() || table.undo.is_some());
        let mut working: Vec<Order> = Vec::new();
        for &order in orders {
            let earlier = working.iter_mut().find(|earlier| {
                std::mem::discriminant(&earlier.command) == std::mem::discriminant(&order.command)
            });
            match (
                earlier
                    .filter(|earlier| {
                        self.is_about_the_open_game(earlier) && self.is_about_the_open_game(order)
                    })
                    .map(|earlier| (&mut earlier.command, &mut earlier.line)),
                &order.command,
            ) {
                (Some((Command::Move(_), _)), _) => {}
                (Some((Command::Propose(ways), line)), Command::Propose(more))
                | (Some((Command::Vote(ways), line)), Command::Vote(more)) => {
                    ways.extend_from_slice(more);
                    *line += &format!("; {}", order.line);
                }
                (Some((Command::Assign(pairs), line)), Command::Assign(more)) => {
                    pairs.extend_from_slice(more);
                    *line += &format!("; {}", order.line);
                }
                _ => working.push(order.clone()),
            }
        }
        working.sort_by_key(|order| match order.command {
            Command::Draw | Command::Decline | Command::Undo(_) | Command::Yes | Command::No
                if has_offer =>
            {
                0
            }
            Command::Set { .. } | Command::Cancel => 0,
            Command::Move(_) => 1,
            Command::Stop | Command::ForgetMe => 3,
            _ => 2,
        });
        working
    }

    fn is_about_the_open_game(&self, order: &Order) -> bool {
        order
            .game
            .is_none_or(|game| self.open.as_ref().is_some_and(|open| open.id == GameId::from(game)))
    }

    fn carry_out(&mut self, order: &Order) -> Result<()> {
        let command = &order.command;
        let is_leaving = matches!(command, Command::Stop | Command::ForgetMe);
        match self.player.standing {
            Standing::Active => {}
            Standing::Suspended
                if is_leaving
                    || is_question(command)
                    || matches!(command, Command::Secretary(_)) => {}
            Standing::Suspended => {
                return decline(
                    "Your membership is suspended. You can write to the secretary with \"secretary\" and your words.",
                );
            }
            _ if *command == Command::ForgetMe => {}
            _ => return decline("You have left the club."),
        }
        if is_about_a_game(command) && !self.is_about_the_open_game(order) {
            return decline("One mail can be about one game only: please send that in another.");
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

    /// The board that the ticket names, if it is a ticket for the open game.
    fn stamp(&self) -> Option<Stamp> {
        self.answered
            .filter(|(game, _)| self.open.as_ref().is_some_and(|open| open.id == *game))
            .map(|(_, stamp)| stamp)
    }

    fn seated(&mut self) -> Result<(&mut Open, Seat)> {
        let seat = self.open.as_ref().and_then(|open| open.table().seat_of(self.player.id));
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

    fn show_what_we_read(&mut self) {
        let words = &self.incoming.reading.words;
        let shown: Vec<String> = words
            .iter()
            .filter(|line| !line.trim().is_empty())
            .take(LINES_SHOWN_BACK)
            .map(|line| line.chars().take(200).collect())
            .collect();
        self.receipt.lead =
            Some("We found no move or command in your mail, so nothing has changed.".into());
        let note = match &self.incoming.mail.nature {
            _ if matches!(self.trust, Trust::Foreign { .. }) => {
                "It answered one of your letters, but came from an address that is not confirmed as yours.".into()
            }
            Nature::Encrypted => "It is encrypted, and we cannot read it. Please send it again without encryption.".into(),
            Nature::TooComplex(why) => format!("It is more than we can read ({why}). Please send a plain reply."),
            _ if shown.is_empty() => "Leaving aside what it quotes and any signature, it was empty. A move goes on a line by itself.".into(),
            _ => format!("A move or command goes on a line by itself. These are the words of yours that we read:\n{}", quoted(&without_tickets(&shown.join("\n")))),
        };
        self.note(note);
    }

    fn finish(mut self, orders: &[&Order]) -> Result<Handling> {
        let (desk, me) = (self.desk, self.player.id);
        let has_changed = self.has_changed
            || self.open.as_ref().is_some_and(|open| !open.sitting.events.is_empty());
        let is_ticketed = matches!(self.trust, Trust::Ticketed | Trust::Confirmed);
        let awaits_a_real_move = is_ticketed
            && self.stamp().is_some()
            && self.unconfirmed.iter().any(|order| matches!(order.command, Command::Move(_)));
        let cap = if is_ticketed && !orders.is_empty() { Tally::Idle } else { Tally::Unticketed };
        let may_answer = !self.has_left
            && (has_changed || awaits_a_real_move || desk.may_answer(&self.player.address, cap)?);
        let (asks, game) =
            (may_answer && !self.unconfirmed.is_empty(), self.open.as_ref().map(|open| open.id));

        // A confirmation's ticket serves nothing else, so whatever was done gets a letter of its own.
        let mut is_answered = !may_answer || (asks && !has_changed);
        if let Some(open) = self.open.clone() {
            let sender =
                if is_answered { Sender::Silent(me) } else { Sender::Answered(me, &self.receipt) };
            is_answered |= desk.commit_for(open, &sender)?;
        }
        if !is_answered {
            let notes: Vec<String> =
                self.receipt.lead.iter().chain(&self.receipt.notes).cloned().collect();
            desk.write_notes(
                To::member(&self.player).answering(self.receipt.answers.as_deref()),
                "In answer to your mail",
                &notes,
            )?;
        }
        if asks {
            if has_changed {
                self.receipt.notes.clear();
            }
            self.ask_to_confirm()?;
        }

        let summary = match () {
            () if has_changed => "done",
            () if !may_answer => "ignored: over the cap on answers",
            () if asks => "asked to confirm",
            () if self.refusals.is_empty() => "answered",
            () => "refused",
        };
        Ok(Handling {
            player: Some(me),
            game: game.or(self.answered.map(|(game, _)| game)),
            is_private: orders.iter().any(|order| is_private(&order.command)),
            outcome: [summary.to_owned()]
                .into_iter()
                .chain(self.refusals)
                .collect::<Vec<_>>()
                .join(": "),
            ..Handling::default()
        })
    }
}
