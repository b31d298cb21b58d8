//! One line of text as a command. Prose that merely starts with a keyword is prose.

mod arguments;
mod keywords;
mod meta;
mod moves;
mod start;

pub use arguments::is_plain;
pub use moves::{LONGEST_MOVE, latin, leading_move};
pub use start::{continues_start, has_start};

use crate::club::{Command, ParseWarning, ParsedCommand};
use crate::ids::GameId;
use crate::text::fold::{Phrases, clip, fold};
use crate::text::tidy;

/// A longer line is prose, unless it is free text or a move with chat.
const MAX_COMMAND: usize = 2000;
/// How much of a line a doubt repeats.
const SHOWN: usize = 120;

/// Everyday words that are one slip from a keyword.
const NOT_SLIPS: Phrases = Phrases(
    "drew|drawn|drag|dram|black|bank|bach|beck|buck|bark|held|hell|helm|heap|step|shop|stoop|past|pals|pats|paws|bored|\
     beard|broad|gates|gamer|gamers|movies|movie|moved|mover|roles|ruler|ruled|cancer|john|joan|joint|leaves|leaf|lease|\
     unto|five|gave|given|seen|seem|seed|note|vole|tablet|tablets|victory|resigned|declined|accepted|accent|confirmed|move",
);

#[derive(Clone, Debug, PartialEq)]
pub enum Parsed {
    Command(ParsedCommand),
    Warning(ParseWarning),
    Prose,
}

impl Parsed {
    pub fn command(&self) -> Option<&Command> {
        match self {
            Self::Command(parsed) => Some(&parsed.command),
            _ => None,
        }
    }
}

/// What one rule makes of a line.
enum Found {
    Command(Command),
    /// With its keyword.
    Malformed(&'static str),
    Prose,
}

impl Found {
    fn of(command: impl Into<Command>) -> Self {
        Self::Command(command.into())
    }
}

impl<C: Into<Command>> From<Option<C>> for Found {
    fn from(command: Option<C>) -> Self {
        command.map_or(Self::Prose, Self::of)
    }
}

/// The command that this line is by itself, if any.
pub fn command(line: &str) -> Option<Command> {
    parse(line).command().cloned()
}

pub fn parse(typed: &str) -> Parsed {
    let line = fold(typed);
    let shown = || clip(&line, SHOWN).to_owned();
    let (game, text) = game_before(unwrapped(without_postscript(&line)));
    let text = without_prefix(text, "please").unwrap_or(text);
    let (game, found) =
        match keywords::read_free_text(text, &|rest| typed_ending(typed, &line, rest)) {
            Found::Prose => {
                let (named, text) = game_after(text);
                (game.or(named), fixed_form(text))
            }
            found => (game, found),
        };
    match found {
        Found::Command(command) => {
            Parsed::Command(ParsedCommand { game, line, command, doubt: None })
        }
        Found::Malformed(keyword) => {
            Parsed::Warning(ParseWarning::Malformed { line: shown(), keyword })
        }
        Found::Prose => suggestion(text).map_or(Parsed::Prose, |suggestion| {
            Parsed::Warning(ParseWarning::Misspelt { line: shown(), suggestion })
        }),
    }
}

/// Whether the line starts a postscript, which counts even below a signature.
pub fn is_postscript(line: &str) -> bool {
    without_postscript(line).len() < line.len()
}

/// A folded line without the marks and courtesies around it.
pub fn undecorated(line: &str) -> &str {
    let text = unwrapped(without_postscript(line));
    bare(without_prefix(text, "please").unwrap_or(text))
}

fn fixed_form(text: &str) -> Found {
    match keywords::read(bare(text)) {
        Found::Prose => moves::read(bare(text)),
        found => found,
    }
}

/// Without the courtesies and stops at its end.
fn bare(text: &str) -> &str {
    let stops = ['.', '!', ',', ';', ' '];
    let mut text = text.trim_end_matches(stops);
    for courtesy in [" thanks", " thank you", " please", ",please"] {
        let at = text.len().saturating_sub(courtesy.len());
        if text.get(at..).is_some_and(|end| end.eq_ignore_ascii_case(courtesy)) {
            text = text[..at].trim_end_matches(stops);
        }
    }
    text
}

/// What follows `words` at the start of `text`, in any case.
fn without_prefix<'a>(text: &'a str, words: &str) -> Option<&'a str> {
    let rest =
        text.get(words.len()..).filter(|_| text[..words.len()].eq_ignore_ascii_case(words))?;
    rest.starts_with([' ', ':', ',']).then(|| rest.trim_start_matches([' ', ':', ',']))
}

