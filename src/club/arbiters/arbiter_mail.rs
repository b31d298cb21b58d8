//! An arbiter's mail. Whatever would reach a player is first shown to him, and done when he says
//! yes.

use anyhow::Result;
use serde::{Deserialize, Serialize};

use crate::club::arbiters::{self, inquiries, rulings, timeline};
use crate::club::{
    ArbiterAction, ArbiterAnswer, ArbiterLine, ArbiterMail, ArbiterNote, CaseChoice, CaseKey,
    Clearance, Consultation, Decision, GameView, LoadedGame, Recipient, Refusal, TO_CONFIRM,
    Timeline, Transaction, games, refusal_of,
};
use crate::config::Arbiter;
use crate::game::Event;
use crate::store::{Case, Handling, Outcome, RateLimit};
use crate::time::{DAY, Seconds, Time, later};

/// One ruling often needs another after it, so a case's letters serve for a while after it is
/// closed.
const AFTER_CLOSING: Seconds = 14 * DAY;
const LONGEST_TIMELINE: usize = 1000;

#[derive(Serialize, Deserialize)]
struct Proposal {
    /// As in the ticket of the letter that showed it.
    answer: [u8; 3],
    /// A digest of the game as it stood then.
    standing: i64,
    #[serde(rename = "deeds")]
    actions: Vec<ArbiterAction>,
}

struct ArbiterHandler<'a> {
    tx: &'a Transaction<'a>,
    mail: &'a ArbiterMail,
    arbiter: &'a Arbiter,
    case: Option<Case>,
    /// For the ticket of our answer.
    answer: [u8; 3],
    notes: Vec<ArbiterNote>,
    has_changed: bool,
}

/// Only the ticket's holder is ever answered, whoever wrote.
pub fn handle(tx: &Transaction, mail: &ArbiterMail, arrived: Time) -> Result<Handling> {
    let (holder, case) = (mail.key.holder(tx), mail.key.case(tx, mail.game)?);
    let handled = |outcome| Handling { game: Some(mail.game), ..Handling::new(outcome) };
    let was_arbiter = arbiters::mark_of(tx, &mail.from) == mail.key.arbiter;
    let former =
        || was_arbiter.then(|| Arbiter { name: String::new(), address: mail.from.clone() });
    let Some(arbiter) = &holder.clone().or_else(former) else {
        return Ok(handled(Outcome::NotTheArbiter));
    };
    let is_current = case
        .as_ref()
        .is_some_and(|it| it.closed.is_none_or(|at| arrived <= later(at, AFTER_CLOSING)));
    let bar = match () {
        () if holder.is_none() => Some(Refusal::NoLongerArbiter),
        () if !arbiters::writes_from(tx.store, arbiter, &mail.from)? => {
            Some(Refusal::NotFromArbiter { from: mail.from.clone(), own: arbiter.address.clone() })
        }
        () if mail.failed_dmarc => Some(Refusal::ArbiterFailsDmarc),
        () => (!is_current).then_some(Refusal::CaseLongClosed),
    };
    let is_understood = bar.is_none() && !mail.lines.is_empty();
    let limit = if is_understood { RateLimit::Idle } else { RateLimit::Puzzled };
    if !tx.allows(limit(&arbiter.address))? {
        return Ok(handled(Outcome::OverLimit));
    }
    let answer = tx.secret.hash(&[b"answer", &mail.seed]);
    let notes = Vec::new();
    let mut handler = ArbiterHandler { tx, mail, arbiter, case, answer, notes, has_changed: false };
    match bar {
        Some(refusal) => handler.notes.push(ArbiterNote::Refused(refusal)),
        None => handler.run(arrived)?,
    }
    let ArbiterHandler { case, notes, has_changed, .. } = handler;
    let key = Some(CaseKey { answer, ..mail.key }).filter(|_| holder.is_some());
    let game = GameView::load(tx, mail.game)?;
    let answer = ArbiterAnswer { key, case: case.map(|case| case.id), game, notes };
    tx.refusals.replace(answer.refusals());
    let outcome = match () {
        () if has_changed => Outcome::Done,
        () if answer.asks() => Outcome::AskedToConfirm,
        () if tx.refusals.borrow().is_empty() => Outcome::Answered,
        () => Outcome::Refused,
    };
    // If he only asked for an analysis, that will be his answer.
    if !answer.notes.is_empty() {
        tx.tell(Recipient::address(&arbiter.address).answered(), answer.into());
    }
    Ok(handled(outcome))
}

