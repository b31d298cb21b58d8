//! The server through Dovecot, against a relay that only fetches, commits and sends the same letters.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, mpsc};
use std::time::{Duration, Instant};

use fourpost::internals::transport::{self, Courier, Cursor, Imap};
use fourpost::internals::{Config, Incoming};
use rig::{Accepted, Dovecot, HOST, ImapServer, Proxy, eventually};

use crate::club::{ADDRESS, Club, long_game};
use crate::{Report, medians, timed};

const RELAY: &str = "relay@club.test";
const BACKLOG: u32 = 120;

/// It has our own IMAP and SMTP code, with as many connections as the server, and syncs once a mail.
struct Relay {
    imap: Imap,
    couriers: [Box<dyn Courier>; 3],
    database: rusqlite::Connection,
}

impl Relay {
    fn connect(club: &Club, tables: &str) -> Self {
        let config =
            Config::parse(&format!("address = '{RELAY}'\n{tables}"), &club.path("")).unwrap();
        let Incoming::Imap(settings) = &config.incoming else { unreachable!() };
        let database = rusqlite::Connection::open(club.path("relay.db")).unwrap();
        database
            .execute_batch(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE IF NOT EXISTS \
                 mail (raw)",
            )
            .unwrap();
        Self {
            imap: Imap::connect(settings).unwrap(),
            couriers: std::array::from_fn(|_| transport::courier(&config.outgoing)),
            database,
        }
    }

    /// Sends four letters for each new mail, in order over one connection, while it fetches and commits the next.
    fn relay(&mut self, cursor: &mut Option<Cursor>, letters: &[Accepted]) {
        std::thread::scope(|scope| {
            let queues = self.couriers.each_mut().map(|courier| {
                let (queue, fours) = mpsc::channel::<&[Accepted]>();
                scope.spawn(move || {
                    for letter in fours.iter().flatten() {
                        courier.send(RELAY, &format!("null-{}", letter.to), &letter.raw).unwrap();
                    }
                });
                queue
            });
            let mut fours = letters.chunks(4).enumerate();
            while fours.len() > 0 {
                let batch = self.imap.fetch("INBOX", *cursor, Default::default()).unwrap();
                *cursor = Some(batch.cursor);
                for (mail, (index, four)) in batch.mails.iter().zip(&mut fours) {
                    self.database.execute("INSERT INTO mail VALUES (?)", [&mail.raw]).unwrap();
                    queues[index % queues.len()].send(four).unwrap();
                }
            }
        });
    }
}

/// The letters accepted since `seen` of them were, which the club takes note of.
fn letters_since(seen: usize, dovecot: &Dovecot, club: &mut Club) -> Vec<Accepted> {
    let letters = dovecot.relay.accepted().split_off(seen);
    club.note_letters(letters.iter().map(|letter| letter.raw.clone()));
    letters
}

pub fn backlog(report: &mut Report) {
    let dovecot = Dovecot::start();
    let (mut club, moves, mut cursor) = (Club::new(&dovecot.config_tables()), long_game(5), None);
    club.start_games(BACKLOG, &[]);
    club.run(&["serve", "--once"]);
    letters_since(0, &dovecot, &mut club);
    let [ours, relay] = medians(moves.len(), |ply| {
        for game in 1..=BACKLOG {
            let mail = club.reply(game, &moves[ply]);
            [ADDRESS, RELAY].iter().for_each(|mailbox| dovecot.post(mailbox, &mail));
        }
        let seen = dovecot.relay.accepted().len();
        let ours = timed(|| _ = club.run(&["serve", "--once"]));
        let letters = letters_since(seen, &dovecot, &mut club);
        assert_eq!(letters.len(), 4 * BACKLOG as usize);
        [
            ours,
            timed(|| Relay::connect(&club, &dovecot.config_tables()).relay(&mut cursor, &letters)),
        ]
    });
    let rate = |milliseconds| f64::from(BACKLOG) * 1000.0 / milliseconds;
    report.figure(
        "backlog against the relay, each with three SMTP connections",
        relay / ours,
        0.9..,
        format!("{:.0} and {:.0} moves a second", rate(ours), rate(relay)),
    );
}

