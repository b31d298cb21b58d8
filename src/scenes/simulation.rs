//! Months of play among careless players, on a server that keeps going down, with cron beside the daemon.

use std::collections::HashMap;

use super::*;
use crate::chess::notation;
use crate::game::Event;
use crate::ids::GameId;
use crate::server;
use crate::store::AbsenceKind;
use crate::time::{DAY, HOUR, Time, later};

const NAMES: [&str; 5] = ["Anna", "Ben", "Cleo", "Dev", "Eve"];

/// One player's turn, as he saw it.
struct Turn {
    /// The deadline in his first letter, which leave and outages can only put later.
    promised: Time,
    /// When his move will reach the mailbox, if he sends one.
    arrives: Option<Time>,
    mail: Vec<u8>,
}

#[derive(Default)]
struct RateLimit {
    moves: usize,
    forfeits: usize,
    reminders: usize,
    /// Moves that arrived in time, but were not read until the promised deadline had passed.
    close_calls: usize,
}

struct Simulation {
    club: TestClub,
    random: fastrand::Rng,
    turns: HashMap<(GameId, u32), Turn>,
    reminded: HashMap<(GameId, u32), Time>,
    tally: RateLimit,
}

impl Simulation {
    fn keep_four_games_going(&mut self) {
        for _ in self.club.store.live_games().unwrap().len()..4 {
            let mut names = NAMES;
            self.random.shuffle(&mut names);
            let (game, seats) = [("chess", 2), ("four-handed", 4)][self.random.usize(..2)];
            let clock = ["2d", "3d", "3d+1d", "4/8d"][self.random.usize(..4)];
            let before = self.club.sent.len();
            self.club.start_on(game, &names[..seats], strict(clock, OnTimeout::Forfeit));
            self.read(self.club.sent[before..].to_vec());
        }
    }

    fn read(&mut self, letters: Vec<Letter>) {
        let now = self.club.now();
        for letter in letters.iter().filter(|letter| letter.subject.starts_with("Your move")) {
            let game = letter.game().unwrap();
            let update = crate::club::LoadedGame::load(&self.club.tx(), game).unwrap().update;
            let (key, Some(promised)) = ((game, update.state.ply), update.state.deadline()) else {
                continue;
            };
            if letter.subject.contains("reminder") {
                self.tally.reminders += 1;
                let last = self.reminded.insert(key, now);
                assert!(
                    last.is_none_or(|last| now > later(last, 12 * HOUR)),
                    "a reminder was doubled in game {game}"
                );
            }
            if self.turns.contains_key(&key)
                || !self.club.name_on_move(game).eq_ignore_ascii_case(&letter.to)
            {
                continue;
            }
            let allowed = (promised - now).num_seconds().max(1);
            let arrives = match self.random.u8(..100) {
                0..3 => None,
                3..6 => Some(later(promised, self.random.i64(1..DAY))),
                6..30 => Some(later(promised, -self.random.i64(0..allowed.min(3 * HOUR)))),
                _ => Some(later(now, self.random.i64(0..allowed.min(DAY)))),
            };
            let chosen = self.random.choice(update.state.board.legal(&update.rules)).unwrap();
            let leave = if self.random.u8(..25) == 0 { "\nleave 2 days" } else { "" };
            let mail = self.club.reply_to(
                letter,
                &letter.to,
                &format!("{}{leave}", notation::plain(&update.rules, chosen)),
            );
            self.turns.insert(key, Turn { promised, arrives, mail });
        }
    }

    /// Lets an hour pass, in which each mail arrives at its own second.
    fn pass_an_hour(&mut self) {
        let end = later(self.club.now(), HOUR);
        let is_due =
            |turn: &&mut Turn| !turn.mail.is_empty() && turn.arrives.is_some_and(|at| at <= end);
        let mut due: Vec<_> = self
            .turns
            .values_mut()
            .filter(is_due)
            .map(|turn| (turn.arrives.unwrap(), std::mem::take(&mut turn.mail)))
            .collect();
        due.sort_by_key(|(at, _)| *at);
        for (at, mail) in due {
            self.club.skip((at - self.club.now()).num_seconds().max(0));
            self.club.post(&mail);
        }
        self.club.skip((end - self.club.now()).num_seconds());
    }

    fn judge(&mut self) {
        let store = &self.club.store;
        for game in store.all_games().unwrap() {
            let mut ply = 0;
            for entry in store.log(game).unwrap() {
                let turn = self.turns.get(&(game, ply));
                let came_in_time =
                    turn.is_some_and(|turn| turn.arrives.is_some_and(|at| at <= turn.promised));
                match entry.event {
                    Event::Moved(_) => {
                        self.tally.moves += 1;
                        self.tally.close_calls +=
                            usize::from(came_in_time && entry.at > turn.unwrap().promised);
                        ply += 1;
                    }
                    Event::Vanished { .. } => {
                        assert!(
                            turn.is_some(),
                            "game {game} was forfeit by a player who had no letter"
                        );
                        assert!(
                            !came_in_time,
                            "game {game} was forfeit by a player whose move arrived in time"
                        );
                        self.tally.forfeits += 1;
                    }
                    _ => {}
                }
            }
        }
    }
}

fn simulate(seed: u64) {
    let mut club = TestClub::new();
    NAMES
        .into_iter()
        .for_each(|name| drop(club.say_to_club(name, "set format text\nset notify turn")));
    let cron = club.second_process();
    let (turns, reminded, tally) = Default::default();
    let mut run =
        Simulation { club, random: fastrand::Rng::with_seed(seed), turns, reminded, tally };
    let (mut down_for, mut downtimes) = (0, 0);
    for _ in 0..120 * 24 {
        run.pass_an_hour();
        if down_for == 0 && run.random.u8(..30) == 0 {
            // Most are too short to count as outages, which is the harder case.
            down_for =
                if run.random.u8(..5) == 0 { run.random.u32(7..120) } else { run.random.u32(1..6) };
            downtimes += 1;
        }
        server::remind(&cron).unwrap();
        let letters = if down_for == 0 { run.club.serve() } else { run.club.letters() };
        run.read(letters);
        if down_for == 0 {
            run.keep_four_games_going();
        }
        down_for = down_for.saturating_sub(1);
    }
    run.club.serve();
    run.judge();
    let outages =
        run.club.store.absences(AbsenceKind::Outage, None, Time::default()).unwrap().len();
    let RateLimit { moves, forfeits, reminders, close_calls } = run.tally;
    let seen = format!(
        "{moves} moves, {forfeits} forfeits, {reminders} reminders, {close_calls} close calls, \
         {outages} outages"
    );
    assert!(
        moves > 100
            && forfeits > 2
            && reminders > 30
            && close_calls > 2
            && (3..downtimes).contains(&outages),
        "too tame: {seen}"
    );
}

#[test]
fn in_months_of_play_no_move_that_arrived_in_time_is_forfeit_and_no_reminder_is_doubled() {
    [1, 2].into_iter().for_each(simulate);
}
