//! An arbiter's own lines as requests.

use super::{rulings, translated};
use crate::chess::engine::Level;
use crate::club::arbiters::timeline::Clearance;
use crate::club::{Decision, LoadedGame, Refusal, RulingRequest, Transaction};
use crate::ids::MailId;
use crate::language::{Language, WordList};
use crate::store::NoteKind;
use crate::text::fold::{Phrases, shortened};

const YES: Phrases = Phrases("yes|confirm|confirmed|i confirm|go ahead|ok|okay");
const NO: Phrases = Phrases("no|cancel|decline");
/// All that may follow a yes or a no on its line.
const COURTESIES: Phrases = Phrases(
    "yes|no|i|confirm|confirmed|go|ahead|do|it|that|make|so|thanks|thank|you|ok|okay|\
     cancel|decline",
);
/// A yes beside any of these is no plain yes.
const HEDGES: Phrases = Phrases(
    "but|not|no|don't|wait|hold|think|later|first|instead|unless|if|actually|rather|except",
);
/// A line of this length has probably been wrapped, unless it ends a sentence.
const FULL_LINE: usize = 60;

/// The game that the case is about, and the language that he writes in.
pub struct CaseContext<'a> {
    pub tx: &'a Transaction<'a>,
    pub game: LoadedGame,
    pub lang: &'a Language,
}

pub enum Asked {
    Rule { request: Decision<RulingRequest>, force: bool, note: Option<String> },
    Write { kind: NoteKind, to: String, text: String, force: bool },
    Note(String),
    Timeline(Clearance),
    Mail(MailId, Clearance),
    Analyse(Level),
    Help,
    Yes,
    No,
    Faulty(Refusal),
}

#[derive(Default)]
pub struct Requests {
    /// Each with its line, as far as any words of his own.
    pub asked: Vec<(String, Asked)>,
    pub unread: Vec<String>,
}

/// In lower case, and without the marks that people and phones put round a word.
pub fn bare(word: &str) -> String {
    word.trim_matches(|c: char| !c.is_alphanumeric()).to_lowercase()
}

fn is_his_name(line: &str, name: &str) -> bool {
    line.split(' ').all(|word| name.split(' ').any(|it| bare(it) == bare(word)))
}

/// Whether the line means something from an arbiter, though it would not from a player.
pub fn is_known(line: &str, name: &str, case: &CaseContext) -> bool {
    // A bare word has lost any emoji beside it.
    let is_spelt = line.chars().all(|c| c.is_alphanumeric() || " ,.!'-:#".contains(c));
    is_spelt && (is_his_name(line, name) || request(line, case).is_some())
}

/// `name` is the arbiter's, since his signature must not end up in a reason.
pub fn read(lines: &[String], name: &str, case: &CaseContext) -> Requests {
    let is_greeting = |line: &&String| line.ends_with(',') && line.split(' ').count() <= 2;
    let mut whole: Vec<String> = Vec::new();
    for line in lines
        .iter()
        .skip_while(|it| is_greeting(it) && request(it, case).is_none())
        .filter(|it| !is_his_name(it, name))
    {
        match whole.last_mut() {
            Some(above) if continues(above, line, case) => *above += &format!(" {line}"),
            _ => whole.push(line.clone()),
        }
    }
    let mut requests = Requests::default();
    for line in &whole {
        match request(line, case) {
            Some(asked) => requests.asked.push(asked),
            None => requests.unread.push(shortened(line, 200)),
        }
    }
    let is_hedged = |line: &String| {
        line.contains('?')
            || HEDGES.occur_in(&line.to_lowercase())
            || translated::is_hedged(line, case.lang)
    };
    let says_more = requests.unread.iter().any(is_hedged)
        || requests.asked.iter().any(|(_, it)| {
            matches!(it, Asked::Rule { .. } | Asked::Write { .. } | Asked::No | Asked::Faulty(_))
        });
    let doubtful = requests.asked.extract_if(.., |(_, it)| says_more && matches!(it, Asked::Yes));
    requests.unread.extend(doubtful.map(|(line, _)| line));
    requests
}

/// Whether a line goes on with the reason, question or note above it.
fn continues(above: &str, line: &str, case: &CaseContext) -> bool {
    let kind = |line| request(line, case).map(|(_, asked)| asked);
    let is_cut = above.len() >= FULL_LINE && !above.ends_with(['.', '!', '?']);
    match (kind(above), kind(line)) {
        (Some(Asked::Faulty(Refusal::BecauseMissing(_))), _) => {
            let [above, line] = [above, line].map(|it| translated::in_english(it, case.lang));
            [above.rsplit(' ').next(), line.split(' ').next()]
                .iter()
                .flatten()
                .any(|it| bare(it) == "because")
        }
        (Some(Asked::Note(text) | Asked::Write { text, .. }), _) if text.is_empty() => true,
        (Some(Asked::Rule { .. } | Asked::Note(_) | Asked::Write { .. }), below) => match below {
            None => true,
            Some(Asked::Faulty(_) | Asked::Yes | Asked::No) => is_cut,
            Some(_) => false,
        },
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
        Asked::Note(_) | Asked::Write { .. } => {
            (case.lang.glossary().words(&[WordList::Rulings, WordList::Seats], &shown), asked)
        }
        _ => (typed, asked),
    })
}

fn request_in_english(line: &str, case: &CaseContext) -> Option<(String, Asked)> {
    let mut words: Vec<&str> = line.split(' ').collect();
    while words.first().is_some_and(|it| Phrases("please|fourpost|arbiter").has(&bare(it))) {
        words.remove(0);
    }
    let plain: Vec<String> = words.iter().map(|word| bare(word)).collect();
    let mut plain: Vec<&str> = plain.iter().map(String::as_str).collect();
    let (lower, force) = (plain.join(" "), words.iter().any(|it| is_flag(it, "force")));
    let from = |at: usize| {
        let rest = words.iter().skip(at).copied().filter(|word| !is_flag(word, "force"));
        unquoted(&rest.collect::<Vec<_>>().join(" "))
    };
    let write = |kind, at| Asked::Write { kind, to: plain[1].into(), text: from(at), force };
    let with_text = match plain[..] {
        ["note", ..] => Some((1, Asked::Note(from(1)))),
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
    plain.retain(|word| !Phrases("private|please|show|level").has(word));
    let is_plain =
        !line.contains('?') && plain.iter().all(|word| word.is_empty() || COURTESIES.has(word));
    let asked = match plain[..] {
        ["timeline" | "case"] => Asked::Timeline(clearance),
        ["timeline" | "case", number] if number.parse::<u32>().is_ok() => {
            Asked::Timeline(clearance)
        }
        ["mail", number] => Asked::Mail(number.parse().ok()?, clearance),
        ["analyse" | "analyze" | "analysis"] => Asked::Analyse(Level::Hard),
        ["analyse" | "analyze", level] => Asked::Analyse(level.parse().unwrap_or(Level::Hard)),
        ["help"] => Asked::Help,
        _ if is_plain && YES.begin(&lower) && !plain.iter().any(|word| NO.has(word)) => Asked::Yes,
        _ if is_plain && NO.begin(&lower) => Asked::No,
        _ => return rulings::read(&words, case),
    };
    Some((lower, asked))
}

/// A phone makes one dash of two.
pub fn is_flag(word: &str, name: &str) -> bool {
    word.starts_with('-') && bare(word) == name
}

pub fn unquoted(text: &str) -> String {
    let inner = text.strip_prefix('"').and_then(|it| it.strip_suffix('"'));
    inner.filter(|inner| !inner.contains('"')).unwrap_or(text).trim().into()
}
