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

/// Why a case is opened.
#[derive(Clone, Debug, PartialEq)]
pub enum Grounds {
    /// In the player's own words.
    Dispute(String),
    Appeal(String),
    Timeout {
        name: String,
        doubt: TimeoutDoubt,
    },
    /// The letter that called a player to move bounced after he had forfeited.
    LateBounce,
    LateMove(String),
    Restore,
    /// After a restore a player is out of time, and nothing shows what came of that.
    RestoredLate,
    /// A mail had our ticket for a board that the game never reached.
    UnknownBoard,
    /// In a game whose rules leave that to the arbiter.
    Repetition,
}

/// Why a time-out may not be the player's fault.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TimeoutDoubt {
    LetterFailed,
    LetterDelayed,
    MailParked,
    /// The mailbox has withheld a mail, whose sender is not known.
    MailWithheld,
    MoveIgnored,
    Unheard,
}

impl Grounds {
    pub fn kind(&self) -> CaseKind {
        match self {
            Self::Dispute(_) => CaseKind::Dispute,
            Self::Appeal(_) => CaseKind::Appeal,
            Self::Timeout { .. } | Self::LateBounce => CaseKind::Timeout,
            Self::LateMove(_) => CaseKind::LateMove,
            Self::Restore | Self::RestoredLate => CaseKind::Restore,
            Self::UnknownBoard => CaseKind::UnknownBoard,
            Self::Repetition => CaseKind::Repetition,
        }
    }

    /// The text that is stored with the case, which the CLI shows. [`Case::grounds`] reads it
    /// back, so it must not be reworded.
    pub fn text(&self) -> String {
        match self {
            Self::Dispute(words) | Self::Appeal(words) => words.clone(),
            Self::Timeout { name, doubt } => {
                let doubt = match doubt {
                    TimeoutDoubt::LetterFailed => "a letter to him failed or bounced",
                    TimeoutDoubt::LetterDelayed => {
                        "a mail server reported that his letter was held up"
                    }
                    TimeoutDoubt::MailWithheld => "the mailbox has withheld a mail that may be his",
                    TimeoutDoubt::Unheard => "nothing shows that the club's mail got through",
                    TimeoutDoubt::MailParked => "a mail of his is parked",
                    TimeoutDoubt::MoveIgnored => {
                        "we did not obey a mail that held his ticket and a command, since we took it for automatic, or it failed DMARC or came from \
                         another address"
                    }
                };
                format!("{name} ran out of time, but {doubt}.")
            }
            Self::LateBounce => {
                "The letter that called him to move has bounced since he forfeited.".into()
            }
            Self::UnknownBoard => "A mail has this club's ticket for a board that the game never \
                                   reached here. A second server may be reading the mailbox, or \
                                   the database may have been replaced by an older copy."
                .into(),
            Self::Repetition => "The position has been repeated. Whoever has been checking or chasing without end loses; otherwise it is a draw.".into(),
 Self::LateMove(text) => {
                format!("The move {text} came after the seat was lost on time.")
            }
            Self::Restore => "The restore could not bring this game back as it stood. A ruling or \
                              time-out made after the backup is probably missing. The case's \
                              timeline lists any mail that was set aside."
                .into(),
            Self::RestoredLate => "The player on move ran out of time after the backup was made. \
                                   The restore cannot tell whether he lost by that, or the server \
                                   was down. Any move that he sent late is held."
                .into(),
        }
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Case {
    pub id: CaseId,
    pub game: GameId,
    pub kind: CaseKind,
    /// Who brought it, or whom it is about.
    pub player: Option<PlayerId>,
    pub reason: String,
    pub opened: Time,
    pub closed: Option<Time>,
    /// When it was last put to the arbiters again.
    pub reminded: Option<Time>,
    /// Who made the game's last ruling before it was opened. Earlier releases did not record it.
    pub ruled_by: Option<WordsId>,
    /// Its writer has agreed that an arbiter who sits in the game may read it.
    #[serde(skip)]
    pub is_for_sitters: bool,
}

impl Case {
    /// Read back from the stored text. One that is not the server's counts as a player's words.
    pub fn grounds(&self) -> Grounds {
        use Grounds::*;
        use TimeoutDoubt::*;
        let name = self.reason.rsplit_once(" ran out of time").unwrap_or_default().0;
        let played = self.reason.trim_start_matches("The move ").rsplit_once(" came ");
        let timeouts =
            [LetterFailed, LetterDelayed, MailParked, MailWithheld, MoveIgnored, Unheard]
                .map(|doubt| Timeout { name: name.into(), doubt });
        let others = [
            LateBounce,
            LateMove(played.unwrap_or_default().0.into()),
            Restore,
            RestoredLate,
            UnknownBoard,
            Repetition,
        ];
        let is_stored = |it: &Grounds| it.kind() == self.kind && it.text() == self.reason;
        timeouts.into_iter().chain(others).find(is_stored).unwrap_or(Dispute(self.reason.clone()))
    }
}

impl Store {
    /// Opens a case, unless the player has one open in that game already. Returns the one that is
    /// open.
    pub fn put_case(
        &self,
        game: GameId,
        player: Option<PlayerId>,
        grounds: &Grounds,
        ruled_by: Option<WordsId>,
        now: Time,
    ) -> Result<CaseId> {
        let sql = "INSERT INTO cases (game, kind, player, words, opened_at, ruled_by)
                   VALUES (?, ?, ?, ?, ?, ?)";
        let case = match self.open_case_of(game, player)? {
            Some(case) => case.id,
            None => {
                let (kind, words) =
                    (variant_name(grounds.kind()), self.add_words(player, &grounds.text())?);
                self.insert(sql, params![game, kind, player, words, now, ruled_by])?
            }
        };
        tracing::warn!("case {case} in game {game} needs an arbiter");
        Ok(case)
    }

    fn cases_where(&self, condition: &str, params: impl Params) -> Result<Vec<Case>> {
        let sql = format!(
            "SELECT cases.id, game, kind, cases.player, text, opened_at, closed_at,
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
                reason,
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
