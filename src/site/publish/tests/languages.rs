//! The archive in other languages than English.

use std::collections::BTreeSet;

use super::privacy::hide;
use super::*;
use crate::admin::game_import::ImportOptions;
use crate::chess::rules::Seat;
use crate::game::Holder;
use crate::tests::made_up;

const OLD_GAMES: &str = r#"[Event "Olympiade"] [Date "1975.03.14"] [EventDate "1975.03.??"]
[Termination "time forfeit"] [White "Anna"] [Black "Ben"] [Result "1-0"]
1. e4 {Nf3 kommt} e5 2. Nf3 (2.Bc4 Nc6) Nc6 3. Bb5 d6 4. Bxc6+ 1-0

[White "Anna"] [Black "Dev"] [Result "1/2-1/2"] 1. d4 1/2-1/2"#;
const ADJOURNED: &str = r#"[White "Anna"] [Black "Ben"] 1. c4 *"#;
/// All the members' own words that are in the archive.
const THEIR_WORDS: &str = "Anna Ben Dev Eve Verein Olympiade Lenz Pokal kommt";

fn import(club: &TestClub, text: &str, live: bool) {
    club.import(text, &ImportOptions { live, ..ImportOptions::default() });
}

/// It has something on every kind of page.
fn busy_club() -> TestClub {
    let mut club = TestClub::with(&format!("name = 'Verein'\n{IN_PLAY}"));
    import(&club, OLD_GAMES, false);
    import(&club, ADJOURNED, true);
    rule(&mut club, GameId(3), Ruling::BothLose, "Laut Ben");
    let game = club.start("chess", &["Cleo", "Dev"]);
    club.play(game, "Nf3 a6");
    rule(&mut club, game, Ruling::TakeBack(1), "Laut Cleo und dev@club.test");
    rule(
        &mut club,
        game,
        Ruling::Substitute(Seat::new(1), Holder::Player(PlayerId(5))),
        "Laut Dev",
    );
    rule(&mut club, game, Ruling::Annul, "Laut Eve");
    open_season(&mut club, "Lenz", &FOUR);
    club.play(GameId(5), FOOLS_MATE);
    rule(&mut club, GameId(6), Ruling::Result(vec![]), "Laut Anna");
    open_in_format(&mut club, "Pokal", &["Anna", "Ben", "Cleo"], Some(Format::KnockOut));
    club.start("chess", &["Anna", "computer"]);
    club.start("corner players=2 king-race", &TWO);
    club.start("vierschach", &FOUR);
    hide(&club, "Cleo");
    club
}

/// A page's text, with its labels, its tooltips and the captions that its script shows.
fn visible(page: &str) -> String {
    let values = |name: &'static str, end| {
        page.split(name).skip(1).filter_map(move |rest| rest.split(end).next())
    };
    let texts = page.split('<').filter_map(|tag| Some(tag.split_once('>')?.1));
    let labels = [" title=\"", " aria-label=\""].into_iter().flat_map(|name| values(name, "\""));
    let frames = ["caption&quot;:&quot;", "plight&quot;:&quot;"];
    let frames = frames.into_iter().flat_map(|name| values(name, "&quot;"));
    let all = texts.chain(labels).chain(frames).collect::<Vec<_>>().join(" ");
    ["&amp;", "&nbsp;", "&quot;", "&lt;", "&gt;"].iter().fold(all, |text, it| text.replace(it, " "))
}

#[test]
fn every_word_of_the_frame_comes_from_the_languages_files() {
    let mut club = busy_club();
    let folder = club.folder.path().join("templates");
    made_up::write(&folder);
    (club.config.templates, club.config.language) = (Some(folder), made_up::CODE.into());
    let mut latin = BTreeSet::new();
    for (path, page) in site(&club) {
        if !path.ends_with(".html") || path == "board.html" {
            continue;
        }
        assert!(page.contains("<html lang=\"xx\">"), "{path}");
        let text = visible(&page);
        // Moves and squares have figures, and the columns of TessChess are like "Aa".
        let is_word = |word: &&str| {
            word.chars().all(|c| c.is_ascii_alphabetic())
                && !matches!(word.as_bytes(), [] | [_] | [b'A'..=b'D', b'a'..=b'd'])
        };
        let has_catalogue_text = path.starts_with("rules")
            && !crate::chess::variants::ORIGINALS
                .iter()
                .any(|it| path == format!("rules/{it}.html"));
        let is_theirs = |word: &&str| {
            THEIR_WORDS.split(' ').any(|it| it == *word)
                || has_catalogue_text && made_up::is_from_a_games_file(word)
        };
        let words = text.split(|c: char| !c.is_ascii_alphanumeric()).filter(is_word);
        // A pseudonym's code may happen to have no figure.
        let words = words.filter(|it| it.len() != 6 || u32::from_str_radix(it, 16).is_err());
        latin.extend(words.filter(|it| !is_theirs(it)).map(|word| format!("{path}: {word}")));
    }
    assert_eq!(latin, BTreeSet::new());
}

#[test]
fn a_club_that_turns_to_german_gets_german_pages_and_the_same_pgn_files() {
    let mut club = busy_club();
    let english = site(&club);
    club.config.language = "de".into();
    let german = site(&club);
    assert!(english.keys().eq(german.keys()));
    for path in english.keys().filter(|path| path.ends_with(".pgn")) {
        assert_eq!(english[path], german[path]);
    }
    assert_nowhere(&german, "cleo");
    for (path, texts) in [
        ("index.html", &["Partie 1: Schach", "14.03.1975", "Ohne Datum", "Anonym "][..]),
        ("games/1.html", &[">Sg1-f3<", "Nf3 kommt", "(2.Lc4 Sc6)", ">14.03.1975<", ">03/1975<"]),
        ("games/4.html", &["Entscheidung 1 vom 01.03.2027", "nicht veröffentlicht"]),
        ("seasons/1.html", &["Schach, Rundenturnier: 2 von 6", "<b>0,5</b>"]),
        ("rules/corner.html", &["Die Regeln für Eckschach"]),
    ] {
        texts.iter().for_each(|text| assert!(german[path].contains(text), "{path} lacks {text}"));
    }
}

#[test]
fn a_clubs_own_messages_and_rules_are_followed_and_stay_text() {
    let mut club = TestClub::with("language = 'de'");
    finished_game(&mut club, &TWO);
    let folder = club.folder.path().join("templates");
    fs::create_dir_all(folder.join("de/rules")).unwrap();
    club.config.templates = Some(folder.clone());
    publish(&club);
    fs::write(folder.join("de/ours.ftl"), "archive-first = <u>Los").unwrap();
    assert!(site(&club)["games/1.html"].contains(">&lt;u&gt;Los<"));
    fs::write(folder.join("de/rules/chess.md"), "Wie immer.").unwrap();
    assert!(site(&club)["rules/chess.html"].contains("Wie immer."));
    fs::write(folder.join("footer.hbs"), "Gut Holz").unwrap();
    assert_eq!(publish(&club).written, 0);
}
