//! The IMAP conversation: commands, their replies, and what the server mentions in passing.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::ErrorKind;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::response::Response;
use super::wire::{Heard, Wire};
use crate::config::Account;
use crate::transport::causes::is_throttling;
use crate::transport::error::Server;
use crate::transport::tls::CertificateTrust;
use crate::transport::{Arrival, PostError, Result};

pub struct Session {
    pub server: Server,
    wire: Wire,
    patience: Duration,
    last_tag: u64,
    /// Commands that the server has not yet ended.
    owed: Vec<String>,
    capabilities: Option<String>,
    /// How many mails the open folder holds, once the server has said.
    pub held: Option<u32>,
    /// Whether the open folder has gained mail since this was last cleared.
    pub news: bool,
    /// After a fault, replies can no longer be matched to commands.
    broken: Option<PostError>,
}

/// All that came in answer to some commands.
#[derive(Default)]
pub struct Replies {
    pub data: Vec<Response>,
    /// The server's words, for each command that it refused, and that command's place in the run.
    refusals: Vec<(usize, String)>,
}

impl Replies {
    /// The server's words, if it refused the command at this place in the run.
    pub fn refusal(&self, place: usize) -> Option<&str> {
        self.refusals.iter().find(|(refused, _)| *refused == place).map(|(_, text)| text.as_str())
    }

    pub fn number(&self, name: &str) -> Option<u32> {
        self.data.iter().find_map(|response| response.number(name))
    }

    /// By UID.
    pub fn mails(self) -> BTreeMap<u32, Arrival> {
        let mails = self.data.into_iter().filter_map(|response| match response {
            Response::Mail(uid, mail) => Some((uid, mail)),
            _ => None,
        });
        mails.collect()
    }
}

impl Session {
    pub fn connect(account: &Account) -> Result<Self> {
        let server = Server::new("imap", account);
        Ok(Self {
            wire: Wire::connect(account).map_err(|error| server.io(&error))?,
            server,
            patience: account.timeouts.reply,
            last_tag: 0,
            owed: Vec::new(),
            capabilities: None,
            held: None,
            news: false,
            broken: None,
        })
    }

    pub fn encrypt(&mut self, account: &Account) -> Result<()> {
        self.forget_capabilities();
        let trust =
            CertificateTrust::of(account, &self.server).map_err(|error| self.fail(error))?;
        self.wire.encrypt(account, trust).map_err(|error| self.fail(self.server.io(&error)))
    }

    pub fn offers(&self, capability: &str) -> bool {
        let list = self.capabilities.as_deref().unwrap_or_default();
        list.split(' ').any(|offered| offered.eq_ignore_ascii_case(capability))
    }

    /// They change with TLS and with the login.
    pub fn forget_capabilities(&mut self) {
        self.capabilities = None;
    }

    pub fn learn_capabilities(&mut self) -> Result<()> {
        if self.capabilities.is_none() {
            self.require("CAPABILITY")?;
        }
        Ok(())
    }

    /// Sends the commands together, so that they cost one round trip.
    pub fn run(&mut self, commands: &[impl Display]) -> Result<Replies> {
        self.finish(None)?;
        self.start(commands)?;
        self.finish(None)
    }

    /// Runs a command whose refusal is an error. It must hold no secret.
    pub fn require(&mut self, command: &str) -> Result<Replies> {
        let replies = self.run(&[command])?;
        match replies.refusal(0) {
            Some(text) => Err(self.server.fault(format!("it refused {command}: {text}"))),
            None => Ok(replies),
        }
    }

    /// Runs a command that sends `answer` when it is prompted. Returns the server's words if it refuses.
    pub fn run_prompted(&mut self, command: &str, mut answer: &[u8]) -> Result<Option<String>> {
        self.start(&[command])?;
        while self.is_busy() {
            match self.hear(None)? {
                // A second prompt is XOAUTH2's way to say no, and wants an empty line.
                Some(Response::GoAhead) => {
                    self.write([std::mem::take(&mut answer), b"\r\n"].concat())?
                }
                Some(Response::Done { ok: false, text, .. }) => return Ok(Some(text)),
                _ => {}
            }
        }
        Ok(None)
    }

