//! The page on a phone, upright and on its side, in English and in German.

use serde_json::json;

use super::*;
use crate::game::Start;

/// Anna's phone, in her club.
struct Visit<'a> {
    phone: &'a Phone,
    club: TestClub,
    language: &'a str,
}

fn on_each_screen(test: impl Fn(&mut Visit)) {
    let phone = Phone::new();
    for language in ["en", "de"] {
        for (width, height) in [(360, 640), (844, 390)] {
            println!("{language} at {width} x {height}");
            phone.resize(width, height);
            let club = TestClub::with(&format!("site_url = {SITE:?}\nlanguage = {language:?}"));
            test(&mut Visit { phone: &phone, club, language });
        }
    }
}

impl Visit<'_> {
    fn open(&self, game: GameId) {
        self.phone.load(&link_in(&self.club.latest("Anna", game)));
    }

    fn start(&mut self, name: &str) -> GameId {
        let game = self.club.start(name, &FOUR[..TestGame::start(name).game.seat_count()]);
        self.open(game);
        game
    }

    #[track_caller]
    fn reads(&self, selector: &str, english: &str, german: &str) {
        let words = if self.language == "en" { english } else { german };
        assert_eq!(self.phone.text(selector).replace('\n', " "), words);
    }

    fn middle(&self, selector: &str) -> (f64, f64) {
        let [left, top, right, bottom] = self.phone.edges(selector);
        ((left + right) / 2.0, (top + bottom) / 2.0)
    }
}

#[test]
#[ignore = "needs Chromium: run tests/run"]
fn a_square_is_judged_as_it_will_be_after_the_move() {
    on_each_screen(|visit| {
        let game = visit.club.start("chess", &["Ben", "Anna"]);
        visit.club.play(game, "e4 a6 e5");
        visit.open(game);
        visit.phone.tap("f7");
        assert_eq!(visit.phone.text("#choices .risky"), "f5 f6");
        visit.phone.tap("f5");
        visit.reads(
            "#about p",
            "Can be taken en passant by Defended by",
            "En passant schlagbar von Gedeckt von",
        );
        assert_eq!(visit.phone.text("#about .enemy + .chips"), "e5");

        let fen = "K@Da11 Q@Bb22 k@Dd43 r@Bb24 r@Bc24 w";
        let start = Start::read(&TestGame::start("tess").game, Some(fen), "").unwrap();
        let game = visit.club.start_on("tess", &TWO, Terms { start, ..Terms::default() });
        visit.open(game);
        visit.phone.tap("Bb21");
        visit.reads(
            "#about p",
            "If White's queen on Bb22 goes here, attacked by Covered by",
            "Zieht Dame (Weiß) auf Bb22 hierher: angegriffen von Kontrolliert von",
        );
        assert_eq!(visit.phone.text("#about .enemy + .chips"), "Bb24");
        visit.phone.tap("Da12");
        visit.reads("#about .safe", "Not attacked.", "Nicht angegriffen.");
    });
}

#[test]
#[ignore = "needs Chromium: run tests/run"]
fn send_takes_the_whole_line_says_where_it_stops_and_outlasts_a_reload() {
    on_each_screen(|visit| {
        let (game, phone) = (visit.start("chess"), visit.phone);
        phone.click("#analyse");
        phone.tap("e2 e4 e7 e5");
        visit.reads(
            "#cut",
            "Send stops before e7-e5: it needs your answer.",
            "Ab e7-e5 wird nichts gesendet: Es fehlt Ihre Antwort.",
        );
        phone.tap("g1 f3");
        visit.reads("#cut, #send", " Send 3 moves", " Senden 3 Züge");
        phone.tap("f1 c4");
        phone.reload();
        visit.reads(
            "#cut",
            "Send stops before f1-c4: first play the move that it answers.",
            "Ab f1-c4 wird nichts gesendet: Davor fehlt der Zug, den Sie erwarten.",
        );
        phone.click("#back");
        phone.tap("b8 c6 g8 f6");
        visit.reads(
            "#cut",
            "Send stops before g8-f6: it is White's turn there.",
            "Ab g8-f6 wird nichts gesendet: Dort ist Weiß am Zug.",
        );
        assert!(phone.shows("#send") && phone.shows("#cut"));
        visit.club.receive(&phone.mail("#send", "Anna"));
        visit.club.play(game, "e5");
        assert_eq!(visit.club.moves(game), ["e2-e4", "e7-e5", "g1-f3"]);
    });
}

