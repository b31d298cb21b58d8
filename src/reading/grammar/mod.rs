//! One line of text as a command. Prose that merely starts with a keyword is prose.

mod arguments;
mod keywords;
mod meta;
mod moves;
mod start;
mod translated;

pub use arguments::is_plain;
pub use moves::{LONGEST_MOVE, latin, leading_move};
pub use start::{continues_start, has_start};
pub use translated::{commands_missing, faults_in_words, is_sentence_word};

use crate::club::{Command, ParseWarning, ParsedCommand};
use crate::ids::GameId;
use crate::language::{CommandTable, Language};
use crate::text::fold::{clip, fold};
use crate::text::tidy;

/// A longer line is prose, unless it is free text or a move with chat.
const MAX_COMMAND: usize = 2000;
/// How much of a line a doubt repeats.
const SHOWN: usize = 120;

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

    fn or(self, other: impl FnOnce() -> Self) -> Self {
        if matches!(self, Self::Prose) { other() } else { self }
    }
}

impl<C: Into<Command>> From<Option<C>> for Found {
    fn from(command: Option<C>) -> Self {
        command.map_or(Self::Prose, Self::of)
    }
}

/// The command that this line is by itself, if any.
pub fn command(line: &str, lang: &Language) -> Option<Command> {
    parse(line, lang).command().cloned()
}

/// In the reader's language, or else in English.
pub fn parse(typed: &str, lang: &Language) -> Parsed {
    parse_lettered(typed, lang, &|word| lang.lexicon().move_in_english(word))
}

/// `reletter` gives a word of a list of moves the English piece letters.
pub fn parse_lettered(typed: &str, lang: &Language, reletter: &dyn Fn(&str) -> String) -> Parsed {
    let line = fold(typed);
    let shown = || clip(&line, SHOWN).to_owned();
    let (game, text) = game_before(unwrapped(without_postscript(&line)), lang);
    let text = without_please(text, lang);
    let as_typed = &|rest: &str| typed_ending(typed, &line, rest);
    let free_text = translated::free_text(text, lang, as_typed)
        .unwrap_or_else(|| keywords::read_free_text(text, lang, as_typed));
    let (game, found) = match free_text {
        Found::Prose => {
            let (named, text) = game_after(text, lang);
            let text = bare(text, lang);
            let found = translated::read(text, lang, reletter).or(|| keywords::read(text, lang));
            let found = found.or(|| moves::read(text, lang)).or(|| translated::played(text, lang));
            (game.or(named), found)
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
        Found::Prose => suggestion(text, lang).map_or(Parsed::Prose, |suggestion| {
            Parsed::Warning(ParseWarning::Misspelt { line: shown(), suggestion })
        }),
    }
}

/// Whether the line starts a postscript, which counts even below a signature.
pub fn is_postscript(line: &str) -> bool {
    without_postscript(line).len() < line.len()
}

/// A folded line without the marks and courtesies around it.
pub fn undecorated<'a>(line: &'a str, lang: &Language) -> &'a str {
    bare(without_please(unwrapped(without_postscript(line)), lang), lang)
}

/// The English for the command of the reader's own language that a folded line starts with.
pub fn own_keyword<'a>(line: &'a str, lang: &'a Language) -> Option<&'a str> {
    let text = without_please(game_before(unwrapped(without_postscript(line)), lang).1, lang);
    lang.lexicon().leading(CommandTable::Commands, text).map(|(keyword, _)| keyword)
}

fn without_please<'a>(text: &'a str, lang: &Language) -> &'a str {
    let mut all = lang.lexicon().line_list("please").iter();
    all.find_map(|please| without_prefix(text, please)).unwrap_or(text)
}

/// Without the courtesies and stops at its end.
fn bare<'a>(text: &'a str, lang: &Language) -> &'a str {
    let stops = ['.', '!', ',', ';', ' '];
    let mut text = text.trim_end_matches(stops);
    let lexicon = lang.lexicon();
    for courtesy in lexicon.line_list("thanks").iter().chain(lexicon.line_list("please").iter()) {
        if let Some((before, end)) =
            text.split_at_checked(text.len().saturating_sub(courtesy.len()))
            && is_same(end, courtesy)
            && before.ends_with([' ', ','])
        {
            text = before.trim_end_matches(stops);
        }
    }
    text
}

