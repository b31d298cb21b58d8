//! A club run by the release binary, or by another.

use std::collections::HashMap;
use std::fs;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use fourpost::internals::{notation, variants};
use mail_parser::MessageParser;
use tempfile::TempDir;

use crate::society;

pub const ADDRESS: &str = "games@club.test";
pub const PLAYERS: [&str; 4] = ["white", "black", "yellow", "red"];
pub const MAILDIR: &str = "[maildir]\ninbox = 'inbox'\noutbox = 'outbox'\n";

pub struct Club {
    binary: PathBuf,
    folder: TempDir,
    /// The last letter that called for a move in each game.
    turns: HashMap<u32, Vec<u8>>,
    /// The last letter to each name: about each game, and of any kind.
    latest: HashMap<(String, Option<u32>), Vec<u8>>,
    mails: u32,
}

pub struct Daemon(pub Child);

impl Drop for Daemon {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

impl Club {
    pub fn new(mail_tables: &str) -> Self {
        Self::run_by(env!("CARGO_BIN_EXE_fourpost").into(), mail_tables)
    }

    pub fn run_by(binary: PathBuf, mail_tables: &str) -> Self {
        // Beside the build, since the system's temporary folder may be in memory, where a sync costs nothing.
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let club = Self { binary, folder, turns: HashMap::new(), latest: HashMap::new(), mails: 0 };
        club.configure(mail_tables);
        for name in PLAYERS {
            club.run(&["player", "add", name, &format!("{name}@club.test")]);
        }
        club
    }

    pub fn configure(&self, mail_tables: &str) {
        fs::write(self.path("fourpost.toml"), format!("address = '{ADDRESS}'\n{mail_tables}"))
            .unwrap();
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(&self.binary);
        command.args(arguments).current_dir(self.folder.path()).env_remove("FOURPOST_CONFIG");
        command
    }

    /// Returns what it prints.
    pub fn run(&self, arguments: &[&str]) -> String {
        let output = self.command(arguments).output().unwrap();
        let [printed, complaint] =
            [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        assert!(output.status.success(), "{arguments:?}: {complaint}{printed}");
        printed
    }

    /// Runs a command, and returns the figures that `format` asks for.
    pub fn by_gnu_time(&self, format: &str, words: &str) -> Vec<f64> {
        let mut command = Command::new("time");
        command
            .args(["--format", format, "--output=figures"])
            .arg(&self.binary)
            .args(words.split(' '));
        command.current_dir(self.folder.path()).env_remove("FOURPOST_CONFIG");
        assert!(command.stdout(Stdio::null()).status().unwrap().success());
        let figures = fs::read_to_string(self.path("figures")).unwrap();
        figures.split_whitespace().map(|it| it.parse().unwrap()).collect()
    }

    pub fn daemon(&self) -> Daemon {
        Daemon(
            self.command(&["serve"]).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap(),
        )
    }

    /// Starts Four-Handed games that already have these moves.
    pub fn start_games(&self, count: u32, moves: &[String]) {
        self.import(&["--live"], "*", (0..count).map(|_| moves.to_vec()));
    }

    pub fn import(&self, flags: &[&str], result: &str, games: impl Iterator<Item = Vec<String>>) {
        let record = |(round, moves): (_, Vec<_>)| {
            society::record("four-handed", round, &PLAYERS.map(String::from), &moves, result)
        };
        self.import_text(&String::from_iter((1..).zip(games).map(record)), flags);
    }

    pub fn import_text(&self, pgn: &str, flags: &[&str]) {
        fs::write(self.path("games.pgn"), pgn).unwrap();
        self.run(&[&["game", "import", "games.pgn"], flags].concat());
    }

    pub fn note_letters(&mut self, letters: impl IntoIterator<Item = Vec<u8>>) {
        for raw in letters {
            let letter = MessageParser::default().parse_headers(&raw).unwrap();
            let (subject, to) = (letter.subject().unwrap(), address(letter.to()));
            let game =
                subject.rsplit_once('#').map(|it| it.1.trim_end_matches(']').parse().unwrap());
            self.turns.extend(
                game.filter(|_| subject.starts_with("Your move")).map(|it| (it, raw.clone())),
            );
            let name = to.split('@').next().unwrap();
            self.latest.extend([game, None].map(|about| ((name.into(), about), raw.clone())));
        }
    }

    /// Empties a Maildir outbox, and returns the text of each letter.
    pub fn take_outbox(&mut self) -> Vec<String> {
        let mut files: Vec<_> = fs::read_dir(self.path("outbox/new"))
            .unwrap()
            .map(|file| file.unwrap().path())
            .collect();
        files.sort();
        let letters = Vec::from_iter(files.iter().map(|file| fs::read(file).unwrap()));
        files.iter().for_each(|file| fs::remove_file(file).unwrap());
        self.note_letters(letters.clone());
        let text = |raw| MessageParser::default().parse(raw).unwrap().body_text(0).unwrap().into();
        letters.iter().map(text).collect()
    }

    /// Answers the game's turn letter.
    pub fn reply(&mut self, game: u32, words: &str) -> Vec<u8> {
        self.reply_to(&self.turns[&game].clone(), words)
    }

    /// The words above the whole letter, quoted.
    fn reply_to(&mut self, raw: &[u8], words: &str) -> Vec<u8> {
        let letter = MessageParser::default().parse(raw).unwrap();
        let quote: String =
            letter.body_text(0).unwrap().lines().map(|line| format!("> {line}\r\n")).collect();
        self.mails += 1;
        let (from, to, subject) =
            (address(letter.to()), address(letter.reply_to()), letter.subject().unwrap());
        let headers = format!(
            "From: {from}\r\nTo: {to}\r\nSubject: Re: {subject}\r\nMessage-ID: <{}@bench.test>\r\n",
            self.mails
        );
        format!("{headers}\r\n{words}\r\n\r\nOn Monday, Fourpost wrote:\r\n{quote}").into_bytes()
    }

    pub fn put_in_inbox(&mut self, game: u32, words: &str) {
        let mail = self.reply(game, words);
        self.post(&mail);
    }

    pub fn answer_in_inbox(&mut self, name: &str, game: Option<u32>, words: &str) {
        let mail = self.reply_to(&self.latest[&(name.into(), game)].clone(), words);
        self.post(&mail);
    }

    fn post(&self, mail: &[u8]) {
        fs::write(self.path(&format!("inbox/new/{:08}.bench", self.mails)), mail).unwrap();
    }
}

fn address(field: Option<&mail_parser::Address>) -> String {
    field.unwrap().first().unwrap().address().unwrap().to_owned()
}

/// The same seeded game of Four-Handed every time, in plain form. Nobody is ever frozen in it.
pub fn long_game(plies: usize) -> Vec<String> {
    seeded_game("four-handed", plies, 1)
}

/// It is shorter if the game comes to where every move would freeze or end it.
pub fn seeded_game(name: &str, plies: usize, seed: u64) -> Vec<String> {
    let (game, mut random) = (variants::load(name, &[]).unwrap(), fastrand::Rng::with_seed(seed));
    let (mut state, mut moves) = (game.start(), Vec::new());
    for _ in 0..10 * plies {
        if moves.len() == plies {
            break;
        }
        let (chosen, mut next) = (random.choice(state.legal(&game)).unwrap(), state.clone());
        next.play(&game, chosen);
        if next.outcome().is_none() && next.position().frozen().is_empty() {
            moves.push(notation::plain(&game, chosen));
            state = next;
        }
    }
    moves
}
