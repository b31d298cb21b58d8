//! The daemon's life, and the other ways in which mail is served.

use std::fs;
use std::os::unix::net::UnixDatagram;
use std::time::Duration;

use rig::{ImapServer, eventually};
use serde_json::{Value, json};

use crate::club::{ADDRESS, Club, DAY, HOUR, INBOX};
use crate::letter::{Letter, readers, to};
use crate::process::Process;

#[test]
#[ignore = "needs Dovecot: run tests/run"]
fn a_whole_game_is_played_through_dovecot_over_tls() {
    let club = Club::on_dovecot();
    let daemon = club.daemon();
    let game = club.open_game("chess anna ben");
    assert_eq!(readers(&club.await_news(2)), ["anna", "ben"]);
    for (mover, text) in ["anna", "ben"].iter().cycle().zip(["f3", "e5", "g4", "Qh4#"]) {
        let letter = club.latest(mover, game);
        assert!(letter.is_a_call());
        club.dovecot().post(&letter.reply_to, &letter.reply(text));
        assert_eq!(club.await_news(2)[1].to, *mover);
    }
    assert_eq!(club.game(game)["winners"], json!(["black"]));
    assert_eq!(club.dovecot().client("anna@club.test").mails("INBOX").len(), 5);
    let log = daemon.stop();
    assert!(!log.contains("WARN") && !log.contains("ERROR"), "{log}");
    club.ok("check");
}

#[test]
#[ignore = "needs Dovecot: run tests/run"]
fn four_players_get_each_board_in_turn_order() {
    let club = Club::on_dovecot();
    club.add(&["cleo", "dev"]);
    let _daemon = club.daemon();
    let game = club.open_game("four-handed anna ben cleo dev");
    let mut order = ["anna", "ben", "cleo", "dev"];
    for _ in 0..5 {
        let letters = club.await_news(4);
        assert_eq!(readers(&letters), order);
        assert_eq!(
            letters.iter().map(Letter::is_a_call).collect::<Vec<_>>(),
            [true, false, false, false]
        );
        club.say(order[0], game, club.game(game)["legal"][0].as_str().unwrap());
        order.rotate_left(1);
    }
}

#[test]
fn a_second_daemon_is_refused_until_sigterm_has_stopped_the_first() {
    let club = Club::new();
    let first = club.daemon();
    assert_eq!(club.json("status")["daemon_running"], true);
    for words in ["serve", "serve --once"] {
        assert!(club.refused(words).contains("already running"));
    }
    assert!(first.stop().contains("stopping"));
    assert_eq!(club.json("status")["daemon_running"], false);
    club.daemon().stop();
}

#[test]
fn systemd_hears_of_readiness_then_of_life_while_the_database_is_held_then_of_stopping() {
    let club = Club::new();
    let socket = UnixDatagram::bind(club.path("notify")).unwrap();
    socket.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    let hear = || {
        let mut buffer = [0; 64];
        let length = socket.recv(&mut buffer).unwrap();
        String::from_utf8_lossy(&buffer[..length]).trim().to_owned()
    };
    club.open_game("chess anna ben");
    // As when an outage is being given back to many games: the main thread cannot finish a pass.
    let writer = club.database();
    writer.execute_batch("BEGIN IMMEDIATE").unwrap();
    let daemon = Process::start(club.command("serve").env("NOTIFY_SOCKET", club.path("notify")));
    assert_eq!(
        [hear(), hear(), hear(), hear()],
        ["READY=1", "WATCHDOG=1", "WATCHDOG=1", "WATCHDOG=1"]
    );
    drop(writer);
    daemon.stop();
    eventually("it says that it is stopping", || hear() == "STOPPING=1");
}

