//! What went wrong with the post, and how to mend it.

use std::fmt::Display;
use std::io::{self, ErrorKind};
use std::path::Path;

use rustls::CertificateError;

use crate::config::{Account, Auth};

/// One line that names the server or folder, and the cause. It never holds a secret.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{place}: {cause}")]
pub struct PostError {
    place: String,
    cause: String,
    remedy: String,
}

impl PostError {
    /// What the operator should do about it.
    pub fn remedy(&self) -> String {
        self.remedy.clone()
    }

    pub(super) fn reworded(self, reword: impl FnOnce(&str) -> String) -> Self {
        Self { cause: reword(&self.cause), ..self }
    }

    pub(super) fn maildir(path: &Path, error: &io::Error) -> Self {
        let remedy = match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "Free some space on that disk.",
            _ => "Check the paths under [maildir], and that this user may read and write there.",
        };
        Self {
            place: one_line(&format!("Maildir {}", path.display())),
            cause: error.to_string(),
            remedy: remedy.to_owned(),
        }
    }
}

/// Why a letter did not go, which decides what the queue does next.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SendError {
    /// No letter can go now, and this one is not at fault.
    #[error("{0}")]
    Down(String),
    /// This recipient or letter is refused for the present.
    #[error("{0}")]
    Later(String),
    /// This recipient or letter is refused for good.
    #[error("{0}")]
    Never(String),
    /// The letter was handed over and no reply came: it may have gone.
    #[error("{0}")]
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
        }
    }

    /// The server is there, but did not do its part.
    pub fn fault(&self, cause: impl Display) -> PostError {
        self.error(cause, "This usually passes by itself. If it lasts, ask the mail provider.")
    }

    pub fn no_starttls(&self) -> PostError {
        self.error(
            "it does not offer STARTTLS",
            "Under [], set security = \"tls\" and the provider's port for it (993 for IMAP, 465 \
             for SMTP). For a server on this machine, security = \"none\" will do.",
        )
    }

    pub fn login_refused(&self, account: &Account, reply: &str) -> PostError {
        let remedy = match account.auth {
            Auth::Password => {
                "Check user and the password under []. Most providers want an app password, not \
                 the one for webmail; Microsoft takes only auth = \"xoauth2\"."
            }
            Auth::Xoauth2 => {
                "Check user under [], and that password_command prints a fresh access token \
                 which is good for both IMAP and SMTP."
            }
        };
        self.error(format!("the login as {} was refused: {reply}", account.user), remedy)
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
             on the network.",
        )
    }

    fn tls(&self, error: &rustls::Error) -> PostError {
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
                 ca_file under []. Otherwise update this machine's ca-certificates package."
            }
        };
        self.error(format!("its certificate is not trusted: {flaw}"), remedy)
    }
}

/// Makes a server's words fit for a log: one line of bounded length, with no control characters.
fn one_line(text: &str) -> String {
    crate::text::one_line(text).chars().take(400).collect()
}
