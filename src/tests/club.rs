//! A club in a temporary folder, and its players' side of the mail.

use std::collections::HashMap;
use std::fs;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};

use mail_builder::MessageBuilder;
use tempfile::TempDir;

use super::{Letter, TWO, strict};
use crate::admin::{self, game_import::ImportOptions};
use crate::club::arbiters::rulings;
use crate::club::games::Terms;
use crate::club::{
    CaseChoice, Club, Decision, RestoreReport, RulingRequest, Transaction, secretary,
};
use crate::config::Config;
use crate::game::{GameState, OnTimeout, Ruling};
use crate::ids::GameId;
use crate::server::copy::RecoveryKey;
use crate::server::{self, Host, Mailroom};
use crate::time::{HOUR, Seconds, Time, later};

/// Monday 1 March 2027, 09:00 UTC.
const BEGINNING: i64 = 1_803_891_600;
pub const FOUR: [&str; 4] = ["Anna", "Ben", "Cleo", "Dev"];

pub struct TestClub {
    pub mailroom: Mailroom,
    pub folder: TempDir,
    seconds: Arc<AtomicI64>,
    mails: u32,
    latest: HashMap<(String, Option<GameId>), Letter>,
    last: HashMap<String, Letter>,
    /// Every letter so far.
    pub sent: Vec<Letter>,
}

impl TestClub {
    /// Anna, Ben, Cleo, Dev and Eve are members, and the operator is secretary@club.test.
    pub fn new() -> Self {
        Self::with("")
    }

    /// With further top-level settings.
    pub fn with(settings: &str) -> Self {
        let club = Self::empty(&format!("operator = \"secretary@club.test\"\n{settings}"));
        FOUR.into_iter().chain(["Eve"]).for_each(|name| club.add(name));
        club
    }

    pub fn empty(settings: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let text = format!(
            "address = \"games@club.test\"\n{settings}\n[maildir]\ninbox = \"inbox\"\noutbox = \
             \"outbox\"\n"
        );
        let (config, clock) =
            (Config::parse(&text, folder.path()).unwrap(), Arc::new(AtomicI64::new(BEGINNING)));
        RecoveryKey::make(&config.key_file).unwrap();
        let seconds = clock.clone();
        let now =
            Arc::new(move || Time::from_timestamp(seconds.load(Ordering::Relaxed), 0).unwrap());
        let mailroom = Mailroom::open(
            config,
            Host { now, survives_reading: |raw| !raw.ends_with(b"poison"), courier: None },
        )
        .unwrap();
        for maildir in ["inbox/new", "outbox/new"] {
            fs::create_dir_all(folder.path().join(maildir)).unwrap();
        }
        Self {
            mailroom,
            folder,
            seconds: clock,
            mails: 0,
            latest: HashMap::new(),
            last: HashMap::new(),
            sent: Vec::new(),
        }
    }

    pub fn address(name: &str) -> String {
        format!("{}@club.test", name.to_lowercase())
    }

    pub fn add(&self, name: &str) {
        self.decide(|tx| secretary::add_player(tx, name, &Self::address(name)));
    }

    #[track_caller]
    pub fn decide<T>(&self, work: impl FnOnce(&Transaction) -> Decision<T>) -> T {
        self.mailroom.decide(work).unwrap()
    }

    /// Gives them ratings that differ by a hair, so that no lot decides a cup's seeds.
    pub fn seed_in_order(&self, game: &str, names: &[&str]) {
        let players = names.iter().filter_map(|name| self.store.player_named(name).unwrap());
        let ratings: Vec<_> =
            players.zip(0..).map(|(it, place)| (it.id, 1500.0 - f64::from(place) / 1e4)).collect();
        let variant = self.tx().rules(game.split(' ').next().unwrap(), &[]).unwrap();
        self.mailroom
            .write(|tx| crate::club::games::ratings::start_from(tx, variant.name(), &ratings))
            .unwrap();
    }

    pub fn suspend(&self, name: &str, is_suspended: bool) {
        self.decide(|tx| secretary::suspend(tx, name, is_suspended));
    }

    /// Another process on the same database, as cron is.
    pub fn second_process(&self) -> Mailroom {
        Mailroom::open(self.config.clone(), self.mailroom.host.clone()).unwrap()
    }

    pub fn copy_folder(&self) -> PathBuf {
        self.folder.path().join("inbox/.Fourpost")
    }

    pub fn back_up(&self) {
        admin::back_up(&self.config, &self.folder.path().join("backup.db"), self.now()).unwrap();
    }

    /// Does `work` with no connection open, as when the daemon is stopped.
    pub fn while_stopped(&mut self, work: impl FnOnce(&Config)) {
        let (config, host) = (self.config.clone(), self.mailroom.host.clone());
        let elsewhere = Self::empty("");
        self.mailroom = elsewhere.second_process();
        work(&config);
        self.mailroom = Mailroom::open(config, host).unwrap();
    }

