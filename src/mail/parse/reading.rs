//! What a mail asks for, from its subject and from whichever of its texts shows that better.

use super::grammar::{self, Parsed};
use super::lines::{Line, QuoteMark};
use super::mail::Mail;
use super::subject;
use super::words::{self, MailContext};
use crate::club::{MAX_COMMANDS, ParseWarning, ParsedCommand};
use crate::ids::GameId;
use crate::text::fold::fold;

const MAX_WARNINGS: usize = 5;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reading {
    /// The sender's own lines, folded, with no control characters.
    pub words: Vec<String>,
    /// In the order written, without repeats. Moves that differ in spelling are all here.
    pub commands: Vec<ParsedCommand>,
    pub warnings: Vec<ParseWarning>,
    /// The game that the subject names.
    pub game: Option<GameId>,
}

impl Mail {
    /// `answered` is the text of the letter that carried the ticket, if we still have it.
    pub fn understand(&self, answered: Option<&str>) -> Reading {
        let subject = fold(&self.subject);
        let context = MailContext {
            answered,
            sender_name: &self.sender_name,
            forwarded: subject::is_forward(&subject),
        };
        let said =
            self.better_text(words::own(&self.plain, &context), words::own(&self.html, &context));
        let body_commands = commands(&said).next().is_some();
        let mut reading = Reading {
            game: subject::game(&subject).map(|number| GameId(number.into())),
            ..Reading::default()
        };
        let fresh = subject::is_fresh(&subject);
        for piece in subject::typed(&subject) {
            // Free text keeps its own characters.
            let parsed = grammar::parse(if piece == subject { &self.subject } else { piece });
            let counts = match &parsed {
                Parsed::Command(parsed) => parsed.command.is_move() || fresh || !body_commands,
                Parsed::Warning(ParseWarning::SeveralMoves(_)) => true,
                _ => !body_commands,
            };
            if counts {
                reading.add(parsed);
            }
        }
        for line in said {
            reading.add(line.parsed().clone());
            reading.words.push(line.folded);
        }
        reading
    }

    /// HTML keeps the lines as they were typed, while a text part may be wrapped or run together.
    /// But `>` is a surer mark of a quote than any markup, and either part may be a mere stand-in.
    fn better_text(&self, plain: Vec<Line>, html: Vec<Line>) -> Vec<Line> {
        let marked = self.plain.iter().any(|line| line.mark == QuoteMark::Quoted);
        let unquoted = squeezed(self.plain.iter().filter(|line| line.mark == QuoteMark::None));
        let (html_own, html_all) = (squeezed(html.iter()), squeezed(self.html.iter()));
        let within = |text: &str, parsed: &ParsedCommand| text.contains(&squeeze(&parsed.line));
        let shows_a_quote = marked && commands(&html).any(|parsed| !within(&unquoted, parsed));
        let misses_a_command = commands(&html).next().is_none()
            && commands(&plain)
                .any(|parsed| !within(&html_own, parsed) && (marked || !within(&html_all, parsed)));
        let empty = html.is_empty() && html_all.is_empty();
        if shows_a_quote || misses_a_command || empty { plain } else { html }
    }
}

impl Reading {
    fn add(&mut self, parsed: Parsed) {
        match parsed {
            Parsed::Command(parsed)
                if self
                    .commands
                    .iter()
                    .any(|had| (had.game, &had.command) == (parsed.game, &parsed.command)) => {}
            Parsed::Command(parsed) if self.commands.len() < MAX_COMMANDS => {
                self.commands.push(parsed)
            }
            Parsed::Command(_) if !self.warnings.contains(&ParseWarning::TooManyCommands) => {
                self.warnings.push(ParseWarning::TooManyCommands)
            }
            Parsed::Warning(warning)
                if self.warnings.len() < MAX_WARNINGS && !self.warnings.contains(&warning) =>
            {
                self.warnings.push(warning)
            }
            Parsed::Warning(warning)
                if !self.warnings.contains(&warning)
                    && !self.warnings.contains(&ParseWarning::MoreLeftOut) =>
            {
                self.warnings.push(ParseWarning::MoreLeftOut)
            }
            _ => {}
        }
    }
}

fn commands(said: &[Line]) -> impl Iterator<Item = &ParsedCommand> {
    let all = said.iter().filter_map(|line| match line.parsed() {
        Parsed::Command(parsed) => Some(parsed),
        _ => None,
    });
    all.take(MAX_COMMANDS)
}

/// Letters and digits only, so that two renderings of one line compare equal.
fn squeeze(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).take(24).collect()
}

fn squeezed<'a>(lines: impl Iterator<Item = &'a Line>) -> String {
    lines.flat_map(|line| line.folded.chars()).filter(|c| c.is_alphanumeric()).collect()
}
