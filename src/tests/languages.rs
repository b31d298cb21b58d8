//! Who is written to in which language.

use std::fs;

use super::*;
use crate::club::secretary;
use crate::game::Ruling;
use crate::language::shipped;
use crate::time::DAY;

fn set_language(club: &TestClub, name: &str, code: &str) {
    club.decide(|tx| secretary::set(tx, name, "language", code));
}

fn picture(letter: &Letter) -> Vec<u8> {
    let message = mail_parser::MessageParser::default().parse(&letter.raw).unwrap();
    message
        .parts
        .iter()
        .find(|part| part.contents().starts_with(b"\x89PNG"))
        .unwrap()
        .contents()
        .into()
}

#[test]
fn each_letter_at_one_table_is_in_its_readers_language() {
    let mut club = TestClub::with("timezone = \"Europe/Berlin\"");
    let game = club.start("chess", &TWO);
    to(&club.say("Ben", game, "set language de"), "Ben")
        .must_say("„Sprache“ lautet jetzt: Deutsch.");
    let letters = club.play(game, "Nf3");
    let (english, german) = (to(&letters, "Anna"), to(&letters, "Ben"));
    assert_eq!(english.subject, "Black to move in Chess against Ben, round 1 [#1]");
    assert_eq!(german.subject, "Sie sind am Zug: Schach gegen Anna, 1. Zug [#1]");
    english.must_say("You played Ng1-f3.");
    german
        .must_say("Weiß (Anna) hat Sg1-f3 gezogen.")
        .must_say("Donnerstag, 11. März 2027, 10:00 Uhr MEZ");
    assert!(
        german.text.contains("| t |:s:| l |:k:| d |:l:| s |:t:|")
            || german.text.contains("|:t:| s |:l:| k |:d:| l |:s:| t |")
    );
    assert!(german.html.as_ref().unwrap().contains("<html lang=\"de\">"));
    to(&club.say("Ben", game, "set language Klingon"), "Ben")
        .must_say("zur Wahl: Deutsch, Englisch.");
}

#[test]
fn a_picture_has_its_readers_words() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    let [english, again, german] = ["en", "en", "de"].map(|code| {
        set_language(&club, "Anna", code);
        picture(to(&club.say("Anna", game, "board"), "Anna"))
    });
    assert!(english == again && english != german);
}

#[test]
fn the_clubs_language_is_for_all_who_have_not_chosen() {
    let mut club = TestClub::with("language = \"de\"");
    set_language(&club, "Ben", "English");
    let game = club.start("chess", &TWO);
    let letters = club.say("Ben", game, "dispute: It is all wrong.");
    to(&letters, "Anna").must_say("Die Partie wurde unterbrochen");
    to(&letters, "Ben").must_say("Your dispute has gone to the arbiter.");
    to(&letters, "secretary").must_say("ein Protest von Ben").must_say("It is all wrong.");
    let letters = club.rule(game, Ruling::Dismiss);
    to(&letters, "Anna").must_say("(Entscheidung 1, Spielleitung)");
    to(&letters, "Ben").must_say("(ruling 1, by the secretary)");
}

#[test]
fn an_arbiter_who_is_a_member_has_the_servers_grounds_in_his_own_language() {
    let mut club = TestClub::new();
    club.add("Secretary");
    set_language(&club, "Secretary", "de");
    let game = club.three_days();
    club.live(4 * DAY);
    to(&club.say("Anna", game, "Nf3"), "secretary")
        .must_say("kam erst nach der Zeitüberschreitung");
    assert_eq!(club.store.open_cases(game).unwrap()[0].words, "Nf3");
}

#[test]
fn the_clubs_language_stands_in_for_one_whose_folder_has_gone() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("fr")).unwrap();
    fs::write(folder.path().join("fr/all.ftl"), "turn-yours = À vous de jouer, { $name }.")
        .unwrap();
    let mut club = TestClub::with(&format!("language = \"de\"\ntemplates = {:?}", folder.path()));
    set_language(&club, "Anna", "fr");
    let game = club.start("chess", &TWO);
    club.latest("Anna", game).must_say("A game of Chess has begun. À vous de jouer, Anna.");
    club.while_stopped(|_| fs::remove_dir_all(folder.path().join("fr")).unwrap());
    to(&club.say("Anna", game, "settings"), "Anna").must_say("„Sprache“ lautet: Deutsch.");
}

#[test]
fn every_languages_rules_suit_every_option() {
    let options = [
        "players=2 king-race",
        "king-pawns no-promotion orthodox",
        "meta veto proposals=1",
        "meta uniform admit-all",
    ];
    let games = options.map(|it| ("corner", it)).into_iter().chain([("tess", "setup=wide")]);
    for (name, options) in games.chain(crate::chess::variants::ORIGINALS.map(|it| (it, ""))) {
        let options: Vec<String> = options.split_whitespace().map(Into::into).collect();
        let game = crate::chess::variants::load(name, &options).unwrap();
        let shape = |lang| -> Vec<_> {
            let sections = crate::wording::rulebook::sections(lang, &game);
            sections.iter().map(|section| section.blocks.len()).collect()
        };
        let english = shape(crate::language::english());
        assert!(english.len() > 4);
        shipped().all().iter().for_each(|lang| assert_eq!(shape(lang), english, "{name}"));
    }
}
