//! After a restore: the mailbox is read again, and the moves made since the backup are played again from it.
//!
//! This works because tickets are signed and need no table, ids come from the mail that made them, and the computer
//! repeats itself. Rulings and time-outs are not in the mailbox, so a game that had one cannot be rebuilt.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};

use super::locks::Lock;
use super::{Club, Desk};
use crate::config::{Config, Incoming};
use crate::inbound::{self, Nature};
use crate::store::{CaseKind, GameId, MailId, Mark, Store};
use crate::table::{Event, Time};
use crate::ticket::Scope;

/// Puts a backup in place. Returns where the database that was there has been kept.
pub fn restore(config: &Config, backup: &Path, now: Time) -> Result<Option<PathBuf>> {
    if let Some(folder) = config.database.parent() {
        std::fs::create_dir_all(folder)?;
    }
    let _no_daemon = Lock::daemon(&config.database)?;
    let _no_sender = Lock::sending(&config.database, Duration::from_secs(30))?
        .context("letters are being sent; try again")?;
    Store::restore(backup, &config.database, now, |store| {
        store.write(|| {
            store.drop_waiting_letters("written before a restore")?;
            store.clear_mark(Mark::SendingDown)?;
            store.clear_mark(Mark::Recollected)?;
            store.set_mark(Mark::Recovering, now)
        })
    })
}

/// What a mail answers that the database has not reached.
enum Ahead {
    Board(GameId),
    UnknownGame(String),
}

impl Club {
    /// Does nothing unless a restore is waiting to be finished, and the mailbox has been read again.
    pub(super) fn recover(&self) -> Result<()> {
        let is_ready = |store: &Store| -> Result<bool> {
            let is_read = self.config.incoming == Incoming::Deliver
                || store.mark(Mark::Recollected)?.is_some();
            Ok(store.mark(Mark::Recovering)?.is_some() && is_read)
        };
        if !is_ready(&self.store)? {
            return Ok(());
        }
        self.write(|desk| {
            match (desk.store.mark(Mark::Read)?, desk.store.mark(Mark::Recollected)?) {
                (Some(from), until) if from < until.unwrap_or(desk.now) => {
                    desk.give_back(from, desk.now, "the club was restored from a backup")?;
                    desk.store.set_mark(Mark::Read, until.unwrap_or(desk.now))
                }
                _ => Ok(()),
            }
        })?;

        // Folders are read one after another, so a mail can come before the one that it follows: hence the passes.
        let mut ahead = Vec::new();
        let mut has_progressed = true;
        while std::mem::take(&mut has_progressed) {
            ahead.clear();
            for (mail, _) in self.store.pending_mail(u32::MAX)? {
                match self.catch_up_with(mail)? {
                    Some(what) => ahead.push((mail, what)),
                    None => has_progressed = self.handle(mail).map(|()| true)?,
                }
            }
        }
        self.write(|desk| if is_ready(desk.store)? { desk.finish_recovery(&ahead) } else { Ok(()) })
    }

    /// Lets the computer move until the game reaches the board that the mail answers, if it can.
    fn catch_up_with(&self, mail: MailId) -> Result<Option<Ahead>> {
        loop {
            let ahead = self.desk().ahead_of_us(mail)?;
            let Some(Ahead::Board(game)) = ahead else { return Ok(ahead) };
            match self.next_puzzle(game - 1)?.filter(|puzzle| puzzle.game() == game) {
                Some(puzzle) => self.act_on_thought(puzzle.solve())?,
                None => return Ok(ahead),
            }
        }
    }
}

impl Desk<'_> {
    fn ahead_of_us(&self, id: MailId) -> Result<Option<Ahead>> {
        let raw = self.store.mail_body(id)?.unwrap_or_default();
        let Ok(mail) = super::handle::caught(|| Ok(inbound::read(&raw)?)) else { return Ok(None) };
        let pass =
            self.first_good_ticket(&mail.tickets)?.filter(|_| mail.nature == Nature::Personal);
        let Some((Some(holder), Scope::Game { uid, stamp })) =
            pass.map(|pass| (pass.holder, pass.scope))
        else {
            return Ok(None);
        };
        let Some(game) = self.store.game_with_uid(uid)? else {
            return Ok(Some(Ahead::UnknownGame(holder.name)));
        };
        let table = self.store.game(game)?.table;
        let ours = table.stamp();
        let is_ahead = (stamp.era, stamp.ply) >= (ours.era, ours.ply) && stamp != ours;
        let has_sat_there =
            |live| Ok::<_, anyhow::Error>(self.store.games_of(holder.id, live)?.contains(&game));
        Ok((is_ahead || !(has_sat_there(true)? || has_sat_there(false)?))
            .then_some(Ahead::Board(game)))
    }

    /// Sends each player one current board, and pauses and reports the games that could not be rebuilt.
    fn finish_recovery(&self, ahead: &[(MailId, Ahead)]) -> Result<()> {
        self.store.clear_mark(Mark::Recovering)?;
        let (mut broken, mut lost) = (BTreeSet::new(), BTreeSet::new());
        for (mail, what) in ahead {
            let game = match what {
                Ahead::Board(game) => Some(*game),
                Ahead::UnknownGame(name) => {
                    lost.insert(name.as_str());
                    None
                }
            };
            broken.extend(game);
            let outcome =
                "kept: it answers a board that the restored database never reached".into();
            self.store.mark_handled(
                *mail,
                &crate::store::Handling { game, outcome, ..Default::default() },
                self.now,
            )?;
        }
        let games: BTreeSet<GameId> =
            self.store.live_games()?.into_iter().chain(broken.iter().copied()).collect();
        for &game in &games {
            let mut open = self.open(game)?;
            open.sitting.record(Event::Recovered);
            if broken.contains(&game) {
                let reason = "Mail answers a board that the restored database never reached. A ruling or time-out made after the \
                              backup is probably missing. The case's timeline lists that mail.";
                self.open_case(&mut open, CaseKind::Restore, None, reason, &[])?;
            }
            self.commit(open)?;
        }
        let mut notes = vec![format!(
            "The restore is finished: the players of {} games have been sent the board.",
            games.len()
        )];
        if !broken.is_empty() {
            let numbers = crate::letters::listed(broken.iter().map(GameId::to_string));
            notes.push(format!(
                "These games could not be rebuilt, and wait paused for the arbiter: {numbers}."
            ));
        }
        if !lost.is_empty() {
            notes.push(format!(
                "There is mail about games started after the backup, which are lost, from {}.",
                crate::letters::listed(lost)
            ));
        }
        notes.iter().skip(1).for_each(|note| tracing::warn!("{note}"));
        self.alert(&format!("restore {}", self.now), "The restore is finished", &notes)
    }
}
