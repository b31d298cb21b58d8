//! The letter that asks about a move, on a phone.

use super::*;

#[test]
#[ignore = "needs Chromium: run tests/run"]
fn the_question_its_board_and_its_buttons_are_on_the_first_screen() {
    let (browser, folder) = (Browser::phone(), tempfile::tempdir().unwrap());
    for language in ["en", "de"] {
        let mut club = TestClub::with(&format!("language = {language:?}"));
        let game = club.start("chess", &TWO);
        let words = format!("e4\n{}", "Our roof is mended at last. ".repeat(9));
        let asked = club.say("Anna", game, &words).remove(0);
        let message = mail_parser::MessageParser::default().parse(&asked.raw).unwrap();
        let picture = message.parts.iter().find(|part| part.contents().starts_with(b"\x89PNG"));
        std::fs::write(folder.path().join("board.png"), picture.unwrap().contents()).unwrap();
        let (html, file) = (asked.html.as_ref().unwrap(), folder.path().join("letter.html"));
        std::fs::write(&file, html.replace("src=\"cid:", "src=\"board.png?")).unwrap();
        browser.open(&format!("file://{}", file.display()));
        let script = "return [...document.querySelectorAll('img, a')]
            .map(it => Math.ceil(it.getBoundingClientRect().bottom))";
        let bottoms: Vec<u32> = serde_json::from_value(browser.run(script, ().into())).unwrap();
        assert_eq!(bottoms.len(), 5, "{language}");
        assert!(
            bottoms.iter().all(|bottom| (400..=640).contains(bottom)),
            "{language}: {bottoms:?}"
        );
    }
}
