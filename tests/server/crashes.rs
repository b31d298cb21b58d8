//! A mail takes effect once, and a letter goes at least once, whatever dies or fills up.

use std::collections::HashMap;
use std::thread;
use std::time::Duration;

use rig::{Act, Stage, eventually};

use crate::club::Club;
use crate::letter::{Letter, readers, to};
use crate::process::Process;

const OPENING: [&str; 6] = ["e2-e4", "e7-e5", "g1-f3", "b8-c6", "f1-b5", "a7-a6"];

/// Kills the daemon inside the transaction that makes this change.
///
/// A trigger writes more than SQLite will hold in memory, which shows in the size of the log, and then never returns.
pub fn kill_at(club: &Club, change: &str) {
    club.sql(&format!(
        "CREATE TABLE ballast (bytes);
         CREATE VIEW endless AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT i FROM n;
         CREATE TRIGGER halt AFTER {change}
         BEGIN INSERT INTO ballast VALUES (zeroblob(8000000)); SELECT count(*) FROM endless; END;
         PRAGMA wal_checkpoint(TRUNCATE)"
    ));
    let daemon = club.daemon();
    let log = club.path("fourpost.db-wal");
    eventually(change, || log.metadata().is_ok_and(|about| about.len() > 4_000_000));
    daemon.kill();
    assert_eq!(club.count("ballast"), 0);
    club.sql("DROP TRIGGER halt; DROP VIEW endless; DROP TABLE ballast");
}

/// Returns how many different letters went.
fn assert_repeats_have_the_same_bytes(club: &Club) -> u32 {
    let mut first = HashMap::new();
    for accepted in club.smtp().accepted() {
        let earlier = first.entry(Letter::of(&accepted).id).or_insert(accepted.clone());
        assert!(*earlier == accepted);
    }
    first.len() as u32
}

#[test]
fn a_move_is_played_once_and_never_parked_though_the_daemon_is_killed_at_every_step() {
    let club = Club::new();
    let game = club.chess();
    club.say("anna", game, "e4");

    kill_at(&club, "INSERT ON maildir_files");
    assert_eq!(club.count("mail"), 0);
    kill_at(&club, "UPDATE OF attempts ON mail");
    assert_eq!(club.count("mail WHERE attempts = 0"), 1);
    let steps = ["INSERT ON events", "INSERT ON letters", "UPDATE OF status ON mail"];
    for (tries, step) in (1..=4).zip(steps.iter().cycle()) {
        kill_at(&club, step);
        assert_eq!(club.count(&format!("mail WHERE status = 'pending' AND attempts = {tries}")), 1);
    }
    assert!(club.moves(game).is_empty() && club.news().is_empty());

    // Committed, with nothing sent.
    club.smtp().always(Stage::Greeting, Act::Silence);
    let (connections, daemon) = (club.smtp().connections(), club.daemon());
    eventually("it calls the server", || club.smtp().connections() > connections);
    daemon.kill();
    club.smtp().mend();
    assert!(club.moves(game) == ["e2-e4"] && club.news().is_empty());

    // Accepted, and the daemon has not heard so; then it has heard, and not written it down.
    club.smtp().once(Stage::Body, Act::Silence);
    let daemon = club.daemon();
    assert_eq!(readers(&club.await_news(1)), ["ben"]);
    daemon.kill();
    kill_at(&club, "UPDATE OF sent_at ON letters");

    assert_eq!(readers(&club.serve()).last(), Some(&"anna"));
    assert_eq!(
        club.letters().iter().filter(|letter| letter.to == "ben" && letter.is_a_call()).count(),
        3
    );
    assert_eq!(assert_repeats_have_the_same_bytes(&club), 4);
    assert_eq!(club.moves(game), ["e2-e4"]);
    club.assert_healthy();
    club.ok("check");
}

#[test]
fn games_come_through_kills_at_random_times() {
    let club = Club::new();
    let games: Vec<u32> = (0..4).map(|_| club.open_game("chess anna ben")).collect();
    club.serve();
    let seed = fastrand::u64(..);
    println!("seed {seed}");
    let mut random = fastrand::Rng::with_seed(seed);
    for (mover, text) in ["anna", "ben"].iter().cycle().zip(OPENING) {
        games.iter().for_each(|&game| drop(club.say(mover, game, text)));
        // Each life may be longer than the last, so that kills land in the work on a machine of any speed.
        let mut longest = 4_000;
        while club.count("letters WHERE status = 'waiting'") > 0
            || club.count("mail WHERE status = 'handled'")
                < club.path("inbox/new").read_dir().unwrap().count() as u32
        {
            assert!(longest < 60_000_000, "no headway is being made");
            let daemon = club.daemon();
            thread::sleep(Duration::from_micros(random.u64(..longest)));
            daemon.kill();
            longest += longest / 2;
        }
    }
    games.iter().for_each(|&game| assert_eq!(club.moves(game), OPENING));
    assert_eq!(assert_repeats_have_the_same_bytes(&club), 4 * 2 * 7);
    club.assert_healthy();
    club.ok("check");
}

