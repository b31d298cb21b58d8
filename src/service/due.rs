//! What falls due by itself: time-outs, reminders, digests, probes and pruning.

use anyhow::Result;
use serde_json::json;

use super::correspondence::To;
use super::{Club, Desk};
use crate::config::Incoming;
use crate::game::{DAY, Event, HOUR, Seconds, Time, later};
use crate::mail::tickets::Scope;
use crate::store::{Checkpoint, GameId, LetterRow, is_machine_fault};
use crate::wording::Draft;

/// A little under an hour, so that an hourly cron job sends one every time.
const BETWEEN_PROBES: Seconds = HOUR - 300;

impl Club {
    /// Each thing is decided afresh in its own transaction, so cron and the daemon together do nothing twice.
    /// Stops after `most` games, and returns whether there may be more.
    pub(super) fn do_due(&self, most: usize) -> Result<bool> {
        let desk = self.desk();
        if self.store.mark(Checkpoint::Recovering)?.is_some() {
            return Ok(false);
        }
        let mut games =
            desk.horizon()?.map_or(Ok(Vec::new()), |horizon| self.store.games_lapsed(horizon))?;
        games.extend(self.store.games_to_remind(desk.now)?);
        let mut done = 0;
        for game in games {
            done += usize::from(self.on_game(game, |desk| desk.do_due_in(game))?.unwrap_or(false));
            if done >= most {
                return Ok(true);
            }
        }
        for player in self.store.players_due_a_digest(desk.now)? {
            match super::handle::caught(|| self.write(|desk| desk.send_digest(player))) {
                // Left in the queue, it would fail again on every pass, and hold up all that follows.
                Err(error) if !is_machine_fault(&error) => self.write(|desk| {
                    desk.store.take_digest(player)?;
                    let note =
                        format!("A digest was not written, since it gave this error: {error:#}");
                    desk.alert("digest", "A digest failed", &[note])
                })?,
                other => other?,
            }
        }
        if desk.is_probe_due()? || desk.is_older(Checkpoint::Pruned, DAY)? {
            self.write(|desk| desk.keep_house())?;
        }
        Ok(false)
    }

    /// The letters that [`Self::do_due`] would write now. Nothing is changed.
    pub fn rehearse_due(&self) -> Result<Vec<LetterRow>> {
        self.store.rehearse(|| {
            let last = self.store.last_letter_id()?;
            self.do_due(usize::MAX)?;
            self.store.letters_after(last)
        })
    }

    /// Works on one game unasked. If the game itself is at fault, it is set aside so that the others go on.
    pub(super) fn on_game<T>(
        &self,
        game: GameId,
        work: impl FnOnce(&Desk) -> Result<T>,
    ) -> Result<Option<T>> {
        match super::handle::caught(|| self.write(work)) {
            Err(error) if !is_machine_fault(&error) => self.write(|desk| {
                desk.store.shelve_game(game)?;
                let note = format!(
                    "Nothing more is done unasked in game {game}, since it gave this error: \
                     {error:#}"
                );
                desk.alert(&format!("game {game}"), "A game is stuck", &[note]).map(|()| None)
            }),
            other => other.map(Some),
        }
    }
}

impl Desk<'_> {
    /// Returns whether anything was done.
    fn do_due_in(&self, game: GameId) -> Result<bool> {
        let mut open = self.open(game)?;
        if let Some(horizon) = self.horizon()? {
            self.judge(&mut open, horizon)?;
        }
        if open.sitting.events.is_empty()
            && open.state().next_reminder().is_some_and(|at| at <= self.now)
        {
            if open.state().deadline().is_some_and(|deadline| deadline > self.now) {
                open.sitting.record(Event::Reminded);
            } else {
                // Too late to remind him, and too soon to judge: his move may be waiting unread.
                self.store.skip_reminder(game)?;
            }
        }
        let has_news = !open.sitting.events.is_empty();
        if has_news {
            self.commit(open)?;
        }
        Ok(has_news)
    }

    fn is_older(&self, mark: Checkpoint, age: Seconds) -> Result<bool> {
        Ok(self.store.mark(mark)?.is_none_or(|at: Time| later(at, age) <= self.now))
    }

    /// Where mail comes by `deliver` there is no mailbox to read, so our own letter coming back stands for a reading.
    fn is_probe_due(&self) -> Result<bool> {
        let by_deliver = self.club.config.incoming == Incoming::Deliver
            || self.store.mark(Checkpoint::Delivered)?
                > self.store.mark(Checkpoint::MailboxRead)?;
        Ok(by_deliver
            && self.is_older(Checkpoint::Probed, BETWEEN_PROBES)?
            && self.store.mark(Checkpoint::SendingDown)?.is_none())
    }

    fn keep_house(&self) -> Result<()> {
        let config = &self.club.config;
        if self.is_probe_due()? {
            let to = To {
                scope: Some(Scope::Probe(self.now.timestamp())),
                ..To::address(&config.address)
            };
            let notes = ["The server sends this to itself, to learn that mail is getting through."];
            self.write_letter(
                to,
                &Draft::club("alert", "A test of the mail", json!({ "notes": notes })),
            )?;
            self.store.set_mark(Checkpoint::Probed, self.now)?;
        }
        if self.is_older(Checkpoint::Pruned, DAY)? {
            self.store.prune(later(self.now, -i64::from(config.keep_mail_days) * DAY), self.now)?;
            self.store.set_mark(Checkpoint::Pruned, self.now)?;
        }
        Ok(())
    }

    /// For cron, which may be the only part that is still running.
    pub(super) fn alert_if_unread(&self) -> Result<()> {
        let Some(since) =
            self.unread_since(self.now)?.filter(|_| self.club.config.operator.is_some())
        else {
            return Ok(());
        };
        let note = format!(
            "No mail has been read since {}. Nobody will lose on time meanwhile, but no move is \
             being played. Is the daemon running?",
            self.club.zone.in_words(since)
        );
        self.alert("unread", "The mailbox is not being read", &[note])
    }
}
