//! One game in play: commands become events, and events become state.
//!
//! A [`GameUpdate`] decides. [`GameState::apply`] only records, and never runs the rules, so a game reads the same for good.

mod apply;
mod clock;
mod conditions;
mod corrections;
mod event;
mod gathering;
mod line;
mod merging;
mod moves;
mod negotiation;
mod offers;
mod pauses;
mod rating;
mod refusal;
mod retiring;
mod reversal;
mod rulings;
mod start;
mod take_back;
#[cfg(test)]
mod tests;
mod timeouts;
mod timing;
mod update;

use serde::{Deserialize, Serialize};

pub use clock::{Clock, OnTimeout, TimeControl, TimeControlError, parse_signed_span, parse_span};
pub use conditions::{ConditionStep, ConditionalMoves, condition_line};
pub use corrections::{BeforeTimeOut, TimeOut};
pub use event::{
    EndReason, Event, Hold, LogEntry, MoveRecord, Ply, RulingRecord, Seating, Source, Verdict,
};
pub use line::{PlayedLine, ReplayFault, replay};
pub use merging::follow_merges;
pub use negotiation::{MetaAnswer, MetaCommand, MetaStage, Negotiation};
pub use offers::Offer;
pub use pauses::{ClockPause, PauseReason, TableClocks};
pub use rating::{FIRST_RATING, rate};
pub use refusal::{ConditionRefusal, GameRefusal, IllegalMove, MetaRefusal, RulingRefusal};
pub use retiring::SeatFate;
pub use rulings::{Ruling, RulingKind};
pub use start::{Start, StartError, play_typed};
pub use timeouts::ORDINARY_WAIT;
pub use timing::Lapse;
pub use update::{Aside, GameUpdate};

use crate::chess::engine::Level;
use crate::chess::rules::{Seat, State};
use crate::ids::PlayerId;
use crate::time::{Seconds, Time};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub variant: String,
    pub options: Vec<String>,
    pub rules_version: u32,
    pub control: TimeControl,
    #[serde(default, skip_serializing_if = "Start::is_usual")]
    pub start: Start,
    /// Its players asked for that, or one of them is a guest.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_unrated: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Holder {
    Player(PlayerId),
    Computer(Level),
}

impl Holder {
    pub fn player(self) -> Option<PlayerId> {
        match self {
            Self::Player(id) => Some(id),
            Self::Computer(_) => None,
        }
    }
}

fn is_computer(holder: Option<Holder>) -> bool {
    matches!(holder, Some(Holder::Computer(_)))
}

/// A seat and whoever now sits in it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SeatState {
    pub holder: Option<Holder>,
    /// Who sat here when play began.
    pub starter: Option<Holder>,
    pub accepted: bool,
    /// The time for the turn now running, or else for the next one.
    pub bank: Seconds,
    pub moves: u32,
    /// The ply of the last turn that its holder took in person. His letters list the moves from there.
    pub seen: u32,
    /// The seat was lost on time, or given up.
    pub vanished: bool,
    /// Only a substitute has done that.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub spares_starter: bool,
    /// Its holder has been taken out of the game, and the seat waits for another.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub retired: bool,
}

impl SeatState {
    /// Whether the player who began in this seat lost it on time, or gave it up.
    pub fn starter_vanished(&self) -> bool {
        self.vanished && !self.spares_starter
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Gathering { open: bool },
    Cancelled,
    Negotiating(Negotiation),
    Playing,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum GameStatus {
    Inviting,
    Negotiating,
    Playing,
    Paused,
    Over,
    Annulled,
    Cancelled,
}

/// The wait now running: for a move, for answers to an invitation, or for one stage of a negotiation.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Turn {
    pub serial: u32,
    pub began: Time,
    /// When the last of the awaited players' letters went. No time runs before that.
    pub since: Option<Time>,
    pub uncalled: Vec<Seat>,
    pub reminded: Option<Time>,
    pub overdue: bool,
    /// Since when the awaited players have been owed the board again, as their last letter may be lost or wrong.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub owed_since: Option<Time>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct UndoRequest {
    pub to_ply: u32,
    /// The move asked back, in long algebraic.
    pub long: String,
    /// The asker first.
    pub agreed: Vec<Seat>,
}

/// Names one board of one game, so that a move cannot land on another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct BoardVersion {
    pub ply: u16,
    pub era: u16,
    pub position: [u8; 3],
}

