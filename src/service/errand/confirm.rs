//! Asking a member to confirm, and acting on his answer.

use anyhow::Result;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{Errand, Shown, Trust, is_about_a_game};
use crate::chess::notation;
use crate::game::{DAY, PlayerId, Seconds, later};
use crate::mail::parse::{Command, Order};
use crate::mail::tickets::{Scope, without_tickets};
use crate::service::correspondence::To;
use crate::store::{Handling, Request};
use crate::wording::{Draft, one_line};

pub const TO_CONFIRM: Seconds = 7 * DAY;

/// What a request asks for. Stored as JSON.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Wanted {
    /// With the board that they were given on.
    Orders {
        orders: Vec<Order>,
        shown: Option<Shown>,
    },
    Join {
        name: String,
        invited: bool,
    },
    Address {
        player: PlayerId,
        as_main: bool,
    },
}

impl Wanted {
    pub fn is_leave(&self) -> bool {
        matches!(self, Self::Orders { orders, .. } if orders.iter().any(|order| matches!(order.command, Command::Leave(_))))
    }
}

fn warning(command: &Command) -> Option<&'static str> {
    Some(match command {
        Command::Resign => "Resigning cannot be undone once it has ended the game.",
        Command::Stop => {
            "Leaving the club gives up your seats, as running out of time would, and our letters \
             stop."
        }
        Command::ForgetMe => {
            "This gives up your seats and erases your addresses, mail and words. Your games stay, \
             under another name. It cannot be undone."
        }
        Command::AddAddress(_) | Command::UseAddress(_) | Command::RemoveAddress(_) => {
            "Whoever reads an address of yours can move for you."
        }
        _ => return None,
    })
}

fn in_words(order: &Order) -> String {
    match order.command {
        Command::Move(_) => format!("To play the move {}.", order.line),
        Command::Resign => "To resign.".into(),
        _ => format!("To act on the line \"{}\".", without_tickets(&one_line(&order.line))),
    }
}

