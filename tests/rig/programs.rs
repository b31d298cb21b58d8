//! Finding, starting and ending the servers' programs.

use std::fs::File;
use std::io::Read;
use std::net::{TcpListener, TcpStream};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process_group};

use super::lmtp::Lmtp;
use super::{HOST, eventually};

/// Ends the process group when our end of stdin closes, however the test dies.
const KEEPER: &str = "exec 3<&0\n(read _ <&3; kill -s KILL -- -$$) &\nexec 3<&- </dev/null\n";

/// A running server. Dropping it kills it, so that connections drop without a goodbye.
pub struct ServerProcess(Child);

impl ServerProcess {
    /// Runs a shell script, which finds `root` in `$0` and writes its errors to `log` there.
    /// Waits until IMAP and LMTP both answer, and returns `None` if the script ends first.
    pub fn launch(script: &str, root: &Path, imap_port: u16, lmtp: &Path) -> Option<Self> {
        Self::until(script, root, || greets(imap_port) && Lmtp::connect(lmtp).is_ok())
    }

    pub fn until(script: &str, root: &Path, is_up: impl Fn() -> bool) -> Option<Self> {
        let log = File::options().create(true).append(true).open(root.join("log")).unwrap();
        let child = Command::new("sh")
            .args(["-c", &format!("{KEEPER}{script}")])
            .arg(root)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(log)
            .process_group(0)
            .spawn();
        let (mut process, mut died) = (Self(child.unwrap()), false);
        eventually("the server greets", || {
            died = process.0.try_wait().unwrap().is_some();
            died || is_up()
        });
        (!died).then_some(process)
    }
}

impl Drop for ServerProcess {
    fn drop(&mut self) {
        let _ = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
        let _ = self.0.wait();
    }
}

/// The folder where tests/unpack has put a server's packages.
pub fn unpacked(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../target/servers").join(name);
    folder.canonicalize().unwrap_or_else(|_| panic!("{name} is not unpacked: run tests/run"))
}

/// The first of four free ports in a row. They lie below the range that the kernel hands out,
/// so that none is taken during a restart.
pub fn four_free_ports() -> u16 {
    let mut firsts = std::iter::repeat_with(|| fastrand::u16(2_500..8_000) * 4);
    firsts.find(|first| (*first..first + 4).all(is_free)).unwrap()
}

pub fn is_free(port: u16) -> bool {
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

pub fn output_of(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().trim().to_owned()
}