/// What a game's events add up to. Its size does not grow with the game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameState {
    pub setup: Setup,
    /// The ways of moving agreed in a Meta game, as options.
    pub agreed: Vec<String>,
    pub phase: Phase,
    pub chairs: Vec<SeatState>,
    #[serde(rename = "state")]
    pub board: State,
    pub checked: Vec<Seat>,
    pub ply: u32,
    /// Rises with each take-back, and with whatever else ends tickets without a move.
    pub era: u32,
    /// The last moves, as far back as some player's letter must reach.
    pub recent: Vec<MoveRecord>,
    pub turn: Turn,
    pub stops: Vec<ClockPause>,
    pub holds: Vec<Hold>,
    pub paused_since: Option<Time>,
    /// A move that came during a pause, in plain form.
    pub held: Option<String>,
    /// A draw is claimed with that move.
    #[serde(default)]
    pub is_claim_held: bool,
    /// Who agrees to a draw, the offerer first.
    pub draw: Vec<Seat>,
    pub undo: Option<UndoRequest>,
    /// Counts the offers made and closed, so that a bare yes can be matched to what its letter showed.
    pub offers: u8,
    pub resigned: Vec<Seat>,
    pub verdict: Option<Verdict>,
    pub last_ruling: Option<(RulingRecord, Time)>,
    pub had_computer: bool,
    pub late_move_seen: bool,
}

impl GameState {
    /// The options that the rules are loaded with.
    pub fn options(&self) -> Vec<String> {
        [self.setup.options.as_slice(), &self.agreed].concat()
    }

    pub fn status(&self) -> GameStatus {
        match (&self.verdict, &self.phase) {
            (Some(Verdict { how: EndReason::Annulled, .. }), _) => GameStatus::Annulled,
            (Some(_), _) => GameStatus::Over,
            (None, Phase::Cancelled) => GameStatus::Cancelled,
            _ if self.is_paused() => GameStatus::Paused,
            (None, Phase::Gathering { .. }) => GameStatus::Inviting,
            (None, Phase::Negotiating(_)) => GameStatus::Negotiating,
            (None, Phase::Playing) => GameStatus::Playing,
        }
    }

    /// The plies that stand, less the set moves.
    pub fn plies_played(&self) -> u32 {
        self.ply.saturating_sub(self.setup.start.moves().len() as u32)
    }

    pub fn is_live(&self) -> bool {
        self.verdict.is_none() && self.phase != Phase::Cancelled
    }

    pub fn has_begun(&self) -> bool {
        matches!(self.phase, Phase::Negotiating(_) | Phase::Playing)
    }

    pub fn is_paused(&self) -> bool {
        !self.holds.is_empty()
    }

    /// Whose turn it is, paused or not.
    pub fn to_move(&self) -> Option<Seat> {
        self.board.to_move().filter(|_| self.verdict.is_none() && self.phase == Phase::Playing)
    }

    /// The same, or why it is nobody's.
    pub fn seat_on_move(&self) -> Result<Seat, GameRefusal> {
        self.to_move().ok_or(if self.is_live() { GameRefusal::NotBegun } else { GameRefusal::Over })
    }

    /// The seats that the game is waiting for.
    pub fn awaited(&self) -> Vec<Seat> {
        if !self.is_live() || self.is_paused() {
            return Vec::new();
        }
        match &self.phase {
            Phase::Gathering { .. } => {
                self.seats_where(|chair| chair.holder.is_some() && !chair.accepted)
            }
            Phase::Negotiating(negotiation) => negotiation.awaited(),
            Phase::Playing | Phase::Cancelled => self.to_move().into_iter().collect(),
        }
    }

    /// Whether the game is waiting for this player, in any of his seats.
    pub fn awaits(&self, player: PlayerId) -> bool {
        self.awaited().into_iter().any(|seat| self.player(seat) == Some(player))
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        (0..self.chairs.len()).map(Seat::new)
    }

    /// The board does not know of a seat that has left a negotiation, until play begins.
    pub fn has_left(&self, seat: Seat) -> bool {
        self.board.has_left(seat)
            || matches!(&self.phase, Phase::Negotiating(talks) if !talks.seats.contains(&seat))
    }

