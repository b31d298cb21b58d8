//! Knows what really happened, and checks the promises against it.
//!
//! It reads the games' logs to learn what the server did. What the server should have done it works out from the
//! letters that arrived and the mail that was sent, by the true time, with none of the server's own judgment.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};

use chrono::NaiveDateTime;

use super::people::Intent;
use super::provider::Landing;
use super::{NAMES, trace};
use crate::chess::notation;
use crate::club::Transaction;
use crate::club::{Scope, Ticket};
use crate::game::{BoardVersion, Clock, Event, GameState, RulingKind, Source};
use crate::ids::GameId;
use crate::store::Store;
use crate::tests::Letter;
use crate::time::{HOUR, Seconds, Time, later};

/// For the short waits that are not given back.
const TOLERANCE: Seconds = HOUR;
const MOST_ANSWERS_TO_A_ROBOT: u32 = 10;

/// A game's uid, one of its boards, and the player who is asked to move there.
pub type TurnKey = (u32, BoardVersion, &'static str);
type Period = (Time, Time);

/// One turn, as its player lived it.
#[derive(Debug, Default)]
pub struct SeenTurn {
    pub legal: Vec<String>,
    pub may_talk: bool,
    /// From his last letter, unless a wrong clock wrote it.
    pub deadline: Option<Time>,
    told: Option<Time>,
    /// From each mail that needed an answer until he got a letter.
    waits: Vec<Period>,
    waiting_since: Option<Time>,
    meant: Vec<String>,
    /// A legal move that reached the mailbox by the deadline that he had been given.
    in_time: Option<Landing>,
    /// He has moved, or something that is nobody's fault has taken the board away.
    is_settled: bool,
    /// An arbiter has said how long he has, so only the deadline in his letter counts.
    is_timed_by_arbiter: bool,
}

#[derive(Debug, Default, PartialEq)]
pub struct Figures(BTreeMap<&'static str, u64>);

#[derive(Default)]
pub struct Oracle {
    pub figures: Figures,
    /// When the world kept players from being heard.
    pub deaf: Vec<Period>,
    /// When the machine's clock was wrong.
    pub misdated: Vec<Period>,
    turns: HashMap<TurnKey, SeenTurn>,
    /// Each game's uid, and its state as far as its log has been read.
    games: HashMap<GameId, (u32, GameState)>,
    events_read: i64,
    /// Of each letter, by Message-ID.
    digests: HashMap<String, u64>,
    /// The same letters, less the probes.
    told: Vec<String>,
    resigners: HashSet<(GameId, String)>,
    /// Each with whether it is sure to have been passed on.
    remarks: Vec<(String, bool)>,
    answers_to_robots: HashMap<String, u32>,
}

impl Figures {
    pub fn count(&mut self, what: &'static str) {
        *self.0.entry(what).or_default() += 1;
    }

    pub fn add(&mut self, more: &Self) {
        more.0.iter().for_each(|(what, count)| *self.0.entry(what).or_default() += count);
    }

    pub fn of(&self, what: &str) -> u64 {
        self.0.get(what).copied().unwrap_or(0)
    }
}

impl fmt::Display for Figures {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|(what, count)| writeln!(f, "{count:10} {what}"))
    }
}

fn key_of(letter: &Letter) -> Option<TurnKey> {
    let ticket = Ticket::claimed(letter.id.split('.').next()?)?;
    let Scope::Game { uid, stamp, .. } = ticket.scope else { return None };
    Some((uid, stamp, NAMES.into_iter().find(|&name| name == letter.to)?))
}

fn deadline_in(letter: &Letter) -> Option<Time> {
    let text = letter.text.split_whitespace().collect::<Vec<_>>().join(" ");
    let date = |rest| NaiveDateTime::parse_and_remainder(rest, "%A %-d %B %Y, %H:%M").ok();
    text.split(" by ").find_map(date).map(|(deadline, _)| deadline.and_utc())
}

