//! Mail servers for tests, all on loopback: a private Dovecot, Cyrus and Exim, an SMTP server that
//! fails to order, and a proxy that spoils a link. Also a headless browser.
//!
//! A test that starts Dovecot is marked `#[ignore = "needs Dovecot: run tests/run"]`.
//! [`test_on_each_server`] runs a test against Dovecot and against Cyrus.

mod browser;
mod certificates;
mod client;
mod cyrus;
mod dovecot;
mod exim;
mod imap_server;
mod listener;
mod lmtp;
mod programs;
mod proxy;
mod smtp;

pub use browser::Browser;
pub use client::Client;
pub use cyrus::Cyrus;
pub use dovecot::{Dovecot, Ports};
pub use exim::Exim;
pub use imap_server::{ImapServer, PASSWORD};
pub use programs::unpacked;
pub use proxy::Proxy;
pub use smtp::{Accepted, Act, ScriptedSmtp, Stage};

pub const HOST: &str = "127.0.0.1";

/// Waits until `holds`, and fails the test if that takes absurdly long.
pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let started = std::time::Instant::now();
    while !holds() {
        assert!(started.elapsed().as_secs() < 60, "waited in vain until {what}");
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
}
