//! What went wrong with the post, and how to mend it.

use std::fmt::Display;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::Duration;

use rustls::CertificateError;

use super::causes::{CauseKind, known_cause, suggested_back_off};
use super::secret::Login;
use crate::config::{Account, Auth};

/// One line that names the server or folder, and the cause. It never holds a secret.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}: {cause}")]
pub struct PostError {
    place: String,
    cause: String,
    remedy: String,
    pub retry: RetryAdvice,
}

/// When a server may be tried again without getting the club banned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RetryAdvice {
    Soon,
    /// It says that the account is overused, and names no time.
    Slowly,
    After(Duration),
    /// It refused the login that has this [`fingerprint`](super::login_fingerprint).
    OtherLogin(u16),
}

impl PostError {
    /// What the operator should do about it.
    pub fn remedy(&self) -> String {
        self.remedy.clone()
    }

    pub(super) fn reworded(self, reword: impl FnOnce(&str) -> String) -> Self {
        Self { cause: reword(&self.cause), ..self }
    }

    pub fn maildir_gone(path: &Path) -> Self {
        let remedy = format!(
            "Mount its disk, or mend the path in the config. If it is lost or new, make the folder {}.",
            path.join("new").display()
        );
        Self {
            remedy,
            ..Self::maildir(path, &io::Error::other("it has gone, or its path is wrong"))
        }
    }

    pub fn maildir(path: &Path, error: &io::Error) -> Self {
        let remedy = match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "Free some space on that disk.",
            ErrorKind::PermissionDenied => {
                "This user must be allowed to read and write there. Postfix makes each file \
                 private to its recipient, so make the club's address an alias of the user that \
                 Fourpost runs as."
            }
            _ => "Check the paths under [maildir], and that this user may read and write there.",
        };
        Self {
            place: one_line(&format!("Maildir {}", path.display())),
            cause: error.to_string(),
            remedy: remedy.to_owned(),
            retry: RetryAdvice::Soon,
        }
    }
}

/// Why a letter did not go, which decides what the queue does next.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub enum SendError {
    /// No letter can go now, and this one is not at fault.
    Down(PostError),
    /// The letter is refused for the present. It may be our account that is at fault.
    Later(String),
    /// The server has not answered for its recipient in time. The letter has not been handed over.
    Slow(String),
    /// The server says that the letter is refused for good. Here too it may be our account.
    Never(String),
    /// The letter was handed over and no reply came: it may have gone.
    Unknown(String),
}

/// A server, as errors name it.
#[derive(Clone, Debug)]
pub(super) struct Server {
    section: &'static str,
    place: String,
}

impl Server {
    /// `section` is its table in the config: `imap` or `smtp`.
    pub fn new(section: &'static str, account: &Account) -> Self {
        let place = format!("{} server {}:{}", section.to_uppercase(), account.host, account.port);
        Self { section, place }
    }

    /// `[]` in the remedy stands for this server's table in the config.
    pub fn error(&self, cause: impl Display, remedy: &str) -> PostError {
        PostError {
            place: self.place.clone(),
            cause: one_line(&cause.to_string()),
            remedy: remedy.replace("[]", &format!("[{}]", self.section)),
            retry: RetryAdvice::Soon,
        }
    }

    /// The server is there, but did not do its part.
    pub fn fault(&self, cause: impl Display) -> PostError {
        self.explained(cause, "This usually passes by itself. If it lasts, ask the mail provider.")
    }

    /// Where `cause` quotes words of the server's that are known, they decide the remedy.
    fn explained(&self, cause: impl Display, usual_remedy: &str) -> PostError {
        let cause = cause.to_string();
        let known = known_cause(&cause);
        let retry = match (suggested_back_off(&cause), known.map(|known| known.kind)) {
            (Some(length), _) => RetryAdvice::After(length),
            (None, Some(CauseKind::Overuse)) => RetryAdvice::Slowly,
            (None, _) => RetryAdvice::Soon,
        };
        PostError { retry, ..self.error(cause, known.map_or(usual_remedy, |known| known.remedy)) }
    }

