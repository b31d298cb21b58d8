//! After a restore: the mailbox is read again, and the moves made since the backup are played again from it.
//!
//! This works because tickets are signed and need no table, ids come from the mail that made them, and the computer
//! repeats itself. Rulings and time-outs are not in the mailbox, so a game that had one cannot be rebuilt.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};

use super::errand::Wanted;
use super::handle::caught;
use super::locks::Lock;
use super::{Club, Desk};
use crate::config::{Config, Incoming};
use crate::game::{Event, Time};
use crate::mail::parse::{self, MailKind};
use crate::mail::tickets::{NOBODY, Scope, Ticket};
use crate::store::{CaseKind, Checkpoint, GameId, Handling, MailId, Store, is_machine_fault};

/// Enough to bring the turn round to a person, and a bound on a game that only computers are left in.
const COMPUTER_MOVES_AT_THE_END: usize = 16;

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
            store.drop_letters_of_live_games("written before a restore")?;
            store.clear_mark(Checkpoint::SendingDown)?;
            store.clear_mark(Checkpoint::Recollected)?;
            store.set_mark(Checkpoint::Recovering, now)
        })
    })
}

/// What a mail answers that the database has not reached.
enum Ahead {
    Board(GameId),
    /// A game or a membership that we do not have, with who wrote about it.
    Unknown(String),
    Request,
}

