//! A very large club with a lot to do: reminders that are due, a list of every game, and the whole archive.

use rusqlite::Connection;

use crate::club::{Club, MAILDIR, long_game};
use crate::scale::{PLAYED, club_at, grow_to};
use crate::{Report, medians, timed};

/// Few enough that the smaller club still has reminders to write when the last move has been answered.
const MOVES_A_ROUND: u32 = 20;

fn database(club: &Club) -> Connection {
    Connection::open(club.path("fourpost.db")).unwrap()
}

/// Puts the turn in every tenth game a week back, so that its reminder is due, and empties the queue of letters.
fn make_a_tenth_due(database: &Connection) {
    let sql = format!(
        "UPDATE letters SET status = 'sent' WHERE status = 'waiting';
         UPDATE games SET remind_at = datetime('now', '-1 day') || '+00:00',
             snapshot = json_set(snapshot, '$.turn.began', then_, '$.turn.since', then_, '$.turn.reminded', NULL)
         FROM (SELECT strftime('%FT%TZ', 'now', '-7 days') AS then_) WHERE id > {PLAYED} AND id % 10 = 0;
         PRAGMA wal_checkpoint(TRUNCATE)"
    );
    database.execute_batch(&sql).unwrap();
}

/// Milliseconds a move takes the daemon, while it has reminders to write.
fn cost_among_reminders(club: &mut Club, text: &str) -> f64 {
    let database = database(club);
    make_a_tenth_due(&database);
    let number = |sql: &str| database.query_row(sql, [], |row| row.get::<_, u32>(0)).unwrap();
    let last = number("SELECT max(id) FROM letters");
    let letters = |which: &str| {
        number(&format!("SELECT count(*) FROM letters NOT INDEXED WHERE id > {last} AND {which}"))
    };
    (1..=MOVES_A_ROUND).for_each(|game| club.put_in_inbox(game, text));
    let daemon = club.daemon();
    let cost = timed(|| {
        rig::eventually("every move is answered", || {
            letters(&format!("game <= {PLAYED} AND status = 'sent'")) == 4 * MOVES_A_ROUND
        });
    });
    drop(daemon);
    assert!(letters(&format!("game > {PLAYED}")) > 0, "no reminder was written");
    assert!(
        number("SELECT count(*) FROM games WHERE remind_at < datetime()") > 0,
        "the reminders ran out before the moves were answered"
    );
    club.take_outbox();
    cost / f64::from(MOVES_A_ROUND)
}

/// The clubs have 100,000 and 10,000 games, and `moves` come next in their played games.
pub fn moves_among_reminders(report: &mut Report, mut clubs: [Club; 2], moves: &[String]) {
    let [more, fewer] = medians(moves.len(), |ply| {
        clubs.each_mut().map(|club| cost_among_reminders(club, &moves[ply]))
    });
    report.figure(
        "a move at 100,000 games, a tenth of them with a reminder due, against 10,000",
        more / fewer,
        ..=1.3,
        format!("{more:.1} ms and {fewer:.1} ms"),
    );
}

/// The peak memory of commands that go through every game. All are published, and every player is rated.
pub fn memory(report: &mut Report) {
    let club = club_at(4, &long_game(4));
    grow_to(&club, 100_000);
    club.configure(&format!("publish_games_in_play = true\n{MAILDIR}"));
    let rate = "INSERT INTO ratings SELECT 'four-handed', id, 1300 + id % 400, 1 FROM players";
    database(&club).execute_batch(rate).unwrap();
    for (what, words) in [
        ("`game list`", "game list"),
        ("`game list --json`", "game list --json"),
        ("the first `publish`", "publish site"),
        ("a `publish` with nothing new", "publish site"),
    ] {
        let [kibibytes, seconds] = club.by_gnu_time("%M %e", words)[..] else { unreachable!() };
        report.figure(
            &format!("MiB for {what} at 100,000 games"),
            kibibytes / 1024.0,
            ..64.0,
            format!("it took {seconds:.0} s"),
        );
    }
    assert!(club.path("site/games/100000.html").exists());
}
