//! The recipes in docs/secretary/postfix.md, typed as they stand there, and a game played through each.

mod first_month;
mod host;

use serde_json::{Value, json};

use crate::letter::Letter;
use host::{MailHost, files_in};
use rig::eventually;

const MANUAL: &str = include_str!("../../../docs/secretary/postfix.md");
const INSTALLING: &str = include_str!("../../../docs/secretary/installing.md");
const FIRST_SECTION: &str = "The address";
const FOOLS_MATE: [&str; 4] = ["f3", "e5", "g4", "Qh4"];

/// Each block of shell lines in the text.
fn blocks(text: &str) -> impl Iterator<Item = &str> {
    text.split("```sh\n").skip(1).map(|block| block.split("```").next().unwrap())
}

/// The shell lines under a heading of a page.
fn recipe(page: &str, heading: &str) -> String {
    blocks(page.split("\n## ").find(|section| section.starts_with(heading)).unwrap()).collect()
}

#[track_caller]
fn club(host: &MailHost, words: &str) -> String {
    host.run(&format!("sudo fourpost {words}"))
}

/// A host set up by the manual, where Anna and Ben are members.
fn follow(heading: &str) -> MailHost {
    let host = MailHost::start();
    host.run(&recipe(INSTALLING, "# Installing"));
    let said = host.run(&(recipe(MANUAL, FIRST_SECTION) + &recipe(MANUAL, heading)));
    assert!(
        said.lines().any(|line| line.starts_with("ok") && line.contains("round trip")),
        "{said}"
    );
    for name in ["anna", "ben"] {
        club(&host, &format!("player add {name} {name}@club.test"));
    }
    club(&host, "game new chess anna ben");
    host
}

/// Waits for both players' letters, and returns the one that calls for a move, if the game goes on.
fn next_call(host: &MailHost) -> Option<Letter> {
    ["anna", "ben"].map(|name| host.take_letter(name)).into_iter().find(Letter::is_a_call)
}

fn play(host: &MailHost, moves: &[&str]) {
    moves.iter().for_each(|words| host.reply(&next_call(host).unwrap(), words));
}

fn assert_black_has_won(host: &MailHost) {
    assert!(next_call(host).is_none());
    let game: Value = serde_json::from_str(&club(host, "game show 1 --json")).unwrap();
    assert_eq!(game["moves"], json!(["f2-f3", "e7-e5", "g2-g4", "d8-h4"]));
    assert_eq!(game["winners"], json!(["black"]));
    eventually("Postfix's queue is empty", || host.run("postqueue -j").is_empty());
    assert!(!host.log().contains("status=bounced"));
    club(host, "check");
}

#[test]
#[ignore = "needs Postfix and root: run tests/run"]
fn a_game_is_played_through_a_maildir() {
    let host = follow("By Maildir");
    play(&host, &FOOLS_MATE);
    assert_black_has_won(&host);
    // The moves and the doctor's letter are still there, to be read again after a restore.
    let kept = ["new", "cur"].map(|it| host.path(&format!("/var/lib/fourpost/Maildir/{it}")));
    assert_eq!(kept.iter().flat_map(|folder| files_in(folder)).count(), FOOLS_MATE.len() + 1);
}

#[test]
#[ignore = "needs Postfix and root: run tests/run"]
fn a_game_is_played_through_a_pipe_and_postfix_keeps_a_mail_that_cannot_be_stored() {
    let host = follow("By a pipe");
    club(&host, "remind");
    play(&host, &FOOLS_MATE[..3]);
    let call = next_call(&host).unwrap();
    eventually("every delivery has ended", || host.run("postqueue -j").is_empty());

    host.run("chmod 000 /var/lib/fourpost/fourpost.db");
    host.reply(&call, FOOLS_MATE[3]);
    eventually("Postfix has put the mail off", || {
        host.run("postqueue -j").contains("\"deferred\"")
    });
    host.run("chmod 600 /var/lib/fourpost/fourpost.db; postqueue -f");
    assert_black_has_won(&host);
}
