//! What Dovecot and Cyrus have in common, so that one test can run against both.

use std::fs;
use std::path::{Path, PathBuf};

use super::lmtp::Lmtp;
use super::{Client, HOST};

/// Every user's password, and on Dovecot his XOAUTH2 token.
pub const PASSWORD: &str = "rook-takes-pawn";

pub trait ImapServer: Sync {
    /// The folder that holds its settings, its mail and its log.
    fn root(&self) -> &Path;

    /// Begins in plain text, and offers STARTTLS.
    fn imap_port(&self) -> u16;

    /// Begins with TLS.
    fn imaps_port(&self) -> u16;

    /// How it spells the name of a folder other than INBOX.
    fn folder(&self, name: &str) -> String;

    /// Kills it, so that connections drop without a goodbye.
    fn stop(&mut self);

    /// Stops it if it is running, and starts it with the same ports and mail.
    fn restart(&mut self);

    /// Restarts it with a user's INBOX numbered afresh under a new UIDVALIDITY.
    fn renumber(&mut self, user: &str);

    /// Restarts it as a server that does not offer IDLE.
    fn switch_off_idle(&mut self);

    /// Delivers a mail, which is in the INBOX when this returns.
    fn post(&self, to: &str, raw: &[u8]) {
        let mut lmtp = Lmtp::connect(&self.lmtp_socket()).unwrap();
        lmtp.deliver("someone@club.test", to, raw).unwrap();
    }

    /// A mail program logged in as this user. It does not outlive a restart.
    fn client(&self, user: &str) -> Client {
        Client::log_in(self.imap_port(), user)
    }

    fn lmtp_socket(&self) -> PathBuf {
        self.root().join("run/lmtp")
    }

    /// The authority that signed its certificate, which is for [`HOST`] alone.
    fn ca_file(&self) -> PathBuf {
        self.root().join("ca.pem")
    }

    /// A file that holds [`PASSWORD`].
    fn password_file(&self) -> PathBuf {
        self.root().join("password")
    }

    /// A table of a config, such as `[imap]`, that logs in at one of its ports.
    fn config_table(&self, name: &str, port: u16, security: &str) -> String {
        let (password, ca) = (self.password_file(), self.ca_file());
        format!(
            "[{name}]\nhost = '{HOST}'\nport = {port}\nsecurity = '{security}'\n\
             password_file = {password:?}\nca_file = {ca:?}\n"
        )
    }

    fn log(&self) -> String {
        fs::read_to_string(self.root().join("log")).unwrap_or_default()
    }
}

/// Makes two tests of each named `fn(&mut dyn ImapServer)`: `NAME::dovecot` and `NAME::cyrus`.
#[macro_export]
macro_rules! test_on_each_server {
    ($($name:ident),+ $(,)?) => {$(
        mod $name {
            #[test]
            #[ignore = "needs Dovecot: run tests/run"]
            fn dovecot() {
                super::$name(&mut $crate::Dovecot::start());
            }

            #[test]
            #[ignore = "needs Cyrus: run tests/run"]
            fn cyrus() {
                super::$name(&mut $crate::Cyrus::start());
            }
        }
    )+};
}
