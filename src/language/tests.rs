use serde_json::json;

use super::*;

fn club(language: &str, files: &[(&str, &str)]) -> Languages {
    let files = files.iter().map(|&(path, text)| (path.to_owned(), text.to_owned().into()));
    Languages::of(language, &files.collect()).unwrap()
}

#[test]
fn no_shipped_language_lacks_a_message_or_a_page_or_has_a_faulty_one() {
    assert!(shipped().all().len() >= 2);
    for lang in shipped().all() {
        let review = lang.review();
        assert_eq!((review.missing, review.faults), Default::default(), "{}", lang.code);
    }
}

#[test]
fn english_stands_in_for_what_a_language_lacks_with_its_own_plurals() {
    let languages = club("ru", &[("ru/all.ftl", "subject-welcome = Добро пожаловать")]);
    let lang = languages.club();
    assert_eq!(say!(lang, "subject-welcome"), "Добро пожаловать");
    // In Russian, 21 takes the singular.
    assert_eq!(say!(lang, "span-days", days = 21), "21 days");
    assert!(lang.fill("help/meta.hbs", &json!({})).unwrap().starts_with("In Corner Chess"));
    let missing: Vec<_> = lang.review().missing.into_values().flatten().collect();
    assert!(
        ["span-days", "help/meta.hbs", "rules/tess.md"]
            .iter()
            .all(|it| missing.contains(&it.to_string()))
    );
    assert!(!missing.contains(&"subject-welcome".into()));
}

#[test]
fn a_faulty_message_is_named_and_the_shipped_one_stands_in() {
    let text = "seat-lost = Weg, { $nmae }.\n\
                table-deadline = { $on_move ->\n [ja] Zieh.\n *[no] Antworte.\n }\n\
                game-over = { nowhere }\n\
                no-clock = { no-clock }\n\
                subject-welcom = Servus\n\
                subject-digest = { oops\n\
                subject-welcome = Servus\n\
                subject-confirm = Bitte\num Antwort\n";
    let languages = club("de", &[("de/ours.ftl", text)]);
    let (lang, faults) = (languages.club(), languages.club().review().faults.join("\n"));
    for fault in [
        "ours.ftl: seat-lost uses $nmae",
        "table-deadline has a variant [ja]",
        "game-over refers to nowhere",
        "no-clock refers to itself",
        "subject-welcom is not a message",
        "ours.ftl, line 10:",
        "subject-confirm breaks off",
    ] {
        assert!(faults.contains(fault), "{fault} is not among:\n{faults}");
    }
    assert_eq!(say!(lang, "subject-welcome"), "Servus");
    assert_eq!(say!(lang, "game-over"), "Diese Partie ist beendet.");
    assert_eq!(say!(lang, "subject-confirm"), "Bitte bestätigen");
    assert_eq!(say!(lang, "subject-digest"), "Die Züge des Tages");
    assert!(say!(lang, "seat-lost", number = 1, name = "Anna").ends_with("mehr, Anna."));
}

#[test]
fn a_faulty_phrase_does_not_spoil_the_messages_that_use_it() {
    let languages = club("en", &[("en/ours.ftl", "man-on = the { $piece }")]);
    let said =
        say!(languages.club(), "move-in-the-way", owner = "you", kind = "rook", square = "a1");
    assert_eq!(said, "your rook on a1 is in the way.");
}

#[test]
fn a_clubs_letter_is_in_its_own_language_and_its_footer_in_all() {
    let files =
        [("letters/plain.hbs", "Ours."), ("footer.hbs", "www"), ("de/help/meta.hbs", "Unsere.")];
    let languages = club("en", &files);
    let fill = |code, path| {
        languages.or_club(Some(code)).fill(path, &json!({"notes": ["Hallo"]})).unwrap()
    };
    assert_eq!([fill("en", "letters/plain.hbs"), fill("en", "footer.hbs")], ["Ours.", "www"]);
    assert_eq!(fill("de", "letters/plain.hbs").trim(), "Hallo");
    assert_eq!([fill("de", "footer.hbs"), fill("de", "help/meta.hbs")], ["www", "Unsere."]);
    assert!(fill("en", "help/meta.hbs").starts_with("In Corner Chess"));
}

#[test]
fn a_file_that_replaces_nothing_is_a_stray() {
    let files =
        ["table.hbs", "game.ftl", "de/help/hilfe.hbs", "fr/words.toml", "archive/game.html.hbs"];
    assert_eq!(
        club("en", &files.map(|path| (path, ""))).strays,
        ["de/help/hilfe.hbs", "fr/words.toml", "game.ftl", "table.hbs"]
    );
}

#[test]
fn a_language_is_found_by_its_code_or_by_any_of_its_names() {
    let languages = club(
        "en",
        &[("fr/all.ftl", "language-name = { $code ->\n[fr] Français\n*[other] { $code }\n}")],
    )
    .for_club();
    let found = ["de", "DE-at", "Deutsch", "german", "Englisch", "français", "Klingon"]
        .map(|it| languages.code_of(it).unwrap_or("none"));
    assert_eq!(found, ["de", "de", "de", "de", "en", "fr", "none"]);
}

#[test]
fn only_a_pieces_letter_changes_with_the_language() {
    let letters = shipped().or_club(Some("de")).lexicon();
    let english = "Ng1-f3 Bb11-c12 Bb22-Bb23 BBb11xDd33+ Db43-Db44=Q R@a8 e7xd8=N# O-O 5254 D4";
    let german = "Sg1-f3 Lb11-c12 Bb22-Bb23 LBb11xDd33+ Db43-Db44=D T@a8 e7xd8=S# O-O 5254 D4";
    for (english, german) in english.split(' ').zip(german.split(' ')) {
        assert_eq!([letters.played(english), letters.move_in_english(german)], [german, english]);
    }
}
