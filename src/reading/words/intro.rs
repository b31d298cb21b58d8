//! The lines by which a mail program brings in a quote: attributions, header blocks and rules.
//!
//! They are known by their shape (an address, a date, labels), so that any language will do. Words only help.

use crate::language::word_list;
use crate::reading::grammar;
use crate::reading::lines::{Line, quote_is_next};
use crate::reading::subject::is_tagged;
use crate::text::address::addresses_in;

/// No attribution or header line is longer, unless it has lost its line breaks.
const LONGEST: usize = 400;

#[derive(Clone, Copy, PartialEq)]
pub enum IntroKind {
    Attribution,
    Header,
    Forward,
}

pub struct Intro {
    pub kind: IntroKind,
    pub length: usize,
}

/// The introduction that these lines start with.
pub fn at(lines: &[Line]) -> Option<Intro> {
    let first = lines.first().filter(|line| !line.is_blank())?;
    if first.is_marked() {
        // GroupWise: `>>> Name <address> date >>>`, and then no marks.
        let groupwise = first.lower.starts_with(">>>")
            && first.lower.ends_with(">>>")
            && has_date(&first.lower);
        return groupwise.then_some(Intro { kind: IntroKind::Header, length: 1 });
    }
    if let Some(title) = rule_title(&first.lower) {
        let header = header_after(&lines[1..]);
        if word_list("quote_forwarded").occur_in(title) {
            return Some(Intro { kind: IntroKind::Forward, length: 1 });
        } else if header.is_some() || word_list("quote_original").occur_in(title) {
            return Some(Intro { kind: IntroKind::Header, length: 1 + header.unwrap_or(0) });
        }
    }
    if first.lower.ends_with(':')
        && first.lower.split(' ').count() <= 5
        && word_list("quote_forwarded").occur_in(&first.lower)
    {
        return Some(Intro { kind: IntroKind::Forward, length: 1 });
    }
    match header(lines).or_else(|| notes_header(lines)) {
        Some(length) => Some(Intro { kind: IntroKind::Header, length }),
        None => attribution(lines).map(|length| Intro { kind: IntroKind::Attribution, length }),
    }
}

/// The words of `----- Original Message -----`.
fn rule_title(line: &str) -> Option<&str> {
    let dashes = ['-', '_', '=', '*'];
    let inner = line.trim_start_matches(dashes);
    let title = inner.split("--").next().unwrap_or(inner).trim_end_matches(dashes);
    let ruled = line.len() - inner.len() >= 2 && title.len() < inner.len();
    (ruled && title.len() <= LONGEST && title.contains(char::is_alphabetic)).then_some(title)
}

fn header_after(lines: &[Line]) -> Option<usize> {
    let gap = lines.iter().take(3).take_while(|line| line.is_blank()).count();
    header(&lines[gap..]).map(|length| gap + length)
}

fn label(line: &Line) -> Option<&str> {
    let (label, value) = line.lower.split_once(':')?;
    let label = label.trim_matches(['*', ' ']);
    let worded =
        label.chars().all(|c| !c.is_ascii() || c.is_ascii_alphabetic() || " -.".contains(c));
    let short = (1..=24).contains(&label.chars().count()) && label.split(' ').count() <= 3;
    (!line.is_marked() && worded && short && !value.starts_with("//")).then_some(label)
}

/// The length of a block of `Label: value` lines that describes a mail.
fn header(lines: &[Line]) -> Option<usize> {
    label(lines.first()?)?;
    let mut end = 0;
    for (at, line) in lines.iter().enumerate().take(16) {
        let between = &lines[end..at];
        // A value may be wrapped, and a block double-spaced; but text after a gap is the letter itself.
        let past_gap = between.iter().any(Line::is_blank)
            && (between.len() > 1 || lines[..end].iter().any(|line| is_tagged(&line.lower)));
        if line.is_marked() || line.lower.len() > LONGEST || between.len() > 3 || past_gap {
            break;
        }
        if label(line).is_some() {
            end = at + 1;
        }
    }
    let block = &lines[..end];
    let labels: Vec<&str> = block.iter().filter_map(label).collect();
    let any = |test: fn(&str) -> bool| block.iter().any(|line| test(&line.lower));
    let is_from = |label: &&str| word_list("quote_from").has(label);
    let is_other = |label: &&str| word_list("quote_other_labels").has(label);
    let known = labels.iter().any(is_from) && labels.iter().any(is_other);
    let described = (any(has_date) && any(names_sender)) || (any(is_tagged) && labels.len() >= 2);
    let (first, first_label) = (&lines[0].lower, labels.first()?);
    let from_us = is_from(first_label) && first.contains("fourpost");
    // His own "Note: ..." may stand right above the block.
    let describes = names_sender(first) || has_date(first) || is_tagged(first);
    let opens = is_from(first_label) || is_other(first_label) || describes;
    let shaped = (known && (described || labels.len() >= 3 || any(names_sender)))
        || (described && labels.len() >= 3)
        || from_us;
    (opens && shaped).then_some(end)
}