    /// The seats whose men are still in the game, frozen or not.
    pub fn seats_in(&self) -> Vec<Seat> {
        self.seats().filter(|&seat| !self.board.has_left(seat)).collect()
    }

    pub fn seats_of(&self, player: PlayerId) -> Vec<Seat> {
        self.seats_where(|chair| chair.holder == Some(Holder::Player(player)))
    }

    /// Whether a draw offer waits for this seat's answer.
    pub fn is_offered_draw(&self, seat: Seat) -> bool {
        !self.draw.is_empty() && !self.draw.contains(&seat)
    }

    fn is_asked_undo(&self, seat: Seat) -> bool {
        self.undo.as_ref().is_some_and(|undo| !undo.agreed.contains(&seat))
    }

    /// Of a draw or a take-back.
    pub fn has_offer_for(&self, seat: Seat) -> bool {
        self.is_asked_undo(seat) || self.is_offered_draw(seat)
    }

    pub fn offers_draw_to(&self, player: PlayerId) -> bool {
        self.seat_of(player).is_some_and(|seat| self.is_offered_draw(seat))
    }

    /// The seat that a player speaks for: of two, the one awaited.
    pub fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        let (his, awaited) = (self.seats_of(player), self.awaited());
        his.iter()
            .find(|&&seat| self.to_move() == Some(seat) || awaited.contains(&seat))
            .or(his.first())
            .copied()
    }

    pub fn chair(&self, seat: Seat) -> Option<&SeatState> {
        self.chairs.get(seat.index())
    }

    pub fn holder(&self, seat: Seat) -> Option<Holder> {
        self.chair(seat)?.holder
    }

    pub fn player(&self, seat: Seat) -> Option<PlayerId> {
        self.holder(seat).and_then(Holder::player)
    }

    /// Each player once, in turn order from whoever is awaited or would come next.
    pub fn players_in_turn(&self) -> Vec<PlayerId> {
        let after_last = self.recent.last().map(|record| record.seat.index() + 1);
        let next = self.to_move().or(self.awaited().first().copied());
        let first = next.map(Seat::index).or(after_last).unwrap_or(0);
        let mut players = Vec::new();
        for chair in self.chairs.iter().cycle().skip(first).take(self.chairs.len()) {
            let player = chair.holder.and_then(Holder::player);
            players.extend(player.filter(|player| !players.contains(player)));
        }
        players
    }

    /// The seats that any member may take.
    pub fn free_seats(&self) -> Vec<Seat> {
        match self.phase {
            _ if !self.is_live() => Vec::new(),
            Phase::Gathering { .. } => self.seats_where(|chair| chair.holder.is_none()),
            _ => self.vacancies().map(|(seat, _)| seat).collect(),
        }
    }

    fn vacancies(&self) -> impl Iterator<Item = (Seat, Time)> {
        self.holds.iter().filter_map(|hold| match *hold {
            Hold::Vacancy { seat, since } => Some((seat, since)),
            Hold::Case | Hold::Arbiter => None,
        })
    }

    /// A computer's seat that owes an answer to a draw offer, or else a move.
    pub fn computer_due(&self) -> Option<(Seat, Level)> {
        let to_move = self.to_move().filter(|_| !self.is_paused())?;
        let asked = self.seats_in().into_iter().filter(|&seat| self.is_offered_draw(seat));
        asked.chain([to_move]).find_map(|seat| match self.holder(seat)? {
            Holder::Computer(level) => Some((seat, level)),
            Holder::Player(_) => None,
        })
    }

    pub fn version(&self) -> BoardVersion {
        BoardVersion::new(self.ply, self.era, &self.board)
    }

    fn seats_where(&self, wanted: impl Fn(&SeatState) -> bool) -> Vec<Seat> {
        (0..self.chairs.len()).filter(|&index| wanted(&self.chairs[index])).map(Seat::new).collect()
    }
}

impl BoardVersion {
    fn new(ply: u32, era: u32, board: &State) -> Self {
        let [a, b, c, ..] = board.position().key().to_be_bytes();
        Self { ply: ply as u16, era: era as u16, position: [a, b, c] }
    }
}
