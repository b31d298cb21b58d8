//! An arbiter's own lines as requests.

use std::sync::Arc;

use super::{rulings, translated};
use crate::chess::engine::Level;
use crate::club::ArbiterLine::{self, Analyse, Help, Mail, No, Note, Timeline, Yes};
use crate::club::{
    Clearance, Decision, GameAction, LoadedGame, ParsedCommand, Refusal, RulingRequest, Transaction,
};
use crate::language::{CommandTable, Language};
use crate::reading::{Knowledge, understand_text};
use crate::store::NoteKind;
use crate::text::fold::{fold, shortened};

/// A line of this length has probably been wrapped, unless it ends a sentence.
const FULL_LINE: usize = 60;

/// The game that the case is about, and the language that he writes in.
pub struct CaseContext<'a> {
    pub tx: &'a Transaction<'a>,
    pub game: LoadedGame,
    pub lang: &'a Arc<Language>,
}

pub enum Asked {
    Rule {
        request: Decision<RulingRequest>,
        force: bool,
        note: Option<String>,
    },
    Write {
        kind: NoteKind,
        to: String,
        text: String,
        force: bool,
    },
    /// A mail's text is still to be filled in.
    Plain(ArbiterLine),
    Faulty(Refusal),
}

#[derive(Default)]
pub struct Requests {
    /// Each with its line, as far as any words of his own.
    pub asked: Vec<(String, Asked)>,
    pub unread: Vec<String>,
    /// His yes has words beside it that we do not know.
    pub has_unknown_words: bool,
}

/// In lower case, and without the marks that people and phones put round a word.
pub fn bare(word: &str) -> String {
    word.trim_matches(|c: char| !c.is_alphanumeric()).to_lowercase()
}

pub fn is_his_name(line: &str, name: &str) -> bool {
    line.split(' ').all(|word| name.split(' ').any(|it| bare(it) == bare(word)))
}

/// `name` is the arbiter's, since his signature must not end up in a reason.
pub fn read(lines: &[String], name: &str, case: &CaseContext) -> Requests {
    let is_greeting = |line: &&String| line.ends_with(',') && line.split(' ').count() <= 2;
    let mut whole: Vec<String> = Vec::new();
    let after_greeting =
        lines.iter().skip_while(|it| is_greeting(it) && request(it, case).is_none());
    for line in after_greeting.filter(|it| !is_his_name(it, name)) {
        match whole.last_mut() {
            Some(above) if continues(above, line, case) => *above += &format!(" {line}"),
            _ => whole.push(line.clone()),
        }
    }
    let (mut requests, mut others) = (Requests::default(), Vec::new());
    for line in whole {
        match request(&line, case) {
            Some(asked) => requests.asked.push(asked),
            None => others.push(line),
        }
    }
    let acts =
        |it: &Asked| matches!(it, Asked::Rule { .. } | Asked::Write { .. } | Asked::Faulty(_));
    let says_more = requests.asked.iter().any(|(_, it)| acts(it));
    if let Some((answer, unknown)) = answer(&others, case.lang)
        && !(says_more && answer.command.is_yes())
    {
        requests.has_unknown_words = answer.doubt.is_some();
        let asked = Asked::Plain(if answer.command.is_yes() { Yes } else { No });
        requests.asked.push((answer.line.to_lowercase(), asked));
        others.retain(|line| *line != answer.line && unknown.contains(line));
    }
    requests.unread = others.iter().map(|line| shortened(line, 200)).collect();
    requests
}

/// The yes or no that a member's mail with these lines would give, and the lines that are not understood.
fn answer(lines: &[String], lang: &Arc<Language>) -> Option<(ParsedCommand, Vec<String>)> {
    let text: Vec<_> = lines.iter().map(|line| translated::answer(line, lang)).collect();
    let known = Knowledge { answers_request: true, ..Knowledge::default() };
    let reading = understand_text(&text.join("\n"), lang, &known);
    let is_no = |it: &&ParsedCommand| it.command.is_no() || it.command == GameAction::Cancel.into();
    let (mut all, unknown) = (reading.commands.iter(), reading.remarks.words.unknown);
    let mut answer = all.clone().find(is_no).or(all.find(|it| it.command.is_yes()))?.clone();
    if let Some(at) = text.iter().position(|it| *it == answer.line) {
        answer.line.clone_from(&lines[at]);
    }
    answer.is_clear().then(|| (answer, unknown.into_iter().map(|it| fold(&it.text)).collect()))
}

