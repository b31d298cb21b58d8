//! What we know beside a mail's words: the board, the score, and what we last asked the sender.

use std::cell::OnceCell;

use chrono::NaiveDate;

use crate::chess::notation::{self, Misread, Notation};
use crate::chess::rules::{Move, Seat};
use crate::chess::variants::Rules;
use crate::game::{BoardVersion, GameUpdate, PauseReason, PlayedLine};
use crate::ids::{GameId, PlayerId};

#[derive(Default)]
pub struct Knowledge<'a> {
    /// The game that a line is about unless it names another.
    pub game: Option<KnownGame<'a>>,
    /// Finds another game of the sender's.
    pub other_game: Option<&'a dyn Fn(GameId) -> Option<KnownGame<'a>>>,
    /// It answers a request to confirm.
    pub answers_request: bool,
    /// A yes to that request would resign, take a draw, or do something else that cannot be undone.
    pub is_request_grave: bool,
    /// His own name, and those of the others at the table.
    pub names: Vec<String>,
    /// Whether a line stood in a mail that he has confirmed, or is confirming now.
    pub is_familiar: Option<&'a dyn Fn(&str) -> bool>,
    /// He has sent `set chat on`.
    pub chats: bool,
    /// The moves of the preview that the mail answers.
    pub tried: Vec<String>,
    pub today: NaiveDate,
    /// Its ticket or its subject names a game.
    pub is_about_a_game: bool,
    /// It answers a letter about entering a season.
    pub answers_season: bool,
    /// Finds the names of the seasons that are not closed.
    pub season_names: Option<&'a dyn Fn() -> Vec<String>>,
}

pub struct KnownGame<'a> {
    pub(super) id: GameId,
    pub(super) update: GameUpdate,
    pub(super) seat: Seat,
    pub(super) notation: Notation,
    /// It costs a reading of the log, which a plain move does not need.
    load_score: Box<dyn Fn() -> Option<PlayedLine> + 'a>,
    score: OnceCell<Option<PlayedLine>>,
}

impl<'a> KnownGame<'a> {
    pub fn new(
        id: GameId,
        update: GameUpdate,
        seat: Seat,
        notation: Notation,
        score: impl Fn() -> Option<PlayedLine> + 'a,
    ) -> Self {
        Self { id, update, seat, notation, load_score: Box::new(score), score: OnceCell::new() }
    }

    pub(super) fn is_his_turn(&self) -> bool {
        self.update.state.to_move() == Some(self.seat)
    }

    pub fn rules(&self) -> &Rules {
        &self.update.rules
    }

    pub fn players(&self) -> impl Iterator<Item = PlayerId> {
        self.update.state.chairs.iter().filter_map(|chair| chair.holder?.player())
    }

    pub fn is_at(&self, version: BoardVersion) -> bool {
        self.update.state.version() == version
    }

    /// Whether he can play this now.
    pub fn allows(&self, text: &str) -> bool {
        self.is_his_turn() && self.read(text).is_ok()
    }

    /// As a move of whoever is to move.
    pub(super) fn read(&self, text: &str) -> Result<Move, Misread> {
        notation::read(&self.update.rules, &self.update.state.board, text, self.notation)
    }

    /// In long algebraic, if it is legal.
    pub(super) fn long(&self, text: &str) -> Option<String> {
        Some(notation::long(&self.update.rules, &self.update.state.board, self.read(text).ok()?))
    }

    /// Whether a draw is on offer, or can be claimed.
    pub fn draw_would_end(&self) -> bool {
        self.is_offered_draw() || self.update.state.board.claim(self.rules()).is_some()
    }

    pub(super) fn is_offered_draw(&self) -> bool {
        self.update.state.is_offered_draw(self.seat)
    }

    /// Whether the game waits for his yes or no: to an invitation, a draw or a take-back.
    pub(super) fn has_asked_him(&self) -> bool {
        let state = &self.update.state;
        let is_invited = !state.has_begun() && state.awaited().contains(&self.seat);
        is_invited || self.has_offer_for_him()
    }

    /// Of a draw or a take-back.
    pub(super) fn has_offer_for_him(&self) -> bool {
        self.update.state.has_offer_for(self.seat)
    }

    pub(super) fn is_on_leave(&self) -> bool {
        self.update.state.is_stopped(self.seat, PauseReason::Leave, self.update.now)
    }

    /// Whether someone has moved already in the round that is being played.
    pub(super) fn is_in_mid_round(&self) -> bool {
        let state = &self.update.state;
        let began_in_mid_round = state.board.position().turn() != Seat::new(0);
        state.recent.last().map_or(began_in_mid_round, |last| last.round == state.board.round())
    }

    /// Whether one of these spellings is a move that was made in that round, or else in the last two.
    pub(super) fn has_seen(&self, spellings: &[String], round: Option<u32>) -> bool {
        let (Some(line), rules) = (self.score.get_or_init(&self.load_score), &self.update.rules)
        else {
            return false;
        };
        let recent = line.plies.len().saturating_sub(2 * rules.seat_count());
        let plies = line.records().enumerate();
        plies.filter(|(ply, record)| *ply >= recent || Some(record.round) == round).any(
            |(ply, record)| {
                spellings.iter().any(|text| {
                    notation::read(rules, line.board_at(ply as u32), text, self.notation)
                        .is_ok_and(|read| notation::plain(rules, read) == record.plain)
                })
            },
        )
    }
}
