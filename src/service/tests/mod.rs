//! Named people pass real MIME to a real club, on Maildir and SQLite, while the test sets the time.

mod club;

pub use club::{FOUR, Letter, TestClub, readers, to};
