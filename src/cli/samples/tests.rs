use std::collections::BTreeSet;
use std::fs;

use mail_parser::{MessageParser, MimeHeaders};

use super::*;
use crate::tests::made_up::{self, marked};

/// The samples of a club that has the made-up language, with each of its subjects marked by its id.
fn made_up_samples() -> (Vec<Sample>, Vec<String>) {
    let folder = tempfile::tempdir().unwrap();
    let config = PostOffice::config(folder.path(), "templates = \".\"").unwrap();
    made_up::write(folder.path());
    let mut subjects = Vec::new();
    for path in
        fs::read_dir(folder.path().join(made_up::CODE)).unwrap().map(|it| it.unwrap().path())
    {
        let Ok(mut text) = fs::read_to_string(&path) else { continue };
        let ids =
            text.lines().filter_map(|line| line.split_once(" =")).map(|(id, _)| id.to_owned());
        for id in ids.filter(|id| id.starts_with("subject-")).collect::<Vec<_>>() {
            text = text.replacen(&format!("{id} ="), &format!("{id} = ‹{}›", marked(&id)), 1);
            subjects.push(id);
        }
        fs::write(path, text).unwrap();
    }
    (samples(Some(&config), Some(made_up::CODE)).unwrap(), subjects)
}

/// All that a reader sees of a letter: its subject, its text, its HTML and the names of its files.
fn visible(sample: &Sample) -> String {
    let message = MessageParser::default().parse(&sample.letter.raw).unwrap();
    let html = message.body_html(0).unwrap();
    let (_, body) = html.split_once("<body").unwrap();
    let between_tags = body.split('<').filter_map(|piece| Some(piece.split_once('>')?.1));
    let alts = body.split("alt=\"").skip(1).filter_map(|rest| rest.split('"').next());
    let links = body.split("&amp;body=").skip(1).filter_map(|rest| rest.split("%0D").next());
    let links =
        links.map(|it| percent_encoding::percent_decode_str(it).decode_utf8_lossy().into_owned());
    let files = message.attachments().filter_map(|it| it.attachment_name()?.split('.').next());
    let parts = [sample.letter.subject.as_str(), &sample.letter.text].into_iter();
    parts
        .chain(between_tags)
        .chain(alts)
        .chain(files)
        .map(String::from)
        .chain(links)
        .collect::<Vec<_>>()
        .join("\n")
}

/// The words in Latin letters, other than those that are the same in every language.
fn latin_words(text: &str) -> BTreeSet<String> {
    const NAMES: &str = "Anna Ben Cleo Dev Eve Finn Zoe Fourpost Europe/Berlin CET CEST";
    // Betza's notation for the ways in Meta, a way's diagram, castling and FEN's fields.
    const NOTATION: &str = "K Q R B N NN RN BN mRcB mWcF o x O-O O-O-O w KQkq";
    let is_square = |word: &str| {
        let (file, rank) = word.split_at(word.find(|c: char| c.is_ascii_digit()).unwrap_or(0));
        file.len() == 1 && file.starts_with(char::is_lowercase) && rank.parse::<u8>().is_ok()
    };
    let is_clock = |word: &str| {
        word.starts_with(char::is_numeric) && word.trim_matches(char::is_numeric) == "d"
    };
    // The rules show boards, whose files and columns are single letters.
    let is_labels = |line: &&str| line.split_whitespace().all(|it| it.len() <= 2);
    let lines =
        text.lines().filter(|line| !is_labels(line) && !line.starts_with("Fourpost ticket: "));
    let entities = lines.map(|line| {
        // On a board that is turned sideways, the files' letters stand beside the rows.
        let row = line.split_once('|').and_then(|(_, rest)| rest.rsplit_once('|'));
        let line = row.filter(|_| line.contains("|:")).map_or(line, |(squares, _)| squares);
        ["&quot;", "&#x27;", "&#x3D;", "&#x60;"]
            .iter()
            .fold(line.to_owned(), |line, it| line.replace(it, " "))
    });
    let pieces: Vec<String> =
        entities.flat_map(|line| line.split(' ').map(String::from).collect::<Vec<_>>()).collect();
    let words =
        pieces.iter().filter(|it| !it.contains("@club.example") && it.matches('/').count() < 7);
    let words = words.flat_map(|it| it.split(|c: char| !c.is_ascii_alphanumeric() && c != '/'));
    words
        .filter(|word| word.contains(|c: char| c.is_ascii_alphabetic()))
        .filter(|word| !NAMES.split(' ').chain(NOTATION.split([' ', '-'])).any(|it| it == *word))
        .filter(|word| !is_clock(word) && !word.split('x').all(is_square))
        .map(String::from)
        .collect()
}

#[test]
fn the_samples_have_every_subject_and_no_word_that_is_not_from_the_language() {
    let (samples, subjects) = made_up_samples();
    let is_shown = |id: &&String| {
        samples.iter().any(|it| it.letter.subject.contains(&format!("‹{}›", marked(id))))
    };
    assert!(subjects.len() > 70);
    assert_eq!(subjects.iter().filter(|id| !is_shown(id)).collect::<Vec<_>>(), [""; 0]);
    let leaks = samples.iter().map(|it| {
        let is_a_list = it.about.starts_with("The list of the games");
        let mut words = latin_words(&visible(it));
        words.retain(|word| !(is_a_list && made_up::is_from_a_games_file(word)));
        (&it.about, words)
    });
    assert_eq!(leaks.filter(|(_, words)| !words.is_empty()).collect::<Vec<_>>(), []);
}

#[test]
fn a_word_from_elsewhere_would_be_noticed() {
    let text = format!("{} e2-e4, Anna: Ng1-f3 {} rook", marked("played"), marked("and"));
    assert_eq!(Vec::from_iter(latin_words(&text)), ["Ng1", "rook"]);
}

#[test]
fn every_shipped_language_gives_the_same_samples() {
    let kinds = |code: &str| -> Vec<_> {
        let samples = samples(None, Some(code)).unwrap().into_iter();
        samples
            .map(|it| (it.about, it.letter.subject.rsplit('[').next().map(String::from)))
            .collect()
    };
    let english = kinds("en");
    let others = crate::language::shipped().all().iter().filter(|it| !it.is_english());
    others.for_each(|lang| assert_eq!(kinds(&lang.code), english));
}
