//! Whether a move costs more as old mail piles up in the Maildir.

use std::fs;

use crate::club::{Club, MAILDIR, long_game};
use crate::{Report, medians, timed};

const OLD_FILES: u32 = 100_000;
const ROUNDS: usize = 51;

/// The files lie where the mail server left them, and are recorded as read.
fn pile_up(club: &Club) {
    let mut database = rusqlite::Connection::open(club.path("fourpost.db")).unwrap();
    let transaction = database.transaction().unwrap();
    for number in 0..OLD_FILES {
        let name = format!("{}.V801I{number:x}M{number}.bench", 1_700_000_000 + number);
        fs::write(club.path(&format!("inbox/new/{name}")), "Subject: old\r\n\r\n").unwrap();
        transaction.execute("INSERT INTO maildir_files VALUES (?)", [name]).unwrap();
    }
    transaction.commit().unwrap();
}

/// One move to a run of `serve --once`, so that no other move shares the cost of the listing.
pub fn old_files(report: &mut Report) {
    let moves = long_game(ROUNDS);
    let [mut full, mut empty] = [true, false].map(|is_full| {
        let mut club = Club::new(MAILDIR);
        club.start_games(1, &[]);
        club.run(&["serve", "--once"]);
        if is_full {
            pile_up(&club);
        }
        (0..2).for_each(|_| _ = club.run(&["serve", "--once"]));
        club.take_outbox();
        club
    });
    let [beside, alone] = medians(ROUNDS, |ply| {
        [&mut full, &mut empty].map(|club| {
            club.put_in_inbox(1, &moves[ply]);
            let cost = timed(|| _ = club.run(&["serve", "--once"]));
            assert_eq!(club.take_outbox().len(), 4);
            cost
        })
    });
    report.figure(
        "a move beside 100,000 old Maildir files against none",
        beside / alone,
        ..=1.3,
        format!("{beside:.1} ms and {alone:.1} ms"),
    );
}
