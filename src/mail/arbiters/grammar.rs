//! An arbiter's own lines as requests. A ruling is put into the command line's form, and read by
//! its parser.

use clap::{Parser, Subcommand};

use super::rulings::{RulingCommand, RulingFlags};
use super::translated;
use crate::chess::engine::Level;
use crate::club::Refusal;
use crate::club::arbiters::timeline::Clearance;
use crate::ids::{GameId, MailId};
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

pub type MailRuling = RulingCommand<RulingFlags>;

#[derive(Parser)]
#[command(no_binary_name = true)]
struct RulingLine {
    #[command(subcommand)]
    ruling: MailRuling,
}

pub enum Asked {
    Rule(Box<MailRuling>),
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
fn bare(word: &str) -> String {
    word.trim_matches(|c: char| !c.is_alphanumeric()).to_lowercase()
}

fn is_his_name(line: &str, name: &str) -> bool {
    line.split(' ').all(|word| name.split(' ').any(|it| bare(it) == bare(word)))
}

/// Whether the line means something from an arbiter, though it would not from a player.
pub fn is_known(line: &str, game: GameId, name: &str, lang: &Language) -> bool {
    // A bare word has lost any emoji beside it.
    let is_spelt = line.chars().all(|c| c.is_alphanumeric() || " ,.!'-:#".contains(c));
    is_spelt && (is_his_name(line, name) || request(line, game, lang).is_some())
}

/// `name` is the arbiter's, since his signature must not end up in a reason.
pub fn read(lines: &[String], game: GameId, name: &str, lang: &Language) -> Requests {
    let is_greeting = |line: &&String| line.ends_with(',') && line.split(' ').count() <= 2;
    let mut whole: Vec<String> = Vec::new();
    for line in lines
        .iter()
        .skip_while(|it| is_greeting(it) && request(it, game, lang).is_none())
        .filter(|it| !is_his_name(it, name))
    {
        match whole.last_mut() {
            Some(above) if continues(above, line, game, lang) => *above += &format!(" {line}"),
            _ => whole.push(line.clone()),
        }
    }
    let mut requests = Requests::default();
    for line in &whole {
        match request(line, game, lang) {
            Some(asked) => requests.asked.push(asked),
            None => requests.unread.push(shortened(line, 200)),
        }
    }
    let is_hedged = |line: &String| {
        line.contains('?')
            || HEDGES.occur_in(&line.to_lowercase())
            || translated::is_hedged(line, lang)
    };
    let says_more = requests.unread.iter().any(is_hedged)
        || requests.asked.iter().any(|(_, it)| {
            matches!(it, Asked::Rule(_) | Asked::Write { .. } | Asked::No | Asked::Faulty(_))
        });
    let doubtful = requests.asked.extract_if(.., |(_, it)| says_more && matches!(it, Asked::Yes));
    requests.unread.extend(doubtful.map(|(line, _)| line));
    requests
}

/// Whether a line goes on with the reason, question or note above it.
fn continues(above: &str, line: &str, game: GameId, lang: &Language) -> bool {
    let kind = |line| request(line, game, lang).map(|(_, asked)| asked);
    let is_cut = above.len() >= FULL_LINE && !above.ends_with(['.', '!', '?']);
    match (kind(above), kind(line)) {
        (Some(Asked::Faulty(Refusal::BecauseMissing(_))), _) => {
            let [above, line] = [above, line].map(|it| translated::in_english(it, lang));
            [above.rsplit(' ').next(), line.split(' ').next()]
                .iter()
                .flatten()
                .any(|it| bare(it) == "because")
        }
        (Some(Asked::Note(text) | Asked::Write { text, .. }), _) if text.is_empty() => true,
        (Some(Asked::Rule(_) | Asked::Note(_) | Asked::Write { .. }), below) => match below {
            None => true,
            Some(Asked::Faulty(_) | Asked::Yes | Asked::No) => is_cut,
            Some(_) => false,
        },
        _ => false,
    }
}

fn request(line: &str, game: GameId, lang: &Language) -> Option<(String, Asked)> {
    // The letter's own list, and players' words in it, begin with these.
    if line.starts_with(['-', '|', '>']) {
        return None;
    }
    let english = translated::in_english(line, lang);
    let (shown, asked) = request_in_english(&english, game)?;
    let head = translated::split_at_reason(line, lang).0;
    let typed = shortened(head.trim_end_matches([',', ':', '.']), 80);
    Some(match asked {
        _ if english == line => (shown, asked),
        Asked::Faulty(Refusal::BecauseMissing(_)) => {
            (typed.clone(), Asked::Faulty(Refusal::BecauseMissing(typed)))
        }
        Asked::Faulty(_) => (typed.clone(), Asked::Faulty(Refusal::UnclearRuling(typed))),
        Asked::Note(_) | Asked::Write { .. } => {
            (lang.glossary().words(&[WordList::Rulings, WordList::Seats], &shown), asked)
        }
        _ => (typed, asked),
    })
}

fn request_in_english(line: &str, game: GameId) -> Option<(String, Asked)> {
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
        _ => return ruling(&words, game),
    };
    Some((lower, asked))
}