impl Errand<'_> {
    pub(super) fn needs_confirming(&self, command: &Command) -> bool {
        match self.trust {
            Trust::Confirmed => false,
            Trust::Unticketed | Trust::Foreign { .. } => true,
            Trust::Ticketed => {
                let wants_to_look =
                    self.player.settings.confirm && matches!(command, Command::Move(_));
                // Conditions start from the board after the move, so they wait with it.
                let follows_a_move = matches!(command, Command::If(_))
                    && self.receipt.preview.is_some()
                    && !self.unconfirmed.is_empty();
                warning(command).is_some()
                    || wants_to_look
                    || follows_a_move
                    || (is_about_a_game(command) && self.stamp().is_none())
            }
        }
    }

    /// Keeps a command for him to confirm, unless it is plain already that it could not be done.
    pub(super) fn put_aside(&mut self, order: &Order) -> Result<()> {
        let mut order = order.clone();
        let has_lost_his_seat = self
            .open
            .as_ref()
            .is_some_and(|open| open.sitting.seat_lost_by(self.player.id).is_some());
        match &order.command {
            // It cannot be played, but once it is known to be his it goes to the arbiter.
            Command::Move(_) if has_lost_his_seat => {}
            Command::Move(text) => {
                let (_, chosen) = self.checked_move(text)?;
                let sitting = &self.seated()?.0.sitting;
                let plain = notation::plain(&sitting.rules, chosen);
                order.line = notation::long(&sitting.rules, &sitting.state.board, chosen);
                let preview = sitting.preview(std::slice::from_ref(&plain), Default::default())?;
                (self.receipt.preview, order.command) = (Some(preview), Command::Move(plain));
            }
            Command::Resign => {
                let (open, seat) = self.seated()?;
                open.sitting.may_resign(seat)?;
            }
            Command::AddAddress(address) | Command::UseAddress(address) => {
                drop(self.desk.free_address(address, Some(self.player.id))?)
            }
            _ => {}
        }
        self.unconfirmed.push(order);
        Ok(())
    }

    pub(super) fn ask_to_confirm(&mut self) -> Result<()> {
        let (desk, player) = (self.desk, &self.player);
        let open = self
            .open
            .as_ref()
            .filter(|_| self.unconfirmed.iter().any(|order| is_about_a_game(&order.command)));
        let now_shown = open.map(|open| Shown {
            game: open.id,
            stamp: open.state().stamp(),
            offers: open.state().offers,
        });
        let shown = now_shown.and(self.shown().or(now_shown));
        let request = self.asks_again.clone().unwrap_or_else(|| Request {
            id: desk.club.signet.derive(&self.incoming.seed, "request"),
            player: Some(player.id),
            address: player.address.clone(),
            game: open.map(|open| open.id),
            arrived: self.arrived,
            asked: desk.now,
            is_open: true,
            wanted: Wanted::Orders { orders: self.unconfirmed.clone(), shown },
        });
        desk.store.add_request(&request)?;

        let zone = desk.zone_of(player);
        let mut warnings: Vec<&str> =
            self.unconfirmed.iter().filter_map(|order| warning(&order.command)).collect();
        warnings.extend(
            self.receipt
                .preview
                .as_ref()
                .map(|_| "The board below is as it would be after the move."),
        );
        warnings.dedup();
        let is_unticketed =
            self.trust == Trust::Unticketed || (open.is_some() && self.stamp().is_none());
        let facts = json!({
            "name": player.name,
            "address": player.address,
            "notes": self.receipt.notes,
            "game": request.game,
            "foreign": matches!(self.trust, Trust::Foreign { .. }),
            "sender": (self.trust == Trust::Foreign { is_member: false }).then_some(&self.incoming.mail.from),
            "unticketed": is_unticketed && self.asks_again.is_none(),
            "asked": self.unconfirmed.iter().map(in_words).collect::<Vec<_>>(),
            "warnings": warnings,
            "expires": zone.in_words(later(request.asked, TO_CONFIRM)),
        });
        let mut to = To { scope: Some(Scope::Request(request.id)), ..To::member(player) }
            .answering(self.receipt.answers.as_deref());
        let draft = match open {
            Some(open) => {
                let names = desk.names(open.state(), [])?;
                let narrator = open.voice_for(player, &names, &zone);
                to.game = Some((open.id, open.uid));
                let board = Some(desk.table_letter(open, player, narrator, &self.receipt).board());
                Draft {
                    board,
                    ..Draft::game(
                        "confirm",
                        &narrator.subject(Some("please confirm")),
                        open.id,
                        facts,
                    )
                }
            }
            None => Draft::club("confirm", "Please confirm", facts),
        };
        desk.write_letter(to, &draft.asking_yes_or_no())
    }

    /// Deals with a reply to a letter that asked him to confirm. Its ticket serves for that and nothing else.
    pub fn answer_request(mut self, request: &Request<Wanted>) -> Result<Handling> {
        let Wanted::Orders { orders: asked, shown } = &request.wanted else { return self.run(&[]) };
        let incoming = self.incoming;
        let said = &incoming.reading.orders;
        let says = |words: &[Command]| said.iter().any(|order| words.contains(&order.command));
        let (open, notation) = (
            request.game.map(|game| self.desk.open(game)).transpose()?,
            self.player.settings.notation,
        );
        // A move waits in plain form, and he may write it again in any other.
        let as_kept = |command: &Command| match (command, open.as_ref().map(|open| &open.sitting)) {
            (Command::Move(text), Some(sitting)) => {
                notation::read(&sitting.rules, &sitting.state.board, text, notation).map_or_else(
                    |_| command.clone(),
                    |read| Command::Move(notation::plain(&sitting.rules, read)),
                )
            }
            _ => command.clone(),
        };
        let repeats =
            |order: &Order| asked.iter().any(|asked| asked.command == as_kept(&order.command));
        let (says_yes, says_no) = (
            says(&[Command::Yes]) || said.iter().any(repeats),
            says(&[Command::No, Command::Decline]),
        );
        let is_open = request.is_open && incoming.arrived <= later(request.asked, TO_CONFIRM);
        self.answered = *shown;

        if !(says_yes || says_no || said.is_empty()) {
            self.distrust();
            return self.run(said);
        }
        if !is_open {
            self.receipt.lead = Some(
                "That request has already been answered, or has expired, so nothing has changed."
                    .into(),
            );
            return self.run(&[]);
        }
        if self.trust != Trust::Ticketed || says_yes == says_no {
            self.distrust();
            // The same request and not a new one, or he could hold off a time-out for ever by never answering it.
            self.asks_again = Some(request.clone());
            self.note("We could not take the last answer for a yes or a no from you.");
            return self.run(asked);
        }
        self.desk.store.close_request(request.id)?;
        if says_no {
            let instead: Vec<Order> = said
                .iter()
                .filter(|order| !matches!(order.command, Command::No | Command::Decline))
                .cloned()
                .collect();
            self.distrust();
            if instead.is_empty() {
                self.receipt.lead = Some("Very well: nothing has been done.".into());
                self.has_changed = true;
            }
            return self.run(&instead);
        }
        if incoming.arrived <= later(request.asked, DAY) {
            self.arrived = request.arrived;
        }
        self.trust = Trust::Confirmed;
        if said.iter().any(|order| order.command != Command::Yes && !repeats(order)) {
            self.note(
                "An answer to that letter can only confirm it, so please send your other lines \
                 again in reply to this one.",
            );
        }
        self.run(asked)
    }
}
