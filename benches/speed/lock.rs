//! How long a move keeps every other writer out of the database. It is watched from outside, so that any release can
//! be measured.

use std::fs::File;
use std::path::Path;
use std::time::{Duration, Instant};

use rustix::process::{Flock, FlockType, fcntl_getlk};

use crate::club::{Club, MAILDIR, long_game};
use crate::{Report, medians};

const GAMES: u32 = 50;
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

/// Milliseconds a move, over every transaction from storing the mail to noting that its four letters have gone.
fn time_locked(club: &mut Club, text: &str) -> f64 {
    (1..=GAMES).for_each(|game| club.put_in_inbox(game, text));
    let (shm, mut held) = (club.path("fourpost.db-shm"), Duration::ZERO);
    std::thread::scope(|scope| {
        let server = scope.spawn(|| club.run(&["serve", "--once"]));
        let mut last = Instant::now();
        while !server.is_finished() {
            std::thread::sleep(BETWEEN_SAMPLES);
            let now = Instant::now();
            if is_locked(&shm) {
                held += now - last;
            }
            last = now;
        }
    });
    assert_eq!(club.take_outbox(), 4 * GAMES as usize);
    assert!(!held.is_zero(), "the lock was never seen held");
    held.as_secs_f64() * 1000.0 / f64::from(GAMES)
}

fn with_games(mut club: Club) -> Club {
    club.start_games(GAMES, &[]);
    club.run(&["serve", "--once"]);
    club.take_outbox();
    club
}

pub fn held_by_a_move(report: &mut Report) {
    let (moves, mut ours) = (long_game(ROUNDS), with_games(Club::new(MAILDIR)));
    let Some(binary) = std::env::var_os("FOURPOST_BEFORE") else {
        let [now] = medians(ROUNDS, |ply| [time_locked(&mut ours, &moves[ply])]);
        println!("a move holds the write lock: {now:.2} ms; set FOURPOST_BEFORE to compare");
        return;
    };
    assert!(Path::new(&binary).is_file(), "FOURPOST_BEFORE is {binary:?}, which is not a file");
    let mut earlier = with_games(Club::run_by(binary.into(), MAILDIR));
    let [now, before] =
        medians(ROUNDS, |ply| [&mut ours, &mut earlier].map(|club| time_locked(club, &moves[ply])));
    report.figure(
        "a move's hold on the write lock, against the earlier release",
        now / before,
        ..=0.333,
        format!("{now:.2} ms and {before:.2} ms"),
    );
}