/// The server's own, user and system, for a backlog of moves in the middle of their games.
pub fn processor_time(report: &mut Report) {
    let (moves, ours) = (long_game(65), env!("CARGO_BIN_EXE_fourpost").into());
    let start = |binary| {
        let dovecot = Dovecot::start();
        let mut club = Club::run_by(binary, &dovecot.config_tables());
        club.start_games(BACKLOG, &moves[..60]);
        club.run(&["serve", "--once"]);
        letters_since(0, &dovecot, &mut club);
        (club, dovecot)
    };
    let mut clubs = [Some(ours), crate::earlier_release()].map(|binary| binary.map(start));
    let cost = |(club, dovecot): &mut (Club, Dovecot), text: &str| {
        (1..=BACKLOG).for_each(|game| dovecot.post(ADDRESS, &club.reply(game, text)));
        let seen = dovecot.relay.accepted().len();
        let seconds: f64 = club.by_gnu_time("%U %S", "serve --once").iter().sum();
        assert_eq!(letters_since(seen, dovecot, club).len(), 4 * BACKLOG as usize);
        seconds * 1000.0 / f64::from(BACKLOG)
    };
    let [now, before] = medians(5, |ply| {
        clubs.each_mut().map(|it| it.as_mut().map_or(0.0, |it| cost(it, &moves[60 + ply])))
    });
    report.against_earlier(
        "ms of processor time for a move",
        now,
        clubs[1].as_ref().map(|_| before),
        0.5,
    );
}

/// When the mailbox announced a mail, and when each letter after it was accepted, as seen on the wire.
#[derive(Default)]
struct Stopwatch {
    woken: Option<Instant>,
    accepted: Vec<Instant>,
    is_in_a_letter: bool,
}

fn watch(imap: &Proxy, smtp: &Proxy) -> Arc<Mutex<Stopwatch>> {
    let stopwatch = Arc::<Mutex<Stopwatch>>::default();
    let (for_imap, for_smtp) = (stopwatch.clone(), stopwatch.clone());
    imap.edit_replies(move |line| {
        if line.ends_with(b"EXISTS\r\n") {
            for_imap.lock().unwrap().woken.get_or_insert_with(Instant::now);
        }
        line
    });
    smtp.edit_replies(move |line| {
        let mut stopwatch = for_smtp.lock().unwrap();
        if std::mem::replace(&mut stopwatch.is_in_a_letter, line.starts_with(b"354")) {
            stopwatch.accepted.push(Instant::now());
        }
        line
    });
    stopwatch
}

pub fn latency(report: &mut Report) {
    let dovecot = Dovecot::start();
    // Without TLS, so that the proxies can read what passes.
    let sides = [0, 1].map(|_| (Proxy::to(dovecot.ports.imap), Proxy::to(dovecot.ports.smtp)));
    let [ours, relays] = sides.each_ref().map(|(imap, smtp)| {
        let table = |name, port| {
            format!(
                "[{name}]\nhost = '{HOST}'\nport = {port}\nsecurity = 'none'\npassword_file = \
                 {:?}\n",
                dovecot.password_file()
            )
        };
        (
            table("imap", imap.port()) + "junk = false\n" + &table("smtp", smtp.port()),
            watch(imap, smtp),
        )
    });
    let (mut club, moves) = (Club::new(&ours.0), long_game(21));
    club.start_games(1, &[]);
    let _daemon = club.daemon();
    eventually("the first letters have gone", || dovecot.relay.accepted().len() == 4);
    letters_since(0, &dovecot, &mut club);
    let mut relay = Relay::connect(&club, &relays.0);
    let mut cursor = Some(relay.imap.fetch("INBOX", None, Default::default()).unwrap().cursor);

    let lap = |stopwatch: &Mutex<Stopwatch>, mailbox: &str, mail: &[u8]| {
        std::thread::sleep(Duration::from_millis(200));
        *stopwatch.lock().unwrap() = Stopwatch::default();
        dovecot.post(mailbox, mail);
        eventually("four letters have gone", || stopwatch.lock().unwrap().accepted.len() == 4);
        let stopwatch = stopwatch.lock().unwrap();
        (stopwatch.accepted[3] - stopwatch.woken.unwrap()).as_secs_f64() * 1000.0
    };
    let [ours, relay] = medians(moves.len(), |ply| {
        let (mail, seen) = (club.reply(1, &moves[ply]), dovecot.relay.accepted().len());
        let ours = lap(&ours.1, ADDRESS, &mail);
        let letters = letters_since(seen, &dovecot, &mut club);
        std::thread::scope(|scope| {
            scope.spawn(|| {
                relay.imap.wait(Duration::from_secs(10), &AtomicBool::new(false)).unwrap();
                relay.relay(&mut cursor, &letters);
            });
            [ours, lap(&relays.1, RELAY, &mail)]
        })
    });
    report.figure(
        "from IDLE waking to the fourth letter, against the relay",
        ours / relay,
        ..=3.0,
        format!("{ours:.1} ms and {relay:.1} ms"),
    );
}