/// How much of `whole` none of the periods covers.
fn outside((mut from, until): Period, mut periods: Vec<Period>) -> Seconds {
    periods.sort();
    let mut free = 0;
    for (start, end) in periods.into_iter().chain([(until, until)]) {
        free += (start.min(until) - from).num_seconds().max(0);
        from = from.max(end);
    }
    free
}

impl Oracle {
    pub fn turn_shown_by(&self, letter: &Letter) -> Option<(TurnKey, &SeenTurn)> {
        let key = key_of(letter).filter(|_| letter.subject.starts_with("Your move"))?;
        Some((key, self.turns.get(&key)?))
    }

    pub fn note_letter(&mut self, letter: &Letter, has_arrived: bool, now: Time) {
        trace(|| {
            format!(
                "{now} to {} ({has_arrived}): {} {:?} {:.120}",
                letter.to,
                letter.subject,
                deadline_in(letter),
                letter.text.replace('\n', " ")
            )
        });
        self.figures.count(if has_arrived { "letters delivered" } else { "letters discarded" });
        self.told.extend((letter.to != "games").then(|| letter.id.clone()));
        let mut digest = DefaultHasher::new();
        letter.raw.hash(&mut digest);
        if let Some(first) = self.digests.insert(letter.id.clone(), digest.finish()) {
            assert_eq!(first, digest.finish(), "promise 2: a repeated letter has other bytes");
        } else if letter.to != "secretary" && letter.says("Thanks, we have your message") {
            let answers = self.answers_to_robots.entry(letter.to.clone()).or_default();
            *answers += 1;
            assert!(*answers <= MOST_ANSWERS_TO_A_ROBOT, "a robot is answered for ever");
        }
        let turn = key_of(letter).and_then(|key| self.turns.get_mut(&key));
        if let Some(turn) = turn.filter(|_| has_arrived) {
            turn.told.get_or_insert(now);
            turn.waits.extend(
                turn.waiting_since.take_if(|since| *since <= now).map(|since| (since, now)),
            );
            let is_misdated =
                self.misdated.last().is_some_and(|&(_, until)| until > later(now, -200 * HOUR));
            turn.deadline = deadline_in(letter).filter(|_| !is_misdated);
        }
    }

    pub fn letters_told(&self) -> impl Iterator<Item = &String> {
        self.told.iter()
    }

    /// Whether the game still stands at this turn.
    pub fn is_current(&self, key: TurnKey) -> bool {
        self.games.values().any(|(uid, state)| *uid == key.0 && state.version() == key.1)
    }

    pub fn note_resignation(&mut self, question: &Letter) {
        self.resigners.insert((question.game().unwrap(), question.to.clone()));
    }

    pub fn note_mail(
        &mut self,
        from: &str,
        words: &str,
        intent: &Intent,
        landing: Option<Landing>,
    ) {
        self.figures.count("mails");
        let Some(landing) = landing else { return };
        if !words.starts_with("Thanks") {
            self.answers_to_robots.remove(from);
        }
        let is_sure = matches!(intent, Intent::Move(..));
        self.remarks.extend(words.split_once("say ").map(|(_, remark)| (remark.into(), is_sure)));
        let (key, plain, counts_from) = match intent {
            Intent::Move(key, plain) => (key, plain, Some(landing.at)),
            Intent::Confirm(key, plain, first, asked) => {
                let is_prompt = landing.at < later(*asked, 12 * HOUR) && !landing.was_hidden;
                (key, plain, is_prompt.then_some(*first))
            }
            Intent::Typo(key) | Intent::FreshMove(key, _) => {
                let turn = self.turns.get_mut(key).unwrap();
                if !landing.was_hidden && !landing.is_postdated && Some(landing.at) <= turn.deadline
                {
                    turn.waiting_since.get_or_insert(landing.at);
                }
                return;
            }
            Intent::Resign | Intent::ResignTooLate | Intent::Other => return,
        };
        let turn = self.turns.get_mut(key).unwrap();
        turn.meant.push(plain.clone());
        let is_provable = !(landing.was_hidden && landing.is_postdated);
        if counts_from.is_some() && counts_from <= turn.deadline && is_provable {
            turn.in_time = turn.in_time.filter(|it| !it.was_hidden).or(Some(landing));
        }
    }

