//! Where a mail server is, and how to log in to it.

use std::fmt;
use std::path::PathBuf;
use std::time::Duration;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Account {
    pub host: String,
    pub port: u16,
    pub security: Security,
    pub user: String,
    /// With none, there is no login.
    pub secret: Option<Secret>,
    pub auth: Auth,
    /// The only authorities to trust, in place of the system's.
    pub ca_file: Option<PathBuf>,
    pub timeouts: Timeouts,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Security {
    Tls,
    StartTls,
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Auth {
    Password,
    /// The secret is an OAuth access token.
    Xoauth2,
}

/// Where a password or token is to be had.
#[derive(Clone, PartialEq, Eq)]
pub enum Secret {
    File(PathBuf),
    Env(String),
    /// A shell command, run in `folder`, whose first line of output is the secret.
    Command {
        line: String,
        folder: PathBuf,
    },
}

impl fmt::Debug for Secret {
    /// Shows the kind alone: a command may spell the secret out, as `echo` does.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.key())
    }
}

impl Secret {
    /// Its key in the config.
    pub fn key(&self) -> &'static str {
        match self {
            Self::File(_) => "password_file",
            Self::Env(_) => "password_env",
            Self::Command { .. } => "password_command",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ImapSettings {
    pub account: Account,
    /// Whether the Junk folder is read too.
    pub junk: bool,
    pub also_read: Vec<String>,
    pub move_to: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timeouts {
    /// The longest silence from a server that owes a reply, or from `password_command`.
    pub reply: Duration,
    /// The same for a recipient, whose own server may be asked first. RFC 5321 gives this and the next.
    pub recipient: Duration,
    /// The same after a letter's last byte. Filters are slow, and giving up means a duplicate.
    pub accept: Duration,
    /// The same for the first command on a kept SMTP connection, which a router may have forgotten.
    pub kept: Duration,
    /// How often IDLE is renewed, since servers end one that has lasted long.
    pub idle: Duration,
    /// How often a server without IDLE is asked for news, just after it had some.
    pub poll: Duration,
}

impl Default for Timeouts {
    fn default() -> Self {
        Self {
            reply: Duration::from_secs(30),
            recipient: Duration::from_secs(5 * 60),
            accept: Duration::from_secs(10 * 60),
            kept: Duration::from_secs(5),
            idle: Duration::from_secs(9 * 60),
            poll: Duration::from_secs(3),
        }
    }
}
