//! A club run by the release binary, or by another.

use std::collections::HashMap;
use std::fs;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use fourpost::internals::{notation, variants};
use mail_parser::MessageParser;
use tempfile::TempDir;

pub const ADDRESS: &str = "games@club.test";
pub const PLAYERS: [&str; 4] = ["white", "black", "yellow", "red"];
pub const MAILDIR: &str = "[maildir]\ninbox = 'inbox'\noutbox = 'outbox'\n";

pub struct Club {
    binary: PathBuf,
    folder: TempDir,
    /// The last letter that called for a move in each game.
    turns: HashMap<u32, Vec<u8>>,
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
        let club = Self { binary, folder, turns: HashMap::new(), mails: 0 };
        club.configure(mail_tables);
        PLAYERS
            .iter()
            .for_each(|name| club.run(&["player", "add", name, &format!("{name}@club.test")]));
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
        command
            .arg("--config")
            .arg(self.path("fourpost.toml"))
            .args(arguments)
            .stdout(Stdio::null());
        command
    }

    pub fn run(&self, arguments: &[&str]) {
        let output = self.command(arguments).output().unwrap();
        assert!(
            output.status.success(),
            "{arguments:?}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
    }

    pub fn daemon(&self) -> Daemon {
        Daemon(self.command(&["serve"]).stderr(Stdio::null()).spawn().unwrap())
    }

    /// Starts Four-Handed games that already have these moves.
    pub fn start_games(&self, count: u32, moves: &[String]) {
        self.import(&["--live"], "*", (0..count).map(|_| moves.join(" ")));
    }

    pub fn import(&self, flags: &[&str], result: &str, games: impl Iterator<Item = String>) {
        let tags = "[Variant \"four-handed\"]\n[White \"white\"]\n[Black \"black\"]\n[Yellow \
                    \"yellow\"]\n[Red \"red\"]";
        let file = self.path("games.pgn");
        // Each has a round of its own, or it would be taken for a repeat.
        let game = |(round, moves)| {
            format!("[Round \"{round}\"]\n[Result \"{result}\"]\n{tags}\n\n{moves} {result}\n\n")
        };
        fs::write(&file, (1..).zip(games).map(game).collect::<String>()).unwrap();
        self.run(&[&["game", "import", file.to_str().unwrap()], flags].concat());
    }

    pub fn note_letters(&mut self, letters: impl IntoIterator<Item = Vec<u8>>) {
        for raw in letters {
            let subject =
                MessageParser::default().parse_headers(&raw).unwrap().subject().unwrap().to_owned();
            if let Some((_, number)) =
                subject.rsplit_once('#').filter(|_| subject.starts_with("Your move"))
            {
                self.turns.insert(number.trim_end_matches(']').parse().unwrap(), raw);
            }
        }
    }

    /// Empties a Maildir outbox, and returns how many letters it had.
    pub fn take_outbox(&mut self) -> usize {
        let mut files: Vec<_> = fs::read_dir(self.path("outbox/new"))
            .unwrap()
            .map(|file| file.unwrap().path())
            .collect();
        files.sort();
        self.note_letters(files.iter().map(|file| fs::read(file).unwrap()));
        files.iter().for_each(|file| fs::remove_file(file).unwrap());
        files.len()
    }

    /// The move above the whole letter, quoted.
    pub fn reply(&mut self, game: u32, words: &str) -> Vec<u8> {
        let letter = MessageParser::default().parse(&self.turns[&game]).unwrap();
        let address = |field: Option<&mail_parser::Address>| {
            field.unwrap().first().unwrap().address().unwrap().to_owned()
        };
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
        fs::write(self.path(&format!("inbox/new/{:08}.bench", self.mails)), mail).unwrap();
    }
}

/// The same seeded game of Four-Handed every time, in plain form. Nobody is ever frozen in it.
pub fn long_game(plies: usize) -> Vec<String> {
    seeded_game(plies, 1)
}

/// It is shorter if the game comes to where every move would freeze or end it.
pub fn seeded_game(plies: usize, seed: u64) -> Vec<String> {
    let (game, mut random) =
        (variants::load("four-handed", &[]).unwrap(), fastrand::Rng::with_seed(seed));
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
