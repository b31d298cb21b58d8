//! Matters that are put to an arbiter.

use anyhow::Result;

use crate::club::{
    CaseKey, CaseNotice, Clearance, Decision, GameView, LateMail, LoadedGame, Notice, Recipient,
    Refusal, Timeline, Transaction, arbiters,
};
use crate::config::Arbiter;
use crate::game::{GameRefusal, Hold};
use crate::ids::{CaseId, GameId, PlayerId};
use crate::store::{Case, Grounds, passing_over_faults};
use crate::time::{DAY, Seconds, Time, later};

const TO_OBJECT: Seconds = 7 * DAY;
const FIRST_REMINDER: Seconds = 3 * DAY;
const BETWEEN_REMINDERS: Seconds = 7 * DAY;
/// A case's letter has only the end of the timeline.
const LINES_IN_A_LETTER: usize = 30;

impl CaseKey {
    pub fn new(tx: &Transaction, game: &GameView, case: CaseId, arbiter: &Arbiter) -> Result<Self> {
        let place = tx.store.cases_of(game.id)?.iter().take_while(|it| it.id != case).count() as u8;
        let arbiter = arbiters::mark_of(tx, &arbiter.address);
        Ok(Self { game: game.uid, place, arbiter, answer: [0; 3] })
    }

    pub fn case(&self, tx: &Transaction, game: GameId) -> Result<Option<Case>> {
        Ok(tx.store.cases_of(game)?.into_iter().skip(self.place.into()).step_by(256).next_back())
    }

    /// None if the config no longer names him.
    pub fn holder(&self, tx: &Transaction) -> Option<Arbiter> {
        let mut all = tx.config.arbiters_or_operator().into_iter();
        all.find(|arbiter| arbiters::mark_of(tx, &arbiter.address) == self.arbiter)
    }
}

/// Pauses the game, unless the case is only a late move, and tells the arbiters. If the player has
/// a case open already, they are told of this under its number.
pub fn open(
    tx: &Transaction,
    game: &mut LoadedGame,
    player: Option<PlayerId>,
    grounds: Grounds,
    words: &str,
    late_mail: Option<LateMail>,
) -> Result<()> {
    let ruled_by = game.state().last_ruling.as_ref().and_then(|(ruled, _)| ruled.by);
    let id = tx.store.put_case(game.id, player, grounds, words, ruled_by, tx.now)?;
    if grounds != Grounds::LateMove {
        game.update.hold(Hold::Case);
    }
    let Some(case) = tx.store.case(id)? else { return Ok(()) };
    let view = game.view(tx.store)?;
    let to = arbiters::hearing(tx, &view.state, &case)?;
    // A dispute that only a fellow player can hear has come this far by its writer's yes.
    let is_for_sitters =
        to.first().map_or(Ok(false), |it| arbiters::sits_in(tx.store, it, &view.state))?;
    if is_for_sitters && grounds.is_complaint() {
        tx.store.open_case_to_sitters(id)?;
    }
    let case = Case { kind: grounds.kind(), grounds, words: words.into(), is_for_sitters, ..case };
    put_to(tx, &to, &case, &view, late_mail, false)
}

/// For a game in which a move has just been made.
pub fn open_if_repeated(tx: &Transaction, game: &mut LoadedGame) -> Result<()> {
    if game.update.calls_arbiter() {
        open(tx, game, None, Grounds::Repetition, "", None)?;
    }
    Ok(())
}

fn put_to(
    tx: &Transaction,
    to: &[Arbiter],
    case: &Case,
    game: &GameView,
    late_mail: Option<LateMail>,
    answers_other_mail: bool,
) -> Result<()> {
    let name = case.player.map(|id| tx.store.player(id)).transpose()?.map(|player| player.name);
    let mut others = tx.store.open_cases(game.id)?;
    others.retain(|other| other.id != case.id);
    for arbiter in to {
        let sits_in_game = arbiters::sits_in(tx.store, arbiter, &game.state)?;
        let mut case = case.clone();
        if sits_in_game && !case.is_for_sitters && case.grounds.is_complaint() {
            case.words.clear();
        }
        let notice = CaseNotice {
            key: CaseKey::new(tx, game, case.id, arbiter)?,
            case,
            name: name.clone().unwrap_or_default(),
            game: game.clone(),
            late_mail: late_mail.clone(),
            others: others.iter().map(|other| other.id).collect(),
            sits_in_game,
            answers_other_mail,
            timeline: None,
        };
        tx.tell(Recipient::address(&arbiter.address), Notice::Case(Box::new(notice)));
    }
    Ok(())
}