/// Whether a line goes on with the reason, question or note above it.
fn continues(above: &str, line: &str, case: &CaseContext) -> bool {
    let kind = |line| request(line, case).map(|(_, asked)| asked);
    let is_cut = above.len() >= FULL_LINE && !above.ends_with(['.', '!', '?']);
    match (kind(above), kind(line)) {
        (Some(Asked::Faulty(Refusal::BecauseMissing(_))), _) => {
            let [above, line] = [above, line].map(|it| translated::in_english(it, case.lang));
            let at_the_break = [above.rsplit(' ').next(), line.split(' ').next()];
            at_the_break.into_iter().flatten().any(|word| bare(word) == "because")
        }
        (Some(Asked::Plain(Note(text)) | Asked::Write { text, .. }), _) if text.is_empty() => true,
        (Some(Asked::Rule { .. } | Asked::Plain(Note(_)) | Asked::Write { .. }), below) => {
            match below {
                None => {
                    is_cut
                        || answer(&[line.into()], case.lang)
                            .is_none_or(|(it, _)| it.doubt.is_some())
                }
                Some(Asked::Faulty(_)) => is_cut,
                Some(_) => false,
            }
        }
        _ => false,
    }
}

fn request(line: &str, case: &CaseContext) -> Option<(String, Asked)> {
    // The letter's own list, and players' words in it, begin with these.
    if line.starts_with(['-', '|', '>']) {
        return None;
    }
    let english = translated::in_english(line, case.lang);
    let (shown, asked) = request_in_english(&english, case)?;
    let head = translated::split_at_reason(line, case.lang).0;
    let typed = shortened(head.trim_end_matches([',', ':', '.']), 80);
    Some(match asked {
        _ if english == line => (shown, asked),
        Asked::Faulty(Refusal::BecauseMissing(_)) => {
            (typed.clone(), Asked::Faulty(Refusal::BecauseMissing(typed)))
        }
        Asked::Faulty(_) => (typed.clone(), Asked::Faulty(Refusal::UnclearRuling(typed))),
        Asked::Plain(Note(_)) | Asked::Write { .. } => {
            let tables = [CommandTable::Rulings, CommandTable::Seats];
            (case.lang.lexicon().words_from_english(&tables, &shown), asked)
        }
        _ => (typed, asked),
    })
}

fn request_in_english(line: &str, case: &CaseContext) -> Option<(String, Asked)> {
    let is_polite = |word: &&str| ["please", "fourpost", "arbiter"].contains(&bare(word).as_str());
    let words: Vec<&str> = line.split(' ').skip_while(is_polite).collect();
    let plain: Vec<String> = words.iter().map(|word| bare(word)).collect();
    let mut plain: Vec<&str> = plain.iter().map(String::as_str).collect();
    let (lower, force) = (plain.join(" "), words.iter().any(|it| is_flag(it, "force")));
    let from = |at: usize| {
        let rest = words.iter().skip(at).copied().filter(|word| !is_flag(word, "force"));
        unquoted(&rest.collect::<Vec<_>>().join(" "))
    };
    let write = |kind, at| Asked::Write { kind, to: plain[1].into(), text: from(at), force };
    let with_text = match plain[..] {
        ["note", ..] => Some((1, Asked::Plain(Note(from(1))))),
        ["ask", _, ..] => Some((2, write(NoteKind::Question, 2))),
        ["warn", _, "because" | "reason", ..] => Some((2, write(NoteKind::Warning, 3))),
        ["warn", _, ..] => Some((2, write(NoteKind::Warning, 2))),
        _ => None,
    };
    if let Some((shown, asked)) = with_text {
        return Some((plain[..shown].join(" "), asked));
    }
    let clearance =
        if plain.contains(&"private") { Clearance::Private } else { Clearance::Arbiter };
    plain.retain(|word| !["private", "please", "show", "level"].contains(&&word[..]));

    let asked = match plain[..] {
        ["timeline" | "case"] => Timeline(clearance),
        ["timeline" | "case", number] if number.parse::<u32>().is_ok() => Timeline(clearance),
        ["mail", number] => Mail(number.parse().ok()?, clearance, None),
        ["analyse" | "analyze" | "analysis"] => Analyse(Level::Hard),
        ["analyse" | "analyze", level] => Analyse(level.parse().unwrap_or(Level::Hard)),
        ["help"] => Help,
        _ => return rulings::read(&words, case),
    };
    Some((lower, Asked::Plain(asked)))
}

/// A phone makes one dash of two.
pub fn is_flag(word: &str, name: &str) -> bool {
    word.starts_with('-') && bare(word) == name
}

pub fn unquoted(text: &str) -> String {
    let inner = text.strip_prefix('"').and_then(|it| it.strip_suffix('"'));
    inner.filter(|inner| !inner.contains('"')).unwrap_or(text).trim().into()
}
