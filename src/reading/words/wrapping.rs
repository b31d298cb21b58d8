//! Joining the lines that a mail program broke, so that a word left alone is not taken for a command.

use super::signature;
use crate::club::{AccountAction, Command, GameAction, ParseWarning};
use crate::language::{CommandTable, word_list};
use crate::reading::grammar::{Parsed, continues_start, has_start};
use crate::reading::lines::Line;

/// Programs wrap at 72 to 78 columns, a few a little sooner.
const COLUMNS: usize = 70;
/// The most lines that one command of fixed form is taken to fill.
const LONGEST_COMMAND: usize = 8;
/// The most lines that a challenge with a set position is taken to fill: the largest board has 16 rows.
const LONGEST_CHALLENGE: usize = 40;

/// A passage's lines as they were meant. Blank lines are kept.
pub fn rejoin(lines: &[Line], sender_name: &str) -> Vec<Line> {
    let mut meant = Vec::new();
    let mut rest = lines;
    while let Some(first) = rest.first() {
        let length = match first.command() {
            _ if first.is_blank() => 1,
            Some(command) if command.free_text().is_some() => {
                free_text(rest, command.is_for_an_official(), sender_name)
            }
            _ => wrapped_command(rest, first.parsed())
                .unwrap_or_else(|| run(rest, |above, next| goes_on(above, next, first.parsed()))),
        };
        let (line, length) = with_set_start(rest, length);
        meant.push(line);
        rest = &rest[length..];
    }
    meant
}

/// The words of a `challenge` or a `seek`.
fn challenge(line: &Line) -> Option<&[String]> {
    match line.command()? {
        Command::Account(AccountAction::Challenge(words) | AccountAction::Seek(words)) => {
            Some(words)
        }
        _ => None,
    }
}

/// The first `length` lines as one, with any more that hold a challenge's position, and their number.
pub(super) fn with_set_start(lines: &[Line], mut length: usize) -> (Line, usize) {
    let mut whole = joined(&lines[..length]);
    // Some programs make a paragraph of each line.
    while let Some(words) = challenge(&whole)
        && let gap = usize::from(lines.get(length).is_some_and(Line::is_blank))
        && let Some(next) = lines.get(length + gap).filter(|_| length < LONGEST_CHALLENGE)
        && next.is_bare()
        && (gap == 0 || next.command().is_none())
        && continues_start(
            words,
            &next.lang.lexicon().words_in_english(&[CommandTable::Options], &next.folded),
        )
    {
        whole.append(next);
        length += gap + 1;
    }
    (whole, length)
}

fn joined(lines: &[Line]) -> Line {
    let mut whole = lines[0].clone();
    lines.iter().skip(1).filter(|line| !line.is_blank()).for_each(|line| whole.append(line));
    whole
}

/// How many lines are one: the first, and each that continues the one above it.
fn run(lines: &[Line], continues: impl Fn(&Line, &Line) -> bool) -> usize {
    let is_joined = |pair: &&[Line]| pair[1].is_worded() && continues(&pair[0], &pair[1]);
    1 + lines.windows(2).take_while(is_joined).count()
}

fn dangles(line: &Line) -> bool {
    line.lower.rsplit_once(' ').is_some_and(|(_, last)| {
        word_list("dangling").has(last) || line.lang.lexicon().line_list("sentence").has(last)
    })
}

/// How many lines a command's free text takes. Talk is one paragraph, since the table must get no more than was meant
/// for it. What he writes to an official `is_a_letter`, and goes on through all the prose that follows.
fn free_text(lines: &[Line], is_a_letter: bool, sender_name: &str) -> usize {
    let paragraph =
        |from| from + run(&lines[from..], |above, next| goes_on_saying(above, next, sender_name));
    let goes_on = |next: &Line| {
        next.is_worded()
            && *next.parsed() == Parsed::Prose
            && !(signature::opens(next, sender_name) || signature::is_boilerplate(next))
    };
    let mut length = paragraph(0);
    while is_a_letter
        && let Some(next) = (length..lines.len()).find(|&at| !lines[at].is_blank())
        && goes_on(&lines[next])
    {
        length = paragraph(next);
    }
    length
}

/// A paragraph of free text also ends at a command or a signature.
fn goes_on_saying(above: &Line, next: &Line, sender_name: &str) -> bool {
    match next.parsed() {
        Parsed::Command(_) => above.is_full(next, COLUMNS) && dangles(above),
        _ if sender_name.contains(' ') && next.lower.starts_with(sender_name) => false,
        _ => !signature::opens(next, sender_name),
    }
}

fn goes_on(above: &Line, next: &Line, first: &Parsed) -> bool {
    let broken =
        above.is_full(next, COLUMNS) && !above.ends_sentence() && above.lower.contains(' ');
    match (first.command(), next.command()) {
        // The chat after a move may go on to a question or another move.
        (Some(Command::Game(GameAction::Move(_))), None) => broken,
        (Some(Command::Game(GameAction::Move(_))), Some(_)) => broken && dangles(above),
        (Some(_), _) => false,
        (None, None | Some(Command::Game(GameAction::Move(_)))) => broken,
        (None, Some(_)) => {
            broken || (dangles(above) && next.folded.starts_with(char::is_lowercase))
        }
    }
}

/// The length of a command that needs the next lines, or that filled its line and reads on.
fn wrapped_command(lines: &[Line], first: &Parsed) -> Option<usize> {
    let unfinished = matches!(first, Parsed::Warning(ParseWarning::Malformed { .. }))
        || (first.command().is_none()
            && (lines[0].lower.starts_with("if ") || lines[0].own_keyword() == Some("if"))
            && !lines[0].ends_sentence());
    if !unfinished && first.command().is_none_or(Command::is_move) {
        return None;
    }
    let mut whole = !unfinished;
    let mut length = None;
    for (at, next) in lines.iter().enumerate().take(LONGEST_COMMAND).skip(1) {
        if next.is_blank() || (whole && !lines[at - 1].is_full(next, COLUMNS)) {
            break;
        }
        // A position often fills its line, and a name below it is a signature.
        if next.folded.starts_with(char::is_uppercase)
            && challenge(&joined(&lines[..at])).is_some_and(has_start)
        {
            break;
        }
        let longer = joined(&lines[..=at]);
        if longer.command().and_then(Command::free_text).is_some() && next.command().is_some() {
            return None;
        }
        whole = longer.command().is_some();
        if whole {
            length = Some(at + 1);
        }
    }
    length
}
