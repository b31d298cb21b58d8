//! Mail in and letters out, by IMAP, SMTP and Maildir. Every socket is opened here.

mod causes;
mod error;
pub mod excerpt;
mod folder;
mod imap;
pub mod maildir;
mod secret;
mod smtp;
mod tls;

#[cfg(test)]
mod tests;

pub use self::excerpt::MAX_MAIL_BYTES;
pub use causes::remedy_for;
pub use error::{PostError, RetryAdvice, SendError};
pub use folder::{MailFolder, MailKey, open_folder};
pub use imap::{Cursor, INBOX, Imap};
pub use secret::login_fingerprint;
pub use smtp::{check_relay, check_smtp};

use crate::config::Outgoing;
use crate::time::Time;

type Result<T, E = PostError> = std::result::Result<T, E>;

/// A mail as it lay in the mailbox.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arrival {
    /// At most [`MAX_MAIL_BYTES`] of it.
    pub raw: Vec<u8>,
    /// When the mailbox received it, whatever its Date header says. `None` if the server gave no
    /// usable date.
    pub arrived: Option<Time>,
    /// It lay in a folder for spam.
    pub is_junk: bool,
}

/// What came of asking for one mail.
#[derive(Debug, PartialEq)]
pub enum FetchOutcome {
    Mail(Arrival),
    /// It is still there, and this is what happened.
    Withheld(String),
    Gone,
}

/// Carries letters, one at a time. It stays usable after any error.
pub trait Courier: Send {
    /// `Ok` means that the letter is now in someone else's safe keeping. Lines of `raw` end in CR LF.
    fn send(&mut self, from: &str, to: &str, raw: &[u8]) -> Result<(), SendError>;
}

/// A courier that touches neither network nor disk until its first letter.
pub fn courier(outgoing: &Outgoing) -> Box<dyn Courier> {
    match outgoing {
        Outgoing::Smtp(account) => Box::new(smtp::Smtp::new(account.clone())),
        Outgoing::Maildir(folder) => Box::new(maildir::Outbox { root: folder.clone() }),
    }
}
