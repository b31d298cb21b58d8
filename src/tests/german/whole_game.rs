use std::collections::BTreeSet;
use std::path::Path;

use super::*;
use crate::chess::notation::{self, Notation};
use crate::club::LoadedGame;
use crate::language::shipped;
use crate::time::DAY;

fn words_in(text: &str) -> impl Iterator<Item = String> {
    let words = text.split(|c: char| !c.is_alphanumeric());
    words
        .filter(|word| word.len() > 1 && word.chars().all(char::is_alphabetic))
        .map(str::to_lowercase)
}

/// The text without what stands between each opening mark and its closing one.
fn without(text: &str, open: char, close: char) -> String {
    let outside = |piece: &str| piece.split(open).next().unwrap_or_default().to_owned() + " ";
    text.split(close).map(outside).collect()
}

/// The words of a language's sentences and pages, without their comments, ids and variables.
fn words_of(folder: &Path) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            found.extend(words_of(&path));
        } else if path.extension().is_some_and(|ending| ending != "toml") {
            let text = std::fs::read_to_string(&path).unwrap();
            for line in text.lines().filter(|line| !line.starts_with('#')) {
                let is_named = path.extension().unwrap() == "ftl" && !line.starts_with(' ');
                let line = if is_named { line.split_once('=').map_or("", |it| it.1) } else { line };
                found.extend(words_in(&without(&without(line, '{', '}'), '[', ']')));
            }
        }
    }
    found
}

/// All that he sees of a letter, but for addresses and the ticket's line, whose label is the same in every language.
fn seen(letter: &Letter) -> String {
    let html = letter.html.as_deref().unwrap_or_default();
    let described = html.split(" alt=\"").skip(1).filter_map(|rest| rest.split('"').next());
    let body = html
        .split_once("<body")
        .map_or(String::new(), |it| without(&format!("<{}", it.1), '<', '>'));
    let body = without(&body, '&', ';');
    let all = [&*letter.subject, &letter.text, &body].into_iter().chain(described);
    let words =
        all.flat_map(str::split_whitespace).filter(|it| !it.contains('@') && *it != "ticket:");
    words.collect::<Vec<_>>().join(" ")
}

/// A legal move of whoever is to move, as a letter in his language prints it.
fn a_move(club: &TestClub, game: GameId, code: &str) -> String {
    let update = LoadedGame::load(&club.tx(), game).unwrap().update;
    let legal = update.state.board.legal(&update.rules).into_iter();
    let forms = legal.map(|it| notation::write(&update.rules, &update.state.board, it));
    let forms = forms.min_by_key(|it| !it.long.starts_with('N')).unwrap();
    shipped().or_club(Some(code)).lexicon().shown(&forms, Notation::Long)
}

fn play_a_round(club: &mut TestClub, game: GameId) {
    for _ in 0..4 {
        let (name, ply) = (club.name_on_move(game), club.table(game).ply);
        let words = match &*name {
            "Uwe" => format!(
                "Hallo zusammen, ich spiele {}.\n\nViele Grüße, Uwe",
                a_move(club, game, "de")
            ),
            _ => a_move(club, game, "en"),
        };
        club.say(&name, game, &words);
        assert_eq!(club.table(game).ply, ply + 1, "{words}");
    }
}

#[test]
fn a_member_goes_from_joining_to_the_end_of_a_game_and_meets_no_english() {
    let mut club = TestClub::with("signup = \"open\"\narbiters = [\"Eve <eve@club.test>\"]");
    to(&club.fresh("Uwe", "Hilfe", ""), "Uwe").must_say("Beitritt");
    club.answer("Uwe", "Beitritt Uwe");
    club.answer("Uwe", "Ja");
    club.answer("Uwe", "Hilfe Beginn");
    let game = club.answer("Uwe", "Herausforderung Vierschach Anna Ben Cleo")[0].game().unwrap();
    for name in ["Anna", "Ben", "Cleo"] {
        club.say(name, game, "yes");
    }
    play_a_round(&mut club, game);

    let reminders = club.live(8 * DAY);
    assert!(reminders.iter().any(|it| it.to == "uwe" && it.subject.contains("Erinnerung")));
    to(&club.say("Uwe", game, "Sh7"), "Uwe").must_say("Springer");
    for words in [
        "Regeln",
        "Züge",
        "Verlauf",
        "Partien",
        "Einstellungen",
        "Aufgebn",
        "Ich bin vom 3. bis 17.8. im Urlaub",
        "Ja",
        "Brett #1",
    ] {
        club.answer("Uwe", words);
    }
    let unsure = format!("Vielleicht {}?", a_move(&club, game, "de"));
    club.say("Uwe", game, &unsure);
    club.answer("Uwe", "Nein");
    play_a_round(&mut club, game);

    club.say("Uwe", game, "Protest: Der letzte Zug kam doppelt an");
    // What people write to each other is passed on as it is.
    club.answer("Eve", "takeback 1 because Der Zug wird wiederholt.");
    to(&club.answer("Eve", "yes"), "Uwe").must_say("Schiedsrichter");
    play_a_round(&mut club, game);
    club.say("Uwe", game, "Ich biete Remis an.");
    club.say("Anna", game, "decline");
    for (name, words, yes) in [("Uwe", "Ich gebe auf", "Ja, leider"), ("Ben", "resign", "yes")] {
        club.say(name, game, words);
        club.answer(name, yes);
    }
    assert_eq!(club.table(game).status(), GameStatus::Over);

    let german = words_of(Path::new("templates/de"));
    let english = &words_of(Path::new("templates/en")) - &german;
    assert!(["the", "your", "move", "white"].iter().all(|word| english.contains(*word)));
    let (his, others): (Vec<_>, Vec<_>) = club.sent.iter().partition(|letter| letter.to == "uwe");
    assert!(his.len() > 25 && others.iter().all(|letter| letter.language == "en"));
    for letter in his {
        let found: BTreeSet<_> =
            words_in(&seen(letter)).filter(|word| english.contains(word)).collect();
        assert!(
            letter.language == "de" && found.is_empty(),
            "{found:?}\n{}\n{}",
            letter.subject,
            letter.text
        );
    }
}