    /// He has been asked to confirm a move in this game, so he is no longer waiting for us.
    pub fn note_question(&mut self, letter: &Letter, now: Time) {
        let Some((uid, state)) = letter.game().and_then(|game| self.games.get(&game)) else {
            return;
        };
        let name = NAMES.into_iter().find(|&name| name == letter.to);
        if let Some(turn) = name.and_then(|name| self.turns.get_mut(&(*uid, state.version(), name)))
        {
            turn.waits.extend(
                turn.waiting_since.take_if(|since| *since <= now).map(|since| (since, now)),
            );
        }
    }

    /// Reads what the server has added to the logs. The events up to `judged` have been judged before.
    pub fn follow(&mut self, tx: &Transaction, now: Time, judged: i64) {
        let sql = "SELECT events.id, game, uid, at, event FROM events JOIN games ON games.id = game
                   WHERE events.id > ? ORDER BY events.id";
        let mut statement = tx.store.connection().prepare_cached(sql).unwrap();
        let rows = statement.query_map([self.events_read], |row| row.try_into()).unwrap();
        let entries = rows.flat_map(|row| {
            let (id, game, uid, at, row): (i64, GameId, u32, Time, _) = row.unwrap();
            let entries = crate::store::StoredLog { game, rows: vec![(at, row)] }.read().unwrap();
            entries.into_iter().map(move |entry| (id, game, uid, entry))
        });
        for (id, game, uid, entry) in entries {
            self.events_read = id;
            let Some((_, mut state)) = self.games.remove(&game) else {
                self.games.insert(game, (uid, GameState::from_log(&[entry]).unwrap()));
                continue;
            };
            if id > judged {
                trace(|| {
                    format!(
                        "{now}   game {game}: {:.150}",
                        serde_json::json!(entry.event).to_string()
                    )
                });
                self.judge(game, uid, &state, &entry.event, now);
            }
            state.apply(entry.at, &entry.event);
            if let Some(key) = on_move(uid, &state).filter(|key| !self.turns.contains_key(key)) {
                let rules = tx
                    .stored_rules(&state.setup.variant, state.setup.rules_version, &state.options())
                    .unwrap();
                let legal =
                    state.board.legal(&rules).into_iter().map(|it| notation::plain(&rules, it));
                let may_talk = state.setup.variant == "chess";
                self.turns.insert(
                    key,
                    SeenTurn { legal: legal.collect(), may_talk, ..SeenTurn::default() },
                );
            }

            self.games.insert(game, (uid, state));
        }
    }

    /// `state` is as it was before the event.
    fn judge(&mut self, game: GameId, uid: u32, state: &GameState, event: &Event, now: Time) {
        let turn = on_move(uid, state).and_then(|key| self.turns.get_mut(&key));
        match (event, turn) {
            (Event::Moved(ply), Some(turn)) if ply.record.source == Source::Mail => {
                assert!(
                    turn.meant.contains(&ply.record.plain),
                    "promise 3: nobody meant {} in game {game}",
                    ply.record.plain
                );
                turn.is_settled = true;
                self.figures.count("moves");
            }
            (Event::Resigned { seat }, _) => {
                let name = NAMES[state.player(*seat).unwrap().0 as usize - 1];
                assert!(
                    self.resigners.contains(&(game, name.into())),
                    "promise 3: {name} did not resign game {game}"
                );
            }
            (Event::Vanished { timed_out: true, .. }, Some(turn)) => {
                let fault = turn.fault_in_time_out(state, now, &self.deaf, &self.misdated);
                assert_eq!(fault, None, "promise 4: a time-out in game {game} at {now}: {turn:?}");
                self.figures.count("time-outs");
            }
            (Event::Ruled(ruled), Some(turn)) if ruled.kind == RulingKind::Time => {
                turn.is_timed_by_arbiter = true
            }
            (Event::TimeOutWithdrawn { .. }, _) => self.figures.count("time-outs withdrawn"),
            _ => {}
        }
        let is_two_sided = state.chairs.len() == 2;
        let takes_the_board_away = match event {
            Event::Ruled(_) | Event::Resigned { .. } => true,
            // It undoes what was built on the time-out.
            Event::TakenBack { .. } | Event::Seated { .. } => true,
            // Others may have built on the time-out, and then it is for the arbiter.
            Event::Vanished { .. } => !is_two_sided,
            _ => false,
        };
        if takes_the_board_away {
            let turns =
                self.turns.iter_mut().filter(|(key, _)| (key.0, key.1) == (uid, state.version()));
            turns.for_each(|(_, turn)| turn.is_settled = true);
        }
    }

