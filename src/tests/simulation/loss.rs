//! The oracle for the sixth promise: whatever anyone has been told survives the loss of the machine.

use std::collections::BTreeSet;

use crate::club::Club;
use crate::store::Store;
use crate::tests::copy::{everything, everything_copied};

/// These may lag in the copy, since they change with every run and every probe.
const ROUTINE: &str = "marks clock_jumps imap_cursors maildir_files back_offs mail mail_bodies \
                       letters letter_bodies letter_texts";
/// A restore adds to these, since it gives time back and writes to the operator.
const TOUCHED: &str = "games events absences tallies";

/// The database as it was when the machine went.
pub struct Loss {
    rows: BTreeSet<String>,
    /// The server had finished its work, so all of it must come back.
    is_settled: bool,
}

fn rows_of(rows: &BTreeSet<String>, is_wanted: impl Fn(&str) -> bool) -> BTreeSet<&String> {
    rows.iter().filter(|row| is_wanted(row.split('|').next().unwrap())).collect()
}

fn is_among(tables: &str, table: &str) -> bool {
    tables.split(' ').any(|it| it == table)
}

impl Loss {
    pub fn before(club: &Club, is_settled: bool) -> Self {
        let rows = everything(&club.store);
        if is_settled {
            let copied = everything_copied(&club.config);
            let [ours, copied] =
                [&rows, &copied].map(|it| rows_of(it, |it| !is_among(ROUTINE, it)));
            assert_eq!(
                ours.symmetric_difference(&copied).next(),
                None,
                "promise 6: the copy differs"
            );
        }
        Self { rows, is_settled }
    }

    /// `told` has the Message-ID of each letter that went. Returns the last event that has come back.
    pub fn check<'a>(&self, restored: &Store, told: impl Iterator<Item = &'a String>) -> i64 {
        let back = everything(restored);
        let id = |row: &&String| -> i64 { row.split(['(', ')']).nth(1).unwrap().parse().unwrap() };
        let events = rows_of(&self.rows, |table| table == "events");
        let first_lost = events.iter().filter(|&&row| !back.contains(row)).map(id).min();
        let last_kept = first_lost.map_or(events.len() as i64, |lost| lost - 1);
        let sql = "SELECT after_event FROM letters WHERE message_id = ?";
        for letter in told {
            let after = restored.connection().query_row(sql, [letter], |row| row.get::<_, i64>(0));
            assert!(after.is_ok_and(|it| it <= last_kept), "promise 6: what {letter} told is lost");
        }
        if self.is_settled {
            let is_fixed = |table: &str| !is_among(ROUTINE, table) && !is_among(TOUCHED, table);
            let [then, now] = [&self.rows, &back].map(|rows| rows_of(rows, is_fixed));
            assert_eq!(then.symmetric_difference(&now).next(), None, "promise 6: the club differs");
            assert_eq!(first_lost, None, "promise 6: an event is lost");
        }
        last_kept
    }
}
