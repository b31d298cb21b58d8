//! All the words that a language is read with. They are data: its words.toml, its commands.toml and its letters for
//! the men, with the English words and a few of other languages.

mod commands;
mod letters;
mod phrases;

use std::collections::{BTreeMap, HashMap};
use std::sync::{LazyLock, OnceLock};

pub use self::commands::CommandTable;
pub use self::phrases::{OWN, Phrase, PieceLetter, Sense, Senses};
use super::{ENGLISH, Language, english, files, say};
use crate::chess::rules::ManSpec;
use crate::text::fold::mentions;

const WORDS: &str = "words.toml";
pub const COMMANDS: &str = "commands.toml";

pub struct Lexicon {
    code: String,
    /// In the order of [`Kind::ORDINARY`](crate::chess::rules::Kind::ORDINARY).
    letters: letters::Letters,
    /// Those of the game that it is for.
    men: Vec<ManSpec>,
    /// The English files and then the language's own, each with its language.
    files: Vec<(&'static str, phrases::WordFile)>,
    /// The `[lines]` tables of those files.
    lists: HashMap<String, WordList>,
    into_english: commands::Translations,
    from_english: commands::Translations,
    /// There are thousands, and most commands read no mail.
    phrases: OnceLock<phrases::PhraseIndex>,
}

/// Words and phrases in lower case.
#[derive(Default, serde::Deserialize)]
pub struct WordList(Vec<String>);

static NO_WORDS: WordList = WordList(Vec::new());

/// A list from templates/word-lists/, which is the same for every reader. The name is a literal, so that a test can
/// hold every use against the files.
pub fn word_list(name: &'static str) -> &'static WordList {
    static ALL: LazyLock<HashMap<String, WordList>> = LazyLock::new(|| {
        let parsed = |(_, text)| toml::from_str::<BTreeMap<_, _>>(text).unwrap_or_default();
        files::in_folder("word-lists").flat_map(parsed).collect()
    });
    ALL.get(name).unwrap_or(&NO_WORDS)
}

impl WordList {
    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }

    pub fn has(&self, text: &str) -> bool {
        self.iter().any(|phrase| phrase == text)
    }

    pub fn occur_in(&self, text: &str) -> bool {
        self.iter().any(|phrase| text.contains(phrase) && mentions(text, phrase))
    }

    pub fn begin(&self, text: &str) -> bool {
        self.iter().any(|phrase| text.starts_with(phrase))
    }
}

impl Lexicon {
    /// A file that cannot be read is left out, for `doctor` to name.
    pub(super) fn of(lang: &Language) -> Self {
        let in_english = english().texts_of(WORDS).filter(|_| !lang.is_english());
        let own =
            lang.texts_of(WORDS).map(|it| (if lang.is_english() { ENGLISH } else { OWN }, it));
        let texts = in_english.map(|text| (ENGLISH, text)).chain(own);
        let files: Vec<_> = texts.filter_map(phrases::parsed).collect();
        let mut lists = HashMap::<_, WordList>::new();
        for (name, text) in files.iter().flat_map(|(_, file)| &file.lines) {
            lists.entry(name.clone()).or_default().0.extend(phrases::listed(text, true));
        }
        let (into_english, from_english) = commands::translations(lang.texts_of(COMMANDS));
        let letters = letters::parse(&say!(lang, "piece-letters")).unwrap_or_else(letters::english);
        let men = lang.alphabet().men.clone();
        let letters = if letters::suit(letters, &men) { letters } else { letters::english() };
        let (code, phrases) = (lang.code.clone(), OnceLock::new());
        Self { code, letters, men, files, lists, into_english, from_english, phrases }
    }

    /// A list of the `[lines]` table, which templates/en/words.toml explains.
    pub fn line_list(&self, name: &'static str) -> &WordList {
        self.lists.get(name).unwrap_or(&NO_WORDS)
    }
}

/// Why any of a language's words cannot be used, or would never be found.
pub(super) fn faults(lang: &Language) -> Vec<String> {
    let mut faults = Vec::new();
    if letters::parse(&say!(lang, "piece-letters")).is_none() {
        faults.push("piece-letters must be six different letters, with spaces between".into());
    }
    let in_commands = lang.texts_of(COMMANDS).filter_map(commands::fault_in);
    faults.extend(in_commands.map(|why| format!("{COMMANDS}: {why}")));
    let in_words = lang.texts_of(WORDS).filter_map(phrases::fault_in);
    faults.extend(in_words.map(|why| format!("{WORDS}: {why}")));
    faults
}

/// As a keyboard without umlauts spells it.
fn spelt_out(lower: &str) -> String {
    lower.replace('ä', "ae").replace('ö', "oe").replace('ü', "ue")
}

/// What is wrong with a file, after the number of its line.
fn placed(text: &str, error: &toml::de::Error) -> String {
    let start = error.span().map_or(0, |span| span.start);
    let line = text.bytes().take(start).filter(|&it| it == b'\n').count() + 1;
    format!("line {line}: {}", crate::text::one_line(error.message()))
}