#[test]
#[ignore = "needs Chromium: run tests/run"]
fn a_friend_is_not_told_to_move_and_nor_is_anyone_after_the_end() {
    on_each_screen(|visit| {
        let (game, phone) = (visit.start("chess"), visit.phone);
        visit.reads("#status", "Your move, as White.", "Ihr Zug als Weiß.");
        phone.click("#share");
        let shared = phone.run("return document.getElementById('copied').value", json!(0));
        phone.load(shared.as_str().unwrap().rsplit('/').next().unwrap());
        visit.reads(
            "#status, #seats small",
            "White is to move. White Black",
            "Weiß ist am Zug. Weiß Schwarz",
        );
        phone.tap("e2 e4");
        visit.reads("#status, #send", "After e2-e4. ", "Nach e2-e4. ");
        phone.click("#copy");
        visit.reads(
            "#copy-advice",
            "These are the moves on this board. Nothing has been played.",
            "Das sind die Züge auf diesem Brett. Gespielt wurde damit nichts.",
        );

        visit.club.play(game, FOOLS_MATE);
        let letter = visit.club.say("Anna", game, "page").remove(0);
        assert!(!letter.text.contains("tap") && !letter.text.contains("tippen"));
        std::fs::write(phone.site.path().join("over.html"), attachment_of(&letter)).unwrap();
        phone.load("over.html");
        visit.reads(
            "#send, #copy, #about p:last-child",
            "  There is no move to send. Tap any square to see who attacks it.",
            "  Es ist kein Zug zu senden. Tippen Sie auf ein Feld, um zu sehen, wer es angreift.",
        );
    });
}

#[test]
#[ignore = "needs Chromium: run tests/run"]
fn the_board_and_the_bar_fit_the_screen_even_with_large_text() {
    on_each_screen(|visit| {
        let phone = visit.phone;
        for name in ["four-handed", "double", "tess", "xiangqi", "chess"] {
            visit.start(name);
            assert!(phone.shows("#window") && phone.shows("#send"), "{name}");
            assert!(phone.edges("#board")[3] <= phone.edges("#window")[3] + 1.0, "{name}");
            // Chess has no close-up, and Xiangqi's tall board leaves an upright phone room for part of it.
            assert!(["chess", "xiangqi"].contains(&name) || phone.shows("#close-up"), "{name}");
        }
        phone.tap("e2 e4");
        for size in ["100%", "150%", "200%"] {
            phone.run("document.documentElement.style.fontSize = arguments[0]", json!(size));
            let spills =
                "return [document.documentElement, ...document.querySelectorAll('#bar, #bar > *')]
                .filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.id)";
            assert_eq!(phone.run(spills, json!(0)), json!([]), "{size}");
            for button in ["#back", "#next", "#analyse", "#send", "#copy"] {
                assert!(phone.shows(button), "{button} at {size}");
            }
        }
    });
}

#[test]
#[ignore = "needs Chromium: run tests/run"]
fn a_double_tap_picks_no_man() {
    on_each_screen(|visit| {
        let (_, phone) = (visit.start("corner"), visit.phone);
        // Wherever the board lies, the dialog's first man comes to be under the finger.
        let (x, y) = visit.middle("[data-square='b7']");
        let place = "const dialog = document.getElementById('choosing'), [x, y] = arguments[0];
            dialog.style.cssText = `margin: 0; left: ${x - 40}px; top: ${y - 80}px`";
        phone.run(place, json!([x, y]));
        phone.tap_at(x, y, 2);
        assert_eq!((phone.texts("#choosing[open]").len(), &*phone.text("#send-move")), (1, ""));
        std::thread::sleep(std::time::Duration::from_millis(500));
        phone.tap_at(x, y, 1);
        assert_eq!(phone.text("#send-move"), "K@b7");
    });
}

#[test]
#[ignore = "needs Chromium: run tests/run"]
fn the_close_up_stays_still_under_the_finger() {
    on_each_screen(|visit| {
        let (_, phone) = (visit.start("four-handed"), visit.phone);
        phone.tap("h2");
        phone.run("scrollTo(0, 30)", json!(0));
        let place = || (phone.edges("#close-up"), phone.attributes("#close-up", "viewBox"));
        let before = place();
        // Its bottom row but one has the pawns.
        let [left, top, ..] = before.0;
        phone.tap_at(left + 22.0, top + 110.0, 1);
        assert_eq!(place(), before);
        phone.tap_at(left + 22.0, top + 66.0, 1);
        assert_eq!((place(), &*phone.text("#send-move")), (before.clone(), "f2-f3"));
        phone.tap("g13");
        assert_ne!(place().1, before.1, "a tap on the board still moves it");
    });
}
