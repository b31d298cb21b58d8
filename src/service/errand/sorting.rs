//! Before anything is done: which game a mail is about, which move it holds, and in what order its commands go.

use anyhow::Result;

use super::{Errand, is_about_a_game};
use crate::chess::notation;
use crate::mail::parse::{Command, Order};
use crate::service::{LoadedGame, decline};
use crate::store::GameId;
use crate::wording::listed;

/// Adds a second line of proposals, votes or assignments to the first, since together they are one answer.
fn merged(earlier: &mut Order, order: &Order) -> bool {
    match (&mut earlier.command, &order.command) {
        _ if earlier.game != order.game => return false,
        (Command::Propose(words), Command::Propose(more))
        | (Command::Vote(words), Command::Vote(more)) => words.extend_from_slice(more),
        (Command::Assign(pairs), Command::Assign(more)) => pairs.extend_from_slice(more),
        _ => return false,
    }
    earlier.line += &format!("; {}", order.line);
    true
}

impl Errand<'_> {
    /// The ticket's game, unless every line names another; else the subject's; else the only one that fits.
    pub(super) fn choose_game(&mut self, orders: &[Order]) -> Result<()> {
        let (store, me) = (self.desk.store, self.player.id);
        let in_game: Vec<&Order> =
            orders.iter().filter(|order| is_about_a_game(&order.command)).collect();
        let named = in_game.iter().find_map(|order| order.game).map(GameId::from);
        let ticketed = self
            .answered
            .map(|shown| shown.game)
            .filter(|_| named.is_none() || in_game.iter().any(|order| order.game.is_none()));
        let game = match ticketed.or(named).or(self.incoming.reading.game.map(GameId::from)) {
            Some(game) => game,
            None if in_game.is_empty() => return Ok(()),
            None => self.only_game_that_fits(&in_game)?,
        };
        let is_for_a_former_player = in_game.iter().all(|order| {
            matches!(order.command, Command::Dispute(_) | Command::Appeal(_) | Command::Move(_))
        });
        match store.find_game(game)? {
            Some(stored) if stored.state.seat_of(me).is_some() => {
                self.open = Some(self.desk.open(game)?)
            }
            _ if in_game.is_empty() => {}
            Some(_) if is_for_a_former_player && store.games_of(me, false)?.contains(&game) => {
                self.open = Some(self.desk.open(game)?)
            }
            Some(stored) if !stored.state.free_seats().is_empty() => {
                return decline(format!(
                    "You have no seat in game {game}. To take its free one, reply with the line \
                     \"sit {game}\"."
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
                let table = self.desk.store.game(game)?.state;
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
                "We cannot tell which game you mean. Reply to a letter about it, or put its \
                 number first, as in \"#{first} board\"."
            )),
        }
    }

    pub(super) fn is_about_the_open_game(&self, order: &Order) -> bool {
        order
            .game
            .is_none_or(|game| self.open.as_ref().is_some_and(|open| open.id == GameId::from(game)))
    }

    /// The one move in the mail. `h3` and `h2-h3` are one, and a bare number that is no legal move, such as a
    /// postcode, is none; but two that might differ are never guessed at.
    fn only_move<'o>(&mut self, orders: &[&'o Order]) -> Result<Option<&'o Order>> {
        let Some(open) = &self.open else { return Ok(None) };
        let read = |&order: &&'o Order| match &order.command {
            Command::Move(text) if self.is_about_the_open_game(order) => Some((
                order,
                text,
                notation::read(
                    &open.sitting.rules,
                    &open.state().board,
                    text,
                    self.player.settings.notation,
                ),
            )),
            _ => None,
        };
        let all: Vec<_> = orders.iter().filter_map(read).collect();
        let moves: Vec<_> = all
            .iter()
            .filter(|(_, text, read)| read.is_ok() || !text.chars().all(|c| c.is_ascii_digit()))
            .collect();
        match moves.as_slice() {
            [] => Ok(all.first().map(|(order, ..)| *order)),
            [(order, _, first), rest @ ..] if rest.iter().all(|(.., read)| read == first) => {
                Ok(Some(order))
            }
            _ => {
                let texts = listed(moves.iter().map(|(_, text, _)| format!("\"{text}\"")));
                self.receipt.lead =
                    Some("Nothing has changed, since your mail has more than one move.".into());
                decline(format!("We read {texts}. Please send just the one that you mean."))
            }
        }
    }

    /// An offer is answered before the move, which would let it lapse; most else follows the move.
    pub(super) fn in_working_order(&mut self, orders: &[&Order]) -> Result<Vec<Order>> {
        let mut working: Vec<Order> = self.only_move(orders)?.into_iter().cloned().collect();
        for &order in orders {
            let is_that_move =
                matches!(order.command, Command::Move(_)) && self.is_about_the_open_game(order);
            if !is_that_move && !working.iter_mut().any(|earlier| merged(earlier, order)) {
                working.push(order.clone());
            }
        }
        let table = self.open.as_ref().map(LoadedGame::state);
        let (draw, undo) =
            table.map_or((false, false), |table| (!table.draw.is_empty(), table.undo.is_some()));
        working.sort_by_key(|order| match order.command {
            Command::Draw | Command::AcceptDraw | Command::DeclineDraw if draw => 0,
            Command::Undo(_) | Command::DeclineUndo if undo => 0,
            Command::Decline | Command::Yes | Command::No if draw || undo => 0,
            Command::Set { .. } | Command::Cancel => 0,
            Command::Move(_) => 1,
            Command::Stop | Command::ForgetMe => 3,
            _ => 2,
        });
        Ok(working)
    }
}