impl ArbiterHandler<'_> {
    fn run(&mut self, arrived: Time) -> Result<()> {
        let mut actions = Vec::new();
        for line in &self.mail.lines {
            if let ArbiterLine::Action(action) = line {
                actions.push(self.for_this_case(action.clone()));
            }
            if let Some(note) = refusal_of(self.carry_out(line, arrived))?.transpose() {
                self.notes.push(note.unwrap_or_else(ArbiterNote::Refused));
            }
        }
        // Half of what he meant must not be put to him as if it were the whole.
        let is_whole = !self.mail.lines.iter().any(|line| matches!(line, ArbiterLine::Refused(_)));
        if !actions.is_empty() && is_whole {
            self.propose(actions)?;
        }
        let ArbiterMail { lines, unread, .. } = self.mail;
        if lines.is_empty() {
            self.notes.push(ArbiterNote::NothingRead(unread.clone()));
        } else if !unread.is_empty() {
            self.notes.push(ArbiterNote::Unread(unread.clone()));
        }
        let is_unclear =
            |it: &ArbiterLine| matches!(it, ArbiterLine::Refused(Refusal::UnclearRuling(_)));
        self.notes.extend(
            (lines.is_empty() || lines.iter().any(is_unclear)).then_some(ArbiterNote::Help),
        );
        Ok(())
    }

    fn for_this_case(&self, mut action: ArbiterAction) -> ArbiterAction {
        if let (ArbiterAction::Rule { request, .. }, Some(case)) = (&mut action, &self.case)
            && matches!(request.cases, CaseChoice::Unsaid)
        {
            request.cases = CaseChoice::Answering(case.id);
        }
        action
    }

    fn carry_out(&mut self, line: &ArbiterLine, arrived: Time) -> Decision<Option<ArbiterNote>> {
        let (tx, game) = (self.tx, LoadedGame::load(self.tx, self.mail.game)?);
        let is_seated = arbiters::sits_in(tx.store, self.arbiter, game.state())?;
        Ok(Some(match line {
            ArbiterLine::Action(_) => return Ok(None),
            ArbiterLine::Refused(refusal) => return Err(refusal.clone().into()),
            ArbiterLine::Help => ArbiterNote::Help,
            ArbiterLine::Note(text) => {
                inquiries::keep_note(tx, Some(&self.arbiter.address), game.id, text)?;
                self.has_changed = true;
                ArbiterNote::Noted(text.clone())
            }
            ArbiterLine::Timeline(Clearance::Private)
            | ArbiterLine::Mail(..)
            | ArbiterLine::Analyse(_)
                if is_seated =>
            {
                return Err(Refusal::NotForAPlayer.into());
            }
            &ArbiterLine::Timeline(clearance) => {
                let clearance = if is_seated { Clearance::Player } else { clearance };
                let timeline = Timeline::load(tx, game.id, clearance, LONGEST_TIMELINE)?;
                ArbiterNote::Timeline(Box::new(timeline))
            }
            ArbiterLine::Mail(id, clearance, text) => {
                timeline::check_may_read(tx, &game, *id, *clearance)?;
                ArbiterNote::Mail(*id, text.clone().ok_or(Refusal::MailNotKept(*id))?)
            }
            &ArbiterLine::Analyse(level) => {
                game.state().board.to_move().ok_or(Refusal::NothingToAnalyse)?;
                let key = CaseKey { answer: self.answer, ..self.mail.key };
                tx.store.add_consultation(game.id, &Consultation::Analysis { key, level })?;
                return Ok(None);
            }
            ArbiterLine::No => self.take_proposal(arrived).map(|_| ArbiterNote::Dropped)?,
            ArbiterLine::Yes => return self.confirm(arrived).map(|()| None),
        }))
    }

    /// All that a ruling could depend on. Talk and reminders are no part of it.
    fn standing(&self) -> Result<i64> {
        let (store, game) = (self.tx.store, self.mail.game);
        let state = store.game(game)?.state;
        let holders: Vec<_> = state.chairs.iter().map(|chair| chair.holder).collect();
        let ruled = state.last_ruling.as_ref().map(|(ruled, _)| ruled.number);
        let cases: Vec<_> = store.open_cases(game)?.iter().map(|case| case.id).collect();
        let facts =
            (state.version(), &state.verdict, &state.holds, &state.held, holders, ruled, cases);
        Ok(self.tx.secret.derive(&serde_json::to_vec(&facts)?, "standing"))
    }

    fn perform(&self, actions: &[ArbiterAction], is_trial: bool) -> Decision<Vec<ArbiterNote>> {
        let (tx, by) = (self.tx, Some(self.arbiter.address.as_str()));
        let perform = |action: &ArbiterAction| match action {
            ArbiterAction::Rule { request, force } => {
                self.check_appeal_not_decided()?;
                let result = Box::new(rulings::rule(tx, by, *force, request)?);
                Ok(ArbiterNote::Ruled { result, is_trial })
            }
            ArbiterAction::Write { word, force } => {
                let name = inquiries::write_to_player(tx, by, *force, word)?;
                Ok(ArbiterNote::Written { word: word.clone(), name, is_trial })
            }
        };
        actions.iter().map(perform).collect()
    }

    fn dry_run(&self, actions: &[ArbiterAction]) -> Result<Result<Vec<ArbiterNote>, Refusal>> {
        self.tx.trial(|| {
            let mut game = LoadedGame::load(self.tx, self.mail.game)?;
            // The trial would play the moves that wait, and so show them to an opponent.
            if arbiters::sits_in(self.tx.store, self.arbiter, game.state())? {
                game.update.plans.clear();
                if game.state().held.is_some() {
                    game.update.record(Event::HeldMoveDropped);
                }
                games::save_quietly(self.tx, game)?;
            }
            self.perform(actions, true)
        })
    }

    /// The letter of a closed case is no way to overturn another arbiter's final ruling.
    fn check_appeal_not_decided(&self) -> Decision<()> {
        let state = self.tx.store.game(self.mail.game)?.state;
        let by = state.last_ruling.and_then(|(ruled, _)| ruled.by.filter(|_| ruled.is_final));
        let by = by.map(|by| self.tx.store.words(by)).transpose()?;
        let is_closed = self.case.as_ref().is_some_and(|case| case.closed.is_some());
        match by.filter(|by| is_closed && by != self.arbiter.shown_name()) {
            Some(by) => Err(Refusal::AppealDecidedBy(by).into()),
            None => Ok(()),
        }
    }

    fn propose(&mut self, actions: Vec<ArbiterAction>) -> Result<()> {
        let (tx, game) = (self.tx, self.mail.game);
        match self.dry_run(&actions)? {
            Err(refusal) => self.notes.push(ArbiterNote::Refused(refusal)),
            Ok(notes) => {
                let closed = self.case.as_ref().and_then(|case| Some((case.id, case.closed?)));
                self.notes.extend(closed.map(|(case, at)| ArbiterNote::ClosedAlready(case, at)));
                self.notes.extend(notes);
                let proposal =
                    Proposal { answer: self.answer, standing: self.standing()?, actions };
                tx.store.set_proposal(game, &self.arbiter.address, &proposal, tx.now)?;
            }
        }
        Ok(())
    }

    /// The one that was shown in the letter which he answers. It waits no longer.
    fn take_proposal(&self, arrived: Time) -> Decision<Proposal> {
        let (store, game, address) = (self.tx.store, self.mail.game, &self.arbiter.address);
        let waiting = store.proposal::<Proposal>(game, address, later(arrived, -TO_CONFIRM))?;
        let shown = waiting
            .filter(|it| it.answer == self.mail.key.answer)
            .ok_or(Refusal::NothingProposed)?;
        store.drop_proposal(game, address)?;
        Ok(shown)
    }

    fn confirm(&mut self, arrived: Time) -> Decision<()> {
        let Proposal { standing, actions, .. } = self.take_proposal(arrived)?;
        if standing != self.standing()? {
            self.notes
                .extend([ArbiterNote::Refused(Refusal::GameHasChanged), ArbiterNote::Standing]);
            return Ok(());
        }
        let asked = serde_json::to_vec(&(standing, &actions)).map_err(anyhow::Error::from)?;
        let question = self.tx.secret.derive(&asked, "again");
        if self.mail.has_unknown_words && self.tx.allows(RateLimit::AskingAgain(question))? {
            return Ok(self.propose(actions)?);
        }
        // A refusal part of the way through must leave nothing done.
        self.dry_run(&actions)??;
        self.notes.extend(self.perform(&actions, false)?);
        self.has_changed = true;
        Ok(())
    }
}
