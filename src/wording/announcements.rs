//! What passes between the secretary and members.

use itertools::Itertools;
use serde_json::json;

use super::markup::{quoted, verbatim};
use super::time::{self, moment};
use super::{Draft, Reader};
use crate::club::{PassedOn, Readership};
use crate::language::{Language, say};
use crate::text::printable;
use crate::time::{Time, Zone};

const TAB: usize = 8;

pub(super) fn announcement(reader: &Reader, to: &Readership, subject: &str, words: &str) -> Draft {
    let usual = subject.is_empty().then(|| say!(reader.lang, "subject-announcement"));
    draft(reader, to, usual.as_deref().unwrap_or(subject), say!(reader.lang, "announcement"), words)
}

pub(super) fn club_break(reader: &Reader, from: Time, until: Time, reason: &str) -> Draft {
    let headline = break_headline(reader.lang, reader.club_zone, from, until);
    draft(reader, &Readership::Everyone, &say!(reader.lang, "subject-break"), headline, reason)
}

pub fn break_headline(lang: &Language, zone: &Zone, from: Time, until: Time) -> String {
    say!(lang, "break", days = time::days(lang, zone, from, until))
}

fn draft(reader: &Reader, to: &Readership, subject: &str, headline: String, words: &str) -> Draft {
    let lang = reader.lang;
    let readership = match to {
        Readership::Everyone => say!(lang, "announced-to-all", club = &reader.config.name),
        Readership::Member => say!(lang, "announced-to-you"),
        Readership::Game(game) => say!(lang, "announced-to-game", game = game.0),
        Readership::Season(season) => say!(lang, "announced-to-season", season),
    };
    let facts = json!({
        "headline": headline, "words": laid_out(lang, words), "readership": readership,
        "has_secretary": reader.config.operator.is_some(),
    });
    Draft::club("announcement", subject, facts)
}

pub(super) fn messages(reader: &Reader, messages: &[PassedOn]) -> Draft {
    let lang = reader.lang;
    let paragraph = |PassedOn { message, names, is_retired, is_foreign }: &PassedOn| {
        let (names, sender, at) =
            (lang.choices(names), &message.sender, moment(reader.lang, reader.zone, message.at));
        let mut lines = vec![match () {
            () if *is_foreign => say!(lang, "message-in-name-of", names = &names, sender, at),
            () if *is_retired => say!(lang, "message-from-mailbox", names = &names, sender, at),
            () => say!(lang, "message-from", names = &names, sender, at),
        }];
        lines.extend(message.game.map(|game| say!(lang, "message-about", game = game.0)));
        lines.extend(is_retired.then(|| say!(lang, "message-retired", names)));
        lines.join(" ") + "\n" + &quoted(lang, &message.text)
    };
    let mut notes = vec![say!(lang, "messages", count = messages.len())];
    notes.extend(messages.iter().map(paragraph).chain([say!(lang, "messages-how")]));
    Draft::plain(say!(lang, "subject-messages"), &notes)
}

pub(super) fn who_wrote(
    lang: &Language,
    names: &[String],
    lines: &[String],
    is_passed_on: bool,
) -> Draft {
    let mut notes = vec![say!(lang, "who-wrote", names = lang.list(names))];
    notes.extend((!lines.is_empty()).then(|| quoted(lang, &lines.join("\n"))));
    notes.extend(is_passed_on.then(|| say!(lang, "passed-on")));
    let choices = lang.choices(names.iter().map(|it| lang.quotation(it)));
    notes.push(say!(lang, "who-wrote-how", names = choices));
    let buttons = names.iter().map(|name| (name.clone(), name.clone())).collect();
    Draft { buttons, ..Draft::plain(say!(lang, "subject-who-wrote"), &notes) }
}

/// Prose is quoted, and flows. A paragraph that is set out in columns is kept as it is.
fn laid_out(lang: &Language, words: &str) -> String {
    let text = printable(words);
    let lines: Vec<String> = text.lines().map(|line| without_tabs(line.trim_end())).collect();
    let has_columns = |line: &String| {
        // Two spaces after a sentence are only a typist's habit.
        let mut gaps =
            line.match_indices("  ").filter(|&(at, _)| at > line.len() - line.trim_start().len());
        line.matches('|').count() > 1 || gaps.any(|(at, _)| !line[..at].ends_with(['.', '!', '?']))
    };
    let paragraph = |lines: &[String]| match lines.iter().any(has_columns) {
        true => verbatim(&lines.join("\n")),
        false => quoted(lang, &lines.join("\n")),
    };
    let paragraphs = lines.split(String::is_empty).filter(|lines| !lines.is_empty());
    paragraphs.map(paragraph).join("\n\n")
}

fn without_tabs(line: &str) -> String {
    let mut cells = line.split('\t');
    let first = cells.next().unwrap_or_default().to_owned();
    cells.fold(first, |so_far, cell| {
        // One space alone would not show that it parts two columns.
        let gap = TAB + 1 - (so_far.chars().count() + 1) % TAB;
        format!("{so_far}{}{cell}", " ".repeat(gap))
    })
}
