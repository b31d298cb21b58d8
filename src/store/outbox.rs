//! Letters waiting to go, and what became of those that went.

use anyhow::Result;
use rusqlite::{Params, params};
use serde::{Deserialize, Serialize};

use super::{Charge, Purpose, Store, variant_name};
use crate::ids::{GameId, LetterId, PlayerId, RequestId};
use crate::time::Time;

pub struct NewLetter<'a> {
    pub recipient: &'a str,
    pub player: Option<PlayerId>,
    pub game: Option<GameId>,
    pub calls_turn: Option<u32>,
    pub message_id: &'a str,
    pub subject: &'a str,
    pub text: &'a str,
    pub body: LetterBody,
    /// JSON for what a later letter must say if it takes this one's place.
    pub carry: Option<String>,
    pub charge: Charge,
    pub times_put_back: u32,
    pub needed_since: Option<Time>,
    pub request: Option<RequestId>,
}

pub struct LetterBody {
    pub raw: Vec<u8>,
    /// JSON for a picture that is still to be drawn into it.
    pub picture: Option<String>,
}

#[derive(Clone)]
pub struct DueLetter {
    pub id: LetterId,
    pub recipient: String,
    pub is_member: bool,
    pub game: Option<GameId>,
    pub charge: Charge,
    pub is_held: bool,
    pub tries: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LetterStatus {
    Waiting,
    Sent,
    Failed,
    Bounced,
    Dropped,
}

#[derive(Clone, Debug, Serialize)]
pub struct LetterRow {
    pub id: LetterId,
    pub recipient: String,
    pub player: Option<PlayerId>,
    pub game: Option<GameId>,
    pub calls_turn: Option<u32>,
    pub subject: String,
    pub status: LetterStatus,
    pub queued: Time,
    pub next_try: Option<Time>,
    /// When it was first refused.
    pub refused: Option<Time>,
    pub tries: u32,
    pub sent: Option<Time>,
    pub problem: Option<String>,
    #[serde(skip)]
    pub times_put_back: u32,
    #[serde(skip)]
    pub purpose: Purpose,
    /// Its reader's clock stands still from then until it has gone.
    #[serde(skip)]
    pub needed_since: Option<Time>,
    /// The request that it is the first to put.
    #[serde(skip)]
    pub request: Option<RequestId>,
}

impl Store {
    /// A letter waits behind any that its recipient has been refused in the same game.
    pub fn add_letter(&self, letter: &NewLetter, now: Time) -> Result<()> {
        let NewLetter { recipient, player, game, calls_turn, message_id, subject, charge, .. } =
            letter;
        let (purpose, put_back) = (variant_name(charge.purpose), letter.times_put_back);
        let sql = "INSERT INTO letters (recipient, player, game, calls_turn, message_id, subject,
                       queued_at, purpose, charged_to, times_put_back, needed_since, request,
                       after_event, is_held, next_try_at)
                   VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12,
                       (SELECT coalesce(max(id), 0) FROM events),
                       EXISTS (SELECT 1 FROM sending_pause),
                       (SELECT max(next_try_at) FROM letters INDEXED BY letters_put_off
                        WHERE status = 'waiting' AND recipient = ?1 AND game IS ?3))";
        let values = params![
            recipient,
            player,
            game,
            calls_turn,
            message_id,
            subject,
            now,
            purpose,
            charge.member,
            put_back,
            letter.needed_since,
            letter.request
        ];
        let id: LetterId = self.insert(sql, values)?;
        let body = params![id, letter.body.raw, letter.body.picture, letter.carry];
        self.run("INSERT INTO letter_bodies VALUES (?, ?, ?, ?)", body)?;
        self.run("INSERT INTO letter_texts VALUES (?, ?)", params![id, letter.text])
    }

    /// In the order of queuing.
    pub fn due_letters(&self, now: Time, most: u32) -> Result<Vec<DueLetter>> {
        let sql =
            "SELECT id, recipient, player IS NOT NULL, game, is_held, tries, purpose, charged_to
                   FROM letters INDEXED BY letters_waiting
                   WHERE status = 'waiting' AND (next_try_at IS NULL OR next_try_at <= ?) ORDER BY id LIMIT ?";
        let read =
            from_row!(DueLetter { id, recipient, is_member, game, is_held, tries, charge: charge });
        self.all(sql, params![now, most], read)
    }

    pub fn has_waiting_letters(&self) -> Result<bool> {
        self.is_so("SELECT 1 FROM letters WHERE status = 'waiting' LIMIT 1", [])
    }

    pub fn letter_body(&self, id: LetterId) -> Result<Option<LetterBody>> {
        let sql = "SELECT raw, picture FROM letter_bodies WHERE letter = ?";
        self.one(sql, [id], from_row!(LetterBody { raw, picture }))
    }

    /// The text of the last few letters that carried this ticket, with which their Message-IDs begin.
    pub fn texts_with_ticket(&self, ticket: &str) -> Result<Vec<String>> {
        let sql = "SELECT text FROM letters JOIN letter_texts ON letter = id
                   WHERE message_id > ?1 || '.' AND message_id < ?1 || '/' ORDER BY id DESC LIMIT 3";
        self.column(sql, [ticket])
    }

    /// Its bytes are kept until they are pruned, since a bounce may put it back in the queue.
    pub fn mark_sent(&self, id: LetterId, now: Time) -> Result<()> {
        let sql = "UPDATE letters SET status = iif(status = 'bounced', status, 'sent'),
                       sent_at = ?, tries = tries + 1 WHERE id = ?";
        self.run(sql, params![now, id])
    }

    /// The recipient's later letters in the same game wait as long, so that he gets them in order, and count as refused too.
    pub fn put_off(&self, letter: &LetterRow, problem: &str, now: Time, until: Time) -> Result<()> {
        let sql = "UPDATE letters SET tries = tries + 1, problem = ? WHERE id = ?";
        self.run(sql, params![problem, letter.id])?;
        let sql = "UPDATE letters SET next_try_at = ?, refused_at = coalesce(refused_at, ?)
                   WHERE status = 'waiting' AND recipient = ? AND game IS ?";
        self.run(sql, params![until, now, letter.recipient, letter.game])
    }

    pub fn mark_failed(&self, id: LetterId, problem: &str) -> Result<()> {
        let sql = "UPDATE letters SET status = 'failed', problem = ? WHERE id = ?";
        self.run(sql, params![problem, id])
    }

    pub fn mark_bounced(&self, id: LetterId, problem: &str) -> Result<()> {
        let sql = "UPDATE letters SET status = 'bounced', problem = ? WHERE id = ?";
        self.run(sql, params![problem, id])
    }

    pub fn letters_waiting_for(&self, player: PlayerId, recipient: &str) -> Result<Vec<LetterRow>> {
        self.letters_where(
            "status = 'waiting' AND recipient = ? AND player = ?",
            params![recipient, player],
        )
    }

    /// Has the next board to this address [take its place](Self::overtake). False if it is not such a letter.
    pub fn hold_for(&self, id: LetterId, recipient: &str) -> Result<bool> {
        let sql =
            "UPDATE letters SET recipient = ?2, is_held = true, next_try_at = NULL WHERE id = ?1
                   AND (SELECT carry FROM letter_bodies WHERE letter = ?1) IS NOT NULL";
        Ok(self.change(sql, params![id, recipient])? > 0)
    }

    pub fn drop_letter_to_old_address(&self, id: LetterId) -> Result<()> {
        let sql =
            "UPDATE letters SET status = 'dropped', calls_turn = NULL, problem = ? WHERE id = ?";
        self.run(sql, params!["the address was changed", id])
    }

    pub(super) fn letters_where(
        &self,
        condition: &str,
        params: impl Params,
    ) -> Result<Vec<LetterRow>> {
        let sql = format!(
            "SELECT id, recipient, player, game, calls_turn, subject, status, queued_at,
                 next_try_at, refused_at, tries, sent_at, problem, times_put_back, purpose,
                 needed_since, request
             FROM letters WHERE {condition} ORDER BY id"
        );
        self.all(
            &sql,
            params,
            from_row!(LetterRow {
                id,
                recipient,
                player,
                game,
                calls_turn,
                subject,
                status: variant,
                queued,
                next_try,
                refused,
                tries,
                sent,
                problem,
                times_put_back,
                purpose: variant,
                needed_since,
                request
            }),
        )
    }

    pub fn letter(&self, id: LetterId) -> Result<Option<LetterRow>> {
        Ok(self.letters_where("id = ?", [id])?.pop())
    }

    pub fn letter_with_message_id(&self, message_id: &str) -> Result<Option<LetterRow>> {
        Ok(self.letters_where("message_id = ?", [message_id.to_lowercase()])?.pop())
    }

    /// Of those that have been tried.
    pub fn last_letter_with_ticket(&self, ticket: &str) -> Result<Option<LetterRow>> {
        let condition = "message_id > ?1 || '.' AND message_id < ?1 || '/' AND tries > 0";
        Ok(self.letters_where(condition, [ticket])?.pop())
    }

    pub fn letters_about(&self, game: GameId) -> Result<Vec<LetterRow>> {
        self.letters_where("game = ?", [game])
    }

    pub fn last_letter_id(&self) -> Result<LetterId> {
        Ok(self.value("SELECT coalesce(max(id), 0) FROM letters", [])?.unwrap_or_default())
    }

    /// Does `work`, and returns the letters that it queued too.
    pub fn noting_letters<T>(
        &self,
        work: impl FnOnce() -> Result<T>,
    ) -> Result<(T, Vec<LetterRow>)> {
        let last = self.last_letter_id()?;
        Ok((work()?, self.letters_where("id > ?", [last])?))
    }

    /// The letters that called the player to this turn.
    pub fn turn_letters(
        &self,
        game: GameId,
        player: PlayerId,
        serial: u32,
    ) -> Result<Vec<LetterRow>> {
        self.letters_where(
            "game = ? AND player = ? AND calls_turn = ?",
            params![game, player, serial],
        )
    }
}
