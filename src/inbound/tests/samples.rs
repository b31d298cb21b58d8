//! Model-written replies in the shape of real programs', against their model-labelled verdicts.

use std::fs;
use std::path::Path;

use crate::inbound::{Command, Mail, Nature, read};

const TICKET: &str = "fpabcdefghijklmnopqrstuvwxyz234567";

fn sample(name: &str) -> Mail {
    let mut raw =
        fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/mail").join(name)).unwrap();
    let values = [
        ("{{FROM}}", "white@club.test".to_owned()),
        ("{{TO}}", format!("games+{TICKET}@club.test")),
        ("{{SUBJECT}}", "Your move in Four-Handed Chess, round 1 [#1]".to_owned()),
        ("{{PARENT}}", format!("<{TICKET}.1@club.test>")),
        ("{{ID}}", "<1@client.test>".to_owned()),
        ("{{DATE}}", "Tue, 3 Mar 2026 10:00:00 +0000".to_owned()),
    ];
    for (key, value) in values {
        while let Some(at) = raw.windows(key.len()).position(|window| window == key.as_bytes()) {
            raw.splice(at..at + key.len(), value.bytes());
        }
    }
    read(&raw).unwrap_or_else(|fault| panic!("{name}: {fault}"))
}

fn verdict(mail: &Mail, answered: Option<&str>) -> String {
    if matches!(mail.nature, Nature::Automatic(_) | Nature::Own | Nature::Bounce(_)) {
        return "silent".into();
    }
    let commands: Vec<Command> =
        mail.understand(answered).orders.into_iter().map(|order| order.command).collect();
    let is_the_move = |text: &str| {
        ["h2h3", "h3", "pk3", "1.h2h3"]
            .contains(&text.to_lowercase().replace(['-', ' '], "").as_str())
    };
    match &commands[..] {
        [Command::Move(text)] if is_the_move(text) => "move".into(),
        [] | [Command::Move(_), Command::Move(_)] => "explain".into(),
        other => format!("{other:?}"),
    }
}

#[test]
fn every_sample_gets_its_verdict_whether_or_not_we_have_the_letter() {
    let unrelated = "It is your move, Anna. Reply with it on a line of its own, such as h2-h3, or with draw or resign.";
    let mut wrong = Vec::new();
    for row in include_str!("../../../tests/data/mail/cases.tsv").lines().skip(1) {
        let [name, expected, _] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("bad row: {row}")
        };
        let mail = sample(name);
        for answered in [None, Some(unrelated)] {
            let got = verdict(&mail, answered);
            if got != expected {
                wrong.push(format!(
                    "{name}: {got}: {:?} {:?}",
                    mail.nature,
                    mail.understand(answered).words
                ));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