#[test]
fn the_daemon_cron_and_the_arbiter_write_at_once_and_nothing_is_lost_or_done_twice() {
    let club = Club::new();
    let (played, ruled) = (club.chess(), club.chess());
    let daemon = club.daemon();
    let ruling = format!("arbiter pause {ruled} --reason x");
    let others =
        [["remind"; 2], [&ruling, &ruling.replace("pause", "resume")], ["backup copy.db"; 2]];
    thread::scope(|scope| {
        for pair in others {
            let commands: Vec<_> = pair.iter().cycle().take(8).map(|it| club.command(it)).collect();
            scope.spawn(move || {
                for mut command in commands {
                    let output = command.output().unwrap();
                    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
                }
            });
        }
        for (ply, (mover, text)) in ["anna", "ben"].iter().cycle().zip(OPENING).enumerate() {
            club.say(mover, played, text);
            let about = || club.letters().iter().filter(|letter| letter.is_about(played)).count();
            eventually("the move is answered", || about() == 2 * (ply + 2));
        }
    });
    eventually("all is sent", || club.count("letters WHERE status <> 'sent'") == 0);
    assert!(!daemon.stop().contains("ERROR"));
    assert_eq!(club.moves(played), OPENING);
    assert_eq!(club.letters().len(), 2 * 7 + 2 * 9);
    assert_eq!(assert_repeats_have_the_same_bytes(&club), 2 * 7 + 2 * 9);
    club.ok("check");
}

#[test]
#[cfg(target_os = "linux")]
fn an_erasure_on_a_nearly_full_disk_is_done_and_its_traces_go_later() {
    let club = Club::new();
    club.chess();
    let database = club.path("fourpost.db");
    let blocks = std::fs::metadata(&database).unwrap().len() / 512 - 8;
    // A full disk sends no signal, as a limit does.
    let script = format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" player forget anna --yes");
    let mut shell = std::process::Command::new("sh");
    let ran =
        shell.args(["-c", &script]).arg(&club.program).current_dir(club.path("")).output().unwrap();
    let said = String::from_utf8_lossy(&ran.stderr);
    assert!(ran.status.success() && said.contains("keep traces"), "{ran:?}");
    assert!(!club.ok("player list").contains("anna@"));
    club.serve();
    assert!(!std::fs::read(database).unwrap().windows(5).any(|it| it == b"anna@"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_uses_up_no_tries_and_loses_nothing_wherever_it_strikes() {
    use rustix::process::{Resource, Rlimit, getrlimit, prlimit};
    let usual = getrlimit(Resource::Fsize);
    let limit = |process: &Process, bytes: Option<u64>| {
        let limit = Rlimit { current: bytes.or(usual.current), ..usual };
        prlimit(Some(process.pid()), Resource::Fsize, limit).unwrap();
    };
    let club = Club::new();
    let game = club.chess();

    // With room for a page or two more each time, it strikes in storing, counting, playing and sending.
    club.say("anna", game, "e4");
    let (mut room, mut failures) = (0, 0);
    while club.count("letters WHERE status = 'sent'") < 4 {
        let writer = club.database();
        writer.execute_batch("PRAGMA wal_checkpoint(TRUNCATE); BEGIN IMMEDIATE").unwrap();
        let daemon = club.daemon();
        limit(&daemon, Some(room));
        writer.execute_batch("ROLLBACK").unwrap();
        let has_failed = || daemon.log().contains("trying again");
        eventually("it fails or finishes", || {
            has_failed() || club.count("letters WHERE status = 'sent'") == 4
        });
        failures += u32::from(has_failed());
        assert_eq!(club.count("mail WHERE faults > 0 OR status = 'parked'"), 0);
        room += 8192 + room / 4;
    }
    assert!(failures > 3);
    assert_eq!(assert_repeats_have_the_same_bytes(&club), 4);

    // The same daemon carries on when there is room again.
    club.news();
    let daemon = club.daemon();
    limit(&daemon, Some(0));
    club.say("ben", game, "e5");
    daemon.await_log("trying again");
    limit(&daemon, None);
    assert_eq!(readers(&club.await_news(2)), ["anna", "ben"]);
    daemon.stop();
    assert_eq!(club.moves(game), ["e2-e4", "e7-e5"]);
    club.ok("check");
}

#[test]
fn a_mail_that_breaks_the_handler_three_times_is_parked_reported_and_can_be_retried() {
    let club = Club::new();
    let (broken, sound) = (club.chess(), club.chess());
    club.sql(&format!(
        "CREATE TRIGGER fault BEFORE INSERT ON events WHEN new.game = {broken} BEGIN SELECT RAISE(ABORT, 'gremlins'); END"
    ));
    club.say("anna", broken, "e4");
    let letters = club.say_and_serve("anna", sound, "d4");
    assert!(to(&letters, "sec").says("Mail 1 could not be handled, and is parked: gremlins"));
    assert_eq!(club.count("mail WHERE status = 'parked' AND faults = 3"), 1);
    assert_eq!(club.moves(sound), ["d2-d4"]);
    assert_eq!(club.problems(), ["parked_mail"]);
    assert!(club.ok("queue list").contains("gremlins"));

    club.sql("DROP TRIGGER fault");
    club.ok("queue retry mail 1");
    assert_eq!(readers(&club.serve()), ["ben", "anna"]);
    assert_eq!(club.moves(broken), ["e2-e4"]);
    club.assert_healthy();
}
