//! Matters put to the arbiter.

use anyhow::Result;
use rusqlite::{Params, params};
use serde::{Deserialize, Serialize};

use super::{Store, variant_name};
use crate::ids::{CaseId, GameId, PlayerId, WordsId};
use crate::time::Time;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CaseKind {
    Dispute,
    Appeal,
    Timeout,
    LateMove,
    Restore,
    UnknownBoard,
    Repetition,
}

/// Why a case is opened. These are stored by name for good.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Grounds {
    Dispute,
    Appeal,
    // Why a time-out may not be the player's fault.
    LetterFailed,
    LetterDelayed,
    MailParked,
    /// The mailbox has withheld a mail, whose sender is not known.
    MailWithheld,
    MoveIgnored,
    Unheard,
    /// The letter that called a player to move bounced after he had forfeited.
    LateBounce,
    LateMove,
    // Only earlier releases opened these two.
    Restore,
    RestoredLate,
    /// A mail had our ticket for a board that the game never reached.
    UnknownBoard,
    /// In a game whose rules leave that to the arbiter.
    Repetition,
}

impl Grounds {
    pub fn kind(self) -> CaseKind {
        use Grounds::*;
        match self {
            Dispute => CaseKind::Dispute,
            Appeal => CaseKind::Appeal,
            LetterFailed | LetterDelayed | MailParked | MailWithheld | MoveIgnored | Unheard
            | LateBounce => CaseKind::Timeout,
            LateMove => CaseKind::LateMove,
            Restore | RestoredLate => CaseKind::Restore,
            UnknownBoard => CaseKind::UnknownBoard,
            Repetition => CaseKind::Repetition,
        }
    }

    pub fn is_complaint(self) -> bool {
        matches!(self, Self::Dispute | Self::Appeal)
    }
}

#[derive(Clone, Debug)]
pub struct Case {
    pub id: CaseId,
    pub game: GameId,
    pub kind: CaseKind,
    /// Who brought it, or whom it is about.
    pub player: Option<PlayerId>,
    pub grounds: Grounds,
    /// His complaint, or his late move.
    pub words: String,
    pub opened: Time,
    pub closed: Option<Time>,
    /// When it was last put to the arbiters again.
    pub reminded: Option<Time>,
    /// Who made the game's last ruling before it was opened. Earlier releases did not record it.
    pub ruled_by: Option<WordsId>,
    /// Its writer has agreed that an arbiter who sits in the game may read it.
    pub is_for_sitters: bool,
}

impl Store {
    /// Opens a case, unless the player has one open in that game already. Returns the one that is
    /// open.
    pub fn put_case(
        &self,
        game: GameId,
        player: Option<PlayerId>,
        grounds: Grounds,
        words: &str,
        ruled_by: Option<WordsId>,
        now: Time,
    ) -> Result<CaseId> {
        let sql = "INSERT INTO cases (game, kind, player, grounds, words, opened_at, ruled_by)
                   VALUES (?, ?, ?, ?, ?, ?, ?)";
        let case = match self.open_case_of(game, player)? {
            Some(case) => case.id,
            None => {
                let (kind, grounds) = (variant_name(grounds.kind()), variant_name(grounds));
                let words = self.add_words(player, words)?;
                self.insert(sql, params![game, kind, player, grounds, words, now, ruled_by])?
            }
        };
        tracing::warn!("case {case} in game {game} needs an arbiter");
        Ok(case)
    }

    fn cases_where(&self, condition: &str, params: impl Params) -> Result<Vec<Case>> {
        let sql = format!(
            "SELECT cases.id, game, kind, cases.player, grounds, text, opened_at, closed_at,
                 reminded_at, ruled_by, is_for_sitters
             FROM cases JOIN words ON words.id = cases.words WHERE {condition} ORDER BY cases.id"
        );
        self.all(
            &sql,
            params,
            from_row!(Case {
                id,
                game,
                kind: variant,
                player,
                grounds: variant,
                words,
                opened,
                closed,
                reminded,
                ruled_by,
                is_for_sitters
            }),
        )
    }

    pub fn case(&self, id: CaseId) -> Result<Option<Case>> {
        Ok(self.cases_where("cases.id = ?", [id])?.pop())
    }

    pub fn cases(&self, closed_too: bool) -> Result<Vec<Case>> {
        let open =
            "cases.id IN (SELECT id FROM cases INDEXED BY cases_open WHERE closed_at IS NULL)";
        self.cases_where(if closed_too { "true" } else { open }, [])
    }

    pub fn cases_of(&self, game: GameId) -> Result<Vec<Case>> {
        self.cases_where("game = ?", [game])
    }

    pub fn open_cases(&self, game: GameId) -> Result<Vec<Case>> {
        self.cases_where("game = ? AND closed_at IS NULL", [game])
    }

    /// With no player, the one that is about the whole game.
    pub fn open_case_of(&self, game: GameId, player: Option<PlayerId>) -> Result<Option<Case>> {
        Ok(self.open_cases(game)?.into_iter().find(|case| case.player == player))
    }

    pub fn open_case_to_sitters(&self, case: CaseId) -> Result<()> {
        self.run("UPDATE cases SET is_for_sitters = true WHERE id = ?", [case])
    }

    pub fn close_case(&self, case: CaseId, now: Time) -> Result<()> {
        self.run("UPDATE cases SET closed_at = ? WHERE id = ?", params![now, case])
    }

    pub fn note_case_reminded(&self, case: CaseId, now: Time) -> Result<()> {
        self.run("UPDATE cases SET reminded_at = ? WHERE id = ?", params![now, case])
    }

    pub fn disputes_since(&self, player: PlayerId, since: Time) -> Result<u32> {
        self.count(
            "SELECT count(*) FROM cases WHERE player = ? AND kind = 'dispute' AND opened_at > ?",
            params![player, since],
        )
    }
}
