//! Doing one thing again, as of the time when it was first done.

use anyhow::{Result, ensure};

use super::survey::{MailboxSurvey, ReadMail};
use crate::club::recovery::{self, LaterBoard, MailFate, RecoveryFacts};
use crate::club::{Command, PendingAction, Transaction};
use crate::game::{BoardVersion, GameState, PastLapse};
use crate::ids::{GameId, MailId, PlayerId};
use crate::mail::tickets::{NOBODY, Scope};
use crate::mail::{self, Mailroom};
use crate::server::{caught, computer, inbox};
use crate::store::{Handling, PendingMail, Player, is_machine_fault};
use crate::time::Time;

pub const SET_ASIDE: &str =
    "kept: a restore could not be sure of doing with it what was done before";
/// Enough to bring the turn round to a person, and a bound on a game that only computers are left in.
const MOST_COMPUTER_MOVES: usize = 16;

/// What a mail answers that the database has not reached.
pub enum Ahead {
    /// With the era that it answers, and when it came.
    Board(GameId, (u16, Time)),
    /// A game or a membership that we do not have, with who wrote about it.
    Unknown(String),
    Request,
}

#[derive(Debug, thiserror::Error)]
#[error("the mail had another effect before the restore")]
struct OtherEffect;

enum Course {
    Handle,
    Wait(Ahead),
    /// The game is put to the arbiter, and the member is asked to write again.
    SetAside(Option<GameId>, Option<PlayerId>),
}

pub struct MailReplay<'a> {
    mailroom: &'a Mailroom,
    facts: &'a RecoveryFacts,
    survey: MailboxSurvey,
    /// The mail of this pass that has had to wait.
    pub ahead: Vec<(MailId, Ahead)>,
}

pub fn set_aside(
    tx: &Transaction,
    mail: MailId,
    game: Option<GameId>,
    player: Option<PlayerId>,
) -> Result<()> {
    let handling = Handling { game, player, ..Handling::only(SET_ASIDE.into()) };
    tx.store.mark_handled(mail, &handling, tx.now)
}

fn changed_something(outcome: &str) -> bool {
    ["done", "confirmed"].iter().any(|word| outcome.starts_with(word))
}

/// Whether more was done now than before, or in another game. Refusals follow the first word, after colons.
fn goes_further(now: &Handling, then: &MailFate) -> bool {
    let is_elsewhere = now.game.zip(then.game).is_some_and(|(now, then)| now != then);
    let is_refused = |outcome: &str| outcome.contains(':');
    // What became of a forgotten member's mail has been erased.
    let is_known = !["", "erased"].contains(&then.outcome.as_str());
    let was_refused = !changed_something(&then.outcome)
        || (is_refused(&then.outcome) && !is_refused(&now.outcome));
    is_elsewhere || (is_known && changed_something(&now.outcome) && was_refused)
}

impl<'a> MailReplay<'a> {
    pub fn new(mailroom: &'a Mailroom, facts: &'a RecoveryFacts, survey: MailboxSurvey) -> Self {
        Self { mailroom, facts, survey, ahead: Vec::new() }
    }

    /// One transaction, at that time. The clocks of the turns that it begins start then too.
    fn write_at(&self, at: Time, work: impl FnOnce(&Transaction) -> Result<()>) -> Result<()> {
        let club = &self.mailroom.club;
        club.as_of(at, || {
            club.write(|tx| {
                let last = tx.store.last_event_id()?;
                work(tx)?;
                recovery::start_clocks(tx, last)
            })
        })
    }

