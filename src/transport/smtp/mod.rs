//! Sending letters by SMTP, over one kept connection.
//!
//! lettre's connection is driven a command at a time, because its own `send` hangs up at every
//! refusal and does not tell at which stage it failed.

mod connect;

use std::error::Error as _;
use std::io::{self, ErrorKind};
use std::time::Duration;

use lettre::transport::smtp::Error;
use lettre::transport::smtp::client::SmtpConnection;
use lettre::transport::smtp::extension::Extension;
use lettre::transport::smtp::response::Response;

use super::error::Server;
use super::{Courier, Result, SendError};
use crate::config::Account;
use crate::text::address::with_ascii_domain;

/// Exim leaves any more for its next queue run, and after ten refusals Postfix delays each reply. A login costs as much as
/// several letters, so those that another server has plainly accepted are not counted.
const LETTERS_PER_CONNECTION: u32 = 10;

/// Closing down (421), a limit on connections (432), and trouble with the login. A new connection
/// may do better, and no letter fails by one of these.
const SESSION_CODES: [u16; 6] = [421, 432, 530, 534, 535, 538];

/// Logs in and leaves.
pub fn check_smtp(account: &Account) -> Result<()> {
    connect::open(account, &Server::new("smtp", account)).map(leave)
}

/// Asks whether a letter to `to` would be taken, and sends none.
pub fn check_relay(account: &Account, from: &str, to: &str) -> Result<()> {
    let (server, to) = (Server::new("smtp", account), with_ascii_domain(to));
    let mut connection = connect::open(account, &server)?;
    let asked = connection
        .command(format!("MAIL FROM:<{from}>\r\n"))
        .and_then(|_| connection.command(format!("RCPT TO:<{to}>\r\n")));
    leave(connection);
    asked.map(drop).map_err(|error| connect::explain(&error, &server))
}

pub struct Smtp {
    account: Account,
    server: Server,
    kept: Option<SmtpConnection>,
    /// How many of that connection's letters count towards [`LETTERS_PER_CONNECTION`].
    letters: u32,
}

struct Outbound<'a> {
    from: &'a str,
    to: &'a str,
    raw: &'a [u8],
}

/// Why a letter did not go, and what that leaves of the connection.
type Failure = (SendError, Aftermath);

#[derive(PartialEq)]
enum Aftermath {
    /// The server is still listening for commands.
    InStep,
    /// A new connection might do better, at no risk of a duplicate.
    Redial,
    /// The connection is of no more use, and the letter must not be tried again at once.
    GiveUp,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Sender,
    Recipient,
    Data,
    Body,
}

impl Courier for Smtp {
    fn send(&mut self, from: &str, to: &str, raw: &[u8]) -> Result<(), SendError> {
        let to = &with_ascii_domain(to);
        if !fits_envelope(to) {
            return Err(SendError::Never(format!("{to:?} is not a mail address")));
        }
        if !from.is_empty() && !fits_envelope(from) {
            let cause = format!("the sender {from:?} is not a mail address");
            return Err(SendError::Down(self.server.fault(cause)));
        }
        let letter = Outbound { from, to, raw };
        if let Some(connection) = self.kept.take() {
            match self.attempt(connection, &letter, self.account.timeouts.kept) {
                Err((_, Aftermath::Redial)) => {}
                result => return result.map_err(|(error, _)| error),
            }
        }
        self.letters = 0;
        let connection = connect::open(&self.account, &self.server).map_err(SendError::Down)?;
        self.attempt(connection, &letter, self.account.timeouts.reply).map_err(|(error, _)| error)
    }
}

impl Smtp {
    pub fn new(account: Account) -> Self {
        Self { server: Server::new("smtp", &account), account, kept: None, letters: 0 }
    }

    /// Keeps the connection if it is still good.
    fn attempt(
        &mut self,
        mut connection: SmtpConnection,
        letter: &Outbound<'_>,
        first_patience: Duration,
    ) -> Result<(), Failure> {
        let result = self.converse(&mut connection, letter, first_patience);
        self.letters += u32::from(!result.as_ref().is_ok_and(rules_out_exim));
        let is_good = result.as_ref().err().is_none_or(|(_, aftermath)| {
            *aftermath == Aftermath::InStep
                && connection.set_timeout(Some(self.account.timeouts.kept)).is_ok()
                && connection.command("RSET\r\n").is_ok()
        });
        match is_good {
            true if self.letters < LETTERS_PER_CONNECTION => self.kept = Some(connection),
            true => leave(connection),
            false => {}
        }
        result.map(drop)
    }

