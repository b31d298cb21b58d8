//! What a mail asks for, from its subject and from whichever of its texts shows that better.

use std::sync::Arc;

use super::grammar::Parsed;
use super::lines::{self, Line, MAX_LINES};
use super::mail::Mail;
use super::meaning::{self, Knowledge, Leftovers};
use super::tickets::without_tickets;
use super::words::{self, MailContext};
use super::{entering, subject};
use crate::club::{Command, Doubt, MAX_COMMANDS, ParseWarning, ParsedCommand, Reading};
use crate::ids::GameId;
use crate::language::Language;
use crate::text::fold::fold;

const MAX_WARNINGS: usize = 5;

/// What we would make of a plain mail with this text.
pub fn understand_text(text: &str, lang: &Arc<Language>, known: &Knowledge) -> Reading {
    let lines = lines::measured(text.lines().take(MAX_LINES).collect(), lang);
    let context = MailContext { answered: None, sender_name: "", forwarded: false };
    Reading::of(Vec::new(), words::own(&lines, &context), known, "")
}

impl Mail {
    /// The game that the subject names.
    pub fn game(&self) -> Option<GameId> {
        subject::game(&fold(&self.subject))
    }

    /// The subject, unless it is empty or a reply's.
    pub fn own_subject(&self) -> Option<String> {
        Some(without_tickets(&fold(&self.subject)))
            .filter(|it| !it.is_empty() && subject::is_fresh(it))
    }

    /// With no board to go by.
    pub fn understand(&self, answered: Option<&str>) -> Reading {
        self.understand_knowing(answered, &Knowledge::default())
    }

    /// `answered` is the text of the letter that carried the ticket, if we still have it.
    pub fn understand_knowing(&self, answered: Option<&str>, known: &Knowledge) -> Reading {
        let subject = fold(&self.subject);
        let context = MailContext {
            answered,
            sender_name: &self.sender_name,
            forwarded: subject::is_forward(&subject),
        };
        let (plain, html) = (words::own(&self.plain, &context), words::own(&self.html, &context));
        let (said, other) =
            if self.is_plain_better(&plain, &html) { (plain, html) } else { (html, plain) };
        let parts_differ = self.says_otherwise(&said, other, known);
        let body_commands = commands(&said).next().is_some();
        let (fresh, tagged) = (subject::is_fresh(&subject), subject::is_tagged(&subject));
        // Free text keeps its own characters.
        let pieces = subject::typed(&subject, &self.lang).into_iter();
        let pieces = pieces.map(|piece| {
            let mut line =
                Line::new(if piece == subject { &self.subject } else { piece }, &self.lang);
            line.is_in_subject = true;
            let is_ours = subject::opens_with_tag(&subject) && *line.parsed() == Parsed::Prose;
            if is_ours { line.accounted() } else { line }
        });
        let counts = |piece: &Line| match piece.parsed() {
            Parsed::Command(parsed) => parsed.command.is_move() || fresh || !body_commands,
            Parsed::Warning(_) => !body_commands,
            Parsed::Prose => fresh || tagged,
        };
        let mut reading =
            Reading::of(pieces.filter(counts).collect(), said, known, &self.sender_name);
        for parsed in reading.commands.iter_mut().filter(|it| parts_differ && it.command.is_move())
        {
            parsed.doubt = Some(Doubt::PartsDiffer);
        }
        reading
    }

    /// HTML keeps the lines as they were typed, while a text part may be wrapped or run together.
    /// But `>` is a surer mark of a quote than any markup, and either part may be a mere stand-in.
    fn is_plain_better(&self, plain: &[Line], html: &[Line]) -> bool {
        let marked = self.plain.iter().any(Line::is_quoted);
        let unquoted = squeezed(self.plain.iter().filter(|line| !line.is_marked()));
        let html_own = squeezed(html.iter().filter(|line| !line.is_aside));
        let html_all = squeezed(self.html.iter());
        let within = |text: &str, parsed: &ParsedCommand| text.contains(&squeeze(&parsed.line));
        let shows_a_quote = marked && commands(html).any(|parsed| !within(&unquoted, parsed));
        let misses_a_command = commands(html).next().is_none()
            && commands(plain)
                .any(|parsed| !within(&html_own, parsed) && (marked || !within(&html_all, parsed)));
        // Only the HTML can show what he struck out.
        let has_struck = self.html.iter().any(|line| line.has_struck);
        shows_a_quote || (!has_struck && (misses_a_command || html_all.is_empty()))
    }

