//! Who is written to after something has happened at a table.

use anyhow::Result;
use serde_json::json;

use super::correspondence::To;
use super::{Desk, LoadedGame};
use crate::chess::rules::{Seat, Square};
use crate::game::{Event, GameUpdate, Hold, Holder, PlayerId, Seating};
use crate::store::{LetterFormat, Notify, Player, View};
use crate::wording::{self, Draft, Drawn, Interest, Names, Narrator, TableLetter};

/// The local hour at which digests go.
const DIGEST_HOUR: i8 = 7;
/// A free seat is offered to at most this many, since each letter counts against the mailbox's daily limit.
const MOST_OFFERED_A_SEAT: u32 = 100;

/// What a mail's sender is told, beside the news.
#[derive(Clone, Default)]
pub struct Receipt {
    pub lead: Option<String>,
    pub notes: Vec<String>,
    pub marks: Vec<Square>,
    pub preview: Option<GameUpdate>,
    pub record: Option<(String, String)>,
    /// The mail's Message-ID.
    pub answers: Option<String>,
}

pub enum Sender<'a> {
    Nobody,
    Answered(PlayerId, &'a Receipt),
    /// He is answered in another letter, or not at all.
    Silent(PlayerId),
}

impl Desk<'_> {
    /// Queues the table's letters in turn order. Returns whether the sender needs no other answer.
    pub(super) fn announce(&self, open: &LoadedGame, sender: &Sender) -> Result<bool> {
        let names = self.names(open.state(), &open.sitting.events)?;
        let mut is_answered = false;
        for id in open.state().players_in_turn() {
            let player = self.store.player(id)?;
            let receipt = match *sender {
                Sender::Answered(sender, receipt) if sender == id => Some(receipt),
                Sender::Silent(sender) if sender == id && !self.is_called(open, id) => continue,
                _ => None,
            };
            if player.is_member() {
                is_answered |= receipt.is_some();
                self.announce_to(open, &player, &names, receipt)?;
            }
        }
        for event in &open.sitting.events {
            match *event {
                Event::Seated {
                    from: Some(Holder::Player(id)), why: Seating::Substitute, ..
                } => self.tell_replaced(open, id, &names)?,
                Event::Paused(Hold::Vacancy { seat, .. }) => self.offer_seat(open, seat, &names)?,
                _ => {}
            }
        }
        Ok(is_answered)
    }

    /// Whether a new turn has begun that waits for him.
    fn is_called(&self, open: &LoadedGame, player: PlayerId) -> bool {
        let table = open.state();
        table.turn.serial != open.serial_before
            && table.awaited().into_iter().any(|seat| table.player(seat) == Some(player))
    }

    fn announce_to(
        &self,
        open: &LoadedGame,
        player: &Player,
        names: &Names,
        receipt: Option<&Receipt>,
    ) -> Result<()> {
        let (sitting, zone) = (&open.sitting, self.zone_of(player));
        let narrator = open.voice_for(player, names, &zone);
        let interest = sitting
            .events
            .iter()
            .map(|event| narrator.interest(event))
            .max()
            .unwrap_or(Interest::None);
        let mut told = receipt.cloned().unwrap_or_default();
        told.notes.extend(
            sitting
                .asides
                .iter()
                .filter(|(id, _)| *id == player.id)
                .map(|(_, aside)| aside.clone()),
        );

        let only_moves = !sitting.events.is_empty()
            && sitting.events.iter().all(|event| matches!(event, Event::Moved(_)));
        let is_owed =
            !told.notes.is_empty() || told.lead.is_some() || (receipt.is_some() && !only_moves);
        if !(is_owed || interest == Interest::Important || self.is_called(open, player.id)) {
            // The computer's moves follow at once, and one letter tells of them all.
            let computer_is_next = !sitting.state.is_paused()
                && sitting.state.to_move().is_some_and(|seat| sitting.state.player(seat).is_none());
            match player.settings.notify {
                _ if interest < Interest::Routine || computer_is_next => return Ok(()),
                Notify::All => {}
                Notify::Turn => return Ok(()),
                Notify::Daily => {
                    return self.store.note_for_digest(
                        player.id,
                        open.id,
                        zone.next(DIGEST_HOUR, self.now),
                    );
                }
            }
        }

        let takes_over = |event: &Event| match *event {
            Event::Seated { seat, why: Seating::Substitute, .. } => narrator.is_reader(seat),
            _ => false,
        };
        if sitting.events.iter().any(takes_over) {
            told.notes.push(wording::history(&narrator, &self.line(open)?));
        }
        if sitting.state.verdict != open.verdict_before {
            told.notes.extend(self.rating_note(open)?);
        }
        let draft = Draft {
            record: told.record.take(),
            ..self.table_letter(open, player, narrator, &told).draft()
        };
        self.write_letter(To::seated(player, open).answering(told.answers.as_deref()), &draft)
    }

    pub(super) fn table_letter<'a>(
        &self,
        open: &'a LoadedGame,
        player: &Player,
        narrator: Narrator<'a>,
        told: &'a Receipt,
    ) -> TableLetter<'a> {
        TableLetter {
            narrator,
            number: open.id,
            now: self.now,
            events: &open.sitting.events,
            lead: told.lead.as_deref(),
            notes: &told.notes,
            marks: &told.marks,
            preview: told
                .preview
                .as_ref()
                .map(|preview| Narrator { state: &preview.state, ..narrator }),
            turn_board: player.settings.view == View::Mine,
            with_picture: player.settings.format == LetterFormat::Html,
        }
    }

    /// Sends a player the board, with a fresh ticket.
    pub(super) fn send_board(&self, open: &LoadedGame, player: &Player, lead: &str) -> Result<()> {
        let receipt = Receipt { lead: Some(lead.into()), ..Receipt::default() };
        self.announce_to(open, player, &self.names(open.state(), [])?, Some(&receipt))
    }

    fn tell_replaced(&self, open: &LoadedGame, id: PlayerId, names: &Names) -> Result<()> {
        let player = self.store.player(id)?;
        if !player.is_member() || open.state().seat_of(id).is_some() {
            return Ok(());
        }
        let zone = self.zone_of(&player);
        let narrator = open.voice_for(&player, names, &zone);
        let explains = |event: &&Event| {
            matches!(event, Event::Ruled(_) | Event::Vanished { .. } | Event::Seated { .. })
        };
        let mut notes =
            vec![format!("You no longer have a seat in game {}, {}.", open.id, player.name)];
        notes
            .extend(open.sitting.events.iter().filter(explains).map(|event| narrator.event(event)));
        let subject = format!("Your seat has passed on in {}", open.sitting.rules.title());
        let to = To { game: Some((open.id, open.uid)), ..To::member(&player) };
        self.write_letter(to, &Draft::game("answer", &subject, open.id, json!({ "notes": notes })))
    }

    fn offer_seat(&self, open: &LoadedGame, seat: Seat, names: &Names) -> Result<()> {
        let (game, table) = (&open.sitting.rules, open.state());
        if !table.free_seats().contains(&seat) {
            return Ok(());
        }
        let scene = open.narrator(names, &self.club.zone).scene(Some(seat), &[]);
        let (board, subject) =
            (Drawn::new(&scene, true), format!("A seat is free in {}", game.title()));
        for member in self.store.newest_members(MOST_OFFERED_A_SEAT)? {
            if table.seat_of(member.id).is_none() {
                let facts = json!({
                    "name": member.name,
                    "title": game.title(),
                    "seat": game.seat_title(seat),
                    "number": open.id,
                });
                let answers = vec![("Take the seat", format!("sit {}", open.id))];
                let draft = Draft {
                    board: Some(board.clone()),
                    answers,
                    ..Draft::game("vacancy", &subject, open.id, facts)
                };
                self.write_letter(To::member(&member), &draft)?;
            }
        }
        Ok(())
    }

    pub(super) fn send_digest(&self, id: PlayerId) -> Result<()> {
        let player = self.store.player(id)?;
        let zone = self.zone_of(&player);
        let mut games = Vec::new();
        for game in self.store.take_digest(id)? {
            let open = self.open(game)?;
            let names = self.names(open.state(), [])?;
            let narrator = open.voice_for(&player, &names, &zone);
            let moves = open.state().recent.iter().rev().take(open.state().chairs.len()).rev();
            let lines: Vec<_> = moves
                .map(|record| narrator.recounted(record))
                .chain(narrator.dangers())
                .chain([narrator.whose_turn()])
                .collect();
            games.push(json!({"heading": format!("Game {game}, {}:", open.sitting.rules.title()), "lines": lines}));
        }
        if games.is_empty() || !player.is_member() {
            return Ok(());
        }
        self.write_letter(
            To::member(&player),
            &Draft::club("digest", "The day's moves", json!({"name": player.name, "games": games})),
        )
    }
}