    pub fn start(&mut self, commands: &[impl Display]) -> Result<()> {
        let mut text = String::new();
        for command in commands {
            self.last_tag += 1;
            let tag = format!("f{}", self.last_tag);
            text += &format!("{tag} {command}\r\n");
            self.owed.push(tag);
        }
        self.write(&text)
    }

    pub fn write(&mut self, bytes: impl AsRef<[u8]>) -> Result<()> {
        self.check()?;
        self.wire.write(bytes.as_ref()).map_err(|error| self.fail(self.server.io(&error)))
    }

    /// Reads until every command has ended. If `stop` is raised first, the next call goes on.
    pub fn finish(&mut self, stop: Option<&AtomicBool>) -> Result<Replies> {
        let mut replies = Replies::default();
        self.gather(&mut replies, stop).map(|()| replies)
    }

    /// As [`Self::finish`], but what came before an error is kept.
    pub fn gather(&mut self, replies: &mut Replies, stop: Option<&AtomicBool>) -> Result<()> {
        let tags = self.owed.clone();
        while self.is_busy() {
            match self.hear(stop)? {
                Some(Response::Done { ok: false, tag, text }) => {
                    let place = tags.iter().position(|owed| *owed == tag);
                    replies.refusals.extend(place.map(|place| (place, text)));
                }
                Some(response) => replies.data.push(response),
                None => break,
            }
        }
        Ok(())
    }

    /// The next response, which is due; `None` only if `stop` is raised.
    pub fn hear(&mut self, stop: Option<&AtomicBool>) -> Result<Option<Response>> {
        let mut last_sign = Instant::now();
        while !stop.is_some_and(|stop| stop.load(Ordering::Relaxed)) {
            match self.read()? {
                Heard::Response(bytes) => return self.note(Response::parse(&bytes)).map(Some),
                Heard::Part => last_sign = Instant::now(),
                Heard::Nothing if last_sign.elapsed() < self.patience => {}
                Heard::Nothing => {
                    return Err(self.fail(self.server.io(&ErrorKind::TimedOut.into())));
                }
            }
        }
        Ok(None)
    }

    /// Listens for a moment, when nothing is due.
    pub fn overhear(&mut self) -> Result<()> {
        if let Heard::Response(bytes) = self.read()? {
            self.note(Response::parse(&bytes))?;
        }
        Ok(())
    }

    pub fn is_busy(&self) -> bool {
        !self.owed.is_empty()
    }

    pub fn is_broken(&self) -> bool {
        self.broken.is_some()
    }

    pub fn check(&self) -> Result<()> {
        self.broken.clone().map_or(Ok(()), Err)
    }

    pub fn fail(&mut self, error: PostError) -> PostError {
        self.broken.get_or_insert(error).clone()
    }

    fn read(&mut self) -> Result<Heard> {
        self.check()?;
        self.wire.read().map_err(|error| self.fail(self.server.io(&error)))
    }

    fn note(&mut self, response: Response) -> Result<Response> {
        if let Some(list) = response.capabilities() {
            self.capabilities = Some(list.to_owned());
        }
        if let Response::Done { ok: false, text, .. } | Response::Warning(text) = &response
            && is_throttling(text)
        {
            return Err(self.fail(self.server.fault(format!("it said: {text}"))));
        }
        match &response {
            Response::Done { tag, .. } => self.owed.retain(|owed| owed != tag),
            // Counted, because some servers repeat an unchanged EXISTS after every command.
            Response::Exists(count) => {
                self.news |= *count > self.held.unwrap_or(0);
                self.held = Some(*count);
            }
            Response::Expunge => self.held = self.held.map(|held| held.saturating_sub(1)),
            Response::Bye(text) => {
                return Err(self.fail(self.server.fault(format!("it hung up: {text}"))));
            }
            _ => {}
        }
        Ok(response)
    }
}

impl Drop for Session {
    /// Providers limit open sessions, and free one sooner when told. Nothing waits for the reply.
    fn drop(&mut self) {
        let _ = self.start(&["LOGOUT"]);
    }
}

/// An IMAP quoted string.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\"").replace(['\r', '\n'], " "))
}
