//! The real binary against real mail servers on loopback, through every fault that it promises to survive.

// A test that cannot be set up should panic.
#![allow(clippy::unwrap_used, clippy::expect_used)]

mod allowance;
mod blame;
mod club;
mod letter;
mod process;

mod copy;
mod crashes;
mod cyrus;
mod daemon;
mod doctor;
mod imap;
mod operator;
mod package;
mod postfix;
mod providers;
mod restore;
mod smtp;