    /// False if it must wait for another mail.
    pub fn mail(&mut self, id: MailId, at: Time) -> Result<bool> {
        let (mailroom, club) = (self.mailroom, &self.mailroom.club);
        let Some((pending, read)) = ReadMail::load(mailroom, id)? else { return Ok(true) };
        let fate = self.facts.witness.as_ref().and_then(|it| it.fate_of(&pending.digest));
        if fate.is_some_and(|fate| fate.was_dropped) {
            return club.store.drop_mail(id, None, at).map(|()| true);
        }
        let course = read.map_or(Ok(Course::Handle), |read| self.prepare(&read, at, fate));
        // Handling it will meet the same fault, and park it.
        match unless_machine_fault(course)?.unwrap_or(Course::Handle) {
            Course::Handle => self.handle(&pending, at, fate)?,
            Course::SetAside(game, player) => club.write(|tx| set_aside(tx, id, game, player))?,
            Course::Wait(what) => {
                self.ahead.push((id, what));
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn handle(&self, pending: &PendingMail, at: Time, fate: Option<&MailFate>) -> Result<()> {
        let (mailroom, id) = (self.mailroom, pending.id);
        let handle = |tx: &Transaction| {
            mail::handle(mailroom, pending)?;
            let both = tx.store.mail(id)?.zip(fate);
            ensure!(
                !both.is_some_and(|(now, then)| goes_further(&now.handling, then)),
                OtherEffect
            );
            Ok(())
        };
        match caught(|| self.write_at(at, handle)) {
            Err(error) if error.is::<OtherEffect>() => {
                mailroom.club.write(|tx| set_aside(tx, id, None, None))
            }
            Err(error) if !is_machine_fault(&error) => {
                mailroom.write(|tx| inbox::park(tx, id, &error))
            }
            handled => handled,
        }
    }

    /// Brings the club to where the mail found it, as far as that can be done.
    fn prepare(&self, read: &ReadMail, at: Time, fate: Option<&MailFate>) -> Result<Course> {
        let store = &self.mailroom.club.store;
        let mut holder = None;
        if let Some((ticket, epoch)) = read.ticket.filter(|(ticket, _)| ticket.holder != NOBODY) {
            let Some(player) = store.player_by_uid(ticket.holder)? else {
                return Ok(Course::Wait(Ahead::Unknown(read.mail.from.clone())));
            };
            if epoch > player.epoch {
                let player = Player { epoch, ..player.clone() };
                self.write_at(at, |tx| recovery::revoke_again(tx, &player))?;
            }
            holder = Some(player);
        }
        let numbers = read.numbers();
        for &number in &numbers {
            match store.find_game(number)? {
                Some(game) => self.meet_deadlines(number, game.uid, None, at)?,
                // With its fate known, it is refused now if it was then.
                None if fate.is_some_and(|fate| !changed_something(&fate.outcome)) => {}
                None if store.is_reserved(number)? => {
                    return Ok(Course::SetAside(None, holder.map(|holder| holder.id)));
                }
                None => {}
            }
        }
        match (read.ticket.map(|(ticket, _)| ticket.scope), holder) {
            (Some(Scope::Game { uid, stamp, .. }), Some(holder)) => {
                match store.game_with_uid(uid)? {
                    Some(game) => self.prepare_game(read, game, stamp, &holder, at),
                    None => Ok(Course::Wait(Ahead::Unknown(holder.name))),
                }
            }
            (Some(Scope::Request(id)), holder) => {
                let Some(request) = store.request::<PendingAction>(id)? else {
                    return Ok(Course::Wait(Ahead::Request));
                };
                // A mail that names no game may have been taken for another one this time.
                if request.game.zip(read.mail.game()).is_some_and(|(now, then)| now != then) {
                    return Ok(Course::SetAside(None, holder.map(|holder| holder.id)));
                }
                Ok(Course::Handle)
            }
            _ => Ok(Course::Handle),
        }
    }

    fn prepare_game(
        &self,
        read: &ReadMail,
        id: GameId,
        answered: BoardVersion,
        holder: &Player,
        at: Time,
    ) -> Result<Course> {
        let store = &self.mailroom.club.store;
        let uid = store.game(id)?.uid;
        self.let_the_computer_move(id, |state| Ok(answered.follows(state.version())))?;
        self.meet_deadlines(id, uid, Some(answered), at)?;
        let ours = store.game(id)?.state.version();
        let has_sat_there = |live| store.games_of(holder.id, live).map(|games| games.contains(&id));
        if (answered != ours && !ours.follows(answered))
            || !(has_sat_there(true)? || has_sat_there(false)?)
        {
            return Ok(Course::Wait(Ahead::Board(id, (answered.era, at))));
        }
        let is_overtaken = self.ahead.iter().any(|(_, what)| {
            matches!(*what, Ahead::Board(game, (era, came)) if game == id && era > answered.era && came < at)
        });
        let has_move = read.reading.commands.iter().any(|parsed| Command::is_move(&parsed.command));
        let is_in_doubt = has_move && answered == ours && self.facts.game(uid).is_none();
        if is_in_doubt && is_overtaken {
            return Ok(Course::SetAside(Some(id), None));
        }
        if is_in_doubt && self.survey.is_reissued(read) {
            return Ok(Course::SetAside(None, None));
        }

        Ok(Course::Handle)
    }

    /// Only for a game whose lapses are not known.
    fn meet_deadlines(
        &self,
        id: GameId,
        uid: u32,
        answered: Option<BoardVersion>,
        at: Time,
    ) -> Result<()> {
        let state = self.mailroom.club.store.game(id)?.state;
        if self.facts.game(uid).is_some() || state.next_lapse().is_none_or(|(_, due)| due >= at) {
            return Ok(());
        }
        let later = match state.version() {
            ours if answered.is_some_and(|answered| answered.follows(ours)) => LaterBoard::Reached,
            ours if self.survey.goes_beyond(uid, ours) => LaterBoard::ToCome,
            _ => LaterBoard::None,
        };
        self.write_at(at, |tx| recovery::meet_deadlines(tx, id, later))
    }

    pub fn lapse(&self, uid: u32, past: &PastLapse, at: Time) -> Result<()> {
        let Some(id) = self.mailroom.club.store.game_with_uid(uid)? else { return Ok(()) };
        let repeat = || {
            self.let_the_computer_move(id, |state| Ok(past.board.follows(state.version())))?;
            self.write_at(at, |tx| recovery::repeat_lapse(tx, id, past))
        };
        unless_machine_fault(repeat()).map(drop)
    }

    /// The computer's replies to the last moves had been sent too, so the one board that each player gets must have them.
    pub fn let_the_computer_answer(&self) -> Result<()> {
        let (store, mut last) = (&self.mailroom.club.store, GameId(0));
        while let Some(id) = store.game_for_computer(last)?.filter(|&id| id > last) {
            let answer = || {
                let then = self.facts.game(store.game(id)?.uid);
                self.let_the_computer_move(id, |state| {
                    then.map_or(Ok(true), |then| Ok(!then.matches(store, state)?))
                })
            };
            unless_machine_fault(answer())?;
            last = id;
        }
        Ok(())
    }

    /// It moves as of the start of its turn.
    fn let_the_computer_move(
        &self,
        id: GameId,
        is_behind: impl Fn(&GameState) -> Result<bool>,
    ) -> Result<()> {
        let mailroom = self.mailroom;
        for _ in 0..MOST_COMPUTER_MOVES {
            let state = mailroom.club.store.game(id)?.state;
            if state.computer_due().is_none() || !is_behind(&state)? {
                break;
            }
            let job = computer::next_job(mailroom, GameId(id.0 - 1))?;
            let Some(job) = job.filter(|job| job.game() == id) else { break };
            let searched = computer::search(job);
            self.write_at(state.turn.began, |_| computer::play(mailroom, searched))?;
        }
        Ok(())
    }
}

/// One broken game must not keep the club shut. It shows at the end, and in `check`.
fn unless_machine_fault<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(error) if !is_machine_fault(&error) => {
            tracing::error!("{error:#}");
            Ok(None)
        }
        other => other.map(Some),
    }
}