fn without_postscript(line: &str) -> &str {
    ["p.s.", "p.s", "ps.", "ps"].iter().find_map(|mark| without_prefix(line, mark)).unwrap_or(line)
}

/// Without quotation marks, or the stars and underscores that stand for bold and italic type.
fn unwrapped(mut text: &str) -> &str {
    while let Some(inner) = ['*', '_', '"', '\'', '`']
        .iter()
        .find_map(|&mark| text.strip_prefix(mark)?.strip_suffix(mark))
    {
        text = inner.trim();
    }
    text
}

fn game_before(text: &str) -> (Option<GameId>, &str) {
    let named = without_prefix(text, "game").map(|rest| rest.trim_start_matches('#'));
    let found = named.or(text.strip_prefix('#')).and_then(|rest| rest.split_once([' ', ':', ',']));
    match found.and_then(|(number, rest)| Some((GameId(number.parse::<u32>().ok()?.into()), rest)))
    {
        Some((game, rest)) => (Some(game), rest.trim_start_matches([' ', '-', ':'])),
        None => (None, text),
    }
}

fn game_after(text: &str) -> (Option<GameId>, &str) {
    let Some((before, game)) = bare(text)
        .rsplit_once(" #")
        .and_then(|(before, number)| Some((before, GameId(number.parse::<u32>().ok()?.into()))))
    else {
        return (None, text);
    };
    // In `sit #3` the number is a table's.
    if without_prefix(text, "sit").is_some() {
        return (None, text);
    }
    let links = [" game", " in", " for", " of"];
    (Some(game), links.iter().fold(before, |rest, link| rest.strip_suffix(link).unwrap_or(rest)))
}

/// The sender's own characters for `rest`, which is the end of the folded `line`.
fn typed_ending(typed: &str, line: &str, rest: &str) -> String {
    let Some(head) = line.strip_suffix(rest).map(str::trim_end) else { return rest.to_owned() };
    let mut cuts = typed.char_indices().map(|(at, _)| at).take(100);

    match cuts.find(|&at| fold(&typed[..at]) == head) {
        Some(at) => tidy(&typed[at..]),
        None => rest.to_owned(),
    }
}

/// The command that a line would be but for a slip in its first word, or a question mark.
fn suggestion(text: &str) -> Option<String> {
    let is_command = |text: &str| matches!(keywords::read(text), Found::Command(_));
    let asked = text.trim_end_matches(['?', '!', ' ']);
    if text.ends_with('?') && is_command(asked) {
        return Some(asked.to_lowercase());
    }
    let text = Some(bare(text)).filter(|text| text.len() <= SHOWN)?;
    let (word, rest) = text.split_at(text.find(' ').unwrap_or(text.len()));
    let word = word.to_lowercase();
    if word.len() < 4 || NOT_SLIPS.has(&word) || keywords::find(&word).is_some() {
        return None;
    }
    let near = keywords::KEYWORDS
        .iter()
        .map(|keyword| keyword.word)
        .filter(|keyword| keyword.len() >= 4 && keyword.get(..1) == word.get(..1));
    let near = near.map(|keyword| (strsim::osa_distance(keyword, &word), keyword));
    let (_, keyword) =
        near.filter(|(slips, keyword)| *slips <= 1 + usize::from(keyword.len() >= 8)).min()?;
    Some(format!("{keyword}{rest}")).filter(|mended| is_command(mended))
}
