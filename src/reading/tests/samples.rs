//! Model-written replies in the shape of real programs', against their model-labelled verdicts.

use std::fs;
use std::path::Path;

use super::{SUBJECT, TICKET, commands, letter};
use crate::club::{Command, GameAction};
use crate::reading::{Mail, MailKind, read};

pub fn raw_sample(name: &str) -> Vec<u8> {
    let mut raw =
        fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/mail").join(name)).unwrap();
    let values = [
        ("{{FROM}}", "white@club.test".to_owned()),
        ("{{TO}}", format!("games+{TICKET}@club.test")),
        ("{{SUBJECT}}", SUBJECT.to_owned()),
        ("{{PARENT}}", format!("<{TICKET}.1@club.test>")),
        ("{{ID}}", "<1@client.test>".to_owned()),
        ("{{DATE}}", "Tue, 3 Mar 2026 10:00:00 +0000".to_owned()),
    ];
    for (key, value) in values {
        while let Some(at) = raw.windows(key.len()).position(|window| window == key.as_bytes()) {
            raw.splice(at..at + key.len(), value.bytes());
        }
    }
    raw
}

/// Each sample's name and verdict.
pub fn cases() -> Vec<(&'static str, &'static str)> {
    let rows = include_str!("../../../tests/data/mail/cases.tsv").lines().skip(1);
    rows.map(|row| row.split('\t'))
        .map(|mut cells| (cells.next().unwrap(), cells.next().unwrap()))
        .collect()
}

fn sample(name: &str) -> Mail {
    read(&raw_sample(name)).unwrap_or_else(|fault| panic!("{name}: {fault}"))
}

fn verdict(mail: &Mail, answered: Option<&str>) -> String {
    if matches!(
        mail.kind,
        MailKind::Automatic(_)
            | MailKind::LikeAbsenceNotice
            | MailKind::Bulk(_)
            | MailKind::Own
            | MailKind::Bounce(_)
    ) {
        return "silent".into();
    }
    let is_the_move = |text: &str| {
        ["h2h3", "h3", "pk3", "1.h2h3"]
            .contains(&text.to_lowercase().replace(['-', ' '], "").as_str())
    };
    match &commands(mail, answered)[..] {
        [Command::Game(GameAction::Move(text))] if is_the_move(text) => "move".into(),
        [] | [Command::Game(GameAction::Move(_)), Command::Game(GameAction::Move(_))] => {
            "explain".into()
        }
        other => format!("{other:?}"),
    }
}

#[test]
fn every_sample_gets_its_verdict_with_no_letter_or_an_unrelated_one() {
    let unrelated = letter();
    let mut wrong = Vec::new();
    // Whether a move is offered depends on the board, so a scene tests those.
    for (name, expected) in cases().into_iter().filter(|(_, verdict)| *verdict != "offer") {
        let mail = sample(name);
        for answered in [None, Some(unrelated.as_str())] {
            let got = verdict(&mail, answered);
            if got != expected {
                wrong.push(format!(
                    "{name}: {got}: {:?} {:?}",
                    mail.kind,
                    mail.understand(answered).words
                ));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_bounce_names_the_letter_and_a_delay_is_not_permanent() {
    for (name, _) in cases().into_iter().filter(|(_, verdict)| *verdict == "silent") {
        let (failed, delayed) = (name.ends_with("-bounce.eml"), name.ends_with("-delay.eml"));
        let MailKind::Bounce(bounce) = sample(name).kind else {
            assert!(!failed && !delayed, "{name}");
            continue;
        };
        assert!(failed || delayed, "{name}");
        assert_eq!(bounce.permanent, failed, "{name}");
        assert_eq!(bounce.letter_id, Some(format!("{TICKET}.1@club.test")), "{name}");
    }
}

#[test]
fn a_bounce_gives_the_servers_reason() {
    for (name, reason) in [
        ("silent-ses-bounce.eml", "550 5.1.1 user unknown"),
        ("silent-exim-bounce.eml", "mailbox is full"),
        ("silent-qmail-bounce.eml", "no mailbox by that name (#5.1.1)"),
    ] {
        assert!(
            matches!(sample(name).kind, MailKind::Bounce(bounce) if bounce.reason == reason),
            "{name}"
        );
    }
}

#[test]
fn encrypted_mail_is_known_as_such() {
    assert_eq!(sample("explain-pgp-encrypted.eml").kind, MailKind::Encrypted);
    assert_eq!(sample("explain-smime-encrypted.eml").kind, MailKind::Encrypted);
}

#[test]
fn signatures_banners_and_disclaimers_are_not_his_words() {
    for name in [
        "offer-corporate-disclaimer",
        "offer-external-banner",
        "move-outlook-web",
        "move-gmail-signature-room",
        "move-iphone",
    ] {
        assert_eq!(sample(&format!("{name}.eml")).understand(None).words.len(), 1, "{name}");
    }
}
