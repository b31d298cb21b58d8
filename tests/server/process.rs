//! A running `fourpost`, which never outlives its test.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

use rustix::process::{Pid, Signal, kill_process};

use rig::eventually;

pub struct Process {
    child: Child,
    log: Arc<Mutex<String>>,
    listener: Option<JoinHandle<()>>,
}

impl Process {
    pub fn start(command: &mut Command) -> Self {
        let mut child = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let (stderr, log) = (child.stderr.take().unwrap(), Arc::<Mutex<String>>::default());
        let shared = log.clone();
        let listener = thread::spawn(move || {
            for line in BufReader::new(stderr).lines().map_while(Result::ok) {
                *shared.lock().unwrap() += &(line + "\n");
            }
        });
        Self { child, log, listener: Some(listener) }
    }

    pub fn pid(&self) -> Pid {
        Pid::from_child(&self.child)
    }

    pub fn log(&self) -> String {
        self.log.lock().unwrap().clone()
    }

    pub fn await_log(&self, words: &str) {
        eventually(&format!("the log says {words:?}"), || self.log().contains(words));
    }

    /// Sends SIGTERM, which must end it cleanly. Returns its log.
    pub fn stop(mut self) -> String {
        kill_process(self.pid(), Signal::TERM).unwrap();
        eventually("it stops", || self.child.try_wait().unwrap().is_some());
        self.listener.take().unwrap().join().unwrap();
        assert!(self.child.wait().unwrap().success());
        self.log()
    }

    pub fn kill(self) {
        drop(self);
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
        // libfaketime leaves these after a kill, and `faketime` then fails when it gets the same process id.
        for name in ["faketime_shm", "sem.faketime_sem"] {
            let _ = std::fs::remove_file(format!("/dev/shm/{name}_{}", self.child.id()));
        }
        if thread::panicking() {
            eprintln!("Fourpost's log:\n{}", self.log());
        }
    }
}

/// Sets the command's clock by libfaketime: `+3600` is an hour ahead, and `+0 x10` runs ten times as fast.
/// The `faketime` program itself is not put in between, since it would take the signals.
pub fn fake_time(command: &mut Command, clock: &str) {
    let found =
        Command::new("faketime").args(["-m", "-f", "+0", "printenv", "LD_PRELOAD"]).output();
    let library = String::from_utf8(found.expect("faketime is not installed").stdout).unwrap();
    command.env("LD_PRELOAD", library.trim()).env("FAKETIME", clock).env("NO_FAKE_STAT", "1");
    if !clock.contains('x') {
        command.env("FAKETIME_DONT_FAKE_MONOTONIC", "1");
    }
}
