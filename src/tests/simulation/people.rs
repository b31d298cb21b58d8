//! Players who are honest, sloppy or gone, their robots, forgers and spammers. They know only their letters.

use std::collections::HashMap;

use fastrand::Rng;

use super::oracle::{Oracle, SeenTurn, TurnKey};
use super::provider::SimulatedProvider;
use super::{NAMES, trace};
use crate::tests::Letter;
use crate::time::{DAY, HOUR, Seconds, Time, later};

/// What the writer of a mail means by it.
#[derive(Clone, Debug)]
pub enum Intent {
    Move(TurnKey, String),
    /// A move with no ticket, which he will confirm.
    FreshMove(TurnKey, String),
    /// Confirms a move that arrived at the first time. He was asked at the second.
    Confirm(TurnKey, String, Time, Time),
    Typo(TurnKey),
    Resign,
    /// He will confirm it only when the request has expired.
    ResignTooLate,
    Other,
}

struct PlannedMail {
    at: Time,
    from: String,
    words: String,
    /// None for a fresh mail.
    answers: Option<Letter>,
    intent: Intent,
}

pub struct People {
    random: Rng,
    planned: Vec<PlannedMail>,
    /// By Message-ID, with its arrival.
    sent: HashMap<String, (Intent, Time)>,
    /// Until when each is gone, and whether a robot answers for him meanwhile.
    gone: HashMap<String, (Time, bool)>,
    mails: u32,
}

impl People {
    pub fn new(random: Rng) -> Self {
        let (planned, sent, gone, mails) = Default::default();
        Self { random, planned, sent, gone, mails }
    }

    fn one_in(&mut self, odds: u32) -> bool {
        self.random.u32(..odds) == 0
    }

    fn plan(&mut self, at: Time, letter: &Letter, words: impl Into<String>, intent: Intent) {
        let (from, words, answers) = (letter.to.clone(), words.into(), Some(letter.clone()));
        self.planned.push(PlannedMail { at, from, words, answers, intent });
    }

    fn soon(&mut self, now: Time, within: Seconds) -> Time {
        later(now, self.random.i64(1..within.max(2)))
    }

    pub fn leave_for_good(&mut self, now: Time) {
        self.gone = NAMES.map(|name| (name.into(), (later(now, 999 * DAY), name == "anna"))).into();
    }

    pub fn read(&mut self, letter: &Letter, oracle: &mut Oracle, now: Time) {
        if !NAMES.contains(&letter.to.as_str()) {
            return;
        }
        if let Some(&(_, has_robot)) = self.gone.get(&letter.to).filter(|(until, _)| now < *until) {
            if has_robot {
                let at = self.soon(now, 6 * HOUR);
                self.plan(at, letter, "Thanks, we have your message.", Intent::Other);
            }
        } else if letter.subject.contains("please confirm")
            || letter.subject.contains("Please confirm")
        {
            self.confirm(letter, oracle, now);
        } else if let Some((key, turn)) = oracle.turn_shown_by(letter) {
            let is_about_it = |mail: &PlannedMail| match mail.intent {
                Intent::Move(it, _) | Intent::FreshMove(it, _) | Intent::Typo(it) => it == key,
                _ => false,
            };
            if !self.planned.iter().any(is_about_it) {
                self.take_turn(letter, key, turn, now);
            }
        }
    }

    /// Nobody confirms what he did not write.
    fn confirm(&mut self, letter: &Letter, oracle: &mut Oracle, now: Time) {
        let at = self.soon(now, 10 * HOUR);
        match letter.parent().and_then(|parent| self.sent.remove(&parent)) {
            Some((Intent::FreshMove(key, plain), first)) if oracle.is_current(key) => {
                self.plan(at, letter, "yes", Intent::Confirm(key, plain, first, now))
            }
            Some((Intent::Resign, _)) => {
                oracle.note_resignation(letter);
                self.plan(at, letter, "yes", Intent::Other);
            }
            Some((Intent::ResignTooLate, _)) => {
                self.plan(later(at, 60 * DAY), letter, "yes", Intent::Other)
            }
            _ => {}
        }
    }