/// A phone makes one dash of two.
fn is_flag(word: &str, name: &str) -> bool {
    word.starts_with('-') && bare(word) == name
}

fn unquoted(text: &str) -> String {
    let inner = text.strip_prefix('"').and_then(|it| it.strip_suffix('"'));
    inner.filter(|inner| !inner.contains('"')).unwrap_or(text).trim().into()
}

fn ruling(words: &[&str], game: GameId) -> Option<(String, Asked)> {
    // The ruling itself, its reason and its note.
    let (mut parts, mut part, mut flags) = (<[Vec<&str>; 3]>::default(), 0, Vec::new());
    let mut words = words.iter().copied();
    while let Some(word) = words.next() {
        let flag = |name| is_flag(word, name);
        match () {
            () if flag("reason") || (part == 0 && bare(word) == "because") => part = 1,
            () if flag("note") => part = 2,
            () if flag("force") => flags.push("--force".into()),
            () if flag("case") || flag("expect-ply") => {
                flags.push(format!("--{}={}", bare(word), bare(words.next().unwrap_or_default())))
            }
            // He always gets a dry run first, and his ticket says who he is.
            () if flag("dry-run") => {}
            () if flag("by") => drop(words.next()),
            () => parts[part].push(word),
        }
    }
    let [head, reason, note] = parts.map(|part| part.join(" "));
    let (name, arguments) = named(&head)?;
    flags.push(format!("--reason={}", unquoted(&reason)));
    flags.extend((!note.is_empty()).then(|| format!("--note={}", unquoted(&note))));
    let parse = |arguments: &[&str]| {
        let all = [vec![name.clone()], flags.clone(), in_full(&name, arguments)].concat();
        RulingLine::try_parse_from(all).ok()
    };
    // He may have copied the game's number from the handbook's commands.
    let less_the_game =
        arguments.split_first().filter(|(first, _)| bare(first) == game.to_string());
    let parsed = match (&name[..], less_the_game) {
        ("takeback" | "reverse" | "leave", _) | (_, None) => parse(&arguments),
        _ => None,
    };
    let shown = shortened(head.trim_end_matches([',', ':', '.']), 80);
    let asked = match parsed.or_else(|| parse(less_the_game?.1)) {
        Some(_) if reason.is_empty() => Asked::Faulty(Refusal::BecauseMissing(shown.clone())),
        Some(line) => Asked::Rule(Box::new(line.ruling)),
        // A sentence may well begin with "time" or "move".
        None if reason.is_empty() && arguments.len() > 3 => return None,
        None => Asked::Faulty(Refusal::UnclearRuling(shown.clone())),
    };
    Some((shown, asked))
}

/// The ruling's name, and the words after it.
fn named(head: &str) -> Option<(String, Vec<&str>)> {
    let words = head.trim_end_matches([',', ':', '.']).split(' ');
    let words: Vec<&str> =
        words.map(|word| word.trim_matches('"')).filter(|it| *it != "-").collect();
    let (first, second) = (bare(words.first()?), words.get(1).map(|word| bare(word)));
    let (name, taken) = match (first.as_str(), second.as_deref()) {
        ("take", Some("back")) => ("takeback", 2),
        ("take-back", _) => ("takeback", 1),
        ("draw", None) | ("both", Some("lose")) | ("double", Some("forfeit" | "loss")) => {
            ("result", 0)
        }
        (name, _) => (name, 1),
    };
    MailRuling::has_subcommand(name).then(|| (name.into(), words[taken..].to_vec()))
}

/// The arguments as the command line has them. By mail, flags and quotation marks can be left out.
fn in_full(name: &str, arguments: &[&str]) -> Vec<String> {
    let without = |fillers: &'static str| {
        let words = arguments.iter().flat_map(|word| word.split(',')).map(bare);
        words.filter(|word| !word.is_empty() && !Phrases(fillers).has(word)).collect::<Vec<_>>()
    };
    match (name, arguments) {
        ("takeback", _) => [vec!["--plies".into()], without("plies|ply|moves|move")].concat(),
        ("result", _) => {
            let said = without("winners|winner|wins|win|and|a|for|sides");
            vec![match said.join(" ").as_str() {
                "draw" | "drawn" => "--draw".into(),
                "both lose" | "both-lose" | "loss both" | "double forfeit" | "double loss"
                | "0-0" => "--both-lose".into(),
                "" => return Vec::new(),
                _ => format!("--winners={}", said.join(",")),
            }]
        }
        ("move", [_, ..]) => vec![arguments.join(" ")],
        ("time" | "substitute", [seat, rest @ ..]) if !rest.is_empty() => {
            vec![bare(seat), rest.join(" ")]
        }
        _ => arguments.iter().map(|&word| word.into()).collect(),
    }
}
