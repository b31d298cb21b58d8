//! A club in a temporary folder, with its mail servers, run by the real binary.

use std::cell::Cell;
use std::fs::{self, File};
use std::io::Write;
use std::os::unix::fs::OpenOptionsExt;
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, SystemTime};

use rig::{Dovecot, HOST, ImapServer, ScriptedSmtp, eventually};
use rusqlite::Connection;
use serde_json::Value;
use tempfile::TempDir;

use crate::letter::Letter;
use crate::process::{Process, fake_time};

pub const ADDRESS: &str = "games@club.test";
pub const MINUTE: u64 = 60;
pub const HOUR: u64 = 60 * MINUTE;
pub const DAY: u64 = 24 * HOUR;
pub const INBOX: &str = "[maildir]\ninbox = 'inbox'\n";

pub struct Ran {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

pub struct Club {
    pub program: PathBuf,
    folder: TempDir,
    dovecot: Option<Dovecot>,
    smtp: ScriptedSmtp,
    letters_seen: Cell<usize>,
    mails_posted: Cell<u32>,
    /// Seconds by which the server's clock is ahead.
    ahead: Cell<u64>,
}

impl Club {
    /// Mail comes by Maildir, and letters go to the scripted server. Anna and Ben are members.
    pub fn new() -> Self {
        Self::found(None)
    }

    /// With Cleo and Dev too.
    pub fn of_four() -> Self {
        let club = Self::new();
        club.add(&["cleo", "dev"]);
        club
    }

    /// Mail comes and goes through Dovecot, over TLS.
    pub fn on_dovecot() -> Self {
        Self::found(Some(Dovecot::start()))
    }

    fn found(dovecot: Option<Dovecot>) -> Self {
        let (folder, smtp) = (tempfile::tempdir().unwrap(), ScriptedSmtp::start());
        let (letters_seen, mails_posted, ahead) = Default::default();
        let program = env!("CARGO_BIN_EXE_fourpost").into();
        let club = Self { program, folder, dovecot, smtp, letters_seen, mails_posted, ahead };
        let tables = match &club.dovecot {
            Some(dovecot) => dovecot.config_tables(),
            None => format!(
                "{INBOX}[smtp]\nhost = '{HOST}'\nport = {}\nsecurity = 'none'\n",
                club.smtp.port()
            ),
        };
        let config = format!("address = '{ADDRESS}'\noperator = 'sec@club.test'\n{tables}");
        fs::write(club.path("fourpost.toml"), config).unwrap();
        let mut key = File::options();
        key.create_new(true).write(true).mode(0o600);
        key.open(club.path("recovery.key")).unwrap().write_all(&[b'f'; 64]).unwrap();
        ["inbox/new", "inbox/tmp"].iter().for_each(|it| fs::create_dir_all(club.path(it)).unwrap());
        club.add(&["anna", "ben"]);
        club
    }