fn is_same(typed: &str, lower: &str) -> bool {
    typed.eq_ignore_ascii_case(lower) || (!lower.is_ascii() && typed.to_lowercase() == lower)
}

/// What follows `words` at the start of `text`, in any case.
fn without_prefix<'a>(text: &'a str, words: &str) -> Option<&'a str> {
    let rest = text.get(words.len()..).filter(|_| is_same(&text[..words.len()], words))?;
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

pub fn game_number(digits: &str) -> Option<GameId> {
    digits.parse::<u32>().ok().map(|number| GameId(number.into()))
}

/// The game in `#3 e4` or `game 3: e4`, and the rest of the text.
fn game_before<'a>(text: &'a str, lang: &Language) -> (Option<GameId>, &'a str) {
    let named = lang.lexicon().line_list("game").iter().find_map(|game| without_prefix(text, game));
    let named = named.map(|rest| rest.trim_start_matches('#'));
    let found = named.or(text.strip_prefix('#')).and_then(|rest| rest.split_once([' ', ':', ',']));
    match found.and_then(|(number, rest)| Some((game_number(number)?, rest))) {
        Some((game, rest)) => (Some(game), rest.trim_start_matches([' ', '-', ':'])),
        None => (None, text),
    }
}

/// The game in `e4 #3` or `e4 in game #3`, and the rest of the text.
fn game_after<'a>(text: &'a str, lang: &Language) -> (Option<GameId>, &'a str) {
    let Some((before, number)) = bare(text, lang).rsplit_once(" #") else { return (None, text) };
    // In `sit #3` and `watch #3` the number is the command's argument.
    let own = own_keyword(text, lang);
    let opens = |keyword| without_prefix(text, keyword).is_some() || own == Some(keyword);
    let is_argument = ["sit", "watch", "unwatch"].into_iter().any(opens);
    let Some(game) = game_number(number).filter(|_| !is_argument) else { return (None, text) };
    let mut rest = before;
    for list in [lang.lexicon().line_list("game"), lang.lexicon().line_list("before_game")] {
        let listed = rest.rsplit_once(' ').filter(|(_, last)| list.has(&last.to_lowercase()));
        rest = listed.map_or(rest, |(start, _)| start);
    }
    (Some(game), rest)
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
fn suggestion(text: &str, lang: &Language) -> Option<String> {
    let is_command = |text: &str| {
        let found = translated::read(text, lang, &str::to_owned).or(|| keywords::read(text, lang));
        matches!(found, Found::Command(_))
    };
    let asked = text.trim_end_matches(['?', '!', ' ']);
    if text.ends_with('?') && is_command(asked) {
        let is_own = own_keyword(asked, lang).is_some();
        return Some(if is_own { asked.into() } else { asked.to_lowercase() });
    }
    let text = Some(bare(text, lang)).filter(|text| text.len() <= SHOWN)?;
    let (word, rest) = text.split_at(text.find(' ').unwrap_or(text.len()));
    let word = word.to_lowercase();
    let is_no_slip = || {
        lang.lexicon().line_list("not_slips").has(&word)
            || lang.lexicon().line_list("sentence").has(&word)
            || keywords::find(&word).is_some()
    };
    if word.len() < 4 || is_no_slip() {
        return None;
    }
    let phrases = lang.lexicon().translations(CommandTable::Commands);
    let own = phrases.flat_map(|(_, phrase)| phrase.split(' ').next());
    let initial = |word: &str| word.chars().flat_map(char::to_lowercase).next();
    let near = (keywords::KEYWORDS.iter().map(|keyword| keyword.word).chain(own))
        .filter(|keyword| keyword.len() >= 4 && initial(keyword) == initial(&word));
    let near = near.map(|keyword| (strsim::osa_distance(&keyword.to_lowercase(), &word), keyword));
    let (_, keyword) =
        near.filter(|(slips, keyword)| *slips <= 1 + usize::from(keyword.len() >= 8)).min()?;
    Some(format!("{keyword}{rest}")).filter(|mended| is_command(mended))
}