    pub fn no_starttls(&self) -> PostError {
        self.error(
            "it does not offer STARTTLS",
            "Under [], set security = \"tls\" and the provider's port for it (993 for IMAP, 465 \
             for SMTP). For a server on this machine, security = \"none\" will do.",
        )
    }

    /// Unless its words show that the server is only busy, the login is taken to be wrong.
    pub fn login_refused(&self, login: &Login, reply: &str) -> PostError {
        let reply = login.scrub(reply);
        let is_final = reply.contains("[AUTHENTICATIONFAILED]") || reply.starts_with("535 ");
        let is_busy = known_cause(&reply).is_some_and(|known| known.kind != CauseKind::Setting);
        if suggested_back_off(&reply).is_some() || (is_busy && !is_final) {
            return self.fault(format!("it takes no logins just now: {reply}"));
        }
        let remedy = match login.account.auth {
            Auth::Password => {
                "Check user and the password under []. Most providers want an app password, not \
                 the one for webmail; Microsoft takes only auth = \"xoauth2\". Some want IMAP \
                 switched on first. Do not guess: hosts ban a machine after a few failed logins."
            }
            Auth::Xoauth2 => {
                "Check user under [], and that password_command prints a fresh access token \
                 which is good for both IMAP and SMTP."
            }
        };
        let cause = format!("the login as {} was refused: {reply}", login.account.user);
        let retry = RetryAdvice::OtherLogin(login.fingerprint());
        PostError { retry, ..self.explained(cause, remedy) }
    }

    /// Explains a failure of the network or of TLS.
    pub fn io(&self, error: &io::Error) -> PostError {
        if let Some(tls) = error.get_ref().and_then(|inner| inner.downcast_ref()) {
            return self.tls(tls);
        }
        match error.kind() {
            ErrorKind::TimedOut | ErrorKind::WouldBlock => self.error(
                "no answer in time",
                "Check that port and security under [] go together (\"tls\" for 993 and 465, \
                 \"starttls\" for 143 and 587), and that no firewall blocks the port.",
            ),
            ErrorKind::UnexpectedEof
            | ErrorKind::BrokenPipe
            | ErrorKind::ConnectionReset
            | ErrorKind::ConnectionAborted => self.fault("the connection was lost"),
            ErrorKind::InvalidData => self.fault(error),
            _ => self.unreachable(error),
        }
    }

    pub fn unreachable(&self, cause: impl Display) -> PostError {
        self.error(
            format!("cannot connect: {cause}"),
            "Check host and port under [], that the server is running, and that this machine is \
             on the network. After failed logins, the host may have banned this machine.",
        )
    }

    pub fn tls(&self, error: &rustls::Error) -> PostError {
        let rustls::Error::InvalidCertificate(flaw) = error else {
            return self.error(
                format!("TLS failed: {error}"),
                "If this port begins in plain text (143, 587, 25), set security = \"starttls\" \
                 under []. The server must speak TLS 1.2 or later.",
            );
        };
        let remedy = match flaw {
            CertificateError::NotValidForName | CertificateError::NotValidForNameContext { .. } => {
                "Set host under [] to the name on the server's certificate."
            }
            CertificateError::Expired
            | CertificateError::ExpiredContext { .. }
            | CertificateError::NotValidYet
            | CertificateError::NotValidYetContext { .. } => {
                "Check this machine's clock. If it is right, the certificate needs renewing."
            }
            _ => {
                "If the server has a private authority, name that authority's certificate in \
                 ca_file under []; if its certificate is self-signed, as Proton Bridge's is, name \
                 that. Otherwise update this machine's ca-certificates package."
            }
        };
        self.error(format!("its certificate is not trusted: {flaw}"), remedy)
    }
}

/// Makes a server's words fit for a log: one line of bounded length, with no control characters.
fn one_line(text: &str) -> String {
    crate::text::one_line(text).chars().take(400).collect()
}
