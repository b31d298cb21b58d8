//! The log's vocabulary. These are stored as JSON for good: add variants and defaulted fields, and change none.

use serde::{Deserialize, Serialize};

use super::{
    BeforeTimeOut, ClockPause, Holder, MetaAnswer, Negotiation, RulingKind, Setup, TableClocks,
};
use crate::chess::notation::MoveForms;
use crate::chess::rules::{Ending, Man, Seat, State};
use crate::ids::{PlayerId, WordsId};
use crate::time::{Seconds, Time};

#[derive(Clone, Debug, PartialEq)]
pub struct LogEntry {
    pub at: Time,
    pub event: Event,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// An empty seat is open to any member.
    Opened {
        setup: Setup,
        holders: Vec<Option<Holder>>,
        accepted: Vec<Seat>,
        #[serde(rename = "state")]
        board: Box<State>,
    },
    Accepted {
        seat: Seat,
    },
    Seated {
        seat: Seat,
        from: Option<Holder>,
        to: Option<Holder>,
        why: Seating,
    },
    /// With no seat, the invitation ran out.
    Cancelled {
        by: Option<Seat>,
    },
    Started {
        negotiation: Option<Negotiation>,
    },
    Negotiated {
        seat: Seat,
        answer: MetaAnswer,
        silent: bool,
        after: Negotiation,
    },
    Agreed {
        ways: Vec<String>,
        #[serde(rename = "state")]
        board: Box<State>,
    },
    /// The letter that calls on this seat has gone, or has been given up.
    Called {
        seat: Seat,
    },
    Moved(Box<Ply>),
    MoveHeld {
        seat: Seat,
        plain: String,
    },
    /// A draw is claimed on the board after the held move.
    ClaimHeld {
        seat: Seat,
    },
    HeldMoveDropped,
    /// A move that came after its seat was forfeit.
    LateMove {
        seat: Seat,
    },
    TakenBack {
        to_ply: u32,
        undone: Vec<String>,
        #[serde(rename = "state")]
        board: Box<State>,
        recent: Vec<MoveRecord>,
        /// Each seat's time for its next turn, and its count of moves. Earlier releases changed neither.
        #[serde(default)]
        clocks: Vec<(Seconds, u32)>,
    },
    DrawAgreed {
        seat: Seat,
        first: bool,
    },
    DrawDeclined {
        seat: Seat,
        was_his: bool,
    },
    UndoAsked {
        seat: Seat,
        to_ply: u32,
        long: String,
    },
    UndoAgreed {
        seat: Seat,
    },
    UndoDeclined {
        seat: Seat,
        was_his: bool,
    },
    Resigned {
        seat: Seat,
    },
    ResignationWithdrawn {
        seat: Seat,
    },
    Said {
        seat: Seat,
        to: Option<Seat>,
        words: WordsId,
    },
    Reminded,
    Overdue {
        seat: Seat,
    },
    /// Out of time, or gone from the club.
    Vanished {
        seat: Seat,
        player: Option<PlayerId>,
        timed_out: bool,
        /// He is a substitute, and the player who began in this seat is not to blame.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        spares_starter: bool,
    },
    Returned {
        seat: Seat,
    },
    /// The secretary has taken the player out of the game. Nothing in it counts against him.
    Retired {
        seat: Seat,
        player: PlayerId,
    },
    /// Two records were found to be one person's.
    Merged {
        from: PlayerId,
        into: PlayerId,
    },
    TimeGiven {
        seat: Seat,
        seconds: Seconds,
        by: Option<Seat>,
    },
    Excused(ClockPause),
    Unexcused(ClockPause),
    /// Replaces whatever leave the seat had.
    LeaveSet {
        seat: Seat,
        periods: Vec<(Time, Time)>,
    },
    Paused(Hold),
    Resumed(Hold),
    Ruled(RulingRecord),
    Ended(Verdict),
    Reopened,
    /// An earlier release restored the club from a backup, and began the turn afresh.
    Recovered,
    /// An earlier release restored the club, with the clocks as they last stood if that was known.
    Restored {
        clocks: Option<Box<TableClocks>>,
    },
    /// The awaited players' last letter may be lost, or may give a wrong deadline.
    LetterOwed,
    CalledAgain {
        since: Time,
    },
    /// It was judged before his time had run out, or before a move that he made in time was seen.
    TimeOutWithdrawn {
        seat: Seat,
        before: Box<BeforeTimeOut>,
    },
    /// The machine's clock had been ahead, and was put right. Earlier events may have later dates.
    Redated,
}

