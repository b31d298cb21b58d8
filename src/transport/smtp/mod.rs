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
use super::{Courier, PostError, SendError};
use crate::config::Account;
use crate::text::address::with_ascii_domain;

/// Exim leaves any more for its next queue run, and after ten refusals Postfix delays each reply. A login costs as much as
/// several letters, so those that another server has plainly accepted are not counted.
const LETTERS_PER_CONNECTION: u32 = 10;

/// Closing down (421), a limit on connections (432), and trouble with the login. A new connection
/// may do better, and no letter fails by one of these.
const SESSION_CODES: [u16; 6] = [421, 432, 530, 534, 535, 538];

/// Logs in and leaves.
pub fn check_smtp(account: &Account) -> Result<(), PostError> {
    connect::open(account, &Server::new("smtp", account)).map(leave)
}

/// Asks whether a letter to `to` would be taken, and sends none.
pub fn check_relay(account: &Account, from: &str, to: &str) -> Result<(), PostError> {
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
    /// How many count against that connection.
    letters: u32,
}

struct Outbound<'a> {
    from: &'a str,
    to: &'a str,
    raw: &'a [u8],
}

/// A letter that did not go.
struct Failure {
    error: SendError,
    /// Whether the server is still listening for commands.
    in_step: bool,
    /// Whether a new connection might do better, at no risk of a duplicate.
    worth_redialling: bool,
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
                Err(failure) if failure.worth_redialling => {}
                result => return result.map_err(|failure| failure.error),
            }
        }
        self.letters = 0;
        let connection = connect::open(&self.account, &self.server).map_err(SendError::Down)?;
        self.attempt(connection, &letter, self.account.timeouts.reply).map_err(|it| it.error)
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
        let is_good = result.as_ref().err().is_none_or(|failure| {
            failure.in_step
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
            let error = SendError::Down(
                self.server.fault(format!("it answered DATA with {}", invitation.code())),
            );
            return Err(Failure { error, in_step: false, worth_redialling: true });
        }
        let _ = connection.set_timeout(Some(self.account.timeouts.accept));
        let receipt = connection.message(letter.raw).map_err(at(Stage::Body))?;
        if u16::from(receipt.code()) >= 300 {
            let error = SendError::Unknown(
                self.server
                    .fault(format!("it answered the letter with {}", receipt.code()))
                    .to_string(),
            );
            return Err(Failure { error, in_step: false, worth_redialling: false });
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
                return Err(Failure { error, in_step: true, worth_redialling: false });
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
        let fault = self
            .server
            .fault(format!("it refused {what}: {}", reply_of(error).unwrap_or_default()));
        let text = fault.to_string();
        if stage == Stage::Sender || SESSION_CODES.contains(&code) {
            let error = if stage == Stage::Sender {
                SendError::Down(fault)
            } else {
                SendError::Later(text)
            };
            // An old connection may have timed out, outlived its token or carried its fill.
            let worth_redialling = stage != Stage::Body;
            return Failure { error, in_step: false, worth_redialling };
        }
        let blame = if error.is_permanent() { SendError::Never } else { SendError::Later };
        Failure { error: blame(text), in_step: true, worth_redialling: false }
    }

    /// No reply came that could be read.
    fn judge_silence(&self, stage: Stage, error: &Error) -> Failure {
        let fault = connect::explain(error, &self.server);
        let cause = error.source().and_then(|source| source.downcast_ref::<io::Error>());
        let is_slow = cause
            .is_some_and(|it| matches!(it.kind(), ErrorKind::TimedOut | ErrorKind::WouldBlock));
        // What happens at one recipient must not stop the queue.
        let (error, worth_redialling) = match stage {
            Stage::Body => {
                (SendError::Unknown(format!("{fault}, after the letter was handed over")), false)
            }
            Stage::Recipient if is_slow => {
                (SendError::Slow(format!("{fault} for the recipient")), false)
            }
            Stage::Recipient => (SendError::Later(fault.to_string()), true),
            Stage::Sender | Stage::Data => (SendError::Down(fault), true),
        };
        Failure { error, worth_redialling, in_step: false }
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
    Some(format!(
        "{} {}",
        error.status()?,
        error.source().map(ToString::to_string).unwrap_or_default()
    ))
}

fn fits_envelope(address: &str) -> bool {
    address.contains('@') && !address.contains(|c: char| c.is_control() || c == '<' || c == '>')
}