    fn take_turn(&mut self, letter: &Letter, key: TurnKey, turn: &SeenTurn, now: Time) {
        if self.one_in(45) {
            let spell = (self.soon(now, 12 * DAY), self.random.bool());
            self.gone.insert(letter.to.clone(), spell);
            return;
        }
        let left =
            turn.deadline.map_or(DAY, |deadline| (deadline - now).num_seconds().min(4 * DAY));
        let at = match self.random.u8(..100) {
            0..2 => self.soon(later(now, left.max(0)), DAY),
            2..25 if left > 3 * HOUR => self.soon(later(now, left - 3 * HOUR), 3 * HOUR),
            _ => self.soon(now, left),
        };
        let mut legal = || turn.legal[self.random.usize(..turn.legal.len())].clone();
        let (plain, other) = (legal(), legal());
        let (intended, early) = (Intent::Move(key, plain.clone()), self.soon(now, HOUR));
        let fresh = |from: &str, words: String, at, intent| PlannedMail {
            at,
            from: from.into(),
            words,
            answers: None,
            intent,
        };
        let game = letter.game().unwrap();
        match self.random.u8(..100) {
            0..12 => return self.plan(at, letter, "Qe1-e1", Intent::Typo(key)),
            12..20 => {
                // His mail program has sent some other things in the same minute.
                for _ in 0..if self.one_in(4) { 11 } else { 0 } {
                    self.planned.push(fresh(&letter.to, "settings".into(), at, Intent::Other));
                }
                let words = format!("#{game} {plain}");
                return self.planned.push(fresh(
                    &letter.to,
                    words,
                    at,
                    Intent::FreshMove(key, plain),
                ));
            }
            20..22 => self.planned.push(fresh(
                &letter.to,
                format!("#{game} {other}"),
                early,
                Intent::Other,
            )),
            22..24 => {
                let thief = NAMES.into_iter().find(|&name| name != letter.to).unwrap();
                let forged = fresh(thief, other, early, Intent::Other);
                self.planned.push(PlannedMail { answers: Some(letter.clone()), ..forged });
            }
            24..26 => {
                self.plan(later(at, 2 * DAY), letter, other.clone(), Intent::Move(key, other))
            }
            26..28 => self.plan(early, letter, "leave 2 days", Intent::Other),
            28..30 => self.plan(early, letter, "resign", Intent::ResignTooLate),
            30..40 if key.1.ply > 24 => self.plan(early, letter, "resign", Intent::Resign),
            40..43 => {
                let spammer = format!("spam{}", self.random.u8(..));
                self.planned.push(fresh(&spammer, "Buy now".into(), early, Intent::Other));
            }
            _ => {}
        }
        let talk = format!("\nsay remark {} of mine", self.random.u64(..));
        let words = plain + if turn.may_talk && self.one_in(8) { &talk } else { "" };
        self.plan(at, letter, words, intended);
    }

    /// Sends each mail that is planned up to `until`, at its own second.
    pub fn write(&mut self, until: Time, provider: &mut SimulatedProvider, oracle: &mut Oracle) {
        let mut due: Vec<_> = self.planned.extract_if(.., |mail| mail.at <= until).collect();
        due.sort_by_key(|mail| mail.at);
        for PlannedMail { at, from, words, answers, intent } in due {
            self.mails += 1;
            let id = format!("{}@phone.test", self.mails);
            let (to, subject, parent) = match &answers {
                Some(it) => (
                    it.reply_to.as_str(),
                    format!("Re: {}", it.subject),
                    format!("In-Reply-To: <{}>\r\n", it.id),
                ),
                None => ("games@club.test", "hello".into(), String::new()),
            };
            let raw = format!(
                "From: {from}@club.test\r\nTo: {to}\r\nSubject: {subject}\r\nMessage-ID: <{id}>\r\n\
                 {parent}\r\n{words}\r\n"
            );
            provider.now = at.max(provider.now);
            let landing = provider.post_from_outside(raw.into_bytes());
            trace(|| format!("{at} {from} writes {words:?} in {subject:?}: {landing:?}"));
            oracle.note_mail(&from, &words, &intent, landing);
            if let (Some(landing), Intent::FreshMove(..) | Intent::Resign | Intent::ResignTooLate) =
                (landing, &intent)
            {
                self.sent.insert(id, (intent, landing.at));
            }
        }
        provider.now = until;
    }
}