/// Lotus Notes and some webmail: the sender on one line, the time on the next, and labels with no colons.
fn notes_header(lines: &[Line]) -> Option<usize> {
    let unmarked = lines.iter().take(5).take_while(|line| !line.is_marked());
    let mut text = unmarked.filter(|line| !line.is_blank());
    let (who, when) = (&text.next()?.lower, &text.next()?.lower);
    let sender =
        who.len() < 120 && (who.contains("fourpost") || (who.ends_with('>') && has_address(who)));
    let dated = when.len() < 60 && has_date(when) && has_time(when) && !when.ends_with(':');
    (sender && dated && grammar::command(who, &lines[0].lang).is_none()).then_some(1)
}

/// The length of "On Monday, Fourpost wrote:", which may be wrapped.
fn attribution(lines: &[Line]) -> Option<usize> {
    let mut text = String::new();
    let mut found = None;
    let may_belong = |line: &&Line| line.is_bare() && line.lower.len() <= LONGEST;
    for (at, line) in lines.iter().take(5).take_while(may_belong).enumerate() {
        if at > 0 && (line.command().is_some() || lines[0].command().is_some()) {
            break;
        }
        // A whole line with the date and time begins an attribution, so the one above it is his own.
        let begins_one = line.lower.len() >= 40 && has_date(&line.lower) && has_time(&line.lower);
        if at > 0 && begins_one && !has_time(&text) && !names_sender(&text) {
            break;
        }
        text.push_str(&line.lower);
        let closed = text.trim_end_matches(['*', ' ']).ends_with(':') || text.ends_with("--");
        if is_attribution(&text, closed, quote_is_next(lines[at + 1..].iter())) {
            found = Some(at + 1);
        }
        let may_go_on =
            text.contains(|c: char| c.is_ascii_digit() || c == '@') || text.contains("fourpost");
        if closed || !may_go_on || (at == 0 && text.ends_with(['.', '!', '?'])) {
            break;
        }
        text.push(' ');
    }
    found
}

fn is_attribution(text: &str, closed: bool, quote_follows: bool) -> bool {
    let (address, sender, date, time) =
        (has_address(text), names_sender(text), has_date(text), has_time(text));
    if !closed && !sender {
        return false;
    }
    let wrote =
        word_list("quote_wrote").occur_in(text) && !word_list("quote_own_writing").occur_in(text);
    if closed {
        let someone_wrote = wrote && (sender || date || time || text.split(' ').count() <= 4);
        someone_wrote
            || (sender && date && (address || time))
            || (address && text.ends_with(">:"))
            || (quote_follows && (address || (date && time)))
    } else {
        (address && text.contains('<') && date && time)
            || (wrote && ((date && time) || (address && (date || quote_follows))))
    }
}

/// Whether the line has a date and a time, as an attribution of any wording has.
pub fn is_stamped(line: &Line) -> bool {
    line.lower.len() <= 120 && has_date(&line.lower) && has_time(&line.lower.replace('.', " "))
}

fn has_address(text: &str) -> bool {
    text.contains('@') && addresses_in(text).next().is_some()
}

fn names_sender(text: &str) -> bool {
    text.contains("fourpost") || has_address(text)
}

/// A year, or three numbers joined as a date. Years run on to those of the Buddhist calendar.
fn has_date(text: &str) -> bool {
    let year = |run: &str| {
        run.len() == 4 && run.parse().is_ok_and(|year: u32| (1990..2700).contains(&year))
    };
    let joined = |word: &str| {
        let numbers: Vec<&str> =
            word.split(['/', '.', '-']).filter(|number| !number.is_empty()).collect();
        numbers.len() == 3 && numbers.iter().all(|number| number.len() <= 2)
    };
    text.split(|c: char| !c.is_ascii_digit()).any(year)
        || text.split(|c: char| !c.is_ascii_digit() && !"/.-".contains(c)).any(joined)
        // Digits of another script, in which no player writes a move.
        || text.chars().filter(|c| c.is_numeric() && !c.is_ascii()).count() >= 4
}

fn has_time(text: &str) -> bool {
    text.as_bytes()
        .windows(4)
        .any(|four| matches!(four, [b'0'..=b'9', b':' | b'.' | b'h', b'0'..=b'5', b'0'..=b'9']))
}
