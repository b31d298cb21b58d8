//! A sent letter, as its reader sees it.

use std::collections::HashSet;
use std::sync::LazyLock;

use mail_parser::{MessageParser, MimeHeaders};

use crate::ids::GameId;

#[derive(Clone, Debug)]
pub struct Letter {
    /// The part of the address before the @.
    pub to: String,
    pub subject: String,
    pub text: String,
    pub html: Option<String>,
    /// The code of its language.
    pub language: String,
    pub id: String,
    pub reply_to: String,
    pub raw: Vec<u8>,
}

impl Letter {
    pub fn parse(raw: Vec<u8>) -> Self {
        let message = MessageParser::default().parse(&raw).unwrap();
        let address = message.to().unwrap().first().unwrap().address().unwrap();
        let html = message.html_part(0).filter(|part| part.is_text_html());
        Self {
            to: address.split('@').next().unwrap().into(),
            subject: message.subject().unwrap().into(),
            text: message.body_text(0).unwrap().replace("\r\n", "\n"),
            html: html.map(|part| part.text_contents().unwrap().into()),
            language: message.root_part().content_language().as_text().unwrap().into(),
            id: message.message_id().unwrap().into(),
            reply_to: message
                .reply_to()
                .or(message.from())
                .unwrap()
                .first()
                .unwrap()
                .address()
                .unwrap()
                .into(),
            raw: raw.clone(),
        }
    }

    pub fn game(&self) -> Option<GameId> {
        self.subject.rsplit_once("[#")?.1.trim_end_matches(']').parse().ok()
    }

    /// The Message-ID of the mail that it answers.
    pub fn parent(&self) -> Option<String> {
        MessageParser::default().parse_headers(&self.raw)?.in_reply_to().as_text().map(Into::into)
    }

    /// Whether the text has these words, however it is wrapped.
    pub fn says(&self, words: &str) -> bool {
        self.text.split_whitespace().collect::<Vec<_>>().join(" ").contains(words)
    }

    #[track_caller]
    pub fn must_say(&self, words: &str) -> &Self {
        assert!(
            self.says(words),
            "the letter to {} lacks {words:?}:\n{}\n{}",
            self.to,
            self.subject,
            self.text
        );
        self
    }

    /// The rules that every letter keeps.
    pub(super) fn check(&self) {
        assert!(
            (self.subject.is_ascii() || self.language != "en") && !self.subject.contains('='),
            "{}",
            self.subject
        );
        for line in self.text.lines() {
            assert!(line.chars().count() <= 78, "too wide: {line}");
            assert!(!is_a_documented_command(line), "a line of a letter is a command: {line}");
        }
    }
}

/// Who was written to, in order.
pub fn readers(letters: &[Letter]) -> Vec<&str> {
    letters.iter().map(|letter| letter.to.as_str()).collect()
}

/// The one letter to this person.
#[track_caller]
pub fn to<'a>(letters: &'a [Letter], name: &str) -> &'a Letter {
    let his: Vec<_> =
        letters.iter().filter(|letter| letter.to.eq_ignore_ascii_case(name)).collect();
    assert_eq!(his.len(), 1, "letters to {name} among those to {:?}", readers(letters));
    his[0]
}

/// Judged by the player's guide, the German word list and the shape of a move, and not by the reader, which is what
/// cleans the letters.
fn is_a_documented_command(line: &str) -> bool {
    static COMMANDS: LazyLock<HashSet<String>> = LazyLock::new(|| {
        let rows = include_str!("../../docs/player/playing.md").lines();
        let cells = rows.filter_map(|row| row.strip_prefix("| `")?.split(" | ").next());
        let german: toml::Table = include_str!("../../templates/de/commands.toml").parse().unwrap();
        let alone =
            ["resign", "draw", "yes", "no", "undo", "stop", "forget me", "rematch", "board"];
        let german = alone.map(|it| german["commands"][it].as_str().unwrap().split(", "));
        let english = cells.flat_map(|cell| cell.split('`').step_by(2)).filter(|it| !it.is_empty());
        english.chain(alone).chain(german.into_iter().flatten()).map(str::to_lowercase).collect()
    });
    let line = line.trim().trim_end_matches(['.', '!', '+', '#']);
    let is_square = |text: &str| {
        let rank = text.strip_prefix(|c| ('a'..='p').contains(&c)).and_then(|it| it.parse().ok());
        rank.is_some_and(|rank: u8| (1..=14).contains(&rank))
    };
    let squares = line.strip_prefix(['K', 'Q', 'R', 'B', 'N']).unwrap_or(line);
    COMMANDS.contains(&line.to_lowercase()) || squares.split(['-', 'x']).all(is_square)
}

#[test]
fn the_check_of_letters_knows_a_command_when_it_sees_one() {
    for line in ["resign", "Draw.", "  e2-e4", "Nf3+", "Aufgeben", "forget me"] {
        assert!(is_a_documented_command(line), "{line}");
    }
    assert!(!is_a_documented_command("| resign") && !is_a_documented_command(""));
}
