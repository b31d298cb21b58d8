//! Whether a move costs more as the game or the club grows.

use std::fs;
use std::time::Duration;

use crate::club::{Club, MAILDIR, long_game};
use crate::{Report, medians, timed};

/// The games in which moves are made.
pub const PLAYED: u32 = 50;
const ROUNDS: usize = 7;

pub fn club_at(ply: usize, moves: &[String]) -> Club {
    let mut club = Club::new(MAILDIR);
    club.start_games(PLAYED, &moves[..ply]);
    club.run(&["serve", "--once"]);
    club.take_outbox();
    club
}

/// Milliseconds a move, from the mailbox to four letters with pictures.
pub fn cost_of_a_move(club: &mut Club, text: &str) -> f64 {
    (1..=PLAYED).for_each(|game| club.put_in_inbox(game, text));
    let cost = timed(|| _ = club.run(&["serve", "--once"]));
    assert_eq!(club.take_outbox().len(), 4 * PLAYED as usize);
    cost / f64::from(PLAYED)
}

pub fn long_games(report: &mut Report) {
    let moves = long_game(400 + ROUNDS);
    let (mut short, mut long) = (club_at(10, &moves), club_at(400, &moves));
    let [long, short] = medians(ROUNDS, |ply| {
        [cost_of_a_move(&mut long, &moves[400 + ply]), cost_of_a_move(&mut short, &moves[10 + ply])]
    });
    report.figure(
        "a move at ply 400 against ply 10",
        long / short,
        ..=1.5,
        format!("{long:.1} ms and {short:.1} ms"),
    );
}

/// Fills the club with copies of game 1's rows, a player for each game, and a sent letter and a handled mail for each
/// event. Playing them all by mail would take hours.
pub fn grow_to(club: &Club, games: u32) {
    let player =
        |of_game_1: &str| format!("{PLAYED} + 1 + (n + {of_game_1}) % ({games} - {PLAYED})");
    let reseated: String = (0..4)
        .flat_map(|seat| {
            ["holder", "starter"].map(|role| format!("'$.chairs[{seat}].{role}.player'"))
        })
        .map(|path| format!(", {path}, {}", player(&format!("(snapshot ->> {path})"))))
        .collect();
    let seated = player("player");
    let sql = format!(
        "BEGIN;
         CREATE TEMP TABLE copies AS
             WITH RECURSIVE numbers (n) AS (SELECT {PLAYED} + 1 UNION ALL SELECT n + 1 FROM \
         numbers WHERE n < {games})
             SELECT n FROM numbers;
         INSERT INTO players (id, uid, name, folded_name, standing, joined_at)
             SELECT n, n, 'p' || n, 'p' || n, 'active', joined_at FROM copies, players WHERE id = \
         1;
         INSERT INTO addresses SELECT 'p' || n || '@club.test', n, true, NULL FROM copies;
         INSERT INTO games SELECT n, n, variant, status, event_count, remind_at, lapse_at, \
         ended_at, computer_due,
             has_free_seat, plans, json_set(snapshot{reseated}) FROM copies, games WHERE id = 1;
         INSERT INTO seats SELECT n, {seated}, true FROM \
         copies, seats WHERE game = 1;
         INSERT INTO events (game, seq, at, event) SELECT n, seq, at, event FROM copies CROSS JOIN \
         events WHERE game = 1;
         INSERT INTO letters (recipient, game, message_id, subject, status, queued_at, sent_at)
             SELECT 'p' || game || '@club.test', game, 'fp' || lower(hex(randomblob(21))) || \
         '.1@club.test', 'Your move',
                    'sent', at, at FROM events WHERE game > {PLAYED};
         INSERT INTO mail (digest, arrived_at, status, game)
             SELECT randomblob(32), at, 'handled', game FROM events WHERE game > {PLAYED};
         COMMIT;"
    );
    let database = rusqlite::Connection::open(club.path("fourpost.db")).unwrap();
    database.execute_batch(&format!("PRAGMA cache_size = -500000; {sql}")).unwrap();
    // The copy catches up here, and not in the first move that is timed.
    club.run(&["serve", "--once"]);
}

/// The most that the daemon has had resident, in MiB, after a move in each played game.
fn peak_memory(club: &mut Club, text: &str) -> f64 {
    let daemon = club.daemon();
    (1..=PLAYED).for_each(|game| club.put_in_inbox(game, text));
    rig::eventually("the letters have gone", || {
        fs::read_dir(club.path("outbox/new")).unwrap().count() == 4 * PLAYED as usize
    });
    std::thread::sleep(Duration::from_secs(3));
    let status = fs::read_to_string(format!("/proc/{}/status", daemon.0.id())).unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    line.trim().trim_end_matches(" kB").parse::<f64>().unwrap() / 1024.0
}

pub fn many_games(report: &mut Report) {
    let moves = long_game(4 + ROUNDS + 1 + ROUNDS);
    let [mut large, mut small] = [100_000, 10_000].map(|games| {
        let club = club_at(4, &moves);
        grow_to(&club, games);
        club
    });
    let [more, fewer] = medians(ROUNDS, |ply| {
        [&mut large, &mut small].map(|club| cost_of_a_move(club, &moves[4 + ply]))
    });
    report.figure(
        "a move at 100,000 games against 10,000",
        more / fewer,
        ..=1.3,
        format!("{more:.1} ms and {fewer:.1} ms"),
    );
    let [more, fewer] =
        medians(51, |_| [&large, &small].map(|club| timed(|| _ = club.run(&["remind"]))));
    report.figure(
        "`remind` at 100,000 games against 10,000",
        more / fewer,
        ..=1.3,
        format!("{more:.1} ms and {fewer:.1} ms"),
    );
    let size = fs::metadata(large.path("fourpost.db")).unwrap().len() >> 20;
    report.figure(
        "the daemon's MiB at 100,000 games",
        peak_memory(&mut large, &moves[4 + ROUNDS]),
        ..40.0,
        format!("the database is {size} MiB"),
    );
    large.take_outbox();
    cost_of_a_move(&mut small, &moves[4 + ROUNDS]);
    crate::large::moves_among_reminders(report, [large, small], &moves[4 + ROUNDS + 1..]);
}