impl Club {
    /// Does nothing unless a restore is waiting to be finished, and the mailbox has been read again.
    pub(super) fn recover(&self) -> Result<()> {
        let is_ready = |store: &Store| -> Result<bool> {
            let is_read = self.config.incoming == Incoming::Deliver
                || store.mark(Checkpoint::Recollected)?.is_some();
            Ok(store.mark(Checkpoint::Recovering)?.is_some() && is_read)
        };
        if !is_ready(&self.store)? {
            return Ok(());
        }
        self.write(|desk| {
            match (desk.store.mark(Checkpoint::Read)?, desk.store.mark(Checkpoint::Recollected)?) {
                (Some(from), until) if from < until.unwrap_or(desk.now) => {
                    desk.give_back(from, desk.now, "the club was restored from a backup")?;
                    desk.store.set_mark(Checkpoint::Read, until.unwrap_or(desk.now))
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
        self.let_the_computer_answer()?;
        self.write(|desk| if is_ready(desk.store)? { desk.finish_recovery(&ahead) } else { Ok(()) })
    }

    /// Lets the computer move until the game reaches the board that the mail answers, if it can.
    fn catch_up_with(&self, mail: MailId) -> Result<Option<Ahead>> {
        let Some(pending) = self.begin_try(mail)? else { return Ok(None) };
        let read = caught(|| Ok(parse::read(&pending.raw)?));
        self.store.write_lightly(|| self.store.set_attempts(mail, pending.attempts))?;
        let Some(read) = read.ok().filter(|read| read.kind == MailKind::Personal) else {
            return Ok(None);
        };
        loop {
            match self.desk().ahead_of_us(&read) {
                // Handling it will meet the same fault, and park it.
                Err(error) if !is_machine_fault(&error) => return Ok(None),
                Ok(Some(Ahead::Board(game))) if self.think_in(game)? => {}
                ahead => return ahead,
            }
        }
    }

    /// False if the game does not wait for the computer.
    fn think_in(&self, game: GameId) -> Result<bool> {
        match self.next_puzzle(game - 1)?.filter(|puzzle| puzzle.game() == game) {
            Some(puzzle) => self.act_on_thought(puzzle.solve()).map(|()| true),
            None => Ok(false),
        }
    }

    /// Its replies to the last moves had been sent too, so the one board that each player gets must have them.
    fn let_the_computer_answer(&self) -> Result<()> {
        let mut last = 0;
        while let Some(game) = self.store.game_for_computer(last)?.filter(|&game| game > last) {
            let mut moves = 0;
            while moves < COMPUTER_MOVES_AT_THE_END && self.think_in(game)? {
                moves += 1;
            }
            last = game;
        }
        Ok(())
    }
}

impl Desk<'_> {
    fn ahead_of_us(&self, mail: &parse::Mail) -> Result<Option<Ahead>> {
        let Some(pass) = self.first_good_ticket(&mail.tickets)? else {
            // Signed by us, for someone who was added after the backup.
            let is_ours = |text: &String| {
                Ticket::claimed(text).is_some_and(|ticket| ticket.holder != NOBODY)
                    && self.club.signet.has_signed(text, 0)
            };
            let is_new =
                mail.tickets.iter().any(is_ours) && self.store.player_at(&mail.from)?.is_none();
            return Ok(is_new.then(|| Ahead::Unknown(mail.from.clone())));
        };
        let (holder, uid, stamp) = match (pass.holder, pass.scope) {
            (Some(holder), Scope::Game { uid, stamp, .. }) => (holder, uid, stamp),
            (_, Scope::Request(id)) => {
                return Ok(self.store.request::<Wanted>(id)?.is_none().then_some(Ahead::Request));
            }
            _ => return Ok(None),
        };
        let Some(game) = self.store.game_with_uid(uid)? else {
            return Ok(Some(Ahead::Unknown(holder.name)));
        };
        let table = self.store.game(game)?.state;
        let ours = table.stamp();
        let is_ahead = (stamp.era, stamp.ply) >= (ours.era, ours.ply) && stamp != ours;
        let has_sat_there =
            |live| Ok::<_, anyhow::Error>(self.store.games_of(holder.id, live)?.contains(&game));
        Ok((is_ahead || !(has_sat_there(true)? || has_sat_there(false)?))
            .then_some(Ahead::Board(game)))
    }

    /// The last move may have come while the server was down, so that nobody has heard the result.
    fn send_final_board(&self, game: GameId) -> Result<()> {
        let open = self.open(game)?;
        for id in open.state().players_in_turn() {
            let player = self.store.player(id)?;
            if player.is_member() {
                let lead = "The server was restored from a backup. This is how the game ended.";
                self.send_board(&open, &player, lead)?;
            }
        }
        Ok(())
    }

    /// Sends each player one current board, and pauses and reports the games that could not be rebuilt.
    fn finish_recovery(&self, ahead: &[(MailId, Ahead)]) -> Result<()> {
        let restored = self.store.mark(Checkpoint::Recovering)?.unwrap_or(self.now);
        self.store.clear_mark(Checkpoint::Recovering)?;
        let (mut broken, mut lost) = (BTreeSet::new(), BTreeSet::new());
        for (mail, what) in ahead {
            let game = match what {
                Ahead::Board(game) => Some(*game),
                Ahead::Request => None,
                Ahead::Unknown(name) => {
                    lost.insert(name.as_str());
                    None
                }
            };
            broken.extend(game);
            let outcome = "kept: it answers a letter that the restored database never wrote".into();
            self.store.mark_handled(
                *mail,
                &Handling { game, outcome, ..Default::default() },
                self.now,
            )?;
        }
        let games: BTreeSet<GameId> =
            self.store.live_games()?.into_iter().chain(broken.iter().copied()).collect();
        let mut ended = self.store.games_ended_since(restored)?;
        ended.retain(|game| !games.contains(game));
        ended.iter().try_for_each(|&game| self.send_final_board(game))?;
        for &game in &games {
            let mut open = match self.open(game) {
                // One damaged game must not keep the club shut; `check` reports it.
                Err(error) if !is_machine_fault(&error) => {
                    tracing::error!("{error:#}");
                    continue;
                }
                opened => opened?,
            };
            open.sitting.record(Event::Recovered);
            if broken.contains(&game) {
                let reason = "Mail answers a board that the restored database never reached. A \
                              ruling or time-out made after the backup is probably missing. The \
                              case's timeline lists that mail.";
                self.open_case(&mut open, CaseKind::Restore, None, reason, &[])?;
            }
            self.commit(open)?;
        }
        let mut notes = vec![format!(
            "The restore is finished. Games whose players have been sent the board: {}.",
            games.len() + ended.len()
        )];
        if !broken.is_empty() {
            let numbers = crate::wording::listed(broken.iter().map(GameId::to_string));
            notes.push(format!(
                "These games could not be rebuilt, and wait paused for the arbiter: {numbers}."
            ));
        }
        if !lost.is_empty() {
            notes.push(format!(
                "There is mail about games started, or members added, by command after the \
                 backup. These are lost. The mail is from {}.",
                crate::wording::listed(lost)
            ));
        }
        notes.iter().skip(1).for_each(|note| tracing::warn!("{note}"));
        notes.push(
            "Rulings and other commands given since the backup are not in the mailbox: please \
             give them again."
                .into(),
        );
        self.alert(&format!("restore {}", self.now), "The restore is finished", &notes)
    }
}
