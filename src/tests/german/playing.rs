use super::*;
use crate::chess::variants::testing;
use crate::game::Start;
use crate::tests::made_up;

#[test]
fn anyone_may_choose_german_in_german_and_go_on_in_it() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    to(&club.say("Anna", game, "Partien"), "Anna").must_say("nothing has changed");
    let letters = club.say("Anna", game, "Sprache: Deutsch\nNotation kurz\nIch spiele Sf3.");
    to(&letters, "Anna").must_say("Sie haben Sf3 gezogen");
    to(&letters, "Ben").must_say("played Ng1-f3");
    to(&club.say("Ben", game, "set language de\nZüge g8"), "Ben").must_say("Sg8-f6");
    to(&club.say("Ben", game, "Sf5"), "Ben").must_say("Springer");
    assert_eq!(to(&club.say("Ben", game, "Sprache Englisch"), "Ben").language, "en");
}

#[test]
fn a_mistyped_secret_is_not_passed_to_the_secretary() {
    let mut club = TestClub::new();
    club.choose_german("Anna");
    let game = club.start("corner players=2", &TWO);
    for words in [
        "Wenn Lb5\nDamit will ich ihm in aller Ruhe eine Falle stellen",
        "Vertraulich an Ben: Wir lassen einander noch eine Weile in Ruhe",
    ] {
        to(&club.say("Anna", game, words), "Anna").must_say("haben wir nicht verstanden");
    }
    club.say("Anna", game, "Mein neues Telefon zeigt eure Nachrichten ganz seltsam an");
    club.live(2 * crate::time::DAY);
    let passed_on: String =
        club.sent.iter().filter(|it| it.to == "secretary").map(|it| &*it.text).collect();
    assert!(
        passed_on.contains("Telefon") && !passed_on.contains("Lb5") && !passed_on.contains("Ruhe")
    );
}

#[test]
fn a_club_adds_a_language_with_its_own_letters_and_words() {
    let folder = tempfile::tempdir().unwrap();
    for (path, text) in [
        ("fr/all.ftl", "piece-letters = R D T F C P"),
        (
            "fr/commands.toml",
            "[commands]\n'set language' = 'Langue'\nif = 'Si'\n[links]\nthen = 'alors'",
        ),
        ("en/words.toml", "[phrases]\nplays = 'wheel out'"),
    ] {
        std::fs::create_dir_all(folder.path().join(&path[..2])).unwrap();
        std::fs::write(folder.path().join(path), text).unwrap();
    }
    let mut club = TestClub::with(&format!("templates = {:?}", folder.path()));
    let game = club.start("chess", &TWO);
    club.say("Anna", game, "Langue fr\ne4\nSi e5 alors Cf3\nSi e5 alors Cf3, if Cc6 alors Fc4");
    club.say("Ben", game, "I wheel out e5");
    club.play(game, "Nc6 Nf6");
    // To her R is the king, and only the rook can go to g1.
    to(&club.say("Anna", game, "Rg1"), "Anna").must_say("Did you mean");
    to(&club.say("Anna", game, "Rf1"), "Anna").must_say("Re1-f1 or Th1-f1");
    club.say("Anna", game, "Re2");
    assert_eq!(club.moves(game).join(" "), "e2-e4 e7-e5 g1-f3 b8-c6 f1-c4 g8-f6 e1-e2");
}

#[test]
fn a_language_in_another_alphabet_is_read_too() {
    let folder = tempfile::tempdir().unwrap();
    made_up::write(folder.path());
    let mut club = TestClub::with(&format!("templates = {:?}", folder.path()));
    let game = club.start("chess", &TWO);
    let [choice, knight] = ["set language", "N"].map(made_up::marked);
    club.say("Anna", game, &format!("{choice} {}\n{knight}f3", made_up::CODE));
    assert_eq!(club.moves(game), ["g1-f3"]);
}

#[test]
fn a_draw_that_is_turned_down_is_declined() {
    let mut club = TestClub::with("language = 'de'");
    for (words, moves) in [
        ("Remis:\nNein danke", 1),
        ("Remis\nlehne ich ab", 1),
        ("Remis?\nNein danke", 1),
        ("Remis? Nein danke.", 1),
        ("Remisangebot: Nein", 1),
        ("Remis lehne ich ab", 1),
        ("Danke für das Remisangebot. Ich spiele e5", 2),
    ] {
        let game = club.start("chess", &TWO);
        club.say("Anna", game, "e4\nRemis");
        let (letters, state) = (club.say("Ben", game, words), club.table(game));
        assert!(state.is_live() && state.draw.is_empty(), "{words}");
        assert!(!letters.iter().any(|it| it.says("Meinten Sie")), "{words}");
        assert_eq!(club.moves(game).len(), moves, "{words}");
    }
}

#[test]
fn a_member_who_writes_in_another_language_is_told_in_it_how_to_change() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    for words in ["Hilfe", "Ich verstehe kein Englisch. Bitte auf Deutsch."] {
        let letters = club.say("Anna", game, words);
        assert_eq!(to(&letters, "Anna").must_say("mit „Sprache Deutsch“").language, "en");
    }
    for words in ["help", "What a fine day it is", "set language en", "Hilfe"] {
        assert!(!to(&club.say("Anna", game, words), "Anna").says("Auf Deutsch"), "{words}");
    }
    let mut club = TestClub::with("language = 'de'");
    let game = club.start("chess", &TWO);
    to(&club.say("Anna", game, "Sorry, but I cannot read this"), "Anna")
        .must_say("For letters in English, reply \"set language en\".");
}

#[test]
fn german_names_serve_for_a_time_zone() {
    let mut club = TestClub::with("language = 'de'");
    for (typed, zone) in
        [("Wien", "Europe/Vienna"), ("Europa/Paris", "Europe/Paris"), ("MEZ", "Europe/Berlin")]
    {
        club.fresh("Anna", "", &format!("Zeitzone {typed}"));
        to(&club.answer("Anna", "Ja"), "Anna").must_say(zone);
    }
}

#[test]
fn a_pawn_that_may_stay_a_pawn_does_not_if_a_piece_is_named() {
    let mut club = TestClub::with("language = 'de'");
    let (rules, position) =
        (testing::game("corner players=2"), "K1@a8 P1@g7 K2@c1 p1 reserve=QR/-");
    let start = Start::read(&rules, Some(position), "").unwrap();
    let game = club.start_on("corner players=2", &TWO, Terms { start, ..Terms::default() });
    for words in ["g7-h7\nTurm wäre mir recht", "g7-h7 und ich nehme einen Turm"] {
        to(&club.say("Anna", game, words), "Anna").must_say("g7-h7 oder g7-h7=T");
    }
    club.say("Anna", game, "g7-h7, Umwandlung in einen Turm");
    assert_eq!(club.moves(game), ["g7-h7=R"]);
}