#[test]
fn deliver_plays_a_piped_move_once_and_asks_for_a_retry_when_it_cannot_store_it() {
    let club = Club::new();
    club.edit_config(INBOX, "");
    let game = club.chess();
    let mail = club.latest("anna", game).reply("e4");

    club.sql("CREATE TRIGGER fault BEFORE INSERT ON mail_bodies BEGIN SELECT RAISE(ABORT, 'no room'); END");
    assert_eq!(club.pipe("deliver", &mail).code, Some(75));
    club.sql("DROP TRIGGER fault");
    assert_eq!(club.pipe("deliver --config missing.toml", &mail).code, Some(75));

    let with_envelope = [b"From anna@club.test Mon Mar  1 09:00:00 2027\n", &mail[..]].concat();
    for raw in [&with_envelope, &mail] {
        let ran = club.pipe("deliver", raw);
        assert_eq!((ran.code, ran.out + &ran.err), (Some(0), String::new()));
    }
    assert_eq!(club.moves(game), ["e2-e4"]);
    assert_eq!(readers(&club.news()), ["ben", "anna"]);
}

#[test]
#[ignore = "needs faketime: run tests/run"]
fn with_deliver_a_time_out_is_judged_only_once_a_probe_has_come_back() {
    let club = Club::new();
    club.edit_config(INBOX, "");
    club.set("", "outage_hours = 1000");
    let game = club.open_game("chess anna ben --clock 1d --grace 0d");
    let return_the_probe = || {
        let probe =
            club.smtp().accepted().into_iter().rfind(|letter| letter.to == ADDRESS).unwrap();
        club.news();
        assert_eq!(club.pipe("deliver", &probe.raw).code, Some(0));
        assert!(club.news().is_empty());
    };
    club.ok("remind");
    return_the_probe();
    club.skip(2 * DAY);
    club.ok("remind");
    assert_eq!(club.game(game)["status"], "playing");

    return_the_probe();
    club.ok("remind");
    assert_eq!(club.game(game)["winners"], json!(["black"]));
}

#[test]
#[ignore = "needs faketime: run tests/run"]
fn cron_is_silent_while_all_is_well_and_tells_the_operator_once_that_the_daemon_is_down() {
    let club = Club::new();
    club.chess();
    let ran = club.run("remind");
    assert_eq!((ran.code, ran.out + &ran.err), (Some(0), String::new()));
    club.skip(7 * HOUR);
    club.ok("remind");
    club.skip(HOUR);
    club.ok("remind");
    assert!(to(&club.news(), "sec").says("No mail has been read since"));
    assert_eq!(club.problems(), ["mailbox_unread"]);
}

#[test]
fn a_database_from_a_newer_release_is_refused_untouched() {
    let club = Club::new();
    club.ok("backup old.db");
    club.sql("PRAGMA user_version = 9999");
    let before = fs::read(club.path("fourpost.db")).unwrap();
    for words in ["serve", "remind", "status", "game list", "backup old.db"] {
        assert!(club.refused(words).contains("from a newer Fourpost"), "{words}");
    }
    assert_eq!(club.pipe("deliver", b"From: anna@club.test\n\nhelp\n").code, Some(75));
    let doctor: Value = serde_json::from_str(&club.run("doctor --json").out).unwrap();
    assert_eq!(doctor["healthy"], false);
    assert!(before == fs::read(club.path("fourpost.db")).unwrap());
}

#[test]
fn the_server_keeps_the_archive_up_to_date_and_says_when_it_cannot() {
    let club = Club::new();
    club.set("", "publish_folder = 'site'\npublish_games_in_play = true");
    let game = club.chess();
    let page = || fs::read_to_string(club.path("site/games/1.html")).unwrap_or_default();
    assert!(page().contains("anna"));

    let daemon = club.daemon();
    club.say("anna", game, "set publish off");
    eventually("her name has gone", || page().contains("Anonymous") && !page().contains("anna"));
    daemon.stop();

    fs::remove_dir_all(club.path("site")).unwrap();
    fs::write(club.path("site"), "in the way").unwrap();
    assert!(club.refused("doctor").contains("web site"));
    assert!(club.refused("publish").contains("cannot publish in"));
    let _daemon = club.daemon();
    eventually("the operator is told", || {
        club.letters().iter().any(|it| it.to == "sec" && it.says("cannot publish in"))
    });
    fs::remove_file(club.path("site")).unwrap();
    eventually("it is published again", || page().contains("Anonymous"));
}