    /// Restores, from the backup too if one has been made. The server is not run.
    pub fn restore(&mut self, is_database_lost: bool) -> RestoreReport {
        let backup = Some(self.folder.path().join("backup.db")).filter(|file| file.exists());
        let (host, mut report) = (self.mailroom.host.clone(), None);
        self.while_stopped(|config| {
            if is_database_lost {
                fs::remove_file(&config.database).unwrap();
            }
            report = Some(admin::restore(config, backup.as_deref(), host).unwrap().0);
        });
        report.unwrap()
    }

    /// Time passes with the server down.
    pub fn skip(&self, seconds: Seconds) {
        self.seconds.fetch_add(seconds, Ordering::Relaxed);
    }

    /// Time passes with the server reading its mail every few hours.
    pub fn live(&mut self, seconds: Seconds) -> Vec<Letter> {
        let (end, mut letters) = (later(self.now(), seconds), Vec::new());
        while self.now() < end {
            self.skip((end - self.now()).num_seconds().min(4 * HOUR));
            letters.extend(self.serve());
        }
        letters
    }

    /// `game` is its name and options. The first letters are left in the queue.
    pub fn start_unsent(&self, game: &str, names: &[&str], terms: Terms) -> GameId {
        let words: Vec<String> = game.split(' ').map(Into::into).collect();
        let rules = self.tx().rules(&words[0], &words[1..]).unwrap();
        self.decide(|tx| secretary::start_game(tx, rules, terms, names))
    }

    pub fn start_on(&mut self, game: &str, names: &[&str], terms: Terms) -> GameId {
        let id = self.start_unsent(game, names, terms);
        self.serve();
        id
    }

    pub fn pgn(&self, game: GameId) -> String {
        let score =
            crate::club::LoadedGame::load(&self.tx(), game).unwrap().score(&self.store).unwrap();
        crate::wording::pgn(&score, &self.config.name, &self.zone)
    }

    pub fn import(&self, pgn: &str, options: &ImportOptions) -> Vec<GameId> {
        let records =
            crate::chess::pgn::read_each(pgn, &self.tx().library().unwrap(), None, None).unwrap();
        admin::game_import::import(&self.mailroom, records, options, |_, _| ()).unwrap().ids
    }

    pub fn start(&mut self, game: &str, names: &[&str]) -> GameId {
        self.start_on(game, names, Terms::default())
    }

    /// Anna against Ben at chess, with three days a move and no grace.
    pub fn three_days(&mut self) -> GameId {
        self.start_on("chess", &TWO, strict("3d", OnTimeout::Forfeit))
    }

    pub fn hours_left(&self, game: GameId) -> Seconds {
        (self.table(game).deadline().unwrap() - self.now()).num_hours()
    }

