//! One club's year: ten months of faults, and then calm, in which every game must end.

use std::sync::{Arc, Mutex, MutexGuard};

use fastrand::Rng;

use super::faults::WorldFault;
use super::loss::Loss;
use super::machine::{ClubMachine, KEEP_MAIL_DAYS, RunEnd};
use super::oracle::{Figures, Oracle};
use super::people::People;
use super::provider::SimulatedProvider;
use super::{NAMES, trace};
use crate::admin;
use crate::chess::rules::Seat;
use crate::club::arbiters::rulings;
use crate::club::games::{self, Terms};
use crate::club::secretary::{self, departures};
use crate::club::{CaseChoice, LoadedGame, RulingRequest, Transaction};
use crate::game::{GameUpdate, Lapse, OnTimeout, Ruling};
use crate::ids::GameId;
use crate::store::{LetterFormat, Notify};
use crate::time::{DAY, HOUR, Seconds, Time, later};

/// Monday 1 March 2027, 09:00 UTC.
const BEGINNING: i64 = 1_803_891_600;
const DAYS_OF_FAULTS: Seconds = 305;
const GAMES_AT_ONCE: usize = 2;

pub struct ClubYear {
    random: Rng,
    provider: Arc<Mutex<SimulatedProvider>>,
    machine: ClubMachine,
    people: People,
    oracle: Oracle,
    now: Time,
}

impl ClubYear {
    pub fn new(seed: u64) -> Self {
        let (mut random, now) = (Rng::with_seed(seed), Time::from_timestamp(BEGINNING, 0).unwrap());
        fastrand::seed(seed);
        let folder = tempfile::tempdir().unwrap();
        let provider = SimulatedProvider::new(now, random.fork(), folder.path().join("inbox"));
        let provider = Arc::new(Mutex::new(provider));
        let limit = ["", "", "per_day = 20", "per_hour = 4"][random.usize(..4)];
        trace(|| format!("The limit on sending is {limit:?}."));
        let mut machine = ClubMachine::new(folder, provider.clone(), limit);
        for name in NAMES {
            let (name, address) = (name.to_owned(), format!("{name}@club.test"));
            machine.mailroom().decide(|tx| secretary::add_player(tx, &name, &address)).unwrap();
        }
        for mut player in machine.store().players().unwrap() {
            player.settings.format = LetterFormat::Text;
            player.settings.notify =
                [Notify::All, Notify::Turn, Notify::Turn, Notify::Daily][random.usize(..4)];
            machine.store().update_player(&player).unwrap();
        }
        machine.serve(None);
        machine.back_up();
        Self {
            people: People::new(random.fork()),
            random,
            provider,
            machine,
            oracle: Oracle::default(),
            now,
        }
    }