    fn converse(
        &self,
        connection: &mut SmtpConnection,
        letter: &Outbound<'_>,
        first_patience: Duration,
    ) -> Result<Response, Failure> {
        let options = self.options(connection, letter)?;
        let at = |stage| move |error: Error| self.judge(stage, &error);
        // Setting a time-out fails only on a dead socket, which the next command reports.
        let _ = connection.set_timeout(Some(first_patience));
        connection
            .command(format!("MAIL FROM:<{}>{options}\r\n", letter.from))
            .map_err(at(Stage::Sender))?;
        let _ = connection.set_timeout(Some(self.account.timeouts.recipient));
        connection.command(format!("RCPT TO:<{}>\r\n", letter.to)).map_err(at(Stage::Recipient))?;
        let _ = connection.set_timeout(Some(self.account.timeouts.reply));
        let invitation = connection.command("DATA\r\n").map_err(at(Stage::Data))?;
        if !invitation.has_code(354) {
            let fault = self.server.fault(format!("it answered DATA with {}", invitation.code()));
            return Err((SendError::Down(fault), Aftermath::Redial));
        }
        let _ = connection.set_timeout(Some(self.account.timeouts.accept));
        let receipt = connection.message(letter.raw).map_err(at(Stage::Body))?;
        if u16::from(receipt.code()) >= 300 {
            let fault =
                self.server.fault(format!("it answered the letter with {}", receipt.code()));
            return Err((SendError::Unknown(fault.to_string()), Aftermath::GiveUp));
        }
        Ok(receipt)
    }

    fn options(
        &self,
        connection: &SmtpConnection,
        letter: &Outbound<'_>,
    ) -> Result<String, Failure> {
        let offers = |extension| connection.server_info().supports_feature(extension);
        let mut options = String::new();
        if !letter.raw.is_ascii() && offers(Extension::EightBitMime) {
            options += " BODY=8BITMIME";
        }
        if let Some(address) = [letter.from, letter.to].into_iter().find(|it| !it.is_ascii()) {
            if !offers(Extension::SmtpUtfEight) {
                let fault =
                    self.server.fault(format!("it takes only ASCII addresses, not {address}"));
                let error = if letter.from.is_ascii() {
                    SendError::Never(fault.to_string())
                } else {
                    SendError::Down(fault)
                };
                return Err((error, Aftermath::InStep));
            }
            options += " SMTPUTF8";
        }
        Ok(options)
    }

    /// The words of a refusal are only passed on. Whose fault it is shows in what happens to other letters.
    fn judge(&self, stage: Stage, error: &Error) -> Failure {
        let Some(code) = error.status().map(u16::from) else {
            return self.judge_silence(stage, error);
        };
        let what = match stage {
            Stage::Sender => "the sender",
            Stage::Recipient => "the recipient",
            Stage::Data | Stage::Body => "the letter",
        };
        let reply = reply_of(error).unwrap_or_default();
        let fault = self.server.fault(format!("it refused {what}: {reply}"));
        let (text, ends_session) = (fault.to_string(), SESSION_CODES.contains(&code));
        // An old connection may have timed out, outlived its token or carried its fill.
        match stage {
            Stage::Sender => (SendError::Down(fault), Aftermath::Redial),
            Stage::Body if ends_session => (SendError::Later(text), Aftermath::GiveUp),
            _ if ends_session => (SendError::Later(text), Aftermath::Redial),
            _ if error.is_permanent() => (SendError::Never(text), Aftermath::InStep),
            _ => (SendError::Later(text), Aftermath::InStep),
        }
    }

    /// No reply came that could be read.
    fn judge_silence(&self, stage: Stage, error: &Error) -> Failure {
        let fault = connect::explain(error, &self.server);
        let cause = error.source().and_then(|source| source.downcast_ref::<io::Error>());
        let is_slow = cause
            .is_some_and(|it| matches!(it.kind(), ErrorKind::TimedOut | ErrorKind::WouldBlock));
        // What happens at one recipient must not stop the queue.
        match stage {
            Stage::Body => {
                let why = format!("{fault}, after the letter was handed over");
                (SendError::Unknown(why), Aftermath::GiveUp)
            }
            Stage::Recipient if is_slow => {
                (SendError::Slow(format!("{fault} for the recipient")), Aftermath::GiveUp)
            }
            Stage::Recipient => (SendError::Later(fault.to_string()), Aftermath::Redial),
            Stage::Sender | Stage::Data => (SendError::Down(fault), Aftermath::Redial),
        }
    }
}

impl Drop for Smtp {
    fn drop(&mut self) {
        if let Some(connection) = self.kept.take() {
            leave(connection);
        }
    }
}

/// Exim accepts a letter with "250 OK id=...", and a proxy in front of it only adds an enhanced status code.
fn rules_out_exim(receipt: &Response) -> bool {
    receipt.first_line().is_some_and(|text| text.starts_with("2.") && !text.contains("id="))
}

/// Says goodbye, without waiting long for a link that may be dead.
fn leave(mut connection: SmtpConnection) {
    if connection.set_timeout(Some(Duration::from_millis(100))).is_ok() {
        connection.abort();
    }
}

/// The code and words of a 4xx or 5xx reply. None for any other error.
fn reply_of(error: &Error) -> Option<String> {
    let words = error.source().map(ToString::to_string).unwrap_or_default();
    Some(format!("{} {words}", error.status()?))
}

fn fits_envelope(address: &str) -> bool {
    address.contains('@') && !address.contains(|c: char| c.is_control() || c == '<' || c == '>')
}
