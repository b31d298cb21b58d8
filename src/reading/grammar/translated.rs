//! A line in the reader's own language. It is put into English word for word, and read as English is.

use super::arguments::FreeText;
use super::{Found, MAX_COMMAND, keywords, moves, without_prefix};
use crate::chess::rules::Kind;
use crate::club::games::challenge::{SET_MOVES, SET_POSITION};
use crate::club::{AccountAction, Command, GameAction};
use crate::language::{CommandTable, Language, say};

/// Whether the word shows that a line in the reader's language is prose. With a capital it may be a name.
pub fn is_sentence_word(word: &str, lang: &Language) -> bool {
    lang.lexicon().line_list("sentence").has(word.trim_matches([',', '.', '!', ';']))
}

/// None unless the line starts with the language's word for a command that ends in the sender's own words.
pub fn free_text(text: &str, lang: &Language, as_typed: &dyn Fn(&str) -> String) -> Option<Found> {
    let (keyword, after) = lang.lexicon().leading(CommandTable::Commands, text)?;
    let read = keywords::reader_of_text(keyword)?;
    let rest = lang.lexicon().arguments_in_english(keyword, after.trim_start_matches([' ', ':']));
    let is_deliberate = after.trim_start().starts_with(':');
    let found = || read(&FreeText { rest: &rest, is_deliberate, lang, as_typed });
    let first = rest.split(' ').next().unwrap_or_default();
    let is_prose = !(after.is_empty() || after.starts_with(' '))
        || is_sentence_word(first, lang)
        || lang.lexicon().line_list("in_names").has(first);
    Some(match keyword {
        // What he meant for one player must not be passed on as prose.
        "tell" => found().or(|| Found::Malformed("tell")),
        _ if is_prose && !is_deliberate => Found::Prose,
        _ => found(),
    })
}

/// A command of fixed form. An English keyword may have the language's words and letters after it.
pub fn read(text: &str, lang: &Language, reletter: &dyn Fn(&str) -> String) -> Found {
    let own = lang.lexicon().leading(CommandTable::Commands, text);
    let english = || {
        let (word, rest) = text.split_at(text.find(' ').filter(|_| !lang.is_english())?);
        Some((keywords::find(word)?.word, rest))
    };
    let Some((keyword, rest)) = own.or_else(english).filter(|_| text.len() <= MAX_COMMAND) else {
        return Found::Prose;
    };
    let rest = match rest.trim_start().strip_prefix(':') {
        Some(value) if !value.is_empty() => format!(" {}", value.trim_start()),
        _ => rest.into(),
    };
    let rest = lang.lexicon().arguments_in_english(keyword, &rest);
    let has_moves = matches!(keyword, "if" | "try" | "undo" | "takeback");
    let in_english = |word: &str| match word.split_once('=') {
        _ if has_moves => reletter(word),
        // After his own word for the command, `B=2` is about a German's pawns.
        Some((letter, way)) if keyword == "assign" && own.is_some() => {
            let kind = Kind::ORDINARY
                .into_iter()
                .find(|&it| letter.parse() == Ok(lang.lexicon().letter_of(it)));
            kind.map_or(word.into(), |kind| format!("{}={way}", kind.letter()))
        }
        _ => word.into(),
    };
    let words: Vec<String> = rest.split(' ').map(in_english).collect();
    match keywords::read(&format!("{keyword}{}", words.join(" ")), lang) {
        // A conditional move with a stray word is still a secret.
        found if own.is_none() || has_moves => with_set_moves(found, lang),
        _ if is_prose(&words, keyword, lang) => Found::Prose,
        // The word alone is also the subject of an absence notice.
        Found::Malformed("leave") => Found::Prose,
        found => with_set_moves(found, lang),
    }
}

fn is_prose(words: &[String], keyword: &str, lang: &Language) -> bool {
    let takes_names = matches!(keyword, "join" | "challenge" | "seek");
    let in_a_name = |at: usize| {
        takes_names
            && words[..at].iter().any(|word| word.starts_with(char::is_uppercase))
            && lang.lexicon().line_list("in_names").has(&words[at])
    };
    let is_own = |at: usize| is_sentence_word(&words[at], lang) && !in_a_name(at);
    (0..words.len()).any(is_own)
}

/// A challenge names its game, which shows how the letters of its set moves are to be taken.
fn with_set_moves(mut found: Found, lang: &Language) -> Found {
    use AccountAction::{Challenge, Seek};
    if let Found::Command(Command::Account(Challenge(words) | Seek(words))) = &mut found
        && let Some(at) = words.iter().position(|word| word == SET_MOVES)
    {
        let rules = lang.library.load(&words[0], &[]).ok();
        let is_flat = rules.as_ref().is_some_and(|game| game.board().is_flat());
        let letters = rules.map_or(lang, |rules| lang.for_game(&rules)).lexicon();
        let set = words[at..].iter_mut().take_while(|word| *word != SET_POSITION);
        set.for_each(|word| *word = letters.move_in_english_on(word, is_flat));
    }
    found
}

/// A line that starts with a move in the language's letters, or with the words that open our draft of one.
pub fn played(text: &str, lang: &Language) -> Found {
    if lang.is_english() {
        return Found::Prose;
    }
    let draft = say!(lang, "draft-move").to_lowercase();
    let text = without_prefix(text, draft.trim_end_matches([':', ' '])).unwrap_or(text);
    let (first, rest) = text.split_at(text.find(' ').unwrap_or(text.len()));
    match moves::read(&(lang.lexicon().move_in_english(first) + rest), lang) {
        // As typed, since it is looked for in the mail and in our letter.
        Found::Command(Command::Game(GameAction::Move(read))) => {
            Found::of(GameAction::Move(text.chars().take(read.chars().count()).collect()))
        }
        _ => Found::Prose,
    }
}

/// The commands that a language other than English has no word for.
pub fn commands_missing(lang: &Language) -> Vec<String> {
    let (known, all) = (lang.lexicon().keys(CommandTable::Commands), keywords::openings());
    all.into_iter().filter(|it| !lang.is_english() && !known.contains(it.as_str())).collect()
}

/// What a language's commands.toml takes for a command, and is none.
pub fn faults_in_words(lang: &Language) -> impl Iterator<Item = String> {
    let known = lang.lexicon().keys(CommandTable::Commands).into_iter();
    let unknown = known.filter(|it| !keywords::is_opening(it));
    unknown.map(|it| format!("commands.toml: {it:?} is not a command"))
}
