use super::*;
use crate::club::secretary;
use crate::time::DAY;

const OPEN: &str = "signup = \"open\"";

#[test]
fn a_stranger_is_answered_in_the_language_that_he_shows_or_else_in_the_clubs() {
    let mut clubs =
        ["en", "de"].map(|code| TestClub::with(&format!("{OPEN}\nlanguage = {code:?}")));
    let cases = [
        ("Hilfe", "", ["de", "de"]),
        ("", "Beitritt Bauer", ["de", "de"]),
        ("", "Anmeldung", ["de", "de"]),
        ("Frage", "Guten Tag, wie kann ich bei Ihnen mitspielen?", ["de", "de"]),
        ("A question", "Hello, how do I play here?", ["en", "en"]),
        ("help", "", ["en", "de"]),
        ("", "join Anna König", ["en", "de"]),
        ("", "PGN", ["en", "de"]),
        ("", "Guten Tag, ich bin neu hier.\nset language en", ["en", "en"]),
        ("", "Hello, I am new to this.\nSprache: Deutsch", ["de", "de"]),
    ];
    for (number, (subject, words, languages)) in cases.into_iter().enumerate() {
        for (club, language) in clubs.iter_mut().zip(languages) {
            club.skip(DAY);
            let name = format!("new{number}");
            assert_eq!(
                to(&club.fresh(&name, subject, words), &name).language,
                language,
                "{subject} {words}"
            );
        }
    }
}

#[test]
fn a_bare_keyword_keeps_the_language_of_the_letter_that_it_answers() {
    for (usual, words, his) in [("en", "Hilfe", "de"), ("de", "Hello, how do I play?", "en")] {
        let mut club = TestClub::with(&format!("{OPEN}\nlanguage = {usual:?}"));
        club.fresh("Zoe", "", words);
        club.answer("Zoe", "join Zoe");
        assert_eq!(club.answer("Zoe", "yes")[0].language, his);
    }
}

#[test]
fn a_joiner_may_change_his_language_until_he_says_yes() {
    let mut club = TestClub::with(OPEN);
    assert_eq!(club.fresh("Zoe", "join Zoe", "")[0].language, "en");
    assert_eq!(club.answer("Zoe", "Sprache Deutsch")[0].language, "de");
    assert_eq!(club.answer("Zoe", "Sehr gerne!")[0].language, "de");
    assert_eq!(club.answer("Zoe", "Ja")[0].language, "de");
    assert_eq!(club.language_of("Zoe").as_deref(), Some("de"));
}

#[test]
fn a_joiners_chat_does_not_change_the_language_that_he_chose() {
    let mut club = TestClub::with(OPEN);
    club.fresh("Zoe", "", "join Zoe\nSprache Deutsch");
    club.answer("Zoe", "What a fine day it is");
    club.answer("Zoe", "Ja");
    assert_eq!(club.language_of("Zoe").as_deref(), Some("de"));
}

#[test]
fn an_invitation_and_a_new_address_have_the_members_language() {
    let mut club = TestClub::new();
    let language = Some("Deutsch".into());
    club.decide(|tx| secretary::invite(tx, "Uwe", &TestClub::address("Uwe"), language));
    assert_eq!(club.serve()[0].language, "de");
    assert_eq!(
        club.answer("Uwe", "Beitritt August Weiß")[0].subject,
        "Herzlich willkommen [Fourpost]"
    );
    club.answer("Uwe", "Adresse hinzufügen buero@club.test");
    assert_eq!(to(&club.answer("Uwe", "Ja, bitte"), "buero").language, "de");
    club.answer("buero", "Bestätigt");
    assert_eq!(club.store.player_at("buero@club.test").unwrap().unwrap().name, "August Weiß");
}

#[test]
fn a_shared_mailbox_is_read_in_the_language_of_either_member() {
    let mut club = TestClub::new();
    club.decide(|tx| secretary::add_sharing(tx, "Uwe", &TestClub::address("Anna")));
    club.choose_german("Uwe");
    club.fresh("Anna", "Einstellungen", "");
    assert!(club.answer("Anna", "Nicht Anna")[0].subject.starts_with("Wer von Ihnen"));
    club.answer("Anna", "Uwe")[0].must_say("Zeitzone");
}