impl Event {
    pub fn ply(&self) -> Option<&Ply> {
        if let Self::Moved(ply) = self { Some(ply) } else { None }
    }

    /// Whether it calls the awaited players once more.
    pub fn is_reminder(&self) -> bool {
        matches!(self, Self::Reminded | Self::Overdue { .. } | Self::CalledAgain { .. })
    }
}

/// One step of the line, with everything that follows from it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ply {
    pub record: MoveRecord,
    #[serde(rename = "state")]
    pub board: State,
    /// The mover's time for his next turn.
    pub bank: Seconds,
    /// How much of that the move itself earned. Earlier releases did not record it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub increment: Option<Seconds>,
    /// None when no clock was running.
    pub on_time: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MoveRecord {
    pub seat: Seat,
    pub round: u32,
    pub plain: String,
    /// None when the seat's men left the board in place of a move.
    pub written: Option<MoveForms>,
    pub source: Source,
    /// Who held the seat.
    pub by: Option<Holder>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub captured: Option<Man>,
    /// The men that the capture blew up, besides the one who made it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub exploded: Vec<Man>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub checked: Vec<Seat>,
    /// Newly frozen: mated if also checked, else stalemated.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub frozen: Vec<Seat>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub released: Vec<Seat>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub lost_turns: Vec<Seat>,
}

impl Ply {
    /// Whether it counts as one of its seat's moves on the clock.
    pub(super) fn is_counted(&self) -> bool {
        self.record.source != Source::Record || self.increment.is_some()
    }
}

impl MoveRecord {
    pub fn long(&self) -> &str {
        self.written.as_ref().map_or(&self.plain, |written| &written.long)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    Mail,
    Condition,
    Computer,
    Arbiter,
    /// From an imported score, or put back by a reversed ruling.
    Record,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Seating {
    BeforePlay,
    Substitute,
}

/// A reason for a pause. The game goes on when none is left.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hold {
    Arbiter,
    Case,
    Vacancy { seat: Seat, since: Time },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RulingRecord {
    /// Counted within the game, from 1.
    pub number: u32,
    pub kind: RulingKind,
    pub reason: WordsId,
    pub by: Option<WordsId>,
    /// The arbiter sits in this game, or made the ruling appealed against.
    pub forced: bool,
    /// It decides an appeal.
    pub is_final: bool,
    /// How many of the events that follow are its effects.
    pub span: usize,
    /// The number of the ruling that it reverses. Older logs do not say.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reverses: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    /// None for a draw.
    pub winners: Vec<Seat>,
    pub how: EndReason,
    pub at: Time,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EndReason {
    Board(Ending),
    Claim(Ending),
    Agreement,
    Resignation,
    Forfeit(Seat),
    /// The seat ran out of time, but its opponent had too little to mate with.
    DrawnOnTime(Seat),
    Ruling,
    /// By a ruling. Nobody wins, and it is no draw.
    BothLost,
    Annulled,
    /// As an imported score gives it.
    Recorded,
}

impl EndReason {
    /// The seat that ended the game by running out of time or by leaving, if one did.
    pub fn forfeited(&self) -> Option<Seat> {
        if let Self::Forfeit(seat) | Self::DrawnOnTime(seat) = *self { Some(seat) } else { None }
    }
}