    fn provider(&self) -> MutexGuard<'_, SimulatedProvider> {
        self.provider.lock().unwrap()
    }

    /// Whether something that happens once in so many days happens in a step.
    fn happens(&mut self, days: u32) -> bool {
        self.random.u32(..days * 5) == 0
    }

    pub fn live(mut self) -> Figures {
        let (calm, end) = (later(self.now, DAYS_OF_FAULTS * DAY), later(self.now, 365 * DAY));
        while self.now < calm {
            self.step(false);
        }
        self.people.leave_for_good(self.now);
        // A substitute can inherit weeks that were given to his seat, and his game then ends late.
        let is_over = |year: &Self| {
            year.now >= later(end, 90 * DAY)
                || year.now >= end && year.machine.store().live_games().unwrap().is_empty()
        };
        while !is_over(&self) {
            self.step(true);
            // With no game left, a run every few days is enough.
            if self.machine.store().live_games().unwrap().is_empty() {
                self.now = later(self.now, 2 * DAY);
            }
        }
        self.oracle.check_the_end(self.machine.store());
        let club = &self.machine.mailroom().club;
        assert_eq!(admin::check(club, |_, _| ()).unwrap().errors, [""; 0]);
        let backlog = club.store.backlog().unwrap();
        assert_eq!((backlog.waiting_mail, backlog.parked_mail), (0, 0), "promise 1: mail is left");
        self.oracle.figures
    }

    fn step(&mut self, is_calm: bool) {
        let passed = self.random.i64(4 * HOUR..6 * HOUR);
        let period = (self.now, later(self.now, passed));
        self.now = period.1;
        let (is_off, is_daemon_dead, is_sound) = {
            let mut provider = self.provider.lock().unwrap();
            self.people.write(self.now, &mut provider, &mut self.oracle);
            let weather = &mut provider.weather;
            self.oracle.deaf.extend(weather.has(WorldFault::MailDiscarded).then_some(period));
            weather.change(&mut self.random, self.now, passed, is_calm);
            let is_misdated = weather.clock_errors().0 != 0;
            self.oracle.misdated.extend(is_misdated.then_some(period));
            let [is_off, is_dead, is_full] =
                [WorldFault::ServerOff, WorldFault::DaemonDead, WorldFault::DiskFull]
                    .map(|fault| weather.has(fault));
            (is_off, is_dead, !(is_dead || is_full || is_misdated))
        };
        if is_off {
            return;
        }
        if is_daemon_dead || self.happens(2) {
            self.run(ClubMachine::cron, is_calm);
        }
        if !is_daemon_dead {
            self.run(ClubMachine::serve, is_calm);
        }
        if is_sound {
            self.act_as_officials(is_calm);
        }
        if !is_calm && self.happens(40) {
            self.lose_the_machine(is_sound);
        }
    }

    fn run(&mut self, work: fn(&mut ClubMachine, Option<u32>) -> RunEnd, is_calm: bool) {
        let killed_after = (!is_calm && self.happens(4)).then(|| self.random.u32(..12));
        if work(&mut self.machine, killed_after) == RunEnd::Killed {
            self.oracle.figures.count("kills");
        }
        self.hand_out_letters();
    }

    fn hand_out_letters(&mut self) {
        self.oracle.follow(&self.machine.mailroom().club.tx(), self.now, 0);
        let taken = std::mem::take(&mut self.provider().taken);
        for (letter, has_arrived) in taken {
            self.oracle.note_letter(&letter, has_arrived, self.now);
            if has_arrived {
                self.oracle.note_question(&letter, self.now);
                self.people.read(&letter, &mut self.oracle, self.now);
            }
        }
    }

    fn act_as_officials(&mut self, is_calm: bool) {
        for case in self.machine.store().cases(false).unwrap() {
            if self.happens(1) {
                self.oracle.figures.count("cases");
                self.rule(case.game, Ruling::Dismiss, CaseChoice::Named(vec![case.id]));
            }
        }
        let live = self.machine.store().live_games().unwrap();
        if is_calm {
            return;
        } else if live.len() < GAMES_AT_ONCE {
            self.start_game();
        } else if self.happens(30) {
            let game = live[self.random.usize(..live.len())];
            let seat = crate::chess::rules::Seat::new(0);
            let ruling =
                if self.random.bool() { Ruling::TakeBack(1) } else { Ruling::Time(seat, DAY) };
            self.rule(game, ruling, CaseChoice::Unsaid);
        }
        if self.happens(25) {
            self.check_that_mail_is_kept();
            self.machine.back_up();
        } else if self.happens(20) {
            self.add_or_erase_a_member();
        }
    }

    fn start_game(&mut self) {
        let mut names = NAMES.map(String::from).to_vec();
        self.random.shuffle(&mut names);
        let (game, on_timeout) = match self.random.u8(..8) {
            0 => ("four-handed", OnTimeout::Partner),
            1 => ("vierschach", OnTimeout::Substitute),
            2 => ("corner", OnTimeout::Forfeit),
            _ => ("chess", OnTimeout::Forfeit),
        };
        let rules = self.machine.mailroom().club.tx().rules(game, &[]).unwrap();
        names.truncate(rules.seat_count());
        let clock = ["2d", "3d", "3d", "4d+2d/6d"][self.random.usize(..4)].parse().ok();
        let grace = Some([0, 0, DAY][self.random.usize(..3)]);
        let terms = Terms { clock, grace, on_timeout: Some(on_timeout), ..Terms::default() };
        trace(|| format!("{} {game} begins: {names:?} {terms:?}", self.now));
        self.machine
            .mailroom()
            .decide(|tx| secretary::start_game(tx, rules, terms, &names))
            .unwrap();
        self.oracle.figures.count("games");
    }

    /// A ruling that does not fit the game is refused, and changes nothing.
    fn rule(&mut self, game: GameId, ruling: Ruling, cases: CaseChoice) {
        let request = RulingRequest {
            game,
            ruling,
            reason: "For good reason.".into(),
            expect_ply: None,
            cases,
        };
        if self.machine.mailroom().decide(|tx| rulings::rule(tx, None, true, &request)).is_ok() {
            self.oracle.figures.count("rulings");
        }
    }

    /// The club's own date on a mail may be off by the mail server's clock.
    fn check_that_mail_is_kept(&self) {
        let sql = "SELECT count(*) FROM mail WHERE arrived_at > ? AND id NOT IN (SELECT mail FROM mail_bodies)";
        let recently = later(self.now, (1 - KEEP_MAIL_DAYS) * DAY);
        let erased: u32 =
            self.machine.store().connection().query_row(sql, [recently], |row| row.get(0)).unwrap();
        assert_eq!(erased, 0, "promise 5: recent mail was erased");
    }

    /// He plays no game, since the oracle knows the players by their numbers.
    fn add_or_erase_a_member(&mut self) {
        self.oracle.figures.count("members added or erased");
        let add_or_erase = |tx: &Transaction| match tx.store.player_named("gus")? {
            Some(_) => departures::forget(tx, "gus").map(drop),
            None => secretary::add_player(tx, "gus", "gus@club.test"),
        };
        self.machine.mailroom().decide(add_or_erase).unwrap();
    }

    /// It goes just after a command, at any commit of a run, or when the run is over.
    fn lose_the_machine(&mut self, is_sound: bool) {
        if is_sound && self.random.bool() {
            self.add_or_erase_a_member();
        }
        let killed_after = self.random.bool().then(|| self.random.u32(..16));
        let has_finished = self.machine.serve(killed_after) == RunEnd::Finished;
        self.hand_out_letters();
        // On a full disk, letters may have gone without the copy. The operator is told of that.
        if self.machine.store().copy_state().unwrap().trouble.is_some() {
            return;
        }
        trace(|| {
            format!("{} the machine is lost (the run had finished: {has_finished})", self.now)
        });
        let loss = Loss::before(&self.machine.mailroom().club, has_finished);
        assert_eq!(self.machine.lose_and_restore(self.random.bool()).doubts, []);
        let club = &self.machine.mailroom().club;
        let last_kept = loss.check(&club.store, self.oracle.letters_told());
        self.oracle.read_the_logs_afresh(&club.tx(), self.now, last_kept);
        self.oracle.figures.count("machines lost");
    }
}

/// Goes on until someone is to move, and then does to his game what only a faulty server would.
fn with_fault(fault: fn(&mut GameUpdate, Seat)) {
    let mut year = ClubYear::new(1);
    for _ in 0..200 {
        year.step(false);
        let tx = &year.machine.mailroom().club.tx();
        for id in tx.store.live_games().unwrap() {
            let mut game = LoadedGame::load(tx, id).unwrap();
            let seat = game.state().to_move().filter(|_| !game.state().is_paused());
            if let Some(seat) = seat.filter(|&seat| game.state().player(seat).is_some()) {
                fault(&mut game.update, seat);
                games::save_quietly(tx, game).unwrap();
                return year.oracle.follow(tx, year.now, 0);
            }
        }
    }
}

#[test]
#[should_panic = "promise 3"]
fn the_oracle_catches_a_move_that_nobody_sent() {
    with_fault(|game, seat| game.play(seat, game.state.board.legal(&game.rules)[0], game.now));
}

#[test]
#[should_panic = "promise 4"]
fn the_oracle_catches_a_time_out_before_the_deadline() {
    with_fault(|game, seat| game.lapse(Lapse::Timeout(seat)));
}
