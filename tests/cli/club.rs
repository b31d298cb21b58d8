//! A club on Maildir in a temporary folder, where the binary is run.

use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

pub struct Club(pub TempDir);

impl Club {
    pub fn of(names: &[&str]) -> Self {
        let club = Self(tempfile::tempdir().unwrap());
        let config = "address = \"games@club.test\"\n[maildir]\ninbox = \"in\"\noutbox = \"out\"\n";
        std::fs::write(club.0.path().join("fourpost.toml"), config).unwrap();
        club.write("recovery.key", "0f".repeat(32));
        for (number, name) in names.iter().enumerate() {
            club.run("player add --", &[name, &format!("player{number}@club.test")]);
        }
        club
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::write(self.0.path().join(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.0.path().join(name)).unwrap()
    }

    pub fn command(&self, words: &str) -> Command {
        let mut fourpost = Command::new(env!("CARGO_BIN_EXE_fourpost"));
        fourpost.current_dir(self.0.path()).env_remove("FOURPOST_CONFIG").args(words.split(' '));
        fourpost
    }

    /// `command` is split at spaces, and `more` is passed as it is.
    pub fn attempt(&self, command: &str, more: &[&str]) -> Output {
        self.command(command).args(more).output().unwrap()
    }

    pub fn run(&self, command: &str, more: &[&str]) -> String {
        let output = self.attempt(command, more);
        assert!(output.status.success(), "{command}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    pub fn json(&self, command: &str) -> Value {
        serde_json::from_str(&self.run(command, &["--json"])).unwrap()
    }

    pub fn refusal(&self, command: &str) -> String {
        let output = self.attempt(command, &[]);
        assert_eq!(output.status.code(), Some(1), "{command}");
        String::from_utf8(output.stderr).unwrap()
    }
}
