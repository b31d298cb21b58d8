//! A player opens a letter's link on a phone, and taps.

use serde_json::json;

use super::*;
use crate::club::secretary;

const RIGHT: &str = "\u{e014}";
const UP: &str = "\u{e013}";
const ENTER: &str = "\u{e007}";

#[test]
#[ignore = "needs Chromium: run tests/run"]
fn in_each_game_a_tapped_move_becomes_a_mail_that_is_played() {
    let (mut club, phone) = (club_with_a_site(), Phone::new());
    for (name, before, taps, played) in [
        ("chess", "e4 a6 e5 d5", "e5 d6", "e5-d6"),
        ("chess", "e4 e5 Nf3 Nf6 Bc4 Bc5", "e1 g1", "e1-g1"),
        ("chess", "h4 g5 hxg5 h6 gxh6 a6 h7 a5", "h7 g8", "h7-g8=N"),
        ("four-handed", "h2-h3", "b7 d7", "b7-d7"),
        ("vierschach", "g2-g3 h13-h12 b4-c4", "o5 m6", "o5-m6"),
        ("double", "", "e2 e6", "e2-e6"),
        ("corner", "", "a8", "Q@a8"),
        ("corner players=2 king-race orthodox", "K@a8", "g2", "R@g2"),
        ("tess setup=2013", "", "Bb22 Bb32", "Bb22-Bb32"),
    ] {
        let game = club.start(name, &FOUR[..TestGame::start(name).game.seat_count()]);
        club.play(game, before);
        let player = club.name_on_move(game);
        phone.read(&club.latest(&player, game));
        assert_eq!(phone.attributes("#send", "href"), [""], "there is nothing to send yet");
        phone.tap(taps);
        if played.contains(['=', '@']) {
            phone.click(&format!("[data-move='{played}']"));
        }
        let page = "return [document.documentElement.scrollWidth, \
                    performance.getEntriesByType('resource').length]";
        assert_eq!(phone.run(page, json!(0)), json!([360, 0]), "{name}");
        club.receive(&phone.mail("#send", &player));
        assert_eq!(club.moves(game).last().map(String::as_str), Some(played), "{name}");
    }
}

#[test]
#[ignore = "needs Chromium: run tests/run"]
fn an_illegal_move_cannot_be_sent_and_a_stale_link_gets_the_usual_answer() {
    let (mut club, phone) = (club_with_a_site(), Phone::new());
    let game = club.start("chess", &TWO);
    let letters = club.play(game, "e4 e5 Nf3 d6 Bb5+ Nc6 Nc3");
    phone.read(to(&letters, "Ben"));
    phone.tap("c6 d4");
    assert_eq!(phone.label("d4"), "d4, empty");
    phone.tap("c6");
    assert!(phone.text("#about").contains("He has no legal move."));
    phone.click("#analyse");
    phone.tap("f3 e5");
    assert_eq!(phone.label("e5"), "White's knight on e5, attacked and undefended");
    assert_eq!(phone.attributes("#send", "href"), [""]);

    phone.click("#analyse");
    phone.tap("a7 a6");
    club.play(game, "h6 h3");
    to(&club.receive(&phone.mail("#send", "Ben")), "Ben").must_say("Your move was not played.");
    assert_eq!(club.moves(game).len(), 9);
}

#[test]
#[ignore = "needs Chromium: run tests/run"]
fn an_analysed_line_is_stepped_through_and_sent_as_conditional_moves() {
    let (mut club, phone) = (club_with_a_site(), Phone::new());
    let game = club.start("four-handed", &FOUR);
    phone.read(&club.latest("Anna", game));
    phone.click("#analyse");
    phone.tap("h2 h3 b7 c7 g1 j4");
    assert!(phone.text("#analysis").contains("not checked for legality"));
    phone.click("#back");
    assert_eq!((phone.label("j4"), phone.text("#chain")), ("j4, empty".into(), "".into()));
    phone.click("#next");
    assert_eq!(phone.text("#chain"), "h2-h3\nif b7-c7 * * then g1-j4");
    club.receive(&phone.mail("#send", "Anna"));

    club.play(game, "b7-c7");
    phone.read(&club.latest("Dev", game));
    phone.tap("g13 g12");
    assert_eq!(phone.attributes("#send", "href"), [""], "it is not his move");
    phone.tap("m8 l8");
    club.receive(&phone.mail("#send", "Dev"));
    club.play(game, "g13-g12");
    assert_eq!(club.moves(game), ["h2-h3", "b7-c7", "g13-g12", "m8-l8", "g1-j4"]);
}

#[test]
#[ignore = "needs Chromium: run tests/run"]
fn tesschess_is_played_by_thumb_and_shows_who_attacks_a_square() {
    let (mut club, phone) = (club_with_a_site(), Phone::new());
    let game = club.start("tess", &TWO);
    phone.read(&club.latest("Anna", game));
    let width = |selector: &str| {
        let script = "return document.querySelector(arguments[0]).getBoundingClientRect().width";
        phone.run(script, json!(selector)).as_f64().unwrap()
    };
    phone.tap("Bb32");
    let attackers = phone.attributes("#about .enemy + .chips button", "aria-label");
    let table = TestGame::start("tess");
    let (square, black) =
        (table.game.square_named("Bb32").unwrap(), table.game.seats().nth(1).unwrap());
    assert_eq!(
        attackers.len(),
        table.game.attackers(table.state.position(), [black], square).len()
    );
    assert_eq!(phone.texts("#over .enemy").len(), attackers.len());
    assert!(!attackers.is_empty() && width("#close-up") >= 4.0 * 44.0);

    phone.click("#zoom");
    assert!(width("[data-square]") >= 44.0);
    phone.click("#choices [data-chip='Bb22']");
    assert!(width("#choices button") >= 44.0);
    phone.click("#choices [data-chip='Bb23']");
    club.receive(&phone.mail("#send", "Anna"));
    assert_eq!(club.moves(game), ["Bb22-Bb23"]);
}

