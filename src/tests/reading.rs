use std::fs;

use super::*;
use crate::chess::variants::testing::data;

fn sample(name: &str, answered: &Letter, id: usize) -> Vec<u8> {
    let mut raw = fs::read(data("../mail").join(name)).unwrap();
    let values = [
        ("{{FROM}}", "white@club.test".to_owned()),
        ("{{TO}}", answered.reply_to.clone()),
        ("{{SUBJECT}}", answered.subject.clone()),
        ("{{PARENT}}", format!("<{}>", answered.id)),
        ("{{ID}}", format!("<{id}@client.test>")),
        ("{{DATE}}", "Mon, 1 Mar 2027 09:00:00 +0000".to_owned()),
    ];
    for (key, value) in values {
        while let Some(at) = raw.windows(key.len()).position(|window| window == key.as_bytes()) {
            raw.splice(at..at + key.len(), value.bytes());
        }
    }
    raw
}

fn club_of_white() -> TestClub {
    let club = TestClub::empty("");
    ["White", "Ben", "Cleo", "Dev"].into_iter().for_each(|name| club.add(name));
    club
}

#[test]
fn every_sample_reply_is_played_explained_or_met_with_silence() {
    let (mut club, mut wrong) = (club_of_white(), Vec::new());
    let cases = fs::read_to_string(data("../mail/cases.tsv")).unwrap();
    for (index, row) in cases.lines().skip(1).enumerate() {
        let cells: Vec<_> = row.split('\t').collect();
        club.skip(crate::time::HOUR);
        // A command shows that he is no robot, however many mails without one came before.
        club.fresh("White", "", "games");
        let game = club.start_on(
            "four-handed",
            &["White", "Ben", "Cleo", "Dev"],
            strict("none", OnTimeout::Forfeit),
        );
        let mut letters = club.receive(&sample(cells[0], &club.latest("White", game), index));
        if cells[1] == "offer" && readers(&letters) == ["white"] {
            letters[0].must_say("Did you mean h3?");
            letters = club.answer("White", "yes");
        }
        let verdict = match (&club.moves(game)[..], &readers(&letters)[..]) {
            ([played], [_, _, _, _]) if played == "h2-h3" => "move",
            ([], ["white"]) => "explain",
            ([], []) => "silent",
            _ => "something else",
        };
        wrong.extend(
            (verdict != cells[1].replace("offer", "move"))
                .then(|| format!("{}: {verdict}", cells[0])),
        );
    }
    assert_eq!(wrong, [""; 0]);
}

#[test]
fn prose_is_shown_back_and_encrypted_mail_is_told_so() {
    let mut club = club_of_white();
    let game = club.start("four-handed", &["White", "Ben", "Cleo", "Dev"]);
    club.say("White", game, "I will not resign, you know.")[0]
        .must_say("| I will not resign, you know.");
    let encrypted = sample("explain-pgp-encrypted.eml", &club.latest("White", game), 1);
    club.receive(&encrypted)[0].must_say("encrypted");
}

#[test]
fn a_permanent_bounce_marks_the_address_and_tells_the_operator_but_a_delay_does_not() {
    let mut club = TestClub::new();
    club.add("White");
    let game = club.start("chess", &["White", "Ben"]);
    let is_marked = |club: &TestClub| {
        let white = club.store.player_named("White").unwrap().unwrap();
        club.store.addresses(white.id).unwrap()[0].bounced_at.is_some()
    };
    let turn = club.latest("White", game);
    assert!(
        club.receive(&sample("silent-gmail-delay.eml", &turn, 1)).is_empty() && !is_marked(&club)
    );
    let letters = club.receive(&sample("silent-postfix-bounce.eml", &turn, 2));
    assert!(readers(&letters) == ["secretary"] && is_marked(&club));
    club.play(game, "e4");
    assert!(!is_marked(&club), "his own mail shows that the address works");
}