    pub fn add(&self, names: &[&str]) {
        names.iter().for_each(|name| drop(self.ok(&format!("player add {name} {name}@club.test"))));
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn dovecot(&self) -> &Dovecot {
        self.dovecot.as_ref().unwrap()
    }

    pub fn dovecot_mut(&mut self) -> &mut Dovecot {
        self.dovecot.as_mut().unwrap()
    }

    /// The server where letters end up.
    pub fn smtp(&self) -> &ScriptedSmtp {
        self.dovecot.as_ref().map_or(&self.smtp, |dovecot| &dovecot.relay)
    }

    pub fn edit_config(&self, old: &str, new: &str) {
        let text = fs::read_to_string(self.path("fourpost.toml")).unwrap();
        assert!(text.contains(old), "{text}");
        fs::write(self.path("fourpost.toml"), text.replace(old, new)).unwrap();
    }

    /// Adds lines to a table of the config, or with `""` to its top.
    pub fn set(&self, table: &str, lines: &str) {
        let after =
            if table.is_empty() { format!("'{ADDRESS}'\n") } else { format!("[{table}]\n") };
        self.edit_config(&after, &format!("{after}{lines}\n"));
    }

    /// For tests that break the IMAP server on purpose, and are about something else than the copy.
    pub fn keep_the_copy_on_disk(&self) {
        self.set("", "copy_folder = 'copy'");
    }

    /// Puts the server's clock forward, which needs faketime.
    pub fn skip(&self, seconds: u64) {
        self.ahead.set(self.ahead.get() + seconds);
    }

    pub fn command(&self, words: &str) -> Command {
        let mut command = Command::new(&self.program);
        command.args(words.split(' ')).current_dir(self.folder.path());
        command.env_remove("FOURPOST_CONFIG").env_remove("NOTIFY_SOCKET");
        if self.ahead.get() > 0 {
            fake_time(&mut command, &format!("+{}", self.ahead.get()));
        }
        command
    }

    pub fn run(&self, words: &str) -> Ran {
        self.pipe(words, &[])
    }

    pub fn pipe(&self, words: &str, input: &[u8]) -> Ran {
        let output =
            assert_cmd::Command::from_std(self.command(words)).write_stdin(input).output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        Ran { code: output.status.code(), out, err }
    }

    #[track_caller]
    pub fn ok(&self, words: &str) -> String {
        let ran = self.run(words);
        assert_eq!(ran.code, Some(0), "{words}: {}{}", ran.out, ran.err);
        ran.out
    }

    /// Returns the cause.
    #[track_caller]
    pub fn refused(&self, words: &str) -> String {
        let ran = self.run(words);
        assert_eq!(ran.code, Some(1), "{words}: {}{}", ran.out, ran.err);
        ran.err
    }

    #[track_caller]
    pub fn json(&self, words: &str) -> Value {
        serde_json::from_str(&self.ok(&format!("{words} --json"))).unwrap()
    }

    /// The kinds of problem that `status` finds, with which its exit status must agree.
    #[track_caller]
    pub fn problems(&self) -> Vec<String> {
        let ran = self.run("status --json");
        let status: Value = serde_json::from_str(&ran.out).unwrap();
        let problems = status["problems"].as_array().unwrap();
        assert_eq!(ran.code, Some(i32::from(!problems.is_empty())));
        problems.iter().map(|problem| problem["kind"].as_str().unwrap().into()).collect()
    }

    #[track_caller]
    pub fn assert_healthy(&self) {
        assert_eq!(self.problems(), [""; 0]);
    }

    pub fn daemon(&self) -> Process {
        let daemon = Process::start(&mut self.command("serve"));
        daemon.await_log("serving");
        daemon
    }

    /// Runs `serve --once`, and returns the letters since the last call.
    #[track_caller]
    pub fn serve(&self) -> Vec<Letter> {
        self.ok("serve --once");
        self.news()
    }

    /// Queues the first letters of a game, given as to `game new`.
    pub fn open_game(&self, words: &str) -> u32 {
        self.ok(&format!("game new {words}")).trim().parse().unwrap()
    }

    /// Starts a game of chess between Anna and Ben, and sends its first letters.
    pub fn chess(&self) -> u32 {
        let game = self.open_game("chess anna ben");
        self.serve();
        game
    }

    pub fn game(&self, game: u32) -> Value {
        self.json(&format!("game show {game}"))
    }

    pub fn moves(&self, game: u32) -> Vec<String> {
        serde_json::from_value(self.game(game)["moves"].take()).unwrap()
    }

    pub fn letters(&self) -> Vec<Letter> {
        self.smtp().accepted().iter().map(Letter::of).collect()
    }

    /// The letters since the last call.
    pub fn news(&self) -> Vec<Letter> {
        let all = self.smtp().accepted();
        all[self.letters_seen.replace(all.len())..].iter().map(Letter::of).collect()
    }

    pub fn await_news(&self, count: usize) -> Vec<Letter> {
        let wanted = self.letters_seen.get() + count;
        eventually(&format!("{count} letters come"), || self.smtp().accepted().len() >= wanted);
        self.news()
    }

    #[track_caller]
    pub fn latest(&self, name: &str, game: u32) -> Letter {
        let all = self.smtp().accepted();
        let his = all.iter().rev().filter(|it| it.to.starts_with(&format!("{name}@")));
        his.map(Letter::of).find(|letter| letter.is_about(game)).expect("he has no such letter")
    }

    /// Puts a mail in the club's mailbox.
    pub fn post(&self, raw: &[u8]) {
        if let Some(dovecot) = &self.dovecot {
            return dovecot.post(ADDRESS, raw);
        }
        let name = format!("{:08}.test", self.mails_posted.replace(self.mails_posted.get() + 1));
        let [draft, file] =
            ["tmp", "new"].map(|folder| self.path(&format!("inbox/{folder}/{name}")));
        fs::write(&draft, raw).unwrap();
        let arrived = SystemTime::now() + Duration::from_secs(self.ahead.get());
        File::options().write(true).open(&draft).unwrap().set_modified(arrived).unwrap();
        fs::rename(draft, file).unwrap();
    }

    /// Posts his reply to his latest letter about the game, and returns it.
    #[track_caller]
    pub fn say(&self, name: &str, game: u32, words: &str) -> Vec<u8> {
        let raw = self.latest(name, game).reply(words);
        self.post(&raw);
        raw
    }

    #[track_caller]
    pub fn say_and_serve(&self, name: &str, game: u32, words: &str) -> Vec<Letter> {
        self.say(name, game, words);
        self.serve()
    }

    /// Only the config, the key and the mailbox are left.
    pub fn lose_the_machine(&self) {
        for file in fs::read_dir(self.folder.path()).unwrap().map(Result::unwrap) {
            if file.file_name().to_string_lossy().starts_with("fourpost.db") {
                fs::remove_file(file.path()).unwrap();
            }
        }
    }

    pub fn database(&self) -> Connection {
        let connection = Connection::open(self.path("fourpost.db")).unwrap();
        connection.busy_timeout(Duration::from_secs(60)).unwrap();
        connection
    }

    pub fn sql(&self, statements: &str) {
        self.database().execute_batch(statements).unwrap();
    }

    /// No probe is sent. The scripted server would return none, and Dovecot's clock does not skip with the club's.
    pub fn take_round_trip_as_proven(&self) {
        self.sql("REPLACE INTO marks VALUES ('heard', '2999-01-01 00:00:00+00:00')");
    }

    pub fn count(&self, rows: &str) -> u32 {
        self.database()
            .query_row(&format!("SELECT count(*) FROM {rows}"), [], |row| row.get(0))
            .unwrap()
    }
}