#[test]
#[ignore = "needs Chromium: run tests/run"]
fn the_attachment_is_played_by_keyboard_and_copied_into_webmail() {
    let (mut club, phone) = (TestClub::with("plus_addressing = false"), Phone::new());
    let game = club.start("chess", &TWO);
    let page = attachment_of(&club.say("Anna", game, "page")[0]);
    std::fs::write(phone.site.path().join("attached.html"), page).unwrap();
    phone.load("attached.html");
    phone.run("document.querySelector('#squares [tabindex=\"0\"]').focus()", json!(0));
    for key in [UP, ENTER, UP, UP, RIGHT, "\u{e012}", ENTER] {
        phone.press(key);
    }
    assert_eq!(phone.text("#status"), "e2-e4 is not sent yet.");
    phone.click("#copy");
    assert!(phone.text("#copy-advice").ends_with("a new mail to games@club.test."));
    let copied = phone.run("return document.getElementById('copied').value", json!(0));
    club.fresh("Anna", "", copied.as_str().unwrap());
    assert_eq!(club.moves(game), ["e2-e4"]);

    phone.open(&phone.attributes("#save", "href").concat());
    let saved = phone.run("return document.documentElement.outerHTML", json!(0));
    assert_eq!(phone.label("e2"), "White's pawn on e2");
    assert!(!crate::reading::holds_ticket(saved.as_str().unwrap()));
}

#[test]
#[ignore = "needs Chromium: run tests/run"]
fn a_link_for_a_friend_has_no_ticket_and_a_name_stays_text() {
    let (mut club, phone) = (club_with_a_site(), Phone::new());
    let name = "<img src=x id=bad>{$seat}$&";
    club.decide(|tx| secretary::add_player(tx, name, "x@y.test"));
    let game = club.start("chess", &["Anna", name]);
    let fragment = fragment_in(&club.latest("Anna", game)).unwrap();
    phone.follow(&fragment);
    assert_eq!(phone.texts("#seats bdi, #bad"), ["Anna", name]);
    phone.click("#share");
    let copied = phone.run("return document.getElementById('copied').value", json!(0));
    let shared = copied.as_str().unwrap().split_once('#').unwrap().1;
    assert!(fragment.starts_with(shared) && shared.split('.').count() == 2);
    phone.follow(shared);
    phone.tap("e2 e4");
    assert_eq!(phone.attributes("#send", "href"), [""]);
}

#[test]
#[ignore = "needs Chromium: run tests/run"]
fn a_link_of_version_1_still_opens_and_a_damaged_one_gets_a_plain_message() {
    let (phone, old) = (Phone::new(), include_str!("../../../tests/data/board-link-1.txt").trim());
    phone.follow(old);
    assert_eq!(
        phone.text("#title, #status"),
        "Corner Chess, game 1, round 5 Your move, as Player 1."
    );
    assert_eq!(phone.texts("#seats bdi"), ["Anna", "Zoë"]);
    phone.tap("b7");
    assert_eq!(phone.text("#choices button"), "e1 d3 h4 a5 c5 f5 d6 d8");
    phone.tap("d3");
    assert!(phone.attributes("#send", "href")[0].starts_with("mailto:games%2Bfp"));

    let changed =
        format!("{}{}{}", &old[..40], if &old[40..41] == "A" { "B" } else { "A" }, &old[41..]);
    for (fragment, message) in [
        (&old[..old.len() - 9], "This link is damaged"),
        (&old[..100], "This link is damaged"),
        (&changed, "This link is damaged"),
        ("1.", "This link is damaged"),
        ("<b>%", "This link is damaged"),
        ("3.AAAA", "This link is newer"),
        ("", "This page shows a game when"),
    ] {
        phone.follow(fragment);
        assert!(phone.text("body").starts_with(message), "{fragment}");
        assert_eq!(phone.text("#game"), "");
    }
}

#[test]
#[ignore = "needs Chromium: run tests/run"]
fn the_page_tells_of_a_capture_of_a_man_exposed_and_of_who_can_answer_a_check() {
    let (mut club, phone) = (club_with_a_site(), Phone::new());
    let game = club.start("tess", &TWO);
    phone.read(to(&club.play(game, "Bb11-Bb23 Bc33-Bb23"), "Anna"));
    assert!(phone.text("#about").contains("Just captured: White's knight."));

    // The close-up is on the last move's board, where Bb23 is second from the left and from the top.
    let tap_close_up = "const it = document.getElementById('close-up'), box = it.getBoundingClientRect(); \
        it.dispatchEvent(new MouseEvent('click', {clientX: box.left + 66, clientY: box.top + 66}))";
    phone.run(tap_close_up, json!(0));
    phone.click("#about [data-chip='Bc22']");
    phone.run(tap_close_up, json!(0));
    assert_eq!(phone.text("#status"), "Bc22-Bb23 is not sent yet.");
    assert!(phone.text("#about").contains("The move exposes\nBc11"));

    phone.read(to(&club.play(game, "Bc22-Bb23 Bc44-Bc11"), "Anna"));
    assert_eq!(phone.text("#alarm, #about button"), "White's king is attacked! Cb11");
}