/// For when the letter is written, since only then has all that opened the case been saved. The
/// arbiter must hear even of a game whose log is damaged.
pub fn add_timeline(tx: &Transaction, notice: &mut CaseNotice) -> Result<()> {
    let clearance = if notice.sits_in_game { Clearance::Player } else { Clearance::Arbiter };
    let timeline = Timeline::load(tx, notice.game.id, clearance, LINES_IN_A_LETTER);
    notice.timeline = passing_over_faults(timeline)?;
    Ok(())
}

/// The open cases that it is time to put to the arbiters again.
pub fn overdue(tx: &Transaction) -> Result<Vec<Case>> {
    let mut open = tx.store.cases(false)?;
    open.retain(|case| {
        let again = case.reminded.map(|last| later(last, BETWEEN_REMINDERS));
        again.unwrap_or(later(case.opened, FIRST_REMINDER)) <= tx.now
    });
    Ok(open)
}

/// To whoever the arbiters are now; or only to the one who writes from `from`.
pub fn put_again(tx: &Transaction, case: &Case, from: Option<&str>) -> Result<()> {
    let Some(game) = passing_over_faults(GameView::load(tx, case.game))? else { return Ok(()) };
    let mut to = Vec::new();
    for arbiter in arbiters::hearing(tx, &game.state, case)? {
        if from.map_or(Ok(true), |from| arbiters::writes_from(tx.store, &arbiter, from))? {
            to.push(arbiter);
        }
    }
    put_to(tx, &to, case, &game, None, from.is_some())
}

pub fn remind(tx: &Transaction) -> Result<()> {
    let remind = |case: &Case| {
        tx.store.note_case_reminded(case.id, tx.now)?;
        put_again(tx, case, None)
    };
    overdue(tx)?.iter().try_for_each(remind)
}

fn may_bring_case(tx: &Transaction, game: &LoadedGame, player: PlayerId) -> Decision<()> {
    match () {
        () if tx.config.arbiters_or_operator().is_empty() => Err(Refusal::NoArbiter.into()),
        () if !game.state().has_begun() => Err(GameRefusal::NotBegun.into()),
        () if tx.store.open_case_of(game.id, Some(player))?.is_some() => {
            Err(Refusal::CaseAlreadyOpen.into())
        }
        () => Ok(()),
    }
}

pub fn dispute(
    tx: &Transaction,
    game: &mut LoadedGame,
    player: PlayerId,
    reason: &str,
    arrived: Time,
) -> Decision<()> {
    may_bring_case(tx, game, player)?;
    if game.state().verdict.as_ref().is_some_and(|verdict| arrived > later(verdict.at, TO_OBJECT)) {
        return Err(Refusal::TooLateToDispute.into());
    }
    let most = tx.config.disputes_per_year;
    if tx.store.disputes_since(player, later(tx.now, -365 * DAY))? >= most {
        return Err(Refusal::TooManyDisputes(most).into());
    }
    Ok(open(tx, game, Some(player), Grounds::Dispute, reason, None)?)
}

pub fn appeal(
    tx: &Transaction,
    game: &mut LoadedGame,
    player: PlayerId,
    reason: &str,
    arrived: Time,
) -> Decision<()> {
    may_bring_case(tx, game, player)?;
    match &game.state().last_ruling {
        None => Err(Refusal::NoRuling.into()),
        Some((ruled, _)) if ruled.is_final => Err(Refusal::RulingIsFinal.into()),
        Some((_, at)) if arrived > later(*at, TO_OBJECT) => Err(Refusal::TooLateToAppeal.into()),
        Some(_) => Ok(open(tx, game, Some(player), Grounds::Appeal, reason, None)?),
    }
}
