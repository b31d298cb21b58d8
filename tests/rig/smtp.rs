//! An SMTP server that accepts everything, except where a test has scripted a fault.
//! It speaks plain text and takes any login, or none.

use std::collections::HashMap;
use std::io::{self, BufRead, BufReader, Write};
use std::net::TcpStream;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use super::listener::Listener;
use super::lmtp::Lmtp;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Greeting,
    Hello,
    Auth,
    Mail,
    Recipient,
    Data,
    /// After the letter's final dot.
    Body,
    Reset,
}

/// What the server does in place of its usual reply.
#[derive(Clone, Debug)]
pub enum Act {
    /// Says this line.
    Reply(Vec<u8>),
    /// Closes the connection. At [`Stage::Body`], the letter has been accepted.
    HangUp,
    /// Never speaks again. At [`Stage::Body`], the letter has been accepted.
    Silence,
}

impl Act {
    pub fn reply(line: &str) -> Self {
        Self::Reply(line.into())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Accepted {
    pub from: String,
    pub to: String,
    pub raw: Vec<u8>,
}

#[derive(Default)]
struct Script {
    /// Each with whether it stays after use.
    faults: Vec<(Stage, Act, bool)>,
    refused: HashMap<String, String>,
    accepted: Vec<Accepted>,
}

pub struct ScriptedSmtp {
    listener: Listener,
    script: Arc<Mutex<Script>>,
}

impl ScriptedSmtp {
    pub fn start() -> Self {
        Self::delivering_to(None)
    }

    /// With an LMTP socket, what is accepted is also delivered there.
    pub(super) fn delivering_to(socket: Option<PathBuf>) -> Self {
        let script = Arc::<Mutex<Script>>::default();
        let shared = script.clone();
        let listener = Listener::start(move |stream, _| {
            let stream = BufReader::new(stream);
            let _ = Talk { stream, script: &shared, socket: socket.as_ref(), lmtp: None }.run();
        });
        Self { listener, script }
    }

    pub fn port(&self) -> u16 {
        self.listener.port
    }

    /// Does this the next time that a client reaches the stage.
    pub fn once(&self, stage: Stage, act: Act) {
        self.script.lock().unwrap().faults.push((stage, act, false));
    }

    /// Does this every time, until [`Self::mend`].
    pub fn always(&self, stage: Stage, act: Act) {
        self.script.lock().unwrap().faults.push((stage, act, true));
    }

    /// Answers this recipient with a line such as `451 4.2.0 Try later`, until [`Self::mend`].
    pub fn refuse(&self, recipient: &str, reply: &str) {
        self.script.lock().unwrap().refused.insert(recipient.to_owned(), reply.to_owned());
    }

    pub fn mend(&self) {
        let mut script = self.script.lock().unwrap();
        script.faults.clear();
        script.refused.clear();
    }

    /// Closes the connections that are open now.
    pub fn hang_up(&self) {
        self.listener.hang_up();
    }

    pub fn accepted(&self) -> Vec<Accepted> {
        self.script.lock().unwrap().accepted.clone()
    }

    pub fn connections(&self) -> usize {
        self.listener.connections()
    }
}

struct Talk<'a> {
    stream: BufReader<&'a TcpStream>,
    script: &'a Mutex<Script>,
    socket: Option<&'a PathBuf>,
    lmtp: Option<Lmtp>,
}

impl Talk<'_> {
    fn run(mut self) -> io::Result<()> {
        const HELLO: &str =
            "250-rig.test\r\n250-8BITMIME\r\n250-ENHANCEDSTATUSCODES\r\n250 AUTH PLAIN XOAUTH2";
        self.answer(Stage::Greeting, "220 rig.test ESMTP")?;
        let (mut from, mut recipients) = (None, Vec::new());
        loop {
            let line = String::from_utf8_lossy(&self.line()?).into_owned();
            let address = line.split(['<', '>']).nth(1).unwrap_or_default().to_owned();
            match line.get(..4).unwrap_or_default().to_ascii_uppercase().as_str() {
                "EHLO" => _ = self.answer(Stage::Hello, HELLO)?,
                "AUTH" => _ = self.answer(Stage::Auth, "235 2.7.0 Welcome")?,
                "MAIL" if from.is_none() => {
                    from = self.answer(Stage::Mail, "250 2.1.0 Ok")?.then_some(address);
                    recipients.clear();
                }
                "RCPT" if from.is_some() => {
                    let refusal = self.script.lock().unwrap().refused.get(&address).cloned();
                    if self
                        .answer(Stage::Recipient, refusal.as_deref().unwrap_or("250 2.1.5 Ok"))?
                    {
                        recipients.push(address);
                    }
                }
                "DATA" if from.is_some() && !recipients.is_empty() => {
                    if self.answer(Stage::Data, "354 Go on")? {
                        self.take_letter(&from.take().unwrap(), &recipients)?;
                    }
                }
                "RSET" if self.answer(Stage::Reset, "250 2.0.0 Ok")? => from = None,
                "RSET" => {}
                "NOOP" => self.say(b"250 2.0.0 Ok")?,
                "QUIT" => return self.say(b"221 2.0.0 Bye"),
                _ => self.say(b"503 5.5.1 Out of order")?,
            }
        }
    }

    fn take_letter(&mut self, from: &str, recipients: &[String]) -> io::Result<()> {
        let mut raw = Vec::new();
        loop {
            match self.line()?.as_slice() {
                b".\r\n" => break,
                line => raw.extend(line.strip_prefix(b".").unwrap_or(line)),
            }
        }
        let fault = self.fault(Stage::Body);
        if !matches!(fault, Some(Act::Reply(_))) {
            for to in recipients {
                self.keep(Accepted { from: from.to_owned(), to: to.clone(), raw: raw.clone() })?;
            }
        }
        self.perform(fault.unwrap_or(Act::reply("250 2.0.0 Queued"))).map(drop)
    }

    fn keep(&mut self, letter: Accepted) -> io::Result<()> {
        if let Some(socket) = self.socket {
            let mut lmtp = self.lmtp.take().map_or_else(|| Lmtp::connect(socket), Ok)?;
            lmtp.deliver(&letter.from, &letter.to, &letter.raw)?;
            self.lmtp = Some(lmtp);
        }
        self.script.lock().unwrap().accepted.push(letter);
        Ok(())
    }

    fn fault(&self, stage: Stage) -> Option<Act> {
        let faults = &mut self.script.lock().unwrap().faults;
        let index = faults.iter().position(|(at, ..)| *at == stage)?;
        Some(if faults[index].2 { faults[index].1.clone() } else { faults.remove(index).1 })
    }

    /// Whether the answer was a yes.
    fn answer(&mut self, stage: Stage, usual: &str) -> io::Result<bool> {
        self.perform(self.fault(stage).unwrap_or(Act::reply(usual)))
    }

    fn perform(&mut self, act: Act) -> io::Result<bool> {
        match act {
            Act::Reply(line) => return self.say(&line).map(|()| matches!(line[0], b'2' | b'3')),
            Act::Silence => _ = io::copy(&mut self.stream, &mut io::sink()),
            Act::HangUp => {}
        }
        Err(io::ErrorKind::ConnectionAborted.into())
    }

    fn say(&mut self, line: &[u8]) -> io::Result<()> {
        self.stream.get_mut().write_all(&[line, b"\r\n"].concat())
    }

    fn line(&mut self) -> io::Result<Vec<u8>> {
        let mut line = Vec::new();
        match self.stream.read_until(b'\n', &mut line)? {
            0 => Err(io::ErrorKind::UnexpectedEof.into()),
            _ => Ok(line),
        }
    }
}
