//! A throwaway Debian mail host with a real Postfix, on which a test types commands as root.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

use crate::letter::Letter;
use rig::{eventually, unpacked};

/// The manual's `sudo`, for a shell that is root already.
const PRELUDE: &str = r#"sudo() { if [ "$1" = -u ]; then runuser -u "$2" -- "${@:3}"; else "$@"; fi; }
cd /run/source
"#;

pub struct MailHost {
    namespaces: Child,
    _scratch: TempDir,
}

impl MailHost {
    pub fn start() -> Self {
        let scratch = tempfile::tempdir().unwrap();
        let mut namespaces = Command::new("unshare")
            .args(["--mount", "--net", "--pid", "--mount-proc", "--kill-child"])
            .args(["bash", "-c", include_str!("host.sh"), "host.sh"])
            .args([&unpacked("postfix"), scratch.path()])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut said = BufReader::new(namespaces.stdout.take().unwrap()).lines();
        let host = Self { namespaces, _scratch: scratch };
        assert!(
            said.any(|line| line.unwrap() == "ready"),
            "Postfix did not start. It needs root, with the right to make namespaces and mounts, \
             which a container may lack. To go without: tests/run --skip postfix::"
        );
        let build = host.path("/run/source/target/release");
        fs::create_dir_all(&build).unwrap();
        fs::copy(env!("CARGO_BIN_EXE_fourpost"), build.join("fourpost")).unwrap();
        let source = ["README.md", "CHANGELOG.md", "config", "docs", "templates"];
        let mut copy = Command::new("cp");
        copy.current_dir(env!("CARGO_MANIFEST_DIR")).arg("-r").args(source);
        assert!(copy.arg(host.path("/run/source")).status().unwrap().success());
        host
    }

    /// Where the test finds a file of the host's.
    pub fn path(&self, path: &str) -> PathBuf {
        format!("/proc/{}/root{path}", self.namespaces.id()).into()
    }

    /// A shell in a folder that stands for Fourpost's source, after a release build.
    pub fn shell(&self, script: &str) -> Command {
        let id = self.namespaces.id();
        let mut command = Command::new("nsenter");
        command
            .args([&format!("--target={id}"), "--mount", "--net"])
            .arg(format!("--pid=/proc/{id}/ns/pid_for_children"))
            .args(["bash", "-e", "-o", "pipefail", "-c", &format!("{PRELUDE}{script}")])
            .env_clear()
            .env("PATH", "/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin");
        command
    }

    /// Returns what the script printed. It must succeed.
    #[track_caller]
    pub fn run(&self, script: &str) -> String {
        let ran = assert_cmd::Command::from_std(self.shell(script)).assert().success();
        String::from_utf8(ran.get_output().stdout.clone()).unwrap()
    }

    /// As [`Self::run`], at a terminal where these lines are typed.
    #[track_caller]
    pub fn run_at_terminal(&self, script: &str, typed: &str) -> String {
        fs::write(self.path("/run/typed"), format!("{PRELUDE}{script}")).unwrap();
        let terminal = self.shell("timeout 100 script -qec 'bash -e /run/typed' /dev/null");
        let ran = assert_cmd::Command::from_std(terminal).write_stdin(typed).assert().success();
        String::from_utf8(ran.get_output().stdout.clone()).unwrap()
    }

    /// Hands Postfix a player's reply to a letter.
    pub fn reply(&self, letter: &Letter, words: &str) {
        let sendmail = self.shell(&format!("sudo -u {} sendmail -t -i", letter.to));
        assert_cmd::Command::from_std(sendmail).write_stdin(letter.reply(words)).assert().success();
    }

    /// Waits until the player has one new letter, and takes it out of his Maildir.
    #[track_caller]
    pub fn take_letter(&self, player: &str) -> Letter {
        eventually(&format!("{player} has a letter"), || !self.mailbox(player).is_empty());
        let [(file, letter)] = &self.mailbox(player)[..] else {
            panic!("{player} has several letters")
        };
        fs::remove_file(file).unwrap();
        letter.clone()
    }

    /// Waits for a letter with these words or this subject, among any others.
    #[track_caller]
    pub fn await_letter(&self, player: &str, words: &str) -> Letter {
        let find = || {
            self.mailbox(player)
                .into_iter()
                .find(|(_, it)| it.says(words) || it.subject.contains(words))
        };
        eventually(&format!("{player} is told {words:?}"), || find().is_some());
        find().unwrap().1
    }

    fn mailbox(&self, player: &str) -> Vec<(PathBuf, Letter)> {
        let files = files_in(&self.path(&format!("/var/lib/{player}/Maildir/new")));
        let read = |file: PathBuf| (file.clone(), Letter::parse(player, &fs::read(file).unwrap()));
        files.into_iter().map(read).collect()
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.path("/var/log/mail.log")).unwrap_or_default()
    }
}

impl Drop for MailHost {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let ours = fs::read_to_string(self.path("/var/log/fourpost.log")).unwrap_or_default();
            eprintln!("Postfix's log:\n{}\nFourpost's:\n{ours}", self.log());
        }
        // This closes its stdin, which ends the host and every process on it.
        let _ = self.namespaces.wait();
    }
}

pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().map(|file| file.unwrap().path()).collect()
}