    /// Whether the part that we did not go by takes its move back, or has one that is nowhere else in the mail.
    fn says_otherwise(&self, said: &[Line], other: Vec<Line>, known: &Knowledge) -> bool {
        let said = squeezed(said.iter());
        if other.is_empty() || said == squeezed(other.iter()) {
            return false;
        }
        let quoted = self.plain.iter().chain(&self.html).filter(|it| it.is_marked());
        let quoted = squeezed(quoted);
        Reading::of(Vec::new(), other, known, &self.sender_name).commands.iter().any(|parsed| {
            // An editor makes a list of "1. e4", whose number is only in the text part.
            let is_new = |text: &str| {
                let numbered = text.split_once(". ").filter(|it| it.0.parse::<u32>().is_ok());
                let text = squeeze(numbered.map_or(text, |(_, item)| item));
                !said.contains(&text) && !quoted.contains(&text)
            };
            let played =
                parsed.command.as_move().filter(|_| parsed.doubt != Some(Doubt::NotOwnWords));
            played.is_some_and(|played| {
                parsed.doubt == Some(Doubt::Correction) || (is_new(played) && is_new(&parsed.line))
            })
        })
    }
}

impl Reading {
    fn of(in_subject: Vec<Line>, said: Vec<Line>, known: &Knowledge, sender: &str) -> Self {
        let mut lines: Vec<Line> = in_subject.into_iter().chain(said).collect();
        lines.iter_mut().for_each(Line::hide_tickets);
        let own = lines.iter().filter(|line| !line.is_aside && !line.is_in_subject);
        let (words, typed) = own.map(|line| (line.folded.clone(), line.typed.clone())).unzip();
        let mut reading = Reading { words, typed, ..Self::default() };
        // Lines that he has confirmed before are left out, but for commands: the room E4 of a footer may be his move.
        let mut is_in_footer = false;
        lines.retain_mut(|line| {
            let is_familiar = known.is_familiar.is_some_and(|is_familiar| is_familiar(&line.typed));
            let is_kept = !is_familiar || (!line.is_aside && line.command().is_some());
            // Under another line of that footer, it is more likely the room.
            line.is_aside |= is_familiar && is_in_footer;
            is_in_footer = !is_kept;
            is_kept
        });
        let mut meaning = meaning::of(&lines, known, sender);
        let is_in_game = known.is_about_a_game
            || known.answers_request
            || meaning.found.iter().any(|(_, it)| it.command().is_some_and(Command::is_move));
        let mut entries = Vec::new();
        for line in std::mem::take(&mut lines) {
            let has_room = entries.len() <= MAX_COMMANDS;
            match has_room.then(|| entering::read(&line, known, is_in_game)).flatten() {
                Some(entry) => entries.push(entry),
                None => lines.push(line),
            }
        }
        // The other lines are read again, since "withdraw" would have put a move in doubt.
        if !entries.is_empty() {
            meaning = meaning::of(&lines, known, sender);
        }
        let has_entry = entries.iter().any(|entry| entry.doubt.is_none());
        for mut entry in entries {
            entry.doubt = entry.doubt.or(meaning.retracts.then_some(Doubt::Correction));
            reading.add(Parsed::Command(entry));
        }
        meaning.found.into_iter().for_each(|(_, parsed)| reading.add(parsed));
        reading.remarks = meaning.remarks;
        reading.is_deliberate = has_entry
            || lines.iter().any(|it| !it.is_aside && *it.parsed() != Parsed::Prose)
            || reading.commands.iter().any(|it| it.command.is_move() && it.doubt.is_none());
        reading.account_for(&Leftovers { lines: &lines, uses: &meaning.uses }, known);
        reading
    }

    /// Nothing binds him at once beside words that we do not know, unless he has said that those are chat.
    fn account_for(&mut self, left: &Leftovers, known: &Knowledge) {
        let mut binding: Vec<_> =
            self.commands.iter_mut().filter(|it| it.command.binds()).collect();
        let is_chat = known.chats
            && matches!(&binding[..], [only] if only.command.is_move() && only.doubt.is_none())
            && left.is_move_and_chat();
        if left.has_unknown() && !is_chat {
            binding.iter_mut().for_each(|it| it.doubt = it.doubt.or(Some(Doubt::UnknownWords)));
        }
        self.remarks.words = left.words();
        self.remarks.is_for_table = is_chat;
        self.remarks.for_secretary = left.for_secretary();
    }

    /// Repeats are left out. So is whatever passes a limit, and a warning says so.
    fn add(&mut self, parsed: Parsed) {
        let is_repeat = |new: &ParsedCommand| {
            self.commands.iter().any(|had| had.game == new.game && had.command == new.command)
        };
        let warning = match parsed {
            Parsed::Prose => return,
            Parsed::Command(parsed) if is_repeat(&parsed) => return,
            Parsed::Command(parsed) if self.commands.len() < MAX_COMMANDS => {
                return self.commands.push(parsed);
            }
            Parsed::Command(_) => ParseWarning::TooManyCommands,
            Parsed::Warning(warning) if self.warnings.contains(&warning) => return,
            Parsed::Warning(warning) if self.warnings.len() < MAX_WARNINGS => warning,
            Parsed::Warning(_) => ParseWarning::MoreLeftOut,
        };
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }
}

fn commands(said: &[Line]) -> impl Iterator<Item = &ParsedCommand> {
    let all = said.iter().filter(|line| !line.is_aside).filter_map(|line| match line.parsed() {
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
