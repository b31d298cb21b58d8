//! What an arbiter is told, beside the letter that puts a case to him.

use crate::chess::engine::Analysis;
use crate::club::arbiters::cases::CaseKey;
use crate::club::arbiters::timeline::Timeline;
use crate::club::{GameView, Notice, Refusal, RulingResult, WordToPlayer};
use crate::ids::{CaseId, MailId};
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
