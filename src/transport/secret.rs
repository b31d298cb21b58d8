//! Passwords and tokens: read afresh for each connection, and kept out of every message.

use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use aws_lc_rs::digest;
use data_encoding::BASE64;

use super::Result;
use super::error::Server;
use crate::config::{Account, Secret};
use crate::text;

/// Microsoft's tokens, the longest secrets known, run to a few kilobytes.
const MAX_SECRET_BYTES: u64 = 64 * 1024;

impl Secret {
    pub fn read(&self, patience: Duration) -> Result<String, String> {
        let (source, text) = match self {
            Self::File(path) => (format!("{} {}", self.key(), path.display()), read_file(path)),
            Self::Env(name) => (
                format!("the variable {name} of {}", self.key()),
                // The error for a value that is not Unicode would quote it.
                std::env::var(name).map_err(|_| "is not set".to_owned()),
            ),
            Self::Command { line, folder } => (self.key().to_owned(), run(line, folder, patience)),
        };
        let text = text.map_err(|cause| format!("{source} {cause}"))?;
        match text.split(['\r', '\n']).next() {
            Some(line) if !line.is_empty() => Ok(line.to_owned()),
            _ => Err(format!("{source} gives nothing on its first line")),
        }
    }

    fn remedy(&self) -> &'static str {
        match self {
            Self::File(_) => "Put the password in that file, readable by this user alone.",
            Self::Env(_) => "Set that variable where fourpost is started, or use password_file.",
            Self::Command { .. } => {
                "Run the password_command of [] by hand, as this user: it must print the secret \
                 and ask no questions."
            }
        }
    }
}

/// A number that changes with the account's server, user or secret. `None` if there is no secret
/// to be had.
pub fn login_fingerprint(account: &Account) -> Option<u16> {
    let secret = account.secret.as_ref()?.read(account.timeouts.reply).ok()?;
    Some(Login { account, secret }.fingerprint())
}

/// An account and its secret, for the length of one login. It has no `Debug` on purpose.
pub(super) struct Login<'a> {
    pub account: &'a Account,
    pub secret: String,
}

impl<'a> Login<'a> {
    /// `None` if the account has no login.
    pub fn read(account: &'a Account, server: &Server) -> Result<Option<Self>> {
        let Some(source) = &account.secret else { return Ok(None) };
        let secret = source
            .read(account.timeouts.reply)
            .map_err(|cause| server.error(cause, source.remedy()))?;
        Ok(Some(Self { account, secret }))
    }

    /// It is stored, so it is far too short to confirm a guess at the password.
    pub fn fingerprint(&self) -> u16 {
        let Account { host, port, auth, .. } = self.account;
        let text = format!("{host}:{port} {auth:?} {}", self.plain());
        let hash = digest::digest(&digest::SHA256, text.as_bytes());
        hash.as_ref().first_chunk().map_or(0, |&start| u16::from_be_bytes(start))
    }

    pub fn plain(&self) -> String {
        BASE64.encode(format!("\0{}\0{}", self.account.user, self.secret).as_bytes())
    }

    pub fn xoauth2(&self) -> String {
        let text = format!("user={}\x01auth=Bearer {}\x01\x01", self.account.user, self.secret);
        BASE64.encode(text.as_bytes())
    }

    /// Some servers quote the command that they refuse, whole or cut short.
    pub fn scrub(&self, reply: &str) -> String {
        const HIDDEN: &str = "[secret]";
        let escaped = self.secret.replace('\\', "\\\\").replace('"', "\\\"");
        let encoded = [self.plain(), self.xoauth2(), BASE64.encode(self.secret.as_bytes())];
        let mut reply = reply.to_owned();
        for form in encoded.iter().chain([&escaped, &self.secret]) {
            reply = reply.replace(form, HIDDEN);
            if let Some(at) = form.get(..12).and_then(|start| reply.find(start)) {
                reply.replace_range(at.., HIDDEN);
            }
        }
        reply
    }
}

fn read_file(path: &Path) -> Result<String, String> {
    let mut bytes = Vec::new();
    std::fs::File::open(path)
        .and_then(|file| file.take(MAX_SECRET_BYTES).read_to_end(&mut bytes))
        .map_err(|error| format!("cannot be read: {error}"))?;
    Ok(text::decode(&bytes))
}

/// The command's stderr is dropped: token helpers are apt to print secrets there.
fn run(line: &str, folder: &Path, patience: Duration) -> Result<String, String> {
    let deadline = Instant::now() + patience;
    let mut child = Command::new("sh")
        .args(["-c", line])
        .current_dir(Path::new(".").join(folder))
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .map_err(|error| format!("cannot be run: {error}"))?;
    let (sender, output) = mpsc::channel();
    if let Some(mut stdout) = child.stdout.take() {
        // Piece by piece, since an agent that the command starts may hold the pipe open for good.
        thread::spawn(move || {
            let mut piece = [0; 4096];
            let mut room = MAX_SECRET_BYTES as usize;
            while let Ok(count @ 1..) = stdout.read(&mut piece) {
                let kept = count.min(room);
                room -= kept;
                if kept > 0 && sender.send(piece[..kept].to_vec()).is_err() {
                    break;
                }
            }
        });
    }
    let status = loop {
        match child.try_wait() {
            Ok(Some(status)) => break status,
            Ok(None) if Instant::now() < deadline => thread::sleep(Duration::from_millis(2)),
            _ => {
                let _ = child.kill().and_then(|()| child.wait());
                return Err("did not finish in time".to_owned());
            }
        }
    };
    if !status.success() {
        return Err(format!("failed ({status})"));
    }
    let mut bytes = Vec::new();
    while !bytes.contains(&b'\n')
        && let Ok(piece) = output.recv_timeout(deadline.saturating_duration_since(Instant::now()))
    {
        bytes.extend(piece);
    }
    Ok(text::decode(&bytes))
}
