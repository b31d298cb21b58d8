//! A Dovecot of the test's own, with IMAP, and SMTP that ends in the same mailboxes.
//!
//! Every address is a user, whose mailbox also takes its plus addresses.

use std::fs::{self, File, Permissions};
use std::io::Read;
use std::net::{TcpListener, TcpStream};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use rustix::process::{Pid, Signal, geteuid, kill_process_group};
use tempfile::TempDir;

use super::lmtp::Lmtp;
use super::{Client, HOST, ScriptedSmtp, certificates, eventually};

/// Every user's password, and his XOAUTH2 token.
pub const PASSWORD: &str = "rook-takes-pawn";

/// Runs Dovecot, and ends its process group when our end of stdin closes, however the test dies.
const KEEPER: &str = r#"exec 3<&0
(read _ <&3; kill -s KILL -- -$$) &
PATH=$PATH:/usr/sbin exec dovecot -F -c "$0" 3<&- </dev/null"#;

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
    process: Option<Child>,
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

    /// Kills it, so that connections drop without a goodbye.
    pub fn stop(&mut self) {
        let Some(mut process) = self.process.take() else { return };
        let _ = kill_process_group(Pid::from_child(&process), Signal::KILL);
        let _ = process.wait();
        let _ = fs::remove_file(self.path("run/master.pid"));
        self.relay.hang_up();
    }

    /// Stops it if it is running, and starts it with the same ports and mail.
    pub fn restart(&mut self) {
        self.stop();
        let Ports { imap, imaps, smtp, smtps } = self.ports;
        eventually("the ports are free", || [imap, imaps, smtp, smtps].into_iter().all(is_free));
        assert!(self.launch(), "Dovecot did not start again:\n{}", self.log());
    }

    /// Restarts it as a server that admits to no IMAP extension but these, such as `"UIDPLUS"`.
    pub fn offer_only(&mut self, extensions: &str) {
        self.capabilities = format!("IMAP4rev1 {extensions}");
        self.restart();
    }

    pub fn switch_off_idle(&mut self) {
        self.offer_only("MOVE UIDPLUS SPECIAL-USE");
    }

    /// Restarts it with a user's INBOX numbered afresh under a new UIDVALIDITY.
    pub fn renumber(&mut self, user: &str) {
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

    /// Delivers a mail, which is in the INBOX when this returns.
    pub fn post(&self, to: &str, raw: &[u8]) {
        let mut lmtp = Lmtp::connect(&self.path("run/lmtp")).unwrap();
        lmtp.deliver("someone@club.test", to, raw).unwrap();
    }

    /// A mail program logged in as this user. It does not outlive a restart.
    pub fn client(&self, user: &str) -> Client {
        Client::log_in(self.ports.imap, user)
    }

    /// The authority that signed its certificate, which is for [`HOST`] alone.
    pub fn ca_file(&self) -> PathBuf {
        self.path("ca.pem")
    }

    /// A file that holds [`PASSWORD`].
    pub fn password_file(&self) -> PathBuf {
        self.path("password")
    }

    /// The `[imap]` and `[smtp]` tables of a config that uses it, by TLS and by STARTTLS.
    pub fn config_tables(&self) -> String {
        let (password, ca) = (self.password_file(), self.ca_file());
        let table = |name, port, security| {
            format!(
                "[{name}]\nhost = '{HOST}'\nport = {port}\nsecurity = '{security}'\n\
                 password_file = {password:?}\nca_file = {ca:?}\n"
            )
        };
        table("imap", self.ports.imaps, "tls") + &table("smtp", self.ports.smtp, "starttls")
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.path("log")).unwrap_or_default()
    }

    fn path(&self, name: &str) -> PathBuf {
        self.root.path().join(name)
    }

    /// Whether it came up.
    fn launch(&mut self) -> bool {
        fs::write(self.path("dovecot.conf"), self.configuration()).unwrap();
        let log = File::options().create(true).append(true).open(self.path("log")).unwrap();
        let process = Command::new("sh")
            .args(["-c", KEEPER])
            .arg(self.path("dovecot.conf"))
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(log)
            .process_group(0)
            .spawn();
        let (port, socket) = (self.ports.imap, self.path("run/lmtp"));
        let process = self.process.insert(process.unwrap());
        let mut died = false;
        eventually("Dovecot greets", || {
            died = process.try_wait().unwrap().is_some();
            died || (greets(port) && Lmtp::connect(&socket).is_ok())
        });
        if died {
            self.stop();
        }
        !died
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

impl Drop for Dovecot {
    fn drop(&mut self) {
        self.stop();
        if std::thread::panicking() {
            eprintln!("Dovecot's log:\n{}", self.log());
        }
    }
}

/// Below the range that the kernel hands out, so that none is taken during a restart.
fn free_ports() -> Ports {
    let mut firsts = std::iter::repeat_with(|| fastrand::u16(2_500..8_000) * 4);
    let first = firsts.find(|first| (*first..first + 4).all(is_free)).unwrap();
    Ports { imap: first, imaps: first + 1, smtp: first + 2, smtps: first + 3 }
}

fn is_free(port: u16) -> bool {
    TcpListener::bind((HOST, port)).is_ok()
}

fn greets(port: u16) -> bool {
    let mut greeting = [0; 4];
    let read = TcpStream::connect((HOST, port)).and_then(|mut stream| {
        stream.set_read_timeout(Some(Duration::from_secs(5)))?;
        stream.read_exact(&mut greeting)
    });
    read.is_ok() && greeting == *b"* OK"
}

fn output_of(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().trim().to_owned()
}
