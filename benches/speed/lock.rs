//! How long a move keeps every other writer out of the database. It is watched from outside, so that any release can
//! be measured.

use std::fs::File;
use std::path::Path;
use std::time::{Duration, Instant};

use rustix::process::{Flock, FlockType, fcntl_getlk};

use crate::club::{Club, MAILDIR, long_game};
use crate::{Report, medians};

const GAMES: u32 = 50;
const FIRST_PLY: usize = 60;
const ROUNDS: usize = 7;
/// The byte of the -shm file that SQLite locks while it writes: see sqlite.org/walformat.html.
const WRITE_LOCK_BYTE: u64 = 120;
/// Sleeping leaves the processor to the server. A batch still gives thousands of samples.
const BETWEEN_SAMPLES: Duration = Duration::from_micros(50);

/// Asks without taking the lock. The file is opened each time, since it comes and goes with the server.
fn is_locked(shm: &Path) -> bool {
    let lock = Flock { start: WRITE_LOCK_BYTE, length: 1, ..FlockType::WriteLock.into() };
    File::open(shm).is_ok_and(|file| fcntl_getlk(file, &lock).unwrap().is_some())
}

/// In milliseconds, each time that the lock was held while `work` ran.
pub fn holds(club: &Club, work: impl FnOnce() + Send) -> Vec<f64> {
    let (shm, mut holds) = (club.path("fourpost.db-shm"), vec![0.0]);
    std::thread::scope(|scope| {
        let (worker, mut last) = (scope.spawn(work), Instant::now());
        while !worker.is_finished() {
            std::thread::sleep(BETWEEN_SAMPLES);
            let passed =
                std::mem::replace(&mut last, Instant::now()).elapsed().as_secs_f64() * 1000.0;
            match (holds.last_mut(), is_locked(&shm)) {
                (Some(hold), true) => *hold += passed,
                (Some(0.0), false) => {}
                _ => holds.push(0.0),
            }
        }
    });
    holds
}

/// Milliseconds a move, over every transaction from storing the mail to noting that its four letters have gone.
fn time_locked(club: &mut Club, text: &str) -> f64 {
    (1..=GAMES).for_each(|game| club.put_in_inbox(game, text));
    let held: f64 = holds(club, || _ = club.run(&["serve", "--once"])).iter().sum();
    assert_eq!(club.take_outbox().len(), 4 * GAMES as usize);
    assert!(held > 0.0, "the lock was never seen held");
    held / f64::from(GAMES)
}

pub fn held_by_a_move(report: &mut Report) {
    let moves = long_game(FIRST_PLY + ROUNDS);
    let with_games = |mut club: Club| {
        club.start_games(GAMES, &moves[..FIRST_PLY]);
        club.run(&["serve", "--once"]);
        club.take_outbox();
        club
    };
    let mut ours = with_games(Club::new(MAILDIR));
    let mut earlier =
        crate::earlier_release().map(|binary| with_games(Club::run_by(binary, MAILDIR)));
    let [now, before] = medians(ROUNDS, |ply| {
        [Some(&mut ours), earlier.as_mut()]
            .map(|club| club.map_or(0.0, |it| time_locked(it, &moves[FIRST_PLY + ply])))
    });
    report.against_earlier("ms of the write lock for a move", now, earlier.map(|_| before), 0.5);
}
