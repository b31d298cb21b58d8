//! The page in its reader's language.

use serde_json::json;

use super::*;
use crate::reading::{command, command_in};

fn german() -> &'static Language {
    shipped().or_club(Some("de"))
}

/// Anna reads German, and Ben English.
fn mixed_club() -> TestClub {
    let mut club = club_with_a_site();
    let game = club.start("chess", &TWO);
    club.say("Anna", game, "set language de");
    club
}

#[test]
fn every_language_has_the_same_file_and_a_link_names_any_but_english() {
    let mut club = mixed_club();
    let game = club.start("chess", &TWO);
    assert!(link_in(&club.latest("Anna", game)).starts_with("board.html?lang=de#1."));
    assert!(link_in(&club.latest("Ben", game)).starts_with("board.html#1."));
}

#[test]
#[ignore = "needs Chromium: run tests/run"]
fn a_move_tapped_on_a_german_page_has_german_letters_and_is_played() {
    let (mut club, phone) = (mixed_club(), Phone::new());
    for (name, before, taps, shown, played) in [
        ("chess", "h4 g5 hxg5 h6 gxh6 a6 h7 a5", "h7 g8", "h7-g8=S", "h7-g8=N"),
        ("corner players=2", "", "a8", "L@a8", "B@a8"),
        ("tess setup=2013", "", "Bb22 Bb32", "Bb22-Bb32", "Bb22-Bb32"),
    ] {
        let game = club.start(name, &TWO);
        club.play(game, before);
        phone.load(&link_in(&club.latest("Anna", game)));
        phone.tap(taps);
        if shown != played {
            phone.click(&format!("[data-move='{shown}']"));
        }
        assert_eq!(phone.text("#status"), format!("Noch zu senden: {shown}"));
        let page = "const it = document.documentElement; return [it.lang, it.scrollWidth]";
        assert_eq!(phone.run(page, json!(0)), json!(["de", 360]), "{name}");
        assert!(phone.attributes("#send", "href")[0].contains("chach%20%5B%23"), "the subject");
        club.receive(&phone.mail("#send", "Anna"));
        assert_eq!(club.moves(game).last().map(String::as_str), Some(played), "{name}");
    }
}

#[test]
#[ignore = "needs Chromium: run tests/run"]
fn a_line_is_sent_in_the_readers_words() {
    let (mut club, phone) = (mixed_club(), Phone::new());
    let game = club.start("chess", &["Ben", "Anna"]);
    phone.load(&link_in(&club.latest("Anna", game)));
    phone.tap("e2 e4 e7 e5 g1 f3 b8 c6");
    let chain = phone.text("#chain");
    assert_eq!(chain, "Wenn e2-e4 dann e7-e5, wenn g1-f3 dann b8-c6");
    assert_eq!(command_in(german(), &chain), command("if e2-e4 then e7-e5, if g1-f3 then b8-c6"));
}

#[test]
#[ignore = "needs Chromium: run tests/run"]
fn in_a_german_club_an_old_link_stays_english_and_a_damaged_one_keeps_its_language() {
    let (club, phone) = (TestClub::with("language = 'de'"), Phone::new());
    let text = page::for_links(&Default::default(), club.mailroom.languages());
    std::fs::write(phone.site.path().join(page::FILE), text).unwrap();
    let old = include_str!("../../../tests/data/board-link-1.txt").trim();
    for (link, words) in [
        (format!("#{old}"), "Corner Chess, game 1"),
        (format!("?lang=constructor#{old}"), "Corner Chess, game 1"),
        (format!("?lang=de#{old}"), "Eckschach, Partie 1"),
        (format!("?lang=de#{}", &old[..100]), "Dieser Link ist beschädigt"),
        (String::new(), "Diese Seite zeigt"),
    ] {
        phone.load(&format!("{}{link}", page::FILE));
        assert!(phone.text("body").starts_with(words), "{link}");
    }
}