    /// Events after `last_kept` were lost with the machine, and their numbers are used again.
    pub fn read_the_logs_afresh(&mut self, tx: &Transaction, now: Time, last_kept: i64) {
        (self.events_read, self.games) = Default::default();
        self.follow(tx, now, last_kept);
    }

    /// Long after the last fault.
    pub fn check_the_end(&self, store: &Store) {
        for (key, turn) in &self.turns {
            assert!(
                turn.is_settled || turn.in_time.is_none(),
                "promise 1: a move was never played: {key:?} {turn:?}"
            );
        }
        let column = |sql: &str| -> Vec<String> {
            let mut statement = store.connection().prepare(sql).unwrap();
            statement.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
        };
        let words = column("SELECT text FROM words");
        for (remark, is_sure) in &self.remarks {
            let times = words.iter().filter(|text| *text == remark).count();
            assert!(
                times == 1 || (times == 0 && !is_sure),
                "promise 1: {remark:?} took effect {times} times"
            );
        }
        for id in column(
            "SELECT message_id FROM letters WHERE status IN ('sent', 'waiting') AND purpose <> 'probe'",
        ) {
            assert!(
                self.digests.contains_key(&id),
                "promise 2: letter {id} never went, and has not failed"
            );
        }
        for (game, (_, state)) in &self.games {
            assert!(!state.is_live(), "game {game} does not end");
            assert_eq!(
                *state,
                store.game(*game).unwrap().state,
                "promise 5: game {game} has changed"
            );
        }
    }
}

/// The players were added in the order of their names.
fn on_move(uid: u32, state: &GameState) -> Option<TurnKey> {
    let player = state.player(state.to_move()?)?;
    Some((uid, state.version(), NAMES[player.0 as usize - 1]))
}

impl SeenTurn {
    fn fault_in_time_out(
        &self,
        state: &GameState,
        now: Time,
        deaf: &[Period],
        misdated: &[Period],
    ) -> Option<&'static str> {
        let Some(told) = self.told else { return Some("he was never told") };
        let waits = self.waits.iter().copied().chain(self.waiting_since.map(|since| (since, now)));
        let his_time = outside((told, now), waits.chain(deaf.iter().copied()).collect());
        // A clock that is a few hours slow starts his time that much early, and nothing can show it.
        let was_misdated =
            misdated.last().is_some_and(|&(_, until)| until >= later(told, -6 * HOUR));
        let allowed = match state.setup.control.clock {
            Clock::PerMove(time) => time - TOLERANCE - if was_misdated { 6 * HOUR } else { 0 },
            _ => 0,
        };
        match () {
            () if self.deadline > Some(now) => Some("his deadline has not passed"),
            () if self.in_time.is_some_and(|it| !it.was_hidden) => Some("he moved in time"),
            () if his_time < allowed && !self.is_timed_by_arbiter => {
                Some("he has not had all his time")
            }
            () => None,
        }
    }
}
