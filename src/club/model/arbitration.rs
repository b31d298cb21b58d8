//! What an arbiter asks for, and what he is told.

use serde::{Deserialize, Serialize};

use crate::chess::engine::{Analysis, Level};
use crate::club::{CaseKey, GameView, Notice, Refusal, Score};
use crate::game::{Event, Ruling};
use crate::ids::{CaseId, GameId, MailId, PlayerId};
use crate::store::{Case, LetterRow, MailRow, NoteKind, PrivateNote};
use crate::time::Time;

#[derive(Clone)]
pub struct ArbiterAnswer {
    /// None if he can do nothing by replying.
    pub key: Option<CaseKey>,
    pub case: Option<CaseId>,
    pub game: GameView,
    pub notes: Vec<ArbiterNote>,
}

/// A trial shows what would be, and waits for his yes.
#[derive(Clone)]
pub enum ArbiterNote {
    Ruled {
        result: Box<RulingResult>,
        is_trial: bool,
    },
    Written {
        word: WordToPlayer,
        name: String,
        is_trial: bool,
    },
    ClosedAlready(CaseId, Time),
    Dropped,
    Noted(String),
    Timeline(Box<Timeline>),
    Mail(MailId, String),
    Analysis(Box<Analysis>),
    /// The board and clocks.
    Standing,
    Help,
    Refused(Refusal),
    /// With his lines.
    NothingRead(Vec<String>),
    Unread(Vec<String>),
    PlayerAnswers {
        name: String,
        text: String,
    },
}

impl ArbiterAnswer {
    /// Whether it waits for a yes.
    pub fn asks(&self) -> bool {
        use ArbiterNote::{Ruled, Written};
        self.notes
            .iter()
            .any(|it| matches!(it, Ruled { is_trial: true, .. } | Written { is_trial: true, .. }))
    }

    pub fn refusals(&self) -> Vec<Refusal> {
        let refusal = |note: &ArbiterNote| match note {
            ArbiterNote::Refused(refusal) => Some(refusal.clone()),
            _ => None,
        };
        self.notes.iter().filter_map(refusal).collect()
    }
}

impl From<ArbiterAnswer> for Notice {
    fn from(answer: ArbiterAnswer) -> Self {
        Self::ForArbiter(Box::new(answer))
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct RulingRequest {
    pub game: GameId,
    pub ruling: Ruling,
    pub reason: String,
    /// The ruling is refused unless the game stands at this ply.
    pub expect_ply: Option<u32>,
    pub cases: CaseChoice,
}

/// What the arbiter has said about which of the game's cases he is deciding.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CaseChoice {
    Unsaid,
    /// He is replying to a letter about this one.
    Answering(CaseId),
    Named(Vec<CaseId>),
}

impl CaseChoice {
    pub fn of(named: Vec<CaseId>) -> Self {
        if named.is_empty() { Self::Unsaid } else { Self::Named(named) }
    }
}

#[derive(Clone)]
pub struct RulingResult {
    pub before: GameView,
    pub after: GameView,
    pub events: Vec<Event>,
    /// The names of those who get a letter.
    pub told: Vec<String>,
    pub closed: Vec<CaseId>,
    pub still_open: Vec<CaseId>,
}

/// A question or a warning, which only that player and the arbiters see.
#[derive(Clone, Serialize, Deserialize)]
pub struct WordToPlayer {
    pub game: GameId,
    pub kind: NoteKind,
    /// A seat, or the name of someone who has sat in the game.
    pub to: String,
    pub text: String,
}

/// How much the reader may see.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Clearance {
    /// He sits in the game, so the arbiters' notes are not for him.
    Player,
    Arbiter,
    /// Conditional moves and private talk too.
    Private,
}

#[derive(Clone)]
pub struct Timeline {
    /// It has the names and words for the whole log.
    pub score: Score,
    pub clearance: Clearance,
    pub entries: Vec<(Time, Happening)>,
    /// How many earlier entries there are.
    pub left_out: usize,
}

#[derive(Clone)]
pub enum Happening {
    Event(Event),
    /// With the name of the member whose address it came from.
    Mail(MailRow, Option<String>),
    /// With its reader's name.
    Letter(LetterRow, String),
    /// With the name of the player whom it concerns.
    Note(PrivateNote, String),
}

/// One thing that an arbiter's mail asks for. What is slow to work out has been, outside the lock.
pub enum ArbiterLine {
    Action(ArbiterAction),
    Note(String),
    Timeline(Clearance),
    /// With its text, if that is still kept.
    Mail(MailId, Clearance, Option<String>),
    Analyse(Level),
    Help,
    Yes,
    No,
    Refused(Refusal),
}

/// What is asked of the computer by mail. It is stored as JSON until it is answered.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Consultation {
    Analysis { key: CaseKey, level: Level },
    Review(PlayerId),
}

/// Something that reaches a player. `force` is as on the command line.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ArbiterAction {
    Rule { request: RulingRequest, force: bool },
    Write { word: WordToPlayer, force: bool },
}

pub struct ArbiterMail {
    pub key: CaseKey,
    pub game: GameId,
    pub from: String,
    pub failed_dmarc: bool,
    pub lines: Vec<ArbiterLine>,
    /// His lines that are none of those.
    pub unread: Vec<String>,
    /// Some of his words are no request and no courtesy.
    pub has_unknown_words: bool,
    pub seed: [u8; 32],
}

#[derive(Clone)]
pub struct CaseNotice {
    pub key: CaseKey,
    pub case: Case,
    /// Who brought the case, or whom it is about.
    pub name: String,
    pub game: GameView,
    pub late_mail: Option<LateMail>,
    /// The game's other open cases.
    pub others: Vec<CaseId>,
    /// The arbiter who gets this letter plays in the game. He gets it only if no other arbiter can hear the case.
    pub sits_in_game: bool,
    /// He has written to us, but not in reply to a letter about the case.
    pub answers_other_mail: bool,
    /// Added as the letter is written, when all that opened the case has been saved.
    pub timeline: Option<Timeline>,
}

/// The evidence on whether a late move was held up on its way.
#[derive(Clone)]
pub struct LateMail {
    pub is_confirmation: bool,
    pub claimed: Option<Time>,
    pub arrived: Time,
    pub trail: Vec<String>,
}