    /// What makes `status` unhealthy.
    pub fn problems(&self) -> Vec<&'static str> {
        admin::status(self).unwrap().problems.iter().map(|problem| problem.kind).collect()
    }

    /// Less the one about the copy's disk, since a test has only one.
    pub fn warnings(&self) -> Vec<&'static str> {
        let kinds = admin::status(self).unwrap().warnings.into_iter().map(|it| it.kind);
        kinds.filter(|&kind| kind != "copy_on_same_disk").collect()
    }

    pub fn table(&self, game: GameId) -> GameState {
        self.store.game(game).unwrap().state
    }

    pub fn moves(&self, game: GameId) -> Vec<String> {
        self.store.line(game, &[]).unwrap().plain()
    }

    /// The winners' seat numbers, if the game is over.
    pub fn winners(&self, game: GameId) -> Option<Vec<usize>> {
        self.table(game)
            .verdict
            .map(|verdict| verdict.winners.iter().map(|seat| seat.index()).collect())
    }

    /// Takes what has been put in the outbox since the last call.
    pub fn letters(&mut self) -> Vec<Letter> {
        let mut files: Vec<PathBuf> = fs::read_dir(self.folder.path().join("outbox/new"))
            .unwrap()
            .map(|file| file.unwrap().path())
            .collect();
        files.sort();
        let letters: Vec<_> =
            files.iter().map(|file| Letter::parse(fs::read(file).unwrap())).collect();
        files.iter().for_each(|file| fs::remove_file(file).unwrap());
        for letter in &letters {
            letter.check();
            self.latest.insert((letter.to.clone(), letter.game()), letter.clone());
            self.last.insert(letter.to.clone(), letter.clone());
        }
        self.sent.extend(letters.clone());
        letters
    }

    pub fn serve(&mut self) -> Vec<Letter> {
        server::serve_once(&self.mailroom, Arc::default()).unwrap();
        assert!(self.store.oldest_pending_mail().unwrap().is_none());
        self.letters()
    }

    /// Puts a mail in the mailbox now, without running the server.
    pub fn post(&mut self, raw: &[u8]) {
        self.post_dated(raw, (self.clock)());
    }

    pub fn post_dated(&mut self, raw: &[u8], arrived: Time) {
        self.mails += 1;
        let path = self.folder.path().join(format!("inbox/new/{:08}.test", self.mails));
        fs::write(&path, raw).unwrap();
        fs::File::options().write(true).open(path).unwrap().set_modified(arrived.into()).unwrap();
    }

    pub fn receive(&mut self, raw: &[u8]) -> Vec<Letter> {
        self.post(raw);
        self.serve()
    }

    fn mail_from(&mut self, name: &str) -> MessageBuilder<'static> {
        self.mails += 1;
        MessageBuilder::new()
            .from(Self::address(name))
            .date(self.now().timestamp())
            .message_id(format!("{}@phone.test", self.mails))
    }

    /// A top-posted reply with the whole letter quoted.
    pub fn reply_to(&mut self, letter: &Letter, name: &str, words: &str) -> Vec<u8> {
        let quote: String = letter.text.lines().map(|line| format!("> {line}\n")).collect();
        let mail = self
            .mail_from(name)
            .to(letter.reply_to.clone())
            .subject(format!("Re: {}", letter.subject))
            .in_reply_to(letter.id.clone());
        mail.text_body(format!("{words}\n\nOn Monday, Fourpost wrote:\n{quote}"))
            .write_to_vec()
            .unwrap()
    }

    /// Answers that letter, which need not be his own.
    pub fn reply(&mut self, letter: &Letter, name: &str, words: &str) -> Vec<Letter> {
        let raw = self.reply_to(letter, name, words);
        self.receive(&raw)
    }

    pub fn latest(&self, name: &str, game: GameId) -> Letter {
        self.latest
            .get(&(name.to_lowercase(), Some(game)))
            .unwrap_or_else(|| panic!("{name} has no letter about game {game}"))
            .clone()
    }

    /// Answers his latest letter about a game.
    pub fn say(&mut self, name: &str, game: GameId, words: &str) -> Vec<Letter> {
        let raw = self.reply_to(&self.latest(name, game), name, words);
        self.receive(&raw)
    }

    /// Answers his latest letter of any kind.
    pub fn answer(&mut self, name: &str, words: &str) -> Vec<Letter> {
        let raw = self.reply_to(&self.last[&name.to_lowercase()].clone(), name, words);
        self.receive(&raw)
    }

    /// Writes afresh, with no ticket.
    pub fn fresh(&mut self, name: &str, subject: &str, words: &str) -> Vec<Letter> {
        let raw = self
            .mail_from(name)
            .to("games@club.test")
            .subject(subject.to_owned())
            .text_body(words.to_owned())
            .write_to_vec()
            .unwrap();
        self.receive(&raw)
    }

    /// Gets a letter that is about no game, and answers it.
    pub fn say_to_club(&mut self, name: &str, words: &str) -> Vec<Letter> {
        self.skip(HOUR);
        self.fresh(name, "", "settings");
        self.answer(name, words)
    }

    pub fn name_on_move(&self, game: GameId) -> String {
        let table = self.table(game);
        self.store.player(table.player(table.to_move().unwrap()).unwrap()).unwrap().name
    }

    /// Each move is mailed by whoever is on move. Returns the letters after the last.
    pub fn play(&mut self, game: GameId, moves: &str) -> Vec<Letter> {
        let mut letters = Vec::new();
        for text in moves.split_whitespace() {
            let (name, ply) = (self.name_on_move(game), self.table(game).ply);
            letters = self.say(&name, game, text);
            assert!(self.table(game).ply > ply, "{text} was not played:\n{}", letters[0].text);
        }
        letters
    }

    pub fn try_rule(
        &mut self,
        game: GameId,
        by: Option<&str>,
        ruling: Ruling,
    ) -> anyhow::Result<Vec<Letter>> {
        let request = RulingRequest {
            game,
            ruling,
            reason: "For good reason.".into(),
            expect_ply: None,
            cases: CaseChoice::Unsaid,
        };
        self.mailroom.decide(|tx| rulings::rule(tx, by, false, &request))?;
        Ok(self.serve())
    }

    pub fn rule(&mut self, game: GameId, ruling: Ruling) -> Vec<Letter> {
        self.try_rule(game, None, ruling).unwrap()
    }
}

impl std::ops::Deref for TestClub {
    type Target = Club;

    fn deref(&self) -> &Club {
        &self.mailroom.club
    }
}

impl std::ops::DerefMut for TestClub {
    fn deref_mut(&mut self) -> &mut Club {
        &mut self.mailroom.club
    }
}

/// Whatever a test has done, every game must still replay, and no mail may have broken the handler.
impl Drop for TestClub {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            assert_eq!(admin::check(self, |_, _| ()).unwrap().errors, [""; 0]);
            let parked = self.store.all_parked_mail().unwrap();
            assert!(
                parked.iter().all(|mail| mail.handling.detail.contains("brings the process down")),
                "{parked:?}"
            );
        }
    }
}
