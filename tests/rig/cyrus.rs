//! A Cyrus IMAP server of the test's own, run from its unpacked packages. Its one user is games@club.test.

use std::fs;
use std::path::Path;
use std::process::Command;

use chrono::Utc;
use rustix::process::geteuid;
use tempfile::TempDir;

use super::programs::{ServerProcess, four_free_ports, is_free, output_of, unpacked};
use super::{ImapServer, PASSWORD, certificates, eventually};

const USER: &str = "games@club.test";

/// Registers the user and starts the server, with the unpacked libraries beside the system's.
const SCRIPT: &str = r#"set -e
libraries=$(echo "$0"/usr/lib/*-linux-*)
export LD_LIBRARY_PATH=$libraries:$0${libraries#"$0"/usr} SASL_PATH=$libraries/sasl2:${libraries#"$0"}/sasl2
"$0/usr/sbin/saslpasswd2" -p -f "$0/sasldb" -u club.test games <"$0/password"
chown -R --reference="$0" "$0"
exec "$0/usr/lib/cyrus/bin/master" -D -C "$0/imapd.conf" -M "$0/cyrus.conf" -p "$0/run/pid""#;

pub struct Cyrus {
    /// The port for TLS is the next.
    port: u16,
    process: Option<ServerProcess>,
    offers_idle: bool,
    /// The Unix user and group that it runs as.
    owner: [String; 2],
    root: TempDir,
}

impl Cyrus {
    pub fn start() -> Self {
        let root = tempfile::Builder::new().prefix("cyrus-").tempdir().unwrap();
        // Cyrus refuses to run as root, and another user may be unable to reach target/.
        let owner = if geteuid().is_root() {
            ["nobody", "nogroup"].map(str::to_owned)
        } else {
            ["-un", "-gn"].map(|flag| output_of(Command::new("id").arg(flag)))
        };
        output_of(Command::new("cp").arg("-a").arg(unpacked("cyrus").join(".")).arg(root.path()));
        output_of(Command::new("chown").arg(owner.join(":")).arg(root.path()));
        certificates::write(root.path());
        fs::write(root.path().join("password"), PASSWORD).unwrap();
        let mut cyrus = Self { port: 0, process: None, offers_idle: true, owner, root };
        // Another test may take a port first.
        for _ in 0..3 {
            cyrus.port = four_free_ports();
            if cyrus.launch() {
                return cyrus;
            }
        }
        panic!("Cyrus did not start");
    }

    /// Whether it came up.
    fn launch(&mut self) -> bool {
        let root = self.root.path();
        let blanks = [
            ("@ROOT@", root.display().to_string()),
            ("@USER@", self.owner[0].clone()),
            ("@GROUP@", self.owner[1].clone()),
            ("@IDLE_POLL@", if self.offers_idle { "60s" } else { "0" }.to_owned()),
            ("@IMAP@", self.imap_port().to_string()),
            ("@IMAPS@", self.imaps_port().to_string()),
        ];
        let fill = |template: &str| {
            blanks
                .iter()
                .fold(template.to_owned(), |text, (blank, value)| text.replace(blank, value))
        };
        fs::write(root.join("cyrus.conf"), fill(include_str!("cyrus.conf"))).unwrap();
        fs::write(root.join("imapd.conf"), fill(include_str!("cyrus-imapd.conf"))).unwrap();
        for folder in ["run", "store/db", "store/socket", "store/mail"] {
            fs::create_dir_all(root.join(folder)).unwrap();
        }
        self.process = ServerProcess::launch(SCRIPT, root, self.port, &self.lmtp_socket());
        self.process.as_ref().inspect(|_| drop(self.client(USER))).is_some()
    }
}

impl ImapServer for Cyrus {
    fn root(&self) -> &Path {
        self.root.path()
    }

    fn imap_port(&self) -> u16 {
        self.port
    }

    fn imaps_port(&self) -> u16 {
        self.port + 1
    }

    fn folder(&self, name: &str) -> String {
        format!("INBOX.{name}")
    }

    fn stop(&mut self) {
        self.process = None;
    }

    fn restart(&mut self) {
        self.stop();
        eventually("the ports are free", || {
            is_free(self.imap_port()) && is_free(self.imaps_port())
        });
        assert!(self.launch(), "Cyrus did not start again");
    }

    /// Cyrus keeps its numbers through any repair, so the mail is copied to a new mailbox, as in a migration.
    fn renumber(&mut self, user: &str) {
        let mails = self.client(user).mails("INBOX");
        self.stop();
        // A new mailbox's UIDVALIDITY is the time in seconds.
        let second = Utc::now().timestamp();
        eventually("the next second", || Utc::now().timestamp() > second + 1);
        fs::remove_dir_all(self.root().join("store")).unwrap();
        self.restart();
        let mut client = self.client(user);
        mails.iter().for_each(|raw| client.append("INBOX", raw, Utc::now()));
    }

    fn switch_off_idle(&mut self) {
        self.offers_idle = false;
        self.restart();
        assert!(!self.client(USER).command("CAPABILITY").contains(" IDLE"));
    }
}

impl Drop for Cyrus {
    fn drop(&mut self) {
        self.stop();
        if std::thread::panicking() {
            eprintln!("Cyrus logs to syslog. On stderr it said:\n{}", self.log());
        }
    }
}
