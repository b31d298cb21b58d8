//! A Dovecot of the test's own, with IMAP, and SMTP that ends in the same mailboxes.
//!
//! Every address is a user, whose mailbox also takes its plus addresses.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use rustix::process::geteuid;
use tempfile::TempDir;

use super::programs::{ServerProcess, four_free_ports, is_free, output_of};
use super::{ImapServer, PASSWORD, ScriptedSmtp, certificates, eventually};

const SCRIPT: &str = r#"PATH=$PATH:/usr/sbin exec dovecot -F -c "$0/dovecot.conf""#;

/// `imap` and `smtp` begin in plain text and offer STARTTLS; the others begin with TLS.
#[derive(Clone, Copy, Debug)]
pub struct Ports {
    pub imap: u16,
    pub imaps: u16,
    pub smtp: u16,
    pub smtps: u16,
}

pub struct Dovecot {
    pub ports: Ports,
    /// Stands behind the SMTP ports: script its faults, or see what it accepted.
    pub relay: ScriptedSmtp,
    process: Option<ServerProcess>,
    capabilities: String,
    root: TempDir,
}

impl Dovecot {
    pub fn start() -> Self {
        let root = tempfile::Builder::new().prefix("dovecot-").tempdir().unwrap();
        certificates::write(root.path());
        fs::write(root.path().join("password"), PASSWORD).unwrap();
        fs::create_dir(root.path().join("homes")).unwrap();
        if geteuid().is_root() {
            fs::set_permissions(root.path(), Permissions::from_mode(0o711)).unwrap();
            output_of(Command::new("chown").arg("dovecot:").arg(root.path().join("homes")));
        }
        let relay = ScriptedSmtp::delivering_to(Some(root.path().join("run/lmtp")));
        let ports = free_ports();
        let mut dovecot = Self { ports, relay, process: None, capabilities: String::new(), root };
        for _ in 0..3 {
            if dovecot.launch() {
                return dovecot;
            }
            // Another test may have taken a port first.
            dovecot.ports = free_ports();
        }
        panic!("Dovecot did not start:\n{}", dovecot.log());
    }

    /// Restarts it as a server that admits to no IMAP extension but these, such as `"UIDPLUS"`.
    pub fn offer_only(&mut self, extensions: &str) {
        self.capabilities = format!("IMAP4rev1 {extensions}");
        self.restart();
    }

    /// The `[imap]` and `[smtp]` tables of a config that uses it, by TLS and by STARTTLS.
    pub fn config_tables(&self) -> String {
        self.config_table("imap", self.ports.imaps, "tls")
            + &self.config_table("smtp", self.ports.smtp, "starttls")
    }

    fn path(&self, name: &str) -> PathBuf {
        self.root.path().join(name)
    }

    /// Whether it came up.
    fn launch(&mut self) -> bool {
        fs::write(self.path("dovecot.conf"), self.configuration()).unwrap();
        let _ = fs::remove_file(self.path("run/master.pid"));
        self.process =
            ServerProcess::launch(SCRIPT, self.root(), self.ports.imap, &self.lmtp_socket());
        self.process.is_some()
    }

    fn configuration(&self) -> String {
        // Dovecot refuses to handle mail or logins as root, and its package has accounts for both.
        let [user, group, login_user] = if geteuid().is_root() {
            ["dovecot", "dovecot", "dovenull"].map(str::to_owned)
        } else {
            ["-un", "-gn", "-un"].map(|flag| output_of(Command::new("id").arg(flag)))
        };
        let blanks = [
            ("@ROOT@", self.root.path().display().to_string()),
            ("@PASSWORD@", PASSWORD.to_owned()),
            ("@USER@", user),
            ("@GROUP@", group),
            ("@LOGIN_USER@", login_user),
            ("@CAPABILITIES@", self.capabilities.clone()),
            ("@RELAY@", self.relay.port().to_string()),
            ("@IMAP@", self.ports.imap.to_string()),
            ("@IMAPS@", self.ports.imaps.to_string()),
            ("@SMTP@", self.ports.smtp.to_string()),
            ("@SMTPS@", self.ports.smtps.to_string()),
        ];
        let template = include_str!("dovecot.conf").to_owned();
        blanks.iter().fold(template, |text, (blank, value)| text.replace(blank, value))
    }
}

impl ImapServer for Dovecot {
    fn root(&self) -> &Path {
        self.root.path()
    }

    fn imap_port(&self) -> u16 {
        self.ports.imap
    }

    fn imaps_port(&self) -> u16 {
        self.ports.imaps
    }

    fn folder(&self, name: &str) -> String {
        name.to_owned()
    }

    fn stop(&mut self) {
        self.process = None;
        self.relay.hang_up();
    }

    fn restart(&mut self) {
        self.stop();
        let Ports { imap, imaps, smtp, smtps } = self.ports;
        eventually("the ports are free", || [imap, imaps, smtp, smtps].into_iter().all(is_free));
        assert!(self.launch(), "Dovecot did not start again:\n{}", self.log());
    }

    fn switch_off_idle(&mut self) {
        self.offer_only("MOVE UIDPLUS SPECIAL-USE");
    }

    fn renumber(&mut self, user: &str) {
        self.stop();
        for file in fs::read_dir(self.path(&format!("homes/{user}/Maildir"))).unwrap().flatten() {
            let name = file.file_name().to_string_lossy().into_owned();
            if name == "dovecot-uidlist" || name.starts_with("dovecot.") {
                fs::remove_file(file.path()).unwrap();
            }
        }
        self.restart();
        // Numbers the old mail now, or the next delivery would come before it.
        self.client(user).command("SELECT INBOX");
    }
}

impl Drop for Dovecot {
    fn drop(&mut self) {
        self.stop();
        if std::thread::panicking() {
            eprintln!("Dovecot's log:\n{}", self.log());
        }
    }
}

fn free_ports() -> Ports {
    let first = four_free_ports();
    Ports { imap: first, imaps: first + 1, smtp: first + 2, smtps: first + 3 }
}
