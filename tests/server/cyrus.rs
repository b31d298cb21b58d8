//! A game through a second IMAP server, which keeps every folder under INBOX.

use chrono::Utc;
use rig::{Cyrus, ImapServer, eventually};
use serde_json::json;

use crate::club::{ADDRESS, Club, INBOX};

#[test]
#[ignore = "needs Cyrus: run tests/run"]
fn a_game_is_played_through_junk_a_restart_a_new_uidvalidity_and_the_loss_of_idle() {
    let (club, mut cyrus) = (Club::new(), Cyrus::start());
    club.edit_config(INBOX, &cyrus.config_table("imap", cyrus.imaps_port(), "tls"));
    club.set("imap", "move_to = 'Handled'");
    // Renumbering loses every folder under INBOX.
    club.keep_the_copy_on_disk();
    let game = club.chess();
    cyrus.client(ADDRESS).append("INBOX.Junk", &club.latest("anna", game).reply("e4"), Utc::now());
    assert_eq!(club.serve().len(), 2);

    let daemon = club.daemon();
    let play = |cyrus: &Cyrus, mover, words| {
        let letter = club.latest(mover, game);
        cyrus.post(&letter.reply_to, &letter.reply(words));
        assert_eq!(club.await_news(2).len(), 2);
        eventually("the mail is filed", || cyrus.client(ADDRESS).mails("INBOX").is_empty());
    };
    play(&cyrus, "ben", "e5");
    cyrus.restart();
    play(&cyrus, "anna", "Bc4");
    cyrus.renumber(ADDRESS);
    play(&cyrus, "ben", "Nc6");
    play(&cyrus, "anna", "Qh5");
    cyrus.switch_off_idle();
    play(&cyrus, "ben", "Nf6");
    play(&cyrus, "anna", "Qxf7");
    daemon.stop();

    assert_eq!((club.moves(game).len(), &club.game(game)["winners"]), (7, &json!(["white"])));
    assert_eq!((club.count("mail"), club.letters().len()), (7, 16));
    assert_eq!(cyrus.client(ADDRESS).mails("INBOX.Handled").len(), 4);
}

#[test]
#[ignore = "needs Cyrus: run tests/run"]
fn starttls_logs_in_and_a_wrong_password_is_named() {
    let (club, cyrus) = (Club::new(), Cyrus::start());
    club.edit_config(INBOX, &cyrus.config_table("imap", cyrus.imap_port(), "starttls"));
    club.ok("serve --once");
    std::fs::write(cyrus.password_file(), "hunter2").unwrap();
    let cause = club.refused("serve --once");
    assert!(cause.contains("login as games@club.test was refused"), "{cause}");
}
