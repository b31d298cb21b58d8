mod imap_faults;
mod imap_reading;
mod logins;
mod maildir;
mod smtp;

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use chrono::Utc;
use rig::{Dovecot, HOST, ImapServer};

use super::*;
use crate::config::{Account, Auth, ImapSettings, Secret, Security, Timeouts};

const CLUB: &str = "games@club.test";
/// Longer than any test may take: a wait that returns at all has been woken.
const FOR_EVER: Duration = Duration::from_secs(3600);
/// For tests that wait out a silence.
const BRIEF: Duration = Duration::from_millis(1500);
static NO_STOP: AtomicBool = AtomicBool::new(false);

/// Plain text and no login.
fn account(port: u16) -> Account {
    Account {
        host: HOST.to_owned(),
        port,
        security: Security::None,
        user: CLUB.to_owned(),
        secret: None,
        auth: Auth::Password,
        ca_file: None,
        timeouts: Timeouts { idle: FOR_EVER, ..Timeouts::default() },
    }
}

fn login(server: &dyn ImapServer, port: u16, security: Security) -> Account {
    let secret = Some(Secret::File(server.password_file()));
    Account { security, secret, ca_file: Some(server.ca_file()), ..account(port) }
}

fn reading(account: Account) -> ImapSettings {
    ImapSettings { account, junk: true, also_read: Vec::new(), move_to: None }
}

/// For IMAP in plain text, at Dovecot's own port or a proxy's.
fn settings(server: &dyn ImapServer, port: u16) -> ImapSettings {
    reading(login(server, port, Security::None))
}

fn connect(server: &dyn ImapServer) -> Imap {
    Imap::connect(&reading(login(server, server.imaps_port(), Security::Tls))).unwrap()
}

fn mail(words: &str) -> Vec<u8> {
    format!("From: ann@club.test\r\nSubject: move\r\n\r\n{words}\r\n").into_bytes()
}

fn post(server: &dyn ImapServer, all: &[&str]) {
    all.iter().for_each(|words| server.post(CLUB, &mail(words)));
}

/// The last line of each mail.
fn words(mails: &[Arrival]) -> Vec<String> {
    let last_line = |raw| String::from_utf8_lossy(raw).lines().last().unwrap().to_owned();
    mails.iter().map(|mail| last_line(&mail.raw)).collect()
}

/// Fetches until nothing more is waiting.
fn drain(imap: &mut Imap, folder: &str, mut cursor: Option<Cursor>) -> (Vec<String>, Cursor) {
    let mut all = Vec::new();
    loop {
        let batch = imap.fetch(folder, cursor, Utc::now()).unwrap();
        all.extend(words(&batch.mails));
        cursor = Some(batch.cursor);
        if batch.complete {
            return (all, batch.cursor);
        }
    }
}
